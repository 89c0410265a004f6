"""The parts of problem set 19."""

import numpy as np

from course.exercises import Choice, Example, Function, Value, Written
from helpers import design_matrix, ols
from helpers.data import load_arrays

_staff = load_arrays("salaries")
_male, _pay = _staff["sex"] == "Male", _staff["salary"] / 1000
_ranks = _staff["rank"] == "AssocProf", _staff["rank"] == "Prof"
_sex, _rank = ols(design_matrix(_male), _pay), ols(design_matrix(*_ranks), _pay)
_both = ols(design_matrix(_male, *_ranks), _pay)


def _experiments(rng):
    treated = np.arange(12) % 2
    heights = 2 * treated + rng.normal(size=(6, 12))
    return treated, heights, 3 * heights + rng.normal(size=(6, 12))


def _coefficients(treated, heights, yields):
    rows = zip(heights, yields, strict=True)
    return np.array([ols(design_matrix(treated, h), y).coefficients for h, y in rows])


def _gap(counts):
    means = (counts * [[10, 20], [12, 22]]).sum(axis=1) / counts.sum(axis=1)
    return means[1] - means[0]


EXERCISES = {
    "19-sum-coding": Value(
        hints=[
            "Every coding fits the three group means. Find them first.",
            "The intercept is the plain average of the three means. Each other coefficient "
            "is a group's distance from it.",
        ],
        solution="""
            # The group means are 3, 7 and 14, and their average is 8.
            b_sum = [8, 3 - 8, 7 - 8]
        """,
        moral="The intercept counts each group equally, so with unequal groups it differs "
        "from the mean of all the rows.",
        right=[8, -5, -1],
        mistakes=[
            ("That is baseline coding, with A as the baseline.", [3, 4, 11]),
            ("Those are the group means, which cell-means coding gives.", [3, 7, 14]),
            (
                "You started from the mean of all nine rows. Use the average of the three group "
                "means.",
                [83 / 9, 3 - 83 / 9, 7 - 83 / 9],
            ),
        ],
    ),
    "19-pooled-error": Value(
        hints=[
            "SSE adds the squared distances of all nine yields from their own group means. "
            "Divide it by n − p.",
            "The two means are independent, with variances σ²/2 and σ²/3.",
        ],
        solution="""
            s_squared = (2 + 8 + 20) / (9 - 3)  # the sums of squares within A, B and C
            se_B_minus_A = np.sqrt(s_squared * (1 / 2 + 1 / 3))  # the variances of the means add
        """,
        moral="Group C helps in a comparison of A with B, because it adds three degrees of "
        "freedom to the estimate of σ.",
        right=np.sqrt(25 / 6),
        decimals=2,
        mistakes=[
            ("That is the variance. Take its square root.", 25 / 6),
            ("That is s. Multiply it by √(1/2 + 1/3).", np.sqrt(5)),
            ("Your s² comes from A and B alone. Use the residuals of C too.", 5 / 3),
            (
                "You divided SSE by n − 1. Three means were fitted, so divide by n − 3.",
                np.sqrt(30 / 8 * 5 / 6),
            ),
        ],
    ),
    "19-blocks": Value(
        hints=[
            "A factor with four levels needs three dummies, such as `field == 2`.",
            "Fit both models with `ols`, and read `standard_errors[1]`.",
        ],
        solution="""
            alone = ols(design_matrix(new_seed), harvest)
            dummies = [field == 2, field == 3, field == 4]  # field 1 is the baseline
            blocked = ols(design_matrix(new_seed, *dummies), harvest)
            seed_errors = [alone.standard_errors[1], blocked.standard_errors[1]]
        """,
        moral="The estimate is 3 in both fits, but only the second removes the large "
        "differences between fields from the error.",
        right=np.sqrt([87, 1 / 3]),
        decimals=2,
        mistakes=[
            ("Those are the coefficients. Give their standard errors.", [3, 3]),
            (
                "You used the field's number as one numerical column. Use three dummies.",
                np.sqrt([87, 0.36]),
            ),
        ],
    ),
    "19-blocks-keep-the-estimate": Written(
        hints=[
            "Subtract 1/2 from the treatment dummy. What is its dot product with a block's dummy?",
            "Write the normal equation that belongs to this centred column.",
        ],
        solution=r"""
            1. Let $u$ be the treatment dummy minus $1/2$. This changes the intercept, and no
               other coefficient.
            2. In each block, $u$ has one $1/2$ and one $-1/2$. So $u$ is orthogonal to every
               block dummy, and to the column of ones.
            3. The normal equation for $u$ is $u^\top Xb = u^\top y$.
            4. By step 2, only one term on the left is not 0. So $u^\top u\,b_u = u^\top y$.
            5. Therefore $b_u = u^\top y/u^\top u$, with or without the block dummies.
        """,
        must_contain=[
            "that the centred treatment dummy is orthogonal to the blocks and to the ones",
            "that its normal equation then holds no other coefficient",
        ],
    ),
    "19-sex-after-rank": Value(
        hints=[
            "Type II adds sex after rank.",
            "Subtract the SSE with both factors from the SSE with rank alone.",
        ],
        solution="""
            rank_only = ols(design_matrix(associate, full), pay)
            rank_and_sex = ols(design_matrix(associate, full, male), pay)
            ss_sex = rank_only.ss_error - rank_and_sex.ss_error  # the fall when sex enters last
        """,
        moral="This is about an eighth of the type I value, because sex and rank are related "
        "in these data.",
        right=_rank.ss_error - _both.ss_error,
        decimals=1,
        mistakes=[
            (
                "That is type I, with sex entering first. Let it enter after rank.",
                _sex.ss_regression,
            ),
            ("That is the sum of squares of rank, after sex.", _sex.ss_error - _both.ss_error),
        ],
    ),
    "19-two-questions-about-pay": Written(
        hints=[
            "In a type I table, what has been allowed for when the first term enters?",
            "Look at both ends of the interval. Could sex affect rank?",
        ],
        solution=r"""
            Sex enters first, so the table tests the gap of 14.1, with nothing allowed for. Much
            of that gap goes with rank, since more of the men are full professors. The dean has
            not shown that there is no effect. The interval includes 0, but it also includes a gap
            of 12 thousand within a rank. Also, if sex affects promotion, then allowing for rank
            removes a part of the effect. These observational data cannot settle the cause.
        """,
        must_contain=[
            "that the table tests the unadjusted gap",
            "that the interval includes large gaps as well as 0",
            "that rank may itself depend on sex",
        ],
    ),
    "19-reverse-the-means": Example(
        hints=[
            "The job matters more than the group.",
            "Put most of A in senior jobs, and most of B in junior jobs.",
        ],
        solution="""
            # A has mean (10 + 4 * 20) / 5 = 18, and B has mean (4 * 12 + 22) / 5 = 14.
            cell_counts = [[1, 4], [4, 1]]
        """,
        moral="B earns more in each job and less overall, which is called Simpson's paradox "
        "and cannot happen with balanced cells.",
        shape=(2, 2),
        requirements=[
            (
                "Each count must be a whole number from 1 to 20.",
                lambda counts: np.isin(counts, np.arange(1, 21)).all(),
            ),
            (
                "B's mean is not below A's. Give A a larger share of the senior jobs.",
                lambda counts: _gap(counts) < -1e-9,
            ),
        ],
    ),
    "19-late-covariate": Function(
        hints=[
            "Loop over `range(len(yields))`. Experiment i has `heights[i]` and `yields[i]`.",
            "With `design_matrix(treated, heights[i])`, the treatment's coefficient is at "
            "position 1.",
        ],
        solution="""
            def mean_adjusted_effect(treated, heights, yields):
                effects = []
                for i in range(len(yields)):  # one fit for each experiment
                    fit = ols(design_matrix(treated, heights[i]), yields[i])
                    effects.append(fit.coefficients[1])
                return np.mean(effects)  # near 0 for the experiments above
        """,
        moral="The mean over many experiments shows what the method estimates, with little "
        "chance variation left.",
        inputs=_experiments,
        right=lambda treated, heights, yields: _coefficients(treated, heights, yields)[:, 1].mean(),
        mistakes=[
            (
                "That is the coefficient of height.",
                lambda treated, heights, yields: _coefficients(treated, heights, yields)[
                    :, 2
                ].mean(),
            ),
            (
                "Your model leaves out the height.",
                lambda treated, heights, yields: (
                    yields[:, treated == 1].mean() - yields[:, treated == 0].mean()
                ),
            ),
        ],
    ),
    "19-what-ancova-missed": Choice(
        hints=[
            "Follow the effect from fertiliser to height, and from height to yield.",
            "The ANCOVA compares plants of the same height.",
        ],
        solution="""
            # The fertiliser adds 2 to the height, and so 2 * 3 = 6 to the yield. At equal heights
            # the groups have equal mean yields, so the ANCOVA gives about 0.
            ancova_effect = mean_adjusted_effect(fertilised, many_heights, many_yields)
            late_conclusion = "c"
        """,
        moral="Randomisation does not protect a fit that adjusts for something the treatment "
        "has changed.",
        right="c",
        mistakes=[
            (
                "The ANCOVA holds height fixed, but the fertiliser works by changing the height.",
                "a",
            ),
            ("The effect is 6, but the ANCOVA's mean coefficient is near 0.", "b"),
            ("That is the effect on height. Each unit of height adds 3 to the yield.", "d"),
        ],
    ),
    "19-timber-power": Value(
        hints=[
            "For each power, transform `volume`, fit it on `X_trees`, and keep SSE. Use the "
            "log when the power is 0.",
            "The log-likelihood is −(n/2) log(SSE/n) + (λ − 1) Σ log y. `np.argmax` finds "
            "the position of the largest.",
        ],
        solution="""
            scores = []
            for power in powers:
                transformed = np.log(volume) if power == 0 else (volume**power - 1) / power
                SSE = ols(X_trees, transformed).ss_error
                # The second term makes the different scales comparable.
                scores.append(-31 / 2 * np.log(SSE / 31) + (power - 1) * np.log(volume).sum())
            best_power = powers[np.argmax(scores)]
        """,
        moral="The peak is near a simple power, which the next part asks you to interpret.",
        right=0.31,
        decimals=2,
        mistakes=[
            (
                "That is the edge of the grid. You get it if you leave out the term (λ − 1) Σ "
                "log y.",
                -1,
            ),
            ("That power has the lowest log-likelihood. Take the highest.", 1.5),
            ("That is a position in `powers`. Give the power at that position.", 131),
        ],
    ),
    "19-choose-the-scale": Choice(
        hints=[
            "The four responses are the powers 1, 1/3, 0 and −1.",
            "The interval runs from 0.12 to 0.49. Which of those powers is in it?",
        ],
        solution="""
            # Only 1/3 is in the interval, 0.12 to 0.49. The cube root of a volume is a length,
            # as both predictors are.
            timber_scale = "b"
        """,
        moral="The cube root fits well and has a meaning: it turns a volume into a length, "
        "like the predictors.",
        right="b",
        mistakes=[
            ("That is the power 1, which is far outside the interval.", "a"),
            (
                "That is the power 0, which is outside the interval. Logs suit these data if "
                "the predictors are logged too.",
                "c",
            ),
            ("That is the power −1, which is far outside the interval.", "d"),
        ],
    ),
    "19-units-and-power": Written(
        hints=[
            "Show that the new transformed response is a multiple of the old one, plus a constant.",
            "Find the change in each of the two terms of the log-likelihood. Does their sum "
            "depend on λ?",
        ],
        solution=r"""
            1. By the definition,
               $(cy)^{(\lambda)} = c^\lambda y^{(\lambda)} + (c^\lambda - 1)/\lambda$.
            2. The intercept absorbs the added constant. So each residual is multiplied by
               $c^\lambda$, and SSE by $c^{2\lambda}$.
            3. So the term $-\frac n2\log(\text{SSE}/n)$ changes by $-n\lambda\log c$.
            4. Each $\log y_i$ rises by $\log c$. So the second term changes by
               $(\lambda - 1)n\log c$.
            5. The two changes add up to $-n\log c$, for every $\lambda$. The whole curve moves up
               or down, and its peak stays at the same power.
        """,
        must_contain=[
            "where the intercept is used",
            "the change in each of the two terms",
            "that the total change does not depend on the power",
        ],
    ),
}
