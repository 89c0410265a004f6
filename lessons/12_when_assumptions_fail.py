# %% [markdown] slideshow={"slide_type": "slide"}
# # 12 · When assumptions fail
#
# What goes wrong when the errors have unequal variance, and three ways to put it right.

# %% [markdown] slideshow={"slide_type": "notes"}
# Large things usually vary more than small things, so the assumption of equal variance often fails.
# Which results can we still trust when it does? We find out by simulation, and then try three
# remedies: change the standard errors, change the weight of each row, or change the scale of $y$.
# You need the variance rule from [lesson 09](09_sampling_variation.ipynb), coverage from
# [lesson 10](10_tests_and_intervals.ipynb), and residual plots and leave-one-out errors from
# [lesson 11](11_diagnostics.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 70 minutes: the problem 15, robust standard errors and the explorer 15, weights 10, logs 15,
# exercises 15. Take a vote on whether the fan biases the slope. Ask for the volume of a cone before
# fitting the trees, so that the exponents are a prediction.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Say which results unequal variance spoils, and which it does not.
# - Compute robust (sandwich) standard errors.
# - Fit with weights, when you know how the variance changes.
# - Fit a model in logs, and read its slopes and predictions.

# %% slideshow={"slide_type": "notes"}
import numpy as np
from numpy.linalg import inv
from scipy import stats

from course import check, explore, figures
from helpers import design_matrix, load, makeX2, normal_equations, ols, plots, show

# %% [markdown] numbers="107" slideshow={"slide_type": "slide"}
# ## How deep is a defect in a pipeline?
#
# The depths of 107 defects in the Alaska oil pipeline were measured in the field, and again in a
# laboratory. We predict the second from the first.

# %% slideshow={"slide_type": "notes"}
pipes = load("pipeline")
field, lab = pipes["field"], pipes["lab"]
X_pipes = design_matrix(field)
usual = ols(X_pipes, lab)

# %% alt="First plot: laboratory depth against field depth, with a rising line. Second plot: the residuals against field depth form a fan, narrow on the left and several times as wide on the right." slideshow={"slide_type": "fragment"}
left, right = plots.panels(2)
plots.fit(usual, xlabel="field depth", ylabel="laboratory depth", ax=left)
plots.residuals(usual, against=field.rename("field depth"), ax=right)

# %% [markdown] numbers="80" slideshow={"slide_type": "notes"}
# The data are from the US National Institute of Standards and Technology (NIST). The residuals have
# the shape of a fan: they spread out as the depth grows. Unequal variance of the errors is called
# **heteroscedasticity**, or unequal spread. (No laboratory depth is much above 80, so the line is
# too high for the last few points. We should not use it beyond them.)
#
# To test for it, ask whether the predictors can predict the *squared* residuals. The
# **Breusch-Pagan test** does that, using $n$ times the $R^2$ of that regression.

# %% slideshow={"slide_type": "notes"}
usual.breusch_pagan()

# %% [markdown] slideshow={"slide_type": "notes"}
# The table calls that product $\chi^2$ ("chi-squared"), after the distribution that gives its
# p-value. The p-value is very small: errors with equal variance would very rarely make such a fan.
# This test looks for a spread that rises or falls steadily. It misses other patterns, such as the
# wide middle of Duncan's residuals in lesson 11, so look at the plot as well.
#
# You have met a fan before. Here are the residuals of a parabola fitted to data from `makeX2`, as
# in [lesson 07](07_quadratic_terms.ipynb).

# %% alt="Residuals of a parabola against x, in a fan: narrow on the left and several times as wide on the right." slideshow={"slide_type": "notes"}
rng = np.random.default_rng(12)
y_curve = rng.integers(1, 101, size=400)
x_curve = makeX2(y_curve, 1, rng=rng)[:, 1]
plots.residuals(ols(design_matrix(x_curve, x_curve**2), y_curve), against=x_curve)

