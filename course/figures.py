"""Figures that only the lessons need. They draw what they are given: the mathematics stays in view.

Plots for any analysis are in `helpers.plots`.
"""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import LogLocator
from numpy.polynomial.polynomial import polyval
from numpy.typing import ArrayLike

from helpers import palette
from helpers.display.style import (
    GUIDE_LINE,
    MODEL_LINE,
    RIVAL_LINE,
    TEXT_SIZE,
    add_legend,
    draw_points,
    labelled,
    panels,
)
from helpers.numerics.arrays import Array
from helpers.palette import GROUP_COLOURS, GROUP_MARKERS

LINES: list[dict[str, Any]] = [MODEL_LINE, RIVAL_LINE, GUIDE_LINE | {"linewidth": 2.5}]
MARK_DASHES = [":", "-", "--", "-."]


def arrows(**vectors: ArrayLike) -> None:
    """Vectors of two numbers, as named arrows from the origin."""
    ax = labelled(None, "first entry", "second entry")
    for (name, vector), colour in zip(vectors.items(), cycle(GROUP_COLOURS)):
        tip = np.asarray(vector, dtype=float)
        ax.quiver(0, 0, *tip, color=colour, angles="xy", scale_units="xy", scale=1, width=0.012)
        beyond = tip * (1 + 0.35 / np.linalg.norm(tip))
        ax.text(beyond[0], beyond[1], name, fontsize=TEXT_SIZE + 3, ha="center", va="center")
        ax.update_datalim([(0, 0), beyond])
    ax.set(aspect="equal", axisbelow=True)
    ax.margins(0.1)
    ax.locator_params(integer=True)
    ax.grid(alpha=0.4)


def fitted_line(
    x: ArrayLike, y: ArrayLike, b: Array, y_hat: Array, *, xlabel: str = "x", ylabel: str = "y"
) -> None:
    """The data, the line b₀ + b₁x, the fitted values, and the residuals that join them."""
    ax = labelled(None, xlabel, ylabel)
    draw_points(ax, x, y, label="data")
    ends = np.array([np.min(x), np.max(x)])
    ax.plot(ends, b[0] + b[1] * ends, label="line", **MODEL_LINE)
    draw_points(ax, x, y_hat, label="fitted values", color=palette.FITTED, marker="D")
    ax.vlines(x, y_hat, y, color=palette.RESIDUAL, linewidth=1, zorder=1, label="residuals")
    add_legend(ax)


def lines(
    x: ArrayLike,
    y: ArrayLike,
    coefficients: Mapping[str, ArrayLike],
    *,
    truth: ArrayLike | None = None,
    xlabel: str = "x",
    ylabel: str = "y",
    xlim: tuple[float, float] | None = None,
    ylim: tuple[float, float] | None = None,
    ax: Axes | None = None,
) -> None:
    """The data, and up to three named lines or curves b₀ + b₁x + b₂x² + ...

    `truth` is the coefficients from which the data were simulated.
    """
    ax = labelled(ax, xlabel, ylabel)
    draw_points(ax, x, y)
    left, right = xlim or (np.min(x), np.max(x))
    grid = np.linspace(left, right, 200)
    for (name, b), look in zip(coefficients.items(), cycle(LINES)):
        ax.plot(grid, polyval(grid, np.asarray(b, dtype=float)), label=name, **look)
    if truth is not None:
        ax.plot(grid, polyval(grid, np.asarray(truth, dtype=float)), label="true line", **LINES[-1])
    ax.set_ylim(ylim)
    if coefficients or truth is not None:
        add_legend(ax)


def curves(
    x: ArrayLike,
    y: ArrayLike,
    grid: ArrayLike,
    heights: Mapping[str, ArrayLike],
    *,
    xlabel: str,
    ylabel: str,
) -> None:
    """The data, and up to three named curves, each given by its heights on the grid."""
    ax = labelled(None, xlabel, ylabel)
    draw_points(ax, x, y)
    for (name, height), look in zip(heights.items(), cycle(LINES)):
        ax.plot(grid, height, label=name, **look)
    add_legend(ax)


def series(
    x: ArrayLike,
    heights: Mapping[str, ArrayLike],
    *,
    xlabel: str,
    ylabel: str,
    log: bool = False,
    colours: Sequence[str] = (),
) -> None:
    """Named sequences of numbers against x, joined by lines. The first take these colours."""
    ax = labelled(None, xlabel, ylabel)
    for (name, y), look, marker in zip(heights.items(), cycle(LINES), cycle(GROUP_MARKERS)):
        ax.plot(x, y, label=name, marker=marker if np.size(x) < 30 else "", **look)
    for line, colour in zip(ax.lines, colours, strict=False):
        line.set_color(colour)
    if log:
        ax.set_yscale("log")
        ax.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        ax.yaxis.set_major_formatter("{x:g}")
        ax.minorticks_off()
    if len(heights) > 1:
        add_legend(ax)


