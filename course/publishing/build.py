"""`course build`: turn lessons into the notebooks that students open."""

import html
from collections.abc import Sequence

import nbformat
from nbformat import NotebookNode

from course import locations
from course.errors import COURSE, CourseError
from course.explorers.saving import WIDGET_TYPE
from course.files import write_whole
from course.fingerprints import is_as_built, stamp
from course.publishing.answers import cells_that_need_an_answer
from course.publishing.dependencies import files_named
from course.publishing.editions import student_edition
from course.publishing.lessons import Lesson, whole_course
from course.publishing.links import dead_links, missing_pictures
from course.publishing.parallel import for_each
from course.publishing.running import run
from course.publishing.solutions import with_check_imported
from course.publishing.stills import as_poster

_UNSEEN = "height:1px;overflow:hidden;opacity:0"  # JupyterLab strips aria-label, but not this
# JupyterLab shows this count as "[ ]". With None, nbval would refuse a cell that has outputs.
_NOT_RUN = 0
_RUN_FROM_HERE = (
    "**Each time you open this notebook, run its cells from here, in order** (Shift + Enter). "
    "The results that you see were saved earlier, and Python does not remember them. To continue "
    "from the middle, first choose **Run → Run All Cells**."
)


def build(lessons: Sequence[Lesson], *, force: bool = False) -> list[Lesson]:
    """Build the notebooks that are out of date, or all with `force`, and return their lessons.

    A lesson that fails keeps its old notebook and stops no other; the failures are raised last.
    """
    rebuilt = for_each(lessons, lambda lesson: _build(lesson, force), "Building")
    return [lesson for lesson in lessons if rebuilt[lesson]]


def check(lessons: Sequence[Lesson]) -> None:
    """Raise CourseError if a notebook is out of date or has a dead link. Nothing is run."""
    problems = [
        f"{lesson.notebook_path.name} is missing or out of date. "
        f"Run: {COURSE} build {_call(lesson)}"
        for lesson in lessons
        if not _is_current(lesson)
    ]
    problems += [problem for lesson in lessons for problem in dead_links(lesson)]
    if lessons == whole_course():
        expected = {lesson.notebook_path for lesson in lessons}
        strays = sorted(set(locations.NOTEBOOKS.rglob("*.ipynb")) - expected)
        strays = [path for path in strays if ".ipynb_checkpoints" not in path.parts]
        problems += [f"{path.name} has no lesson. Move it out of {path.parent}." for path in strays]
    if problems:
        raise CourseError("\n".join(problems))


def with_outputs_of(executed: NotebookNode, lesson: Lesson) -> NotebookNode:
    """The students' notebook, with the outputs of a run of their edition that was for a deck."""
    notebook = _unrun(lesson)
    ran = {cell.id: cell for cell in executed.cells}
    for cell in notebook.cells:
        if cell.cell_type == "code" and cell.id in ran:
            cell.execution_count = ran[cell.id].execution_count
            cell.outputs = [as_poster(output) for output in ran[cell.id].outputs]
    _hide_counts(notebook)
    return notebook


def _call(lesson: Lesson) -> str:
    return lesson.name if lesson.in_course else f'"{lesson.path}"'


def _build(lesson: Lesson, force: bool) -> bool:
    # An instructor's lesson may read any file, so only running it shows that nothing has changed.
    if not force and lesson.in_course and _is_current(lesson):
        return False
    if lesson.in_course and locations.INSTALLED:
        raise CourseError(
            f"{lesson.name} belongs to the installed course, which is never rewritten. "
            f"Work in a clone, or copy {lesson.path} and build your copy."
        )
    _refuse_if_typed_in(lesson)
    if missing := missing_pictures(lesson):
        raise CourseError("\n".join(missing))
    built = run(_unrun(lesson), lesson, unanswered=cells_that_need_an_answer(lesson))
    _hide_counts(built)
    _record_files(built, lesson)  # again: the lesson may write a file that it names
    if not force and _existing(lesson) == built:
        return False
    _refuse_if_typed_in(lesson)  # again: JupyterLab may have saved while the lesson ran
    lesson.notebook_path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(lesson.notebook_path, f"{nbformat.writes(built)}\n".encode())
    return True


def _unrun(lesson: Lesson) -> NotebookNode:
    notebook = student_edition(lesson)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.source = with_check_imported(cell.source)
    _describe_figures(notebook)
    _say_where_to_start(notebook)
    stamp(notebook)
    _record_files(notebook, lesson)
    return notebook


def _record_files(notebook: NotebookNode, lesson: Lesson) -> None:
    notebook.metadata.course["files"] = files_named(notebook, lesson)


def _say_where_to_start(notebook: NotebookNode) -> None:
    kinds = [cell.cell_type for cell in notebook.cells]
    if "code" in kinds:
        advice = nbformat.v4.new_markdown_cell(_RUN_FROM_HERE, id="run-from-here")
        notebook.cells.insert(kinds.index("code"), advice)


def _hide_counts(notebook: NotebookNode) -> None:
    """Numbers beside the cells would tell a student that they have been run already."""
    for cell in notebook.cells:
        if cell.get("execution_count"):
            cell.execution_count = _NOT_RUN
        for output in cell.get("outputs", []):
            if "execution_count" in output:
                output.execution_count = None


def _describe_figures(notebook: NotebookNode) -> None:
    """Repeat each alt text, for screen readers only, at the end of the prose above its figure.

    JupyterLab ignores the alt text on an output, and running the cell discards it.
    """
    prose = None
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            prose = cell
        elif prose and "alt" in cell.metadata:
            label = html.escape(f"Figure below: {cell.metadata.alt}")
            prose.source += f'\n\n<div style="{_UNSEEN}">{label}</div>'


def _existing(lesson: Lesson) -> NotebookNode | None:
    if not lesson.notebook_path.exists():
        return None
    try:
        notebook: NotebookNode = nbformat.read(lesson.notebook_path, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise CourseError(
            f"{lesson.notebook_path} cannot be read as a notebook. "
            "Move it or delete it, then build again."
        ) from None
    return notebook


def _refuse_if_typed_in(lesson: Lesson) -> None:
    old = _existing(lesson)
    if old and not is_as_built(old):
        raise CourseError(
            f"{lesson.notebook_path} holds typing that building would discard, so it was left "
            "alone. Move it elsewhere to keep it, or delete it, then build again."
        )


def _is_current(lesson: Lesson) -> bool:
    """Whether the notebook is as the build leaves it, and has not been run or cleared since."""
    old, new = _existing(lesson), _unrun(lesson)
    if old is None or _without_outputs(old) != _without_outputs(new):
        return False
    code = [cell for cell in old.cells if cell.cell_type == "code"]
    if any(WIDGET_TYPE in output.get("data", {}) for cell in code for output in cell.outputs):
        return False
    others = {cell.id for cell in code if cell.execution_count != _NOT_RUN}
    return not others or others <= cells_that_need_an_answer(lesson)  # which is slow to find


def _without_outputs(notebook: NotebookNode) -> object:
    cells = [
        (cell.get("id"), cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells
    ]
    return notebook.metadata, cells
