# %% [markdown] slideshow={"slide_type": "slide"}
# # 18 · Linear hypotheses
#
# One $F$ test for any set of linear equations about the coefficients.

# %% [markdown] slideshow={"slide_type": "notes"}
# Are two slopes equal? Is an intercept 0 and, at the same time, a slope 1? A summary table answers
# neither question. You need the tests of [lesson 10](10_tests_and_intervals.ipynb) and the
# distribution of a projection from [lesson 17](17_where_t_and_f_come_from.ipynb). The examples use
# dependent columns ([lesson 06](06_collinearity.ipynb)), weights and robust standard errors
# ([lesson 12](12_when_assumptions_fail.ipynb)), and formulas ([lesson 13](13_categories.ipynb)).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 85 minutes: writing C and one row 15, the F test 15, the ellipse 10, estimable 10,
# Bonferroni, Scheffé and the explorer 20, exercises 15. Take a vote on the first prediction, and
# ask someone who voted "no" for the reason. Have the room write C and d for claims of their own
# before you show the table.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Write a claim as $C\beta = d$, and test it.
# - Draw a confidence region for two coefficients.
# - Decide whether the data can estimate a combination of coefficients.
# - Make several intervals that hold at the same time.

# %% slideshow={"slide_type": "notes"}
import numpy as np
from numpy.linalg import inv, matrix_rank
from scipy import stats

from course import check, explore, figures
from helpers import Fit, design_matrix, load, normal_equations, ols, regress, show

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Income, education and prestige
#
# Here are the 95% intervals for the slopes of income and of education.

# %% slideshow={"slide_type": "notes"}
jobs = load("duncan")
fit = regress("prestige ~ income + education", data=jobs)
X, y, b, s = fit.X, fit.y, fit.coefficients, fit.residual_sd
n, p = X.shape

# %% slideshow={"slide_type": "-"}
show(income=fit.confidence_intervals()[1], education=fit.confidence_intervals()[2], decimals=2)

# %% [markdown] numbers="n" slideshow={"slide_type": "notes"}
# These are the 45 occupations of Duncan (1961), from [lesson 11](11_diagnostics.ipynb). All three
# variables are percentages. We first work under the four assumptions of lesson 10. The errors here
# do not have equal variance, so we will then repeat the tests with robust standard errors.

# %% [markdown] numbers="0.4, 0.4" slideshow={"slide_type": "fragment"}
# **Predict.** Someone claims that both slopes are 0.4. Each interval contains 0.4. Will a test at
# 0.05 reject the claim?

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A claim as a matrix equation
#
# A **linear hypothesis** is a set of $q$ linear equations about the coefficients:
#
# $$H_0\colon C\beta = d$$
#
# $C$ has one row for each equation, and one column for each coefficient.

# %% [markdown] slideshow={"slide_type": "notes"}
# It is also called the *general linear hypothesis*. No equation may follow from the others, so the
# rows of $C$ must be linearly independent. In our model, $\beta = (\beta_0, \beta_1, \beta_2)$
# holds the intercept, the slope of income and the slope of education.

# %% [markdown] numbers="0.4, 0.4, 0.4" slideshow={"slide_type": "slide"}
# ### Four claims
#
# | Claim | Rows of $C$ | $d$ |
# | :-- | :-- | :-- |
# | $\beta_1 = 0$ | $(0, 1, 0)$ | $0$ |
# | $\beta_1 = \beta_2$ | $(0, 1, -1)$ | $0$ |
# | $\beta_1 = \beta_2 = 0$ | $(0, 1, 0)$ and $(0, 0, 1)$ | $(0, 0)$ |
# | $\beta_1 = \beta_2 = 0.4$ | $(0, 1, 0)$ and $(0, 0, 1)$ | $(0.4, 0.4)$ |

