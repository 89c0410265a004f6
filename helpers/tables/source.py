"""What delimited text and a sheet share: numbered lines, and a record of those left out."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from textwrap import shorten
from typing import NamedTuple

import pandas as pd

from helpers.tables.cells import Row, as_text, filled
from helpers.tables.options import Options
from helpers.tables.questions import Answer, Question

MAX_BYTES = 500_000_000
MAX_COLUMNS = 5_000
HEAD = 200  # the header is looked for in this many lines


class Layout(NamedTuple):
    header: Row  # the header's cells, one for each column; "" where there is none
    start: int  # the first line that may be a row
    numeric: list[int]  # the positions of the columns of numbers
    decimal: str | None  # None until a cell settles it

    @property
    def names(self) -> list[str]:
        """A name for each column. Two of one name both change, so neither is used by mistake."""
        names, counts, seen = [], Counter(self.header), Counter[str]()
        for j, name in enumerate(self.header):
            if not name:
                name = f"V{j + 1}"
            elif counts[name] > 1:
                seen[name] += 1
                name += f".{seen[name]}"
            while name != self.header[j] and name in counts:
                name += "_"
            names.append(name)
        return names


def check_size(size: int) -> None:
    if size == 0:
        raise Question("the file is empty.")
    if size > MAX_BYTES:
        raise Question(f"it holds {size / 1e6:,.0f} MB; the limit is {MAX_BYTES / 1e6:.0f} MB.")


def check_width(width: int) -> None:
    if width > MAX_COLUMNS:
        raise Question(f"it has {width:,} columns; the limit is {MAX_COLUMNS:,}.")


def drop(table: pd.DataFrame, lines: Sequence[int]) -> pd.DataFrame:
    return table.drop(list(lines)) if lines else table  # pandas would copy it all for nothing


class Source(ABC):
    noun = "line"
    separator: str | None = None

    def __init__(self, options: Options) -> None:
        self.options = options
        self._left_out: dict[str, list[int]] = {}

    @abstractmethod
    def cells(self, line: int) -> Row:
        """The cells of a line, counting from 1, as they are written."""

    @abstractmethod
    def body(self, layout: Layout) -> pd.DataFrame:
        """A row for each line from `layout.start` on, labelled by its number."""

    def starts_quoted(self, line: int) -> bool:
        return False

    @cached_property
    def head(self) -> dict[int, Row]:
        """The first lines that are not blank: fewer of them if they are very wide."""
        rows: dict[int, Row] = {}
        header, size = self.options.header or 0, 0
        for line in range(1, self.head_length + 1):
            if line not in self.options.skip and filled(row := self.cells(line)):
                check_width(len(row))
                rows[line] = row
                size += filled(row) if line > header + 20 else 0
            if size > 1_000:
                break
        return rows

    @property
    def head_length(self) -> int:
        line = self.options.header or 0
        while line + 1 in self.options.skip:
            line += 1
        return line + HEAD

    def leave_out(self, lines: Iterable[int], reason: str) -> None:
        for line in lines:
            self._left_out.setdefault(reason, []).append(int(line))

    def remaining(self, table: pd.DataFrame) -> pd.DataFrame:
        """The rows whose lines are not left out."""
        gone = self.options.skip.union(*self._left_out.values())
        return drop(table, [line for line in gone if line in table.index])

    def report(self) -> tuple[str, ...]:
        groups = [(sorted(lines), reason) for reason, lines in self._left_out.items()]
        if self.options.skip:
            groups.append((sorted(self.options.skip), "as you asked"))
        return tuple(f"Left out {self.quote(lines)}: {reason}." for lines, reason in sorted(groups))

    def name(self, lines: Sequence[int]) -> str:
        """Such as "line 7", "lines 3 to 9" or "lines 3, 5 and 8"."""
        if len(lines) == 1:
            return f"{self.noun} {lines[0]}"
        if len(lines) > 2 and lines[-1] - lines[0] == len(lines) - 1:
            return f"{self.noun}s {lines[0]} to {lines[-1]}"
        last = lines[-1] if len(lines) <= 13 else f"{len(lines) - 12:,} more"
        return f"{self.noun}s {', '.join(map(str, lines[:-1][:12]))} and {last}"

    def quote(self, lines: Sequence[int]) -> str:
        """The name of some lines, and how the first of them starts."""
        start = shorten(" ".join(map(as_text, self.cells(lines[0]))), 40, placeholder=" ...")
        more = ", ..." if len(lines) > 1 else ""
        return self.name(lines) + (f' ("{start}"{more})' if start else "")

    def skipping(self, lines: Sequence[int]) -> Answer:
        return f"Leave {self.name(lines)} out", {"skip": list(map(int, lines))}

    def doubt(self, lines: Sequence[int], problem: str, *others: Answer) -> Question:
        """Ask whether some lines are data. Any other answers are likelier, and come first."""
        keeping = f"Keep {self.name(lines)} as data", {"keep": list(map(int, lines))}
        return Question(f"{self.quote(lines)} {problem}", [*others, self.skipping(lines), keeping])
