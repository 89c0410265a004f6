# %% [markdown] slideshow={"slide_type": "slide"}
# # 17 · Where t and F come from
#
# Normal errors and two projections give the exact distributions behind every test and interval.

# %% [markdown] slideshow={"slide_type": "notes"}
# The soap line has only seven points, and yet we gave its slope an exact 95% interval. Why did that
# need a $t$ distribution with 5 degrees of freedom? And how well can seven points tell us $\sigma$?
# You need projections from [lesson 05](05_hat_matrix.ipynb) and
# [lesson 08](08_sums_of_squares.ipynb), the variance rule from
# [lesson 09](09_sampling_variation.ipynb), and the tests of
# [lesson 10](10_tests_and_intervals.ipynb). The last section explains the AIC of
# [lesson 14](14_choosing_predictors.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 90 minutes, best as two meetings. First: the normal vector and new axes 20, chi-squared 10,
# independence and the explorer 15. Second: t and F 15, the interval for sigma 10, likelihood 10,
# exercises 10. Take a vote on the first prediction. Every proof uses one fact: a standard normal
# vector has the same distribution in any orthonormal axes. Ask the room where each proof would fail
# for a square cloud.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Find the distribution of a projection of a normal vector.
# - Derive the $t$ and $F$ distributions of a regression.
# - Give a confidence interval for $\sigma$.
# - Show that least squares is maximum likelihood when the errors are normal.

# %% slideshow={"slide_type": "notes"}
import numpy as np
from numpy.linalg import inv
from scipy import stats

from course import check, explore, figures
from helpers import design_matrix, load, normal_equations, ols, plots, show

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Does a bad estimate warn us?
#
# A $t$ value uses two estimates from the same seven dishes: the slope $b_1$, and $s$.

# %% slideshow={"slide_type": "notes"}
dishes = load("soap_suds")
X, y = design_matrix(dishes["soap"]), dishes["suds"].to_numpy()
n, p = X.shape
fit = ols(X, y)

