"""The classroom around `helpers`: explorers, checked exercises and the lessons' own figures.

For a student's notebook. Each is imported on first use, so that `course` starts at once.
    explorers/    `explore`: the interactive figures, one file each in gallery/
    exercises/    `check`: judges an answer, and gives hints
    figures.py    the lessons' still figures
    progress/     what is done and what is next
    homework/     a student's own data, and their recorded answers
    browser/      runs explorers and exercises in a web page

For an instructor. Nothing in the list above imports these.
    publishing/   builds notebooks, slides, handouts and the book
    assessment/   assigns and marks homework

cli.py is the `course` command, and start.py is `course start`. kernel.py, server.py and
jupyter_config/ set up Jupyter. The other files are small tools that these parts share.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["check", "explore", "figures", "homework"]

if TYPE_CHECKING:
    from course import explorers as explore
    from course import figures, homework
    from course.exercises import check
else:

    def __getattr__(name):
        if name == "check":
            return import_module("course.exercises").check
        if name == "explore":
            return import_module("course.explorers")
        if name in ("figures", "homework"):
            return import_module(f"course.{name}")
        raise AttributeError(f"module 'course' has no attribute {name!r}")

    def __dir__():
        return __all__
