# %% [markdown] slideshow={"slide_type": "slide"}
# # 23 · Splines
#
# Short polynomial pieces, joined together, make a flexible curve that least squares can fit.

# %% [markdown] slideshow={"slide_type": "notes"}
# What happens to a rider's head in the first moments of a motorcycle crash? The measurements follow
# a curve that no line or parabola can match. We shall fit it with the same formula as always, by
# choosing new columns for $X$. You need the hat matrix from [lesson 05](05_hat_matrix.ipynb),
# polynomials from [lesson 07](07_quadratic_terms.ipynb), and leave-one-out cross-validation from
# [lesson 11](11_diagnostics.ipynb) and [lesson 14](14_choosing_predictors.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 70 minutes: polynomials 5, hinges 15, cubic splines 10, weights and the explorer 15, natural
# splines and their number of knots 10, exercises 15. Before showing the hinges, ask the room to
# draw the data with five straight strokes, and to call out where the corners go. In the explorer,
# let two students compete for the lowest error.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Fit a line that bends, with one extra column for each bend.
# - Build the columns of a cubic spline.
# - Use $H$ to see which observations shape each part of the curve.
# - Choose how flexible a curve should be.

# %% slideshow={"slide_type": "notes"}
import numpy as np

from course import check, explore, figures
from helpers import design_matrix, hat_matrix, load, ols, palette, plots, show

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A crash test
#
# The acceleration of a head in a helmet, in the milliseconds after an impact.

# %% slideshow={"slide_type": "notes"}
crash = load("motorcycle")
x, y = crash["time"].to_numpy(), crash["acceleration"].to_numpy()
labels = {"xlabel": "time (ms)", "ylabel": "acceleration (g)"}

# %% slideshow={"slide_type": "fragment"} alt="Acceleration against time. It is flat near zero until 14 ms, falls to about −120 g at 21 ms, rises above zero near 31 ms, and then settles with a wide scatter."
plots.points(x, y, **labels)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="len(x)"
# These 133 measurements come from a test of crash helmets, and were published by Silverman (1985).
# One g is the acceleration of gravity. At first nothing happens. Then the head is slowed violently,
# rebounds and settles. (`**labels` passes the two axis labels to the plot, so that we type them
# only once.)

# %% [markdown] slideshow={"slide_type": "fragment"} numbers="12"
# **Predict.** Will a polynomial of degree 12 be able to follow the flat part at the start?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Two polynomials


# %% slideshow={"slide_type": "notes"}
def powers(x, degree):
    scaled = (x - 30) / 30  # between -1 and 1, to keep the rounding errors small
    return np.column_stack([scaled**j for j in range(degree + 1)])


grid = np.linspace(x.min(), x.max(), 400)
polynomials = {
    f"degree {degree}": ols(powers(x, degree), y).predict(powers(grid, degree))
    for degree in (12, 5)
}

# %% slideshow={"slide_type": "-"} alt="The data with two polynomials. Degree 5 misses the depth of the dip. Degree 12 follows the dip, but makes waves in the flat part at the start and at the far end."
figures.curves(x, y, grid, polynomials, **labels)

# %% [markdown] slideshow={"slide_type": "notes"}
# Not quite. It follows the dip, but it makes waves where the data are flat. The lower degree misses
# both parts. Every power of $x$ changes the curve along its whole length. So a polynomial cannot
# bend sharply in one place without bending in other places too.
#
# To draw each curve, we built the same columns for a fine `grid` of times, and predicted there.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Basis functions
#
# Choose any functions $f_1, f_2, \ldots$ of $x$, and give each one a column of $X$:
#
# $$y = \beta_0 + \beta_1f_1(x) + \beta_2f_2(x) + \cdots + \varepsilon$$
#
# They are called **basis functions**. The model is still linear in $\beta$.

# %% [markdown] slideshow={"slide_type": "notes"}
# A polynomial uses the basis functions $x$, $x^2$ and so on. We want ones that leave part of the
# curve unchanged.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### A hinge
#
# $(x - a)_+$ is 0 up to the **knot** $a$, and equals $x - a$ after it.


# %% slideshow={"slide_type": "-"}
def hinge(x, knot):
    return np.maximum(x - knot, 0)


