"""The files that a lesson depends on: those that its prose links to, and those its code names."""

import hashlib
import re
from pathlib import Path

from nbformat import NotebookNode

import helpers
from course import locations
from course.exercises import catalogue
from course.publishing import markup
from course.publishing.editions import student_edition
from course.publishing.lessons import Lesson

_HREF = re.compile(r"""<a\b[^>]*?\shref=(["'])(?P<address>.*?)\1""", re.IGNORECASE)
_QUOTED = re.compile(r"""(?=(["'])([^"'\n\0]{1,200})\1)""")
_IMPORTED = re.compile(r"^\s*(?:from|import) +(\w+)", re.MULTILINE)
_DATA_SETS = Path(helpers.__file__).with_name("data")


def dead_links(lesson: Lesson) -> list[str]:
    """A message for each link or picture in the lesson's notebook that leads nowhere."""
    return _dead(_HREF, "link to", lesson) + missing_pictures(lesson)


def missing_pictures(lesson: Lesson) -> list[str]:
    return _dead(markup.PICTURE, "picture", lesson)


def _dead(pattern: re.Pattern[str], kind: str, lesson: Lesson) -> list[str]:
    faults = []
    for cell in student_edition(lesson).cells:
        page = markup.as_in_notebook(cell.source) if cell.cell_type == "markdown" else ""
        for name in dict.fromkeys(markup.file_name(found) for found in pattern.finditer(page)):
            if name and not _exists(name, lesson):
                problem = f"Its {kind} {name} leads nowhere. Correct the name, or remove it."
                faults.append(str(lesson.fault(cell.source, problem)))
    return faults


def _exists(name: str, lesson: Lesson) -> bool:
    target = (lesson.notebook_path.parent / name).resolve()
    if target.suffix != ".ipynb":
        return target.exists()
    # A notebook outlives a lesson that is cut or renamed, so look for the lesson.
    if target.is_relative_to(locations.NOTEBOOKS):
        source = locations.LESSONS / target.relative_to(locations.NOTEBOOKS)
        return source.with_suffix(".py").is_file()
    # Students keep an instructor's notebook in one folder with the course's.
    if any(path.with_suffix(".py").is_file() for path in (target, locations.LESSONS / name)):
        return True
    return target.is_file() and b'"text_as_built"' not in target.read_bytes()


def files_named(notebook: NotebookNode, lesson: Lesson) -> dict[str, str]:
    """Digests of the lesson's exercises, and of the data and modules that its code names."""
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    folder, texts = lesson.path.parent, [text for _, text in _QUOTED.findall(code)]
    files = {f"{text}.csv": _DATA_SETS / f"{text}.csv" for text in texts if text.isidentifier()}
    files |= {text: folder / text for text in texts if "." in text}
    files |= {f"{name}.py": folder / f"{name}.py" for name in _IMPORTED.findall(code)}
    exercises = catalogue.file_beside(lesson.path)
    files[exercises.name] = exercises
    return {name: _digest(path) for name, path in sorted(files.items()) if _is_file(path)}


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # most texts are not names of files, and some could not be
        return False


def _digest(path: Path) -> str:
    # Git changes the ends of lines on Windows.
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]
