"""A partial slope is a simple slope, once the other predictor is taken out of both axes."""

import numpy as np

from course.explorers.controls import Slider, steps
from course.explorers.explorer import Explorer
from course.explorers.marks import Array, Lines, Points, Shape, xy
from course.explorers.repeats import correlated, uncorrelated_columns
from course.explorers.scene import Axis, Box, Panel, Scene
from course.explorers.wording import fixed, percent
from helpers import Fit, design_matrix
from helpers.palette import DATA, FITTED, GUIDE, MODEL, RESIDUAL, RIVAL

N = 90
_THIRDS: list[tuple[str, Shape, str]] = [
    ("low x₂", "down", DATA),
    ("middle x₂", "disc", RESIDUAL),
    ("high x₂", "up", FITTED),
]


def added_variable() -> Explorer:
    """Take x₂ out of y and x₁, and watch the simple slope turn into the partial slope."""
    x2, unrelated = uncorrelated_columns(N, 2, seed=1).T
    errors = np.random.default_rng(8).normal(0, 0.4, N)
    thirds = np.array_split(np.argsort(x2), 3)

    def by_x2(at: Array, size: float, *, keyed: bool) -> list[Points]:
        return [
            Points(at[rows], colour, shape=shape, size=size, label=name if keyed else "")
            for rows, (name, shape, colour) in zip(thirds, _THIRDS, strict=True)
        ]

    def draw(removed: float, correlation: float) -> Scene:
        x1 = correlated(x2, unrelated, correlation)
        y = x1 + 2 * x2 + errors
        simple = Fit(design_matrix(x1), y).coefficients
        partial = Fit(design_matrix(x1, x2), y).coefficients[1]
        x1_on_x2, y_on_x2 = Fit(design_matrix(x2), x1), Fit(design_matrix(x2), y)
        across, up = x1 - removed * x1_on_x2.fitted, y - removed * y_on_x2.fitted
        now = Fit(design_matrix(across), up).coefficients
        less = f" − {fixed(removed)} × its fit on x₂" if removed else ""
        main = Panel(Box(62, 50, 510, 274), Axis(-3.2, 3.2, f"x₁{less}"), Axis(-6, 6, f"y{less}"))
        side = Panel(Box(650, 50, 240, 274), Axis(-3.2, 3.2, "x₂"), main.x)
        panels = [
            main.showing(
                *by_x2(xy(across, up), 8, keyed=True),
                Lines(main.line(simple), RIVAL, dash="dashed", width=2, label="simple slope"),
                Lines(main.line(now), MODEL, width=3, label="this slope"),
                title="Residuals against residuals" if removed == 1 else "y against x₁",
            ),
            side.showing(
                Lines(side.line((1 - removed) * x1_on_x2.coefficients), GUIDE, dash="dotted"),
                *by_x2(xy(x2, across), 7, keyed=False),
                title="x₁ against x₂",
            ),
        ]
        caption = f"Alone, x₁ has the simple slope **{fixed(simple[1])}**. "
        if removed == 1:
            caption += (
                "With the fit on x₂ subtracted from both y and x₁, the first plot has the "
                f"partial slope, **{fixed(partial)}**. The true value is 1."
            )
        elif removed:
            caption += (
                f"With {percent(removed)} of the fit on x₂ subtracted from both y and x₁, "
                f"the first plot has the slope **{fixed(now[1])}**."
            )
        else:
            caption += "Nothing is subtracted yet, so the first plot has the simple slope."
        return Scene(panels, caption)

    return Explorer(
        "simple and partial slopes",
        "y against x₁, with points marked by low, middle or high x₂. All the points together slope "
        "one way and each group the other way, until the fit on x₂ is subtracted from both y and "
        "x₁. A second plot shows x₁ against x₂.",
        [
            Slider("removed", "x₂ removed", steps(0, 1, 0.05), 0, percent),
            Slider("correlation", "correlation", steps(-0.9, 0.9, 0.05), -0.75),
        ],
        draw,
    )
