# %% [markdown]
# # 16 · Problems: Your own data
#
# This guided project follows [lesson 16](../16_your_own_data.ipynb), and takes about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("16-choose-the-model")` gives that part's hints one at a time, and
# `check.solution("16-choose-the-model")` gives its worked solution.

# %%
from pathlib import Path
from tempfile import mkdtemp

import numpy as np

from course import check, figures
from helpers import design_matrix, load, ols, plots, read_table

# %% [markdown]
# Health surveys often ask people for their weight, because that is cheaper than weighing them.
# Davis (1990) both asked and measured 200 people who exercised regularly. Call a person's reported
# weight minus their measured weight the **reporting error**. Your question is:
#
# **Among people of the same measured weight, do men and women differ in their mean reporting
# error?**
#
# The problems take you from a file to a report. Each step builds on the ones before it, so do them
# in order. The rubric at the end says how to mark the work.
#
# ## Problem 1: plan before you look

# %% [markdown]
# **(a)** `error` is the reporting error, and `weight` is the measured weight. In which model does
# the coefficient of sex answer the question? Answer with one letter, in quotes.
#
# - **a.** `error ~ sex`
# - **b.** `error ~ reported_weight + sex`
# - **c.** `error ~ weight + sex`
# - **d.** `error ~ weight + reported_weight + sex`

# %% tags=["exercise"]
planned = ...  # your answer here
check("16-choose-the-model", planned)

# %% [markdown]
# **(b)** Take any design matrix $X$ that has measured weight as a column. You regress `error` on
# $X$. A colleague regresses `reported_weight` on the same $X$, and gets a far higher $R^2$. Prove
# that the two fits have the same residuals, and differ only in the slope of weight. Why do the
# values of $R^2$ differ?

# %% tags=["exercise"]
response_proof = r"""
...
"""
check("16-same-answer-proof", response_proof)

# %% [markdown]
# ## Problem 2: read and check the file
#
# The next cell saves the data in a temporary folder, as a colleague might send them, and prints the
# first lines. Check the file as if you had not seen this code. Weights are in kg, and heights in
# cm.

# %%
sent = load("reported_weights").fillna(0)
path = Path(mkdtemp(), "weights.csv")
sent.to_csv(path, sep=";", decimal=",", index=False)
for line in path.read_text(encoding="utf-8").splitlines()[:4]:
    print(line)

# %% [markdown]
# **(a)** Read the file with `read_table(path)`, and look at `.describe()`. Some people did not
# report a weight. How many? Give `[women, men]`, exactly.

# %% tags=["exercise"]
not_reported = ...  # your answer here
check("16-who-is-missing", not_reported)

# %% [markdown]
# **(b)** One person's *measurements* cannot be right. Find the row, and decide from its other
# columns what went wrong. Give its label in the table, a whole number. The first row has the
# label 0.

# %% tags=["exercise"]
bad_row = ...  # your answer here
check("16-impossible-row", bad_row)

# %% [markdown]
# ## Problem 3: look
#
# Try Problem 2 before you read on. This cell makes both repairs, and gives you arrays for the rest
# of the project.

# %%
people = sent[sent["reported_weight"] > 0].copy()
swapped = people["weight"] > people["height"]
people.loc[swapped, ["weight", "height"]] = people.loc[swapped, ["height", "weight"]].to_numpy()

weight = people["weight"].to_numpy(dtype=float)
error = people["reported_weight"].to_numpy() - weight
male = (people["sex"] == "M").to_numpy(dtype=float)

# %% alt="Reporting error against measured weight, for women and men. Most errors are within 5 kg of zero. Women weigh from 39 to 78 kg and men from 54 to 119 kg, so the groups overlap only in the middle."
figures.groups(
    weight, error, people["sex"], xlabel="measured weight (kg)", ylabel="reporting error (kg)"
)

# %% [markdown]
# **(a)** Find the mean reporting error of each sex. Give `[women, men]`, to two decimals.

# %% tags=["exercise"]
mean_errors = ...  # your answer here
check("16-mean-errors", mean_errors)

