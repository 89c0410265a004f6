# %% [markdown] slideshow={"slide_type": "slide"}
# # 02 · A line through simulated data
#
# We make data from a known line, and use one matrix formula to estimate that line from the data.

# %% [markdown] slideshow={"slide_type": "notes"}
# If some points are scattered about a line, can we find the line from the points alone? With real
# data we could never check our answer, because nobody knows the true line. So we will **simulate**
# data: we choose the line ourselves, and let the computer add random errors.
#
# You need to be able to multiply matrices. This table has what we use from
# [lesson 01](01_matrices.ipynb).
#
# | On paper | In NumPy | Meaning |
# | :-- | :-- | :-- |
# | $AB$ | `A @ B` | the matrix product (`*` multiplies entry by entry) |
# | $A^\top$ | `A.T` | the transpose: rows become columns |
# | $I$ | `np.eye(n)` | the identity matrix, which changes nothing: $IA = A$ |
# | $A^{-1}$ | `inv(A)` | the inverse of a square matrix: $A^{-1}A = I$ |
# | $u^\top v$ | `u @ v` | the dot product, $\sum u_iv_i$. When it is 0, $u$ and $v$ are orthogonal (at right angles) |
# | $u^\top u$ | `u @ u` | the sum of squares of $u$, which is its squared length |

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 75 minutes: the model 10, the explorer 10, the formula 10, residuals and R² 10, the slider 10,
# `makeX` 15, the closing exercises 10. For two meetings, stop after the slider. Before you fit the
# `makeX` data, ask for a show of hands: is the slope below 1, about 1, or above 1? The formula is
# used here without proof, and derived in lesson 03.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Write a regression as one matrix equation, and fit it in one line of NumPy.
# - Compute fitted values, residuals and $R^2$.
# - Build a slider that refits the line as you move it.
# - Explain what noise in $x$ does to a fitted line.

# %% slideshow={"slide_type": "notes"}
import numpy as np
from numpy.linalg import inv

from course import check, explore
from helpers import design_matrix, makeX, normal_equations, ols, show

# %% [markdown] numbers="0.5, 30" slideshow={"slide_type": "slide"}
# ## Make data from a known line
#
# Choose a line with intercept 2 and slope 0.5. Take 30 values of $x$, and add a random error to the
# height of the line at each one.

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(2)
x = rng.uniform(0, 10, size=30)
errors = rng.normal(0, 1, size=30)
y = 2 + 0.5 * x + errors

# %% [markdown] slideshow={"slide_type": "notes"}
# `rng` makes random numbers. The number in `default_rng` is its **seed**: with the same seed, you
# get the same random numbers as we did. The values of $x$ are drawn at random between 0 and 10,
# with every value equally likely. The errors are drawn from a normal distribution with mean 0 and
# standard deviation 1.
#
# We call $x$ the **predictor** (or explanatory variable, or independent variable). We call $y$ the
# **response** (or outcome, or dependent variable). Each pair of $x$ and $y$ is one **observation**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The data and the true line

# %% alt="Thirty points scattered above and below a dotted, rising line, which is the true line." slideshow={"slide_type": "-"}
from course import figures

beta = np.array([2, 0.5])
figures.lines(x, y, {}, truth=beta)

# %% [markdown] slideshow={"slide_type": "notes"}
# `beta` holds the intercept and the slope that we chose. The empty `{}` is where we will later put
# fitted lines. The errors average zero in the long run, so the line gives the mean of $y$ at each
# $x$. The points are equally spread about it at every $x$, because all the errors come from one
# distribution.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Thirty equations, written once
#
# Each $y_i$ is the height of a line with intercept $\beta_0$ and slope $\beta_1$, plus an
# **error** $\varepsilon_i$:
#
# $$y_i = \beta_0 \cdot 1 + \beta_1 x_i + \varepsilon_i$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# Put all $n$ of these equations one above another, and they become one matrix equation:
#
# $$\begin{bmatrix} y_1 \\ \vdots \\ y_n \end{bmatrix} = \begin{bmatrix} 1 & x_1 \\ \vdots & \vdots \\ 1 & x_n \end{bmatrix} \begin{bmatrix} \beta_0 \\ \beta_1 \end{bmatrix} + \begin{bmatrix} \varepsilon_1 \\ \vdots \\ \varepsilon_n \end{bmatrix} \qquad \text{or} \qquad y = X\beta + \varepsilon$$

