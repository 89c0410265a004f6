"""Answers to the problems of lesson 11."""

import numpy as np

from course.exercises import Choice, Example, Function, Value, Written, inputs
from helpers import design_matrix, ols
from helpers.data import load_arrays

people = load_arrays("reported_weights")
height, weight = people["height"], people["weight"]
recorded = ols(design_matrix(height), weight)
swapped = np.arange(len(height)) == 11
repaired = ols(design_matrix(np.where(swapped, weight, height)), np.where(swapped, height, weight))
deleted = ols(design_matrix(height[~swapped]), weight[~swapped])


def _row_inputs(rng):
    X, y = inputs.design_and_y(rng)
    return X, y, int(rng.integers(len(y)))


def _pair_inputs(rng):
    X, y = inputs.design_and_y(rng)
    return X, y, rng.choice(len(y), 2, replace=False).tolist()


def _without(X, y, rows):
    return ols(np.delete(X, rows, axis=0), np.delete(y, rows))


def _change(X, y, rows):
    return ols(X, y).coefficients - _without(X, y, rows).coefficients


def _group_distance(X, y, rows, scale_from=None):
    moved = X @ _change(X, y, rows)
    return moved @ moved / (X.shape[1] * (scale_from or ols(X, y)).residual_sd ** 2)


def _with_twins(point):
    x = [*range(1, 11), point[0], point[0]]
    return ols(design_matrix(x), [2, 1, 4, 3, 6, 5, 8, 7, 10, 9, point[1], point[1]])


