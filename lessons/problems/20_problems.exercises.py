"""The parts of problem set 20."""

import numpy as np

from course.exercises import Choice, Example, Function, Value, Written
from helpers import design_matrix, ols
from helpers.data import load_arrays

_cars = load_arrays("cars")
_speed = _cars["speed"]


def _braking(weights):
    return ols(np.column_stack([_speed, _speed**2]), _cars["distance"], weights=weights)


_weighted, _fast = _braking(1 / _speed**2), [[25, 625]]


def _walks(rng):
    return (np.cumsum(rng.normal(size=(41, 12)), axis=1),)


def _share(series, column):
    X = design_matrix(np.arange(series.shape[1]))
    return np.mean([ols(X, y).p_values[column] < 0.05 for y in series])


def _durbin_watson(e):
    return np.sum(np.diff(e) ** 2) / (e @ e)


EXERCISES = {
    "20-best-average": Value(
        hints=[
            "X is one column of ones. Each weight is one over a variance.",
            "XᵀWX is the sum of the weights, and XᵀWy is the weighted sum of the readings.",
        ],
        solution="""
            # The variances are 1, 1 and 4, so the weights are 1, 1 and 1/4.
            best_mean = (10 + 12 + 20 / 4) / (1 + 1 + 1 / 4)
        """,
        moral="A reading with twice the standard deviation counts a quarter as much.",
        right=12,
        decimals=2,
        mistakes=[
            ("That is the plain mean. Give the noisy reading less weight.", 14),
            ("You used one over the standard deviation. Use one over the variance.", 12.8),
            ("You used the variances as weights. Use one over each variance.", 17),
        ],
    ),
    "20-three-variances": Value(
        hints=[
            "For independent readings, Σ aᵢyᵢ has variance Σ aᵢ² Var(yᵢ).",
            "The variance of the best estimate is (XᵀWX)⁻¹.",
        ],
        solution="""
            # One over the total weight; then the sum of the variances over the squared count.
            three_variances = [1 / 2.25, (1 + 1 + 4) / 3**2, (1 + 1) / 2**2]
        """,
        moral="With equal weights the noisy reading does harm, but with the right weight it "
        "still helps.",
        right=[4 / 9, 2 / 3, 1 / 2],
        decimals=2,
        mistakes=[
            ("Those are standard deviations. Square them.", np.sqrt([4 / 9, 2 / 3, 1 / 2])),
            (
                "For a mean of n readings, divide the sum of the variances by n², and not by n.",
                [4 / 9, 2, 1],
            ),
        ],
    ),
    "20-negative-weight": Example(
        hints=[
            "The vector a is V⁻¹ times the column of ones, divided by a positive number.",
            "By the formula for a 2 × 2 inverse, a₂ has the sign of V₁₁ − V₁₂. Make V₂₂ "
            "large enough.",
        ],
        solution="""
            # The inverse is [[5, -2], [-2, 1]]. Its row sums, 3 and -1, give a = (1.5, -0.5).
            V_two = [[1, 2], [2, 5]]
        """,
        moral="The second reading shows an enlarged copy of the shared error, so GLS "
        "subtracts some of it, and the estimate lies outside both readings.",
        shape=(2, 2),
        requirements=[
            ("A covariance matrix is symmetric.", lambda V: np.isclose(V[0, 1], V[1, 0])),
            (
                "Both variances must be positive, and the squared covariance must be less than "
                "their product.",
                lambda V: V[0, 0] > 0 and V[0, 1] ** 2 < V[0, 0] * V[1, 1],
            ),
            (
                "The second weight is not negative. Raise the covariance above the first variance.",
                lambda V: V[0, 1] > V[0, 0],
            ),
        ],
    ),
    "20-braking-weights": Value(
        hints=[
            "The variance is in proportion to the squared speed.",
            "Give `ols` one over that, as `weights=`.",
        ],
        solution="""
            # A weight is one over the variance, apart from a constant factor.
            b_cars = ols(X_cars, distance, weights=1 / speed**2).coefficients
        """,
        moral="Whitening divides each row by its speed, so this is also the ordinary line of "
        "distance/speed on speed.",
        right=_weighted.coefficients,
        decimals=3,
        mistakes=[
            ("That is the fit without weights.", _braking(None).coefficients),
            (
                "You used one over the speed. The variance goes with the squared speed.",
                _braking(1 / _speed).coefficients,
            ),
            (
                "You used the variances as weights. Use one over each variance.",
                _braking(_speed**2).coefficients,
            ),
        ],
    ),
    "20-fast-car": Value(
        hints=[
            "The new row is (25, 625), and it needs a weight of its own.",
            "Use `prediction_intervals([[25, 625]], weights=...)`, with the same rule as "
            "for the old rows.",
        ],
        solution="""
            braking = ols(X_cars, distance, weights=1 / speed**2)
            # The new car's weight follows the same rule. [0] takes the only row of the result.
            fast_interval = braking.prediction_intervals([[25, 625]], weights=1 / 25**2)[0]
        """,
        moral="Without weights the upper end is only 120 feet, so the assumption about spread "
        "matters more for this interval than for the curve.",
        right=_weighted.prediction_intervals(_fast, weights=1 / 625)[0],
        decimals=1,
        mistakes=[
            (
                "That interval comes from the fit without weights.",
                _braking(None).prediction_intervals(_fast)[0],
            ),
            (
                "You gave the new car a weight of 1. Its weight is 1/25².",
                _weighted.prediction_intervals(_fast, weights=1)[0],
            ),
        ],
    ),
    "20-ratio-of-totals": Written(
        hints=[
            "X is the single column x, and the weights are 1/xᵢ.",
            "Write XᵀWX and XᵀWy as sums, and cancel.",
        ],
        solution=r"""
            1. The errors are uncorrelated, so WLS with $w_i = 1/x_i$ is the best linear unbiased
               estimator.
            2. $X^\top WX = \sum x_i^2/x_i = \sum x_i$.
            3. $X^\top Wy = \sum x_iy_i/x_i = \sum y_i$.
            4. Divide step 3 by step 2: $b = \sum y_i/\sum x_i$.
            5. Its variance is $\sigma^2(X^\top WX)^{-1} = \sigma^2/\sum x_i$.
        """,
        must_contain=[
            "the weights $1/x_i$",
            "both sums, simplified",
            "the variance, $σ^2$ over the total days",
        ],
    ),
    "20-shared-error": Written(
        hints=[
            "The mean is aᵀy, where every entry of a is 1/n. Its variance is σ²aᵀVa.",
            "Add up all the entries of V. How many are on the diagonal, and how many are off it?",
        ],
        solution=r"""
            1. $\bar y = \mathbf{1}^\top y/n$. By the variance rule, its variance is
               $\sigma^2\mathbf{1}^\top V\mathbf{1}/n^2$.
            2. $\mathbf{1}^\top V\mathbf{1}$ is the sum of all the entries of $V$.
            3. There are $n$ ones, and $n(n - 1)$ entries equal to $\rho$. Their sum is
               $n(1 + (n - 1)\rho)$.
            4. Put that into step 1. The variance is $\sigma^2(1 + (n - 1)\rho)/n$.
            5. As $n$ grows, this approaches $\rho\sigma^2 = \sigma^2/10$. So the class is never
               worth more than ten independent pupils.
        """,
        must_contain=[
            "the variance rule",
            "the count of the entries off the diagonal",
            "the limit of ten pupils",
        ],
    ),
    "20-read-the-residuals": Written(
        hints=[
            "Are neighbours alike? Where is the one large change?",
            "DW can be low because of the errors, or because the model for the mean is wrong.",
        ],
        solution=r"""
            The residuals stay negative for four years, jump in 1951, and then fall slowly.
            Neighbours are alike, so DW is 0.43, far below 2, and the usual standard error cannot
            be trusted. But the main fault is in the mean: a straight line misses the sudden rise
            during the war. GLS would still fit one straight line. I would first model the jump,
            for example with a dummy for the years from 1951, and then look at the residuals
            again.
        """,
        must_contain=[
            "the long runs, and the jump in 1951",
            "that a DW far below 2 means that neighbours are alike",
            "that a wrong model for the mean can cause this, and GLS does not change that model",
        ],
    ),
    "20-reorder-the-rows": Example(
        hints=[
            "The sum of squares is 28 in any order. You need the squared steps to add up to "
            "more than 84.",
            "Alternate the signs, and put −3 beside 3, in the middle.",
        ],
        solution="""
            # The squared steps are 9, 25, 36, 25 and 9. So DW = 104 / 28 = 3.71.
            reordered = [-1, 2, -3, 3, -2, 1]
        """,
        moral="Sorting a table changes DW but not the fit, so DW tells you about time only "
        "when the rows are in time order.",
        shape=(6,),
        requirements=[
            (
                "Use each of −3, −2, −1, 1, 2 and 3 once.",
                lambda e: sorted(e) == [-3, -2, -1, 1, 2, 3],
            ),
            (
                "DW is not above 3. Make the steps between neighbours larger.",
                lambda e: _durbin_watson(e) > 3,
            ),
        ],
    ),
    "20-false-trends": Function(
        hints=[
            "The times are `np.arange(series.shape[1])`. One design matrix serves for every row.",
            "The slope's p-value is `ols(X, y).p_values[1]`. The mean of a list of True and "
            "False is a share.",
        ],
        solution="""
            def share_significant(series):
                X = design_matrix(np.arange(series.shape[1]))
                found = [ols(X, y).p_values[1] < 0.05 for y in series]  # one test for each row
                return np.mean(found)  # more than 0.8 for `walks`
        """,
        moral="If the assumptions of the test held, this share would be near 0.05.",
        inputs=_walks,
        right=lambda series: _share(series, 1),
        mistakes=[
            (
                "You tested the intercept. The slope is at position 1.",
                lambda series: _share(series, 0),
            ),
            (
                "That is the count. Divide it by the number of rows.",
                lambda series: _share(series, 1) * len(series),
            ),
        ],
    ),
    "20-whiten-a-walk": Choice(
        hints=[
            "Which transformation leaves independent errors?",
            "Write out yᵢ − yᵢ₋₁. What is its expected value?",
        ],
        solution="""
            share_of_walks = share_significant(walks)  # more than 80%
            # Each difference is beta_1 plus one independent step. So a t test of the mean
            # difference is valid.
            walk_remedy = "d"
        """,
        moral="Taking differences whitens a random walk, and turns the slope into a mean.",
        right="d",
        mistakes=[
            ("A longer walk wanders further, and the usual test rejects even more often.", "a"),
            ("Those allow unequal variances, but still assume independent errors.", "b"),
            (
                "The differences are the right data, but β₁ is their mean. Their slope is 0 for "
                "any β₁.",
                "c",
            ),
        ],
    ),
    "20-slope-of-a-walk": Value(
        hints=[
            "Each difference is β₁ plus an independent step, and the steps have equal variance.",
            "The best estimate of a common mean is the plain mean. The first value tells "
            "you only about β₀.",
        ],
        solution="""
            # The differences are 6, -1, 4, -1. In their sum, the middle values cancel.
            walk_slope = (11 - 3) / 4
        """,
        moral="The slope from the first point to the last was a poor estimate for independent "
        "errors, but for a random walk it is the best.",
        right=2,
        decimals=2,
        mistakes=[
            ("That is the ordinary least-squares slope. Use the differences.", 1.9),
            ("Five values have only four differences. Divide by 4.", 1.6),
        ],
    ),
}
