"""Read the roster and the sheets of marks, in which every cell is text."""

import csv
import io
from pathlib import Path

import chardet

from course.errors import CourseError
from course.saved_notebooks import MAX_MEGABYTES


def read_rows(path: Path) -> list[list[str]]:
    """The rows that are not empty, in a CSV file that any spreadsheet may have saved."""
    if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
        raise CourseError(f"{path} is larger than {MAX_MEGABYTES} MB.")
    from helpers.tables.cells import clean  # here, because it brings pandas

    content = path.read_bytes()
    try:
        # Plain text can look like these two, which no spreadsheet writes.
        found = chardet.detect(
            content, max_bytes=len(content) + 1, exclude_encodings=["utf-7", "hz-gb-2312"]
        )
        text = content.decode(found["encoding"] or "ascii")
        separator = max(",;\t", key=text.partition("\n")[0].count)
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
    except (UnicodeDecodeError, csv.Error):
        rows = []
    if not (rows := [row for row in rows if "".join(row).strip()]):
        raise CourseError(f"{path} is empty, or is not a CSV file. Save it as CSV UTF-8.")
    return [list(map(clean, row)) for row in rows]
