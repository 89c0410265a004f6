"""Two intervals make a box, and the claims that a joint test does not reject make an ellipse."""

from functools import cache

import numpy as np

from course.explorers.controls import RadioButtons, Slider, steps
from course.explorers.explorer import Explorer
from course.explorers.marks import INK, Array, Handle, Lines, Points, boxes, circle
from course.explorers.repeats import Repeats, noise
from course.explorers.scene import LEFT, RIGHT, Axis, Panel, Scene
from course.explorers.wording import fixed, percent
from helpers import Fit, design_matrix
from helpers.data import load_arrays
from helpers.inference import multiplier
from helpers.palette import DATA, MODEL, RIVAL

SAMPLES, SHOWN = 10_000, 400
_ADJUSTMENTS = {"separate": None, "Bonferroni": "bonferroni", "Scheffé": "scheffe"}
_CLAIMS = Panel(
    LEFT,
    Axis(0.15, 1.05, "slope of income"),
    Axis(0.15, 0.95, "slope of education"),
    "Duncan's occupations",
)
_REPEATS = Panel(
    RIGHT,
    Axis(-4, 4, "error of income's slope (t)"),
    Axis(-4, 4, "error of education's slope (t)"),
    "Simulated samples",
)


@cache
def _duncan() -> Fit:
    jobs = load_arrays("duncan")
    return Fit(design_matrix(jobs["income"], jobs["education"]), jobs["prestige"])


@cache
def _t_values() -> Array:
    """For each simulated sample, how many standard errors each slope is from its true value."""
    X = _duncan().X
    repeats = Repeats(X, noise(len(X), SAMPLES))
    standard_errors = np.outer(repeats.residual_sd, np.linalg.norm(repeats.weights, axis=1))
    return np.asarray(repeats.coefficients.T / standard_errors)[:, 1:]


@cache
def _reach(box: str) -> float:
    """How many standard errors this box reaches on each side of the estimate."""
    return multiplier(0.95, _duncan().df_residual, _ADJUSTMENTS[box], count=2, rank=2)


def _p_value(p: float) -> str:
    return "**below 0.001**" if p < 0.001 else f"**{fixed(p, 3)}**"


def _draw(income: float, education: float, box: str) -> Scene:
    fit, t, reach = _duncan(), _t_values(), _reach(box)
    claim, b, se = np.array([income, education]), fit.coefficients[1:], fit.standard_errors[1:]
    # Both regions are found in standard errors from the estimate, where no sample changes them.
    root = _reach("Scheffé") * np.linalg.cholesky(fit.covariance[1:, 1:] / np.outer(se, se))
    ellipse = circle() @ root.T
    square = boxes(-reach, -reach, reach, reach)[0, [0, 1, 2, 3, 0]]
    claims = _CLAIMS.showing(
        Lines(b + se * ellipse, MODEL, label="95% ellipse"),
        Lines(b + se * square, RIVAL, dash="dashed", label="box"),
        Points(b, MODEL),
        Points(claim, INK, shape="diamond", label="claim"),
        Handle(claim, INK, "The claim", lambda x, y: {"income": x, "education": y}),
    )
    repeats = _REPEATS.showing(
        Points(t[:SHOWN], DATA, size=4, opacity=0.55, label=f"first {SHOWN} of {SAMPLES:,}"),
        Lines(ellipse, MODEL),
        Lines(square, RIVAL, dash="dashed"),
    )
    p = fit.test(np.eye(3)[1:], claim).p_value
    in_box = np.all(np.abs(claim - b) <= reach * se)
    box_covers = np.abs(t.T).max(axis=0) <= reach
    ellipse_covers = np.linalg.norm(np.linalg.inv(root) @ t.T, axis=0) <= 1
    caption = (
        f"The joint p-value is {_p_value(p)}. The claim is "
        f"**{'inside' if p >= 0.05 else 'outside'}** the ellipse, and "
        f"**{'inside' if in_box else 'outside'}** the box of {box} intervals. The box contains "
        f"both true slopes in **{percent(box_covers.mean())}** of simulated samples, "
        f"and the ellipse in **{percent(ellipse_covers.mean())}**."
    )
    return Scene([claims, repeats], caption)


def ellipse_and_box() -> Explorer:
    """Move a claim about two slopes, and see when the ellipse and the box of intervals disagree."""
    return Explorer(
        "the confidence ellipse and the box of intervals",
        "A tilted confidence ellipse for two slopes, the box made by their two intervals, and a "
        "movable claim. Beside them, the errors of the slopes in simulated samples form a cloud "
        "with the shape of the ellipse.",
        [
            Slider("income", "income", steps(0.2, 1, 0.01), 0.4),
            Slider("education", "education", steps(0.2, 0.9, 0.01), 0.4),
            RadioButtons("box", "box", list(_ADJUSTMENTS)),
        ],
        _draw,
    )
