"""Write a table as text or as CSV. The names in it come from other people's files."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence

Rows = Sequence[Sequence[str | int]]  # the first row holds the headings

# What a spreadsheet would run as a formula, or turn into a number with other digits.
_NOT_KEPT_AS_TEXT = re.compile(r"\s*[=+\-@]|0\d+$|\d{16,}$")


def printable(text: object) -> str:
    """The text without line breaks or the codes that control a terminal."""
    unsafe = ("Cc", "Cs", "Zl", "Zp")
    return "".join("?" if unicodedata.category(each) in unsafe else each for each in str(text))


def in_columns(table: Rows) -> str:
    """Columns of numbers are aligned on the right, and the others on the left."""
    columns = []
    for column in zip(*table, strict=True):
        texts = [printable(cell) for cell in column]
        align = str.rjust if isinstance(column[-1], int) else str.ljust
        width = max(map(len, texts))
        columns.append([align(text, width) for text in texts])
    return "\n".join("  ".join(row).rstrip() for row in zip(*columns, strict=True))


def as_csv(table: Rows) -> bytes:
    text = io.StringIO()
    rows = ([_spreadsheet_cell(cell) for cell in row] for row in table)
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read accented letters


def _spreadsheet_cell(cell: str | float) -> str | float:
    if not isinstance(cell, str):
        return cell
    # A spreadsheet that splits at semicolons sees a new cell after each, even inside quotes.
    parts = printable(cell).split(";")
    return ";".join(f"'{part}" if _NOT_KEPT_AS_TEXT.match(part) else part for part in parts)
