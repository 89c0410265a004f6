# %% [markdown] slideshow={"slide_type": "slide"}
# # 05 · The hat matrix
#
# One matrix turns the observed values $y$ into the fitted values $\hat y$.

# %% [markdown] slideshow={"slide_type": "notes"}
# If one measurement had come out differently, how far would the fitted line have moved? The answer
# leads to a picture of what least squares does. You need the matrix rules of
# [lesson 01](01_matrices.ipynb), and $b = (X^\top X)^{-1}X^\top y$ from
# [lesson 02](02_simulated_data.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 70 minutes: H and its rows 10, leverage and its formulas 20, properties 10, projection 15,
# exercises 15. Take a vote on the first prediction: which point pulls the line further? The
# projection picture is the hard step. Say more than once that its axes are observations, not
# variables. A pen held over a desk under a ceiling light makes a good prop.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Build the hat matrix $H$, and read each of its rows as a set of weights.
# - Compute how strongly one observation can pull the fitted line.
# - Prove the three main properties of $H$.
# - Explain least squares as an orthogonal projection.

# %% slideshow={"slide_type": "notes"}
import numpy as np
from numpy.linalg import inv

from course import check, explore
from helpers import design_matrix, hat_matrix, load, makeX, ols, plots, show

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Which measurement matters most?
#
# Seven dishes: the soap in each, and the height of its suds (foam).

# %% slideshow={"slide_type": "notes"}
dishes = load("soap_suds")
soap, y = dishes["soap"].to_numpy(), dishes["suds"].to_numpy()
X = design_matrix(soap)
n, p = X.shape

# %% alt="Suds height against grams of soap. Seven evenly spaced points lie close to a rising red line." slideshow={"slide_type": "fragment"}
plots.fit(ols(X, y), xlabel="soap (g)", ylabel="suds height")

# %% [markdown] slideshow={"slide_type": "notes"}
# More soap makes more suds, and a straight line fits well. `design_matrix` puts a column of ones in
# front of the columns that you give it, so $X$ has $n = 7$ rows and $p = 2$ columns. The data are
# from Draper and Smith's *Applied Regression Analysis*.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** Raise one point, and the line there rises. Does it rise more for the middle point, or
# the last?

# %% [markdown] slideshow={"slide_type": "slide"}
# ## From $y$ to $\hat y$ in one step
#
# Put the formula for $b$ into $\hat y = Xb$:
#
# $$\hat y = \underbrace{X(X^\top X)^{-1}X^\top}_{H}\,y$$

# %% slideshow={"slide_type": "fragment"}
H = X @ inv(X.T @ X) @ X.T
np.allclose(H @ y, ols(X, y).fitted)

# %% [markdown] slideshow={"slide_type": "fragment"}
# This $n \times n$ matrix puts the hat on $y$, so it is called the **hat matrix**.

# %% [markdown] slideshow={"slide_type": "notes"}
# The result is `True`, so $Hy$ gives the same fitted values as `ols`.
#
# The helper for this matrix is `hat_matrix`, in `helpers/textbook.py`. Run `hat_matrix??` in a new
# cell to read its two lines. They reach the same $H$ by a method with less rounding error, which
# [lesson 15](15_badly_scaled.ipynb) explains.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="4 / H[3, 0], 28"
# ### Each fitted value is a weighted sum of all the $y$'s
#
# For these data every entry of $H$ is a multiple of $1/28$, so we show $28H$.

# %% slideshow={"slide_type": "fragment"}
show(28 * H)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="28 * H[0, :2], 28, 4 / H[3, 0]"
# Row $i$ of $H$ holds the weights for $\hat y_i$. We write $h_{ij}$ for the entry in row $i$ and
# column $j$: it is the weight of $y_j$ in $\hat y_i$. For example, the first row says that
#
# $$\hat y_1 = (13y_1 + 10y_2 + 7y_3 + 4y_4 + y_5 - 2y_6 - 5y_7)/28$$
#
# In this row, the nearest observations get large weights, and the furthest get *negative* weights.
# The line tilts: push its right end up, and its left end goes down.
#
# The middle row is all 4s. So the fitted value at the mean amount of soap gives each observation
# the weight $4/28 = 1/7$. It is the plain mean of $y$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Leverage
#
# The diagonal entry $h_{ii}$ is the weight of $y_i$ in its own fitted value. It is called the
# **leverage** (or hat value) of row $i$.

