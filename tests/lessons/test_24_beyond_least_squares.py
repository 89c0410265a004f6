"""Lesson 24's logistic regression, against statsmodels, and its claims about it."""

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from pytest import approx

from course.exercises.inputs import design
from tests.lessons.running import variables


@pytest.fixture
def lesson():
    return variables("24")


def test_the_published_coefficients(lesson):
    assert lesson["b"] == approx([15.043, -0.2322], rel=2e-4)
    assert lesson["b_ring"] == approx([11.663, -0.2162], rel=2e-4)


def test_the_fit_its_intervals_and_its_prediction(lesson):
    fit = sm.GLM(lesson["y"], np.asarray(lesson["X"]), sm.families.Binomial()).fit(tol=1e-12)
    assert_allclose(lesson["b"], fit.params)
    assert_allclose(lesson["covariance"], fit.cov_params(), rtol=1e-5)
    assert_allclose(lesson["slope_interval"], fit.conf_int()[1], atol=1e-5)
    assert_allclose(lesson["cold_interval"], fit.get_prediction([[1, 31]]).conf_int()[0], atol=1e-4)


def test_a_row_for_each_ring_is_binomial_regression(lesson):
    damaged = lesson["launches"]["damaged"].to_numpy()
    counts = np.column_stack([damaged, 6 - damaged])
    fit = sm.GLM(counts, np.asarray(lesson["X"]), sm.families.Binomial()).fit()
    assert_allclose(lesson["b_ring"], fit.params, rtol=1e-6)
    assert fit.get_influence().cooks_distance[0].argmax() == lesson["temperature"].argmin()


@pytest.mark.parametrize("seed", range(3))
def test_the_typed_steps_work_with_several_predictors(lesson, seed):
    rng = np.random.default_rng(seed)
    X = np.repeat(np.asarray(design(rng)[0]), 5, axis=0)
    binary, counts = rng.binomial(1, 0.4, len(X)), rng.poisson(2, len(X))
    expected = sm.Logit(binary, X).fit(disp=0).params
    assert_allclose(lesson["logistic_regression"](X, binary), expected, atol=1e-7)
    b = np.zeros(X.shape[1])
    for _ in range(12):
        b = lesson["improve_poisson"](X, counts, b)
    assert_allclose(b, sm.Poisson(counts, X).fit(disp=0).params, atol=1e-7)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("limit", [55, 65, 72, 80])
def test_separated_data_give_an_error_and_no_estimate(lesson, limit):
    y = 1.0 * (lesson["temperature"] < limit)
    assert lesson["is_separated"](lesson["temperature"], y)
    with pytest.raises(ValueError, match="separated"):
        lesson["logistic_regression"](lesson["X"], y)


@pytest.mark.filterwarnings("error")
def test_a_row_whose_result_is_certain_does_not_change_the_fit(lesson):
    X, y = np.vstack([lesson["X"], [1, -200]]), np.append(lesson["y"], 1)
    assert_allclose(lesson["logistic_regression"](X, y), lesson["b"], rtol=1e-6)


def test_in_small_samples_the_interval_covers_but_the_slope_is_biased(lesson):
    slopes = lesson["slopes"]
    assert lesson["coverage"] == approx(0.95, abs=0.025)
    assert slopes.mean() < lesson["b"][1] - 5 * slopes.std() / np.sqrt(len(slopes))
