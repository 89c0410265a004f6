"""The numbers of problem set 09, by independent programs."""

import numpy as np
import statsmodels.api as sm
from pytest import approx
from scipy import stats
from statsmodels.formula.api import ols

from course.exercises.catalogue import find
from helpers import load


def right(name):
    return np.asarray(find(f"09-{name}").right, dtype=float)


def variance(X, sigma):
    return sigma**2 * sm.OLS(np.arange(len(X)), X).fit().normalized_cov_params


def test_by_hand():
    assert right("parcel-covariance") == approx(variance([[1, 0], [0, 1], [1, 1]], 3))
    A = np.array([[1, 1], [1, -1]])
    assert right("sum-and-difference") == approx(np.diag(A @ [[4, -2], [-2, 9]] @ A.T))
    assert right("ratio-against-ols") == approx([3 * (2 / 10) ** 2, variance([1, 1, 8], 2).item()])
    x = np.arange(4)
    assert right("expected-line") == approx(np.polyfit(x, 5 + x + 2 * x**2, 1)[::-1])


def test_body_fat():
    models = ["age", "age + abdomen", "abdomen"]
    one, both, waist = [ols(f"body_fat ~ {model}", load("body_fat")).fit() for model in models]
    assert right("second-predictor") == approx([one.bse.age, both.bse.age])
    assert right("two-men") == approx(both.t_test([0, 30, 10]).sd.item())
    assert both.cov_params().age.abdomen < 0
    assert round(1 / (1 - ols("age ~ abdomen", load("body_fat")).fit().rsquared), 2) == 1.06
    assert [round(fit.scale**0.5, 1) for fit in (one, both, waist)] == [8.0, 4.8, 4.9]
    assert (round(waist.params.abdomen, 2), round(waist.bse.abdomen, 3)) == (0.63, 0.029)


def test_doubled_rows():
    x = np.arange(10)
    once, twice = stats.linregress(x, x**2), stats.linregress([*x, *x], [*x**2, *x**2])
    assert right("shrinking-factor") == approx(twice.stderr / once.stderr)
    sd = variance(sm.add_constant(x), 1)[1, 1] ** 0.5
    assert [sd, sd * 2 / 3] == approx([0.11, 0.07], abs=0.005)


def test_the_true_and_the_reported_spread():
    x, Y = np.arange(10), np.random.default_rng(0).normal(size=(6, 10))
    lines = [stats.linregress([*x, *x], [*y, *y]) for y in Y]
    expected = np.std([each.slope for each in lines]), np.mean([each.stderr for each in lines])
    assert find("09-doubled-rows").right(sm.add_constant(x), Y) == approx(expected)
