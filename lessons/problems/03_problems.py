# %% [markdown]
# # 03 · Problems: The normal equations
#
# These problems practise [lesson 03](../03_normal_equations.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("03-two-group-sums")` gives that part's hints one at a time, and
# `check.solution("03-two-group-sums")` gives its worked solution.

# %%
import numpy as np
from numpy.linalg import inv

from course import check
from helpers import design_matrix, load, normal_equations, ols, plots, show

# %% [markdown]
# ## Problem 1: a predictor that is 0 or 1
#
# Three plants had no fertiliser ($x = 0$), and grew by 4, 6 and 8 cm. Two plants had fertiliser
# ($x = 1$), and grew by 9 and 13 cm. We fit a line to predict the growth from $x$. Do this problem
# on paper.

# %% [markdown]
# **(a)** Write down $X$. Give $X^\top X$ exactly, row by row.

# %% tags=["exercise"]
XtX_plants = ...  # your answer here
check("03-two-group-sums", XtX_plants)

# %% [markdown]
# **(b)** Solve the normal equations, and give `[b0, b1]` exactly. Compare your answer with the mean
# growth of each group.

# %% tags=["exercise"]
b_plants = ...  # your answer here
check("03-two-group-line", b_plants)

# %% [markdown]
# **(c)** Now take any data in which $x$ is 0 in some rows and 1 in all the others. Prove that $b_0$
# is the mean of $y$ where $x = 0$, and that $b_0 + b_1$ is the mean of $y$ where $x = 1$. Start
# from $X^\top e = 0$.

# %% tags=["exercise"]
means_proof = r"""
...
"""
check("03-two-group-means", means_proof)

# %% [markdown]
# ## Problem 2: testing a program
#
# A program has fitted a line to four points. It reports the coefficients $c$. To test it, we
# computed its residuals, $r = y - Xc$, and then $X^\top r$. You have only this output, and not $y$.

# %%
c = np.array([1, 2])
XtX = np.array([[4, 10], [10, 30]])
Xtr = np.array([0, 10])
show(c=c, XtX=XtX, Xtr=Xtr)

# %% [markdown]
# **(a)** Say in words what each entry of $X^\top r$ tells you about this line. Is it too steep, or
# too flat?

# %% tags=["exercise"]
reading = r"""
...
"""
check("03-read-the-test", reading)

# %% [markdown]
# **(b)** The output is enough to find the least-squares coefficients. Give `[b0, b1]` exactly.

# %% tags=["exercise"]
b_repaired = ...  # your answer here
check("03-repair-the-line", b_repaired)

# %% [markdown]
# **(c)** Would it be enough to test only that $\sum x_ir_i = 0$? Take the points $(1, 3)$, $(2, 1)$
# and $(3, 5)$. Find a line that passes this test, but is not the least-squares line. Give
# `[intercept, slope]` in whole numbers, or to at least four significant digits.

# %% tags=["exercise"]
false_line = ...  # your answer here
check("03-pass-half-the-test", false_line)

# %% [markdown]
# ## Problem 3: two winters in one house
#
# Derek Whiteside recorded the gas that his house used each week (in thousands of cubic feet), and
# the mean temperature outside (°C). He did this before and after he had the walls insulated. The
# data are from Hand and others (1993). For each winter we keep $X^\top X$ and $X^\top y$, with gas
# as the response.

# %%
house = load("insulation")
temperature, gas = house["temperature"].to_numpy(), house["gas"].to_numpy()
before = (house["insulation"] == "Before").to_numpy()  # True or False for each week
after = ~before  # ~ means "not"

X_before, X_after = design_matrix(temperature[before]), design_matrix(temperature[after])
XtX_before, Xty_before = X_before.T @ X_before, X_before.T @ gas[before]
XtX_after, Xty_after = X_after.T @ X_after, X_after.T @ gas[after]
show(XtX_before=XtX_before, Xty_before=Xty_before)
show(XtX_after=XtX_after, Xty_after=Xty_after)

# %% [markdown]
# **(a)** From these four arrays alone, find the one line that fits the weeks of both winters
# together. Give `[b0, b1]` to two decimals.

# %% tags=["exercise"]
b_both = ...  # your answer here
check("03-join-two-winters", b_both)

