# %% [markdown] slideshow={"slide_type": "slide"}
# # 03 · The normal equations
#
# We derive $b = (X^\top X)^{-1}X^\top y$, and prove that no other coefficients have a smaller SSE.

# %% [markdown] slideshow={"slide_type": "notes"}
# There are infinitely many lines. How can one formula find the best without trying the others? In
# [lesson 02](02_simulated_data.ipynb) we used the formula without proof. Here we derive it, with no
# calculus, and work it by hand on seven points. The main idea also gives a test for any regression
# program, and we will use it to find a bug.
#
# From [lesson 01](01_matrices.ipynb) you need orthogonal vectors, linear independence, and the rule
# $(AB)^\top = B^\top A^\top$.

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 60 minutes: the three lines and the explorer 15, the equations and the inverse 10, the proof
# of the minimum 10, the hand calculation 10, the bug hunt and exercises 15. Do both proofs on the
# board. In the second, stop at the middle term and ask the room why it is zero.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Derive the normal equations, and say when they have just one solution.
# - Prove that their solution has the smallest SSE.
# - Fit a line by hand from five sums.
# - Test whether a program really gives least squares.

# %% slideshow={"slide_type": "notes"}
import numpy as np
from numpy.linalg import inv, norm

from course import check, explore, figures
from helpers import design_matrix, load, normal_equations, show

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What makes a line the best?
#
# In seven trials, $x$ grams of soap made suds (foam) of height $y$.

# %% slideshow={"slide_type": "notes"}
dishes = load("soap_suds")
x, y = dishes["soap"].to_numpy(), dishes["suds"].to_numpy()
X = design_matrix(x)

# %% slideshow={"slide_type": "-"}
show(X=X, y=y)

# %% [markdown] slideshow={"slide_type": "notes"}
# More soap goes with higher suds. `load` reads the table, `.to_numpy()` turns one of its columns into
# a vector, and `design_matrix` adds the column of ones. The data are from Draper and Smith's *Applied
# Regression Analysis*.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** The residuals of some line add up to zero. Must that line fit well?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Three lines through the point of means

# %% alt="Seven rising points and three lines that cross at their centre: one rises with the points, one is flat, and one falls." slideshow={"slide_type": "-"}
candidates = {}
for slope in [9.5, 0, -9.5]:
    candidates[f"slope {slope}"] = [y.mean() - slope * x.mean(), slope]

figures.lines(x, y, candidates, xlabel="soap (g)", ylabel="suds height")

# %% [markdown] slideshow={"slide_type": "notes"}
# We chose each intercept so that the line passes through the **point of means**, $(\bar x, \bar y)$.
# One line fits well, one ignores $x$, and one slopes the wrong way. Now look at their residuals.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Three sums for each line

# %% slideshow={"slide_type": "-"}
for line in candidates.values():
    misses = y - X @ line
    show(slope=line[1], Σe=misses.sum(), Σxe=x @ misses, SSE=misses @ misses, decimals=1)

# %% [markdown] slideshow={"slide_type": "notes"}
# So the answer is no. All three lines have residuals that add up to zero, and two of them have a
# very large SSE, $e^\top e$.
#
# What separates the good line from the others is the second sum, $\sum x_ie_i$. For the two poor
# lines it is positive: their residuals are negative where $x$ is small and positive where $x$ is
# large. Raising the slope would bring those residuals closer to zero. For the good line, both sums
# are zero.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### $Xb$ is a linear combination of two columns

# %% slideshow={"slide_type": "-"}
explore.column_blend()

# %% [markdown] slideshow={"slide_type": "notes"}
# The vector of fitted values is $b_0$ times the column of ones, plus $b_1$ times the soap column. The
# bars in the first panel show these two parts. The bars in the second are the two sums, which are
# the entries of $X^\top e$. You have two coefficients to choose, and two sums to make zero.

