"""Why a student's function stopped with an error, and whether it leans on the notebook's data."""

import dis
import inspect
import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from types import CodeType
from typing import Any

import numpy as np

import helpers
from course.exercises.feedback import Feedback
from course.exercises.numerical import is_fit, numbers_or_none

RUN_CELLS_ABOVE = "If a cell above gives it one, choose Run → Run All Cells in the menu."

# (pattern in the error, pattern in the student's line, advice): the first that matches is given.
ADVICE = [
    ("ellipsis", "", "A `...` is still there, waiting for your code."),
    (
        "SyntaxError: invalid character",
        "",
        'Python needs the plain symbols of an English keyboard, such as `"` and `*`. '
        "Delete the character that is named below, and type the plain one.",
    ),
    (
        "as an integer|sequence of integers|integer scalar arrays",
        r"np\.(ones|zeros|eye)\(",
        "`np.ones`, `np.zeros` and `np.eye` take a size, such as `len(x)`, and not an array.",
    ),
    (
        "inhomogeneous|same number of dimensions|has size 1 and",
        r"[\[(]\s*1\s*,",
        "A single 1 cannot stand beside a vector. `np.ones(len(x))` makes a whole column of ones, "
        "and `np.append(1, v)` puts one 1 in front of a vector.",
    ),
    (
        "except for the concatenation axis|inhomogeneous|must be of one length",
        r"np\.ones\(\d+\)",
        "The columns have different lengths. The check tries data of several lengths, so take "
        "the number of ones from the data, with `len`.",
    ),
    (
        "could not be broadcast",
        r"np\.eye\(\d+\)",
        "The check tries data of several lengths, so take the size of I from the data, with `len`.",
    ),
    (
        "ValueError|IndexError",
        r"\bX\[ *:? *j\b",
        "`X[j]` is a row of X. Column j is `X[:, j]`, and the columns before it are `X[:, :j]`.",
    ),
    (
        "ValueError",
        r"np\.delete\(\w+, \w+\)",
        "To remove a column, `np.delete` needs `axis=1`.",
    ),
    ("QRResult", "", "`qr` returns two matrices. Take both: `Q, R = qr(X)`."),
    (
        "could not be broadcast",
        "",
        "Two arrays have shapes that do not go together. Print each `.shape`. `+`, `-`, `*` and "
        "`/` work entry by entry, and the matrix product is `@`.",
    ),
    ("does not have enough dimensions", "", "`@` is for arrays. To scale by a number, use `*`."),
    (
        "mismatch in its core dimension|not aligned",
        "",
        "In a product `A @ B`, A must have as many columns as B has rows. Print the `.shape` of "
        "each factor to see which one is not what you meant.",
    ),
    (
        "must be at least two-dim",
        "",
        "`inv` needs a matrix and was given a number or a flat vector. Did you use x itself where "
        "the design matrix, with its column of ones, should be?",
    ),
    (
        "must be square",
        "",
        "Only a square matrix can be inverted. X is not square, but `X.T @ X` is.",
    ),
    ("LinAlgError: Singular", "", "A matrix has no inverse: its columns are linearly dependent."),
    ("positional argument", "stack", "The columns go in one list: `np.column_stack([a, b])`."),
    ("positional argument", "^$", "Keep the first line of the function as it was given."),
    ("'numpy.ndarray' object has no attribute", "", "The check passes plain NumPy arrays."),
    (r"bitwise_xor|for \^", "", "In Python a power is `**`, not `^`."),
    ("object is not callable", r"\w\(", "Round brackets call a function. To multiply, write `*`."),
]


def explain(
    error: BaseException, function: Callable[..., Any], own_advice: Sequence[tuple[str, str]]
) -> Feedback:
    """The student's line that raised the error, and its likely cause."""
    line = students_line(error, function)
    text = f"{type(error).__name__}: {error}"
    unknown = error.name if type(error) is NameError else None  # a local name is another matter
    if unknown:
        advice = unknown_name_advice(unknown)
    else:
        advice = borrowed_data(function) or likely_cause(text, line, own_advice)
    message = f"Your function stopped with an error. {advice}".strip()
    return Feedback("Not yet", message, f"{line}\n{text}".strip(), unknown_name=unknown)


def likely_cause(error: str, line: str, own_advice: Sequence[tuple[str, str]] = ()) -> str:
    """The first advice that matches the text of the error and the student's line, if any."""
    table = [*((pattern, "", advice) for advice, pattern in own_advice), *ADVICE]
    matches = (
        said for raised, typed, said in table if re.search(raised, error) and re.search(typed, line)
    )
    return next(matches, "")


def students_line(error: BaseException, function: Callable[..., Any]) -> str:
    """The last line of the function's own cell that the error passed through, with its number."""
    file = getattr(getattr(function, "__code__", None), "co_filename", None)
    own = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    return f"line {own[-1].lineno}: {own[-1].line}" if own else ""


def unknown_name_advice(name: str) -> str:
    for module in (helpers, np.linalg):
        if name in dir(module):
            return (
                f"Import it first, at the top of the cell: `from {module.__name__} import {name}`."
            )
    if name in np.__all__ and name != "e":
        return f"`{name}` belongs to NumPy, so write `np.{name}`."
    if name == "n":
        return "Nothing has given `n` a value. The number of rows of an array `x` is `len(x)`."
    if name == "I":
        return "Nothing has given `I` a value. The n × n identity matrix is `np.eye(len(X))`."
    return (
        f"Python does not know `{name}`. Check its spelling, and that it gets a value before it is "
        f"used. {RUN_CELLS_ABOVE}"
    )


def bare_letter_advice(name: str, source: str) -> str | None:
    """Advice if the unknown name is a letter that the code gives as an answer, with no quotes."""
    if len(name) == 1 and re.search(rf"(?m)^\w+ *= *{name} *(#|$)", source):
        return f'A letter needs quotes round it. Write `"{name}"`, not `{name}`.'
    return None


def borrowed_data(function: Callable[..., Any]) -> str | None:
    """A message if the function, or one that it calls, reads the notebook's data."""
    if not inspect.isfunction(function):
        return None
    notebook = function.__globals__
    names = list(globals_in(function.__code__))
    for name in names:  # grows as the notebook's other functions are met
        value = notebook.get(name)
        if inspect.isfunction(value) and value.__globals__ is notebook:
            names += [new for new in globals_in(value.__code__) if new not in names]
        elif is_fit(value) or numbers_or_none(value) is not None:
            return (
                f"It depends on `{name}` from elsewhere in the notebook. The check tries new data, "
                "so compute everything from the function's own arguments."
            )
    return None


def globals_in(code: CodeType) -> Iterator[str]:
    """The outside names that the code, with any comprehensions in it, reads."""
    for step in dis.get_instructions(code):
        if isinstance(step.argval, CodeType):
            yield from globals_in(step.argval)
        elif step.opname == "LOAD_GLOBAL":
            yield step.argval
