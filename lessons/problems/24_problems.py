# %% [markdown]
# # 24 · Problems: Beyond least squares
#
# These problems practise [lesson 24](../24_beyond_least_squares.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("24-two-groups")` gives that part's hints one at a time, and
# `check.solution("24-two-groups")` gives its worked solution.

# %%
import numpy as np

from course import check, figures
from helpers import design_matrix, load, ols, palette, show

# %% [markdown]
# The next cell holds the lesson's method, for you to use. `ols` with `weights=` does the weighted
# fit.


# %%
def logistic(eta):
    return 1 / (1 + np.exp(-eta))


def logistic_regression(X, y):
    b = np.zeros(X.shape[1])
    for _ in range(25):
        pi = logistic(np.clip(X @ b, -30, 30))  # never exactly 0 or 1
        w = pi * (1 - pi)
        b_new = ols(X, X @ b + (y - pi) / w, weights=w).coefficients
        if np.allclose(b_new, b):
            return b_new
        b = b_new
    raise ValueError("The steps did not settle. Are the 0s and 1s separated?")


# %% [markdown]
# ## Problem 1: two groups of seeds
#
# Of 40 dry seeds ($x = 0$), 10 sprout. Of 50 soaked seeds ($x = 1$), 30 sprout. The log odds of
# sprouting are $\beta_0 + \beta_1x$. Use paper and a calculator.

# %% [markdown]
# **(a)** Find the maximum likelihood estimates $b_0$ and $b_1$, to two decimals.

# %% tags=["exercise"]
b_seeds = ...  # your answer here
check("24-two-groups", b_seeds)

# %% [markdown]
# **(b)** Start IRLS from $b = 0$. What is $b$ after one step? Give both numbers exactly.

# %% tags=["exercise"]
b_first = ...  # your answer here
check("24-first-step", b_first)

# %% [markdown]
# **(c)** Find the standard error of $b_1$ at the final estimate, to three decimals.

# %% tags=["exercise"]
se_seeds = ...  # your answer here
check("24-error-of-log-odds", se_seeds)

# %% [markdown]
# ## Problem 2: male or female?
#
# Gorman, Williams and Fraser (2014) weighed penguins of three species. We use the 333 whose sex is
# known, with the mass in hundreds of grams. Gentoo penguins are much heavier than the other two
# species, which are alike in mass.

# %%
birds = load("penguins").dropna()
mass = birds["body_mass_g"].to_numpy() / 100
male = np.where(birds["sex"] == "male", 1.0, 0.0)
gentoo = np.where(birds["species"] == "Gentoo", 1.0, 0.0)

# %% [markdown]
# **(a)** Find the odds ratio of being male for an extra 100 g. Fit mass alone, and then mass and
# `gentoo`. Give both odds ratios, in that order, to two decimals.

# %% tags=["exercise"]
odds_ratios = ...  # your answer here
check("24-penguin-odds", odds_ratios)

# %% [markdown]
# **(b)** In the model with both predictors, at what mass is the fitted probability one half? Give
# `[other species, Gentoo]`, in hundreds of grams, to one decimal.

# %% tags=["exercise"]
even_masses = ...  # your answer here
check("24-even-chances", even_masses)

# %% [markdown]
# Residuals of 0s and 1s are hard to read one at a time. So we sort the birds by mass into nine
# equal groups, and compare each group's share of males with the model that uses mass alone.

# %% alt="The share of males in nine groups, against mass. The fitted share rises steadily. The observed share rises to a peak near 4,000 g, drops sharply near 4,700 g, and then rises again to 1."
groups = np.argsort(mass, kind="stable").reshape(9, 37)  # each row lists one group
pi_mass = logistic(design_matrix(mass) @ logistic_regression(design_matrix(mass), male))
shares = {"observed": male[groups].mean(axis=1), "fitted": pi_mass[groups].mean(axis=1)}
labels = {"xlabel": "mass (100 g)", "ylabel": "share of males"}
figures.series(mass[groups].mean(axis=1), shares, colours=[palette.DATA, palette.MODEL], **labels)