# %% [markdown] numbers="explore.column_blend().scene().caption.partition('SSE')[2], y.mean() - 5 * x.mean(), explore.column_blend().scene(b0=y.mean() - 5 * x.mean(), b1=5).caption.partition('SSE')[2], normal_equations(X, y), explore.column_blend().scene(b0=-75 / 28, b1=9.5).caption" slideshow={"slide_type": "slide"}
# ### Questions about the two sums
#
# 1. At the start, $\sum e$ is already zero. Is the fit good?
#
#    <details><summary>Answer</summary>
#
#    No. The line is flat, $\sum xe$ is positive, and the SSE is 651.71.
#
#    </details>
#
# 2. Set $b_1$ to 5. Then use $b_0$ to make $\sum e$ zero again. What happened to the SSE?
#
#    <details><summary>Answer</summary>
#
#    At $b_0 = 22.07$, the SSE has fallen to 161.71. $\sum xe$ is smaller too, but not yet zero.
#
#    </details>
#
# 3. Continue until both sums are zero. Can you lower the SSE from there?
#
#    <details><summary>Answer</summary>
#
#    No. At $b_0 = -2.68$ and $b_1 = 9.5$ the SSE is 19.96, and every change raises it.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The normal equations
#
# Require the residuals to be orthogonal to **every** column of $X$:
#
# $$X^\top (y - Xb) = 0$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# Multiply out the brackets, and move one term across. These are the **normal equations**:
#
# $$X^\top X\,b = X^\top y$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# Multiply both sides on the left by the inverse of $X^\top X$:
#
# $$b = (X^\top X)^{-1}X^\top y$$

# %% [markdown] slideshow={"slide_type": "notes"}
# We started from $X^\top e = 0$, because the best line in the explorer made both sums zero. This is
# one equation for each column of $X$, so there are as many equations as unknown coefficients. In
# geometry, "normal" means perpendicular. The name has nothing to do with the normal distribution.
#
# Why not solve $Xb = y$ directly? No line passes through all seven points, so that equation has no
# solution. And $X$ is not square, so it has no inverse.
#
# Two things remain to be proved: that $X^\top X$ has an inverse, and that this $b$ has the smallest
# SSE.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### When does the inverse exist?
#
# If the columns of $X$ are linearly independent, then $X^\top X$ is invertible.

# %% [markdown] slideshow={"slide_type": "fragment"}
# For a line, this needs only that the values of $x$ are not all the same.

# %% [markdown] slideshow={"slide_type": "notes"}
# Recall that the columns of a matrix $M$ are linearly independent if $Mc = 0$ only when $c = 0$. We
# assume that this is true for $X$, and we will show that it is true for $X^\top X$.
#
# 1. Suppose that $X^\top Xc = 0$ for some vector $c$. Our aim is to show that $c = 0$.
# 2. Multiply both sides on the left by $c^\top$. This gives $c^\top X^\top Xc = 0$.
# 3. By the rule for the transpose of a product, $c^\top X^\top = (Xc)^\top$. So $(Xc)^\top (Xc) = 0$.
# 4. The left side is the sum of the squares of the entries of $Xc$. A sum of squares is zero only if
#    every entry is zero, so $Xc = 0$.
# 5. The columns of $X$ are linearly independent, so $c = 0$.
# 6. Steps 1 to 5 show that the columns of $X^\top X$ are linearly independent.
# 7. $X^\top X$ is square: it has one row and one column for each column of $X$. By lesson 01, a square
#    matrix with linearly independent columns is invertible.
#
# If all the values of $x$ are the same, the column $x$ is a multiple of the column of ones. Then the
# points lie one above another, and they cannot tell us a slope.
# [Lesson 06](06_collinearity.ipynb) is about linearly dependent columns.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Why $b$ has the smallest SSE
#
# Let $b$ solve the normal equations, and let $c$ be any other coefficients. Then
#
# $$\text{SSE}(c) = \text{SSE}(b) + \|X(c - b)\|^2$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# The last term is a squared length, so it is never negative. No $c$ does better than $b$.

