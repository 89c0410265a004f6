# %% [markdown] slideshow={"slide_type": "slide"}
# # 20 · Weights and correlated errors
#
# When errors are unequal or correlated, transform the rows until least squares is the best method
# again.

# %% [markdown] slideshow={"slide_type": "notes"}
# Is Lake Huron falling? We have nearly a century of measurements, but each year's level is much
# like the last. How much evidence do they really hold? You need the variance rule from
# [lesson 09](09_sampling_variation.ipynb), intervals from [lesson 10](10_tests_and_intervals.ipynb)
# and the first look at weights in [lesson 12](12_when_assumptions_fail.ipynb). One section uses
# maximum likelihood, from [lesson 17](17_where_t_and_f_come_from.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 100 minutes, best as two meetings. First: the lake 5, Gauss-Markov 15, whitening 15, weights
# and prediction 15. Second: Durbin-Watson and AR(1) 20, coverage and the explorer 15, exercises 15.
# Take a vote on the first prediction, and leave it open until the lake returns. Ask: if you copied
# every row of a table, what would happen to the standard errors, and should it?

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Prove that least squares is the best linear unbiased estimator.
# - Derive weighted and generalised least squares.
# - Give a prediction interval when the variance is not constant.
# - Detect correlated errors in a time series, and allow for them.

# %% slideshow={"slide_type": "notes"}
import numpy as np
from numpy.linalg import inv
from scipy import optimize, stats

from course import check, explore, figures
from helpers import (
    design_matrix,
    gls,
    hat_matrix,
    load,
    normal_equations,
    ols,
    palette,
    plots,
    show,
)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Is Lake Huron falling?

# %% slideshow={"slide_type": "notes"}
lake = load("lake_huron")
year, y = lake["year"].to_numpy(), lake["level"].to_numpy()
X = design_matrix(year)
n, p = X.shape
ordinary = ols(X, y)

# %% alt="The level of Lake Huron in each year, with a falling straight line. The level stays above or below the line for several years at a time." slideshow={"slide_type": "-"}
(ax,) = plots.panels(1)
ax.plot(year, y, color=palette.DATA, linewidth=1)
plots.fit(ordinary, xlabel="year", ylabel="level (ft)", ax=ax)

# %% [markdown] numbers="year[0], year[-1]" slideshow={"slide_type": "notes"}
# The data are from Brockwell and Davis (1991), and give the level in each year from 1875 to 1972.
# Rows that are measured one after another in time form a **time series**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The usual answer

# %% slideshow={"slide_type": "-"}
show(slope=ordinary.coefficients[1], se=ordinary.standard_errors[1])

# %% [markdown] numbers="ordinary.coefficients[1], ordinary.standard_errors[1]" slideshow={"slide_type": "notes"}
# The slope is −0.0242 feet a year, with a standard error of 0.0040. That is six standard errors
# from 0, which looks like very strong evidence.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** The lake stays above the line, or below it, for years at a time. Does that make this
# standard error too large, too small, or neither?

# %% [markdown] slideshow={"slide_type": "notes"}
# To answer, we first find out exactly when ordinary least squares (OLS) is the best method. That
# will show us what to do when it is not.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The Gauss-Markov theorem
#
# Suppose that $\text{E}[y] = X\beta$ and $\text{Var}(y) = \sigma^2I$.
#
# Then, of all the estimates of $\beta$ that are linear in $y$ and unbiased, $b$ has the least
# variance. It is the **best linear unbiased estimator** (BLUE).