# %% [markdown] slideshow={"slide_type": "notes"}
# To find a row, move all the coefficients to the left of the equation. For example,
# $\beta_1 = \beta_2$ becomes $0\beta_0 + 1\beta_1 - 1\beta_2 = 0$. The first claim is that of a $t$
# test in the summary table, and the third is that of the overall $F$ test.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: three equal slopes
#
# A model has an intercept and three slopes. Write a matrix $C$, with linearly independent rows, so
# that $C\beta = 0$ says that the three slopes are equal, and nothing more. Make each entry a whole
# number.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
C_equal = ...  # your answer here
check("equal-slopes-matrix", C_equal)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## One equation: a $t$ test
#
# Write $G = (X^\top X)^{-1}$. For a single row $c^\top$, the estimate of $c^\top\beta$ is
# $c^\top b$, and
#
# $$\text{se}(c^\top b) = s\sqrt{c^\top Gc} \qquad\qquad t = \frac{c^\top b - d}{\text{se}(c^\top b)}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# 1. By the variance rule of lesson 09,
#    $\text{Var}(c^\top b) = c^\top\text{Var}(b)\,c = \sigma^2c^\top Gc$.
# 2. Take the square root, and put $s$ in place of $\sigma$. This is the standard error.
# 3. $c^\top b$ is normal, and is independent of $s$ because $b$ is. So the proof in lesson 17
#    applies: if $H_0$ is true, the ratio is $t$ with $n - p$ degrees of freedom.
#
# A combination whose weights add up to 0, such as $\beta_1 - \beta_2$, is called a **contrast**. It
# compares coefficients, so it makes sense only if they have the same units.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Are the two slopes equal?

# %% slideshow={"slide_type": "-"}
G = inv(X.T @ X)
c = np.array([0, 1, -1])
difference, se = c @ b, s * np.sqrt(c @ G @ c)
p_equal = 2 * stats.t(n - p).sf(abs(difference / se))
show(difference=difference, se=se, p_value=p_equal, decimals=3)

# %% [markdown] numbers="p_equal, stats.t(n - p).ppf(0.975) * se" slideshow={"slide_type": "notes"}
# The p-value is 0.80, so there is no evidence that the slopes differ. That does not show that they
# are equal: the 95% interval reaches 0.41 to each side of the estimated difference. The result also
# depends on two influential rows. Without the minister and the conductor of lesson 11, the same
# test rejects equal slopes at 0.05. We keep those rows, but a report should say this.
#
# You cannot get this standard error from the summary table. Written out, the variance is
# $\text{Var}(b_1) + \text{Var}(b_2) - 2\,\text{Cov}(b_1, b_2)$, and the table does not give the
# covariance.

# %% [markdown] numbers="0.3, 0.4, -0.08" slideshow={"slide_type": "slide"}
# ### Exercise: the standard error of a sum
#
# Two slopes have standard errors 0.3 and 0.4, and their estimated covariance is −0.08. What is the
# standard error of their *sum*? Give two decimals.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
se_sum = ...  # your answer here
check("error-of-a-sum", se_sum)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Several equations: an $F$ test
#
# Let $m = Cb - d$ be the amounts by which the estimates miss the claim. Then
#
# $$F = \frac{m^\top(CGC^\top)^{-1}m\,/\,q}{s^2}$$
#
# If $H_0$ is true, this has the $F$ distribution with $q$ and $n - p$ degrees of freedom.

# %% [markdown] slideshow={"slide_type": "notes"}
# The covariance matrix of $m$ is $\sigma^2CGC^\top$. So $F$ is like a squared miss divided by its
# variance, with an inverse matrix in place of the division. With one row, it is exactly $t^2$.
#
# For the proof, we show that the top is the squared length of a projection. Let $Z = XGC^\top$,
# an $n \times q$ matrix (not the $Z$ of lesson 17). Its columns are linearly independent: if
# $Zu = 0$, then $X^\top Zu = C^\top u = 0$, and so $u = 0$ because the rows of $C$ are linearly
# independent.
#
# 1. By lesson 09, $b - \beta = GX^\top\varepsilon$.
# 2. If $H_0$ is true, $d = C\beta$. So
#    $m = C(b - \beta) = CGX^\top\varepsilon = Z^\top\varepsilon$.
# 3. $Z^\top Z = CG(X^\top X)GC^\top = CGC^\top$, because $G$ is the inverse of $X^\top X$.
# 4. By steps 2 and 3,
#    $m^\top(CGC^\top)^{-1}m = \varepsilon^\top Z(Z^\top Z)^{-1}Z^\top\varepsilon$.
# 5. The matrix in the middle is the hat matrix of $Z$. Call it $H_Z$. It is symmetric and
#    idempotent, so step 4 equals $\|H_Z\varepsilon\|^2$.
# 6. $H_Z$ is a projection matrix of rank $q$. So by lesson 17,
#    $U_1 = \|H_Z\varepsilon\|^2/\sigma^2$ is $\chi^2_q$.
# 7. $U_2 = \text{SSE}/\sigma^2$ is $\chi^2_{n-p}$. It is independent of $U_1$, because $U_1$ is
#    made from $b$.
# 8. Our statistic is $U_1/q$ divided by $U_2/(n - p)$. That is the definition of the $F$
#    distribution.

