# %% [markdown] slideshow={"slide_type": "slide"}
# # 07 · Quadratic terms
#
# How to fit a curve by least squares, and how to judge it on new data.

# %% [markdown] slideshow={"slide_type": "notes"}
# So far every fit has been straight. What can we do when the data bend, and how can we tell when a
# curve bends too much? You need [lesson 02](02_simulated_data.ipynb), the column space from
# [lesson 05](05_hat_matrix.ipynb), and dependent columns from [lesson 06](06_collinearity.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 60 minutes: the residual plot 10, the squared column 15, overfitting, the explorer and the
# slider 20, exercises 15. Ask "is this still linear regression?" as soon as the curve appears, and
# let the room disagree before you answer.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Check a fit with a plot of its residuals.
# - Fit a polynomial, and say which models count as linear.
# - Detect overfitting with rows that the fit has not seen.
# - Recognise when a prediction is an extrapolation.

# %% slideshow={"slide_type": "notes"}
import matplotlib.pyplot as plt
import numpy as np
from ipywidgets import interact

from course import check, explore, figures
from helpers import design_matrix, load, makeX2, normal_equations, ols, plots, show
from helpers.palette import DATA, MODEL

# %% [markdown] slideshow={"slide_type": "slide"} numbers="100, 100"
# ## A line with a high $R^2$
#
# Draw 100 whole numbers from 1 to 100 as $y$. Then `makeX2` makes the predictor
# $x = \sqrt{8y} + \text{noise}$. Fit a straight line.

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(7)
y = rng.integers(1, 101, size=100)
X = makeX2(y, 1, rng=rng)
x = X[:, 1]

