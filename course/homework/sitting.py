"""One student's work on a homework, since Python started. It knows no right answer."""

import json
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from course.exercises.feedback import Feedback, running_shell, show_feedback
from course.exercises.numerical import first_entries
from course.homework.ids import MAX_ID, generator_for, normal_id
from course.homework.plain import RECORD, plain_answer, plain_data

MakeData = Callable[[np.random.Generator], Any]

_RUN_ALL = "choose Run → Run All Cells in the menu"
_SAVE = (
    "Save the notebook (Ctrl + S, or Cmd + S on a Mac), and hand in the .ipynb file. "
    "Do not clear its outputs: your answers are stored in them."
)


class MissingId(ValueError):
    def _render_traceback_(self) -> list[str]:  # IPython shows this in place of a traceback
        return [str(self)]


class Sitting:
    def __init__(self) -> None:
        self._started: dict[str, str] = {}  # the homework's name and the student's id
        self._answered: dict[str, str | None] = {}  # the id of the cell that holds each answer
        self._cell: str | None = None

    def start(self, name: str, make_data: MakeData, student: object) -> Any:
        typed = normal_id(student) if isinstance(student, str | int) else ""
        if not typed.strip(".") or len(typed) > MAX_ID:
            self._started = {}
            raise MissingId(
                'Type your student id between the quotes, as in student="ab1234". '
                "Then run this cell again."
            )
        data = make_data(generator_for(name, typed))
        started = {"homework": name, "student": typed}
        if started != self._started:
            self._started, self._answered = started, {}
        if shell := running_shell():
            shell.events.register("pre_run_cell", self._forget_cell)
        message = (
            f"These are the data for the id `{typed}`. If that is not your id, correct it, "
            f"and then {_RUN_ALL}."
        )
        self._record(Feedback("Started", message), data=plain_data(data), numpy=np.__version__)
        return data

    def answer(self, name: str, value: object, marks: float) -> None:
        if not self._started:
            show_feedback(
                Feedback("Not recorded", f"Type your id in its cell above, then {_RUN_ALL}.")
            )
            return
        if self._answered.get(name) == self._cell:  # an answer in another cell stays recorded
            self._answered.pop(name, None)
        try:
            plain = plain_answer(value)
        except ValueError as problem:
            show_feedback(Feedback("Not recorded", str(problem)))
            return
        worth = f"`{name}` ({marks:g} mark{'s' * (marks != 1)})"
        if plain is None:
            feedback = Feedback("Not answered yet", f"Replace the three dots to answer {worth}.")
        else:
            self._answered[name] = self._cell
            feedback = Feedback("Recorded", f"Your answer to {worth} is {_described(plain)}.")
        self._record(feedback, question=name, value=plain)

    def scheme(self, name: str, options: dict[str, Any]) -> None:
        """Only the marker has a use for it."""

    def remaining(self, questions: Sequence[str]) -> None:
        left = ", ".join(f"`{name}`" for name in questions if name not in self._answered)
        if not self._started:
            feedback = Feedback("Not checked", f"Type your id in its cell above, then {_RUN_ALL}.")
        elif left:
            advice = f"If you have typed these answers, {_RUN_ALL}."
            feedback = Feedback("Unanswered", f"{left}. {advice}", next_step=_SAVE)
        else:
            message = f"They are recorded for the id `{self._started['student']}`."
            feedback = Feedback("Every question has an answer", message, next_step=_SAVE)
        show_feedback(feedback)

    def _forget_cell(self, running: Any) -> None:
        """Running a cell erases its outputs, and with them the answers that it had recorded."""
        self._cell = running.cell_id
        if self._cell:
            self._answered = {name: at for name, at in self._answered.items() if at != self._cell}

    def _record(self, feedback: Feedback, **fields: object) -> None:
        # As text, because a notebook's own JSON cannot hold NaN.
        show_feedback(
            feedback, {RECORD: json.dumps({**self._started, "time": time.time(), **fields})}
        )


def _described(plain: Any) -> str:
    if isinstance(plain, str):
        words = len(plain.split())
        return f'the text "{plain}"' if words == 1 else f"a text of {words} words"
    if not np.shape(plain):
        return f"{plain:.7g}"
    return f"an array of shape {np.shape(plain)}: {first_entries(plain)}"
