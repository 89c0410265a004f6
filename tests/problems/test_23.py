"""The numbers of problem set 23, from independent programs."""

import numpy as np
import statsmodels.api as sm
from pytest import approx
from scipy.interpolate import CubicSpline

from course.exercises.catalogue import find
from helpers import load


def with_hinges(x, *knots):
    return np.column_stack([np.ones(len(x)), x, *[np.clip(x - a, 0, None) for a in knots]])


def test_parts_on_paper():
    X = with_hinges(np.array([0, 2, 5, 7]), 2, 5)
    assert X @ find("23-join-the-dots").right == approx([1, 5, 2, 2])
    # Through five points, this spline has its only knot at the middle one.
    assert find("23-continue-a-cubic").right == approx(
        CubicSpline([-1, 0, 1, 1.5, 2], [-1, 0, 1, 3, 5])(3)
    )
    natural = CubicSpline([0, 1, 2], [0, 0.5, 3], bc_type="natural")
    assert find("23-straight-end").right == approx(natural(2) + natural(2, 1) * np.arange(1, 4))


def test_salaries():
    staff = load("salaries")
    x, y = staff.years_since_phd.to_numpy(), staff.salary.to_numpy() / 1000
    fits = [sm.OLS(y, X).fit() for X in (np.vander(x, 2), np.vander(x, 3), with_hinges(x, 20))]
    assert find("23-two-pay-slopes").right == approx(np.cumsum(fits[2].params[1:]))
    scores = [np.sqrt(fit.get_influence().ess_press / len(y)) for fit in fits]
    assert find("23-three-pay-models").right == approx(scores)
    assert fits[2].get_robustcov_results("HC3").t_test([0, 1, 1]).pvalue > 0.05


def test_the_jump_is_the_gap_between_two_lines():
    x, y = np.arange(8.0), np.array([1, 3, 2, 5, 9, 8, 9, 7])
    left, right = (np.polyval(np.polyfit(x[rows], y[rows], 1), 3.5) for rows in (x < 4, x >= 4))
    assert find("23-size-of-a-jump").right(x, y, 3.5) == approx(right - left)


def test_false_bends():
    x, samples = np.arange(40), np.random.default_rng(23).normal(size=(300, 40))
    designs = [with_hinges(x, knot) for knot in range(2, 38, 5)]
    smallest = np.array([min(sm.OLS(y, X).fit().pvalues[2] for X in designs) for y in samples])
    assert np.mean(smallest < 0.05) == approx(0.24, abs=0.005)


def test_the_search_reports_its_smallest_p_value():
    x, y, knots = np.arange(40), np.random.default_rng(0).normal(size=40), [10, 20, 30]
    p_values = [sm.OLS(y, with_hinges(x, knot)).fit().pvalues[2] for knot in knots]
    assert find("23-search-the-knots").right(x, y, knots) == approx(min(p_values))
