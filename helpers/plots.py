"""Static plots of data and of fits. Each draws on `ax`, or on a new figure, and returns nothing."""

from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers import palette
from helpers.checks.inputs import name_of, require_same_labels, row_labels
from helpers.diagnostics import leverage_for_cooks_distance
from helpers.display.curves import Curve, curves_of
from helpers.display.style import (
    GUIDE_LINE,
    MODEL_LINE,
    TEXT_SIZE,
    add_legend,
    draw_points,
    labelled,
    require_few_categories,
)
from helpers.display.style import panels as panels
from helpers.fit import Fit
from helpers.inference import multiplier
from helpers.numerics.arrays import Array

if TYPE_CHECKING:
    import pandas as pd

MAX_MATRIX_COLUMNS = 10  # beyond this, the panels of a scatter matrix are too small to read


def points(
    x: ArrayLike,
    y: ArrayLike,
    *,
    xlabel: str | None = None,
    ylabel: str | None = None,
    ax: Axes | None = None,
) -> None:
    """A scatter plot. The labels default to the names of pandas columns, else to x and y."""
    if isinstance(x, str) or isinstance(y, str):
        raise ValueError('Give the columns themselves, not their names: points(t["a"], t["b"]).')
    if np.shape(x) != np.shape(y):
        raise ValueError(f"x has shape {np.shape(x)} and y has shape {np.shape(y)}.")
    require_same_labels([x, y], "x and y")
    xlabel, ylabel = xlabel or name_of(x, "x"), ylabel or name_of(y, "y")
    require_few_categories(x, xlabel)
    require_few_categories(y, ylabel)
    draw_points(labelled(ax, xlabel, ylabel), x, y)


def fit(
    fit: Fit,
    *,
    bands: bool = False,
    level: float = 0.95,
    xlabel: str | None = None,
    ylabel: str | None = None,
    ax: Axes | None = None,
) -> None:
    """The data and the fitted line or polynomial, or a line for each group; else y against ŷ.

    With `bands`, also the interval for the mean of y and, where one is known, for a new y.
    """
    _require_fit(fit)
    name, curves = curves_of(fit)
    ax = labelled(ax, xlabel or name, ylabel or fit.response)
    for i, curve in enumerate(curves):
        if curve.group:
            colour, marker = palette.GROUP_COLOURS[i], palette.GROUP_MARKERS[i]
            draw_points(ax, curve.x, curve.y, color=colour, marker=marker, label=curve.group)
        else:
            colour = palette.MODEL
            draw_points(ax, curve.x, curve.y)
        (line,) = ax.plot(curve.along, fit._estimate_at(curve.rows), **MODEL_LINE)
        line.set(color=colour, label="_" if curve.group else "least squares")
        if bands and fit.df_residual > 0:
            _draw_bands(ax, fit, curve, level, colour, in_legend=i == len(curves) - 1)
    if curves[0].group or (bands and fit.df_residual > 0):
        first, last = fit._estimate_at(curves[0].rows[[0, -1]])
        add_legend(ax, "upper left" if last >= first else "upper right")


def _draw_bands(
    ax: Axes, fit: Fit, curve: Curve, level: float, colour: str, *, in_legend: bool
) -> None:
    percent = f"{100 * level:g}%"
    t = multiplier(level, fit.df_residual)
    band = ax.fill_between(
        curve.along, *fit._intervals_at(curve.rows, t).T, facecolor=(colour, 0.25)
    )
    band.set_label(f"{percent} for the mean" if in_legend else "_")
    if fit._weighting.S is None and not fit.robust_kind:  # else a new row's variance is not known
        edges = fit._intervals_at(curve.rows, t, fit.residual_sd)
        dashed, _ = ax.plot(curve.along, edges, color=colour, linestyle="--", linewidth=1.3)
        dashed.set_label(f"{percent} for a new value" if in_legend else "_")


