"""What X's columns and rows are called, and how messages and summaries write them."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from helpers.checks.inputs import column_labels, known_row_labels
from helpers.numerics.arrays import Array
from helpers.numerics.digits import linear_combination
from helpers.numerics.factors import Factors
from helpers.numerics.labelled import InheritedName, Labelled, with_labels

if TYPE_CHECKING:
    from helpers.fit import Fit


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
    return with_labels(X, indexes[0], names)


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


def relations_in_words(factors: Factors, names: Sequence[str]) -> tuple[str, ...]:
    """Each dropped column as an equation, such as 'total = 2·a + b'."""
    equations = []
    for relation in factors.relations:
        pairs = named_weights(relation.weights, names, factors.ones)
        right_side = linear_combination([pair for pair in pairs if pair[0]], 6, bare_ones=True)
        equations.append(f"{names[relation.column]} = {right_side}")
    return tuple(equations)


def row_names(fit: "Fit", positions: ArrayLike) -> str:
    """Some rows in words, such as 'rows 3, 7 (counting from 0)'."""
    rows = np.asarray(positions) if fit.row_labels is None else fit.row_labels[positions]
    listed = ", ".join(map(str, rows[:5])) + (", …" if len(rows) > 5 else "")
    return f"row{'s' * (len(rows) > 1)} {listed}{' (counting from 0)' * (fit.row_labels is None)}"


def named_weights(
    b: Array, names: Sequence[str], ones: int | None
) -> list[tuple[float, str | None]]:
    """Pairs of weight and name. The column of ones needs no name, unless it was given one."""
    return [
        (weight, None if j == ones and name == "intercept" else name)
        for j, (name, weight) in enumerate(zip(names, b.tolist(), strict=True))
        if not math.isnan(weight)
    ]
