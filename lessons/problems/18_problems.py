# %% [markdown]
# # 18 · Problems: Linear hypotheses
#
# These problems practise [lesson 18](../18_linear_hypotheses.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("18-angle-sum")` gives that part's hints one at a time, and
# `check.solution("18-angle-sum")` gives its worked solution.

# %%
import numpy as np
from scipy import stats

from course import check, figures
from helpers import design_matrix, load, ols

# %% [markdown]
# ## Problem 1: the angles of a field
#
# A field is a triangle, and a surveyor measures each angle twice. The expected readings of her
# instrument for the three angles are $\beta_1$, $\beta_2$ and $\beta_3$. The model has one dummy
# for each angle and no intercept, so $b$ holds the three means, and $G = \tfrac12I$.
#
# | angle | 1 | 1 | 2 | 2 | 3 | 3 |
# | :-- | :-: | :-: | :-: | :-: | :-: | :-: |
# | reading (degrees) | 49 | 51 | 61 | 63 | 70 | 72 |

# %% [markdown]
# **(a)** If her instrument is unbiased, the three coefficients add up to 180. Find by hand the $t$
# value for this claim, to two decimals.

# %% tags=["exercise"]
angle_t = ...  # your answer here
check("18-angle-sum", angle_t)

# %% [markdown]
# **(b)** An old map says that the first angle is 48 degrees. Test that $\beta_1 = 48$ and that the
# sum is 180, both together. Find $F$ by hand, to two decimals.

# %% tags=["exercise"]
angle_F = ...  # your answer here
check("18-two-angle-claims", angle_F)

# %% [markdown]
# ## Problem 2: workers and machines
#
# A workshop models the mean time for a job as a number for the worker plus a number for the
# machine. The coefficients are $\beta = (w_1, w_2, w_3, m_A, m_B, m_C)$, and there is no intercept.
# Only four pairs have been timed. These are the rows of $X$.
#
# | pair | $w_1$ | $w_2$ | $w_3$ | $m_A$ | $m_B$ | $m_C$ |
# | :-- | :-: | :-: | :-: | :-: | :-: | :-: |
# | worker 1, machine A | 1 | 0 | 0 | 1 | 0 | 0 |
# | worker 1, machine B | 1 | 0 | 0 | 0 | 1 | 0 |
# | worker 2, machine A | 0 | 1 | 0 | 1 | 0 | 0 |
# | worker 3, machine C | 0 | 0 | 1 | 0 | 0 | 1 |

# %% [markdown]
# **(a)** Which of these is estimable? Give one letter, in quotes.
#
# - **a.** $w_1$
# - **b.** $w_2 + m_B$, the mean time of a pair that was never timed
# - **c.** $m_A - m_C$

# %% tags=["exercise"]
estimable = ...  # your answer here
check("18-which-estimable", estimable)

# %% [markdown]
# **(b)** Show that $w_1 - w_3$ is not estimable. Find a change $v$ to the six coefficients that
# leaves all four mean times the same, but changes $w_1 - w_3$. Give a list of six entries, each a
# whole number.

# %% tags=["exercise"]
hidden_change = ...  # your answer here
check("18-cannot-compare", hidden_change)

# %% [markdown]
# **(c)** You may time one more job. Which pair makes every difference between two workers
# estimable? Give one letter, in quotes.
#
# - **a.** Worker 2 on machine C.
# - **b.** Worker 2 on machine B.
# - **c.** Worker 3 on machine C again.

# %% tags=["exercise"]
next_job = ...  # your answer here
check("18-one-more-job", next_job)

# %% [markdown]
# ## Problem 3: one claim, written in two ways
#
# The claim that three coefficients are equal can be written with different equations. If $A$ is an
# invertible $q \times q$ matrix, then $AC\beta = Ad$ says the same as $C\beta = d$.

# %% [markdown]
# **(a)** Prove that the two forms have the same $F$. You may use that
# $(PQR)^{-1} = R^{-1}Q^{-1}P^{-1}$ for invertible square matrices.

# %% tags=["exercise"]
same_F_proof = r"""
...
"""
check("18-same-f-proof", same_F_proof)

# %% [markdown]
# **(b)** Three group means are estimated as $b = (10, 13, 16)$, with $s^2G = I$. Ana tests that
# they are equal with the rows $(-1, 1, 0)$ and $(0, -1, 1)$. Ben uses $(-1, 1, 0)$ and
# $(-1, 0, 1)$. Find the larger of Ana's two $t$ values, the larger of Ben's, and the $F$ that they
# share. Give a list in that order, to two decimals.

