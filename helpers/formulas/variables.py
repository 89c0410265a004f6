"""What a column of a table stands for in a model: numbers, time or categories."""

import re
from collections.abc import Hashable, Iterable
from itertools import compress
from typing import Any

import numpy as np
import pandas as pd

from helpers.formulas.syntax import fold, quote
from helpers.numerics.digits import label_text
from helpers.tables.cells import decimal_votes
from helpers.tables.cells import is_number as is_numeral
from helpers.tables.dates import MONTH, date_answers, possible_formats, read_dates
from helpers.tables.questions import DECIMAL_ANSWERS, Question, means_missing

DAY = pd.Timedelta(days=1)
DATE = re.compile(
    r"(?i)\d+[-/.]\d+[-/.]\d\d|\d{4}[-/ ]?(\d\d$|[QWM]\d)|\d+:\d\d"
    rf"|(\d+[-/. ]*)?({MONTH})[a-z]*[-/., ]+\d|\d+[-/. ]+({MONTH})"
)
QUANTITY = re.compile(
    r"^\W*[\d¼-¾]|\d[.,]\d|[$¢-¥₠-₿] ?\d"  # 12 kg, <5, pH 6.5, US$3
    r"|^(USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|NZD|SEK|NOK|DKK|PLN|BRL|MXN|ZAR|RM|Rs|Rp|[Kk]r|Fr"
    r"|about|approx|ca)\.? ?-?\d"
)
NUMBERED_LABEL = re.compile(r"\d+(st|nd|rd|th)\b|\d{1,3} ?(-|–|to) ?\d{1,3}\b")  # 1st, 18-24


def with_plain_type(column: pd.Series) -> pd.Series:
    """The column as float64, dates, durations, booleans or labels, however pandas held it."""
    kind = pd.api.types.infer_dtype(column)
    if kind in ("integer", "floating", "mixed-integer-float", "decimal"):
        return column.astype(float)  # integers would overflow when squared
    if kind == "period":
        return pd.Series(column.dt.to_timestamp())
    if kind in ("date", "datetime", "datetime64"):
        return pd.to_datetime(column, utc=True).dt.tz_localize(None)
    return column.astype(bool) if kind == "boolean" else column.infer_objects()


def is_text(column: pd.Series) -> bool:
    return column.dtype.kind == "O"


def row_at(column: pd.Series, position: Any) -> str:
    return f"the row labelled {column.index[int(position)]}"


