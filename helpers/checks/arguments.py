"""Checks of single options."""

from collections.abc import Sequence
from numbers import Real


def require_probability(value: float, name: str, example: float) -> None:
    """Refuse anything but a number between 0 and 1."""
    if not (isinstance(value, Real) and 0 < value < 1):
        raise ValueError(f"{name} must be between 0 and 1, such as {example}, but is {value!r}.")


def require_choice(value: object, name: str, choices: Sequence[object]) -> None:
    if value not in choices:
        listed = " or ".join(map(repr, choices))
        raise ValueError(f"{name} must be {listed}, but is {value!r}.")