# %% [markdown] numbers="0.4" slideshow={"slide_type": "slide"}
# ### Are both slopes 0.4?


# %% slideshow={"slide_type": "-"}
def F_statistic(C, d):
    m = C @ b - d
    return m @ inv(C @ G @ C.T) @ m / len(C) / s**2


both = np.array([[0, 1, 0], [0, 0, 1]])
F = F_statistic(both, [0.4, 0.4])
show(F=F, p_value=stats.f(2, n - p).sf(F))

# %% [markdown] numbers="stats.f(2, n - p).sf(F), 0.4" slideshow={"slide_type": "notes"}
# The p-value is 0.0006. So the answer to the prediction is yes: the claim is clearly rejected,
# although each interval contains 0.4. We will soon see why.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The same test with `test`

# %% slideshow={"slide_type": "-"}
fit.test("income = 0.4, education = 0.4")

# %% [markdown] slideshow={"slide_type": "notes"}
# The last line has our $F$. You can give `test` the equations as text, or give it $C$ and $d$, as
# in `fit.test(both, [0.4, 0.4])`. It is `Fit.test` in `helpers/fit.py`, and `Fit.test??` shows it.
# It finds the same projection without computing an inverse.
#
# Now repeat both of our tests with the robust covariance matrix in place of $s^2G$.

# %% slideshow={"slide_type": "notes"}
show(
    equal_slopes=fit.robust().test("income = education").p_value,
    both_at_the_claim=fit.robust().test(both, [0.4, 0.4]).p_value,
    decimals=6,
)

# %% [markdown] slideshow={"slide_type": "notes"}
# The p-values change, but neither conclusion does. Robust tests are approximate, so do not rely on
# the last digits of a very small p-value.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### It contains the earlier tests

# %% slideshow={"slide_type": "-"}
t_squared = F_statistic(np.array([[0, 1, 0]]), 0)
show(typed=t_squared, from_summary=fit.t_values[1] ** 2, decimals=2)

