"""The parts of problem set 21."""

import numpy as np

from course.exercises import Choice, Example, Function, Value, Written, inputs
from helpers import design_matrix, normal_equations, ols
from helpers.data import load_arrays

_races = load_arrays("hill_races")
_X = design_matrix(_races["distance"], _races["climb"] / 1000)
_time = np.where(_races["race"] == "Knock Hill", 18.65, _races["time"])
_with = normal_equations(_X, _time)
_without = normal_equations(np.delete(_X, 6, axis=0), np.delete(_time, 6))


def _resamples(rng):
    return rng.integers(8, size=(40, 8)), rng.normal(5, 2, size=40), int(rng.integers(8))


def _two_means(estimates, first):
    return [estimates[first].mean(), estimates[~first].mean()]


def _data_and_signs(rng):
    X, y = inputs.design_and_y(rng)
    return X, y, rng.choice([-1, 1], size=(20, len(y)))


def _refits(X, responses):
    return responses @ np.linalg.pinv(X).T


def _wild(X, y, signs):
    fit = ols(X, y)
    return _refits(X, fit.fitted + signs * fit.residuals)


EXERCISES = {
    "21-exact-standard-error": Value(
        hints=[
            "One draw is 0, 3 or 9, each with probability 1/3. Find its variance.",
            "The mean of three independent draws has a third of that variance.",
        ],
        solution="""
            one_draw = (4**2 + 1**2 + 5**2) / 3  # the mean squared distance from 4
            se_exact = np.sqrt(one_draw / 3)  # for the mean of three independent draws
        """,
        moral="The usual standard error is 2.65, so with very few rows the bootstrap's is too "
        "small.",
        right=np.sqrt(14 / 3),
        decimals=2,
        mistakes=[
            (
                "That is the usual standard error, which divides by n − 1. Each value is drawn "
                "with probability 1/n.",
                np.sqrt(7),
            ),
            (
                "That is the standard deviation of one draw. The mean is of three draws.",
                np.sqrt(14),
            ),
            ("That is the variance. Take its square root.", 14 / 3),
        ],
    ),
    "21-resampled-median": Value(
        hints=[
            "The median is 9 if at least two of the three draws are 9.",
            "Count the resamples with three 9s, and those with exactly two.",
        ],
        solution="""
            # One resample has three 9s. With exactly two, the other draw has 3 places and 2 values.
            p_median = (1 + 3 * 2) / 27
        """,
        moral="The resampled median can take only three values here, so its histogram is a "
        "poor picture of sampling variation.",
        right=7 / 27,
        decimals=3,
        mistakes=[
            ("Add the resample in which all three draws are 9.", 6 / 27),
            ("That is the chance of at least one 9. The median needs at least two.", 19 / 27),
            (
                "That is the chance for one draw. The median needs at least two 9s in three draws.",
                1 / 3,
            ),
        ],
    ),
    "21-lose-a-group": Value(
        hints=[
            "What is the chance that one draw is an untreated row?",
            "All ten independent draws must be untreated.",
        ],
        solution="""
            p_lost = (8 / 10) ** 10  # ten independent draws, each untreated
        """,
        moral="In about one resample in nine the dummy is all 0, and the effect cannot be "
        "estimated, so here it is better to keep X fixed.",
        right=0.8**10,
        decimals=3,
        mistakes=[
            (
                "That is the chance of missing one given row. Both treated rows must be missed.",
                0.9**10,
            ),
            ("That is the chance of at least one treated row.", 1 - 0.8**10),
            (
                "You treated the two rows as missed independently. Each draw misses both with "
                "probability 0.8.",
                0.9**20,
            ),
        ],
    ),
    "21-count-assignments": Value(
        hints=[
            "For each `chosen` in `assignments`, group A is `times[chosen]`, and group B is "
            "`np.delete(times, chosen)`.",
            "Count those for which the absolute difference of the means is 5 or more.",
        ],
        solution="""
            as_extreme = 0
            for chosen in assignments:
                gap = np.delete(times, chosen).mean() - times[chosen].mean()
                if abs(gap) >= 5:  # either direction, and ties count
                    as_extreme += 1
        """,
        moral="The exact p-value is 4/210, or 0.019, and it needs no assumption of normal errors.",
        right=4,
        mistakes=[
            ("You counted one direction only. Use the absolute difference.", 2),
            ("Count the gaps of exactly 5 too. The real assignment is one of them.", 1),
            ("That is the p-value. Give the count.", 4 / 210),
        ],
    ),
    "21-shuffles-centre-on-zero": Written(
        hints=[
            "Write the slope as Σ (xᵢ − x̄)yᵢ / S_xx. Which parts does a shuffle change?",
            "What is the expected value of the y that lands in position i?",
        ],
        solution=r"""
            1. A shuffled slope is $\sum (x_i - \bar x)y_i^*/S_{xx}$. Only the $y_i^*$ are random.
            2. Each value of $y$ is equally likely to land in position $i$. So
               $E[y_i^*] = \bar y$.
            3. The expected value of a sum is the sum of the expected values, even for dependent
               terms. So the expected slope is $\bar y\sum (x_i - \bar x)/S_{xx}$.
            4. Distances from a mean add up to 0. So the expected slope is 0.
        """,
        must_contain=[
            "that every position has the same expected value, the mean of $y$",
            "that the centred $x$ values add up to 0",
        ],
    ),
    "21-without-jura": Value(
        hints=[
            "`np.arange(35) != 6` picks out the other rows. Use it on both `X_races` and `record`.",
            "Climb is the last column, so its coefficient is `b[2]`.",
        ],
        solution="""
            others = np.arange(35) != 6  # False only for Bens of Jura
            b_all = normal_equations(X_races, record)
            b_others = normal_equations(X_races[others], record[others])
            two_climbs = [b_all[2], b_others[2]]
        """,
        moral="Leaving out one race lowers the coefficient by a third.",
        right=[_with[2], _without[2]],
        decimals=2,
        mistakes=[
            (
                "Those are the coefficients of distance. Climb is at position 2.",
                [_with[1], _without[1]],
            ),
            ("Both fits used all the rows. Leave row 6 out of the second.", [_with[2], _with[2]]),
        ],
    ),
    "21-split-the-resamples": Function(
        hints=[
            "`row in rows` says whether one resample contains that row.",
            "Make an array of True and False, with one entry for each resample. `~` reverses it.",
        ],
        solution="""
            def split_means(drawn, estimates, row):
                has_row = np.array([row in rows for rows in drawn])  # one entry for each resample
                return [estimates[has_row].mean(), estimates[~has_row].mean()]


            jura_means = split_means(drawn, climb_slopes, 6)  # about [12.9, 7.7]
        """,
        moral="Splitting the resamples in this way shows how much one row matters.",
        inputs=_resamples,
        right=lambda drawn, estimates, row: _two_means(estimates, (drawn == row).any(axis=1)),
        mistakes=[
            (
                "Give the mean for the resamples that contain the row first.",
                lambda drawn, estimates, row: _two_means(estimates, (drawn != row).all(axis=1)),
            ),
            (
                "You looked only at the first draw of each resample. The row may be in any "
                "position.",
                lambda drawn, estimates, row: _two_means(estimates, drawn[:, 0] == row),
            ),
        ],
    ),
    "21-explain-two-peaks": Written(
        hints=[
            "About what share of the resamples miss any given row?",
            "Does the usual interval include the estimate without Bens of Jura?",
        ],
        solution=r"""
            The left peak comes from the resamples that miss Bens of Jura, and the right peak from
            those that contain it. About 36% miss any given row, so the left peak is the smaller.
            The usual interval is too confident: it does not even include the estimate without
            that race. I would report the percentile interval as a rough guide, and give the fit
            with and without the race. The data hold little evidence about very large climbs.
        """,
        must_contain=[
            "that the peaks are the resamples without and with one race",
            "that a little over a third of the resamples miss it",
            "that the report must say how much depends on that race",
        ],
    ),
    "21-off-centre": Example(
        hints=[
            "Here b* = b + Σ xᵢeᵢ* / 14. Each eᵢ* has the mean of the residuals as its "
            "expected value.",
            "Find a y whose residuals are far from adding up to 0. Try one that needs an "
            "intercept.",
        ],
        solution="""
            # b = 42 / 14 = 3, so the residuals are 4, 1, -2, with mean 1.
            # The mean of b* is b + 1 * (1 + 2 + 3) / 14, which is 0.43 above b.
            y_origin = [7, 7, 7]
        """,
        moral="Without an intercept, subtract the mean of the residuals before you resample them.",
        shape=(3,),
        requirements=[
            (
                "The mean of b* is within 0.1 of b. Make the mean of the residuals further from 0.",
                lambda y: abs(np.mean(y) - 2 * (y @ [1, 2, 3]) / 14) * 6 / 14 >= 0.1,
            ),
        ],
    ),
    "21-wild": Function(
        hints=[
            "Fit once, and keep the fitted values and the residuals.",
            "For each `v` in `signs`, fit `fitted + v * residuals` on the same X.",
        ],
        solution="""
            def wild_bootstrap(X, y, signs):
                fit = ols(X, y)
                B = []
                for v in signs:
                    y_star = fit.fitted + v * fit.residuals  # each residual keeps its row
                    B.append(normal_equations(X, y_star))
                return np.array(B)
        """,
        moral="Every resample has the same X, so no treatment group can be lost.",
        inputs=_data_and_signs,
        right=_wild,
        mistakes=[
            (
                "You fitted the signed residuals alone. Add the fitted values to them.",
                lambda X, y, signs: _refits(X, signs * ols(X, y).residuals),
            ),
            (
                "You changed the signs of y. Change only the signs of the residuals.",
                lambda X, y, signs: _refits(X, signs * y),
            ),
        ],
    ),
    "21-wild-spread": Choice(
        hints=[
            "The slopes are column 1 of the result. Use `.std()`.",
            "Do the large residuals stay at the ends, where the leverage is high?",
        ],
        solution="""
            wild_se = wild_bootstrap(X_wide, y_wide, many_signs)[:, 1].std()
            # This is near robust_se, because the large residuals stay in the rows that affect
            # the slope most.
            wild_result = "a"
        """,
        moral="Keeping each residual with its own x keeps the unequal spread.",
        right="a",
        mistakes=[
            (
                "Ordinary resampling of residuals gives that, because it moves them to other rows.",
                "b",
            ),
            ("The signs average to 0, but each resample still has its own slope.", "c"),
            ("More resamples measure the spread more precisely. They do not reduce it.", "d"),
        ],
    ),
    "21-wild-variance": Written(
        hints=[
            "Write b* = b + Au, where uᵢ = vᵢeᵢ. Only the signs are random.",
            "Find the mean and the variance of each uᵢ, and use the variance rule.",
        ],
        solution=r"""
            1. Let $u_i = v_ie_i$. Then $b^* = A(\hat y + u) = b + Au$.
            2. Each $v_i$ has mean 0. So $E[u] = 0$, and $E[b^*] = b$.
            3. $u_i^2 = e_i^2$ with either sign. So $\text{Var}(u_i) = e_i^2$.
            4. The signs are independent, so $\text{Var}(u) = D$.
            5. By the variance rule, $\text{Var}(b^*) = ADA^\top$. This is the sandwich of lesson
               12, with no correction for leverage.
        """,
        must_contain=[
            "$b^* = b + Au$",
            "why the covariance matrix of $u$ is diagonal, with the squared residuals",
            "the sandwich (robust) covariance matrix",
        ],
    ),
}
