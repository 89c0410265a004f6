"""Run the code that a reader has typed into a page, and say what came of it."""

import ast
import io
import linecache
import re
import traceback
from collections.abc import Mapping
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from html import escape
from typing import Any

import numpy as np

import course
import helpers
from course.browser import packages
from course.browser.integers import notebook_repr, with_64_bits
from course.browser.unpacking import Names, unpack
from course.exercises import crashes
from course.exercises.catalogue import names_checked_in
from course.exercises.checking import Check
from course.exercises.feedback import Feedback
from course.exercises.kinds import Choice, Exercise

MAX_PRINTED = 20_000  # characters
# The lessons say to type `ols??`, which is IPython's way to see a function's source.
_ASKS_FOR_SOURCE = re.compile(r"^([\w.]+)\?\?[ \t]*$", re.MULTILINE)
_PRINTS_SOURCE = r"print(__import__('inspect').getsource(\1))"
_IF_ABOVE = "If it is your answer to an exercise above, run that exercise first."


class CellRun(io.TextIOBase):
    """One run of a cell. `html` is all that it printed and was told, and `statuses` its verdicts.

    `given` has the names from the cells above, as capture.show_names wrote them. `exercises` has
    each exercise of the page: `packed`, and the HTML of a `model` answer if it is a written one.
    """

    def __init__(self, given: Mapping[str, Any], exercises: Mapping[str, Any]) -> None:
        self.statuses: dict[str, str | None] = {}
        self.failed = False
        self._given, self._exercises = given, exercises
        self._why_not = {name: each["why_not"] for name, each in given.items() if "why_not" in each}
        self._shown: list[str] = []
        self._printed: list[str] = []
        self._room = MAX_PRINTED
        self._model = ""

    def starting_names(self, answers: Names) -> Names:
        """New copies of what is given, so that no earlier run can have changed it."""
        names: Names = {"__name__": "__main__"}
        for name, each in self._given.items():
            if "packed" in each:
                try:
                    names[name] = unpack(each["packed"], names)
                except packages.Absent as error:
                    self._why_not[name] = packages.lacking(error.name or "", "It")
        for name, value in {**answers, "np": np, "helpers": helpers}.items():
            names.setdefault(name, value)
        return names

    def execute(self, source: str, file: str, names: Names) -> None:
        """As a notebook does: the value of the last line is shown too."""
        names["check"] = vars(course)["check"] = Check(self._find, self._show)
        linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
        try:
            with redirect_stdout(self), redirect_stderr(self):
                tree = with_64_bits(ast.parse(_ASKS_FOR_SOURCE.sub(_PRINTS_SOURCE, source), file))
                last = tree.body[-1] if tree.body else None
                if isinstance(last, ast.Expr):
                    tree.body.pop()
                exec(compile(tree, file, "exec"), names)
                if isinstance(last, ast.Expr):
                    value = eval(compile(ast.Expression(last.value), file, "eval"), names)
                    if value is not None:
                        print(notebook_repr(value))
        except BaseException as error:  # exit() too must not end the page's Python
            self.failed = True
            self._show(self._explained(error, source, file))

    def write(self, text: str) -> int:
        if self._room >= 0:
            self._printed.append(text[: self._room])
            self._room -= len(text)
            if self._room < 0:
                self._printed.append("\n... The rest is too long to show.")
        return len(text)

    @property
    def html(self) -> str:
        self._end_printing()
        return "".join(self._shown)

    def _end_printing(self) -> None:
        if text := "".join(self._printed).rstrip("\n"):
            self._shown.append(f'<pre class="live-printed" tabindex="0">{escape(text)}</pre>')
        self._printed.clear()

    def _find(self, name: str) -> Exercise:
        if not isinstance(name, str) or name not in self._exercises:
            raise ValueError(
                f"This page has no exercise called {name!r}. Keep the line with `check` as it was."
            )
        self._model = self._exercises[name]["model"]
        exercise: Exercise = unpack(self._exercises[name]["packed"])
        return exercise

    def _show(self, feedback: Feedback, *, verdict_on: str | None = None) -> None:
        self._end_printing()
        if verdict_on:
            self.statuses[verdict_on] = feedback.status
        message = feedback.message.replace(crashes.RUN_CELLS_ABOVE, _IF_ABOVE)
        if why_not := self._why_not.get(feedback.unknown_name or ""):
            message = f"This page does not have `{feedback.unknown_name}`. {why_not}"
        model = f'<div class="live-model">{self._model}</div>' if feedback.markdown else ""
        # Buttons offer the hints and the solution, so there is no next step to describe.
        plain = replace(feedback, message=message, next_step="", markdown="")
        self._shown.append(f"{plain._repr_html_()}{model}")

    def _explained(self, error: BaseException, source: str, file: str) -> Feedback:
        own = [each for each in traceback.extract_tb(error.__traceback__) if each.filename == file]
        line = f"line {own[-1].lineno}: {own[-1].line}" if own else ""
        if isinstance(error, packages.Absent):
            return Feedback("Not in this page", str(error), line)
        text = f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError):
            line = f"line {error.lineno}: {(error.text or '').strip()}"
            text = f"{type(error).__name__}: {error.msg}"
        unknown = error.name if type(error) is NameError else None
        advice = crashes.likely_cause(text, line)
        if unknown:
            advice = self._quotes_advice(unknown, source) or crashes.unknown_name_advice(unknown)
        elif isinstance(error, AttributeError) and isinstance(error.obj, np.ndarray):
            advice = "In this page, every column of data is a NumPy array, and not a pandas one."
        return Feedback("Error", advice, f"{line}\n{text}".strip(), unknown_name=unknown)

    def _quotes_advice(self, unknown: str, source: str) -> str | None:
        checked = [name for name in names_checked_in(source) if name in self._exercises]
        is_choice = any(isinstance(self._find(name), Choice) for name in checked)
        return crashes.bare_letter_advice(unknown, source) if is_choice else None
