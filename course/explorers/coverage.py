"""Two kinds of 95% interval for a slope, in repeated samples from one line, side by side."""

import numpy as np

from course.explorers.marks import INK, Array, Lines, Points, segments, xy
from course.explorers.repeats import Repeats
from course.explorers.scene import Axis, Box, Panel
from course.explorers.wording import fixed, percent
from helpers.numerics.distributions import t_critical
from helpers.palette import DATA, MODEL

SHOWN = 40
BETA = np.array([2.0, 0.5])
MOST_ROWS, SAMPLES = 200, 2000
SAMPLE_BOX, FIRST_BOX, SECOND_BOX = (
    Box(62, 50, 350, 274),
    Box(460, 50, 200, 274),
    Box(690, 50, 200, 274),
)


def usual_margins(repeats: Repeats) -> Array:
    """Half the width of each sample's usual 95% interval for the slope."""
    standard_errors = repeats.residual_sd * np.linalg.norm(repeats.weights[1])
    return t_critical(0.95, len(repeats.X) - 2) * standard_errors


def about_the_mean(name: str, slopes: Array) -> str:
    return (
        f"Over {SAMPLES:,} samples the mean of the {name} is **{fixed(slopes.mean())}**, and the "
        f"true slope is {fixed(BETA[1])}."
    )


def stacked_intervals(
    box: Box, axis: Axis, name: str, estimates: Array, margin: Array
) -> tuple[Panel, str]:
    """A panel with the first few intervals, one above another, and the coverage of them all."""
    panel, truth = Panel(box, axis, Axis(0, SHOWN + 1, ticks={})), BETA[1]
    missed = np.abs(estimates - truth) > margin
    coverage = percent(1 - missed.mean())
    rows = np.arange(SHOWN, 0, -1)
    estimates, margin, missed = estimates[:SHOWN], margin[:SHOWN], missed[:SHOWN]
    lines = segments(estimates - margin, rows, estimates + margin, rows)
    shown = panel.showing(
        Lines(lines[~missed], DATA, width=2, opacity=0.55, label="contains"),
        Lines(lines[missed], MODEL, width=3),
        Points(xy(estimates, rows)[missed], MODEL, shape="square", size=7, label="misses"),
        Lines(xy(truth, panel.y.ends), INK, dash="dotted", width=2),
        title=f"{name}: {coverage} coverage",
    )
    return shown, coverage
