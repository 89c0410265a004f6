"""Logistic regression is a weighted least-squares line, fitted again and again."""

import numpy as np

from course.explorers.controls import RadioButtons, Slider
from course.explorers.explorer import Explorer
from course.explorers.marks import Array, Lines, Points, xy
from course.explorers.scene import LEFT, RIGHT, Axis, Panel, Scene
from course.explorers.wording import fixed
from helpers import Fit, design_matrix
from helpers.data import load_arrays
from helpers.palette import DATA, MODEL, RIVAL

LAST_STEP = 8
_TEMPERATURE = Axis(50, 84, "temperature (°F)")
_LINE = Panel(LEFT, _TEMPERATURE, Axis(-8, 12, "log odds"), "A weighted line through z")
_CURVE = Panel(RIGHT, _TEMPERATURE, Axis(-0.08, 1.08, "probability"), "The same fit, as a curve")
_GRID = np.linspace(50, 84, 137)


def reweighting() -> Explorer:
    """Step through the weighted fits that find the logistic curve for the O-rings."""
    table = load_arrays("o_rings")
    x = table["temperature"]
    X = design_matrix(x)
    responses = {"real": table["damaged"] > 0, "separated": x < 65}

    def draw(step: int, data: str) -> Scene:
        y, b = responses[data].astype(float), np.zeros(2)
        for _ in range(step):
            before = b
            z, w = _working_response_and_weights(X @ before, y)
            b = Fit(X, z, weights=w).coefficients
        sizes = 3 + 26 * np.sqrt(w)
        line = _LINE.showing(
            Lines(_LINE.line(before), RIVAL, dash="dashed", label="before"),
            Lines(_LINE.line(b), MODEL, label="after"),
            Points(np.empty((0, 2)), DATA, opacity=0.5, label="z, sized by weight"),
            *(
                Points(at, DATA, size=size, opacity=0.5)
                for at, size in zip(xy(x, z), sizes, strict=True)
            ),
        )
        curve = _CURVE.showing(
            Lines(_probabilities(before), RIVAL, dash="dashed", label="before"),
            Lines(_probabilities(b), MODEL, label="after"),
            Points(xy(x, y), DATA, opacity=0.5, label="y"),
        )
        log_likelihood = y @ X @ b - np.logaddexp(0, X @ b).sum()
        caption = (
            f"Step {step} moves the slope from {fixed(before[1], 4)} to **{fixed(b[1], 4)}**. "
            f"The intercept is then **{fixed(b[0], 3)}**, and the log-likelihood is "
            f"**{fixed(log_likelihood, 3)}**."
        )
        return Scene([line, curve], caption)

    return Explorer(
        "weighted least squares, repeated",
        "First, a line is fitted to the working response, with larger points for larger "
        "weights. Then the same line is turned into an S-shaped curve of probabilities. "
        "Dashed lines show the fit before this step.",
        [
            Slider("step", "step", range(1, LAST_STEP + 1), 1, str),
            RadioButtons("data", "data", list(responses)),
        ],
        draw,
    )


def _logistic(eta: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-eta)))


def _working_response_and_weights(eta: Array, y: Array) -> tuple[Array, Array]:
    yes, no = _logistic(eta), _logistic(-eta)  # 1 - yes would round to 0 for separated data
    return eta + y / yes - (1 - y) / no, yes * no


def _probabilities(b: Array) -> Array:
    return xy(_GRID, _logistic(b[0] + b[1] * _GRID))
