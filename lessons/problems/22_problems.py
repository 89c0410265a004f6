# %% [markdown]
# # 22 · Problems: Ridge regression
#
# These problems practise [lesson 22](../22_ridge.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("22-one-slope")` gives that part's hints one at a time, and
# `check.solution("22-one-slope")` gives its worked solution.

# %%
import numpy as np
from numpy.linalg import inv

from course import check, figures
from helpers import design_matrix, load, ridge

# %% [markdown]
# ## Problem 1: one predictor
#
# Four rows have $x = 40, 40, 60, 60$ and $y = 1, 3, 6, 10$. The mean of $x$ is 50 and its standard
# deviation is 10, so the standardised column is $z = (-1, -1, 1, 1)$. Do this problem on paper.

# %% [markdown]
# **(a)** Find the ridge slope of $z$ with $\lambda = 2$, to two decimals.

# %% tags=["exercise"]
ridge_slope = ...  # your answer here
check("22-one-slope", ridge_slope)

# %% [markdown]
# **(b)** With another penalty, the slope of $z$ is 1.2. What does that fit predict at $x = 65$?
# Give two decimals.

# %% tags=["exercise"]
at_65 = ...  # your answer here
check("22-predict-a-row", at_65)

# %% [markdown]
# **(c)** For these data, a slope $c$ gives $\text{SSE} = 46 - 24c + 4c^2$. The lasso minimises
# $\text{SSE} + \lambda|c|$. Find its slope for $\lambda = 8$ and for $\lambda = 32$, exactly, in
# that order.

# %% tags=["exercise"]
lasso_slopes = ...  # your answer here
check("22-lasso-by-hand", lasso_slopes)

# %% [markdown]
# ## Problem 2: the same column twice
#
# Ridge has a single answer even when least squares does not. In this problem $\lambda > 0$.

# %% [markdown]
# **(a)** Let $e = \tilde y - Zb_\lambda$. Prove that $Z^\top e = \lambda b_\lambda$. Use this to
# prove that two identical columns get equal slopes.

# %% tags=["exercise"]
residual_proof = r"""
...
"""
check("22-ridge-residuals", residual_proof)

# %% [markdown]
# **(b)** In Problem 1, $z^\top z = 4$ and $z^\top\tilde y = 12$. Put $z$ into $Z$ twice, and use
# $\lambda = 2$. Find the two slopes, to two decimals.

# %% tags=["exercise"]
copied_slopes = ...  # your answer here
check("22-two-copies", copied_slopes)

# %% [markdown]
# **(c)** With those two copies and the intercept, what do the effective degrees of freedom approach
# as the penalty approaches 0? Give one letter, in quotes.
#
# - **a.** 1
# - **b.** 2
# - **c.** 3
# - **d.** 4

# %% tags=["exercise"]
copies_df = ...  # your answer here
check("22-count-the-copies", copies_df)

# %% [markdown]
# ## Problem 3: thirteen predictors and twenty-five men
#
# Penrose, Nelson and Fisher (1985) measured the body fat (%) of 252 men, with their age, weight,
# height and ten circumferences. Suppose that we had only the first 25. The other men are our test
# rows. They are older on average, and one has a mistyped height, so this is a hard test.

# %%
men = load("body_fat")
X_men = design_matrix(men.drop(columns="body_fat").to_numpy())
fat = men["body_fat"].to_numpy()
X_train, y_train, X_test, y_test = X_men[:25], fat[:25], X_men[25:], fat[25:]

# %% [markdown]
# **(a)** From the training rows alone, find the leave-one-out RMSE for $\lambda = 0$ and for
# $\lambda = 10$, in that order, to two decimals.

# %% tags=["exercise"]
loo_scores = ...  # your answer here
check("22-few-men", loo_scores)

# %% [markdown]
# **(b)** Find the RMSE of the same two fits on the test rows, in the same order, to two decimals.

# %% tags=["exercise"]
test_scores = ...  # your answer here
check("22-other-men", test_scores)

# %% [markdown]
# The next plot scores many penalties, for the first 25 men and for all 252.

# %% alt="Leave-one-out RMSE against the log of the penalty. For 25 men it falls from above 6 to about 4.5, near a penalty of 6, and then rises. For 252 men it is level near 4.5 up to a penalty of about 3, and then rises."
powers = np.linspace(-2, 2.5, 31)
curves = {
    f"{n} men": [np.sqrt(ridge(X_men[:n], fat[:n], 10**power).press / n) for power in powers]
    for n in (25, 252)
}
figures.series(powers, curves, xlabel="log₁₀ λ", ylabel="leave-one-out RMSE (% fat)")

# %% [markdown]
# **(c)** How much does the best penalty gain with 25 men, and with all 252? Explain the difference,
# and say why both curves rise on the right.

# %% tags=["exercise"]
about_curves = r"""
...
"""
check("22-read-two-curves", about_curves)

# %% [markdown]
# ## Problem 4: bias and variance by simulation
#
# We simulate 2,000 samples with $\beta = (1, 1)$, $\sigma = 1$ and
# $Z^\top Z = \begin{bmatrix} 4 & 3 \\ 3 & 4 \end{bmatrix}$. `estimates[penalty]` is a table with
# one row of ridge slopes for each sample.

# %%
first, other = np.array([1, 1, -1, -1]), np.array([1, -1, 1, -1])
Z = np.column_stack([first, 0.75 * first + np.sqrt(1 - 0.75**2) * other])
beta_true = np.array([1, 1])
responses = Z @ beta_true + np.random.default_rng(22).normal(size=(2000, 4))
estimates = {
    penalty: responses @ Z @ inv(Z.T @ Z + penalty * np.eye(2)) for penalty in (0, 2, 10, 50)
}

# %% [markdown]
# **(a)** Each row of `B` is one estimate of `beta`. Return `[squared bias, variance]`, each added
# up over the slopes. Use `np.var` for a variance.


# %% tags=["exercise"]
def bias_and_variance(B, beta):
    return ...  # your code here


check("22-two-parts", bias_and_variance)

# %% [markdown]
# **(b)** Try it on each table in `estimates`, with `beta_true`. Which penalty has the least total?
# Give one letter, in quotes.
#
# - **a.** 0
# - **b.** 2
# - **c.** 10
# - **d.** 50

# %% tags=["exercise"]
best_of_four = ...  # your answer here
check("22-least-total", best_of_four)

# %% [markdown]
# ## Problem 5: when ridge does harm
#
# Let $Z^\top Z = \begin{bmatrix} 10 & 9 \\ 9 & 10 \end{bmatrix}$ and $\sigma = 1$. The directions
# are $(1, 1)/\sqrt2$ and $(1, -1)/\sqrt2$, with $d^2 = 19$ and $d^2 = 1$. So least squares has
# expected squared error $1/19 + 1$.

# %% [markdown]
# **(a)** Find a true $\beta$, with each entry from −2 to 2, for which ridge with $\lambda = 1$ has
# a larger expected squared error. A whole number will do for each.

# %% tags=["exercise"]
bad_beta = ...  # your answer here
check("22-a-bad-truth", bad_beta)

# %% [markdown]
# **(b)** Ridge also never improves the training fit. Let $b$ be the least-squares slopes. For any
# data and any $\lambda > 0$, prove that $\text{SSE}(b_\lambda) \ge \text{SSE}(b)$ and that
# $\|b_\lambda\| \le \|b\|$. Use only what each estimate minimises.

# %% tags=["exercise"]
training_proof = r"""
...
"""
check("22-never-better-in-training", training_proof)
