"""Every sample gives another line, and σ²(XᵀX)⁻¹ says how much they differ."""

import numpy as np

from course.explorers.controls import RadioButtons, Slider, steps
from course.explorers.explorer import Explorer
from course.explorers.marks import INK, Lines, Points
from course.explorers.repeats import Repeats, noise
from course.explorers.sample import observations
from course.explorers.scene import LEFT, RIGHT, Axis, Panel, Scene
from course.explorers.straight_lines import ellipses
from course.explorers.wording import fixed, percent
from helpers import design_matrix
from helpers.palette import MODEL

BETA = np.array([2.0, 0.5])
MOST_ROWS, SAMPLES, LINES = 100, 500, 40
_RADIUS = np.sqrt(-2 * np.log(0.05))  # holds 95% of a standard normal in two dimensions
_LINES = Panel(LEFT, Axis(-7.5, 7.5, "x"), Axis(-4, 8, "y"), "The lines from repeated samples")
_CLOUD = Panel(
    RIGHT, Axis(-0.5, 4.5, "intercept b₀"), Axis(-0.5, 1.5, "slope b₁"), "Each line as a point"
)


def _draw(n: int, sigma: float, centre: float, spread: float, errors: str) -> Scene:
    even = np.linspace(-1, 1, n)
    x = centre + spread * even / even.std()
    X = design_matrix(x)
    Y = (X @ BETA)[:, None] + sigma * noise(MOST_ROWS, SAMPLES, skewed=errors == "skewed")[:n]
    repeats = Repeats(X, Y)
    estimates = repeats.coefficients.T
    covariance = sigma**2 * repeats.weights @ repeats.weights.T
    inside = np.linalg.norm((estimates - BETA) @ X.T, axis=1) <= _RADIUS * sigma
    lines = _LINES.showing(
        Lines(
            _LINES.line(estimates[:LINES]), MODEL, width=1.2, opacity=0.22, label=f"{LINES} fits"
        ),
        Lines(_LINES.line(BETA), INK, dash="dotted", label="true line"),
        observations(x, Y[:, 0], "one sample"),
    )
    cloud = _CLOUD.showing(
        Points(estimates, MODEL, size=4, opacity=0.55, label=f"{SAMPLES} fits"),
        Lines(ellipses(x, BETA, _RADIUS * sigma), INK, width=2, label="95% ellipse"),
        Points(BETA, INK, shape="ring", size=11, label="true β"),
    )
    mean, sd = estimates[:, 1].mean(), estimates[:, 1].std(ddof=1)
    caption = (
        f"Over {SAMPLES} samples the slope has standard deviation **{fixed(sd, 3)}**, and the "
        f"formula σ²(XᵀX)⁻¹ gives **{fixed(np.sqrt(covariance[1, 1]), 3)}**. Its mean is "
        f"{fixed(mean, 3)} ± {fixed(2 * sd / np.sqrt(SAMPLES), 3)}, and the true slope is "
        f"{BETA[1]}. The formula's ellipse contains {percent(inside.mean())} of the fits."
    )
    return Scene([lines, cloud], caption)


def sampling() -> Explorer:
    """Draw sample after sample from a known line, and compare their spread with the formula."""
    return Explorer(
        "sampling variation",
        "Many fitted lines around the true one, and a scatter plot of their intercepts and "
        "slopes, nearly all inside the ellipse that the covariance formula predicts.",
        [
            Slider(
                "n", "n", [3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 60, 80, MOST_ROWS], 10, str
            ),
            Slider("sigma", "σ", steps(0.2, 2, 0.1), 1, lambda value: fixed(value, 1)),
            Slider.over("centre", steps(-3, 3, 0.5), 2, "centre of x"),
            Slider.over("spread", steps(0.5, 2.4, 0.1), 1.2, "spread of x"),
            RadioButtons("errors", "errors", ["normal", "skewed"]),
        ],
        _draw,
    )