# %% [markdown]
# **(c)** Where does the model with mass alone fail? Explain the pattern, and say what you would
# change.

# %% tags=["exercise"]
about_shares = r"""
...
"""
check("24-read-the-shares", about_shares)

# %% [markdown]
# ## Problem 3: what the likelihood equations say
#
# The fitted probabilities satisfy $X^\top(y - \hat\pi) = 0$. Assume that this equation has exactly
# one solution $b$.

# %% [markdown]
# **(a)** Suppose that $X$ has a column of ones and a dummy. Prove that, in each of the dummy's two
# groups, the mean fitted probability equals the observed share of 1s. Does that agreement show that
# the model is right?

# %% tags=["exercise"]
totals_proof = r"""
...
"""
check("24-fitted-totals", totals_proof)

# %% [markdown]
# **(b)** Swap the labels, so that the response is $1 - y$. Prove that the new estimate is $-b$.
# What happens to each odds ratio?

# %% tags=["exercise"]
swap_proof = r"""
...
"""
check("24-swap-the-labels", swap_proof)

# %% [markdown]
# ## Problem 4: separation that is hard to see
#
# In these six rows, the 0s and 1s overlap in $x_1$, and they overlap in $x_2$.

# %%
X_six = design_matrix([1, 2, 4, 1, 3, 5], [3, 2, 0, 4, 3, 1])
y_six = np.array([0, 0, 0, 1, 1, 1])
show(X=X_six, y=y_six)

# %% [markdown]
# **(a)** Find three coefficients $c$ so that $Xc$ is negative for every 0 and positive for every 1.
# A whole number will do for each.

# %% tags=["exercise"]
c_split = ...  # your answer here
check("24-find-the-separation", c_split)

# %% [markdown]
# **(b)** Return the log-likelihood of any coefficients `b`. Then try it on these rows with
# your $c$ from (a), and with $2c$ and $3c$. What value does it approach?


# %% tags=["exercise"]
def log_likelihood(X, y, b):
    return ...  # your code here


check("24-log-likelihood", log_likelihood)

# %% [markdown]
# ## Problem 5: two surprises about odds
#
# Odds ratios do not always behave as least-squares slopes do.

# %% [markdown]
# **(a)** In a large trial, half of the treated patients are old and half are young. The same is
# true of the untreated patients. Treatment raises the probability of recovery from 0.1 to 0.5 for
# the old, and from 0.5 to 0.9 for the young. So the odds ratio is 9 for each age. Find the odds
# ratio when age is ignored, to two decimals.

# %% tags=["exercise"]
pooled_ratio = ...  # your answer here
check("24-pooled-odds", pooled_ratio)

# %% [markdown]
# A rare disease is often studied by taking all the ill people, and only some of the healthy ones.
# This simulated population has log odds $-4 + x$. The study keeps every 1, and each 0 with
# probability 0.1.

# %%
rng = np.random.default_rng(24)
X_all = design_matrix(rng.normal(size=20000))
ill = rng.binomial(1, logistic(X_all @ [-4, 1]))
kept = (ill == 1) | (rng.uniform(size=20000) < 0.1)
X_study, y_study = X_all[kept], ill[kept]

# %% [markdown]
# **(b)** Fit `y_study` on `X_study`. Apart from chance variation, how do the coefficients compare
# with those of the population? Give one letter, in quotes.
#
# - **a.** Both are the same.
# - **b.** The slope is ten times as large.
# - **c.** The intercept is higher by $\log 10$, and the slope is the same.
# - **d.** The intercept is lower by $\log 10$, and the slope is the same.

# %% tags=["exercise"]
study_result = ...  # your answer here
check("24-keep-every-case", study_result)
