# %% [markdown]
# # 19 · Problems: Experiments
#
# These problems practise [lesson 19](../19_experiments.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("19-sum-coding")` gives that part's hints one at a time, and
# `check.solution("19-sum-coding")` gives its worked solution.

# %%
import numpy as np

from course import check
from helpers import design_matrix, load, ols, regress

# %% [markdown]
# ## Problem 1: three fertilisers
#
# Nine plants get one of three fertilisers. The yields are 2 and 4 with A; 5, 7 and 9 with B; and
# 11, 13, 15 and 17 with C. Do this problem on paper.

# %% [markdown]
# **(a)** Use sum coding, with C as the level that is coded −1. Give the intercept and the
# coefficients of A and B, exactly.

# %% tags=["exercise"]
b_sum = ...  # your answer here
check("19-sum-coding", b_sum)

# %% [markdown]
# **(b)** Find the standard error of the mean of B minus the mean of A, to two decimals. Use the
# $s^2$ of the model with all three groups.

# %% tags=["exercise"]
se_B_minus_A = ...  # your answer here
check("19-pooled-error", se_B_minus_A)

# %% [markdown]
# ## Problem 2: an experiment in pairs
#
# Four fields are each split in half. A coin decides which half gets a new seed. A group of similar
# units, such as the two halves of a field, is called a **block**.

# %%
harvest = np.array([10, 12, 20, 24, 30, 32, 40, 44])
new_seed = np.array([0, 1, 0, 1, 0, 1, 0, 1])
field = np.array([1, 1, 2, 2, 3, 3, 4, 4])

# %% [markdown]
# **(a)** Find the standard error of the coefficient of `new_seed`, first with no other predictor,
# and then with field as a factor. Give `[without, with]`, to two decimals.

# %% tags=["exercise"]
seed_errors = ...  # your answer here
check("19-blocks", seed_errors)

# %% [markdown]
# **(b)** Prove that adding the block dummies never changes the estimated effect, if every block has
# one treated row and one untreated row.

# %% tags=["exercise"]
blocks_proof = r"""
...
"""
check("19-blocks-keep-the-estimate", blocks_proof)

# %% [markdown]
# ## Problem 3: pay, sex and rank
#
# Fox and Weisberg (2019) give the salaries of 397 professors at one US college. We use thousands of
# dollars. Nothing here was assigned at random, and the cells are far from balanced. The table is of
# type I.

# %%
staff = load("salaries")
pay = staff["salary"].to_numpy() / 1000
male = (staff["sex"] == "Male").to_numpy()
associate, full = (staff["rank"] == "AssocProf").to_numpy(), (staff["rank"] == "Prof").to_numpy()
regress("pay ~ sex + rank", data=staff.assign(pay=pay)).anova()

# %% [markdown]
# **(a)** Find the type II sum of squares of sex, to one decimal. The dummies `associate` and `full`
# code the three ranks.

# %% tags=["exercise"]
ss_sex = ...  # your answer here
check("19-sex-after-rank", ss_sex)

# %% [markdown]
# **(b)** Men earn 14.1 thousand more on average. Within a rank the estimated gap is 4.9, with a 95%
# interval from −3.0 to 12.9. Of the men, 69% are full professors, against 46% of the women. Which
# gap does the row for sex in the table test? Reply to a dean who says, "After allowing for rank, we
# have shown that sex has no effect on pay."

# %% tags=["exercise"]
about_pay = r"""
...
"""
check("19-two-questions-about-pay", about_pay)

# %% [markdown]
# **(c)** Unequal cells can even reverse a comparison. In an invented company, group A earns 10 in
# junior jobs and 20 in senior jobs. Group B earns 12 and 22. Choose the numbers of people so that B
# has the *lower* mean pay. Each must be a whole number from 1 to 20. Give
# `[[A junior, A senior], [B junior, B senior]]`.

# %% tags=["exercise"]
cell_counts = ...  # your answer here
check("19-reverse-the-means", cell_counts)

# %% [markdown]
# ## Problem 4: a covariate measured too late
#
# In these simulated experiments, a fertiliser is assigned at random. It adds 2 to a plant's height,
# and each unit of height adds 3 to the yield. Height is measured at harvest. Each row of
# `many_heights` and `many_yields` is one experiment.

# %%
fertilised = np.arange(40) % 2
rng = np.random.default_rng(19)
many_heights = 10 + 2 * fertilised + rng.normal(size=(300, 40))
many_yields = 3 * many_heights + rng.normal(size=(300, 40))

# %% [markdown]
# **(a)** For each experiment, fit the ANCOVA of yield on treatment and height. Return the mean of
# the treatment's coefficients.


# %% tags=["exercise"]
def mean_adjusted_effect(treated, heights, yields):
    return ...  # your code here


check("19-late-covariate", mean_adjusted_effect)

# %% [markdown]
# **(b)** Try it with `fertilised`, `many_heights` and `many_yields`. A farmer asks how much the
# fertiliser raises the yield. Which answer is right? Give one letter, in quotes.
#
# - **a.** By 0, as the ANCOVA shows.
# - **b.** By 6, and the ANCOVA estimates this without bias.
# - **c.** By 6. The ANCOVA gives about 0, so leave height out.
# - **d.** By 2. The ANCOVA gives about 0, so leave height out.

# %% tags=["exercise"]
late_conclusion = ...  # your answer here
check("19-what-ancova-missed", late_conclusion)

# %% [markdown]
# ## Problem 5: a scale for timber
#
# Ryan, Joiner and Ryan (1976) give the diameter (inches), height (feet) and volume (cubic feet) of
# 31 black cherry trees.

# %%
trees = load("trees")
volume = trees["volume"].to_numpy()
X_trees = design_matrix(trees["diameter"].to_numpy(), trees["height"].to_numpy())
powers = np.arange(-100, 151) / 100

# %% [markdown]
# **(a)** Which of `powers` has the highest Box-Cox log-likelihood for the volume? Give two
# decimals.

# %% tags=["exercise"]
best_power = ...  # your answer here
check("19-timber-power", best_power)

# %% [markdown]
# **(b)** The 95% interval for the power reaches about 0.2 on each side of the best power. Which
# response would you use with these two predictors? Give one letter, in quotes.
#
# - **a.** The volume itself.
# - **b.** The cube root of the volume.
# - **c.** The log of the volume.
# - **d.** One over the volume.

# %% tags=["exercise"]
timber_scale = ...  # your answer here
check("19-choose-the-scale", timber_scale)

# %% [markdown]
# **(c)** Prove that the best power is the same in any units of volume. That is, replace $y$ by
# $cy$, with $c > 0$. The model has an intercept. You may assume $\lambda \ne 0$.

# %% tags=["exercise"]
units_proof = r"""
...
"""
check("19-units-and-power", units_proof)
