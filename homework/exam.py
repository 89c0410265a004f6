# %% [markdown]
# # Linear regression: class test
#
# You have 45 minutes, and may use a calculator. Show your working. Give numbers to three decimals.

# %% [markdown] tags=["instructor"]
# This test needs lessons 02, 05 and 08 to 10. If an early answer is wrong, give the marks for later
# working that follows correctly from it.

# %%
import numpy as np

from course import homework


def make_data(rng):
    x = np.array([-2, -1, 0, 1, 2]) + rng.integers(3, 7)
    errors = rng.permutation([-3, -1, 0, 1, 3])
    y = rng.integers(4, 12) + rng.integers(2, 6) * x + errors
    return x, y, rng.integers(15, 40) / 10, rng.integers(6, 15) / 10


x, y, estimate, standard_error = homework.start("class-test", make_data, student="")

# %% [markdown]
# ## 1. A line by hand
#
# Five seedlings were measured. Their ages $x$, in weeks, and their heights $y$, in centimetres, are
#
# $$x = {{ x }}, \qquad y = {{ y }}.$$
#
# **(a)** The model is a straight line with an intercept. Its design matrix is $X$. Find $X^\top X$.

# %% tags=["exercise"] room=45
### BEGIN SOLUTION
X = np.column_stack([np.ones(5), x])
XtX = X.T @ X
### END SOLUTION
homework.answer("1a", XtX, marks=2)

# %% [markdown]
# **(b)** Solve the normal equations for $b$.

# %% tags=["exercise"] room=85
### BEGIN SOLUTION
b = np.linalg.solve(XtX, X.T @ y)
### END SOLUTION
homework.answer("1b", b, marks=4)

# %% [markdown]
# **(c)** Find $s^2$, the estimate of the variance of the errors.

# %% tags=["exercise"]
### BEGIN SOLUTION
e = y - X @ b
s_squared = e @ e / 3
### END SOLUTION
homework.answer("1c", s_squared, marks=3)
### BEGIN MARK SCHEME
homework.scheme("1c", mistakes=[("SSE was divided by n, not by n − p. Give 2 marks.", e @ e / 5)])
### END MARK SCHEME

# %% [markdown]
# **(d)** Find the leverage of the seedling that is {{ x[3] }} weeks old.

# %% tags=["exercise"]
### BEGIN SOLUTION
leverage = X[3] @ np.linalg.solve(XtX, X[3])
### END SOLUTION
homework.answer("1d", leverage, marks=2)

# %% [markdown]
# ## 2. Reading a fit
#
# A model with an intercept and three predictors is fitted to 24 rows. One coefficient is estimated
# as {{ estimate:.1f }}, with a standard error of {{ standard_error:.1f }}. With 20 degrees of
# freedom, the 97.5% point of the $t$ distribution is 2.086.
#
# **(a)** Find a 95% confidence interval for this coefficient.

# %% tags=["exercise"]
### BEGIN SOLUTION
interval = estimate + 2.086 * standard_error * np.array([-1, 1])
### END SOLUTION
homework.answer("2a", interval, marks=2)

# %% [markdown]
# **(b)** Does a two-sided test at the 5% level reject the hypothesis that the coefficient is zero?
# Give your reason.

# %% tags=["exercise"]
### BEGIN SOLUTION
decision = (
    "Yes: zero is outside the interval." if interval[0] > 0 else "No: zero is in the interval."
)
### END SOLUTION
homework.answer("2b", decision, marks=2)

# %% [markdown]
# ## 3. The hat matrix
#
# Let $H = X(X^\top X)^{-1}X^\top$ and $e = (I - H)y$. Show that $X^\top e = 0$. Then explain why the
# residuals add up to zero when the model has an intercept.

# %% tags=["exercise"] room=90
proof = r"""
### BEGIN SOLUTION
$X^\top H = X^\top X (X^\top X)^{-1} X^\top = X^\top$. So $X^\top e = (X^\top - X^\top H)y = 0$.
One row of $X^\top$ is all ones, and that row of the equation says that $\sum e_i = 0$.
### END SOLUTION
"""
homework.answer("3", proof, marks=5)
### BEGIN MARK SCHEME
homework.scheme(
    "3", must_contain=["XᵀH = Xᵀ (2 marks)", "Xᵀe = 0 (1 mark)", "the column of ones (2 marks)"]
)
### END MARK SCHEME
