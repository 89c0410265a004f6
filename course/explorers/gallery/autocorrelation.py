"""Correlated errors leave the slope unbiased, but ruin the coverage of its usual interval."""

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
from course.explorers.marks import INK, Array, Lines, xy
from course.explorers.repeats import Repeats, noise
from course.explorers.scene import Axis, Panel, Scene
from helpers import design_matrix
from helpers.palette import DATA, MODEL

_PLOT = Panel(SAMPLE_BOX, Axis(-0.3, 10.3, "time"), Axis(-2, 11, "y"), "One sample")
_SLOPES = Axis(-0.2, 1.2, "slope")


def ar1_errors(phi: float, n: int) -> Array:
    """Errors with sd 1 and correlation φ between neighbours, a column for each sample."""
    errors = np.sqrt(1 - phi**2) * noise(MOST_ROWS, SAMPLES)[:n]
    errors[0] = noise(MOST_ROWS, SAMPLES)[0]
    for i in range(1, n):
        errors[i] += phi * errors[i - 1]
    return np.asarray(errors)


def slopes_and_margins(X: Array, errors: Array) -> tuple[Array, Array]:
    """Each sample's least-squares slope, and half the width of its 95% interval."""
    repeats = Repeats(X, errors)  # the true line adds β to b, and changes no residual
    return BETA[1] + repeats.coefficients[1], usual_margins(repeats)


def whitened(X: Array, phi: float) -> Array:
    return np.concatenate([X[:1], (X[1:] - phi * X[:-1]) / np.sqrt(1 - phi**2)])


def _draw(phi: float, n: int) -> Scene:
    time = np.linspace(0, 10, n)
    X, errors = design_matrix(time), ar1_errors(phi, n)
    slopes, margins = slopes_and_margins(X, errors)
    # Whitening the errors would give back the noise that they were made from.
    generalised = slopes_and_margins(whitened(X, phi), noise(MOST_ROWS, SAMPLES)[:n])
    left, ols_coverage = stacked_intervals(FIRST_BOX, _SLOPES, "Usual", slopes, margins)
    right, gls_coverage = stacked_intervals(SECOND_BOX, _SLOPES, "GLS", *generalised)
    y = X @ BETA + errors[:, 0]
    sample = _PLOT.showing(
        Lines(xy(time, y), DATA, width=2, label="data"),
        Lines(_PLOT.line(BETA), INK, dash="dotted", width=2, label="true line"),
        Lines(_PLOT.line(Repeats(X, y).coefficients), MODEL, label="OLS fit"),
    )
    caption = (
        f"{about_the_mean('OLS slope', slopes)} The usual 95% intervals contain it "
        f"**{ols_coverage}** of the time, and GLS intervals that use the true φ "
        f"**{gls_coverage}** of the time."
    )
    return Scene([sample, left, right], caption)


def autocorrelation() -> Explorer:
    """Make neighbouring errors alike, and count how often OLS and GLS intervals cover the slope."""
    return Explorer(
        "autocorrelation",
        "A time series with AR(1) errors, and the OLS and GLS intervals for its slope in repeated "
        "samples. With positive autocorrelation the OLS intervals are too short, and often miss.",
        [
            Slider("phi", "autocorrelation φ", steps(-0.6, 0.95, 0.05), 0.6),
            Slider("n", "n", [20, 30, 40, 60, 80, 100, 150, MOST_ROWS], 60, str),
        ],
        _draw,
    )
