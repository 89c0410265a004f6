"""Checks of what the functions in helpers/textbook.py are given."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from numpy.typing import ArrayLike

from helpers.checks.inputs import as_matrix, finite_matrix, require_same_labels
from helpers.checks.labels import name_columns, relations_in_words
from helpers.numerics.arrays import Array
from helpers.numerics.factors import factorise

MAX_HAT_ROWS = 10_000  # H then takes 800 MB


def response_to_simulate(Y: ArrayLike, k: int, *, root: bool = False) -> Array:
    """Y as a vector. With `root`, its square root will be taken."""
    if not isinstance(k, int | np.integer) or k < 1:
        raise ValueError(f"k counts the predictors, so it is a whole number from 1 up, not {k!r}.")
    column = finite_matrix(Y, "Y")
    if column.shape[1] != 1:
        raise ValueError(f"Y must be one column of numbers, but has shape {column.shape}.")
    if root and column.min() < 0:
        raise ValueError(
            "makeX2 takes the square root of 8Y, so Y cannot be negative, but it has "
            f"{column.min():g}. Try Y = rng.integers(1, 101, size=100)."
        )
    return column[:, 0]


def columns_of_one_length(columns: Sequence[ArrayLike]) -> list[Array]:
    if not columns:
        raise ValueError("design_matrix needs at least one column, as in design_matrix(x).")
    parts = [as_matrix(column, f"Argument {j}") for j, column in enumerate(columns, start=1)]
    rows = [len(part) for part in parts]
    if len(set(rows)) > 1:
        raise ValueError(f"The columns must be of one length, but their lengths are {rows}.")
    require_same_labels(columns, "The columns")
    return parts


def solvable(given_X: ArrayLike, given_y: ArrayLike) -> tuple[Array, Array]:
    """X and y as arrays, if the normal equations have just one solution."""
    X, y = finite_matrix(given_X, "X"), finite_matrix(given_y, "y")
    n, p = X.shape
    if len(y) != n:
        raise ValueError(
            f"X has shape {np.shape(given_X)} and y has shape {np.shape(given_y)}, "
            "but they must have the same number of rows."
        )
    require_same_labels([given_X, given_y], "X and y")
    if n < p:
        raise ValueError(
            f"XᵀX is singular (it has no inverse), because X has fewer rows ({n}) than columns "
            f"({p}). Each row of X should be one observation."
        )
    factors = factorise(X)
    if factors.relations:
        names = name_columns(X, factors.ones, given_X)
        equations = "; ".join(relations_in_words(factors, names))
        dependent = ", ".join(names[relation.column] for relation in factors.relations)
        raise ValueError(
            "XᵀX is singular (it has no inverse), because the columns of X are linearly dependent: "
            f"{equations}. Many b fit equally well. Remove {dependent}, "
            "or use ols, which does that for you."
        )
    return X, y.reshape(np.shape(given_y))


@contextmanager
def explaining_a_failed_inverse() -> Iterator[None]:
    try:
        yield
    except np.linalg.LinAlgError:
        raise ValueError(
            "The columns of X are so nearly dependent that XᵀX, once rounded, has no inverse. "
            "Centre the predictors, or use ols, which does not need that inverse."
        ) from None


def small_enough_for_hat(given: ArrayLike) -> Array:
    X = finite_matrix(given, "X")
    if (n := len(X)) > MAX_HAT_ROWS:
        raise ValueError(
            f"H would be {n:,} × {n:,} and take {8 * n * n / 1e9:,.1f} GB; hat_matrix stops at "
            f"{MAX_HAT_ROWS:,} rows. Its diagonal is ols(X, y).leverage and Hy is ols(X, y).fitted."
        )
    return X
