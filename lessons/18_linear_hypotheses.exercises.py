"""Exercises of lesson 18."""

import numpy as np
from numpy.linalg import inv, matrix_rank

from course.exercises import Example, Function, Value, inputs, is_zero
from helpers import ols
from helpers.numerics.distributions import t_critical


def _hypothesis(rng):
    X, y = inputs.design_and_y(rng)
    q = rng.integers(2, X.shape[1])
    return X, y, rng.normal(size=(q, X.shape[1])), rng.normal(size=q)


def _F(X, y, C, d):
    return ols(X, y).test(C, d).statistic


def _without_inverse(X, y, C, d):
    fit = ols(X, y)
    m = C @ fit.coefficients - d
    return m @ C @ inv(X.T @ X) @ C.T @ m / len(C) / fit.residual_sd**2


def _bonferroni(count):
    return t_critical(1 - 0.05 / count, 30)


EXERCISES = {
    "equal-slopes-matrix": Example(
        hints=[
            "C has four columns. Two equations are enough, because the third follows from them.",
            "Write β₁ = β₂ as β₁ − β₂ = 0, and do the same for β₂ = β₃.",
        ],
        solution="""
            # The first slope equals the second, and the second equals the third.
            C_equal = [[0, 1, -1, 0], [0, 0, 1, -1]]
        """,
        moral="Many matrices state this claim, and all of them give the same F.",
        shape=(2, 4),
        requirements=[
            (
                "The claim says nothing about the intercept, so the first column must be 0.",
                lambda C: not C[:, 0].any(),
            ),
            (
                "Three equal slopes, such as 5, 5 and 5, must make every row give 0. So the "
                "entries of each row must add up to 0.",
                lambda C: is_zero(C, np.array([0, 1, 1, 1])),
            ),
            (
                "Your rows are not linearly independent, so they allow slopes that differ.",
                lambda C: matrix_rank(C) == 2,
            ),
        ],
    ),
    "error-of-a-sum": Value(
        hints=[
            "Build the 2 × 2 covariance matrix V. Its diagonal holds the squared standard errors.",
            "With c = (1, 1), the variance of the sum is cᵀVc.",
        ],
        solution="""
            V = np.array([[0.3**2, -0.08], [-0.08, 0.4**2]])
            se_sum = np.sqrt(np.ones(2) @ V @ np.ones(2))
        """,
        moral="When one estimate is too high the other tends to be too low, so their errors partly "
        "cancel in the sum.",
        right=0.3,
        decimals=2,
        mistakes=[
            ("Standard errors do not add. Work with variances and the covariance.", 0.7),
            ("That leaves out the covariance.", 0.5),
            ("That is the variance. Take its square root.", 0.09),
            ("That is for the difference. For the sum, add twice the covariance.", 0.41**0.5),
            ("The covariance appears twice in cᵀVc.", 0.17**0.5),
        ],
    ),
    "every-pair": Value(
        hints=[
            "Count the pairs. A with B is the same pair as B with A.",
            "Each interval may miss with probability 0.05/k, half of it in each tail.",
        ],
        solution="""
            # Five groups make 5 × 4 / 2 = 10 pairs, so each tail has 0.05 / 10 / 2 = 0.0025.
            bonferroni = 3.03  # from the table, or stats.t(30).ppf(1 - 0.0025)
        """,
        moral="Ten intervals need to be only about one and a half times as wide as one.",
        right=_bonferroni(10),
        decimals=2,
        mistakes=[
            ("That is for a single interval.", _bonferroni(1)),
            (
                "That leaves 0.005 in each tail. There are 10 pairs, and each interval has two "
                "tails to share its 0.05/10.",
                _bonferroni(5),
            ),
            ("That counts each pair twice.", _bonferroni(20)),
            ("That counts each group against all five. Count different pairs.", _bonferroni(25)),
        ],
    ),
    "linear-hypothesis": Function(
        hints=[
            "`F_statistic` used Duncan's b, G and s. Compute all three from X and y first.",
            "s² is SSE/(n − p), and q is `len(C)`.",
        ],
        solution="""
            def my_linear_F(X, y, C, d):
                n, p = X.shape
                G = inv(X.T @ X)
                b = G @ X.T @ y
                e = y - X @ b
                m = C @ b - d
                return m @ inv(C @ G @ C.T) @ m / len(C) / (e @ e / (n - p))
        """,
        moral="With the right C and d, this gives every t and F test of lesson 10.",
        inputs=_hypothesis,
        right=_F,
        without=["ols"],
        mistakes=[
            ("Divide by q, the number of rows of C.", lambda X, y, C, d: _F(X, y, C, d) * len(C)),
            ("That tests Cβ = 0. Subtract d from Cb.", lambda X, y, C, d: _F(X, y, C, 0)),
            ("The matrix in the middle must be inverted.", _without_inverse),
            (
                "To get s², divide SSE by n − p, not by n.",
                lambda X, y, C, d: _F(X, y, C, d) * len(y) / (len(y) - X.shape[1]),
            ),
            (
                "Divide by s² as well.",
                lambda X, y, C, d: _F(X, y, C, d) * ols(X, y).residual_sd ** 2,
            ),
        ],
    ),
}
