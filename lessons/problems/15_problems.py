# %% [markdown]
# # 15 · Problems: Badly scaled
#
# These problems follow [lesson 15](../15_badly_scaled.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("15-four-digits")` gives that part's hints one at a time, and
# `check.solution("15-four-digits")` gives its worked solution.

# %%
import numpy as np
from numpy.linalg import norm, svd

from course import check
from helpers import design_matrix, load, ols, plots, show

# %% [markdown]
# ## Problem 1: a computer with four digits
#
# Imagine a computer that rounds the result of every operation to four significant digits. For
# example, it stores $101^2 = 10201$ as 10200. It must find $S = \sum(x_i - \bar x)^2$, the
# denominator of a slope, for $x = (101, 102, 103)$. Algebra says that $S$ also equals
# $\sum x_i^2 - n\bar x^2$.

# %% [markdown]
# **(a)** Work by hand as this computer would. It squares $\bar x$ before it multiplies by $n$. What
# does it get from $\sum(x_i - \bar x)^2$, and from $\sum x_i^2 - n\bar x^2$? Give a list of the two
# results, exactly and in that order.

# %% tags=["exercise"]
two_sums = ...  # your answer here
check("15-four-digits", two_sums)

# %% [markdown]
# **(b)** Suppose that the computer must use the second formula. Which change to $x$ lets it find
# $S$ for the changed values with no error? Answer with one letter, in quotes.
#
# - **a.** Subtract 100 from every value.
# - **b.** Divide every value by 100.
# - **c.** Multiply every value by 100.

# %% tags=["exercise"]
repair = ...  # your answer here
check("15-which-repair", repair)

# %% [markdown]
# ## Problem 2: QR by hand
#
# Here are a design matrix, and the $Q$ of one QR decomposition of it.
#
# $$X = \begin{bmatrix}1 & 1\\ 1 & 1\\ 1 & 5\\ 1 & 5\end{bmatrix} \qquad\quad Q = \frac12\begin{bmatrix}1 & -1\\ 1 & -1\\ 1 & 1\\ 1 & 1\end{bmatrix}$$

# %% [markdown]
# **(a)** Find the $R$ for which $X = QR$ with this $Q$. Give it exactly, as a list of two rows.

# %% tags=["exercise"]
R_by_hand = ...  # your answer here
check("15-find-r", R_by_hand)

# %% [markdown]
# **(b)** Another fit has three columns, with the $R$ and $Q^\top y$ below. Find $b$ by back
# substitution. Give its three entries exactly.
#
# $$R = \begin{bmatrix}2 & 4 & 6\\ 0 & 3 & 3\\ 0 & 0 & 2\end{bmatrix} \qquad\quad Q^\top y = \begin{bmatrix}10\\ 3\\ 4\end{bmatrix}$$

# %% tags=["exercise"]
b_by_hand = ...  # your answer here
check("15-back-substitution", b_by_hand)

# %% [markdown]
# **(c)** For any fit with $X = QR$, prove that $\text{SSE} = \|y\|^2 - \|Q^\top y\|^2$. Then say
# why a program should not use this formula when the fit is very good.

# %% tags=["exercise"]
sse_proof = r"""
...
"""
check("15-sse-from-q", sse_proof)

# %% [markdown]
# ## Problem 3: the condition number of two columns
#
# A matrix $A$ has two columns, each of length 1. Their dot product is $r$, with $0 \le r < 1$. (If
# the columns are centred, $r$ is their correlation.) The condition number of $A$ is
#
# $$\kappa = \sqrt{\frac{1 + r}{1 - r}}$$

# %% [markdown]
# **(a)** Prove this. Take any $c = (c_1, c_2)$ of length 1, and find the greatest and least values
# of $\|Ac\|^2$.

# %% tags=["exercise"]
kappa_proof = r"""
...
"""
check("15-two-column-proof", kappa_proof)

# %% [markdown]
# **(b)** Two predictors have $r = 0.9998$. By the lesson's rule, how many digits does QR lose, and
# how many does the textbook formula lose? Give `[qr, formula]`, to one decimal.

# %% tags=["exercise"]
digits_lost = ...  # your answer here
check("15-digits-for-correlation", digits_lost)

# %% [markdown]
# **(c)** A singular matrix has determinant 0. So people sometimes take a small determinant as a
# sign of ill-conditioning. Show that they are wrong. Give a $2 \times 2$ matrix whose determinant
# is above 0 and below 0.001, but whose condition number is below 1.5.

# %% tags=["exercise"]
harmless = ...  # your answer here
check("15-small-determinant", harmless)

# %% [markdown]
# ## Problem 4: reading an SVD
#
# Here are three measurements of 38 drivers, from the HuMoSim laboratory at the University of
# Michigan (through Faraway, 2004). We centre each column, and give it length 1. Each row of `Vt` is
# a right singular vector. Its entries belong to height in shoes, height without shoes and leg
# length, in that order.

# %%
body = load("car_seats")[["height_in_shoes", "height", "leg"]].to_numpy()
centred = body - body.mean(axis=0)
Z = centred / norm(centred, axis=0)
_, d, Vt = svd(Z, full_matrices=False)
Vt = Vt * np.sign(Vt[:, [0]])  # the sign of each row is arbitrary, so start each with a plus
show(d=d, Vt=Vt, decimals=3)

# %% [markdown]
# **(a)** We regress some $y$ on `Z`. Then $y$ changes by a vector of length 1. What is the greatest
# length that the change in $b$ can have? And what is the least? Give `[greatest, least]`, to one
# decimal.

# %% tags=["exercise"]
changes = ...  # your answer here
check("15-worst-direction", changes)

# %% [markdown]
# **(b)** Use the last singular value and the last row of `Vt` to say, in words, which near
# dependence these columns have. What can the data not tell us about the slopes? Would QR help?

# %% tags=["exercise"]
svd_reading = r"""
...
"""
check("15-read-the-svd", svd_reading)

# %% [markdown]
# ## Problem 5: publishing a curve for Lake Huron
#
# The level of Lake Huron, in feet, was recorded each year from 1875 to 1972 (Brockwell and Davis,
# 1991). We describe it by a quadratic in the year. Neighbouring years are not independent, so we
# make no tests.

# %% alt="The level of Lake Huron against the year. It falls from about 581 feet to about 578 by the 1930s, and then varies widely with no clear trend."
lake = load("lake_huron")
year, level = lake["year"].to_numpy(dtype=float), lake["level"].to_numpy()
plots.points(year, level, xlabel="year", ylabel="level (ft)")

# %% [markdown]
# **(a)** Fit `level` on the ones, `year` and `year**2`. A report prints the three coefficients to
# four decimals, and a reader uses them to find the fitted level for 1972. Give
# `[true_fitted_value, readers_value]`, to one decimal.

# %% tags=["exercise"]
levels_raw = ...  # your answer here
check("15-printed-coefficients", levels_raw)

# %% [markdown]
# **(b)** Fit the quadratic again, in $t = (\text{year} - 1920)/50$. Give its three coefficients, to
# two decimals. Then check for yourself what a reader would get from them for 1972.

# %% tags=["exercise"]
b_tidy = ...  # your answer here
check("15-centred-lake", b_tidy)

# %% [markdown]
# **(c)** Which of these is the same for the quadratic in `year` and the quadratic in $t$? Answer
# with one letter, in quotes.
#
# - **a.** The condition number, with columns of length 1.
# - **b.** The intercept.
# - **c.** The coefficient of the square.
# - **d.** The leverage of each year.

# %% tags=["exercise"]
unchanged = ...  # your answer here
check("15-what-centring-keeps", unchanged)