# %% [markdown] slideshow={"slide_type": "notes"}
# Least squares is $b = Ay$, with $A = (X^\top X)^{-1}X^\top$. Any other linear estimate is a
# different fixed matrix times $y$. Write that matrix as $A + D$, so that $D$ is the difference.
# First, we find what "unbiased" requires of $D$.
#
# 1. The other estimate has expected value $(A + D)X\beta$.
# 2. Since $AX = I$, that is $\beta + DX\beta$.
# 3. To be unbiased, it must equal $\beta$, whatever $\beta$ is. So $DX = 0$.
#
# Now we find its variance.
#
# 1. By the variance rule, its covariance matrix is $\sigma^2(A + D)(A + D)^\top$.
# 2. Multiply out: $\sigma^2(AA^\top + DA^\top + AD^\top + DD^\top)$.
# 3. $DA^\top = DX(X^\top X)^{-1} = 0$, because $DX = 0$. Its transpose, $AD^\top$, is 0 too.
# 4. $\sigma^2AA^\top$ is $\text{Var}(b)$. So the covariance matrix is
#    $\text{Var}(b) + \sigma^2DD^\top$.
# 5. Diagonal entry $j$ of $DD^\top$ is the squared length of row $j$ of $D$, which cannot be
#    negative. So no coefficient has a smaller variance than in $b$.
#
# The same holds for any combination $c^\top\beta$, such as a fitted value: the extra variance is
# $\sigma^2\|D^\top c\|^2$. The proof did not need normal errors. It says nothing about estimates
# that are biased, or not linear.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Check it on another estimate
#
# The slope from the first year to the last is linear and unbiased.

# %% slideshow={"slide_type": "fragment"}
a_ols = (inv(X.T @ X) @ X.T)[1]
a_ends = np.zeros(n)
a_ends[[0, -1]] = np.array([-1, 1]) / (year[-1] - year[0])
d = a_ends - a_ols
show(ends=a_ends @ a_ends, ols=a_ols @ a_ols, extra=d @ d, decimals=6)

# %% [markdown] numbers="(a_ends @ a_ends) / (a_ols @ a_ols)" slideshow={"slide_type": "notes"}
# Each vector holds the numbers by which an estimate multiplies the $y$'s. Its squared length is the
# variance, in units of $\sigma^2$. As step 4 says, the variance of this estimate is that of least
# squares plus an extra part. In all, it is 17 times as large.

# %% [markdown] numbers="0.1, 0.12" slideshow={"slide_type": "slide"}
# ### Exercise: a close second
#
# For $x = 1, 2, 3, 4, 5$, the least-squares slope has variance $0.1\sigma^2$. Find five numbers $a$
# so that $a^\top y$ is a *different* unbiased estimate of the slope, with variance below
# $0.12\sigma^2$. Give them exactly, or to four significant digits.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
a = ...  # your answer here
check("another-unbiased-slope", a)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Generalised least squares
#
# Now let $\text{Var}(y) = \sigma^2V$, for a known matrix $V$. Write $V = LL^\top$, and multiply the
# model by $L^{-1}$:
#
# $$L^{-1}y = L^{-1}X\beta + L^{-1}\varepsilon$$
#
# The new errors are uncorrelated, with equal variance. This step is called **whitening**.

# %% [markdown] slideshow={"slide_type": "notes"}
# Unequal numbers on the diagonal of $V$ mean unequal variances. Numbers off the diagonal that are
# not 0 mean correlated errors. $L$ is like a square root of $V$. It exists, and has an inverse, as
# long as no linear combination of the errors has variance 0. `np.linalg.cholesky` finds one, which
# is called the **Cholesky factor**.
#
# 1. By the variance rule, $\text{Var}(L^{-1}\varepsilon) = \sigma^2L^{-1}V(L^{-1})^\top$.
# 2. Put in $V = LL^\top$. This gives $\sigma^2(L^{-1}L)(L^{-1}L)^\top$.
# 3. Each bracket is $I$, so the result is $\sigma^2I$.
#
# The name comes from "white noise", a term for such errors. The whitened model has the same $\beta$
# as before, and it meets the conditions of the Gauss-Markov theorem.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Least squares on the whitened rows
#
# This is **generalised least squares** (GLS). It is BLUE when $\text{Var}(y) = \sigma^2V$.
#
# $$b_{\text{GLS}} = (X^\top V^{-1}X)^{-1}X^\top V^{-1}y$$
#
# $$\text{Var}(b_{\text{GLS}}) = \sigma^2(X^\top V^{-1}X)^{-1}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# Write $X_* = L^{-1}X$ and $y_* = L^{-1}y$ for the whitened data.
#
# 1. $(L^{-1})^\top L^{-1}$ times $LL^\top$ is $(L^{-1})^\top L^\top = (LL^{-1})^\top = I$. So
#    $(L^{-1})^\top L^{-1} = V^{-1}$.
# 2. By step 1, $X_*^\top X_* = X^\top V^{-1}X$ and $X_*^\top y_* = X^\top V^{-1}y$.
# 3. Put these into $(X_*^\top X_*)^{-1}X_*^\top y_*$ and into $\sigma^2(X_*^\top X_*)^{-1}$. This
#    gives the two formulas.
# 4. Any linear estimate $Ky$ is also linear in $y_*$, because it equals $KLy_*$. So the
#    Gauss-Markov theorem for the whitened rows covers every linear unbiased estimate, including
#    OLS.
#
# We estimate $\sigma^2$ by the $s^2$ of the whitened rows. With normal errors, the $t$ and $F$
# tests on those rows are exact.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### GLS in NumPy


