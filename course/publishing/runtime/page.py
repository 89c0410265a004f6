"""The live parts of one lesson's page: its explorers, its exercises and a scratch cell."""

import ast
import re
from collections import Counter
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from markupsafe import Markup
from nbformat import NotebookNode

from course import locations
from course.browser.packing import TOO_LARGE, CannotTravel, pack
from course.browser.rehearsal import rehearse
from course.exercises import catalogue
from course.exercises.feedback import Feedback
from course.exercises.kinds import Exercise, Function, Written
from course.explorers import FRAMES_TYPE
from course.progress.records import DONE
from course.publishing import markup
from course.publishing.editions import has_tag, instructor_edition
from course.publishing.lessons import Lesson
from course.publishing.runtime.parts import explorer_html, part
from course.publishing.runtime.recording import NAMES

SPARE_ROOM = 200_000  # characters in a page for values that no exercise is known to need


@dataclass(frozen=True)
class Task:
    """A cell with one or more exercises."""

    key: str  # under which a reader's answer is saved, so it must outlast changes to the lesson
    stub: str
    solved: str
    exercises: Mapping[str, Exercise]  # empty if their answers must not be published
    given: Mapping[str, Any]
    is_typed_in: bool = False  # its answer can be checked in the page, but not worked out there

    @property
    def asks_for_a_function(self) -> bool:
        return any(isinstance(exercise, Function) for exercise in self.exercises.values())

    @property
    def is_written(self) -> bool:
        """Whether the cell has nothing but one answer in words, and its check."""
        kinds = [type(exercise) for exercise in self.exercises.values()]
        if kinds != [Written]:
            return False
        match ast.parse(self.stub).body:
            case [ast.Assign(value=ast.Constant(str(text))), ast.Expr()]:
                return text.strip() == "..."
        return False


