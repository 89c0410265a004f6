"""The numbers of problem set 08, by independent programs."""

import numpy as np
import statsmodels.api as sm
from pytest import approx
from statsmodels.formula.api import ols

from course.exercises.catalogue import find
from helpers import load


def right(name):
    return np.asarray(find(f"08-{name}").right, dtype=float)


def line(x, y):
    return sm.OLS(y, sm.add_constant(x)).fit()


def test_by_hand():
    fit = line([0, 1, 2, 3], [1, 4, 3, 8])
    assert fit.params == approx([1, 2])
    assert right("seedling-sums") == approx([fit.centered_tss, fit.ess, fit.ssr])
    assert right("seedling-scores") == approx([fit.scale**0.5, fit.rsquared, fit.rsquared_adj])
    n, r_squared = right("fill-the-table")
    assert [80 / (n - 4), 80 * r_squared / (1 - r_squared) / 3] == approx([5, 40])
    assert right("break-even") / (n - 5) == approx(5)


def test_cheddar():
    models = ["acetic", "h2s + lactic", "h2s + lactic + acetic"]
    alone, two, three = [ols(f"taste ~ {model}", load("cheddar")).fit() for model in models]
    assert right("cheddar-adjusted") == approx([two.rsquared_adj, three.rsquared_adj])
    assert right("first-or-last") == approx([alone.ess, two.ssr - three.ssr])
    assert round(alone.rsquared, 2) == 0.30


def test_the_examples():
    weak = line([1, 2, 3, 4, 5], [1, 5, 2, 3, 4])
    assert [weak.rsquared, weak.rsquared_adj] == approx([0.16, -0.12])
    assert round(line([11, 19, 29, 41], [1, -1, -1, 1]).rsquared, 3) == 0.008


def test_a_narrow_range():
    x, y = np.arange(8), np.array([9, 0, 1, 4, 3, 8, 0, 9])
    fit = line(x[2:6], y[2:6])
    assert find("08-narrow-range").right(x, y, 2, 5) == approx([fit.rsquared, fit.scale**0.5])
