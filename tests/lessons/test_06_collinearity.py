"""Lesson 06's numbers, and its VIFs against statsmodels and its own simulation."""

import re

import numpy as np
from pytest import approx
from scipy.linalg import null_space
from statsmodels.stats.outliers_influence import variance_inflation_factor

from course import explore
from tests.course.explorers.driving import stressed
from tests.lessons.running import all_shown, variables


def test_the_same_soap_twice():
    lesson = variables("06")
    X, suds = lesson["X"], lesson["suds"]
    assert null_space(X).shape == (3, 1)
    assert (X.T @ X)[1:, 1:].ravel() == approx([218.75, 437.5, 437.5, 875])
    assert re.findall(r"b2 = .*SSE = (\S+)", all_shown("06")) == ["19.964"] * 4
    assert lesson["fit"].coefficients == approx([-75 / 28, 9.5, np.nan], nan_ok=True)
    assert np.linalg.pinv(X) @ suds == approx([-75 / 28, 1.9, 3.8])


def test_the_vif_is_statsmodels_and_is_the_growth_in_variance():
    lesson = variables("06")
    close, apart = lesson["VIF_close"], lesson["VIF_apart"]
    assert close == approx(variance_inflation_factor(lesson["X_close"], 1))
    assert apart == approx(variance_inflation_factor(lesson["X_apart"], 1))
    two_standard_errors = 2 * np.sqrt(4 / len(lesson["B_close"]))
    assert lesson["variance_ratio"] == approx(close / apart, rel=two_standard_errors)
    assert lesson["B_close"].mean(axis=0) == approx([0, 1, 1], abs=0.08)


def test_cement():
    lesson = variables("06")
    assert lesson["ingredients"].corr().loc["x2", "x4"] == approx(-0.97, abs=0.005)
    assert lesson["full"].vif[[1, 3]] == approx([38.5, 46.9], abs=0.05)
    assert lesson["pair"].vif[1] == approx(3.1, abs=0.05)


def test_a_huge_vif_hides_behind_small_correlations():
    lesson = variables("06")
    assert lesson["median_r"] == approx(0.4, abs=0.05)
    assert lesson["median_VIF"] == approx(900, rel=0.15)


def test_the_answers_about_the_explorer():
    scene = explore.collinearity().scene
    _, slope_sd, fitted_sd = np.transpose([stressed(scene(correlation=r)) for r in (0, 0.8, 0.9)])
    assert slope_sd[1] < 2 * slope_sd[0] < slope_sd[2]
    assert set(fitted_sd) == {0.36}
    assert "b₁ = −" in scene(correlation=0.99, sample=5).caption
