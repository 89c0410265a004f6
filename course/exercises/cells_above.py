"""What the notebooks saved in this folder tell a Python that has only just started.

They show which names the cells above would define, and which verdict an exercise had last time.
"""

import re
import symtable
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from course.exercises.catalogue import names_checked_in
from course.exercises.feedback import Feedback, Status
from course.exercises.verdicts import verdicts_in
from course.saved_notebooks import Unreadable, opened


@dataclass(frozen=True)
class Cell:
    source: str
    verdicts: list[tuple[str, Status]]


def defined_above_exercise(variable: str, exercise: str) -> bool:
    """Whether a cell above the one that checks this exercise defines the variable."""
    return _defined_above(variable, lambda cell: exercise in names_checked_in(cell.source))


def defined_above_code(variable: str, source: str) -> bool:
    """Whether a cell above the one with this code defines the variable."""
    return _defined_above(variable, lambda cell: cell.source.strip() == source.strip())


def cells_not_run(variable: str) -> str:
    return (
        f"Python does not know `{variable}`, because a cell above has not been run since Python "
        "started. Choose Run → Run All Cells in the menu. What you typed stays as it is."
    )


def not_checked(exercise: str, variable: str) -> Feedback:
    """Feedback on an answer that needs the cells above. It keeps a verdict already earned."""
    earlier = [each for notebook in _notebooks() for cell in notebook for each in cell.verdicts]
    for status in ("correct", "compared"):
        if (exercise, status) in earlier:
            message = f"It cannot be checked again yet. {cells_not_run(variable)}"
            return Feedback(f"{status.capitalize()} last time", message)
    return Feedback("Not checked", cells_not_run(variable))


def _defined_above(variable: str, is_wanted: Callable[[Cell], bool]) -> bool:
    return any(
        variable in _defined_by(earlier.source)
        for notebook in _notebooks()
        for position, cell in enumerate(notebook)
        if is_wanted(cell)
        for earlier in notebook[:position]
    )


def _defined_by(source: str) -> set[str]:
    python = re.sub(r"(?m)^[%!].*", "", source)  # without IPython's own commands
    try:
        symbols = symtable.symtable(python, "cell", "exec").get_symbols()
    except SyntaxError:
        return set()
    return {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}


def _notebooks() -> Iterator[list[Cell]]:
    """The code cells of each. All are read, since a student may have renamed the one in use."""
    for path in Path().glob("*.ipynb"):
        with suppress(Unreadable), opened(path) as notebook:
            code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
            yield [Cell(cell["source"], verdicts_in(cell)) for cell in code]
