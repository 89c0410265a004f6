# %% [markdown]
# # 02 · Problems: A line through simulated data
#
# These problems practise [lesson 02](../02_simulated_data.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("02-score-two-lines")` gives that part's hints one at a time, and
# `check.solution("02-score-two-lines")` gives its worked solution.

# %%
import numpy as np
from numpy.linalg import inv

from course import check
from helpers import design_matrix, load, normal_equations, ols, plots, show

# %% [markdown]
# ## Problem 1: four points on paper
#
# Use paper for these four observations. You can check your arithmetic with NumPy afterwards.

# %%
x_four = np.array([-1, 0, 1, 2])
y_four = np.array([1, 2, 5, 4])
show(x=x_four, y=y_four)

# %% [markdown]
# **(a)** One person draws the line $2 + x$, and another draws $2 + 2x$. Give the SSE of each line
# exactly, as `[first, second]`.

# %% tags=["exercise"]
two_scores = ...  # your answer here
check("02-score-two-lines", two_scores)

# %% [markdown]
# **(b)** Write down the design matrix $X$, and compute $X^\top y$. Then use this inverse to find
# the least-squares line. Give `[intercept, slope]` exactly.
#
# $$(X^\top X)^{-1} = \frac{1}{20}\begin{bmatrix} 6 & -2 \\ -2 & 4 \end{bmatrix}$$

# %% tags=["exercise"]
b_four = ...  # your answer here
check("02-line-on-paper", b_four)

# %% [markdown]
# **(c)** Find the residuals of the least-squares line, and then its $R^2$, exactly. (If you skipped
# (b), `normal_equations(design_matrix(x_four), y_four)` gives the line.)

# %% tags=["exercise"]
r_squared_four = ...  # your answer here
check("02-r-squared-on-paper", r_squared_four)

# %% [markdown]
# ## Problem 2: boiling water in the mountains
#
# Water boils at a lower temperature where the air pressure is lower. James Forbes (1857) hoped that
# travellers could find the pressure with a thermometer, which is easier to carry than a barometer.
# He made 17 measurements of the boiling point (°F) and the pressure (inches of mercury). `load`
# reads the table, and `.to_numpy()` turns a column into a vector.

# %% alt="Pressure against boiling point. Seventeen points lie very near a rising straight line, from 194 to 212 degrees Fahrenheit."
forbes = load("forbes")
boiling = forbes["boiling_point"].to_numpy()
pressure = forbes["pressure"].to_numpy()
plots.points(boiling, pressure, xlabel="boiling point (°F)", ylabel="pressure (inches of mercury)")

# %% [markdown]
# **(a)** Fit the line that a traveller needs. Give `[intercept, slope]` to two decimals.

# %% tags=["exercise"]
b_forbes = ...  # your answer here
check("02-forbes-line", b_forbes)

# %% [markdown]
# **(b)** Say in one sentence what the slope means, with its units. The intercept is negative, and
# no pressure can be negative. Does that make the line useless?

# %% tags=["exercise"]
in_words = r"""
...
"""
check("02-forbes-in-words", in_words)

# %% [markdown]
# **(c)** A temperature of $C$ degrees Celsius is $32 + 1.8C$ degrees Fahrenheit. What is the line
# if the boiling point is in Celsius? Try algebra first, and check by fitting again. Give
# `[intercept, slope]` to two decimals, and round only at the end.

# %% tags=["exercise"]
b_celsius = ...  # your answer here
check("02-forbes-in-celsius", b_celsius)

# %% [markdown]
# A plot of the residuals shows details that are too small to see beside the line.

# %% alt="Residuals against boiling point. They are positive at both ends and mostly negative in the middle, in the shape of a U. One point near 205 degrees is far above the others, at 0.65."
forbes_fit = ols(design_matrix(boiling), pressure)
show(R_squared=forbes_fit.r_squared, decimals=3)
(ax,) = plots.panels(1)
ax.axhline(0, color="grey")
plots.points(
    boiling,
    forbes_fit.residuals,
    xlabel="boiling point (°F)",
    ylabel="residual (inches of mercury)",
    ax=ax,
)