# %% slideshow={"slide_type": "fragment"} alt="Three hinge functions. Each is zero up to its knot, at 14, 21 or 31 ms, and then rises in a straight line."
hinges = {f"knot at {knot}": hinge(grid, knot) for knot in (14, 21, 31)}
figures.series(grid, hinges, xlabel="time (ms)", ylabel="hinge")

# %% [markdown] slideshow={"slide_type": "notes"}
# The small plus sign means "the positive part": a negative value is replaced by 0. `np.maximum`
# does that for each entry. This function is called a **hinge**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### One hinge makes one bend
#
# $$b_0 + b_1x + b_2(x - a)_+$$
#
# The slope is $b_1$ before the knot, and $b_1 + b_2$ after it.

# %% [markdown] slideshow={"slide_type": "notes"}
# 1. For $x \le a$ the hinge is 0. What remains is the line $b_0 + b_1x$.
# 2. For $x \ge a$ the hinge is $x - a$. Collect the terms, and you have the line
#    $(b_0 - b_2a) + (b_1 + b_2)x$.
# 3. At $x = a$, both lines have the height $b_0 + b_1a$. So they meet, with no jump.
#
# So the coefficient of a hinge is the *change* of slope at its knot. With several hinges we get a
# **linear spline**, also called a piecewise linear or broken-stick model.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Four knots, chosen by eye


# %% slideshow={"slide_type": "-"}
def linear_spline(x, knots):
    return design_matrix(x, *[hinge(x, knot) for knot in knots])


by_eye = [14, 21, 31, 40]
broken = ols(linear_spline(x, by_eye), y)
show(linear_spline(np.array([10, 20, 30, 45]), by_eye))

# %% [markdown] slideshow={"slide_type": "notes"}
# The star passes each hinge in the list to `design_matrix` as a separate column. The output shows
# the rows of $X$ for four example times. After the 1 and the time itself come the four hinges. Each
# stays at 0 until the time has passed its knot.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Five straight pieces

# %% slideshow={"slide_type": "-"} alt="The data with a line of five straight pieces. It is flat at first, falls to the dip, rises to the rebound, falls again and ends nearly flat."
figures.curves(x, y, grid, {"linear spline": broken.predict(linear_spline(grid, by_eye))}, **labels)

# %% slideshow={"slide_type": "notes"}
piece_slopes = np.cumsum(broken.coefficients[1:])
show(slopes=[piece_slopes], decimals=1)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="-piece_slopes[1], piece_slopes[2]"
# With only six columns, the fit is flat at the start and also reaches the dip. `np.cumsum` gives
# running totals, so it turns the changes of slope into the slopes themselves. The acceleration
# falls by about 19 g each millisecond in the second piece, and rises by about 19 g in the third.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: one bump
#
# Find three numbers, not all zero, so that
#
# $$c_1(x - 1)_+ + c_2(x - 2)_+ + c_3(x - 4)_+$$
#
# is 0 for every $x$ above 4. A whole number will do for each.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
bump = ...  # your answer here
check("one-bump", bump)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Cubic splines
#
# A **cubic spline** is made of cubics that join smoothly at the knots. Its basis functions are
#
# $$1,\ \ x,\ \ x^2,\ \ x^3,\ \ (x - a_1)_+^3,\ \ \ldots,\ \ (x - a_K)_+^3$$

# %% [markdown] slideshow={"slide_type": "notes"}
# We do not expect the true curve to have sharp corners. "Smoothly" means that the two pieces at a
# knot have the same height, the same slope and the same curvature there. (In calculus terms, they
# have the same value and the same first two derivatives.) Here is why each knot needs exactly one
# more column.
#
# 1. Take one knot $a$. Subtract the cubic on its left from the cubic on its right. The difference
#    is also a cubic.
# 2. Any cubic can be written in powers of $x - a$. So the difference is
#    $c_0 + c_1(x - a) + c_2(x - a)^2 + c_3(x - a)^3$.
# 3. At the knot, the difference has height $c_0$. The heights must agree, so $c_0 = 0$.
# 4. At the knot, it has slope $c_1$. The slopes must agree, so $c_1 = 0$.
# 5. At the knot, its curvature (second derivative) is $2c_2$. The curvatures must agree, so
#    $c_2 = 0$.
# 6. So the right piece is the left piece plus $c_3(x - a)^3$. The cubed hinge adds this on the
#    right, and nothing on the left.
#
# The first piece needs four columns, and each of the $K$ knots adds one. That makes $K + 4$. These
# columns are called the **truncated power basis**.


