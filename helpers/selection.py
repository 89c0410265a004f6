"""Choosing predictors: stepwise in either direction, or among all subsets.

Each function takes X and y as `ols` does, or a formula and a table as `regress` does. It returns
the chosen fit and a table. The intercept always stays. A term of a formula moves as a whole, and
an interaction is in the model only together with its main effects.

The p-values of the chosen fit are too small, because the same data chose its terms.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from helpers import inference
from helpers.checks import choosing
from helpers.checks.arguments import require_choice
from helpers.display import fit_tables
from helpers.fit import Fit, ols
from helpers.numerics.arrays import Array, lengths
from helpers.numerics.distributions import log_f_tail
from helpers.numerics.labelled import with_labels
from helpers.numerics.subspaces import Term, first_largest, positions_by_term
from helpers.sums_of_squares import adjusted_r_squared

if TYPE_CHECKING:
    import pandas as pd


def backward_elimination(
    X: Any, y: Any = None, *, criterion: str = "p", threshold: float | None = None, **options: Any
) -> "tuple[Fit, pd.DataFrame]":
    """Start with every term, and remove the one with the largest p while p > threshold (0.1).

    With criterion="aic" or "bic", remove the term that lowers it most, while any does.
    The options are those of `ols` or `regress`.
    """
    limit = choosing.stepwise_threshold(criterion, threshold)
    return _stepwise(_full_fit(X, y, options), criterion, limit, adding=False)


def forward_selection(
    X: Any, y: Any = None, *, criterion: str = "p", threshold: float | None = None, **options: Any
) -> "tuple[Fit, pd.DataFrame]":
    """Start with the intercept, and add the term with the smallest p while p < threshold (0.1).

    With criterion="aic" or "bic", add the term that lowers it most, while any does.
    The options are those of `ols` or `regress`.
    """
    limit = choosing.stepwise_threshold(criterion, threshold)
    return _stepwise(_full_fit(X, y, options), criterion, limit, adding=True)


def best_subsets(
    X: Any, y: Any = None, *, criterion: str = "aic", **options: Any
) -> "tuple[Fit, pd.DataFrame]":
    """The model with the lowest AIC or BIC, and a table of the best with each number of terms."""
    require_choice(criterion, "criterion", ["aic", "bic"])
    full = _full_fit(X, y, options)
    choosing.require_few_terms(full, criterion)
    best: dict[int, Model] = {}  # for each number of terms
    scores = np.full(len(full.names) + 1, np.inf)

    def visit(model: Model, removable: list[Term]) -> None:
        """Try this model, and every model that is left when some of these terms are removed."""
        size, score = len(model.terms), model.score(criterion)
        if score < scores[size]:
            best[size], scores[size] = model, score
        if could_improve(model, score, removable):
            for i in reversed(range(len(removable))):
                if model.can_move(removable[i]):
                    visit(model.after_moving(removable[i]), removable[i + 1 :])

    def could_improve(model: Model, score: float, removable: list[Term]) -> bool:
        """Removing terms cannot lower SSE. At best, it saves the cost of their columns."""
        widths = sorted((len(model.columns[term]) for term in removable), reverse=True)
        for removed, width in enumerate(widths, start=1):
            score -= width * inference.cost_of_a_parameter(criterion, full.n)
            if score < scores[len(model.terms) - removed]:
                return True
        return False

    start = Model.at_start(full, adding=False)
    # Interactions go first, to free their main effects. With the most useful terms next, the
    # large branches of the search are the poor ones, and they are skipped.
    gains = start.sums_of_squares(start.movable)
    visit(start, sorted(gains, key=lambda term: (-len(term.factors), -gains[term])))
    models = [best[size] for size in sorted(best)]
    chosen = best[first_largest(-scores[: max(best) + 1])]
    return _fit_with(full, chosen.terms), fit_tables.subsets(models, criterion)


class Step(NamedTuple):
    term: Term
    test: inference.FTest  # of that term, in the larger of the two models
    sign: float  # of its coefficient there


class Model(NamedTuple):
    """Some of the terms of a full fit, kept so that adding or removing one is a single update.

    Rotating by Qᵀ changes no length or angle, and leaves y − ȳ with only one number for each
    predictor (u). So after the full fit, a step costs the same however many rows there were.

    Z has a column for each predictor: the direction that the model would gain or lose with it.
    For adding, these start as the columns of R. For removing, they start as the rows of R⁻¹.
    """

    full: Fit
    adding: bool
    columns: dict[Term, list[int]]  # each term's columns of Z
    movable: list[Term]  # the terms that have not been moved yet
    terms: list[Term]  # those that are in the model, not counting the intercept
    Z: Array
    u: Array
    ss_error: float
    rank: int

    @staticmethod
    def at_start(full: Fit, *, adding: bool) -> "Model":
        predictors = full._factors.predictors
        columns = positions_by_term(predictors, full._terms)
        staying = _intercept_terms(full) & set(columns)
        free = [term for term in columns if term not in staying]
        R, u = predictors.R, full._effects @ predictors.directions
        if not adding:
            Z = np.asarray(np.linalg.inv(R), dtype=float).T
            return Model(full, False, columns, free, free, Z, u, full.ss_error, full.rank)
        model = Model(full, True, columns, free, [], R, u, full.ss_total, full.has_intercept)
        for term in staying:
            model = model.after_moving(term)._replace(terms=[])
        return model

    def can_move(self, term: Term) -> bool:
        """An interaction is added after the terms that it contains, and removed before them."""
        if self.adding:
            return len(term.factors) == 1 or not any(map(term.contains, self.movable))
        return not any(other.contains(term) for other in self.terms if len(other.factors) > 1)

    def sums_of_squares(self, terms: list[Term]) -> dict[Term, float]:
        """How much SSE would change with each term: the squared length of u's projection on it."""
        sizes = lengths(self.Z)
        alone = (self.u @ self.Z / np.where(sizes > 0, sizes, 1)) ** 2  # all single columns at once
        return {
            term: float(
                alone[own[0]] if len(own) == 1 else np.sum((self.u @ self._basis(term)) ** 2)
            )
            for term in terms
            if (own := self.columns[term])
        }

    def after_moving(self, term: Term) -> "Model":
        """The update: take the term's directions out of Z and out of u."""
        B = self._basis(term)
        z = self.u @ B
        Z, u = self.Z - B @ (B.T @ self.Z), self.u - B @ z
        movable = [other for other in self.movable if other != term]
        if self.adding:
            terms, rank, sse = [*self.terms, term], self.rank + len(z), self.full.ss_error + u @ u
        else:
            terms, rank, sse = movable, self.rank - len(z), self.ss_error + z @ z
        return self._replace(movable=movable, terms=terms, Z=Z, u=u, ss_error=float(sse), rank=rank)

    def score(self, criterion: str) -> float:
        n = self.full.n
        likelihood = (
            inference.log_likelihood(self.ss_error, n) + self.full._weighting.log_determinant
        )
        return inference.criterion(criterion, likelihood, self.rank, n)

    def scores(self, criterion: str) -> list[float]:
        """s, R², adjusted R², and AIC or BIC if that is the criterion."""
        full, df = self.full, self.full.n - self.rank
        r_squared = 1 - self.ss_error / full.ss_total if self.rank > full.has_intercept else 0.0
        adjusted = adjusted_r_squared(r_squared, full.n - full.has_intercept, df)
        usual = [np.sqrt(self.ss_error / df), r_squared, adjusted]
        return usual if criterion == "p" else [*usual, self.score(criterion)]

    def next_steps(self) -> Iterator[tuple[Step, "Model"]]:
        """The best term to move of each width. Among terms of one width, SSE alone decides."""
        changes = self.sums_of_squares(list(filter(self.can_move, self.movable)))
        for df in sorted({len(self.columns[term]) for term in changes}):
            terms = [term for term in changes if len(self.columns[term]) == df]
            term = terms[first_largest([changes[t] if self.adding else -changes[t] for t in terms])]
            after = self.after_moving(term)
            larger = after if self.adding else self
            test = inference.f_test(changes[term], df, larger.ss_error, self.full.n - larger.rank)
            sign = float(np.sign(self.u @ self.Z[:, self.columns[term][0]]))
            yield Step(term, test, sign), after

    def _basis(self, term: Term) -> Array:
        return np.linalg.qr(self.Z[:, self.columns[term]]).Q


