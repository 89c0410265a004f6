"""From raw cells to columns of numbers, dates or labels."""

import datetime
import re
from collections import Counter
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from helpers.tables.cells import (
    MISSING,
    NO_NUMBER,
    as_text,
    clean,
    decimal_votes,
    is_number,
    mostly_numbers,
    pick,
    to_number,
    unit_of,
)
from helpers.tables.dates import clear_dates, date_answers, read_dates
from helpers.tables.questions import DECIMAL_ANSWERS, Question, means_missing
from helpers.tables.source import HEAD, Layout, Source

TRUTH = {"TRUE": True, "True": True, "FALSE": False, "False": False}
NINES = re.compile(r"-?99+(\.9+)?|-9")  # the usual codes for a missing number


def text_cells(column: pd.Series) -> pd.Series:
    """The cells that may be text: the others are numbers, or are missing."""
    if column.dtype != object:
        return column if column.dtype == "str" else column.iloc[:0]
    return column[np.fromiter((type(cell) is str for cell in column.to_numpy()), bool)]


def matching(column: pd.Series, pattern: re.Pattern[str]) -> pd.Series:
    """The text cells that match at their start."""
    cells = text_cells(column)
    found = [cell for cell in cells.unique().tolist() if type(cell) is str and pattern.match(cell)]
    return cells[cells.isin(found)] if found else cells.iloc[:0]


def numbers_in(column: pd.Series) -> NDArray[np.float64]:
    """The column's numbers, with NaN for anything else."""
    numeric = column if column.dtype.kind in "if" else pd.to_numeric(column, errors="coerce")
    return numeric.to_numpy(float)


def read_cells(table: pd.DataFrame, layout: Layout, source: Source) -> Layout:
    """Read, in place, what pandas left as text. A typo stays, for `regress` to name.

    Gives the layout with its columns of numbers and its decimal mark settled by all the lines.
    """
    source.options.check_names(layout.names)
    codes = [source.options.missing(name) for name in layout.names]
    numeric = [j for j, c in enumerate(codes) if j in layout.numeric or _holds_numbers(table[j], c)]
    decimal = layout.decimal or _decimal_mark(table, numeric, source)
    if source.separator and not source.options.decimal and decimal in _doubtful_marks(source):
        _check_for_thousands(numeric, decimal, layout.start, source)
    for j, given in enumerate(codes):
        if table[j].dtype == object:
            table[j] = table[j].infer_objects()
        if table[j].dtype.kind == "O":
            marks = decimal if j in numeric else None
            table[j] = _read_text(table[j], given, marks)
        if numbers := [float(n) for code in given or () if (n := to_number(code)) is not None]:
            table[j] = table[j].mask(table[j].isin(numbers))
    return layout._replace(numeric=numeric, decimal=decimal)


