"""The C and d of a hypothesis Cβ = d, checked against the fit."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from helpers.checks.inputs import as_numbers
from helpers.numerics.arrays import Array
from helpers.numerics.digits import linear_combination
from helpers.numerics.factors import factorise

if TYPE_CHECKING:
    from helpers.fit import Fit


def checked(fit: "Fit", C: ArrayLike | str, d: ArrayLike) -> tuple[Array, Array, list[str]]:
    """C as a matrix, d as a vector, and each equation in words."""
    if isinstance(C, str) or (isinstance(C, list) and C and isinstance(C[0], str)):
        from helpers.checks.equations import parse_equations  # formulaic is slow to import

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