# %% [markdown] numbers="y_curve.max()" slideshow={"slide_type": "notes"}
# `makeX2` adds noise of one size to $x$. Where the curve is steep, a small shift in $x$ makes a
# large residual in $y$. (The residuals fall at the far right for another reason: $y$ stops at 100.)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What does a fan spoil?
#
# Simulate a fan whose truth we know. The true line is $1 + 2x$. Most $x$ are small, and each error
# has a standard deviation equal to its $x$.

# %% slideshow={"slide_type": "-"}
rng = np.random.default_rng(20)
n = 200
x = 0.5 + rng.gamma(2, size=n)
X = design_matrix(x)
samples = [1 + 2 * x + x * rng.normal(size=n) for _ in range(2000)]

# %% [markdown] slideshow={"slide_type": "notes"}
# `rng.gamma` draws positive numbers, most of them small and a few large. `samples` is a list of
# vectors $y$, all for the same $X$.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** On average, will the estimated slope be too high, too low, or right? What about its
# standard error?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Fit every sample

# %% slideshow={"slide_type": "-"} tags=["show-code"]
fits = [ols(X, y) for y in samples]
slopes = np.array([fit.coefficients[1] for fit in fits])
usual_se = np.array([fit.standard_errors[1] for fit in fits])
show(mean_slope=slopes.mean(), true_sd=slopes.std(), median_se=np.median(usual_se), decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# The slope is still unbiased. Its standard error is much too small.

# %% [markdown] numbers="slopes.mean(), slopes.std(), np.median(usual_se)" slideshow={"slide_type": "notes"}
# The slopes average 1.99, almost exactly the true value. The proof that $b$ is unbiased used only
# that the errors have mean 0, and that is still true.
#
# But the slopes vary with a standard deviation of 0.24, while the usual standard error is typically
# 0.14. The usual formula gives every row the same, average variance. But the rows with large $x$
# affect the slope most, and their variance is far above the average.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The coverage of the usual intervals


# %% slideshow={"slide_type": "-"} tags=["show-code"]
def coverage(slopes, se):
    t_star = stats.t(n - 2).ppf(0.975)
    return np.mean(np.abs(slopes - 2) < t_star * se)


show(coverage=coverage(slopes, usual_se), decimals=2)

# %% [markdown] numbers="coverage(slopes, usual_se)" slideshow={"slide_type": "notes"}
# An interval contains the true slope, 2, when the estimate is within $t^*$ standard errors of it.
# These "95%" intervals do so in only 76% of samples. More rows of the same kind would not help,
# because the formula itself is wrong for these data.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## First remedy: robust standard errors
#
# Keep $b = Ay$, where $A = (X^\top X)^{-1}X^\top$, and find its true variance. Now
# $\text{Var}(y) = \Sigma$, a diagonal matrix with each row's own variance $\sigma_i^2$.
#
# $$\text{Var}(b) = (X^\top X)^{-1}\;X^\top \Sigma X\;(X^\top X)^{-1}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# (This $\Sigma$, capital sigma, is the name of a matrix. It does not mean a sum.)
#
# 1. The errors are still uncorrelated, so $\text{Var}(y)$ is 0 off the diagonal. That is the matrix
#    $\Sigma$.
# 2. The variance rule holds for any covariance matrix, so $\text{Var}(b) = A\,\Sigma\,A^\top$.
# 3. Put in $A = (X^\top X)^{-1}X^\top$ and $A^\top = X(X^\top X)^{-1}$.
#
# In lesson 09 the middle was $\sigma^2X^\top X$, which cancelled with one of the inverses. Here
# nothing cancels. The formula is called a **sandwich**, because one matrix lies between two copies
# of another.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Estimate the sandwich
#
# We do not know $\sigma_i^2$. In its place, use the square of the row's leave-one-out error,
# $d_i = e_i/(1 - h_{ii})$.


# %% slideshow={"slide_type": "fragment"}
def sandwich_errors(fit):
    X = fit.X
    d = fit.residuals / (1 - fit.leverage)
    outside = inv(X.T @ X)
    middle = X.T @ np.diag(d**2) @ X
    return np.sqrt(np.diag(outside @ middle @ outside))


# %% [markdown] slideshow={"slide_type": "notes"}
# Given a vector, `np.diag` makes a diagonal matrix. Given a matrix, it takes the diagonal.
#
# We use $d_i$ and not $e_i$, because a row with high leverage pulls the fit towards itself, which
# makes its residual too small. One squared error is still a very poor estimate of one variance. But
# `middle` is a sum over all the rows, in which those mistakes mostly cancel. The results are
# **robust standard errors**, also called *sandwich* or *heteroscedasticity-consistent* (HC)
# standard errors. This version is known as HC3. Try it on the simulated samples.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The coverage with robust standard errors

# %% slideshow={"slide_type": "-"} tags=["show-code"]
robust_se = np.array([sandwich_errors(fit)[1] for fit in fits])
show(median_se=np.median(robust_se), coverage=coverage(slopes, robust_se), decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# The coefficients have not changed. Only their standard errors have.

# %% [markdown] numbers="np.median(robust_se), coverage(slopes, robust_se)" slideshow={"slide_type": "notes"}
# The typical standard error is now 0.24, like the true standard deviation, and the coverage is 94%.
# Robust standard errors are an approximation that improves with $n$. The explorer shows how they do
# in smaller samples.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Change the fan and the sample size

# %% slideshow={"slide_type": "-"}
explore.unequal_spread()

# %% [markdown] numbers="explore.unequal_spread().scene(fan=1).caption.split('**')[1], 10, 200, [explore.unequal_spread().scene(fan=1, n=rows).caption.split('**')[k] for k in (5, 3) for rows in (10, 200)]" slideshow={"slide_type": "slide"}
# ### Questions for the explorer
#
# 1. Set the fan to 0. Do robust intervals still work when they are not needed?
#
#    <details><summary>Answer</summary>
#
#    Yes. Both kinds have 95% coverage.
#
#    </details>
#
# 2. Set the fan to 1. Does the mean of the slope change?
#
#    <details><summary>Answer</summary>
#
#    No. It stays at the true slope, 0.50.
#
#    </details>
#
# 3. Leave the fan at 1, and take $n$ from 10 to 200. Which coverage gets close to 95%?
#
#    <details><summary>Answer</summary>
#
#    The robust one, which goes from 88% to 94%. The usual one goes from 68% to only 76%.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ### `robust` on the pipeline
#
# `robust()` gives the same fit, with the sandwich in all its standard errors, tests and confidence
# intervals.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
robust = usual.robust()
show(usual=usual.standard_errors, typed=sandwich_errors(usual), robust=robust.standard_errors)

# %% [markdown] numbers="usual.standard_errors[1], robust.standard_errors[1]" slideshow={"slide_type": "notes"}
# It agrees with our function. The slope's standard error rises from 0.041 to 0.048. The intercept's
# falls, so robust standard errors are not always the larger ones. The helper's formula is
# `sandwich_root` in `helpers/inference.py`: run `from helpers import inference` and then
# `inference.sandwich_root??`. It is arranged so that it never builds an $n \times n$ matrix.
#
# We can now finish the analysis of Duncan's occupations, whose errors had unequal variance in
# lesson 11.

# %% slideshow={"slide_type": "notes"}
jobs = load("duncan")
prestige = ols(design_matrix(jobs[["income", "education"]]), jobs["prestige"])
growth = prestige.robust().standard_errors / prestige.standard_errors
show(
    robust_over_usual=growth[1:], intervals=prestige.robust().confidence_intervals()[1:], decimals=2
)

# %% [markdown] numbers="growth[1:].mean()" slideshow={"slide_type": "notes"}
# For both income and education, the robust standard error is about 1.5 times the usual one. Both
# intervals are still above 0, so both predictors do go with prestige. But we know the slopes less
# precisely than the usual table claimed.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: the true covariance
#
# Given `X` and a vector `sigma` of each row's standard deviation, return the covariance matrix of
# the OLS coefficients.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def true_covariance(X, sigma):
    return ...  # your code here


check("true-covariance", true_covariance)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: intervals that are too wide
#
# Seven rows have $x = 1, \ldots, 7$. In the usual formula $\sigma^2(X^\top X)^{-1}$, let $\sigma^2$
# be the mean of the $\sigma_i^2$. List seven $\sigma_i$, each a whole number from 1 to 9, so that
# the slope's true variance is less than half of what that formula gives.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
sigmas = ...  # your answer here
check("too-wide", sigmas)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Second remedy: weights
#
# Suppose that error $i$ has standard deviation $\sigma g_i$, and that we know $g_i$. Divide row $i$
# of both $X$ and $y$ by $g_i$. Then every error has standard deviation $\sigma$.


# %% slideshow={"slide_type": "fragment"}
def weighted_coefficients(X, y, g):
    divide_rows = np.diag(1 / g)
    return normal_equations(divide_rows @ X, divide_rows @ y)


# %% [markdown] slideshow={"slide_type": "notes"}
# 1. Row $i$ of the model is $y_i = \mathbf{x}_i^\top\beta + \varepsilon_i$.
# 2. Divide it by $g_i$: $y_i/g_i = (\mathbf{x}_i/g_i)^\top\beta + \varepsilon_i/g_i$. The
#    coefficients $\beta$ are the same as before.
# 3. The new error $\varepsilon_i/g_i$ has standard deviation $\sigma g_i/g_i = \sigma$, in every
#    row. So ordinary least squares suits the divided rows.
# 4. That fit minimises $\sum (e_i/g_i)^2$. We can write this as $\sum w_ie_i^2$, with the
#    **weights** $w_i = 1/g_i^2$.
#
# This is **weighted least squares** (WLS). Precise rows get large weights, and noisy rows get small
# ones. In the code, multiplying on the left by a diagonal matrix multiplies each row by one entry
# of the diagonal. The column of ones is divided too.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** In our simulation $g_i = x_i$. Will the weighted slopes vary more than the ordinary
# ones, or less?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Ordinary and weighted slopes

# %% slideshow={"slide_type": "notes"}
weighted_slopes = np.array([weighted_coefficients(X, y, x)[1] for y in samples])

# %% alt="Two histograms of slopes on the same scale, both centred on the true value 2. The one for weighted least squares is narrower." slideshow={"slide_type": "-"}
left, right = plots.panels(2)
for ax, values, name in [(left, slopes, "ordinary"), (right, weighted_slopes, "weighted")]:
    figures.histogram(values, xlabel="slope", marks={"true slope": 2}, xlim=(1.2, 2.8), ax=ax)
    ax.set(title=f"{name}: sd {values.std():.2f}", ylim=(0, 4))

# %% [markdown] numbers="slopes.std(), weighted_slopes.std()" slideshow={"slide_type": "notes"}
# Less. Both are unbiased, but weighting cuts the standard deviation from 0.24 to 0.14. Robust
# standard errors only report how imprecise the ordinary slope is. The right weights give a more
# precise slope.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### `weights=` on the pipeline
#
# The fan suggests a standard deviation in proportion to the field depth. So the weights are 1 over
# its square.

# %% slideshow={"slide_type": "fragment"}
weighted = ols(X_pipes, lab, weights=1 / field**2)
assert np.allclose(weighted.coefficients, weighted_coefficients(X_pipes, lab, field))
weighted

# %% [markdown] numbers="weighted.coefficients[1], weighted.standard_errors[1], robust.standard_errors[1]" slideshow={"slide_type": "notes"}
# The coefficients are those of our function. The slope is 1.18 with a standard error of 0.034,
# where the ordinary slope had a robust standard error of 0.048. Here $s$ estimates $\sigma$, so
# error $i$ has a standard deviation of about $s\,g_i$.
#
# Use `weights=`, and do not give divided rows to `ols` yourself. It would not know which column had
# been the ones, so its $R^2$ and $F$ would answer the wrong question. The helper divides the rows
# in `helpers/weighting.py`.
#
# We guessed these weights from a plot, so we should check them. For a weighted fit,
# `plots.residuals` draws $e_i/g_i$, which should have equal spread.

# %% alt="Weighted residuals against field depth. They form a band of about even width, with no fan." slideshow={"slide_type": "notes"}
plots.residuals(weighted, against=field.rename("field depth"))

# %% [markdown] slideshow={"slide_type": "notes"}
# The fan has gone. [Lesson 20](20_weights_and_correlated_errors.ipynb) proves that these are the
# best weights when the $g_i$ are right, and shows how to predict with them.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: rows that are averages
#
# Each $y_i$ is the mean of `counts[i]` independent, equally noisy readings. Work out the variance
# of such a mean, and return the weighted least-squares coefficients.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def fit_to_means(X, y, counts):
    return ...  # your code here


check("weighted-means", fit_to_means)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Third remedy: logs
#
# A fan often means that each error is a *percentage* of $y$. Then the error multiplies the mean.
# Logs turn that product into a sum:
#
# $$y = \text{mean} \times \text{factor} \qquad \log y = \log \text{mean} + \log \text{factor}$$

# %% alt="Residuals of log laboratory depth on log field depth, against the fitted values. They form a band with no fan." slideshow={"slide_type": "fragment"}
log_pipes = ols(design_matrix(np.log(field)), np.log(lab), response="log laboratory depth")
plots.residuals(log_pipes)

# %% [markdown] numbers="1.1" slideshow={"slide_type": "notes"}
# The factor is a random number near 1. Multiplying the mean by 1.1 makes a large error for a deep
# defect, and a small error for a shallow one. But it adds the same amount to the log of each. So in
# logs, the pipeline's residuals have no fan.
#
# We take the log of the field depth too. The mean is roughly proportional to the field depth, so
# their logs lie near a straight line. (`np.log` is the natural logarithm, and `np.exp` undoes it.
# Logs need positive values.)
#
# Unlike the first two remedies, this one changes the form of the model, and so the meaning of its
# slopes. That can be just what the data need, as our last example shows.

# %% [markdown] numbers="31" slideshow={"slide_type": "slide"}
# ### How much timber is in a tree?
#
# Fit the volume of 31 black cherry trees (cubic feet) on their diameter (inches) and height (feet),
# without logs.

# %% slideshow={"slide_type": "notes"}
trees = load("trees")
sizes = trees[["diameter", "height"]]

# %% alt="Residuals against fitted volume form a U: positive for the smallest and largest trees and negative between." slideshow={"slide_type": "-"}
no_logs = ols(design_matrix(sizes), trees["volume"])
plots.residuals(no_logs)

# %% [markdown] slideshow={"slide_type": "notes"}
# The data are from the *Minitab Student Handbook* of Ryan, Joiner and Ryan (1976). The residuals
# bend: the fit is too low for the smallest and the largest trees. To test the bend, add the square
# of the diameter and compare the two fits.

# %% slideshow={"slide_type": "notes"}
ols(design_matrix(sizes, trees["diameter"] ** 2), trees["volume"]).compare(no_logs)

# %% [markdown] slideshow={"slide_type": "notes"}
# The p-value is very small. So the form is wrong, and neither robust standard errors nor weights
# would correct that. We could keep the square, but the shape of a tree suggests a simpler model.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** If a trunk were a cone, how would its volume depend on its diameter and height?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The volume of a cone
#
# A cone has volume $c \times \text{diameter}^2 \times \text{height}$, for a constant $c$. Take
# logs:
#
# $$\log \text{volume} = \log c + 2 \log \text{diameter} + 1 \log \text{height}$$

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
names = ["intercept", "log diameter", "log height"]
X_log, y_log = design_matrix(np.log(sizes)), np.log(trees["volume"])
logs = ols(X_log, y_log, names=names, response="log volume")
show(slopes=logs.coefficients[1:], intervals=logs.confidence_intervals()[1:], decimals=2)

# %% [markdown] numbers="logs.coefficients[1:]" slideshow={"slide_type": "notes"}
# Undo the logs, and the fit is $\exp(b_0) \times \text{diameter}^{b_1} \times \text{height}^{b_2}$.
# So the slopes are powers. They are estimated as 1.98 and 1.12, and their intervals include the 2
# and the 1 of a cone.
#
# With logs on both sides, a slope compares percentages. Of two trees with the same height, one that
# is 1% wider has about 2% more timber. If only $y$ is in logs, one more unit of $x_j$ goes with
# multiplying $y$ by $\exp(b_j)$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Check the model in logs

# %% alt="First plot: residuals of the log model form a level band, within about 0.17 of zero. Second plot: their Q-Q plot is close to the diagonal." slideshow={"slide_type": "-"}
left, right = plots.panels(2)
plots.residuals(logs, ax=left)
plots.qq(logs, ax=right)

# %% [markdown] numbers="0.1, np.exp(0.1) - 1" slideshow={"slide_type": "notes"}
# There is no bend and no fan. The residuals are differences of logs, so they measure relative
# errors: 0.1 means that the volume is about 11% above the fit. Do not compare the $R^2$ of a model
# for $\log y$ with that of a model for $y$, because they measure variation in different things.

# %% [markdown] numbers="15, 80" slideshow={"slide_type": "slide"}
# ### Back to cubic feet
#
# Predict on the log scale, and then undo the log. Here is a tree 15 inches across and 80 feet tall.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
tree = [[1, np.log(15), np.log(80)]]
volume = np.exp(logs.predict(tree)[0])
interval = np.exp(logs.prediction_intervals(tree)[0])
show(volume=volume, interval=interval, decimals=0)

# %% [markdown] numbers="volume, interval" slideshow={"slide_type": "notes"}
# We predict 38 cubic feet. The 95% prediction interval for one new tree of this size is from 32 to
# 45 cubic feet. Undoing the log keeps values in order, so the volume is in this interval exactly
# when its log is in the interval for the log.
#
# For the same reason, the prediction estimates the *median* volume of such trees: half of their
# logs are above the fit, so half of their volumes are above the prediction. Their mean is
# higher, though by very little when the errors are this small.

# %% [markdown] numbers="1.5" slideshow={"slide_type": "slide"}
# ### Exercise: read a log-log slope
#
# Two trees have the same height, and one is 1.5 times as wide as the other. By the fitted model,
# what is the ratio of the larger volume to the smaller? Give two decimals.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
factor = ...  # your answer here
check("wider-tree", factor)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# With unequal variance, $b$ is still unbiased, but its usual standard errors are wrong.
#
# | Remedy | Use it when | It changes |
# | :-- | :-- | :-- |
# | `robust()` | you do not know the variances | the standard errors |
# | `weights=` | you know their ratios | $b$ and its standard errors |
# | logs | errors are percentages of $y$ | the form of the model |

# %% [markdown] slideshow={"slide_type": "notes"}
# Correct the form first, because a wrong form can make the other assumptions seem to fail. A
# prediction interval needs the variance of the new row itself, so it needs weights or logs:
# `robust()` cannot give one.
#
# All three remedies still assume that the errors are uncorrelated. That often fails for repeated
# readings of one patient, pupils in one class, or days in a time series.
# [Lesson 20](20_weights_and_correlated_errors.ipynb) takes up **correlated errors**. Before that,
# [lesson 13](13_categories.ipynb) adds predictors that are categories.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/12_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Penn State Department of Statistics, *STAT 501: Regression Methods*, lesson 9, "Data
#   Transformations" (free online): more on logs and other changes of scale.
# - Ding, *Linear Model and Extensions*, chapter 6, "Asymptotic Inference in OLS: the
#   Eicker–Huber–White Robust Standard Error" (free online): the theory of the sandwich, which is
#   harder than this course.
# - Faraway, *Linear Models with R*, 2nd edition, chapter 8, "Problems with the Error": other
#   remedies, with examples in R.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [11 · Diagnostics](11_diagnostics.ipynb) | Next: [13 · Categories](13_categories.ipynb)
# | [Map and glossary](00_start_here.ipynb)
