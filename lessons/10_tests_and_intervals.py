# %% [markdown] slideshow={"slide_type": "slide"}
# # 10 · Tests and intervals
#
# How to test a claim about the coefficients, and how to give a range for a slope, a mean or a new
# value.

# %% [markdown] slideshow={"slide_type": "notes"}
# Could the slope of the soap data be due to chance alone? How large might the true slope be? How
# high will the suds be in the next pan? Each answer compares an estimate with its standard error.
# You need standard errors and the variance rule from [lesson 09](09_sampling_variation.ipynb), and
# SSE from [lesson 08](08_sums_of_squares.ipynb).
#
# We find each distribution by simulation. [Lesson 17](17_where_t_and_f_come_from.ipynb) derives
# them. This is a long lesson, and a good place for a break is just before "Testing several columns
# at once".

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 90 minutes, best as two meetings. First: t and p 20, other null values 10, confidence
# intervals and their exercise 15. Second: F 15, the correlation 5, the two bands and the explorer
# 15, exercises 10. Have students say aloud what the p-value is the probability of.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Test whether a coefficient equals 0, or any other value.
# - Compute a confidence interval, and say what its 95% means.
# - Compare two nested models with an $F$ test.
# - Choose between an interval for a mean and a prediction interval.

# %% slideshow={"slide_type": "notes"}
import matplotlib.pyplot as plt
import numpy as np
from ipywidgets import interact
from numpy.linalg import inv
from scipy import stats

from course import check, explore, figures
from helpers import design_matrix, load, ols, plots, show
from helpers.numerics.distributions import t_critical, t_tail

# %% [markdown] slideshow={"slide_type": "slide"}
# ## One more assumption
#
# Lesson 09 assumed that the errors have mean 0, have equal variance and are uncorrelated. We add a
# fourth assumption:
#
# **The errors are normal, and independent of each other.**

# %% [markdown] slideshow={"slide_type": "notes"}
# *Independent* means that knowing one error tells us nothing about another. It is not the linear
# independence of columns.
#
# With this assumption, the tests and intervals of this lesson are exact, even for seven rows.
# Without it, most of them are still good approximations in large samples. We will point out the one
# that is not.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Could the slope be due to chance?
#
# Here are the soap data's intercept and slope, and their standard errors.

# %% slideshow={"slide_type": "notes"}
dishes = load("soap_suds")
X, y = design_matrix(dishes["soap"]), dishes["suds"]
n, p = X.shape
fit = ols(X, y)

