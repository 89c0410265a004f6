"""Lesson 04: partial slopes, and the slope of school spending that changes sign."""

import pytest
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose
from scipy import stats

from course import explore
from tests.lessons.running import variables


@pytest.fixture
def lesson():
    return variables("04")


def test_ten_measurements_in_a_large_sample(lesson):
    assert lesson["many"].coefficients[1:].mean() == pytest.approx(0.0932, abs=2e-4)
    assert lesson["many"].r_squared == pytest.approx(0.932, abs=1e-3)


def test_residuals_on_residuals_give_the_partial_slope(lesson):
    assert_allclose(stats.linregress(lesson["x1_left"], lesson["y_left"]).slope, lesson["b"][1])


@pytest.mark.parametrize(
    ("fit", "formula", "slope"),
    [("short", "score ~ spending", -20.89), ("long", "score ~ spending + percent_taking", 12.29)],
)
def test_each_slope_of_spending_is_nearly_three_standard_errors(lesson, fit, formula, slope):
    theirs = smf.ols(formula, lesson["schools"]).fit()
    assert_allclose(lesson[fit].coefficients, theirs.params)
    assert theirs.params["spending"] == pytest.approx(slope, abs=0.005)
    assert 2.8 < abs(theirs.tvalues["spending"]) < 3


def test_the_omitted_variable_formula_is_exact(lesson):
    assert_allclose(lesson["b1"] + lesson["b2"] * lesson["d"], lesson["short"].coefficients[1])


def test_allowing_for_the_curve_takes_about_a_third_off_the_slope(lesson):
    assert lesson["curved"].coefficients[1] / lesson["b1"] == pytest.approx(2 / 3, abs=0.04)


def test_the_typed_correlation_is_pearsons(lesson):
    assert_allclose(lesson["r"], stats.pearsonr(lesson["spending"], lesson["score"]).statistic)


def test_the_explorers_two_slopes_are_equal_without_correlation():
    caption = explore.added_variable().scene(correlation=0, removed=1).caption
    assert caption.count("**0.99**") == 2
