"""Regression from an R-style formula and a table."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from helpers.fit import Fit
from helpers.formulas.recipe import Recipe
from helpers.formulas.rows import as_table, complete_rows
from helpers.formulas.syntax import Formula, quote
from helpers.numerics.labelled import with_labels

__all__ = ["quote", "regress"]

Table = pd.DataFrame | Mapping[str, Any]


def regress(
    formula: str, table: Table | None = None, *, data: Table | None = None, weights: Any = None
) -> Fit:
    """Fit a formula such as "suds ~ soap + I(soap**2)" to the columns of a table.

    The table may also be given as data=. `weights` is a vector, or the name of a column.
    Rows that lack a value in a column that the fit uses are left out, and counted.
    """
    if not isinstance(formula, str):
        raise ValueError('The formula comes first, in quotes: regress("y ~ x", table).')
    if (table is None) == (data is None):
        raise ValueError('regress needs one table, as in regress("y ~ x", data=table).')
    whole = as_table(data if table is None else table)
    recipe = Recipe(Formula(formula, whole.columns), whole)
    used, weights = complete_rows(
        recipe.columns_used(whole, response=True), whole, weights, recipe.formula
    )
    X, y = recipe.learn(used)
    X = with_labels(X, used.index, recipe.names)
    fit = Fit(X, y, response=recipe.response, weights=weights, recipe=recipe)
    fit.warn_of_dropped_columns()
    return fit