# %% slideshow={"slide_type": "fragment"}
h = np.diag(H)
show(soap=soap, h=h, decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="10, 10, h[-1], 10 * h[-1], 10, 10 * h[3]"
# `np.diag` picks out the diagonal. The ends have the most leverage, so the answer to the prediction
# is the last point. Raise it by 10, and the line there rises by $10 \times 0.464 = 4.64$. Raise the
# middle point by 10, and the line there rises by only 1.43. As with a real lever, the effect is
# greater when you push further from the centre.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="620, y[-1], 10"
# ### A typing error
#
# Suppose that the last height had been typed as 620 instead of 62.
#
# **Predict.** Raise that point by 10 more. Does the line rise further than before, less far, or
# equally far?

# %% slideshow={"slide_type": "fragment"}
y_typo = np.array([33, 42, 45, 51, 53, 61, 620])
change = np.array([0, 0, 0, 0, 0, 0, 10])

rise = ols(X, y + change).fitted - ols(X, y).fitted
rise_typo = ols(X, y_typo + change).fitted - ols(X, y_typo).fitted
show(without_typo=rise[-1], with_typo=rise_typo[-1], decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# Equally far. There is no $y$ in the formula for $H$, so **leverage depends on $X$ alone.**

# %% [markdown] slideshow={"slide_type": "notes"}
# The typing error ruins the fit, but it does not change the weights. They were decided when the
# amounts of soap were chosen. Leverage says how strongly a point *can* pull the line. Whether the
# point does pull the line away from the others depends on its $y$ too, and is the subject of
# [lesson 11](11_diagnostics.ipynb).
#
# (With `makeX` from lesson 02, a new $y$ does give new leverages, but only because `makeX` builds
# $X$ out of $y$. That is why we use the soap here.)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Watch the weights

# %% slideshow={"slide_type": "-"}
explore.hat_weights()

# %% [markdown] slideshow={"slide_type": "slide"} numbers="h[-1], hat_matrix(design_matrix([*soap[:-1], 9]))[-1, -1]"
# ### Questions about the weights
#
# 1. Step through the rows. Which row has equal weights, and which rows have negative ones?
#
#    <details><summary>Answer</summary>
#
#    Row 4, at the mean of $x$, has equal weights. Rows 1, 2, 6 and 7 give negative weights to
#    points at the other end.
#
#    </details>
#
# 2. You can drag any point, even one that has no ring. Drag one straight up. What changes in $H$?
#
#    <details><summary>Answer</summary>
#
#    Nothing. The line moves, but $X$ is the same, so $H$ is the same.
#
#    </details>
#
# 3. Drag the last point to the right, as far as 9 g. What happens to its leverage?
#
#    <details><summary>Answer</summary>
#
#    It grows from 0.46 to about 0.77, and the line follows that point closely.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Two formulas for leverage
#
# Write row $i$ of $X$ as a column vector, $\mathbf{x}_i$. Then
#
# $$h_{ii} = \mathbf{x}_i^\top (X^\top X)^{-1}\,\mathbf{x}_i$$

# %% [markdown] slideshow={"slide_type": "notes"}
# The bold $\mathbf{x}_i$ is a whole row of $X$, with its 1. For the last dish it is $(1, 7)$. A
# plain $x_i$ is one number, the amount of soap. Here is why the formula holds.
#
# 1. In a product $ABC$, the entry in row $i$ and column $i$ is (row $i$ of $A$) times $B$ times
#    (column $i$ of $C$). This is the row-times-column rule, used twice.
# 2. In $H$ the first factor is $X$. Its row $i$ is $\mathbf{x}_i^\top$.
# 3. The last factor is $X^\top$. Transposing turns rows into columns, so its column $i$ is
#    $\mathbf{x}_i$.
# 4. The middle factor is $(X^\top X)^{-1}$. Put the three together, and you have the formula.

# %% slideshow={"slide_type": "fragment"}
last_row = X[-1]
show(last_row=last_row, leverage=last_row @ inv(X.T @ X) @ last_row, decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"}
# This is the 0.464 that we read from the diagonal, and we did not need the rest of $H$. The formula
# works for any number of predictors.
#
# `ols(X, y).leverage` also finds the leverages one row at a time, which matters when $n$ is large,
# because $H$ has $n^2$ entries. It is `Fit.leverage` in `helpers/fit.py`. To read it, run
# `from helpers import Fit` and then `Fit.leverage.func??`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### With one predictor
#
# For a straight line with an intercept, the formula becomes
#
# $$h_{ii} = \frac{1}{n} + \frac{(x_i - \bar x)^2}{S_{xx}}, \qquad \text{where } S_{xx} = \sum_j (x_j - \bar x)^2$$

# %% [markdown] slideshow={"slide_type": "notes"}
# Here $\bar x$ is the mean of $x$. To derive this, we write out $(X^\top X)^{-1}$ and use the first
# formula.
#
# 1. Expand the square in $S_{xx}$. This gives $S_{xx} = \sum x_j^2 - 2\bar x\sum x_j + n\bar x^2$.
# 2. By the definition of the mean, $\sum x_j = n\bar x$. So step 1 becomes
#    $\sum x_j^2 = S_{xx} + n\bar x^2$.
# 3. The entries of $X^\top X$ are the dot products of the two columns, the ones and $x$. With step 2,
#
#    $$X^\top X = \begin{bmatrix} n & \sum x_j \\ \sum x_j & \sum x_j^2 \end{bmatrix} = \begin{bmatrix} n & n\bar x \\ n\bar x & S_{xx} + n\bar x^2 \end{bmatrix}$$
#
# 4. Its determinant is $n(S_{xx} + n\bar x^2) - (n\bar x)^2 = nS_{xx}$.
# 5. To invert a $2 \times 2$ matrix, swap the two diagonal entries, change the signs of the other
#    two, and divide by the determinant:
#
#    $$(X^\top X)^{-1} = \frac{1}{nS_{xx}}\begin{bmatrix} S_{xx} + n\bar x^2 & -n\bar x \\ -n\bar x & n \end{bmatrix}$$
#
# 6. Here $\mathbf{x}_i = (1, x_i)$. Multiply by $\mathbf{x}_i^\top$ on the left and by
#    $\mathbf{x}_i$ on the right:
#
#    $$h_{ii} = \frac{S_{xx} + n\bar x^2 - 2n\bar x x_i + nx_i^2}{nS_{xx}}$$
#
# 7. The last three terms on top are $n(x_i - \bar x)^2$. Divide that and $S_{xx}$ separately by
#    $nS_{xx}$, and you have the result.

# %% slideshow={"slide_type": "fragment"}
S_xx = np.sum((soap - soap.mean()) ** 2)
h_by_distance = 1 / n + (soap - soap.mean()) ** 2 / S_xx
np.allclose(h_by_distance, h)

# %% [markdown] slideshow={"slide_type": "fragment"}
# Leverage is $1/n$ at the mean of $x$, and grows with the squared distance from the mean.

# %% [markdown] slideshow={"slide_type": "notes"} numbers="soap.mean(), soap[-1] - soap.mean(), soap[-1] - soap.mean(), 28 * h[-1], 28"
# The formula gives the same seven leverages. You can check the last by hand. The mean is 5.5 g and
# $S_{xx} = 7$. The last dish is 1.5 g from the mean, so its leverage is $1/7 + 1.5^2/7 = 13/28$.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="1 / 5, 0.9"
# ### Exercise: design the leverages
#
# Choose five values of $x$ for a straight-line fit. The first must have leverage exactly 0.2, and
# the last must have leverage above 0.9. Values may repeat, and whole numbers are enough.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
x_five = ...  # your answer here
check("least-and-most-leverage", x_five)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Three properties of $H$
#
# First, $H$ is **symmetric**: $H^\top = H$. So $y_j$ has the same weight in $\hat y_i$ as $y_i$ has
# in $\hat y_j$.

# %% slideshow={"slide_type": "fragment"}
np.allclose(H.T, H)

# %% [markdown] slideshow={"slide_type": "notes"}
# It is true for the soap. To prove it for every $X$, write $G$ for $(X^\top X)^{-1}$, so that
# $H = XGX^\top$. We use three facts from lesson 01.
#
# 1. The matrix $X^\top X$ is always symmetric.
# 2. The inverse of a symmetric matrix is symmetric, so $G^\top = G$.
# 3. To transpose a product, transpose each factor and reverse the order. So
#    $H^\top = (X^\top)^\top G^\top X^\top = XG^\top X^\top$.
# 4. By step 2, that is $XGX^\top$, which is $H$.

# %% [markdown] slideshow={"slide_type": "fragment"}
# Second, $H$ is **idempotent**: $HH = H$. Applying it twice is the same as applying it once.

# %% slideshow={"slide_type": "fragment"}
np.allclose(H @ H, H)

# %% [markdown] slideshow={"slide_type": "notes"}
# That makes sense. The fitted values already lie on a line, so fitting a line to them changes
# nothing. Here is the proof.
#
# 1. Multiply $H$ by $X$. This gives $HX = X(X^\top X)^{-1}(X^\top X)$.
# 2. A matrix times its inverse is $I$, so $HX = X$. Each column of $HX$ is $H$ times that column of
#    $X$, so $H$ leaves each column of $X$ unchanged. We will use this again.
# 3. Write out the second $H$ in $HH$. This gives $HH = (HX)(X^\top X)^{-1}X^\top$.
# 4. By step 2, replace $HX$ by $X$. What remains is the formula for $H$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The leverages add up to $p$
#
# The **trace** of a square matrix, written $\operatorname{tr}$, is the sum of its diagonal. The
# third property is that $\operatorname{tr}(H) = p$, the number of columns of $X$.

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(5)
X_wide = makeX(rng.normal(size=100), 10, rng=rng)
show(soap=np.trace(H), ten_predictors=np.trace(hat_matrix(X_wide)))

# %% [markdown] slideshow={"slide_type": "notes"} numbers="X_wide.shape[1]"
# The soap model has 2 columns. The simulated one has 11: ten predictors and the ones.
#
# The proof needs a rule that later lessons use too: $\operatorname{tr}(AB) = \operatorname{tr}(BA)$,
# whenever both products exist. Write $a_{ij}$ and $b_{ij}$ for the entries of $A$ and $B$.
#
# 1. Diagonal entry $i$ of $AB$ is row $i$ of $A$ times column $i$ of $B$, which is
#    $\sum_j a_{ij}b_{ji}$.
# 2. Add these up over $i$. So $\operatorname{tr}(AB)$ is the sum of $a_{ij}b_{ji}$ over every $i$
#    and $j$.
# 3. In the same way, diagonal entry $j$ of $BA$ is $\sum_i b_{ji}a_{ij}$.
# 4. Add these up over $j$. This is the sum of the same products, so the two traces are equal.

# %% [markdown] slideshow={"slide_type": "notes"}
# Now apply the rule to $H$.
#
# 1. Take $A = X$ and $B = (X^\top X)^{-1}X^\top$, so that $AB = H$.
# 2. Then $BA = (X^\top X)^{-1}X^\top X$, which is the $p \times p$ identity matrix.
# 3. Its diagonal is $p$ ones, so $\operatorname{tr}(BA) = p$.
# 4. By the rule, $\operatorname{tr}(H) = p$ too.
#
# So the total leverage is fixed. If one row gains leverage, the other rows together lose as much.
# The average is $p/n$, and a row with two or three times that is worth checking.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="0.9, 0.7, 0.55, 0.45"
# ### Exercise: the missing leverage
#
# A model with an intercept and two predictors is fitted to five rows. Four of the leverages are
# 0.9, 0.7, 0.55 and 0.45. What is the fifth, exactly?

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
fifth = ...  # your answer here
check("missing-leverage", fifth)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## $I - H$ makes the residuals
#
# The identity matrix $I$ leaves $y$ as it is, so
#
# $$e = y - Hy = (I - H)\,y$$

# %% slideshow={"slide_type": "fragment"}
I = np.eye(n)
y_hat, e = H @ y, (I - H) @ y
show(dot_product=y_hat @ e)

# %% [markdown] slideshow={"slide_type": "fragment"}
# The dot product is 0, so the residuals are orthogonal to the fitted values.

# %% [markdown] slideshow={"slide_type": "notes"}
# This holds for every $X$ and $y$.
#
# 1. $H$ is idempotent, so $H(I - H) = H - HH = 0$, a matrix of zeros.
# 2. $H$ is symmetric, so $\hat y^\top = (Hy)^\top = y^\top H$.
# 3. By step 2, $\hat y^\top e = y^\top H(I - H)\,y$.
# 4. By step 1, the matrix in the middle is zero. So $\hat y^\top e = 0$.

# %% [markdown] slideshow={"slide_type": "notes"}
# Later lessons need three more facts about $I - H$. Each takes one line.
#
# 1. It turns each column of $X$ into zeros. Since $HX = X$, we have $(I - H)X = X - X = 0$.
# 2. It is symmetric, because $I$ and $H$ are.
# 3. It is idempotent. Multiply out: $(I - H)(I - H) = I - 2H + HH$. Since $HH = H$, that is $I - H$.
#
# If the next cell shows nothing, all three hold for the soap.

# %% slideshow={"slide_type": "notes"}
assert np.allclose((I - H) @ X, 0)
assert np.allclose((I - H).T, I - H)
assert np.allclose((I - H) @ (I - H), I - H)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The picture: a projection
#
# Take just three observations. Then the whole of $y$ is **one point** in three dimensions, with one
# axis for each observation.

# %% [markdown] slideshow={"slide_type": "notes"}
# This is a different picture from the scatter plot, so take it slowly. In the scatter plot, each
# variable is an axis and each observation is a point. Here, each observation is an axis and each
# variable is a point, or an arrow from the origin to that point. If the three responses are 2, 4
# and 1, then $y$ is the point $(2, 4, 1)$.

# %% [markdown] slideshow={"slide_type": "fragment"}
# The two columns of $X$ are arrows in the same space. Their linear combinations,
# $Xc = c_0\,(\text{ones}) + c_1x$, fill a plane: the **column space** of $X$.

# %% [markdown] slideshow={"slide_type": "notes"}
# In the words of lesson 01, the column space is the span of the columns. Any line that you could
# draw on the scatter plot has an intercept $c_0$ and a slope $c_1$. Its heights at the three values
# of $x$ are the vector $Xc$. So each line in the scatter plot is one point of this plane.
#
# That line's sum of squared errors, SSE, adds up the squares of the entries of $y - Xc$. This is
# the squared distance from the point $y$ to the point $Xc$.

# %% [markdown] slideshow={"slide_type": "fragment"}
# Least squares finds the point of the plane that is nearest to $y$. That point, $\hat y = Hy$, is
# the **orthogonal projection** of $y$ onto the column space.

# %% [markdown] slideshow={"slide_type": "notes"}
# Think of the plane as a floor, with a light directly above. Then $\hat y$ is the shadow of $y$, and
# the residual vector $e$ goes straight up from $\hat y$ to $y$. Here is why no other point $Xc$ of
# the plane is nearer to $y$.
#
# 1. Since $y = Xb + e$, we have $y - Xc = X(b - c) + e$.
# 2. By the rule for transposing a product, the dot product of $X(b - c)$ and $e$ is
#    $(b - c)^\top X^\top e$. Lesson 02 showed that $X^\top e = 0$, so these two parts are
#    orthogonal.
# 3. So by Pythagoras' theorem their squared lengths add up. With $\|v\|$ for the length of $v$,
#    $\|y - Xc\|^2 = \|X(b - c)\|^2 + \|e\|^2$.
# 4. A squared length cannot be negative, so the total is at least $\|e\|^2$. That is the squared
#    distance from $y$ to $\hat y$.
#
# Any symmetric, idempotent matrix is called a **projection matrix**. $H$ is one, and so is $I - H$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The same data in both pictures

# %% slideshow={"slide_type": "-"}
explore.projection()

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Questions about the projection
#
# 1. Drag the second picture to rotate it, until the plane looks like a line. What angle does $e$
#    make with it?
#
#    <details><summary>Answer</summary>
#
#    A right angle: $e$ is orthogonal to the column space.
#
#    </details>
#
# 2. Set the sliders to 1, 2 and 4, which puts the three points on a line. Where is $y$ now?
#
#    <details><summary>Answer</summary>
#
#    In the plane. So $\hat y = y$, and $e = 0$.
#
#    </details>
#
# 3. Move the points up and down. Does the column space move?
#
#    <details><summary>Answer</summary>
#
#    No. It is the span of the columns of $X$, and you are changing only $y$.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# With seven observations, $y$ is a point in seven dimensions and we cannot draw it. But $X$ still
# has two columns, so the column space is still a plane. None of the proofs above depended on $n$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: a change that does not move the line
#
# Find seven numbers, not all zero, that you could add to the suds heights without moving the fitted
# line at all. You may use the matrices `H` and `I`. If you type the numbers, give whole numbers or
# at least four significant digits.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
v = ...  # your answer here
check("invisible-change", v)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: how large can a leverage be?
#
# Prove that every leverage is between 0 and 1. Start by writing out the entry in row $i$ and column
# $i$ on both sides of $H = HH$. Type your steps below.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
proof = r"""
...
"""
check("leverage-limits", proof)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: write $H$ from memory
#
# Without looking back, write a function that returns the hat matrix of any design matrix `X`. Do
# not use `hat_matrix`.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_hat(X):
    return ...  # your code here


check("hat-matrix", my_hat)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - $\hat y = Hy$ and $e = (I - H)y$, where $H = X(X^\top X)^{-1}X^\top$.
# - $H$ is symmetric and idempotent. $Hy$ is the orthogonal projection of $y$ onto the column space
#   of $X$.
# - The leverages $h_{ii} = \mathbf{x}_i^\top (X^\top X)^{-1}\mathbf{x}_i$ add up to $p$, and do not
#   depend on $y$. With one predictor, they grow with the distance from $\bar x$.

# %% [markdown] slideshow={"slide_type": "notes"}
# All of this needed $(X^\top X)^{-1}$. [Lesson 06](06_collinearity.ipynb) asks what happens when
# there is no such inverse.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Going further: one coefficient at a time
#
# Split $X$ into one column $x$ and the other columns, $Z$. Let $H_Z$ be the hat matrix of $Z$, and
# let $M = I - H_Z$. Then the coefficient of $x$ in the full fit is
#
# $$b_x = \frac{(Mx)^\top (My)}{(Mx)^\top (Mx)}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# This is the **Frisch-Waugh-Lovell theorem**. $Mx$ holds the residuals of a fit with $x$ as the
# response and $Z$ as the design matrix. $My$ holds those of the same fit with $y$ as the response.
#
# 1. Write the full fit as $y = Zb_Z + xb_x + e$, where $b_Z$ holds the other coefficients.
# 2. Multiply on the left by $M$. This gives $My = MZb_Z + Mx\,b_x + Me$.
# 3. $MZ = 0$, for the same reason that $(I - H)X = 0$.
# 4. $e$ is orthogonal to every column of $X$, so $Z^\top e = 0$. The formula for $H_Z$ ends in
#    $Z^\top$, so $H_Ze = 0$ and $Me = e$.
# 5. By steps 3 and 4, step 2 becomes $My = Mx\,b_x + e$.
# 6. Take the dot product of both sides with $Mx$. This gives
#    $(Mx)^\top (My) = (Mx)^\top (Mx)\,b_x + (Mx)^\top e$.
# 7. The last term is zero. $M$ is symmetric, so the term is $x^\top Me = x^\top e$, and $e$ is
#    orthogonal to the column $x$.
# 8. Divide by the number $(Mx)^\top (Mx)$, and you have the formula.

# %% slideshow={"slide_type": "fragment"}
Z = X[:, :1]  # the column of ones
M = I - hat_matrix(Z)
Mx, My = M @ soap, M @ y
show(by_theorem=(Mx @ My) / (Mx @ Mx), by_ols=ols(X, y).coefficients[1])

# %% [markdown] slideshow={"slide_type": "notes"}
# Both give the slope 9.5. Here $Z$ is the column of ones, so $M$ subtracts the mean, and the formula
# is the one from your first statistics course: $\sum (x_i - \bar x)(y_i - \bar y) / S_{xx}$. With
# more columns in $Z$, it is the slope in the added-variable plot of
# [lesson 04](04_many_predictors.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/05_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Shalizi, *The Truth about Linear Regression*, chapter 11, "Simple Linear Regression in Matrix
#   Format" (free online), for a second account of the line in matrices.
# - Strang, *Introduction to Linear Algebra*, 5th edition, section 4.2, "Projections", for the
#   geometry without the statistics.
# - Ding, *Linear Model and Extensions*, chapter 11, "Leverage Scores and Leave-One-Out Formulas"
#   (free online), which is harder and takes leverage further.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [04 · Many predictors](04_many_predictors.ipynb) | Next:
# [06 · Collinearity](06_collinearity.ipynb) | [Map and glossary](00_start_here.ipynb)
