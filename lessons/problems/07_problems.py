# %% [markdown]
# # 07 · Problems: Quadratic terms
#
# These problems practise [lesson 07](../07_quadratic_terms.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("07-table-of-sums")` gives that part's hints one at a time, and
# `check.solution("07-table-of-sums")` gives its worked solution.

# %%
import numpy as np

from course import check, figures
from helpers import design_matrix, load, ols, plots, show
from helpers.palette import DATA

# %% [markdown]
# ## Problem 1: a parabola by hand
#
# A baker tries five oven settings, coded as $x = -2$ to $2$, and gives each loaf a score $y$. The
# numbers are made up. Fit $\hat y = b_0 + b_1x + b_2x^2$ with pencil and paper.
#
# | $x$ | −2 | −1 | 0 | 1 | 2 |
# | --- | --- | --- | --- | --- | --- |
# | $y$ | 1 | 5 | 10 | 11 | 3 |

# %% [markdown]
# **(a)** Write down $X$, with the columns $1$, $x$ and $x^2$. Give $X^\top X$ exactly, as a list of
# three rows.

# %% tags=["exercise"]
oven_XtX = ...  # your answer here
check("07-table-of-sums", oven_XtX)

# %% [markdown]
# **(b)** The coefficients satisfy $X^\top Xb = X^\top y$. Find $X^\top y$, and solve these three
# equations. Give `[b0, b1, b2]` exactly.

# %% tags=["exercise"]
oven_b = ...  # your answer here
check("07-solve-by-hand", oven_b)

# %% [markdown]
# **(c)** For another recipe, the fit is $\hat y = 4 + 3x - 2x^2$. Which setting has the highest
# fitted score, and what is that score? Give `[x, score]` exactly.

# %% tags=["exercise"]
best_loaf = ...  # your answer here
check("07-highest-point", best_loaf)

# %% [markdown]
# ## Problem 2: moving the zero of x
#
# Two people fit a parabola to the same data. One uses the columns $1$, $x$ and $x^2$. The other
# first subtracts a fixed number $m$, and uses $1$, $x - m$ and $(x - m)^2$.

# %% [markdown]
# **(a)** Prove that they get the same fitted values.

# %% tags=["exercise"]
shift_proof = r"""
...
"""
check("07-same-parabola", shift_proof)

# %% [markdown]
# **(b)** The second person reports $\hat y = c_0 + c_1(x - m) + c_2(x - m)^2$. Given the vector `c`
# and the number `m`, return the first person's `[b0, b1, b2]`.


# %% tags=["exercise"]
def shift_back(c, m):
    return ...  # your code here


check("07-shift-back", shift_back)

# %% [markdown]
# ## Problem 3: air pressure from boiling water
#
# Water boils at a lower temperature on a mountain, where the air pressure is lower. Forbes (1857)
# measured both at 17 places, so that travellers could find the pressure with only a thermometer.
# The pressure is in inches of mercury. Here are the SSE and the residuals of a line and of a
# parabola.

# %%
forbes = load("forbes")
boiling, pressure = forbes["boiling_point"].to_numpy(), forbes["pressure"].to_numpy()
forbes_line = ols(design_matrix(boiling), pressure)
forbes_curve = ols(design_matrix(boiling, boiling**2), pressure)
show(line=forbes_line.ss_error, parabola=forbes_curve.ss_error, decimals=2)

# %% alt="Two residual plots. The line's residuals form a U, and the parabola's form a shallower one. Both have one large positive residual near 205 degrees."
left, right = plots.panels(2)
for ax, each, title in [(left, forbes_line, "line"), (right, forbes_curve, "parabola")]:
    plots.residuals(each, against=boiling, ax=ax)
    ax.set(title=title, xlabel="boiling point (°F)", xticks=[195, 200, 205, 210], ylim=(-0.4, 0.8))

# %% [markdown]
# **(a)** The square lowers SSE only a little. A friend concludes that the relation hardly bends.
# Use the plots to reply, in two or three sentences. Why might some of the U remain in the second
# plot?

# %% tags=["exercise"]
forbes_reading = r"""
...
"""
check("07-read-forbes", forbes_reading)