# %% slideshow={"slide_type": "-"}
def generalised(X, y, V):
    L_inverse = inv(np.linalg.cholesky(V))
    X_white, y_white = L_inverse @ X, L_inverse @ y
    b = normal_equations(X_white, y_white)
    e = y_white - X_white @ b
    s_squared = e @ e / (len(y) - len(b))
    return b, s_squared * inv(X_white.T @ X_white)


# %% [markdown] slideshow={"slide_type": "notes"}
# The function returns the coefficients and their estimated covariance matrix. After its first two
# lines, it is ordinary least squares.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Weights: a diagonal $V$
#
# If the errors are uncorrelated and row $i$ has variance $\sigma^2/w_i$, then $V^{-1}$ is the
# diagonal matrix $W$ of the weights. GLS becomes weighted least squares (WLS):
#
# $$b_{\text{WLS}} = (X^\top WX)^{-1}X^\top Wy$$

# %% [markdown] slideshow={"slide_type": "notes"}
# Here $L^{-1}$ multiplies row $i$ by $\sqrt{w_i}$, which is what lesson 12 did. We now know that no
# other weights do better than one over the variance. For that lesson's pipeline data, we again
# assume that the standard deviation is in proportion to the field depth.

# %% slideshow={"slide_type": "notes"}
pipes = load("pipeline")
field, lab = pipes["field"].to_numpy(), pipes["lab"].to_numpy()
X_pipes = design_matrix(field)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The pipeline, three ways