# %% slideshow={"slide_type": "fragment"}
overall = F_statistic(both, [0, 0])
show(typed=overall, from_summary=fit.f_statistic, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# One row gives the square of the $t$ value of income. A row for every slope gives the overall $F$.
# The partial $F$ test of lesson 10 is another special case, as "Going further" proves.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The confidence ellipse
#
# A confidence interval holds the claims about one coefficient that a test does not reject. A
# **confidence region** holds the claims $d$ about several:
#
# $$F(d) \le F^*$$
#
# Here $F^*$ is the value with 95% of the $F$ distribution below it.

# %% [markdown] slideshow={"slide_type": "notes"}
# $F(d)$ is the $F$ statistic for the claim $d$, and its distribution has $q$ and $n - p$ degrees of
# freedom. Under the four assumptions, the test rejects the true claim in 5% of samples. So the
# region contains the true coefficients, all together, in 95% of samples. To draw it, we compute $F$
# for a grid of claims, and draw the line on which $F = F^*$.

# %% slideshow={"slide_type": "notes"}
F_star = stats.f(2, n - p).ppf(0.95)
claims = np.linspace(0.2, 1, 61)
F_grid = [[F_statistic(both, [d1, d2]) for d1 in claims] for d2 in claims]

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The ellipse and the box of two intervals

# %% alt="A narrow ellipse slopes down from left to right, across a dashed box. Its two ends stick out of the box. The claim that both slopes are 0.4 is in the lower left corner of the box, outside the ellipse." slideshow={"slide_type": "-"}
labels = {"xlabel": "slope of income", "ylabel": "slope of education"}
box = fit.confidence_intervals()[1:]
figures.region(claims, F_grid, F_star, box=box, claim=[0.4, 0.4], **labels)

# %% [markdown] numbers="G[1, 2] / np.sqrt(G[1, 1] * G[2, 2]), b[1] + b[2], fit.test([0, 1, 1]).standard_errors, 0.8" slideshow={"slide_type": "notes"}
# For two coefficients the region is an ellipse, the **confidence ellipse**. It is tilted because
# the two estimates have a correlation of −0.72. Income and education rise together. So if we raise
# one slope and lower the other, the fit hardly changes.
#
# But the data do fix the *sum* of the slopes well. Its estimate is 1.14, with a standard error of
# only 0.08. The claim makes the sum 0.8, which is much too small. Two separate intervals cannot
# show this.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Is the field measurement accurate?
#
# If the pipeline's field depths need no correction, the mean laboratory depth equals the field
# depth: intercept 0 and slope 1.

# %% slideshow={"slide_type": "fragment"}
pipes = load("pipeline")
depths = regress("lab ~ field", data=pipes, weights=1 / pipes["field"] ** 2)
depths.test(np.eye(2), [0, 1])

# %% [markdown] slideshow={"slide_type": "notes"}
# Here $C = I$ and $d = (0, 1)$. We use the weights of lesson 12, and assume that they are right.
# The test then works in the same way on the weighted rows. The claim is rejected. The table
# suggests why: the interval for the slope is wholly above 1. Later we ask at which depths the two
# measurements disagree.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What can be estimated?
#
# In lesson 06, one column was `soap` and the next was twice `soap`. The data fixed $b_1 + 2b_2$,
# but neither slope alone.

# %% [markdown] slideshow={"slide_type": "fragment"}
# $c^\top\beta$ is **estimable** if some linear combination of the $y$'s is an unbiased estimate of
# it. That is so exactly when $c^\top$ is a linear combination of the **rows** of $X$.

# %% [markdown] slideshow={"slide_type": "notes"}
# 1. A linear combination of the $y$'s is $a^\top y$, for a fixed vector $a$.
# 2. Its expected value is $a^\top X\beta$.
# 3. This equals $c^\top\beta$ for every $\beta$ exactly when $a^\top X = c^\top$.
# 4. $a^\top X$ is a linear combination of the rows of $X$, with the entries of $a$ as its weights.
#
# If the columns of $X$ are linearly independent, everything is estimable: take
# $a^\top = c^\top GX^\top$. Otherwise, put $c^\top$ under $X$ as one more row. It is a linear
# combination of the other rows if the rank does not rise.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Check it with the rank

# %% slideshow={"slide_type": "-"}
soap, suds = load("soap_suds").to_numpy().T
X_twice = design_matrix(soap, 2 * soap)
for row in [0, 1, 2], [0, 1, 0], [0, 1, -1]:
    estimable = matrix_rank(np.vstack([X_twice, row])) == matrix_rank(X_twice)
    print(row, "is estimable:", estimable)

# %% [markdown] slideshow={"slide_type": "notes"}
# `np.vstack` puts the row underneath. Every row of this $X$ has a third entry that is twice its
# second, so every linear combination of the rows has too. Of our three, only $\beta_1 + 2\beta_2$
# is estimable. `test` makes this check for you. (`Fit` is `ols` without the warning about the
# dropped column.)

# %% slideshow={"slide_type": "notes"}
twice = Fit(X_twice, suds)
show(estimate=twice.test([0, 1, 2]).estimate[0])
try:
    twice.test([0, 1, 0])
except ValueError as error:
    print(error)

# %% [markdown] numbers="twice.test([0, 1, 2]).estimate" slideshow={"slide_type": "notes"}
# The estimable combination is 9.5, the slope of the soap line. The other test is refused. More
# dishes of the same kind would not help, because they would only add rows of the same form.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Many intervals at once
#
# Each 95% interval misses in 5% of samples. The chance that *at least one* of several misses is
# larger. It is called the **family-wise error rate**.

# %% [markdown] slideshow={"slide_type": "fragment"}
# The **Bonferroni** method makes each of $k$ intervals at the level $1 - 0.05/k$. Then all of them
# hold together in at least 95% of samples.

# %% [markdown] slideshow={"slide_type": "notes"}
# In this section, $k$ counts the intervals.
#
# 1. Each interval now misses with probability $0.05/k$.
# 2. The probability that at least one of several events happens is at most the sum of their
#    probabilities. (The sum counts a sample twice if two events happen in it.)
# 3. So at least one interval misses with probability at most $k \times 0.05/k = 0.05$.
#
# The intervals need not be independent. For tests, the same rule says to multiply each p-value by
# $k$, as the outlier test of lesson 11 did. But you must choose the $k$ questions before you see
# the results.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Every combination at once
#
# The **Scheffé** method covers *every* linear combination $c^\top$ of the $q$ rows of $C$:
#
# $$c^\top b \ \pm\ \sqrt{qF^*}\ \text{se}(c^\top b)$$
#
# So you may choose $c$ after you have looked at the data.

# %% [markdown] slideshow={"slide_type": "notes"}
# We show that no combination can have a $t^2$ larger than $qF$, where $F$ tests the true value of
# $C\beta$. The proof uses $Z$ and $H_Z$ from the $F$ test.
#
# 1. A linear combination of the rows is $c^\top = u^\top C$, for some vector $u$. Let $a = Zu$.
# 2. The error of its estimate is
#    $c^\top(b - \beta) = u^\top Z^\top\varepsilon = a^\top\varepsilon$.
# 3. $a$ is in the column space of $Z$, so $H_Za = a$. Since $H_Z$ is symmetric,
#    $a^\top\varepsilon = (H_Za)^\top\varepsilon = a^\top H_Z\varepsilon$.
# 4. The projection of a vector $v$ onto $a$ has length $|a^\top v|/\|a\|$, and is never longer than
#    $v$. With $v = H_Z\varepsilon$, this gives
#    $(a^\top H_Z\varepsilon)^2 \le \|a\|^2\|H_Z\varepsilon\|^2$.
# 5. $\|a\|^2 = u^\top Z^\top Zu = c^\top Gc$. So the squared standard error is $s^2\|a\|^2$.
# 6. Divide step 4 by this. The left side becomes $t^2$, and the right side becomes
#    $\|H_Z\varepsilon\|^2/s^2 = qF$.
# 7. In 95% of samples, $F \le F^*$. In those samples, every combination has $|t| \le \sqrt{qF^*}$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### How many standard errors?
#
# For all three of Duncan's coefficients, so that $k = q = 3$:

# %% slideshow={"slide_type": "-"}
multipliers = {
    "separate": stats.t(n - p).ppf(1 - 0.05 / 2),
    "Bonferroni": stats.t(n - p).ppf(1 - 0.05 / 3 / 2),
    "Scheffé": np.sqrt(3 * stats.f(3, n - p).ppf(0.95)),
}
show(**multipliers, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# Each number replaces $t^*$ in the interval. The more an interval promises, the wider it must be.
# (`**` passes the entries of a dictionary as named arguments.)
#
# To check the promises, we simulate normal errors with equal variance, taking $b$ as the truth. In
# each sample we keep two numbers. One is the largest $|t|$ of the three coefficients. The other is
# the $|t|$ of the combination that is furthest from the truth, which someone who searched the
# results might find. That is $\sqrt{qF} = \|H_Z\varepsilon\|/s$, because step 4 is an equality when
# $a = H_Z\varepsilon$. Here $C = I$, so $H_Z = H$ and $H_Z\varepsilon = X(b - \beta)$.

# %% slideshow={"slide_type": "notes"}
rng = np.random.default_rng(18)
largest_of_three, largest_of_all = np.zeros(10_000), np.zeros(10_000)
for i in range(10_000):
    y_new = X @ b + rng.normal(0, s, size=n)
    b_new = normal_equations(X, y_new)
    s_new = np.sqrt(np.sum((y_new - X @ b_new) ** 2) / (n - p))
    largest_of_three[i] = np.max(np.abs(b_new - b) / (s_new * np.sqrt(np.diag(G))))
    largest_of_all[i] = np.linalg.norm(X @ (b_new - b)) / s_new

# %% [markdown] slideshow={"slide_type": "slide"}
# ### How often do all the intervals hold?

# %% slideshow={"slide_type": "-"}
print("           all three   every combination")
for method, multiplier in multipliers.items():
    three = np.mean(largest_of_three < multiplier)
    every = np.mean(largest_of_all < multiplier)
    print(f"{method:10} {three:9.0%} {every:19.0%}")

# %% [markdown] numbers="np.mean(largest_of_three < multipliers['separate'])" slideshow={"slide_type": "notes"}
# Three separate intervals all hold in only 88% of samples. Bonferroni keeps its promise for the
# three coefficients, but not for every combination. Scheffé keeps both, and is wider than it needs
# to be for only three. So use Bonferroni for a few planned questions, and Scheffé for very many
# questions, or for those that the data suggested.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The ellipse against three boxes

# %% slideshow={"slide_type": "-"}
explore.ellipse_and_box()

# %% [markdown] slideshow={"slide_type": "notes"}
# In the first panel you can drag a claim. In the second, each point is one simulated sample, and
# shows how many standard errors each slope is from its true value. A point inside a region is a
# sample for which that region contains both true slopes.

# %% [markdown] numbers="0.87, 0.36, explore.ellipse_and_box().scene(income=0.87, education=0.36).caption.split('**')[1], explore.ellipse_and_box().scene(box='Bonferroni').caption.split('**')[7], explore.ellipse_and_box().scene().caption.split('**')[7]" slideshow={"slide_type": "slide"}
# ### Questions about the two regions
#
# 1. Find a claim that one separate interval rejects, but the joint test does not.
#
#    <details><summary>Answer</summary>
#
#    Use an end of the ellipse. For example, 0.87 for income and 0.36 for education has a joint
#    p-value of 0.084.
#
#    </details>
#
# 2. Choose the Bonferroni box. What does it correct, and what does it not?
#
#    <details><summary>Answer</summary>
#
#    Its coverage is 96%, where the separate box had 92%. But it still contains corners that the
#    joint test rejects.
#
#    </details>
#
# 3. Choose the Scheffé box, which here uses $q = 2$. How is it related to the ellipse?
#
#    <details><summary>Answer</summary>
#
#    It is the smallest box that contains the ellipse. Each Scheffé interval is the projection of
#    the ellipse onto one axis.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ### At which depths do the measurements disagree?
#
# The mean at $\mathbf{x}_0$ is the combination $\mathbf{x}_0^\top\beta$. So Scheffé's method gives
# a band that holds at every depth at once.

# %% slideshow={"slide_type": "fragment"}
field = np.array([5, 8, 15, 30, 60])
band = depths.mean_intervals({"field": field}, adjust="scheffe")
show(field=field, interval_for_lab=band, decimals=1)

# %% [markdown] numbers="field[2]" slideshow={"slide_type": "notes"}
# At field depths of 5 and 8, the interval contains the field depth. From 15 upwards it is wholly
# above it: for deeper defects, the laboratory finds more depth on average than the field does.
# Because the band holds everywhere, we may look along it for the place where that begins. It is
# also called the **Working-Hotelling band**. Like every interval for a mean, it assumes that the
# straight line is right, and here the weights too.
#
# `confidence_intervals` also takes `adjust="scheffe"` or `adjust="bonferroni"`. For Scheffé, both
# helpers use $q = p$. The three formulas are `multiplier` in `helpers/inference.py`: run
# `from helpers import inference` and then `inference.multiplier??`.

# %% [markdown] numbers="30, [[tail, stats.t(30).isf(tail)] for tail in (0.025, 0.005, 0.0025, 0.00125, 0.001)]" slideshow={"slide_type": "slide"}
# ### Exercise: compare every pair
#
# Five groups have a mean each, and the fit has 30 residual degrees of freedom. You plan intervals
# for the difference of every pair, to hold together at 95%. What is the Bonferroni multiplier, to
# two decimals?
#
# | probability above $t$ | $t$ |
# | :-- | --: |
# | 0.025 | 2.042 |
# | 0.005 | 2.750 |
# | 0.0025 | 3.030 |
# | 0.00125 | 3.300 |
# | 0.001 | 3.385 |

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
bonferroni = ...  # your answer here
check("every-pair", bonferroni)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: test any hypothesis
#
# Return the $F$ statistic for $C\beta = d$. `C` is a matrix and `d` is a vector. Start from `X` and
# `y`, without `ols`.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_linear_F(X, y, C, d):
    return ...  # your code here


check("linear-hypothesis", my_linear_F)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - One $F$ statistic tests any $C\beta = d$. For one row, it is $t^2$.
# - The claims that it does not reject form an ellipse, which two intervals cannot replace.
# - $c^\top\beta$ is estimable when $c^\top$ is a linear combination of the rows of $X$.
# - Bonferroni covers a planned list of combinations, and Scheffé covers them all.

# %% [markdown] slideshow={"slide_type": "notes"}
# [Lesson 19](19_experiments.ipynb) uses contrasts to compare the groups of an experiment.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Going further: the cost of a claim
#
# Fit the model again, allowing only coefficients that obey the claim. This is **restricted least
# squares**. SSE rises by
#
# $$m^\top(CGC^\top)^{-1}m$$

# %% [markdown] slideshow={"slide_type": "notes"}
# So our $F$ is the partial $F$ of lesson 10, with the restricted fit as the small model.
#
# 1. Let $r$ be any coefficients with $Cr = d$, and let $v = X(b - r)$. By lesson 05, the SSE of $r$
#    is the least SSE plus $\|v\|^2$.
# 2. $Z^\top v = CGX^\top X(b - r) = Cb - d = m$.
# 3. A projection is never longer than the vector itself, so $\|v\|^2 \ge \|H_Zv\|^2$.
# 4. By step 2, $\|H_Zv\|^2 = m^\top(Z^\top Z)^{-1}m$, and $Z^\top Z = CGC^\top$. So SSE rises by at
#    least the stated amount.
# 5. Choose $r = b - GC^\top(CGC^\top)^{-1}m$. Then $Cr = Cb - m = d$, so this $r$ obeys the claim.
# 6. Its $v$ is $Z(CGC^\top)^{-1}m$, which is in the column space of $Z$. So for this $r$, step 3 is
#    an equality.
#
# We check it for the claim that the two slopes are equal. That model needs only one predictor:
# income plus education.

# %% slideshow={"slide_type": "fragment"}
restricted = ols(design_matrix(jobs["income"] + jobs["education"]), y)
rise = restricted.ss_error - fit.ss_error
show(by_two_fits=rise, by_formula=difference**2 / (c @ G @ c), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# The two agree. The formula needed only the unrestricted fit.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/18_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Shalizi, *The Truth about Linear Regression*, chapter 16, "Tests and Confidence Sets" (free
#   online), for more on boxes and ellipses.
# - James, Witten, Hastie, Tibshirani and Taylor, *An Introduction to Statistical Learning, with
#   Applications in Python*, section 13.3, "The Family-Wise Error Rate" (free online), for other
#   ways to handle many tests.
# - Seber and Lee, *Linear Regression Analysis*, 2nd edition, section 5.1, "Simultaneous Interval
#   Estimation", which is harder and compares the methods.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [17 · Where t and F come from](17_where_t_and_f_come_from.ipynb) | Next:
# [19 · Experiments](19_experiments.ipynb) | [Map and glossary](00_start_here.ipynb)
