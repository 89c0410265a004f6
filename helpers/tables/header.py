"""The top of a table: which line names the columns, and which are titles or units."""

import re
from collections.abc import Iterable
from itertools import pairwise
from statistics import median_low

from helpers.tables.cells import (
    Row,
    as_text,
    decimal_votes,
    filled,
    has_number,
    is_number,
    is_prose,
    is_word,
    mostly_numbers,
    pick,
    to_number,
)
from helpers.tables.notes import is_marked_note
from helpers.tables.questions import NO_HEADER, Answer, Question
from helpers.tables.source import Layout, Source, check_width

YEAR = re.compile(r"(1[89]|2[01])\d\d")
NO_NAME = re.compile(r"(?i)|-+|units?:?|[(\[].*[)\]]")  # what stands among units, not names


def find_layout(source: Source) -> Layout:
    top, options = _Top(source), source.options
    header = top.find_header() if options.header is None else options.header
    start = top.find_start(header)
    if misplaced := sorted(line for line in options.keep if line < header):
        raise Question(f"{source.name(misplaced)} cannot be kept: the header is further down.")
    source.leave_out([n for n in top.rows if n < (header or start)], "text above the table")
    body = {line: row for line, row in top.data.items() if line >= start}
    votes = decimal_votes(cell for row in body.values() for cell in pick(row, top.numeric))
    decimal = options.decimal or (votes.popitem()[0] if len(votes) == 1 else None)
    return Layout(top.header_cells(header, body), start, top.numeric, decimal)


