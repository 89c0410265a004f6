"""Delimited text. pandas parses the cells, and each line must give exactly one row."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice, tee
from pathlib import Path
from typing import Any

import chardet
import pandas as pd

from helpers.tables.cells import MISSING, NO_NUMBER, Row, filled, has_number
from helpers.tables.notes import NOTE, is_marked_note
from helpers.tables.options import Options
from helpers.tables.questions import NO_HEADER, Answer, Question
from helpers.tables.separators import WIDE_GAP, find_separator, is_aligned, split
from helpers.tables.source import MAX_COLUMNS, Layout, Source, check_width

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "latin-1"]
NOT_A_TABLE = re.compile(
    r'\s*(\{\s*["\\]|\[\s*[\[{]|<[?!]|<html|<table|%PDF)|.*\ufffd.\ufffd.\ufffd'
)
NO_MARK = "\x01"  # with this for a decimal mark, pandas leaves 1.234 and 1,234 as text
HABIT = 20  # more lines than this that lack their last, empty cells are no slip


class TextFile(Source):
    separator: str

    def __init__(self, file: Path, options: Options) -> None:
        super().__init__(options)
        self._file, self._bytes = file, file.read_bytes()
        self._encoding = (
            options.encoding or chardet.detect(self._bytes, include_encodings=ENCODINGS)["encoding"]
        )
        self._aligned = False
        first = list(islice(self._as_saved(), self.head_length)) if self._encoding else []
        if not first or NOT_A_TABLE.match(" ".join(first[:3])):
            raise Question("it is neither delimited text nor a workbook. Save it as CSV.")
        longest = max(first, key=len)
        check_width(1 + max(map(longest.count, ",;\t|")))
        if len(longest) > 200 * MAX_COLUMNS:
            raise Question(f"it has a line too long for the limit of {MAX_COLUMNS:,} columns.")
        top = options.header or 1
        first = [line for n, line in enumerate(first, 1) if n >= top and n not in options.skip]
        self.separator = options.separator or find_separator(first, options)
        if self.separator == " " and is_aligned(first):
            self.separator, self._aligned = "\t", True
        self._cells_may_span_lines = options.quotes is not False and b'"' in self._bytes
        self._first_lines = list(islice(self._whole_lines(), self.head_length))

    def cells(self, line: int) -> Row:
        return split(self._line(line), self.separator, self.options.quotes)

    def starts_quoted(self, line: int) -> bool:
        return self._line(line).startswith('"')

    def body(self, layout: Layout) -> pd.DataFrame:
        table = self._parse_as_saved(layout)
        if table is None:
            table = self._parse_line_by_line(layout)
        table.index = pd.RangeIndex(layout.start, layout.start + len(table))
        table = self.remaining(table)
        self._check_short_lines(table, layout)
        return table

    def _line(self, line: int) -> str:
        whole_file = line > len(self._first_lines) == self.head_length
        lines = self._lines if whole_file else self._first_lines
        return lines[line - 1] if line <= len(lines) else ""

    @cached_property
    def _lines(self) -> list[str]:
        return list(self._whole_lines())

    def _as_saved(self) -> Iterator[str]:
        stream = io.TextIOWrapper(io.BytesIO(self._bytes), self._encoding, errors="replace")
        while block := stream.read(2**15) + stream.readline():
            # pandas would end a cell at \0, and read what came before it as a number.
            block = block.replace("\0", "\ufffd").replace("\ufeff", "").rstrip("\x1a")
            lines = block.removesuffix("\n").split("\n")
            yield from (WIDE_GAP.sub("\t", s.strip()) for s in lines) if self._aligned else lines

    def _whole_lines(self) -> Iterator[str]:
        return self._with_quoted_cells_joined() if self._cells_may_span_lines else self._as_saved()

    def _with_quoted_cells_joined(self) -> Iterator[str]:
        """A quoted cell that runs over several lines moves up to the first, and leaves blanks."""
        lines, ahead = tee(chain(self._as_saved(), [""]))  # an open quote takes the extra line too
        wanted = ("" if n in self.options.skip else line for n, line in enumerate(ahead, 1))
        reader = csv.reader(
            (line + "\n" for line in wanted), delimiter=self.separator, skipinitialspace=True
        )
        number = 1
        try:
            for cells in reader:
                taken = list(islice(lines, reader.line_num + 1 - number))
                if len(taken) > 1:
                    self._check_quoted_lines(number, taken, cells)
                yield from [" ".join(taken)] + [""] * (len(taken) - 1)
                number += len(taken)
        except csv.Error:  # the cell has grown past any sensible length
            raise self._stray_quote(number, "is never closed") from None

    def _check_quoted_lines(self, number: int, taken: list[str], cells: list[str]) -> None:
        if not taken[-1]:
            raise self._stray_quote(number, "is never closed")
        inside = "\n".join(cell for cell in cells if "\n" in cell)
        pieces = inside.replace("\n", self.separator).split(self.separator)
        # In prose a comma has a space after it, and no number stands alone between two.
        like_cells = re.search(re.escape(self.separator) + "[^ ]", inside) or has_number(pieces)
        holds_a_row = inside.count(self.separator) >= len(cells) - 1
        if like_cells and holds_a_row and not self.options.quotes:
            lines = self.name(range(number, number + len(taken)))
            joined = f"One cell runs over {lines}", {"quotes": True}
            raise self._stray_quote(number, f"makes one row of {lines}", joined)

    def _stray_quote(self, line: int, problem: str, *others: Answer) -> Question:
        plain = "Quotation marks are ordinary characters", {"quotes": False}
        return Question(
            f"the quotation mark on line {line} {problem}. If it is a slip, take it out.",
            [plain, *others],
        )

    def _parse_as_saved(self, layout: Layout) -> pd.DataFrame | None:
        """The quick way, which pandas runs in parallel. None unless it gives a row for a line."""
        if self._aligned or b"\0" in self._bytes or b"\x1a" in self._bytes[-3:]:
            return None
        if max(self.options.skip, default=0) >= layout.start:
            return None
        if len(self.cells(layout.start)) > len(layout.header):  # pandas would shift the columns
            return None
        try:
            table = self._parse(self._file, layout, skiprows=layout.start - 1)
        except pd.errors.ParserError:
            return None
        if self._cells_may_span_lines or b"\r" in self._bytes:
            lines = self._bytes.count(b"\n") + (not self._bytes.endswith(b"\n"))
            if layout.start - 1 + len(table) != lines:
                return None
        self._cells_may_span_lines = False
        return table

    def _parse_line_by_line(self, layout: Layout) -> pd.DataFrame:
        """Blank the lines that are left out, and ask about rows with too many cells."""
        width, lines, too_long = len(layout.header), self._lines[layout.start - 1 :], []
        for i, text in enumerate(lines):
            line = layout.start + i
            if line in self.options.skip:
                lines[i] = ""
            elif self._most_cells(text) > width and len(cells := self.cells(line)) > width:
                if not filled(cells[width:]) and (self.separator != "," or not has_number(cells)):
                    lines[i] = text.rstrip(self.separator + " ")
                elif is_marked_note(cells) or not has_number(cells):
                    self.leave_out([line], NOTE)
                    lines[i] = ""
                else:
                    too_long.append(line)
        if too_long:
            raise self._uneven(too_long, layout)
        return self._parse(io.StringIO("\n".join(lines) + "\n"), layout, skiprows=0)

    def _most_cells(self, text: str) -> int:
        """A quick upper limit for the number of cells in a line."""
        return len(text.split()) if self.separator == " " else text.count(self.separator) + 1

    def _check_short_lines(self, table: pd.DataFrame, layout: Layout) -> None:
        """A cell that is left off moves the cells after it into the wrong columns."""
        last = max([j for j, name in enumerate(layout.header) if name] or layout.numeric)
        short = [
            line
            for line in table.index[table[last].isna()]
            if line not in self.options.keep
            if len(cells := self.cells(line)) <= last and not is_marked_note(cells)
            if has_number(cells)
        ]
        if short and (len(short) <= HABIT or self.separator == " " or self._aligned):
            raise self._uneven(short, layout)

    def _uneven(self, lines: list[int], layout: Layout) -> Question:
        question = self.doubt(
            lines,
            f"{'does' if len(lines) == 1 else 'do'} not have one cell for each column name. In the "
            "file, write NA in an empty cell, and put quotation marks round a cell that holds the "
            "separator. A line that is kept as it is fills the columns from the left.",
        )
        rows = {n for n, row in self.head.items() if n >= layout.start and has_number(row)}
        if rows.issubset(lines):  # then it is the header that is at fault
            question.answers = [question.answers[1], NO_HEADER]
        return question

    def _parse(self, text: Path | io.StringIO, layout: Layout, skiprows: int) -> pd.DataFrame:
        marks: Any = {
            j: NO_NUMBER if j in layout.numeric else self._usual_marks(name)
            for j, name in enumerate(layout.names)
        }
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", pd.errors.DtypeWarning)  # read_cells sorts those out
            return pd.read_csv(
                text,
                sep=r"\s+" if self.separator == " " else self.separator,
                names=range(len(layout.header)),
                skiprows=skiprows,
                skip_blank_lines=False,
                skipinitialspace=self._cells_may_span_lines,  # for a quote after a space; is slow
                quoting=csv.QUOTE_NONE if self.options.quotes is False else csv.QUOTE_MINIMAL,
                decimal=layout.decimal or ("." if self.separator == "," else NO_MARK),
                na_values=marks,
                keep_default_na=False,
                encoding=self._encoding if isinstance(text, Path) else None,
                encoding_errors="replace",
                compression=None,
            )

    def _usual_marks(self, name: str) -> set[str]:
        return MISSING - {"*", "***"} if self.options.missing(name) is None else {""}
