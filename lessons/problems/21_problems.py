# %% [markdown]
# # 21 · Problems: The bootstrap
#
# These problems practise [lesson 21](../21_bootstrap.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("21-exact-standard-error")` gives that part's hints one at a time, and
# `check.solution("21-exact-standard-error")` gives its worked solution.

# %%
from itertools import combinations

import numpy as np

from course import check, figures
from helpers import design_matrix, load, normal_equations, ols, show

# %% [markdown]
# ## Problem 1: a bootstrap without a computer
#
# A sample has three values: 0, 3 and 9. There are 27 equally likely resamples, if we count
# different orders separately. So we can find exactly what endless resampling would give.

# %% [markdown]
# **(a)** Find the standard deviation of the resampled mean, to two decimals.

# %% tags=["exercise"]
se_exact = ...  # your answer here
check("21-exact-standard-error", se_exact)

# %% [markdown]
# **(b)** What is the probability that the median of a resample is 9? Give three decimals.

# %% tags=["exercise"]
p_median = ...  # your answer here
check("21-resampled-median", p_median)

# %% [markdown]
# **(c)** Another study has ten rows, of which two are treated. Its model has a dummy for treatment.
# What is the probability that a resample of the rows has no treated row? Give three decimals.

# %% tags=["exercise"]
p_lost = ...  # your answer here
check("21-lose-a-group", p_lost)

# %% [markdown]
# ## Problem 2: every possible assignment
#
# In the experiment of Box, Hunter and Hunter (1978), four animals got diet A and six got diet B, at
# random. The mean clotting times were 61 and 66 seconds. If diet does nothing, each animal would
# have had the same time on either diet. `assignments` lists all 210 ways to choose the four animals
# for A.

# %%
animals = load("coagulation")
times = animals["time"].to_numpy()[:10]  # the four on diet A, and then the six on diet B
assignments = np.array(list(combinations(range(10), 4)))
show(diet_A=[times[:4]], diet_B=[times[4:]], first_three_assignments=assignments[:3])

# %% [markdown]
# **(a)** How many assignments, including the real one, give two means that are at least 5 seconds
# apart, in either direction? Give a whole number.

# %% tags=["exercise"]
as_extreme = ...  # your answer here
check("21-count-assignments", as_extreme)

# %% [markdown]
# **(b)** A difference of two means is the slope on a dummy. Prove that, for any $x$ that is not
# constant, the mean of the slope over all shuffles of $y$ is exactly 0.

# %% tags=["exercise"]
shuffle_proof = r"""
...
"""
check("21-shuffles-centre-on-zero", shuffle_proof)

# %% [markdown]
# ## Problem 3: a histogram with two peaks
#
# Atkinson (1986) gives the record times (minutes) of 35 Scottish hill races, with their distances
# (miles) and climbs (here in thousands of feet). We correct Knock Hill's time, which is thought to
# be an hour too long. Then we resample the rows. Row 6, Bens of Jura, has by far the largest climb.

# %%
races = load("hill_races")
X_races = design_matrix(races["distance"].to_numpy(), races["climb"].to_numpy() / 1000)
record = np.where(races["race"] == "Knock Hill", 18.65, races["time"])
drawn = np.random.default_rng(1).integers(35, size=(2000, 35), dtype=np.int32)
climb_slopes = np.array([normal_equations(X_races[rows], record[rows])[2] for rows in drawn])

# %% alt="A histogram of 2,000 resampled coefficients, from about 4 to 18. It has a smaller peak near 7 and a larger one near 13."
figures.histogram(climb_slopes, xlabel="coefficient of climb (minutes for 1,000 ft)")

# %% [markdown]
# **(a)** Find the coefficient of climb from all 35 races, and then without row 6. Give
# `[with, without]`, to two decimals.

# %% tags=["exercise"]
two_climbs = ...  # your answer here
check("21-without-jura", two_climbs)

# %% [markdown]
# **(b)** Each row of `drawn` holds the row numbers of one resample, and `estimates` holds each
# resample's estimate. Return two means: for the resamples that contain `row`, and for those that do
# not. Then try it with `drawn`, `climb_slopes` and 6.


# %% tags=["exercise"]
def split_means(drawn, estimates, row):
    return ...  # your code here


check("21-split-the-resamples", split_means)

# %% [markdown]
# **(c)** Explain the two peaks, and why the left one is smaller. The usual 95% interval is 9.2 to
# 14.3, and the percentile interval is 5.7 to 15.7. What would you report?

# %% tags=["exercise"]
about_peaks = r"""
...
"""
check("21-explain-two-peaks", about_peaks)

# %% [markdown]
# ## Problem 4: a counterexample
#
# In the residual bootstrap, the lesson assumed that $X$ has a column of ones.

# %% [markdown]
# **(a)** Fit a line through the origin at $x = 1, 2, 3$. Find a $y$ for which the mean of $b^*$
# over endless residual resamples is at least 0.1 away from $b$. A whole number will do for each
# value.

# %% tags=["exercise"]
y_origin = ...  # your answer here
check("21-off-centre", y_origin)

# %% [markdown]
# ## Problem 5: the wild bootstrap
#
# A third method keeps $X$ fixed and also allows unequal spread. Each residual stays in its own row,
# and gets a random sign: $y_i^* = \hat y_i + v_ie_i$. The $v_i$ are independent, and each is 1 or
# −1 with equal probability. This is the **wild bootstrap**. In these simulated data, the spread is
# largest at both ends.

# %%
rng = np.random.default_rng(21)
x_wide = np.linspace(-1, 1, 200)
X_wide = design_matrix(x_wide)
y_wide = 2 * x_wide + x_wide**2 * rng.normal(size=200)
many_signs = rng.choice([-1, 1], size=(300, 200))
wide = ols(X_wide, y_wide)
show(usual_se=wide.standard_errors[1], robust_se=wide.robust().standard_errors[1])

# %% [markdown]
# **(a)** Each row of `signs` holds the $v_i$ of one resample. Return a table with one row of
# coefficients for each resample.


# %% tags=["exercise"]
def wild_bootstrap(X, y, signs):
    return ...  # your code here


check("21-wild", wild_bootstrap)

# %% [markdown]
# **(b)** Try it with `X_wide`, `y_wide` and `many_signs`. What is the standard deviation of the
# resampled slopes close to? Give one letter, in quotes.
#
# - **a.** The robust standard error.
# - **b.** The usual standard error.
# - **c.** Zero.
# - **d.** The robust standard error divided by $\sqrt{300}$.

# %% tags=["exercise"]
wild_result = ...  # your answer here
check("21-wild-spread", wild_result)

# %% [markdown]
# **(c)** Let $A = (X^\top X)^{-1}X^\top$. Prove that $E[b^*] = b$ and $\text{Var}(b^*) = ADA^\top$,
# where $D$ is diagonal and holds the $e_i^2$. Where have you seen this matrix?

# %% tags=["exercise"]
wild_proof = r"""
...
"""
check("21-wild-variance", wild_proof)
