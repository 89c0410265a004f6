"""Lesson 16's analysis against statsmodels and scikit-learn."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose

from helpers import read_table
from tests.examples import python_examples
from tests.lessons.reading import prose
from tests.lessons.running import variables


@pytest.fixture
def lesson():
    return variables("16")


def test_the_file_is_questioned_and_the_answer_reads_it_whole(lesson):
    with pytest.raises(ValueError, match=r"missing=.*-999"):
        read_table(lesson["path"])
    assert lesson["bills"].to_csv() == lesson["sheet"].to_csv()


def test_the_three_slopes_and_the_reported_interval(lesson):
    assert_allclose(lesson["slopes"], [-0.082, 0.200, 0.068], atol=5e-4)
    theirs = smf.ols(lesson["fit"].formula, lesson["birds"]).fit(cov_type="HC3", use_t=True)
    assert_allclose(lesson["interval"], 10 * theirs.conf_int().loc["length"])
    assert min(lesson["p_outlier"], lesson["p_slopes"]) > 0.05


@pytest.mark.parametrize("effect", [-0.3, 0, 0.4])
def test_only_assigned_lengths_find_the_effect(lesson, effect):
    for assigned, bias in [(True, 0), (False, 3 / (3**2 + 1))]:
        slopes = [lesson["simulate"](effect, assigned, seed).coefficients[1] for seed in range(50)]
        assert np.mean(slopes) == pytest.approx(effect + bias, abs=0.01)


def test_the_same_model_in_other_libraries(lesson):
    names, fit = {"birds": lesson["birds"], "pd": pd}, lesson["fit"]
    for example in python_examples(prose("16")):
        exec(example, names)
    assert_allclose(names["result"].fittedvalues, fit.fitted)
    assert_allclose([names["result"].ssr, names["result"].ess], [fit.ss_error, fit.ss_regression])
    assert_allclose([names["model"].intercept_, *names["model"].coef_], fit.coefficients)


def test_length_accounts_for_about_a_fifth_of_s(lesson):
    fit = lesson["fit"]
    assert round(lesson["length_sd"] * fit.coefficients[1] / fit.residual_sd, 1) == 0.2