# %% [markdown]
# **(d)** Which conclusion fits this output? Give one letter, in quotes.
#
# - **a.** $R^2$ is nearly 1, so the mean pressure is a straight line in the boiling point.
# - **b.** The line predicts well here, but the relation is slightly curved, and one measurement
#   needs checking.
# - **c.** The residuals have a pattern, so the program cannot have found the least-squares line.
# - **d.** In the middle of the range, the line usually predicts too low a pressure.

# %% tags=["exercise"]
conclusion = ...  # your answer here
check("02-forbes-residuals", conclusion)

# %% [markdown]
# ## Problem 3: two ways to hide a relation
#
# A small slope need not mean that two quantities are unrelated.

# %% [markdown]
# **(a)** Let $x = -2, -1, 0, 1, 2$. Find five values of $y$, not all equal, for which the
# least-squares slope is 0. Make each entry a whole number. Try to make $y$ an exact function of
# $x$, with a simple formula.

# %% tags=["exercise"]
y_flat = ...  # your answer here
check("02-zero-slope", y_flat)

# %% [markdown]
# **(b)** The true weights $y$ of some parcels have a standard deviation of 2 kg. A poor scale shows
# $x$, which is $y$ plus independent noise with mean 0 and standard deviation 3 kg. We predict $y$
# from $x$ with a very large sample. Follow the lesson's steps for attenuation to find the slope, to
# two decimals.

# %% tags=["exercise"]
flattened_slope = ...  # your answer here
check("02-poor-scale", flattened_slope)

# %% [markdown]
# ## Problem 4: where should we measure?
#
# You can afford ten observations, at any values of $x$ from 0 to 9. The true line is $2 + 0.5x$.
# Here are three plans, and the errors for a thousand simulated experiments. Each row of
# `many_errors` holds the ten errors of one experiment.

# %%
evenly = np.arange(10)  # 0, 1, ..., 9
at_the_ends = np.array([0, 0, 0, 0, 0, 9, 9, 9, 9, 9])
in_the_middle = np.array([4, 4, 4, 4, 4, 5, 5, 5, 5, 5])

rng = np.random.default_rng(0)
many_errors = rng.normal(0, 1, size=(1000, 10))

# %% [markdown]
# **(a)** Write a function that takes a plan `x` and a matrix `errors`. For each row of `errors`, it
# makes $y$ from the true line and fits a line. It returns the standard deviation of the fitted
# slopes, from `np.std`.


# %% tags=["exercise"]
def slope_sd(x, errors):
    return ...  # your code here


check("02-spread-of-slopes", slope_sd)

# %% [markdown]
# **(b)** Which plan gives the most precise slope? Predict first, and then try each plan with
# `many_errors`. Give one letter, in quotes.
#
# - **a.** `evenly`
# - **b.** `in_the_middle`
# - **c.** All are equally good, because all have ten observations and the same errors.
# - **d.** `at_the_ends`

# %% tags=["exercise"]
best_plan = ...  # your answer here
check("02-best-plan", best_plan)

# %% [markdown]
# ## Problem 5: where the errors go
#
# Suppose that $y = X\beta + \varepsilon$, and that $X^\top X$ has an inverse.

# %% [markdown]
# **(a)** Prove that the estimate misses the truth by
#
# $$b - \beta = (X^\top X)^{-1}X^\top\varepsilon.$$
#
# Then explain why errors that are three times as large make $b - \beta$ exactly three times as
# large, as the lesson's slider showed.

# %% tags=["exercise"]
estimate_proof = r"""
...
"""
check("02-error-of-the-estimate", estimate_proof)

# %% [markdown]
# **(b)** Two students simulate data with the same $X$ and the same errors $\varepsilon$, but they
# choose different values of $\beta$. Prove that their fits have the same residuals. You may use the
# formula of (a).

# %% tags=["exercise"]
residual_proof = r"""
...
"""
check("02-same-residuals", residual_proof)

# %% [markdown]
# **(c)** The first student chose a true slope of 0, and the second chose a very steep one. By (b),
# they have the same SSE. What about $R^2$? Give one letter, in quotes.
#
# - **a.** The second student's is higher.
# - **b.** The first student's is higher.
# - **c.** They are equal.

# %% tags=["exercise"]
higher_r_squared = ...  # your answer here
check("02-same-sse", higher_r_squared)
