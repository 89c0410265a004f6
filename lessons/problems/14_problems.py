# %% [markdown]
# # 14 · Problems: Choosing predictors
#
# These problems follow [lesson 14](../14_choosing_predictors.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("14-held-out-errors")` gives that part's hints one at a time, and
# `check.solution("14-held-out-errors")` gives its worked solution.

# %%
import numpy as np

from course import check
from helpers import design_matrix, load, ols, show

# %% [markdown]
# ## Problem 1: two folds by hand
#
# Here are four made-up rows, in two folds.
#
# | $x$ | 0 | 1 | 2 | 3 |
# | :-- | :-: | :-: | :-: | :-: |
# | $y$ | 2 | 2 | 6 | 4 |
# | fold | A | B | A | B |

# %% [markdown]
# **(a)** Cross-validate a straight line. Find the four held-out errors, $y$ minus its prediction,
# in the order of the table. Give them exactly.

# %% tags=["exercise"]
held_out_errors = ...  # your answer here
check("14-held-out-errors", held_out_errors)

# %% [markdown]
# **(b)** With the same folds, find the cross-validated RMSE of the model that has only an
# intercept. Give two decimals.

# %% tags=["exercise"]
mean_rmse = ...  # your answer here
check("14-cv-of-the-mean", mean_rmse)

# %% [markdown]
# ## Problem 2: where a search stops
#
# A made-up study has $n = 16$ rows and three predictors, A, B and C. Here is the SSE of every
# model. Each model has an intercept.
#
# | predictors | SSE |
# | :-- | --: |
# | none | 100.0 |
# | A | 59.0 |
# | B | 69.8 |
# | C | 91.0 |
# | A, B | 50.4 |
# | A, C | 59.0 |
# | B, C | 37.6 |
# | A, B, C | 37.6 |

# %% [markdown]
# **(a)** Use $\text{BIC} = n\log(\text{SSE}/n) + p\log n$ to score the model with A alone, and the
# model with B and C. Give a list of the two scores, to one decimal.

# %% tags=["exercise"]
two_bics = ...  # your answer here
check("14-bic-from-table", two_bics)

# %% [markdown]
# **(b)** Follow both stepwise searches through the table, using BIC. Where do they stop? Answer
# with one letter, in quotes.
#
# - **a.** Both stop at B, C.
# - **b.** Forward selection stops at A. Backward elimination stops at B, C.
# - **c.** Forward selection stops at A, B. Backward elimination stops at B, C.
# - **d.** Both stop at A.

# %% tags=["exercise"]
search_ends = ...  # your answer here
check("14-two-searches", search_ends)

# %% [markdown]
# **(c)** Let $x_1 = (1, 2, 3, 4)$ and $x_2 = (1, 3, 2, 4)$. Find four values of $y$, not all equal
# and each a whole number, so that each predictor alone has $R^2$ below 0.2, but the two together
# fit perfectly. Every model has an intercept.

# %% tags=["exercise"]
y_together = ...  # your answer here
check("14-only-together", y_together)

# %% [markdown]
# ## Problem 3: AIC is a test with a low threshold
#
# A model with $p$ columns has the sum of squared errors $\text{SSE}_1$. Without one of its columns,
# this becomes $\text{SSE}_0$. By lesson 10, that column's $t$ value satisfies
#
# $$t^2 = F = \frac{\text{SSE}_0 - \text{SSE}_1}{\text{SSE}_1/(n - p)}$$

# %% [markdown]
# **(a)** Prove that the larger model has the lower AIC exactly when
# $t^2 > (n - p)\,(\exp(2/n) - 1)$.

# %% tags=["exercise"]
aic_proof = r"""
...
"""
check("14-aic-threshold-proof", aic_proof)

# %% [markdown]
# **(b)** Take $n = 100$ and $p = 5$. How large must $|t|$ be for AIC to keep the column? And for
# BIC? Give `[aic, bic]`, to two decimals.

# %% tags=["exercise"]
thresholds = ...  # your answer here
check("14-t-thresholds", thresholds)

# %% [markdown]
# ## Problem 4: the best of two hundred columns
#
# An analyst has 20 rows and 200 possible predictors. She picks the one whose correlation with $y$
# is furthest from 0, fits a line, and reports its leave-one-out RMSE. We repeat her work on pure
# noise with $\sigma = 1$. We also try each line on fresh rows.

# %%
rng = np.random.default_rng(14)
reported, fresh = [], []
for _ in range(200):
    Z_sim, y_sim = rng.normal(size=(20, 200)), rng.normal(size=20)
    r_sim = np.corrcoef(Z_sim.T, y_sim)[-1, :-1]  # each column's correlation with y
    line = ols(design_matrix(Z_sim[:, np.argmax(np.abs(r_sim))]), y_sim)
    reported.append(np.sqrt(line.press / 20))
    new_errors = rng.normal(size=500) - line.predict(design_matrix(rng.normal(size=500)))
    fresh.append(np.sqrt(np.mean(new_errors**2)))
show(mean_reported_RMSE=np.mean(reported), mean_RMSE_on_fresh_rows=np.mean(fresh), decimals=1)

# %% [markdown]
# **(a)** Always predicting 0 would have an RMSE of 1 on fresh rows. Explain why her reported score
# is below 1, although every row was left out in turn. Then explain why her line does worse than 1
# on fresh rows.

# %% tags=["exercise"]
leak = r"""
...
"""
check("14-too-good-a-score", leak)

# %% [markdown]
# **(b)** Write a fair score for her method. The columns of `Z` are the possible predictors, with no
# column of ones. Return the leave-one-out RMSE, where the left-out row has no part in any step.
# Each line has an intercept.


# %% tags=["exercise"]
def fair_rmse(Z, y):
    return ...  # your code here


check("14-fair-score", fair_rmse)

# %% [markdown]
# ## Problem 5: where drivers put the seat
#
# A car designer wants to predict where a driver will sit. The HuMoSim laboratory at the University
# of Michigan measured 38 drivers (through Faraway, 2004). `hip` is the position of the hips, in mm
# from a fixed point of the car. The predictors are age, weight in pounds, and six lengths in cm.

# %%
seats = load("car_seats")
hip = seats["hip_position"].to_numpy()
height = seats["height"].to_numpy()
X_seats = design_matrix(seats.drop(columns="hip_position"))
ols(X_seats, hip, response="hip")

# %% [markdown]
# **(a)** Find the leave-one-out RMSE of this model, and of the model with `height` alone. Give
# `[all_eight, height_alone]`, to one decimal.

# %% tags=["exercise"]
seat_scores = ...  # your answer here
check("14-seat-scores", seat_scores)

# %% [markdown]
# **(b)** Import `forward_selection` and `backward_elimination` from `helpers`. Run each on
# `"hip_position ~ ."` and the table `seats`, by BIC, and look at what they choose. Give the BIC of
# the backward model minus the BIC of the forward model, to two decimals.

# %% tags=["exercise"]
bic_difference = ...  # your answer here
check("14-seat-searches", bic_difference)

# %% [markdown]
# **(c)** The designer runs one search and writes: "Leg length was not selected, so it has nothing
# to do with seat position." Fit the model with `seats["leg"]` alone, and find its leave-one-out
# RMSE. Then write a better conclusion, in three sentences.

# %% tags=["exercise"]
seat_advice = r"""
...
"""
check("14-seat-advice", seat_advice)