# %% slideshow={"slide_type": "-"}
show(slope=fit.coefficients[1], s=fit.residual_sd, decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** In some experiments the slope comes out far from the truth. In those experiments,
# does $s$ tend to be larger than usual, smaller, or neither?

# %% [markdown] numbers="10" slideshow={"slide_type": "slide"}
# ### Repeat the experiment
#
# As in lesson 09, the true slope is 10, and the errors are normal with $\sigma = 2$.

# %% slideshow={"slide_type": "-"}
rng = np.random.default_rng(17)
beta, sigma = np.array([-3, 10]), 2
slopes, SSEs = np.zeros(4000), np.zeros(4000)
for i in range(4000):
    y_new = X @ beta + rng.normal(0, sigma, size=n)
    b_new = normal_equations(X, y_new)
    slopes[i], SSEs[i] = b_new[1], np.sum((y_new - X @ b_new) ** 2)
s_values = np.sqrt(SSEs / (n - p))

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The slope and $s$ in each experiment

# %% alt="A cloud of points, with the slope across and s upwards. The cloud is at the same height for slopes near the truth and for slopes far from it." slideshow={"slide_type": "-"}
plots.points(slopes[:600], s_values[:600], xlabel="slope b₁", ylabel="s")

# %% slideshow={"slide_type": "notes"}
far = np.abs(slopes - beta[1]) > 1
show(mean_s_when_far=s_values[far].mean(), mean_s_when_near=s_values[~far].mean(), decimals=1)

# %% [markdown] slideshow={"slide_type": "notes"}
# Neither. `far` marks the experiments whose slope is wrong by more than 1, and `~far` marks the
# others. The mean of $s$ is almost the same in both groups. This may be a surprise, because the
# slope and $s$ are computed from the same errors. The reason is the shape of the normal
# distribution, and it is the main step towards $t$ and $F$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A vector of normal values
#
# A **standard normal vector** $z$ has $n$ independent entries, each normal with mean 0 and
# variance 1. Its density is
#
# $$f(z) = (2\pi)^{-n/2}\exp\left(-\tfrac12\|z\|^2\right)$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# It depends on the length of $z$, and not on its direction. A cloud of such vectors is round.

# %% [markdown] slideshow={"slide_type": "notes"}
# A **density** says how likely the values near a point are. In one dimension, it is the height of
# the curve over a histogram. As before, $\|z\|$ is the length of $z$.
#
# 1. One standard normal value has the density $(2\pi)^{-1/2}\exp(-z_i^2/2)$. This is the bell
#    curve.
# 2. For independent values, densities multiply. So $f(z)$ is the product of $n$ such factors.
# 3. To multiply exponentials, add their exponents. That gives $\exp(-\tfrac12\sum z_i^2)$.
# 4. The sum $\sum z_i^2$ is the squared length $\|z\|^2$.
#
# Throughout this lesson, we make the four assumptions of lesson 10, and $X$ has linearly
# independent columns. The assumptions now fit in one equation: $y = X\beta + \varepsilon$, with
# $\varepsilon = \sigma z$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### New axes, same distribution
#
# Let the columns $q_1, \ldots, q_n$ of $Q$ be **orthonormal**: orthogonal to each other, and each
# of length 1. Use them as new axes. The coordinates of $z$ along them are
#
# $$w = Q^\top z$$
#
# Then $w$ is also a standard normal vector.

# %% [markdown] slideshow={"slide_type": "notes"}
# Coordinate $i$ is the dot product $w_i = q_i^\top z$. It says how far $z$ goes in the direction
# $q_i$.
#
# 1. The entries of $Q^\top Q$ are the dot products of the columns: 1 on the diagonal, and 0
#    elsewhere. So $Q^\top Q = I$.
# 2. $Q$ is square, so by step 1 its inverse is $Q^\top$. Therefore
#    $z = Qw = w_1q_1 + \cdots + w_nq_n$.
# 3. By steps 1 and 2, $\|z\|^2 = w^\top Q^\top Qw = \|w\|^2$. The new axes change no length.
# 4. A change that keeps every length only turns or reflects the space, so it keeps volumes too.
#    Therefore the density of $w$ is the density of the matching $z$.
# 5. That density depends only on $\|z\|$, which equals $\|w\|$. So it is $f(w)$, the density of a
#    standard normal vector.
#
# The important part is that the new coordinates are *independent*, although each one uses all the
# entries of $z$. We call this result the **rotation rule**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The multivariate normal distribution
#
# For a fixed vector $\mu$ and a fixed matrix $A$, the vector $\mu + Az$ is called **multivariate
# normal**. We write $N(\mu, AA^\top)$, giving its mean and its covariance matrix.
#
# $$y \sim N(X\beta,\ \sigma^2I) \qquad b \sim N\left(\beta,\ \sigma^2(X^\top X)^{-1}\right)$$

# %% [markdown] slideshow={"slide_type": "notes"}
# The sign $\sim$ means "has the distribution". The first statement is $y = X\beta + \sigma z$. Here
# is the second.
#
# 1. Lesson 09 showed that $b = \beta + (X^\top X)^{-1}X^\top\varepsilon$.
# 2. Put in $\varepsilon = \sigma z$. Now $b$ is a fixed vector plus a fixed matrix times $z$, so it
#    is multivariate normal.
# 3. Lesson 09 also found its mean and its covariance matrix.
#
# Each single entry, such as $b_j$, has an ordinary normal distribution.
#
# 1. The entry is a constant plus $a^\top z$, where $a^\top$ is one row of the matrix.
# 2. Choose $q_1 = a/\|a\|$ as the first new axis. Then $a^\top z = \|a\|\,w_1$.
# 3. By the rotation rule, $w_1$ is standard normal. So $a^\top z$ is normal, with standard
#    deviation $\|a\|$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: an independent combination
#
# $z$ is a standard normal vector with four entries. Find four numbers $a$ so that $a^\top z$ is
# standard normal, and is independent of both $z_1 + z_2 + z_3 + z_4$ and $z_1 - z_2$. Give them
# exactly, or to four significant digits.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
a = ...  # your answer here
check("independent-combination", a)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The squared length of a projection
#
# The sum of the squares of $r$ independent standard normal values has the **chi-squared
# distribution** with $r$ degrees of freedom, written $\chi^2_r$.

# %% [markdown] slideshow={"slide_type": "fragment"}
# If $P$ is a projection matrix of rank $r$, then
#
# $$\|Pz\|^2 \sim \chi^2_r$$

# %% [markdown] slideshow={"slide_type": "notes"}
# Each square has expected value 1, so $\chi^2_r$ has expected value $r$. To prove the result,
# choose axes that suit $P$.
#
# 1. The column space of $P$ has $r$ dimensions. Choose $q_1, \ldots, q_r$ inside it, and the other
#    axes orthogonal to it.
# 2. A projection leaves a vector of its column space unchanged. So $Pq_i = q_i$ for the first $r$
#    axes.
# 3. It turns a vector that is orthogonal to that space into 0. So $Pq_i = 0$ for the other axes.
# 4. Multiply $z = w_1q_1 + \cdots + w_nq_n$ by $P$. By steps 2 and 3,
#    $Pz = w_1q_1 + \cdots + w_rq_r$.
# 5. These axes are orthonormal, so by Pythagoras' theorem $\|Pz\|^2 = w_1^2 + \cdots + w_r^2$.
# 6. By the rotation rule, these $w_i$ are independent and standard normal. So the sum is
#    $\chi^2_r$, by definition.
#
# Such axes can always be found. Start with linearly independent vectors that span the space, and
# take them one at a time. From each, subtract its projection onto the earlier ones, and divide what
# remains by its length. `np.linalg.qr` gives us such axes for $X$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The soap data in new axes
#
# The first two axes span the column space of $X$. The other five are orthogonal to it.

# %% slideshow={"slide_type": "fragment"}
Q = np.linalg.qr(X, mode="complete").Q
coordinates = Q.T @ y
last_five = coordinates[p:]
show(last_five=last_five, sum_of_squares=last_five @ last_five, decimals=2)

# %% [markdown] numbers="fit.ss_error" slideshow={"slide_type": "notes"}
# `mode="complete"` asks for all seven axes. The squares of the last five coordinates of $y$ add up
# to 19.96, which is the SSE of the soap line. So SSE, which we have always written as a sum of
# seven squares, is also a sum of five. These are its five degrees of freedom.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The distribution of SSE
#
# $$\text{SSE}/\sigma^2 \sim \chi^2_{n-p}$$

# %% alt="A histogram of simulated SSE divided by sigma squared, with a peak near 3 and a long right tail. The chi-squared curve with 5 degrees of freedom fits it, and the one with 7 does not." slideshow={"slide_type": "-"}
chi_curves = {"χ² with 5 df": stats.chi2(n - p).pdf, "χ² with 7 df": stats.chi2(n).pdf}
figures.histogram(SSEs / sigma**2, xlabel="SSE / σ²", densities=chi_curves, xlim=(0, 20))

# %% [markdown] slideshow={"slide_type": "notes"}
# `pdf` gives the density of a distribution. The simulated values follow the curve for $n - p = 5$,
# and not the curve for $n = 7$. Here is the proof.
#
# 1. The residuals are $e = (I - H)(X\beta + \sigma z)$.
# 2. Since $(I - H)X = 0$, this is $e = \sigma(I - H)z$.
# 3. Take the squared length, and divide by $\sigma^2$: $\text{SSE}/\sigma^2 = \|(I - H)z\|^2$.
# 4. $I - H$ is a projection matrix of rank $n - p$, by lesson 08. So this is $\chi^2_{n-p}$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## $b$ and $s^2$ are independent
#
# $$w = (\underbrace{w_1, \ldots, w_p}_{\text{decide } b},\ \underbrace{w_{p+1}, \ldots, w_n}_{\text{decide } s^2})$$
#
# They use different coordinates of the errors.

# %% [markdown] slideshow={"slide_type": "notes"}
# Choose the first $p$ axes in the column space of $X$, as we did for the soap.
#
# 1. $b = \beta + \sigma(X^\top X)^{-1}X^\top z$, so $b$ depends on the errors only through
#    $X^\top z$.
# 2. The last $n - p$ axes are orthogonal to the columns of $X$. For them, $X^\top q_i = 0$.
# 3. So $X^\top z = w_1X^\top q_1 + \cdots + w_pX^\top q_p$. Only the first $p$ coordinates affect
#    $b$.
# 4. $I - H$ projects onto the space of the other axes. So
#    $\text{SSE} = \sigma^2(w_{p+1}^2 + \cdots + w_n^2)$, and only those coordinates affect $s^2$.
# 5. By the rotation rule, the two groups of coordinates are independent. So $b$ and $s^2$ are
#    independent.
#
# That explains our simulation. To draw the idea, the explorer takes $n = 2$ rows and $p = 1$
# column. Each point of its cloud is the error vector of one whole sample. The point has two
# "shadows": its projection onto the column space, which is the error of the fit, and its projection
# onto the orthogonal line, which is the residual vector. The *residual coordinate* says where that
# second projection is along its line. With two rows, $s$ is just this coordinate without its sign.
# The two histograms show it for the samples whose fit is near the truth, and for those whose fit is
# far off.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### A cloud and its two projections

# %% slideshow={"slide_type": "-"}
explore.round_cloud()

# %% [markdown] numbers="explore.round_cloud().scene(errors='uniform').caption.split('**')[1::2]" slideshow={"slide_type": "slide"}
# ### Questions about the cloud
#
# 1. With normal errors, turn the column space. Do the two histograms ever separate?
#
#    <details><summary>Answer</summary>
#
#    No. The cloud is round, so every pair of orthogonal axes gives independent coordinates.
#
#    </details>
#
# 2. Press Reset, and choose uniform errors. Does the error of the fit now tell you anything about
#    the residual?
#
#    <details><summary>Answer</summary>
#
#    Yes. A large error of the fit puts the point near a corner of the square. The residual
#    coordinate then has standard deviation 0.59, against 1.16 for the other samples.
#
#    </details>
#
# 3. With uniform errors, which directions make the histograms agree?
#
#    <details><summary>Answer</summary>
#
#    The horizontal and the vertical. There the new coordinates are the two errors themselves, which
#    are independent.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The $t$ distribution
#
# Let $Z$ be standard normal, and let $U \sim \chi^2_r$ be independent of it. **Student's $t$
# distribution** with $r$ degrees of freedom is defined as the distribution of
#
# $$\frac{Z}{\sqrt{U/r}}$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# The ratio $(b_j - \beta_j)/\text{se}(b_j)$ has exactly this form, with $r = n - p$.

# %% [markdown] slideshow={"slide_type": "notes"}
# Write $g$ for entry $j$ of the diagonal of $(X^\top X)^{-1}$, so that $\text{se}(b_j) = s\sqrt g$.
#
# 1. $b_j$ is normal, with mean $\beta_j$ and variance $\sigma^2g$. So
#    $Z = (b_j - \beta_j)/(\sigma\sqrt g)$ is standard normal.
# 2. Let $U = \text{SSE}/\sigma^2$. We showed that it is $\chi^2_{n-p}$.
# 3. $Z$ is made from $b$, and $U$ from $s^2$. So they are independent.
# 4. Since $s^2 = \text{SSE}/(n - p)$, we have $\sqrt{U/(n - p)} = s/\sigma$.
# 5. Divide $Z$ by $s/\sigma$. The unknown $\sigma$ cancels, and leaves
#    $(b_j - \beta_j)/(s\sqrt g)$.
#
# Step 5 is what makes $t$ useful: its distribution does not depend on $\sigma$, or on $\beta$. So
# the $t$ test is not a rough rule for small samples. Under the four assumptions it is exact, for
# any $n$ larger than $p$. To see this, we make $t$ values in two ways.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### With and without a regression

# %% slideshow={"slide_type": "-"}
g = inv(X.T @ X)[1, 1]
t_from_fits = (slopes - beta[1]) / (s_values * np.sqrt(g))

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(18)
t_from_definition = []
for _ in range(4000):
    w = rng.normal(size=6)
    t_from_definition.append(w[0] / np.sqrt(np.sum(w[1:] ** 2) / 5))

# %% [markdown] slideshow={"slide_type": "notes"}
# The first cell uses our simulated experiments. The second uses no regression at all: it takes one
# normal value for $Z$, and five more for $U$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Both follow the same curve

# %% alt="Two histograms side by side, of t values from regressions and from the definition. The t curve with 5 degrees of freedom fits both." slideshow={"slide_type": "-"}
t_curve = {"t with 5 df": stats.t(n - p).pdf}
left, right = plots.panels(2)
figures.histogram(t_from_fits, xlabel="t, from fits", densities=t_curve, xlim=(-6, 6), ax=left)
figures.histogram(
    t_from_definition, xlabel="t, from the definition", densities=t_curve, xlim=(-6, 6), ax=right
)

# %% [markdown] slideshow={"slide_type": "notes"}
# The same curve fits both. Its tails are longer than the normal's because $U$ is sometimes close
# to 0.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The $F$ distribution
#
# Let $U_1 \sim \chi^2_q$ and $U_2 \sim \chi^2_r$ be independent. The **$F$ distribution** with $q$
# and $r$ degrees of freedom is defined as the distribution of
#
# $$\frac{U_1/q}{U_2/r}$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# If the smaller of two nested models is true, the $F$ statistic has this form, with $r = n - p$.

# %% [markdown] slideshow={"slide_type": "notes"}
# As in lesson 10, the large model has $p$ columns, and $q$ is the number of them that the small
# model lacks. (This plain $q$ is a count, and not one of the axes $q_i$.) This time we split the
# axes into three groups.
#
# 1. Choose $p - q$ axes in the column space of the small model. Add $q$ more, to span the column
#    space of the large model. The last $n - p$ are orthogonal to both.
# 2. The small model is true, so the mean of $y$ lies in both column spaces. Both sets of residuals
#    therefore come from the errors alone.
# 3. $\text{SSE}_{\text{large}}/\sigma^2$ is the sum of $w_i^2$ over the last group. Call it $U_2$.
# 4. The residuals of the small model also include the middle group. So
#    $\text{SSE}_{\text{small}}/\sigma^2$ is the sum over the last two groups.
# 5. Subtract. The fall in SSE, divided by $\sigma^2$, is the sum over the middle group. Call it
#    $U_1$.
# 6. The groups do not overlap. So by the rotation rule, $U_1 \sim \chi^2_q$ and
#    $U_2 \sim \chi^2_{n-p}$ are independent.
# 7. In the ratio of $U_1/q$ to $U_2/(n - p)$, the unknown $\sigma^2$ cancels. What remains is the
#    $F$ statistic.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### $F$ from the seven coordinates
#
# For the soap, the small model is the column of ones, and the middle group is one axis.

# %% slideshow={"slide_type": "fragment"}
F = coordinates[1] ** 2 / np.mean(coordinates[2:] ** 2)
show(F=F, from_ols=fit.f_statistic, t_squared=fit.t_values[1] ** 2, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# All three agree. We used the coordinates of $y$, because we cannot see $z$. If the small model is
# true, the mean of $y$ lies along the first axis, so each other coordinate of $y$ is $\sigma w_i$.
# $F$ compares the mean squared coordinate in the extra directions with the mean squared coordinate
# in the residual directions. With $q = 1$, the top is the square of one normal value, so the
# definition of $F$ is the square of the definition of $t$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: the prediction interval
#
# Lesson 10 showed that $y_0 - \hat y_0$ has variance $\sigma^2(1 + h_0)$, for a new $y_0$ with an
# independent, normal error. Prove that $(y_0 - \hat y_0)/(s\sqrt{1 + h_0})$ has a $t$ distribution.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
proof = r"""
...
"""
check("prediction-is-t", proof)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## An interval for $\sigma$
#
# **Predict.** The soap data give $s = 2$. Could the true $\sigma$ be as large as 4?

# %% [markdown] numbers="0.025" slideshow={"slide_type": "fragment"}
# Let $\chi^2_{\text{low}}$ and $\chi^2_{\text{high}}$ each cut 2.5% from one end of $\chi^2_{n-p}$.
# The 95% interval is
#
# $$\sqrt{\text{SSE}/\chi^2_{\text{high}}} \ \le\ \sigma\ \le\ \sqrt{\text{SSE}/\chi^2_{\text{low}}}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# 1. $\text{SSE}/\sigma^2$ is $\chi^2_{n-p}$. So in 95% of samples,
#    $\chi^2_{\text{low}} \le \text{SSE}/\sigma^2 \le \chi^2_{\text{high}}$.
# 2. Take 1 over each part, which reverses the order:
#    $1/\chi^2_{\text{high}} \le \sigma^2/\text{SSE} \le 1/\chi^2_{\text{low}}$.
# 3. Multiply by SSE, and take square roots.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The interval for the soap


# %% slideshow={"slide_type": "-"}
def sigma_interval(SSE, df):
    low, high = stats.chi2(df).ppf([0.025, 0.975])
    return np.sqrt(SSE / high), np.sqrt(SSE / low)


show(interval=sigma_interval(fit.ss_error, n - p), decimals=2)

# %% [markdown] numbers="sigma_interval(fit.ss_error, n - p)" slideshow={"slide_type": "notes"}
# Yes, it could: the interval runs from 1.25 to 4.90. Seven points say little about $\sigma$. The
# interval reaches further above $s$ than below it, because $\chi^2$ is not symmetric.
#
# This interval depends heavily on normal errors. We check its coverage with normal errors, and with
# the skewed errors of lesson 09. Both kinds have $\sigma = 1$. The true line does not affect SSE,
# so we fit the errors alone.


# %% slideshow={"slide_type": "notes"}
def coverage(samples):
    X_long = design_matrix(np.arange(200))
    long_SSEs = np.array([ols(X_long, errors).ss_error for errors in samples])
    lower, upper = sigma_interval(long_SSEs, 200 - 2)
    return np.mean((lower < 1) & (upper > 1))


# %% [markdown] slideshow={"slide_type": "notes"}
# `coverage` takes a matrix in which each row holds the errors of one sample. It returns the share
# of the intervals that contain 1.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Its coverage, with 200 rows

# %% slideshow={"slide_type": "-"}
rng = np.random.default_rng(19)
normal = coverage(rng.normal(size=(1000, 200)))
skewed = coverage(rng.exponential(size=(1000, 200)) - 1)
show(normal=normal, skewed=skewed, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# With normal errors the coverage is close to 95%. With skewed errors it is only about two in three,
# even in this large sample. How much $s^2$ varies depends on the tails of the errors, however many
# rows there are. Intervals for a slope are much safer, because in a large sample the central limit
# theorem makes $b$ nearly normal. So look at a Q-Q plot ([lesson 11](11_diagnostics.ipynb)) before
# you trust an interval for $\sigma$.

# %% [markdown] numbers="20, 3.0, [[df, *stats.chi2(df).ppf([0.025, 0.975])] for df in (16, 17, 19)]" slideshow={"slide_type": "slide"}
# ### Exercise: $\sigma$ from a report
#
# A fit with an intercept and 3 predictors, on 20 rows, reports $s = 3.0$. Give the 95% interval for
# $\sigma$ as `[lower, upper]`, to two decimals.
#
# | df | $\chi^2_{\text{low}}$ | $\chi^2_{\text{high}}$ |
# | --: | --: | --: |
# | 16 | 6.908 | 28.845 |
# | 17 | 7.564 | 30.191 |
# | 19 | 8.907 | 32.852 |

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
interval = ...  # your answer here
check("sigma-from-report", interval)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Maximum likelihood
#
# The **likelihood** $L$ of a pair $\beta, \sigma$ is the density that they give to the observed
# $y$. For normal errors,
#
# $$\log L = -\frac n2\log(2\pi\sigma^2) - \frac{\|y - X\beta\|^2}{2\sigma^2}$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# The **maximum likelihood estimates** make $L$ as large as possible. They are $\hat\beta = b$ and
# $\hat\sigma^2 = \text{SSE}/n$.

# %% [markdown] slideshow={"slide_type": "notes"}
# Here the data are fixed, and we try different values of $\beta$ and $\sigma$. We work with the
# **log-likelihood**, $\log L$, which has its maximum in the same place as $L$.
#
# 1. $y_i$ has the normal density
#    $(2\pi\sigma^2)^{-1/2}\exp\left(-(y_i - \mathbf{x}_i^\top\beta)^2/(2\sigma^2)\right)$.
# 2. The rows are independent, so $L$ is the product of these densities. Its log is the sum of their
#    logs, which is the formula above.
# 3. $\beta$ appears only in $\|y - X\beta\|^2$, which is subtracted. So for every $\sigma$, the
#    best $\beta$ makes that squared length least. This is the least-squares $b$.
# 4. Put in $b$, and write $v$ for $\sigma^2$. Now
#    $\log L = -\tfrac n2\log(2\pi v) - \text{SSE}/(2v)$.
# 5. Its derivative with respect to $v$ is $-n/(2v) + \text{SSE}/(2v^2)$, which is
#    $(\text{SSE} - nv)/(2v^2)$.
# 6. The derivative is positive below $v = \text{SSE}/n$, and negative above it. So the maximum is
#    there.
#
# If you have not met derivatives, the next figure shows steps 5 and 6. Notice the divisor $n$: the
# estimate $\hat\sigma^2$ is smaller than the unbiased $s^2$, so it is too small on average.


# %% slideshow={"slide_type": "notes"}
def log_likelihood(coefficients, sd):
    return np.sum(stats.norm.logpdf(y, X @ coefficients, sd))


# %% [markdown] slideshow={"slide_type": "notes"}
# `stats.norm.logpdf` gives the log of a normal density, for each row. We keep the coefficients at
# $b$, and try many values of $\sigma$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The log-likelihood of the soap data

# %% alt="The log-likelihood against sigma. It rises steeply to a peak a little below 1.7, and then falls slowly." slideshow={"slide_type": "-"}
sigmas = np.linspace(1, 4, 61)
heights = [log_likelihood(fit.coefficients, sd) for sd in sigmas]
figures.series(sigmas, {"log L": heights}, xlabel="σ", ylabel="log-likelihood")

# %% slideshow={"slide_type": "notes"}
sigma_hat = np.sqrt(fit.ss_error / n)
highest = log_likelihood(fit.coefficients, sigma_hat)
show(sigma_hat=sigma_hat, highest=highest, from_ols=fit.log_likelihood, decimals=2)

# %% [markdown] numbers="sigma_hat" slideshow={"slide_type": "notes"}
# The curve is highest at $\hat\sigma = 1.69$. `fit.log_likelihood` is the height of that peak. Its
# formula is `log_likelihood` in `helpers/inference.py`: run `from helpers import inference` and
# then `inference.log_likelihood??`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Where AIC comes from
#
# At the maximum,
#
# $$-2\log L = n\log\frac{\text{SSE}}{n} + n(1 + \log 2\pi)$$
#
# AIC is $-2\log L$, plus 2 for each estimated number.

# %% slideshow={"slide_type": "fragment"}
show(typed=-2 * highest + 2 * (p + 1), from_ols=fit.aic, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# To get the formula, put $v = \text{SSE}/n$ into step 4 and multiply by $-2$. The estimated numbers
# are the $p$ coefficients and $\sigma$, and the result agrees with `fit.aic`. Lesson 14 left out
# $n(1 + \log 2\pi)$ and the 2 for $\sigma$. They are the same for all models of the same $y$, so
# they cannot change which is best.
#
# Maximum likelihood also works where least squares does not.
# [Lesson 24](24_beyond_least_squares.ipynb) uses it for a response that is yes or no.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: BIC from the likelihood
#
# BIC is $-2\log L$ at the maximum, plus $\log n$ for each estimated number, including $\sigma$.
# Return it with all its constants. Do not use `ols`; `normal_equations` is allowed.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_bic(X, y):
    return ...  # your code here


check("bic-from-likelihood", my_bic)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - A standard normal vector has independent normal coordinates in any orthonormal axes.
# - So $\text{SSE}/\sigma^2 \sim \chi^2_{n-p}$, and it is independent of $b$.
# - $t$ and $F$ are ratios of independent parts, in which $\sigma$ cancels.
# - With normal errors, least squares is maximum likelihood.

# %% [markdown] slideshow={"slide_type": "notes"}
# [Lesson 18](18_linear_hypotheses.ipynb) uses the result about projections to build one test that
# contains all the others.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/17_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Ding, *Linear Model and Extensions*, chapter 5, "Normal Linear Model: Inference and Prediction"
#   (free online), for the same results in a more formal style.
# - Shalizi, *The Truth about Linear Regression*, chapter 5, "The Method of Maximum Likelihood for
#   Simple Linear Regression" (free online), for likelihood without matrices.
# - Seber and Lee, *Linear Regression Analysis*, 2nd edition, section 2.4, "Distribution of
#   Quadratic Forms", which is harder and more general.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [16 · Your own data](16_your_own_data.ipynb) | Next:
# [18 · Linear hypotheses](18_linear_hypotheses.ipynb) | [Map and glossary](00_start_here.ipynb)
