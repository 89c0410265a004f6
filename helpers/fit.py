"""`ols`, and the `Fit` that it returns. Read solve.py first, and this as far as `p_values`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from helpers import diagnostics, inference, sums_of_squares
from helpers.checks import fitting, habits, hypotheses, preconditions, predicting
from helpers.checks.labels import relations_in_words
from helpers.display import fit_tables, summary
from helpers.display.hypothesis import HypothesisTest
from helpers.numerics import frozen, subspaces
from helpers.numerics.arrays import Array, ratio, row_lengths
from helpers.numerics.distributions import t_tail
from helpers.numerics.frozen import read_only, result
from helpers.numerics.labelled import by_position
from helpers.solve import solve
from helpers.weighting import weighting_for

if TYPE_CHECKING:
    import pandas as pd

    from helpers.formulas.recipe import Recipe


def ols(
    X: ArrayLike,
    y: ArrayLike,
    *,
    names: Iterable[str] | None = None,
    response: str | None = None,
    weights: ArrayLike | None = None,
) -> "Fit":
    """Fit y = Xβ + ε by ordinary least squares: find the b that makes ‖y − Xb‖² smallest.

        fit = ols(design_matrix(x), y)
        fit.coefficients       # b = (XᵀX)⁻¹Xᵀy
        fit.standard_errors    # the square roots of the diagonal of s²(XᵀX)⁻¹

    X is the design matrix exactly as in the mathematics: no column of ones is added.
    `names` has one name for each column of X, and `response` is the name of y.
    `weights` has a number wᵢ for each row, and then Σwᵢeᵢ² is made smallest.

    A column that is a linear combination of earlier columns is dropped with a warning, and its
    coefficient is NaN.

    `Fit`, in helpers/fit.py, has the formula of every result. It gets b from helpers/solve.py.
    """
    fit = Fit(X, y, names=names, response=response, weights=weights)
    fit.warn_of_dropped_columns()
    return fit


class Fit:
    """A fitted linear model. Vectors are in the order of the columns or the rows of X.

    A method marked @result is used without brackets, as in fit.fitted. It is computed once.
    The formulas are written for a fit without weights. weighting.py says what weights change.
    """

    def __init__(
        self,
        X: ArrayLike,
        y: ArrayLike,
        *,
        names: Iterable[str] | None = None,
        response: str | None = None,
        weights: ArrayLike | None = None,
        V: ArrayLike | None = None,  # given by gls
        recipe: "Recipe | None" = None,  # given by regress: how it made X from a table
    ) -> None:
        data = fitting.checked(X, y, names, response, weights, V, recipe)
        self.X, self.y, self.weights = data.X, data.y, data.weights
        self.names, self.response, self.row_labels = data.names, data.response, data.row_labels
        self._recipe = recipe
        self._weighting = weighting_for(data.weights, data.L)  # does nothing without weights

        solution = solve(self.X, self.y, data.ones, self._weighting)
        self._factors = solution.factors  # Q and R, where X = QR
        self.coefficients = solution.factors.with_nan_for_dropped(solution.b)  # b
        self.residuals = read_only(solution.e)  # e = y − Xb
        self.is_perfect = solution.is_perfect  # whether every residual is 0

        self.n = len(self.y)
        self.rank = len(solution.b)  # the number of columns, not counting any that were dropped
        self.df_residual = self.n - self.rank
        self.robust_kind: str | None = None
        frozen.freeze(self)  # from here on, the fit cannot be changed

    # From b to its standard errors

    @result
    def fitted(self) -> Array:
        """ŷ = Xb = y − e."""
        return self.y - self.residuals

    @result
    def weighted_residuals(self) -> Array:
        """√w·e. Without weights, these are the residuals themselves."""
        return self._weighting.apply(self.residuals)

    @result
    def ss_error(self) -> float:
        """SSE = eᵀe."""
        e = self.weighted_residuals
        return float(e @ e)

    @result
    def residual_sd(self) -> float:
        """s = √MSE, where MSE = SSE / (n − rank). It estimates σ."""
        return float(np.sqrt(ratio(self.ss_error, self.df_residual)))

    @result
    def _covariance_root(self) -> Array:
        """A matrix A such that AAᵀ is the estimate of Var(b). It is like a square root.

        That estimate is s²(XᵀX)⁻¹, and solve.py shows that (XᵀX)⁻¹ = R⁻¹(R⁻¹)ᵀ. So A = sR⁻¹.
        """
        if self.robust_kind:  # only after fit.robust(): skip this on a first reading
            return self._factors.R_inverse @ self._noise_root
        return self.residual_sd * self._factors.R_inverse

    @result
    def covariance(self) -> Array:
        """The estimate of Var(b): s²(XᵀX)⁻¹ = AAᵀ."""
        A = self._covariance_root
        return self._factors.with_nan_for_dropped(A @ A.T)

    @result
    def standard_errors(self) -> Array:
        """The square roots of the diagonal of the covariance AAᵀ.

        Entry j of that diagonal is the sum of squares of row j of A. Its root is that row's length.
        """
        return self._factors.with_nan_for_dropped(row_lengths(self._covariance_root))

    @result
    def t_values(self) -> Array:
        """t = b / se(b); NaN for a perfect fit."""
        errors = np.nan if self.is_perfect else self.standard_errors
        return by_position(self.coefficients / errors)  # an array that explains t_values["x"]

    @result
    def p_values(self) -> Array:
        """p = P(|T| ≥ |t|), on n − rank degrees of freedom."""
        return by_position(t_tail(self.t_values, self.df_residual))

    # Sums of squares: see sums_of_squares.py

    @result
    def has_intercept(self) -> bool:
        """Whether a column of X, or a linear combination of its columns, is a constant."""
        return bool(self._factors.intercept.any())

    @result
    def ss_total(self) -> float:
        """SST = Σ(y − ȳ)², or Σy² if there is no intercept."""
        return float(self._deviations @ self._deviations)

    @result
    def ss_regression(self) -> float:
        """SSR = Σ(ŷ − ȳ)², where ŷ − ȳ = (y − ȳ) − e."""
        explained = self._deviations - self.weighted_residuals
        return subspaces.squared_length(explained, self.ss_total) if self._df_regression else 0.0

    @result
    def r_squared(self) -> float:
        """R² = SSR / SST, where SST = SSR + SSE; NaN if y is constant."""
        return ratio(self.ss_regression, self.ss_regression + self.ss_error)

    @result
    def adjusted_r_squared(self) -> float:
        """1 − (1 − R²)(n − 1) / (n − rank), with n for n − 1 if there is no intercept."""
        df_total = self.n - self.has_intercept
        return sums_of_squares.adjusted_r_squared(self.r_squared, df_total, self.df_residual)

    def anova(self, *, type: int = 1) -> "pd.DataFrame":
        """What each term explains beyond the terms before it.

        With type=2: beyond all the other terms that do not contain it.
        """
        preconditions.require_anova_type(self, type)
        find = sums_of_squares.sequential if type == 1 else sums_of_squares.each_term_last
        directions = find(self._factors.predictors, self._terms)
        tests = {term.label: self._f_test(B, B.T @ self._effects) for term, B in directions.items()}
        return fit_tables.anova(self, tests)

    @result
    def _deviations(self) -> Array:
        return sums_of_squares.deviations(self.y, self._weighting, centred=self.has_intercept)

    @result
    def _effects(self) -> Array:
        """Qᵀ(y − ȳ): how far y − ȳ reaches along each column of Q."""
        return self._deviations @ self._factors.Q

    @property
    def _df_regression(self) -> int:
        return self.rank - self.has_intercept

    @result
    def _terms(self) -> list[subspaces.Term]:
        """The term that each column belongs to. After `ols`, each column is a term."""
        return self._recipe.terms if self._recipe else subspaces.one_term_each(self.names)

    # Tests and intervals: see inference.py

    @property
    def f_statistic(self) -> float:
        """F = MSR / MSE, which tests that every coefficient but the intercept is 0."""
        return self._overall_test.F

    @property
    def f_p_value(self) -> float:
        """The chance of so large an F if those coefficients are all 0."""
        return self._overall_test.p

    @result
    def _overall_test(self) -> inference.FTest:
        if self.robust_kind:
            B = self._factors.predictors.directions
            return self._f_test(B, B.T @ self._effects)
        df = self._df_regression
        return inference.f_test(self.ss_regression, df, self.ss_error, self.df_residual)

    def confidence_intervals(self, *, level: float = 0.95, adjust: str | None = None) -> Array:
        """b ± t*·se(b), as a row (lower, upper) for each column of X.

        With adjust="bonferroni" or "scheffe", `level` is for all of the intervals together.
        """
        t = inference.multiplier(level, self.df_residual, adjust, self.rank, self.rank)
        return inference.intervals(self.coefficients, t * self.standard_errors)

    def compare(self, smaller_fit: "Fit") -> "pd.DataFrame":
        """The partial F test: F = ((SSE of smaller − SSE) / extra df) / MSE."""
        preconditions.require_nested(self, smaller_fit)
        # The F test is made from B, the directions that only this fit has, and the part of y
        # along them. The squared length of that part is the fall in SSE.
        B = subspaces.directions_beyond(smaller_fit._factors, self._factors)
        gain = smaller_fit.weighted_residuals - self.weighted_residuals
        test = self._f_test(B, B.T @ (gain @ self._factors.Q))
        return fit_tables.comparison(self, smaller_fit, test)

    def test(self, C: ArrayLike | str, d: ArrayLike = 0, *, level: float = 0.95) -> HypothesisTest:
        """The F test of Cβ = d. C has a row for each equation, or is text such as "a = b"."""
        C, d, labels = hypotheses.as_matrices(self, C, d)
        estimate, errors = self._estimate_at(C), self._standard_errors_at(C)
        B, z = inference.hypothesis_directions(self._factors.times_R_inverse(C), estimate - d)
        t = inference.multiplier(level, self.df_residual)
        intervals = inference.intervals(estimate, t * errors)
        test = self._f_test(B, z)
        return fit_tables.linear_hypothesis(self, test, labels, estimate, errors, intervals, level)

    def robust(self, kind: str = "HC3") -> "Fit":
        """The same b, with the sandwich covariance in its standard errors, tests and intervals."""
        preconditions.require_robust(self, kind)
        return frozen.changed_copy(self, robust_kind=kind)

    @result
    def _noise_root(self) -> Array:
        """A matrix M with Var(Qᵀy) = MMᵀ. For errors of equal variance, M = sI."""
        if self.robust_kind and not self.is_perfect:
            e, h = self.weighted_residuals, self.leverage
            return inference.sandwich_root(self._factors.Q, e, h, self.robust_kind)
        return self.residual_sd * np.eye(self.rank)

    def _f_test(self, B: Array, z: Array) -> inference.FTest:
        """Every F test asks if the part of y along some directions is larger than noise.

        The columns of B are those directions, and z says how far y reaches along each.
        """
        ss, df = subspaces.squared_length(z, self.ss_total), len(z)
        if self.robust_kind and not self.is_perfect:
            return inference.wald_test(ss, z, B.T @ self._noise_root, self.df_residual)
        return inference.f_test(ss, df, self.ss_error, self.df_residual)

    @result
    def log_likelihood(self) -> float:
        """The log of the normal density of y, at the b and σ² = SSE / n that make it largest."""
        return inference.log_likelihood(self.ss_error, self.n) + self._weighting.log_determinant

    @property
    def aic(self) -> float:
        """Akaike's criterion, −2 log L + 2(rank + 1). Smaller is better."""
        return inference.criterion("aic", self.log_likelihood, self.rank, self.n)

    @property
    def bic(self) -> float:
        """The Bayesian criterion, −2 log L + log(n)·(rank + 1). Smaller is better."""
        return inference.criterion("bic", self.log_likelihood, self.rank, self.n)

    # Prediction. `new` is rows like those of X after `ols`, and a table after `regress`.

    def predict(self, new: Any) -> Array:
        """ŷ = xᵀb for each new row xᵀ."""
        return self._estimate_at(predicting.rows_to_predict(self, new))

    def mean_intervals(self, new: Any, *, level: float = 0.95, adjust: str | None = None) -> Array:
        """Where the mean of y lies: ŷ ± t*·se(ŷ), as a row (lower, upper) for each new row."""
        rows = predicting.rows_to_predict(self, new)
        t = inference.multiplier(level, self.df_residual, adjust, len(rows), self.rank)
        return self._intervals_at(rows, t)

    def prediction_intervals(
        self, new: Any, *, level: float = 0.95, weights: Any = None, adjust: str | None = None
    ) -> Array:
        """Where one new y will fall: ŷ ± t*·√(se(ŷ)² + s²/w). Without weights, w = 1."""
        rows = predicting.rows_to_predict(self, new)
        w = predicting.weights_of_new_rows(self, new, weights, len(rows))
        t = inference.multiplier(level, self.df_residual, adjust, len(rows), len(rows))
        return self._intervals_at(rows, t, self.residual_sd / np.sqrt(w))

    def _intervals_at(self, rows: Array, t: float, sd_of_new_error: Array | float = 0) -> Array:
        errors = np.hypot(self._standard_errors_at(rows), sd_of_new_error)
        return inference.intervals(self._estimate_at(rows), t * errors)

    def _estimate_at(self, rows: Array) -> Array:
        return np.asarray(rows @ np.nan_to_num(self.coefficients))

    def _standard_errors_at(self, rows: Array) -> Array:
        """se(xᵀb) = ‖xᵀR⁻¹M‖ for each row xᵀ. With M = sI, this is s·√(xᵀ(XᵀX)⁻¹x)."""
        return np.sqrt(self._factors.squared_lengths_at(rows, self._noise_root))

    # Which rows and columns to worry about: see diagnostics.py

    @result
    def leverage(self) -> Array:
        """h = the diagonal of H = QQᵀ, which is the squared length of each row of Q."""
        preconditions.require_separate_rows(self, "Leverage, and what is computed from it,")
        return self._factors.squared_row_lengths_of_Q()

    @result
    def standardized_residuals(self) -> Array:
        """r = e / (s·√(1 − h))."""
        return diagnostics.standardized(self.weighted_residuals, self.leverage, self.residual_sd)

    @result
    def studentized_residuals(self) -> Array:
        """t = e / (s₍ᵢ₎·√(1 − h)), where s₍ᵢ₎ is s without row i."""
        return diagnostics.studentized(self.standardized_residuals, self.df_residual)

    @result
    def cooks_distance(self) -> Array:
        """D = r²h / (rank·(1 − h)): how far all of ŷ moves when the row is left out."""
        return diagnostics.cooks_distance(self.standardized_residuals, self.leverage, self.rank)

    @result
    def dffits(self) -> Array:
        """t·√(h / (1 − h)): how many standard errors the row adds to its own fitted value."""
        return diagnostics.dffits(self.studentized_residuals, self.leverage)

    @result
    def dfbetas(self) -> Array:
        """Entry (i, j) is how many standard errors row i adds to coefficient j."""
        t, h, factors = self.studentized_residuals, self.leverage, self._factors
        return factors.with_nan_for_dropped(
            diagnostics.dfbetas(t, h, factors.Q, factors.R_inverse), axis=1
        )

    @result
    def press(self) -> float:
        """PRESS = Σ(e / (1 − h))², the SSE of predicting each row from all the others."""
        return diagnostics.press(self.weighted_residuals, self.leverage)

    @result
    def vif(self) -> Array:
        """1 / (1 − Rⱼ²) for each column; NaN for the intercept and for a dropped column."""
        predictors = self._factors.predictors
        return predictors.by_column(diagnostics.vif(predictors.R))

    @result
    def durbin_watson(self) -> float:
        """Σ(eᵢ − eᵢ₋₁)² / Σeᵢ². It is near 2 if neighbouring errors are uncorrelated."""
        steps = np.diff(self.weighted_residuals)
        return ratio(float(steps @ steps), self.ss_error)

    def outlier_test(self) -> HypothesisTest:
        """Test the largest studentized residual, allowing for how many rows were looked at."""
        t = self.studentized_residuals
        preconditions.require_residuals(self, "The outlier test")
        return fit_tables.outlier(self, *diagnostics.outlier_test(t, self.df_residual))

    def breusch_pagan(self) -> HypothesisTest:
        """Test for unequal variance: n times the R² of e² on the columns of X (Koenker's form)."""
        preconditions.require_separate_rows(self, "The Breusch-Pagan test")
        preconditions.require_residuals(self, "The Breusch-Pagan test")
        X = self.X if self.has_intercept else np.column_stack([np.ones(self.n), self.X])
        squares = Fit(X, (self.weighted_residuals / self.residual_sd) ** 2)
        statistic, df = self.n * squares.r_squared, squares.rank - 1
        return fit_tables.breusch_pagan(statistic, df, diagnostics.chi_squared_tail(statistic, df))

    @property
    def condition_number(self) -> float:
        """Largest singular value / smallest, of X with unit-length columns; ∞ if any is dropped."""
        return np.inf if self.dropped else self._factors.condition_number

    @property
    def dropped(self) -> tuple[str, ...]:
        """The names of the columns that are linear combinations of earlier columns."""
        return tuple(self.names[relation.column] for relation in self._factors.relations)

    @property
    def relations(self) -> tuple[str, ...]:
        """Each dropped column as a linear combination, such as 'total = a + b'."""
        return relations_in_words(self._factors, self.names)

    def warn_of_dropped_columns(self) -> None:
        """Issue one DependentColumnWarning, if any column was dropped."""
        summary.warn_of_dropped_columns(self)

    # What `regress` adds

    @property
    def formula(self) -> str | None:
        """The formula, or None after `ols`."""
        return self._recipe.formula.text if self._recipe else None

    @property
    def rows(self) -> Any:
        """The table's labels for the rows used: table.loc[fit.rows] lines up with the residuals."""
        return self.row_labels

    @property
    def rows_left_out(self) -> int:
        """How many rows of the table lacked a value that the formula needs."""
        return self._recipe.rows_left_out if self._recipe else 0

    # Showing a fit

    def table(self, *, level: float = 0.95) -> "pd.DataFrame":
        """A DataFrame with a row for each coefficient."""
        return fit_tables.by_coefficient(self, level)

    def row_table(self) -> "pd.DataFrame":
        """A DataFrame with the fitted value, residual, leverage and influence of each row."""
        return fit_tables.by_row(self)

    def summary(self) -> "Fit":
        """The fit itself, for those used to R or statsmodels: `fit` or print(fit) shows it."""
        return self

    def __repr__(self) -> str:
        return summary.summarise(self).as_text()

    def _repr_html_(self) -> str:
        return summary.summarise(self).as_html()

    if not TYPE_CHECKING:  # with these, a type checker would accept any attribute
        __setattr__, __delattr__ = frozen.set_until_frozen, frozen.refuse_change
        __getattr__, __setstate__ = habits.unknown_result, frozen.restore


def gls(
    X: ArrayLike,
    y: ArrayLike,
    V: ArrayLike,
    *,
    names: Iterable[str] | None = None,
    response: str | None = None,
) -> Fit:
    """Generalised least squares, for errors whose covariance is σ²V: b = (XᵀV⁻¹X)⁻¹XᵀV⁻¹y."""
    fit = Fit(X, y, names=names, response=response, V=fitting.given(V))
    fit.warn_of_dropped_columns()
    return fit
