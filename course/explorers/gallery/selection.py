"""R² rewards any column, even noise. Adjusted R² and PRESS need not."""

from dataclasses import replace
from itertools import compress, product
from typing import NamedTuple

import numpy as np

from course.explorers.controls import Checkbox, Tour
from course.explorers.explorer import Explorer
from course.explorers.marks import INK, Areas, Array, Lines, Mark, Points, Text, boxes, segments, xy
from course.explorers.scene import Axis, Box, Panel, Scene
from course.explorers.wording import fixed
from helpers import Fit
from helpers.data import load_arrays
from helpers.numerics.distributions import t_critical
from helpers.palette import DATA, GUIDE, MODEL


class Study(NamedTuple):
    """Three predictors of a data set's response, and axes that suit them."""

    subject: str
    response: str
    predictors: tuple[str, str, str]
    t_range: tuple[float, float]
    r_squared_ticks: tuple[float, ...]
    press_ticks: tuple[int, ...]


STUDIES = {
    "body_fat": Study(
        "body fat in 252 men",
        "body_fat",
        ("abdomen", "chest", "weight"),
        (-9, 31),
        (0, 0.3, 0.5, 0.6, 0.7),
        (5000, 8000, 12000, 17000),
    ),
    "black_spruce": Study(
        "black spruce volume in 28 reconstructed rows",
        "volume",
        ("basal_area", "percent_spruce", "site_index"),
        (-4, 30),
        (0, 0.5, 0.8, 0.9, 0.95),
        (300, 1000, 3000, 6000),
    ),
}


def selection(data: str = "black_spruce") -> Explorer:
    """Put predictors in and out, and compare the scores. `data` is "body_fat" or "black_spruce"."""
    if not isinstance(data, str) or data not in STUDIES:
        raise ValueError('Give the name of a data set: "body_fat" or "black_spruce".')
    study, columns = STUDIES[data], load_arrays(data)
    y, predictors = columns[study.response], (*study.predictors, "noise")
    columns |= {"ones": np.ones(len(y)), "noise": np.random.default_rng(1).normal(size=len(y))}

    def fit_of(*names: str) -> Fit:
        return Fit(np.column_stack([columns[name] for name in names]), y, names=names)

    subsets = sorted(product([False, True], repeat=4), key=lambda used: used[::-1])
    fits = {used: fit_of("ones", *compress(predictors, used)) for used in subsets}
    best = min(fits.values(), key=lambda fit: fit.press)
    places = np.transpose([_places(fit) for fit in fits.values()])
    t_values = Panel(
        Box(122, 50, 330, 274),
        Axis(*study.t_range, "t"),
        Axis(3.6, -0.6, ticks=dict(enumerate(predictors))),
        "Each predictor, given the others",
    )
    strips = _strips(study, places)

    def draw(**used: bool) -> Scene:
        fit = fits[tuple(used[name] for name in predictors)]
        scores = [
            f"R² = {fixed(fit.r_squared, 4)}",
            f"Adjusted R² = {fixed(fit.adjusted_r_squared, 4)}",
            f"PRESS = {fixed(fit.press, 0)} (lower is better)",
        ]
        panels = [t_values.showing(*_t_bars(fit, predictors))]
        for strip, score, place, others in zip(strips, scores, _places(fit), places, strict=True):
            rug = Lines(segments(others, -0.6, others, 0.6), GUIDE, width=1.5, label="all models")
            this = Points((place, 0), MODEL, shape="down", size=14, label="this model")
            panels.append(strip.showing(rug, this, title=score))
        verdict = f"The lowest PRESS of all {len(fits)} models is {fixed(best.press, 0)}."
        caption = (
            f"With {_listed(fit)}, R² = **{fixed(fit.r_squared, 4)}**, adjusted R² = "
            f"**{fixed(fit.adjusted_r_squared, 4)}** and PRESS = **{fixed(fit.press, 0)}**. "
        ) + (f"None of the {len(fits)} models has a lower PRESS." if fit is best else verdict)
        return Scene(panels, caption)

    tour = {_listed(fit): dict(zip(predictors, used, strict=True)) for used, fit in fits.items()}
    return Explorer(
        "choosing predictors",
        f"Bars for the t value of each predictor in a model of {study.subject}, "
        "beside the model's R², adjusted R² and PRESS among those of all sixteen possible models.",
        [Checkbox(name, name, name != "noise") for name in predictors],
        draw,
        tour=Tour("model", tour),
    )


def _strips(study: Study, places: Array) -> list[Panel]:
    """A strip for each score. The first two share a scale."""
    r_ticks = {-np.log(1 - r): f"{r:g}" for r in study.r_squared_ticks}
    press_ticks = {np.log(press): str(press) for press in study.press_ticks}
    r_squared = replace(Axis.around(places[:2], margin=0.06), ticks=r_ticks)
    press = replace(Axis.around(places[2], margin=0.06), ticks=press_ticks)
    return [
        Panel(Box(520, top, 370, 40), axis, Axis(-1, 1, ticks={}))
        for top, axis in ((50, r_squared), (167, r_squared), (284, press))
    ]


def _places(fit: Fit) -> list[float]:
    """Where the scores go on their strips: log scales, to tell the best models apart."""
    return [-np.log(1 - fit.r_squared), -np.log(1 - fit.adjusted_r_squared), np.log(fit.press)]


def _listed(fit: Fit) -> str:
    return " + ".join(fit.names[1:]) or "no predictors"


def _t_bars(fit: Fit, predictors: tuple[str, ...]) -> list[Mark]:
    critical = t_critical(0.95, fit.df_residual)
    marks: list[Mark] = [
        Areas(boxes(-critical, -1, critical, 4), GUIDE, opacity=0.15, label="p > 0.05")
    ]
    for row, name in enumerate(predictors):
        if name not in fit.names:
            marks.append(Text((critical, row), "left out", GUIDE, align="left", offset=(8, 0)))
            continue
        t = fit.t_values[fit.names.index(name)]
        marks.append(Areas(boxes(0, row - 0.27, t, row + 0.27), DATA, opacity=0.75))
        marks.append(
            Text((max(t, critical), row), fixed(t), align="left", bold=True, offset=(8, 0))
        )
    return [*marks, Lines(xy(0, [-1, 4]), INK, width=1.2)]
