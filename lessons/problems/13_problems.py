# %% [markdown]
# # 13 · Problems: Categories
#
# These problems follow [lesson 13](../13_categories.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("13-soil-coefficients")` gives that part's hints one at a time, and
# `check.solution("13-soil-coefficients")` gives its worked solution.

# %%
import numpy as np

from course import check, figures
from helpers import design_matrix, load, ols, regress

# %% [markdown]
# ## Problem 1: six seedlings
#
# Two seedlings were grown in each of three soils. The heights are made up, so that you can work by
# hand.
#
# | soil | clay | clay | loam | loam | sand | sand |
# | :-- | :-: | :-: | :-: | :-: | :-: | :-: |
# | height (cm) | 4 | 6 | 10 | 12 | 7 | 9 |

# %% [markdown]
# **(a)** The columns of $X$ are the ones, a dummy for loam and a dummy for sand. Find $b$ without
# inverting a matrix. Give three whole numbers, exactly.

# %% tags=["exercise"]
soil_b = ...  # your answer here
check("13-soil-coefficients", soil_b)

# %% [markdown]
# **(b)** A gardener uses the ones and a single column, which codes clay as 1, loam as 2 and sand
# as 3. Find SSE for the model with dummies, and for the gardener's line. Give `[dummies, line]`,
# exactly.

# %% tags=["exercise"]
two_sses = ...  # your answer here
check("13-soil-as-number", two_sses)

# %% [markdown]
# **(c)** The coding can hide an effect completely. Find six heights, in the order of the table and
# not all equal, for which the dummies fit perfectly but the gardener's slope is exactly 0. Use
# whole numbers.

# %% tags=["exercise"]
new_heights = ...  # your answer here
check("13-hidden-by-coding", new_heights)

# %% [markdown]
# ## Problem 2: reading a table with an interaction
#
# Duncan (1961) classed 45 occupations as blue-collar (`bc`, manual work), white-collar (`wc`,
# office and shop work) or professional (`prof`). `income` is the percentage of an occupation's
# workers who had a high income. `prestige` is the percentage of people who rated the occupation as
# good or better.

# %%
jobs = load("duncan")
by_type = regress("prestige ~ income * type", data=jobs)
by_type

# %% alt="Prestige against income, with a line for each type. The professional line is highest, and the blue-collar line is steepest. The six white-collar occupations have incomes from 29 to 76."
figures.groups(
    jobs["income"],
    jobs["prestige"],
    jobs["type"],
    by_type.fitted,
    xlabel="income (%)",
    ylabel="prestige (%)",
)

# %% [markdown]
# **(a)** From the table, find the fitted line for the professions. Give `[intercept, slope]`, to
# two decimals.

# %% tags=["exercise"]
prof_line = ...  # your answer here
check("13-professional-line", prof_line)

# %% [markdown]
# **(b)** A profession and a white-collar occupation both have an income of 50. How much higher is
# the fitted prestige of the profession? Give one decimal.

# %% tags=["exercise"]
gap_at_50 = ...  # your answer here
check("13-gap-at-fifty", gap_at_50)

# %% [markdown]
# **(c)** A reader says: "`type[wc]` has $p = 0.28$, so white-collar and blue-collar occupations
# have the same line." Say what that p-value tests, give two faults in the argument, and name a
# better test.

# %% tags=["exercise"]
reply = r"""
...
"""
check("13-white-collar-claim", reply)

# %% [markdown]
# ## Problem 3: what holding $x$ fixed does to a gap
#
# Two groups are fitted with parallel lines, $\hat y = b_0 + b_1x + b_2D$. The dummy $D$ is 0 for
# group 0 and 1 for group 1. Write $\bar x_0, \bar y_0$ and $\bar x_1, \bar y_1$ for the means in
# the two groups. Then
#
# $$b_2 = (\bar y_1 - \bar y_0) - b_1(\bar x_1 - \bar x_0)$$

# %% [markdown]
# **(a)** Prove this. First show that the residuals add up to 0 within each group.

