"""The names of X's columns: given, taken from pandas, or made up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from helpers.checks.inputs import column_labels, known_row_labels
from helpers.numerics.arrays import Array
from helpers.numerics.labelled import InheritedName, Labelled, labelled


def known_names(values: object) -> list[str] | None:
    """The column names of a pandas object, or of a design matrix made from pandas columns."""
    return values.column_names if isinstance(values, Labelled) else column_labels(values)


def with_labels_of(columns: Sequence[Any], X: Array) -> Array:
    """X = [1, columns], with their pandas labels if they have any.

    A name that two columns share, as x and x**2 do in pandas, would describe neither. Such
    columns, and those without a name, are called x1, x2, ... by their position.
    """
    indexes = [index for column in columns if (index := known_row_labels(column)) is not None]
    if not indexes:
        return X
    given = ["intercept"]
    for column in columns:
        given += known_names(column) or [""] * (np.size(column) // len(X))
    counts, names = Counter(given), ["intercept"]
    for j, name in enumerate(given[1:], start=1):
        by_position = f"column {j}" if f"x{j}" in given else f"x{j}"
        names.append(InheritedName(name) if name and counts[name] == 1 else by_position)
    return labelled(X, indexes[0], names)


def name_columns(
    X: Array, ones: int | None, source: object, names: Iterable[str] | None = None
) -> tuple[str, ...]:
    """One name for each column: as given, else from pandas, else intercept, x1, x2, ..."""
    p = X.shape[1]
    if names is not None:
        names = [names] if isinstance(names, str) else [str(name) for name in names]
    elif (names := known_names(source)) is None:
        names = [f"x{j}" for j in range(1, p + (ones is None))]
        if ones is not None:
            names.insert(ones, "intercept")
    if len(names) != p:
        raise ValueError(
            f"X has {p} columns, but names has {len(names)}. Give one name for each column, "
            "the column of ones included."
        )
    return tuple(names)
