"""Lesson 08's numbers, and its formulas against statsmodels."""

import re

import numpy as np
import statsmodels.api as sm
from pytest import approx

from tests.lessons.running import all_shown, variables


def test_the_sums_of_squares_by_both_routes():
    lesson = variables("08")
    y, sums = lesson["y"], [lesson[name] for name in ("SST", "SSR", "SSE")]
    matrices = [lesson[f"A_{part}"] for part in ("total", "regression", "error")]
    assert sums == approx([651.71, 631.75, 19.96], abs=0.005)
    assert [y @ A @ y for A in matrices] == approx(sums)


def test_each_rank_is_its_trace():
    shown = re.findall(r"rank (\d+) +trace ([\d.]+)", all_shown("08"))
    assert [(int(rank), float(trace)) for rank, trace in shown] == [(6, 6), (1, 1), (5, 5)]


def test_the_typed_formulas_are_statsmodels():
    lesson = variables("08")
    theirs = sm.OLS(lesson["y"], lesson["X"]).fit()
    assert [lesson["SSR"], lesson["SSE"]] == approx([theirs.ess, theirs.ssr])
    assert lesson["s"] ** 2 == approx(theirs.mse_resid)
    assert lesson["cosine"] ** 2 == approx(theirs.rsquared)
    assert lesson["adjusted"] == approx(theirs.rsquared_adj)


def test_the_simulations_find_the_degrees_of_freedom():
    lesson = variables("08")
    assert lesson["mean_SSE"] == approx(5, abs=0.07)
    assert [lesson["mean_R2"], lesson["mean_adjusted"]] == approx([10 / 29, 0], abs=0.015)
    assert np.all(np.diff(lesson["R2"]) > 0) and lesson["R2"][-1] == approx(1)
