# %% [markdown]
# # 17 · Problems: Where t and F come from
#
# These problems practise [lesson 17](../17_where_t_and_f_come_from.ipynb), and take about two
# hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("17-new-coordinates")` gives that part's hints one at a time, and
# `check.solution("17-new-coordinates")` gives its worked solution.

# %%
import numpy as np
from scipy import stats

from course import check, figures
from helpers import design_matrix, load, ols, plots

# %% [markdown]
# ## Problem 1: four rows in new axes
#
# A line is fitted at $x = (-1, -1, 1, 1)$. These four axes are orthonormal. The first is a multiple
# of the ones, and the second is a multiple of $x$.
#
# $$q_1 = \tfrac12(1, 1, 1, 1) \qquad q_2 = \tfrac12(-1, -1, 1, 1)$$
#
# $$q_3 = \tfrac12(-1, 1, -1, 1) \qquad q_4 = \tfrac12(1, -1, -1, 1)$$

# %% [markdown]
# **(a)** Find by hand the four coordinates of $y = (3, 5, 8, 12)$ along these axes. Give them
# exactly.

# %% tags=["exercise"]
coordinates = ...  # your answer here
check("17-new-coordinates", coordinates)

# %% [markdown]
# **(b)** Another $y$ has the coordinates $(20, -6, 1, 7)$. Without finding $y$ or $b$, find $s$ and
# the $t$ value of the slope. Give `[s, t]`, to two decimals.

# %% tags=["exercise"]
s_and_t = ...  # your answer here
check("17-t-from-coordinates", s_and_t)

# %% [markdown]
# ## Problem 2: recognise the distribution
#
# In this problem, $z$ is a standard normal vector.

# %% [markdown]
# **(a)** Let $z$ have five entries, with mean $\bar z$, and let $S = \sum(z_i - \bar z)^2$. Which
# of these has the $F$ distribution with 1 and 4 degrees of freedom? Give one letter, in quotes.
#
# - **a.** $\bar z^2 \,/\, (S/4)$
# - **b.** $z_1^2 \,/\, (S/4)$
# - **c.** $5\bar z^2 \,/\, (S/5)$
# - **d.** $5\bar z^2 \,/\, (S/4)$

# %% tags=["exercise"]
is_F = ...  # your answer here
check("17-which-is-f", is_F)

# %% [markdown]
# **(b)** Let $z$ have two entries. Find a symmetric $2 \times 2$ matrix $A$, with no entry equal to
# 0, for which $z^\top Az$ is $\chi^2_1$. Give its entries exactly, or to four decimals.

# %% tags=["exercise"]
A_chi = ...  # your answer here
check("17-chi-squared-matrix", A_chi)

# %% [markdown]
# ## Problem 3: what should we divide SSE by?
#
# We have met two estimates of $\sigma^2$, which divide SSE by $n - p$ and by $n$. Consider
# $\text{SSE}/k$ for any fixed $k$, and write $r = n - p$. With normal errors, its expected squared
# distance from the truth is
#
# $$E\left[\left(\frac{\text{SSE}}{k} - \sigma^2\right)^2\right] = \sigma^4\left[\frac{2r}{k^2} + \left(\frac rk - 1\right)^2\right]$$

# %% [markdown]
# **(a)** Prove this. You may use two facts. A standard normal $Z$ has $E[Z^4] = 3$. And any random
# $W$ has $E[W^2] = \text{Var}(W) + E[W]^2$.

# %% tags=["exercise"]
divisor_proof = r"""
...
"""
check("17-divisor-proof", divisor_proof)

# %% [markdown]
# **(b)** Take $n = 10$, $p = 3$ and $\sigma = 1$. Evaluate the formula for $k = 7$, $k = 9$ and
# $k = 10$. Give a list, to three decimals.

# %% tags=["exercise"]
distances = ...  # your answer here
check("17-three-divisors", distances)

