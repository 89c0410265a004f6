# %% [markdown]
# # 09 · Problems: Sampling variation
#
# These problems practise [lesson 09](../09_sampling_variation.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("09-parcel-covariance")` gives that part's hints one at a time, and
# `check.solution("09-parcel-covariance")` gives its worked solution.

# %%
import numpy as np

from course import check
from helpers import design_matrix, load, ols, show

# %% [markdown]
# ## Problem 1: weighing parcels
#
# A scale makes uncorrelated errors with mean 0 and $\sigma = 3$ grams. You weigh parcel 1, then
# parcel 2, and then both together. The true weights are $\beta_1$ and $\beta_2$. An empty scale
# reads 0 on average, so the model has no intercept, and the rows of $X$ are $(1, 0)$, $(0, 1)$ and
# $(1, 1)$.

# %% [markdown]
# **(a)** Find $\text{Var}(b)$ by hand. Give it exactly, as a list of two rows.

# %% tags=["exercise"]
parcel_var = ...  # your answer here
check("09-parcel-covariance", parcel_var)

# %% [markdown]
# **(b)** In another experiment, $b_1$ has variance 4, $b_2$ has variance 9, and their covariance is
# −2. Give the variances of $b_1 + b_2$ and of $b_1 - b_2$ exactly, as a list.

# %% tags=["exercise"]
sum_and_difference = ...  # your answer here
check("09-sum-and-difference", sum_and_difference)

# %% [markdown]
# **(c)** A balance has two pans, and shows the weight on the left minus the weight on the right,
# with the same kind of error. In a row of $X$, write 1 for a parcel on the left, −1 for one on the
# right, and 0 for one left off. Plan four weighings of three parcels so that each estimate has a
# variance of exactly $\sigma^2/4$. Give $X$ as a list of four rows.

# %% tags=["exercise"]
balance_X = ...  # your answer here
check("09-balance-design", balance_X)

# %% [markdown]
# ## Problem 2: another unbiased slope
#
# A line goes through the origin: $y_i = \beta x_i + \varepsilon_i$, with positive $x_i$ and the
# lesson's three assumptions. A shopkeeper estimates the slope by the ratio of the totals,
# $c = \sum y_i / \sum x_i$.

# %% [markdown]
# **(a)** Prove that $c$ is unbiased, and that its variance is $n\sigma^2/(\sum x_i)^2$.

# %% tags=["exercise"]
ratio_proof = r"""
...
"""
check("09-ratio-proof", ratio_proof)

# %% [markdown]
# **(b)** Let $x = (1, 1, 8)$ and $\sigma = 2$. Give the variance of $c$, and that of the
# least-squares slope through the origin, as a list, to three decimals.

# %% tags=["exercise"]
two_variances = ...  # your answer here
check("09-ratio-against-ols", two_variances)

# %% [markdown]
# ## Problem 3: when the form is wrong
#
# The truth is $y = X\beta + \gamma z + \varepsilon$, where $z$ is one more fixed column and
# $\gamma$ (gamma) is its coefficient. The errors obey the three assumptions. But we leave out $z$,
# and fit $y$ on $X$ alone.

# %% [markdown]
# **(a)** Prove that $\text{E}[b] = \beta + \gamma a$, where $a$ holds the coefficients from fitting
# $z$ on $X$. When is $b$ still unbiased?

# %% tags=["exercise"]
bias_proof = r"""
...
"""
check("09-bias-proof", bias_proof)

# %% [markdown]
# **(b)** The truth is $y = 5 + x + 2x^2 + \varepsilon$, at $x = 0, 1, 2, 3$. We fit a straight
# line. Give its expected intercept and slope exactly, as a list.

# %% tags=["exercise"]
expected_line = ...  # your answer here
check("09-expected-line", expected_line)

# %% [markdown]
# ## Problem 4: age and body fat
#
# Penrose, Nelson and Fisher (1985) measured the body fat of 252 men, as a percentage of their
# weight. We use two predictors: age in years, and the distance round the abdomen in centimetres.

# %%
men = load("body_fat")
fat, age, abdomen = men["body_fat"].to_numpy(), men["age"].to_numpy(), men["abdomen"].to_numpy()

# %% [markdown]
# **(a)** A VIF is never below 1. Does a second predictor therefore always make a slope less
# precise? Find the standard error of the slope of `age` when it is the only predictor, and when
# `abdomen` is in the model too. Give both, in that order, to three decimals.

# %% tags=["exercise"]
age_se = ...  # your answer here
check("09-second-predictor", age_se)

# %% [markdown]
# **(b)** One man is 30 years older than another, and 10 cm larger round the abdomen. In the model
# with both predictors, their fitted values differ by $30b_1 + 10b_2$. Give the standard error of
# this difference, to two decimals.

# %% tags=["exercise"]
se_of_gap = ...  # your answer here
check("09-two-men", se_of_gap)

# %% [markdown]
# Here is the fit with `abdomen` alone.

# %%
waist_fit = ols(design_matrix(abdomen), fat)
show(
    slope=waist_fit.coefficients[1],
    se=waist_fit.standard_errors[1],
    s=waist_fit.residual_sd,
    decimals=3,
)

# %% [markdown]
# **(c)** Explain each of the three numbers to a doctor, with its units. Roughly what would happen
# to the last two in a study of four times as many men of the same kind?

# %% tags=["exercise"]
fat_reading = r"""
...
"""
check("09-three-numbers", fat_reading)

# %% [markdown]
# ## Problem 5: every row entered twice
#
# By mistake, a file holds each row twice. The analyst sees 20 rows, but there were only 10
# measurements. Each row of `honest_Y` holds the 10 values of $y$ from one simulated experiment,
# with the design matrix `honest_X`.

# %%
rng = np.random.default_rng(9)
honest_X = design_matrix(np.arange(10))
honest_Y = np.array([honest_X @ [1, 2] + rng.normal(size=10) for _ in range(1000)])

# %% [markdown]
# **(a)** For each row `y` of `Y`, fit the doubled data, `np.vstack([X, X])` and
# `np.concatenate([y, y])`. Return two numbers: the standard deviation of the slopes (by `np.std`),
# and the mean of their standard errors. Then try `doubled(honest_X, honest_Y)`.


# %% tags=["exercise"]
def doubled(X, Y):
    return ...  # your code here


check("09-doubled-rows", doubled)

# %% [markdown]
# **(b)** For a line fitted to 10 rows, doubling the rows multiplies each standard error by the same
# factor, whatever the data. Derive that factor, and give it to three decimals.

# %% tags=["exercise"]
se_factor = ...  # your answer here
check("09-shrinking-factor", se_factor)

# %% [markdown]
# **(c)** Why is the usual formula wrong for the doubled file? Give one letter, in quotes.
#
# - **a.** The errors do not have mean 0.
# - **b.** The errors have unequal variance.
# - **c.** The columns are linearly dependent.
# - **d.** The errors are correlated.

# %% tags=["exercise"]
assumption_answer = ...  # your answer here
check("09-which-assumption", assumption_answer)
