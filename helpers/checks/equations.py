"""A hypothesis in words, such as "income = education", as the C and d of Cβ = d."""

import re
from collections.abc import Sequence

import numpy as np
from formulaic.errors import FormulaicError
from formulaic.utils.constraints import LinearConstraints

from helpers.numerics.arrays import Array

LITERAL = r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"


def parse_equations(text: str, names: Sequence[str]) -> tuple[Array, Array]:
    """Commas separate the equations. A name is written as the summary shows it."""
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