def _full_fit(X: Any, y: Any, options: dict[str, Any]) -> Fit:
    """The fit with every term, from what `ols` or `regress` takes."""
    if isinstance(X, Fit):
        raise ValueError("Give what the fit was made from: X and y, or a formula and a table.")
    if isinstance(X, str):
        from helpers.formulas import regress

        full = regress(X, y, **options)
    else:
        full = ols(X, y, **options)
    choosing.require_selectable(full)
    return full


def _fit_with(full: Fit, terms: list[Term]) -> Fit:
    """The fit of the intercept and these terms, on the rows of the full fit."""
    wanted = {*terms, *_intercept_terms(full)}
    columns = [j for j, term in enumerate(full._terms) if term in wanted]
    if not columns:
        raise ValueError(
            "No term is worth keeping and X has no intercept, so no model is left. "
            "Add a column of ones with design_matrix."
        )
    X = with_labels(full.X[:, columns], full.row_labels, [full.names[j] for j in columns])
    recipe = full._recipe and full._recipe.keeping(columns)
    return Fit(X, full.y, response=full.response, weights=full.weights, recipe=recipe)


def _intercept_terms(full: Fit) -> set[Term]:
    """The column of ones or, without one, the dummies of a category that stand in for it."""
    return {full._terms[j] for j in np.flatnonzero(full._factors.intercept)}


def _stepwise(
    full: Fit, criterion: str, threshold: float, *, adding: bool
) -> "tuple[Fit, pd.DataFrame]":
    def merit(step: Step, after: Model) -> float:
        """Larger for a better step, and positive if the step should be taken."""
        if criterion != "p":
            return model.score(criterion) - after.score(criterion)
        df_residual = full.n - max(model.rank, after.rank)
        margin = log_f_tail(step.test.F, step.test.df, df_residual) - np.log(threshold)
        return float(-margin if adding else margin)

    model, rows = Model.at_start(full, adding=adding), []
    while choices := list(model.next_steps()):
        step, after = choices[first_largest([merit(*choice) for choice in choices])]
        if merit(step, after) <= 0:
            break
        model = after
        rows.append(fit_tables.step_row(step, model, criterion))
    return _fit_with(full, model.terms), fit_tables.stepwise(rows, model, criterion)
