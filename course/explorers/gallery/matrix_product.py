"""Each entry of a product is a row of the first matrix times a column of the second."""

import numpy as np

from course.explorers.controls import RadioButtons, Slider, Tour
from course.explorers.explorer import Explorer
from course.explorers.marks import INK, Array, Handle, Mark, Text, Values
from course.explorers.matrices import DrawnMatrix
from course.explorers.scene import Box, Scene, board
from course.explorers.wording import fixed
from helpers.palette import DATA, FITTED, RIVAL

MATRICES = {"A": np.array([[1, 2], [3, 0], [-1, 4]]), "B": np.array([[2, 1, 0], [3, -1, 5]])}
_CELL, _GAP, _MIDDLE, _WIDTH = 62, 72, 146, 400
_FACTORS, _PRODUCT, _SUM = (
    board(box, narrowest=276)
    for box in (Box(110, 4, _WIDTH, 250), Box(500, 4, _WIDTH, 250), Box(250, 286, _WIDTH, 60))
)


def _drawn(matrix: Array, left: float) -> DrawnMatrix:
    entries = [[fixed(entry, 0) for entry in row] for row in matrix]
    return DrawnMatrix(entries, left, _MIDDLE - _CELL * len(matrix) / 2, (_CELL, _CELL))


def _named(drawn: DrawnMatrix, name: str) -> list[Mark]:
    heading = "{} ({} × {})".format(name, *drawn.shape)
    above = (drawn.left + drawn.right) / 2, 24
    return [*drawn.written(size=24), Text(above, heading, size=19, bold=True)]


def _factor(entry: float) -> str:
    return f"({fixed(entry, 0)})" if entry < 0 else fixed(entry, 0)


def _written_sum(row: Array, column: Array) -> list[Mark]:
    """The dot product, each factor in the colour of the matrix it comes from."""
    words = []
    for left, right in zip(row, column, strict=True):
        words += [(_factor(left), DATA), ("×", INK), (_factor(right), RIVAL), ("+", INK)]
    words[-1:] = [("=", INK), (fixed(float(row @ column), 0), FITTED)]
    widths = np.array([13 + 10 * len(word) for word, _ in words])
    places = (_WIDTH - widths.sum()) / 2 + widths.cumsum() - widths / 2
    return [
        Text((x, 30), word, colour, size=26, bold=colour != INK)
        for x, (word, colour) in zip(places, words, strict=True)
    ]


def _pickers(product: DrawnMatrix) -> list[Handle]:
    def pick(x: float, y: float) -> Values:
        row, column = (y - product.top) // _CELL, (x - product.left) // _CELL
        return {"row": int(row) + 1, "column": int(column) + 1}

    return [
        Handle(
            product.centres[i, j],
            FITTED,
            f"Row {i + 1}, column {j + 1}",
            pick,
            quiet=True,
            size=_CELL,
        )
        for i, j in np.ndindex(product.shape)
    ]


def _draw(row: int, column: int, order: str) -> Scene:
    first, second = MATRICES[order[0]], MATRICES[order[1]]
    size = len(first)
    i, j = min(row, size) - 1, min(column, size) - 1
    left = _drawn(first, 9)
    right, product = _drawn(second, left.right + _GAP), _drawn(first @ second, _GAP)
    panels = [
        _FACTORS.showing(
            left.shade(DATA, row=i),
            right.shade(RIVAL, column=j),
            *_named(left, order[0]),
            Text((left.right + _GAP / 2, _MIDDLE), "×", size=28),
            *_named(right, order[1]),
        ),
        _PRODUCT.showing(
            Text((_GAP / 2, _MIDDLE), "=", size=28),
            product.shade(FITTED, i, j),
            *_named(product, order),
            *_pickers(product),
        ),
        _SUM.showing(*_written_sum(first[i], second[:, j])),
    ]
    caption = (
        f"The dot product of row {i + 1} of {order[0]} and column {j + 1} of {order[1]} is "
        f"**{product.entries[i][j]}**, the entry of {order} in row {i + 1}, column {j + 1}. "
    )
    if max(row, column) > size:
        caption += f"{order} is only {size} × {size}: it has no third row or column."
    else:
        caption += "Click any other entry."
    return Scene(panels, caption)


def matrix_product() -> Explorer:
    """Pick an entry of a product, and see the row and the column that make it."""
    entries = {
        f"{order}, row {i + 1}, column {j + 1}": {"order": order, "row": i + 1, "column": j + 1}
        for order, size in (("AB", 3), ("BA", 2))
        for i, j in np.ndindex(size, size)
    }
    return Explorer(
        "the matrix product",
        "A 3 by 2 matrix times a 2 by 3 matrix. One entry of the product is marked, with the row "
        "and the column that make it, and their sum of products is written out below.",
        [
            Slider("row", "row", range(1, 4), 1, str),
            Slider("column", "column", range(1, 4), 1, str),
            RadioButtons("order", "order", ["AB", "BA"]),
        ],
        _draw,
        tour=Tour("entry", entries),
    )
