"""The parts of problem set 05."""

import numpy as np

from course.exercises import Choice, Example, Function, Value, Written, inputs
from helpers import design_matrix, hat_matrix, normal_equations, ols
from helpers.data import load_arrays

_men = load_arrays("body_fat")
_weight, _height, _fat = _men["weight"], _men["height"], _men["body_fat"]
_X = design_matrix(_weight, _height)
_before = normal_equations(_X, _fat)
_after = normal_equations(design_matrix(_weight, np.where(_height < 30, 69.5, _height)), _fat)


def _two_largest(X):
    return np.sort(ols(X, _fat).leverage)[[-1, -2]]


def _design_and_errors(rng):
    (X,) = inputs.design(rng)
    return X, rng.normal(size=(30, len(X)))


def _residuals(X, errors):
    return errors - errors @ hat_matrix(X)


def _sixth_leverage(row):
    return hat_matrix(design_matrix([1, 2, 3, 4, 5, row[0]], [1, 3, 3, 3, 5, row[1]]))[-1, -1]


EXERCISES = {
    "05-four-leverages": Value(
        hints=[
            "Use the formula for one predictor. Find the mean of x first.",
            "The mean is 1, so the squared distances from it are 1, 1, 0 and 4. Their sum is S_xx.",
        ],
        solution="""
            # The mean is 1. The squared distances from it are 1, 1, 0, 4, so S_xx = 6.
            h_four = [1 / 4 + 1 / 6, 1 / 4 + 1 / 6, 1 / 4 + 0, 1 / 4 + 4 / 6]
        """,
        moral="The four add up to p = 2, and the point that is alone at x = 3 has almost half of "
        "that total.",
        right=np.array([5, 5, 3, 11]) / 12,
        decimals=2,
        mistakes=[
            ("Add 1/n to each of those.", np.array([1, 1, 0, 4]) / 6),
            ("Subtract the mean of x before you square.", [0.25, 0.25, 0.35, 1.15]),
            (
                "You divided by the variance of x. S_xx is the sum of squares, with no division "
                "by n − 1.",
                [0.75, 0.75, 0.25, 2.25],
            ),
        ],
    ),
    "05-one-column": Value(
        hints=[
            "With one column, XᵀX is a single number. Its inverse is 1 divided by that number.",
            "XXᵀ is (3 × 1)(1 × 3). Its entry (i, j) is xᵢ times xⱼ.",
        ],
        solution="""
            # XtX = 1 + 4 + 4 = 9, so H is X times X transposed, divided by 9.
            # Row i of 9H is x_i times (1, 2, 2).
            nine_H = [[1, 2, 2], [2, 4, 4], [2, 4, 4]]
        """,
        moral="This H projects onto a line in three dimensions, and its trace is 1 because X has "
        "one column.",
        right=np.outer([1, 2, 2], [1, 2, 2]),
        mistakes=[
            ("That is H. Multiply it by 9.", np.outer([1, 2, 2], [1, 2, 2]) / 9),
            (
                "That model has an intercept. Here X has no column of ones.",
                [[9, 0, 0], [0, 4.5, 4.5], [0, 4.5, 4.5]],
            ),
            ("That is only the diagonal. Give the whole matrix.", [1, 4, 4]),
        ],
    ),
    "05-spot-the-hat": Choice(
        hints=[
            "A hat matrix is symmetric and idempotent, and its trace is a whole number.",
            "Two matrices pass the tests of symmetry and trace. Multiply each by itself.",
        ],
        solution="""
            # a has trace 1.2, and b is not symmetric. The square of d starts with 0.29, not 0.5.
            # c is symmetric and equals its own square. It is H for the single column (1, -3).
            which_matrix = "c"
        """,
        moral="A hat matrix may have negative entries, but it must be both symmetric and "
        "idempotent.",
        right="c",
        mistakes=[
            ("Its trace is 1.2, but the trace of a hat matrix counts the columns of X.", "a"),
            ("That matrix is idempotent, but it is not symmetric.", "b"),
            (
                "It is symmetric and its trace is 1, but multiply it by itself: it is not "
                "idempotent.",
                "d",
            ),
        ],
    ),
    "05-residuals-from-weights": Value(
        hints=[
            "Row i of H holds the weights for fitted value i.",
            "The first three fitted values are each the mean of 2, 4 and 9. Then e = y − ŷ.",
        ],
        solution="""
            # Hy is (5, 5, 5, 6, 6, 10). Subtract it from y.
            e_six = y_six - H_six @ y_six
        """,
        moral="H and y are enough to find the fitted values and the residuals, without X or b.",
        right=[-3, -1, 4, -1, 1, 0],
        mistakes=[
            ("Those are the fitted values. Subtract them from y.", [5, 5, 5, 6, 6, 10]),
            (
                "You used only the diagonal of H. Each fitted value uses a whole row.",
                [4 / 3, 8 / 3, 6, 2.5, 3.5, 0],
            ),
        ],
    ),
    "05-a-perfect-residual": Written(
        hints=[
            "Which observations share a fitted value? What is the trace of H?",
            "What would the last residual be if the last y were 1000?",
        ],
        solution=r"""
            The model puts the observations into three groups (1 to 3, 4 and 5, and 6 alone), and
            predicts each by the mean of its group. The trace of $H$ is 3, so $X$ has three linearly
            independent columns. I do not agree with the analyst. Observation 6 has leverage 1, so
            $\hat y_6 = y_6$ whatever $y_6$ is. Its residual would be 0 even after a huge typing error.
        """,
        must_contain=[
            "that each fitted value is the mean of a group",
            "three columns, from the trace",
            "that a leverage of 1 makes the residual 0 for every $y$",
        ],
    ),
    "05-two-largest-leverages": Value(
        hints=[
            "The leverages are `np.diag(hat_matrix(X_men))`.",
            "After sorting, the largest is at position −1, and the next is at position −2.",
        ],
        solution="""
            h_sorted = np.sort(np.diag(hat_matrix(X_men)))  # the smallest is first
            two_largest = [h_sorted[-1], h_sorted[-2]]
        """,
        moral="The average is 3/252, or 0.012, so these two men have about 48 and 14 times the "
        "average leverage.",
        right=_two_largest(_X),
        decimals=2,
        mistakes=[
            (
                "Your design matrix has only the height. Use `X_men`, which has both predictors.",
                _two_largest(design_matrix(_height)),
            ),
            (
                "Your design matrix has only the weight. Use `X_men`, which has both predictors.",
                _two_largest(design_matrix(_weight)),
            ),
            ("Those are the positions of the two men. Give their leverages.", [41, 38]),
        ],
    ),
    "05-two-unusual-men": Written(
        hints=[
            "Leverage depends on the predictors alone. In which direction is each man far from "
            "the rest?",
            "Convert to centimetres and kilograms. Could each man exist?",
        ],
        solution="""
            Both are far from the other men in the predictors. Their body fat plays no part in this.
            Man 41 is recorded as 75 cm tall and 93 kg, which is not believable. I would look for the
            true height, and correct it, or else leave out the row and say so. Man 38 is 184 cm tall
            and 165 kg, which is rare but possible. High leverage is no reason to delete him. I would
            keep him, and also fit without him, to see whether the conclusions depend on one man.
        """,
        must_contain=[
            "that the leverage comes from one man's height and the other's weight",
            "that man 41 is an error, and man 38 may be real",
            "that high leverage is a reason to check a row, and not to delete it",
        ],
    ),
    "05-correct-the-height": Value(
        hints=[
            "No man is 29.5 inches tall and weighs 205 pounds. The corrected height is 69.5.",
            "Write `corrected = height.copy()`, and then `corrected[41] = 69.5`.",
            "Build a new design matrix from `weight` and `corrected`. The coefficient of height "
            "is `b[2]`.",
        ],
        solution="""
            corrected = height.copy()  # the original stays as it is
            corrected[41] = 69.5
            b_before = normal_equations(X_men, fat)
            b_after = normal_equations(design_matrix(weight, corrected), fat)
            height_slopes = [b_before[2], b_after[2]]  # after the intercept and the weight
        """,
        moral="One wrong digit in one of 252 rows had halved the coefficient of height.",
        right=[_before[2], _after[2]],
        decimals=2,
        mistakes=[
            (
                "Those are the coefficients of weight. Height is the last column.",
                [_before[1], _after[1]],
            ),
            (
                "Both fits used the old heights. Build a new design matrix from the corrected "
                "ones.",
                [_before[2], _before[2]],
            ),
            (
                "Both fits used the corrected heights. `X_men` has the original ones.",
                [_after[2], _after[2]],
            ),
        ],
    ),
    "05-residual-variances": Function(
        hints=[
            "Find H once. Then loop with `for row in errors`: the residuals are `row - H @ row`.",
            "Collect them in a table with one row for each experiment. `axis=0` works down its "
            "columns.",
        ],
        solution="""
            def residual_variances(X, errors):
                H = hat_matrix(X)
                residuals = [row - H @ row for row in errors]  # one row for each experiment
                return np.var(residuals, axis=0)  # one variance for each observation


            variances = residual_variances(X_far, many_errors)  # about [0.6, 0.7, 0.8, 0.8, 0.05]
        """,
        moral="One H serves for every experiment, because it does not depend on y.",
        inputs=_design_and_errors,
        right=lambda X, errors: _residuals(X, errors).var(axis=0),
        mistakes=[
            (
                "Those are the variances of the fitted values. The residuals come from I − H.",
                lambda X, errors: (errors @ hat_matrix(X)).var(axis=0),
            ),
            (
                "That is one variance for each experiment. For each observation, use `axis=0`.",
                lambda X, errors: _residuals(X, errors).var(axis=1),
            ),
            (
                "That is one variance for the whole table. Use `axis=0`.",
                lambda X, errors: _residuals(X, errors).var(),
            ),
            (
                "Those are standard deviations. Use `np.var`.",
                lambda X, errors: _residuals(X, errors).std(axis=0),
            ),
        ],
    ),
    "05-variance-and-leverage": Choice(
        hints=[
            "Run `residual_variances(X_far, many_errors)`. Which observation has the smallest "
            "variance?",
            "Add each variance to the leverage of the same observation.",
        ],
        solution="""
            H_far = hat_matrix(X_far)
            variances = np.var([row - H_far @ row for row in many_errors], axis=0)  # as in (a)
            # The leverages are 0.35, 0.27, 0.23, 0.20 and 0.95.
            # The simulated variances are near 0.65, 0.73, 0.77, 0.80 and 0.05.
            # Each pair adds up to about 1.
            variance_formula = "a"
        """,
        moral="The line follows a point of high leverage, so that point's residual is usually "
        "small even when its error is large.",
        right="a",
        mistakes=[
            (
                "That is the variance of the fitted value. The last point has the most leverage, "
                "and its residual varies least.",
                "b",
            ),
            (
                "That is the variance of each error. The residuals vary less, because the line "
                "moves towards them.",
                "c",
            ),
            (
                "That is too small. It counts the observation's own error, but the other errors "
                "move the line too.",
                "d",
            ),
        ],
    ),
    "05-rows-add-to-one": Written(
        hints=[
            "The vector of row sums is H times the column of ones.",
            "The lesson showed that HX = X. What does that say about each column of X?",
        ],
        solution=r"""
            1. $HX = X$, so $H$ leaves each column of $X$ unchanged.
            2. One column is $\mathbf{1}$, so $H\mathbf{1} = \mathbf{1}$.
            3. Entry $i$ of $H\mathbf{1}$ is $\sum_j h_{ij} \cdot 1$, the sum of row $i$. By step 2,
               that sum is 1.
            4. So $H(y + 10 \cdot \mathbf{1}) = Hy + 10 \cdot \mathbf{1}$. Every fitted value rises by
               10.
        """,
        must_contain=[
            r"$H\mathbf{1} = \mathbf{1}$, because $\mathbf{1}$ is a column of $X$",
            r"that $H\mathbf{1}$ holds the row sums",
            "that every fitted value rises by 10",
        ],
    ),
    "05-smallest-leverage": Written(
        hints=[
            "You will get three sums. Part (a) gives one of them.",
            "The sum of the squares of row i is entry (i, i) of HHᵀ. Use symmetry, and HH = H.",
        ],
        solution=r"""
            1. Multiply out each of the $n$ squares, and add:
               $\sum_j (h_{ij} - 1/n)^2 = \sum_j h_{ij}^2 - (2/n)\sum_j h_{ij} + n/n^2$.
            2. $H$ is symmetric, so $\sum_j h_{ij}^2 = \sum_j h_{ij}h_{ji}$. That is entry $(i, i)$ of
               $HH$.
            3. $H$ is idempotent, so that entry is $h_{ii}$.
            4. By (a), $\sum_j h_{ij} = 1$.
            5. So the sum in step 1 is $h_{ii} - 2/n + 1/n = h_{ii} - 1/n$.
            6. A sum of squares is never negative, so $h_{ii} \ge 1/n$.
        """,
        must_contain=[
            r"$\sum_j h_{ij}^2 = h_{ii}$, because $H$ is symmetric and idempotent",
            "the row sum of 1",
            "that a sum of squares is never negative",
        ],
    ),
    "05-hidden-leverage": Example(
        hints=[
            "Draw the five points, with x₁ across and x₂ up. Which parts of the square are empty?",
            "In these rows the two predictors rise together. Make one high and the other low.",
        ],
        solution="""
            # The five points lie near the rising diagonal, and (1, 5) is far from that diagonal.
            # Its leverage is 0.90.
            sixth_row = [1, 5]
        """,
        moral="A row can have high leverage because its combination of values is unusual, "
        "although each value alone is inside the range of the other rows.",
        shape=(2,),
        requirements=[
            ("Each value must be from 1 to 5.", lambda row: np.all((row >= 1) & (row <= 5))),
            (
                "Its leverage is not above 0.8. Move further from the diagonal along which the "
                "other five lie.",
                lambda row: _sixth_leverage(row) > 0.8,
            ),
        ],
        measured=lambda row: f"its leverage: {_sixth_leverage(row):.3f}",
    ),
    "05-chase-the-line": Value(
        hints=[
            "If yᵢ changes by d, its fitted value changes by 0.75d. How does the residual change?",
            "The new residual is 2 + d − 0.75d. Set that to 0.",
        ],
        solution="""
            # y changes by d, and its fitted value by 0.75 d. The residual becomes 2 + 0.25 d.
            change = -2 / (1 - 0.75)
        """,
        moral="The residual was only 2, but the point was 8 above the prediction from all the "
        "other rows.",
        right=-8,
        mistakes=[
            (
                "That would work if the line stayed still. But the line moves down with the point.",
                -2,
            ),
            (
                "That lowers the fitted value by 2. The residual changes by only (1 − h) times "
                "the change in y.",
                -2 / 0.75,
            ),
            ("You multiplied by 1 − h. Divide by it.", -0.5),
        ],
    ),
}
