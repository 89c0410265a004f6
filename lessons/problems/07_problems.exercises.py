"""Answers to the problems of lesson 07."""

import numpy as np

from course.exercises import Choice, Example, Function, Value, Written
from helpers import ols
from helpers.data import load_arrays


def _powers(x, degree):
    return np.vander(x, degree + 1, increasing=True)


forbes, lake = load_arrays("forbes"), load_arrays("lake_huron")
forbes_fits = [ols(_powers(forbes["boiling_point"], d), forbes["pressure"]) for d in (1, 2)]
early = lake["year"] <= 1945


def _sse_without(row):
    return [
        ols(np.delete(fit.X, row, axis=0), np.delete(fit.y, row)).ss_error for fit in forbes_fits
    ]


def _pressures(at):
    return [np.polyval(fit.coefficients[::-1], at) for fit in forbes_fits]


def _lake_rmse(fit_on, test_on):
    scores = []
    for degree in range(5):
        X = _powers((lake["year"] - 1910) / 10, degree)
        errors = lake["level"] - X @ ols(X[fit_on], lake["level"][fit_on]).coefficients
        scores.append(np.sqrt(np.mean(errors[test_on] ** 2)))
    return np.array(scores)


EXERCISES = {
    "07-table-of-sums": Value(
        hints=[
            "Each entry of XᵀX is the dot product of two columns of X.",
            "You need the number of rows, and the sums of x, x², x³ and x⁴.",
        ],
        solution="""
            # The columns are (1, 1, 1, 1, 1), (-2, -1, 0, 1, 2) and (4, 1, 0, 1, 4).
            # The sums of x and x³ are 0. The sum of x² is 10, and the sum of x⁴ is 34.
            oven_XtX = [[5, 0, 10], [0, 10, 0], [10, 0, 34]]
        """,
        moral="The zeros show that these symmetric x are orthogonal to both of the other columns.",
        right=[[5, 0, 10], [0, 10, 0], [10, 0, 34]],
        mistakes=[
            (
                "The ones and x² are not orthogonal: their dot product is the sum of x².",
                np.diag([5, 10, 34]),
            ),
            (
                "The last entry is the sum of x⁴, not the square of the sum of x².",
                [[5, 0, 10], [0, 10, 0], [10, 0, 100]],
            ),
        ],
    ),
    "07-solve-by-hand": Value(
        hints=[
            "Xᵀy holds the sums of y, xy and x²y.",
            "The equations are 5b₀ + 10b₂ = 30, 10b₁ = 10 and 10b₀ + 34b₂ = 32.",
            "Subtract twice the first equation from the third.",
        ],
        solution="""
            # Xᵀy = (30, 10, 32). The second equation is 10 b1 = 10, so b1 = 1.
            # The others are 5 b0 + 10 b2 = 30 and 10 b0 + 34 b2 = 32.
            # Subtract twice the first from the last: 14 b2 = -28. So b2 = -2, and b0 = 10.
            oven_b = [10, 1, -2]
        """,
        moral="The negative b₂ means that the curve bends downward, so it has a highest point.",
        right=[10, 1, -2],
        mistakes=[
            ("That is Xᵀy. Now solve the equations for b.", [30, 10, 32]),
            (
                "You divided by the diagonal only. The first and third equations each hold "
                "both b₀ and b₂.",
                [6, 1, 32 / 34],
            ),
            (
                "b₁ and b₂ are right. With an x² column, b₀ is not the mean of y: use the "
                "first equation.",
                [6, 1, -2],
            ),
        ],
    ),
    "07-highest-point": Value(
        hints=[
            "At the highest point, the slope of the curve is 0.",
            "The slope at x is b₁ + 2b₂x. Solve for x, and put that x into the fit.",
        ],
        solution="""
            # The slope is 3 - 4x, which is 0 at x = 3/4. Put that x into the fit.
            best_loaf = [0.75, 4 + 3 * 0.75 - 2 * 0.75**2]
        """,
        moral="A parabola turns at x = −b₁/(2b₂), which need not be a setting that was tried.",
        right=[0.75, 5.125],
        mistakes=[
            ("The slope is b₁ + 2b₂x. You left out the 2.", [1.5, 4]),
            ("Check the sign: 3 − 4x is 0 at a positive x.", [-0.75, 0.625]),
            ("That is the best whole-number setting. The curve is higher between 0 and 1.", [1, 5]),
        ],
    ),
    "07-same-parabola": Written(
        hints=[
            "The fitted values are the projection of y onto the column space. Compare the two "
            "column spaces.",
            "Multiply out (x − m)². Then go the other way: write u = x − m, and multiply out "
            "(u + m)².",
        ],
        solution=r"""
            1. Write $u = x - m$. Then $u^2 = m^2 - 2mx + x^2$. So $1$, $u$ and $u^2$ are linear
               combinations of $1$, $x$ and $x^2$.
            2. So every vector in the second column space is also in the first.
            3. In the other direction, $x = m + u$ and $x^2 = m^2 + 2mu + u^2$. So every vector in
               the first column space is also in the second.
            4. By steps 2 and 3, the two column spaces are the same.
            5. The fitted values are the point of the column space that is nearest to $y$. The
               space and $y$ are the same, so the fitted values are the same.
        """,
        must_contain=[
            "each new column as a linear combination of the old ones",
            "the other direction too",
            "that the fitted values depend only on $y$ and the column space",
        ],
    ),
    "07-shift-back": Function(
        hints=[
            "Multiply out both brackets.",
            "Collect the terms with no x, the terms with x, and the term with x².",
        ],
        solution="""
            def shift_back(c, m):
                # c1 (x - m) = c1 x - c1 m, and c2 (x - m)² = c2 x² - 2 c2 m x + c2 m².
                # For example, c = [1, 0, 1] and m = 2 give [5, -4, 1].
                return [c[0] - c[1] * m + c[2] * m**2, c[1] - 2 * c[2] * m, c[2]]
        """,
        moral="Only the coefficient of the square is unchanged: the other two are the height "
        "and the slope at whichever point you call zero.",
        inputs=lambda rng: (rng.uniform(1, 5, 3), rng.uniform(2, 6)),
        right=lambda c, m: [c[0] - c[1] * m + c[2] * m**2, c[1] - 2 * c[2] * m, c[2]],
        mistakes=[
            (
                "You multiplied out x + m. The brackets hold x − m.",
                lambda c, m: [c[0] + c[1] * m + c[2] * m**2, c[1] + 2 * c[2] * m, c[2]],
            ),
            (
                "(x − m)² has a middle term, −2mx, which belongs in b₁.",
                lambda c, m: [c[0] - c[1] * m + c[2] * m**2, c[1], c[2]],
            ),
        ],
    ),
    "07-read-forbes": Written(
        hints=[
            "Square the largest residual. How much of SSE is that?",
            "Cover that point with a finger. In which direction does it pull the middle of "
            "the parabola?",
        ],
        solution=r"""
            More than half of each SSE comes from one point near 205 °F, which no parabola can
            follow, so SSE hides what happens to the others. The line's other residuals form a
            clear U, so the relation does bend. The unusual point pulls the middle of the parabola
            upward, so the parabola bends too little and some of the U remains.
        """,
        must_contain=[
            "that one point makes up most of SSE",
            "that the other points show a bend",
            "that the point pulls the parabola towards itself",
        ],
    ),
    "07-forbes-sse": Value(
        hints=[
            "`np.delete(boiling, 11)` is a copy without that row. Do the same for `pressure`.",
            "Fit both models to the 16 rows that remain. A fit has its SSE as `ss_error`.",
        ],
        solution="""
            # Leave the row out of both vectors, and then fit again.
            boiling_16, pressure_16 = np.delete(boiling, 11), np.delete(pressure, 11)
            two_sse = [
                ols(design_matrix(boiling_16), pressure_16).ss_error,
                ols(design_matrix(boiling_16, boiling_16**2), pressure_16).ss_error,
            ]
        """,
        moral="For the other 16 points the square removes most of SSE, although that alone is "
        "no reason to discard the unusual one.",
        right=_sse_without(11),
        decimals=3,
        mistakes=[
            ("Those are for all 17 rows. Leave out row 11.", [fit.ss_error for fit in forbes_fits]),
            ("You left out row 10. Count from 0, as Python does.", _sse_without(10)),
            (
                "You left out the residual but kept the old fits. Fit again without the row.",
                [fit.ss_error - fit.residuals[11] ** 2 for fit in forbes_fits],
            ),
        ],
    ),
    "07-very-high-mountain": Value(
        hints=[
            "The new row is `[1, 160]` for the line. What is it for the parabola?",
            "Take the dot product of each row with its coefficients. Do not round the "
            "coefficients first.",
        ],
        solution="""
            # A prediction is the new row of X times the coefficients.
            summit = [
                ols(design_matrix(boiling), pressure).coefficients @ [1, 160],
                ols(design_matrix(boiling, boiling**2), pressure).coefficients @ [1, 160, 160**2],
            ]
        """,
        moral="The two fits are close among the data, but in this extrapolation one predicts "
        "three times as much as the other, so trust neither.",
        right=_pressures(160),
        decimals=1,
        mistakes=[
            (
                "The last entry of the parabola's new row must be 160², not 160.",
                [_pressures(160)[0], forbes_fits[1].coefficients @ [1, 160, 160]],
            ),
            (
                "You left out the intercepts. Each new row starts with 1.",
                np.array(_pressures(160)) - _pressures(0),
            ),
        ],
    ),
    "07-forecast-errors": Value(
        hints=[
            "Loop over the degrees. For each, fit `powers(decades[early], degree)` to "
            "`level[early]`.",
            "Multiply `powers(decades[~early], degree)` by those coefficients, and subtract "
            "from `level[~early]`.",
        ],
        solution="""
            forecast_rmse = []
            for degree in range(5):
                # Fit on the early years only.
                lake_b = ols(powers(decades[early], degree), level[early]).coefficients
                # Predict the later years with those same coefficients.
                misses = level[~early] - powers(decades[~early], degree) @ lake_b
                forecast_rmse.append(np.sqrt(np.mean(misses**2)))
        """,
        moral="The flat line at the early mean forecasts best, although it fits the early years "
        "worst.",
        right=_lake_rmse(early, ~early),
        decimals=2,
        mistakes=[
            (
                "Those are the training RMSEs. Measure the errors on the later years.",
                _lake_rmse(early, early),
            ),
            (
                "You fitted the later years. Fit on the early ones, and only predict the "
                "later ones.",
                _lake_rmse(~early, ~early),
            ),
            (
                "You fitted all the years, so the later ones were not held out.",
                _lake_rmse(lake["year"] > 0, ~early),
            ),
            ("Those are mean squares. Take their square roots.", _lake_rmse(early, ~early) ** 2),
        ],
    ),
    "07-random-split": Choice(
        hints=[
            "Where are the training years, compared with a held-out year, in each kind of test?"
        ],
        solution="""
            # A random held-out year usually has training years on both sides. A forecast has them
            # on one side only, so it is an extrapolation, where polynomials do worst.
            split_answer = "b"
        """,
        moral="Hold out rows that are like the ones that you will have to predict.",
        right="b",
        mistakes=[
            (
                "The fit has not seen them, but it has seen the years just before and after. "
                "Will a forecaster have those?",
                "a",
            ),
            (
                "There are as many training years as before, and they cover nearly the whole "
                "period. That makes the task easier.",
                "c",
            ),
        ],
    ),
    "07-hidden-curve": Example(
        hints=[
            "Try a curve that bends one way on the left, and the opposite way on the right.",
            "Which powers of x change sign when x does?",
        ],
        solution="""
            # For y = x³, the sums of y and of x²y are both 0.
            # So the equations for b0 and b2 in problem 1 give b0 = b2 = 0, and the fit is 3.4x.
            hidden_y = [-8, -1, 0, 1, 8]
        """,
        moral="A quadratic term of 0 does not show that the relation is straight, so look at "
        "the residuals too.",
        shape=(5,),
        requirements=[
            (
                "Your points lie on a straight line. Give them a bend.",
                lambda y: np.abs(np.diff(y, 2)).max() > 1e-9,
            ),
            (
                "Your parabola has a b₂ that is not 0. Make the bends on the left and the "
                "right cancel.",
                lambda y: abs(y @ [2, -1, -2, -1, 2]) < 1e-9,
            ),
        ],
    ),
    "07-exact-fit": Written(
        hints=[
            "What is the shape of X?",
            "Suppose that Xc = 0. What does each row say about the polynomial with coefficients c?",
        ],
        solution=r"""
            1. $X$ has the $n$ columns $1, x, \ldots, x^{n-1}$, so it is square.
            2. Suppose that $Xc = 0$. Row $i$ says that the polynomial with coefficients $c$ is 0
               at $x_i$.
            3. That is $n$ different places, so $c = 0$ by the given fact. So the columns are
               linearly independent.
            4. A square matrix with linearly independent columns has an inverse. So $b = X^{-1}y$
               gives $Xb = y$.
            5. This $b$ has an SSE of 0, and no SSE is smaller. So it is the least-squares fit,
               and its RMSE is 0.
        """,
        must_contain=[
            "that $X$ is square",
            "why its columns are linearly independent",
            "coefficients for which $Xb = y$",
        ],
    ),
    "07-winners-score": Function(
        hints=[
            "`np.argmin(first[i])` is the position of the winner in row i.",
            "Loop over the rows. Use that same position in both tables, and then take the two "
            "means.",
        ],
        solution="""
            def winners_scores(first, second):
                when_chosen, afterwards = [], []
                for i in range(len(first)):
                    winner = np.argmin(first[i])  # chosen by the first table alone
                    when_chosen.append(first[i, winner])
                    afterwards.append(second[i, winner])
                return [np.mean(when_chosen), np.mean(afterwards)]


            two_means = winners_scores(first_scores, second_scores)  # about [0.6, 1.0]
        """,
        moral="On our tables the winner scores about 0.6 when chosen and 1.0 afterwards, so "
        "rows that were used to choose a model cannot also judge it fairly.",
        inputs=lambda rng: (rng.uniform(0.5, 1.5, (12, 5)), rng.uniform(0.5, 1.5, (12, 5))),
        right=lambda first, second: [
            first.min(axis=1).mean(),
            second[range(len(first)), first.argmin(axis=1)].mean(),
        ],
        mistakes=[
            (
                "You chose a new winner in `second`. Keep the one from `first`.",
                lambda first, second: [first.min(axis=1).mean(), second.min(axis=1).mean()],
            ),
            (
                "You took the largest RMSE. The winner has the least.",
                lambda first, second: [
                    first.max(axis=1).mean(),
                    second[range(len(first)), first.argmax(axis=1)].mean(),
                ],
            ),
        ],
    ),
}
