"""Run the instructor's homework file for one id, in this process. No student's code comes here."""

import ast
import hashlib
import io
import re
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager, redirect_stdout
from dataclasses import dataclass, field
from functools import cached_property
from types import CodeType
from typing import Any

import matplotlib
import numpy as np
from nbformat import NotebookNode

from course import homework
from course.assessment.keys import OPTIONS, Key
from course.assessment.recorded_data import restored, same_data
from course.errors import CourseError
from course.fingerprints import fingerprint
from course.homework.ids import generator_for, normal_id
from course.homework.plain import plain_answer, plain_data
from course.homework.sitting import MakeData, Sitting
from course.publishing.editions import instructor_edition, student_edition
from course.publishing.lessons import Lesson

TRIAL_ID = "trial"

_ONLY_SHOWS = re.compile(r"(plots|plt|explore|figures)\.|(show|print|display)\(")
_BARE_ANSWER = re.compile(r"""= *(["']\w["']|[-\d.]+|True|False) *$""", re.MULTILINE)
_QUESTION_NAME = re.compile(r"\w[\w.-]{0,59}")


@dataclass
class InstructorSitting(Sitting):
    """Stands in for a student's sitting, and collects the keys."""

    student: str
    recorded_data: Any = None  # used in place of the data that the id gives
    name: str = ""
    data: Any = None
    keys: dict[str, Key] = field(default_factory=dict)
    schemes: dict[str, dict[str, Any]] = field(default_factory=dict)

    def start(self, name: str, make_data: MakeData, student: object) -> Any:
        if self.name:
            raise ValueError("Call homework.start only once.")
        if normal_id(student):
            raise ValueError('Leave the id empty, as student="", or students would all use yours.')
        data = make_data(generator_for(name, self.student))
        if self.recorded_data is not None:
            data = restored(self.recorded_data, data)
        self.name, self.data = name, plain_data(data)
        return data

    def answer(self, name: str, value: object, marks: float) -> None:
        if not self.name:
            raise ValueError("Call homework.start before homework.answer.")
        if not _QUESTION_NAME.fullmatch(name):
            raise ValueError(f"Name the question {name!r} with letters, digits and hyphens.")
        if name.casefold() in ["student", "total", *map(str.casefold, self.keys)]:
            raise ValueError(f"The name {name!r} is taken. Give this question another.")
        if not 0 <= marks < np.inf:
            raise ValueError("`marks` must be a number, zero or more.")
        self.keys[name] = Key(plain_answer(value), marks, self.schemes.setdefault(name, {}))

    def scheme(self, name: str, options: dict[str, Any]) -> None:
        self.schemes.setdefault(name, {}).update(options)

    def remaining(self, questions: Sequence[str]) -> None:
        """Only a student has a use for it."""


class Homework:
    """An instructor's file, compiled once. Raises CourseError if it could not be marked."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.for_students = student_edition(lesson)
        self.for_instructor = instructor_edition(lesson)
        self._code = [
            (cell.source, self.compiled(cell, quiet=True))
            for cell in self.for_instructor.cells
            if cell.cell_type == "code"
        ]
        trial, again = self.solve(TRIAL_ID), self.solve(TRIAL_ID)
        self.name, self.questions = trial.name, trial.keys
        if not same_data(trial.data, again.data):
            raise self.fault("The same id gave different data. Draw them from `rng` alone.")
        for name, key in trial.keys.items():
            if key.kind != "written" and (fault := key.fault(again.keys[name].right)):
                raise self.fault(
                    f"When your solution is run again, its answer to {name!r} is marked wrong: "
                    f"{fault} If it draws random numbers, give it a generator with a fixed seed."
                )

    @cached_property
    def version(self) -> dict[str, str]:
        """Digests of what students were given, and of the whole file."""
        # Answers such as "b" are left out, or a student could find them by trying each in turn.
        whole = _BARE_ANSWER.sub("", "\n".join(cell.source for cell in self.for_instructor.cells))
        return {
            "name": self.name,
            "questions": fingerprint(self.for_students),
            "file": hashlib.sha256(whole.encode()).hexdigest()[:8],
        }

    def solve(self, student: str, recorded_data: Any = None) -> InstructorSitting:
        solution = InstructorSitting(student, recorded_data)
        with self.running(solution) as names, redirect_stdout(io.StringIO()):
            for source, code in self._code:
                try:
                    exec(code, names)
                except Exception as error:
                    raise self.lesson.fault(source, f"{type(error).__name__}: {error}") from None
        self._check(solution)
        return solution

    @contextmanager
    def running(self, solution: InstructorSitting) -> Iterator[dict[str, Any]]:
        """Empty variables for a run in the file's folder, whose calls go to `solution`."""
        folder, before = self.lesson.path.parent, homework.current
        matplotlib.use("agg")
        homework.current = solution
        sys.path.append(str(folder))
        try:
            with chdir(folder), warnings.catch_warnings(action="ignore"):
                yield {"__name__": "__main__", "display": print}
        finally:
            homework.current = before
            sys.path.remove(str(folder))
            if pyplot := sys.modules.get("matplotlib.pyplot"):
                pyplot.close("all")

    def parsed(self, cell: NotebookNode) -> ast.Module:
        try:
            return ast.parse(re.sub(r"(?m)^[%!].*", "", cell.source))  # without IPython's lines
        except SyntaxError as error:
            raise self.lesson.fault(cell.source, f"SyntaxError: {error}") from None

    def compiled(self, cell: NotebookNode, *, quiet: bool) -> CodeType:
        """If `quiet`, statements that only show something are left out: drawing is slow.

        Otherwise the value of a last expression is put in the variable `_`.
        """
        tree = self.parsed(cell)
        if quiet:
            tree.body = [
                each
                for each in tree.body
                if not (isinstance(each, ast.Expr) and _ONLY_SHOWS.match(ast.unparse(each)))
            ]
        elif tree.body and isinstance(last := tree.body[-1], ast.Expr):
            tree.body[-1] = ast.Assign([ast.Name("_", ast.Store())], last.value)
        return compile(ast.fix_missing_locations(tree), self.lesson.path.name, "exec")

    def fault(self, problem: str) -> CourseError:
        return CourseError(f"{self.lesson.path.name}: {problem}")

    def _check(self, solution: InstructorSitting) -> None:
        if not solution.keys:
            raise self.fault("A homework calls homework.start, and then homework.answer.")
        for name, options in solution.schemes.items():
            if (key := solution.keys.get(name)) is None:
                raise self.fault(f"There is a scheme for {name!r}, but no question of that name.")
            if key.right is None:
                raise self.fault(
                    f"The question {name!r} has no solution. Write one between the lines "
                    "'### BEGIN SOLUTION' and '### END SOLUTION'."
                )
            if key.kind == "number" and not np.isfinite(key.right).all():
                raise self.fault(f"The solution to {name!r} holds NaN or infinity.")
            if unknown := sorted(options.keys() - OPTIONS[key.kind]):
                known = ", ".join(sorted(OPTIONS[key.kind]))
                raise self.fault(f"The scheme for {name!r} cannot take {unknown[0]}, only {known}.")
