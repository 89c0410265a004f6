"""The parts of problem set 18."""

import numpy as np

from course.exercises import Choice, Example, Function, Value, Written, is_zero
from helpers import design_matrix, ols
from helpers.data import load_arrays

trees = load_arrays("trees")
fit = ols(
    design_matrix(np.log(trees["diameter"]), np.log(trees["height"])), np.log(trees["volume"])
)
slopes = np.eye(3)[1:]
shape_F = fit.test(slopes, [2, 1]).statistic
cone = np.array([np.log(np.pi / 1728), 2, 1])
X_shop = [[1, 0, 0, 1, 0, 0], [1, 0, 0, 0, 1, 0], [0, 1, 0, 1, 0, 0], [0, 0, 1, 0, 0, 1]]


def groups_in_rows(rng):
    return (rng.normal(10, 2, (rng.integers(6, 9), rng.integers(3, 6))),)


def extreme_t(Y, ddof=1):
    return np.ptp(Y.mean(axis=1)) / np.sqrt(2 * Y.var(axis=1, ddof=ddof).mean() / Y.shape[1])


EXERCISES = {
    "18-angle-sum": Value(
        hints=[
            "Find b, and then s². There are six rows and three columns.",
            "Here c = (1, 1, 1) and d = 180. The squared standard error is s²cᵀGc.",
        ],
        solution="""
            # The means are 50, 62 and 71. Every residual is -1 or 1, so s squared is 6 / 3 = 2.
            # c @ G @ c is 3 / 2, so the standard error is the square root of 3.
            angle_t = (183 - 180) / np.sqrt(3)
        """,
        moral="With 3 degrees of freedom the cut-off is 3.18, so there is no clear evidence of "
        "bias.",
        right=np.sqrt(3),
        decimals=2,
        mistakes=[
            ("You divided by the variance. Divide by its square root.", 1),
            ("You used s² = 1. Divide SSE by n − p, which is 3.", np.sqrt(6)),
            ("You used the standard error of one mean. The sum of three varies more.", 3),
        ],
    ),
    "18-two-angle-claims": Value(
        hints=[
            "The rows of C are (1, 0, 0) and (1, 1, 1), and d = (48, 180). Find m = Cb − d.",
            "s² is 2, so s²G = I and F = mᵀ(CCᵀ)⁻¹m / q. Invert the 2 × 2 matrix CCᵀ.",
        ],
        solution="""
            # m = (2, 3). C @ C.T is [[1, 1], [1, 3]], and its inverse is [[3, -1], [-1, 1]] / 2.
            # That inverse times m is (1.5, 0.5). Take the dot product with m, and divide by q = 2.
            angle_F = (2 * 1.5 + 3 * 0.5) / 2
        """,
        moral="A high reading of the first angle would explain much of both misses, and F "
        "counts it only once.",
        right=2.25,
        decimals=2,
        mistakes=[
            ("Divide by q = 2 as well.", 4.5),
            ("You used CGCᵀ itself in the middle. The formula needs its inverse.", 43 / 8),
            ("You did not invert CCᵀ.", 21.5),
            ("You averaged the two values of t². But both use b₁, so they are correlated.", 3.5),
        ],
    ),
    "18-which-estimable": Choice(
        hints=[
            "Try to make each one by adding and subtracting rows of X.",
            "The second row minus the first is the difference between machines B and A.",
        ],
        solution="""
            # Row 3 + row 2 - row 1 is (0, 1, 0, 0, 1, 0), which is worker 2 on machine B.
            estimable = "b"
        """,
        moral="Worker 1 links the two machines, but this estimate relies on the model having no "
        "interaction.",
        right="b",
        mistakes=[
            (
                "Add 1 to every worker and subtract 1 from every machine. No mean changes, but "
                "w₁ does.",
                "a",
            ),
            (
                "Only worker 3 used machine C, and used no other. A slow machine would look the "
                "same as a slow worker.",
                "c",
            ),
        ],
    ),
    "18-cannot-compare": Example(
        hints=[
            "The mean times stay the same when Xv = 0.",
            "Make worker 3 slower. Which machine must become faster to hide it?",
        ],
        solution="""
            # Worker 3 takes 1 longer, and machine C takes 1 less. The last row's mean is unchanged.
            # No other row uses either of them, and w1 - w3 falls by 1.
            hidden_change = [0, 0, 1, 0, 0, -1]
        """,
        moral="Two sets of coefficients give the same means but different values of w₁ − w₃, so "
        "no estimate can be unbiased for both.",
        shape=(6,),
        requirements=[
            ("That changes at least one mean time. You need Xv = 0.", lambda v: is_zero(X_shop, v)),
            (
                "The means stay the same, but so does w₁ − w₃. Change those two by different "
                "amounts.",
                lambda v: not np.isclose(v[0], v[2]),
            ),
        ],
    ),
    "18-one-more-job": Choice(
        hints=[
            "A new row helps only if it is not a linear combination of the old rows.",
            "Two workers can be compared if they have used the same machine.",
        ],
        solution="""
            # Machine A compares workers 1 and 2. Machine C now compares workers 2 and 3.
            # The sum of those two differences compares workers 1 and 3.
            next_job = "a"
        """,
        moral="What is estimable depends on which rows you collect, so you can check it before "
        "you have any data.",
        right="a",
        mistakes=[
            (
                "That row is a linear combination of the first three, so the rank does not rise.",
                "b",
            ),
            ("A repeated row helps to estimate σ, but the rank does not rise.", "c"),
        ],
    ),
    "18-same-f-proof": Written(
        hints=[
            "Put AC in place of C, and Ad in place of d. What happens to m?",
            "Write M = CGCᵀ. The new middle matrix is the inverse of AMAᵀ. Do not invert C, "
            "which need not be square.",
        ],
        solution=r"""
            1. The new miss is $ACb - Ad = Am$.
            2. Write $M = CGC^\top$. Its new value is $(AC)G(AC)^\top = AMA^\top$, because
               transposing reverses a product.
            3. $A$, $M$ and $A^\top$ are square and invertible. So
               $(AMA^\top)^{-1} = (A^\top)^{-1}M^{-1}A^{-1}$.
            4. By steps 1 and 3, the new top of $F$ has $m^\top A^\top(A^\top)^{-1}M^{-1}A^{-1}Am$.
            5. Each matrix cancels the inverse beside it, which leaves $m^\top M^{-1}m$.
            6. The number of rows $q$ and the fit's $s^2$ have not changed. So $F$ is the same.
        """,
        must_contain=[
            r"$m$ becomes $Am$, and $CGC^\top$ becomes $ACGC^\top A^\top$",
            "the inverse of the product, and the cancelling",
            "$q$ and $s^2$ do not change",
        ],
    ),
    "18-rows-matter-for-t": Value(
        hints=[
            "Each row is a difference of two independent estimates, each with variance 1.",
            "Since s²G = I, the statistic is mᵀ(CCᵀ)⁻¹m / q. Use either person's C.",
        ],
        solution="""
            # Every difference has the standard error sqrt(2). Ana's are 3 and 3, and Ben's are 3 and 6.
            C_ana = np.array([[-1, 1, 0], [0, -1, 1]])
            m_ana = C_ana @ [10, 13, 16]
            shared_F = m_ana @ np.linalg.inv(C_ana @ C_ana.T) @ m_ana / 2
            t_and_F = [3 / np.sqrt(2), 6 / np.sqrt(2), shared_F]
        """,
        moral="Separate t tests depend on how the claim is written, and the F test does not.",
        right=[3 / np.sqrt(2), 6 / np.sqrt(2), 9],
        decimals=2,
        mistakes=[
            (
                "The t values are right. Divide the last number by q = 2.",
                [3 / np.sqrt(2), 6 / np.sqrt(2), 18],
            ),
            (
                "F is right. A difference of two estimates has the standard error √2, not 1.",
                [3, 6, 9],
            ),
            (
                "You averaged Ana's two values of t². Her two differences are correlated.",
                [3 / np.sqrt(2), 6 / np.sqrt(2), 4.5],
            ),
        ],
    ),
    "18-best-against-worst": Written(
        hints=[
            "Before she saw the loaves, which pairs might she have ended up testing?",
            "Bonferroni protects a list that is fixed in advance. What is on this list?",
        ],
        solution=r"""
            Although the flours are the same, her test rejects in about a third of the samples, and
            not in 5%. By choosing the highest and lowest means, she takes the largest $|t|$ of all
            $6 \times 5/2 = 15$ pairs. Bonferroni with $k = 15$ protects all those pairs together,
            and so it protects whichever she picks. Its rate is below 5%.

            Two flours against the other four is not on that list. For any contrast that the data
            suggest, she needs Scheffé's method.
        """,
        must_contain=[
            "the false rejection rate is about a third",
            "choosing the extremes is the same as trying all 15 pairs",
            "other contrasts are not on the list, and need Scheffé's method",
        ],
    ),
    "18-scheffe-for-contrasts": Value(
        hints=[
            "How many linearly independent rows does it take to say that six means are equal? "
            "That is q.",
            "The multiplier is the square root of qF*. Read F* from the table.",
        ],
        solution="""
            # Every contrast is a linear combination of the five differences from the first flour.
            # There are 30 - 6 = 24 residual degrees of freedom.
            scheffe = np.sqrt(5 * 2.621)  # F* is from the table, or stats.f(5, 24).ppf(0.95)
        """,
        moral="That is only a little more than Bonferroni's 3.26 for the pairs, and it covers "
        "every contrast.",
        right=3.619844,
        decimals=2,
        mistakes=[
            (
                "You used q = 6, which covers every combination. Contrasts need only q = 5.",
                3.879321,
            ),
            ("Multiply F* by q before you take the square root.", 1.618843),
            ("That is qF*. Take its square root.", 13.103271),
        ],
    ),
    "18-extreme-t": Function(
        hints=[
            "With r loaves in each group, XᵀX is r times the identity. So what is cᵀGc for a "
            "difference?",
            "The residuals are each row of `Y` minus its own mean. Their degrees of freedom "
            "are the number of loaves minus the number of groups.",
        ],
        solution="""
            def extreme_t(Y):
                groups, r = Y.shape
                means = Y.mean(axis=1)
                SSE = sum(np.sum((Y[j] - means[j]) ** 2) for j in range(groups))
                s = np.sqrt(SSE / (groups * r - groups))
                # G is I / r, so c @ G @ c is 2 / r. The result is never negative.
                return (means.max() - means.min()) / (s * np.sqrt(2 / r))
        """,
        moral="Every pair has the same standard error, so the two extreme means always give the "
        "largest t.",
        inputs=groups_in_rows,
        right=extreme_t,
        without=["ols"],
        mistakes=[
            (
                "You used the standard error of one mean. A difference has twice the variance.",
                lambda Y: extreme_t(Y) * np.sqrt(2),
            ),
            (
                "Divide SSE by n − p, not by n. Each group's mean uses one degree of freedom.",
                lambda Y: extreme_t(Y, ddof=0),
            ),
        ],
    ),
    "18-same-shape": Value(
        hints=[
            "C has two rows and three columns. The claim says nothing about the intercept.",
            "`tree_fit.test(C, d).statistic` is F.",
        ],
        solution="""
            # One row for each slope, with 0 in the intercept's column.
            shape_F = tree_fit.test([[0, 1, 0], [0, 0, 1]], [2, 1]).statistic
        """,
        moral="The p-value is 0.85, so the data agree well with volume being proportional to D²h.",
        right=shape_F,
        decimals=2,
        mistakes=[
            ("That tests whether both slopes are 0. Give d as well.", fit.f_statistic),
            ("That is the p-value. Give the statistic.", fit.test(slopes, [2, 1]).p_value),
            ("Divide by q = 2.", 2 * shape_F),
        ],
    ),
    "18-exactly-a-cone": Value(
        hints=[
            "The claim now fixes all three coefficients, so C is the identity.",
            "The first entry of d is `np.log(np.pi / 1728)`. Do not round it.",
        ],
        solution="""
            # Three equations: one for the intercept, and one for each slope.
            cone_F = tree_fit.test(np.eye(3), [np.log(np.pi / 1728), 2, 1]).statistic
        """,
        moral="The 5% cut-off is 2.95, so the formula for a cone is clearly rejected.",
        right=fit.test(np.eye(3), cone).statistic,
        decimals=1,
        mistakes=[
            (
                "That tests the intercept alone. The claim fixes the slopes too.",
                fit.test([1, 0, 0], cone[0]).statistic,
            ),
            ("Divide by q = 3.", 3 * fit.test(np.eye(3), cone).statistic),
        ],
    ),
    "18-cone-in-words": Written(
        hints=[
            "The intercept is the log volume at D = 1 and h = 1. How does it move when a "
            "slope changes?",
            "The cone's log volumes are `X_trees @ [np.log(np.pi / 1728), 2, 1]`. Use "
            "`np.exp` to turn a difference of logs into a ratio.",
        ],
        solution=r"""
            The intercept describes a tree 1 inch thick and 1 foot tall, far outside the data. Its
            interval is wide, because a change in the slopes can make up for a change in it. So the
            estimates are strongly correlated, and the confidence region is long and thin. It misses
            most of the box that the three intervals make. The cone is inside the box, but outside
            the region.

            One combination is known precisely: the mean log volume of a typical tree. The log
            volumes are on average 0.14 above the cone's, and $\exp(0.14) = 1.15$. These trees hold
            about 15% more wood than cones with the same measured diameter and height.
        """,
        must_contain=[
            "the estimates are correlated, so the region is much smaller than the box",
            "a combination can be known precisely when single coefficients are not",
            "the trees have about 15% more volume than the cones",
        ],
    ),
}
