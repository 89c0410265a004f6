"""Xb is a linear combination of the columns of X, and the best one has Xᵀe = 0."""

import numpy as np

from course.explorers.controls import Button, Slider, Tour, steps
from course.explorers.explorer import Explorer
from course.explorers.marks import INK, Areas, Array, Lines, Mark, Points, Text, boxes, segments, xy
from course.explorers.sample import observations, soap_suds
from course.explorers.scene import Axis, Box, Panel, Scene
from course.explorers.straight_lines import line_handles
from course.explorers.wording import fixed
from helpers.palette import FITTED, GUIDE, RESIDUAL, RIVAL

_BARS = Panel(
    Box(62, 50, 520, 274),
    Axis(3.6, 7.4, "soap (g)"),
    Axis(-14, 84, "suds"),
    "Xb = b₀·ones + b₁·soap",
)
_BALANCE = Panel(
    Box(660, 50, 230, 274),
    Axis(0, 2, ticks={0.5: "Σe", 1.5: "Σxe"}),
    Axis(-135, 135),
    "Xᵀe: make both entries 0",
)


def _balance(entries: Array) -> Panel:
    places, tops = np.array([0.5, 1.5]), np.clip(entries, -100, 100)
    marks: list[Mark] = [
        Areas(boxes(places - 0.25, 0, places + 0.25, tops), RESIDUAL, opacity=0.6),
        Lines(_BALANCE.line([0, 0]), INK, width=1.2),
    ]
    for place, top, entry in zip(places, tops, entries, strict=True):
        beyond = "" if top == entry else " ↑" if entry > 0 else " ↓"
        offset = (0, 13 if entry > -0.005 else -13)
        marks.append(Text((place, top), fixed(entry) + beyond, size=16, bold=True, offset=offset))
    return _BALANCE.showing(*marks)


def column_blend() -> Explorer:
    """Change a linear combination of the columns of X until both entries of Xᵀe are zero."""
    sample = soap_suds()
    x, y, best = sample.x, sample.y, sample.fit

    def draw(b0: float, b1: float) -> Scene:
        b = np.array([b0, b1])
        fitted = best.X @ b
        e = y - fitted
        sums = best.X.T @ e
        bars = _BARS.showing(
            Areas(boxes(x - 0.17, 0, x + 0.17, b0), GUIDE, opacity=0.3, label="b₀·ones"),
            Areas(
                boxes(x - 0.11, b0, x + 0.11, fitted),
                RIVAL,
                opacity=0.4,
                outline=True,
                label="b₁·soap",
            ),
            Lines(_BARS.line([0, 0]), INK, width=1.2),
            Lines(_BARS.line(b), RIVAL, dash="dashed", width=2),
            Lines(segments(x, y, x, fitted), RESIDUAL, width=3, label="e"),
            Points(xy(x, fitted), FITTED, shape="diamond", label="Xb"),
            observations(x, y, "y"),
            *line_handles(b, x, ("b0", "b1")),
        )
        first, second = np.abs(sums) < 0.005
        caption = (
            f"Σe = **{fixed(sums[0])}**, Σxe = **{fixed(sums[1])}** and SSE = **{fixed(e @ e)}**."
        )
        if first and second:
            caption += " Both normal equations hold: e is orthogonal to both columns of X."
        elif first:
            caption += " The residuals sum to zero, but Σxe is not zero."
        return Scene([bars, _balance(sums)], caption)

    b0, b1 = best.coefficients.tolist()
    # Each stop of b₁ has a stop of b₀ that makes Σe exactly 0, so the sliders can reach the answer.
    slopes = steps(-2, 11, 0.25)
    balanced = {
        fixed(b1, 1): {"b0": y.mean() - b1 * x.mean(), "b1": b1} for b1 in steps(0, 11, 0.5)
    }
    return Explorer(
        "Xb as a linear combination of columns",
        "For each of seven bowls of soap, a bar for the intercept with a bar for slope times soap "
        "stacked on it, against the observed suds. Two more bars show the entries of Xᵀe.",
        [
            Slider("b0", "b₀", [y.mean() - b1 * x.mean() for b1 in slopes[::-1]], y.mean()),
            Slider("b1", "b₁", slopes, 0),
        ],
        draw,
        buttons=[Button("Solve", {"b0": b0, "b1": b1})],
        tour=Tour("b₁, with b₀ keeping Σe at 0", balanced),
    )
