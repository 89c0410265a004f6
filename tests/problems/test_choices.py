"""The multiple-choice parts of the problem sets. Where a key can be computed, it is."""

import re
from itertools import pairwise

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import linalg, stats

from course.exercises import Choice
from course.exercises.catalogue import find, names_checked_in
from helpers import load
from tests.lessons.reading import PROBLEM_SETS, student_cells


def assert_key(part, holds):
    """`holds` says of each option in turn whether it is true. Only the key may be."""
    true = [letter for letter, is_true in zip("abcd", holds, strict=False) if is_true]
    assert true == [find(part).right]


def is_in_span(vectors, columns):
    rank = np.linalg.matrix_rank
    return rank(np.column_stack([columns, vectors])) == rank(columns)


@pytest.mark.parametrize("name", PROBLEM_SETS)
def test_each_option_that_is_offered_is_the_key_or_has_its_own_message(name):
    cells = student_cells(name)
    for prompt, cell in pairwise(cells):
        parts = names_checked_in(cell.source) if cell.cell_type == "code" else []
        for choice in [each for each in map(find, parts) if isinstance(each, Choice)]:
            offered = re.findall(r"^- \*\*([a-z])\.\*\*", prompt.source, re.MULTILINE)
            assert offered == sorted([choice.right, *(wrong for _, wrong in choice.mistakes)])


def test_best_plan():
    plans = np.arange(10), np.repeat([4, 5], 5), np.repeat([0, 9], 5)
    evenly, middle, ends = (1 / np.var(x) for x in plans)  # in proportion to the slope's variance
    least = min(evenly, middle, ends)
    holds = [evenly == least, middle == least, evenly == middle == ends, ends == least]
    assert_key("02-best-plan", holds)


def test_same_sse():
    x, errors = np.arange(10), np.random.default_rng(0).normal(size=10)
    flat, steep = (stats.linregress(x, slope * x + errors).rvalue ** 2 for slope in (0, 50))
    assert_key("02-same-sse", [steep > flat, flat > steep, flat == steep])


def test_spot_the_hat():
    options = np.reshape([[6, 4, 4, 6], [2, 8, 2, 8], [1, -3, -3, 9], [5, 2, 2, 5]], (4, 2, 2)) / 10
    holds = [np.allclose(H, linalg.orth(H) @ linalg.orth(H).T) for H in options]
    assert_key("05-spot-the-hat", holds)


def test_variance_and_leverage():
    X = sm.add_constant([1, 2, 3, 4, 12])
    errors = np.random.default_rng(0).normal(size=(5, 5000))
    variances = np.var(errors - X @ linalg.lstsq(X, errors)[0], axis=1)
    h = sm.OLS(errors[:, 0], X).fit().get_influence().hat_matrix_diag
    holds = [np.allclose(variances, each, rtol=0.1) for each in (1 - h, h, 1, (1 - h) ** 2)]
    assert_key("05-variance-and-leverage", holds)


def test_what_is_determined():
    X = sm.add_constant(np.eye(2)[[0, 0, 1, 1, 1]])
    options = [1, 0, 0], [0, -1, 1], [0, 1, 1], [1, 1, 1]
    assert_key("06-what-is-determined", [is_in_span(each, X.T) for each in options])


def test_millimetres():
    X, y = sm.add_constant(np.arange(4)), np.array([1, 4, 3, 8])
    before, after = sm.OLS(y, X).fit(), sm.OLS(10 * y, X).fit()
    times, same = (
        round((after.scale / before.scale) ** 0.5),
        np.isclose(after.rsquared, before.rsquared),
    )
    holds = [
        times == 100 and same,
        times == 10 and not same,
        times == 10 and same,
        times == 1 and same,
    ]
    assert_key("08-millimetres", holds)


def test_what_centring_keeps():
    def measures(x):
        X = np.vander(x, 3, increasing=True)
        fit = sm.OLS(lake.level.to_numpy(), X).fit(method="qr")
        leverages = np.sum(linalg.qr(X, mode="economic")[0] ** 2, axis=1)
        return np.linalg.cond(X / linalg.norm(X, axis=0)), fit.params[0], fit.params[2], leverages

    lake = load("lake_huron")
    years = lake.year.to_numpy(float)
    pairs = zip(measures(years), measures((years - 1920) / 50), strict=True)
    assert_key("15-what-centring-keeps", [np.allclose(raw, centred) for raw, centred in pairs])


def test_which_is_f():
    z = np.random.default_rng(0).normal(size=(5, 50_000))
    mean, S = z.mean(axis=0), 5 * z.var(axis=0)
    options = mean**2 / (S / 4), z[0] ** 2 / (S / 4), 5 * mean**2 / (S / 5), 5 * mean**2 / (S / 4)
    holds = [stats.kstest(each, stats.f(1, 4).cdf).pvalue > 0.001 for each in options]
    assert_key("17-which-is-f", holds)


def test_count_the_copies():
    Z = np.array([[-1, -1], [-1, -1], [1, 1], [1, 1]])
    df = 1 + np.trace(Z @ linalg.solve(Z.T @ Z + 1e-6 * np.eye(2), Z.T))
    assert_key("22-count-the-copies", np.isclose(df, [1, 2, 3, 4]))


def test_nested_knots():
    x = np.linspace(0, 1, 61)  # in units of 30, which keeps the powers small

    def spline(degree, *knots):
        hinges = [np.clip(x - knot / 30, 0, None) ** degree for knot in knots]
        return np.column_stack([np.vander(x, degree + 1), *hinges])

    options = spline(1, 5, 15, 25), spline(3, 10, 20), spline(3), spline(1, 10, 20, 25)
    assert_key("23-nested-knots", [is_in_span(spline(1, 10, 20), each) for each in options])
