# %% [markdown] slideshow={"slide_type": "slide"}
# # 22 · Ridge regression
#
# A little bias can make an estimate much less variable, and so more accurate.

# %% [markdown] slideshow={"slide_type": "notes"}
# Where will a driver put the seat of a car? We have eight measurements of each driver, but they are
# so collinear that least squares cannot estimate their slopes well.
# [Lesson 06](06_collinearity.ipynb) described that problem, and this lesson gives a remedy. You
# also need the variance rule from [lesson 09](09_sampling_variation.ipynb), leave-one-out errors
# from [lesson 11](11_diagnostics.ipynb), cross-validation from
# [lesson 14](14_choosing_predictors.ipynb) and the SVD from [lesson 15](15_badly_scaled.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 80 minutes: the data, bias and variance 10, the formula 15, the SVD and the explorer 20,
# choosing λ 10, principal components and the lasso 10, exercises 15. A good place for a break is
# after the explorer. Ask the room which watch they would choose: one that is always a minute slow,
# or one that is right on average but often ten minutes out.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Split the error of an estimate into bias and variance.
# - Derive and compute the ridge estimate.
# - Use the SVD to say which directions it shrinks.
# - Choose the penalty by leave-one-out cross-validation.

# %% slideshow={"slide_type": "notes"}
import numpy as np
from numpy.linalg import inv, svd

from course import check, explore, figures
from helpers import design_matrix, load, ols, ridge, show

# %% [markdown] slideshow={"slide_type": "slide"} numbers="len(load('car_seats'))"
# ## Where does a driver sit?
#
# For 38 drivers, we predict the position of the hips from age, weight and six lengths of the body.

# %% slideshow={"slide_type": "notes"}
seats = load("car_seats")
drivers = seats.drop(columns="hip_position")
X, y = design_matrix(drivers), seats["hip_position"].to_numpy()
n, p = X.shape

