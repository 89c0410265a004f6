# %% [markdown] slideshow={"slide_type": "slide"}
# # 08 · Sums of squares
#
# How much of the variation in $y$ a model accounts for, and how much is left.

# %% [markdown] slideshow={"slide_type": "notes"}
# We have used $R^2$ as a score since [lesson 02](02_simulated_data.ipynb). What exactly does it
# measure, and what does it miss? On the way to the answer we estimate the size of the errors, which
# the next two lessons depend on. You need rank from [lesson 01](01_matrices.ipynb), the hat matrix
# and the trace from [lesson 05](05_hat_matrix.ipynb), and the RMSE from
# [lesson 07](07_quadratic_terms.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 65 minutes: the split 15, degrees of freedom and s 15, R² and the explorer 10, the two
# warnings 10, exercises 15. Before the last pair of fits, ask which will have the higher R².

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Split the variation in $y$ into two sums of squares.
# - Count degrees of freedom with a trace, and estimate the size of the errors.
# - Read an ANOVA table.
# - Say what $R^2$ and adjusted $R^2$ do and do not tell you.

# %% slideshow={"slide_type": "notes"}
import numpy as np
from numpy.linalg import matrix_rank, norm

from course import check, explore, figures
from helpers import design_matrix, hat_matrix, load, ols, plots, show

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Why do the suds vary?
#
# Partly because the soap varies, and partly for other reasons. Each deviation from the mean,
# $\bar y$, has those two parts:
#
# $$y - \bar y = (\hat y - \bar y) + (y - \hat y)$$

# %% slideshow={"slide_type": "notes"}
dishes = load("soap_suds")
soap, y = dishes["soap"].to_numpy(), dishes["suds"].to_numpy()
X = design_matrix(soap)
n, p = X.shape
H = hat_matrix(X)
y_hat = H @ y

# %% alt="Three panels of the soap data. Bars show each point's distance from the mean, the part of it that the line accounts for, and the much smaller part that is left." slideshow={"slide_type": "fragment"}
figures.deviations(soap, y, y_hat, xlabel="soap (g)", ylabel="suds height")

# %% [markdown] slideshow={"slide_type": "notes"}
# These are Draper and Smith's soap data again. The vector $y - \bar y$ is $y$ with the mean
# subtracted from every entry. Each bar in the first panel is the sum of the matching bars in the
# other two, if you count downward bars as negative.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** Add up the squared bars in each panel. Is the first total the sum of the other two?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The three sums of squares
#
# They are called the **total** (SST), **regression** (SSR) and **error** (SSE) **sums of squares**.

