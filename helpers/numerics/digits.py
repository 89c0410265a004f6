"""Numbers, labels and equations as text, rounded so that they read the same on every machine."""

import math
from collections.abc import Iterable
from datetime import datetime


def settled(value: float) -> float:
    """The value to 10 digits, so that noise in the 16th cannot tip 0.125 to 0.12 or to 0.13."""
    return float(f"{value:.10g}") + 0.0  # adding 0 turns −0 into 0


def rounded(value: float, decimals: int) -> float:
    """The value to so many decimal places, settled first unless its tenth digit is wanted."""
    if abs(value) < 10.0 ** (9 - decimals):
        value = settled(value)
    return round(float(value), decimals) + 0.0


def scientific(value: float, digits: int) -> tuple[float, int]:
    """m and e such that the value, to so many significant digits, is m × 10ᵉ."""
    mantissa, exponent = f"{settled(value) if digits < 10 else value:.{digits - 1}e}".split("e")
    return float(mantissa), int(exponent)


def significant(value: float, digits: int = 4) -> str:
    """The value to so many significant digits, but with all of its whole part up to a billion."""
    if math.isnan(value):
        return "undefined"
    value = settled(value)
    if 10**digits - 0.5 <= abs(value) < 1e9:
        return f"{value:.0f}"
    mantissa, _, exponent = f"{value:.{digits}g}".partition("e")
    return f"{mantissa}e{int(exponent)}" if exponent else mantissa


def to_decimals(value: float, decimals: int) -> str:
    """The value to so many decimal places, unless it is too large to need them."""
    return f"{rounded(value, decimals):.{decimals}f}" if abs(value) < 1e5 else significant(value)


def aligned(values: list[float]) -> list[str]:
    """A column of numbers with the same decimal places, but for those that would lose digits."""
    sizes = [abs(settled(value)) for value in values]
    decimals = 4 if all(size < 1000 for size in sizes) else 2 if max(sizes) < 1e5 else 0
    return [
        to_decimals(value, decimals)
        if size == 0 or size >= 10 ** (2 - decimals)
        else significant(value)
        for value, size in zip(values, sizes, strict=True)
    ]


def p_value(p: float) -> str:
    """A p-value to four places, or '< 0.0001'."""
    return "< 0.0001" if p < 0.0001 else to_decimals(p, 4)


def linear_combination(
    terms: Iterable[tuple[float, str | None]], digits: int = 4, *, bare_ones: bool = False
) -> str:
    """Pairs of weight and name as '-2.5 + 3·x - 1·z'. A weight without a name is a constant."""
    text = ""
    for weight, name in terms:
        term = significant(abs(weight), digits)
        if name is not None:
            term = name if bare_ones and term == "1" else f"{term}·{name}"
        if text:
            text += f" - {term}" if weight < 0 else f" + {term}"
        else:
            text = f"-{term}" if weight < 0 else term
    return text or "0"


def label_text(label: object) -> str:
    """A category's label: 2 for 2.0, and a date without its midnight."""
    if isinstance(label, float):
        return str(label).removesuffix(".0")
    return str(label).removesuffix(" 00:00:00") if isinstance(label, datetime) else str(label)