# %% slideshow={"slide_type": "-"}
b, se = fit.coefficients, fit.standard_errors
show(b=b, se=se, decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# Someone claims that soap has no effect. A claim that we test is called the **null hypothesis**,
# written $H_0$. Here it is
#
# $$H_0\colon \beta_1 = 0$$

# %% [markdown] slideshow={"slide_type": "notes"}
# Even if $\beta_1$ is 0, the estimate $b_1$ will not be exactly 0, because of the errors. So we ask
# whether our estimate is further from 0 than the errors would usually put it. (This $H$ stands for
# "hypothesis". It is not the hat matrix.)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The $t$ value
#
# Measure the distance from 0 to the estimate, in standard errors. This is the **$t$ value**, or $t$
# statistic:
#
# $$t = \frac{b_1 - 0}{\text{se}(b_1)}$$

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
t = b[1] / se[1]
show(t=t, decimals=2)

# %% [markdown] numbers="t" slideshow={"slide_type": "notes"}
# The slope is 12.58 standard errors from 0. To know whether that is a lot, we need to see what $t$
# does when $H_0$ is true.

# %% [markdown] numbers="50" slideshow={"slide_type": "slide"}
# ### Simulate the null hypothesis
#
# Let the suds be 50 plus a normal error, whatever the soap. Fit each sample, and keep its $t$
# value.

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(10)
null_t = []
for _ in range(4000):
    sample = ols(X, 50 + rng.normal(0, 2, size=n))
    null_t.append(sample.coefficients[1] / sample.standard_errors[1])

# %% [markdown] slideshow={"slide_type": "notes"}
# The mean and the standard deviation that we chose do not matter. Adding a constant to $y$ does not
# change the slope. Doubling the errors doubles both the slope and its standard error, so their
# ratio stays the same.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** A standard normal value (mean 0, variance 1) is between −2 and 2 about 95% of the
# time. Will $t$ be there more often, less often, or equally often?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The $t$ distribution

# %% alt="A histogram of simulated t values. The t curve with 5 degrees of freedom fits it; the normal curve is too tall in the middle and too low in the tails." slideshow={"slide_type": "-"}
t_distribution = stats.t(n - p)
curves = {"t with 5 df": t_distribution.pdf, "normal": stats.norm.pdf}
figures.histogram(null_t, xlabel="t", densities=curves, xlim=(-6, 6))

# %% slideshow={"slide_type": "notes"}
show(share_within_2=np.mean(np.abs(null_t) < 2), decimals=2)

# %% [markdown] numbers="np.mean(np.abs(null_t) < 2), 30" slideshow={"slide_type": "notes"}
# Less often: only 90% are between −2 and 2. If we could divide by the true standard deviation of
# the slope, the ratio would be standard normal. But we divide by an estimate, made from $s$.
# Sometimes $s$ is much too small, and then $t$ is large.
#
# The curve that fits is **Student's $t$ distribution** with $n - p$ degrees of freedom (df),
# here 5. With 30 or more degrees of freedom, $s$ varies little and the curve is close to the
# normal. SciPy's `stats.t(n - p)` is this distribution, and its `pdf` is the height of the curve.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The p-value
#
# The **p-value** is the probability of a $t$ at least as far from 0 as ours, in either direction,
# **if $H_0$ is true**.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
p_value = 2 * t_distribution.sf(abs(t))
show(p_value=p_value, decimals=6)

# %% [markdown] numbers="100_000" slideshow={"slide_type": "notes"}
# `sf` gives the area under the curve to the right of a value. We double it to count the left tail
# too. If soap had no effect, only about 6 experiments in 100,000 would give a $t$ so far from 0.
#
# By convention, when the p-value is below 0.05 we **reject** $H_0$, and call the result
# **statistically significant**. If $H_0$ is true, this rule wrongly rejects it in 5% of samples.
# (The "p" of "p-value" has nothing to do with $p$, the number of columns.)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The summary table tests each coefficient against 0

# %% slideshow={"slide_type": "-"}
fit

# %% [markdown] numbers="fit.p_values[0]" slideshow={"slide_type": "notes"}
# The row for soap has the $t$ that we computed. The two formulas are `Fit.t_values` and
# `Fit.p_values` in `helpers/fit.py`. To read the first, run `from helpers import Fit` and then
# `Fit.t_values.func??`.
#
# Take care with three things. A p-value is not the probability that $H_0$ is true. A small one does
# not mean that the effect is large or important. And a large one, like the intercept's 0.55, does
# not show that the coefficient is 0. It shows only that 0 is one of the values that these data
# cannot rule out.

# %% [markdown] numbers="12" slideshow={"slide_type": "slide"}
# ## A null hypothesis other than 0
#
# Suppose that the maker of the soap claims that each gram adds 12 units of suds. For
# $H_0\colon \beta_1 = c$, measure the distance from $c$:
#
# $$t = \frac{b_1 - c}{\text{se}(b_1)}$$

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
t_claim = (b[1] - 12) / se[1]
p_claim = 2 * t_distribution.sf(abs(t_claim))
show(t=t_claim, p_value=p_claim, decimals=3)

# %% [markdown] numbers="abs(t_claim), p_claim" slideshow={"slide_type": "notes"}
# The estimate is 3.3 standard errors below the claim. The p-value is 0.021, so we reject this claim
# too. The summary table could not have told us that, because it tests only $c = 0$.
#
# Which claims would we *not* reject? Put the same two lines in a function, and let `interact` make
# a slider for $c$, as in lesson 02.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Try other claims


# %% alt="The t curve with 5 degrees of freedom. Both tails are shaded beyond the t value of the claimed slope, and the title gives that t value and its p-value." slideshow={"slide_type": "-"}
@interact(claim=(6.0, 13.0, 0.1))
def draw_tails(claim=8.5):
    t = (b[1] - claim) / se[1]
    p_value = 2 * t_distribution.sf(abs(t))
    grid = np.linspace(-6, 6, 601)
    (ax,) = plots.panels(1)
    ax.plot(grid, t_distribution.pdf(grid))
    ax.fill_between(grid, t_distribution.pdf(grid), where=abs(grid) >= abs(t), alpha=0.4)
    ax.set(xlabel="t", ylabel="density")
    ax.set_title(f"t = {t:.2f}, p-value (shaded area) = {p_value:.3f}")
    plt.show()


# %% [markdown] numbers="b[1], 0.1, np.ceil(10 * fit.confidence_intervals()[1, 0]) / 10, np.floor(10 * fit.confidence_intervals()[1, 1]) / 10" slideshow={"slide_type": "slide"}
# ### Questions for the slider
#
# 1. Which claim has the largest p-value?
#
#    <details><summary>Answer</summary>
#
#    The estimate itself, 9.5. There $t = 0$, the whole area is shaded, and the p-value is 1.
#
#    </details>
#
# 2. Which claims have a p-value above 0.05?
#
#    <details><summary>Answer</summary>
#
#    In the slider's steps of 0.1, those from 7.6 to 11.4. This range is the subject of the next
#    section.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Confidence intervals
#
# Let $t^*$ be the value for which 95% of the $t$ distribution is between $-t^*$ and $t^*$. The 95%
# **confidence interval** for $\beta_j$ is
#
# $$b_j \pm t^*\,\text{se}(b_j)$$
#
# It contains all the claims that a test at 0.05 does not reject.

# %% [markdown] numbers="0.025, 0.975" slideshow={"slide_type": "notes"}
# Here is why.
#
# 1. The claim $\beta_j = c$ is not rejected when its p-value is at least 0.05.
# 2. By the choice of $t^*$, that happens when its $t$ value is between $-t^*$ and $t^*$.
# 3. Since $t = (b_j - c)/\text{se}(b_j)$, that happens when $c$ is within $t^*$ standard errors of
#    $b_j$.
#
# The number $t^*$ is called the **critical value**. It leaves 2.5% in each tail, so 97.5% of the
# area is to its left. `ppf` finds the value that has a given area to its left.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
t_star = t_distribution.ppf(0.975)
by_hand = [b[1] - t_star * se[1], b[1] + t_star * se[1]]
show(t_star=t_star, by_hand=by_hand, from_ols=fit.confidence_intervals()[1], decimals=2)

# %% [markdown] numbers="by_hand" slideshow={"slide_type": "notes"}
# With 95% confidence, one more gram of soap adds between 7.56 and 11.44 units to the mean height of
# the suds. Those are the claims whose p-value was above 0.05. `fit.confidence_intervals()` has one
# row for each coefficient, and `fit.confidence_intervals??` shows its two lines.

# %% [markdown] numbers="10" slideshow={"slide_type": "slide"}
# ### What the 95% means
#
# Simulate from a true slope of 10, and make an interval from each sample. The share of intervals
# that contain the true value is the **coverage**.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
rng = np.random.default_rng(11)
ends = []
for _ in range(4000):
    sample = ols(X, X @ [-3, 10] + rng.normal(0, 2, size=n))
    ends.append(sample.confidence_intervals()[1])

lower, upper = np.array(ends).T  # its two columns
coverage = np.mean((lower < 10) & (upper > 10))
show(coverage=coverage, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# The coverage is 95%, as it should be. An interval misses the true value only when a test would
# reject that value, and that happens in 5% of samples.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The first hundred intervals

# %% alt="One hundred intervals for the slope, of varying centres and widths. All but a few cross the true value, 10; those that miss are red and marked with a cross." slideshow={"slide_type": "-"}
figures.intervals(lower[:100], upper[:100], 10, ylabel="slope")

# %% [markdown] slideshow={"slide_type": "notes"}
# The true slope stays the same, and the interval changes from sample to sample. So the 95%
# describes the method. With real data you have one interval, and you cannot tell whether it is one
# of those that miss.

# %% [markdown] slideshow={"slide_type": "notes"}
# The next two exercises need the $t$ distribution. The course's web pages have no SciPy, so here are
# two helpers that work everywhere. Each takes the degrees of freedom as its second argument.
# `t_critical` gives $t^*$ for a confidence level, and `t_tail` gives the area of both tails.

# %% slideshow={"slide_type": "notes"}
show(t_star=t_critical(0.95, n - p), p_value=t_tail(t_claim, n - p), decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"}
# These are the critical value and the p-value of the maker's claim, as SciPy gave them above.

# %% [markdown] numbers="12, 4.0, 1.5" slideshow={"slide_type": "slide"}
# ### Exercise: an interval from a report
#
# A fit with an intercept and 2 predictors, on 12 rows, reports a slope of 4.0 with a standard error
# of 1.5. Give the 95% interval as `[lower, upper]`, to two decimals.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
interval = ...  # your answer here
check("interval-from-report", interval)

# %% [markdown] numbers="25, 0.94, 0.025" slideshow={"slide_type": "slide"}
# ### Exercise: test a claim
#
# A new thermometer is checked against an exact one, in 25 pairs of readings. If it is accurate, the
# true slope between their readings is 1. The fitted line has an intercept, and its slope is 0.94,
# with a standard error of 0.025. Find the p-value for $H_0\colon \beta_1 = 1$, to three decimals.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
p_thermometer = ...  # your answer here
check("slope-of-one", p_thermometer)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Testing several columns at once
#
# The cement data of lesson 06 have four ingredients. If we already use the first two, do the last
# two help to predict the heat?
#
# $$H_0\colon \beta_3 = \beta_4 = 0$$

# %% slideshow={"slide_type": "notes"}
cement = load("cement")
X_two = design_matrix(cement[["x1", "x2"]])
X_four = design_matrix(cement[["x1", "x2", "x3", "x4"]])

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
small, large = ols(X_two, cement["heat"]), ols(X_four, cement["heat"])
show(SSE_small=small.ss_error, SSE_large=large.ss_error, decimals=2)

# %% [markdown] numbers="small.ss_error - large.ss_error" slideshow={"slide_type": "notes"}
# These are **nested models**: the small one is the large one with some coefficients set to 0. They
# are also called the *reduced* and the *full* model.
#
# The two extra columns lower SSE by 10.04. But lesson 08 showed that even useless columns lower
# SSE. We need to know whether this fall is more than useless columns would give.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The $F$ statistic
#
# The large model has $p$ columns, of which $q$ are extra. Divide the fall in SSE by $q$, and then
# by the large model's $s^2$:
#
# $$F = \frac{(\text{SSE}_{\text{small}} - \text{SSE}_{\text{large}})\,/\,q}{\text{SSE}_{\text{large}}\,/\,(n - p)}$$

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
q = 2
F = (small.ss_error - large.ss_error) / q / large.residual_sd**2
show(F=F, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# For the cement, $p = 5$, $q = 2$ and $n - p = 8$. Why this ratio? Suppose that $H_0$ is true, so
# that both models have the right form.
#
# 1. By lesson 09, the expected value of SSE is $\sigma^2 \times (\text{rows} - \text{columns})$.
# 2. For the large model that is $\sigma^2(n - p)$. So the bottom of $F$ has expected value
#    $\sigma^2$.
# 3. The small model has $p - q$ columns, so for it that is $\sigma^2(n - p + q)$.
# 4. Subtract: the expected fall in SSE is $\sigma^2q$. So the top of $F$ also has expected value
#    $\sigma^2$.
#
# If the extra columns do matter, SSE falls further, and the top tends to be larger. So **only a
# large $F$ is evidence against $H_0$**. To see how large, simulate.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### $F$ when the extra columns are useless
#
# Make new heats from the small model, so that $H_0$ is true.

# %% slideshow={"slide_type": "-"} tags=["show-code"]
rng = np.random.default_rng(12)
null_F = []
for _ in range(2000):
    heat = small.fitted + rng.normal(0, small.residual_sd, size=small.n)
    two, four = ols(X_two, heat), ols(X_four, heat)
    null_F.append((two.ss_error - four.ss_error) / q / four.residual_sd**2)

show(median=np.median(null_F), mean=np.mean(null_F), decimals=1)

# %% [markdown] slideshow={"slide_type": "notes"}
# More than half of the values are below 1, and a few large ones pull the mean above 1. With more
# rows, the mean would be closer to 1. A single $F$ can be far from 1 even when $H_0$ is true, as
# the histogram shows.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The $F$ distribution

# %% alt="A histogram of simulated F values, highest at 0 and with a long right tail. The F curve with 2 and 8 degrees of freedom fits it. The cement's F is marked, in the crowded part near 1." slideshow={"slide_type": "-"}
F_distribution = stats.f(q, large.df_residual)
F_curve = {"F with 2 and 8 df": F_distribution.pdf}
figures.histogram(null_F, xlabel="F", densities=F_curve, marks={"our F": F}, xlim=(0, 10))

# %% [markdown] slideshow={"slide_type": "notes"}
# The curve is the **$F$ distribution** with $q$ and $n - p$ degrees of freedom. (A fit's
# `df_residual` is its $n - p$.) Our value is an ordinary one. The p-value is the area to its right.
# We do not double it, because only large values count against $H_0$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The p-value of $F$

# %% slideshow={"slide_type": "-"} tags=["show-code"]
share_as_large = np.mean(np.array(null_F) >= F)
show(simulated=share_as_large, from_the_curve=F_distribution.sf(F), decimals=2)

# %% slideshow={"slide_type": "fragment"}
large.compare(small)

# %% [markdown] numbers="F_distribution.sf(F)" slideshow={"slide_type": "notes"}
# The p-value is 0.47: useless columns would lower SSE at least this much in nearly half of all
# samples. So these data give no evidence that the last two ingredients help, once we have the first
# two.
#
# `compare` does the whole test, which is called the **partial $F$ test**. Its formula is `f_test`
# in `helpers/inference.py`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### For one column, $F = t^2$
#
# Now leave out only the fourth ingredient, so that $q = 1$.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
three = ols(X_four[:, :4], cement["heat"])  # the ones, x1, x2 and x3
F_one = (three.ss_error - large.ss_error) / large.residual_sd**2
show(F=F_one, t_squared=large.t_values[4] ** 2)

# %% [markdown] slideshow={"slide_type": "notes"}
# The two numbers are equal. That is always so when $q = 1$, and the two tests then have the same
# p-value. This tells us what a $t$ test in the summary table asks: does this column help *when all
# the other columns are already in the model*?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The overall $F$
#
# The last line of a summary compares the model with the small model that has only the column of
# ones. Its $H_0$ is that *every* slope is 0.

# %% slideshow={"slide_type": "fragment"}
large

# %% [markdown] numbers="large.f_statistic" slideshow={"slide_type": "notes"}
# No slope has a p-value below 0.05, and yet the **overall $F$** is 111.48, with a very small
# p-value. The tests ask different questions. The ingredients are nearly collinear, so we can leave
# out any one of them while the other three remain. We cannot leave out all four.
#
# Only when there is a single predictor are the overall $F$ and the slope's $t$ the same test.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Testing a correlation
#
# With one predictor, the slope is 0 exactly when the correlation $r$ is 0. So the slope's $t$ also
# tests the correlation, and can be computed from it:
#
# $$t = \frac{r\sqrt{n - 2}}{\sqrt{1 - r^2}}$$

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
r = np.corrcoef(dishes["soap"], y)[0, 1]
t_from_r = r * np.sqrt(n - 2) / np.sqrt(1 - r**2)
show(r=r, t_from_r=t_from_r, t_of_slope=t, decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"}
# For the soap data, both ways give the same $t$. Here is why.
#
# 1. The model with only the ones has SSE equal to SST.
# 2. By lesson 08, $R^2$ is the squared correlation of $y$ with $\hat y$. Here $\hat y$ is just $x$,
#    scaled and shifted, so $R^2 = r^2$. Then the line has $\text{SSE} = (1 - r^2)\,\text{SST}$.
# 3. So the fall in SSE is $r^2\,\text{SST}$, with $q = 1$ and $n - p = n - 2$.
# 4. Put these into $F$, and cancel SST: $F = r^2(n - 2)/(1 - r^2)$.
# 5. Since $F = t^2$, take the square root. The slope has the same sign as $r$.
#
# For a given $r$, $t$ grows with $n$. With enough rows, even a very weak correlation is
# significant.

# %% [markdown] numbers="6.5" slideshow={"slide_type": "slide"}
# ## Two questions about one amount of soap
#
# We plan to use 6.5 grams of soap. We could ask:
#
# 1. What is the **mean** height of the suds, over all such pans?
# 2. How high will the suds be in **one new pan**?

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
x0 = np.array([1, 6.5])
y0_hat = x0 @ b
show(estimate=y0_hat, decimals=1)

# %% [markdown] numbers="y0_hat" slideshow={"slide_type": "notes"}
# The vector $\mathbf{x}_0$ is the new row of the design matrix. The estimate is the same for both
# questions: $\hat y_0 = \mathbf{x}_0^\top b$, which is 59.1. But the uncertainty is not the same.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### An interval for the mean
#
# The **confidence interval for the mean** at $\mathbf{x}_0$ is
#
# $$\hat y_0 \pm t^*s\sqrt{h_0} \qquad \text{where } h_0 = \mathbf{x}_0^\top (X^\top X)^{-1}\mathbf{x}_0$$

# %% [markdown] slideshow={"slide_type": "notes"}
# It has the usual form, an estimate plus or minus $t^*$ standard errors. To find that standard
# error:
#
# 1. $\hat y_0 = \mathbf{x}_0^\top b$ is a fixed row times $b$. By the variance rule,
#    $\text{Var}(\hat y_0) = \mathbf{x}_0^\top\,\text{Var}(b)\,\mathbf{x}_0$.
# 2. Put in $\text{Var}(b) = \sigma^2(X^\top X)^{-1}$. That gives $\sigma^2h_0$.
# 3. Take the square root, and put $s$ in place of $\sigma$. That gives $s\sqrt{h_0}$.
#
# [Lesson 05](05_hat_matrix.ipynb) gave the leverage of row $i$ as
# $\mathbf{x}_i^\top(X^\top X)^{-1}\mathbf{x}_i$. So $h_0$ is the same formula, used on the new row.
# With one predictor it is $1/n$ at the mean of $x$, and grows with the squared distance from that
# mean.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
h0 = x0 @ inv(X.T @ X) @ x0
mean_margin = t_star * fit.residual_sd * np.sqrt(h0)
for_mean = [y0_hat - mean_margin, y0_hat + mean_margin]
show(for_mean=for_mean, from_ols=fit.mean_intervals([x0])[0], decimals=1)

# %% [markdown] numbers="for_mean" slideshow={"slide_type": "notes"}
# With 95% confidence, the mean height is between 56.3 and 61.8. `mean_intervals` takes a list of
# new rows, and gives an interval for each. `[0]` takes the first.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### An interval for one new value
#
# A new pan has an error of its own. The **prediction interval** includes it:
#
# $$\hat y_0 \pm t^*s\sqrt{1 + h_0}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# To see where the 1 comes from, find the variance of $y_0 - \hat y_0$, the amount by which our
# prediction misses.
#
# 1. The new value is $y_0 = \mathbf{x}_0^\top\beta + \varepsilon_0$. Only its error is random, so
#    its variance is $\sigma^2$.
# 2. The prediction $\hat y_0$ has variance $\sigma^2h_0$, as above.
# 3. The two are independent, because $\hat y_0$ was computed from other pans.
# 4. The variance of a difference of independent values is the sum of their variances:
#    $\sigma^2 + \sigma^2h_0 = \sigma^2(1 + h_0)$.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
new_margin = t_star * fit.residual_sd * np.sqrt(1 + h0)
for_new = [y0_hat - new_margin, y0_hat + new_margin]
show(for_new=for_new, from_ols=fit.prediction_intervals([x0])[0], decimals=1)

# %% [markdown] numbers="for_new" slideshow={"slide_type": "notes"}
# We predict that one new pan will be between 53.2 and 64.9. This interval is about twice as wide.
# Its 95% again describes the method: collect a sample, make the interval, and then measure one new
# pan. In 95% of such repeats, the new pan is inside the interval.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Both intervals, at every amount of soap

# %% alt="The soap line with a narrow shaded band for the mean and a wider dashed band for a new value. Both are narrowest at the middle." slideshow={"slide_type": "-"}
plots.fit(fit, bands=True, xlabel="soap (g)", ylabel="suds height")

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** With more data, will a new value be inside the narrow band more often, or less often?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The coverage of both intervals

# %% slideshow={"slide_type": "-"}
explore.intervals()

# %% [markdown] slideshow={"slide_type": "notes"}
# These are simulated data, with more points than our seven. Here "confidence interval" means the
# interval for the mean. The three bars at the bottom give coverages over many samples.

# %% [markdown] numbers="explore.intervals().scene().caption.split('**')[3], 100, explore.intervals().scene(n=100).caption.split('**')[3]" slideshow={"slide_type": "slide"}
# ### Questions for the explorer
#
# 1. How often does the confidence interval contain a new $y$? What happens when you raise $n$?
#
#    <details><summary>Answer</summary>
#
#    At the start, 47% of the time. With $n = 100$, only 19%. The interval shrinks towards the true
#    mean, but new values vary as much as ever.
#
#    </details>
#
# 2. Does the prediction interval also shrink to nothing?
#
#    <details><summary>Answer</summary>
#
#    No. As $h_0$ goes to 0, it approaches the true line plus or minus about $2\sigma$.
#
#    </details>
#
# 3. Move the new $x$ far to the right. Which interval widens more?
#
#    <details><summary>Answer</summary>
#
#    The confidence interval. All of its width comes from $h_0$, which grows.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# So the answer to the prediction is "less often". More data tell us where the line is, but cannot
# remove the error of a new pan.
#
# The prediction interval is also the one result that needs normal errors at every sample size. It
# is about a single error, so the central limit theorem does not help. And both intervals assume
# that the line is right at $\mathbf{x}_0$. Outside the range of the data, that is an extrapolation,
# and the intervals do not include that risk.

# %% [markdown] numbers="40, 40, 40" slideshow={"slide_type": "slide"}
# ### Exercise: which interval?
#
# A model predicts delivery time from distance. Your parcel is going 40 km, and you want a range for
# the time that it will take. You need:
#
# - **a.** the prediction interval at 40 km.
# - **b.** the interval for the mean at 40 km.
# - **c.** the confidence interval for the slope.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
answer = ...  # your answer here
check("which-interval", answer)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: write the $F$ statistic
#
# `X_large` holds all the columns of `X_small`, and some more. Return $F$, for any number of extra
# columns. You may use `ols` and its `ss_error`.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_F(X_small, X_large, y):
    return ...  # your code here


check("f-statistic", my_F)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - $t = (b_j - c)/\text{se}(b_j)$ tests $H_0\colon \beta_j = c$. $F$ tests several coefficients at
#   once.
# - A p-value is the probability of so extreme a result, if $H_0$ is true.
# - $b_j \pm t^*\,\text{se}(b_j)$ contains $\beta_j$ in 95% of samples.
# - Use $\sqrt{h_0}$ for a mean, and $\sqrt{1 + h_0}$ for one new value.

# %% [markdown] slideshow={"slide_type": "notes"}
# All of these depend on the assumptions, which [lesson 11](11_diagnostics.ipynb) checks.
# [Lesson 18](18_linear_hypotheses.ipynb) tests other claims, such as that two slopes are equal.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Going further: a test for lack of fit
#
# When values of $x$ repeat, the most flexible model gives each value its own mean. An $F$ test can
# compare a straight line with that model.

# %% [markdown] slideshow={"slide_type": "notes"}
# We use the stopping distances of [lesson 07](07_quadratic_terms.ipynb). The large model has one
# column for each speed. That column is 1 for the cars at that speed, and 0 for the others
# (`np.unique` lists the different speeds, and `True` counts as 1). A linear combination of these
# columns can give each speed any height, including the heights of a straight line. So the line is
# nested in this model.

# %% slideshow={"slide_type": "fragment"}
cars = load("cars")
columns = [cars["speed"] == speed for speed in np.unique(cars["speed"])]
own_means = ols(np.column_stack(columns), cars["distance"])
line = ols(design_matrix(cars["speed"]), cars["distance"])
own_means.compare(line)

# %% [markdown] numbers="own_means.compare(line)['p'].iloc[-1]" slideshow={"slide_type": "notes"}
# The large model's SSE comes only from differences between cars at the same speed, and is called
# **pure error**. The line's SSE is larger, and the difference is called **lack of fit**.
#
# The p-value is 0.29, so these data give no clear evidence against a straight line. That does not
# show that the line is right.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/10_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Shalizi, *The Truth about Linear Regression*, chapter 7, "Inference on Parameters" (free
#   online): tests and intervals for one slope.
# - Penn State Department of Statistics, *STAT 501: Regression Methods*, lesson 3, "SLR Estimation &
#   Prediction" (free online): the two intervals at a new $x$, without matrices.
# - Faraway, *Linear Models with R*, 2nd edition, chapter 3, "Inference": tests with several
#   predictors.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [09 · Sampling variation](09_sampling_variation.ipynb) | Next:
# [11 · Diagnostics](11_diagnostics.ipynb) | [Map and glossary](00_start_here.ipynb)