# %% [markdown] slideshow={"slide_type": "notes"}
# Here $\text{SSE}(c) = \|y - Xc\|^2$ is the SSE that the coefficients $c$ give. For the proof, write
# $e = y - Xb$ for the residuals of $b$. Write $g = X(c - b)$ for the gap between the two vectors of
# fitted values.
#
# 1. Subtract and add $Xb$ in the residuals of $c$: $y - Xc = (y - Xb) - (Xc - Xb) = e - g$.
# 2. The SSE is the squared length of the residuals, so $\text{SSE}(c) = (e - g)^\top (e - g)$.
# 3. Multiply out the brackets, to get $e^\top e - e^\top g - g^\top e + g^\top g$. The dot products
#    $e^\top g$ and $g^\top e$ are equal, so $\text{SSE}(c) = e^\top e - 2\,g^\top e + g^\top g$.
# 4. By the rule for the transpose of a product, $g^\top e = (c - b)^\top X^\top e$.
# 5. The normal equations say that $X^\top e = 0$. So $g^\top e = 0$, and the middle term of step 3
#    disappears.
# 6. What remains is $\text{SSE}(c) = e^\top e + g^\top g = \text{SSE}(b) + \|X(c - b)\|^2$.
# 7. A squared length is never negative, so $\text{SSE}(c) \ge \text{SSE}(b)$.
# 8. The two are equal only if $X(c - b) = 0$. If the columns of $X$ are linearly independent, that
#    means $c = b$. So $b$ is the only minimum.
#
# Step 6 is Pythagoras' theorem, for the orthogonal vectors $e$ and $g$. No step depends on the number
# of columns of $X$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Check it with numbers


# %% slideshow={"slide_type": "-"}
def SSE(c):
    return np.sum((y - X @ c) ** 2)


b = normal_equations(X, y)
c = np.array([5, 8])
g = X @ (c - b)
show(SSE_of_c=SSE(c), SSE_of_b=SSE(b), squared_gap=norm(g) ** 2, decimals=2)

# %% [markdown] numbers="SSE(c), SSE(b), g @ g" slideshow={"slide_type": "notes"}
# The line $5 + 8x$ has an SSE of 38.00. That is the smallest possible SSE, 19.96, plus 18.04. Change
# `c` to any two numbers and run the cell again.
#
# The helper `normal_equations`, in `helpers/textbook.py`, checks its input and then computes the
# formula as written. `normal_equations??` shows it.

# %% [markdown] numbers="28" slideshow={"slide_type": "slide"}
# ### Exercise: a line that is worse by a given amount
#
# For the soap data, find a change $c - b$ that raises the SSE by 28. Give it as `[change in
# intercept, change in slope]`, in whole numbers or to four significant digits.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
change = ...  # your answer here
check("worse-by-28", change)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## By hand: a table of sums
#
# Each entry is the dot product of two columns.
#
# $$X^\top X = \begin{bmatrix} n & \sum x_i \\ \sum x_i & \sum x_i^2 \end{bmatrix} \qquad X^\top y = \begin{bmatrix} \sum y_i \\ \sum x_iy_i \end{bmatrix}$$

# %% slideshow={"slide_type": "fragment"}
XtX, Xty = X.T @ X, X.T @ y
show(XtX=XtX, Xty=Xty)

# %% [markdown] slideshow={"slide_type": "notes"}
# The top left entry is the dot product of the column of ones with itself, which counts the seven
# rows. However many rows there are, the coefficients depend on the data only through five sums:
# $n$, $\sum x_i$, $\sum x_i^2$, $\sum y_i$ and $\sum x_iy_i$.

# %% [markdown] numbers="XtX[1, 1], -XtX[0, 1], np.linalg.det(XtX), np.linalg.det(XtX), XtX[1, 1], -XtX[0, 1], -XtX[1, 0], Xty, 28 * b[0], 28, 2 * b[1]" slideshow={"slide_type": "slide"}
# ### Invert and multiply
#
# The determinant of $X^\top X$ is $7 \times 218.75 - 38.5^2 = 49$. So
#
# $$b = \frac{1}{49} \begin{bmatrix} 218.75 & -38.5 \\ -38.5 & 7 \end{bmatrix} \begin{bmatrix} 347 \\ 1975 \end{bmatrix} = \begin{bmatrix} -75/28 \\ 19/2 \end{bmatrix}$$

# %% slideshow={"slide_type": "fragment"}
show(inverse=inv(XtX), b=inv(XtX) @ Xty, decimals=6)

# %% [markdown] numbers="b, b[1]" slideshow={"slide_type": "notes"}
# We used the formula for a $2 \times 2$ inverse from lesson 01, and NumPy agrees. The fitted line is
# suds = −2.68 + 9.50 soap: for each extra gram of soap, we predict suds that are higher by 9.5.
#
# The intercept is the height of the line at no soap at all. The data start at 4 grams, so that is an
# **extrapolation**: a prediction outside the range of the data. A negative height there does not
# make the line wrong within the range.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Round only at the end
#
# An often-copied version of this example rounds the inverse to five digits first.