# %% slideshow={"slide_type": "fragment"}
SST = np.sum((y - y.mean()) ** 2)
SSR = np.sum((y_hat - y.mean()) ** 2)
SSE = np.sum((y - y_hat) ** 2)
show(SST=SST, SSR=SSR, SSE=SSE, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="SST, SSR, SSE"
# The first is the sum of the other two: 651.71 = 631.75 + 19.96. That is surprising, because
# $(a + b)^2$ is not $a^2 + b^2$, and for a single point the squares do not add up. To see why the
# totals do, we write the three vectors with matrices.
#
# (Some books and programs use the R for "residual" and the E for "explained", which swaps the two
# names. Check before you compare.)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Three projections
#
# Let $J$ be the $n \times n$ matrix of ones. Then $(J/n)\,y$ has $\bar y$ in every entry, and the
# three vectors are
#
# $$\underbrace{(I - J/n)\,y}_{y - \bar y} = \underbrace{(H - J/n)\,y}_{\hat y - \bar y} + \underbrace{(I - H)\,y}_{y - \hat y}$$

# %% slideshow={"slide_type": "fragment"}
I, J = np.eye(n), np.ones((n, n))
A_total, A_regression, A_error = I - J / n, H - J / n, I - H

# %% [markdown] slideshow={"slide_type": "notes"}
# Each row of $J$ adds up the entries of $y$, and dividing by $n$ turns that sum into the mean.
#
# All three matrices are projection matrices: symmetric and idempotent. They are symmetric because
# $I$, $J$ and $H$ are. Lesson 05 showed that $I - H$ is idempotent. Here is the proof for the other
# two. Write $K$ for $J/n$.
#
# 1. Each entry of $JJ$ is a sum of $n$ ones, so $JJ = nJ$. Divide by $n^2$ to get $KK = K$.
# 2. Multiply out, and use step 1: $(I - K)(I - K) = I - 2K + KK = I - K$.
# 3. $H$ leaves each column of $X$ unchanged, and one of those is the column of ones. Every column
#    of $K$ is a multiple of the ones, so $HK = K$.
# 4. Transpose both sides. $H$ and $K$ are symmetric, so $KH = K$ too.
# 5. Multiply out: $(H - K)(H - K) = HH - HK - KH + KK$.
# 6. By $HH = H$ and steps 1, 3 and 4, that is $H - K - K + K = H - K$.
#
# Step 3 used the column of ones. **So this lesson needs a model with an intercept.**

# %% slideshow={"slide_type": "fragment"}
for A in A_total, A_regression, A_error:
    print("symmetric:", np.allclose(A.T, A), " idempotent:", np.allclose(A @ A, A))

# %% [markdown] slideshow={"slide_type": "notes"}
# The numbers agree with the proof: all three are projection matrices.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Why the sums of squares add up
#
# For a projection matrix $A$, the squared length of $Ay$ is $y^\top Ay$. So
#
# $$\underbrace{y^\top (I - J/n)y}_{\text{SST}} = \underbrace{y^\top (H - J/n)y}_{\text{SSR}} + \underbrace{y^\top (I - H)y}_{\text{SSE}}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# 1. The sum of the squared entries of $Ay$ is its dot product with itself, $(Ay)^\top (Ay)$.
# 2. By the rule for transposing a product, that is $y^\top A^\top Ay$.
# 3. $A$ is symmetric and idempotent, so $A^\top A = AA = A$. This leaves $y^\top Ay$.
# 4. The three matrices add up: $I - J/n = (H - J/n) + (I - H)$, because the two $H$'s cancel.
# 5. Multiply step 4 by $y^\top$ on the left and $y$ on the right. By step 3, the three terms are SST,
#    SSR and SSE.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(SST=y @ A_total @ y, SSR=y @ A_regression @ y, SSE=y @ A_error @ y, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# These are the same three numbers as before.
#
# There is also a picture. The vector $\hat y - \bar y$ is in the column space, because $\hat y$ and
# the column of ones both are. The residual vector $y - \hat y$ is orthogonal to the column space. So
# these two vectors are the short sides of a right triangle, and $y - \bar y$ is its long side. The
# equation SST = SSR + SSE is Pythagoras' theorem.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: leave out the intercept
#
# Fit a line through the origin to $x = 1, 2, 3$, so that $X$ has only the column $x$. Find three
# values of $y$, not all equal, for which SSE is *larger* than SST. Give each as a whole number.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
y3 = ...  # your answer here
check("worse-than-the-mean", y3)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Degrees of freedom
#
# As $y$ varies, $Ay$ can move in only some directions. The number of linearly independent directions
# is its **degrees of freedom**. For a projection matrix, this number is the trace of $A$.

# %% [markdown] slideshow={"slide_type": "notes"}
# Take the residuals first. There are seven, but they must obey the two equations $X^\top e = 0$. If
# you know five of them, you can solve those equations for the other two. So only five are free.
#
# In general, $Ay$ is a linear combination of the columns of $A$, and every such combination comes
# from some $y$. So the degrees of freedom are the number of linearly independent columns of $A$,
# which is its rank. Call the rank $r$. We now prove that the trace of $A$ is $r$.
#
# 1. Choose $r$ linearly independent columns of $A$. Put them side by side in an $n \times r$ matrix
#    $Z$.
# 2. No larger set of columns is independent, so each column of $A$ is a linear combination of those
#    $r$. That is, it is $Z$ times a vector of $r$ weights. Put these vectors side by side in an
#    $r \times n$ matrix $C$, so that $A = ZC$.
# 3. $A$ is idempotent. Read column by column, $AA = A$ says that $A$ leaves each of its own columns
#    unchanged. The columns of $Z$ are among them, so $AZ = Z$.
# 4. Put step 2 into step 3. This gives $ZCZ = Z$.
# 5. Move everything to the left: $Z(CZ - I) = 0$, where this $I$ is $r \times r$.
# 6. The columns of $Z$ are linearly independent, so $Zc = 0$ only when $c = 0$. By step 5, every
#    column of $CZ - I$ is such a $c$. So $CZ = I$.
# 7. Lesson 05 showed that swapping two factors does not change a trace. So
#    $\operatorname{tr}(A) = \operatorname{tr}(ZC) = \operatorname{tr}(CZ)$.
# 8. By step 6, that is the trace of the $r \times r$ identity matrix, which is $r$.

# %% slideshow={"slide_type": "fragment"}
for name, A in [("total", A_total), ("regression", A_regression), ("error", A_error)]:
    print(f"{name:10}   rank {matrix_rank(A, tol=1e-10)}   trace {np.trace(A):.2f}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# The traces add up in the same way: $\;n - 1 = (p - 1) + (n - p)$.

# %% [markdown] slideshow={"slide_type": "notes"}
# Each rank equals its trace. (`tol` tells NumPy to treat tiny rounding errors as zero.) A trace is
# much easier to find by hand than a rank.
#
# 1. The diagonal of $I$ is $n$ ones, so $\operatorname{tr}(I) = n$.
# 2. The diagonal of $J/n$ is $n$ copies of $1/n$, so $\operatorname{tr}(J/n) = 1$.
# 3. From lesson 05, $\operatorname{tr}(H) = p$.
# 4. The trace of a difference is the difference of the traces. A sum of squares has the degrees of
#    freedom of its vector, so SST has $n - 1$, SSR has $p - 1$, and SSE has $n - p$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The size of a typical error
#
# Divide SSE by its degrees of freedom to get the **mean squared error**. Its square root is the
# **residual standard deviation**.
#
# $$\text{MSE} = \frac{\text{SSE}}{n - p} \qquad s = \sqrt{\text{MSE}}$$

# %% slideshow={"slide_type": "fragment"}
MSE = SSE / (n - p)
s = np.sqrt(MSE)
show(MSE=MSE, s=s, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="s"
# If the linear model is right, $s$ estimates $\sigma$, the standard deviation of the errors
# $\varepsilon$. So the suds height is typically about 2.0 units from the true line. Unlike $R^2$,
# $s$ is in the units of $y$, and it is often the more useful number. The program R calls it the
# residual standard error.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### $s$ is not the RMSE of lesson 07
#
# $$s = \sqrt{\frac{\text{SSE}}{n - p}} \qquad \text{training RMSE} = \sqrt{\frac{\text{SSE}}{n}}$$

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(s=s, training_RMSE=np.sqrt(SSE / n), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# The names suggest that RMSE is the square root of MSE, but the divisors differ. The RMSE describes
# the prediction errors on a given set of rows, so it divides by the number of rows. On the training
# rows it is smaller than $s$. The difference matters when $p$ is not small compared with $n$.
#
# Why does $s$ divide by $n - p$? The line was chosen to be close to these very points, so the
# residuals tend to be smaller than the true errors. We can test both divisors on simulated data,
# where we know the variance of the errors.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Which divisor finds the true variance?
#
# Simulate many soap experiments from a known line, with errors of variance 1.

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(8)
many_SSE = []
for _ in range(20_000):
    y_new = X @ [-3, 10] + rng.normal(size=n)
    many_SSE.append(y_new @ A_error @ y_new)

mean_SSE = np.mean(many_SSE)
show(over_n=mean_SSE / n, over_n_minus_p=mean_SSE / (n - p), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# On average, dividing by $n - p$ gives the true variance, and dividing by $n$ gives only five
# sevenths of it. The vector of errors can move in $n$ directions, and on average each adds the same
# amount to its sum of squares. The fit removes the $p$ directions of the column space, so only
# $n - p$ are left in the residuals. [Lesson 09](09_sampling_variation.ipynb) turns this into a
# proof.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## $R^2$ measures an angle
#
# The three vectors form a right triangle, with sides $\sqrt{\text{SST}}$, $\sqrt{\text{SSR}}$ and
# $\sqrt{\text{SSE}}$. Let $\theta$ be the angle between $y - \bar y$ and $\hat y - \bar y$. Then
#
# $$R^2 = 1 - \frac{\text{SSE}}{\text{SST}} = \frac{\text{SSR}}{\text{SST}} = \cos^2\theta$$

# %% [markdown] slideshow={"slide_type": "notes"}
# The letter $\theta$ is "theta". Write $u = y - \bar y$ and $v = \hat y - \bar y$.
#
# 1. Lesson 02 defined $R^2$ as $1 - \text{SSE}/\text{SST}$. Since SST − SSE = SSR, this is
#    $\text{SSR}/\text{SST}$.
# 2. In a right triangle, the cosine of an angle is the short side next to it divided by the long side.
#    So $\cos\theta = \|v\| / \|u\|$.
# 3. Square that. Since $\|v\|^2 = \text{SSR}$ and $\|u\|^2 = \text{SST}$, we get $\cos^2\theta = R^2$.

# %% slideshow={"slide_type": "fragment"}
u, v = y - y.mean(), y_hat - y.mean()
cosine = norm(v) / norm(u)  # norm gives the length
theta = np.degrees(np.arccos(cosine))
show(R_squared=SSR / SST, cosine=cosine, degrees=theta, decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="theta, 90"
# `np.arccos` finds the angle that has a given cosine. For the soap it is only about 10°, so the two
# vectors point almost the same way. A perfect fit has an angle of 0°, and $R^2 = 0$ has an angle of
# 90°.
#
# This cosine is also the correlation between $y$ and $\hat y$.
#
# 1. The residuals add up to zero, so $\hat y$ has the same mean as $y$. So $u$ and $v$ are both
#    deviations from their own means.
# 2. A correlation is the covariance, $u^\top v / n$, divided by the two standard deviations,
#    $\|u\| / \sqrt{n}$ and $\|v\| / \sqrt{n}$. The $n$'s cancel, which leaves
#    $u^\top v / (\|u\|\,\|v\|)$.
# 3. Since $u = v + e$, and $e$ is orthogonal to $v$, the top is $u^\top v = v^\top v = \|v\|^2$.
# 4. Cancel one $\|v\|$. This leaves $\|v\| / \|u\|$, which is $\cos\theta$.

# %% slideshow={"slide_type": "notes"}
show(correlation=np.corrcoef(y, y_hat)[0, 1], decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"}
# It equals the cosine above. So $R^2$ is a squared correlation. The usual letter for a correlation
# is $r$, which explains the name.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Change the triangle

# %% slideshow={"slide_type": "-"}
explore.sums_of_squares()

# %% [markdown] slideshow={"slide_type": "slide"} numbers="1.5, explore.sums_of_squares().scene().caption.partition('°')[2], explore.sums_of_squares().scene(slope=1.5).caption.partition('°')[2], 0.8, explore.sums_of_squares().scene(slope=0.8).caption.partition('angle')[2]"
# ### Questions about the triangle
#
# 1. Turn the noise down. Which short side shrinks, and what happens to the angle?
#
#    <details><summary>Answer</summary>
#
#    The side $\sqrt{\text{SSE}}$ shrinks. The angle goes to 0°, and $R^2$ goes to 1.
#
#    </details>
#
# 2. With the noise at 1, raise the slope from 1 to 1.5. The points are no closer to the line, so why
#    does $R^2$ rise?
#
#    <details><summary>Answer</summary>
#
#    SSR grows while SSE stays the same. So SSR's share of the total rises from 0.610 to 0.779.
#
#    </details>
#
# 3. Make $R^2$ one half. What is the angle?
#
#    <details><summary>Answer</summary>
#
#    For example, set the slope to 0.8 and the noise to 1. Then SSR = SSE, and the angle is 45°.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The ANOVA table
#
# An **analysis of variance** (ANOVA) table lists each sum of squares, its degrees of freedom (df),
# and their ratio, the **mean square**.

# %% slideshow={"slide_type": "fragment"}
fit = ols(X, y, names=["intercept", "soap"], response="suds")
fit.anova()

# %% [markdown] slideshow={"slide_type": "notes"}
# The row `soap` holds SSR, with 1 degree of freedom. The row `Residuals` holds SSE, with 5, and its
# mean square is MSE. Add the two rows to get SST, with 6. $F$ is the first mean square divided by the
# second, and [lesson 10](10_tests_and_intervals.ipynb) explains it and its p-value. (That is the
# column `p`, which is not our $p$.) With several predictors, each gets a row, which shows how much
# SSE falls when it is added after those above it.
#
# A fit also has `ss_total`, `ss_regression`, `ss_error` and `residual_sd`, which is $s$. Each is a
# line or two in `helpers/fit.py`. To read one, run `from helpers import Fit` and then, for example,
# `Fit.residual_sd.func??`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Adding useless columns
#
# Add five columns of random numbers to the soap model, one at a time.
#
# **Predict.** How high will $R^2$ go?

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(1)
useless = rng.normal(size=(n, 5))
R2 = [ols(np.column_stack([X, useless[:, :k]]), y).r_squared for k in range(6)]
show(columns_added=range(6), R_squared=R2, decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"}
# It rises, all the way to 1. With seven independent columns for seven rows, the column space holds
# every possible $y$. The fit is perfect, and tells us nothing. $R^2$ can never fall when a column is
# added:
#
# 1. The larger model can copy the smaller one, by giving the new column the coefficient 0.
# 2. Least squares chooses the coefficients with the least SSE, so it does at least as well as that
#    copy. So SSE cannot rise.
# 3. SST depends only on $y$, so it does not change. So $1 - \text{SSE}/\text{SST}$ cannot fall.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Adjusted $R^2$
#
# **Adjusted $R^2$** divides each sum of squares by its degrees of freedom:
#
# $$R^2_{\text{adj}} = 1 - \frac{\text{SSE}/(n - p)}{\text{SST}/(n - 1)}$$

# %% slideshow={"slide_type": "fragment"}
adjusted = 1 - (SSE / (n - p)) / (SST / (n - 1))
show(R_squared=fit.r_squared, adjusted=adjusted, by_ols=fit.adjusted_r_squared)

# %% [markdown] slideshow={"slide_type": "notes"}
# For the soap it is a little below $R^2$. The top of the fraction is $s^2$, and the bottom does not
# depend on the predictors. So adjusted $R^2$ rises only when a new column lowers $s$. For that, SSE
# must fall so much that $\text{SSE}/(n - p)$ falls, although $n - p$ is smaller.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="30"
# ### Both scores on pure noise
#
# Take 30 rows and ten predictors that have nothing to do with $y$. Average each score over many
# samples.

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(2)
scores = []
for _ in range(1000):
    noise_fit = ols(design_matrix(rng.normal(size=(30, 10))), rng.normal(size=30))
    scores.append([noise_fit.r_squared, noise_fit.adjusted_r_squared])

mean_R2, mean_adjusted = np.mean(scores, axis=0)  # the mean of each column
show(R_squared=mean_R2, adjusted=mean_adjusted, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="mean_R2, 30 - 1"
# $R^2$ averages 0.34, although the predictors are useless. That is their share of the degrees of
# freedom: $p - 1$ out of $n - 1$, or ten out of 29. Adjusted $R^2$ averages about zero, as a fair
# score should. In a single sample it can be negative.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="25, 500, 0.84"
# ### Exercise: read a report
#
# A model with an intercept and 4 predictors was fitted to 25 rows. It has SST = 500 and
# $R^2 = 0.84$. What is $s$? Give three decimals.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
s_report = ...  # your answer here
check("s-from-report", s_report)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Does $R^2$ pick the right model?
#
# Fit a straight line to each of two data sets. The first is a parabola with little noise. The second
# is a straight line with a lot of noise.

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(3)
x = np.linspace(0, 10, 60)
first = ols(design_matrix(x), x**2 + rng.normal(0, 1, 60))
second = ols(design_matrix(x), 2 + x + rng.normal(0, 4, 60))

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** Only the second fit has the right form. Which will have the higher $R^2$?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The two fits

# %% alt="First plot: points on a clear parabola, with a straight line through them and a high R². Second plot: widely scattered points around a line that is the true form, with a low R²." slideshow={"slide_type": "-"}
for ax, each in zip(plots.panels(2), [first, second], strict=True):
    plots.fit(each, xlabel="x", ax=ax)
    ax.set_title(f"R² = {each.r_squared:.2f}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# A high $R^2$ does not make a model right, and a low one does not make it wrong.

# %% [markdown] slideshow={"slide_type": "notes"} numbers="first.r_squared, second.r_squared"
# The first has the higher $R^2$, 0.94, and yet it is the wrong model: it is too low at both ends and
# too high in the middle. The second has only 0.40, but it has exactly the form that made the data, and
# no other model would predict much better. $R^2$ compares the variation of the fitted values with that
# of $y$. To learn whether the shape is right, look at the residuals.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: build a counterexample
#
# For $x = -3, -2, \ldots, 3$, give seven values of $y$ that lie exactly on a parabola, but for
# which a straight line has $R^2 = 0$. Do not round them.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
x7 = np.arange(-3, 4)
y7 = ...  # your answer here
check("zero-r-squared", y7)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: the three sums
#
# Return `[SST, SSR, SSE]` for any design matrix `X`, which has its column of ones, and any response
# `y`.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_sums(X, y):
    return ...  # your code here


check("sums-of-squares", my_sums)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - With an intercept, SST = SSR + SSE, because the two parts of $y - \bar y$ are orthogonal.
# - The degrees of freedom of each part are the trace of its projection matrix.
# - $s = \sqrt{\text{SSE}/(n - p)}$ estimates the standard deviation of the errors.
# - $R^2$ is a squared cosine. It never falls when a column is added, and it does not say whether
#   the model is right.

# %% [markdown] slideshow={"slide_type": "notes"}
# We have measured how far the points are from the line. [Lesson 09](09_sampling_variation.ipynb) asks
# how far the fitted line is from the true one.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/08_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Penn State Department of Statistics, *STAT 501: Regression Methods*, lesson 2, "SLR Model
#   Evaluation" (free online), for a gentler account with one predictor (SLR is simple linear
#   regression).
# - Shalizi, *The Truth about Linear Regression*, chapter 10, "F-Tests, $R^2$, and Other Distractions"
#   (free online), for a critical view of $R^2$.
# - Kutner, Nachtsheim, Neter and Li, *Applied Linear Statistical Models*, 5th edition, chapter 5,
#   "Matrix Approach to Simple Linear Regression Analysis", for a textbook account in matrices.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [07 · Quadratic terms](07_quadratic_terms.ipynb) | Next:
# [09 · Sampling variation](09_sampling_variation.ipynb) | [Map and glossary](00_start_here.ipynb)