# %% tags=["exercise"]
t_and_F = ...  # your answer here
check("18-rows-matter-for-t", t_and_F)

# %% [markdown]
# ## Problem 4: comparing the best with the worst
#
# A baker tries six flours, with five loaves from each. The model has one dummy for each flour and
# no intercept, so its coefficients are the six means. She then tests the highest mean against the
# lowest. We simulate her $t$ value when all the flours are the same.

# %% alt="A histogram of the t value for the highest mean against the lowest. It is centred near 1.8. About a third of it is beyond the usual cut-off near 2.1, and very little is beyond the Bonferroni cut-off near 3.3."
rng = np.random.default_rng(18)
flours = np.repeat(np.eye(6), 5, axis=0)  # five rows for each dummy
t_chosen = np.zeros(1000)
for i in range(1000):
    bake = ols(flours, rng.normal(size=30))
    contrast = np.zeros(6)
    contrast[[np.argmax(bake.coefficients), np.argmin(bake.coefficients)]] = [1, -1]
    t_chosen[i] = contrast @ bake.coefficients / np.sqrt(contrast @ bake.covariance @ contrast)

cut_offs = {"one test": stats.t(24).isf(0.025), "Bonferroni": stats.t(24).isf(0.025 / 15)}
marks = {f"{method}: {cut_off:.2f}": cut_off for method, cut_off in cut_offs.items()}
figures.histogram(t_chosen, xlabel="t, highest against lowest", marks=marks)
for method, cut_off in cut_offs.items():
    print(f"{method}: {np.mean(t_chosen > cut_off):.0%} rejected")

# %% [markdown]
# **(a)** The baker says: "I made only one test, so I need no adjustment." Use the output to reply.
# Why does the Bonferroni cut-off use 15? Would it also protect a test of her two best flours
# against the other four?

# %% tags=["exercise"]
baker_reply = r"""
...
"""
check("18-best-against-worst", baker_reply)

# %% [markdown]
# **(b)** Find the Scheffé multiplier that covers every *contrast* of her six means at 95%, and is
# no larger than that needs. Give two decimals. The table has $F^*$ for 95%, with $q$ and 24 degrees
# of freedom.
#
# | $q$ | 1 | 5 | 6 | 15 |
# | :-- | :-: | :-: | :-: | :-: |
# | $F^*$ | 4.260 | 2.621 | 2.508 | 2.108 |

# %% tags=["exercise"]
scheffe = ...  # your answer here
check("18-scheffe-for-contrasts", scheffe)

# %% [markdown]
# **(c)** For groups of equal size, her $t$ needs no matrices. `Y` has one row for each group, and
# one column for each loaf. Return the $t$ value for the highest mean against the lowest, with $s$
# from all the groups. Do not use `ols`.


# %% tags=["exercise"]
def extreme_t(Y):
    return ...  # your code here


check("18-extreme-t", extreme_t)

# %% [markdown]
# ## Problem 5: is a tree a cone?
#
# A cone with diameter $D$ inches and height $h$ feet has a volume of $\pi D^2h/1728$ cubic feet.
# Taking logs gives
#
# $$\log(\text{volume}) = \log(\pi/1728) + 2\log D + \log h$$
#
# Here is that regression for 31 black cherry trees (Ryan, Joiner and Ryan, 1976), with the 95%
# interval of each coefficient. The diameter was measured 4.5 feet above the ground.

# %%
trees = load("trees")
X_trees = design_matrix(np.log(trees["diameter"].to_numpy()), np.log(trees["height"].to_numpy()))
log_volume = np.log(trees["volume"].to_numpy())
tree_fit = ols(X_trees, log_volume, names=["intercept", "log_D", "log_h"])
tree_fit.table()[["estimate", "lower", "upper"]].round(2)

# %% [markdown]
# **(a)** If all the trees have the same shape, whether or not it is a cone, the slopes are 2 and 1.
# Find the $F$ statistic for this claim, to two decimals.

# %% tags=["exercise"]
shape_F = ...  # your answer here
check("18-same-shape", shape_F)

# %% [markdown]
# **(b)** Now test the whole formula for a cone. Give $F$, to one decimal.

# %% tags=["exercise"]
cone_F = ...  # your answer here
check("18-exactly-a-cone", cone_F)

# %% [markdown]
# **(c)** Each of the cone's coefficients, −6.31, 2 and 1, is inside its own interval, yet the joint
# test rejects them. Explain why. To see what is wrong with the formula, find the mean of
# `log_volume` minus the cone's log volume, and put it into a sentence about trees.

# %% tags=["exercise"]
cone_reply = r"""
...
"""
check("18-cone-in-words", cone_reply)
