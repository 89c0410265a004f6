"""A formula as a recipe for X: learnt from one table, and then followed on new rows."""

import re
from copy import copy
from math import prod
from typing import Any

import formulaic
import numpy as np
import pandas as pd
from numpy.typing import NDArray

from helpers.formulas import variables
from helpers.formulas.functions import Categories, evaluate
from helpers.formulas.rows import as_table
from helpers.formulas.syntax import MAX_WIDTH, PLACEHOLDER, Formula, find_column
from helpers.numerics.digits import label_text
from helpers.numerics.subspaces import Term
from helpers.tables.questions import Question

MAX_CELLS = 100_000_000


class Recipe:
    """Remembers what the fitted table settled: the levels, the centres and day zero."""

    def __init__(self, formula: Formula, table: pd.DataFrame) -> None:
        self.formula = formula
        self._table_length, self._lines_left_out = len(table), table.attrs.get("left_out", ())
        self.levels: dict[str, list[str]] = {}
        self.day_zero: pd.Timestamp | None = None
        self._kinds: dict[str, str] = {}
        self._state: dict[str, Any] = {}

    @property
    def factors(self) -> list[str]:
        """The expressions that the terms are products of."""
        return list(dict.fromkeys(factor for term in self.formula.terms for factor in term))

    def columns_used(self, table: pd.DataFrame, *, response: bool) -> pd.DataFrame:
        """The columns that the formula needs, under their placeholders."""
        expressions = [self.formula.response] * response + self.factors
        keys = dict.fromkeys(PLACEHOLDER.findall(" ".join(expressions)))
        names = {key: self.formula.show(key) for key in keys if key in self.formula.columns}
        return pd.DataFrame(
            {key: table[find_column(name, table.columns)] for key, name in names.items()},
            index=table.index,
            copy=False,
        )

    def learn(self, used: pd.DataFrame) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """X and y. Also sets `names` and `terms`, with an entry for each column of X."""
        columns = {str(key): variables.with_plain_type(column) for key, column in used.items()}
        self.rows_left_out = self._table_length - len(used)
        self._kinds = {key: column.dtype.kind for key, column in columns.items()}
        starts = [column.min() for column in columns.values() if column.dtype.kind == "M"]
        self.day_zero = min(starts).normalize() if starts else None

        y = self._evaluate(self.formula.response, columns, used.index, learning=True)
        if isinstance(y, Categories) and y.values.dtype == bool:
            y = y.values.to_numpy(float)
        if isinstance(y, Categories) or y.ndim != 1:
            raise ValueError(f"The response {self.response} must be one column of numbers.")
        values = self._factor_values(columns, used.index, learning=True)
        self._check_size(values, len(used))
        self._check_nesting()
        matrix = self._formulaic_matrix(values, len(used))
        factors, positions = self.factors, matrix.model_spec.term_indices
        self.names = [self._name(column, factors) for column in matrix.columns]
        self.terms = [
            Term(":".join(map(self._show, term)) or "intercept", frozenset(term))
            for term, own in zip(self.formula.terms, positions.values(), strict=True)
            for _ in own
        ]
        compared = dict.fromkeys(re.findall(r"f(\d+)\[T", " ".join(matrix.columns)))
        self._with_baseline = [factors[int(i)] for i in compared]
        self._columns = columns
        return matrix.to_numpy(float), y.copy()  # y may still be the table's own memory

    def follow(self, table: Any) -> NDArray[np.float64]:
        """The rows of X for a new table."""
        new, columns = as_table(table), {}
        for key, column in self.columns_used(new, response=False).items():
            name, kind = self.formula.show(str(key)), self._kinds[str(key)]
            if column.isna().any():
                row = variables.row_at(column, column.isna().argmax())
                raise ValueError(f"Cannot predict for {row}: its {name} is missing.")
            column = variables.with_plain_type(column)
            if kind != "O" and column.dtype.kind not in (kind + "f" if kind == "b" else kind):
                wanted = {"M": "dates (see pd.to_datetime)", "m": "durations"}.get(kind, "numbers")
                raise ValueError(f"The column {name} must hold {wanted}, as it did in the fit.")
            if kind == "b" and not column.isin([0, 1]).all():
                raise ValueError(f"The column {name} must be True or False, as it was in the fit.")
            columns[str(key)] = column.astype(bool) if kind == "b" else column
        values = self._factor_values(columns, new.index, learning=False)
        return np.asarray(self._formulaic_matrix(values, len(new)).to_numpy(float))

    def keeping(self, columns: list[int]) -> "Recipe":
        """The recipe for only these columns of X, which are whole terms."""
        smaller = copy(self)
        smaller.names = [self.names[j] for j in columns]
        smaller.terms = [self.terms[j] for j in columns]
        smaller.formula = self.formula.keeping({term.factors for term in smaller.terms})
        return smaller

    def require_main_effects(self) -> None:
        """Without them, how a category is coded would depend on which other terms are there."""
        present = set(map(frozenset, self.formula.terms))
        for term in self.formula.terms:
            lacking = any(frozenset(term) - {factor} not in present for factor in term)
            if len(term) > 1 and lacking and any(factor in self.levels for factor in term):
                written, whole = (
                    self.formula.show(s.join(term), quoted=True) for s in (":", " * ")
                )
                raise ValueError(
                    f"Selection needs the main effects of each interaction. Write {whole} in "
                    f"place of {written}."
                )

    def number_and_category(self) -> "tuple[pd.Series, pd.Series] | None":
        """The two columns, if the predictors are made from one of numbers and one of categories."""
        keys = dict.fromkeys(PLACEHOLDER.findall(" ".join(self.factors)))
        named = {
            k: self._columns[k].rename(self.formula.show(k)) for k in keys if k in self._columns
        }
        in_categories = PLACEHOLDER.findall(" ".join(set(self.levels) & set(self.factors)))
        numbers = [column for key, column in named.items() if key not in in_categories]
        categories = [column for key, column in named.items() if key in in_categories]
        if len(numbers) == len(categories) == 1 and numbers[0].dtype.kind in "fM":
            return numbers[0], categories[0]
        return None

    def notes(self) -> list[str]:
        """Lines for the foot of the fit's summary."""
        notes = list(self._lines_left_out)
        if self.rows_left_out:
            rows = "1 row" if self.rows_left_out == 1 else f"{self.rows_left_out:,} rows"
            notes.append(f"{rows} with a missing value left out.")
        for factor in self._with_baseline:
            if factor in self.factors:
                notes.append(f"The baseline of {self._show(factor)} is {self.levels[factor][0]}.")
        if self.day_zero is not None:
            notes.append(f"Dates are counted in days since {label_text(self.day_zero)}.")
        return notes

    @property
    def response(self) -> str:
        return self._show(self.formula.response)

    def _factor_values(
        self, columns: dict[str, pd.Series], rows: pd.Index, *, learning: bool
    ) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for factor in self.factors:
            value = self._evaluate(factor, columns, rows, learning=learning)
            if isinstance(value, Categories):
                name = self._show(factor)
                if learning:
                    self.levels[factor] = variables.levels_of(value.values, value.baseline)
                if len(self.levels[factor]) == 1:
                    raise ValueError(
                        f"{name} is {self.levels[factor][0]!r} in every row used, so there is "
                        "nothing to compare it with. Leave it out of the formula."
                    )
                values[factor] = variables.level_numbers(name, value.values, self.levels[factor])
            else:
                values[factor] = value
        return values

    def _evaluate(
        self, expression: str, columns: dict[str, pd.Series], rows: pd.Index, *, learning: bool
    ) -> Categories | NDArray[np.float64]:
        name = self._show(expression)
        asked_for = re.match(r"(C|factor)\((_\d+_)[,)]", expression)
        inputs: dict[str, Any] = dict(self.formula.labels)
        for key in set(PLACEHOLDER.findall(expression)) - set(inputs):
            column = columns[key]
            if asked_for and key == asked_for[2]:
                inputs[key] = column
            elif column.dtype == bool and key == expression:
                return Categories(column)
            elif variables.is_text(column):
                if learning:
                    variables.refuse_spoilt_numbers(self.formula.show(key), column)
                inputs[key] = column if key == expression else column.astype(object)
            else:
                inputs[key] = self._as_numbers(column)
        try:
            value = evaluate(expression, inputs, self._state)
            if isinstance(value, Categories):
                return Categories(pd.Series(value.values, index=rows), value.baseline)
            if not (expression in columns and variables.is_text(value)):
                value = _number_per_row(value, len(rows))
        except (ArithmeticError, AttributeError, TypeError, ValueError) as error:
            text = [self.formula.show(key) for key in inputs if self._kinds.get(key) == "O"]
            reason = (
                f"{text[0]} holds text" if text and not isinstance(error, ValueError) else error
            )
            if isinstance(error, TypeError) and "M" in map(self._kinds.get, inputs):
                reason = (
                    "in a formula, dates are numbers of days. Add the column to the table first"
                )
            raise ValueError(f"Cannot work out {name}: {reason}.") from None
        if isinstance(value, pd.Series):
            if learning and expression != self.formula.response:
                variables.refuse_doubtful_categories(name, value)
            return Categories(value)
        if not np.isfinite(value).all():
            where = tuple(np.argwhere(~np.isfinite(value))[0])
            raise Question(
                f"{name} is {value[where]} in the row labelled {rows[where[0]]}. "
                "Correct that row, leave it out, or change the formula.",
                row=rows[where[0]],
            )
        return np.asarray(value)

    def _as_numbers(self, column: Any) -> NDArray[np.float64]:
        if column.dtype.kind == "M":
            column = column - self.day_zero
        return np.asarray(column / variables.DAY if column.dtype.kind == "m" else column, float)

    def _check_size(self, values: dict[str, Any], n: int) -> None:
        def width(factor: str) -> int:
            return len(self.levels.get(factor, ())) or prod(values[factor].shape[1:])

        p = sum(prod(map(width, term)) for term in self.formula.terms)
        if p > MAX_WIDTH or n * p > MAX_CELLS:
            raise ValueError(
                f"This formula needs up to {p:,} columns of {n:,} rows. The limits are "
                f"{MAX_WIDTH:,} columns and {MAX_CELLS:,} numbers: use fewer terms or categories."
            )

    def _check_nesting(self) -> None:
        """a / b means b within each a, which is no use unless a is a category."""
        for outer, inner in self.formula.nested:
            if outer in self.factors and outer not in self.levels:
                written = self.formula.show(f"{outer} / {inner}", quoted=True)
                raise ValueError(f"In a formula / does not divide. For that write I({written}).")

    def _formulaic_matrix(self, values: dict[str, Any], n: int) -> Any:
        """Formulaic makes the dummies and products, and leaves out the redundant ones."""
        keys = {factor: f"f{i}" for i, factor in enumerate(self.factors)}
        terms = [":".join(keys[factor] for factor in term) or "1" for term in self.formula.terms]
        return formulaic.Formula(terms).get_model_matrix(
            pd.DataFrame(index=pd.RangeIndex(n)),
            context={keys[factor]: value for factor, value in values.items()},
            na_action="ignore",
        )

    def _name(self, column: str, factors: list[str]) -> str:
        """Turn formulaic's `f0:f1[T.2]` into `flipper:species[Gentoo]`."""

        def spell(match: re.Match[str]) -> str:
            factor = factors[int(match[1])]
            if match[2] is None:
                return self._show(factor)
            part = int(match[2])
            level = self.levels[factor][part] if factor in self.levels else part + 1
            return f"{self._show(factor)}[{level}]"

        if column == "Intercept":
            return "intercept"
        return re.sub(r"f(\d+)(?:\[(?:T\.)?(\d+)\])?", spell, column)

    def _show(self, expression: str) -> str:
        name = self.formula.show(expression)
        if self._kinds.get(expression) == "M":
            return f"{name} (days since {label_text(self.day_zero)})"
        if self._kinds.get(expression) == "m":
            return f"{name} (days)"
        return f"`{name}`" if name == "intercept" else name


def _number_per_row(value: Any, n: int) -> NDArray[np.float64]:
    numbers = np.asarray(value, dtype=float)
    if numbers.shape[:1] != (n,):
        raise ValueError("it must give one number for each row")
    return numbers