def refuse_spoilt_numbers(name: str, column: pd.Series) -> None:
    """Text that is mostly numbers or dates must not turn into a dummy for each value."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        return
    codes, labels = pd.factorize(column)
    text = np.array([label_text(label).strip() for label in labels], dtype=object)
    if_meant = f"If these are categories, write C({quote(name)})."

    def mostly(flags: Iterable[object]) -> bool:
        """Whether they hold for half of the rows, or for half of the different values."""
        holds = np.array([bool(flag) for flag in flags])
        return bool(max(holds[codes].mean(), holds.mean()) >= 0.5)

    is_number = np.isfinite(pd.to_numeric(text, errors="coerce"))
    votes = decimal_votes(text)
    if is_number.all() or (
        len(votes) == 1 and column.dtype == "str" and all(map(is_numeral, text))
    ):
        raise Question(
            f"The column {name} holds numbers stored as text, such as {text[0]!r}. If other "
            "columns have another decimal mark, make them alike in the file.",
            [DECIMAL_ANSWERS[mark] for mark in votes],
            f"If it is not from read_table, convert it with pd.to_numeric. {if_meant}",
        )
    if mostly(is_number) or any("." in label for label in text[is_number]):
        raise _odd_cell(name, column, "numbers", ~is_number[codes], if_meant)
    if mostly(map(DATE.match, text)):
        raise _date_question(name, column, if_meant)
    is_quantity = [QUANTITY.search(label) and not NUMBERED_LABEL.match(label) for label in text]
    if mostly(is_quantity):
        example = next(compress(text, is_quantity))
        raise Question(
            f"The column {name} holds text such as {example!r}. If these are numbers, remove any "
            "units and other signs from them, and read the file again.",
            advice=if_meant,
        )


def _odd_cell(name: str, column: pd.Series, kind: str, odd: Any, advice: str) -> Question:
    position = int(np.argmax(odd))
    cell = label_text(column.iloc[position])
    return Question(
        f"The column {name} holds {kind}, but {row_at(column, position)} has {cell!r}. "
        "Correct that cell, or mark it NA.",
        [means_missing(name, cell)],
        advice,
        row=column.index[position],
    )


def _date_question(name: str, column: pd.Series, if_meant: str) -> Question:
    text = column.astype(str).str.strip()
    example = next(label for label in text if DATE.match(label))
    formats = possible_formats(example)
    if answers := date_answers(name, text, formats):
        return Question(
            f"The column {name} holds dates or times as text, such as {example!r}, and it must be "
            "settled how to read them.",
            answers,
            f"If it is not from read_table, convert it with pd.to_datetime. {if_meant}",
        )
    misfits = [read_dates(text, pattern).isna() for pattern in formats]
    if misfits and not (odd := min(misfits, key=np.sum)).all():
        return _odd_cell(name, column, f"dates such as {text[~odd].iloc[0]!r}", odd, if_meant)
    return Question(
        f"The column {name} holds dates or times in a form that is not known, such as "
        f"{example!r}. Write them like 2024-03-14, and read the file again.",
        advice=if_meant,
    )


def refuse_doubtful_categories(name: str, column: pd.Series) -> None:
    """Dummies for an identifier, or for two spellings of one label, fit without meaning."""
    counts = column.value_counts(sort=False)
    if 2 * (counts == 1).sum() > len(column) > 3:
        raise ValueError(
            f"The column {name} is different in most rows, like an identifier, so its dummies "
            "would fit those rows exactly and explain nothing. Leave it out of the formula."
        )
    seen: dict[str, Hashable] = {}
    for label in counts.index[counts > 0]:
        if "\N{REPLACEMENT CHARACTER}" in str(label):
            raise Question(
                f"The column {name} has {label!r}, with a letter that could not be read. Correct "
                "it, or save the file as UTF-8.",
                [("The file is in Windows' Western encoding", {"encoding": "cp1252"})],
                row=column.eq(label).idxmax(),
            )
        twin = seen.setdefault(fold(label).rstrip("."), label)
        if twin != label:
            raise Question(
                f"The column {name} has both {twin!r} and {label!r}. Spell them alike.",
                advice=f"If they are different categories, write C({quote(name)}).",
                row=column.eq(label).idxmax(),
            )


def levels_of(column: pd.Series, baseline: object = None) -> list[str]:
    """The categories that occur, baseline first: sorted, unless a Categorical gives an order."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        labels = list(column.cat.remove_unused_categories().cat.categories)
    elif is_text(column):
        labels = sorted(column.unique(), key=lambda label: (fold(label), str(label)))
    else:
        labels = sorted(column.unique())
    levels = list(dict.fromkeys(map(label_text, labels)))
    if baseline is not None:
        first = label_text(baseline)
        if first not in levels:
            raise ValueError(f"The baseline {first!r} is not one of {listing(levels)}.")
        levels = [first, *(level for level in levels if level != first)]
    return levels


def level_numbers(name: str, column: pd.Series, levels: list[str]) -> "pd.Categorical[int]":
    """Each row's position in `levels`."""
    codes, labels = pd.factorize(column)
    text = [label_text(label) for label in labels]
    positions = pd.Index(levels).get_indexer(pd.Index(text))
    if (positions < 0).any():
        raise ValueError(
            f"The fit never met {text[positions.argmin()]!r} in {name}, so it cannot predict for "
            f"it. It knows {listing(levels)}."
        )
    return pd.Categorical.from_codes(positions[codes], pd.RangeIndex(len(levels)))


def listing(levels: list[str]) -> str:
    return ", ".join(map(repr, levels[:20])) + (", ..." if len(levels) > 20 else "")
