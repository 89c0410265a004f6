# %% [markdown] slideshow={"slide_type": "slide"}
# # 15 · Badly scaled
#
# A computer rounds every result, so two ways of computing the same $b$ can give different answers.

# %% [markdown] slideshow={"slide_type": "notes"}
# How many digits of a coefficient can you trust? We have often typed `inv(X.T @ X) @ X.T @ y`, but
# good regression programs do not compute $b$ in that way. This lesson shows what goes wrong, how to
# predict it from one number, and what to do instead. You need [lesson 05](05_hat_matrix.ipynb) and
# [lesson 06](06_collinearity.ipynb), and the idea of a standard error from
# [lesson 09](09_sampling_variation.ipynb).
#
# Rounding errors differ from one computer to another, so some of your digits will not match the
# ones saved here. The assertions allow for that.

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 75 minutes: Longley and machine precision 15, singular values and the condition number 15,
# QR 10, the four methods and the explorer 10, centring 10, exercises 15. Ask two students with
# different laptops to read out the coefficient from the inverse: at which digit do they disagree?

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Estimate from the condition number how many digits a fit will lose.
# - Find $b$ by QR and by the singular value decomposition.
# - Centre and scale predictors, so that fewer digits are lost.
# - Tell rounding error from a lack of information in the data.

# %% slideshow={"slide_type": "notes"}
from fractions import Fraction

import numpy as np
from numpy.linalg import cond, inv, lstsq, norm, qr, solve, svd

from course import check, explore, figures
from helpers import design_matrix, load, ols, show

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A warning from MATLAB
#
# > Matrix is close to singular or badly scaled. Results may be inaccurate. RCOND = …
#
# Longley (1967) regressed US employment on six yearly figures. The programs of his day got few
# digits right.

# %% slideshow={"slide_type": "notes"}
longley = load("longley")
X = design_matrix(longley.drop(columns="employed"))
y = longley["employed"].to_numpy(dtype=float)

# %% slideshow={"slide_type": "-"}
show(first_rows_of_X=X[:4], decimals=1)

# %% [markdown] numbers="len(y)" slideshow={"slide_type": "notes"}
# After the ones come a price index, the national product, the numbers unemployed and in the armed
# forces, the population and the year. The columns are of very different sizes, and most of them
# rise together over the 16 years. But they are linearly independent, so $X^\top X$ has an inverse.
#
# MATLAB is a language for computing with matrices. It gives this warning when it is asked to invert
# a matrix like Longley's $X^\top X$. NumPy inverts it and says nothing. Should we worry?

# %% [markdown] numbers="16" slideshow={"slide_type": "slide"}
# ## Sixteen digits
#
# A computer rounds each result to about 16 significant digits. The gap between 1 and the next
# number that it can store is the **machine precision**.

# %% slideshow={"slide_type": "fragment"}
print(np.finfo(float).eps)
print((1e8 + 0.123456789) - 1e8)

# %% [markdown] numbers="10, 0.123456789" slideshow={"slide_type": "notes"}
# The first line is the machine precision, also called machine epsilon. The notation `e-16` means
# "times $10^{-16}$".
#
# The second line should be exactly 0.123456789, but only about eight of its digits are right. The
# sum used nine of its digits before the decimal point, so the end of the small number was rounded
# away. Subtracting the large number cannot bring it back. Losing accuracy by subtracting nearly
# equal numbers is called **cancellation**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### An exact answer to compare with
#
# Python's fractions never round. They are slow, but they can solve Longley's normal equations
# exactly.


# %% slideshow={"slide_type": "notes"}
def exact_fit(X, y):
    as_fractions = np.vectorize(Fraction)
    X, y = as_fractions(X), as_fractions(y)
    equations = np.column_stack([X.T @ X, X.T @ y])
    for j in range(len(equations)):
        equations[j] = equations[j] / equations[j, j]
        for i in range(len(equations)):
            if i != j:
                equations[i] = equations[i] - equations[i, j] * equations[j]
    return equations[:, -1].astype(float)


