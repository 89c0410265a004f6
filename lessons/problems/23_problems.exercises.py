"""The parts of problem set 23."""

import numpy as np

from course.exercises import Choice, Example, Function, Value, Written, inputs
from helpers import design_matrix, ols
from helpers.data import load_arrays


def _hinge(x, knot):
    return np.maximum(x - knot, 0)


def _bent(x, y, knot):
    return ols(design_matrix(x, _hinge(x, knot)), y)


_staff = load_arrays("salaries")
_years, _pay = _staff["years_since_phd"], _staff["salary"] / 1000
_fits = [
    ols(design_matrix(_years), _pay),
    ols(design_matrix(_years, _years**2), _pay),
    _bent(_years, _pay, 20),
]
_b = _fits[2].coefficients


def _data_and_knot(rng):
    x, y = inputs.x_and_y(rng)
    return x, y, np.quantile(x, 0.47)


def _data_and_knots(rng):
    x, y = inputs.x_and_y(rng)
    return x, y, np.quantile(x, [0.3, 0.5, 0.7])


def _p_values(x, y, knots, column=2):
    return [_bent(x, y, knot).p_values[column] for knot in knots]


def _step(x, y, knot, *columns):
    return ols(design_matrix(x > knot, x, *columns), y).coefficients[1]


def _rank(knots):
    x = np.arange(1, 7)
    return np.linalg.matrix_rank(design_matrix(x, *[_hinge(x, knot) for knot in knots]))


