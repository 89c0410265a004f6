"""Checks of what the functions in helpers/selection.py are given."""

from typing import TYPE_CHECKING

from helpers.checks.arguments import require_choice, require_probability
from helpers.checks.preconditions import require_separate_terms

if TYPE_CHECKING:
    from helpers.fit import Fit

MAX_SUBSET_TERMS = 20  # there are then a million subsets


def stepwise_threshold(criterion: str, threshold: float | None) -> float:
    require_choice(criterion, "criterion", ["p", "aic", "bic"])
    if threshold is None:
        return 0.1
    if criterion != "p":
        raise ValueError(f'threshold is a p-value, so leave it out with criterion="{criterion}".')
    require_probability(threshold, "threshold", 0.1)
    return threshold


def require_selectable(full: "Fit") -> None:
    if full._recipe:
        if full.has_intercept and () not in full._recipe.formula.terms:
            raise ValueError(
                "In this formula some term stands in for the intercept, so it could never be "
                "removed. Leave out the 0 + or the - 1: the fitted values are the same."
            )
        full._recipe.require_main_effects()
        require_separate_terms(full, "Selection")
    if full.is_perfect:
        raise ValueError(
            "Together the columns fit y perfectly, so there is no error to judge them by. "
            "Look for a column that was computed from y, or use more rows than columns."
        )


def require_few_terms(full: "Fit", criterion: str) -> None:
    count = len({full._terms[j] for j in full._factors.predictors.columns})
    if count > MAX_SUBSET_TERMS:
        raise ValueError(
            f"best_subsets takes at most {MAX_SUBSET_TERMS} terms, and this model has {count}. "
            "Each further term doubles the number of subsets. Use backward_elimination with "
            f'criterion="{criterion}".'
        )