# %% [markdown] numbers="10" slideshow={"slide_type": "notes"}
# The normal equations are $X^\top Xb = X^\top y$, and our usual formula for $b$ is their solution.
# You do not need to follow `exact_fit`. It solves them as you solved simultaneous equations at
# school, using equation $j$ to remove unknown $j$ from all the others.
#
# To score an answer, divide its error by the exact value. This is the **relative error**. A
# relative error of $10^{-7}$ means about 7 correct digits. In general, the number of correct digits
# is $\log_{10}(1 / \text{relative error})$. We score the worst coefficient.


# %% slideshow={"slide_type": "notes"}
def digits(b, exact):
    worst = np.max(np.abs((b - exact) / exact))
    return np.log10(1 / np.clip(worst, 1e-16, 1))  # clip keeps the result between 0 and 16


# %% slideshow={"slide_type": "-"}
exact = exact_fit(X, y)
show(exact_coefficient_of_year=exact[-1], decimals=11)

# %% [markdown] numbers="16" slideshow={"slide_type": "fragment"}
# **Predict.** How many of the 16 digits will $b = (X^\top X)^{-1}X^\top y$ get right?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The textbook formula on Longley's data


# %% slideshow={"slide_type": "-"} tags=["nbval-ignore-output"]
def by_inverse(X, y):
    return inv(X.T @ X) @ X.T @ y


assert 5 < digits(by_inverse(X, y), exact) < 9.5
show(exact=exact[-1], by_inverse=by_inverse(X, y)[-1], decimals=11)
show(correct_digits=digits(by_inverse(X, y), exact), decimals=1)

# %% [markdown] slideshow={"slide_type": "notes"}
# The first two numbers are the coefficient of the year, computed both ways. In the worst
# coefficient only about seven digits are right, so more than half were lost. Seven are enough for
# these data. But nothing warned us, and we will soon see a simple problem that loses nearly all of
# them.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Singular values
#
# Take a small matrix $A$, and a vector $c$ of length 1. Turn $c$ through a full circle, and measure
# the length of $Ac$.

# %% slideshow={"slide_type": "fragment"}
A = np.array([[1, 0.8], [0, 0.6]])
angles = np.arange(361)
lengths = []
for angle in np.radians(angles):
    c = np.array([np.cos(angle), np.sin(angle)])
    lengths.append(norm(A @ c))

# %% [markdown] slideshow={"slide_type": "notes"}
# To predict the loss of digits, we need to know how much a matrix can stretch or shrink a vector.
# The cosine and sine make a $c$ of length 1 at each angle, and `norm` measures the length of $Ac$.
# The two columns of $A$ have length 1, and point in similar directions.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Some directions are stretched, and some are shrunk

# %% alt="The length of Ac against the direction of c. It rises to about 1.34 at 45 and 225 degrees, and falls to about 0.45 at 135 and 315 degrees." slideshow={"slide_type": "-"}
figures.series(
    angles, {"length": lengths}, xlabel="direction of c (degrees)", ylabel="length of Ac"
)

# %% [markdown] slideshow={"slide_type": "fragment"}
# The greatest and least lengths are the largest and smallest **singular values** of $A$.

# %% [markdown] slideshow={"slide_type": "notes"}
# $Ac$ is a linear combination of the columns. It is longest when the two entries of $c$ are equal,
# so that the columns add. It is shortest when they have the same size and opposite signs, so that
# the columns nearly cancel.
#
# A matrix with $p$ columns has $p$ singular values. They are the factors by which it multiplies
# lengths, in $p$ special directions that are orthogonal to each other. NumPy's `svd` finds them:

