# %% [markdown] slideshow={"slide_type": "slide"}
# # 04 · Many predictors
#
# With several predictors the formula for $b$ is the same, but each slope has a new meaning.

# %% [markdown] slideshow={"slide_type": "notes"}
# When we add a predictor to a model, what happens to the slopes that were already there? We start
# with a plot that looks like a bug, and then use what it teaches on real data about schools. You need
# `makeX` from [lesson 02](02_simulated_data.ipynb), and the normal equations, $X^\top e = 0$, from
# [lesson 03](03_normal_equations.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 70 minutes: the puzzle 10, residuals on residuals 10, school spending 15, the formula and the
# explorer 15, correlations 5, exercises 15. Leave the puzzle on the screen and collect explanations
# before going on. At the first plot of the schools, ask the room what else might differ between
# states. Whenever someone reads out a coefficient, ask what is being held fixed.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Fit a model with many predictors, and say what each slope means.
# - Draw and read an added-variable plot.
# - Work out how a slope changes when a predictor is left out.
# - Read a correlation matrix, and say what it cannot show.

# %% slideshow={"slide_type": "notes"}
import numpy as np
from numpy.linalg import norm

from course import check, explore, figures
from helpers import design_matrix, load, makeX, normal_equations, ols, plots, show

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Ten noisy measurements of $y$
#
# `makeX(y, 10)` makes ten predictors. Each is $y$ plus its own noise.

# %% slideshow={"slide_type": "notes"}
rng = np.random.default_rng(4)
y = rng.normal(size=100)
X = makeX(y, 10, rng=rng)