# %% tags=["exercise"]
gap_proof = r"""
...
"""
check("13-adjusted-gap-proof", gap_proof)

# %% [markdown]
# **(b)** At a firm, group 0 has a mean age of 30 and a mean pay of 50. Group 1 has a mean age of 36
# and a mean pay of 59. The slope of age is $b_1 = 2$. Find $b_2$. Then find the slope at which
# $b_2$ would be 0. Give `[b2, slope]`, exactly.

# %% tags=["exercise"]
reversal = ...  # your answer here
check("13-gap-reverses", reversal)

# %% [markdown]
# ## Problem 4: an interaction that is not there
#
# In this simulation, $y$ follows one gentle curve, and the group has no part in making it. Group 0
# has the rows with small $x$, and group 1 has the rest. We fit a straight line for each group, and
# test the interaction.

# %%
rng = np.random.default_rng(13)
x_sim = np.linspace(0, 10, 60)
upper = x_sim > 5
X_sim = design_matrix(x_sim, upper, x_sim * upper)
p_sim = [ols(X_sim, 0.1 * x_sim**2 + rng.normal(size=60)).p_values[3] for _ in range(300)]
print(f"The interaction has p < 0.05 in {np.mean(np.array(p_sim) < 0.05):.0%} of the samples.")

# %% [markdown]
# **(a)** Which change would bring that rate down to about 5%? Answer with one letter, in quotes.
# Then copy the code above, and try your change.
#
# - **a.** Use ten times as many rows.
# - **b.** Make group 1 the baseline.
# - **c.** Add $x^2$ as the last column.
# - **d.** Centre $x$ at 5.

# %% tags=["exercise"]
remedy = ...  # your answer here
check("13-false-interaction", remedy)

# %% [markdown]
# **(b)** With three groups, the interaction has two columns, so one $t$ test is not enough. `group`
# is an array of the labels 0, 1 and 2. Return the $F$ statistic that compares three separate lines
# with three parallel lines. You may use `ols`.


# %% tags=["exercise"]
def interaction_F(x, group, y):
    return ...  # your code here


check("13-three-slopes-f", interaction_F)

# %% [markdown]
# ## Problem 5: salaries at a college
#
# These are the salaries of 397 professors at one US college in 2008-09, from Fox and Weisberg
# (2019), in thousands of dollars. `male` and `applied` (an applied subject, as against a
# theoretical one) are dummies. `years` counts the years since the doctorate. `rank` is 0 for
# assistant, 1 for associate and 2 for full professor.

# %%
staff = load("salaries")
salary = staff["salary"].to_numpy() / 1000
male = (staff["sex"] == "Male").to_numpy(dtype=float)
applied = (staff["discipline"] == "B").to_numpy(dtype=float)
years = staff["years_since_phd"].to_numpy()
rank = staff["rank"].map({"AsstProf": 0, "AssocProf": 1, "Prof": 2}).to_numpy()
staff.groupby(["sex", "rank"]).size().unstack()

# %% [markdown]
# **(a)** Find the coefficient of `male` when it is the only predictor, and when `applied` and
# `years` are in the model too. Give `[alone, adjusted]`, to two decimals.

# %% tags=["exercise"]
salary_gaps = ...  # your answer here
check("13-salary-gaps", salary_gaps)

# %% [markdown]
# **(b)** Add rank, as a category, to the model with `male`, `applied` and `years`. Find the $F$
# statistic for adding it, to one decimal.

# %% tags=["exercise"]
rank_F = ...  # your answer here
check("13-test-of-rank", rank_F)

# %% [markdown]
# **(c)** In the model with `male`, `applied`, `years` and rank, find the coefficient of `male` and
# its robust 95% interval. The college says: "This is not significant, so we treat women and men
# equally." Reply in three or four sentences. Use the table of counts above.

# %% tags=["exercise"]
salary_reply = r"""
...
"""
check("13-salary-report", salary_reply)
