"""The kinds of exercise, and how each judges an answer.

`mistakes`, and the other lists like it, pair each message with the case that earns it.
"""

import inspect
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from textwrap import dedent
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from course.exercises import crashes, watching
from course.exercises.feedback import Feedback
from course.exercises.numerical import (
    first_entries,
    numbers_or_none,
    parts_of,
    wrong_form,
    wrong_numbers,
)
from helpers.numerics.arrays import Array

TRIALS = 5
Inputs = Callable[[np.random.Generator], tuple[Any, ...]]


@dataclass(frozen=True, kw_only=True)
class Exercise(ABC):
    hints: Sequence[str] = ()  # shown in turn; one alone needs no list
    solution: str = ""  # the code that takes the place of the stub
    moral: str = ""  # said once the answer is right
    retired: bool = False  # in no lesson, and kept for the notebooks that students have saved
    lesson: str = ""  # filled in from the name of the file that defines it
    instruction: ClassVar[str] = "Replace the three dots with your answer."

    def __post_init__(self) -> None:
        hints = [self.hints] if isinstance(self.hints, str) else self.hints
        object.__setattr__(self, "hints", tuple(hints))
        object.__setattr__(self, "solution", dedent(self.solution).strip())

    def judge(self, answer: Any) -> Feedback:
        """The verdict on an answer. Nothing is shown or recorded."""
        if any(part is ... for part in parts_of(answer)):
            return Feedback("Not attempted yet", self.instruction)
        return self._feedback(answer) or Feedback("Correct", self.moral)

    def worked_solution(self) -> Feedback:
        if not self.solution:
            return Feedback("No solution", "This exercise was handed out without its solution.")
        return Feedback("Solution", "Read it, then type it from memory.", self.solution)

    @abstractmethod
    def _feedback(self, answer: Any) -> Feedback | None:
        """What to say about the answer, or None if it is right."""


@dataclass(frozen=True, kw_only=True)
class Function(Exercise):
    """The student writes a function, which must agree with `right` on random `inputs`."""

    inputs: Inputs
    right: Callable[..., Any]
    mistakes: Sequence[tuple[str, Callable[..., Any]]] = ()
    errors: Sequence[tuple[str, str]] = ()  # each with a pattern in the text of an exception
    special_cases: Sequence[tuple[str, Inputs]] = ()  # easier inputs that an answer may only suit
    without: Sequence[str] = ()  # library functions that would sidestep the exercise
    at_most: Mapping[str, int] = field(default_factory=dict)  # how often others may be called

    def _feedback(self, answer: Any) -> Feedback | None:
        if not callable(answer):
            message = "Give `check` the function itself: its name, with no brackets after it."
            return Feedback("Not yet", message)
        calls: Counter[str] = Counter()
        for seed in range(TRIALS):
            inputs, watch = _drawn(self.inputs, seed), watching.Watch()
            try:
                fault = self._trial(answer, inputs, watch)
                if fault and fault.quoted:
                    return self._in_context(fault, answer, inputs)
            except watching.TookTooLong as stop:
                message = (
                    f"Your function was still running after {watching.SECONDS:g} seconds, so it "
                    "was stopped. Look for a loop that never ends."
                )
                return Feedback("Not yet", message, crashes.students_line(stop, answer))
            if fault:
                return fault
            calls |= watch.calls
        return self._broken_rule(calls)

    def _trial(
        self, answer: Callable[..., Any], inputs: tuple[Any, ...], watch: watching.Watch
    ) -> Feedback | None:
        try:
            with np.errstate(all="ignore"):
                result = watch.run(answer, *deepcopy(inputs))
        except Exception as error:
            return crashes.explain(error, answer, self.errors)
        if result is ...:
            message = "Put your result in place of the dots after `return`."
            return Feedback("Not attempted yet", message)
        if result is None:
            return Feedback("Not yet", "Your function gives nothing back. End it with `return`.")
        right = self.right(*inputs)
        mistakes = [(message, wrong(*inputs)) for message, wrong in self.mistakes]
        problem = wrong_numbers(result, right, mistakes)
        if problem is None:
            return None
        if problem not in dict(mistakes):
            problem = crashes.borrowed_data(answer) or problem
        both = f"yours:    {first_entries(result)}\nexpected: {first_entries(right)}"
        return Feedback("Not yet", problem, both)

    def _in_context(
        self, fault: Feedback, answer: Callable[..., Any], inputs: tuple[Any, ...]
    ) -> Feedback:
        """The fault, with the inputs that showed it, and any special case that does work."""
        names = answer.__code__.co_varnames if inspect.isfunction(answer) else ()
        shapes = ", ".join(
            f"{name} of shape {np.shape(value)}"
            if np.ndim(value)
            else f"{name} = {first_entries(value)}"
            for name, value in zip(names, inputs, strict=False)
        )
        if shapes:
            fault = replace(fault, quoted=f"{fault.quoted}\ntried on new data: {shapes}")
        for message, easier in self.special_cases:
            if not self._trial(answer, _drawn(easier, 0), watching.Watch()):
                return replace(fault, message=message)
        return fault

    def _broken_rule(self, calls: Counter[str]) -> Feedback | None:
        limits = {**dict.fromkeys(self.without, 0), **self.at_most}
        if "ols" in limits:
            limits["Fit"] = limits["ols"]  # the class is another way to the same results
        for name, count in calls.items():
            if count > (limit := limits.get(name, count)):
                times = "only once" if limit == 1 else f"at most {limit} times"
                rule = f"calling `{name}` {times}" if limit else f"without `{name}`"
                return Feedback("Not yet", f"The numbers are right. Now get them {rule}.")
        return None