class LivePage:
    """Made from a notebook that `run_with_frames` has executed.

    `markdown` turns a model answer into HTML. Unless `publish_answers` is set, the page of an
    instructor's lesson holds neither its own exercises' definitions nor its data.
    """

    def __init__(
        self,
        notebook: NotebookNode,
        lesson: Lesson,
        *,
        notebook_url: str,
        markdown: Callable[[str], str] | None = None,
        publish_answers: bool = False,
    ) -> None:
        self._lesson, self._notebook_url = lesson, notebook_url
        self._markdown = markdown or self._prose
        self._is_open = publish_answers or locations.LESSONS in lesson.path.parents
        self._largest = _largest_to_give(notebook)
        self.tasks = self._tasks(notebook)
        # The scratch cell gets the large values that the page holds anyway for its exercises.
        held = {n for task in self.tasks.values() for n, v in task.given.items() if "packed" in v}
        self._at_end = self._given(notebook.metadata.get(NAMES, {}), held if self._is_open else ())
        self._packed = self._pack_exercises()
        self.in_page = self._rehearsed()

    @property
    def exercises(self) -> list[str]:
        """The names of those that can be done in the page."""
        names = [name for task in self.in_page.values() for name in task.exercises]
        return list(dict.fromkeys(names))

    def explorer(self, output: NotebookNode) -> str | None:
        frames = output.get("data", {}).get(FRAMES_TYPE)
        return explorer_html(frames) if frames else None

    def exercise(self, cell: NotebookNode) -> str | None:
        """What replaces the cell and its outputs, if it is an exercise's."""
        if not (task := self.tasks.get(cell.id)):
            return None
        exercises = task.exercises.values()
        hints = [Feedback("Hint", hint) for each in exercises for hint in each.hints]
        helps = {
            "hints": [Markup(hint._repr_html_()) for hint in hints],
            "solutions": [self._solution(each) for each in exercises if each.solution],
        }
        if cell.id not in self.in_page:
            return part("in_notebook", stub=task.stub, address=self._notebook_url, **helps)
        return part(
            "exercise",
            key=task.key,
            names=list(task.exercises),
            stub="" if task.is_written else task.stub,
            written=task.is_written,
            work_in=self._notebook_url if self.in_page[cell.id].is_typed_in else None,
            given=_described(task.given),
            **helps,
        )

    def scratch(self) -> str:
        """The scratch cell, and the data that all of the page's cells need."""
        key = f"scratch/{self._lesson.name}"
        given = {task.key: task.given for task in self.in_page.values()}
        given[key] = self._at_end
        values: dict[tuple[str, str], int] = {}  # most are the same for several cells

        def number(value: Mapping[str, str]) -> int:
            field = "packed" if "packed" in value else "why_not"
            return values.setdefault((field, value[field]), len(values))

        data = {
            "given": {
                key: {n: number(v) for n, v in names.items()} for key, names in given.items()
            },
            "values": [{field: text} for field, text in values],
            "exercises": {name: self._packed[name] for name in self.exercises},
        }
        return part("scratch", key=key, given=_described(self._at_end), data=data)

    def solving(self, task: Task) -> dict[str, Any]:
        """What the page would ask of its Python, if the reader typed the solution."""
        request = {"do": "run", "cell": task.key, "source": task.solved}
        return request | {"given": task.given, "exercises": self._packed}

    def _tasks(self, notebook: NotebookNode) -> dict[str, Task]:
        solved = {cell.id: cell.source for cell in instructor_edition(self._lesson).cells}
        tasks = {}
        seen: Counter[str] = Counter()
        for above, cell in zip([notebook.cells[0], *notebook.cells], notebook.cells, strict=False):
            if NAMES not in cell.metadata:
                continue
            if not has_tag(cell, "exercise") and solved[cell.id] == cell.source:
                continue  # it only shows how check is used
            names = catalogue.names_checked_in(cell.source)
            seen[names[0]] += 1
            key = names[0] if seen[names[0]] == 1 else f"{names[0]} ({seen[names[0]]})"
            if not self._is_open and any("/" in name for name in names):
                names = []
            exercises = {name: catalogue.find(name, self._lesson.path.parent) for name in names}
            if self._is_open:  # its question may name a value that the solution does not use
                named = _names_in(solved[cell.id]) | set(re.findall(r"`(\w+)`", above.source))
            else:
                named = _names_in(cell.source)
            given = self._given(cell.metadata[NAMES], named)
            tasks[cell.id] = Task(key, cell.source, solved[cell.id], exercises, given)
        return tasks

    def _given(self, names: Mapping[str, Any], named: Container[str]) -> dict[str, Any]:
        """What is `named`, the imports, and as much of the rest as may be published."""
        given = {}
        for name, value in names.items():
            if name in named or value.get("about") == "":
                given[name] = value
            elif self._is_open:
                fits = len(value.get("packed", "")) <= self._largest
                given[name] = value if fits else {"why_not": TOO_LARGE}
        return given

    def _pack_exercises(self) -> dict[str, dict[str, str]]:
        packed = {}
        for task in self.tasks.values():
            for name, exercise in task.exercises.items():
                model = self._solution(exercise) if isinstance(exercise, Written) else ""
                try:
                    packed[name] = {"packed": pack(exercise), "model": model}
                except CannotTravel:
                    continue
        return packed

    def _rehearsed(self) -> dict[str, Task]:
        """The tasks whose solutions pass with NumPy alone, or whose answers can be typed in."""
        tasks = {cell: task for cell, task in self.tasks.items() if task.exercises}
        requests = [self.solving(task) for task in tasks.values()]
        stubs = [self.solving(task) | {"source": task.stub} for task in tasks.values()]
        answers = rehearse([*requests, *stubs])
        kept = {}
        for (cell, task), solved, stub in zip(
            tasks.items(), answers[: len(tasks)], answers[len(tasks) :], strict=True
        ):
            if _succeeded(task, solved):
                kept[cell] = task
            elif solved.get("failed") and _ran(stub) and not task.asks_for_a_function:
                kept[cell] = replace(task, is_typed_in=True)
        return kept

    def _solution(self, exercise: Exercise) -> Markup:
        solution = exercise.worked_solution()
        if solution.markdown:
            return Markup(self._markdown(solution.markdown))
        return Markup(solution._repr_html_())

    def _prose(self, source: str) -> str:
        return markup.prose(source, self._lesson.path.parent, link_decks=False)


def _names_in(source: str) -> set[str]:
    """The words of the code, outside its comments and strings."""
    return set(re.findall(r"\w+", re.sub(r"#.*|\"[^\"]*\"|'[^']*'", "", source)))


def _largest_to_give(notebook: NotebookNode) -> int:
    """The size at which a page is full, if it takes the smallest values first."""
    snapshots = [each.metadata.get(NAMES, {}) for each in [notebook, *notebook.cells]]
    values = {value.get("packed", "") for names in snapshots for value in names.values()}
    sizes = sorted(map(len, values))
    fitting = zip(sizes, accumulate(sizes), strict=True)
    return max((size for size, total in fitting if total <= SPARE_ROOM), default=0)


def _ran(answer: Mapping[str, Any]) -> bool:
    return "error" not in answer and not answer["failed"]


def _succeeded(task: Task, answer: Mapping[str, Any]) -> bool:
    # With no solution to try, it is enough that the stub runs.
    tried = [name for name, exercise in task.exercises.items() if exercise.solution]
    return _ran(answer) and all(answer["statuses"].get(name) in DONE for name in tried)


def _described(given: Mapping[str, Any]) -> dict[str, str]:
    return {name: value["about"] for name, value in sorted(given.items()) if value.get("about")}
