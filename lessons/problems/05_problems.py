# %% [markdown]
# # 05 · Problems: The hat matrix
#
# These problems practise [lesson 05](../05_hat_matrix.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("05-four-leverages")` gives that part's hints one at a time, and
# `check.solution("05-four-leverages")` gives its worked solution.

# %%
import numpy as np
from numpy.linalg import inv

from course import check
from helpers import design_matrix, hat_matrix, load, normal_equations, ols, plots, show

# %% [markdown]
# ## Problem 1: small hat matrices
#
# Do this problem on paper.

# %% [markdown]
# **(a)** A line with an intercept is fitted at $x = 0, 0, 1, 3$. Find the four leverages. Give them
# as fractions, such as `1/3`, or to two decimals.

# %% tags=["exercise"]
h_four = ...  # your answer here
check("05-four-leverages", h_four)

# %% [markdown]
# **(b)** A model has no intercept, and $X$ is the single column $(1, 2, 2)$. Find $H$. To avoid
# fractions, give $9H$ exactly, row by row.

# %% tags=["exercise"]
nine_H = ...  # your answer here
check("05-one-column", nine_H)

# %% [markdown]
# **(c)** Only one of these can be a hat matrix. Which? Give one letter, in quotes.
#
# - **a.** $\begin{bmatrix} 0.6 & 0.4 \\ 0.4 & 0.6 \end{bmatrix}$
# - **b.** $\begin{bmatrix} 0.2 & 0.8 \\ 0.2 & 0.8 \end{bmatrix}$
# - **c.** $\begin{bmatrix} 0.1 & -0.3 \\ -0.3 & 0.9 \end{bmatrix}$
# - **d.** $\begin{bmatrix} 0.5 & 0.2 \\ 0.2 & 0.5 \end{bmatrix}$

# %% tags=["exercise"]
which_matrix = ...  # your answer here
check("05-spot-the-hat", which_matrix)

# %% [markdown]
# ## Problem 2: reading a model from its hat matrix
#
# Someone has fitted a model to six observations. You can see $H$ and $y$, but not $X$.

# %%
H_six = np.zeros((6, 6))
H_six[:3, :3] = 1 / 3
H_six[3:5, 3:5] = 1 / 2
H_six[5, 5] = 1
y_six = np.array([2, 4, 9, 5, 7, 10])
show(H=H_six, y=y_six, decimals=2)

# %% [markdown]
# **(a)** Find the six residuals exactly. (Each 0.33 is exactly 1/3.)

# %% tags=["exercise"]
e_six = ...  # your answer here
check("05-residuals-from-weights", e_six)

# %% [markdown]
# **(b)** Say in words what this model does. How many linearly independent columns does $X$ have?
# The analyst says that observation 6 is fitted perfectly, so it was surely measured correctly. Do
# you agree?

# %% tags=["exercise"]
reading = r"""
...
"""
check("05-a-perfect-residual", reading)

# %% [markdown]
# ## Problem 3: one man among 252
#
# Penrose, Nelson and Fisher (1985) measured the body fat (%), weight (pounds) and height (inches)
# of 252 men. We predict the body fat from the other two. The data are exactly as they were
# published.

# %%
men = load("body_fat")
fat, weight, height = (men[name].to_numpy() for name in ["body_fat", "weight", "height"])
X_men = design_matrix(weight, height)

# %% [markdown]
# **(a)** Find the two largest leverages, to two decimals, with the largest first. Compare them with
# the average leverage. (`np.sort` puts a vector in increasing order.)

# %% tags=["exercise"]
two_largest = ...  # your answer here
check("05-two-largest-leverages", two_largest)

# %% [markdown]
# Those two men are marked here with their positions in the vectors, counted from 0.

# %% alt="Height against weight for 252 men. Most form one cloud, between 64 and 78 inches and between 120 and 260 pounds. Man 38 is far to the right, at 363 pounds and 72 inches. Man 41 is far below, at 205 pounds and 29.5 inches."
(ax,) = plots.panels(1)
plots.points(weight, height, xlabel="weight (pounds)", ylabel="height (inches)", ax=ax)
for i in [38, 41]:
    ax.annotate(f"man {i}", (weight[i], height[i]), (-55, 3), textcoords="offset points")

