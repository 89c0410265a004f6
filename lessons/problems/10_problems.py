# %% [markdown]
# # 10 · Problems: Tests and intervals
#
# These problems practise [lesson 10](../10_tests_and_intervals.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("10-t-by-hand")` gives that part's hints one at a time, and
# `check.solution("10-t-by-hand")` gives its worked solution.

# %%
import numpy as np
from scipy import stats

from course import check
from helpers import design_matrix, load, ols

# %% [markdown]
# ## Problem 1: a few rows by hand
#
# The least-squares line for these made-up rows is $\hat y = 6 + 2x$. Work with pencil and a
# calculator. With 3 degrees of freedom, $t^* = 3.182$ for 95%.
#
# | $x$ | −2 | −1 | 0 | 1 | 2 |
# | --- | --- | --- | --- | --- | --- |
# | $y$ | 3 | 3 | 6 | 7 | 11 |

# %% [markdown]
# **(a)** Find the slope's standard error, and its $t$ value for $H_0\colon \beta_1 = 0$. Give
# `[se, t]`, to two decimals. Do not round the standard error before you divide by it.

# %% tags=["exercise"]
se_and_t = ...  # your answer here
check("10-t-by-hand", se_and_t)

# %% [markdown]
# **(b)** Give the 95% prediction interval for one new $y$ at $x = 3$, as `[lower, upper]`, to one
# decimal.

# %% tags=["exercise"]
new_at_3 = ...  # your answer here
check("10-predict-by-hand", new_at_3)

# %% [markdown]
# **(c)** Now take only four rows, with $x = 1, 2, 3, 4$. Give four values of $y$, each a whole
# number, whose correlation with $x$ is above 0.9 and yet is not significant at 0.05. With 2 degrees
# of freedom, $t^* = 4.303$.

# %% tags=["exercise"]
strong_y = ...  # your answer here
check("10-strong-not-significant", strong_y)

# %% [markdown]
# ## Problem 2: reading a summary
#
# A factory turns ammonia into nitric acid, and some ammonia is lost. On 21 days it recorded that
# loss, the air flow, the temperature of the cooling water (°C) and the strength of the acid
# (Brownlee, 1965). Take the four assumptions as given.

# %%
plant = load("stack_loss")
loss, air = plant["stack_loss"].to_numpy(), plant["air_flow"].to_numpy()
water, acid = plant["water_temperature"].to_numpy(), plant["acid"].to_numpy()
names = ["intercept", "air", "water", "acid"]
ols(design_matrix(air, water, acid), loss, names=names, response="loss")

# %% [markdown]
# **(a)** What does the p-value in the row `acid` tell you? Give one letter, in quotes.
#
# - **a.** If acid's coefficient in this model were 0, about 34% of samples would give a $t$ at
#   least this far from 0.
# - **b.** There is a 34% probability that acid's coefficient is 0.
# - **c.** Acid has been shown to have no effect on the loss.
# - **d.** A line of loss on acid alone would have a slope that is not significant.

# %% tags=["exercise"]
acid_answer = ...  # your answer here
check("10-acid-p-value", acid_answer)

# %% [markdown]
# **(b)** Would air flow alone be enough? Give the $F$ statistic for
# $H_0\colon \beta_{\text{water}} = \beta_{\text{acid}} = 0$, to two decimals.

# %% tags=["exercise"]
plant_F = ...  # your answer here
check("10-two-more-columns", plant_F)

# %% [markdown]
# **(c)** Use the table to find a 95% confidence interval for the slope of `water`. With 17 degrees
# of freedom, $t^* = 2.11$. Report it to the factory's manager in two or three sentences, and say
# what the 95% means.

# %% tags=["exercise"]
water_reading = r"""
...
"""
check("10-water-sentence", water_reading)

# %% [markdown]
# ## Problem 3: two formulas
#
# Suppose that the model has an intercept, and that the four assumptions hold.

# %% [markdown]
# **(a)** Prove that the overall $F$ is $\dfrac{R^2/(p - 1)}{(1 - R^2)/(n - p)}$. Use it to explain
# how a tiny $R^2$ can be significant.

# %% tags=["exercise"]
overall_proof = r"""
...
"""
check("10-f-from-r-squared", overall_proof)

# %% [markdown]
# **(b)** You will observe $m$ new, independent values at the same $\mathbf{x}_0$, and take their
# mean $\bar y_0$. Prove that $\text{Var}(\bar y_0 - \hat y_0) = \sigma^2(1/m + h_0)$. Which of the
# lesson's intervals do you get for $m = 1$, and which for a very large $m$?

# %% tags=["exercise"]
batch_proof = r"""
...
"""
check("10-mean-of-new-values", batch_proof)

# %% [markdown]
# ## Problem 4: parents and children
#
# Galton (1886) recorded the heights of 928 grown children, and the average height of each one's
# parents, in inches. (He scaled up the women's heights.) Treat the rows as independent. That is
# only approximate, because some of the children are from the same family.

# %%
galton = load("galton")
parent, child = galton["parent"].to_numpy(), galton["child"].to_numpy()

# %% [markdown]
# **(a)** Someone claims that parents who are one inch taller have children who are one inch taller,
# on average. Fit `child` on `parent`, and give the $t$ value for this claim, to two decimals.

# %% tags=["exercise"]
galton_t = ...  # your answer here
check("10-inch-for-inch", galton_t)

# %% [markdown]
# **(b)** Two parents have an average height of 72 inches. They ask how tall their son will be.
# Choose the right kind of 95% interval, and give it as `[lower, upper]`, to one decimal.

# %% tags=["exercise"]
child_range = ...  # your answer here
check("10-one-child", child_range)

# %% [markdown]
# ## Problem 5: many small studies
#
# We simulate 1,000 studies of 12 rows each. The true slope is 0.1, so the null hypothesis of a zero
# slope is false in every study. We keep each study's slope and its standard error.

# %%
rng = np.random.default_rng(10)
study_X = design_matrix(np.arange(12))
studies = [ols(study_X, study_X @ [5, 0.1] + rng.normal(size=12)) for _ in range(1000)]
study_slopes = np.array([study.coefficients[1] for study in studies])
study_se = np.array([study.standard_errors[1] for study in studies])
critical = float(stats.t(12 - 2).ppf(0.975))

# %% [markdown]
# **(a)** The **power** of a test is the probability that it rejects a false null hypothesis. Return
# the share of studies, from 0 to 1, that reject a slope of 0 in either direction. Then try
# `power(study_slopes, study_se, critical)`.


# %% tags=["exercise"]
def power(slopes, se, t_star):
    return ...  # your code here


check("10-power", power)

# %% [markdown]
# **(b)** A journal publishes only the significant studies. Return the mean of their slopes. Predict
# the result for our studies, and then try it.


# %% tags=["exercise"]
def mean_published(slopes, se, t_star):
    return ...  # your code here


check("10-published-slopes", mean_published)

# %% [markdown]
# **(c)** Compare the mean of the published slopes with the true slope. What explains the result?
# Give one letter, in quotes.
#
# - **a.** Least squares is biased in small samples.
# - **b.** The errors are not normal.
# - **c.** With so few rows, a study is usually significant only if its slope came out far from 0.

# %% tags=["exercise"]
published_answer = ...  # your answer here
check("10-why-too-large", published_answer)
