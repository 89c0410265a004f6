# %% [markdown]
# # 06 · Problems: Collinearity
#
# These problems practise [lesson 06](../06_collinearity.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("06-two-shifts")` gives that part's hints one at a time, and
# `check.solution("06-two-shifts")` gives its worked solution.

# %%
import numpy as np
from numpy.linalg import inv, matrix_rank, pinv

from course import check
from helpers import design_matrix, load, normal_equations, ols, show

# %% [markdown]
# ## Problem 1: morning and evening
#
# A shop counts its customers in two mornings and three evenings. The predictor `morning` is 1 in a
# morning and 0 otherwise, and `evening` is the opposite. The model is
# $\hat y = b_0 + b_1\,\text{morning} + b_2\,\text{evening}$. Do this problem on paper.

# %%
morning = np.array([1, 1, 0, 0, 0])
evening = np.array([0, 0, 1, 1, 1])
customers = np.array([3, 5, 10, 12, 14])
X_shop = design_matrix(morning, evening)
show(X=X_shop, y=customers)

# %% [markdown]
# **(a)** The last two columns add up to the first, so $X^\top X$ has no inverse. Find the five
# least-squares fitted values anyway, exactly. (The one number with the smallest sum of squared
# distances from some values is their mean.)

# %% tags=["exercise"]
fitted_shop = ...  # your answer here
check("06-two-shifts", fitted_shop)

# %% [markdown]
# **(b)** Many vectors $b$ give those fitted values. Which of these is the same for all of them?
# Give one letter, in quotes.
#
# - **a.** $b_0$
# - **b.** $b_2 - b_1$
# - **c.** $b_1 + b_2$
# - **d.** $b_0 + b_1 + b_2$

# %% tags=["exercise"]
determined = ...  # your answer here
check("06-what-is-determined", determined)

# %% [markdown]
# **(c)** Find the shortest of those vectors, which is the one that the pseudoinverse gives. Give
# `[b0, b1, b2]` as fractions, or to two decimals.

# %% tags=["exercise"]
b_shortest = ...  # your answer here
check("06-shortest-answer", b_shortest)

# %% [markdown]
# ## Problem 2: what changes a VIF?
#
# With just two predictors, the $R^2$ of one on the other is the square of their correlation, $r$.

# %% [markdown]
# **(a)** A model has two predictors. Their correlation makes the standard deviation of each slope
# three times what it would be if they were uncorrelated. How large is that correlation? Give the
# positive value, to two decimals.

# %% tags=["exercise"]
correlation = ...  # your answer here
check("06-three-times-the-spread", correlation)

# %% [markdown]
# **(b)** Let $x_1 = (10, 20, 30, 40, 50)$. Find an $x_2$ for which the VIF is above 1000, although
# the columns of `design_matrix(x1, x2)` are still linearly independent. Make each entry a whole
# number.

# %% tags=["exercise"]
x2 = ...  # your answer here
check("06-nearly-dependent", x2)

# %% [markdown]
# **(c)** A predictor has a VIF of 30, in a model with an intercept and four predictors. Which of
# these can lower it? Give one letter, in quotes.
#
# - **a.** Measuring the predictor in metres instead of centimetres.
# - **b.** Measuring the response more accurately.
# - **c.** Repeating every row of $X$, with new responses.
# - **d.** Adding rows in which the predictor breaks its usual relation with the others.

# %% tags=["exercise"]
remedy = ...  # your answer here
check("06-lower-a-vif", remedy)

# %% [markdown]
# ## Problem 3: where drivers put the seat
#
# A laboratory at the University of Michigan recorded where 38 drivers put the car seat. The
# response, `hip_position`, is in millimetres, and is lower when the seat is further back. The eight
# predictors are age, weight and six lengths in centimetres. The data are from Faraway (2004).

# %%
drivers = load("car_seats")
hip_position = drivers["hip_position"].to_numpy()
predictors = drivers.drop(columns="hip_position")
X_seats = design_matrix(predictors.to_numpy())
for j, name in enumerate(predictors, start=1):
    print(f"column {j}: {name}")

# %% [markdown]
# **(a)** Find the VIF of `height`, which is column 4 of `X_seats`, to one decimal.

# %% tags=["exercise"]
vif_height = ...  # your answer here
check("06-vif-of-height", vif_height)

# %% [markdown]
# **(b)** Remove `height_in_shoes`, which is column 3. How much fit do we lose? Give $R^2$ for
# `hip_position` as `[with it, without it]`, to three decimals.

# %% tags=["exercise"]
two_r_squared = ...  # your answer here
check("06-drop-the-shoes", two_r_squared)

