"""The numbers of problem set 22, from independent programs."""

import numpy as np
from pytest import approx
from sklearn.linear_model import Lasso, Ridge, RidgeCV
from sklearn.preprocessing import StandardScaler

from course.exercises.catalogue import find
from helpers import load


def test_parts_on_paper():
    z, y = np.array([[-1], [-1], [1], [1]]), [1, 3, 6, 10]
    assert find("22-one-slope").right == approx(Ridge(2).fit(z, y).coef_[0])
    assert find("22-predict-a-row").right == approx(Ridge(6).fit(z, y).predict([[1.5]])[0])
    assert find("22-lasso-by-hand").right == approx(
        [Lasso(k / 8).fit(z, y).coef_[0] for k in (8, 32)]
    )
    assert find("22-two-copies").right == approx(Ridge(2).fit(np.hstack([z, z]), y).coef_)


def test_body_fat():
    men = load("body_fat")
    y, columns = men.body_fat.to_numpy(), men.drop(columns="body_fat").to_numpy()
    Z = StandardScaler().fit(columns[:25]).transform(columns)
    fits = [RidgeCV([penalty]).fit(Z[:25], y[:25]) for penalty in (1e-7, 10)]
    assert find("22-few-men").right == approx([np.sqrt(-fit.best_score_) for fit in fits], abs=1e-3)
    errors = [np.sqrt(np.mean((y[25:] - fit.predict(Z[25:])) ** 2)) for fit in fits]
    assert find("22-other-men").right == approx(errors, abs=1e-3)


def total(ZtZ, beta, penalty):
    inverse = np.linalg.inv(ZtZ + penalty * np.eye(2))
    return np.sum((penalty * inverse @ beta) ** 2) + np.trace(inverse @ ZtZ @ inverse)


def test_expected_squared_errors():
    totals = [total(np.array([[4, 3], [3, 4]]), [1, 1], penalty) for penalty in (0, 2, 10, 50)]
    assert totals == approx([1.14, 0.30, 0.72, 1.54], abs=0.005)
    for beta in ([2, -2], [2, 2], [1, -1], [2, -1]):
        plain, shrunk = (total(np.array([[10, 9], [9, 10]]), beta, penalty) for penalty in (0, 1))
        assert (find("22-a-bad-truth").judge(beta).status == "correct") == (shrunk > plain)


def test_bias_and_variance_of_two_estimates():
    # Their mean is (2, 4), which misses by (1, 2). Each is (1, 3) away from the mean.
    parts = find("22-two-parts").right(np.array([[1, 1], [3, 7]]), np.array([1, 2]))
    assert parts == approx([1 + 4, 1 + 9])