# %% slideshow={"slide_type": "fragment"}
fit = ols(X, y)
show(R_squared=fit.r_squared, largest_VIF=np.nanmax(fit.vif), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# The data are from the HuMoSim laboratory at the University of Michigan, through Faraway's *Linear
# Models with R*. The position is in millimetres from a fixed point of the car, and lower values are
# further back. The model explains about two thirds of its variation. But one variance inflation
# factor is very large.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** How many of the eight slopes will have a p-value below 0.05?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The least-squares slopes

# %% slideshow={"slide_type": "-"}
fit.table()[["estimate", "std. error", "p", "VIF"]].iloc[1:].round(2)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="fit.p_values[1:].min()"
# None. The smallest p-value is 0.18. Height in shoes and height without them are almost the same
# column, yet their slopes have opposite signs, and standard errors far larger than the slopes.
# If the model is right, these estimates are unbiased. But another sample of drivers would give very
# different ones.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Bias and variance
#
# The **bias** of an estimate is its expected value minus the true value.
#
# $$\text{expected squared error} = \text{bias}^2 + \text{variance}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# Take any estimate $a$ of a true value $\beta$, and write $m$ for $E[a]$. Its **expected squared
# error** is $E[(a - \beta)^2]$. Many books call this the mean squared error of the estimate. It is
# not the MSE of an ANOVA table.
#
# 1. Split the error into two parts: $a - \beta = (a - m) + (m - \beta)$.
# 2. Square it, to get $(a - m)^2 + 2(a - m)(m - \beta) + (m - \beta)^2$.
# 3. Take expected values. The first term gives the variance of $a$.
# 4. The middle term gives 0, because $m - \beta$ is a constant and $E[a - m] = 0$.
# 5. The last term is a constant, the squared bias.
#
# For several slopes, we add up their expected squared errors.

# %% [markdown] slideshow={"slide_type": "fragment"}
# Multiply an unbiased estimate by a number a little below 1. It gains some bias, and loses some
# variance.

# %% [markdown] slideshow={"slide_type": "notes"}
# Pulling an estimate towards 0 like this is called **shrinkage**. The Gauss-Markov theorem says
# that least squares has the least variance among linear *unbiased* estimates. It leaves open that a
# biased estimate may have a smaller total. The choice between the two parts is the **bias-variance
# trade-off**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: the best multiplier
#
# An estimate $b$ is unbiased for $\beta = 6$, and has standard deviation 3. You report $cb$ in its
# place. Which number $c$ gives the least expected squared error? Give two decimals. You may search
# by computer.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
multiplier = ...  # your answer here
check("best-multiplier", multiplier)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A penalty for large slopes
#
# First **standardise** each predictor: subtract its mean, and divide by its standard deviation.
# Subtract the mean from $y$ too, and call the result $\tilde y$ (y tilde).

# %% slideshow={"slide_type": "fragment"}
columns = drivers.to_numpy()
Z = (columns - columns.mean(axis=0)) / columns.std(axis=0)
y_tilde = y - y.mean()
k = Z.shape[1]

# %% [markdown] slideshow={"slide_type": "notes"}
# `axis=0` gives one mean for each column, and NumPy subtracts it from every row (this is
# broadcasting). $Z$ has $k = 8$ columns, and no column of ones. Its slopes are in millimetres for
# one standard deviation of the predictor. We shall penalise large slopes, and without this step the
# result would depend on whether a length was in centimetres or in metres.
#
# With centred predictors the intercept is $\bar y$, whatever the slopes are. We do not shrink it.
# In the rest of this lesson, $b$ and $\beta$ hold only the slopes of $Z$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The ridge estimate
#
# **Ridge regression** chooses the slopes $c$ that minimise
#
# $$\|\tilde y - Zc\|^2 + \lambda\|c\|^2$$
#
# The first term is SSE. The number $\lambda \ge 0$ (lambda) is the **penalty**.

# %% [markdown] slideshow={"slide_type": "fragment"}
# The minimum is at
#
# $$b_\lambda = (Z^\top Z + \lambda I)^{-1}Z^\top \tilde y$$

# %% [markdown] slideshow={"slide_type": "notes"}
# $\|c\|^2$ is the sum of the squared slopes. To find the minimum, we turn this into a least-squares
# problem, which we can already solve.
#
# 1. Add $k$ artificial rows below the data. Their predictors are $\sqrt\lambda\,I$, and their
#    responses are all 0:
#
#    $$Z_+ = \begin{bmatrix} Z \\ \sqrt\lambda\,I \end{bmatrix} \qquad y_+ = \begin{bmatrix} \tilde y \\ 0 \end{bmatrix}$$
#
# 2. With slopes $c$, artificial row $j$ has the residual $0 - \sqrt\lambda\,c_j$. Its square is
#    $\lambda c_j^2$.
# 3. So the SSE of all the rows together is $\|\tilde y - Zc\|^2 + \lambda\|c\|^2$, which is what we
#    want to minimise.
# 4. Least squares does that, with $c = (Z_+^\top Z_+)^{-1}Z_+^\top y_+$.
# 5. Each of these products is a sum over the rows. The new rows add $\lambda I$ to the first and
#    nothing to the second. So $Z_+^\top Z_+ = Z^\top Z + \lambda I$, and
#    $Z_+^\top y_+ = Z^\top \tilde y$.
#
# If $\lambda > 0$, each column of $Z_+$ is non-zero in a row where all the others are 0. So the
# columns are linearly independent, and the inverse exists. This holds even if the predictors are
# exactly collinear, or outnumber the rows.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Ridge in NumPy


# %% slideshow={"slide_type": "-"}
def ridge_slopes(Z, y_tilde, penalty):
    I = np.eye(Z.shape[1])
    return inv(Z.T @ Z + penalty * I) @ Z.T @ y_tilde


# %% [markdown] slideshow={"slide_type": "fragment"}
# With $\lambda = 0$ this is least squares. A very large $\lambda$ makes every slope nearly 0.
#
# **Predict.** The two heights start with slopes of opposite signs. What will a small penalty do to
# them?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The slopes as the penalty grows

# %% slideshow={"slide_type": "notes"}
powers = np.linspace(-2, 3, 51)
penalties = 10**powers
path = np.array([ridge_slopes(Z, y_tilde, penalty) for penalty in penalties])

# %% slideshow={"slide_type": "-"} alt="Three slopes against the log of the penalty. The two heights start far apart, with opposite signs, and meet near −10. Then all three slopes shrink towards zero."
three = {"height in shoes": path[:, 2], "height": path[:, 3], "leg": path[:, 7]}
figures.series(powers, three, xlabel="log₁₀ λ", ylabel="slope (mm for 1 sd)")

# %% [markdown] slideshow={"slide_type": "notes"} numbers="penalties[0], penalties[-1]"
# This plot is called a **ridge trace**. It shows three of the eight slopes, for $\lambda$ from 0.01
# on the left to 1,000 on the right. By $\lambda = 1$, which is 0 on this axis, the two heights have
# nearly the same slope. Their sum has hardly changed. Only a much larger penalty takes them both
# to 0.
#
# Notice that the slope of height changes sign, and for a while is further from 0 than it began.
# Ridge shortens the whole vector of slopes, but need not shrink each one.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The helper

# %% slideshow={"slide_type": "-"}
shrunk = ridge(X, y, 20)
np.allclose(shrunk.coefficients[1:], ridge_slopes(Z, y_tilde, 20) / columns.std(axis=0))

# %% [markdown] slideshow={"slide_type": "fragment"}
# `ridge` takes the usual $X$, standardises it, and returns coefficients in the original units.

# %% [markdown] slideshow={"slide_type": "notes"}
# So its slopes are ours, divided by each predictor's standard deviation. It is `ridge` in
# `helpers/shrinkage.py`, and `ridge??` shows it. Programs differ in how they scale the columns and
# $\lambda$, so a penalty from one cannot always be used in another.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Which directions are shrunk?
#
# Take the SVD, $Z = UDV^\top$. Along column $v_j$ of $V$, ridge multiplies the least-squares
# estimate by
#
# $$f_j = \frac{d_j^2}{d_j^2 + \lambda}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# Recall that $U$ and $V$ have orthonormal columns, and that the diagonal matrix $D$ holds the
# singular values $d_j$. Each $v_j$ is a direction in the space of slopes. The number $v_j^\top b$
# says how far $b$ goes in that direction. We assume here that $Z$ has independent columns.
#
# 1. Since $U^\top U = I$, we have $Z^\top Z = VD^2V^\top$.
# 2. $V$ is square, so $VV^\top = I$. This lets us write
#    $Z^\top Z + \lambda I = V(D^2 + \lambda I)V^\top$.
# 3. The inverse of that is $V(D^2 + \lambda I)^{-1}V^\top$. To check, multiply the two together.
# 4. Multiply it by $Z^\top \tilde y = VDU^\top \tilde y$. This gives
#    $b_\lambda = V(D^2 + \lambda I)^{-1}DU^\top \tilde y$.
# 5. Multiply on the left by $V^\top$, and take entry $j$. With $u_j$ for column $j$ of $U$,
#
#    $$v_j^\top b_\lambda = \frac{d_j}{d_j^2 + \lambda}\,u_j^\top \tilde y$$
#
# 6. With $\lambda = 0$ this is $v_j^\top b = u_j^\top \tilde y / d_j$. Divide step 5 by it, and you
#    have $f_j$.

# %% slideshow={"slide_type": "notes"}
U, d, Vt = svd(Z, full_matrices=False)
f = d**2 / (d**2 + 20)
b = ridge_slopes(Z, y_tilde, 0)
assert np.allclose(Vt @ ridge_slopes(Z, y_tilde, 20), f * (Vt @ b))

# %% [markdown] slideshow={"slide_type": "slide"} numbers="20"
# ### The shrinkage factors at $\lambda = 20$

# %% slideshow={"slide_type": "-"}
show(d=d, f=f, first_direction=Vt[0], last_direction=Vt[-1], decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="100 * f[0], 100 * f[-1]"
# `d` and `f` have one entry for each direction. A direction has one entry for each predictor: age,
# weight, the two heights, and then the other four lengths.
#
# The first direction has about the same entry for weight and for all six lengths, so it measures
# the size of the driver. Drivers vary a lot in size. The singular value is large, and ridge keeps
# 92% of this part of the estimate.
#
# The last direction is almost exactly the difference between the two heights, which is the
# thickness of the shoes. That hardly varies. The singular value is tiny, and ridge keeps only 0.3%
# of this part. (The SVD may reverse all the signs of a direction. That changes nothing.)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Ridge shrinks most where the data say least
#
# Along $v_j$, least squares has variance $\sigma^2/d_j^2$. A small $d_j$ means a large variance,
# and a small $f_j$.

# %% [markdown] slideshow={"slide_type": "notes"}
# The variance comes from step 6 and the variance rule. Each column of $Z$ has mean 0. So does
# $u_j = Zv_j/d_j$, which is a linear combination of those columns. So
# $u_j^\top \tilde y = u_j^\top y$, which has variance $\sigma^2$ because $u_j$ has length 1. Lesson
# 06 showed that collinear predictors give long, thin contours of SSE, like a valley on a map. The
# direction with the small singular value runs along that valley.
#
# The next explorer simulates two predictors with a high correlation. In the first panel, each dot
# is the estimate from one sample. The contours belong to one of the samples, and the red path shows
# where its estimate goes as $\lambda$ grows.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Raise the penalty

# %% slideshow={"slide_type": "-"}
explore.ridge_penalty()

# %% [markdown] slideshow={"slide_type": "slide"} numbers="explore.ridge_penalty().scene(penalty=2).caption.split('total')[1], 0.5, explore.ridge_penalty().scene(penalty=0.5, truth='(1, −1)').caption.split('**')[5]"
# ### Questions about the penalty
#
# 1. Raise $\lambda$ slowly. Which way does the cloud shrink first?
#
#    <details><summary>Answer</summary>
#
#    Along its length, which is the valley of SSE. It moves towards the origin only with much larger
#    penalties.
#
#    </details>
#
# 2. With the first true $\beta$, which $\lambda$ gives the least total?
#
#    <details><summary>Answer</summary>
#
#    $\lambda = 2$. The total is 0.33, against 0.82 for least squares.
#
#    </details>
#
# 3. Choose the true $\beta = (1, -1)$. Does ridge still help?
#
#    <details><summary>Answer</summary>
#
#    Only with a small penalty, because this $\beta$ lies along the direction that is shrunk most.
#    At $\lambda = 0.5$ the total is 0.59. From $\lambda = 2$ on, ridge is worse than least squares.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Some penalty helps on average
#
# Whatever $\beta$ is, a small enough $\lambda > 0$ gives a lower expected squared error than least
# squares.

# %% [markdown] slideshow={"slide_type": "notes"}
# Write $\alpha_j = v_j^\top\beta$ for the true value along direction $j$. Least squares estimates
# it with no bias, and with variance $\sigma^2/d_j^2$.
#
# 1. Ridge multiplies that estimate by $f_j$. So its bias is $(f_j - 1)\alpha_j$, and its variance
#    is $f_j^2\sigma^2/d_j^2$.
# 2. Put in the formula for $f_j$, and add the squared bias to the variance:
#
#    $$\frac{\lambda^2\alpha_j^2 + \sigma^2d_j^2}{(d_j^2 + \lambda)^2}$$
#
# 3. Choose $\lambda > 0$ so small that $\lambda\alpha_j^2 < 2\sigma^2$ for every $j$. Then the top
#    is less than $\sigma^2(d_j^2 + 2\lambda)$.
# 4. The bottom is $d_j^4 + 2\lambda d_j^2 + \lambda^2$, which is more than
#    $d_j^2(d_j^2 + 2\lambda)$.
# 5. By steps 3 and 4, the fraction is less than $\sigma^2/d_j^2$. So ridge is better in every
#    direction.
# 6. The directions are orthonormal, so their squared errors add up to $\|b_\lambda - \beta\|^2$. So
#    ridge is better in total.
#
# This is an average over samples, and in one sample ridge can be worse. The proof does not tell us
# which $\lambda$ to use, because step 3 needs the unknown $\beta$. We must choose it from the data.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="10, 10"
# ### Exercise: a slope that changes sign
#
# Let $Z^\top Z = \begin{bmatrix} 10 & 9 \\ 9 & 10 \end{bmatrix}$ and $\lambda = 1$. Find two
# least-squares slopes $b$ such that the second is negative, but its ridge estimate is positive. A
# whole number will do for each. Recall that $Z^\top \tilde y = Z^\top Zb$.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
two_slopes = ...  # your answer here
check("ridge-changes-a-sign", two_slopes)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Ridge has a hat matrix too
#
# $$\hat y = H_\lambda y \qquad H_\lambda = \frac{J}{n} + Z(Z^\top Z + \lambda I)^{-1}Z^\top$$
#
# Its trace is called the **effective degrees of freedom**, and equals $1 + \sum f_j$.


# %% slideshow={"slide_type": "fragment"}
def ridge_hat(Z, penalty):
    n, k = Z.shape
    return np.ones((n, n)) / n + Z @ inv(Z.T @ Z + penalty * np.eye(k)) @ Z.T


show(trace=np.trace(ridge_hat(Z, 20)), from_factors=1 + f.sum(), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# $J$ is the $n \times n$ matrix of ones, so $Jy/n$ has $\bar y$ in every entry.
#
# 1. The fitted values are $\bar y$ plus $Zb_\lambda$. The entries in each column of $Z$ add up to
#    0, so $Z^\top \tilde y = Z^\top y$. This gives $H_\lambda$.
# 2. Put $Z = UDV^\top$ into its second term. That term becomes $UFU^\top$, where the diagonal
#    matrix $F$ holds the $f_j$.
# 3. Since $\operatorname{tr}(AB) = \operatorname{tr}(BA)$, its trace is
#    $\operatorname{tr}(FU^\top U) = \sum f_j$.
# 4. The trace of $J/n$ is 1. Add the two.
#
# Least squares has every $f_j = 1$, and the trace is $p = 9$. With this penalty, the fit is about
# as flexible as a least-squares fit with four columns. $H_\lambda$ is symmetric, but it is not
# idempotent: applying it twice shrinks twice. So it is not a projection.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="0.5"
# ### Exercise: count the degrees of freedom
#
# A model has an intercept and three predictors. The singular values of $Z$ are 6, 2 and 0.5, and
# $\lambda = 4$. What are its effective degrees of freedom? Give two decimals.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
effective = ...  # your answer here
check("effective-df", effective)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Choosing $\lambda$
#
# The training SSE is always least at $\lambda = 0$. So we compare leave-one-out errors,
# $e_i/(1 - h_{ii})$.


# %% slideshow={"slide_type": "fragment"}
def loo_rmse(H, y):
    errors = (y - H @ y) / (1 - np.diag(H))
    return np.sqrt(np.mean(errors**2))


scores = np.array([loo_rmse(ridge_hat(Z, penalty), y) for penalty in penalties])

# %% [markdown] slideshow={"slide_type": "notes"}
# The shortcut of lesson 11 holds for ridge, because ridge is least squares with some artificial
# rows added. We leave out each real row in turn, and keep the artificial rows and the scaling of
# $Z$ as they are.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The leave-one-out error of each penalty

# %% slideshow={"slide_type": "-"} alt="Leave-one-out RMSE against the log of the penalty. It falls from 44 to a minimum of 38 near a penalty of 20, and then rises steeply."
figures.series(powers, {"ridge": scores}, xlabel="log₁₀ λ", ylabel="leave-one-out RMSE (mm)")

# %% slideshow={"slide_type": "notes"}
best = penalties[scores.argmin()]
show(best_penalty=best, ridge=scores.min(), least_squares=np.sqrt(fit.press / n), decimals=1)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="best, np.sqrt(fit.press / n), scores.min()"
# On the left there is too much variance, and on the right too much bias. The best penalty is about
# 20, which is why we used that value above. It lowers the typical error from 44.4 mm to 38.0 mm.
# The helper gives the sum of these squared errors as `shrunk.press`.
#
# That score may be optimistic, because we picked the lowest of many. For a fair one, we must leave
# a driver out *before* we standardise and choose the penalty.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### A fair score
#
# Choose the penalty without the driver whom we then predict.

# %% slideshow={"slide_type": "-"}
fair_errors = []
for i in range(n):
    others = np.arange(n) != i
    fits = [ridge(X[others], y[others], penalty) for penalty in penalties]
    chosen = min(fits, key=lambda each: each.press)
    fair_errors.append(y[i] - X[i] @ chosen.coefficients)
fair_rmse = np.sqrt(np.mean(np.square(fair_errors)))
show(fair_rmse=fair_rmse, decimals=1)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="np.sqrt(ols(design_matrix(drivers['height']), y).press / n)"
# `min` picks the fit with the least PRESS. The fair score is a little worse than before, and still
# better than that of least squares. With so few drivers, the gain is uncertain, and could be partly
# chance.
#
# Ridge is not the only remedy. A line on height alone has a leave-one-out RMSE of 37.3 mm, which is
# at least as good. If you know which predictor matters, use that knowledge. Ridge helps when you do
# not.
#
# Ridge slopes are biased, so the usual $t$ tests and intervals do not apply to them. The two
# heights got equal slopes because the penalty prefers that. The data still cannot say what each
# does separately.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Principal components
#
# The columns of $ZV$ are the **principal components**. They are uncorrelated linear combinations of
# the predictors, in order of their spread.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Principal components regression** is least squares on the first $m$ of them.

# %% slideshow={"slide_type": "fragment"}
components = Z @ Vt.T
pcr_scores = []
for m in range(1, k + 1):
    X_m = design_matrix(components[:, :m])
    pcr_scores.append(np.sqrt(ols(X_m, y).press / n))
show([pcr_scores], decimals=1)

# %% [markdown] slideshow={"slide_type": "notes"}
# Since $ZV = UD$, component $j$ is $d_ju_j$. The $u_j$ are orthonormal, so the components are
# orthogonal, and component $j$ has length $d_j$. Each has mean 0, so they are also uncorrelated.
#
# The output gives the leave-one-out RMSE for $m = 1$ to 8. This method uses $f_j = 1$ for the first
# $m$ directions and $f_j = 0$ for the rest, where ridge lowers $f_j$ gradually. Here two
# components, which are mostly size and age, score about as well as ridge. With all eight we have
# least squares again.
#
# The components are chosen without looking at $y$. So both methods do badly if $y$ depends mainly
# on a direction with a small singular value, as in the explorer's last question.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The lasso
#
# The **lasso** adds to SSE the term $\lambda\sum |c_j|$ in place of $\lambda\sum c_j^2$. It sets
# some slopes to exactly 0.

# %% [markdown] slideshow={"slide_type": "notes"}
# Near 0, a square is almost flat, so ridge gains almost nothing by moving a small slope all the way
# to 0. An absolute value keeps falling at the same rate, so the lasso does gain. It therefore
# shrinks slopes and chooses predictors at the same time. It has no matrix formula, and is found by
# a numerical search, as in scikit-learn's `Lasso`. It suits problems where only a few of many
# predictors matter. Among nearly equal columns, such as our two heights, it tends to keep one, and
# which one can change from sample to sample.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: ridge by least squares
#
# Ridge is least squares with artificial rows. Return the taller matrix $Z_+$ of the derivation, for
# any `Z` and `penalty`. To put `B` below `A`, use `np.vstack([A, B])`.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def with_artificial_rows(Z, penalty):
    return ...  # your code here


check("artificial-rows", with_artificial_rows)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - Expected squared error is squared bias plus variance, so an unbiased estimate need not be the
#   best.
# - Ridge is $(Z^\top Z + \lambda I)^{-1}Z^\top \tilde y$, with standardised predictors.
# - It multiplies direction $j$ by $d_j^2/(d_j^2 + \lambda)$, and so shrinks most where the data say
#   least.
# - The trace of $H_\lambda$ measures flexibility. Choose $\lambda$ by cross-validation.

# %% [markdown] slideshow={"slide_type": "notes"}
# [Lesson 23](23_splines.ipynb) meets the same trade-off when it chooses how flexible a curve should
# be.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/22_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - James and others, *An Introduction to Statistical Learning*, section 6.2, "Shrinkage Methods"
#   (free online), for ridge and the lasso side by side.
# - Hastie, Tibshirani and Friedman, *The Elements of Statistical Learning*, 2nd edition, section
#   3.4.1, "Ridge Regression" (free online), for more on the SVD.
# - Ding, *Linear Model and Extensions*, chapter 14, "Ridge Regression" (free online), which is
#   harder, for the theory.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [21 · The bootstrap](21_bootstrap.ipynb) | Next: [23 · Splines](23_splines.ipynb) |
# [Map and glossary](00_start_here.ipynb)
