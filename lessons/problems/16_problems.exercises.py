"""The parts of problem set 16."""

import numpy as np

from course.exercises import Choice, Example, Value, Written
from helpers import design_matrix, ols
from helpers.data import load_arrays

people = load_arrays("reported_weights")
answered = ~np.isnan(people["reported_weight"])
# In one row the weight and the height are exchanged, so the smaller number is the weight.
weight = np.minimum(people["weight"], people["height"])[answered]
male = people["sex"][answered] == "M"
error = people["reported_weight"][answered] - weight
fit = ols(design_matrix(weight, male), error)
own_slopes = ols(design_matrix(weight, male, weight * male), error)
means = np.array([error[~male].mean(), error[male].mean()])
woman = [[1, 60, 0]]
true_weights = np.array([60, 60, 80, 80])


def gap_without(row):
    return ols(np.delete(fit.X, row, axis=0), np.delete(error, row)).coefficients[2]


EXERCISES = {
    "16-choose-the-model": Choice(
        hints=[
            "Find the response, the predictor of interest, and what the question holds fixed.",
        ],
        solution="""
            # The response is the error, the predictor of interest is sex, and measured weight is held fixed.
            planned = "c"
        """,
        moral="The question chose the model, so its interval will not be affected by a search.",
        right="c",
        mistakes=[
            ("That compares all the men with all the women, whatever they weigh.", "a"),
            (
                "That compares people who report the same weight. The question holds measured "
                "weight fixed.",
                "b",
            ),
            (
                "The error is exactly the difference of those two columns. The fit would be "
                "perfect, and say nothing.",
                "d",
            ),
        ],
    ),
    "16-same-answer-proof": Written(
        hints=[
            "Her response is y + x, where y is the error and x is the measured weight, a "
            "column of X.",
            "Write x = Xu, where u is all zeros but for one 1. Put y + Xu into the formula for b.",
        ],
        solution=r"""
            1. Let $y$ be the error. Measured weight is a column of $X$, so it is $Xu$, where $u$
               has 1 in the place of that column and 0 elsewhere. Her response is $y + Xu$.
            2. Her coefficients are $(X^\top X)^{-1}X^\top(y + Xu) = b + u$, because
               $(X^\top X)^{-1}X^\top X = I$.
            3. So her slope of weight is larger by 1, and the other coefficients are unchanged.
            4. Her residuals are $y + Xu - X(b + u) = y - Xb$, the same as before.

            SSE is therefore the same. But reported weights vary much more than reporting errors do,
            so her SST is larger, and so is $R^2 = 1 - \text{SSE}/\text{SST}$. Her model is no
            better.
        """,
        must_contain=[
            "the responses differ by a column of $X$",
            "only the slope of weight changes, by 1",
            "the same SSE, but a different SST",
        ],
    ),
    "16-who-is-missing": Value(
        hints=[
            "Look at the minimum of each column. Is it a possible value?",
            "A 0 stands for no answer. Select the rows that have it, and count each sex with "
            "`.value_counts()`.",
        ],
        solution="""
            as_read = read_table(path)
            # Nothing is marked as missing, but the smallest reported weight is 0, which is impossible.
            no_answer = as_read.loc[as_read["reported_weight"] == 0, "sex"]
            not_reported = [(no_answer == "F").sum(), (no_answer == "M").sum()]
        """,
        moral="Left in the data, these 17 zeros would count as people who reported far too little.",
        right=[11, 6],
        mistakes=[
            ("No cell is empty, but look at the smallest reported weight.", [0, 0]),
            ("Those are the people who did report a weight.", [101, 82]),
        ],
    ),
    "16-impossible-row": Value(
        hints=[
            "Plot measured height against measured weight, or look at their extremes.",
            "`.idxmin()` gives the label of a column's smallest value. Show that row with `.loc`.",
        ],
        solution="""
            # The row says 166 kg and 57 cm, but the woman reported 56 kg and 163 cm.
            bad_row = read_table(path)["height"].idxmin()
        """,
        moral="Her weight and height were typed in each other's columns, so we can repair the "
        "row and keep it.",
        right=11,
        mistakes=[
            ("That is the row's position if you count from 1. The labels start at 0.", 12),
            ("That man is heavy, but his height and his own report agree with it.", 20),
        ],
    ),
    "16-mean-errors": Value(
        hints=[
            "`error[male == 1]` holds the men's errors.",
        ],
        solution="""
            # A negative error means that the person reported less than the scale showed.
            mean_errors = [error[male == 0].mean(), error[male == 1].mean()]
        """,
        moral="On average the women reported about half a kilogram too little, and the men "
        "about as much too much.",
        right=means,
        decimals=2,
        mistakes=[
            (
                "Those are the mean sizes of the errors. Keep their signs.",
                [np.abs(error[~male]).mean(), np.abs(error[male]).mean()],
            ),
            (
                "The second number is the men's difference from the women. Give the men's own "
                "mean.",
                [means[0], means[1] - means[0]],
            ),
        ],
    ),
    "16-cost-of-a-typo": Value(
        hints=[
            "The error is reported minus measured. How does this one woman's error change?",
            "A mean changes by the change in the total, divided by the number of values.",
        ],
        solution="""
            # Her measured weight is 109 kg too high, so her error is 109 kg too low.
            typo_shift = -109 / 101
        """,
        moral="One wrong row would have moved the mean by as much as the whole difference "
        "between the sexes.",
        right=-109 / 101,
        decimals=2,
        mistakes=[
            ("Divide by the number of women, not by the number of people.", -109 / 183),
            ("The measured weight is subtracted, so a larger one lowers the error.", 109 / 101),
        ],
    ),
    "16-sex-coefficient": Value(
        hints=[
            "Use `ols(design_matrix(weight, male), error)`. The intercept comes first.",
        ],
        solution="""
            # The columns are the ones, weight and male, so we want the last coefficient.
            sex_gap = ols(design_matrix(weight, male), error).coefficients[2]
        """,
        moral="At the same measured weight, men report about 1.6 kg more than women do, on "
        "average.",
        right=fit.coefficients[2],
        decimals=2,
        mistakes=[
            ("That is the difference of the two means. Hold weight fixed.", means[1] - means[0]),
            ("That is the slope of weight.", fit.coefficients[1]),
        ],
    ),
    "16-robust-interval": Value(
        hints=[
            "A fit's `.robust()` has the same coefficients, with robust standard errors.",
            "`.confidence_intervals()` has one row for each coefficient.",
        ],
        solution="""
            # Robust standard errors do not assume that every row has the same variance.
            robust_fit = ols(design_matrix(weight, male), error).robust()
            sex_interval = robust_fit.confidence_intervals()[2]
        """,
        moral="The interval is wholly above 0, and is much like the usual one.",
        right=fit.robust().confidence_intervals()[2],
        decimals=2,
        mistakes=[
            ("That is the usual interval. Call `.robust()` first.", fit.confidence_intervals()[2]),
            (
                "That is the interval for the slope of weight.",
                fit.robust().confidence_intervals()[1],
            ),
        ],
    ),
    "16-read-diagnostics": Written(
        hints=[
            "Look for a bend or unequal spread, then for long tails, then for a row that has "
            "both high leverage and a large residual.",
            "Which depends more on normal errors: an interval for a coefficient, or one for a "
            "single person?",
        ],
        solution=r"""
            The residuals form two clumps, the women and the men, with no clear bend and only a
            small difference in spread, which robust standard errors allow for. The Q-Q plot has
            longer tails than a normal distribution, with one outlier who reported 9 kg too much.
            That matters little for a coefficient from 183 rows, but makes a prediction interval
            less reliable. One row has both the highest leverage and a large residual, so we should
            check whether the result depends on it.
        """,
        must_contain=[
            "no clear bend, and at most a small difference in spread",
            "long tails and one outlier, which matter most for prediction intervals",
            "one influential row, to be checked and not simply deleted",
        ],
    ),
    "16-without-one-row": Value(
        hints=[
            "`np.argmax(fit.cooks_distance)` is the position of that row.",
            "Make an array that is True for all the other rows, and use it on `weight`, "
            "`male` and `error`.",
        ],
        solution="""
            # The row is the heaviest man, at 119 kg. Nothing suggests that it is wrong.
            others = np.arange(fit.n) != np.argmax(fit.cooks_distance)
            gap_without = ols(design_matrix(weight[others], male[others]), error[others]).coefficients[2]
        """,
        moral="The estimate moves by less than one standard error, so the conclusion stands and "
        "we keep the row.",
        right=gap_without(np.argmax(fit.cooks_distance)),
        decimals=2,
        mistakes=[
            (
                "That is the coefficient with every row. Leave one out, and fit again.",
                fit.coefficients[2],
            ),
            (
                "You removed the largest residual. Cook's distance uses leverage too.",
                gap_without(np.argmax(fit.residuals)),
            ),
        ],
    ),
    "16-own-slopes": Value(
        hints=[
            "The new column is `weight * male`. Keep the other columns too.",
            "There is only one extra column, so its entry of `.p_values` is the test.",
        ],
        solution="""
            # The product's coefficient is the men's slope minus the women's slope.
            p_own_slopes = ols(design_matrix(weight, male, weight * male), error).p_values[3]
        """,
        moral="There is no clear evidence that the gap changes with weight, so we keep the "
        "planned model.",
        right=own_slopes.p_values[3],
        decimals=2,
        mistakes=[
            (
                "That is the p-value of the dummy, which tests the gap at a weight of 0.",
                own_slopes.p_values[2],
            ),
            (
                "That is the p-value of weight, which tests the women's slope.",
                own_slopes.p_values[1],
            ),
            (
                "That is the robust p-value. This part asks for the usual one.",
                own_slopes.robust().p_values[3],
            ),
        ],
    ),
    "16-noisy-scale": Example(
        hints=[
            "Let the scale read too low for one person in each pair, and equally too high for "
            "the other.",
            "When a reading is too high, what is the sign of reported minus measured?",
        ],
        solution="""
            # The reporting errors are 2, -2, 2, -2. Within each pair, the higher reading has the lower error.
            # The slope is -16 / 416, about -0.04.
            readings = [58, 62, 78, 82]
        """,
        moral="Noise in the measured weight is in both the predictor and the response, so it "
        "gives a negative slope even when every report is true.",
        shape=(4,),
        requirements=[
            (
                "Each reading must be within 2 kg of the true weight: 60, 60, 80, 80.",
                lambda x: np.abs(x - true_weights).max() <= 2,
            ),
            (
                "The first two readings must have mean 60, and the last two mean 80.",
                lambda x: np.allclose(x[::2] + x[1::2], [120, 160]),
            ),
            (
                "With a perfect scale the slope is 0. Make some readings wrong.",
                lambda x: (x - x.mean()) @ (true_weights - x) < 0,
            ),
        ],
    ),
    "16-one-woman": Value(
        hints=[
            "Her row of the design matrix is (1, 60, 0).",
            "Pass a list that holds that row to `fit.prediction_intervals`.",
        ],
        solution="""
            # The row holds the 1 for the intercept, her weight, and 0 for the dummy.
            error_range = fit.prediction_intervals([[1, 60, 0]])[0]
        """,
        moral="Individuals differ by much more than the sexes do, though this interval is rough "
        "because the spread is unequal and the tails are long.",
        right=fit.prediction_intervals(woman)[0],
        decimals=1,
        mistakes=[
            (
                "That interval is for the mean of all such women. One woman varies more.",
                fit.mean_intervals(woman)[0],
            ),
            (
                "That is the interval for a man. For a woman, the dummy is 0.",
                fit.prediction_intervals([[1, 60, 1]])[0],
            ),
        ],
    ),
    "16-report": Written(
        hints=[
            "Start with who was studied. Then answer the question in its own words, in kilograms.",
            "Add what you repaired and checked. End with the limits: at which weights are "
            "there both men and women, and to whom does the result apply?",
        ],
        solution=r"""
            We studied 200 people who exercised regularly. We used the 183 who reported a weight,
            and repaired one record in which weight and height were exchanged.

            Among people of the same measured weight, men reported on average 1.6 kg more than women
            did (95% interval 0.7 to 2.5 kg, allowing for unequal spread). Without holding weight
            fixed, the gap is 1.1 kg. Individuals vary more than this: a report typically differs
            from the model's prediction by about 2 kg.

            We chose the model before seeing the data. Leaving out the most influential person did
            not change the conclusion, and we found no clear evidence that the gap changes with
            weight.

            Both sexes are present only between 54 and 78 kg, so the comparison is an extrapolation
            at other weights. People who gave no weight may differ from those who did, and people
            who exercise may know their weight unusually well. So the result may not hold in a
            general survey. The data do not show why the sexes differ.
        """,
        must_contain=[
            "who was studied, who was left out, and what was repaired",
            "the estimate and its interval in kg, and what was held fixed",
            "the size of the gap compared with the variation between people",
            "the checks that were made, and their results",
            "the limits: overlap, missing answers, who was sampled, and no claim about causes",
        ],
    ),
}
