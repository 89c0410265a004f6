"""The array type of the package, and small operations on arrays."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def ratio(top: float, bottom: float) -> float:
    """top / bottom, or NaN (undefined) if bottom is 0."""
    return top / bottom if bottom else math.nan


def row_blocks(X: Array, numbers: int = 80_000, least_rows: int = 1000) -> list[slice]:
    """Slices that cut X into blocks of about so many numbers, to work on inside the CPU's cache."""
    rows = max(numbers // X.shape[1], least_rows)
    return [slice(start, start + rows) for start in range(0, len(X), rows)]


def sample_rows(X: Array) -> Array:
    """At most 1,000 evenly spaced rows."""
    return X[:: len(X) // 1000 + 1]


def ones_column(X: Array) -> int | None:
    """The position of the first column of ones, if there is one."""
    for j, first in enumerate(X[0].tolist()):
        if first == 1 and (X[:, j].copy() == 1).all():  # a copy is quicker to compare
            return j
    return None


def squared_lengths(A: NDArray[Any]) -> Array:
    """The sum of squares of each column of A."""
    return np.asarray(np.einsum("ij,ij->j", A, A))


def lengths(A: NDArray[Any]) -> Array:
    """The length of each column of A."""
    return np.sqrt(squared_lengths(A))


def row_lengths(A: NDArray[Any]) -> Array:
    """The length of each row of A, found without squares, which could overflow."""
    return np.asarray(np.hypot.reduce(A, axis=1, initial=0))