# %% slideshow={"slide_type": "fragment"}
def cubic_spline(x, knots):
    return design_matrix(x, x**2, x**3, *[hinge(x, knot) ** 3 for knot in knots])


# %% [markdown] slideshow={"slide_type": "slide"}
# ### The same number of columns, used in two ways

# %% slideshow={"slide_type": "notes"}
nine_knots = np.quantile(x, np.linspace(0.1, 0.9, 9))
X = cubic_spline(x, nine_knots)
smooth = ols(X, y)

# %% slideshow={"slide_type": "-"} alt="The data with a cubic spline and a polynomial of degree 12. Both follow the dip. They differ most at the far end, where the polynomial makes more waves."
both = {"cubic spline": smooth.predict(cubic_spline(grid, nine_knots))}
figures.curves(x, y, grid, both | {"degree 12": polynomials["degree 12"]}, **labels)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="X.shape[1]"
# This time we did not choose the knots by eye. We put nine of them at **quantiles** of $x$, so that
# each piece has about a tenth of the rows. The spline and the polynomial both have 13 columns, but
# the spline makes fewer waves at the far end. (The `|` joins two dictionaries.) To compare their
# predictions, we use the leave-one-out error, which comes from PRESS.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Which predicts better?


# %% slideshow={"slide_type": "-"}
def loo_rmse(X, y):
    return np.sqrt(ols(X, y).press / len(y))


show(spline=loo_rmse(X, y), polynomial=loo_rmse(powers(x, 12), y), decimals=1)

# %% [markdown] slideshow={"slide_type": "fragment"}
# For a more flexible curve, add knots and keep the degree low.

# %% [markdown] slideshow={"slide_type": "notes"} numbers="np.sqrt(np.mean((ols(powers(x, 12), y).residuals / (1 - ols(powers(x, 12), y).leverage))[:-1] ** 2)), 15, [loo_rmse(powers(x, degree), y) for degree in (15, 14, 16)]"
# The spline scores much better, but the whole difference comes from the last row. When that row is
# left out, each curve must extrapolate to it, and the polynomial swings far away. On the other rows
# the polynomial scores 23.1, much like the spline. So the polynomial's weakness is at the ends, and
# its score is a matter of luck: degree 15 scores 24.0, but its two neighbours score 39.9 and 67.2.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The rows of $H$
#
# As always, $\hat y = Hy$. Row $i$ of $H$ holds the weight of each observation in $\hat y_i$.

# %% [markdown] slideshow={"slide_type": "fragment"} numbers="24"
# **Predict.** Take the fitted value at 24 ms. Which observations get the largest weights under the
# spline? Which do under a straight line?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### One row of $H$, for two models

# %% slideshow={"slide_type": "notes"}
row = np.abs(x - 24).argmin()
weights = {"cubic spline": hat_matrix(X)[row], "straight line": hat_matrix(design_matrix(x))[row]}

# %% slideshow={"slide_type": "-"} alt="Weights against time. The spline's weights have a tall peak at 24 ms, small negative dips beside it, and are near zero elsewhere. The straight line's weights are small and almost equal."
figures.series(x, weights, xlabel="time of the observation (ms)", ylabel="its weight in ŷ at 24 ms")

# %% [markdown] slideshow={"slide_type": "notes"}
# This time is near the mean time, so the line gives every observation about the same small weight.
# The spline gives large weights to nearby observations, small negative ones a little further away,
# and almost none to the rest. Both sets of weights add up to 1. So the spline's fitted value is a
# *local* weighted average.
#
# This may be a surprise, since a cubed hinge is large far from its knot. But $H$ depends only on
# the column space, and linear combinations of hinges can make bumps, as you found in the exercise.
# Most programs use such bumps as their columns. They are called **B-splines**, and they give the
# same fitted values with less rounding error. In either basis, read the curve and not the separate
# coefficients.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Drag the knots

# %% slideshow={"slide_type": "-"}
explore.knots()

