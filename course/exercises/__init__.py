"""Exercises that check themselves: `check` for students, and the rest for those who write them.

docs/instructors/writing-exercises.md shows how. Each name is imported on first use, so that a
kernel or the `course` command can start without NumPy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from course.exercises.name_errors import explain_in_notebook

if TYPE_CHECKING:
    from course.exercises.checking import check as check
    from course.exercises.kinds import Choice as Choice
    from course.exercises.kinds import Example as Example
    from course.exercises.kinds import Function as Function
    from course.exercises.kinds import Value as Value
    from course.exercises.kinds import Written as Written
    from course.exercises.numerical import NO_ONES as NO_ONES
    from course.exercises.numerical import STAR_FOR_AT as STAR_FOR_AT
    from course.exercises.requirements import NOT_ALL_ZERO as NOT_ALL_ZERO
    from course.exercises.requirements import is_zero as is_zero
else:
    _MODULE_OF = {
        "check": "checking",
        **dict.fromkeys(["Choice", "Example", "Function", "Value", "Written"], "kinds"),
        **dict.fromkeys(["NO_ONES", "STAR_FOR_AT"], "numerical"),
        **dict.fromkeys(["NOT_ALL_ZERO", "is_zero"], "requirements"),
    }
    __all__ = sorted([*_MODULE_OF, "inputs"])

    def __getattr__(name):
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'course.exercises' has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)


explain_in_notebook()
