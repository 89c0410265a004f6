"""Checks of the data that a fit is made from."""

from collections.abc import Iterable
from contextlib import suppress
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from helpers.checks.inputs import (
    LARGEST,
    SMALLEST,
    as_matrix,
    as_numbers,
    known_row_labels,
    name_of,
    place,
    require_finite,
    require_same_labels,
)
from helpers.checks.labels import name_columns
from helpers.numerics.arrays import Array, ones_column
from helpers.numerics.factors import factorise
from helpers.numerics.frozen import read_only

if TYPE_CHECKING:
    from helpers.formulas.recipe import Recipe

MAX_GLS_ROWS = 5_000  # V then takes 200 MB, and factoring it some seconds


class Data(NamedTuple):
    """The fit's own copy of its data, as finite float64 numbers."""

    X: Array
    y: Array
    names: tuple[str, ...]
    response: str
    row_labels: Any  # the pandas index of the data, or None
    ones: int | None  # the position of X's column of ones
    weights: Array | None = None
    L: Array | None = None  # the Cholesky factor of gls's V


def checked(
    X: ArrayLike,
    y: ArrayLike,
    names: Iterable[str] | None,
    response: str | None,
    weights: ArrayLike | None,
    V: ArrayLike | None,
    recipe: "Recipe | None",
) -> Data:
    data = _named_arrays(X, y, names, response, copy=recipe is None)  # a recipe's X is new already
    n, p = data.X.shape
    if n < p:
        raise ValueError(
            f"X has fewer rows ({n}) than columns ({p}): too few observations to estimate {p} "
            "coefficients. Add rows or remove columns. Each row should be one observation."
        )
    if not (data.X[0].any() or data.X.any()):
        raise ValueError("Every number in X is 0, so there is nothing to fit.")
    if weights is not None and V is not None:
        raise ValueError("Give weights or V, not both. Weights w are the same as V = diag(1 / w).")
    if weights is not None:
        data = data._replace(weights=positive_weights(weights, n))
        require_same_labels([X, y, weights], "The weights and the data")
    if V is not None:
        data = data._replace(L=_cholesky_factor(_covariance(V, n)))
        require_same_labels([X, y, V], "V and the data")
    return data


def given(V: ArrayLike | None) -> ArrayLike:
    if V is None:
        raise ValueError("gls needs V, the covariance of the errors up to a constant.")
    return V


def positive_weights(weights: Any, n: int) -> Array:
    if isinstance(weights, str):
        raise ValueError(
            f"weights must be numbers here. Give the column itself, as in table[{weights!r}]."
        )
    w = as_numbers(weights, "weights", copy=True)
    if w.shape not in ((n,), (n, 1)):
        raise ValueError(
            f"weights must have one number for each of the {n} rows, but has shape {w.shape}."
            + " For a covariance matrix, use gls(X, y, V)." * (w.shape == (n, n))
        )
    w = w.reshape(n)
    if not SMALLEST <= w.min() <= w.max() <= LARGEST:
        i = int(np.argmin((w >= SMALLEST) & (w <= LARGEST)))
        raise ValueError(
            f"The weight{place(weights, (i,))} is {w[i]:g}. A weight is 1 / variance, so it must "
            f"be positive (from {SMALLEST:g} to {LARGEST:g}). To ignore a row, leave it out of "
            "the data."
        )
    return read_only(w)


def checked_for_ridge(
    X: ArrayLike, y: ArrayLike, penalty: float, names: Iterable[str] | None, response: str | None
) -> tuple[Data, int]:
    """The data, and the position of the column of ones."""
    if not (isinstance(penalty, Real) and 0 <= penalty < np.inf):
        raise ValueError(f"penalty must be one number, from 0 up, but is {penalty!r}.")
    data = _named_arrays(X, y, names, response, copy=True)
    ones = data.ones
    if ones is None or data.X.shape[1] == 1:
        raise ValueError("ridge needs a column of ones and a predictor. Use design_matrix(...).")
    constant = np.ptp(data.X, axis=0) <= 1e-14 * np.abs(data.X[0])
    constant[ones] = False
    if constant.any():
        name = data.names[constant.argmax()]
        raise ValueError(f"{name} is the same in every row, so it cannot be scaled. Leave it out.")
    if penalty == 0 and factorise(data.X).relations:
        raise ValueError(
            "The columns of X are linearly dependent, so with a penalty of 0 many b fit equally "
            "well. Give a positive penalty, or use ols."
        )
    return data, ones


def _named_arrays(
    X: ArrayLike, y: ArrayLike, names: Iterable[str] | None, response: str | None, *, copy: bool
) -> Data:
    if isinstance(X, str):
        raise ValueError(
            f"This takes a design matrix and y. For a formula, write regress({X!r}, data=table)."
        )
    matrix, vector = as_matrix(X, "X", copy=copy), as_numbers(y, "y", copy=copy)
    n = len(matrix)
    if vector.shape not in ((n,), (n, 1)):
        raise ValueError(
            f"X has shape {np.shape(X)} and y has shape {vector.shape}, but y must be one column "
            "with a value for each row of X. X comes first and y second."
        )
    require_same_labels([X, y], "X and y")
    ones = ones_column(matrix)
    names = name_columns(matrix, ones, X, names)
    if len(set(names)) < len(names):
        repeated = next(name for name in names if names.count(name) > 1)
        raise ValueError(
            f"Two columns of X are called {repeated}. Tell them apart with names=[...]."
        )
    response = name_of(y, "y") if response is None else str(response)
    require_finite(matrix, X, "X", names)
    require_finite(vector.reshape(n, 1), y, "y", [response])
    labels = known_row_labels(y) if known_row_labels(X) is None else known_row_labels(X)
    return Data(read_only(matrix), read_only(vector.reshape(n)), names, response, labels, ones)


def _covariance(given: ArrayLike, n: int) -> Array:
    if n > MAX_GLS_ROWS:
        raise ValueError(
            f"gls stops at {MAX_GLS_ROWS:,} rows, and these data have {n:,}. If V is diagonal, "
            "use ols(X, y, weights=1 / variances), which has no limit."
        )
    V = as_numbers(given, "V")
    if V.shape != (n, n):
        raise ValueError(
            f"V must have a row and a column for each of the {n} rows of X, but has shape "
            f"{V.shape}."
            + " For a vector of variances, use ols(X, y, weights=1 / variances)."
            * (V.ndim == 1)
        )
    require_finite(V, given, "V")
    variances = np.abs(np.diag(V))
    if (np.abs(V - V.T) > 1e-9 * np.sqrt(np.outer(variances, variances))).any():
        raise ValueError("V must be symmetric, as every covariance matrix is.")
    return V


def _cholesky_factor(V: Array) -> Array:
    """The lower triangular L with LLᵀ = V."""
    with suppress(np.linalg.LinAlgError):
        L = np.asarray(np.linalg.cholesky(V), dtype=float)
        if (np.diag(L) ** 2 > 1e-13 * np.diag(V)).all():  # or else it is singular but for rounding
            return L
    raise ValueError(
        "V must be positive definite: every linear combination of the errors must have a positive "
        "variance. Look for a variance of 0 or less, or a correlation of size 1 or more."
    )
