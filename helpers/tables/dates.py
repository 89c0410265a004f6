"""Dates written as text. They are read only where there is one way to read them."""

import re
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from helpers.tables.cells import as_text
from helpers.tables.questions import Answer

MONTH = r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
TIME = re.compile(r"(?i)\d\d?:\d\d(:\d\d)?(\.\d+)?( ?[AP]M)?( ?(?:Z|UTC|[-+]\d\d:?\d\d))?$")
WEEKDAY = re.compile(r"(?i)^(mon|tue|wed|thu|fri|sat|sun)([a-z]*day)?\b")
ORDERS = {"dmY": "day first", "mdY": "month first", "Ymd": "year first"}


def read_dates(column: pd.Series, date_format: str) -> pd.Series:
    """Dates, with NaT for what does not fit. "%d/%m/%y from 1950" puts years in 1950 to 2049.

    A format for a time of day alone gives the time since midnight.
    """
    pattern, _, first_year = date_format.partition(" from ")
    codes, distinct = pd.factorize(column)
    text = pd.Series(list(map(as_text, distinct.tolist())), dtype="str")
    dates = pd.to_datetime(text, format=pattern, errors="coerce", utc=True).dt.tz_localize(None)
    if first_year:
        shifts = -100 * ((dates.dt.year - int(first_year)) // 100)
        for shift in shifts.dropna().unique():
            dates[shifts == shift] += pd.DateOffset(years=int(shift))
    read = dates if re.search("%[YymbBdjG]|ISO", pattern) else dates - dates.dt.normalize()
    return pd.Series(read.array.take(codes, allow_fill=True), column.index)


def possible_formats(example: str) -> dict[str, str]:
    """The formats that have the shape of this text, each with its order in plain words."""
    if re.match(r"\d{4}-\d\d-\d\d($|[T ]\d)", example):
        return {"ISO8601": ORDERS["Ymd"]}
    date, time = example, ""
    if found := TIME.search(example):
        seconds, fraction, half, zone = (part or "" for part in found.groups())
        time = ("%I" if half else "%H") + ":%M" + ":%S" * bool(seconds) + ".%f" * bool(fraction)
        time += re.sub(r"\S+", "%p", half) + re.sub(r"\S+", "%z", zone)
        date = example[: found.start()]
        if not date:
            minutes = {} if seconds or half else {time.replace("%H:%M", "%M:%S"): "minutes first"}
            return {time: "hours first"} | minutes
    weekday = WEEKDAY.match(date)
    start = ("%A" if weekday[2] else "%a") if weekday else ""
    pieces = re.split(rf"(?i)(\d+|(?:{MONTH})[a-z]*)", date[weekday.end() if weekday else 0 :])
    fields, gaps = pieces[1::2], pieces[::2]
    if len(fields) not in (2, 3) or not re.fullmatch(r"[-/., T]*", "".join(gaps)):
        return {}
    formats = {}
    for order, words in ORDERS.items():
        letters = order if len(fields) == 3 else order.replace("d", "")
        codes = [_codes(letter, field) for letter, field in zip(letters, fields, strict=True)]
        year_first_by_name = order == "Ymd" and len(fields[0]) == 2 and fields[1].isalpha()
        if all(codes) and not (year_first_by_name and len(fields) == 3):
            for k in 0, -1:  # "May" may be a short name or a full one
                parts = [code[k] + gap for code, gap in zip(codes, gaps[1:], strict=True)]
                label = words if len(fields) == 3 else "months"
                formats[start + gaps[0] + "".join(parts) + time] = label
    return formats


def _codes(letter: str, field: str) -> list[str]:
    if field.isalpha():
        return ["%b", "%B"] if letter == "m" else []
    if letter == "Y":
        return {2: ["%y"], 4: ["%Y"]}.get(len(field), [])
    return [f"%{letter}"] if len(field) <= 2 else []


def _readings(column: pd.Series, formats: Iterable[str]) -> dict[str, pd.Series]:
    """Each different way to read every cell, under its format."""
    found: dict[str, pd.Series] = {}
    for pattern in formats:
        dates = read_dates(column, pattern)
        if dates.count() == column.count() and not any(map(dates.equals, found.values())):
            found[pattern] = dates
    return found


def clear_dates(column: pd.Series, name: str, dayfirst: bool | None) -> pd.Series:
    """The column as dates if it gives days, with their century, in one order; else unchanged."""
    line = column.index[0] if pd.notna(column.iloc[0]) else column.first_valid_index()
    example = "" if line is None else as_text(column[line])
    if column.dtype == "str":
        formats = [
            pattern
            for pattern in possible_formats(example)
            if pattern == "ISO8601" or ("%Y" in pattern and "%d" in pattern)
            if dayfirst is None or not re.search("%m.%d.%Y" if dayfirst else "%d.%m.%Y", pattern)
        ]
    elif column.dtype.kind in "if" and re.fullmatch(r"(19|20)\d\d(\d\d){1,2}", example):
        # As numbers, 20240131 and 20240201 would be 70 days apart.
        first, last = 19 * 10 ** (len(example) - 2), 21 * 10 ** (len(example) - 2)
        named = re.search("(?i)date|day|month|period|yyyy", name)
        likely = named or (len(example) == 8 and column.nunique() > 3)
        likely = likely and first < column.min() <= column.max() < last
        formats = ["%Y%m%d"[: len(example) - 2]] if likely else []
    else:
        return column
    found = _readings(column, formats)
    return found.popitem()[1] if len(found) == 1 else column


def date_answers(name: str, column: pd.Series, formats: dict[str, str]) -> list[Answer]:
    """An answer for each order and century in which the column can be read."""
    answers = []
    found = _readings(column, formats)
    for pattern, dates in found.items():
        centuries = [f" from {year}" for year in _first_years(dates)] if "%y" in pattern else [""]
        for date_format in (pattern + century for century in centuries):
            read = read_dates(column, date_format)
            ends = (re.sub("^0 days | 00:00:00$", "", str(end)) for end in (read.min(), read.max()))
            label = f"{formats[pattern].capitalize()}, from {' to '.join(ends)}"
            options: dict[str, Any] = {"date_format": {name: date_format}}
            if len(found) > 1 and re.match("%[dm].%[dm].%Y", pattern):
                options = {"dayfirst": pattern.startswith("%d")}
            answers.append((label, options))
    return answers


def _first_years(dates: pd.Series) -> list[int]:
    """Either century, and before those a span over 2000 if that brings the years closer."""
    years = np.unique(dates.dropna().dt.year % 100)
    widest_gap = np.diff(years, prepend=years[-1] - 100).argmax()
    return [1900 + int(years[widest_gap])] * bool(widest_gap) + [1900, 2000]
