# %% [markdown]
# # 11 · Problems: Diagnostics
#
# These problems practise [lesson 11](../11_diagnostics.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("11-left-out-by-hand")` gives that part's hints one at a time, and
# `check.solution("11-left-out-by-hand")` gives its worked solution.

# %%
import numpy as np

from course import check
from helpers import design_matrix, load, ols, plots

# %% [markdown]
# ## Problem 1: five rows by hand
#
# The line $\hat y = 2.7 + 0.1x$ was fitted to these made-up rows. Its SSE is 5.5. Use a calculator,
# and do not fit again.
#
# | row | A | B | C | D | E |
# | --- | --- | --- | --- | --- | --- |
# | $x$ | 0 | 1 | 2 | 3 | 9 |
# | $y$ | 2 | 2 | 3 | 5 | 3 |
# | residual | −0.7 | −0.8 | 0.1 | 2.0 | −0.6 |
# | leverage | 0.38 | 0.28 | 0.22 | 0.20 | 0.92 |

# %% [markdown]
# **(a)** Give the leave-one-out errors of rows D and E exactly, as a list.

# %% tags=["exercise"]
d_two_rows = ...  # your answer here
check("11-left-out-by-hand", d_two_rows)

# %% [markdown]
# **(b)** Give Cook's distance for rows D and E, as a list, to two decimals.

# %% tags=["exercise"]
cook_two_rows = ...  # your answer here
check("11-cook-by-hand", cook_two_rows)

# %% [markdown]
# **(c)** A line fitted without row E has an SSE of 1. Give the studentized residual of row E, to
# two decimals.

# %% tags=["exercise"]
t_row_E = ...  # your answer here
check("11-studentize-by-hand", t_row_E)

# %% [markdown]
# ## Problem 2: three residual plots
#
# A straight line was fitted to each of three simulated data sets. Each breaks the assumptions in a
# different way. The cell puts them in a new order, so judge each one by its plot.

# %% alt="Three residual plots. A: a level band with a sharp lower edge and scattered high points. B: a band that widens to the right. C: an arch."
rng = np.random.default_rng(11)
dose = rng.uniform(1, 10, size=200)
z, w = rng.normal(size=200), rng.exponential(size=200)
made = [3 * dose + 0.4 * dose * z, 6 * dose - 0.3 * dose**2 + z, 2 * dose + 2 * (w - 1)]
responses = dict(zip("ABC", sorted(made, key=np.mean), strict=True))
for ax, name in zip(plots.panels(3), responses, strict=True):
    plots.residuals(ols(design_matrix(dose), responses[name]), ax=ax)
    ax.set_title(name)

# %% [markdown]
# **(a)** For each plot, say what you see and which assumption it puts in doubt. In which one is the
# fitted line a biased estimate of the mean of $y$?

# %% tags=["exercise"]
three_faults = r"""
...
"""
check("11-name-the-faults", three_faults)

# %% [markdown]
# **(b)** What will the Q-Q plot of data set A look like? Give one letter, in quotes.
#
# - **a.** Below the line on the left, and above it on the right.
# - **b.** Above the line at both ends.
# - **c.** Below the line at both ends.
# - **d.** Near the line everywhere.

# %% tags=["exercise"]
qq_answer = ...  # your answer here
check("11-expected-qq", qq_answer)

# %% [markdown]
# **(c)** Why do we plot residuals against $\hat y$, and not against $y$? For a model with an
# intercept, prove that a line fitted to $e$ against $\hat y$ has slope 0, but that a line fitted to
# $e$ against $y$ has slope $1 - R^2$.

# %% tags=["exercise"]
against_y_proof = r"""
...
"""
check("11-why-not-against-y", against_y_proof)

# %% [markdown]
# ## Problem 3: a strange record
#
# Davis (1990) measured the height (cm) and weight (kg) of 200 people. They also reported both
# themselves. Fit `weight` on `height`, exactly as recorded.

# %%
people = load("reported_weights")
height, weight = people["height"].to_numpy(float), people["weight"].to_numpy(float)

# %% [markdown]
# **(a)** Find the row with the largest Cook's distance. Give
# `[leverage, studentized residual, Cook's distance]` for that row, to two decimals.

# %% tags=["exercise"]
largest_cook = ...  # your answer here
check("11-most-influential", largest_cook)

# %% [markdown]
# **(b)** For that row, compare what was measured with `people["reported_height"]` and
# `people["reported_weight"]`. Decide what went wrong, and repair it in copies of the arrays
# (`height.copy()`). Give the slope before and after the repair, as a list, to four decimals.

# %% tags=["exercise"]
two_slopes = ...  # your answer here
check("11-repair-the-row", two_slopes)

# %% [markdown]
# After the repair, the outlier test finds another row: row 20, with a studentized residual of 5.4
# and a Cook's distance of 0.14.

# %%
people.iloc[[20]]

# %% [markdown]
# **(c)** What would you do about row 20? Write three or four sentences for a report, covering both
# this row and the one that you repaired.

# %% tags=["exercise"]
rows_report = r"""
...
"""
check("11-report-two-rows", rows_report)

# %% [markdown]
# ## Problem 4: how far the coefficients move
#
# Cook's distance measures the change in all the fitted values. Sometimes we want the change in each
# coefficient. The lesson proved that $b_{(i)}$ is the least-squares fit to $y^*$, a copy of $y$
# with $y_i - d_i$ in entry $i$.

# %% [markdown]
# **(a)** Prove that $b - b_{(i)} = (X^\top X)^{-1}\mathbf{x}_i\,d_i$, where $\mathbf{x}_i$ is row
# $i$ of $X$, written as a column.

# %% tags=["exercise"]
change_proof = r"""
...
"""
check("11-coefficient-change", change_proof)

# %% [markdown]
# **(b)** Use that formula to return $b_{(i)}$. Call `ols` at most once, on all the rows.


# %% tags=["exercise"]
def b_without(X, y, i):
    return ...  # your code here


check("11-without-refitting", b_without)

# %% [markdown]
# ## Problem 5: two rows that hide each other
#
# These ten points rise with a slope near 1. All the measures in the lesson leave out one row at a
# time, and that can miss something.

# %%
ten_x, ten_y = np.arange(1, 11), np.array([2, 1, 4, 3, 6, 5, 8, 7, 10, 9])

# %% [markdown]
# **(a)** Add two copies of one point, `[x, y]`, so that the slope becomes negative, and yet every
# row's Cook's distance is below 0.5.

# %% tags=["exercise"]
twin = ...  # your answer here
check("11-twin-points", twin)

# %% [markdown]
# **(b)** Extend Cook's distance to a list of `rows`. Fit without all of them, and predict all $n$
# rows from that fit. Return the squared distance from these predictions to $\hat y$, divided by the
# full fit's $ps^2$. Then try it on your two copies.


# %% tags=["exercise"]
def group_distance(X, y, rows):
    return ...  # your code here


check("11-group-distance", group_distance)
