"""Checks that a fit can answer what it is asked: predictions, comparisons and tests."""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from helpers.checks.fitting import positive_weights
from helpers.checks.inputs import as_matrix, as_numbers, require_finite, require_same_labels
from helpers.checks.options import require_choice
from helpers.display.digits import linear_combination
from helpers.display.summary import row_names
from helpers.numerics.arrays import Array
from helpers.numerics.factors import factorise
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


def hypothesis(fit: "Fit", C: ArrayLike | str, d: ArrayLike) -> tuple[Array, Array, list[str]]:
    """C as a matrix, d as a vector, and each equation in words."""
    if isinstance(C, str) or (isinstance(C, list) and C and isinstance(C[0], str)):
        from helpers.formulas.equations import parse_equations

        if np.any(d):
            raise ValueError('Write the number in the equation, as in "x = 3", and leave out d.')
        C, d = parse_equations(C if isinstance(C, str) else ", ".join(map(str, C)), fit.names)
    if hasattr(C, "keys"):
        raise ValueError('Give C as plain rows of numbers, or use names in text: "a = b".')
    matrix, values = np.atleast_2d(as_numbers(C, "C")), as_numbers(d, "d").ravel()
    if matrix.ndim != 2 or matrix.shape[1] != len(fit.names) or not matrix.size:
        raise ValueError(
            f"Each row of C needs one number for each coefficient ({', '.join(fit.names)}), but "
            f"C has shape {np.shape(C)}."
        )
    if len(values) not in (1, len(matrix)):
        raise ValueError(f"d needs one number for each of the {len(matrix)} rows of C.")
    if not (np.isfinite(matrix).all() and np.isfinite(values).all()):
        raise ValueError("C and d must hold finite numbers.")
    values = np.broadcast_to(values, len(matrix))
    labels = [
        f"{linear_combination(_named(row, fit.names), 6, bare_ones=True)} = "
        + linear_combination([(value, None)], 6)
        for row, value in zip(matrix, values, strict=True)
    ]
    _require_estimable(fit, matrix, labels)
    if not matrix.any(axis=1).all():
        raise ValueError("Every equation must involve a coefficient, but a row of C is all zeros.")
    if repeats := factorise(matrix.T).relations:
        raise ValueError(
            f"The equation {labels[repeats[0].column]} repeats or contradicts the ones before it: "
            "its row of C is a linear combination of theirs. Leave it out."
        )
    return matrix, values, labels


def _named(row: Array, names: tuple[str, ...]) -> list[tuple[float, str]]:
    return [(weight, name) for weight, name in zip(row.tolist(), names, strict=True) if weight]


def _require_estimable(fit: "Fit", C: Array, labels: list[str]) -> None:
    """cᵀβ is estimable if c keeps every relation that the rows of X keep."""
    for relation, text in zip(fit._factors.relations, fit.relations, strict=True):
        rounding = 1e-9 * (np.abs(C) @ np.abs(relation.weights))
        if (broken := relation.misses(C) > rounding).any():
            raise ValueError(
                f"The hypothesis {labels[broken.argmax()]} is not estimable. In every row of the "
                f"data {text}, so the data cannot tell these coefficients apart. Fit the model "
                f"without {fit.names[relation.column]}, and test the coefficients of that."
            )


def require_nested(larger: "Fit", smaller: "Fit") -> None:
    if not isinstance(smaller, type(larger)):
        raise ValueError("compare takes another fit, as in larger_fit.compare(smaller_fit).")
    ours, theirs = larger.row_labels, smaller.row_labels
    labels_differ = ours is not None and theirs is not None and not ours.equals(theirs)
    if larger.n != smaller.n or labels_differ:
        raise ValueError(
            f"The fits were made on different rows ({larger.n} and {smaller.n} of them). Fit "
            "both to the same rows: leave out first any row that is incomplete for either."
        )
    if not np.array_equal(larger.y, smaller.y):
        raise ValueError("The fits have different responses or rows. Fit both to the same y.")
    if not np.array_equal(larger._weighting.S, smaller._weighting.S):  # type: ignore[arg-type]
        raise ValueError("The fits have different weights or V. Give both the same.")
    if smaller.robust_kind not in (None, larger.robust_kind):
        raise ValueError("The larger fit's covariance is used. Write larger.robust().compare(...).")
    if smaller.rank >= larger.rank:
        raise ValueError(
            f"The fit in brackets must be the smaller, but it has rank {smaller.rank} against "
            f"{larger.rank}. Write larger_fit.compare(smaller_fit)."
        )
    own = dict(zip(larger.names, larger.X.T, strict=True))
    others = [
        column
        for name, column in zip(smaller.names, smaller.X.T, strict=True)
        if name not in own or not np.array_equal(column, own[name])
    ]
    if others and len(factorise(np.column_stack([larger.X, *others])).kept) > larger.rank:
        raise ValueError(
            "The F test needs nested models, but the smaller fit has a column that is not a "
            "linear combination of the larger fit's columns. Compare these two by aic or press."
        )


def require_anova_type(fit: "Fit", type: int) -> None:
    require_choice(type, "type", [1, 2])
    if type == 2:
        require_separate_terms(fit, "A type II table")


def require_separate_terms(fit: "Fit", what: str) -> None:
    """Refuse a dropped column that would come back if some other term left the model.

    An empty cell of a two-way layout is fine: it ties an interaction only to its own main effects.
    """
    terms, intercept = fit._terms, fit._factors.intercept
    for relation, text in zip(fit._factors.relations, fit.relations, strict=True):
        own = terms[relation.column]
        sources = [terms[j] for j in np.flatnonzero(relation.weights) if not intercept[j]]
        if any(term != own and not own.contains(term) for term in sources):
            raise ValueError(
                f"{what} needs terms that can be told apart, but in every row {text}. "
                f"Leave {own.label} out of the model."
            )


def require_robust(fit: "Fit", kind: str) -> None:
    require_choice(kind, "kind", ["HC0", "HC1", "HC2", "HC3"])
    require_separate_rows(fit, "The sandwich covariance")
    if len(alone := np.flatnonzero(fit.leverage == 1)):
        raise ValueError(
            f"Leverage is 1 in {row_names(fit, alone)}. The residual of such a row is always 0, so "
            "it cannot estimate the row's variance. Leave out the row, and any column that only "
            "it uses."
        )


def require_separate_rows(fit: "Fit", what: str) -> None:
    if fit._weighting.is_full_matrix:
        raise ValueError(
            f"{what} needs rows with independent errors, so it is not defined after gls. "
            "For unequal variances alone, use ols(X, y, weights=...)."
        )


def require_residuals(fit: "Fit", what: str) -> None:
    if fit.is_perfect or fit.df_residual < 2:
        raise ValueError(
            f"{what} needs residuals that are not all 0, with at least 2 degrees of freedom."
        )
