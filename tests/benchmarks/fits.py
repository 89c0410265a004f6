"""The speed of `helpers` beside NumPy, scikit-learn and statsmodels.

Run: python -m tests.benchmarks.fits
"""

import numpy as np
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression
from statsmodels.stats.outliers_influence import variance_inflation_factor

from helpers import backward_elimination, best_subsets, design_matrix, forward_selection, ols
from tests.benchmarks.timing import best_times, duration, peak_bytes, print_machine, print_table

LARGE = [(1_000_000, 20), (100_000, 200), (2_000_000, 5), (100_000, 20)]


def problem(n, p, *, ill_conditioned=False):
    """Ones and p − 1 correlated columns, each with its own offset and units."""
    rng = np.random.default_rng(n + p)
    Z = rng.normal(size=(n, p - 1)) + rng.normal(size=(n, 1))
    if ill_conditioned:
        Z[:, -1] = Z[:, 0] + 1e-8 * Z[:, -1]
    y = Z @ rng.normal(size=p - 1) + rng.normal(size=n)
    return design_matrix((Z + rng.uniform(0, 100, p - 1)) * rng.uniform(0.1, 10, p - 1)), y


def compared(label, ours, theirs):
    return [label, duration(ours), duration(theirs), f"{theirs / ours:.1f}×"]


def large_fit(n, p, weighted):
    X, y = problem(n, p)
    w = np.random.default_rng(0).uniform(0.2, 5, n) if weighted else None

    def by_lstsq():
        if w is None:
            return np.linalg.lstsq(X, y)
        return np.linalg.lstsq(X * np.sqrt(w)[:, None], y * np.sqrt(w))

    ours, lstsq, sklearn = best_times(
        lambda: ols(X, y, weights=w).standard_errors,
        by_lstsq,
        lambda: LinearRegression().fit(X[:, 1:], y, sample_weight=w),
        repeat=5,
    )
    memory = peak_bytes(lambda: ols(X, y, weights=w).standard_errors) / X.nbytes
    times = map(duration, (ours, lstsq, sklearn))
    label = f"{n:,} × {p}" + ", weighted" * weighted
    return [label, *times, f"{min(lstsq, sklearn) / ours:.1f}×", f"{memory:.2f} × X"]


def repeated_fit(n, p):
    """A fit and its standard errors, many times over, as in a bootstrap."""
    X, y = problem(n, p)
    count = 200_000 // (n + 1000)
    times = best_times(
        lambda: [ols(X, y).standard_errors for _ in range(count)],
        lambda: [sm.OLS(y, X).fit().bse for _ in range(count)],
        repeat=5,
    )
    return compared(f"{n:,} × {p}", *(each / count for each in times))


def selection(select, n, p):
    """Half of the predictors matter. The full fit is there for scale."""
    rng = np.random.default_rng(p)
    X = design_matrix(rng.normal(size=(n, p)) + rng.normal(size=(n, 1)))
    y = X[:, ::2].sum(axis=1) + rng.normal(size=n)
    ours, one_fit = best_times(lambda: select(X, y), lambda: ols(X, y), repeat=2)
    return [f"`{select.__name__}`, {n:,} × {p}", duration(ours), f"{ours / one_fit:,.0f}"]


def printed_fit(n, p):
    X, y = problem(n, p)
    times = best_times(lambda: str(ols(X, y)), lambda: str(sm.OLS(y, X).fit().summary()), repeat=5)
    return compared(f"{n:,} × {p}", *times)


def ill_conditioned_fit(n, p):
    X, y = problem(n, p, ill_conditioned=True)
    times = best_times(lambda: ols(X, y).standard_errors, lambda: sm.OLS(y, X).fit().bse, repeat=2)
    return compared(f"{n:,} × {p}", *times)


def after_the_fit(n, p):
    """Each quantity from a new fit, whose own time is not counted."""
    X, y = problem(n, p)
    jobs = {
        "leverage": (lambda f: f.leverage, lambda f: f.get_influence().hat_matrix_diag),
        "Cook's distance": (lambda f: f.cooks_distance, lambda f: f.get_influence().cooks_distance),
        "VIF (statsmodels: one column only)": (
            lambda f: f.vif,
            lambda f: variance_inflation_factor(X, 1),
        ),
        "mean intervals": (lambda f: f.mean_intervals(X), lambda f: f.get_prediction(X).conf_int()),
        "prediction intervals": (
            lambda f: f.prediction_intervals(X),
            lambda f: f.get_prediction(X).conf_int(obs=True),
        ),
    }
    their_fit = sm.OLS(y, X).fit()

    def times(ours, theirs):
        fits = [ols(X, y), ols(X, y)]
        return best_times(lambda: ours(fits.pop()), lambda: theirs(their_fit), repeat=2)

    return (compared(label, *times(*pair)) for label, pair in jobs.items())


def main():
    print_machine()
    print_table(
        ["fit and standard errors", "ols", "lstsq", "scikit-learn", "speed-up", "extra memory"],
        (large_fit(n, p, weighted) for n, p in LARGE for weighted in (False, True)),
    )
    beside = ["helpers", "statsmodels", "speed-up"]
    small = [(50, 3), (500, 5), (1_000, 10), (10_000, 20)]
    print_table(["small fit and standard errors", *beside], (repeated_fit(*size) for size in small))
    stepwise = [
        (f, 2_000, p) for f in (backward_elimination, forward_selection) for p in (250, 500)
    ]
    jobs = [*stepwise, (best_subsets, 2_000, 20)]
    print_table(["selection", "time", "in full fits"], (selection(*job) for job in jobs))
    sizes = [(100, 3), (1_000, 10), (12_000, 20), (1_000, 200), (100_000, 20)]
    print_table(["fitted and printed", *beside], (printed_fit(n, p) for n, p in sizes))
    print_table(["ill-conditioned", *beside], [ill_conditioned_fit(1_000_000, 20)])
    print_table(["after a fit of 1,000,000 × 20", *beside], after_the_fit(1_000_000, 20))


if __name__ == "__main__":
    main()
