# %% [markdown]
# # 20 · Problems: Weights and correlated errors
#
# These problems practise [lesson 20](../20_weights_and_correlated_errors.ipynb), and take about two
# hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("20-best-average")` gives that part's hints one at a time, and
# `check.solution("20-best-average")` gives its worked solution.

# %%
import numpy as np

from course import check
from helpers import design_matrix, load, ols, plots, show

# %% [markdown]
# ## Problem 1: three thermometers
#
# Three thermometers measure the same temperature, $\mu$. They read 10, 12 and 20. Their errors are
# independent, with mean 0 and known standard deviations 1, 1 and 2. Do this problem on paper.

# %% [markdown]
# **(a)** Find the best linear unbiased estimate of $\mu$, to two decimals.

# %% tags=["exercise"]
best_mean = ...  # your answer here
check("20-best-average", best_mean)

# %% [markdown]
# **(b)** Find the variances of three estimates: the best one, the plain mean of all three readings,
# and the mean of the first two alone. Give them in that order, to two decimals.

# %% tags=["exercise"]
three_variances = ...  # your answer here
check("20-three-variances", three_variances)

# %% [markdown]
# **(c)** Now take only two thermometers, whose errors may be correlated. The GLS estimate is
# $a_1y_1 + a_2y_2$. Find a $2 \times 2$ covariance matrix $V$ for which $a_2$ is negative. The
# correlation must be strictly between −1 and 1. A whole number will do for each entry.

# %% tags=["exercise"]
V_two = ...  # your answer here
check("20-negative-weight", V_two)

# %% [markdown]
# ## Problem 2: stopping distances
#
# Ezekiel (1930) gives the speed (mph) and stopping distance (feet) of 50 cars. Physics suggests
# $y = \beta_1x + \beta_2x^2 + \varepsilon$, with no intercept: one term for reacting and one for
# braking. Suppose that the standard deviation of the error is in proportion to the speed.

# %%
cars = load("cars")
speed, distance = cars["speed"].to_numpy(), cars["distance"].to_numpy()
X_cars = np.column_stack([speed, speed**2])

# %% [markdown]
# **(a)** Find the two weighted least-squares coefficients, to three decimals.

# %% tags=["exercise"]
b_cars = ...  # your answer here
check("20-braking-weights", b_cars)

# %% [markdown]
# **(b)** Give the 95% prediction interval for one new car at 25 mph, as `[lower, upper]`, to one
# decimal.

# %% tags=["exercise"]
fast_interval = ...  # your answer here
check("20-fast-car", fast_interval)

# %% [markdown]
# ## Problem 3: two proofs
#
# Both use only the formulas of the lesson and the variance rule.

# %% [markdown]
# **(a)** A shop's sales $y_i$ over $x_i$ days follow $y_i = \beta x_i + \varepsilon_i$. The errors
# are independent, with variance $\sigma^2x_i$. Prove that the best linear unbiased estimate of
# $\beta$ is total sales over total days. Find its variance.

# %% tags=["exercise"]
ratio_proof = r"""
...
"""
check("20-ratio-of-totals", ratio_proof)

# %% [markdown]
# **(b)** The scores of $n$ pupils in one class each have variance $\sigma^2$, and every pair has
# correlation $\rho > 0$. Prove that their mean has variance $\sigma^2(1 + (n - 1)\rho)/n$. With
# $\rho = 0.1$, how many independent pupils is a very large class worth?

# %% tags=["exercise"]
class_proof = r"""
...
"""
check("20-shared-error", class_proof)

# %% [markdown]
# ## Problem 4: what Durbin-Watson sees
#
# Longley (1967) gives the size of the US armed forces in each year from 1947 to 1962. The Korean
# War lasted from 1950 to 1953. We fit a straight line in time.

# %%
economy = load("longley")
year = economy["year"].to_numpy()
trend = ols(design_matrix(year), economy["armed_forces"].to_numpy())
show(slope=trend.coefficients[1], se=trend.standard_errors[1], DW=trend.durbin_watson, decimals=2)

# %% alt="Residuals by year. They are near minus 650 until 1950, jump to 700 in 1951, peak above 1,100 in 1952, and then fall steadily, becoming negative from 1958."
plots.residuals(trend, against=economy["year"])

# %% [markdown]
# **(a)** Describe the residuals, and say what the value of DW means. An analyst says, "DW is low,
# so GLS with AR(1) errors will repair this model." What do you reply?

# %% tags=["exercise"]
about_forces = r"""
...
"""
check("20-read-the-residuals", about_forces)

# %% [markdown]
# **(b)** The residuals −3, −2, −1, 1, 2, 3, in that order, have a DW of 0.29. Put exactly the same
# six numbers in an order that gives a DW above 3.

# %% tags=["exercise"]
reordered = ...  # your answer here
check("20-reorder-the-rows", reordered)

# %% [markdown]
# ## Problem 5: trends that are not there
#
# In a **random walk**, each value is the one before plus a new, independent step. Each row of
# `walks` is one walk of 50 values. The steps have mean 0, so there is no true trend.

# %%
rng = np.random.default_rng(20)
walks = np.cumsum(rng.normal(size=(400, 50)), axis=1)

# %% [markdown]
# **(a)** For each row of `series`, fit an ordinary line against the times 0, 1, 2 and so on. Return
# the share of rows whose slope has a p-value below 0.05.


# %% tags=["exercise"]
def share_significant(series):
    return ...  # your code here


check("20-false-trends", share_significant)

# %% [markdown]
# **(b)** Try it on `walks`. Then suppose that $y_i = \beta_0 + \beta_1i + \varepsilon_i$, and that
# the errors are a random walk. Which method gives a valid test of $\beta_1 = 0$? Give one letter,
# in quotes.
#
# - **a.** The usual test, with a longer series.
# - **b.** Robust standard errors, as in lesson 12.
# - **c.** Test the slope of a line fitted to `np.diff(y)`.
# - **d.** Test whether the mean of `np.diff(y)` is 0.

# %% tags=["exercise"]
walk_remedy = ...  # your answer here
check("20-whiten-a-walk", walk_remedy)

# %% [markdown]
# **(c)** Such a series has the values 3, 9, 8, 12, 11 at five consecutive times. Find the GLS
# estimate of $\beta_1$, to two decimals. Which observations does it depend on?

# %% tags=["exercise"]
walk_slope = ...  # your answer here
check("20-slope-of-a-walk", walk_slope)
