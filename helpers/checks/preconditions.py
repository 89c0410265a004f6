"""What must be true of a fit before it can give a comparison, a table or a test."""

from typing import TYPE_CHECKING

import numpy as np

from helpers.checks.arguments import require_choice
from helpers.checks.labels import row_names
from helpers.numerics.factors import factorise

if TYPE_CHECKING:
    from helpers.fit import Fit


def require_nested(larger: "Fit", smaller: "Fit") -> None:
    if not isinstance(smaller, type(larger)):
        raise ValueError("compare takes another fit, as in larger_fit.compare(smaller_fit).")
    ours, theirs = larger.row_labels, smaller.row_labels
    labels_differ = ours is not None and theirs is not None and not ours.equals(theirs)
    if larger.n != smaller.n or labels_differ:
        raise ValueError(
            f"The fits were made on different rows ({larger.n} and {smaller.n} of them). Fit "
            "both to the same rows: leave out first any row that is incomplete for either."
        )
    if not np.array_equal(larger.y, smaller.y):
        raise ValueError("The fits have different responses or rows. Fit both to the same y.")
    if not np.array_equal(larger._weighting.S, smaller._weighting.S):  # type: ignore[arg-type]
        raise ValueError("The fits have different weights or V. Give both the same.")
    if smaller.robust_kind not in (None, larger.robust_kind):
        raise ValueError("The larger fit's covariance is used. Write larger.robust().compare(...).")
    if smaller.rank >= larger.rank:
        raise ValueError(
            f"The fit in brackets must be the smaller, but it has rank {smaller.rank} against "
            f"{larger.rank}. Write larger_fit.compare(smaller_fit)."
        )
    own = dict(zip(larger.names, larger.X.T, strict=True))
    others = [
        column
        for name, column in zip(smaller.names, smaller.X.T, strict=True)
        if name not in own or not np.array_equal(column, own[name])
    ]
    if others and len(factorise(np.column_stack([larger.X, *others])).kept) > larger.rank:
        raise ValueError(
            "The F test needs nested models, but the smaller fit has a column that is not a "
            "linear combination of the larger fit's columns. Compare these two by aic or press."
        )


def require_anova_type(fit: "Fit", type: int) -> None:
    require_choice(type, "type", [1, 2])
    if type == 2:
        require_separate_terms(fit, "A type II table")


def require_separate_terms(fit: "Fit", what: str) -> None:
    """Refuse a dropped column that would come back if some other term left the model.

    An empty cell of a two-way layout is fine: it ties an interaction only to its own main effects.
    """
    terms, intercept = fit._terms, fit._factors.intercept
    for relation, text in zip(fit._factors.relations, fit.relations, strict=True):
        own = terms[relation.column]
        sources = [terms[j] for j in np.flatnonzero(relation.weights) if not intercept[j]]
        if any(term != own and not own.contains(term) for term in sources):
            raise ValueError(
                f"{what} needs terms that can be told apart, but in every row {text}. "
                f"Leave {own.label} out of the model."
            )


def require_robust(fit: "Fit", kind: str) -> None:
    require_choice(kind, "kind", ["HC0", "HC1", "HC2", "HC3"])
    require_separate_rows(fit, "The sandwich covariance")
    if len(alone := np.flatnonzero(fit.leverage == 1)):
        raise ValueError(
            f"Leverage is 1 in {row_names(fit, alone)}. The residual of such a row is always 0, so "
            "it cannot estimate the row's variance. Leave out the row, and any column that only "
            "it uses."
        )


def require_separate_rows(fit: "Fit", what: str) -> None:
    if fit._weighting.is_full_matrix:
        raise ValueError(
            f"{what} needs rows with independent errors, so it is not defined after gls. "
            "For unequal variances alone, use ols(X, y, weights=...)."
        )


def require_residuals(fit: "Fit", what: str) -> None:
    if fit.is_perfect or fit.df_residual < 2:
        raise ValueError(
            f"{what} needs residuals that are not all 0, with at least 2 degrees of freedom."
        )
