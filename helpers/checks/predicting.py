"""The new rows of a prediction, as checked rows of X, and their weights."""

from typing import TYPE_CHECKING, Any

import numpy as np

from helpers.checks.fitting import positive_weights
from helpers.checks.inputs import as_matrix, as_numbers, require_finite, require_same_labels
from helpers.numerics.arrays import Array
from helpers.numerics.labelled import InheritedName, Labelled

if TYPE_CHECKING:
    from helpers.fit import Fit


def rows_to_predict(fit: "Fit", new: Any) -> Array:
    """`new` as rows of X. They must keep every relation that held among the columns of X."""
    factors = fit._factors
    rows = fit._recipe.follow(new) if fit._recipe else design_rows(new, fit.names, factors.ones)
    if not fit.dropped:
        return rows
    # Rounding error in a relation grows with the distance from the data.
    smallest_scale = 1 if fit.weights is None else np.sqrt(fit.weights.min())
    reach = 1 / smallest_scale + np.sqrt(factors.squared_lengths_at(rows))
    for relation, text in zip(factors.relations, fit.relations, strict=True):
        if (broken := relation.misses(rows) > relation.slack * reach).any():
            raise ValueError(
                f"In every row of the data {text}, but not in new row {broken.argmax()} "
                "(counting from 0). The data cannot say what happens there. Predict only at "
                "rows that keep the relation."
            )
    return rows


def design_rows(new: Any, names: tuple[str, ...], ones: int | None) -> Array:
    """New rows for an X with these column names, and with its column of ones at this position."""
    p = len(names)
    if isinstance(new, Labelled) and new.column_names:
        new = _in_order_of(names, np.asarray(new), new.column_names)
    labels = list(new.keys()) if hasattr(new, "keys") else []
    if any(isinstance(label, str) for label in labels) or set(names) & set(map(str, labels)):
        rows = _rows_by_name({str(label): new[label] for label in labels}, names, ones)
    else:
        rows = as_numbers(new, "new")
        if rows.ndim < 2 and (p == 1 or rows.size == p):
            rows = rows.reshape(-1, p)
    if rows.ndim != 2 or rows.shape[1] != p or (ones is not None and (rows[:, ones] != 1).any()):
        advice = "" if ones is None else f", with 1 for {names[ones]}. design_matrix adds the ones"
        raise ValueError(
            f"new has shape {np.shape(new)}, but must hold rows like those of X: {p} numbers "
            f"each ({', '.join(names)}){advice}."
        )
    require_finite(as_matrix(rows, "new"), None, "new", names)
    return rows


def _in_order_of(names: tuple[str, ...], rows: Array, labels: list[str]) -> Array:
    """A design matrix made from pandas columns must not have a column in another's place."""
    if sorted(labels) == sorted(names):
        return rows[:, [labels.index(name) for name in names]]
    for label, name in zip(labels, names, strict=False):
        if label != name and label in names and len(labels) == len(names):
            raise ValueError(
                f"new has {label} where the fit has {name}. Give the columns in the fit's order: "
                f"{', '.join(names)}."
            )
    return rows


def _rows_by_name(table: dict[str, Any], names: tuple[str, ...], ones: int | None) -> Array:
    if inherited := [name for name in names if isinstance(name, InheritedName)]:
        raise ValueError(
            f"The fit took the name {inherited[0]} from pandas, which gives that name to anything "
            f"computed from {inherited[0]} too. So new cannot be matched by name. Make the new "
            "rows as you made X, with design_matrix. Or fit with names=[...], or with regress."
        )
    if ones is not None:
        table.setdefault(names[ones], 1)
    if missing := [name for name in names if name not in table]:
        raise ValueError(
            f"new has no column called {missing[0]}. Its columns are matched by name with those "
            f"of the fit: {', '.join(names)}."
        )
    columns = [as_numbers(table[name], name) for name in names]
    shapes = {column.shape for column in columns} - {()}
    if len(shapes) > 1 or any(len(shape) > 1 for shape in shapes):
        raise ValueError("Each name in new must hold one column, and all of the same length.")
    require_same_labels([table[name] for name in names], "The columns of new")
    return np.column_stack(np.broadcast_arrays(*columns))


def weights_of_new_rows(fit: "Fit", new: Any, weights: Any, count: int) -> Array:
    """A prediction interval needs the variance of each new y, which is σ² / weight."""
    if fit._weighting.is_full_matrix or fit.robust_kind:
        method = "A robust fit" if fit.robust_kind else "gls"
        raise ValueError(
            f"{method} does not say how much the error of a new row varies, so it has no "
            "prediction intervals. Use mean_intervals, or model the variance with weights=."
        )
    if weights is None:
        if fit.weights is None:
            return np.ones(count)
        raise ValueError(
            "This fit is weighted, so the spread of a new y depends on its weight. Give the new "
            "rows' weights, on the scale of the fit's: prediction_intervals(new, weights=...)."
        )
    if isinstance(weights, str) and hasattr(new, "keys") and weights in new:
        weights = new[weights]
    if np.ndim(new) == 2:
        require_same_labels([new, weights], "new and its weights")
    is_one_number = np.ndim(weights) == 0 and not isinstance(weights, str)
    return positive_weights(np.full(count, weights) if is_one_number else weights, count)