EXERCISES = {
    "23-join-the-dots": Value(
        hints=[
            "Find the slope of each of the three pieces.",
            "A hinge's coefficient is the slope after its knot minus the slope just before it.",
        ],
        solution="""
            # The height at 0 is 1. The three slopes are 2, -1 and 0.
            b_dots = [1, 2, -1 - 2, 0 - (-1)]
        """,
        moral="The last piece is level although its hinge has coefficient 1, because the "
        "coefficients are changes of slope.",
        right=[1, 2, -3, 1],
        mistakes=[
            (
                "Those are the slopes of the pieces. A hinge's coefficient is a change of slope.",
                [1, 2, -1, 0],
            ),
            (
                "You compared the last slope with the first. Compare it with the second.",
                [1, 2, -3, -2],
            ),
        ],
    ),
    "23-continue-a-cubic": Value(
        hints=[
            "To the right of the knot, the spline is x³ + c(x − 1)³.",
            "Use the height at 2 to find c.",
        ],
        solution="""
            c = 5 - 2**3  # at x = 2, the cubed hinge is 1
            at_three = 3**3 + c * (3 - 1) ** 3
        """,
        moral="One number fixes the whole second piece, because a smooth join leaves only one "
        "free coefficient.",
        right=3,
        mistakes=[
            ("You used a plain hinge. A cubic spline uses the cubed hinge.", 21),
            ("You used a squared hinge. A cubic spline uses the cubed hinge.", 15),
            ("That is the first piece, continued. Add the cubed hinge.", 27),
        ],
    ),
    "23-straight-end": Value(
        hints=[
            "At these x every hinge is positive. So q₁ = (x³ − (x − 2)³)/2.",
            "In the same way, q₂ = ((x − 1)³ − (x − 2)³)/1.",
        ],
        solution="""
            # q1 is 13, 28, 49, and q2 is 7, 19, 37.
            natural_column = [13 - 7, 28 - 19, 49 - 37]
        """,
        moral="The values rise in equal steps, so the column is a straight line beyond the "
        "last knot.",
        right=[6, 9, 12],
        mistakes=[
            ("That is q₁. Subtract q₂.", [13, 28, 49]),
            ("Divide the top of q₁ by the distance between its knots, which is 2.", [19, 37, 61]),
        ],
    ),
    "23-mirror-hinge": Written(
        hints=[
            "Find (x − a)₊ − (a − x)₊, first for x ≥ a and then for x < a.",
            "Show that each hinge is a linear combination of the other model's columns.",
        ],
        solution=r"""
            1. For $x \ge a$, $(x - a)_+ - (a - x)_+ = (x - a) - 0$. For $x < a$ it is
               $0 - (a - x)$. Both equal $x - a$.
            2. So each hinge is a linear combination of the other hinge, $x$ and the column of
               ones.
            3. So the two models have the same column space.
            4. The fitted values are the projection of $y$ onto that space, so they are the same.
            5. The colleague's hinge is 0 after the knot. So there the coefficient of $x$ is the
               slope *after* the knot.
        """,
        must_contain=[
            "that the two hinges differ by $x - a$",
            "that the column spaces are equal",
            "that the coefficient is the slope after the knot",
        ],
    ),
    "23-nested-knots": Choice(
        hints=[
            "Which model can make every curve that the first one can?",
            "More columns are not enough. The column space must contain the old one.",
        ],
        solution="""
            # With knots at 10, 20 and 25, a coefficient of 0 for the last hinge gives the first
            # model. None of the others can make a sharp corner at both 10 and 20.
            nested_model = "d"
        """,
        moral="Knots at quantiles move when their number changes, so even the training error "
        "can rise when you add one.",
        right="d",
        mistakes=[
            ("It has more columns, but it cannot bend at 10 or at 20.", "a"),
            ("Its pieces join smoothly, so it cannot make a sharp corner.", "b"),
            ("It has the same number of columns, but it cannot make a sharp corner.", "c"),
        ],
    ),
    "23-wasted-knot": Example(
        hints=[
            "Write out the hinge column for a knot at 5.5. How many of its entries are not 0?",
            "Find another knot whose column is a multiple of that one.",
        ],
        solution="""
            # The hinge columns are (0, 0, 0, 0, 0, 0.8) and (0, 0, 0, 0, 0, 0.4).
            two_knots = [5.2, 5.6]
        """,
        moral="One row cannot determine two bends, which is a reason to put knots at quantiles.",
        shape=(2,),
        requirements=[
            (
                "Both knots must be strictly between 1 and 6.",
                lambda knots: np.all((knots > 1) & (knots < 6)),
            ),
            ("The two knots must be different.", lambda knots: knots[0] != knots[1]),
            (
                "These columns are linearly independent. Put both knots near one end of the data.",
                lambda knots: _rank(knots) < 4,
            ),
        ],
    ),
    "23-two-pay-slopes": Value(
        hints=[
            "The columns are the ones, `years` and `hinge(years, 20)`.",
            "The slope after the knot is the sum of two coefficients.",
        ],
        solution="""
            b = ols(design_matrix(years, hinge(years, 20)), pay).coefficients
            pay_slopes = [b[1], b[1] + b[2]]  # b[2] is the change of slope
        """,
        moral="Fitted pay rises by about 3 thousand a year up to the knot, and is nearly "
        "level after it.",
        right=[_b[1], _b[1] + _b[2]],
        decimals=2,
        mistakes=[
            ("Your second number is the change of slope. Add the first slope to it.", _b[1:]),
            ("Those are the intercept and the first slope.", _b[:2]),
        ],
    ),
    "23-three-pay-models": Value(
        hints=[
            "Build the three design matrices, and fit each with `ols`.",
            "The leave-one-out RMSE is the square root of `press` divided by n.",
        ],
        solution="""
            line = design_matrix(years)
            parabola = design_matrix(years, years**2)
            spline = design_matrix(years, hinge(years, 20))
            # PRESS is the sum of the squared leave-one-out errors.
            pay_scores = [np.sqrt(ols(X, pay).press / len(pay)) for X in [line, parabola, spline]]
        """,
        moral="Both curves predict better than the line, and there is very little to choose "
        "between them.",
        right=[np.sqrt(fit.press / fit.n) for fit in _fits],
        decimals=2,
        mistakes=[
            (
                "Those are the training errors. Use PRESS in place of SSE.",
                [np.sqrt(fit.ss_error / fit.n) for fit in _fits],
            ),
            (
                "Those are mean squared errors. Take their square roots.",
                [fit.press / fit.n for fit in _fits],
            ),
        ],
    ),
    "23-read-the-pay-curves": Written(
        hints=[
            "Where do the curves disagree, and how many points are there? Can a parabola "
            "rise and then stay level?",
            "Does any person appear in the data at two ages?",
        ],
        solution=r"""
            First, the steep fall depends on the choice of curve. A parabola that bends to fit the
            early years must keep bending, and few rows lie at the far right to correct it. The
            spline predicts about as well, and its later slope may be 0. Second, the data compare
            different people in one year. They do not show what happened to any one person's pay.
        """,
        must_contain=[
            "that a parabola cannot level off, and the spline predicts about as well "
            "without a steep fall",
            "that few rows lie where the curves differ",
            "that these are different people, not one person over time",
        ],
    ),
    "23-size-of-a-jump": Function(
        hints=[
            "A hinge changes the slope, but makes no jump. Which column is 0 before the "
            "knot and 1 after it?",
            "Use the columns 1, `x`, `hinge(x, knot)` and `x > knot`. At the knot the hinge is 0.",
        ],
        solution="""
            def jump(x, y, knot):
                X = design_matrix(x, hinge(x, knot), x > knot)
                # At the knot the hinge is 0, so only the dummy separates the two lines.
                return ols(X, y).coefficients[3]
        """,
        moral="These four columns fit two separate lines, and one coefficient is the gap "
        "between them at the knot.",
        inputs=_data_and_knot,
        right=lambda x, y, knot: _step(x, y, knot, _hinge(x, knot)),
        mistakes=[
            (
                "Your two lines are parallel. Add a hinge, so that the slope can change.",
                lambda x, y, knot: _step(x, y, knot),
            ),
            (
                "That is the gap between the lines at x = 0. Use the hinge in place of x times "
                "the dummy.",
                lambda x, y, knot: _step(x, y, knot, x * (x > knot)),
            ),
            (
                "That is the difference of the two means. Fit a line on each side.",
                lambda x, y, knot: y[x > knot].mean() - y[x <= knot].mean(),
            ),
        ],
    ),
    "23-search-the-knots": Function(
        hints=[
            "Loop over the knots, with one hinge in each fit.",
            "The hinge is the third column, so its p-value is `p_values[2]`.",
        ],
        solution="""
            def smallest_p(x, y, knots):
                found = []
                for knot in knots:
                    fit = ols(design_matrix(x, hinge(x, knot)), y)
                    found.append(fit.p_values[2])  # the test of no bend at this knot
                return min(found)
        """,
        moral="All these fits have three columns, so the knot with the smallest p-value also "
        "has the least SSE.",
        inputs=_data_and_knots,
        right=lambda x, y, knots: min(_p_values(x, y, knots)),
        mistakes=[
            (
                "You tested the coefficient of x. The hinge is at position 2.",
                lambda x, y, knots: min(_p_values(x, y, knots, 1)),
            ),
            (
                "That is the best knot. Return its p-value.",
                lambda x, y, knots: knots[np.argmin(_p_values(x, y, knots))],
            ),
        ],
    ),
    "23-false-bends": Choice(
        hints=[
            "Make a list of `smallest_p(x_even, y, candidates) < 0.05`, for each `y` in "
            "`straight_samples`.",
            "The mean of that list is the share.",
        ],
        solution="""
            share = np.mean([smallest_p(x_even, y, candidates) < 0.05 for y in straight_samples])
            # For these samples the share is 0.24. Each single test rejects 5% of the time, but
            # the search has eight chances. Neighbouring hinges are alike, so it is less than for
            # eight independent tests.
            false_share = "c"
        """,
        moral="A knot that was chosen from the data makes the usual p-value too small.",
        right="c",
        mistakes=[
            ("Taking the smallest of several p-values makes a rejection more likely.", "a"),
            (
                "That holds for one knot that was fixed in advance. The search has eight chances.",
                "b",
            ),
            (
                "That would hold for eight independent tests. Neighbouring hinges are alike, so "
                "their tests often agree.",
                "d",
            ),
        ],
    ),
    "23-an-honest-search": Written(
        hints=[
            "You could allow for the number of tests, as for outliers in lesson 11.",
            "Or you could find how small the smallest p-value usually is when the line is "
            "straight.",
        ],
        solution=r"""
            One way is the Bonferroni rule: reject only if the smallest p-value is below 0.05/8.

            1. If the line is straight, each of the eight tests rejects with probability 0.05/8.
            2. The probability that at least one rejects is at most the sum of the eight
               probabilities.
            3. That sum is 0.05.

            Another way is to simulate many samples from the fitted line, and repeat the whole
            search on each. Reject if the real smallest p-value is smaller than at least 95% of
            the simulated ones. If the line is straight, the real sample is like one more
            simulated sample, so this happens about 5% of the time.
        """,
        must_contain=[
            "a method that allows for the whole search",
            "why it rejects a true straight line at most about 5% of the time",
        ],
    ),
}
