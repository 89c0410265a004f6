"""Homework: each student's own data, and answers that are recorded in the notebook.

Nothing here can tell whether an answer is right. docs/instructors/homework.md is the manual.
"""

from collections.abc import Sequence
from typing import Any

from course.homework.sitting import MakeData, Sitting

__all__ = ["answer", "remaining", "scheme", "start"]

current = Sitting()  # the marker puts its own here while it runs the instructor's solution


def start(name: str, make_data: MakeData, student: str | int = "") -> Any:
    """Return and record `make_data(rng)`, where `rng` is seeded by the name and the student's id.

    Capitals and spaces in the id do not matter.
    """
    return current.start(name, make_data, student)


def answer(name: str, value: object, marks: float = 1) -> None:
    """Record a number, vector, matrix, letter or text. It is marked after you hand it in."""
    current.answer(name, value, marks)


def remaining(questions: Sequence[str]) -> None:
    """Say which of these questions have no answer yet."""
    current.remaining(questions)


def scheme(name: str, **options: Any) -> None:
    """For instructors: say how a question is marked. Students' notebooks never hold this call."""
    current.scheme(name, options)
