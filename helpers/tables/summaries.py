"""Rows that sum up other rows. The label must say so, and the numbers must agree."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

import numpy as np
import pandas as pd

from helpers.tables.cells import pick, to_number
from helpers.tables.columns import matching, numbers_in
from helpers.tables.source import Layout, Source
from helpers.tables.sums import check_for_unlabelled_sums

Statistic = Callable[..., Any]
Span = tuple[int, int]  # the positions from the first up to, but not including, the second

TOTAL = r"(?:sub|grand)?-?tota(?:l|ls|le|al|ux)|(?:gesamt|zwischen)?summe|(?:ins)?gesamt|suma|итого"
WHOLE = r"sums?|overall|all"
AVERAGE = r"means?|averages?|avg|median|mittelwert|moyenne|promedio"
# Each word, and what the numbers beside it may be. A total often holds a mean too, as of a price.
STATISTICS: dict[str, list[Any]] = {
    TOTAL: [np.sum, np.mean],
    WHOLE: [np.sum, np.mean],
    AVERAGE: [np.mean, np.median],
    r"sd|std?\.? ?dev\.?|std|standard deviation": [partial(np.std, ddof=1), np.std],
    r"var|variance": [partial(np.var, ddof=1), np.var],
    r"min|minimum": [np.min],
    r"max|maximum": [np.max],
    r"n|count": [np.size],
}
WORDS = "|".join(f"({words})" for words in STATISTICS)
LABEL = re.compile(rf"(?i)(?:.* )??(?:{WORDS})(?:$|[ :.(])")  # also "north Total", "Mean (n=5)"
# Labels that seldom mean anything else, as SD and Max do. If their numbers disagree, we ask.
CLEAR_LABEL = re.compile(rf"(?i)(.* )?({TOTAL})\b.*|({WHOLE}|{AVERAGE})\W*(\(.*|of .*)?")


def without_summaries(table: pd.DataFrame, layout: Layout, source: Source) -> pd.DataFrame:
    labels: dict[int, str] = {}
    for j in reversed([j for j, dtype in enumerate(table.dtypes) if dtype.kind == "O"]):
        found = matching(table[j], LABEL).drop(list(source.options.keep), errors="ignore")
        labels.update(zip(table.index.get_indexer(found.index).tolist(), found, strict=True))
    with np.errstate(invalid="ignore", over="ignore"):  # a cell may hold an infinity
        if labels and len(table) > 2:
            summaries = _Candidates(labels, table, layout, source).find_summaries()
            source.leave_out(table.index[summaries], "a summary of other rows")
            table = source.remaining(table)
        check_for_unlabelled_sums(table, layout, source)
    return table


class _Candidates:
    """The rows whose labels suggest a summary, by position. They are set aside from the data."""

    def __init__(
        self, labels: dict[int, str], table: pd.DataFrame, layout: Layout, source: Source
    ) -> None:
        self.labels, self.lines, self.layout, self.source = labels, table.index, layout, source
        self.columns = [numbers_in(table[j]) for j in layout.numeric]
        self.groups: dict[str, list[int]] = {}
        for position in sorted(labels):
            self.groups.setdefault(labels[position], []).append(position)
        self._set_aside()

    def find_summaries(self) -> list[int]:
        # A row that proves to be data, such as South Dakota's, counts in the totals of the others.
        for is_data in self._is_category, self._is_chance:
            while data := [label for label, group in self.groups.items() if is_data(label, group)]:
                for label in data:
                    del self.groups[label]
                self._set_aside()
        one_number = len(self.aside) == len(self.columns) == 1
        if one_number and not CLEAR_LABEL.fullmatch(self.labels[self.aside[0]]):
            line = self.lines[self.aside].tolist()  # Max may be a person who ties for the top mark
            raise self.source.doubt(
                line, "may be a summary, or agree with the other rows by chance."
            )
        if doubtful := self.lines[[p for p in self.aside if not self._agrees(p)]].tolist():
            raise self.source.doubt(
                doubtful[:1],
                "is labelled like a summary, but its numbers do not agree with the other rows.",
                *([self.source.skipping(doubtful)] if doubtful[1:] else []),
            )
        if len(self.aside) and self.data[0] < (last := self.aside[-1]) < self.data[-1]:
            below = self.lines[last + 1 :].difference(list(self.source.options.keep)).tolist()
            if below and not any(self._agrees_with(last, b) for b in list(self._spans(last))[1:]):
                raise self.source.doubt(below, "may be more of the summary that is above.")
        return list(self.aside)

    def _set_aside(self) -> None:
        self.aside = np.sort(np.array([p for group in self.groups.values() for p in group], int))
        self.is_data = np.ones(len(self.lines), bool)
        self.is_data[self.aside] = False
        self.data = np.flatnonzero(self.is_data)
        self._statistic = cache(self._work_out)

    def _is_category(self, label: str, group: list[int]) -> bool:
        """A label that recurs is a category, unless it marks a subtotal or a group's mean."""
        if len(group) > 1 and _words_of(label) == TOTAL:
            return not any(map(self._agrees, group[:20]))
        return len(group) > 1 and not all(map(self._agrees, group))

    def _is_chance(self, label: str, group: list[int]) -> bool:
        return not CLEAR_LABEL.fullmatch(label) and not all(map(self._agrees, group))

    def _agrees(self, position: int) -> bool:
        return any(self._agrees_with(position, span) for span in self._spans(position))

    def _spans(self, position: int) -> Iterator[Span]:
        """What a row may sum up: the run of rows above it, the run below it, or all rows."""
        after = int(np.searchsorted(self.data, position))
        for nearest in self.data[max(after - 1, 0) : after + 1]:
            i = int(np.searchsorted(self.aside, nearest))
            stop = self.aside[i] if i < len(self.aside) else len(self.lines)
            yield self.aside[i - 1] if i else 0, stop
        yield 0, len(self.lines)

    def _agrees_with(self, position: int, span: Span) -> bool:
        """Whether each number is one of the label's statistics, to the digits printed."""
        words = _words_of(self.labels[position])
        used = set()
        for k, cell in enumerate(
            pick(self.source.cells(self.lines[position]), self.layout.numeric)
        ):
            number = to_number(cell, self.layout.decimal or ".")
            if number is not None and np.isfinite(self.columns[k][position]):
                tolerance = 10.0 ** int(number.as_tuple().exponent) / 2 + 1e-12 * abs(float(number))
                agreeing = {
                    statistic
                    for statistic in STATISTICS[words]
                    if abs(self._statistic(statistic, k, span) - float(number)) <= tolerance
                }
                if not agreeing:
                    return False
                used |= agreeing
        return np.sum in used if words == TOTAL else bool(used)

    def _work_out(self, statistic: Statistic, k: int, span: Span) -> float:
        values = self.columns[k][slice(*span)][self.is_data[slice(*span)]]
        values = values[np.isfinite(values)]
        # Two equal rows are too common to take one for the mean or maximum of the other.
        enough = len(values) > 1 or statistic is np.sum
        return float(statistic(values)) if enough else np.nan


def _words_of(label: str) -> str:
    match = LABEL.match(label)
    assert match and match.lastindex
    return list(STATISTICS)[match.lastindex - 1]
