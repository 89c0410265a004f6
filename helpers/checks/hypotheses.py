"""The C and d of a hypothesis Cβ = d, from numbers or from text, checked against the fit."""

import re
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from helpers.checks.inputs import as_numbers
from helpers.numerics.arrays import Array
from helpers.numerics.digits import linear_combination
from helpers.numerics.factors import factorise

if TYPE_CHECKING:
    from helpers.fit import Fit

LITERAL = r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"


def as_matrices(fit: "Fit", C: ArrayLike | str, d: ArrayLike) -> tuple[Array, Array, list[str]]:
    """C as a matrix, d as a vector, and each equation in words."""
    if isinstance(C, str) or (isinstance(C, list) and C and isinstance(C[0], str)):
        if np.any(d):
            raise ValueError('Write the number in the equation, as in "x = 3", and leave out d.')
        C, d = _parse_equations(C if isinstance(C, str) else ", ".join(map(str, C)), fit.names)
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


def _parse_equations(text: str, names: tuple[str, ...]) -> tuple[Array, Array]:
    """Commas separate the equations. A name is written as the summary shows it."""
    from formulaic.errors import FormulaicError  # imported here, as a browser has no formulaic
    from formulaic.utils.constraints import LinearConstraints

    # Each name is swapped for a plain one first, since names such as I(x**2) hold signs.
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    token = re.compile(
        rf"`(?P<quoted>{longest_first})`|(?P<name>{longest_first})(?![\w.])|(?P<number>{LITERAL})"
        r"|(?P<sign>[-−+*·/()=,\s])|(?P<unknown>[^-−+*·/=,\s]+)"
    )

    if re.search("[<>≤≥≠]|!=", token.sub(r"\g<unknown>", text)):
        raise ValueError('A hypothesis must be made of equations, such as "x = 0".')

    def swap(match: re.Match[str]) -> str:
        if match["unknown"]:
            raise ValueError(
                f"The fit has no coefficient called {match[0]}. It has: {', '.join(names)}."
            )
        if match["name"] and re.fullmatch(LITERAL, match[0]):
            raise ValueError(
                f"{match[0]} is both a number and a name. Write `{match[0]}` for the coefficient, "
                f"or {float(match[0]):.1f} for the number."
            )
        if name := match["quoted"] or match["name"]:
            return f" b{names.index(name)} "
        return np.format_float_positional(float(match[0])) + "0" if match["number"] else match[0]

    plain = token.sub(swap, text).replace("==", "=").replace("−", "-").replace("·", "*")
    plain = re.sub(r"(?<=[-+*/])\s*-\s*([\w.]+)", r"(0 - \1)", plain)  # formulaic lacks a * -2
    equations = []
    for chain in plain.split(","):
        *sides, last = chain.split("=") if "=" in chain else [chain, "0"]
        equations += [f"({side}) - ({last})" for side in sides]  # a = b = 0 is a = 0 and b = 0
    try:
        plain_names = [f"b{j}" for j in range(len(names))]
        constraints = LinearConstraints.from_spec(", ".join(equations), plain_names)
    except (FormulaicError, RuntimeError, ArithmeticError, LookupError, TypeError, ValueError):
        raise ValueError(
            f"Cannot read the hypothesis {text!r}. It must be linear in the coefficients, with "
            'commas between its equations, such as "a = 2*b, c = 0".'
        ) from None
    return constraints.constraint_matrix, constraints.constraint_values
