"""A line's squared residuals, beside the contours of their sum, SSE."""

import numpy as np
from numpy.typing import ArrayLike

from course.explorers.controls import Checkbox, Slider, Tour
from course.explorers.explorer import Explorer
from course.explorers.marks import Areas, Array, Handle, Lines, Mark, Points, boxes, segments
from course.explorers.sample import Sample, observations, own_or
from course.explorers.scene import LEFT, RIGHT, Axis, Panel, Scene
from course.explorers.straight_lines import ellipses, line_handles
from course.explorers.ticks import round_steps
from course.explorers.wording import number, percent
from helpers import Fit, design_matrix
from helpers.palette import GUIDE, MODEL, RESIDUAL, RIVAL


def _noisy_line() -> Sample:
    rng = np.random.default_rng(11)
    x = np.linspace(0.6, 9.4, 12) + rng.uniform(-0.3, 0.3, 12)
    return Sample(x, 1 + 0.6 * x + rng.normal(0, 0.9, 12))


def best_line(x: ArrayLike | None = None, y: ArrayLike | None = None) -> Explorer:
    """Drag a line to make its squared residuals small. Give x and y to use your own data."""
    sample = own_or(_noisy_line, x, y)
    xs, ys = sample.x, sample.y
    # Far from x = 0 the contours are too thin to see, so the height is measured at the mean.
    origin = xs.mean() if abs(xs.mean()) > 3 * xs.std() else 0
    height_name = "height at the mean of x" if origin else "intercept"
    fit = Fit(design_matrix(xs - origin), ys)
    b, middle, steep = fit.coefficients, xs.mean() - origin, ys.std() / xs.std()
    slope_reach = np.array([-1.5, 1.5]) * steep + b[1] / 2
    height_reach = ys.mean() - np.add.outer(slope_reach * middle, [-ys.std(), ys.std()])
    heights, slopes = round_steps(height_reach, 500), round_steps(slope_reach, 500)
    plot = Panel(LEFT, *sample.axes(0.08, 0.15), "Your line and its squared residuals").squared_up()
    bowl = Panel(
        RIGHT,
        Axis(heights[0], heights[-1], height_name),
        Axis(slopes[0], slopes[-1], "slope"),
        "Contours of SSE: each point is a line",
    )

    def draw(intercept: float, slope: float, least_squares: bool) -> Scene:
        c = np.array([intercept, slope])
        guesses = fit.X @ c
        yours = plot.line([intercept - slope * origin, slope])
        on_plot: list[Mark] = [
            *_squares(sample, guesses, plot),
            Lines(yours, RIVAL, dash="dashed", width=3, label="your line"),
            observations(xs, ys),
            *line_handles(c, xs, ("intercept", "slope"), origin),
        ]
        on_bowl = _bowl(fit, c)
        sse = float(((ys - guesses) ** 2).sum())
        verdict = _verdict(sse, fit, tell_least=least_squares)
        caption = f"Your squared residuals add up to SSE = **{number(sse, 4)}**. {verdict}"
        if least_squares:
            b0, b1 = sample.fit.coefficients
            on_plot.insert(2, Lines(plot.line([b0, b1]), MODEL, label="least squares"))
            on_bowl.append(Points(b, MODEL, shape="square", label="least squares"))
            caption += f" Least squares has intercept {number(b0)} and slope {number(b1)}."
        return Scene([plot.showing(*on_plot), bowl.showing(*on_bowl)], caption)

    def through_the_means(slope: float) -> dict[str, float]:
        return {"intercept": ys.mean() - slope * middle, "slope": slope}

    poor = b[1] - np.copysign(0.75 * steep, b[1])
    tour = [through_the_means(slope) for slope in b[1] + (b[1] - poor) * np.arange(-12, 9) / 10]
    return Explorer(
        "the best line",
        "A scatter plot with a movable line and a square on each residual, and elliptical contours "
        "of the sum of those squares over intercept and slope.",
        [
            Slider.over("intercept", heights, through_the_means(poor)["intercept"], height_name),
            Slider.over("slope", slopes, poor),
            Checkbox("least_squares", "show least squares"),
        ],
        draw,
        tour=Tour("slope", {number(line["slope"]): line for line in tour}),
    )


def _squares(sample: Sample, guesses: Array, plot: Panel) -> list[Mark]:
    """Square on the screen whatever the units, and opening towards the middle."""
    x, y = sample.x, sample.y
    side = np.abs((y - guesses) * plot.scale[1] / plot.scale[0]) * np.where(x < x.mean(), 1, -1)
    wash = float(np.clip(0.9 / np.sqrt(len(x)), 0.02, 0.22))
    return [
        Areas(boxes(x, y, x + side, guesses), RESIDUAL, opacity=wash, label="e²"),
        Lines(segments(x, y, x, guesses), RESIDUAL, width=1.5 if len(x) < 40 else 0.7),
    ]


def _bowl(fit: Fit, c: Array) -> list[Mark]:
    x, b = fit.X[:, 1], fit.coefficients
    contours = ellipses(x, b, np.sqrt(fit.ss_total) * np.arange(0.25, 2.1, 0.25))
    same_sse = ellipses(x, b, np.linalg.norm(fit.X @ (c - b)))
    return [
        Areas(contours, RESIDUAL, opacity=0.055),
        Lines(contours, GUIDE, width=0.6, opacity=0.5),
        Lines(same_sse, RIVAL, dash="dashed", width=2, label="same SSE as yours"),
        Points(c, RIVAL, size=12),
        Handle(c, RIVAL, "Your intercept and slope", lambda x, y: {"intercept": x, "slope": y}),
    ]


def _verdict(sse: float, fit: Fit, *, tell_least: bool) -> str:
    least = fit.ss_error
    if least == 0:
        return "The least possible SSE is **0**, because these points lie on one line."
    excess = sse / least - 1
    if excess <= 0.005:
        return f"That is within 0.5% of **{number(least, 4)}**, the least possible SSE."
    if not tell_least:
        return "Try to make it smaller."
    gap = f"{number(excess + 1)} times as large" if excess >= 1 else f"{percent(excess, 1)} larger"
    return f"The least possible SSE is **{number(least, 4)}**, and yours is {gap}."
