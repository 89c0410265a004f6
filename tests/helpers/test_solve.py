"""Both routes against exact rational arithmetic, and the choice between them."""

from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose

from helpers import design_matrix, ols
from helpers.numerics.cholesky import LARGE, shortcut_for_large
from helpers.numerics.exact import exact_dot, exact_product
from helpers.weighting import UNWEIGHTED
from tests.benchmarks.timing import peak_bytes
from tests.helpers.exact_answers import (
    NIST,
    NO_NIST,
    correct_digits,
    exact_coefficients,
    hard_problem,
    nist_problems,
)

fractions = np.frompyfunc(Fraction, 1, 1)


def test_products_and_sums_lose_nothing():
    rng = np.random.default_rng(0)
    a, b = rng.normal(size=(2, 500)) * 10.0 ** rng.integers(-5, 5, size=(2, 500))
    exact = fractions(a) * fractions(b)
    assert (fractions(exact_product(a, b)).sum(axis=0) == exact).all()
    assert abs(fractions(exact_dot(a, b, axis=0)).sum() - exact.sum()) < 1e-29 * abs(exact).sum()


@pytest.mark.parametrize("seed", range(40))
def test_hard_problems_are_solved_to_the_last_digits(seed):
    X, y = hard_problem(seed)
    assert correct_digits(ols(X, y).coefficients, exact_coefficients(X, y)) >= 14


@pytest.mark.skipif(not NIST.exists(), reason=NO_NIST)
def test_nist_certified_problems():
    scores = []
    for name, X, y, certified in nist_problems():
        fit = ols(X, y)
        scores.append(correct_digits(fit.coefficients, certified["coef"]))
        limit = correct_digits(exact_coefficients(X, y), certified["coef"])
        assert scores[-1] >= limit - 0.1, name
        tolerance = 1e-6 if name == "Filip" else 1e-12
        assert_allclose(fit.standard_errors, certified["se"], rtol=tolerance, err_msg=name)
        assert_allclose(fit.residual_sd, certified["sigma"], rtol=tolerance, err_msg=name)
    assert len(scores) == 11
    assert np.mean(scores) >= 13.5


def repeated(X, y):
    """The rows many times over: a large problem whose exact answer is that of the small one."""
    copies = LARGE // X.size + 1
    return np.tile(X, (copies, 1)), np.tile(y, copies)


@pytest.mark.parametrize("seed", range(12))
def test_large_hard_problems_are_solved_as_well(seed):
    X, y = hard_problem(seed)
    assert correct_digits(ols(*repeated(X, y)).coefficients, exact_coefficients(X, y)) >= 13.5


@pytest.mark.parametrize(
    ("offset", "independence", "noise", "fast"),
    [
        (0, 1, 1, True),
        (1e4, 1, 1, True),
        (100, 0.02, 1, True),
        (0, 1e-4, 1, False),
        (0, 1, 1e-12, False),
        (1e11, 1, 1, False),
    ],
)
def test_the_fast_route_is_taken_only_where_it_is_accurate(offset, independence, noise, fast):
    rng = np.random.default_rng(1)
    Z = rng.normal(size=(37, 1)) + independence * rng.normal(size=(37, 4))
    small = design_matrix(Z + offset), Z @ [1, 2, 3, 4] + noise * rng.normal(size=37)
    X, y = repeated(*small)
    assert (shortcut_for_large(X, y, 0, UNWEIGHTED) is not None) == fast

    fit, expected = ols(X, y), ols(*small)
    assert correct_digits(fit.coefficients, exact_coefficients(*small)) >= 11
    shrinkage = np.sqrt(expected.df_residual / fit.df_residual)
    assert_allclose(fit.standard_errors, expected.standard_errors * shrinkage, rtol=1e-9)
    assert_allclose(fit.leverage[:37] * len(y) / 37, expected.leverage, rtol=1e-9)
    assert_allclose(fit.residuals[:37], expected.residuals, atol=1e-9 * noise)
    assert_allclose(fit.vif, expected.vif, rtol=1e-9)


def test_a_large_fit_and_its_diagnostics_need_little_memory():
    rng = np.random.default_rng(2)
    X, y = design_matrix(rng.normal(50, size=(100_000, 19))), rng.normal(size=100_000)
    assert peak_bytes(lambda: ols(X, y).standard_errors) < 1.5 * X.nbytes
    fit = ols(X, y)
    assert peak_bytes(lambda: (fit.cooks_distance, fit.vif, fit.mean_intervals(X))) < X.nbytes
