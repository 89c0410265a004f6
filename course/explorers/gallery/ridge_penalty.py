"""The ridge penalty moves the estimates along the valley of SSE: less variance, and more bias."""

import numpy as np
from numpy.typing import ArrayLike

from course.explorers.controls import RadioButtons, Slider
from course.explorers.explorer import Explorer
from course.explorers.marks import INK, Array, Lines, Points, circle, xy
from course.explorers.repeats import correlated, noise, uncorrelated_columns
from course.explorers.scene import LEFT, RIGHT, Axis, Panel, Scene
from course.explorers.wording import fixed
from helpers.palette import DATA, GUIDE, MODEL, RIVAL

N, SAMPLES, CORRELATION = 25, 200, 0.95
PENALTIES = [0, 0.03, 0.1, 0.2, 0.3, 0.5, 1, 2, 3, 5, 10, 20, 30, 50, 100, 300, 1000]
TRUTHS = {"(1.5, 0.5)": (1.5, 0.5), "(1, 1)": (1, 1), "(1, −1)": (1, -1)}


def _place(penalty: ArrayLike) -> Array:
    """A log scale that has room for 0."""
    return np.asarray(np.log10(np.add(penalty, 0.01)))


_TICKS = {float(_place(penalty)): f"{penalty:g}" for penalty in (0, 0.1, 1, 10, 100, 1000)}
_SLOPES = Panel(
    LEFT, Axis(-2.5, 4.8, "b₁"), Axis(-2.9, 2.5, "b₂"), "The slopes, on contours of SSE"
)
_ERRORS = Panel(RIGHT, Axis(-2.1, 3.1, "λ", _TICKS), Axis(0, 2.5), "Expected squared error")


def predictors() -> Array:
    """Two standardised columns, highly correlated."""
    first, unrelated = uncorrelated_columns(N, 2, seed=4).T
    return xy(first, correlated(first, unrelated, CORRELATION))


def ridge_penalty() -> Explorer:
    """Raise λ, and see what happens to the bias and the variance of two slopes."""
    Z, errors = predictors(), noise(N, SAMPLES)
    _, d, Vt = np.linalg.svd(Z, full_matrices=False)
    contours = np.multiply.outer([1, 3, 6, 10, 15], circle() / d @ Vt)
    # For each penalty, the matrix that turns y into the slopes.
    makers = np.array([np.linalg.solve(Z.T @ Z + each * np.eye(2), Z.T) for each in PENALTIES])
    variance = np.sum(makers**2, axis=(1, 2))  # the errors have σ = 1
    places = _place(PENALTIES)
    # Follow a sample whose b₁ is too high by about one standard deviation.
    followed = np.argsort(makers[0, 0] @ errors)[round(0.84 * SAMPLES)]

    def draw(penalty: float, truth: str) -> Scene:
        beta, i = np.array(TRUTHS[truth]), PENALTIES.index(penalty)
        Y = (Z @ beta)[:, None] + errors
        path = makers @ Y[:, followed]
        squared_bias = np.sum((makers @ Z @ beta - beta) ** 2, axis=1)
        total = squared_bias + variance
        slopes = _SLOPES.showing(
            Lines(path[0] + contours, GUIDE, width=0.8, opacity=0.6),
            Points((makers[i] @ Y).T, DATA, size=4, opacity=0.7, label=f"{SAMPLES} samples"),
            Lines(path, MODEL, width=1.5),
            Points(path[i], MODEL, shape="square", label="one sample"),
            Points(beta, INK, shape="ring", size=13, label="true β"),
        )
        curves = _ERRORS.showing(
            Lines(xy(places, variance), DATA, dash="dotted", label="variance"),
            Lines(xy(places, squared_bias), RIVAL, dash="dashed", label="bias²"),
            Lines(xy(places, total), MODEL, label="total"),
            Points((places[i], total[i]), MODEL, shape="square"),
        )
        caption = (
            f"With λ = {penalty:g}, the squared bias is **{fixed(squared_bias[i])}** and the "
            f"variance is **{fixed(variance[i])}**. The expected squared error is their total, "
            f"**{fixed(total[i])}**. For least squares it is {fixed(total[0])}."
        )
        return Scene([slopes, curves], caption)

    return Explorer(
        "the ridge penalty",
        "Two slopes estimated in many samples. They form a long thin cloud, which gets shorter and "
        "then moves towards zero as the penalty grows. A second plot shows the variance falling, "
        "the squared bias rising, and their total, which is least in between.",
        [
            Slider("penalty", "λ", PENALTIES, 0, "{:g}".format),
            RadioButtons("truth", "true β", list(TRUTHS)),
        ],
        draw,
    )