# %% [markdown]
# **(b)** Why does each of the two have high leverage? What would you do about each before you trust
# the fit? (An inch is 2.54 cm, and a pound is 0.45 kg.)

# %% tags=["exercise"]
about_the_men = r"""
...
"""
check("05-two-unusual-men", about_the_men)

# %% [markdown]
# **(c)** Take the value that you found hardest to believe in (b). Suppose that its first digit is a
# typing error, and should be 6. Copy its vector with `.copy()`, correct the copy, and fit again.
# Give the coefficient of height as `[before, after]`, to two decimals.

# %% tags=["exercise"]
height_slopes = ...  # your answer here
check("05-correct-the-height", height_slopes)

# %% [markdown]
# ## Problem 4: do residuals vary equally?
#
# We simulate many experiments with the same $X$. Every error has variance 1, and the errors are
# independent. Each row of `many_errors` holds the errors of one experiment.

# %%
X_far = design_matrix([1, 2, 3, 4, 12])
rng = np.random.default_rng(0)
many_errors = rng.normal(size=(5000, 5))
show(X=X_far, leverage=np.diag(hat_matrix(X_far)), decimals=2)

# %% [markdown]
# **(a)** Since $(I - H)X = 0$, the residuals of $y = X\beta + \varepsilon$ are
# $(I - H)\varepsilon$, whatever $\beta$ is. Write a function that finds the residuals for each row
# of `errors`. It returns one number for each observation: the variance of its residual over the
# experiments, from `np.var`.


# %% tags=["exercise"]
def residual_variances(X, errors):
    return ...  # your code here


check("05-residual-variances", residual_variances)

# %% [markdown]
# **(b)** Try it with `X_far` and `many_errors`, and compare with the leverages. Which formula gives
# the variance of residual $i$? Give one letter, in quotes.
#
# - **a.** $1 - h_{ii}$
# - **b.** $h_{ii}$
# - **c.** $1$
# - **d.** $(1 - h_{ii})^2$

# %% tags=["exercise"]
variance_formula = ...  # your answer here
check("05-variance-and-leverage", variance_formula)

# %% [markdown]
# ## Problem 5: what the intercept does
#
# In this problem one column of $X$ is the column of ones, $\mathbf{1}$. There may be any number of
# other columns.

# %% [markdown]
# **(a)** Prove that every row of $H$ adds up to 1. Then say what happens to the fitted values if
# you add 10 to every $y_i$.

# %% tags=["exercise"]
rows_proof = r"""
...
"""
check("05-rows-add-to-one", rows_proof)

# %% [markdown]
# **(b)** Prove that every leverage is at least $1/n$. Start by multiplying out
# $\sum_j (h_{ij} - 1/n)^2$. You may use (a).

# %% tags=["exercise"]
bound_proof = r"""
...
"""
check("05-smallest-leverage", bound_proof)

# %% [markdown]
# ## Problem 6: two surprises
#
# Leverage can be hard to see, and it can hide a bad observation.

# %% [markdown]
# **(a)** A model has an intercept and two predictors. Five rows have $(x_1, x_2) = (1, 1)$,
# $(2, 3)$, $(3, 3)$, $(4, 3)$ and $(5, 5)$. Add a sixth row in which each value stays inside the
# range of the others: a whole number from 1 to 5. Its leverage among the six rows must be above
# 0.8. Give `[x1, x2]`.

# %% tags=["exercise"]
sixth_row = ...  # your answer here
check("05-hidden-leverage", sixth_row)

# %% [markdown]
# **(b)** In another fit, an observation has leverage 0.75 and residual 2. We change only its $y_i$,
# and fit again. By how much must $y_i$ change to make its residual 0? Give the change exactly, with
# its sign.

# %% tags=["exercise"]
change = ...  # your answer here
check("05-chase-the-line", change)
