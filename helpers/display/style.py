"""One look for every static figure. It is set on each axes, so global settings stay as they are."""

import textwrap
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.ticker import ScalarFormatter
from numpy.typing import ArrayLike, NDArray

from helpers import palette

TEXT_SIZE = 13
MAX_CATEGORIES = 60  # on one axis
GUIDE_LINE: dict[str, Any] = {"color": palette.GUIDE, "linestyle": ":", "linewidth": 1.8}
MODEL_LINE: dict[str, Any] = {"color": palette.MODEL, "linewidth": 2.5}
RIVAL_LINE: dict[str, Any] = {"color": palette.RIVAL, "linestyle": "--", "linewidth": 2.5}


def panels(columns: int, *, rows: int = 1) -> list[Axes]:
    """A new figure with a grid of axes, in reading order: `left, right = panels(2)`."""
    import matplotlib.pyplot as plt

    size = (7.5 if columns == 1 else 10.5, 4.0 if rows == 1 else min(3.0 * rows, 10.5))
    figure = plt.figure(figsize=size, layout="constrained", facecolor="white")
    return list(figure.subplots(rows, columns, squeeze=False).flat)


def labelled(ax: Axes | None, xlabel: str, ylabel: str, title: str = "") -> Axes:
    """The axes, or new ones, in the course's style. Labels show as typed, never as TeX."""
    ax = panels(1)[0] if ax is None else ax
    ax.spines[["top", "right"]].set_visible(False)
    ax.tick_params(labelsize=TEXT_SIZE - 1)
    if isinstance(numbers := ax.xaxis.get_major_formatter(), ScalarFormatter):
        numbers.set_powerlimits((-3, 4))  # longer labels would run together
        ax.callbacks.connect("xlim_changed", _typeset_any_power_of_ten)
        ax.xaxis.get_offset_text().set_fontsize(TEXT_SIZE - 1)
    ax.set_xlabel(_wrapped(xlabel, 48), fontsize=TEXT_SIZE, parse_math=False)
    ax.set_ylabel(_wrapped(ylabel, 36), fontsize=TEXT_SIZE, parse_math=False)
    if title:
        ax.set_title(title, fontsize=TEXT_SIZE, parse_math=False)
    return ax


def _typeset_any_power_of_ten(ax: Axes) -> None:
    """Write ×10⁴ for 1e4. Typesetting is slow to start, so other numbers stay plain text."""
    if isinstance(numbers := ax.xaxis.get_major_formatter(), ScalarFormatter):
        numbers.set_useMathText(not 1e-2 <= np.abs(ax.get_xlim()).max() < 1e4)


def _wrapped(label: str, width: int) -> str:
    """A survey's column names can be whole questions, which would run into the next panel."""
    if len(label) <= width or "\n" in label:
        return label
    return textwrap.fill(label, width, max_lines=3, placeholder=" …")


def require_few_categories(values: ArrayLike, name: str) -> None:
    """Each different text gets its own tick. Thousands are unreadable, and slow to draw."""
    column = np.ravel(values)
    distinct = dict.fromkeys(column.tolist()) if column.dtype.kind in "OU" else ()
    texts = [each for each in distinct if isinstance(each, str)]
    if len(texts) > MAX_CATEGORIES:
        raise ValueError(
            f"{name} holds {len(texts):,} different texts, such as {texts[0]!r}, and an axis has "
            f"room for {MAX_CATEGORIES}. If they are numbers or dates, convert them with "
            "pd.to_numeric or pd.to_datetime."
        )


def draw_points(ax: Axes, x: ArrayLike, y: ArrayLike, **changes: Any) -> None:
    """Observations, smaller and fainter as they grow many, so that their density still shows."""
    crowding = max(np.size(x) / 60, 1)
    look: dict[str, Any] = {
        "color": palette.DATA,
        "marker": "o",
        "markersize": max(7 / crowding**0.25, 1.5),
        "markeredgewidth": 0,
        "alpha": max(0.9 / crowding**0.25, 0.1),
        "rasterized": crowding > 100,
        **changes,
    }
    x, y = np.ravel(x), np.ravel(y)
    complete = _is_present(x) & _is_present(y)
    x, y = x[complete], y[complete]
    with rc_context({"date.converter": "concise"}):
        ax.plot(x, y, linestyle="", **look)
    if crowding > 20:
        _draw_extremes(ax, x, y, look["color"])
    for axis, values in (ax.xaxis, x), (ax.yaxis, y):
        if values.dtype.kind in "OU":  # categories show as typed
            for label in axis.get_ticklabels():
                label.set_parse_math(False)


def _is_present(values: NDArray[Any]) -> NDArray[np.bool_]:
    if values.dtype != object:
        return np.asarray(values == values)  # only NaN and NaT differ from themselves
    import pandas as pd  # imported here, so that a figure of numbers does not wait for it

    return np.asarray(pd.notna(values))


def _draw_extremes(ax: Axes, x: NDArray[Any], y: NDArray[Any], colour: str) -> None:
    """Faint points would hide the outliers, so the furthest on each side are drawn boldly."""
    if orders := [np.argsort(values) for values in (x, y) if values.dtype.kind in "iuf"]:
        extremes = np.unique([[order[:5], order[-5:]] for order in orders])
        ax.scatter(x[extremes], y[extremes], s=10, color=colour, linewidths=0)


def add_legend(ax: Axes, where: str = "best", *, above: bool = False) -> None:
    """A legend whose markers can be read, however faint the points are."""
    legend = ax.legend(fontsize=TEXT_SIZE - 2, loc=where, framealpha=0.85, edgecolor="none")  # type: ignore[call-overload]
    if above:
        legend.set_bbox_to_anchor((0, 0.97))
    for line in legend.get_lines():
        line.set(alpha=1, markersize=7)
    for text in legend.get_texts():
        text.set_parse_math(False)