def _drawn(inputs: Inputs, seed: int) -> tuple[Any, ...]:
    drawn = inputs(np.random.default_rng([2718, seed]))
    return drawn if isinstance(drawn, tuple) else (drawn,)


@dataclass(frozen=True, kw_only=True)
class Value(Exercise):
    """The student gives a number, vector or matrix: exactly, or to so many `decimals`."""

    right: ArrayLike
    decimals: int | None = None
    mistakes: Sequence[tuple[str, ArrayLike]] = ()
    also_right: Sequence[ArrayLike] = ()  # exact answers that count too

    def _feedback(self, answer: Any) -> Feedback | None:
        if any(wrong_numbers(answer, other, []) is None for other in self.also_right):
            return None
        problem = wrong_numbers(answer, self.right, self.mistakes, decimals=self.decimals)
        return Feedback("Not yet", problem) if problem else None

    def worked_solution(self) -> Feedback:
        worked = super().worked_solution()
        if not self.solution:
            return worked
        exact = np.asarray(self.right, dtype=float)
        shown = np.round(exact, 12 if self.decimals is None else self.decimals) + 0.0
        digits = "{:.7g}" if self.decimals is None else f"{{:.{self.decimals}f}}"
        text = np.array2string(shown, separator=", ", formatter={"float_kind": digits.format})
        return replace(worked, next_step=f"The answer is `{' '.join(text.split())}`.")


@dataclass(frozen=True, kw_only=True)
class Choice(Exercise):
    """The student picks a letter. `mistakes` has a message for each wrong one."""

    right: str
    mistakes: Sequence[tuple[str, str]]
    instruction = 'Replace the three dots with one letter in quotes, such as `"a"`.'

    def _feedback(self, answer: Any) -> Feedback | None:
        letter = answer.strip(" ().").lower() if isinstance(answer, str) else None
        if letter == self.right.lower():
            return None
        for message, wrong in self.mistakes:
            if letter == wrong.lower():
                return Feedback("Not yet", message)
        letters = sorted([self.right, *(wrong for _, wrong in self.mistakes)])
        listed = ", ".join(f'`"{each}"`' for each in letters)
        return Feedback("Not yet", f"Answer with one letter, in quotes: {listed}.")


@dataclass(frozen=True, kw_only=True)
class Example(Exercise):
    """The student builds any array of this `shape` that meets every requirement, in order.

    `requirements` pairs the message for a failure with the test that must pass.
    """

    shape: tuple[int, ...]
    requirements: Sequence[tuple[str, Callable[[Array], Any]]]
    measured: Callable[[Array], str] = lambda answer: ""  # figures to go with a failure

    def _feedback(self, answer: Any) -> Feedback | None:
        if problem := wrong_form(answer, self.shape):
            return Feedback("Not yet", problem)
        example = np.asarray(numbers_or_none(answer)).reshape(self.shape)
        for message, holds in self.requirements:
            if not holds(example):
                return Feedback("Not yet", message, self.measured(example))
        return None


@dataclass(frozen=True, kw_only=True)
class Written(Exercise):
    """The student writes a proof or a sentence, then compares it with a model answer.

    The model answer is `solution`. It and `must_contain` are Markdown, with $mathematics$.
    """

    must_contain: Sequence[str]
    instruction = (
        "Write your answer between the quotes, in place of the three dots. If you would rather use "
        "paper, do that first, and then type `on paper` there."
    )

    def worked_solution(self) -> Feedback:
        points = "\n".join(f"- {point}" for point in self.must_contain)
        model = f"Here is a model answer.\n\n{self.solution}\n\n" if self.solution else ""
        return Feedback("Solution", "", markdown=f"{model}**A full answer contains:**\n\n{points}")

    def _feedback(self, answer: Any) -> Feedback:
        if not isinstance(answer, str) or not answer.strip(". \t\n"):
            return Feedback("Not attempted yet", self.instruction)
        message = "Python cannot judge words, so you are the judge."
        return replace(self.worked_solution(), heading="Compare your answer", message=message)
