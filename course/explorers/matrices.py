"""Matrices written out on a `board`, whose units are pixels."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from course.explorers.lettering import SMALLEST_TEXT
from course.explorers.marks import INK, Areas, Array, Lines, Mark, Text, boxes, xy


@dataclass(frozen=True)
class DrawnMatrix:
    """Rows of entries, placed by the top left corner and the size of one cell."""

    entries: Sequence[Sequence[str]]
    left: float
    top: float
    cell: tuple[float, float]

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.entries), len(self.entries[0])

    @property
    def right(self) -> float:
        return self.left + self.shape[1] * self.cell[0]

    @property
    def bottom(self) -> float:
        return self.top + self.shape[0] * self.cell[1]

    @property
    def centres(self) -> Array:
        """The middle of each cell, with shape (rows, columns, 2)."""
        row, column = np.indices(self.shape) + 0.5
        return xy(self.left + column * self.cell[0], self.top + row * self.cell[1])

    def written(self, size: float = SMALLEST_TEXT) -> list[Mark]:
        """The entries between square brackets."""
        heights = [self.top, self.top, self.bottom, self.bottom]
        lip = np.array([6, 0, 0, 6])
        brackets = [xy(self.left - 3 + lip, heights), xy(self.right + 3 - lip, heights)]
        entries = [entry for row in self.entries for entry in row]
        return [Lines(brackets, INK, width=1.5), Text(self.centres, entries, size=size)]

    def headings(self, names: Sequence[str], *, staggered: bool = False) -> Text:
        """A name above each column. Staggered, on two lines, each may be two columns wide."""
        rise = 14 + 24 * staggered * (np.arange(len(names)) % 2)
        return Text(xy(self.centres[0, :, 0], self.top - rise), names, bold=True)

    def shade(
        self, colour: str, row: int | slice = slice(None), column: int | slice = slice(None)
    ) -> Areas:
        """A wash over a row, a column or one cell."""
        centres = self.centres[row, column].reshape(-1, 2)
        half = np.array(self.cell) / 2 - 2
        return Areas(boxes(*centres[0] - half, *centres[-1] + half), colour, outline=True)
