"""Run a lesson's cells in this process: far quicker than a kernel, as no picture is drawn."""

import ast
import io
import linecache
import re
import warnings
from contextlib import chdir, contextmanager, redirect_stdout
from functools import cache
from itertools import pairwise
from tempfile import TemporaryDirectory
from typing import NamedTuple

import matplotlib.pyplot as plt
import numpy as np

from course.publishing.editions import has_tag
from helpers import DependentColumnWarning
from tests.lessons.reading import instructor_cells


def run_cell(source, names):
    """All that the cell shows: its printing, its last value, and the numbers in its figures."""
    file = f"cell-{hash(source)}"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    code = ast.parse(source)
    last = code.body.pop().value if isinstance(code.body[-1], ast.Expr) else None
    with redirect_stdout(io.StringIO()) as shown, warnings.catch_warnings():
        warnings.simplefilter("ignore", DependentColumnWarning)
        exec(compile(code, file, "exec"), names)
        value = last and eval(compile(ast.Expression(last), file, "eval"), names)
    text = shown.getvalue() + ("" if value is None else repr(value))
    # Addresses, and the ids of widgets and of the parts of an SVG, differ on every run.
    return re.sub(r" at 0x\w+|'[0-9a-f]{32}'|svg\+xml;base64,[\w+/=]+", "", text) + _figures()


def _figures():
    drawn = [
        np.asarray(points).tobytes()
        for number in plt.get_fignums()
        for ax in plt.figure(number).axes
        for points in [
            *(line.get_xydata() for line in ax.lines),
            *(dots.get_offsets() for dots in ax.collections),
            ax.dataLim.get_points(),
        ]
    ]
    plt.close("all")
    return f"\nfigure {hash(tuple(drawn))}" if drawn else ""


class Passage(NamedTuple):
    """A Markdown cell, and where its numbers may come from."""

    text: str
    nearby: str  # the code and output of the cell above it, and the code directly below
    listed: list | None  # the values of its header's numbers="...", at that point of the lesson


@cache
def _run_all(number):
    cells, names = instructor_cells(number), {"__name__": "__main__"}
    outputs, passages, above = [], [], ""
    with TemporaryDirectory() as folder, chdir(folder):
        for cell, following in pairwise([*cells, None]):
            if cell.cell_type == "code":
                outputs.append((cell.source, run_cell(cell.source, names)))
                above = "\n".join(outputs[-1]).partition("\nfigure ")[0]
            elif not has_tag(cell, "instructor"):
                below = following.source if following and following.cell_type == "code" else ""
                listed = cell.metadata.get("numbers")
                values = listed and eval(f"[{listed}]", {"np": np, **names})
                passages.append(Passage(cell.source, f"{above}\n{below}", values))
    return names, outputs, passages


def solved(number):
    """The lesson after Run All with its solutions in: its names, and what each cell showed."""
    return _run_all(number)[:2]


def variables(number):
    """What the lesson has defined when it ends."""
    return _run_all(number)[0]


def all_shown(number):
    return "\n".join(shown for _, shown in _run_all(number)[1])


def passages(number):
    return _run_all(number)[2]


@contextmanager
def restored(names):
    """Undo what is bound meanwhile. A copy would not do: the lesson's functions use these names."""
    before = dict(names)
    try:
        yield names
    finally:
        names.clear()
        names.update(before)


def run_cells(sources, names):
    with TemporaryDirectory() as folder, chdir(folder):
        return [(source, run_cell(source, names)) for source in sources]