class _Top:
    """The first lines of a file, and what their numbers show of the table."""

    def __init__(self, source: Source) -> None:
        self.source, self.keep, self.rows = source, source.options.keep, source.head
        below = {
            line: row
            for line, row in self.rows.items()
            if line > (source.options.header or 0) and not is_marked_note(row)
        }
        self.data = {line: row for line, row in below.items() if has_number(row)}
        rows = list(self.data.values()) or [[]]
        self.width, self.usually_filled = (median_low(map(size, rows)) for size in (len, filled))
        self.numeric = [
            j for j in range(self.width) if mostly_numbers(row[j] for row in rows if j < len(row))
        ]
        plain = [line for line, row in self.data.items() if not self._words(row)]
        if not (self.numeric and plain) or (len(plain) == 1 and len(below) > 2 * len(self.data)):
            raise Question("it does not hold a table with a column of numbers.")
        full = (n for n in plain if filled(self.rows[n][1:]) + 1 >= self.usually_filled)
        self.first = min([next(full, plain[0]), *self.keep.intersection(self.rows)])
        self.rest = [row for line, row in self.data.items() if line > self.first]

    def find_header(self) -> int:
        """Of the lines above the numbers, the one that names most columns; 0 if there is none."""
        lines = [n for n, row in self.rows.items() if n < self.first and self._may_be_names(row)]
        lines = [n for n in lines if not is_marked_note(self.rows[n])] or lines[-1:]
        numbers_are_names = self._numbers_are_names()
        if numbers_are_names:
            lines.append(self.first)
        scores = {line: self._score(line) for line in lines}
        best = [line for line in lines if scores[line] == max(scores.values())]
        if len(best) > 1:
            answers = [self._as_header(line) for line in best[-4:]]
            raise Question(f"each of {self.source.name(best)} could name the columns.", answers)
        if best:
            return best[0]
        doubtful = [line for line, row in self.rows.items() if self._is_unlike_data(line, row)]
        if doubtful or numbers_are_names is None:
            line = doubtful[0] if doubtful else self.first
            raise Question(
                f"it is not clear whether {self.source.quote([line])} names the columns.",
                [self._as_header(line), NO_HEADER],
            )
        return 0

    def find_start(self, header: int) -> int:
        """The line of the first row. What lies between the header and that is left out."""
        if not header:
            for line, row in self.data.items():
                if line < self.first and has_number(pick(row, self.numeric)):
                    raise self.source.doubt([line], "may be a title, or a row with gaps.")
            return self.first
        for line, row in self.rows.items():
            if line > header:
                if line in self.keep or not (is_marked_note(row) or self._is_units(line, row)):
                    return line
                self.source.leave_out([line], "units or notes under the header")
        raise Question(f"it has no rows below {self.source.name([header])}.")

    def header_cells(self, header: int, body: dict[int, Row]) -> list[str]:
        """A name, or "", for each column."""
        cells = self._uncommented(self.source.cells(header)) if header else []
        names = [re.sub("^'(.*)'$", r"\1", as_text(cell)) for cell in cells]
        if names and len(names) == self.width - 1 and self._have_row_names(body):
            names = ["", *names]
        unnamed_cells = names and any(filled(row[len(names) :]) for row in body.values())
        kept = (len(self.source.cells(line)) for line in self.keep)
        width = max([0 if unnamed_cells else self.width, *kept])  # the source asks about the rest
        check_width(width)
        return names + [""] * (width - len(names))

    def _words(self, row: Row) -> Row:
        """The words that stand where numbers belong."""
        return list(filter(is_word, pick(row, self.numeric)))

    def _uncommented(self, row: Row) -> Row:
        """NumPy writes its header as "# x y" or "# x,y"."""
        if row[:1] == ["#"]:
            return row[1:] if len(row) > self.width else row
        return [re.sub("^# (?!of )", "", as_text(cell)) for cell in row[:1]] + row[1:]

    def _may_be_names(self, row: Row) -> bool:
        if is_marked_note(row):
            fits = row[0].startswith("#") and filled(self._uncommented(row)) == self.width
        else:
            corner = row[0] == "" and filled(row) == self.usually_filled - 1
            wide = corner or 2 * filled(row) > self.usually_filled
            fits = wide and len(row) >= self.width - 1 and not filled(row[self.width :])
        fits = fits and not (self.source.separator == " " and is_prose(row))
        return fits and bool(self._words(row)) and _are_years(filter(is_number, row))

    def _score(self, line: int) -> tuple[int, bool]:
        """Among lines with equally many names, one without a gap below it is better."""
        names = {name for name in map(as_text, self.rows[line]) if not NO_NAME.fullmatch(name)}
        return len(names), all(below in self.rows for below in range(line, self.first))

    def _as_header(self, line: int) -> Answer:
        return f"The names are on {self.source.quote([line])}", {"header": line}

    def _is_unlike_data(self, line: int, row: Row) -> bool:
        """Whether a line could be a header with numbers in it, or one below captions."""
        wide = 2 * filled(row) > self.usually_filled and not is_marked_note(row)
        placed = line + 1 == self.first or (len(row) == self.width and not has_number(row))
        return wide and placed and bool(self._words(row)) and line not in self.keep

    def _numbers_are_names(self) -> bool | None:
        """Whether the first numbers are names, as years may be. None if that cannot be told."""
        row = self.rows[self.first]
        cells = [as_text(cell) for cell in pick(row, self.numeric) if is_number(cell)]
        if not (self.rest and 0 < len(set(cells)) == len(cells)) or self.first in self.keep:
            return False
        steps = {b - a for a, b in pairwise(to_number(cell) or 0 for cell in cells)}
        labels = [other[0] for other in self.rest]
        headed = as_text(row[0]).isalpha() and row[0] not in labels and min(steps, default=0) > 0
        if not all(map(str.isdecimal, cells)):
            return None if headed and len(set(labels)) < len(labels) else False
        far = all(_stands_out(pick(row, [j])[0], j, self.rest) for j in self.numeric)
        next_numbers = filter(is_number, pick(self.rest[0], self.numeric))
        if _are_years(cells) and not _are_years(next_numbers):
            return True if far or steps in ({1}, {-1}) else None
        counting = cells[0] == "0" and steps == {1}  # pandas' names, when it was given none
        if counting and row[0] == "":
            return True
        return None if far or headed or (counting and len(cells) > 2) else False

    def _is_units(self, line: int, row: Row) -> bool:
        if line == self.first and sum(map(is_number, row)) > 1 and self._numbers_are_names():
            raise self.source.doubt([line], "may be a row, or more of the header.")
        if set(row) <= {"", "-"}:  # no column has a unit
            return True
        if not self._words(row) or any(re.match(r"\W?\d", as_text(cell)) for cell in row):
            return False
        words = {j: cell for j, cell in enumerate(row) if is_word(cell)}
        later = [other for n, other in self.rows.items() if n > line]
        if any(other[j : j + 1] == [word] for j, word in words.items() for other in later):
            return False  # what recurs below is a label
        labels = [word for j, word in words.items() if j not in self.numeric]
        if self.source.options.header is None and not all(
            NO_NAME.fullmatch(str(w)) for w in labels
        ):
            problem = "may give units or names, or be a row with words for numbers."
            raise self.source.doubt([line], problem, self._as_header(line))
        return True

    def _have_row_names(self, body: dict[int, Row]) -> bool:
        """R's write.table gives each row a name, and gives that column none."""
        labels = {row[0] for row in body.values() if len(row) == self.width and row[-1] != ""}
        if len(labels) < len(body):
            return False
        if all(map(self.source.starts_quoted, body)):
            return True
        if self.source.separator in (" ", "\t"):
            return all(label.isdigit() or not is_number(label) for label in labels)
        return not has_number(list(labels)) and self.width - 1 in self.numeric


def _are_years(cells: Iterable[object]) -> bool:
    return all(YEAR.fullmatch(as_text(cell)) for cell in cells)


def _stands_out(top: object, j: int, rows: list[Row]) -> bool:
    """Whether a whole number has fractions below it in column j, or lies far from them all."""
    column = [float(n) for row in rows if (n := to_number(pick(row, [j])[0])) is not None]
    if not (column and is_number(top)):
        return True
    value, low, high = int(as_text(top)), min(column), max(column)
    fractions = 2 * sum(number % 1 != 0 for number in column) > len(column)
    return fractions or max(low - value, value - high) > 3 * max(high - low, 1)
