"""`course assign`: one notebook for the whole class, with no solution in it."""

import ast
import copy
import io
import json
import re
from contextlib import redirect_stdout, suppress
from pathlib import Path

import nbformat

from course.assessment.recorded_data import same_data
from course.assessment.solving import TRIAL_ID, Homework, InstructorSitting
from course.errors import CourseError
from course.files import write_whole
from course.fingerprints import is_as_built, stamp
from course.publishing.solutions import has_dots
from course.saved_notebooks import opened

PLACEHOLDER = re.compile(r"\{\{ (?P<expression>.+?) \}\}")

ANSWER_CALL = re.compile(r"""\banswer\(\s*(?:name=)?["']([^"'\n]+)["']""")
_SCHEME_CALL = re.compile(r"""\bhomework\.scheme\(|\bscheme\(\s*["']""")
_HOW_TO_ANSWER = (
    '**How to answer.** Type your student id where the code says `student=""`: your data depend '
    "on it. Then replace each `...` with your answer, and run its cell (Shift + Enter). You may "
    "add lines and cells. Do not round, unless a question tells you to. The notebook records your "
    "answers, and does not say whether they are right."
)
_BEFORE_HANDING_IN = (
    "## Before you hand in\n\n"
    "1. Choose **Kernel → Restart Kernel and Run All Cells**.\n"
    "2. Read what the cell below says. If it shows nothing, a cell above stopped with an error.\n"
    "3. **Save** the notebook, and hand in this `.ipynb` file."
)


def assign(homework: Homework, folder: Path) -> Path:
    """Write the students' notebook, and return its path."""
    refuse_if_it_gives_answers(homework)
    notebook = copy.deepcopy(homework.for_students)
    for cell in notebook.cells:
        if cell.cell_type == "markdown" and (found := PLACEHOLDER.search(cell.source)):
            raise homework.lesson.fault(
                cell.source,
                f"{found[0]} is filled in only on printed papers, which --variants makes. "
                "In a notebook, show the value with a code cell.",
            )
        if cell.cell_type == "markdown" and "*Write your answer here.*" in cell.source:
            raise homework.lesson.fault(
                cell.source,
                "What students type in a Markdown cell is not marked. Ask for a text in a code "
                "cell, and record it with homework.answer.",
            )
    first_code = [cell.cell_type for cell in notebook.cells].index("code")
    last_cell = f"from course import homework\n\nhomework.remaining({_names(homework)})"
    new = nbformat.v4
    notebook.cells.insert(first_code, new.new_markdown_cell(_HOW_TO_ANSWER, id="how-to-answer"))
    notebook.cells += [
        new.new_markdown_cell(_BEFORE_HANDING_IN, id="before-handing-in"),
        new.new_code_cell(last_cell, id="remaining"),
    ]
    stamp(notebook)
    notebook.metadata.course["homework"] = homework.version

    path = folder / f"{homework.lesson.name}.ipynb"
    if path.exists():
        with opened(path) as old:
            if not is_as_built(old):
                raise CourseError(f"Someone has typed in {path}. Move it, or use another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(path, f"{nbformat.writes(notebook)}\n".encode())
    return path


def refuse_if_it_gives_answers(homework: Homework) -> None:
    """Run the students' edition as it is: it must ask every question, and answer none."""
    _refuse_unmarked_solutions(homework)
    unaided, asked = InstructorSitting(TRIAL_ID), []
    with homework.running(unaided) as names, redirect_stdout(io.StringIO()):
        for cell in homework.for_students.cells:
            if _SCHEME_CALL.search(cell.source):
                raise homework.lesson.fault(
                    cell.source,
                    "Students would see homework.scheme. Put it between the lines "
                    "'### BEGIN MARK SCHEME' and '### END MARK SCHEME'.",
                )
            if cell.cell_type == "code":
                asked += ANSWER_CALL.findall(cell.source)
                with suppress(Exception):  # a cell may need an answer from above
                    exec(homework.compiled(cell, quiet=True), names)
    if not same_data(unaided.data, homework.solve(TRIAL_ID).data):
        raise homework.fault(
            "Students' code does not make the same data as yours. Keep homework.start, and all "
            "that it needs, outside solutions and instructor's cells."
        )
    for name, key in homework.questions.items():
        if name not in asked and name not in unaided.keys:
            raise homework.fault(
                f'Students would not get the line homework.answer("{name}", ...). '
                "Put it after '### END SOLUTION'."
            )
        if name in unaided.keys and unaided.keys[name].right == key.right:
            raise homework.fault(
                f"Students would be given the answer to {name!r}. Put its solution between the "
                "lines '### BEGIN SOLUTION' and '### END SOLUTION'."
            )


def _refuse_unmarked_solutions(homework: Homework) -> None:
    """Running does not reveal a solution that needs an earlier answer, so look for its gap."""
    has_gap = False  # since the last question
    for cell in homework.for_students.cells:
        if cell.cell_type != "code":
            continue
        statements = homework.parsed(cell).body
        has_gap = has_gap or any(map(has_dots, statements))
        if not ANSWER_CALL.search(cell.source):
            continue
        if not has_gap and any(isinstance(each, ast.Assign) for each in statements):
            raise homework.lesson.fault(
                cell.source,
                "Students would be given this answer, with nothing to type. Put the solution "
                "between the lines '### BEGIN SOLUTION' and '### END SOLUTION'.",
            )
        has_gap = False


def _names(homework: Homework) -> str:
    return json.dumps(list(homework.questions), ensure_ascii=False)