EXERCISES = {
    "11-left-out-by-hand": Value(
        hints=["Divide each residual by 1 minus its leverage."],
        solution="""
            # d = e / (1 - h)
            d_two_rows = [2.0 / 0.8, -0.6 / 0.08]
        """,
        moral="Row E has a small residual only because it pulls the line to itself: the other "
        "rows miss it by 7.5.",
        right=[2.5, -7.5],
        mistakes=[
            ("Divide by 1 − h. Do not multiply.", [1.6, -0.048]),
            (
                "The square root belongs to the standardized residual. Here divide by 1 − h "
                "itself.",
                [2 / 0.8**0.5, -0.6 / 0.08**0.5],
            ),
            ("Divide by 1 − h, not by h.", [10, -0.6 / 0.92]),
        ],
    ),
    "11-cook-by-hand": Value(
        hints=[
            "D = h d² / (p s²), where d is the leave-one-out error.",
            "p = 2, and s² = SSE/(n − p).",
        ],
        solution="""
            # s² = 5.5/3 and p = 2. The leave-one-out errors are 2.5 and -7.5.
            cook_two_rows = [0.20 * 2.5**2 / (2 * 5.5 / 3), 0.92 * 7.5**2 / (2 * 5.5 / 3)]
        """,
        moral="The row with the largest residual is not the most influential one.",
        right=np.array([1.25, 51.75]) * 3 / 11,
        decimals=2,
        mistakes=[
            (
                "You used the residuals. Use the leave-one-out errors.",
                np.array([0.8, 0.3312]) * 3 / 11,
            ),
            ("Divide by p = 2 as well as by s².", np.array([1.25, 51.75]) * 6 / 11),
            ("You divided by SSE. Use s² = SSE/3.", np.array([1.25, 51.75]) / 11),
        ],
    ),
    "11-studentize-by-hand": Value(
        hints=[
            "That fit has four rows and two columns. What is its s?",
            "Divide the residual by that s, and by √(1 − h).",
        ],
        solution="""
            # Without E, s² = 1 / (4 - 2). The residual and the leverage are those of the full fit.
            t_row_E = -0.6 / (np.sqrt(1 / 2) * np.sqrt(1 - 0.92))
        """,
        moral="This is large, but with only 2 degrees of freedom it is not significant, even "
        "before the Bonferroni correction.",
        right=-3,
        decimals=2,
        mistakes=[
            (
                "That is the standardized residual. Use s from the fit without row E.",
                -0.6 / np.sqrt(5.5 / 3 * 0.08),
            ),
            (
                "The fit without row E has 4 − 2 degrees of freedom, not 3.",
                -0.6 / np.sqrt(0.08 / 3),
            ),
            ("Divide by √(1 − h) too.", -0.6 / np.sqrt(0.5)),
        ],
    ),
    "11-name-the-faults": Written(
        hints=[
            "In each plot, look at the centre of the band, at its width, and at whether it is "
            "symmetric about 0.",
            "Which assumption did the proof of E[b] = β use?",
        ],
        solution=r"""
            In A the band is level and of even width, but it has a sharp lower edge and a long
            upper tail. The errors are skewed, so they are not normal. In B the band widens, so
            the variance is not equal. In C the residuals form an arch, so the form is wrong. Only
            in C is the line biased, because unbiasedness needs only errors with mean 0 in every
            row.
        """,
        must_contain=[
            "A: skewed, so not normal",
            "B: unequal variance",
            "C: the wrong form, and the only biased one",
        ],
    ),
    "11-expected-qq": Choice(
        hints=[
            "Compare A's lowest and highest residuals with those of a normal sample. Which "
            "are less extreme, and which are more?"
        ],
        solution="""
            # The lowest residuals are less negative than normal ones, so they are above the line.
            # The highest are larger than normal ones, so they are above it too.
            qq_answer = "b"
        """,
        moral="A long right tail makes a Q-Q plot bend upward.",
        right="b",
        mistakes=[
            ("That needs long tails on both sides. A's lower tail is short.", "a"),
            ("That needs a long lower tail. A's long tail is the upper one.", "c"),
            ("That needs residuals that are symmetric about 0. Look at A's lower edge.", "d"),
        ],
    ),
    "11-why-not-against-y": Written(
        hints=[
            "The slope of e on any vector v is eᵀ(v − v̄) divided by the squared length of v − v̄.",
            "e is orthogonal to the ones and to ŷ. Write y as ŷ + e.",
        ],
        solution=r"""
            1. The slope of $e$ on a vector $v$ is $e^\top(v - \bar v)/\|v - \bar v\|^2$.
            2. The residuals add up to zero, so the top is just $e^\top v$.
            3. $e$ is orthogonal to the column space, so $e^\top\hat y = 0$. The slope on $\hat y$
               is 0.
            4. Since $y = \hat y + e$, we have $e^\top y = 0 + e^\top e = \text{SSE}$.
            5. For $v = y$ the bottom is SST. So the slope on $y$ is
               $\text{SSE}/\text{SST} = 1 - R^2$.
            6. So a plot against $y$ shows a trend even when the model is right.
        """,
        must_contain=[
            r"$e^\top\hat y = 0$",
            r"$e^\top y = \text{SSE}$",
            "that a trend against $y$ is no sign of a fault",
        ],
    ),
    "11-most-influential": Value(
        hints=[
            "`np.argmax(fit.cooks_distance)` gives the number of the row.",
            "Use that number in `leverage`, `studentized_residuals` and `cooks_distance`.",
        ],
        solution="""
            as_recorded = ols(design_matrix(height), weight)
            worst = np.argmax(as_recorded.cooks_distance)  # row 11, counting from 0
            largest_cook = [
                as_recorded.leverage[worst],
                as_recorded.studentized_residuals[worst],
                as_recorded.cooks_distance[worst],
            ]
        """,
        moral="One row of 200 is an extreme outlier with very high leverage, so it has great "
        "influence on the line.",
        right=[
            recorded.leverage[11],
            recorded.studentized_residuals[11],
            recorded.cooks_distance[11],
        ],
        decimals=2,
        mistakes=[
            (
                "Your second number is the standardized residual. This row inflates s, so the "
                "studentized one is larger.",
                [
                    recorded.leverage[11],
                    recorded.standardized_residuals[11],
                    recorded.cooks_distance[11],
                ],
            ),
            (
                "Your second number is the plain residual, in kilograms.",
                [recorded.leverage[11], recorded.residuals[11], recorded.cooks_distance[11]],
            ),
        ],
    ),
    "11-repair-the-row": Value(
        hints=[
            "The row is number 11, counting from 0. Print `height[11]`, `weight[11]`, "
            "`people['reported_height'][11]` and `people['reported_weight'][11]`.",
            "Is a height of 57 cm likely? Look for a number near the reported height in the "
            "same row.",
            "The measured height and weight were swapped. Swap them back, in both arrays.",
        ],
        solution="""
            # The measured height and weight of row 11 are in each other's columns.
            true_height, true_weight = height.copy(), weight.copy()
            true_height[11], true_weight[11] = weight[11], height[11]
            two_slopes = [
                ols(design_matrix(height), weight).coefficients[1],
                ols(design_matrix(true_height), true_weight).coefficients[1],
            ]
        """,
        moral="One typing mistake had cut the slope to about a fifth of its value.",
        right=[recorded.coefficients[1], repaired.coefficients[1]],
        decimals=4,
        mistakes=[
            (
                "You deleted the row. Its measurements can be recovered, so repair it.",
                [recorded.coefficients[1], deleted.coefficients[1]],
            ),
            (
                "You changed only the height. The weight is wrong too.",
                [
                    recorded.coefficients[1],
                    ols(design_matrix(np.where(swapped, weight, height)), weight).coefficients[1],
                ],
            ),
            (
                "You used the reported values. The measured ones are there, in each other's "
                "columns.",
                [
                    recorded.coefficients[1],
                    ols(
                        design_matrix(np.where(swapped, 163, height)), np.where(swapped, 56, weight)
                    ).coefficients[1],
                ],
            ),
        ],
    ),
    "11-report-two-rows": Written(
        hints=["For each row, is there evidence of a mistake apart from its large residual?"],
        solution=r"""
            In one record the measured height and weight had been swapped, as the person's own
            report confirms, and we swapped them back. This changed the slope from 0.24 to 1.15 kg
            per cm. A second person is much heavier than the line predicts, but reported a similar
            weight, so we believe the record and kept it. That row has little influence, but it
            suggests that the errors have a longer upper tail than a normal distribution.
        """,
        must_contain=[
            "the repair of row 11, its evidence and its effect",
            "that row 20 is kept, because nothing shows a mistake",
        ],
    ),
    "11-coefficient-change": Written(
        hints=[
            "Write the least-squares formula for y and for y*, and subtract.",
            "y − y* has only one entry that is not 0. What is Xᵀ times such a vector?",
        ],
        solution=r"""
            1. $b = (X^\top X)^{-1}X^\top y$, and by the lesson,
               $b_{(i)} = (X^\top X)^{-1}X^\top y^*$.
            2. Subtract: $b - b_{(i)} = (X^\top X)^{-1}X^\top(y - y^*)$.
            3. The vector $y - y^*$ has $d_i$ in entry $i$, and 0 elsewhere. So $X^\top(y - y^*)$
               is $d_i$ times column $i$ of $X^\top$.
            4. Column $i$ of $X^\top$ is $\mathbf{x}_i$. Put that into step 2.
        """,
        must_contain=["the same $X$ in both fits", r"$X^\top(y - y^*) = \mathbf{x}_id_i$"],
    ),
    "11-without-refitting": Function(
        hints=[
            "From the full fit, find d = e/(1 − h) for row i.",
            "The change is `np.linalg.inv(X.T @ X) @ X[i] * d`. Subtract it from b.",
        ],
        solution="""
            def b_without(X, y, i):
                fit = ols(X, y)
                d = fit.residuals[i] / (1 - fit.leverage[i])  # the leave-one-out error
                # For row E of problem 1, this gives the line 1.5 + x.
                return fit.coefficients - np.linalg.inv(X.T @ X) @ X[i] * d
        """,
        moral="One fit is enough to show what every row does to every coefficient.",
        inputs=_row_inputs,
        right=lambda X, y, i: _without(X, y, i).coefficients,
        mistakes=[
            ("That is the change. Subtract it from b.", _change),
            (
                "You added the change. Subtract it.",
                lambda X, y, i: ols(X, y).coefficients + _change(X, y, i),
            ),
            (
                "You used the residual. Use the leave-one-out error.",
                lambda X, y, i: (
                    ols(X, y).coefficients - _change(X, y, i) * (1 - ols(X, y).leverage[i])
                ),
            ),
        ],
        at_most={"ols": 1},
    ),
    "11-twin-points": Example(
        hints=[
            "If one copy is left out, the other still holds the line in place.",
            "Put the point very far to the right, and lower than the others. "
            "`np.append(ten_x, [x, x])` adds the copies.",
        ],
        solution="""
            # So far out, the line passes close to the copies, even when one of them is left out.
            # The slope is -0.05, and no Cook's distance reaches 0.2.
            twin = [100, 0]
        """,
        moral="This is called masking: two rows decide the slope together, and neither looks "
        "influential alone.",
        shape=(2,),
        requirements=[
            (
                "The slope is not negative. Move the point further to the right, and keep it low.",
                lambda point: _with_twins(point).coefficients[1] < 0,
            ),
            (
                "One Cook's distance is still 0.5 or more. Move the point further out in x, "
                "so that the line passes closer to it.",
                lambda point: _with_twins(point).cooks_distance.max() < 0.5,
            ),
        ],
    ),
    "11-group-distance": Function(
        hints=[
            "`np.delete(X, rows, axis=0)` and `np.delete(y, rows)` leave the rows out.",
            "The fitted values move by X times the difference between the two vectors of "
            "coefficients.",
        ],
        solution="""
            def group_distance(X, y, rows):
                full = ols(X, y)
                rest = ols(np.delete(X, rows, axis=0), np.delete(y, rows))
                moved = full.fitted - X @ rest.coefficients  # for all n rows
                # For two copies of the point (100, 0), the result is about 1,000.
                return moved @ moved / (X.shape[1] * full.residual_sd**2)
        """,
        moral="The influence of a group can be far more than the sum of its rows' Cook's "
        "distances.",
        inputs=_pair_inputs,
        right=_group_distance,
        mistakes=[
            (
                "You added the separate distances. Leave the rows out together.",
                lambda X, y, rows: ols(X, y).cooks_distance[rows].sum(),
            ),
            (
                "Use s from the full fit.",
                lambda X, y, rows: _group_distance(X, y, rows, _without(X, y, rows)),
            ),
            ("Divide by p too.", lambda X, y, rows: _group_distance(X, y, rows) * X.shape[1]),
        ],
    ),
}
