# %% [markdown]
# # 04 · Problems: Many predictors
#
# These problems practise [lesson 04](../04_many_predictors.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("04-four-loaves")` gives that part's hints one at a time, and
# `check.solution("04-four-loaves")` gives its worked solution.

# %%
import numpy as np
from numpy.linalg import inv

from course import check
from helpers import design_matrix, load, normal_equations, ols, plots, show

# %% [markdown]
# ## Problem 1: four loaves
#
# A baker tries two amounts of yeast, $x_1$, and two rising times, $x_2$. Each is written as −1 for
# low and 1 for high. The response is the height of the loaf. Do this problem on paper.
#
# | loaf | yeast, $x_1$ | time, $x_2$ | height (cm) |
# | :-- | --: | --: | --: |
# | 1 | −1 | −1 | 10 |
# | 2 | 1 | −1 | 14 |
# | 3 | −1 | 1 | 13 |
# | 4 | 1 | 1 | 23 |

# %% [markdown]
# **(a)** Compute $X^\top X$ and $X^\top y$ for the model with an intercept and both predictors.
# Solve the normal equations, and give `[b0, b1, b2]` exactly.

# %% tags=["exercise"]
b_loaves = ...  # your answer here
check("04-four-loaves", b_loaves)

# %% [markdown]
# **(b)** Here $x_1$ and $x_2$ each add up to zero, and they are orthogonal to each other. Prove
# that, for any such predictors, the simple slope of $x_1$ equals its partial slope. Use the
# lesson's formula for an omitted predictor.

# %% tags=["exercise"]
orthogonal_proof = r"""
...
"""
check("04-orthogonal-predictors", orthogonal_proof)

# %% [markdown]
# **(c)** Loaf 4 is eaten before it can be measured. From the other three, find the slope of $x_1$
# alone, and its slope with $x_2$ held fixed. Give `[simple, partial]` exactly.

# %% tags=["exercise"]
slopes_of_three = ...  # your answer here
check("04-three-loaves", slopes_of_three)

# %% [markdown]
# ## Problem 2: the taste of cheese
#
# Tasters gave scores to 30 cheddar cheeses. A laboratory measured three chemicals in each: acetic
# acid and hydrogen sulphide (`h2s`), both on a log scale, and lactic acid. The data are from Moore
# and McCabe (1993). We fit taste on acetic acid alone, and then on all three.

# %% alt="Left: taste rises with acetic acid, with a lot of scatter. Right: in the added-variable plot for acetic acid, the points form a cloud with no trend, and the line is almost flat."
cheese = load("cheddar")
acetic_only = ols(design_matrix(cheese["acetic"]), cheese["taste"])
all_three = ols(design_matrix(cheese[["acetic", "h2s", "lactic"]]), cheese["taste"])
show(simple_slope=acetic_only.coefficients[1], partial_slope=all_three.coefficients[1], decimals=2)
show(correlations=cheese.corr(), decimals=2)

left, right = plots.panels(2)
plots.fit(acetic_only, xlabel="acetic acid (log scale)", ylabel="taste score", ax=left)
plots.added_variable(all_three, "acetic", ax=right)

# %% [markdown]
# **(a)** The second panel is the added-variable plot. What must be true of a cheese that is far to
# the right in it? Give one letter, in quotes.
#
# - **a.** It has more acetic acid than any other cheese.
# - **b.** It has more acetic acid than its other two chemicals would predict.
# - **c.** It tastes better than its other two chemicals would predict.
# - **d.** It has a large residual in the model with all three chemicals.

# %% tags=["exercise"]
far_right = ...  # your answer here
check("04-far-right-cheese", far_right)

# %% [markdown]
# **(b)** A cheese maker asks: "Is it worth measuring acetic acid to predict the taste?" Answer in
# three or four sentences. Use both slopes, and use the correlations to explain why they differ.

# %% tags=["exercise"]
advice = r"""
...
"""
check("04-worth-measuring", advice)

# %% [markdown]
# ## Problem 3: does staying lower your salary?
#
# For 397 professors at one US college, we have the salary (in thousands of dollars), the years of
# service, and the years since the doctorate (PhD). The data are from Fox and Weisberg (2019).

# %%
professors = load("salaries")
salary = professors["salary"].to_numpy() / 1000
service = professors["years_of_service"].to_numpy()
since_phd = professors["years_since_phd"].to_numpy()
show(simple_slope_of_service=normal_equations(design_matrix(service), salary)[1], decimals=2)

# %% [markdown]
# **(a)** Alone, service has a positive slope. Fit the salary on `service` and `since_phd`, in that
# order. Give `[b0, b1, b2]` to two decimals.

