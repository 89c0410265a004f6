"""The numbers of problem set 18, from other programs."""

import numpy as np
import statsmodels.api as sm
from pytest import approx
from scipy import stats

from course.exercises.catalogue import find
from helpers import load
from tests.problems.test_sets import prose


def test_angles():
    fit = sm.OLS([49, 51, 61, 63, 70, 72], np.repeat(np.eye(3), 2, axis=0)).fit()
    C, d = np.array([[1, 1, 1], [1, 0, 0]]), np.array([180, 48])
    assert find("18-angle-sum").right == approx(fit.t_test((C, d)).tvalue[0])
    assert find("18-two-angle-claims").right == approx(fit.f_test((C, d)).fvalue)
    assert stats.t(3).isf(0.025) == approx(3.18, abs=0.005)


def test_three_means():
    fit = sm.OLS([9, 11, 12, 14, 15, 17], np.repeat(np.eye(3), 2, axis=0)).fit()
    assert fit.cov_params() == approx(np.eye(3))
    t = fit.t_test([[-1, 1, 0], [-1, 0, 1]]).tvalue
    assert find("18-rows-matter-for-t").right == approx([*t, fit.fvalue])


def test_flours():
    part = find("18-scheffe-for-contrasts")
    five, six = stats.f([5, 6], 24).isf(0.05)
    assert part.right == approx(np.sqrt(5 * five))
    assert [wrong for _, wrong in part.mistakes] == approx([(6 * six) ** 0.5, five**0.5, 5 * five])
    assert stats.t(24).isf(0.025 / 15) == approx(3.26, abs=0.005)
    assert stats.studentized_range.sf(stats.t(24).isf(0.025) * 2**0.5, 6, 24) == approx(
        1 / 3, abs=0.02
    )

    Y = np.random.default_rng(0).normal(size=(6, 5))
    fit = sm.OLS(Y.ravel(), np.repeat(np.eye(6), 5, axis=0)).fit()
    contrast = np.eye(6)[fit.params.argmax()] - np.eye(6)[fit.params.argmin()]
    assert find("18-extreme-t").right(Y) == approx(fit.t_test(contrast).tvalue.item())


def test_trees():
    logs = np.log(load("trees").to_numpy())
    X, y, cone = sm.add_constant(logs[:, :2]), logs[:, 2], [np.log(np.pi / 1728), 2, 1]
    fit = sm.OLS(y, X).fit()
    shape = fit.f_test((np.eye(3)[1:], [2, 1]))
    assert find("18-same-shape").right == approx(shape.fvalue)
    assert find("18-exactly-a-cone").right == approx(fit.f_test((np.eye(3), cone)).fvalue)
    quoted = [shape.pvalue, stats.f(3, 28).isf(0.05), cone[0], np.mean(y - X @ cone)]
    assert quoted == approx([0.85, 2.95, -6.31, 0.14], abs=0.005)


def test_the_table_of_F():
    values = " | ".join(f"{value:.3f}" for value in stats.f([1, 5, 6, 15], 24).ppf(0.95))
    assert f"| $F^*$ | {values} |" in prose("18_problems")
