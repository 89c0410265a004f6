"""What the student has chosen, and the fit or the refusal that follows. There is no widget here."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from course.explorers.gallery.workbench import form_html, options
from course.explorers.gallery.workbench.picks import Picks, first_formula
from course.explorers.gallery.workbench.table_file import TableFile
from helpers import Fit, regress
from helpers.tables import Question


class Analysis:
    source: TableFile
    picks: Picks
    table: pd.DataFrame | None = None
    fit: Fit | None = None
    answers: Sequence[tuple[str, dict[str, Any]]] = ()  # if the message is a question
    formula = code = results = message = ""

    def update(self, change: Callable[[], object]) -> None:
        """Make one change, and fit again."""
        self.fit, self.answers = None, ()
        self.code = self.results = self.message = ""
        try:
            with warnings.catch_warnings(action="ignore"):  # they would show beside the form
                change()
                if self.table is not None:
                    fit, code = regress(self.formula, self.table), self.source.code(self.formula)
                    self.fit, self.code, self.results = fit, code, form_html.results(fit, code)
        except Exception as error:  # whatever a file does, the form must answer and stay usable
            self.message = options.in_plain_words(error)
            self.answers = error.answers if isinstance(error, Question) else ()

    def read(self, source: TableFile) -> None:
        self.source, self.table = source, None
        table = source.read()
        try:
            self.picks = Picks.of(self.formula, list(table.columns))
        except ValueError:  # there is no formula yet, or its columns have gone
            self.formula = first_formula(table)
            self.picks = Picks.of(self.formula, list(table.columns))
        self.table = table

    def write(self, formula: str) -> None:
        self.formula = formula
        self.picks = Picks.of(formula, self.columns)

    def choose(self, column: str) -> None:
        self.picks = replace(self.picks, chosen=column)
        self.formula = self.picks.in_use().formula

    def tick(self, column: str, ticked: bool) -> None:
        self.picks = self.picks.with_tick(column, ticked)
        self.formula = self.picks.in_use().formula

    @property
    def columns(self) -> list[str]:
        return [] if self.table is None else list(self.table.columns)
