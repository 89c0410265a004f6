"""The numbers of problem set 12, by independent programs."""

import numpy as np
import pandas as pd
import statsmodels.api as sm
from pytest import approx
from scipy import stats
from statsmodels.formula.api import ols

from course.exercises.catalogue import find
from helpers import load


def right(name):
    return np.asarray(find(f"12-{name}").right, dtype=float)


def test_by_hand():
    y, ones, variances = [10, 13, 19], np.ones(3), np.array([1, 4, 4])
    weighted = sm.WLS(y, ones, weights=1 / variances).fit()
    assert right("weighted-length") == approx(weighted.params[0])
    assert right("two-means") == approx(
        [variances.sum() / 9, weighted.normalized_cov_params.item()]
    )
    assert right("sandwich-by-hand") == approx(sm.OLS(y, ones).fit().HC3_se[0])


def test_mammals():
    fit = ols("np.log(brain) ~ np.log(body)", load("mammals")).fit()
    assert right("two-thirds") == approx(fit.t_test(([0, 1], 2 / 3)).tvalue.item())
    assert right("human-brain") == approx(
        1320 / np.exp(fit.predict(pd.DataFrame({"body": [62]}))[0])
    )
    assert right("human-brain") == approx(np.exp(fit.resid.max()))
    assert round(fit.params.iloc[1], 2) == 0.75


def test_salaries():
    model = ols("I(salary / 1000) ~ years_since_phd + I(years_since_phd**2)", load("salaries"))
    se = [model.fit(cov_type=kind).t_test([1, 5, 25]).sd.item() for kind in ("nonrobust", "HC3")]
    assert right("early-career-se") == approx(se)


def test_the_mean_after_logs():
    at_1, at_2, at_3 = [stats.lognorm(1, scale=np.exp(1 + 0.5 * x)) for x in (1, 2, 3)]
    assert right("percent-rise") == approx(100 * (at_3.median() / at_1.median() - 1))
    assert [at_2.median(), at_2.mean()] == approx([7.4, 12.2], abs=0.05)


def test_smearing_finds_the_mean_of_a_lognormal():
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 3, 50_000)
    y = np.exp(1 + 0.5 * x + rng.normal(size=len(x)))
    smeared = find("12-smearing").right(sm.add_constant(x), y, np.array([1, 2]))
    assert smeared == approx(stats.lognorm(1, scale=np.exp(2)).mean(), rel=0.02)