# %% [markdown]
# Now use only the two heights. We fit the model 38 times, and leave out a different driver each
# time. Here are the least and the greatest value of each slope, and of their sum.

# %%
height, in_shoes = X_seats[:, 4], X_seats[:, 3]
X_heights = design_matrix(height, in_shoes)
refits = []
for driver in range(38):
    refits.append(
        normal_equations(np.delete(X_heights, driver, axis=0), np.delete(hip_position, driver))
    )
_, of_height, of_in_shoes = np.transpose(refits)

for label, slopes in [
    ("height", of_height),
    ("in shoes", of_in_shoes),
    ("sum", of_height + of_in_shoes),
]:
    print(f"{label:8}: from {slopes.min():5.2f} to {slopes.max():5.2f}")

# %% [markdown]
# **(c)** In three or four sentences, say what these data can tell a car designer about height, and
# what they cannot. Explain why.

# %% tags=["exercise"]
for_the_designer = r"""
...
"""
check("06-two-heights", for_the_designer)

# %% [markdown]
# A colleague replaces the height in shoes by the thickness of the shoes, `in_shoes - height`.

# %%
old_model = ols(X_heights, hip_position)
new_model = ols(design_matrix(height, in_shoes - height), hip_position)
show(old_slopes=old_model.coefficients[1:], old_VIF=old_model.vif[1:], decimals=2)
show(new_slopes=new_model.coefficients[1:], new_VIF=new_model.vif[1:], decimals=2)

# %% [markdown]
# **(d)** The VIFs have fallen to 1. What has been gained? Give one letter, in quotes.
#
# - **a.** The first slope now answers a different question, which the data can answer well.
# - **b.** The second slope now varies less from sample to sample.
# - **c.** The fitted values are now closer to the data.

# %% tags=["exercise"]
gained = ...  # your answer here
check("06-thickness-of-shoes", gained)

# %% [markdown]
# ## Problem 4: should we drop a predictor?
#
# Removing one of two similar predictors lowers the other's VIF to 1. Does it bring the other's
# slope closer to the truth? Here are two predictors with a correlation of about 0.99. Each row of
# `many_errors` holds the errors of one simulated experiment.

# %%
rng = np.random.default_rng(0)
first = rng.normal(size=50)
second = 0.99 * first + 0.14 * rng.normal(size=50)
X_pair = design_matrix(first, second)
many_errors = rng.normal(size=(500, 50))

# %% [markdown]
# **(a)** Write a function of a design matrix `X` with three columns, the true `beta`, and `errors`.
# For each row of `errors`, make $y$, and estimate $\beta_1$ twice: with all of `X`, and without its
# last column. Return the mean of $(b_1 - \beta_1)^2$ for each method, as `[keep, drop]`.


# %% tags=["exercise"]
def squared_misses(X, beta, errors):
    return ...  # your code here


check("06-keep-or-drop", squared_misses)

# %% [markdown]
# **(b)** Try `X_pair` and `many_errors` with $\beta = (0, 1, 0.2)$, and then with
# $\beta = (0, 1, 3)$. When does dropping the second predictor give the better estimate of
# $\beta_1$? Give one letter, in quotes.
#
# - **a.** In both cases.
# - **b.** In neither case.
# - **c.** Only when $\beta_2 = 0.2$.
# - **d.** Only when $\beta_2 = 3$.

# %% tags=["exercise"]
when_to_drop = ...  # your answer here
check("06-when-dropping-helps", when_to_drop)

# %% [markdown]
# ## Problem 5: many answers, one prediction
#
# The columns of $X$ are linearly dependent. Two programs give different least-squares coefficients,
# $b$ and $c$. Each has residuals that are orthogonal to the columns of $X$:
#
# $$X^\top(y - Xb) = 0 \qquad X^\top(y - Xc) = 0$$

# %% [markdown]
# **(a)** Use these two equations to prove that $Xb = Xc$. You cannot use the inverse of $X^\top X$,
# because there is none.

# %% tags=["exercise"]
fitted_proof = r"""
...
"""
check("06-one-set-of-fitted-values", fitted_proof)

# %% [markdown]
# **(b)** The prediction at a new row $a$ is $a^\top b$. Suppose that $a$ is a linear combination of
# the rows of $X$, so that $a^\top = w^\top X$ for some weights $w$. Prove that the two programs
# give the same prediction. Then give a new row for the shop of Problem 1 at which they can
# disagree. You may use (a).

# %% tags=["exercise"]
prediction_proof = r"""
...
"""
check("06-safe-predictions", prediction_proof)