def residuals(fit: Fit, *, against: ArrayLike | None = None, ax: Axes | None = None) -> None:
    """Residuals against the fitted values, or a column or its name. Hope for a level band."""
    _require_fit(fit)
    if against is None:
        x, name = fit.fitted, f"fitted {fit.response}"
    elif isinstance(against, str):
        x, name = fit.X[:, _column(fit, against)], against
    else:
        x, name = _at_rows_of(fit, against), name_of(against, "x")
        require_few_categories(x, name)
    weighted = fit.weights is not None  # then it is √w·e that should have an equal spread
    ax = labelled(ax, name, "weighted residual" if weighted else "residual")
    ax.axhline(0, **GUIDE_LINE)
    draw_points(ax, x, fit.weighted_residuals if weighted else fit.residuals)


def qq(fit: Fit, *, ax: Axes | None = None) -> None:
    """Sorted studentized residuals against normal quantiles. Normal errors follow the line."""
    from scipy.special import ndtri  # imported here, as it is slow to load

    _require_fit(fit)
    t = np.sort(fit.studentized_residuals[np.isfinite(fit.studentized_residuals)])
    ax = labelled(ax, "normal quantile", "studentized residual")
    ax.axline((0, 0), slope=1, **GUIDE_LINE)
    draw_points(ax, ndtri((np.arange(len(t)) + 0.5) / max(len(t), 1)), t)
    _mention_rows_not_drawn(ax, fit)


def leverage(fit: Fit, *, ax: Axes | None = None) -> None:
    """Studentized residuals against leverage, naming the three rows of most influence.

    Rows beyond the dashed curves have a Cook's distance above 0.5.
    """
    _require_fit(fit)
    h, t = fit.leverage, fit.studentized_residuals
    ax = labelled(ax, "leverage", "studentized residual")
    ax.axhline(0, **GUIDE_LINE)
    draw_points(ax, h, t)
    ax.margins(0.12)
    ax.set(xlim=(0, ax.get_xlim()[1]), ylim=ax.get_ylim())
    drawn = np.flatnonzero(np.isfinite(t))
    most = drawn[np.argsort(-fit.cooks_distance[drawn])[:3]]
    # The highest point's name goes above it and the lowest's below, so that names move apart.
    from_top = most[np.argsort(-t[most])].tolist()
    for i, rise in zip(from_top[:1] + from_top[:0:-1], [5, -14, -4], strict=False):
        on_right = h[i] > 0.7 * ax.get_xlim()[1]  # a long name there would leave the axes
        offset, alignment = ((-6, rise), "right") if on_right else ((6, rise), "left")
        name = str(i if fit.row_labels is None else fit.row_labels[i])
        ax.annotate(
            name,
            (h[i], t[i]),
            xytext=offset,
            textcoords="offset points",
            ha=alignment,
            fontsize=TEXT_SIZE - 2,
            parse_math=False,
        )
    _draw_cooks_curves(ax, fit, 0.5)
    _mention_rows_not_drawn(ax, fit)


def added_variable(fit: Fit, name: str, *, ax: Axes | None = None) -> None:
    """y against one column, with the other columns removed from both. Its slope is that b."""
    column = _kept_column(fit, name)
    others = [j for j, other in enumerate(fit.names) if other != name and other not in fit.dropped]
    X = fit._weighting.apply(fit.X)
    x = Fit(X[:, others], X[:, column]).residuals if others else X[:, column]
    slope = fit.coefficients[column]
    ax = labelled(ax, f"{name}, others removed", f"{fit.response}, others removed")
    draw_points(ax, x, slope * x + fit.weighted_residuals)
    _draw_slope(ax, x, slope, 0)


def partial_residuals(fit: Fit, name: str, *, ax: Axes | None = None) -> None:
    """e + b·(x − x̄) against one column x. A bend in the points shows that x needs a curve."""
    column = _kept_column(fit, name)
    x, slope = fit.X[:, column], fit.coefficients[column]
    ax = labelled(ax, name, f"partial residual of {fit.response}")
    draw_points(ax, x, slope * (x - x.mean()) + fit.residuals)
    _draw_slope(ax, x, slope, x.mean())