def histogram(
    values: ArrayLike,
    *,
    xlabel: str,
    marks: Mapping[str, float] | None = None,
    densities: Mapping[str, Any] | None = None,
    title: str = "",
    xlim: tuple[float, float] | None = None,
    ax: Axes | None = None,
) -> None:
    """A histogram of area 1, with named vertical marks and named density functions over it."""
    ax = labelled(ax, xlabel, "density", title)
    bins = 40 if np.size(values) > 1000 else 20
    _, edges, _ = ax.hist(
        values, bins=bins, range=xlim, density=True, color=palette.DATA, alpha=0.5
    )
    grid = np.linspace(edges[0], edges[-1], 300)
    for (name, density), look in zip((densities or {}).items(), cycle(LINES)):
        ax.plot(grid, density(grid), label=name, **look)
    for (name, place), dashes in zip((marks or {}).items(), cycle(MARK_DASHES)):
        # The top fifth is for the legend.
        ax.axvline(place, ymax=0.8, label=name, color="black", linestyle=dashes, linewidth=2)
    if marks or densities:
        ax.margins(y=0.25)
        add_legend(ax, "upper right")


def deviations(x: ArrayLike, y: ArrayLike, y_hat: Array, *, xlabel: str, ylabel: str) -> None:
    """Three panels: y − ȳ, and its two parts ŷ − ȳ and y − ŷ."""
    mean = np.full(len(y_hat), np.mean(np.asarray(y)))
    parts = {
        "total: y − ȳ": (y, mean, palette.DATA),
        "regression: ŷ − ȳ": (y_hat, mean, palette.FITTED),
        "error: y − ŷ": (y, y_hat, palette.RESIDUAL),
    }
    for ax, (title, (top, bottom, colour)) in zip(panels(3), parts.items(), strict=True):
        labelled(ax, xlabel, ylabel, title)
        ax.plot(x, mean, **GUIDE_LINE)
        ax.plot(x, y_hat, color=palette.MODEL, linewidth=1.2)
        draw_points(ax, x, y)
        ax.vlines(x, bottom, top, color=colour, linewidth=4)
        ax.label_outer()


def intervals(lower: Array, upper: Array, truth: float, *, ylabel: str) -> None:
    """One interval for each sample; those that miss the true value are red and crossed."""
    ax = labelled(None, "sample", ylabel)
    sample, middle = np.arange(1, len(lower) + 1), (lower + upper) / 2
    misses = (lower > truth) | (upper < truth)
    ax.axhline(truth, label="true value", **GUIDE_LINE)
    for rows, name, colour, marker in [
        (~misses, "contains it", palette.DATA, "."),
        (misses, "misses it", palette.MODEL, "X"),
    ]:
        ax.vlines(sample[rows], lower[rows], upper[rows], color=colour, linewidth=1.2)
        ax.plot(sample[rows], middle[rows], marker, color=colour, label=name)
    ax.figure.legend(loc="outside upper center", ncols=3, frameon=False, fontsize=TEXT_SIZE - 1)


def region(
    claims: Array,
    F: ArrayLike,
    limit: float,
    *,
    box: Array,
    claim: ArrayLike,
    xlabel: str,
    ylabel: str,
) -> None:
    """The claims about two coefficients with F up to the limit, and the box of their intervals.

    `F[i][j]` is for `claims[j]` across and `claims[i]` upwards. `box` has a row for each interval.
    """
    ax = labelled(None, xlabel, ylabel)
    ax.contour(claims, claims, F, levels=[limit], colors=palette.MODEL, linewidths=2.5)
    ax.plot([], [], label="ellipse", **MODEL_LINE)  # a legend leaves contours out
    ax.plot(box[0, [0, 1, 1, 0, 0]], box[1, [0, 0, 1, 1, 0]], label="two intervals", **RIVAL_LINE)
    ax.plot(*box.mean(axis=1), "o", color=palette.MODEL, label="estimate")
    ax.plot(*np.asarray(claim), "D", color="black", label="claim")
    ax.set_ylim(top=claims[-1] + np.ptp(claims) / 8)
    add_legend(ax, "upper right")


def groups(
    x: ArrayLike,
    y: ArrayLike,
    group: ArrayLike,
    y_hat: Array | None = None,
    *,
    xlabel: str,
    ylabel: str,
) -> None:
    """The data with a colour and marker for each group, and each group's straight fitted line."""
    import pandas as pd  # imported here, so that a lesson's first figure does not wait for it

    ax = labelled(None, xlabel, ylabel)
    if y_hat is not None and len(y_hat) != np.size(x):
        raise ValueError("Give only the rows that were fitted, as in table.loc[fit.rows].")
    x, y, group = np.asarray(x), np.asarray(y), np.asarray(group)
    names = np.unique(pd.Series(group).dropna())
    for name, colour, marker in zip(names, cycle(GROUP_COLOURS), cycle(GROUP_MARKERS)):
        rows = np.flatnonzero(group == name)
        rows = rows[np.argsort(x[rows])]
        draw_points(ax, x[rows], y[rows], label=name, color=colour, marker=marker, alpha=0.55)
        if y_hat is not None:
            ax.plot(x[rows], y_hat[rows], color="white", linewidth=5.5, zorder=3)
            ax.plot(x[rows], y_hat[rows], color=colour, linewidth=3, zorder=3)
    add_legend(ax)
