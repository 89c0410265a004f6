"""Unequal spread leaves the slope unbiased, but makes its usual standard error wrong."""

import numpy as np

from course.explorers.controls import Slider, steps
from course.explorers.coverage import (
    BETA,
    FIRST_BOX,
    MOST_ROWS,
    SAMPLE_BOX,
    SAMPLES,
    SECOND_BOX,
    about_the_mean,
    stacked_intervals,
    usual_margins,
)
from course.explorers.explorer import Explorer
from course.explorers.marks import INK, Areas, Array, Lines, band, xy
from course.explorers.repeats import Repeats, noise
from course.explorers.sample import observations
from course.explorers.scene import Axis, Panel, Scene
from helpers import Fit, design_matrix
from helpers.numerics.distributions import t_critical
from helpers.palette import GUIDE, MODEL

_PLOT = Panel(SAMPLE_BOX, Axis(-0.3, 10.3, "x"), Axis(-2, 14, "y"), "One sample")
_SLOPES = Axis(0, 1, "slope")


def slope_margins(repeats: Repeats) -> tuple[Array, Array]:
    """Half the width of each sample's plain and sandwich (HC3) 95% interval for the slope."""
    first = Fit(repeats.X, repeats.Y[:, 0])
    t = t_critical(0.95, first.df_residual)
    weights = repeats.weights[1]
    sandwich = np.sqrt((weights / (1 - first.leverage)) ** 2 @ repeats.residuals**2)
    return usual_margins(repeats), t * sandwich


def _draw(fan: float, n: int) -> Scene:
    x = 10 * np.linspace(0, 1, n) ** 2  # as with incomes or sizes, the large values are few
    X = design_matrix(x)
    sd = 1 - fan + fan * (0.1 + 3.3 * (x / 10) ** 2)
    truth = X @ BETA
    repeats = Repeats(X, truth[:, None] + sd[:, None] * noise(MOST_ROWS, SAMPLES)[:n])
    slopes = repeats.coefficients[1]
    plain, sandwich = slope_margins(repeats)
    left, plain_coverage = stacked_intervals(FIRST_BOX, _SLOPES, "Usual", slopes, plain)
    right, sandwich_coverage = stacked_intervals(SECOND_BOX, _SLOPES, "Robust", slopes, sandwich)
    sample = _PLOT.showing(
        Areas(band(x, xy(truth - 2 * sd, truth + 2 * sd)), GUIDE, opacity=0.14, label="± 2 sd"),
        Lines(_PLOT.line(BETA), INK, dash="dotted", width=2, label="true line"),
        Lines(_PLOT.line(repeats.coefficients[:, 0]), MODEL, label="fit"),
        observations(x, repeats.Y[:, 0]),
    )
    caption = (
        f"{about_the_mean('slope', slopes)} The usual 95% intervals contain it "
        f"**{plain_coverage}** of the time, and robust (sandwich, HC3) intervals "
        f"**{sandwich_coverage}** of the time."
    )
    return Scene([sample, left, right], caption)


def unequal_spread() -> Explorer:
    """Fan out the errors, and count how often each kind of 95% interval covers the slope."""
    return Explorer(
        "unequal spread",
        "A sample whose spread grows with x, and the usual and the robust intervals for the slope "
        "in repeated samples. The usual ones are shorter, and miss the true slope more often.",
        [
            Slider("fan", "fan", steps(0, 1, 0.05), 0.8),
            Slider("n", "n", [10, 15, 20, 30, 40, 60, 80, 100, 150, MOST_ROWS], 60, str),
        ],
        _draw,
    )