def _draw_slope(ax: Axes, x: Array, slope: float, crossing: float) -> None:
    ends = np.array([x.min(), x.max()])
    ax.plot(ends, slope * (ends - crossing), label=f"slope {slope:.3g}", **MODEL_LINE)
    add_legend(ax, "upper left" if slope >= 0 else "upper right")


def scatter_matrix(table: "pd.DataFrame", *, ax: Axes | None = None) -> None:
    """Each numeric column against each earlier one. With `ax`, the grid takes its place."""
    numbers = table.select_dtypes("number").astype(float)
    k = numbers.shape[1] - 1
    if not 1 <= k < MAX_MATRIX_COLUMNS:
        raise ValueError(
            f"A scatter matrix needs 2 to {MAX_MATRIX_COLUMNS} numeric columns, and this table has "
            f'{k + 1}. Choose some, as in table[["a", "b", "c"]].'
        )
    if ax is None:
        ax = panels(1)[0]
        ax.figure.figure.set_size_inches(min(3.2 * k + 1, 12), min(1.9 * k + 1, 12))
    place = ax.get_subplotspec()
    if place is None:
        raise ValueError("ax must be one of a grid of axes, as from plots.panels or plt.subplots.")
    figure, grid = ax.figure, place.subgridspec(k, k)
    ax.remove()
    for row, column in zip(*np.tril_indices(k), strict=True):
        x, y = numbers.iloc[:, int(column)], numbers.iloc[:, int(row) + 1]
        panel = labelled(figure.add_subplot(grid[int(row), int(column)]), str(x.name), str(y.name))
        draw_points(panel, x, y)
        panel.label_outer()


def _require_fit(fit: object) -> None:
    if not isinstance(fit, Fit):
        raise ValueError(f"Give the fit itself, from ols or regress, not a {type(fit).__name__}.")


def _column(fit: Fit, name: str) -> int:
    if name not in fit.names:
        raise ValueError(f"The fit has no column {name!r}. It has {', '.join(fit.names)}.")
    return fit.names.index(name)


def _kept_column(fit: Fit, name: str) -> int:
    _require_fit(fit)
    if name in fit.dropped:
        raise ValueError(f"{name} was dropped, so it has no coefficient to draw.")
    return _column(fit, name)


def _at_rows_of(fit: Fit, values: Any) -> Any:
    """The values for the rows that were fitted, picked by label if both have labels."""
    labels = row_labels(values)
    if labels is not None and fit.row_labels is not None and not labels.equals(fit.row_labels):
        if labels.is_unique and fit.row_labels.isin(labels).all():
            return values.loc[fit.row_labels]
        raise ValueError(
            "The column's row labels do not match the fit's. Take it from the same table. If that "
            "table repeats a label, fit table.reset_index(drop=True) and use its column."
        )
    if np.shape(values) != (fit.n,):
        raise ValueError(f"The fit has {fit.n} rows, but the column has shape {np.shape(values)}.")
    return values


def _draw_cooks_curves(ax: Axes, fit: Fit, distance: float) -> None:
    """Where Cook's distance has this value, if that is within the axes."""
    if fit.df_residual < 2:
        return
    t = np.geomspace(1, 1e-3, 200) * np.abs(ax.get_ylim()).max()
    h = leverage_for_cooks_distance(distance, t, fit.rank, fit.df_residual)
    if h.min() < ax.get_xlim()[1]:
        upper, _ = ax.plot(h, t, h, -t, color=palette.MODEL, linestyle="--", linewidth=1.3)
        upper.set_label(f"Cook's distance {distance}")
        add_legend(ax, "lower left", above=True)  # inside, it could be read as a row's name


def _mention_rows_not_drawn(ax: Axes, fit: Fit) -> None:
    if count := np.count_nonzero(~np.isfinite(fit.studentized_residuals)):
        note = f"Not drawn: {count} of {fit.n} rows (no finite residual score)"
        ax.set_title(note, fontsize=TEXT_SIZE - 2, loc="right")
