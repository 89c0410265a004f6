# %% [markdown] slideshow={"slide_type": "slide"}
# # 06 · Collinearity
#
# What happens to least squares when one predictor can be computed from the others.

# %% [markdown] slideshow={"slide_type": "notes"}
# Why does a regression program sometimes refuse a predictor, or give it a huge coefficient with an
# unexpected sign? These two problems often have the same cause. You need linear dependence from
# [lesson 01](01_matrices.ipynb), the fit and its $R^2$ from [lesson 02](02_simulated_data.ipynb),
# and the column space from [lesson 05](05_hat_matrix.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 65 minutes: exact dependence 20, near dependence, the VIF and the explorer 20, cement and the
# counterexample 10, exercises 15. Before the first error, ask the room how to share the slope
# between the two soap columns, and write every suggestion down: any that obeys b1 + 2 b2 = 9.5 is
# right.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Recognise linearly dependent columns, and read what software says about them.
# - Say which results multicollinearity spoils, and which it does not.
# - Measure it with the variance inflation factor.

# %% slideshow={"slide_type": "notes"}
import numpy as np
from numpy.linalg import LinAlgError, inv, lstsq, matrix_rank, pinv, solve

from course import check, explore
from helpers import design_matrix, load, normal_equations, ols, plots, show

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The same soap, twice
#
# Record the soap in grams (`soap1`), and again in half-gram scoops (`soap2`). Both columns go into
# the model.

# %% slideshow={"slide_type": "notes"}
dishes = load("soap_suds")
soap1, suds = dishes["soap"].to_numpy(), dishes["suds"].to_numpy()
soap2 = 2 * soap1
X = design_matrix(soap1, soap2)
b_grams = normal_equations(design_matrix(soap1), suds)  # the fit with soap1 alone

# %% slideshow={"slide_type": "-"}
show(X=X, suds=suds)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="b_grams, 501"
# With two predictors, $X$ has three columns, and $\hat y = b_0 + b_1x_1 + b_2x_2$. Each slope is
# the change in $\hat y$ for one more unit of its predictor, with the other predictor held fixed.
#
# Here the third column is twice the second. With `soap1` alone, the fitted line is
# suds = −2.68 + 9.50 soap1. (The data are Draper and Smith's, and the example follows Penn State's
# STAT 501.)

# %% [markdown] slideshow={"slide_type": "fragment"} numbers="b_grams[1]"
# **Predict.** Alone, `soap1` has a slope of 9.5. How will the two columns share it?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Try the formula

# %% slideshow={"slide_type": "fragment"}
try:
    normal_equations(X, suds)
except ValueError as error:
    print(error)

# %% [markdown] slideshow={"slide_type": "notes"}
# The formula gives no answer at all. (The message calls our two predictors x1 and x2. We used `try`
# and `except` to print it without stopping the notebook.) Look at the matrix that it could not invert.

# %% slideshow={"slide_type": "fragment"}
show(XtX=X.T @ X, rank=matrix_rank(X))

# %% [markdown] slideshow={"slide_type": "notes"}
# One column of $X$ is a linear combination of the others, so the columns are linearly dependent.
# There are three columns, but the rank is only 2. In $X^\top X$, too, the third column is twice the
# second. Dependent columns always make $X^\top X$ singular, which means that it has no inverse.
#
# 1. The columns are dependent, so $Xc = 0$ for some vector $c$ that is not all zeros. Here
#    $c = (0, 2, -1)$, because twice `soap1` minus `soap2` is zero in every row.
# 2. Multiply on the left by $X^\top$. This gives $X^\top Xc = 0$.
# 3. Suppose that $X^\top X$ had an inverse. Multiplying step 2 on the left by it would give $c = 0$.
# 4. But $c$ is not zero. So there is no inverse.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="b_grams[1]"
# ## Too many answers
#
# $$b_0 + b_1\,\text{soap1} + b_2\,(2\,\text{soap1}) = b_0 + (b_1 + 2b_2)\,\text{soap1}$$
#
# Every pair with $b_1 + 2b_2 = 9.5$ gives the same line.

# %% slideshow={"slide_type": "fragment"}
b0 = b_grams[0]
for b1, b2 in [(9.5, 0), (0, 4.75), (1.9, 3.8), (-90.5, 50)]:
    e = suds - X @ [b0, b1, b2]
    print(f"b1 = {b1:5}   b2 = {b2:4}   SSE = {e @ e:.3f}")