# %% tags=["exercise"]
b_salary = ...  # your answer here
check("04-service-and-doctorate", b_salary)

# %% [markdown]
# **(b)** Two professors began their service just after their doctorates, one of them ten years
# before the other. By how much does this model predict that the earlier one earns more? Give it in
# thousands of dollars, to one decimal.

# %% tags=["exercise"]
difference = ...  # your answer here
check("04-ten-years-longer", difference)

# %% [markdown]
# Let `elsewhere` be `since_phd - service`: roughly, the years between the doctorate and the start
# of service. We use it in place of `since_phd`, and compare the two models.

# %%
elsewhere = since_phd - service
with_phd = ols(design_matrix(service, since_phd), salary)
with_elsewhere = ols(design_matrix(service, elsewhere), salary)
print("same fitted values:", np.allclose(with_phd.fitted, with_elsewhere.fitted))

# %% [markdown]
# **(c)** The new model has exactly the same fitted values as the model of (a), but the slope of
# service has the opposite sign. Use algebra to find its slopes from $b_1$ and $b_2$, and check them
# with `with_elsewhere.coefficients`. Then say which professors each slope of service compares.

# %% tags=["exercise"]
two_meanings = r"""
...
"""
check("04-what-is-held-fixed", two_meanings)

# %% [markdown]
# ## Problem 4: should we hold everything fixed?
#
# In a simulation we know what causes what, so we can see when adding a predictor helps. Here each
# plot of land gets a random amount of fertiliser. Fertiliser makes the leaves grow, and both the
# fertiliser and the leaves raise the crop.

# %%
rng = np.random.default_rng(0)
fertiliser = rng.normal(size=10_000)
leaves = 2 * fertiliser + rng.normal(size=10_000)
crop = 1 * fertiliser + 3 * leaves + rng.normal(size=10_000)

# %% [markdown]
# **(a)** In a very large sample, what is the slope of `crop` on `fertiliser` alone, and with
# `leaves` held fixed? Work them out from the code, and then check with two fits. Give
# `[simple, partial]`, each as a whole number.

# %% tags=["exercise"]
crop_slopes = ...  # your answer here
check("04-through-the-leaves", crop_slopes)

# %% [markdown]
# In a second simulation, pupils' skills in music and in sport are independent. A school gives each
# pupil points for both, with some noise.

# %%
rng = np.random.default_rng(1)
music = rng.normal(size=10_000)
sport = rng.normal(size=10_000)
points = music + sport + rng.normal(size=10_000)

# %% [markdown]
# **(b)** Fit `sport` on `music` alone, and then with `points` held fixed. What are the two slopes
# of `music`? Predict first, and give one letter, in quotes.
#
# - **a.** Both are near 0.
# - **b.** The simple slope is near 0, and the partial slope is clearly positive.
# - **c.** Both are clearly negative.
# - **d.** The simple slope is near 0, and the partial slope is clearly negative.

# %% tags=["exercise"]
music_slopes = ...  # your answer here
check("04-a-shared-result", music_slopes)

# %% [markdown]
# **(c)** A farmer asks how much one more unit of fertiliser would raise the crop. A teacher asks
# whether being better at music makes a pupil worse at sport. For each, say which slope answers the
# question, and why. Is `leaves` or `points` a confounder?

# %% tags=["exercise"]
which_slope = r"""
...
"""
check("04-which-slope-answers", which_slope)

# %% [markdown]
# ## Problem 5: correlations and slopes
#
# One correlation with $y$ does not tell you a partial slope. All the correlations together do, if
# every variable has the same spread.

# %% [markdown]
# **(a)** The vectors $x_1$, $x_2$ and $y$ are centred, and each has length 1. So the dot product of
# any two is their correlation, and the fit needs no column of ones. The correlation of $x_1$ with
# $x_2$ is 0.8. The correlations of $x_1$ and $x_2$ with $y$ are 0.3 and 0.6. Find the partial
# slopes, `[b1, b2]`, exactly.

# %% tags=["exercise"]
b_from_r = ...  # your answer here
check("04-slopes-from-correlations", b_from_r)

# %% [markdown]
# **(b)** Can a predictor be useful when its correlation with $y$ is 0? Let $y = (1, 2, 3, 4)$ and
# $x_1 = (2, 1, 2, 5)$. Find an $x_2$ that has correlation 0 with $y$, and yet makes the fit on
# $x_1$ and $x_2$ perfect. Make each entry a whole number.

# %% tags=["exercise"]
x2 = ...  # your answer here
check("04-useful-but-uncorrelated", x2)