# %% slideshow={"slide_type": "-"}
show(X=X, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# $X$ has eleven columns: the ones, and then the predictors $x_1$ to $x_{10}$. In this lesson the
# subscript of $x$ says which predictor we mean, so $x_1$ is a whole column. We write $k$ for the number
# of predictors, and $p = k + 1$ for the number of columns.
#
# A model with several predictors is a **multiple regression**, and a model with one is a **simple
# regression**. A *multivariate* regression is something else: it has several responses. To fit (or
# regress) $y$ *on* $x$ means that $y$ is the response and $x$ is the predictor.

# %% [markdown] numbers="1 / (1 + 2 / 3 + 0.25**2)" slideshow={"slide_type": "fragment"}
# **Predict.** In [lesson 02](02_simulated_data.ipynb), one such predictor had a slope of about
# 0.58. What slope will $x_1$ have, with nine other predictors in the model?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The same formula
#
# $$\hat y = b_0 + b_1x_1 + \cdots + b_{10}x_{10} = Xb$$

# %% slideshow={"slide_type": "fragment"}
b = normal_equations(X, y)
y_hat = X @ b
assert np.allclose(X.T @ (y - y_hat), 0)
show(intercept=b[0], slopes=b[1:].reshape(2, 5), decimals=2)

# %% [markdown] numbers="b[1], b[1:].mean()" slideshow={"slide_type": "notes"}
# The assertion checks all eleven normal equations. The ten slopes are shown in two rows to save
# space. The slope of $x_1$ is only 0.11, and the ten average 0.09.
#
# Now draw the data, the line and the fitted values against $x_1$, as we did for one predictor. For
# the line we use the first two coefficients, $b_0 + b_1x_1$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### A puzzle: the fitted values are off the line

# %% alt="The data against x₁, with a nearly flat red line. The green fitted values are not on the line: they sit close to the data, all over the rising cloud." slideshow={"slide_type": "-"}
x1 = X[:, 1]
figures.fitted_line(x1, y, b[:2], y_hat, xlabel="x₁")

# %% [markdown] slideshow={"slide_type": "notes"}
# The green fitted values are close to the data, so the model fits well. But the red line misses both.
# Has something gone wrong? Look again at the equation for $\hat y$ before you read on.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Partial slopes
#
# $b_1$ is the change in $\hat y$ for one more unit of $x_1$, **with the other predictors held
# fixed**. It is called a **partial slope**.

# %% [markdown] slideshow={"slide_type": "fragment"}
# The red line holds the other nine predictors at zero. In the data they are not fixed: when $x_1$ is
# high, they tend to be high too.

# %% slideshow={"slide_type": "fragment"}
alone = normal_equations(design_matrix(x1), y)
show(alone=alone[1], with_nine_others=b[1], decimals=2)

# %% [markdown] numbers="alone[1], b[1], b[1:].sum()" slideshow={"slide_type": "notes"}
# So nothing is wrong. Each fitted value includes nine more terms, which the red line leaves out.
#
# The two slopes answer different questions. Alone, $x_1$ is our only information about $y$, and its
# **simple slope** is 0.59. If we already know nine other measurements, a tenth tells us little, and
# its partial slope (or partial regression coefficient) is 0.11. **What a coefficient means depends on
# which other predictors are in the model.**
#
# The ten slopes are similar, and they add up to 0.91. So the model is roughly taking the average of
# the ten measurements. We can use that to work out the slopes in a very large sample.
#
# 1. The $k$ predictors are all made in the same way, so they get equal slopes. Then $\hat y$
#    depends only on their average, and the model is a simple regression on that average.
# 2. That average is $y$ plus the average of $k$ independent noises. If each noise has variance $v$,
#    their average has variance $v/k$, like the mean of any sample.
# 3. By the result of lesson 02, the slope on the average is $1/(1 + v/k)$, which is $k/(k + v)$.
# 4. Each predictor enters the average with weight $1/k$, so its own slope is $1/(k + v)$.

# %% slideshow={"slide_type": "notes"}
rng = np.random.default_rng(0)
many_y = rng.normal(size=200_000)
many = ols(makeX(many_y, 10, rng=rng), many_y)
v = 2 / 3 + 0.25**2
show(mean_slope=many.coefficients[1:].mean(), theory=1 / (10 + v), decimals=3)

# %% [markdown] numbers="many.r_squared" slideshow={"slide_type": "notes"}
# A large sample agrees with the theory. Its $R^2$, `many.r_squared`, is 0.93: ten measurements
# together predict $y$ well, although each has a small slope.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: predict with many predictors
#
# Fit `y` on the design matrix `X`. Return the prediction for a new observation, whose predictor
# values are in the vector `new` (with no 1 in front).


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_prediction(X, y, new):
    return ...  # your code here


check("predict-one-case", my_prediction)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## How can a fit hold predictors fixed?
#
# No two rows have equal values of the other nine predictors. So we use those nine to predict $x_1$
# and $y$, and keep the residuals.

# %% slideshow={"slide_type": "fragment"}
others = np.delete(X, 1, axis=1)
x1_left = ols(others, x1).residuals
y_left = ols(others, y).residuals

# %% [markdown] slideshow={"slide_type": "notes"}
# `np.delete(X, 1, axis=1)` is `X` without column 1, so it has the ones and the other nine predictors.
# We fit two regressions on those columns. In the names of their residuals, `left` means "left over".
#
# - `x1_left` is positive in rows where $x_1$ is higher than the other predictors suggest.
# - `y_left` is positive in rows where $y$ is higher than they suggest.
#
# Do the two go together? Fit a simple regression of one on the other.

# %% slideshow={"slide_type": "fragment"}
left_on_left = normal_equations(design_matrix(x1_left), y_left)
show(residuals_on_residuals=left_on_left[1], partial_slope=b[1])

# %% [markdown] slideshow={"slide_type": "notes"}
# The slope of residuals on residuals is exactly $b_1$. This is true of every partial slope, and it is
# what "held fixed" means in a regression. The result is called the Frisch-Waugh-Lovell theorem, and
# the end of [lesson 05](05_hat_matrix.ipynb) proves it.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The plot in which $b_1$ is the slope

# %% alt="Left: y against x₁ alone, with a steep line. Right: the same two variables with the other nine predictors removed, and a much shallower line." slideshow={"slide_type": "-"}
left, right = plots.panels(2)
figures.lines(x1, y, {"simple slope": alone}, xlabel="x₁", ax=left)
figures.lines(x1_left, y_left, {"partial slope": left_on_left}, ax=right)
right.set(xlabel="x₁, others removed", ylabel="y, others removed")
for ax in (left, right):
    ax.set(xlim=(-4, 4), ylim=(-3.5, 3.5))

# %% [markdown] slideshow={"slide_type": "notes"}
# The second panel is an **added-variable plot** (or partial regression plot). Both panels have the
# same scales. The points in the second have very little vertical spread: the other nine predictors
# already predict most of $y$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## School spending and test scores
#
# For each of the fifty US states, we have the spending for each pupil, and the mean score on the SAT,
# a test for entry to university.
#
# **Predict.** Do states that spend more have higher scores, or lower?

# %% slideshow={"slide_type": "notes"}
schools = load("school_spending")
spending = schools["spending"].to_numpy()
score = schools["score"].to_numpy()
schools.head()

# %% [markdown] numbers="1990" slideshow={"slide_type": "notes"}
# These are the first five rows. Guber (1999) assembled the data, which are from the middle of the
# 1990s. `spending` and the teachers' mean `salary` are in thousands of dollars.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Score against spending

# %% alt="Mean SAT score against spending for fifty states. The points are widely scattered, and the least-squares line falls." slideshow={"slide_type": "-"}
short = ols(design_matrix(spending), score)
figures.lines(
    spending,
    score,
    {f"slope {short.coefficients[1]:.2f}": short.coefficients},
    xlabel="spending for each pupil ($1,000)",
    ylabel="mean SAT score",
)

# %% [markdown] numbers="-short.coefficients[1]" slideshow={"slide_type": "notes"}
# Lower. States that spend a thousand dollars more for each pupil score about 21 points less, on
# average. Before we conclude that money harms pupils, we should ask what else differs between states.
#
# Pupils choose whether to take the SAT. In some states only a few take it, mostly strong pupils who
# are applying to distant universities. In other states most pupils take it. The column
# `percent_taking` records this.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Who takes the test?

# %% alt="Left: mean score falls steeply as the percentage taking the test rises, and then levels off. Right: the percentage taking the test rises with spending." slideshow={"slide_type": "-"}
taking = schools["percent_taking"].to_numpy()
first, second = plots.panels(2)
plots.points(taking, score, xlabel="pupils taking the SAT (%)", ylabel="mean SAT score", ax=first)
plots.points(
    spending, taking, xlabel="spending ($1,000)", ylabel="pupils taking the SAT (%)", ax=second
)

# %% [markdown] slideshow={"slide_type": "notes"}
# In the first panel, the mean score is much lower where more pupils take the test. In the second,
# more pupils take it in the states that spend more. So when we compared high spending with low
# spending, we were also comparing states where many pupils take the test with states where few do.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Put both predictors in the model
#
# The *short* model has spending alone. The *long* model adds the percentage taking the test.
#
# **Predict.** With the percentage held fixed, what happens to the slope of spending?

# %% slideshow={"slide_type": "fragment"}
names = ["intercept", "spending", "percent taking"]
long = ols(design_matrix(spending, taking), score, names=names, response="score")
show(short=short.coefficients, long=long.coefficients, decimals=2)

# %% [markdown] numbers="short.coefficients[1], long.coefficients[1], long.coefficients[1], short.standard_errors[1], long.standard_errors[1]" slideshow={"slide_type": "notes"}
# It changes sign, from −20.89 to 12.29. Among states with the same percentage taking the test, those
# that spend a thousand dollars more score about 12 points *higher*, on average.
#
# Neither slope is easily explained by chance. A standard error estimates how much a slope would
# vary from sample to sample. The two here, `short.standard_errors[1]` and
# `long.standard_errors[1]`, are 7.3 and 4.2, so each slope is nearly three standard errors from
# zero. [Lesson 09](09_sampling_variation.ipynb) explains how standard errors are computed.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The added-variable plot for spending

# %% alt="Score against spending, with the percentage taking the test removed from both. The points and their line rise." slideshow={"slide_type": "-"}
plots.added_variable(long, "spending")

# %% [markdown] slideshow={"slide_type": "notes"}
# States on the right spend more than is usual for their percentage taking the test. They also tend to
# score more than is usual for that percentage. The helper `added_variable`, in `helpers/plots.py`,
# draws residuals against residuals as we did above. Run `plots.added_variable??` to read it.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What an omitted predictor does
#
# Let $b_1$ and $b_2$ be the slopes of $x_1$ and $x_2$ in the long model. Let $d$ be the simple slope
# of $x_2$ on $x_1$. Then
#
# $$\text{slope of } x_1 \text{ in the short model} = b_1 + b_2\,d$$

# %% slideshow={"slide_type": "fragment"}
b0, b1, b2 = long.coefficients
d = normal_equations(design_matrix(spending), taking)[1]
show(b1=b1, b2=b2, d=d, short_slope=b1 + b2 * d, decimals=2)

# %% [markdown] numbers="d, b2, b2 * d, b1, b1 + b2 * d" slideshow={"slide_type": "notes"}
# Here $x_1$ is spending and $x_2$ is the percentage. A state that spends a thousand dollars more has,
# on average, a percentage that is higher by 11.64. With spending held fixed, each extra percentage
# point goes with a change of −2.85 in the score. The product of the two unrounded numbers is
# −33.18. Add the partial slope of spending, 12.29, and the total is the short model's slope,
# −20.89.
#
# The formula is exact whenever the long model's columns are linearly independent. In the proof,
# $\mathbf{1}$ is the column of ones.
#
# 1. The long fit says that $y = b_0\mathbf{1} + b_1x_1 + b_2x_2 + e$. By the normal equations, $e$ is
#    orthogonal to $\mathbf{1}$, $x_1$ and $x_2$.
# 2. The fit of $x_2$ on $x_1$ says that $x_2 = a\mathbf{1} + d\,x_1 + u$, with intercept $a$ and
#    residuals $u$. By its normal equations, $u$ is orthogonal to $\mathbf{1}$ and $x_1$.
# 3. Put step 2 into step 1, and collect terms:
#    $y = (b_0 + b_2a)\mathbf{1} + (b_1 + b_2d)\,x_1 + (b_2u + e)$.
# 4. Both $u$ and $e$ have a dot product of zero with $\mathbf{1}$ and with $x_1$. So $b_2u + e$ does
#    too.
# 5. Step 3 therefore gives a line in $x_1$ whose residuals are orthogonal to both columns of the short
#    model. That line solves the short model's normal equations.
# 6. Those equations have only one solution, by lesson 03. So the short model's slope is $b_1 + b_2d$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Omitted-variable bias and confounding
#
# If we want the partial slope but leave out $x_2$, our answer is wrong by $b_2\,d$. This is
# **omitted-variable bias**. It is zero only if $b_2 = 0$ or $d = 0$.

# %% [markdown] slideshow={"slide_type": "fragment"}
# A **confounder** is a third variable that affects the response and is related to the predictor,
# but is not a result of the predictor.

# %% [markdown] slideshow={"slide_type": "notes"}
# The percentage taking the test is probably a confounder here. Its effect on the mean score is mixed
# into the simple slope of spending, and this mixing is called **confounding**. Neither slope is a
# miscalculation. The simple slope compares all states. The partial slope compares states with equal
# percentages.
#
# Is the partial slope then the effect of spending? These data cannot show that. They are
# **observational**: nobody set the spending as an experiment. Other possible confounders, such as
# the incomes of families, are still left out. The rows are states, so they say little about any one
# pupil.
#
# Also, we held the percentage fixed with a straight line, although its plot against the score was
# curved. We can allow for the curve by adding the square of the percentage as another column, as
# [lesson 07](07_quadratic_terms.ipynb) will explain.

# %% slideshow={"slide_type": "notes"}
curved = ols(design_matrix(spending, taking, taking**2), score)
show(slope_of_spending=curved.coefficients[1], decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# The slope is still positive, but it is about a third smaller. This third model gives a third slope
# for the same predictor.
#
# The explorer below returns to the short and long models. It uses simulated data, so that we know
# the truth: $y = x_1 + 2x_2 + \varepsilon$. One slider sets the correlation between $x_1$ and
# $x_2$. The other removes $x_2$ a little at a time, until $x_1$ and $y$ are both replaced by their
# residuals from a fit on $x_2$. The first panel is then the added-variable plot.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### From the simple slope to the partial slope

# %% slideshow={"slide_type": "-"}
explore.added_variable()

# %% [markdown] numbers="explore.added_variable().scene(removed=1).caption, -0.5, explore.added_variable().scene(correlation=-0.5).caption" slideshow={"slide_type": "slide"}
# ### Questions about the two slopes
#
# 1. Remove $x_2$ a little at a time. What happens to the slope?
#
#    <details><summary>Answer</summary>
#
#    It goes from the simple slope, −0.53, to the partial slope, 0.99.
#
#    </details>
#
# 2. With all of $x_2$ removed, find where the two slopes are equal. What does removing $x_2$ still
#    change there?
#
#    <details><summary>Answer</summary>
#
#    At correlation 0, where $d = 0$. Removing $x_2$ still brings the points much closer to the
#    line.
#
#    </details>
#
# 3. Find a correlation at which $x_1$ alone seems to be unrelated to $y$.
#
#    <details><summary>Answer</summary>
#
#    At −0.5 the simple slope is −0.02. There $b_2d$ almost cancels $b_1$.
#
#    </details>

# %% [markdown] numbers="20" slideshow={"slide_type": "slide"}
# ### Exercise: work out the short slope
#
# In a model of house prices (in thousands), the partial slope of bedrooms is −5, and that of floor
# area is 2 for each square metre. Houses with one more bedroom have 20 more square metres, on
# average. What is the slope of price on bedrooms alone? Give it exactly, in thousands.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
simple_slope = ...  # your answer here
check("omitted-variable", simple_slope)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: reverse a slope
#
# Six points have $x_1 = 1, 2, 3, 4, 5, 6$ and $y = 2, 1, 4, 3, 6, 5$, so the simple slope is
# positive. Invent six values of a second predictor that make the partial slope of $x_1$ negative.
# Each can be a whole number.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
x2 = ...  # your answer here
check("reverse-a-slope", x2)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Correlation matrices
#
# **Pearson's correlation**, $r$, measures how close points are to a line. Subtract each column's
# mean. Then divide the dot product by the product of the lengths.

# %% slideshow={"slide_type": "fragment"}
spending_centred = spending - spending.mean()
score_centred = score - score.mean()
r = spending_centred @ score_centred / (norm(spending_centred) * norm(score_centred))
show(r=r, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# A column with its mean subtracted is *centred*. A correlation is always between −1 and 1, and it
# has the sign of the simple slope. So this one is negative. A **correlation matrix** holds the
# correlation of every pair of columns, and `.corr()` computes it for a table such as `schools`.
# (These tables come from the pandas library.)
#
# **Spearman's correlation** first replaces each value by its place in sorted order: 1 for the
# smallest, 2 for the next, and so on. Then it takes Pearson's correlation of those places. It is 1
# whenever one column always rises with the other, even along a curve.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Each entry uses only two columns

# %% slideshow={"slide_type": "-"}
table = schools[["spending", "percent_taking", "score"]]
show(Pearson=table.corr(), decimals=2)
show(Spearman=table.corr(method="spearman"), decimals=2)

# %% [markdown] numbers="r" slideshow={"slide_type": "notes"}
# Each matrix is symmetric, with ones on its diagonal. Here the two measures are close. A large gap
# between them would suggest a strong curve or an extreme point.
#
# A correlation matrix is a good first look at many columns. But no entry holds anything fixed.
# Spending has a correlation of −0.38 with the score, and yet its partial slope is positive. So you
# cannot read a multiple regression's slopes, or even their signs, from the correlations with $y$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Three more exercises
#
# ### Exercise: residuals on residuals
#
# Without looking back, return the two vectors of an added-variable plot for column `j` of `X`, as
# `[x_left, y_left]`.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_added_variable(X, y, j):
    return ...  # your code here


check("added-variable", my_added_variable)

# %% slideshow={"slide_type": "notes"}
salary = schools["salary"].to_numpy()

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: teachers' pay
#
# The vector `salary` holds each state's mean pay for teachers, in thousands of dollars. Find the
# slope of `score` on `salary` alone, and then with `taking` held fixed. Give `[simple, partial]`, to
# two decimals.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
pay_slopes = ...  # your answer here
check("teachers-pay", pay_slopes)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: reply to a headline
#
# A newspaper sees the simple slope of spending, and writes: "Spending more on schools lowers test
# scores." Reply in three or four sentences. Say what the data show, and what they do not show.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
reply = r"""
...
"""
check("reply-to-a-headline", reply)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - More predictors are more columns of $X$, and $b = (X^\top X)^{-1}X^\top y$ as before.
# - A partial slope holds the model's other predictors fixed. It is the slope of residuals on
#   residuals.
# - Leaving out $x_2$ changes the slope of $x_1$ by $b_2\,d$, which can reverse its sign.
# - A slope from observational data describes a comparison. It does not prove a cause.

# %% [markdown] slideshow={"slide_type": "notes"}
# Several times here, we subtracted from a vector what some columns could predict.
# [Lesson 05](05_hat_matrix.ipynb) does that with a single matrix.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/04_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - James, Witten, Hastie, Tibshirani and Taylor, *An Introduction to Statistical Learning, with
#   Applications in Python*, section 3.2, "Multiple Linear Regression" (free online), for a gentle
#   account with other data.
# - Gelman, Hill and Vehtari, *Regression and Other Stories*, chapter 10, "Linear regression with
#   multiple predictors" (free online), for putting coefficients into words.
# - Ding, *Linear Model and Extensions*, chapter 9, "Cochran's Formula and Omitted-Variable Bias" (free
#   online), for a more advanced treatment of $b_1 + b_2d$.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [03 · The normal equations](03_normal_equations.ipynb) | Next:
# [05 · The hat matrix](05_hat_matrix.ipynb) | [Map and glossary](00_start_here.ipynb)