# %% [markdown] slideshow={"slide_type": "notes"}
# All four have the same SSE. So this is the answer to the prediction: the two columns can share the
# slope in infinitely many ways, and the data cannot choose between them. The last pair says that
# soap lowers the suds when it is weighed in grams, and raises them when it is counted in scoops.
# That is nonsense, but it fits as well as any other pair.
#
# All four also give the same $\hat y$. The new column lies in the plane that the first two columns
# already span, so the column space has not changed. The projection of $y$ onto it has not changed
# either. There is one $\hat y$, but there are many ways to write it as a linear combination of the
# three columns.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="100"
# ### Exercise: another answer
#
# Give coefficients `[b0, b1, b2]` that fit as well as those, with $b_1 = 100$. Give two decimals.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
b_other = ...  # your answer here
check("equally-good", b_other)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What software does about it
#
# `ols` drops the later column and says why. So do the programs R and Minitab.

# %% slideshow={"slide_type": "fragment"}
fit = ols(X, suds, names=["intercept", "soap1", "soap2"], response="suds")
fit

# %% [markdown] slideshow={"slide_type": "notes"}
# The warning is meant to appear. Read only the coefficients, which are those of the line with
# `soap1` alone. (Lessons 08 to 10 explain the rest of the table.) If we had listed `soap2` first,
# `soap1` would have been dropped instead.
#
# In `fit.coefficients`, the entry for `soap2` is NaN, which stands for "not a number". A 0 there
# would say that scoops have no effect, and the data do not show that. The data cannot separate
# scoops from grams.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Some software gives no warning

# %% slideshow={"slide_type": "-"} tags=["show-code"]
show(by_lstsq=lstsq(X, suds)[0], by_pinv=pinv(X) @ suds)

# %% [markdown] slideshow={"slide_type": "fragment"}
# Of all the equally good vectors $b$, NumPy returns the shortest. The matrix that turns $y$ into
# that $b$ is the **pseudoinverse** of $X$, written $X^+$.

# %% [markdown] slideshow={"slide_type": "notes"} numbers="lstsq(X, suds)[0][1:], b_grams[1]"
# `lstsq` is NumPy's least-squares function. It returns several results, and `[0]` picks the
# coefficients. `pinv` computes the pseudoinverse (also called the Moore-Penrose inverse), which every
# matrix has. When the columns are independent, $X^+$ is just $(X^\top X)^{-1}X^\top$.
#
# Both functions give the slopes 1.9 and 3.8. Of all the pairs with $b_1 + 2b_2 = 9.5$, this one has
# the smallest $b_1^2 + b_2^2$. It looks like a finding about two predictors, but it comes from that
# rule and not from the data.

# %% [markdown] slideshow={"slide_type": "notes"} numbers="1.1, 1.1"
# Do not rely on `inv` to warn you, either. It raises an error for 2 × soap. But a computer cannot
# store 1.1 exactly, so with 1.1 × soap rounding error can hide the dependence. The next cell tries
# `inv`, and also `solve`, which solves $X^\top Xb = X^\top y$ without forming an inverse. What you
# see depends on your computer.

# %% slideshow={"slide_type": "notes"} tags=["nbval-ignore-output"]
X_rounded = design_matrix(soap1, 1.1 * soap1)
XtX, Xty = X_rounded.T @ X_rounded, X_rounded.T @ suds
try:
    show(by_inv=inv(XtX) @ Xty, by_solve=solve(XtX, Xty), decimals=2)
except LinAlgError as error:
    print(error)

# %% [markdown] slideshow={"slide_type": "notes"}
# Often there is no error message. Then `inv` gives meaningless numbers, and `solve` gives an
# arbitrary one of the equally good answers. `ols` tests the columns themselves, and allows for
# rounding.

# %% slideshow={"slide_type": "notes"}
ols(X_rounded, suds).dropped

# %% [markdown] slideshow={"slide_type": "notes"}
# It finds the dependence, warns, and drops the second predictor.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: find the dependence
#
# A survey splits each day into hours asleep, at work and other. Find four `weights`, not all zero,
# for which `X_day @ weights` is zero in every row. Give whole numbers, or at least four significant
# digits.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
asleep, at_work, other = [8, 7, 6, 9, 7], [8, 10, 9, 0, 6], [8, 7, 9, 15, 11]
X_day = design_matrix(asleep, at_work, other)
weights = ...  # your answer here
check("find-dependence", weights)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Nearly dependent columns
#
# When a column is exactly or *nearly* a linear combination of the others, we speak of
# **multicollinearity**, or **collinearity** for short.

