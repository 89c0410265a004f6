"""The parts of problem set 22."""

import numpy as np

from course.exercises import Choice, Example, Function, Value, Written
from helpers import design_matrix, ridge
from helpers.data import load_arrays

_men = load_arrays("body_fat")
_fat = _men.pop("body_fat")
_X = design_matrix(*_men.values())
_fits = [ridge(_X[:25], _fat[:25], penalty) for penalty in (0, 10)]


def _rmses(rows):
    return [np.sqrt(np.mean((_fat[rows] - _X[rows] @ fit.coefficients) ** 2)) for fit in _fits]


def _estimates_and_truth(rng):
    return rng.normal([1, 3, -2], 2, size=(30, 3)), rng.normal(size=3)


def _squared_bias(B, beta):
    return np.sum((B.mean(axis=0) - beta) ** 2)


def _expected_squared_error(beta):
    along, across = (beta[0] + beta[1]) ** 2 / 2, (beta[0] - beta[1]) ** 2 / 2
    return (along + 19) / 20**2 + (across + 1) / 2**2


EXERCISES = {
    "22-one-slope": Value(
        hints=[
            "With one column, ZᵀZ and Zᵀỹ are single numbers.",
            "Divide zᵀỹ by zᵀz + λ.",
        ],
        solution="""
            # The centred y is (-4, -2, 1, 5). Its dot product with z is 12, and z with z is 4.
            ridge_slope = 12 / (4 + 2)
        """,
        moral="Least squares gives 3, and this penalty keeps two thirds of it.",
        right=2,
        decimals=2,
        mistakes=[
            ("That is least squares. Add λ to zᵀz.", 3),
            ("You added λ². Add λ itself.", 1.5),
            ("That is the slope of x. Give the slope of z.", 0.2),
        ],
    ),
    "22-predict-a-row": Value(
        hints=[
            "Standardise the new x with the mean and standard deviation of the four rows.",
            "The intercept is ȳ, and it is not shrunk.",
        ],
        solution="""
            z_new = (65 - 50) / 10  # the same scaling as in the fit
            at_65 = 5 + 1.2 * z_new  # the mean of y is 5
        """,
        moral="Ridge pulls predictions towards the mean of y, and not towards 0.",
        right=6.8,
        decimals=2,
        mistakes=[
            ("Add the intercept, which is the mean of y.", 1.8),
            ("Divide by the standard deviation too.", 23),
            ("Standardise 65 before you multiply by the slope.", 83),
        ],
    ),
    "22-lasso-by-hand": Value(
        hints=[
            "A negative c is worse than 0 in both terms. So look only at c ≥ 0, where |c| = c.",
            "The parabola 46 − (24 − λ)c + 4c² is lowest at (24 − λ)/8. What if that is negative?",
        ],
        solution="""
            # For c >= 0 the total is 46 - (24 - penalty) c + 4 c**2.
            # With penalty 32 it rises from c = 0 on, so 0 is best.
            lasso_slopes = [(24 - 8) / 8, 0]
        """,
        moral="The lasso subtracts a fixed amount and stops at 0, where ridge multiplies by a "
        "factor and never reaches 0.",
        right=[2, 0],
        mistakes=[
            (
                "Your formula holds only for c ≥ 0. At c = −1 the total is larger than at 0.",
                [2, -1],
            ),
            ("Those are the ridge slopes. The lasso's penalty is λ|c|.", [1, 1 / 3]),
        ],
    ),
    "22-ridge-residuals": Written(
        hints=[
            "Start from (ZᵀZ + λI)b = Zᵀỹ, and move one term to the other side.",
            "Entry j of Zᵀe is the dot product of column j with e.",
        ],
        solution=r"""
            1. The ridge estimate satisfies
               $Z^\top Zb_\lambda + \lambda b_\lambda = Z^\top\tilde y$.
            2. Subtract the first term from both sides:
               $\lambda b_\lambda = Z^\top(\tilde y - Zb_\lambda) = Z^\top e$.
            3. Since $\lambda > 0$, we can divide. So slope $j$ is $z_j^\top e/\lambda$, where
               $z_j$ is column $j$.
            4. Identical columns have the same dot product with $e$. So their slopes are equal.
        """,
        must_contain=[
            "the ridge equations, rearranged",
            "that each slope is its column's dot product with $e$, divided by the penalty",
        ],
    ),
    "22-two-copies": Value(
        hints=[
            "Every entry of ZᵀZ is 4. Add λ only on the diagonal.",
            "The slopes are equal. Call each c, and write out the first equation.",
        ],
        solution="""
            # The first equation is (4 + 2) c + 4 c = 12.
            copied_slopes = [12 / 10, 12 / 10]
        """,
        moral="Together they give 2.4, against 2 for one copy, so copying a column weakens "
        "its penalty.",
        right=[1.2, 1.2],
        decimals=2,
        mistakes=[
            ("You left out the entries of ZᵀZ that are off the diagonal.", [2, 2]),
            (
                "Those add up to the ridge slope of one copy. But sharing a slope lowers its "
                "penalty, so solve the equations again.",
                [1, 1],
            ),
            ("Those share the least-squares slope. Add λ to the diagonal.", [1.5, 1.5]),
        ],
    ),
    "22-count-the-copies": Choice(
        hints=[
            "How many singular values of Z are not 0?",
            "Find d²/(d² + λ) for each, with a tiny λ. Then add 1 for the intercept.",
        ],
        solution="""
            # The squared singular values are 8 and 0. So the trace is 1 + 8 / (8 + penalty) + 0,
            # which approaches 2.
            copies_df = "b"
        """,
        moral="The effective degrees of freedom never exceed the rank of X, however many "
        "columns it has.",
        right="b",
        mistakes=[
            ("That is the limit for a very large penalty, when only the intercept is left.", "a"),
            (
                "That counts the columns. One singular value is 0, so its factor is 0 for every "
                "penalty.",
                "c",
            ),
            ("That is the number of rows. The trace is 1 plus the sum of the factors.", "d"),
        ],
    ),
    "22-few-men": Value(
        hints=[
            "`ridge(X_train, y_train, penalty).press` is the sum of the squared "
            "leave-one-out errors.",
            "Divide by the number of rows, and take the square root.",
        ],
        solution="""
            loo_scores = []
            for penalty in [0, 10]:
                press = ridge(X_train, y_train, penalty).press
                loo_scores.append(np.sqrt(press / 25))  # the root of the mean squared error
        """,
        moral="The training rows alone are enough to show that a penalty helps.",
        right=[np.sqrt(fit.press / 25) for fit in _fits],
        decimals=2,
        mistakes=[
            (
                "Those are the training errors, which always favour λ = 0. Use PRESS.",
                _rmses(slice(25)),
            ),
            (
                "Those are mean squared errors. Take their square roots.",
                [fit.press / 25 for fit in _fits],
            ),
        ],
    ),
    "22-other-men": Value(
        hints=[
            "Fit on the training rows only. `coefficients` is in the original units.",
            "The predictions are `X_test @ fit.coefficients`.",
        ],
        solution="""
            test_scores = []
            for penalty in [0, 10]:
                b = ridge(X_train, y_train, penalty).coefficients  # no test row is used here
                test_scores.append(np.sqrt(np.mean((y_test - X_test @ b) ** 2)))
        """,
        moral="Ridge is clearly better, but both do worse than leave-one-out suggested, since "
        "many test rows are unlike the training rows.",
        right=_rmses(slice(25, None)),
        decimals=2,
        mistakes=[
            ("Those are the errors on the training rows.", _rmses(slice(25))),
            (
                "Those are mean squared errors. Take their square roots.",
                np.square(_rmses(slice(25, None))),
            ),
        ],
    ),
    "22-read-two-curves": Written(
        hints=[
            "The left end of each curve is almost least squares.",
            "Ridge lowers variance. With which sample does least squares have more variance?",
        ],
        solution=r"""
            With 25 men, the best penalty lowers the RMSE from about 6.3 to 4.5. With 252 men it
            gains almost nothing. Fourteen coefficients from 25 rows have a large variance, which
            ridge reduces. With ten times as many rows there is little variance left to remove. On
            the right, the slopes are shrunk too far, so the squared bias grows faster than the
            variance falls.
        """,
        must_contain=[
            "a large gain with few rows, and almost none with many",
            "that more rows lower the variance of least squares",
            "that the rise on the right is bias",
        ],
    ),
    "22-two-parts": Function(
        hints=[
            "`B.mean(axis=0)` is the mean estimate of each slope. The bias is its distance "
            "from `beta`.",
            "Square each bias before you add. For the variances, use `axis=0` too.",
        ],
        solution="""
            def bias_and_variance(B, beta):
                bias = B.mean(axis=0) - beta  # one number for each slope
                return [np.sum(bias**2), np.sum(np.var(B, axis=0))]
        """,
        moral="The two parts add up to the mean squared distance of the estimates from β.",
        inputs=_estimates_and_truth,
        right=lambda B, beta: [_squared_bias(B, beta), B.var(axis=0).sum()],
        mistakes=[
            (
                "Your first number is the whole squared error. For the bias, take the mean of "
                "the estimates before you square.",
                lambda B, beta: [np.sum((B - beta) ** 2) / len(B), B.var(axis=0).sum()],
            ),
            (
                "Your variance mixes the different slopes. Use `axis=0`, and then add.",
                lambda B, beta: [_squared_bias(B, beta), B.var()],
            ),
            (
                "Add over the slopes. You took their mean.",
                lambda B, beta: [_squared_bias(B, beta) / len(beta), B.var(axis=0).mean()],
            ),
        ],
    ),
    "22-least-total": Choice(
        hints=[
            "For example, `sum(bias_and_variance(estimates[2], beta_true))` is one total.",
        ],
        solution="""
            totals = [sum(bias_and_variance(B, beta_true)) for B in estimates.values()]
            # The exact totals are 1.14, 0.30, 0.72 and 1.54, and the simulated ones are close.
            # As the penalty grows, the variance falls and the squared bias rises.
            best_of_four = "b"
        """,
        moral="The best penalty has neither the least bias nor the least variance.",
        right="b",
        mistakes=[
            ("That has the least bias, but a large variance.", "a"),
            ("Its variance is small, but its squared bias is more than the best total.", "c"),
            ("That has the least variance, but the largest bias.", "d"),
        ],
    ),
    "22-a-bad-truth": Example(
        hints=[
            "Along each direction, the expected squared error is (λ²α² + σ²d²)/(d² + λ)², "
            "where α = vᵀβ.",
            "Put β along the direction that is shrunk most.",
        ],
        solution="""
            # Here alpha squared is 0 along the first direction, and 8 along the second.
            # The total is 19 / 400 + (8 + 1) / 4 = 2.30, against 1.05 for least squares.
            bad_beta = [2, -2]
        """,
        moral="Ridge can do harm when the true β goes far along a direction in which the "
        "predictors hardly vary.",
        shape=(2,),
        requirements=[
            ("Each entry must be from −2 to 2.", lambda beta: np.all(np.abs(beta) <= 2)),
            (
                "Ridge is not worse for this β. Make the two entries further apart.",
                lambda beta: _expected_squared_error(beta) > 1 + 1 / 19,
            ),
        ],
    ),
    "22-never-better-in-training": Written(
        hints=[
            "Each estimate is at least as good as the other, by its own criterion. Write "
            "both inequalities.",
            "Subtract the SSE inequality from the penalised one.",
        ],
        solution=r"""
            1. $b$ minimises SSE. So $\text{SSE}(b_\lambda) \ge \text{SSE}(b)$.
            2. $b_\lambda$ minimises the penalised sum. So
               $\text{SSE}(b_\lambda) + \lambda\|b_\lambda\|^2 \le \text{SSE}(b) + \lambda\|b\|^2$.
            3. Rearrange:
               $\lambda(\|b_\lambda\|^2 - \|b\|^2) \le \text{SSE}(b) - \text{SSE}(b_\lambda)$.
            4. By step 1, the right side is not positive.
            5. Divide by $\lambda$, which is positive. So $\|b_\lambda\|^2 \le \|b\|^2$.
        """,
        must_contain=[
            "one inequality from each minimum",
            "how the two are combined",
        ],
    ),
}