# %% [markdown]
# **(b)** The unusual point is in row 11, counting from 0. Fit both models again without it. Give
# their SSEs as `[line, parabola]`, to three decimals.

# %% tags=["exercise"]
two_sse = ...  # your answer here
check("07-forbes-sse", two_sse)

# %% [markdown]
# **(c)** On a very high mountain, water boils at 160 °F. Predict the pressure there with each
# model, fitted to all 17 rows. Give `[line, parabola]`, to one decimal.

# %% tags=["exercise"]
summit = ...  # your answer here
check("07-very-high-mountain", summit)

# %% [markdown]
# ## Problem 4: forecasting a lake
#
# The level of Lake Huron was recorded each year from 1875 to 1972 (Brockwell and Davis, 1991).
# Suppose that it is the end of 1945, and you must forecast the later years. The predictor `decades`
# counts from 1910, which keeps its powers small. `early` is `True` for the training years, so
# `level[early]` holds their levels and `level[~early]` holds the others.


# %%
def powers(x, degree):
    return np.column_stack([x**k for k in range(degree + 1)])


# %% alt="The level of Lake Huron by year. It falls unevenly until the 1930s, and then swings up and down with no clear trend."
lake = load("lake_huron")
year, level = lake["year"].to_numpy(), lake["level"].to_numpy()
decades, early = (year - 1910) / 10, year <= 1945
figures.series(year, {"level": level}, xlabel="year", ylabel="level (ft)", colours=[DATA])

# %% [markdown]
# **(a)** Fit polynomials in `decades`, of degree 0, 1, 2, 3 and 4, to the early years. Give their
# five RMSEs on the later years, in that order, to two decimals.

# %% tags=["exercise"]
forecast_rmse = ...  # your answer here
check("07-forecast-errors", forecast_rmse)

# %% [markdown]
# **(b)** A colleague holds out 27 years chosen at random from the whole record, and fits on the
# rest. Is that a fair test of a forecast? Give one letter, in quotes.
#
# - **a.** Yes, because the fit has not seen those years.
# - **b.** No. It mostly tests predictions inside the range of the training years, so it is too
#   easy.
# - **c.** No. It is too hard, because the training years have gaps.

# %% tags=["exercise"]
split_answer = ...  # your answer here
check("07-random-split", split_answer)

# %% [markdown]
# ## Problem 5: what a fit can miss
#
# A parabola is not the only way to bend, and a held-out score is not always fair.

# %% [markdown]
# **(a)** For $x = -2, -1, 0, 1, 2$, give five values of $y$, each a whole number. They must not lie
# on a straight line, and yet the fitted parabola must have $b_2 = 0$ exactly.

# %% tags=["exercise"]
hidden_y = ...  # your answer here
check("07-hidden-curve", hidden_y)

# %% [markdown]
# **(b)** Suppose that $n$ rows have $n$ different values of $x$. Prove that a polynomial of degree
# $n - 1$ has a training RMSE of 0, whatever $y$ is. You may use this fact: a polynomial of degree
# at most $n - 1$ that is 0 at $n$ different places has all its coefficients equal to 0.

# %% tags=["exercise"]
exact_fit_proof = r"""
...
"""
check("07-exact-fit", exact_fit_proof)

# %% [markdown]
# In the next simulation, 20 models are equally good: each has prediction errors with standard
# deviation 1. Each is scored on 10 held-out rows, and again on 10 others. We do that 1,000 times.
# Each row of the tables `first_scores` and `second_scores` holds the 20 RMSEs of one repeat.

# %%
rng = np.random.default_rng(7)
first_scores = np.sqrt(np.mean(rng.normal(size=(1000, 20, 10)) ** 2, axis=2))
second_scores = np.sqrt(np.mean(rng.normal(size=(1000, 20, 10)) ** 2, axis=2))

# %% [markdown]
# **(c)** In each row, the winner is the model with the least RMSE in `first`. Return two means over
# the rows: that of the winner's score in `first`, and that of the same model's score in `second`.
# Predict which is larger, and then try your function on the two tables. (`np.argmin` gives the
# position of the least entry of a vector.)


# %% tags=["exercise"]
def winners_scores(first, second):
    return ...  # your code here


check("07-winners-score", winners_scores)