# %% slideshow={"slide_type": "-"}
W = np.diag(1 / field**2)
by_formula = inv(X_pipes.T @ W @ X_pipes) @ X_pipes.T @ W @ lab
b_pipes, covariance_pipes = generalised(X_pipes, lab, np.diag(field**2))
weighted = ols(X_pipes, lab, weights=1 / field**2)
show(formula=by_formula, whitened=b_pipes, helper=weighted.coefficients, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# The formula, our function and `weights=` all agree.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Prediction with weights
#
# A new row has a weight of its own, $w_0$. Its prediction interval is
#
# $$\hat y_0 \pm t^*\sqrt{\frac{s^2}{w_0} + s^2\,\mathbf{x}_0^\top(X^\top WX)^{-1}\mathbf{x}_0}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# 1. The new value $y_0$ has variance $\sigma^2/w_0$.
# 2. By the variance rule, $\hat y_0 = \mathbf{x}_0^\top b_{\text{WLS}}$ has variance
#    $\sigma^2\mathbf{x}_0^\top(X^\top WX)^{-1}\mathbf{x}_0$.
# 3. The new error is independent of the old ones. So the variance of $y_0 - \hat y_0$ is the sum of
#    those two.
# 4. Put $s^2$ in place of $\sigma^2$, take the square root, and multiply by $t^*$.
#
# The new weight must follow the same rule as the old ones. Here it is one over the squared field
# depth. The interval also needs normal errors.

# %% slideshow={"slide_type": "notes"}
x0, w0 = np.array([1, 10]), 1 / 10**2
variance = weighted.residual_sd**2 / w0 + x0 @ covariance_pipes @ x0
margin = stats.t(weighted.df_residual).ppf(0.975) * np.sqrt(variance)
typed_interval = [x0 @ b_pipes - margin, x0 @ b_pipes + margin]
show(typed=typed_interval, from_ols=weighted.prediction_intervals([x0], weights=w0)[0], decimals=1)

# %% [markdown] numbers="x0[1]" slideshow={"slide_type": "notes"}
# For a field depth of 10, our interval agrees with that of `prediction_intervals`. Now compare it
# with the unweighted interval, for a shallow defect and for a deep one.

# %% [markdown] numbers="10, 60" slideshow={"slide_type": "slide"}
# ### Intervals at field depths of 10 and 60

# %% slideshow={"slide_type": "-"}
new = np.array([10, 60])
with_weights = weighted.prediction_intervals(design_matrix(new), weights=1 / new**2)
without = ols(X_pipes, lab).prediction_intervals(design_matrix(new))
show(field=new, with_weights=with_weights, without=without, decimals=0)

# %% [markdown] slideshow={"slide_type": "notes"}
# Each row is one interval. Without weights, both have about the same width, and the first includes
# negative depths. With weights, the interval is narrow for the shallow defect and wide for the deep
# one, as the data are.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: predict an average
#
# Each row of a fit is the mean of several readings, and its weight is their number. The fit has
# $s = 6$. At a new $x$, the fitted value has a standard error of 4. What is the standard error for
# predicting the mean of 4 new readings there? Give one decimal.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
se_prediction = ...  # your answer here
check("predict-an-average", se_prediction)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Correlated errors
#
# Back to the lake. Plot each residual against the residual of the year before.

# %% alt="Each year's residual against the previous year's. The points lie along a rising diagonal band." slideshow={"slide_type": "-"}
e = ordinary.residuals
plots.points(e[:-1], e[1:], xlabel="last year's residual (ft)", ylabel="this year's residual (ft)")

# %% [markdown] slideshow={"slide_type": "notes"}
# `e[:-1]` leaves out the last year, and `e[1:]` leaves out the first, so each point is a pair of
# neighbours. A high year tends to follow a high year. Correlation of a series with its own past is
# called **autocorrelation** (serial correlation).

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The Durbin-Watson statistic
#
# $$\text{DW} = \frac{\sum_{i=2}^n (e_i - e_{i-1})^2}{\sum_{i=1}^n e_i^2} \approx 2(1 - r)$$
#
# Here $r$ is the correlation of neighbouring residuals.


# %% slideshow={"slide_type": "fragment"}
def durbin_watson(e):
    return np.sum(np.diff(e) ** 2) / (e @ e)


show(typed=durbin_watson(e), from_ols=ordinary.durbin_watson, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# `np.diff` subtracts each entry from the next. To see the link with $r$:
#
# 1. Expand the square on top: $\sum e_i^2 + \sum e_{i-1}^2 - 2\sum e_ie_{i-1}$.
# 2. Each of the first two sums is SSE, apart from one missing term.
# 3. The residuals have mean 0, so $\sum e_ie_{i-1}/\text{SSE}$ is about $r$.
# 4. Divide step 1 by SSE. This gives about $2 - 2r$.
#
# So DW is near 2 for uncorrelated errors, and near 0 when neighbours are alike. It makes sense only
# if the rows are in time order. Could a value as low as ours be chance? The distribution of DW
# depends on $X$, so we simulate it with independent normal errors. Multiplying them by `M`, which
# is $I - H$, gives their residuals.

# %% slideshow={"slide_type": "notes"}
rng = np.random.default_rng(20)
M = np.eye(n) - hat_matrix(X)
null_DW = [durbin_watson(M @ rng.normal(size=n)) for _ in range(4000)]

# %% [markdown] slideshow={"slide_type": "slide"}
# ### DW when the errors are independent

# %% alt="A histogram of simulated Durbin-Watson values, centred near 2 and all above 1.2. The lake's value, 0.44, is far to the left of them." slideshow={"slide_type": "-"}
figures.histogram(null_DW, xlabel="DW", marks={"the lake": durbin_watson(e)}, xlim=(0, 4))

# %% [markdown] slideshow={"slide_type": "notes"}
# No simulated value comes near the lake's. So we reject independent errors around a straight line.
# A low DW can also come from fitting a line to a curve, so always look at the plot too.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A model for the errors: AR(1)
#
# Each error is a fraction $\phi$ of the one before, plus a new, independent part:
#
# $$\varepsilon_i = \phi\,\varepsilon_{i-1} + u_i$$
#
# Errors that are $k$ steps apart then have correlation $\phi^k$. So $V_{ij} = \phi^{|i - j|}$.

# %% [markdown] slideshow={"slide_type": "notes"}
# This is the **first-order autoregressive model**, or **AR(1)**. The letter $\phi$ is "phi", and it
# is between −1 and 1. We assume that every error has the same variance, $\sigma^2$.
#
# 1. $u_i$ is independent of all the earlier errors, so its covariance with each is 0.
# 2. Take the covariance of each side of the model with $\varepsilon_{i-1}$. By step 1,
#    $\text{Cov}(\varepsilon_i, \varepsilon_{i-1}) = \phi\,\text{Var}(\varepsilon_{i-1}) = \phi\sigma^2$.
# 3. In the same way,
#    $\text{Cov}(\varepsilon_i, \varepsilon_{i-2}) = \phi\,\text{Cov}(\varepsilon_{i-1}, \varepsilon_{i-2}) = \phi^2\sigma^2$.
# 4. Each further step multiplies by $\phi$ again. Divide by $\sigma^2$ to get the correlation,
#    $\phi^k$.

# %% [markdown] numbers="0.5" slideshow={"slide_type": "slide"}
# ### $V$ for five years, with $\phi = 0.5$


# %% slideshow={"slide_type": "-"}
def ar1_matrix(phi, times):
    return phi ** np.abs(np.subtract.outer(times, times))


show(V=ar1_matrix(0.5, year[:5]))

# %% [markdown] slideshow={"slide_type": "notes"}
# `np.subtract.outer` makes the table of all the differences between two times. The correlation
# halves with each year of distance.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Whitening AR(1) errors
#
# Keep the first row. From each later row, subtract $\phi$ times the row before, and rescale.


# %% slideshow={"slide_type": "-"}
def whiten(rows, phi):
    later = (rows[1:] - phi * rows[:-1]) / np.sqrt(1 - phi**2)
    return np.concatenate([rows[:1], later])


np.allclose(whiten(X, 0.5), inv(np.linalg.cholesky(ar1_matrix(0.5, year))) @ X)

# %% [markdown] slideshow={"slide_type": "notes"}
# This is the same as multiplying by $L^{-1}$, and it shows what whitening means: keep only what is
# new in each row.
#
# 1. By the model, $\varepsilon_i - \phi\,\varepsilon_{i-1} = u_i$. These are independent of each
#    other, and of $\varepsilon_1$.
# 2. Take the variance of both sides of the model: $\sigma^2 = \phi^2\sigma^2 + \text{Var}(u_i)$. So
#    $\text{Var}(u_i) = \sigma^2(1 - \phi^2)$.
# 3. Dividing by $\sqrt{1 - \phi^2}$ therefore gives each later row the variance $\sigma^2$, which
#    the first row already has.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Estimate $\phi$ by maximum likelihood
#
# $$\ell(\phi) = -\frac n2\log\frac{\text{SSE}_\phi}{n} - \frac{n - 1}{2}\log(1 - \phi^2)$$
#
# $\text{SSE}_\phi$ comes from the rows whitened with that $\phi$.

# %% [markdown] slideshow={"slide_type": "notes"}
# We write $\ell$ for the log-likelihood, because $L$ already names the Cholesky factor. We have
# left out a constant, which is the same for every $\phi$.
#
# 1. With normal errors and the right $\phi$, the whitened rows follow the model of lesson 17. Their
#    highest log-likelihood is the first term, plus a constant.
# 2. Given the earlier years, whitening shifts $y_i$ and divides it by $\sqrt{1 - \phi^2}$. That
#    makes its density curve wider. The area under the curve stays 1, so the height is multiplied by
#    $\sqrt{1 - \phi^2}$.
# 3. We need the density of the original $y_i$. So divide by that factor, once for each of the
#    $n - 1$ later rows. In logs, this is the second term.
#
# SciPy's `minimize_scalar` searches for the lowest point of a function, so we give it $-\ell$.
# `args` passes `y` on to that function, and `.x` is the best $\phi$ found.


# %% slideshow={"slide_type": "notes"}
def minus_log_likelihood(phi, y):
    X_white, y_white = whiten(X, phi), whiten(y, phi)
    SSE = np.sum((y_white - X_white @ normal_equations(X_white, y_white)) ** 2)
    return n / 2 * np.log(SSE / n) + (n - 1) / 2 * np.log(1 - phi**2)


def estimate_phi(y):
    return optimize.minimize_scalar(minus_log_likelihood, bounds=(-0.99, 0.99), args=(y,)).x


# %% [markdown] slideshow={"slide_type": "slide"}
# ### The lake, with AR(1) errors

# %% slideshow={"slide_type": "-"}
phi_hat = estimate_phi(y)
V = ar1_matrix(phi_hat, year)
b, covariance = generalised(X, y, V)
show(phi=phi_hat, slope=b[1], se=np.sqrt(covariance[1, 1]))

# %% [markdown] numbers="phi_hat, b[1], np.sqrt(covariance[1, 1]), np.sqrt(covariance[1, 1]) / ordinary.standard_errors[1]" slideshow={"slide_type": "notes"}
# With $\phi$ estimated as 0.78, the slope is −0.0204, much as before. But its standard error is
# 0.0106, which is 2.6 times the usual one. So the answer to the first prediction is "too small". A
# long run of high years is closer to one piece of evidence than to many. GLS with an estimated $V$
# is called **feasible GLS**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The same fit with `gls`

# %% slideshow={"slide_type": "-"}
correlated = gls(X, y, V, names=["intercept", "year"], response="level")
correlated

# %% [markdown] numbers="correlated.p_values[1]" slideshow={"slide_type": "notes"}
# The helper agrees with our function. It is `gls` in `helpers/fit.py`, and `gls??` shows it. The
# p-value of the slope is now 0.056. The lake may have been falling in those years. But if the
# errors are AR(1), slow random swings around a constant level could also have produced these data.
#
# If AR(1) is the right model, the whitened residuals should have no autocorrelation left.

# %% slideshow={"slide_type": "notes"}
white_residuals = whiten(y - X @ b, phi_hat)
show(DW=durbin_watson(white_residuals), decimals=2)

# %% [markdown] numbers="durbin_watson(white_residuals)" slideshow={"slide_type": "notes"}
# Their DW is 1.55. That is much nearer to 2, but still in the lower tail of our histogram. So AR(1)
# describes most of the correlation, and not all of it. This matters. A model in which each error
# depends on the *two* before it fits better, and gives the slope a p-value below 0.05. So the
# evidence for a fall depends on the model for the errors, although both models make it much weaker
# than OLS does.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The coverage of three intervals
#
# Simulate lakes with no trend, and AR(1) errors like those that we estimated. Count how often each
# 95% interval contains the true slope, 0.


# %% slideshow={"slide_type": "notes"}
def contains_zero(y, phi):
    lower, upper = ols(whiten(X, phi), whiten(y, phi)).confidence_intervals()[1]
    return lower < 0 < upper


# %% [markdown] slideshow={"slide_type": "notes"}
# `contains_zero` whitens with any $\phi$ that we give it. With $\phi = 0$ it changes nothing, so
# that is OLS. To make correlated errors, we undo whitening: we multiply independent errors by $L$.

# %% slideshow={"slide_type": "-"}
rng = np.random.default_rng(21)
L, results = np.linalg.cholesky(V), []
for _ in range(500):
    levels = L @ rng.normal(size=n)
    choices = 0, phi_hat, estimate_phi(levels)
    results.append([contains_zero(levels, phi) for phi in choices])
usual, true_phi, estimated_phi = np.mean(results, axis=0)
show(usual=usual, true_phi=true_phi, estimated_phi=estimated_phi, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# `axis=0` takes the mean down each of the three columns. The usual interval contains the truth only
# about half of the time, so OLS would often "find" a trend in a lake that has none. GLS with the
# true $\phi$ is close to 95%. With an estimated $\phi$ it is nearer to nine in ten, because $\phi$
# tends to be underestimated and we treat it as known. So if AR(1) is the right model, even the
# p-value from `gls` is too small.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Raise the autocorrelation

# %% slideshow={"slide_type": "-"}
explore.autocorrelation()

# %% [markdown] numbers="0.9, explore.autocorrelation().scene(phi=0.9).caption.split('**')[3], 0.9, 200, explore.autocorrelation().scene(phi=0.9, n=200).caption.split('**')[3], -0.5, explore.autocorrelation().scene(phi=-0.5).caption.split('**')[3]" slideshow={"slide_type": "slide"}
# ### Questions about autocorrelation
#
# 1. Raise $\phi$ to 0.9. Does the OLS slope become biased?
#
#    <details><summary>Answer</summary>
#
#    No. Its mean stays at the true slope. But its intervals contain the truth only 35% of the time.
#
#    </details>
#
# 2. Keep $\phi$ at 0.9, and raise $n$ to 200. Do more rows repair the usual interval?
#
#    <details><summary>Answer</summary>
#
#    No. Its coverage is 36%. The formula is wrong by a large factor at every $n$.
#
#    </details>
#
# 3. Press Reset, and set $\phi$ to −0.5. What is wrong with the usual intervals now?
#
#    <details><summary>Answer</summary>
#
#    They are too wide, with coverage of 100%. Neighbouring errors partly cancel, so the slope is
#    more precise than the formula says.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Do more rows mean more information?
#
# Suppose that the lake had been measured more often, over the same years, and that levels $k$ years
# apart still had correlation $\phi^k$.
#
# **Predict.** With four measurements a year, would the standard error of the slope halve?

# %% [markdown] slideshow={"slide_type": "notes"}
# For independent errors it would, because four times the rows gives half the standard error. We
# need no data to find out: $\text{Var}(b_{\text{GLS}})$ depends only on $\sigma$, $X$ and $V$. In
# the code, `np.linalg.solve(V, X)` gives $V^{-1}X$.


# %% slideshow={"slide_type": "notes"}
def slope_sd(times, phi):
    X_times = design_matrix(times)
    V_inverse_X = np.linalg.solve(ar1_matrix(phi, times), X_times)
    return correlated.residual_sd * np.sqrt(inv(X_times.T @ V_inverse_X)[1, 1])


row_counts = [13, 25, 49, n, 2 * n, 4 * n]
schedules = [np.linspace(year[0], year[-1], count) for count in row_counts]
sds = {
    "AR(1) errors": [slope_sd(times, phi_hat) for times in schedules],
    "independent errors": [slope_sd(times, 0.0) for times in schedules],
}

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The precision of the slope

# %% alt="The standard deviation of the slope against the number of rows. With independent errors it keeps falling. With AR(1) errors it levels off near 0.0105 after about 50 rows." slideshow={"slide_type": "-"}
figures.series(row_counts, sds, xlabel="rows, over the same years", ylabel="sd of slope (ft/year)")

# %% [markdown] slideshow={"slide_type": "notes"}
# No: four times the rows lowers the standard error by less than 1%. The extra measurements repeat
# what their neighbours have already told us. To learn more about the trend, we need more years.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: the true variance of OLS
#
# OLS is still unbiased when $\text{Var}(y) = V$, but its usual covariance matrix is wrong. Return
# the true variance of its coefficient `b[1]`, divided by the variance of that coefficient from GLS.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def variance_ratio(X, V):
    return ...  # your code here


check("cost-of-ols", variance_ratio)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: every row twice
#
# Someone copies each row of a table, and fits OLS to all $2n$ rows. Show what happens to $b$ and to
# $(X^\top X)^{-1}$. Roughly what happens to the standard errors, and which assumption has failed?

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
proof = r"""
...
"""
check("every-row-twice", proof)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - If $\text{Var}(y) = \sigma^2I$, OLS is the best linear unbiased estimator.
# - If $\text{Var}(y) = \sigma^2V$, whiten the rows and use OLS. That is GLS, and for a diagonal $V$
#   it is WLS.
# - A weighted prediction interval needs the weight of the new row.
# - Positive autocorrelation makes the usual standard error of a trend too small.

# %% [markdown] slideshow={"slide_type": "notes"}
# Every standard error so far has come from a formula. [Lesson 21](21_bootstrap.ipynb) finds them by
# resampling, for cases that have no formula.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/20_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Shalizi, *The Truth about Linear Regression*, chapter 21, "Weighted and Generalized Least
#   Squares" (free online), for a second account of both methods.
# - Ding, *Linear Model and Extensions*, chapter 19, "Weighted Least Squares" (free online), for
#   other uses of weights.
# - Kutner, Nachtsheim, Neter and Li, *Applied Linear Statistical Models*, 5th edition, chapter 12,
#   "Autocorrelation in Time Series Data", for more on AR(1) errors.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [19 · Experiments](19_experiments.ipynb) | Next:
# [21 · The bootstrap](21_bootstrap.ipynb) | [Map and glossary](00_start_here.ipynb)