line = ols(X, y, names=["intercept", "x"])
show(R_squared=line.r_squared, decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="line.r_squared"
# The line accounts for 94.6% of the variation in $y$, which sounds like a very good fit.
#
# Like `makeX` in lesson 02, `makeX2` makes the predictor from the response, and puts a column of ones
# in front. Its noise is normal, with mean 0 and standard deviation 1. It is in `helpers/textbook.py`,
# and `makeX2??` shows its three lines.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** With an $R^2$ that high, how will the residuals look when plotted against $x$?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The line and its residuals

# %% alt="Left: the data bend upward around a straight red line. Right: the residuals against x form a U, positive at both ends and negative in the middle." slideshow={"slide_type": "-"}
left, right = plots.panels(2)
plots.fit(line, ax=left)
plots.residuals(line, against=x, ax=right)

# %% [markdown] slideshow={"slide_type": "notes"}
# They form a U. The line is too low at both ends and too high in the middle, and $R^2$ gave no
# warning of that. The vertical axis of the residual plot covers a smaller range, so the U is easier
# to see there than the bend in the first panel.
#
# These residuals still obey $X^\top e = 0$: their mean is zero, and they have no straight-line trend.
# Least squares removes every pattern that is a linear combination of the columns of $X$. A U is not
# a linear combination of the ones and $x$, so it stays in the residuals.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Add a column for $x^2$
#
# Without the noise, $y$ would be $x^2/8$. So try a parabola, by adding a **quadratic term**:
#
# $$\hat y = b_0 + b_1 x + b_2 x^2$$

# %% slideshow={"slide_type": "notes"}
X2 = np.column_stack([X, x**2])
b = normal_equations(X2, y)

# %% slideshow={"slide_type": "fragment"}
show(X2=X2[:4], b=b, decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"}
# These are the first four rows of the new design matrix, and the three coefficients. The formula is
# still $b = (X^\top X)^{-1}X^\top y$. It treats $x^2$ like any other column.
#
# In lesson 06, doubling a column made $X^\top X$ singular. Squaring is different. If $x^2$ were a
# linear combination of the ones and $x$, the points $(x_i, x_i^2)$ would all lie on a straight line.
# But a line meets a parabola in at most two points. So if $x$ takes at least three different values,
# the columns are linearly independent, and the column space grows.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The parabola and its residuals

# %% alt="Left: a red parabola follows the data. Right: its residuals form a band around zero, with no clear bend, that widens to the right." slideshow={"slide_type": "-"}
curve = ols(X2, y, names=["intercept", "x", "x²"])
left, right = plots.panels(2)
plots.fit(curve, ax=left)
plots.residuals(curve, against=x, ax=right)

# %% [markdown] slideshow={"slide_type": "notes"}
# The U has gone. The residuals do spread out more as $x$ grows, which is a different problem and is
# the subject of [lesson 12](12_when_assumptions_fail.ipynb).

# %% slideshow={"slide_type": "notes"}
show(line=line.r_squared, curve=curve.r_squared, decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="line.r_squared, curve.r_squared"
# $R^2$ rises only from 0.946 to 0.978. But look at $1 - R^2$, the share of the variation that is
# left over. The parabola has cut it by more than half.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Is the parabola the true curve?
#
# The true curve is the mean of $y$ at each value of $x$. With a million rows, we can measure it.

# %% slideshow={"slide_type": "notes"}
rng = np.random.default_rng(8)
many_y = rng.integers(1, 101, size=1_000_000)
many_x = makeX2(many_y, 1, rng=rng)[:, 1]
many = ols(design_matrix(many_x, many_x**2), many_y)
show(b=many.coefficients, R_squared=many.r_squared, decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="many.coefficients, 1 / 8, 31"
# With so many rows, chance has almost no effect on the fit. The best parabola is about
# $-2.6 + 0.51x + 0.107x^2$. Its last coefficient is not $1/8 = 0.125$, because the noise is in $x$,
# as it was with `makeX`. More rows do not change that.
#
# Now, for each whole number from 1 to 31, take the rows whose $x$ rounds to that number, and find
# their mean $y$. `many.predict` gives the height of the parabola at each of those numbers.

# %% alt="The mean of y at each x, and the best parabola. They are close in the middle. At the right the mean levels off below 100 while the parabola keeps rising, and at the left the parabola falls below zero." slideshow={"slide_type": "fragment"}
places = np.arange(1, 32)
nearest = np.round(many_x)
mean_y = [many_y[nearest == place].mean() for place in places]
parabola = many.predict(design_matrix(places, places**2))
figures.series(places, {"best parabola": parabola, "mean of y": mean_y}, xlabel="x", ylabel="y")

# %% [markdown] slideshow={"slide_type": "fragment"}
# No. The parabola is only a good approximation to the true curve.

# %% [markdown] slideshow={"slide_type": "notes"} numbers="100"
# The two curves are close in the middle, and separate at the ends. Every $y$ is between 1 and 100, so
# the mean of $y$ must become flat at both ends, and a parabola cannot do that. Real data are
# usually like this: no simple formula is exactly right. The useful question is which model predicts
# best, and we come to that soon.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Linear does not mean straight
#
# A model is **linear** when $\hat y$ is a linear combination of known columns. Only the
# coefficients are unknown.
#
# $$\hat y = b_0\,(\text{column}) + b_1\,(\text{column}) + b_2\,(\text{column}) + \cdots$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# The columns can be anything that you can compute from the predictors, such as $x^2$ or $\sin x$.

# %% [markdown] slideshow={"slide_type": "notes"}
# So the parabola is a linear model. It is linear in the *coefficients*: each one only multiplies a
# column. To test a model, ask whether you can write down $X$ before you know the coefficients. For
# $\beta_0 + \beta_1 \sin x$ you can. For $\sin(\beta_1 x)$ you cannot, and that model is not
# linear.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: which is not linear?
#
# Give one letter, in quotes.
#
# - **a.** $y = \beta_0 + \beta_1 \log x + \varepsilon$
# - **b.** $y = \beta_0 + \beta_1 x + \beta_2 x^3 + \varepsilon$
# - **c.** $y = \beta_0 + \beta_1 x^{\beta_2} + \varepsilon$
# - **d.** $y = \beta_0 + \beta_1 / x + \varepsilon$

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
answer = ...  # your answer here
check("not-linear", answer)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### A curve has no single slope
#
# You cannot change $x$ and hold $x^2$ fixed, so read the two coefficients together. The slope of the
# parabola at $x$ is
#
# $$b_1 + 2b_2x$$

# %% [markdown] slideshow={"slide_type": "notes"}
# To see why, take a small step along the curve.
#
# 1. Let the step have size $d$, from $x$ to $x + d$. The term $b_1x$ changes by $b_1d$.
# 2. Since $(x + d)^2 = x^2 + 2xd + d^2$, the term $b_2x^2$ changes by $b_2(2xd + d^2)$.
# 3. The slope is the total change divided by $d$, which is $b_1 + 2b_2x + b_2d$.
# 4. As the step gets smaller, the last term goes to zero.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(at_10=b[1] + 2 * b[2] * 10, at_25=b[1] + 2 * b[2] * 25, decimals=1)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="10, b[1] + 2 * b[2] * 10, 25, b[1] + 2 * b[2] * 25"
# Near $x = 10$, $\hat y$ rises by about 2.6 for each unit of $x$. Near $x = 25$ it rises by about
# 5.7. On its own, $b_1$ is only the slope at $x = 0$, where we have no data.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## If a square helps, why not a cube?
#
# A **polynomial** has a column for each power of $x$. The highest power is its **degree**.


# %% slideshow={"slide_type": "fragment"}
def powers(x, degree):
    return np.column_stack([x**k for k in range(degree + 1)])


show(degree_3=powers(np.array([2, 3, 4]), 3))

# %% [markdown] slideshow={"slide_type": "notes"}
# The columns are $x^0$, which is the column of ones, and then $x$, $x^2$ and $x^3$. A line has degree
# 1, and a parabola has degree 2.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Judge a fit on rows that it has not seen
#
# Fit on some rows, the **training** rows. Keep the others as **held-out** (or test) rows. On each
# set, measure the **root mean squared error**:
#
# $$\text{RMSE} = \sqrt{\frac{1}{n}\sum_i (y_i - \hat y_i)^2}$$


# %% slideshow={"slide_type": "fragment"}
def rmse(errors):
    return np.sqrt(np.mean(errors**2))


# %% [markdown] slideshow={"slide_type": "notes"}
# A prediction error is $y_i - \hat y_i$. The RMSE is the size of a typical one, in the units of
# $y$. Here $n$ is the number of rows in the set that you are measuring.
#
# **This RMSE divides by $n$.** [Lesson 08](08_sums_of_squares.ipynb) defines a quantity called MSE
# that divides by $n - p$, where $p$ is the number of columns. So this RMSE is not the square root of
# that MSE. Books and programs use the names in both ways, so always check the divisor.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="500"
# ### One experiment
#
# Make new data. Fit on the first `rows` rows, and hold out 500 others.


# %% slideshow={"slide_type": "fragment"}
def experiment(rows, degree, rng):
    y = rng.integers(1, 101, size=rows + 500)
    X = powers(makeX2(y, 1, rng=rng)[:, 1], degree)
    b = ols(X[:rows], y[:rows]).coefficients
    errors = y - X @ b
    return rmse(errors[:rows]), rmse(errors[rows:])  # training, held out


# %% [markdown] slideshow={"slide_type": "fragment"} numbers="15"
# **Predict.** With 15 training rows, what will each RMSE do as the degree goes from 1 to 6?

# %% [markdown] slideshow={"slide_type": "notes"} numbers="300"
# One small sample can be lucky or unlucky. So we repeat the experiment 300 times for each degree, and
# take medians. The seed is the same for every degree, so all degrees get the same samples. In the
# table that `repeat` returns, each row is one experiment, and `axis=0` takes the median down each
# column.


# %% slideshow={"slide_type": "notes"}
def repeat(rows, degree):
    rng = np.random.default_rng(9)
    return np.array([experiment(rows, degree, rng) for _ in range(300)])


degrees = range(1, 7)
results = {degree: repeat(15, degree) for degree in degrees}
medians = np.array([np.median(results[degree], axis=0) for degree in degrees])
training, held_out = medians[:, 0], medians[:, 1]

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The two errors, by degree

# %% alt="Median RMSE against degree. Training error falls steadily. Held-out error is lowest at degree 2 and then climbs steeply." slideshow={"slide_type": "-"}
errors_by_degree = {"training rows": training, "held-out rows": held_out}
figures.series(degrees, errors_by_degree, xlabel="degree", ylabel="median RMSE", colours=[DATA])

# %% [markdown] slideshow={"slide_type": "fragment"}
# A model that fits its training rows better, but predicts new rows worse, is **overfitting**.

# %% [markdown] slideshow={"slide_type": "notes"} numbers="held_out[1]"
# The training error falls at every step. It can never rise, because a larger model can always copy a
# smaller one by setting its extra coefficient to 0. So a better fit to the training rows does not,
# by itself, show that a model is better.
#
# The held-out error is least at degree 2, where its median is 5.3, and then it climbs. The extra
# columns follow the noise in the training rows, and new rows have different noise.
#
# A median hides how much the samples differ. Here are the three quartiles of the held-out RMSE. The
# middle one is the median, and half of the samples lie between the other two.

# %% slideshow={"slide_type": "notes"}
quartiles_2 = np.percentile(results[2][:, 1], [25, 50, 75])
quartiles_6 = np.percentile(results[6][:, 1], [25, 50, 75])
show(degree_2=quartiles_2, degree_6=quartiles_6, decimals=1)

# %% [markdown] slideshow={"slide_type": "notes"}
# The parabola does about equally well in most samples. Degree 6 is sometimes only a little worse,
# and sometimes terrible. It varies so much that even its median moves by several units if you change
# the seed.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Overfitting in one sample

# %% slideshow={"slide_type": "-"}
explore.polynomial()

# %% [markdown] slideshow={"slide_type": "slide"} numbers="10, explore.polynomial().scene(degree=2).caption.partition(' and ')[0], explore.polynomial().scene(degree=10).caption.partition(' and ')[0], explore.polynomial().scene(degree=2).caption.partition(' and ')[2], explore.polynomial().scene(degree=10).caption.partition(' and ')[2]"
# ### Questions about the degree
#
# 1. Go from degree 0 to 1 to 2. What does each step add to $X$, and to the curve?
#
#    <details><summary>Answer</summary>
#
#    Degree 0 has only the ones, and is flat at the mean of $y$. The column $x$ adds a slope, and
#    $x^2$ adds a bend.
#
#    </details>
#
# 2. Go on from degree 2 to 10. What happens to each RMSE?
#
#    <details><summary>Answer</summary>
#
#    Training RMSE falls from 3.24 to 1.84. Held-out RMSE rises from 4.92 to 422.
#
#    </details>
#
# 3. At a high degree, where is the curve worst?
#
#    <details><summary>Answer</summary>
#
#    In the shaded regions ("extrapolation"), which have no training points.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Do more rows help?

# %% [markdown] slideshow={"slide_type": "notes"}
# The explorer has no slider for the number of training rows, so we build one with `interact`, as in
# lesson 02. The function makes twenty new samples, each with `rows` rows, and draws the curve of
# degree 6 that is fitted to each. The points are our first sample, for comparison.


# %% alt="Twenty curves of degree 6, each fitted to its own sample of 15 rows. They follow the points in the middle, and spread far apart at both ends." slideshow={"slide_type": "-"}
@interact(rows=(10, 100, 5))
def draw_curves(rows=15):
    rng, grid = np.random.default_rng(0), np.linspace(0, 30, 200)
    plots.points(x, y)
    for _ in range(20):
        new_y = rng.integers(1, 101, size=rows)
        new_X = powers(makeX2(new_y, 1, rng=rng)[:, 1], 6)
        plt.plot(grid, powers(grid, 6) @ ols(new_X, new_y).coefficients, color=MODEL, alpha=0.4)
    plt.ylim(-30, 130)
    plt.show()


# %% [markdown] slideshow={"slide_type": "notes"} numbers="15, 100"
# With 15 rows the curves disagree wildly, most of all at the ends. In the notebook, move the slider
# to the right, and they come together. Then change both 6s to 2s and run the cell again: parabolas
# agree quite well even with few rows. To measure the effect of more rows, we repeat the experiment
# with 100 training rows.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Median held-out RMSE with 100 training rows

# %% slideshow={"slide_type": "-"}
with_100_rows = [np.median(repeat(100, degree)[:, 1]) for degree in (2, 6)]
show(degree_2=with_100_rows[0], degree_6=with_100_rows[1], decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# Overfitting comes from having too many columns *for the number of rows*.

# %% [markdown] slideshow={"slide_type": "notes"}
# Now degree 6 does no harm. It is even slightly better than the parabola, which is possible because
# the true curve is not a parabola. So degree 2 was the best choice for a small sample, and not the
# "correct" degree. [Lesson 14](14_choosing_predictors.ipynb) shows how to compare models when you
# have only one sample and too few rows to hold many out.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Predicting outside the data

# %% alt="Polynomials of degree 2, 4 and 5, fitted to all 100 points. They agree where there are data, and go in very different directions beyond x = 30." slideshow={"slide_type": "-"}
three_fits = {f"degree {d}": ols(powers(x, d), y).coefficients for d in (2, 4, 5)}
figures.lines(x, y, three_fits, xlim=(0, 45), ylim=(-50, 300))

# %% [markdown] slideshow={"slide_type": "fragment"}
# Predicting outside the range of the data is **extrapolation**.

# %% [markdown] slideshow={"slide_type": "notes"} numbers="len(y)"
# These three curves were fitted to all 100 rows, and among the data you can hardly tell them apart.
# Outside, the highest power grows fastest and decides where each curve goes. Held-out rows cannot
# help here. They test a model only at their own values of $x$, and we have none so far out.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: a perfect fit that predicts badly
#
# The points $(0, 0)$, $(1, 1)$ and $(2, 2)$ lie on a rising line. Find a polynomial of degree 3 that
# passes exactly through all three, but is negative at $x = 3$. Give `[b0, b1, b2, b3]`. Do not
# round them.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
cubic = ...  # your answer here
check("perfect-but-wrong", cubic)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: fit a parabola
#
# Write a function that takes the vectors `x` and `y` and returns $(b_0, b_1, b_2)$.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_parabola(x, y):
    return ...  # your code here


check("fit-a-parabola", my_parabola)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: held-out error
#
# Fit a parabola to `x` and `y`, and return its RMSE on the new rows `x_new` and `y_new`.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_held_out_rmse(x, y, x_new, y_new):
    return ...  # your code here


check("held-out-error", my_held_out_rmse)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - Plot the residuals. They can show a bend even when $R^2$ is high.
# - To fit a curve, add $x^2$ to $X$ and use the same formula. "Linear" means linear in the
#   coefficients.
# - More columns always fit the training rows at least as well. Judge a model on held-out rows, and
#   distrust it outside the range of the data.

# %% [markdown] slideshow={"slide_type": "notes"}
# That completes the core path. If you have read only that path, [lesson 03](03_normal_equations.ipynb)
# derives the formula for $b$, and [lesson 04](04_many_predictors.ipynb) explains how to read several
# coefficients. Then [lesson 08](08_sums_of_squares.ipynb) takes a closer look at $R^2$.
# [Lesson 23](23_splines.ipynb) fits flexible curves without high powers.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="50, 1920"
# ## Going further: stopping distances
#
# A car's energy grows with the square of its speed, so physics suggests a quadratic term. Do 50
# tests from the 1920s agree?

# %% alt="Stopping distance against speed for 50 cars. A straight line and a gentle parabola run close together through widely scattered points." slideshow={"slide_type": "fragment"}
cars = load("cars")
speed, distance = cars["speed"].to_numpy(), cars["distance"].to_numpy()
straight, bent = ols(powers(speed, 1), distance), ols(powers(speed, 2), distance)

car_fits = {"parabola": bent.coefficients, "line": straight.coefficients}
figures.lines(speed, distance, car_fits, xlabel="speed (mph)", ylabel="distance to stop (ft)")

# %% [markdown] slideshow={"slide_type": "notes"} numbers="straight.r_squared, bent.r_squared"
# The data are from Ezekiel (1930). The two fits are close, and $R^2$ rises only from 0.651 to 0.667.
# Any new column would raise it a little. How often does a column of random numbers do as well as the
# square?

# %% slideshow={"slide_type": "notes"}
rng = np.random.default_rng(10)
as_good = []
for _ in range(500):
    with_noise = ols(design_matrix(speed, rng.normal(size=50)), distance)
    as_good.append(with_noise.r_squared >= bent.r_squared)
show(share_as_good=np.mean(as_good), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="np.mean(as_good), speed.max(), 70"
# It does so in about 12% of the tries, which is not rare. So these data cannot decide between the
# line and the parabola. The highest speed was 25 mph (miles per hour). Now extrapolate to 70 mph.

# %% slideshow={"slide_type": "notes"}
at_70 = [straight.coefficients @ [1, 70], bent.coefficients @ [1, 70, 70**2]]
show(line=at_70[0], parabola=at_70[1], decimals=0)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="at_70"
# The line predicts 258 feet, and the parabola 556. If you had to choose, the reason to prefer the
# parabola would be the physics and not these points. It would be better to measure some faster cars.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/07_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Boyd and Vandenberghe, *Introduction to Applied Linear Algebra*, chapter 13, "Least squares data
#   fitting" (free online), for more kinds of column.
# - James, Witten, Hastie, Tibshirani and Taylor, *An Introduction to Statistical Learning, with
#   Applications in Python*, section 7.1, "Polynomial Regression" (free online), for a short account.
# - Shalizi, *The Truth about Linear Regression*, chapter 14, "Polynomial and Categorical Regression"
#   (free online), which also prepares for lesson 13.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [06 · Collinearity](06_collinearity.ipynb) | Next:
# [08 · Sums of squares](08_sums_of_squares.ipynb) | [Map and glossary](00_start_here.ipynb)
