"""The numbers of problem set 17, from other programs."""

import numpy as np
import statsmodels.api as sm
from pytest import approx
from scipy import stats

from course.exercises.catalogue import find
from helpers import load
from tests.problems.test_sets import prose


def test_four_rows():
    Q = np.array([[1, 1, 1, 1], [-1, -1, 1, 1], [-1, 1, -1, 1], [1, -1, -1, 1]]).T / 2
    assert Q @ find("17-new-coordinates").right == approx([3, 5, 8, 12])
    fit = sm.OLS(Q @ [20, -6, 1, 7], 2 * Q[:, :2]).fit()
    assert find("17-t-from-coordinates").right == approx([fit.scale**0.5, fit.tvalues[1]])


def test_divisors():
    estimates = [stats.chi2(7, loc=-1, scale=1 / k) for k in (7, 9, 10)]
    assert find("17-three-divisors").right == approx([each.moment(2) for each in estimates])


def test_one_wrong_row_reaches_the_largest_standardized_residual():
    fit = sm.OLS(np.eye(12)[0], np.vander(np.arange(12), 3)).fit()
    largest = fit.get_influence().resid_studentized_internal[0]
    assert find("17-largest-residual").right == approx(largest)


def test_the_table_of_chi_squared():
    shares = [0.025, 0.05, 0.95, 0.975, 0.995]
    for df in 27, 30:
        values = " | ".join(f"{value:.3f}" for value in stats.chi2(df).ppf(shares))
        assert f"| {df} | {values} |" in prose("17_problems")


def test_cheddar():
    cheese = load("cheddar")
    models = [["h2s", "lactic"], ["h2s"], []]
    fit, small, mean = (sm.OLS(cheese.taste, cheese[m].assign(ones=1)).fit() for m in models)
    interval = np.sqrt(fit.ssr / stats.chi2(27).ppf([0.95, 0.05]))
    assert find("17-cheddar-sigma").right == approx(interval)
    assert (round(fit.scale**0.5, 2), round(fit.ssr / 49, 1)) == (9.94, 54.5)
    assert stats.chi2(27).sf(fit.ssr / 49) == approx(0.001, abs=0.0005)
    assert find("17-likelihood-gain").right == approx(fit.compare_lr_test(small)[0])
    assert find("17-ratio-from-f").right(fit.fvalue, 30, 3, 2) == approx(
        fit.compare_lr_test(mean)[0]
    )