# %% slideshow={"slide_type": "fragment"}
rounded_inverse = np.array([[4.4643, -0.78571], [-0.78571, 0.14286]])
terms = rounded_inverse[1] * Xty
show(b_rounded=rounded_inverse @ Xty, terms_of_the_slope=terms, decimals=2)

# %% [markdown] numbers="rounded_inverse @ Xty, b, terms" slideshow={"slide_type": "notes"}
# It gets −2.67 and 9.51, in place of −2.68 and 9.50. The inverse had five correct digits, and the
# answer has only two. To see why, look at the two terms that add up to the slope: −272.64 and 282.15.
# Each has a small rounding error. When we add them, most of their size cancels, but their errors do
# not. A computer keeps about sixteen digits, and it can lose them in the same way, as
# [lesson 15](15_badly_scaled.ipynb) shows.

# %% [markdown] numbers="15, 55, 20, 68" slideshow={"slide_type": "slide"}
# ### Exercise: from the sums alone
#
# A data set has $n = 5$, $\sum x = 15$, $\sum x^2 = 55$, $\sum y = 20$ and $\sum xy = 68$. Find
# `[b0, b1]` exactly, on paper if you can.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
b_from_sums = ...  # your answer here
check("from-the-sums", b_from_sums)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The formulas of a first course
#
# For a line, solving the two normal equations gives
#
# $$b_1 = \frac{S_{xy}}{S_{xx}} = \frac{\sum x_iy_i - n\bar x\bar y}{\sum x_i^2 - n\bar x^2} \qquad b_0 = \bar y - b_1\bar x$$

# %% [markdown] slideshow={"slide_type": "notes"}
# $S_{xy}$ and $S_{xx}$ are names for the top and the bottom of the fraction. Here are the steps.
#
# 1. The first row of $X^\top Xb = X^\top y$ is $nb_0 + b_1\sum x_i = \sum y_i$.
# 2. Divide by $n$, to get $b_0 + b_1\bar x = \bar y$. So the line passes through the point of means,
#    and $b_0 = \bar y - b_1\bar x$.
# 3. The second row is $b_0\sum x_i + b_1\sum x_i^2 = \sum x_iy_i$.
# 4. Put in $b_0$ from step 2, and write $\sum x_i$ as $n\bar x$. This gives
#    $n\bar x\bar y - b_1n\bar x^2 + b_1\sum x_i^2 = \sum x_iy_i$.
# 5. Collect the terms that contain $b_1$, to get $b_1S_{xx} = S_{xy}$. Then divide by $S_{xx}$.
#
# You may have met the same two sums as $S_{xy} = \sum (x_i - \bar x)(y_i - \bar y)$ and
# $S_{xx} = \sum (x_i - \bar x)^2$. To get the forms above, multiply out those brackets, and use
# $\sum x_i = n\bar x$ and $\sum y_i = n\bar y$. Divided by $n - 1$, the two sums are the sample
# covariance of $x$ and $y$ and the sample variance of $x$. So the slope is that covariance divided
# by that variance.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A bug hunt
#
# This program is meant to use those formulas. It has a mistake that has been widely copied.


# %% slideshow={"slide_type": "fragment"}
def suspect(x, y):
    n = len(x)
    Sxy = np.sum(x * y - n * x.mean() * y.mean())
    Sxx = np.sum(x * x - n * x.mean() * x.mean())
    return np.array([y.mean() - Sxy / Sxx * x.mean(), Sxy / Sxx])


x10, y10 = np.arange(10), np.array([1, 3, 2, 5, 7, 8, 8, 9, 10, 12])
show(b=suspect(x10, y10))

# %% [markdown] slideshow={"slide_type": "notes"}
# `np.arange(10)` gives the whole numbers from 0 to 9. The program runs on these ten points, and its
# answer looks reasonable. Before you read on, think how you could show that it is wrong, with no
# other program to compare it with.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Test its residuals

# %% slideshow={"slide_type": "-"}
X10 = design_matrix(x10)
e10 = y10 - X10 @ suspect(x10, y10)
show(Xte=X10.T @ e10, right_b=normal_equations(X10, y10))

# %% [markdown] slideshow={"slide_type": "fragment"}
# The residuals add up to zero. But $\sum xe$ is not zero, so this line is not least squares.