# %% [markdown]
# **(b)** One more week is recorded. Write a function that takes the old `XtX` and `Xty`, the new
# `row` of $X$ (with its 1) and the new response `y_new`. It returns the coefficients for all the
# rows, old and new. `np.outer(row, row)` makes the matrix whose entry $(i, j)$ is
# `row[i] * row[j]`.


# %% tags=["exercise"]
def updated(XtX, Xty, row, y_new):
    return ...  # your code here


check("03-one-more-week", updated)

# %% [markdown]
# Here are the residuals of the one line for both winters.

# %% alt="Two panels of residuals against temperature, on the same scale. Before insulation all the residuals are positive. After insulation all are negative."
X_house = design_matrix(temperature)
e_house = gas - X_house @ normal_equations(X_house, gas)
show(Xte=X_house.T @ e_house)
for ax, weeks, title in zip(plots.panels(2), [before, after], ["before", "after"], strict=True):
    plots.points(
        temperature[weeks],
        e_house[weeks],
        xlabel="temperature (°C)",
        ylabel="residual (1,000 ft³)",
        ax=ax,
    )
    ax.axhline(0, color="grey")
    ax.set(ylim=(-2.5, 2.5), title=f"{title} insulation")

# %% [markdown]
# **(c)** A friend says: "$X^\top e = 0$, so this model is right." Reply in three or four sentences.
# Say what $X^\top e = 0$ does show, what the plot shows, and what you would fit instead.

# %% tags=["exercise"]
reply = r"""
...
"""
check("03-right-fit-wrong-model", reply)

# %% [markdown]
# ## Problem 4: why squares?
#
# The simplest model predicts the same number for every row, so $X$ is only the column of ones. We
# could choose that number by least squares. Or we could make the sum of the absolute distances,
# $\sum |y_i - c|$, as small as possible.

# %% [markdown]
# **(a)** Let $y = (1, 2, 3, 4, 20)$. Find the best number by each rule: the first from the normal
# equations, and the second by trying some values. Give `[least squares, least absolute distances]`
# exactly.

# %% tags=["exercise"]
two_constants = ...  # your answer here
check("03-two-best-constants", two_constants)

# %% [markdown]
# Each row of `clean` is a sample of 25 normal values, whose true centre is 0. In `spoiled`, about
# one value in ten has been multiplied by 10, as if a decimal point had been misplaced.

# %%
rng = np.random.default_rng(0)
clean = rng.normal(size=(2000, 25))
spoiled = clean * rng.choice([1, 10], p=[0.9, 0.1], size=clean.shape)

# %% [markdown]
# **(b)** Compute the mean and the median of every row. Which varies less from sample to sample?
# Give one letter, in quotes.
#
# - **a.** The mean, for both kinds of data.
# - **b.** The median, for both kinds of data.
# - **c.** The mean for `clean`, and the median for `spoiled`.
# - **d.** The median for `clean`, and the mean for `spoiled`.

# %% tags=["exercise"]
steadier = ...  # your answer here
check("03-mean-or-median", steadier)

# %% [markdown]
# ## Problem 5: changing the columns
#
# In this problem the columns of $X$ are linearly independent, and $b$ holds the least-squares
# coefficients.

# %% [markdown]
# **(a)** $X$ has the columns 1 and $x$. We want a new design matrix $Z$, with the columns 1 and
# $(x - 5)/2$. Find the $2 \times 2$ matrix $A$ for which $Z = XA$. Give it exactly, row by row.

# %% tags=["exercise"]
A = ...  # your answer here
check("03-change-of-columns", A)

# %% [markdown]
# **(b)** Let $Z = XA$, where $A$ is any invertible matrix. Prove that $a = A^{-1}b$ solves the
# normal equations for $Z$, and that the fitted values do not change.

# %% tags=["exercise"]
columns_proof = r"""
...
"""
check("03-same-fitted-values", columns_proof)

# %% [markdown]
# **(c)** Now keep all the columns of $X$, and add one more column. Prove that the least-squares SSE
# cannot rise, even if the new column is random noise. What follows for $R^2$?

# %% tags=["exercise"]
sse_proof = r"""
...
"""
check("03-one-more-column", sse_proof)
