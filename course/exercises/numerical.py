"""What is wrong with a numerical answer: its type, its shape or its values."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

import helpers
from helpers.numerics.arrays import Array

NO_ONES = "The column of ones is missing, so your model has no intercept."
STAR_FOR_AT = "It looks as if you used `*`, which works entry by entry, for the matrix product `@`."

ROUNDING = 1e-7  # the share of a value by which two correct computations may differ


def is_fit(value: object) -> bool:
    return isinstance(value, helpers.Fit)


def parts_of(answer: object) -> Sequence[object]:
    """The entries of a list or tuple. Anything else is its own one part."""
    return answer if isinstance(answer, list | tuple) else [answer]


def numbers_or_none(answer: object) -> Array | None:
    """The answer as an array, or None if it is not one."""
    if answer is None or isinstance(answer, str):
        return None
    if isinstance(answer, list | tuple):  # a prediction for one row is a number in all but shape
        answer = [
            part.item() if isinstance(part, np.ndarray) and part.shape == (1,) else part
            for part in answer
        ]
    try:
        return None if np.iscomplexobj(answer) else np.asarray(answer, dtype=float)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        return None


def wrong_form(answer: object, shape: tuple[int, ...]) -> str | None:
    """What keeps the answer from being finite numbers of this shape, if anything does."""
    given = numbers_or_none(answer)
    wanted = f"The answer should be {f'an array of shape {shape}' if shape else 'a single number'}"
    if any(map(is_fit, parts_of(answer))):
        return "That is a whole fit. Take one part of it, such as `.coefficients` or `.residuals`."
    if isinstance(answer, str):
        return f"{wanted}, in digits and with no quotes round it."
    if given is None:
        return f"{wanted}. Yours holds something other than numbers, or parts of unequal sizes."
    if _has_shape(given, shape):
        if np.isfinite(given).all():
            return None
        return "Your answer holds NaN or infinity. Look for a division by zero or a missing value."
    found = f"has shape {given.shape}" if given.shape else "is a single number"
    problem = f"{wanted}, and yours {found}."
    if not shape and isinstance(answer, tuple):
        return f"{problem} If you typed a decimal comma, use a point: `0.5`, not `0,5`."
    if given.shape == (*shape, 1):
        return (
            f"{problem} NumPy treats (n, 1) and (n,) differently: `.ravel()` gives the flat kind."
        )
    if given.shape == shape[::-1]:
        return f"{problem} Rows and columns are swapped: the transpose, `.T`, swaps them back."
    return problem


def wrong_numbers(
    answer: object,
    right: ArrayLike,
    mistakes: Sequence[tuple[str, ArrayLike]],
    *,
    decimals: int | None = None,
) -> str | None:
    """What is wrong with the answer, or None if it is right: to so many decimals, or exactly."""
    given, expected = numbers_or_none(answer), np.asarray(right, dtype=float)
    half_unit = 0 if decimals is None else 0.5 * 10.0**-decimals

    def equals(other: ArrayLike, *, share: float = ROUNDING) -> bool:
        other = np.asarray(other, dtype=float)
        if given is None or not _has_shape(given, other.shape):
            return False
        noise = 1e-9 * np.abs(other[np.isfinite(other)]).max(initial=0)
        return np.allclose(given, other, rtol=share, atol=half_unit + noise, equal_nan=True)

    if equals(expected):
        return None
    for message, wrong in mistakes:
        if equals(wrong):
            return message
    if problem := wrong_form(answer, expected.shape):
        return problem
    if equals(-expected):
        return "The size is right and the sign is wrong. Check the order of a subtraction."
    if equals(expected.T):
        return "That is the transpose of the answer: rows and columns are swapped."
    if equals(np.flip(expected)):
        return "The numbers are right, but in reverse order."
    if equals(expected, share=0.005):
        wanted = "exact" if decimals is None else f"right to {decimals} decimal"
        return (
            f"That is close, but it is not {wanted}{'s' * (decimals not in (None, 1))}. "
            "If you rounded on the way, keep all the digits until the end."
        )
    for message, wrong in mistakes:
        if equals(wrong, share=0.003):  # the same mistake, rounded to three digits
            return message
    return "The numbers are not right." if expected.shape else "That is not the right number."


def first_entries(values: object) -> str:
    """The start of a vector, or of the first rows of a matrix."""

    def start(A: Array) -> str:
        if A.ndim == 0:
            return f"{A:.5g}"
        shown = 4 if A.ndim == 1 else 2
        return f"[{', '.join([*map(start, A[:shown]), *['...'] * (len(A) > shown)])}]"

    numbers = numbers_or_none(values)
    return "not an array of numbers" if numbers is None else start(numbers)


def _has_shape(given: Array, shape: tuple[int, ...]) -> bool:
    """One row of a table counts as a vector, and one entry as a number. A column does not."""
    return given.shape in (shape, (1, *shape)) or (given.size == 1 and shape in ((), (1,)))
