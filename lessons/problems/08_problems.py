# %% [markdown]
# # 08 · Problems: Sums of squares
#
# These problems practise [lesson 08](../08_sums_of_squares.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("08-seedling-sums")` gives that part's hints one at a time, and
# `check.solution("08-seedling-sums")` gives its worked solution.

# %%
import numpy as np

from course import check
from helpers import design_matrix, load, ols, plots

# %% [markdown]
# ## Problem 1: four seedlings
#
# Four seedlings get $x$ doses of plant food, and grow by $y$ centimetres. The numbers are made up.
# The least-squares line is $\hat y = 1 + 2x$. Work with pencil and paper.
#
# | $x$ | 0 | 1 | 2 | 3 |
# | --- | --- | --- | --- | --- |
# | $y$ | 1 | 4 | 3 | 8 |

# %% [markdown]
# **(a)** Find each sum of squares from its own definition, and check that they add up. Give
# `[SST, SSR, SSE]` exactly.

# %% tags=["exercise"]
seedling_sums = ...  # your answer here
check("08-seedling-sums", seedling_sums)

# %% [markdown]
# **(b)** Give $s$, $R^2$ and adjusted $R^2$, as a list in that order, to two decimals.

# %% tags=["exercise"]
seedling_scores = ...  # your answer here
check("08-seedling-scores", seedling_scores)

# %% [markdown]
# **(c)** The growth is measured again in millimetres, so every $y$ is multiplied by 10. What
# happens? Give one letter, in quotes.
#
# - **a.** $s$ is multiplied by 100, and $R^2$ is unchanged.
# - **b.** $s$ is multiplied by 10, and $R^2$ falls.
# - **c.** $s$ is multiplied by 10, and $R^2$ is unchanged.
# - **d.** Both are unchanged.

# %% tags=["exercise"]
units_answer = ...  # your answer here
check("08-millimetres", units_answer)

# %% [markdown]
# ## Problem 2: a table with gaps
#
# Only four numbers can still be read in this ANOVA table. The model has an intercept, and the first
# row is for all its predictors together.
#
# | source | df | sum of squares | mean square |
# | --- | --- | --- | --- |
# | regression | 3 | ? | 40 |
# | residuals | ? | 80 | 5 |
# | total | ? | ? | |

# %% [markdown]
# **(a)** How many rows did the data have, and what is $R^2$? Give `[n, R_squared]` exactly.

# %% tags=["exercise"]
from_table = ...  # your answer here
check("08-fill-the-table", from_table)

# %% [markdown]
# **(b)** One more predictor is added. Adjusted $R^2$ will rise only if the new SSE is below a
# certain value. Give that value exactly.

# %% tags=["exercise"]
break_even = ...  # your answer here
check("08-break-even", break_even)

# %% [markdown]
# ## Problem 3: two proofs
#
# Both parts are about models with an intercept.

# %% [markdown]
# **(a)** With one predictor, prove that $\text{SSR} = b_1^2\sum_i (x_i - \bar x)^2$. What does this
# say about $R^2$ in a study whose $x$ are widely spread?

# %% tags=["exercise"]
slope_proof = r"""
...
"""
check("08-ssr-from-slope", slope_proof)

# %% [markdown]
# **(b)** A small model has the hat matrix $H_1$. A large model has all of its columns and $q$ more,
# all linearly independent, and has the hat matrix $H_2$. Prove that the fall in SSE is
# $y^\top(H_2 - H_1)y$, and that $H_2 - H_1$ is a projection matrix with $q$ degrees of freedom.

# %% tags=["exercise"]
extra_proof = r"""
...
"""
check("08-extra-columns", extra_proof)

# %% [markdown]
# ## Problem 4: the taste of cheddar
#
# Tasters scored 30 cheddar cheeses (Moore and McCabe, 1993). Each cheese was also measured for
# three chemicals: acetic acid and hydrogen sulphide (`h2s`), both as logs, and lactic acid.

# %%
cheese = load("cheddar")
taste, acetic = cheese["taste"].to_numpy(), cheese["acetic"].to_numpy()
h2s, lactic = cheese["h2s"].to_numpy(), cheese["lactic"].to_numpy()
cheese.corr().round(2)

# %% [markdown]
# **(a)** Fit `taste` on `h2s` and `lactic`. Then fit it on all three chemicals. Give the two values
# of adjusted $R^2$, in that order, to three decimals.

# %% tags=["exercise"]
cheddar_adjusted = ...  # your answer here
check("08-cheddar-adjusted", cheddar_adjusted)

# %% [markdown]
# Here is the ANOVA table with acetic acid first.

# %%
names = ["intercept", "acetic", "h2s", "lactic"]
ols(design_matrix(acetic, h2s, lactic), taste, names=names).anova()

# %% [markdown]
# **(b)** By how much does SSE fall when `acetic` is added to a model that has only the ones? By how
# much does it fall when `acetic` is added after the other two chemicals? Give `[first, last]`, to
# one decimal. Only one of the two is in the table.

# %% tags=["exercise"]
acetic_falls = ...  # your answer here
check("08-first-or-last", acetic_falls)

# %% [markdown]
# **(c)** A report divides the table's first sum of squares by SST, and says: "Acetic acid is
# responsible for 30% of the variation in taste." Write a more accurate statement, in two or three
# sentences.

# %% tags=["exercise"]
share_reading = r"""
...
"""
check("08-share-of-taste", share_reading)

# %% [markdown]
# ## Problem 5: the same line, a different R²
#
# These simulated points come from $y = 2 + x + \varepsilon$, with $\sigma = 1$ everywhere. Suppose
# that a study could observe only those with $x$ from 4 to 6.

# %% alt="A thousand points in a rising band of even width, for x from 0 to 10."
rng = np.random.default_rng(8)
wide_x = rng.uniform(0, 10, size=1000)
wide_y = 2 + wide_x + rng.normal(size=1000)
plots.points(wide_x, wide_y)

# %% [markdown]
# **(a)** Fit a line to the rows whose `x` is between `low` and `high`, and return `[R_squared, s]`.
# Then try your function on `wide_x` and `wide_y`, from 0 to 10 and from 4 to 6.


# %% tags=["exercise"]
def scores_within(x, y, low, high):
    return ...  # your code here


check("08-narrow-range", scores_within)

# %% [markdown]
# ## Problem 6: two surprises
#
# Build each example by thinking first, and then test it with `ols`.

# %% [markdown]
# **(a)** For $x = 1, 2, 3, 4, 5$, give five values of $y$, each a whole number. The fitted line
# must have $R^2$ above 0.1, and a negative adjusted $R^2$.

# %% tags=["exercise"]
weak_y = ...  # your answer here
check("08-negative-adjusted", weak_y)

# %% [markdown]
# **(b)** Take $x_1 = (10, 20, 30, 40)$ and $x_2 = (11, 19, 29, 41)$. Give four values of $y$, each
# a whole number, so that a line on either predictor alone has $R^2$ below 0.05, but the model with
# both has $R^2$ above 0.99.

# %% tags=["exercise"]
together_y = ...  # your answer here
check("08-better-together", together_y)
