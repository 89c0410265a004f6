"""Numbers as a caption writes them. They are rounded as in every other output of the course."""

import math

from helpers.numerics.digits import rounded, scientific

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


def fixed(value: float, decimals: int = 2) -> str:
    """To so many decimals, with a true minus sign and never a negative zero."""
    if not math.isfinite(value):
        return "undefined"
    return f"{rounded(value, decimals):,.{decimals}f}".replace("-", "−")


def number(value: float, digits: int = 3) -> str:
    """To so many significant digits, for quantities whose size depends on the data's units."""
    if value == 0 or not math.isfinite(value):
        return fixed(value, 0)
    mantissa, exponent = scientific(value, digits)
    if -4 <= exponent < 7:
        return fixed(value, max(0, digits - 1 - exponent))
    return f"{fixed(mantissa, digits - 1)}×10{superscript(exponent)}"


def percent(share: float, decimals: int = 0) -> str:
    return f"{fixed(100 * share, decimals)}%"


def subscript(index: int) -> str:
    return str(index).translate(_SUBSCRIPTS)


def superscript(power: int) -> str:
    return str(power).translate(_SUPERSCRIPTS)
