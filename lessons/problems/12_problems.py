# %% [markdown]
# # 12 · Problems: When assumptions fail
#
# These problems practise [lesson 12](../12_when_assumptions_fail.ipynb), and take about two hours.

# %% [markdown] tags=["notebook-only"]
# In a new cell, `check.hint("12-weighted-length")` gives that part's hints one at a time, and
# `check.solution("12-weighted-length")` gives its worked solution.

# %%
import numpy as np

from course import check
from helpers import design_matrix, load, ols, plots, show

# %% [markdown]
# ## Problem 1: three instruments
#
# Three instruments measure the same length, and read 10, 13 and 19. Their errors are independent,
# with mean 0 and standard deviations 1, 2 and 2. The model is $y_i = \beta + \varepsilon_i$, so $X$
# is a single column of ones. Work by hand.

# %% [markdown]
# **(a)** Give the weighted least-squares estimate of the length, exactly.

# %% tags=["exercise"]
best_length = ...  # your answer here
check("12-weighted-length", best_length)

# %% [markdown]
# **(b)** Give the true variance of the plain mean, and that of the weighted estimate, as a list, to
# three decimals.

# %% tags=["exercise"]
mean_variances = ...  # your answer here
check("12-two-means", mean_variances)

# %% [markdown]
# **(c)** Now suppose that you do not know the standard deviations, and use the plain mean. Give its
# robust (HC3) standard error, to two decimals.

# %% tags=["exercise"]
mean_robust_se = ...  # your answer here
check("12-sandwich-by-hand", mean_robust_se)

# %% [markdown]
# **(d)** Can weights do harm? Give three positive weights, each a whole number, with the largest
# for the first instrument. The weighted mean must have a larger true variance than the plain mean.

# %% tags=["exercise"]
bad_weights = ...  # your answer here
check("12-harmful-weights", bad_weights)

# %% [markdown]
# ## Problem 2: two proofs about weights
#
# In both parts, start from the lesson's method: divide row $i$ by $g_i$, and then use ordinary
# least squares.

# %% [markdown]
# **(a)** Let $y_i = \beta x_i + \varepsilon_i$, with no intercept and positive $x_i$. Error $i$ has
# standard deviation $\sigma x_i$, and the errors are uncorrelated. Prove that the weighted estimate
# is the mean of the ratios $y_i/x_i$, and find its variance.

# %% tags=["exercise"]
ratios_proof = r"""
...
"""
check("12-mean-of-ratios", ratios_proof)

# %% [markdown]
# **(b)** Prove that multiplying every $g_i$ by the same positive number $c$ changes neither $b$ nor
# its standard errors. What does it change?

# %% tags=["exercise"]
scale_proof = r"""
...
"""
check("12-only-ratios-matter", scale_proof)

# %% [markdown]
# ## Problem 3: brains and bodies
#
# Here are the body mass (kg) and brain mass (g) of 62 species of mammal (Allison and Cicchetti,
# 1976), as measured and in logs.

# %% alt="First plot: almost all species are crowded near the origin, and two are far to the upper right. Second plot: in logs, the species are spread along a straight band of even width."
mammals = load("mammals")
body, brain = mammals["body"].to_numpy(), mammals["brain"].to_numpy()
left, right = plots.panels(2)
plots.points(body, brain, xlabel="body (kg)", ylabel="brain (g)", ax=left)
plots.points(np.log(body), np.log(brain), xlabel="log body", ylabel="log brain", ax=right)

# %% [markdown]
# **(a)** Give two reasons, from the plots, to fit the line in logs.

# %% tags=["exercise"]
logs_reading = r"""
...
"""
check("12-why-logs", logs_reading)

# %% [markdown]
# **(b)** One theory says that brain mass grows like the surface of the body, that is, like body
# mass to the power 2/3. Fit log brain on log body, and give the $t$ value for this theory, to two
# decimals. Use the usual standard error.

# %% tags=["exercise"]
exponent_t = ...  # your answer here
check("12-two-thirds", exponent_t)

# %% [markdown]
# **(c)** In these data a human has a body of 62 kg and a brain of 1,320 g. How many times as heavy
# is that brain as the model in logs predicts? Give one decimal.

# %% tags=["exercise"]
human_ratio = ...  # your answer here
check("12-human-brain", human_ratio)

# %% [markdown]
# ## Problem 4: salaries
#
# These are the salaries of 397 professors at one US college, in thousands of dollars (Fox and
# Weisberg, 2019). We fit a parabola in the years since the doctorate.

# %% alt="Salary residuals against years since the doctorate. They form a narrow band in the first ten years, and spread out widely after that."
staff = load("salaries")
years, salary = staff["years_since_phd"].to_numpy(), staff["salary"].to_numpy() / 1000
salary_X = design_matrix(years, years**2)
years_axis = staff["years_since_phd"].rename("years since the doctorate")
plots.residuals(ols(salary_X, salary), against=years_axis)

# %% [markdown]
# **(a)** Find the standard error of the fitted mean salary at 5 years, first from the usual
# covariance matrix and then from the robust one. Predict which is larger. Give `[usual, robust]`,
# to two decimals. A fit from `robust()` has the whole sandwich as its `covariance`.

# %% tags=["exercise"]
early_se = ...  # your answer here
check("12-early-career-se", early_se)

# %% [markdown]
# The next cell finds the share of salaries that are inside their usual 95% prediction intervals,
# for everyone and for the first ten years.

# %%
lower, upper = ols(salary_X, salary).prediction_intervals(salary_X).T
inside = (lower < salary) & (salary < upper)
show(everyone=inside.mean(), first_ten_years=inside[years <= 10].mean(), decimals=2)

# %% [markdown]
# **(b)** You want a 95% range for the salary of one professor, 5 years after the doctorate. What
# should you do? Give one letter, in quotes.
#
# - **a.** Use the usual interval, since its coverage is right over all the rows.
# - **b.** Use the fitted mean, plus or minus about two robust standard errors.
# - **c.** Model how the variance changes with the years, and use the variance at 5 years.

# %% tags=["exercise"]
range_answer = ...  # your answer here
check("12-range-for-one", range_answer)

# %% [markdown]
# ## Problem 5: the mean after logs
#
# In this simulation, $\log y = 1 + 0.5x + \varepsilon$, with standard normal errors. At $x = 2$,
# the median of $y$ is $\exp(2) = 7.4$. But the mean of $y$ there is 12.2, because $y$ has a long
# right tail. A company that wants to predict a total cost needs the mean.

# %%
rng = np.random.default_rng(12)
cost_X = design_matrix(rng.uniform(0, 3, size=5000))
cost = np.exp(cost_X @ [1, 0.5] + rng.normal(size=5000))

# %% [markdown]
# **(a)** Since $y = \exp(\mathbf{x}_0^\top\beta) \times \exp(\varepsilon)$, the mean of $y$ is
# $\exp(\mathbf{x}_0^\top\beta)$ times the mean of $\exp(\varepsilon)$. Fit $\log y$ on `X`, use the
# residuals in place of the errors, and return the estimated mean of $y$ at the row `x0`. Then try
# it on `cost_X` and `cost`, with `np.array([1, 2])`.


# %% tags=["exercise"]
def mean_after_logs(X, y, x0):
    return ...  # your code here


check("12-smearing", mean_after_logs)

# %% [markdown]
# **(b)** In the true model, by what percentage is the median of $y$ higher at $x = 3$ than at
# $x = 1$? Give one decimal, such as `12.5` for 12.5%.

# %% tags=["exercise"]
percent_rise = ...  # your answer here
check("12-percent-rise", percent_rise)