# %% [markdown] slideshow={"slide_type": "slide"} numbers="explore.knots().scene().caption.split('leave-one-out')[1], 25, by_eye, loo_rmse(linear_spline(x, by_eye), y), 24"
# ### Questions about the knots
#
# 1. The leave-one-out RMSE starts at 34.0. Drag the four knots to bring it below 25.
#
#    <details><summary>Answer</summary>
#
#    Put them where the data turn. Knots at 14, 21, 31 and 40 give 22.8.
#
#    </details>
#
# 2. Press Reset, and choose cubic pieces. Is the fit now good?
#
#    <details><summary>Answer</summary>
#
#    No. It still misses the dip and makes a wave at the start. A higher degree does not make up for
#    too few knots in the right region.
#
#    </details>
#
# 3. Raise the number of knots from 1 to 9. What happens to the weights at 24 ms?
#
#    <details><summary>Answer</summary>
#
#    They become taller and narrower overall. The fitted value rests on fewer rows, so it can follow
#    more detail, but it varies more.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# When you drag the knots to fit the data, you are estimating their places too. The leave-one-out
# error and the standard errors take the knots as given, so they become too optimistic. That is a
# reason to place knots by a rule, such as quantiles, and to choose only their number.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: why do the weights add up to 1?
#
# Prove that every row of $H$ adds up to 1, for any $X$ that has a column of ones. Then say what
# happens to a fitted spline if you add 5 to every $y$.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
proof = r"""
...
"""
check("weights-add-to-one", proof)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Natural splines
#
# A **natural cubic spline** is a straight line before its first knot and after its last knot.

# %% [markdown] slideshow={"slide_type": "notes"}
# Near the ends of the data there are neighbours on one side only, and a cubic piece can swing
# widely. Making the ends straight reduces that. We put the first knot $a_1$ at the smallest $x$,
# and the last knot $a_K$ at the largest. The pieces join smoothly, so the curve must already be
# nearly straight as it comes to these knots. To build it, we combine the cubed hinges so that their
# curved parts cancel.

# %% [markdown] slideshow={"slide_type": "fragment"}
# Its $K$ columns are $1$, $x$, and $q_j - q_{K-1}$ for $j = 1, \ldots, K - 2$, where
#
# $$q_j(x) = \frac{(x - a_j)_+^3 - (x - a_K)_+^3}{a_K - a_j}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# Here is why every one of these columns is straight at both ends.
#
# 1. Before the first knot, every hinge is 0. Only the columns 1 and $x$ remain, and they make a
#    line.
# 2. After the last knot, the top of $q_j$ is $(x - a_j)^3 - (x - a_K)^3$. Multiply out, and the two
#    $x^3$ terms cancel.
# 3. The $x^2$ term that is left is $3(a_K - a_j)x^2$. So after dividing, $q_j$ is $3x^2$ plus a
#    line.
# 4. That is true for every $j$. So in $q_j - q_{K-1}$ the $3x^2$ cancels too, and only a line is
#    left.
#
# A cubic spline with these knots has $K + 4$ columns. We have removed the square and the cube at
# each of the two ends, which leaves $K$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### A natural spline in NumPy


# %% slideshow={"slide_type": "-"}
def natural_spline(x, knots):
    last = knots[-1]
    q = [(hinge(x, a) ** 3 - hinge(x, last) ** 3) / (last - a) for a in knots[:-1]]
    return design_matrix(x, *[q_j - q[-1] for q_j in q[:-1]])


def quantile_knots(x, m):
    return np.quantile(x, np.linspace(0, 1, m + 1))


# %% [markdown] slideshow={"slide_type": "notes"}
# `quantile_knots` gives $m + 1$ knots, so the spline has $m$ columns after the intercept. It has
# the same column space as `ns(x, df = m)` in R.

# %% [markdown] slideshow={"slide_type": "fragment"} numbers="10, 25"
# **Predict.** Take $m = 5$, 10 or 25 columns after the intercept. Which will fit the training rows
# best? Which will predict best?

# %% [markdown] slideshow={"slide_type": "slide"}
# ## How flexible should the curve be?


# %% slideshow={"slide_type": "notes"}
def natural_curve(m):
    knots = quantile_knots(x, m)
    return ols(natural_spline(x, knots), y).predict(natural_spline(grid, knots))


# %% slideshow={"slide_type": "-"} alt="The data with three natural splines. With 5 columns the curve is too stiff to follow the flat start and the rebound. With 10 it follows the data smoothly. With 25 it has many small wiggles."
figures.curves(x, y, grid, {f"m = {m}": natural_curve(m) for m in (10, 25, 5)}, **labels)

