"""The parts of problem set 04."""

import numpy as np

from course.exercises import Choice, Example, Value, Written, is_zero
from helpers import design_matrix, hat_matrix, normal_equations
from helpers.data import load_arrays

_professors = load_arrays("salaries")
_service, _since_phd = _professors["years_of_service"], _professors["years_since_phd"]
_y = np.array([1, 2, 3, 4])


def _salary_on(*columns):
    return normal_equations(design_matrix(*columns), _professors["salary"] / 1000)


def _fits_perfectly(x2):
    return np.allclose(hat_matrix(design_matrix([2, 1, 2, 5], x2)) @ _y, _y, atol=1e-3)


_b = _salary_on(_service, _since_phd)

EXERCISES = {
    "04-four-loaves": Value(
        hints=[
            "X has three columns: the ones, x₁ and x₂. Find the dot product of each pair.",
            "XᵀX is 4 times the identity matrix, so each coefficient is an entry of Xᵀy divided "
            "by 4.",
        ],
        solution="""
            # The three columns are orthogonal, and each has squared length 4. So XtX = 4 I.
            # Xty is (10 + 14 + 13 + 23, -10 + 14 - 13 + 23, -10 - 14 + 13 + 23) = (60, 14, 12).
            b_loaves = [60 / 4, 14 / 4, 12 / 4]
        """,
        moral="When the columns are orthogonal, each normal equation contains only one "
        "coefficient.",
        right=[15, 3.5, 3],
        mistakes=[
            ("That is Xᵀy. Multiply it by the inverse of XᵀX.", [60, 14, 12]),
            (
                "Your slopes are the differences between high and low. From −1 to 1 is two units, "
                "so halve them.",
                [15, 7, 6],
            ),
            ("The slopes are in the wrong order. Yeast comes first.", [15, 3, 3.5]),
        ],
    ),
    "04-orthogonal-predictors": Written(
        hints=[
            "The simple slope is b₁ + b₂d. What is d?",
            "d is the slope of x₂ on x₁. Write it as S_xy/S_xx, with the formulas of lesson 03.",
        ],
        solution=r"""
            1. The simple slope of $x_1$ is $b_1 + b_2d$, where $d$ is the slope of $x_2$ on $x_1$.
            2. Both predictors have mean 0. So the formula for a simple slope gives
               $d = x_1^\top x_2 / x_1^\top x_1$.
            3. The predictors are orthogonal, so $x_1^\top x_2 = 0$, and $d = 0$.
            4. By step 1, the simple slope is $b_1$.
        """,
        must_contain=[
            "the formula $b_1 + b_2d$",
            "why $d = 0$, using both the zero means and the orthogonality",
        ],
    ),
    "04-three-loaves": Value(
        hints=[
            "With x₁ alone, the line passes through the mean height at x₁ = −1, and the height at "
            "x₁ = 1.",
            "With both predictors, three coefficients fit three loaves perfectly. Which two "
            "loaves have the same x₂?",
        ],
        solution="""
            # Alone: the mean height is 11.5 at x1 = -1, and 14 at x1 = 1, two units further on.
            # With x2, the fit is perfect. Loaves 1 and 2 differ only in x1, by two units.
            slopes_of_three = [(14 - 11.5) / 2, (14 - 10) / 2]
        """,
        moral="Without loaf 4 the predictors are correlated, so the simple slope of yeast "
        "includes part of the effect of time.",
        right=[1.25, 2],
        mistakes=[
            (
                "Those are differences in height. From −1 to 1 is two units, so halve them.",
                [2.5, 4],
            ),
            ("Those are the slopes for all four loaves. Leave out the last.", [3.5, 3.5]),
            (
                "The partial slope is right. The simple slope uses loaf 3 as well, because it "
                "ignores x₂.",
                [2, 2],
            ),
        ],
    ),
    "04-far-right-cheese": Choice(
        hints=[
            "Both axes of an added-variable plot show residuals.",
            "The horizontal axis has the residuals of acetic acid. From a fit on which columns?",
        ],
        solution="""
            # The horizontal axis is the residual of acetic acid, from a fit on h2s and lactic acid.
            # A large positive residual means more acetic acid than that fit predicts.
            far_right = "b"
        """,
        moral="The plot shows only the part of acetic acid that the other predictors cannot "
        "predict.",
        right="b",
        mistakes=[
            (
                "That describes the first panel. In the second, the other two chemicals have "
                "been removed.",
                "a",
            ),
            ("That describes a cheese near the top of the plot.", "c"),
            ("That describes a cheese that is far above or below the line.", "d"),
        ],
    ),
    "04-worth-measuring": Written(
        hints=[
            "The answer depends on what else the cheese maker measures.",
            "How is acetic acid correlated with the other two chemicals, and how are they "
            "correlated with taste?",
        ],
        solution="""
            If it is your only measurement, yes: a cheese with one more unit of log acetic acid scores
            15.65 points more, on average. But among cheeses with the same amounts of the other
            two chemicals, the difference is only 0.33 points. Acetic acid has a correlation of about
            0.6 with each of them, and both go with a better taste, so its simple slope includes
            theirs. If you already measure those two, these 30 cheeses give no sign that acetic acid
            improves the prediction.
        """,
        must_contain=[
            "both slopes, and what the partial slope holds fixed",
            "that acetic acid is correlated with the other two chemicals",
            "advice that depends on what else is measured, with no claim about causes",
        ],
    ),
    "04-service-and-doctorate": Value(
        hints=[
            "`design_matrix` takes several columns.",
            "Give `design_matrix(service, since_phd)` and `salary` to `normal_equations`.",
        ],
        solution="""
            # One fit with both predictors gives the partial slopes.
            b_salary = normal_equations(design_matrix(service, since_phd), salary)
        """,
        moral="Among professors with equally old doctorates, those with more service earn "
        "slightly less, on average.",
        right=_b,
        decimals=2,
        mistakes=[
            ("The slopes are in the wrong order. Put `service` first.", _b[[0, 2, 1]]),
            (
                "Those slopes come from two separate fits. Put both predictors in one design "
                "matrix.",
                [*_salary_on(_service), _salary_on(_since_phd)[1]],
            ),
            ("Those are in dollars. Use `salary`, which is in thousands.", 1000 * _b),
        ],
    ),
    "04-ten-years-longer": Value(
        hints=[
            "Write down both predictors for each professor. Which of them differ?",
            "Both predictors are greater by 10, so both slopes count.",
        ],
        solution="""
            b0, b1, b2 = normal_equations(design_matrix(service, since_phd), salary)
            # Ten more years of service, and also ten more years since the doctorate.
            difference = 10 * b1 + 10 * b2
        """,
        moral="The negative partial slope does not describe staying longer, because the years "
        "since the doctorate cannot stay fixed while you do.",
        right=10 * (_b[1] + _b[2]),
        decimals=1,
        mistakes=[
            ("That holds the years since the doctorate fixed. They differ by 10 too.", 10 * _b[1]),
            ("That holds the years of service fixed. They differ by 10 too.", 10 * _b[2]),
            (
                "That uses the simple slope. Use the model with both predictors.",
                10 * _salary_on(_service)[1],
            ),
            ("That is the difference for one year. Multiply by 10.", _b[1] + _b[2]),
        ],
    ),
    "04-what-is-held-fixed": Written(
        hints=[
            "In the first model, put service + elsewhere in place of since_phd.",
            "For each model, imagine two professors who differ by one year of service, with the "
            "other predictor equal.",
        ],
        solution=r"""
            Write $s$ for service and $w$ for the years elsewhere.

            1. The years since the doctorate are $s + w$, so $\hat y = b_0 + b_1s + b_2(s + w)$.
            2. Collect the terms: $\hat y = b_0 + (b_1 + b_2)s + b_2w$.
            3. So the new slope of service is $b_1 + b_2 = -0.63 + 1.56 = 0.93$, and the slope of
               $w$ is $b_2$.

            The slope $-0.63$ compares professors with equally old doctorates. There, one more year
            of service means one year less elsewhere. The slope $0.93$ compares professors with equal
            years elsewhere. There, one more year of service means a career that is one year longer.
        """,
        must_contain=[
            "the new slopes, $b_1 + b_2$ and $b_2$",
            "what each of the two models holds fixed",
        ],
    ),
    "04-through-the-leaves": Value(
        hints=[
            "The line that makes `crop` is the long model. Read the partial slopes from it.",
            "The simple slope is b₁ + b₂d, where d is the slope of `leaves` on `fertiliser`.",
        ],
        solution="""
            # The line that makes the crop has b1 = 1 and b2 = 3.
            # The line that makes the leaves has d = 2. The simple slope is b1 + b2 d.
            crop_slopes = [1 + 3 * 2, 1]

            # The two fits agree.
            alone = normal_equations(design_matrix(fertiliser), crop)[1]  # near 7
            held_fixed = normal_equations(design_matrix(fertiliser, leaves), crop)[1]  # near 1
        """,
        moral="Most of the fertiliser's effect passes through the leaves, and holding the leaves "
        "fixed removes that part.",
        right=[7, 1],
        mistakes=[
            (
                "The partial slope is right. The simple slope also includes what fertiliser does "
                "through the leaves.",
                [1, 1],
            ),
            ("The partial slope is right. For the simple slope, add b₁ to b₂d.", [6, 1]),
            ("3 is the partial slope of the leaves. Give that of the fertiliser.", [7, 3]),
            (
                "The partial slope is right. For the simple slope, multiply b₂ by d before you "
                "add.",
                [4, 1],
            ),
        ],
    ),
    "04-a-shared-result": Choice(
        hints=[
            "Two pupils have equal points, and one is better at music. What would you guess about "
            "their sport?",
            "The design matrices are `design_matrix(music)` and `design_matrix(music, points)`.",
        ],
        solution="""
            alone = normal_equations(design_matrix(music), sport)[1]  # near 0
            held_fixed = normal_equations(design_matrix(music, points), sport)[1]  # near -0.5
            # At equal points, more skill in music usually means less in sport.
            music_slopes = "d"
        """,
        moral="Holding fixed a result of two independent quantities can create a relation between "
        "them.",
        right="d",
        mistakes=[
            (
                "The skills are independent among all pupils, but not among pupils with equal "
                "points. Run the second fit.",
                "a",
            ),
            (
                "At equal points, more skill in music leaves fewer points to come from sport. "
                "Check the sign.",
                "b",
            ),
            ("The two skills were drawn independently, so the simple slope is near 0.", "c"),
        ],
    ),
    "04-which-slope-answers": Written(
        hints=[
            "If the farmer adds fertiliser, will the leaves stay fixed?",
            "A confounder is not a result of the predictor. Read how `leaves` and `points` were "
            "made.",
        ],
        solution="""
            The simple slope answers both questions. The fertiliser was given at random, and more of
            it also gives more leaves, so the farmer gains the whole 7 units. The partial slope, 1,
            leaves out the part that passes through the leaves. Music has no effect on sport in the
            simulation, and the simple slope, near 0, says so. The negative slope appears only because
            we compare pupils with equal points.

            Neither is a confounder, because each is a result of the predictor. Whether to hold a
            variable fixed depends on what causes what, and a fit cannot tell us that.
        """,
        must_contain=[
            "the simple slope for both questions, each with a reason",
            "that `leaves` and `points` are results of the predictor, and so are not confounders",
        ],
    ),
    "04-slopes-from-correlations": Value(
        hints=[
            "Every entry of XᵀX and of Xᵀy is a dot product, so you know them all.",
            "XᵀX is [[1, 0.8], [0.8, 1]], and Xᵀy is (0.3, 0.6). Solve the normal equations.",
        ],
        solution="""
            # XtX = [[1, 0.8], [0.8, 1]] has determinant 0.36, and Xty = (0.3, 0.6).
            # The inverse is [[1, -0.8], [-0.8, 1]] / 0.36.
            b_from_r = [(0.3 - 0.8 * 0.6) / 0.36, (0.6 - 0.8 * 0.3) / 0.36]
        """,
        moral="The first predictor has a positive correlation with y and a negative partial slope.",
        right=[-0.5, 1],
        mistakes=[
            (
                "Those are the simple slopes. They ignore the correlation between the predictors.",
                [0.3, 0.6],
            ),
            ("Divide by the determinant, 1 − 0.8².", [-0.18, 0.36]),
            ("You multiplied by XᵀX. Multiply by its inverse.", [0.78, 0.84]),
        ],
    ),
    "04-useful-but-uncorrelated": Example(
        hints=[
            "Think of x₁ as a measurement of y, with some noise added. What is that noise?",
            "If x₂ is the noise, then y = x₁ − x₂. Check its correlation with y.",
        ],
        solution="""
            # Take x2 = x1 - y. Then y = x1 - x2 exactly, so the fit is perfect.
            # Centred y is (-1.5, -0.5, 0.5, 1.5), and its dot product with x2 is 0.
            x2 = [1, -1, -1, 1]
        """,
        moral="A predictor that is uncorrelated with y can still help, by removing the noise from "
        "another predictor.",
        shape=(4,),
        requirements=[
            (
                "A constant has no correlation, and only repeats the column of ones. Make x₂ vary.",
                lambda x2: np.ptp(x2) > 0,
            ),
            (
                "The correlation with y is not 0. Your x₂ must be orthogonal to centred y, which "
                "is (−1.5, −0.5, 0.5, 1.5).",
                lambda x2: is_zero([_y - _y.mean()], x2),
            ),
            (
                "The correlation is 0, but the fit is not perfect. y must be a linear combination "
                "of the ones, x₁ and x₂.",
                _fits_perfectly,
            ),
        ],
    ),
}
