"""The numbers of problem set 07, by independent programs."""

import numpy as np
import pandas as pd
import statsmodels.api as sm
from pytest import approx
from statsmodels.formula.api import ols

from course.exercises.catalogue import find
from helpers import load


def right(name):
    return np.asarray(find(f"07-{name}").right, dtype=float)


def test_by_hand():
    x = np.arange(-2, 3)
    X = np.vander(x, 3, increasing=True)
    assert right("table-of-sums") == approx(X.T @ X)
    assert right("solve-by-hand") == approx(sm.OLS([1, 5, 10, 11, 3], X).fit().params)
    curve = np.polynomial.Polynomial([4, 3, -2])
    (peak,) = curve.deriv().roots()
    assert right("highest-point") == approx([peak, curve(peak)])
    assert np.polyfit(x, x**3, 2) == approx([0, 3.4, 0])


def test_forbes():
    models = ["pressure ~ boiling_point", "pressure ~ boiling_point + I(boiling_point**2)"]
    fits = [ols(model, load("forbes")).fit() for model in models]
    sse = [ols(model, load("forbes").drop(11)).fit().ssr for model in models]
    assert right("forbes-sse") == approx(sse)
    assert sse[1] < sse[0] / 2
    line, parabola = [fit.predict(pd.DataFrame({"boiling_point": [160]}))[0] for fit in fits]
    assert right("very-high-mountain") == approx([line, parabola])
    assert round(parabola / line) == 3
    assert all(fit.resid.max() ** 2 > fit.ssr / 2 for fit in fits)


def test_lake():
    early, late = load("lake_huron").query("year <= 1945"), load("lake_huron").query("year > 1945")
    curves = [np.polynomial.Polynomial.fit(early.year, early.level, d) for d in range(5)]
    rmse = [np.sqrt(np.mean((late.level - curve(late.year)) ** 2)) for curve in curves]
    assert right("forecast-errors") == approx(rmse)
    assert (np.argmin(rmse), len(late)) == (0, 27)


def test_the_winners_scores():
    first, second = np.sqrt(np.random.default_rng(0).chisquare(10, (2, 4000, 20)) / 10)
    assert find("07-winners-score").right(first, second) == approx([0.6, 1.0], abs=0.05)


def test_shifting_back():
    shifted = np.polynomial.Polynomial([2, 3, 5])(np.polynomial.Polynomial([-4, 1]))
    assert find("07-shift-back").right([2, 3, 5], 4) == approx(shifted.coef)
