"""The right answer to one question for one student, judged by the kinds of exercise."""

from contextlib import suppress
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Any

import numpy as np

from course.exercises import Choice, Example, Value
from course.exercises.numerical import numbers_or_none, wrong_numbers
from helpers.numerics.arrays import Array

FOUR_DIGITS = 5e-4  # the most, as a share, by which rounding to four digits changes a number
OPTIONS = {
    "number": {"decimals", "mistakes", "also_right", "requirements"},
    "choice": {"mistakes"},
    "written": {"must_contain"},
}


@dataclass(frozen=True)
class Key:
    right: Any  # the instructor's own answer, as plain data
    marks: float
    options: dict[str, Any] = field(default_factory=dict)  # from homework.scheme

    @property
    def kind(self) -> str:
        if not isinstance(self.right, str):
            return "number"
        return "choice" if self.right.lower() in set(ascii_lowercase) else "written"

    def fault(self, answer: Any) -> str | None:
        """What is wrong with a number or a choice, or None if it is right."""
        if self.kind == "choice":
            return self._wrong_choice(answer)
        right = np.asarray(self.right)
        if (given := self._in_shape(answer)) is not None:
            answer = given
        if "requirements" in self.options:
            example = Example(shape=right.shape, requirements=self.options["requirements"])
            feedback = example.judge(answer)
        else:
            feedback = Value(right=right, **self.options).judge(answer)
            if given is not None and self._is_rounded(given):
                return None
            is_known_mistake = feedback.message in dict(self.options.get("mistakes", []))
            if (
                feedback.status != "correct"
                and not is_known_mistake
                and self._has_few_digits(given)
            ):
                return "That is the right answer, but it is rounded to too few digits."
        return None if feedback.status == "correct" else feedback.message

    def needs_a_reader(self, answer: Any) -> bool:
        """Whether a wrong answer may be the right one in another form, such as "53%" or "b) no"."""
        if self.kind == "choice":
            return not isinstance(answer, str) or len(answer.strip(" ().")) > 1
        if (given := self._in_shape(answer)) is None:
            return isinstance(answer, str)
        if "requirements" in self.options:
            return False
        return self._has_few_digits(given) or any(
            np.allclose(given, scale * np.asarray(self.right), rtol=0.01, atol=0)
            for scale in (100, 0.01)
        )

    def _in_shape(self, answer: Any) -> Array | None:
        """The numbers in the key's shape, if they differ from it only by brackets or quotes."""
        if isinstance(answer, str):
            with suppress(ValueError):
                answer = float(answer)
        given = numbers_or_none(answer)
        if given is None or given.squeeze().shape != np.squeeze(self.right).shape:
            return None
        return given.reshape(np.shape(self.right))

    def _is_rounded(self, given: Array) -> bool:
        """Whether it is right to four digits, and is not one of the known mistakes."""
        if "decimals" in self.options:
            return False
        rights = [self.right, *self.options.get("also_right", [])]
        mistakes = [wrong for _, wrong in self.options.get("mistakes", [])]
        return any(_has_four_digits(given, right) for right in rights) and all(
            wrong_numbers(given, wrong, []) for wrong in mistakes
        )

    def _has_few_digits(self, given: Array | None) -> bool:
        """Whether it is the right answer, rounded to one or more decimals but not to zero."""
        if given is None or not given.any():
            return False
        roundings = (np.round(self.right, decimals) for decimals in range(1, 13))
        return any(np.allclose(given, rounded, rtol=1e-12, atol=0) for rounded in roundings)

    def _wrong_choice(self, answer: Any) -> str | None:
        others = [("That is not the right choice.", letter) for letter in ascii_lowercase]
        choice = Choice(right=self.right, mistakes=[*self.options.get("mistakes", []), *others])
        feedback = choice.judge(answer)
        if feedback.message.startswith("Answer with"):  # it would list the whole alphabet
            return "The answer should be one letter, in quotes."
        return None if feedback.status == "correct" else feedback.message


def _has_four_digits(given: Array, right: Any) -> bool:
    # A count, or the number of a row, must be exact.
    if given.shape != np.shape(right) or np.all(np.mod(right, 1) == 0):
        return False
    return np.allclose(given, right, rtol=FOUR_DIGITS, atol=1e-9 * np.abs(right).max())


def answer_text(answer: Any) -> str:
    """An answer for people to read. A large array is shortened."""
    numbers = numbers_or_none(answer)
    if numbers is None:
        return str(answer)
    return np.array2string(
        numbers, threshold=60, separator=", ", formatter={"float_kind": "{:.7g}".format}
    )