# %% [markdown] slideshow={"slide_type": "notes"}
# The curve with the fewest columns is too stiff to follow the data. The one with the most has small
# wiggles that follow single points. Now we score every $m$ in that range, and a few below it.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Training error and leave-one-out error

# %% slideshow={"slide_type": "notes"}
sizes = range(2, 26)
training, left_out = {}, {}
for m in sizes:
    X_m = natural_spline(x, quantile_knots(x, m))
    training[m] = np.sqrt(ols(X_m, y).ss_error / len(y))
    left_out[m] = loo_rmse(X_m, y)

# %% slideshow={"slide_type": "-"} alt="RMSE against the number of columns. Both errors fall steeply until about 8 columns. After that the training error keeps falling slowly, while the leave-one-out error slowly rises."
errors = {"training": list(training.values()), "leave-one-out": list(left_out.values())}
figures.series(sizes, errors, xlabel="m (columns)", ylabel="RMSE (g)", colours=[palette.DATA])

# %% [markdown] slideshow={"slide_type": "notes"} numbers="10, 25, left_out[5], left_out[10], left_out[25], min(left_out, key=left_out.get), 12"
# Of our three curves, the largest fits the training rows best, and the middle one predicts best.
# With 5, 10 and 25 columns, the leave-one-out RMSE is 26.7, 23.1 and 24.9. The lowest score is at
# $m = 9$, but anything from 8 to about 12 is nearly as good. When scores are this close, prefer the
# simpler curve. We take $m = 8$.
#
# For these data, having too few columns is much worse than having too many. No curve brings the
# error near 0, because the measurements themselves are noisy.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Check the residuals

# %% slideshow={"slide_type": "notes"}
final = ols(natural_spline(x, quantile_knots(x, 8)), y)

# %% slideshow={"slide_type": "-"} alt="Residuals against time. They show no clear curve, but they are very small before 14 ms and large between 15 and 40 ms."
plots.residuals(final, against=crash["time"].rename("time (ms)"))

# %% [markdown] slideshow={"slide_type": "notes"}
# No clear curve is left. But the spread is far from equal: it is tiny before the head starts to
# move, and large afterwards. The usual intervals would be too wide at the start, and too narrow in
# the middle. A spline is an ordinary regression, so the remedies of
# [lesson 12](12_when_assumptions_fail.ipynb) apply, such as `final.robust()`. That still assumes
# independent errors, as leave-one-out does. For measurements in time order, this may be false.
#
# Beyond the last time, a natural spline continues as a straight line. That is an assumption that we
# built in. It is an extrapolation, and the data give no evidence for it.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: a line that levels off
#
# A crop's yield changes in a straight line with fertiliser up to a known amount, `knot`. After that
# it stays level, with no jump. Return the fitted values of this model. It has only two
# coefficients.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def levelling_off(x, y, knot):
    return ...  # your code here


check("levelling-off", levelling_off)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: count the coefficients
#
# You split the range of $x$ at 6 knots, and fit a separate cubic in each piece, with no rule about
# joining them. How many *more* coefficients is that than a cubic spline with the same knots has?
# Give a whole number.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
more = ...  # your answer here
check("separate-cubics", more)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - Any basis functions can be the columns of $X$, and least squares works as before.
# - A hinge adds one bend. A cubed hinge adds one smooth bend.
# - Each fitted value of a spline is a local weighted average.
# - Place knots at quantiles, and choose their number by cross-validation.

# %% [markdown] slideshow={"slide_type": "notes"}
# Another way to control flexibility is to use many knots and penalise the wiggles, much as
# [lesson 22](22_ridge.ipynb) penalised large slopes. That gives a **smoothing spline**.
# [Lesson 24](24_beyond_least_squares.ipynb) turns to a response that is only yes or no.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/23_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - James and others, *An Introduction to Statistical Learning*, section 7.4, "Regression Splines"
#   (free online), for a gentle second account, followed by smoothing splines.
# - Hastie, Tibshirani and Friedman, *The Elements of Statistical Learning*, 2nd edition, section
#   5.2, "Piecewise Polynomials and Splines" (free online), where our basis for natural splines
#   comes from.
# - Faraway, *Linear Models with R*, 2nd edition, chapter 9, "Transformation", for these models in
#   R.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [22 · Ridge regression](22_ridge.ipynb) | Next:
# [24 · Beyond least squares](24_beyond_least_squares.ipynb) |
# [Map and glossary](00_start_here.ipynb)
