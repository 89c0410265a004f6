# %% [markdown]
# # 23 · Problems: Splines
#
# These problems practise [lesson 23](../23_splines.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("23-join-the-dots")` gives that part's hints one at a time, and
# `check.solution("23-join-the-dots")` gives its worked solution.

# %%
import numpy as np

from course import check, figures
from helpers import design_matrix, load, ols


def hinge(x, knot):
    return np.maximum(x - knot, 0)


# %% [markdown]
# ## Problem 1: splines on paper
#
# No fitting is needed here. The cell above defines `hinge`, for the later problems.

# %% [markdown]
# **(a)** Straight pieces join the points $(0, 1)$, $(2, 5)$, $(5, 2)$ and $(7, 2)$. Write them as
# $b_0 + b_1x + b_2(x - 2)_+ + b_3(x - 5)_+$. Give the four coefficients exactly.

# %% tags=["exercise"]
b_dots = ...  # your answer here
check("23-join-the-dots", b_dots)

# %% [markdown]
# **(b)** A cubic spline has one knot, at 1. To the left of it, the spline is $x^3$. Its height at
# $x = 2$ is 5. Find its height at $x = 3$, exactly.

# %% tags=["exercise"]
at_three = ...  # your answer here
check("23-continue-a-cubic", at_three)

# %% [markdown]
# **(c)** A natural spline has knots at 0, 1 and 2. Its only curved column is $q_1 - q_2$, in the
# notation of the lesson. Find that column at $x = 3, 4, 5$, exactly.

# %% tags=["exercise"]
natural_column = ...  # your answer here
check("23-straight-end", natural_column)

# %% [markdown]
# ## Problem 2: which columns give the same fit?
#
# The fitted values depend only on the column space of $X$.

# %% [markdown]
# **(a)** A colleague uses $(a - x)_+$, which is 0 *after* the knot, in place of $(x - a)_+$. Both
# models also have the columns 1 and $x$. Prove that the fitted values are the same. What does the
# coefficient of $x$ mean in your colleague's model?

# %% tags=["exercise"]
mirror_proof = r"""
...
"""
check("23-mirror-hinge", mirror_proof)

# %% [markdown]
# **(b)** A linear spline has knots at 10 and 20. Which other model is certain to have an SSE that
# is no larger, for every $y$? Give one letter, in quotes.
#
# - **a.** A linear spline with knots at 5, 15 and 25.
# - **b.** A cubic spline with knots at 10 and 20.
# - **c.** A polynomial of degree 3.
# - **d.** A linear spline with knots at 10, 20 and 25.

# %% tags=["exercise"]
nested_model = ...  # your answer here
check("23-nested-knots", nested_model)

# %% [markdown]
# **(c)** The data have $x = 1, 2, 3, 4, 5, 6$. Find two different knots, both strictly between 1
# and 6, for which the four columns of the linear spline are linearly dependent. Give each to one
# decimal.

# %% tags=["exercise"]
two_knots = ...  # your answer here
check("23-wasted-knot", two_knots)

# %% [markdown]
# ## Problem 3: does pay fall late in a career?
#
# Fox and Weisberg (2019) give the salaries (here in thousands of dollars) of 397 professors at one
# college, in one year. We compare a line, a parabola, and a linear spline with one knot at 20 years
# since the PhD.

# %%
staff = load("salaries")
years, pay = staff["years_since_phd"].to_numpy(), staff["salary"].to_numpy() / 1000

# %% [markdown]
# **(a)** Fit the spline. Give its slope before the knot and its slope after the knot, to two
# decimals.

# %% tags=["exercise"]
pay_slopes = ...  # your answer here
check("23-two-pay-slopes", pay_slopes)

# %% [markdown]
# **(b)** Find the leave-one-out RMSE of the line, the parabola and the spline, in that order, to
# two decimals.

# %% tags=["exercise"]
pay_scores = ...  # your answer here
check("23-three-pay-models", pay_scores)

# %% [markdown]
# The next plot shows the data, with the parabola and the spline.

# %% alt="Salary against years since the PhD, with two curves. They are close up to about 45 years. After that the parabola falls steeply and the spline stays nearly level. Few points lie beyond 50 years."
grid = np.linspace(1, 56, 111)
parabola_fit = ols(design_matrix(years, years**2), pay)
spline_fit = ols(design_matrix(years, hinge(years, 20)), pay)
curves = {
    "parabola": parabola_fit.predict(design_matrix(grid, grid**2)),
    "linear spline": spline_fit.predict(design_matrix(grid, hinge(grid, 20))),
}
figures.curves(years, pay, grid, curves, xlabel="years since PhD", ylabel="salary ($1,000)")

# %% [markdown]
# **(c)** The two curves predict almost equally well, and the robust 95% interval for the second
# slope of the spline includes 0. A newspaper shows the parabola, and writes, "Professors' pay is
# cut sharply late in their careers." Give two reasons to doubt this.

# %% tags=["exercise"]
about_the_fall = r"""
...
"""
check("23-read-the-pay-curves", about_the_fall)

# %% [markdown]
# ## Problem 4: a jump
#
# A grant is given to every student whose score $x$ is above a known limit $a$. Later results may
# then *jump* at $a$, and the slope may change there too.

# %% [markdown]
# **(a)** Use one regression, with basis functions that allow both a jump and a change of slope at
# `knot`. Return the height of the right-hand line minus the height of the left-hand line, at the
# knot.


# %% tags=["exercise"]
def jump(x, y, knot):
    return ...  # your code here


check("23-size-of-a-jump", jump)

# %% [markdown]
# ## Problem 5: searching for a bend
#
# Each row of `straight_samples` comes from a true straight line, with independent normal errors. An
# analyst tries each of the `candidates` as the only knot, and reports the one whose hinge has the
# smallest p-value.

# %%
x_even = np.arange(40)
candidates = np.arange(2, 38, 5)
straight_samples = 1 + 0.5 * x_even + np.random.default_rng(23).normal(size=(300, 40))

# %% [markdown]
# **(a)** Write the analyst's search. Fit one model for each knot, with the columns 1, $x$ and that
# hinge. Return the smallest p-value of the hinge.


# %% tags=["exercise"]
def smallest_p(x, y, knots):
    return ...  # your code here


check("23-search-the-knots", smallest_p)

# %% [markdown]
# **(b)** Run the search on each row of `straight_samples`. For about what share is the reported
# p-value below 0.05? Give one letter, in quotes.
#
# - **a.** Below 1%.
# - **b.** 5%.
# - **c.** Between 15% and 30%.
# - **d.** Above 30%.

# %% tags=["exercise"]
false_share = ...  # your answer here
check("23-false-bends", false_share)

# %% [markdown]
# **(c)** Describe a valid test of a straight line that still lets the analyst search these knots.
# Say why it is valid.

# %% tags=["exercise"]
honest_test = r"""
...
"""
check("23-an-honest-search", honest_test)
