"""The folder of files that all live pages share: one script, one style sheet, and Python."""

import shutil
from pathlib import Path

import course
import helpers
from course.browser.packages import COURSE_PARTS
from course.errors import CourseError
from course.files import write_whole
from course.publishing.runtime.interpreter import PYTHON_FOLDER, STATIC, write_python, zipped

FOLDER = "live"
SCRIPT, STYLESHEET = f"{FOLDER}/live.js", f"{FOLDER}/live.css"

_COURSE, _HELPERS = Path(course.__file__).parent, Path(helpers.__file__).parent
_SCRIPTS = [
    "frames.js",
    "python.js",
    "explorers.js",
    "work.js",
    "editor.js",
    "cells.js",
    "progress.js",
]


def write_assets(folder: Path) -> str:
    """Write the folder. If Python cannot be had, the rest is written and a message says why."""
    live = folder / FOLDER
    live.mkdir(parents=True, exist_ok=True)
    styles = _text(_COURSE / "explorers/view.css") + _text(STATIC / "live.css")
    worker = _text(STATIC / "worker.js").replace("PYTHON_FOLDER", PYTHON_FOLDER)
    write_whole(folder / SCRIPT, _script().encode())
    write_whole(folder / STYLESHEET, styles.encode())
    write_whole(live / "worker.js", worker.encode())
    write_whole(live / "course.zip", _packages())
    try:
        write_python(live / PYTHON_FOLDER)
    except CourseError as error:
        return (
            "The site has no Python, so its exercises cannot be run and its explorers only step "
            f"through their frames. {error}"
        )
    for other in live.glob("pyodide-*-numpy-*"):
        if other.name != PYTHON_FOLDER:
            shutil.rmtree(other)
    return ""


def _script() -> str:
    """One classic script, because a page opened from a file may not load a module."""
    view = _text(_COURSE / "explorers/view.js").replace("export default", "return")
    parts = [f"const View = (() => {{\n{view}}})();", *(_text(STATIC / name) for name in _SCRIPTS)]
    return "(() => {\n" + "\n".join(parts) + "})();\n"


def _packages() -> bytes:
    """The code that a page can import. No lesson, and no definition of an exercise, is in it."""
    files = [_COURSE / "__init__.py", *_HELPERS.rglob("*.py"), *_HELPERS.glob("data/*.csv")]
    files += [_HELPERS / "data/README.md"]  # the credits
    for name in COURSE_PARTS:
        files += [*_COURSE.glob(f"{name}.py"), *_COURSE.glob(f"{name}/**/*.py")]
    top = _COURSE.parent
    return zipped({file.relative_to(top).as_posix(): file.read_bytes() for file in files})


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8")
