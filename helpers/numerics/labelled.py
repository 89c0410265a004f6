"""Arrays that know a little more than NumPy's. Whatever is computed from one is a plain array."""

from typing import Any

import numpy as np

from helpers.numerics.arrays import Array


class _LooksPlain(np.ndarray[Any, np.dtype[np.float64]]):
    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return np.asarray(array)[()] if return_scalar else np.asarray(array)

    def __repr__(self) -> str:
        return repr(np.asarray(self))


class ByPosition(_LooksPlain):
    """One value for each column of X. Asked for one by name, it says how to get that."""

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            raise IndexError(
                "This is a NumPy array, in the order of fit.names. For one entry, index it with "
                f"[fit.names.index({key!r})]. Or use the table: fit.table().loc[{key!r}]."
            )
        return np.asarray(self)[key]


def by_position(values: Array) -> Array:
    return values.view(ByPosition)


class InheritedName(str):
    """A name that design_matrix took from pandas, which calls np.log(x) and x.diff() "x" too."""


class Labelled(_LooksPlain):
    """A design matrix that remembers the row labels and column names of its pandas columns."""

    row_labels: Any = None
    column_names: list[str] | None = None

    def __getitem__(self, key: Any) -> Any:
        part = np.asarray(self)[key]
        match key:  # X[:, columns] has the same rows, so it keeps their labels
            case (slice() as rows, columns) if rows == slice(None) and columns is not None:
                if self.column_names and part.ndim == 2:
                    names = np.array(self.column_names, dtype=object)[columns].tolist()
                    return with_labels(
                        part, self.row_labels, names if len({*names}) == len(names) else None
                    )
        return part

    def copy(self, order: Any = "C") -> Any:
        return with_labels(np.asarray(self).copy(order), self.row_labels, self.column_names)


def with_labels(X: Array, row_labels: Any, column_names: list[str] | None) -> Array:
    view = X.view(Labelled)
    view.row_labels, view.column_names = row_labels, column_names
    return view
