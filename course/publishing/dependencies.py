"""What a lesson's outputs depend on, as far as that can be told without running it.

`course build` keeps the digests of the files that a lesson names in its notebook. They are the same
on every computer, as a notebook in git must be. `course export` adds the software on this one.
"""

import hashlib
import os
import re
import sys
import uuid
from pathlib import Path

from nbformat import NotebookNode

import helpers
from course import locations
from course.exercises import catalogue
from course.publishing.lessons import Lesson
from course.publishing.reads import PACKAGES, digest, digest_of

_QUOTED = re.compile(r"""(?=(["'])([^"'\n\0]{1,200})\1)""")
_IMPORTED = re.compile(r"^\s*(?:from|import) +(\w+)", re.MULTILINE)
_ASKS_IF_THERE = re.compile(r"\b(exists|is_?file|is_?dir)\(")
_DATA_SETS = Path(helpers.__file__).with_name("data")


def files_named(notebook: NotebookNode, lesson: Lesson) -> dict[str, str]:
    """Digests of the lesson's exercises, and of the data and modules that its code names."""
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    return _named_in(code, lesson)


def lesson_digest(lesson: Lesson) -> str:
    """Of its text, the files that it names, and the exercises that it takes from other lessons."""
    text = lesson.path.read_text("utf-8", "replace")
    names = [f"{quote}{n}{quote}" for n in catalogue.names_checked_in(text) for quote in "\"'"]
    files = sorted(locations.LESSONS.rglob(f"*{catalogue.SUFFIX}")) if names else []
    texts = [file.read_text("utf-8", "replace") for file in files]
    exercises = [each for each in texts if any(name in each for name in names)]
    present = [] if lesson.in_course else _what_exists(text, lesson)  # the course's run elsewhere
    return digest([str(lesson.path), text, _named_in(text, lesson), exercises, present])


def software_digest() -> str:
    """Of the files of `course` and `helpers`, and the versions of Python and every library."""
    files = [path for package in PACKAGES for path in [package, *sorted(package.rglob("*"))]]
    ours = [digest_of(path) for path in files if "__pycache__" not in path.parts]
    # The name of each of these folders has a library's version in it.
    libraries = {path.name for folder in sys.path for path in Path(folder).glob("*.*-info")}
    return digest([ours, sys.version, sorted(libraries)])


def _what_exists(text: str, lesson: Lesson) -> list[str]:
    """Watching a kernel shows what it opens, but not what it looks for and does not find."""
    if _ASKS_IF_THERE.search(text):
        return [uuid.uuid4().hex]  # it could ask about any file, so it never counts as unchanged
    names = {name for _, name in _QUOTED.findall(text)}
    # Unlike pathlib's, this function accepts any text.
    return sorted(name for name in names if os.path.exists(lesson.path.parent / name))  # noqa: PTH110


def _named_in(code: str, lesson: Lesson) -> dict[str, str]:
    folder, texts = lesson.path.parent, [text for _, text in _QUOTED.findall(code)]
    files = {f"{text}.csv": _DATA_SETS / f"{text}.csv" for text in texts if text.isidentifier()}
    files |= {text: folder / text for text in texts if "." in text}
    files |= {f"{name}.py": folder / f"{name}.py" for name in _IMPORTED.findall(code)}
    exercises = catalogue.file_beside(lesson.path)
    files[exercises.name] = exercises
    return {name: _portable_digest(path) for name, path in sorted(files.items()) if _is_file(path)}


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # most texts are not names of files, and some could not be
        return False


def _portable_digest(path: Path) -> str:
    # Git changes the ends of lines on Windows.
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]