# %% [markdown] numbers="x10 @ e10, normal_equations(X10, y10)[1], suspect(x10, y10)[1]" slideshow={"slide_type": "notes"}
# The second entry of $X^\top e$ is −23.74. A negative value means that the residuals fall as $x$
# rises, so the line is too steep. The slope should be 1.1697, not 1.4575. If we had checked only the
# sum of the residuals, we would have missed the bug.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: mend it
#
# Compare `suspect` with the formula $b_1 = (\sum xy - n\bar x\bar y) / (\sum x^2 - n\bar x^2)$, and
# write a version that returns the right `[b0, b1]`.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def mended(x, y):
    return ...  # your code here


check("mend-the-bug", mended)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Two more exercises
#
# ### Exercise: the extra SSE, without $y$
#
# Given `X`, the least-squares `b` and other coefficients `c`, return how much larger the SSE of `c`
# is. You are not given $y$.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def extra_sse(X, b, c):
    return ...  # your code here


check("extra-sse", extra_sse)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: a line through the origin
#
# The model $y_i = \beta x_i + \varepsilon_i$ has no intercept, so $X$ is the single column $x$. Use
# the normal equations to find $b$. Must the residuals add up to zero? Give a reason or an example.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
derivation = r"""
...
"""
check("slope-without-intercept", derivation)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - The normal equations, $X^\top Xb = X^\top y$, say that $e$ is orthogonal to every column of $X$.
# - If those columns are linearly independent, $X^\top X$ is invertible and there is one solution.
# - Any other $c$ has an SSE that is larger by $\|X(c - b)\|^2$.
# - $\sum e_i = 0$ is only one of the equations. To test a fit, check them all.

# %% [markdown] slideshow={"slide_type": "notes"}
# Both proofs hold for any number of columns, so [lesson 04](04_many_predictors.ipynb) can use the
# same formula with ten predictors.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Going further: the same by calculus
#
# The **gradient** of $\text{SSE}(c)$ is the vector of its derivatives with respect to each entry of
# $c$. It is
#
# $$-2X^\top (y - Xc)$$
#
# At a minimum the gradient is zero, which gives the normal equations again.

# %% [markdown] slideshow={"slide_type": "notes"}
# Write $x_{ij}$ for the entry of $X$ in row $i$ and column $j$.
#
# 1. For the coefficients $c$, residual $i$ is $r_i = y_i - \sum_j x_{ij}c_j$, and
#    $\text{SSE}(c) = \sum_i r_i^2$.
# 2. Only one term of $r_i$ contains $c_j$. So the derivative of $r_i$ with respect to $c_j$ is
#    $-x_{ij}$.
# 3. By the chain rule, the derivative of $r_i^2$ is $-2x_{ij}r_i$.
# 4. Add over the rows. The derivative of the SSE is $-2\sum_i x_{ij}r_i$, which is $-2$ times the dot
#    product of column $j$ with $r$.
# 5. $X^\top r$ holds those dot products for all the columns. So the gradient is
#    $-2X^\top r = -2X^\top (y - Xc)$.
#
# We can check this with numbers. Move one coefficient a little each way, and divide the change in the
# SSE by the distance moved.

# %% slideshow={"slide_type": "notes"}
by_small_steps = []
for step in [np.array([0.001, 0]), np.array([0, 0.001])]:
    by_small_steps.append((SSE(c + step) - SSE(c - step)) / 0.002)

show(by_small_steps=by_small_steps, by_formula=-2 * X.T @ (y - X @ c), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# The two agree. A zero gradient shows only that the SSE is flat at $b$, and calculus needs a further
# argument to show that this is the lowest point. Our earlier proof showed that directly.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/03_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Boyd and Vandenberghe, *Introduction to Applied Linear Algebra*, chapter 12, "Least squares" (free
#   online), for the same problem as it is used outside statistics.
# - Shalizi, *The Truth about Linear Regression*, chapter 11, "Simple Linear Regression in Matrix
#   Format" (free online), for a statistician's route to the same formula.
# - Strang, *Introduction to Linear Algebra*, section 4.3, "Least Squares Approximations", for the
#   geometry.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [02 · A line through simulated data](02_simulated_data.ipynb) | Next:
# [04 · Many predictors](04_many_predictors.ipynb) | [Map and glossary](00_start_here.ipynb)
