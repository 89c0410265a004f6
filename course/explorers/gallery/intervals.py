"""An interval for the mean of y is not an interval for a new y."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from course.explorers.controls import Slider, steps
from course.explorers.explorer import Explorer
from course.explorers.marks import (
    INK,
    Areas,
    Array,
    Handle,
    Lines,
    Points,
    Text,
    band,
    boxes,
    xy,
)
from course.explorers.repeats import Repeats, noise
from course.explorers.sample import Sample, observations, own_or
from course.explorers.scene import LEFT, Axis, Box, Panel, Scene
from course.explorers.ticks import round_steps
from course.explorers.wording import percent
from helpers import Fit, design_matrix
from helpers.palette import DATA, GUIDE, MODEL, RIVAL

SAMPLES, SHOWN = 2000, 24
_SIZES = [4, 5, 6, 8, 10, 12, 15, 20, 30, 50, 75, 100, 200, 500, 1000]
_COVERAGE = Panel(Box(516, 254, 370, 112), Axis(0, 1), Axis(3, -1), bare=True, narrowest=276)


def _noisy_line() -> Sample:
    x = 10 * (np.arange(100) * 0.618 % 1)  # however few are taken, they are well spread
    return Sample(x, 2 + 0.5 * x + np.random.default_rng(2).normal(size=100))


def intervals(x: ArrayLike | None = None, y: ArrayLike | None = None) -> Explorer:
    """Compare the two intervals. With your own x and y, their fit is taken as the true line."""
    sample = own_or(_noisy_line, x, y)
    whole = sample.fit
    if whole.is_perfect:
        raise ValueError("These points lie exactly on a line, so both intervals have no width.")
    order = np.arange(whole.n) if x is None else _shuffled(sample.x)
    sigma = whole.residual_sd
    plot = Panel(LEFT, *sample.axes(0.3, 0.4), "One sample and its intervals")
    grid = np.linspace(plot.x.low, plot.x.high, 50)
    strip = Panel(
        Box(516, 50, 370, 190),
        Axis(0, SHOWN + 1, ticks={}),
        Axis(-5 * sigma, 5 * sigma, "y − true mean"),
        f"At the new x, in {SHOWN} simulated samples",
    )

    def draw(n: int, level: float, new_x: float) -> Scene:
        xs, ys = sample.x[order[:n]], sample.y[order[:n]]
        centre = xs.mean()  # so that x may be as far from 0 as a timestamp is
        fit, rows = Fit(design_matrix(xs - centre), ys), design_matrix(grid - centre)
        bands = plot.showing(
            Areas(
                band(grid, fit.prediction_intervals(rows, level=level)), RIVAL, label="prediction"
            ),
            Areas(
                band(grid, fit.mean_intervals(rows, level=level)),
                MODEL,
                opacity=0.3,
                outline=True,
                label="confidence",
            ),
            Lines(xy(grid, fit.predict(rows)), MODEL),
            observations(xs, ys),
            Lines(xy(new_x, plot.y.ends), INK, dash="dashed", width=1.5, label="new x"),
            Handle(
                (new_x, plot.y.low + 0.08 * plot.y.span),
                RIVAL,
                "New x",
                lambda x, _: {"new_x": x},
            ),
        )
        # Errors alone are enough: adding the true line to y moves every interval along with it.
        errors = noise(whole.n + 1, SAMPLES)
        estimate, for_mean, for_new = estimates_and_margins(
            Repeats(fit.X, errors[:n]), new_x - centre, level
        )
        new_y = errors[-1]
        caught = np.abs([estimate, estimate - new_y, estimate - new_y]) <= [
            for_mean,
            for_mean,
            for_new,
        ]
        shares = caught.mean(axis=1)
        caption = (
            f"In {SAMPLES:,} samples at x = {places.write(new_x)}, the {percent(level)} confidence "
            f"interval contains the true mean **{percent(shares[0])}** of the time, and a new y "
            f"**{percent(shares[1])}** of the time. The prediction interval contains the new y "
            f"**{percent(shares[2])}** of the time."
        )
        drawn = sigma * np.array([estimate, for_mean, for_new, new_y])[:, :SHOWN]
        return Scene([bands, _strip(strip, drawn), _coverage(shares)], caption)

    stops = [stop for stop in round_steps(plot.x.ends, 40) if plot.x.low <= stop <= plot.x.high]
    places = Slider.over("new_x", stops, stops[3 * len(stops) // 5], "new x")
    sizes = Slider(
        "n", "n", [*(n for n in _SIZES if n < whole.n), whole.n], 15 if x is None else whole.n, str
    )
    return Explorer(
        "intervals for the mean and for a new observation",
        "A fitted line inside narrow confidence intervals for the mean and wide prediction "
        "intervals for a new y. Two more plots show both intervals in repeated samples, and how "
        "often each contains the true mean or the new y.",
        [sizes, Slider("level", "level", [*steps(0.5, 0.95, 0.05), 0.99], 0.95, percent), places],
        draw,
    )


def _shuffled(x: Array) -> NDArray[np.intp]:
    """The rows in random order, but with both ends of x first, so that any few can fix a line."""
    ends = [x.argmin(), x.argmax()]
    return np.append(ends, np.random.default_rng(0).permutation(np.delete(np.arange(len(x)), ends)))


def estimates_and_margins(repeats: Repeats, x: float, level: float) -> tuple[Array, Array, Array]:
    """Each sample's estimate at x, and the half-widths of its two intervals."""
    row = np.array([1, x])
    first = Fit(repeats.X, repeats.Y[:, 0])
    # On one X, a margin differs between samples only through s.
    half = repeats.residual_sd / first.residual_sd / 2
    for_mean = half * np.ptp(first.mean_intervals(row, level=level))
    for_new = half * np.ptp(first.prediction_intervals(row, level=level))
    return row @ repeats.coefficients, for_mean, for_new


def _strip(panel: Panel, drawn: Array) -> Panel:
    estimate, for_mean, for_new, new_y = drawn
    places = np.arange(1, SHOWN + 1)
    wide, narrow = (
        boxes(places - 0.33, estimate - margin, places + 0.33, estimate + margin)
        for margin in (for_new, for_mean)
    )
    return panel.showing(
        Areas(wide, RIVAL, opacity=0.25),
        Areas(narrow, MODEL, opacity=0.4, outline=True),
        Lines(panel.line([0, 0]), INK, dash="dotted", width=2, label="true mean"),
        Points(xy(places, new_y), DATA, size=7, label="a new y"),
    )


def _coverage(shares: Array) -> Panel:
    rows = np.arange(3) + 0.5
    bars = boxes(0, rows - 0.42, shares, rows + 0.42)
    names = [
        "confidence interval: true mean",
        "confidence interval: new y",
        "prediction interval: new y",
    ]
    return _COVERAGE.showing(
        Areas(boxes(0, rows - 0.42, 1, rows + 0.42), GUIDE, opacity=0.1),
        Areas(bars[:2], MODEL, opacity=0.3),
        Areas(bars[2], RIVAL, opacity=0.3),
        Text((0, -0.5), "Coverage in all the samples", align="left", bold=True),
        Text(xy(0.02, rows), names, align="left"),
        Text(xy(0.98, rows), [percent(share) for share in shares], align="right", bold=True),
    )