# %% slideshow={"slide_type": "notes"}
show(from_the_loop=[max(lengths), min(lengths)], from_svd=svd(A).S, decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"}
# They agree. A singular value of zero means that $Ac = 0$ for some $c$ of length 1, so the columns
# are linearly dependent. A very small one means that they are nearly dependent.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The condition number
#
# $$\kappa = \frac{\text{largest singular value}}{\text{smallest singular value}}$$
#
# Solving for $b$ can multiply a relative error by the **condition number** $\kappa$ (kappa). So you
# may lose about $\log_{10}\kappa$ digits.

# %% [markdown] slideshow={"slide_type": "notes"}
# Here is why, in the simplest case, where the fit is perfect, $Xb = y$, and stays perfect when $y$
# is rounded. Write $\|v\|$ for the length of $v$, and $d_{\max}$ and $d_{\min}$ for the largest and
# smallest singular values of $X$. For a $c$ of length 1, $\|Xc\|$ is between them. Every other
# vector is a multiple of such a $c$, so $X$ multiplies every length by a factor between them.
#
# 1. Suppose that a small error $u$ in $y$ changes the solution by $v$, so $X(b + v) = y + u$.
# 2. Subtract $Xb = y$. This leaves $Xv = u$.
# 3. $X$ multiplies every length by at least $d_{\min}$. So $\|u\| \ge d_{\min}\|v\|$, which is
#    $\|v\| \le \|u\| / d_{\min}$.
# 4. $X$ multiplies every length by at most $d_{\max}$. So $\|y\| \le d_{\max}\|b\|$, which is
#    $1/\|b\| \le d_{\max} / \|y\|$.
# 5. Multiply the results of steps 3 and 4: $\|v\| / \|b\| \le \kappa\,\|u\| / \|y\|$.
#
# The left side is the relative error in $b$, and the right side is $\kappa$ times the relative
# error in $y$. Rounding makes an error in the sixteenth digit of $y$, and each factor of ten in
# $\kappa$ can make it one digit earlier in $b$. A matrix with a large $\kappa$ is called
# **ill-conditioned**.

# %% [markdown] slideshow={"slide_type": "notes"}
# Before we find $\kappa$ for Longley, we give every column length 1, so that the units of
# measurement do not count. `norm(X, axis=0)` has one length for each column, and broadcasting
# divides each column by its own. `cond` divides the largest singular value by the smallest.

# %% slideshow={"slide_type": "fragment"}
unit_X = X / norm(X, axis=0)
show(κ=cond(unit_X), from_ols=ols(X, y).condition_number, decimals=0)

# %% [markdown] slideshow={"slide_type": "notes"}
# A fit's `condition_number` is the same number. It suggests that Longley's problem costs four or
# five digits. Why did we lose about nine?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Forming $X^\top X$ squares the condition number
#
# $$\kappa(X^\top X) = \kappa(X)^2$$

# %% slideshow={"slide_type": "fragment"}
lost_by_X = np.log10(cond(unit_X))
lost_by_XtX = np.log10(cond(unit_X.T @ unit_X))
show(lost_by_X=lost_by_X, lost_by_XtX=lost_by_XtX, decimals=1)

# %% [markdown] slideshow={"slide_type": "fragment"}
# The formula inverts $X^\top X$, so it loses twice as many digits.

# %% [markdown] numbers="16" slideshow={"slide_type": "notes"}
# That leaves about $16 - 9 = 7$, which is what we found. We prove the squaring below, when we have
# the singular value decomposition.
#
# Now we can read MATLAB's warning. RCOND is an estimate of $1/\kappa$ for the matrix to be
# inverted, and the warning comes when it is below the machine precision. MATLAB does not rescale
# the columns first. So it cannot tell nearly dependent columns ("close to singular") from columns
# of very different sizes ("badly scaled").

# %% slideshow={"slide_type": "notes"}
assert 1 / cond(X) ** 2 < np.finfo(float).eps
print(f"1/κ of XᵀX, as given:      {1 / cond(X) ** 2:.0e}")
print(f"with columns of length 1:  {1 / cond(unit_X) ** 2:.0e}")

# %% [markdown] slideshow={"slide_type": "notes"}
# Longley's data have both faults. Rescaling brings $1/\kappa$ well above the machine precision, so
# the columns were badly scaled. It is still very small, so they are also nearly dependent.

# %% [markdown] numbers="10, 16" slideshow={"slide_type": "slide"}
# ### Exercise: how many digits are left?
#
# A design matrix, with columns of length 1, has $\kappa = 10^6$. By the rule above, how many of 16
# digits does the textbook formula keep? Give a whole number.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
kept = ...  # your answer here
check("digit-budget", kept)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The QR decomposition
#
# Any $X$ with linearly independent columns can be written as $X = QR$.
#
# - The columns of $Q$ are **orthonormal**: they are orthogonal, and each has length 1. So
#   $Q^\top Q = I$.
# - $R$ is **upper triangular**: it has zeros below its diagonal.

# %% slideshow={"slide_type": "fragment"}
X_small = design_matrix([0, 1, 2])
Q_small, R_small = qr(X_small)
show(X=X_small, Q=Q_small, R=R_small, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# $Q$ has the shape of $X$, and $R$ is square. Writing a matrix as a product is called a
# decomposition, or a factorisation. Entry $(i, j)$ of $Q^\top Q$ is the dot product of columns $i$
# and $j$. For orthonormal columns that is 1 when $i = j$ and 0 otherwise, which gives the identity.
# Let us check that $QR = X$ and $Q^\top Q = I$.

# %% slideshow={"slide_type": "notes"}
assert np.allclose(Q_small @ R_small, X_small)
assert np.allclose(Q_small.T @ Q_small, np.eye(2))

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Least squares without $X^\top X$
#
# With $X = QR$, the normal equations become
#
# $$Rb = Q^\top y$$

# %% [markdown] slideshow={"slide_type": "notes"}
# 1. Start from the normal equations, $X^\top Xb = X^\top y$.
# 2. Put in $X = QR$ and $X^\top = R^\top Q^\top$. This gives $R^\top Q^\top QRb = R^\top Q^\top y$.
# 3. $Q^\top Q = I$, so $R^\top Rb = R^\top Q^\top y$.
# 4. If $Rc = 0$, then $Xc = QRc = 0$, so $c = 0$, because the columns of $X$ are independent. So
#    the square matrix $R$ has independent columns too, and has an inverse.
# 5. Transposing $RR^{-1} = I$ gives $(R^{-1})^\top R^\top = I$. So multiply step 3 on the left by
#    $(R^{-1})^\top$, which leaves $Rb = Q^\top y$.


# %% slideshow={"slide_type": "fragment"}
def by_qr(X, y):
    Q, R = qr(X)
    return solve(R, Q.T @ y)


# %% [markdown] slideshow={"slide_type": "notes"}
# `solve(R, v)` finds the $b$ for which $Rb = v$, without computing an inverse. For a triangular $R$
# that is easy. The last equation has only one unknown. Put its value into the equation above, which
# then has only one unknown, and continue upward. This is **back substitution**.
#
# Why is QR more accurate than the formula? Multiplying by $Q$ changes no length, because
# $\|Qv\|^2 = v^\top Q^\top Qv = \|v\|^2$. So $Xc = Q(Rc)$ always has the same length as $Rc$, and
# $R$ has the condition number of $X$, not its square.
#
# The statistics language R (no relation to the matrix) fits regressions by QR. So does MATLAB's
# backslash, `X \ y`, which is what to type there instead of the formula.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The hat matrix from $Q$
#
# $$H = QQ^\top$$
#
# With orthonormal columns, a projection needs no inverse.

# %% [markdown] slideshow={"slide_type": "notes"}
# 1. The fitted values are $\hat y = Xb = QRb$.
# 2. $Rb = Q^\top y$, so $\hat y = QQ^\top y$.
# 3. This holds for every $y$, and so does $\hat y = Hy$. So $H = QQ^\top$.
#
# The order matters. $Q^\top Q$ is the $p \times p$ identity, but $QQ^\top$ is $n \times n$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: leverage from $Q$
#
# Return the leverages of `X` from `qr(X)`. Use no inverse, and do not build an $n \times n$ matrix.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def leverage_by_qr(X):
    return ...  # your code here


check("leverage-by-qr", leverage_by_qr)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The singular value decomposition
#
# $$X = UDV^\top \qquad\quad b = VD^{-1}U^\top y$$
#
# $U$ and $V$ have orthonormal columns. $D$ is diagonal, and holds the singular values.


# %% slideshow={"slide_type": "fragment"}
def by_svd(X, y):
    U, d, Vt = svd(X, full_matrices=False)
    return Vt.T @ ((U.T @ y) / d)


# %% [markdown] slideshow={"slide_type": "notes"}
# This is the **singular value decomposition** (SVD). It always exists, which we do not prove. A
# diagonal matrix has zeros everywhere off its diagonal. With at least as many rows as columns, $U$
# has the shape of $X$, which is what `full_matrices=False` asks for, and $D$ and $V$ are
# $p \times p$. The columns of $V$ are the **right singular vectors**: they are the $p$ orthogonal
# directions that $X$ stretches. $X$ turns column $j$ of $V$ into column $j$ of $U$, multiplied by
# the singular value $d_j$.
#
# NumPy returns $V^\top$, and the diagonal of $D$ as a vector `d`. Multiplying a vector by $D^{-1}$
# divides its entry $j$ by $d_j$, which is `/ d` in the code. Here is where the formula for $b$
# comes from, when no singular value is zero.
#
# 1. $X^\top = VDU^\top$, because transposing reverses a product and $D$ is symmetric.
# 2. So $X^\top X = VDU^\top UDV^\top = VD^2V^\top$, because $U^\top U = I$.
# 3. The normal equations are therefore $VD^2V^\top b = VDU^\top y$.
# 4. Multiply on the left by $V^\top$, and use $V^\top V = I$. This gives $D^2V^\top b = DU^\top y$.
# 5. Multiply on the left by $D^{-1}$ twice. This gives $V^\top b = D^{-1}U^\top y$.
# 6. $V$ is square and $V^\top V = I$, so $V^\top$ is its inverse, and $VV^\top = I$ too. Multiply
#    on the left by $V$. This gives $b = VD^{-1}U^\top y$.
#
# Step 2 is itself an SVD of $X^\top X$, with $D^2$ in the middle. So the singular values of
# $X^\top X$ are the squares of those of $X$, and its condition number is $\kappa^2$, as we claimed.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### One more method
#
# You may have been told to use `solve` instead of `inv`.


# %% slideshow={"slide_type": "-"}
def by_solve(X, y):
    return solve(X.T @ X, X.T @ y)


# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** Put the four methods in order of correct digits: the inverse, `solve`, QR and the
# SVD.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Correct digits on Longley's data

# %% slideshow={"slide_type": "-"} tags=["nbval-ignore-output"]
methods = {"inverse": by_inverse, "solve": by_solve, "QR": by_qr, "SVD": by_svd}
score = {name: digits(method(X, y), exact) for name, method in methods.items()}
score["ols"] = digits(ols(X, y).coefficients, exact)

assert max(score["inverse"], score["solve"]) < 9.5 < min(score["QR"], score["SVD"])
assert score["ols"] > 14
show(**score, decimals=1)

# %% [markdown] slideshow={"slide_type": "fragment"}
# In algebra, these all give the same $b$. **A formula says what to compute. An algorithm says
# how.**

# %% [markdown] slideshow={"slide_type": "notes"}
# The methods come in two pairs. The inverse and `solve` keep about seven digits, and QR and the SVD
# about eleven. So using `solve` does not help here, because the digits were already lost in forming
# $X^\top X$. Our `ols` keeps nearly all sixteen: it uses QR, and then corrects the result, as
# "Going further" explains.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Raise the condition number

# %% slideshow={"slide_type": "-"}
explore.conditioning()

# %% [markdown] slideshow={"slide_type": "notes"}
# The explorer counts the digits after the decimal point that match the exact answer. Your counts
# may differ from ours by one or two.

# %% [markdown] numbers="10, 10, 10, 10, 16, 10" slideshow={"slide_type": "slide"}
# ### Questions about the digits
#
# 1. Move $\kappa$ from $10^2$ to $10^6$. How many digits does each method lose?
#
#    <details><summary>Answer</summary>
#
#    The inverse and `solve` lose about eight, which is two for each factor of ten. QR and the SVD
#    lose about four, which is one for each factor of ten. `ols` loses none.
#
#    </details>
#
# 2. At what $\kappa$ does the inverse first have no correct digits? Could you have predicted that?
#
#    <details><summary>Answer</summary>
#
#    At about $10^8$. There $X^\top X$ has a condition number of $10^{16}$, which costs all 16
#    digits.
#
#    </details>
#
# 3. How many digits does QR have at $10^8$?
#
#    <details><summary>Answer</summary>
#
#    About eight. It has lost $\log_{10}\kappa = 8$ digits, which is half of them.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A simple problem: a cubic in the year

# %% slideshow={"slide_type": "-"}
year = np.arange(1990, 2030, 5.0)
sales = np.array([3.0, 5, 4, 8, 9, 12, 11, 15])
raw = design_matrix(year, year**2, year**3)
right = exact_fit(raw, sales)

# %% slideshow={"slide_type": "fragment"} tags=["nbval-ignore-output"]
assert digits(by_solve(raw, sales), right) < 5
assert digits(lstsq(raw, sales)[0], right) < 1
show(exact=right, by_solve=by_solve(raw, sales), by_lstsq=lstsq(raw, sales)[0])

# %% [markdown] numbers="year[0], year[-1]" slideshow={"slide_type": "notes"}
# We fitted a cubic to eight made-up sales figures. There are only four columns, and yet the normal
# equations get only the first few digits right. From 1990 to 2025, the graphs of the square and the
# cube are almost straight lines. So each of those columns is almost a linear combination of the
# ones and the year.
#
# NumPy's own least-squares function, `lstsq`, does even worse. It uses the SVD, but does not
# rescale the columns. The smallest singular value is then so small that it is treated as zero, and
# `lstsq` fits a smaller model without a warning.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Centre and scale
#
# Subtract the mean year, and count in decades. The column space is the same, so the fitted curve is
# the same.

# %% slideshow={"slide_type": "fragment"}
t = (year - year.mean()) / 10
tidy = design_matrix(t, t**2, t**3)
assert np.allclose(ols(tidy, sales).fitted, ols(raw, sales).fitted)

# %% slideshow={"slide_type": "fragment"}
assert digits(by_inverse(tidy, sales), exact_fit(tidy, sales)) > 12
print(f"κ with raw years: {ols(raw, sales).condition_number:.1e}")
print(f"κ when centred:   {ols(tidy, sales).condition_number:.1f}")

# %% [markdown] slideshow={"slide_type": "notes"}
# Subtracting the mean is called centring, and dividing by a constant is scaling. Multiply out any
# power of `t`, and you get a linear combination of the old columns. The reverse is true too, which
# is why the column space is the same.
#
# Now even the inverse keeps more than twelve digits. Centring did most of the work: `t` runs from
# negative to positive values, so its square and cube are far from straight. Scaling keeps the
# coefficients easy to read, and stops programs such as `lstsq` from mistaking a small column for a
# dependent one.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: centre and scale any $X$
#
# Return a copy of `X` in which the first column is still ones, and every other column has mean 0
# and length 1.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def tamed(X):
    return ...  # your code here


check("centre-and-scale", tamed)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: a matrix that scaling cannot help
#
# Find a $2 \times 2$ matrix whose condition number is more than a thousand even after both columns
# are given length 1. The columns must be linearly independent. Use whole numbers, so that it is
# stored exactly.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
nearly_singular = ...  # your answer here
check("ill-conditioned-matrix", nearly_singular)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## No algorithm can supply missing information
#
# Longley's employment figures were rounded to whole numbers. Change each by less than a half, and
# solve exactly.

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(15)
changed = [exact_fit(X, y + rng.uniform(-0.5, 0.5, len(y)))[1] for _ in range(20)]
show(exact=exact[1], lowest=min(changed), highest=max(changed), decimals=2)
show(standard_error=ols(X, y).standard_errors[1], decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# QR and the SVD reduce rounding error in the computer. They cannot reduce uncertainty in the data.

# %% [markdown] slideshow={"slide_type": "notes"}
# The output shows the coefficient of the price index, and its lowest and highest values in twenty
# trials. Changes too small to be recorded move it in its third digit. Its standard error is several
# times the coefficient itself. With sixteen rows, and predictors that rise together, we cannot
# separate their slopes, however many digits we compute.
#
# The same is true of exact dependence. For the soap and twice the soap of lesson 06, one singular
# value is zero. Programs that use the SVD leave out that direction instead of dividing by zero. The
# result is the pseudoinverse. It returns the shortest of many equally good answers, and the data
# give no reason to prefer that one.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - The condition number $\kappa$ is the largest singular value over the smallest. About
#   $\log_{10}\kappa$ digits are at risk.
# - Forming $X^\top X$ doubles the loss. QR and the SVD do not form it.
# - Centre predictors that are far from zero, especially before taking powers.
# - Accurate arithmetic does not cure collinearity.

# %% [markdown] slideshow={"slide_type": "notes"}
# The rule for digits is only a guide. When the residuals are large, part of the error of QR and the
# SVD also grows as $\kappa^2$, so their advantage is smaller.
#
# [Lesson 16](16_your_own_data.ipynb) works through a whole analysis, starting from a file.
# [Lesson 22](22_ridge.ipynb) uses the SVD again, to shrink $b$ in the directions that have small
# singular values.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Going further: QR by hand
#
# Take each column in turn. Subtract its projections on the columns already done, and scale what is
# left to length 1.


# %% slideshow={"slide_type": "fragment"}
def my_qr(X):
    Q, R = X.astype(float), np.zeros((X.shape[1], X.shape[1]))
    for j in range(X.shape[1]):
        for i in range(j):
            R[i, j] = Q[:, i] @ Q[:, j]
            Q[:, j] -= R[i, j] * Q[:, i]
        R[j, j] = norm(Q[:, j])
        Q[:, j] /= R[j, j]
    return Q, R


# %% [markdown] slideshow={"slide_type": "notes"}
# $Q$ starts as a copy of $X$. The projection of a vector $v$ on a vector $q$ of length 1 is
# $(q^\top v)\,q$, and $R$ records each of those dot products. We check the result on Longley's
# data.

# %% slideshow={"slide_type": "notes"}
Q, R = my_qr(X)
assert np.allclose(Q @ R, X)
assert np.allclose(Q.T @ Q, np.eye(7))

# %% [markdown] slideshow={"slide_type": "notes"}
# This is the **modified Gram-Schmidt** method. Each column of $Q$ is the vector of residuals from
# regressing a column of $X$ on the columns before it, scaled to length 1. NumPy's `qr` finds the
# same factors, apart from signs, by another method (Householder reflections) that keeps the columns
# more exactly orthogonal.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### How `ols` keeps nearly every digit
#
# 1. Find $b$ and $e$ by QR.
# 2. Compute $y - Xb - e$ and $X^\top e$ with twice the usual digits. Both should be zero.
# 3. From what is left, use the same $Q$ and $R$ to correct $b$ and $e$.
# 4. Repeat steps 2 and 3 until the correction is too small to matter.

# %% [markdown] slideshow={"slide_type": "notes"}
# This is **iterative refinement**. The correction has rounding errors too, but they are a small
# part of something that is already small. Step 2 gets its extra digits from ordinary arithmetic,
# because the part of a sum that was rounded away can be computed exactly:

# %% slideshow={"slide_type": "notes"}
big, small = 1e16, 1.2345
total = big + small
lost = small - (total - big)
assert Fraction(total) + Fraction(lost) == Fraction(big) + Fraction(small)

# %% [markdown] slideshow={"slide_type": "notes"}
# `total` is rounded, but `total` and `lost` together hold the exact sum.
#
# Step 1 is the function `solve` in `helpers/solve.py`, which is much like our `by_qr`. Its last
# line calls `refine`, in `helpers/numerics/refinement.py`, for the other steps. To read them, run
# `import helpers` and then `helpers.solve??` or `helpers.numerics.refinement.refine??`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### How `ols` is fast on a million rows
#
# 1. Centre the columns, and form $X^\top X$. This is much less work than QR.
# 2. Find a triangular $R$ with $R^\top R = X^\top X$, the **Cholesky factor**.
# 3. If its condition number is small, use this $R$ to find $b$. Otherwise, start again with QR.

# %% [markdown] slideshow={"slide_type": "notes"}
# So for a large $X$, `ols` does form $X^\top X$, but it keeps the result only after checking that
# this was safe. Squaring a small condition number costs few digits. Apart from signs, the Cholesky
# factor is the $R$ of QR, because there too $X^\top X = R^\top R$.
#
# The function is `shortcut_for_large` in `helpers/numerics/cholesky.py`, and `solve` tries it
# first. Run `helpers.numerics.cholesky??` to read it, with the limits that it uses for "large" and
# "small".

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/15_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Boyd and Vandenberghe, *Introduction to Applied Linear Algebra*, chapter 11, "Matrix inverses"
#   (free online), for more on solving linear equations.
# - Trefethen and Bau, *Numerical Linear Algebra*, lecture 12, "Conditioning and Condition Numbers",
#   for the general theory. It is harder than this course.
# - Trefethen and Bau, *Numerical Linear Algebra*, lecture 19, "Stability of Least Squares
#   Algorithms", for a fuller comparison of the methods.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [14 · Choosing predictors](14_choosing_predictors.ipynb) | Next:
# [16 · Your own data](16_your_own_data.ipynb) | [Map and glossary](00_start_here.ipynb)