# %% [markdown] slideshow={"slide_type": "notes"}
# The soap had *perfect* multicollinearity. Real predictors are more often nearly dependent, like a
# person's height and leg length. Such columns are still linearly independent, so $X^\top X$ has an
# inverse, and software gives an answer with no warning. To see how good that answer is, we make two
# design matrices that share the predictor `x1`. In one, the second predictor is unrelated to `x1`.
# In the other, it is almost the same.

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(6)
x1 = rng.normal(size=50)
unrelated = rng.normal(size=50)
similar = 0.99 * x1 + 0.14 * unrelated  # mostly x1, with the same spread

X_apart, X_close = design_matrix(x1, unrelated), design_matrix(x1, similar)
show(correlation=np.corrcoef(x1, similar)[0, 1], decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="np.corrcoef(x1, similar)[0, 1]"
# The correlation of `x1` and `similar` is 0.99. (`np.corrcoef` returns a table of correlations, and
# `[0, 1]` picks the one between the two vectors.)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Repeat the experiment
#
# Keep $X$ fixed, and let both true slopes be 1. Draw new errors many times, and fit each new $y$.


# %% slideshow={"slide_type": "fragment"}
def many_estimates(X):
    rng = np.random.default_rng(7)
    estimates = []
    for _ in range(2000):
        y = X @ [0, 1, 1] + rng.normal(size=len(X))
        estimates.append(normal_equations(X, y))
    return np.array(estimates)


B_apart, B_close = many_estimates(X_apart), many_estimates(X_close)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="len(B_close)"
# The true $\beta$ is $(0, 1, 1)$. Each row of `B_close` is one experiment's $(b_0, b_1, b_2)$. So
# the column `B_close[:, 1]` holds 2,000 estimates of the first slope.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** Plot $b_2$ against $b_1$, with one point for each experiment. What shape will the
# points make for each design?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The estimated slopes

# %% alt="Two clouds of estimated slopes on the same scale. With unrelated predictors the cloud is a small disc around (1, 1). With similar predictors it is long and thin, and slopes downward through (1, 1)." slideshow={"slide_type": "-"}
left, right = plots.panels(2)
for ax, B, title in [(left, B_apart, "unrelated"), (right, B_close, "similar")]:
    plots.points(B[:, 1], B[:, 2], xlabel="b₁", ylabel="b₂", ax=ax)
    ax.set(xlim=(-4, 6), ylim=(-4, 6), aspect="equal", title=f"{title} predictors")

# %% [markdown] slideshow={"slide_type": "notes"} numbers="np.mean(B_close[:, 1] < 0)"
# The points make a small disc in the first panel, and a long thin band in the second. Both are
# centred on the true values $(1, 1)$, so the estimates are right on average. But with similar
# predictors they vary enormously, and in 19% of the experiments $b_1$ is even negative.
#
# When $b_1$ is too high, $b_2$ is too low by about as much. The two predictors are almost equal, so
# the data determine the sum $b_1 + b_2$ well, but not its two parts. With the soap, a whole line of
# answers fitted equally well. Here, the answers along a line fit *almost* equally well.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### What about predictions?
#
# With the similar predictors, predict $y$ at two new rows: a usual one, where $x_1$ and $x_2$ agree,
# and an unusual one, where they do not.

# %% slideshow={"slide_type": "fragment"}
usual, unusual = [1, 1, 1], [1, 1, -1]  # each is (1, x1, x2)
show(sd_usual=np.std(B_close @ usual), sd_unusual=np.std(B_close @ unusual), decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# Multicollinearity makes single coefficients unreliable. It does not spoil predictions at rows like
# those in the data.

# %% [markdown] slideshow={"slide_type": "notes"} numbers="np.std(B_close @ usual), np.std(B_close @ unusual)"
# `B_close @ usual` holds every experiment's prediction at the usual row, $b_0 + b_1 + b_2$. When
# one slope is too high the other is too low, so the prediction's standard deviation is only 0.19.
# At the unusual row the prediction is $b_0 + b_1 - b_2$. A high $b_1$ and a low $b_2$ both raise
# it, and its standard deviation is 2.28.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Measuring it: the VIF
#
# Fit a regression with predictor $j$ as the response, and all the *other* columns as predictors.
# Write $R_j^2$ for the $R^2$ of that fit. The **variance inflation factor** is
#
# $$\text{VIF}_j = \frac{1}{1 - R_j^2}$$

# %% slideshow={"slide_type": "fragment"}
VIF_apart = 1 / (1 - ols(design_matrix(unrelated), x1).r_squared)
VIF_close = 1 / (1 - ols(design_matrix(similar), x1).r_squared)
show(VIF_apart=VIF_apart, VIF_close=VIF_close, decimals=1)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="VIF_close"
# If the other columns say nothing about predictor $j$, then $R_j^2 = 0$ and the VIF is 1. That is
# nearly so for the unrelated predictors. If they predict it almost perfectly, then $R_j^2$ is near 1
# and the VIF is large. For the similar predictors it is 66.
#
# To inflate is to make larger. Imagine that predictor $j$ had the same spread, but were
# uncorrelated with the others. The name claims that the actual variance of $b_j$ is $\text{VIF}_j$
# times its variance in that case. Our simulation can test that claim.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Does the variance grow by that factor?

# %% slideshow={"slide_type": "fragment"}
variance_ratio = B_close[:, 1].var() / B_apart[:, 1].var()
show(by_formula=VIF_close / VIF_apart, simulated=variance_ratio, decimals=0)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="10"
# Yes: the two numbers differ by no more than we should expect from a simulation of this size. The
# standard deviation of $b_1$ grows by the square root of the VIF, which is about 8 here.
# [Lesson 09](09_sampling_variation.ipynb) derives the formula.
#
# People often start to worry at a VIF of 5 or 10, but nothing special happens at those values.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Raise the correlation yourself

# %% slideshow={"slide_type": "-"}
explore.collinearity()

# %% [markdown] slideshow={"slide_type": "notes"}
# The first panel shows the estimates from many samples. Each ring is a **contour** of SSE: it joins
# pairs of slopes that have the same SSE in the sample that you have chosen. That sample's estimate
# is at the centre, where SSE is least. The second panel compares the fitted values with the true
# means, $X\beta$.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="0.9, explore.collinearity().scene(correlation=0).caption, explore.collinearity().scene(correlation=0.9).caption.partition('samples')[2], 0.99, explore.collinearity().scene(correlation=0.99).caption.partition('fitted value')[2]"
# ### Questions about the correlation
#
# 1. Start at correlation 0. How far must you go to double the standard deviation of $b_1$?
#
#    <details><summary>Answer</summary>
#
#    Nearly to 0.9. By then it has grown from 0.21 to 0.47. Moderate correlation does little harm.
#
#    </details>
#
# 2. At 0.99, step through the samples. Which move more, the slopes or the fitted values?
#
#    <details><summary>Answer</summary>
#
#    The slopes, which even change sign. A fitted value's standard deviation stays at 0.36.
#
#    </details>
#
# 3. Go all the way to 1. What happens to the contours, and where is SSE least?
#
#    <details><summary>Answer</summary>
#
#    They become parallel lines. SSE is least along the whole dashed line, so no single pair is best.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A real case: cement
#
# Thirteen batches of cement: the percentages of four ingredients, and the heat given off as the
# cement hardens.

# %% slideshow={"slide_type": "notes"}
cement = load("cement")
ingredients = cement[["x1", "x2", "x3", "x4"]]
full = ols(design_matrix(ingredients), cement["heat"])

# %% slideshow={"slide_type": "fragment"}
show(correlations=ingredients.corr(), VIF=full.vif[1:], decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="ingredients.corr().iloc[1, 3]"
# The data are from Woods, Steinour and Starke (1932). The table gives the correlation of each pair
# of ingredients. The −0.97 between `x2` and `x4` is a clear warning, and those two have huge VIFs.
#
# `full.vif` has one VIF for each column, and `[1:]` skips the intercept's place. It comes from `vif`
# in `helpers/diagnostics.py`, which uses the form that lesson 09 derives. To read it, run
# `from helpers import diagnostics` and then `diagnostics.vif??`.

# %% [markdown] slideshow={"slide_type": "fragment"} numbers="full.vif[[1, 3]], ingredients.corr().iloc[0, 2]"
# **Predict.** `x1` and `x3` have VIFs of 38.5 and 46.9, and a correlation of −0.82. If they were the
# only predictors, would their VIFs still be so large?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The pair alone

# %% slideshow={"slide_type": "-"}
pair = ols(design_matrix(cement["x1"], cement["x3"]), cement["heat"])
show(VIF=pair.vif[1:], decimals=1)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="pair.vif[1]"
# No: alone, each has a VIF of only 3.1. The cause must involve more columns. Add up the four
# ingredients in each batch. (`axis=1` adds along each row.)

# %% slideshow={"slide_type": "fragment"}
totals = ingredients.sum(axis=1)
show(least_total=totals.min(), greatest_total=totals.max())

# %% [markdown] slideshow={"slide_type": "fragment"}
# The total hardly varies. So the sum of the four predictors is nearly a multiple of the column of
# ones.

# %% [markdown] slideshow={"slide_type": "notes"} numbers="100"
# The four are percentages, and together they make nearly 100% of each batch. So the large VIFs come
# from a relation among all five columns of $X$.
#
# This also shows why the coefficients are hard to estimate. The coefficient of `x1` compares batches
# that differ in `x1` but have the same amounts of the other three ingredients. The total is nearly
# fixed, so the data have almost no such batches.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Can small correlations hide a large VIF?
#
# Make nine unrelated predictors, and a tenth that is their sum plus a little noise.


# %% slideshow={"slide_type": "fragment"}
def largest_r_and_vif(rng):
    parts = rng.normal(size=(200, 9))
    total = parts.sum(axis=1) + rng.normal(0, 0.1, 200)
    r = np.corrcoef(parts, total, rowvar=False)  # a 10 by 10 table
    largest_r = np.abs(r - np.eye(10)).max()  # leaves out the diagonal of 1s
    return largest_r, 1 / (1 - ols(design_matrix(parts), total).r_squared)


# %% [markdown] slideshow={"slide_type": "notes"} numbers="100"
# The function makes one sample. It returns the largest correlation between any two predictors, and
# the VIF of the tenth. (`rowvar=False` says that the variables are columns.) One sample could be
# unusual, so we take the medians over 100 samples.

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(8)
samples = [largest_r_and_vif(rng) for _ in range(100)]
median_r, median_VIF = np.median(samples, axis=0)
show(largest_r=median_r, VIF=round(median_VIF), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="median_r, median_VIF"
# They can. In a typical sample the largest correlation is about 0.4, and yet the VIF is 941. A
# correlation looks at two columns at a time, but a dependence can involve any number of columns.
# The VIF looks at them all.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="-0.6, 0.6"
# ### Exercise: hide a dependence
#
# Make a table with six rows and three predictors, with a whole number in each place. Every
# correlation between two predictors must be between −0.6 and 0.6. Yet the columns of
# `design_matrix(table)` must be linearly dependent. Give the table as a list of rows.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
table = ...  # your answer here
check("hide-a-dependence", table)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: compute a VIF
#
# Return the VIF of column `j` of `X`, whose column 0 is the ones. You may use `ols`, and
# `np.delete(X, j, axis=1)` gives `X` without that column.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_vif(X, j):
    return ...  # your code here


check("vif", my_vif)

# %% [markdown] slideshow={"slide_type": "slide"} numbers="40"
# ### Exercise: what is spoiled?
#
# Two predictors of house price, floor area and number of rooms, both have a VIF of 40. Which of
# these does that make unreliable? Give one letter, in quotes.
#
# - **a.** The estimated difference in price for one more room, at the same floor area.
# - **b.** The value of $R^2$.
# - **c.** The predicted price of a house like those in the data.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
answer = ...  # your answer here
check("what-is-spoiled", answer)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - Linearly dependent columns make $X^\top X$ singular. There are then many best $b$, and still only
#   one $\hat y$.
# - Nearly dependent columns make coefficients vary greatly between samples. The VIF measures this
#   multicollinearity, and correlations of pairs can miss it.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **When you collect data,** avoid perfectly correlated predictors. No formula can separate them
# afterwards.
#
# **When software says "singular" or drops a column,** read it as linear dependence. Find the
# relation, and remove a column.

# %% [markdown] slideshow={"slide_type": "notes"}
# [Lesson 07](07_quadratic_terms.ipynb) adds a column that is computed from another one, and yet is
# not linearly dependent on it. [Lesson 15](15_badly_scaled.ipynb) looks at what near dependence does
# to the computer's arithmetic, and [lesson 22](22_ridge.ipynb) gives a way to make the coefficients
# vary less.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/06_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Shalizi, *The Truth about Linear Regression*, chapter 15, "Multicollinearity" (free online), for
#   another treatment in matrix form.
# - Penn State Department of Statistics, *STAT 501: Regression Methods*, lesson 12,
#   "Multicollinearity & Other Regression Pitfalls" (free online), for an applied view.
# - Boyd and Vandenberghe, *Introduction to Applied Linear Algebra*, chapter 5, "Linear independence"
#   (free online), for the algebra behind the first half of this lesson.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [05 · The hat matrix](05_hat_matrix.ipynb) | Next:
# [07 · Quadratic terms](07_quadratic_terms.ipynb) | [Map and glossary](00_start_here.ipynb)