# %% [markdown]
# **(b)** Work by hand. There are 101 women in these rows. Suppose that one of their measured
# weights had been typed 109 kg too high. By how much would the women's mean error change? Give two
# decimals, with the sign.

# %% tags=["exercise"]
typo_shift = ...  # your answer here
check("16-cost-of-a-typo", typo_shift)

# %% [markdown]
# ## Problem 4: fit the model

# %% [markdown]
# **(a)** Fit the model that answers the question, with `ols` and the arrays of Problem 3. Give the
# coefficient of `male`, to two decimals.

# %% tags=["exercise"]
sex_gap = ...  # your answer here
check("16-sex-coefficient", sex_gap)

# %% [markdown]
# **(b)** The men's errors look a little more spread out than the women's. Give the robust 95%
# interval for that coefficient as `[lower, upper]`, to two decimals.

# %% tags=["exercise"]
sex_interval = ...  # your answer here
check("16-robust-interval", sex_interval)

# %% [markdown]
# ## Problem 5: check the result

# %% alt="Three diagnostic plots. The residuals form two clumps with no bend. The Q-Q plot leaves the diagonal at both ends, most at the top. One row has much more leverage than the rest, and a large positive residual."
fit = ols(design_matrix(weight, male), error, response="error")
first, second, third = plots.panels(3)
plots.residuals(fit, ax=first)
plots.qq(fit, ax=second)
plots.leverage(fit, ax=third)

# %% [markdown]
# **(a)** Write one or two sentences about each plot. For each fault that you see, say what it could
# do to your results.

# %% tags=["exercise"]
diagnosis = r"""
...
"""
check("16-read-diagnostics", diagnosis)

# %% [markdown]
# **(b)** Fit the model again without the row that has the largest Cook's distance. Give the
# coefficient of `male`, to two decimals.

# %% tags=["exercise"]
gap_without = ...  # your answer here
check("16-without-one-row", gap_without)

# %% [markdown]
# **(c)** The model assumes that the gap between the sexes is the same at every weight. Add the
# interaction, and give its usual (not robust) p-value, to two decimals.

# %% tags=["exercise"]
p_own_slopes = ...  # your answer here
check("16-own-slopes", p_own_slopes)

# %% [markdown]
# **(d)** The slope of weight in `fit` is slightly negative. Would such a slope show that heavier
# people understate their weight more? Two people truly weigh 60 kg and two weigh 80 kg, and all
# report exactly that. The scale is wrong by at most 2 kg. Its first two readings have mean 60, and
# its last two have mean 80. Find four such readings for which the slope of the reporting error on
# the reading is negative. Whole numbers will do.

# %% tags=["exercise"]
readings = ...  # your answer here
check("16-noisy-scale", readings)

# %% [markdown]
# ## Problem 6: predict and report

# %% [markdown]
# **(a)** Use `fit` to give the 95% prediction interval for the reporting error of one woman who
# weighs 60 kg. Give `[lower, upper]`, to one decimal.

# %% tags=["exercise"]
error_range = ...  # your answer here
check("16-one-woman", error_range)

# %% [markdown]
# **(b)** Write your report, in at most 200 words, for someone who plans a health survey and knows
# no regression. Read the rubric below first.

# %% tags=["exercise"]
report = r"""
...
"""
check("16-report", report)

# %% [markdown]
# ## Rubric
#
# Give each row 2 marks if the work does everything in it, 1 mark if it does part, and 0 otherwise.
# The total is out of 14. Go back to any row that has less than 2.
#
# | step | for 2 marks, the work |
# | :-- | :-- |
# | question | names the response, the comparison and what is held fixed, and uses the model that matches |
# | data | finds missing and impossible values, says what was done about them, and counts the rows used |
# | plots | shows the data with units, and says where the groups overlap |
# | estimate | states the coefficient as a comparison, in its units, with a suitable interval |
# | checks | reads the residual plots, and says whether one row or another model changes the answer |
# | limits | says to whom the result applies, and claims no cause that the data cannot show |
# | writing | answers the question in plain words, with sensible rounding, in at most 200 words |
#
# The rubric suits any analysis. For a second project, write a question about a file of your own,
# take the same six steps, and mark it in the same way.