# %% [markdown] slideshow={"slide_type": "notes"}
# This is the **linear model**. The Greek letters are "beta" and "epsilon", and $n$ is the number of
# observations. The entries of $\beta$ are the **coefficients** (or parameters).
#
# Multiply out the top row, and you get the equation for observation 1. That explains the column of
# ones: every coefficient needs a column to multiply, and the intercept is multiplied by 1 in every
# row.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The design matrix
#
# $X$ is the **design matrix**. It has a row for each observation and a column for each coefficient.

# %% slideshow={"slide_type": "fragment"}
X = np.column_stack([np.ones(len(x)), x])
show(y=y, X=X, β=beta, ε=errors, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# `np.ones(len(x))` makes as many ones as `x` has entries, and `np.column_stack` puts vectors side by
# side. `show` prints the result, and leaves out the middle rows. Check the top row by hand: the first
# $y$ should be 2, plus half the first $x$, plus the first error. The next cell checks every row.

# %% slideshow={"slide_type": "notes"}
assert np.allclose(y, X @ beta + errors)

# %% [markdown] slideshow={"slide_type": "notes"}
# `np.allclose` asks whether two arrays are equal apart from rounding. `assert` stops with an error
# message when a claim is false. Here nothing was printed, so the claim is true. We will state many
# facts in this way.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Which line is best?
#
# Now pretend that we know only $x$ and $y$. To score any line $b_0 + b_1x$, take each point's
# vertical distance from it, square it, and add up:
#
# $$\text{SSE} = \sum_i \big(y_i - (b_0 + b_1x_i)\big)^2$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Ordinary least squares** (OLS) chooses the line with the smallest SSE.

# %% [markdown] slideshow={"slide_type": "notes"}
# SSE stands for the **sum of squared errors**. Other books call it the residual sum of squares, or
# RSS. The distances are vertical because we want to predict $y$ from $x$, so it is mistakes in $y$
# that matter. Squaring stops points above the line from cancelling points below it. It also makes
# one large distance count for more than several small ones with the same total.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** Does the true line have the smallest SSE?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Try to make the SSE small

# %% slideshow={"slide_type": "-"}
explore.best_line(x, y)

# %% [markdown] slideshow={"slide_type": "notes"}
# In the first panel, each vertical distance is the side of a square, so the SSE is the total area
# of the squares. The explorer calls these distances *residuals*, and writes them as $e$. In the
# second, each possible line is one point, given by its intercept and its slope. Each ring, or
# **contour**, joins lines that have equal SSE.

# %% [markdown] numbers="beta[1], explore.best_line(x, y).scene(intercept=2, slope=0.5).caption, ols(X, y).coefficients, ols(X, y).ss_error" slideshow={"slide_type": "slide"}
# ### Questions about the SSE
#
# 1. Set the true line, with intercept 2 and slope 0.5. Is its SSE the smallest?
#
#    <details><summary>Answer</summary>
#
#    No. Its SSE is 29.65. Another line follows the errors of this sample a little better.
#
#    </details>
#
# 2. Make the SSE as small as you can. Then turn on "show least squares". Is yours lower?
#
#    <details><summary>Answer</summary>
#
#    No. Least squares has intercept 2.15, slope 0.518 and SSE 27.93.
#
#    </details>
#
# 3. From there, raise the slope. How must the intercept change to keep the SSE low?
#
#    <details><summary>Answer</summary>
#
#    It must fall, so that the line still passes through the middle of the points. That is why the
#    contours are tilted.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## One formula finds the best line
#
# $$b = (X^\top X)^{-1}X^\top y$$

# %% slideshow={"slide_type": "fragment"}
b = inv(X.T @ X) @ X.T @ y
show(b=b, β=beta, decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# $b$ is the least-squares **estimate** of $\beta$. Many books write it as $\hat\beta$, "beta hat".

# %% [markdown] numbers="b, b[1]" slideshow={"slide_type": "notes"}
# The code is the formula, symbol for symbol. Follow the shapes. $X^\top X$ is $2 \times 2$, and so
# is its inverse. $X^\top y$ has two entries. So $b$ has two entries, one for each column of $X$.
# [Lesson 03](03_normal_equations.ipynb) proves that this $b$ has the smallest SSE.
#
# The fitted line is $2.15 + 0.52\,x$. Its **slope** says that where $x$ is greater by 1, we predict a
# $y$ that is greater by 0.52. Its **intercept** is the prediction at $x = 0$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The estimate and the truth

# %% alt="The thirty points, with the red least-squares line running just above the dotted true line." slideshow={"slide_type": "-"}
figures.lines(x, y, {"least squares": b}, truth=beta)

# %% [markdown] slideshow={"slide_type": "notes"}
# The formula used only $X$ and $y$, and it came close to the line that we chose. It is not exact,
# because it cannot tell which part of each $y$ is error. So the true line did not have the smallest
# SSE.
#
# Were we just lucky? To find out, keep $X$ and $\beta$, draw new errors, and fit again, many times.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### A thousand more samples

# %% slideshow={"slide_type": "-"}
rng = np.random.default_rng(0)
slopes = []
for _ in range(1000):
    y_again = X @ beta + rng.normal(0, 1, size=30)
    b_again = inv(X.T @ X) @ X.T @ y_again
    slopes.append(b_again[1])

show(mean=np.mean(slopes), sd=np.std(slopes), decimals=2)

# %% [markdown] numbers="np.mean(slopes), np.std(slopes)" slideshow={"slide_type": "notes"}
# The estimated slopes average 0.50, which is the true slope. Their standard deviation is 0.07, so one
# sample usually misses by about that much or less. Our sample was closer than most.
# [Lesson 09](09_sampling_variation.ipynb) finds both numbers by algebra.

# %% [markdown] numbers="beta[1]" slideshow={"slide_type": "slide"}
# ### Exercise: an unlucky sample
#
# Take the same true line, $2 + 0.5\,x$, with only four observations, at $x = 1, 2, 3, 4$. Choose
# four errors, each from −1 to 1, so that the least-squares slope is **negative**. Each can be a
# whole number.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
unlucky = ...  # your answer here
check("unlucky-errors", unlucky)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Fitted values and residuals
#
# The **fitted values** $\hat y = Xb$ are the heights of the fitted line. The **residuals**
# $e = y - \hat y$ are the data minus those heights.

# %% slideshow={"slide_type": "fragment"}
y_hat = X @ b
e = y - y_hat
show(y=y, ŷ=y_hat, e=e, ε=errors, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# Read $\hat y$ as "y hat". A residual is positive when its point lies above the fitted line.
#
# Compare the last two columns: the residuals are close to the errors, but not equal to them. An error
# is measured from the *true* line, and with real data we never see it. A residual is measured from
# the *fitted* line, so we can always compute it. Despite its name, the SSE is the sum of the squared
# residuals, $e^\top e$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Data = fitted value + residual

# %% alt="Blue data points, each joined by a vertical purple residual to a green diamond, its fitted value, on the red line." slideshow={"slide_type": "-"}
figures.fitted_line(x, y, b, y_hat)

# %% [markdown] slideshow={"slide_type": "notes"}
# Every green diamond is on the red line, directly above or below its observation.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### A check on any least-squares fit
#
# The residuals are orthogonal to every column of $X$:
#
# $$X^\top e = 0$$

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(Xte=X.T @ e)

# %% [markdown] slideshow={"slide_type": "notes"}
# Both entries are zero, apart from rounding errors that are too small for `show` to print. Each entry
# is the dot product of one column of $X$ with $e$.
#
# - The column of ones gives $\sum e_i = 0$. The residuals add up to zero, so moving the line up or
#   down cannot lower the SSE.
# - The column $x$ gives $\sum x_ie_i = 0$. The residuals have no straight-line trend in $x$, so
#   tilting the line cannot lower the SSE either.
#
# Here is why the formula for $b$ always gives $X^\top e = 0$.
#
# 1. Since $e = y - Xb$, we have $X^\top e = X^\top y - X^\top Xb$.
# 2. Put in the formula: $X^\top Xb = X^\top X(X^\top X)^{-1}X^\top y$.
# 3. A matrix times its inverse is $I$, so $X^\top Xb = X^\top y$.
# 4. So the two terms in step 1 are equal, and $X^\top e = 0$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: two missing residuals
#
# A line is fitted by least squares to four points, at $x = 0, 1, 2, 3$. The first two residuals are
# 1 and −3. Find the other two exactly, and give them as a list.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
last_two = ...  # your answer here
check("two-missing-residuals", last_two)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## How good is the line?
#
# Without $x$, we would predict the mean $\bar y$ for every point. The sum of squares that this leaves
# is the **total sum of squares**, SST.
#
# $$\text{SST} = \sum_i (y_i - \bar y)^2 \qquad R^2 = 1 - \frac{\text{SSE}}{\text{SST}}$$

# %% slideshow={"slide_type": "fragment"}
SSE = e @ e
SST = np.sum((y - y.mean()) ** 2)
show(SSE=SSE, SST=SST, R_squared=1 - SSE / SST, decimals=2)

# %% [markdown] numbers="1 - SSE / SST" slideshow={"slide_type": "notes"}
# Using $x$ removes 67% of the total sum of squares. That share is $R^2$, "R squared" (or the
# coefficient of determination). It is 1 for a line through every point, and 0 for a line that does no
# better than the mean. Our model is exactly right, and $R^2$ is still well below 1, because no line
# can predict the errors.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Build a slider
#
# **Predict.** Make every error three times as large. What happens to the gap between the fitted slope
# and the true slope?
#
# We could edit a cell and run it again for each size of error. The function `interact` does that for
# us, each time that a slider moves.

# %% slideshow={"slide_type": "-"}
import matplotlib.pyplot as plt
from ipywidgets import interact

# %% [markdown] slideshow={"slide_type": "notes"}
# The next cell has an ordinary function, `refit`, with one new line above it.
#
# - `refit` makes data whose errors are `sigma` times ours, fits a line, and draws it. The letter
#   $\sigma$, "sigma", is the usual name for the standard deviation of the errors.
# - The line `@interact(...)` makes a slider for the argument `sigma`. The three numbers are its lowest
#   value, its highest value and its step. It starts at the default value in the `def` line. At the
#   start of a line, `@` is not a matrix product: it hands the function below it to `interact`.
# - `ylim` fixes the vertical axis. Without it the axis would stretch, and hide the change.
# - `plt.show()` displays the finished figure.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The size of the errors


# %% alt="The thirty points with the true line and the least-squares line. A slider sets the size of the errors, and the title gives the fitted slope." slideshow={"slide_type": "-"} tags=["show-code"]
@interact(sigma=(0.0, 4.0, 0.25))
def refit(sigma=1.0):
    new_y = X @ beta + sigma * errors
    new_b = inv(X.T @ X) @ X.T @ new_y
    figures.lines(x, new_y, {"least squares": new_b}, truth=beta, ylim=(-6, 16))
    plt.title(f"fitted slope {new_b[1]:.3f}", fontsize=14)
    plt.show()


# %% [markdown] numbers="b[1] - beta[1], normal_equations(X, X @ beta + 3 * errors)[1] - beta[1]" slideshow={"slide_type": "notes"}
# At `sigma = 0` there are no errors, and the formula gives exactly $\beta$. At `sigma = 1` the fitted
# slope is too large by 0.018, and at `sigma = 3` by 0.053. Errors that are three times as large
# make the gap exactly three times as large (these two numbers are rounded).

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Your turn: a slider of your own
#
# Build a slider called `shift`, from −8 to 8, that adds its value to the first $y$ only. Refit the
# line and draw it. Does raising that point raise the slope, or lower it?

# %% [markdown] slideshow={"slide_type": "notes"}
# This needs the notebook, because a web page cannot run `interact`. The next cell starts the
# function for you. Add the lines that fit and draw, and then put an `@interact` line above the
# `def`. We change a copy of `y`, so that the rest of the lesson keeps the original.


# %% slideshow={"slide_type": "notes"}
def move_one_point(shift=0.0):
    new_y = y.copy()
    new_y[0] = y[0] + shift
    # Fit a line to new_y here, and draw it.


# %% [markdown] slideshow={"slide_type": "fragment"}
# <details><summary>Answer</summary>
#
# ```python
# @interact(shift=(-8.0, 8.0, 0.5))
# def move_one_point(shift=0.0):
#     new_y = y.copy()
#     new_y[0] = y[0] + shift
#     new_b = inv(X.T @ X) @ X.T @ new_y
#     figures.lines(x, new_y, {"least squares": new_b}, truth=beta, ylim=(-6, 16))
#     plt.show()
# ```
#
# It lowers the slope. That point is left of the middle, so it lifts the left end of the line.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A different way to make data
#
# So far we made $y$ from $x$. The helper `makeX` works the other way round. We draw $y$ first, and it
# makes $x$ by adding noise to $y$.

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(4)
y_exact = rng.normal(0, 1, size=100)
X_noisy = makeX(y_exact, 1, rng=rng)
x_noisy = X_noisy[:, 1]

# %% [markdown] numbers="0.25" slideshow={"slide_type": "notes"}
# These are new data, and they have nothing to do with our first line.
#
# Think of $y$ as an exact quantity, and of $x$ as an inaccurate measurement of it. Our job is to
# predict the quantity from the measurement. The noise has two parts: a jump of −1, 0 or 1, chosen
# at random, and a normal draw with standard deviation 0.25. Both parts average zero.
#
# The `1` in the call to `makeX` asks for one predictor. `makeX` returns a whole design matrix, so
# the predictor is its second column. That is `X_noisy[:, 1]`, because Python counts from 0. To read
# the few lines of `makeX`, which are in `helpers/textbook.py`, type `makeX??` in a new cell and run
# it.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Each $x$ is $y$ plus noise
#
# **Predict.** What slope will the least-squares line have?

# %% alt="A cloud of 100 points that rises from lower left to upper right, with y against x." slideshow={"slide_type": "-"}
figures.lines(x_noisy, y_exact, {})

# %% [markdown] slideshow={"slide_type": "notes"}
# Imagine a line through the points. Write down your guess for its slope before you read on.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The same formula, on the new data

# %% slideshow={"slide_type": "-"}
b_noisy = inv(X_noisy.T @ X_noisy) @ X_noisy.T @ y_exact
show(b=b_noisy, decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# The slope is far below 1.

# %% [markdown] slideshow={"slide_type": "notes"}
# It is natural to guess 1, since $x$ equals $y$ apart from noise. A line drawn by eye tends instead
# to follow the cloud of points from one end to the other. Such a line passes through the two means,
# and rises by one standard deviation of $y$ for each standard deviation of $x$. Let us compare that
# line with least squares, and with a line of slope 1.

# %% slideshow={"slide_type": "notes"}
eye_slope = y_exact.std() / x_noisy.std()
by_eye = [y_exact.mean() - eye_slope * x_noisy.mean(), eye_slope]
three_lines = {"least squares": b_noisy, "along the cloud": by_eye, "slope 1": [0, 1]}

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Least squares is the flattest of the three

# %% alt="The cloud with three lines. The dotted line of slope 1 is the steepest, a dashed line runs along the cloud, and the red least-squares line is the flattest." slideshow={"slide_type": "-"}
figures.lines(x_noisy, y_exact, three_lines)

# %% [markdown] slideshow={"slide_type": "notes"}
# The dashed line may look like the best fit, because it treats $x$ and $y$ alike. Least squares does
# not: it counts only vertical distances. Look at the points furthest to the right. Most of them are
# below the line of slope 1, so at such an $x$ that line predicts too much.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The SSE of each line

# %% slideshow={"slide_type": "-"}
for name, line in three_lines.items():
    misses = y_exact - X_noisy @ line
    print(f"{name}: SSE = {misses @ misses:.1f}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# A very large $x$ usually comes from a large $y$ *and* some positive noise. So the best prediction of
# $y$ is less extreme than $x$. **Noise in $x$ flattens the line.**

# %% [markdown] numbers="0.25, 0.25, 2 / 3 + 0.25**2, 1 / (1 + 2 / 3 + 0.25**2)" slideshow={"slide_type": "notes"}
# The flattest line has the smallest SSE. This flattening is called **attenuation** (or regression
# dilution). We can work out its size from the slope formula of a first statistics course, which
# [lesson 03](03_normal_equations.ipynb) shows to be the same as ours. It uses the **covariance** of
# $x$ and $y$: the average product of their distances from their means.
#
# 1. The least-squares slope is the covariance of $x$ and $y$, divided by the variance of $x$.
# 2. Here $x$ is $y$ plus noise. So that covariance has two parts: the covariance of $y$ with
#    itself, and the covariance of the noise with $y$.
# 3. The first part is the variance of $y$, which we chose to be 1. The second is 0, because the
#    noise is independent of $y$. So the covariance of $x$ and $y$ is 1.
# 4. The variances of independent parts add up. So the variance of $x$ is $1 + v$, where $v$ is the
#    variance of the noise.
# 5. The jump has mean 0, so its variance is its average square, $(1 + 0 + 1)/3$. The normal draw
#    has variance $0.25^2$. These add up too, so $v = 2/3 + 0.25^2 = 0.729$.
# 6. By steps 1, 3 and 4, the slope in a very large sample is $1/(1 + v) = 0.578$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### More data do not bring the slope to 1
#
# If the noise has variance $v$, the slope tends to $1/(1 + v)$. Try a million points.

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(3)
many_y = rng.normal(0, 1, size=1_000_000)
many_X = makeX(many_y, 1, rng=rng)
many_b = inv(many_X.T @ many_X) @ many_X.T @ many_y
show(slope=many_b[1], theory=1 / (1 + 2 / 3 + 0.25**2), decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"}
# The large sample agrees with the theory. A sample of a hundred points gives a slope somewhere near
# this value, and not near 1. So our low slope was not bad luck.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What kind of data does `makeX` make?
#
# In our first data, the mean of $y$ at each $x$ was on a line, and the spread was the same at every
# $x$. To see whether that is true here, look at the points near one value of $x$.


# %% slideshow={"slide_type": "fragment"}
def y_near(place):
    is_near = np.abs(many_X[:, 1] - place) < 0.05
    return many_y[is_near]


# %% [markdown] slideshow={"slide_type": "notes"}
# `is_near` holds True or False for each of the million points, and `many_y[is_near]` keeps the values
# where it is True. We take their mean and standard deviation at four places, and compare each mean
# with the height of the least-squares line.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The mean and the spread of $y$ at four places

# %% slideshow={"slide_type": "-"}
places = np.array([0, 1, 2, 3])
heights = many_b[0] + many_b[1] * places
means = [y_near(place).mean() for place in places]
spreads = [y_near(place).std() for place in places]
show(x=places, line=heights, mean=means, sd=spreads, decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# The mean of $y$ at each $x$ is **not on a line**, and the spread is **not constant**.

# %% [markdown] numbers="means[1], means[3], spreads[0], spreads[3]" slideshow={"slide_type": "notes"}
# At $x = 1$ the mean of $y$ is 0.50, which is below the line. At $x = 3$ it is 1.98, which is above
# the line. The standard deviation of $y$ falls from 0.74 at $x = 0$ to 0.37 at $x = 3$. The cause
# is the jump in the noise. At $x = 0$, the jump could have been any of −1, 0 and 1. At $x = 3$ it
# was almost certainly 1, because $y$ is rarely as large as 3. So there we know more about $y$.
#
# So data from `makeX` have no true line in the sense of our first data. We never chose a $\beta$ for
# them. Least squares still finds the straight line with the smallest SSE, and $X^\top e = 0$ still
# holds. That line is an approximation to a gently curved mean, as it often is with real data.
#
# [Lesson 04](04_many_predictors.ipynb) uses `makeX` again, for ten predictors. When we need the
# linear model to be exactly true, we will make $y$ from a known $\beta$, as we did at the start.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: add noise to $y$
#
# Take the million points. Keep $x$ as it is, and add new, independent noise to $y$. What happens?
# Give one letter, in quotes.
#
# - **a.** The slope and $R^2$ both fall.
# - **b.** The slope stays about the same, and $R^2$ falls.
# - **c.** Both stay about the same.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
answer = ...  # your answer here
check("noise-in-y", answer)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Write your own regression program
#
# ### Exercise: build a design matrix
#
# Try these three exercises without looking back. First, write a function that takes a vector `x` of
# any length and returns the design matrix for a line.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_design(x):
    return ...  # your code here


check("design-matrix", my_design)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: from data to coefficients
#
# Write a function that takes the vectors `x` and `y` and returns $b$: the intercept, then the
# slope.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_line(x, y):
    return ...  # your code here


check("fit-a-line", my_line)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: compute $R^2$
#
# Given a design matrix `X` (its ones are already there) and `y`, fit the model and return $R^2$.
# `X` may have more than two columns, one for each further predictor. The formula for $b$ is the
# same, and the fitted values are still `X @ b`.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_r_squared(X, y):
    return ...  # your code here


check("r-squared", my_r_squared)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The same, with helpers
#
# `design_matrix` adds the ones, and `normal_equations` is the formula for $b$. `ols` gives $b$ and
# everything that follows from it.

# %% slideshow={"slide_type": "fragment"}
assert np.allclose(design_matrix(x), X)
assert np.allclose(normal_equations(X, y), b)

fit = ols(X, y)
show(b=fit.coefficients, R_squared=fit.r_squared, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# These are the numbers that we found for our first data. Try `fit.fitted` and `fit.residuals` too.
# `fit` alone shows a summary table, most of which is explained in lessons 08 to 10.
#
# The first two helpers are in `helpers/textbook.py`. Run `normal_equations??`, and you will find the
# line that you typed. The results of `ols` are in the class `Fit`, in `helpers/fit.py`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - The linear model is $y = X\beta + \varepsilon$. The column of ones in $X$ is for the intercept.
# - $b = (X^\top X)^{-1}X^\top y$ has the smallest SSE, and it estimates $\beta$.
# - $\hat y = Xb$, $e = y - \hat y$, and $X^\top e = 0$. $R^2$ compares the line with the mean of $y$.
# - Noise in $y$ makes the slope less precise. Noise in $x$ makes it flatter.

# %% [markdown] slideshow={"slide_type": "notes"}
# [Lesson 03](03_normal_equations.ipynb) shows where the formula comes from. The core path continues
# at [lesson 05](05_hat_matrix.ipynb).

# %% [markdown] numbers="928" slideshow={"slide_type": "slide"}
# ## Going further: Galton's heights
#
# Francis Galton (1886) recorded the heights of 928 adult children, and the average height of each
# child's parents. We can predict either from the other.
#
# **Predict.** Will the two fits give the same line?

# %% slideshow={"slide_type": "notes"}
from helpers import load

galton = load("galton")
parent, child = galton["parent"], galton["child"]

# %% slideshow={"slide_type": "fragment"}
child_on_parent = normal_equations(design_matrix(parent), child)
parent_on_child = normal_equations(design_matrix(child), parent)
show(child_on_parent=child_on_parent, parent_on_child=parent_on_child, decimals=2)

# %% [markdown] numbers="child_on_parent[1], parent_on_child[1]" slideshow={"slide_type": "notes"}
# `load` reads one of the course's data sets as a table. "Child on parent" means that the child's
# height is the response. If the two fits were the same line, one slope would be 1 divided by the
# other. But they are 0.65 and 0.33, both below 1. So there are two different lines.
#
# To draw the second line on the same axes, we solve $\text{parent} = a_0 + a_1\,\text{child}$ for the
# child's height. Galton rounded his heights, so many points coincide. For the picture only, we move
# each point by a small random amount, which is called **jitter**.

# %% slideshow={"slide_type": "notes"}
a0, a1 = parent_on_child
both = {"child on parent": child_on_parent, "parent on child": [-a0 / a1, 1 / a1]}
rng = np.random.default_rng(3)
jittered = galton + rng.uniform(-0.45, 0.45, galton.shape)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Each direction has its own line

# %% alt="Children's heights against their parents'. The line that predicts the child is shallow, and the line that predicts the parents is steep. They cross at the middle of the cloud." slideshow={"slide_type": "-"}
figures.lines(
    jittered["parent"],
    jittered["child"],
    both,
    xlabel="parents' height (inches)",
    ylabel="child's height (inches)",
    ylim=(60, 76),
)

# %% [markdown] slideshow={"slide_type": "notes"}
# One line makes the vertical distances small, and the other makes the horizontal distances small.
# The children of very tall parents are, on average, shorter than their parents. And the parents of
# very tall children are, on average, shorter than their children. This is **regression to the
# mean**, and it gave regression its name.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/02_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Gelman, Hill and Vehtari, *Regression and Other Stories*, chapter 6, "Background on regression
#   modeling" (free online), for fitting a line to simulated data, and for regression to the mean.
# - Penn State, *STAT 501: Regression Methods*, section 5.4, "A Matrix Formulation of the Multiple
#   Regression Model" (free online), for a second introduction to $y = X\beta + \varepsilon$.
# - Kutner, Nachtsheim, Neter and Li, *Applied Linear Statistical Models*, chapter 5, "Matrix Approach
#   to Simple Linear Regression Analysis", for a textbook account of one predictor in matrix form.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [01 · Matrices](01_matrices.ipynb) | Next:
# [03 · The normal equations](03_normal_equations.ipynb) | [Map and glossary](00_start_here.ipynb)
