"""What a fit shows: its equation, its coefficient table and a line of statistics."""

import math
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from helpers.checks.labels import named_weights, row_names
from helpers.display.layout import as_typed, html_table, text_table
from helpers.numerics.arrays import Array
from helpers.numerics.digits import aligned, linear_combination, p_value, significant, to_decimals

if TYPE_CHECKING:
    from helpers.fit import Fit
    from helpers.shrinkage import RidgeFit

HEADINGS = ["", "coefficient", "std. error", "t", "p"]
EQUATION_TERMS = 8  # a longer equation is cut short: the table has every coefficient


class DependentColumnWarning(UserWarning):
    """A column of X is a linear combination of earlier columns, and was left out of the fit."""


@dataclass(frozen=True)
class Summary:
    """The parts of a summary as plain text, ready to be laid out for print or for a notebook."""

    preface: list[str]
    title: str
    table: list[list[str]]
    statistics: list[str]
    notes: list[str]

    def as_text(self) -> str:
        table = text_table(self.table)
        statistics = ", ".join(self.statistics)
        lines = [*self.preface, self.title, "", table, "", statistics, *self.notes]
        return "\n".join(lines).rstrip()

    def as_html(self) -> str:
        statistics = ", ".join(
            f'<span style="white-space:nowrap">{as_typed(item)}</span>' for item in self.statistics
        )
        # When the line breaks, a sign stays with its term. A browser would break after a hyphen.
        title = self.title.replace(" + ", " +\N{NO-BREAK SPACE}")
        title = title.replace(" - ", " \N{MINUS SIGN}\N{NO-BREAK SPACE}")
        return "".join(
            [
                '<div class="fit-summary" style="text-align:left;line-height:1.4">',
                *(_paragraph(as_typed(line)) for line in self.preface),
                _paragraph(as_typed(title), "font-size:1.1em;font-weight:600"),
                html_table(self.table),
                _paragraph(statistics),
                *(_paragraph(as_typed(line)) for line in self.notes),
                "</div>",
            ]
        )


def _paragraph(content: str, style: str = "") -> str:
    return f'<div style="margin:0.2em 0;{style}">{content}</div>'


def summarise(fit: "Fit") -> Summary:
    preface = ["No intercept: the fit goes through the origin, and R² is uncentred."]
    return Summary(
        preface=[] if fit.has_intercept else preface,
        title=_equation(fit.response, fit.coefficients, fit.names, fit._factors.ones),
        table=_table(fit),
        statistics=_statistics(fit),
        notes=[*_methods(fit), *_cautions(fit), *(fit._recipe.notes() if fit._recipe else [])],
    )


def ridge_summary(fit: "RidgeFit") -> Summary:
    rows = zip(fit.names, aligned(fit.coefficients.tolist()), strict=True)
    statistics = [
        f"n = {len(fit.fitted):,}",
        f"ridge penalty = {significant(fit.penalty)}",
        f"effective df = {to_decimals(fit.effective_df, 2)}",
        f"PRESS = {significant(fit.press)}",
    ]
    title = _equation(fit.response, fit.coefficients, fit.names, fit._ones)
    return Summary([], title, [HEADINGS[:2], *map(list, rows)], statistics, [])


def warn_of_dropped_columns(fit: "Fit") -> None:
    if fit.dropped:
        # warnings.warn would print the path of the notebook kernel's temporary file.
        warnings.warn_explicit(_dropped_columns(fit), DependentColumnWarning, "<ols>", 1)


def f_and_p(F: float, p: float, df: int, df_residual: int) -> list[str]:
    shown = p_value(p)
    return [
        f"F({df}, {df_residual}) = {to_decimals(F, 2)}",
        f"p {shown}" if shown.startswith("<") else f"p = {shown}",
    ]


def robust_note(fit: "Fit") -> list[str]:
    note = f"Standard errors and tests are robust to unequal variance ({fit.robust_kind})."
    return [note] if fit.robust_kind else []


def _equation(response: str, b: Array, names: Sequence[str], ones: int | None) -> str:
    terms = named_weights(b, names, ones)
    more = " + …" if len(terms) > EQUATION_TERMS else ""
    return f"fitted {response} = {linear_combination(terms[:EQUATION_TERMS])}{more}"


def _dropped_columns(fit: "Fit") -> str:
    """The sentence, for the warning and the summary, that says what was dropped and why."""
    verb = "was dropped, because it is" if len(fit.dropped) == 1 else "were dropped, as each is"
    sentence = f"{', '.join(fit.dropped)} {verb} a linear combination of earlier columns: "
    sentence += f"{'; '.join(fit.relations)}."
    if fit._factors.condition_number > 1e10:
        sentence += " This may hold only through rounding: centre a column before taking powers."
    return sentence


def _methods(fit: "Fit") -> list[str]:
    """How this fit differs from what a reader would assume."""
    notes = []
    if fit.weights is not None:
        notes.append(
            "Weighted least squares: s, R² and F are weighted, and s is for a weight of 1."
        )
    if fit._weighting.is_full_matrix:
        notes.append("Generalised least squares: s, R² and F allow for the covariance V.")
    if fit.has_intercept and fit._factors.ones is None and not fit.is_perfect:
        notes.append(
            "The columns act as an intercept, so R² and F compare the fit with the mean of y. "
            "Without a column of ones, R compares it with 0, and reports other values."
        )
    return [*notes, *robust_note(fit)]


def _table(fit: "Fit") -> list[list[str]]:
    kept = ~np.isnan(fit.coefficients)
    columns = [aligned(fit.coefficients[kept].tolist())]
    if not fit.is_perfect:
        columns.append(aligned(fit.standard_errors[kept].tolist()))
        columns.append([to_decimals(t, 2) for t in fit.t_values[kept].tolist()])
        columns.append([p_value(p) for p in fit.p_values[kept].tolist()])
    numbers = zip(*columns, strict=True)
    rows = [
        [name, *next(numbers)] if is_kept else [name, "dropped", "", "", ""]
        for name, is_kept in zip(fit.names, kept, strict=True)
    ]
    return [row[: 1 + len(columns)] for row in [HEADINGS, *rows]]


def _statistics(fit: "Fit") -> list[str]:
    values = {
        "n": f"{fit.n:,}",
        "s": significant(fit.residual_sd),
        "R²": to_decimals(fit.r_squared, 4),
        "adjusted R²": to_decimals(fit.adjusted_r_squared, 4),
    }
    statistics = [f"{name} = {value}" for name, value in values.items() if value != "undefined"]
    if not math.isnan(fit.f_statistic):
        statistics += f_and_p(fit.f_statistic, fit.f_p_value, fit._df_regression, fit.df_residual)
    return statistics


def _cautions(fit: "Fit") -> list[str]:
    cautions = [_dropped_columns(fit)] if fit.dropped else []
    if fit.df_residual == 0:
        cautions.append(
            "An exact fit: with as many coefficients as rows, nothing is left to measure the "
            "error by, so standard errors, t, p and F are undefined."
        )
    elif fit.is_perfect:
        cautions.append("A perfect fit: every residual is 0, so t, p and F are undefined.")
    elif not fit._weighting.is_full_matrix and len(alone := np.flatnonzero(fit.leverage == 1)):
        cautions.append(
            f"Leverage is 1 in {row_names(fit, alone)}: the fit must pass through such a row, so "
            "its studentized residual and Cook's distance are undefined."
        )
    if fit.ss_total == 0:
        cautions.append(f"{fit.response} is constant, so R² is undefined.")
    return cautions
