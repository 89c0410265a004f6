"""What a cell holds: a number in any usual notation, a label or a missing value."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from string import ascii_letters
from typing import Any

# R writes NA, Minitab a star, SAS and SPSS a point, and Excel its errors.
MISSING = {"", "NA", "N/A", "n/a", "NaN", "nan", "<NA>", "NULL", "?", ".", "*", "***"}
MISSING |= {"#N/A", "#NULL!", "#DIV/0!", "#VALUE!", "#NUM!", "#REF!", "#NAME?"}
# These count only among numbers: a treatment may be called None, and a low level "-".
NO_NUMBER = MISSING | {"-", "--", "–", "—", "..", "...", ":", "**", "na", "None", "null", "missing"}
NO_NUMBER |= {f".{letter}" for letter in ascii_letters + "_"}

NUMBER = {
    mark: re.compile(
        rf"[-+−]?((\d+([{mark}]\d*)?|[{mark}]\d+)([eE][-+]?\d\d?\d?)?"  # 12.5, .5, 1.2e3
        rf"|[1-9]\d?\d?([{groups} '’]\d\d\d)+([{mark}]\d*)?)"  # 1,234.5
    )
    for mark, groups in (".,", ",.")
}
UNIT = re.compile(r"^[-+−(]?([$€£¥]) ?| ?([$€£¥%])\)?$")

Row = list[Any]


def clean(cell: Any) -> Any:
    """Text with single spaces, and with one spelling for each accented letter."""
    if not isinstance(cell, str):
        return cell
    if not cell.isascii():
        from ftfy import fix_encoding  # imported here, as it is slow to load

        # One stray byte makes a whole UTF-8 file pass for Windows-1252, and café become cafÃ©.
        cell = unicodedata.normalize("NFC", fix_encoding(cell))
    return " ".join(cell.split())


def as_text(cell: Any) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def unit_of(cell: str) -> str:
    """The currency sign or % that a number is written with, if any."""
    found = UNIT.search(cell)
    return found[1] or found[2] if found else ""


def to_number(cell: Any, marks: str = ".,") -> Decimal | None:
    """The number, with the digits that are printed, for the first decimal mark that gives one."""
    if not isinstance(cell, str):
        return Decimal(as_text(cell)) if type(cell) in (int, float) else None
    unit = unit_of(cell)
    text = cell.replace(unit, "", 1).strip()
    if text.startswith("(") and text.endswith(")"):  # as accountants write a loss
        text = "-" + text[1:-1].strip()
    for mark in marks:
        if NUMBER[mark].fullmatch(text):
            digits = re.sub(rf"[^-eE\d{mark}]", "", text.replace("−", "-")).replace(",", ".")
            return Decimal(digits).scaleb(-2) if unit == "%" else Decimal(digits)
    return None


def is_number(cell: Any, marks: str = ".,") -> bool:
    plain = isinstance(cell, str) and cell.replace(marks[0], "", 1).isdecimal()  # quick to see
    return plain or to_number(cell, marks) is not None


def is_word(cell: Any) -> bool:
    return cell not in NO_NUMBER and not is_number(cell)


def has_number(row: Row) -> bool:
    return any(map(is_number, row))


def is_prose(words: Row) -> bool:
    """Whether these are the words of a sentence that was split at its spaces."""
    return any(re.fullmatch(r"of|for|by|from|the|and|.+[,:]", str(word)) for word in words)


def filled(row: Row) -> int:
    return len(row) - row.count("")


def pick(row: Row, columns: Iterable[int]) -> Row:
    return [row[j] if j < len(row) else "" for j in columns]


def mostly_numbers(cells: Iterable[Any]) -> bool:
    votes = [is_number(cell) for cell in cells if cell not in NO_NUMBER]
    return any(votes) and 2 * sum(votes) >= len(votes)


def decimal_votes(cells: Iterable[Any]) -> Counter[str]:
    """How many cells are a number with one decimal mark only: 12,5 has a vote, and 1,234 none."""
    votes: Counter[str] = Counter()
    for cell in cells:
        if isinstance(cell, str) and ("." in cell or "," in cell):
            marks = [mark for mark in ".," if is_number(cell, mark)]
            if len(marks) == 1:
                votes[marks[0]] += 1
    return votes
