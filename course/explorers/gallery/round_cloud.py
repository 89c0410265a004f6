"""Only for normal errors are the two projections independent, whatever the column space."""

from functools import cache

import numpy as np

from course.explorers.controls import RadioButtons, Slider, Tour, steps
from course.explorers.explorer import Explorer
from course.explorers.marks import INK, Areas, Array, Lines, Points, segments, xy
from course.explorers.scene import RIGHT, Axis, Box, Panel, Scene
from course.explorers.wording import fixed
from helpers.palette import DATA, FITTED, RESIDUAL, RIVAL

SAMPLES, SHOWN, PROJECTED = 40_000, 300, 40
_ERRORS = ["normal", "uniform", "skewed"]
_BINS, _BIN_WIDTH = 24, 1 / 3
_EDGES = np.linspace(-4, 4, _BINS + 1)
_CLOUD = Panel(
    Box(110, 50, 274, 274),
    Axis(-4, 4, "error of row 1"),
    Axis(-4, 4, "error of row 2"),
    "Each point is one sample",
)
_HISTOGRAMS = Panel(
    RIGHT, Axis(-4, 4, "residual coordinate"), Axis(0, 0.8, "density"), "The residual projection"
)


@cache
def error_vectors(kind: str) -> Array:
    """A row for each sample: two independent errors with mean 0 and sd 1."""
    rng, shape = np.random.default_rng(17), (SAMPLES, 2)
    if kind == "uniform":
        return rng.uniform(-np.sqrt(3), np.sqrt(3), shape)
    return rng.exponential(size=shape) - 1 if kind == "skewed" else rng.normal(size=shape)


def _histogram(values: Array) -> Array:
    # Quicker than np.histogram. The first and last counts are of values beyond the edges.
    bins = ((values - _EDGES[0]) / _BIN_WIDTH + 1).clip(0, _BINS + 1).astype(np.intp)
    heights = np.bincount(bins, minlength=_BINS + 2)[1:-1] / len(values) / _BIN_WIDTH
    return xy(np.repeat(_EDGES, 2), np.pad(np.repeat(heights, 2), 1))


def _draw(angle: float, errors: str) -> Scene:
    cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
    along, across = np.array([cos, sin]), np.array([-sin, cos])
    points = error_vectors(errors)
    fit_error, residual = points @ along, points @ across
    on_fit = np.outer(fit_error[:PROJECTED], along)
    on_residual = np.outer(residual[:PROJECTED], across)
    marked = np.argmax(np.abs(fit_error[:PROJECTED] * residual[:PROJECTED]))  # far from both lines
    cloud = _CLOUD.showing(
        Points(points[:SHOWN], DATA, size=4, opacity=0.45),
        Lines(segments(*-6 * along, *6 * along), FITTED, width=1.5),
        Lines(segments(*-6 * across, *6 * across), RESIDUAL, width=1.5),
        Points(on_fit, FITTED, shape="diamond", size=8, label="error of fit"),
        Points(on_residual, RESIDUAL, shape="square", size=7, label="residual"),
        Lines(
            np.array([on_fit[marked], points[marked], on_residual[marked]]),
            INK,
            dash="dotted",
            width=2,
        ),
        Points(points[marked], DATA),
    )
    far = np.abs(fit_error) > 1
    when_far, when_near = residual.compress(far), residual.compress(~far)
    histograms = _HISTOGRAMS.showing(
        Areas(_histogram(when_near), RESIDUAL, opacity=0.45, label="fit is near"),
        Lines(_histogram(when_far), RIVAL, label="fit is far off"),
    )
    caption = (
        f"In {SAMPLES:,} samples with {errors} errors, the residual coordinate has standard "
        f"deviation **{fixed(when_far.std())}** when the fit is far off (by more than σ), "
        f"and **{fixed(when_near.std())}** when it is near. If the projections are "
        "independent, these differ only by chance."
    )
    return Scene([cloud, histograms], caption)


def round_cloud() -> Explorer:
    """Turn the column space under a cloud of error vectors, and compare their two projections."""
    return Explorer(
        "a cloud and its two projections",
        "A cloud of error vectors, projected onto the column space and onto the line orthogonal "
        "to it. Two histograms show the residual when the fit is near the truth and when it is "
        "far off. For normal errors the cloud is round, and the histograms agree.",
        [
            Slider("angle", "column space", steps(0, 180, 5), 45, lambda angle: f"{angle:g}°"),
            RadioButtons("errors", "errors", _ERRORS),
        ],
        _draw,
        tour=Tour(
            "errors and column space",
            {
                f"{errors}, {angle}°": {"errors": errors, "angle": angle}
                for errors in _ERRORS
                for angle in (45, 20, 0)
            },
        ),
    )
