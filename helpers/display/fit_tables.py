"""The tables that a fit's methods and the selection functions return. Nothing is computed here."""

from typing import TYPE_CHECKING, Any

import numpy as np

from helpers.checks.labels import row_names
from helpers.display.hypothesis import HypothesisTest
from helpers.display.summary import Summary, f_and_p, robust_note
from helpers.numerics.arrays import Array
from helpers.numerics.digits import aligned, p_value, to_decimals

if TYPE_CHECKING:
    import pandas as pd

    from helpers.fit import Fit
    from helpers.inference import FTest
    from helpers.selection import Model, Step


def _table(rows: Any, index: Any, columns: list[str] | None = None) -> "pd.DataFrame":
    from helpers.display.result_table import ResultTable  # pandas is slow to import

    return ResultTable(rows, index=index, columns=columns)


def _with_f(fit: "Fit", headings: list[str]) -> list[str]:
    """A robust F is not a ratio of the mean squares beside it, so its heading says so."""
    return [*headings, "robust F" if fit.robust_kind else "F", "p"]


def anova(fit: "Fit", tests: "dict[str, FTest]") -> "pd.DataFrame":
    rows = [(test.df, test.ss, test.ss / test.df, test.F, test.p) for test in tests.values()]
    rows.append((fit.df_residual, fit.ss_error, fit.residual_sd**2, np.nan, np.nan))
    headings = _with_f(fit, ["df", "sum of squares", "mean square"])
    return _table(rows, [*tests, "Residuals"], headings)


def comparison(larger: "Fit", smaller: "Fit", test: "FTest") -> "pd.DataFrame":
    rows = [
        (smaller.df_residual, smaller.ss_error, np.nan, np.nan, np.nan, np.nan),
        (larger.df_residual, larger.ss_error, test.df, test.ss, test.F, test.p),
    ]
    headings = _with_f(larger, ["residual df", "SSE", "extra df", "extra sum of squares"])
    return _table(rows, ["smaller", "larger"], headings)


def by_coefficient(fit: "Fit", level: float) -> "pd.DataFrame":
    lower, upper = fit.confidence_intervals(level=level).T
    columns = [fit.coefficients, fit.standard_errors, fit.t_values, fit.p_values, lower, upper]
    headings = ["estimate", "std. error", "t", "p", "lower", "upper", "VIF"]
    return _table(np.column_stack([*columns, fit.vif]), fit.names, headings)


def by_row(fit: "Fit") -> "pd.DataFrame":
    columns = {
        "fitted": fit.fitted,
        "residual": fit.residuals,
        "leverage": fit.leverage,
        "standardized": fit.standardized_residuals,
        "studentized": fit.studentized_residuals,
        "Cook's distance": fit.cooks_distance,
        "DFFITS": fit.dffits,
    }
    return _table(columns, fit.row_labels)


def linear_hypothesis(
    fit: "Fit",
    test: "FTest",
    equations: list[str],
    estimate: Array,
    errors: Array,
    intervals: Array,
    level: float,
) -> HypothesisTest:
    headings = ["", "estimate", "std. error", f"lower {100 * level:g}%", f"upper {100 * level:g}%"]
    left_sides = [equation.rpartition(" = ")[0] for equation in equations]
    columns = [aligned(column.tolist()) for column in (estimate, errors, *intervals.T)]
    rows = [list(row) for row in zip(left_sides, *columns, strict=True)]
    df = test.df, fit.df_residual
    title = f"Null hypothesis: {'; '.join(equations)}"
    shown = Summary([], title, [headings, *rows], f_and_p(test.F, test.p, *df), robust_note(fit))
    return HypothesisTest(test.F, test.p, df, shown, estimate, errors, intervals)


def outlier(fit: "Fit", row: int, own_p: float, p: float) -> HypothesisTest:
    t, df = float(fit.studentized_residuals[row]), fit.df_residual - 1
    table = [
        ["", "studentized residual", "df", "p for one row", "Bonferroni p"],
        [row_names(fit, [row]), to_decimals(t, 2), str(df), p_value(own_p), p_value(p)],
    ]
    shown = Summary([], "Null hypothesis: no row is an outlier", table, [], [])
    label = row if fit.row_labels is None else fit.row_labels[[row]].tolist()[0]
    return HypothesisTest(t, p, (df,), shown, row=label)


def breusch_pagan(statistic: float, df: int, p: float) -> HypothesisTest:
    table = [
        ["", "χ²", "df", "p"],
        ["Breusch-Pagan", to_decimals(statistic, 2), str(df), p_value(p)],
    ]
    shown = Summary([], "Null hypothesis: the errors have equal variance", table, [], [])
    return HypothesisTest(statistic, p, (df,), shown)


def step_row(step: "Step", model: "Model", criterion: str) -> list[Any]:
    """The term's test, and then the model that the step leaves."""
    test = step.test
    return [step.term.label, step.sign * test.F**0.5, *test[1:], *model.scores(criterion)]


def stepwise(rows: list[list[Any]], model: "Model", criterion: str) -> "pd.DataFrame":
    import pandas as pd

    headings = ["added" if model.adding else "removed", "t", "df", "F", "p", *_scores(criterion)]
    one_column_each = all(len(columns) == 1 for columns in model.columns.values())
    table = pd.DataFrame(rows, columns=headings).drop(
        columns=["df", "F"] if one_column_each else "t"
    )
    table.index = pd.RangeIndex(1, len(rows) + 1, name="step")
    return _table(table, None)


def subsets(models: "list[Model]", criterion: str) -> "pd.DataFrame":
    import pandas as pd

    rows = [
        [" + ".join(t.label for t in m.columns if t in m.terms) or "(none)", *m.scores(criterion)]
        for m in models
    ]
    sizes = pd.Index([len(model.terms) for model in models], name="size")
    return _table(rows, sizes, ["terms", *_scores(criterion)])


def _scores(criterion: str) -> list[str]:
    return ["s", "R²", "adjusted R²"] + [criterion.upper()] * (criterion != "p")
