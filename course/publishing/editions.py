"""Read a lesson file as a notebook, for instructors or for students. Nothing is run."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable
from functools import lru_cache

import jupytext
from nbformat import NotebookNode, ValidationError, from_dict

from course.errors import CourseError
from course.publishing import slips
from course.publishing.lessons import Lesson
from course.publishing.solutions import with_solutions, with_stubs, with_worked_solutions

# No version of Python: the notebook is the same whoever builds it.
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}
# nbgrader's markers for what only a marker of homework sees.
_HIDDEN = re.compile(
    r"^[ \t]*[#=]+ *BEGIN (HIDDEN TESTS|MARK SCHEME)[ =]*\n(?P<text>.*?)"
    r"^[ \t]*[#=]+ *END \1[ =]*$\n?",
    re.MULTILINE | re.DOTALL,
)
_HIDDEN_MARKER = re.compile(r"(?im)^\W*(BEGIN|END)[ _-]*(HIDDEN[ _-]*TEST|MARK[ _-]*SCHEME)")
_FOLDED = re.compile(
    r"^(?P<indent> *)(?P<head><details\b[^>]*>\s*<summary>.*?</summary>)(?P<text>.*?)</details>\n*",
    re.MULTILINE | re.DOTALL,
)


def instructor_edition(lesson: Lesson) -> NotebookNode:
    """Every cell, with the solutions in."""
    return _read(lesson, lambda cell: _solved(cell, lesson))


def student_edition(lesson: Lesson) -> NotebookNode:
    """Stubs for the solutions, and no instructor's cell."""
    notebook = _read(lesson, _stubbed)
    notebook.cells = [
        cell for cell in notebook.cells if cell.source.strip() and not has_tag(cell, "instructor")
    ]
    return notebook


def has_tag(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def _solved(cell: NotebookNode, lesson: Lesson) -> str:
    source = _HIDDEN.sub(r"\g<text>", cell.source)
    if cell.cell_type == "code":
        return with_worked_solutions(source, lesson.path)
    return with_solutions(source)


def _stubbed(cell: NotebookNode) -> str:
    source = _HIDDEN.sub("", cell.source)
    if marker := _HIDDEN_MARKER.search(source):
        raise ValueError(
            f"'{marker[0].strip()}' is misspelt or has no partner. Write '### BEGIN HIDDEN TESTS' "
            "and '### END HIDDEN TESTS' (or MARK SCHEME), each on a line of its own."
        )
    with_solutions(source)  # raises if a marker is faulty, which would let an answer through
    stubs = with_stubs(source, prose=cell.cell_type != "code")
    if stubs == source:
        slips.check_unmarked(source, cell)
    return stubs


def _spaced(folded: re.Match[str]) -> str:
    """A `<details>` with the blank lines without which its Markdown would be shown as typed."""
    indent, text = folded["indent"], folded["text"].strip()
    return f"{indent}{folded['head']}\n\n{indent}{text}\n\n{indent}</details>\n\n"


def _read(lesson: Lesson, rewrite: Callable[[NotebookNode], str]) -> NotebookNode:
    try:
        text = lesson.path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise CourseError(f"{lesson.path.name} is not UTF-8 text. Save it as UTF-8.") from None
    notebook: NotebookNode = from_dict(_parsed(text, lesson))  # a copy
    for cell in notebook.cells:
        try:
            cell.source = rewrite(cell).rstrip("\n")
        except (ValueError, SyntaxError) as error:
            raise lesson.fault(cell.source, str(error)) from None
        if cell.cell_type == "markdown":
            cell.source = _FOLDED.sub(_spaced, cell.source).rstrip("\n")
    return notebook


@lru_cache(maxsize=128)  # a command asks for each lesson's editions several times
def _parsed(text: str, lesson: Lesson) -> NotebookNode:
    try:
        notebook: NotebookNode = jupytext.reads(text, fmt="py:percent")
    except ValidationError as error:
        raise CourseError(
            f"{lesson.path.name} has a '# %%' line where {error.message}. {slips.HEADER_ADVICE}"
        ) from None
    notebook.metadata = from_dict(METADATA)
    notebook.cells = [cell for cell in notebook.cells if cell.source.strip()]
    if not notebook.cells:
        raise CourseError(f"{lesson.path.name} has no cells. Start each with a line '# %%'.")

    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        cell.metadata.pop("lines_to_next_cell", None)
        # Ids come from the text, so that adding a cell changes no other.
        digest = hashlib.sha256(cell.source.encode()).hexdigest()[:8]
        seen[digest] += 1
        cell.id = f"{digest}-{seen[digest]}"
        try:
            slips.check_header(cell)
        except ValueError as error:
            raise lesson.fault(cell.source, str(error)) from None
    return notebook
