"""`show`: matrices typeset side by side, with their names and shapes."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from numpy.typing import ArrayLike

from helpers.checks.inputs import as_numbers, column_labels, row_labels
from helpers.numerics.digits import rounded, significant

SHOWN_ROWS, SHOWN_COLUMNS = 12, 8  # past these, the first four and the last two are shown
TEX_DOTS = {"⋮": r"\vdots", "⋯": r"\cdots", "⋱": r"\ddots"}
# Renderers disagree about escapes inside \text{}, so these characters are set outside it.
TEX_SYMBOLS = {c: "\\" + c for c in "_$%&#{}"} | {
    "\\": r"\backslash ",
    "<": r"{\lt}",
    ">": r"{\gt}",
    "^": r"\hat{\ }",
    "~": r"{\sim}",
}
SUPERSCRIPTS = dict(zip("ᵀ⁻⁰¹²³⁴⁵⁶⁷⁸⁹", [r"\mathsf{T}", *"-0123456789"], strict=True))
SUBSCRIPTS = dict(zip("₀₁₂₃₄₅₆₇₈₉ᵢⱼ", "0123456789ij", strict=True))
TEX_LETTERS = {"ŷ": r"\hat{y}", "ȳ": r"\bar{y}", "−": "-", "·": r"\cdot ", " ": r"\,"}


def show(*unnamed: ArrayLike, decimals: int = 4, **matrices: ArrayLike) -> None:
    """Typeset numbers, vectors and matrices side by side, as in show(X=X, b=b).

    Entries are rounded to `decimals` places. A vector is shown as a column, and the middle of a
    large matrix is left out. For any other name, write show(**{"XᵀX": X.T @ X}).
    """
    if not isinstance(decimals, int | np.integer) or decimals < 0:
        raise ValueError(f"decimals must be a whole number from 0 up, but is {decimals!r}.")
    named = [*(("", values) for values in unnamed), *matrices.items()]
    if not named:
        raise ValueError("show needs something to show, as in show(X=X).")
    grids = [_grid(name, values, decimals) for name, values in named]
    text = "\n\n".join(grid.as_text() for grid in grids)
    ipython = sys.modules.get("IPython")  # a notebook has imported it already
    if ipython is None or ipython.get_ipython() is None:
        print(text)
        return
    # The line may break between formulas, but not inside a one-cell array.
    formula = r"$\begin{array}{c}\displaystyle %s\end{array}\qquad$"
    has_matrix = any(grid.shape for grid in grids)
    latex = " ".join(formula % grid.as_tex(has_matrix) for grid in grids)
    from IPython.display import display

    display({"text/latex": latex, "text/plain": text}, raw=True)


@dataclass(frozen=True)
class Grid:
    """The entries of a matrix that will be shown, as text, with any pandas labels."""

    name: str
    shape: tuple[int, ...]
    cells: list[list[str]]
    row_names: list[str] | None
    column_names: list[str] | None

    def as_text(self) -> str:
        if not self.shape:
            return f"{self.name} = {self.cells[0][0]}" if self.name else self.cells[0][0]
        rows = self._labelled(self.cells, self.row_names, self.column_names)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  " + "  ".join(map(str.rjust, row, widths)) for row in rows]
        return "\n".join([f"{self.name} ({self._size()})".lstrip(), *lines])

    def as_tex(self, beside_matrix: bool) -> str:
        cells = [[_tex_number(cell) for cell in row] for row in self.cells]
        name = f"{_tex_name(self.name)} = " if self.name else ""
        strut = r"\rule[-1em]{0em}{2em}"  # it is invisible, and keeps wrapped lines apart
        if not self.shape:  # with a strut under it too, a number is level with the matrices
            return name + (
                rf"\underset{{{strut}}}{{{cells[0][0]}}}" if beside_matrix else cells[0][0]
            )
        row_names, column_names = (
            names and [TEX_DOTS.get(name) or _tex_text(name) for name in names]
            for names in (self.row_names, self.column_names)
        )
        lines = [" & ".join(row) for row in self._labelled(cells, row_names, column_names)]
        if column_names:
            lines[1] = r"\hline " + lines[1]
        alignment = ("l|" if row_names else "") + "r" * len(cells[0])
        body = rf"\begin{{array}}{{{alignment}}}" + r" \\ ".join(lines) + r"\end{array}"
        body = rf"\left[{body}\right]"
        size = self._size().replace("×", r"\times") if self.shape[1:] else _tex_text(self._size())
        return rf"{name}\underset{{{size}{strut}}}{{{body}}}"

    def _size(self) -> str:
        """'7 × 2', or '7 entries' for a flat vector, which is not a 7 × 1 matrix."""
        if len(self.shape) == 2:
            return f"{self.shape[0]} × {self.shape[1]}"
        return "1 entry" if self.shape == (1,) else f"{self.shape[0]} entries"

    @staticmethod
    def _labelled(
        cells: list[list[str]], row_names: list[str] | None, column_names: list[str] | None
    ) -> list[list[str]]:
        if row_names:
            cells = [[name, *row] for name, row in zip(row_names, cells, strict=True)]
        return [[""] * bool(row_names) + column_names, *cells] if column_names else cells


def _grid(name: str, values: ArrayLike, decimals: int) -> Grid:
    A = as_numbers(values, name or "The matrix")
    if A.ndim > 2 or A.size == 0:
        raise ValueError(
            f"show takes numbers, vectors and matrices, but {name or 'this'} has shape {A.shape}."
        )
    matrix = A.reshape(len(A) if A.ndim else 1, -1)
    rows, columns = _visible(len(matrix), SHOWN_ROWS), _visible(matrix.shape[1], SHOWN_COLUMNS)

    def cell(i: int | None, j: int | None) -> str:
        if i is None:
            return "⋱" if j is None else "⋮"
        return "⋯" if j is None else _entry(matrix[i, j], decimals)

    def labels(names: Sequence[object] | None, at: list[int | None], dots: str) -> list[str] | None:
        return None if names is None else [dots if k is None else str(names[k]) for k in at]

    index = row_labels(values)
    return Grid(
        name,
        A.shape,
        [[cell(i, j) for j in columns] for i in rows],
        labels(None if index is None or index.dtype.kind in "iu" else index, rows, "⋮"),
        labels(column_labels(values) if A.ndim == 2 else None, columns, "⋯"),
    )


def _visible(count: int, limit: int) -> list[int | None]:
    """The positions to show, with None where the middle is left out."""
    return [*range(count)] if count <= limit else [0, 1, 2, 3, None, count - 2, count - 1]


def _entry(value: float, decimals: int) -> str:
    if np.isnan(value):
        return "NaN"
    if abs(value) >= 1e12:
        return significant(value, decimals + 1)
    return np.format_float_positional(rounded(value, decimals), trim="-")


def _tex_number(cell: str) -> str:
    cell = re.sub(r"e(-?\d+)", r" \\times 10^{\1}", cell)
    return TEX_DOTS.get(cell) or cell.replace("inf", r"\infty").replace("NaN", r"\text{NaN}")


def _tex_text(text: str) -> str:
    """Text that shows as typed."""
    runs = groupby(" ".join(text.split()), key=TEX_SYMBOLS.__contains__)
    return "".join(
        "".join(TEX_SYMBOLS[c] for c in run) if special else rf"\text{{{''.join(run)}}}"
        for special, run in runs
    )


def _tex_name(name: str) -> str:
    """Symbols such as (XᵀX)⁻¹ as mathematics; words such as y_hat as typed."""
    tex = ""
    scripts = f"[{''.join(SUPERSCRIPTS)}]+|[{''.join(SUBSCRIPTS)}]+"
    for part in re.findall(rf"{scripts}|[A-Za-z_]+(?:(?<=\w\w) +)?|.", name):
        if part[0] in SUPERSCRIPTS:
            tex += "{}^{" + "".join(SUPERSCRIPTS[c] for c in part) + "}"
        elif part[0] in SUBSCRIPTS:
            tex += "{}_{" + "".join(SUBSCRIPTS[c] for c in part) + "}"
        elif part in TEX_LETTERS:
            tex += TEX_LETTERS[part]
        elif re.fullmatch(r"[a-z]?([A-Z][a-z]?)* *|[-+=/()\dα-ω]", part):
            tex += part
        else:
            tex += _tex_text(part) + (r"\ " if part.endswith(" ") else "")
    return tex