def _holds_numbers(column: pd.Series, codes: list[str] | None) -> bool:
    present = column[~column.isin(codes)] if codes else column
    sample = present.iloc[:: 1 + len(present) // HEAD].dropna()
    return mostly_numbers(map(clean, sample.tolist()))


def _decimal_mark(table: pd.DataFrame, numeric: list[int], source: Source) -> str:
    """Where the first lines did not settle it: 12,5 anywhere settles what 1.234 means."""
    cells = pd.concat(
        [text_cells(table[j]).dropna().drop_duplicates().astype(str) for j in numeric]
    )
    first = [cell for n in table.index[:20] for cell in pick(source.cells(n), numeric)]
    votes = decimal_votes({*map(clean, cells), *first})
    if len(votes) != 1:
        marked = cells[cells.str.contains(f"[{_doubtful_marks(source)}]")]
        for line, cell in zip(marked.index, marked, strict=True):
            if is_number(cell := clean(cell), ".") and is_number(cell, ","):
                raise _which_mark(cell, source.name([line]))
    return "," if votes[","] > votes["."] else "."


def _doubtful_marks(source: Source) -> str:
    """Those that may group thousands. Where commas separate the cells, a point never does."""
    return "," if source.separator == "," else ".,"


def _check_for_thousands(numeric: list[int], decimal: str, start: int, source: Source) -> None:
    """Beside 987, a column's 1,343 and 1,562 may be thousands, whatever other columns show."""
    rows = {line: row for line, row in source.head.items() if line >= start}
    for j in numeric:
        cells = {line: as_text(pick(row, [j])[0]) for line, row in rows.items()}
        marked = {line: cell for line, cell in cells.items() if decimal in cell}
        whole = [int(cell) for cell in cells.values() if len(cell) == 3 and cell.isdecimal()]
        if whole and not decimal_votes(marked.values()):
            for line, cell in marked.items():
                if (number := to_number(cell, decimal)) and 10 * abs(number) < max(whole):
                    raise _which_mark(cell, source.name([line]))


def _which_mark(cell: str, where: str) -> Question:
    return Question(
        f"in {cell} on {where}, the mark may start the decimals or group the thousands.",
        list(DECIMAL_ANSWERS.values()),
    )


def _read_text(column: pd.Series, codes: list[str] | None, decimal: str | None) -> pd.Series:
    """Clean each text and mark what is missing. With a decimal mark, read numbers too."""
    text = text_cells(column)
    positions, distinct = pd.factorize(text)
    written = distinct.tolist()
    together = "|".join(written)
    is_clean = clean(together) == together and not re.search(r"\| | \|", together)  # quick to see
    cells = written if is_clean else list(map(clean, written))
    if decimal:
        missing = NO_NUMBER.union(codes or ())
    elif codes is not None:
        missing = {"", *codes}
    else:  # beside ** the other stars are ratings too
        missing = MISSING - {"*", "***"} if "**" in cells else MISSING
    cells = [np.nan if cell in missing else cell for cell in cells]
    if decimal:
        cells = _read_numbers(cells, decimal, bare=text.count() < column.count())
    if cells == written:
        return column
    values = column.to_numpy(object, copy=True)
    values[column.index.get_indexer(text.index)] = np.array([*cells, np.nan], object)[positions]
    return pd.Series(values, column.index).infer_objects()


def _read_numbers(cells: list[Any], decimal: str, bare: bool) -> list[Any]:
    """A number with another unit than the rest stays text: 46 among percentages may be 46%."""
    numbers = {
        c: n for c in cells if isinstance(c, str) and (n := to_number(c, decimal)) is not None
    }
    if not bare and all(cell.startswith("(") and not unit_of(cell) for cell in numbers):
        return cells  # (1), (2), (3) are labels
    units = Counter(map(unit_of, numbers))
    usual = max(units, key=lambda unit: (unit not in ("", "%"), units[unit]), default="")
    allowed = {"%"} if usual == "%" and not bare else {usual, ""} - {"%"}
    read = {c: float(n) for c, n in numbers.items() if unit_of(c) in allowed or n == 0}
    return [read.get(cell, cell) for cell in cells]


def finish_columns(rows: pd.DataFrame, layout: Layout, source: Source) -> pd.DataFrame:
    """Give each column its type and its name, and the rows their labels."""
    if rows.empty:
        raise Question("it has no rows of data.")
    columns: dict[str, pd.Series] = {}
    index: pd.Index = pd.RangeIndex(len(rows))
    for j, name in enumerate(layout.names):
        if not layout.header[j] and rows[j].isna().all():
            continue
        column = _with_type(rows[j].infer_objects(), name, source)
        unnamed_first = j == 0 and not layout.header[0] and any(layout.header)
        labels = unnamed_first and (column.dtype != float or source.starts_quoted(rows.index[0]))
        if labels and column.is_unique:
            index = pd.Index(column.array)  # row names, as R and pandas write them
        else:
            _check_for_code(column, name, source)
            columns[name] = column
    kinds = {column.dtype.kind for column in columns.values()} | {index.dtype.kind}
    if source.options.has_date_format and not kinds & {"M", "m"}:
        raise Question("no column is written in the format given for dates. Correct the format.")
    return pd.DataFrame(columns, copy=False).set_axis(index)


def _with_type(column: pd.Series, name: str, source: Source) -> pd.Series:
    """Whole numbers as integers and dates as dates, from text and from a workbook alike."""
    whole = column.dtype == float and _are_whole(column.iloc[:HEAD]) and _are_whole(column)
    column = column.astype("int64") if whole else column
    kind = pd.api.types.infer_dtype(column)
    if kind in ("date", "datetime"):
        return pd.to_datetime(column)
    if kind == "time":
        return pd.to_timedelta(column.map(datetime.time.isoformat, na_action="ignore"))
    if date_format := source.options.date_format(name):
        dates = _in_given_format(column, name, date_format, source)
        if dates is not None:
            return dates
    if kind == "string" and column.iloc[0] in TRUTH and column.isin(TRUTH).all():
        return column.map(TRUTH)
    return clear_dates(column, name, source.options.dayfirst)


def _are_whole(column: pd.Series) -> bool:
    values = column.to_numpy()
    return bool(((values == values.round()) & (abs(values) < 2**53)).all())


def _in_given_format(
    column: pd.Series, name: str, date_format: str, source: Source
) -> pd.Series | None:
    """The column as dates, or None if it is not written that way."""
    if read_dates(column.dropna().iloc[:HEAD], date_format).count() == 0:
        return None
    dates = read_dates(column, date_format)
    misfits = column[dates.isna()].dropna()
    if len(misfits):
        if column.dtype.kind != "O":
            return None
        cell, line = as_text(misfits.iloc[0]), source.name(misfits.index[:1].tolist())
        raise Question(
            f"{name} has {cell!r} on {line}, which does not fit the format given for its dates. "
            "Correct the cell or the format.",
            [means_missing(name, cell)],
        )
    if "%y" in date_format and " from " not in date_format:
        answers = date_answers(name, column, {date_format: "dates"})
        raise Question(f"the years in {name} do not give their century.", answers)
    return dates


def _check_for_code(column: pd.Series, name: str, source: Source) -> None:
    """Ask about a number such as -999 that lies far from the others."""
    if column.dtype.kind not in "if" or source.options.lists_every_code:
        return
    values = column.to_numpy()
    for end in np.fmin.reduce(values).item(), np.fmax.reduce(values).item():
        if NINES.fullmatch(as_text(end)):
            others = values[(values != end) & np.isfinite(values)]
            far = len(others) and (abs(end) / 3 > abs(others).max() or end < -9 < 0 <= others.min())
            line = int(column.index[(values == end).argmax()])
            if far and line not in source.options.keep:
                code = int(end) if end % 1 == 0 else end
                raise Question(
                    f"{name} is {code} on {source.name([line])}, far from its other values. That "
                    "is often a code for a missing value.",
                    [means_missing(name, code), (f"{code} is a real value", {"keep": [line]})],
                )
