"""The parts of problem set 06."""

import numpy as np

from course.exercises import Choice, Example, Function, Value, Written
from helpers import design_matrix, normal_equations, ols
from helpers.data import load_arrays

_drivers = load_arrays("car_seats")
_hip = _drivers.pop("hip_position")
_X = design_matrix(*_drivers.values())
_vif = ols(_X, _hip).vif
_x1 = np.array([10, 20, 30, 40, 50])


def _r_squared_without(columns):
    return ols(np.delete(_X, columns, axis=1), _hip).r_squared


def _share_left(x2):
    """1 − r² for x2 and _x1, which is 1 divided by the VIF."""
    return 1 - np.corrcoef(_x1, x2)[0, 1] ** 2


def _experiments(rng):
    n = rng.integers(12, 20)
    X = design_matrix(rng.normal(size=(n, 2)) + rng.normal(0, 2, (n, 1)))
    return X, rng.uniform(1, 3, 3), rng.normal(size=(25, n))


def _misses(X, beta, errors):
    """b₁ − β₁ in each experiment: one row with the last column, and one without."""
    Y = (X @ beta + errors).T
    return np.array([normal_equations(X, Y)[1], normal_equations(X[:, :2], Y)[1]]) - beta[1]


EXERCISES = {
    "06-two-shifts": Value(
        hints=[
            "Both mornings have the fitted value b₀ + b₁. What do the evenings have?",
            "The two fitted values can be any two numbers, so choose the best one for each group.",
        ],
        solution="""
            # Mornings get b0 + b1, and evenings get b0 + b2. These can be any two numbers.
            # The best are the means: (3 + 5) / 2 = 4, and (10 + 12 + 14) / 3 = 12.
            fitted_shop = [4, 4, 12, 12, 12]
        """,
        moral="The projection of y onto the column space exists even when the formula for b fails.",
        right=[4, 4, 12, 12, 12],
        mistakes=[
            (
                "That is the mean of all five. The model can give mornings and evenings different "
                "values.",
                [8.8] * 5,
            ),
            (
                "That is y itself. Equal rows of X must have equal fitted values.",
                [3, 5, 10, 12, 14],
            ),
            (
                "Those are the right two means. Give one fitted value for each of the five rows.",
                [4, 12],
            ),
        ],
    ),
    "06-what-is-determined": Choice(
        hints=[
            "The fitted values fix only b₀ + b₁ and b₀ + b₂.",
            "Add 1 to b₀, and subtract 1 from both b₁ and b₂. Which quantity does not change?",
        ],
        solution="""
            # Every answer has b0 + b1 = 4 and b0 + b2 = 12.
            # Subtract the first equation from the second: b2 - b1 = 8.
            determined = "b"
        """,
        moral="The data determine the difference between evenings and mornings, although they "
        "determine no single coefficient.",
        right="b",
        mistakes=[
            ("Both (0, 4, 12) and (4, 0, 8) fit equally well, and their intercepts differ.", "a"),
            (
                "Both (0, 4, 12) and (4, 0, 8) fit equally well. That sum is 16 for one, and 8 "
                "for the other.",
                "c",
            ),
            (
                "Both (0, 4, 12) and (4, 0, 8) fit equally well. That sum is 16 for one, and 12 "
                "for the other.",
                "d",
            ),
        ],
    ),
    "06-shortest-answer": Value(
        hints=[
            "Call the intercept t. Then b = (t, 4 − t, 12 − t).",
            "The squared length is (0 − t)² + (4 − t)² + (12 − t)². Use the fact about the mean "
            "in (a).",
        ],
        solution="""
            # Every answer is (t, 4 - t, 12 - t). Its squared length is the sum of the squared
            # distances of t from 0, 4 and 12. That is least when t is their mean.
            t = (0 + 4 + 12) / 3
            b_shortest = [t, 4 - t, 12 - t]
        """,
        moral="This intercept is not the mean of the mornings, of the evenings or of all the "
        "data: it comes from the rule that picks the shortest vector.",
        right=np.array([16, -4, 20]) / 3,
        decimals=2,
        mistakes=[
            (
                "That fits, but its squared length is 160. Move part of both slopes into the "
                "intercept.",
                [0, 4, 12],
            ),
            (
                "That makes the two slopes as short as possible. The length includes the "
                "intercept too.",
                [8, -4, 4],
            ),
            (
                "That fits, but its squared length is 80. A slightly larger intercept gives a "
                "shorter vector.",
                [4, 0, 8],
            ),
        ],
    ),
    "06-three-times-the-spread": Value(
        hints=[
            "The VIF multiplies the variance. By how much has the variance grown?",
            "Solve 1/(1 − r²) = 9 for r.",
        ],
        solution="""
            # Three times the standard deviation is nine times the variance, so the VIF is 9.
            # Then 1 - r squared = 1/9.
            correlation = np.sqrt(1 - 1 / 9)
        """,
        moral="It takes a very high correlation to triple the standard deviation of a slope.",
        right=(8 / 9) ** 0.5,
        decimals=2,
        mistakes=[
            (
                "That gives a VIF of 3. The VIF multiplies the variance, so it must be 9.",
                (2 / 3) ** 0.5,
            ),
            ("That is r². Take its square root.", 8 / 9),
            ("That is r² for a VIF of 3. The VIF must be 9, and the question asks for r.", 2 / 3),
        ],
    ),
    "06-nearly-dependent": Example(
        hints=[
            "Start from a copy of x₁, which is exactly dependent. Then change it very little.",
            "Change one entry by 1. If that is too much, start from a multiple of x₁.",
        ],
        solution="""
            # Copy x1, and move the middle value by 1. A fit of x2 on x1 has SSE = 0.8.
            # Its SST is 1000.8, so the VIF is SST / SSE = 1251.
            x2 = [10, 20, 31, 40, 50]
        """,
        moral="Software fits this model without a warning, but only that small departure from a "
        "line separates the two slopes.",
        shape=(5,),
        requirements=[
            (
                "A constant is a multiple of the column of ones, so the columns are dependent.",
                lambda x2: np.ptp(x2) > 0,
            ),
            (
                "Your x₂ is a straight-line function of x₁, apart from rounding, so the columns "
                "are dependent. Change one entry.",
                lambda x2: _share_left(x2) > 1e-14,
            ),
            (
                "The VIF is not above 1000. Bring x₂ closer to a straight-line function of x₁.",
                lambda x2: _share_left(x2) < 1e-3,
            ),
        ],
    ),
    "06-lower-a-vif": Choice(
        hints=[
            "The VIF comes from the R² of this predictor on the other columns.",
            "For each change, ask whether it alters SSE/SST in that fit.",
        ],
        solution="""
            # a multiplies SSE and SST by the same number, and c doubles both. b leaves X as it is.
            # Only d can make the predictor harder to predict from the others.
            remedy = "d"
        """,
        moral="More rows and a more accurate response make a slope more precise too, but they "
        "need not change its VIF.",
        right="d",
        mistakes=[
            (
                "In the fit of this predictor on the others, a change of unit multiplies SSE and "
                "SST by the same number. So R² and the VIF stay the same.",
                "a",
            ),
            ("That makes the slopes more precise, but the VIF depends only on X.", "b"),
            (
                "That halves the variance of the slope. But in the fit of this predictor on the "
                "others, SSE and SST both double, so the VIF stays the same.",
                "c",
            ),
        ],
    ),
    "06-vif-of-height": Value(
        hints=[
            "Fit a regression with `X_seats[:, 4]` as the response.",
            "Its design matrix is `np.delete(X_seats, 4, axis=1)`. Then the VIF is 1/(1 − R²).",
        ],
        solution="""
            # Predict the height from the ones and the other seven predictors.
            height_fit = ols(np.delete(X_seats, 4, axis=1), X_seats[:, 4])
            vif_height = 1 / (1 - height_fit.r_squared)
        """,
        moral="The slope of height has about 18 times the standard deviation that it would have "
        "if height were uncorrelated with the other predictors.",
        right=_vif[4],
        decimals=1,
        mistakes=[
            (
                "That is the VIF of `height_in_shoes`. Column 0 is the ones, and `height` is "
                "column 4.",
                _vif[3],
            ),
            (
                "You used the R² for the hip position. For a VIF, the response is the predictor "
                "itself.",
                1 / (1 - _r_squared_without([])),
            ),
            (
                "That uses only the height in shoes. Use all the other columns.",
                ols(_X[:, [0, 3, 4]], _hip).vif[2],
            ),
            (
                "That is the R² of height on the other columns. The VIF is 1/(1 − R²).",
                1 - 1 / _vif[4],
            ),
        ],
    ),
    "06-drop-the-shoes": Value(
        hints=[
            "`np.delete(X_seats, 3, axis=1)` removes that column.",
            "Fit `hip_position` on each design matrix with `ols`, and read `.r_squared`.",
        ],
        solution="""
            with_shoes = ols(X_seats, hip_position)
            without_shoes = ols(np.delete(X_seats, 3, axis=1), hip_position)  # one column fewer
            two_r_squared = [with_shoes.r_squared, without_shoes.r_squared]
        """,
        moral="Almost nothing is lost, because the removed column was nearly in the span of the "
        "others.",
        right=[_r_squared_without([]), _r_squared_without([3])],
        decimals=3,
        mistakes=[
            (
                "Your second fit still has the height in shoes. Remove column 3, counting the "
                "ones as column 0.",
                [_r_squared_without([])] * 2,
            ),
            (
                "Those are adjusted values of R², which lesson 08 explains. Use `.r_squared`.",
                [ols(X, _hip).adjusted_r_squared for X in (_X, np.delete(_X, 3, axis=1))],
            ),
        ],
    ),
    "06-two-heights": Written(
        hints=[
            "Which of the three ranges is narrow?",
            "What comparison does the slope of one height make, with the other held fixed? What "
            "does the sum compare?",
        ],
        solution="""
            The sum of the slopes stays between −4.5 and −4.0. It compares drivers who differ by 1 cm
            in both heights, so a driver who is 1 cm taller sits about 4 mm further back, on average.
            The separate slopes are unreliable: leaving out one driver can change either by more
            than 2, and can change the sign of one. The two heights are almost equal in every row, so
            the data say very little about changing one while the other is held fixed.
        """,
        must_contain=[
            "that the sum is stable, and what it means",
            "that the separate slopes are not stable",
            "the cause: the two heights are nearly linearly dependent",
        ],
    ),
    "06-thickness-of-shoes": Choice(
        hints=[
            "Write b₁·height + b₂·in_shoes in terms of height and thickness.",
            "It is (b₁ + b₂)·height + b₂·thickness. Compare that with the output.",
        ],
        solution="""
            # b1 height + b2 in_shoes = (b1 + b2) height + b2 thickness.
            # So the first new slope is the old sum, which was always well determined.
            # The second slope and the fitted values are exactly as before.
            gained = "a"
        """,
        moral="New columns with the same span can be easier to interpret, but they add no "
        "information.",
        right="a",
        mistakes=[
            (
                "The second slope is the same number in both models, for every sample. Its VIF is "
                "lower, but its column now has much less spread.",
                "b",
            ),
            (
                "The new columns have the same span as the old ones, so the fitted values are the "
                "same.",
                "c",
            ),
        ],
    ),
    "06-keep-or-drop": Function(
        hints=[
            "Loop with `for row in errors`. One response is `X @ beta + row`, and both fits use "
            "it.",
            "The smaller design matrix is `X[:, :2]`. From each fit, take `b[1] - beta[1]` and "
            "square it.",
        ],
        solution="""
            def squared_misses(X, beta, errors):
                keep, drop = [], []
                for row in errors:
                    y = X @ beta + row  # the truth always uses both predictors
                    keep.append((normal_equations(X, y)[1] - beta[1]) ** 2)
                    drop.append((normal_equations(X[:, :2], y)[1] - beta[1]) ** 2)
                return [np.mean(keep), np.mean(drop)]


            misses = squared_misses(X_pair, [0, 1, 3], many_errors)  # about [1, 9]
        """,
        moral="This measure counts both how much an estimate varies and how far it is from the "
        "truth on average.",
        inputs=_experiments,
        right=lambda *given: np.mean(_misses(*given) ** 2, axis=1),
        mistakes=[
            (
                "Those are variances, measured from the mean of the estimates. Measure from the "
                "true `beta[1]`.",
                lambda *given: _misses(*given).var(axis=1),
            ),
            (
                "Square each miss before you take the mean.",
                lambda *given: _misses(*given).mean(axis=1),
            ),
            (
                "Those are sums. Take the means.",
                lambda *given: np.sum(_misses(*given) ** 2, axis=1),
            ),
            (
                "You took the mean first, and then squared it. Square each miss first.",
                lambda *given: _misses(*given).mean(axis=1) ** 2,
            ),
        ],
    ),
    "06-when-dropping-helps": Choice(
        hints=[
            "Run `squared_misses(X_pair, np.array([0, 1, 0.2]), many_errors)`. Smaller is better.",
            "The predictors are almost equal. Alone, the first gets a slope near β₁ + β₂.",
        ],
        solution="""
            misses = {}
            for beta2 in [0.2, 3]:  # the steps of (a), where the true b1 is 1
                ys = [X_pair @ [0, 1, beta2] + row for row in many_errors]
                keep = [(normal_equations(X_pair, y)[1] - 1) ** 2 for y in ys]
                drop = [(normal_equations(X_pair[:, :2], y)[1] - 1) ** 2 for y in ys]
                misses[beta2] = [np.mean(keep), np.mean(drop)]
            # With both predictors, the mean squared miss is about 1 for any beta.
            # Alone, the first predictor's slope varies little, but it is too high by about beta2.
            # Its mean squared miss is below 0.1 when beta2 is 0.2, and about 9 when beta2 is 3.
            when_to_drop = "c"
        """,
        moral="Dropping a predictor helps only if its true slope is small, and the VIF cannot "
        "tell you whether it is.",
        right="c",
        mistakes=[
            (
                "The estimate varies less in both cases. But when β₂ is 3, it is centred near 4, "
                "and the truth is 1.",
                "a",
            ),
            (
                "When β₂ is 0.2, dropping makes the estimate too high by about 0.2. Compare that "
                "with how much the full model's estimate varies.",
                "b",
            ),
            (
                "It is the other way round. The larger β₂ is, the more is wrongly added to the "
                "first slope.",
                "d",
            ),
        ],
    ),
    "06-one-set-of-fitted-values": Written(
        hints=[
            "Subtract one equation from the other, and write d for b − c.",
            "You have XᵀXd = 0. Multiply on the left by dᵀ, and look for a squared length.",
        ],
        solution=r"""
            1. Subtract the first equation from the second. The terms $X^\top y$ cancel, which leaves
               $X^\top X(b - c) = 0$.
            2. Write $d = b - c$, and multiply on the left by $d^\top$: $d^\top X^\top Xd = 0$.
            3. By the rule for the transpose of a product, this says that $(Xd)^\top(Xd) = 0$.
            4. That is the sum of the squares of the entries of $Xd$. So every entry is 0, and $Xd = 0$.
            5. Since $Xd = Xb - Xc$, we have $Xb = Xc$.
        """,
        must_contain=[
            r"$X^\top X(b - c) = 0$",
            "the squared length of $X(b - c)$",
            "that only a vector of zeros has length 0",
        ],
    ),
    "06-safe-predictions": Written(
        hints=[
            "Put wᵀX in place of aᵀ, and use Xb = Xc.",
            "In every row of the shop's X, the last two entries add up to the first. Break that "
            "rule.",
        ],
        solution=r"""
            1. Since $a^\top = w^\top X$, the first prediction is $a^\top b = w^\top(Xb)$.
            2. By (a), $Xb = Xc$. So it equals $w^\top(Xc)$.
            3. That is $a^\top c$, the second prediction.

            For the shop, take $a = (1, 0, 0)$, a time that is neither morning nor evening. The
            coefficients $(0, 4, 12)$ predict 0 there, and $(4, 0, 8)$ predict 4, although both fit the
            data equally well. This row breaks the relation that holds in every row of $X$.
        """,
        must_contain=[
            r"$a^\top b = w^\top Xb$, and then $Xb = Xc$",
            "a row whose last two entries do not add up to the first, with two different "
            "predictions",
        ],
    ),
}