# %% [markdown]
# ## Problem 4: a ratio that is not $t$
#
# The standardized residual of lesson 11, $e_i/(s\sqrt{1 - h_{ii}})$, looks like a $t$ value. We
# simulate it for the first of six rows, from a straight line with normal errors.
#
# It can be written in new axes. Choose the first residual axis along column $i$ of $I - H$, and
# call the residual coordinates $w_1, \ldots, w_r$, with $r = n - p$. Then the standardized residual
# equals
#
# $$\frac{w_1}{\sqrt{(w_1^2 + \cdots + w_r^2)/r}}$$

# %% alt="A histogram of standardized residuals. It is rounded, and stops at minus 2 and 2. The t curve with 4 degrees of freedom has a higher peak, and tails that go well beyond those limits."
rng = np.random.default_rng(17)
X_six = design_matrix(np.arange(6))
standardized = [ols(X_six, rng.normal(size=6)).standardized_residuals[0] for _ in range(1500)]
t_curve = {"t with 4 df": stats.t(4).pdf}
figures.histogram(standardized, xlabel="standardized residual", densities=t_curve, xlim=(-4, 4))

# %% [markdown]
# **(a)** Say how the histogram differs from the curve. Which condition in the definition of $t$
# fails? Change the denominator so that the ratio does have a $t$ distribution, and give its degrees
# of freedom.

# %% tags=["exercise"]
not_t = r"""
...
"""
check("17-why-not-t", not_t)

# %% [markdown]
# **(b)** A fit has 12 rows and 3 columns. What is the largest value that a standardized residual
# can have, whatever $y$ is? Give two decimals.

# %% tags=["exercise"]
largest_possible = ...  # your answer here
check("17-largest-residual", largest_possible)

# %% [markdown]
# ## Problem 5: the taste of cheddar
#
# Tasters scored 30 cheeses (Moore and McCabe, 1993). We predict the score from two chemicals: the
# log concentration of hydrogen sulphide (`h2s`), and the concentration of lactic acid.

# %% alt="A Q-Q plot of the 30 residuals. The points lie close to the diagonal, except the largest, which is above it."
cheese = load("cheddar")
taste = cheese["taste"].to_numpy()
X_cheese = design_matrix(cheese["h2s"].to_numpy(), cheese["lactic"].to_numpy())
cheese_fit = ols(X_cheese, taste)
plots.qq(cheese_fit)

# %% [markdown]
# This table gives percentiles of $\chi^2$. For example, 5% of the distribution is below the value
# in the column for 5%.
#
# | df | 2.5% | 5% | 95% | 97.5% | 99.5% |
# | --: | --: | --: | --: | --: | --: |
# | 27 | 14.573 | 16.151 | 40.113 | 43.195 | 49.645 |
# | 30 | 16.791 | 18.493 | 43.773 | 46.979 | 53.672 |
#
# **(a)** Find a **90%** confidence interval for $\sigma$. Give `[lower, upper]`, to two decimals.

# %% tags=["exercise"]
sigma_range = ...  # your answer here
check("17-cheddar-sigma", sigma_range)

# %% [markdown]
# **(b)** A dairy claims that the errors of this model have $\sigma = 7$. If that is true, what
# distribution does $\text{SSE}/7^2$ have? Use the table to say how likely a value as large as
# ours would be. State your conclusion, and say why the Q-Q plot matters to it.

# %% tags=["exercise"]
dairy_reply = r"""
...
"""
check("17-dairy-claim", dairy_reply)

# %% [markdown]
# **(c)** Find the maximum of $\log L$ for `cheese_fit`, and for the model with `h2s` alone, whose
# design matrix is `X_cheese[:, :2]`. Twice their difference is called the **likelihood-ratio
# statistic**. Give it to two decimals.

# %% tags=["exercise"]
twice_gain = ...  # your answer here
check("17-likelihood-gain", twice_gain)

# %% [markdown]
# **(d)** The likelihood-ratio statistic can be found from $F$. The large model has `n` rows and `p`
# columns, and the small model has `q` fewer columns. Return the statistic, given their $F$.


# %% tags=["exercise"]
def ratio_from_F(F, n, p, q):
    return ...  # your code here


check("17-ratio-from-f", ratio_from_F)
