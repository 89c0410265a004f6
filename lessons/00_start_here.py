# %% [markdown] slideshow={"slide_type": "slide"}
# # 00 · Start here
#
# **Putting the Hat on Y: linear regression in matrix form.** Statisticians write $y$ for a value
# that they measured, and $\hat y$, "y hat", for the value that a model gives. This course is about
# the step from $y$ to $\hat y$.

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 15 minutes. Use it to open the first class, while everyone gets JupyterLab running. Do not
# move on until each student has seen the word "Correct" once.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Run a lesson, and move its figures.
# - Check your answer to an exercise, and ask for a hint.
# - Choose a route through the course.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Does more soap make more suds?
#
# Someone put seven measured amounts of soap in a pan of water, and recorded the height of the
# foam, or suds.

# %% [markdown] slideshow={"slide_type": "notes"} tags=["notebook-only"]
# A notebook is made of **cells**, and the grey ones hold code. To run one, click it and press
# **Shift + Enter**. That also moves you to the next cell, so you can keep pressing. `[*]` beside a
# cell means that it is still working. The first one below only loads some tools, and shows nothing.

# %% slideshow={"slide_type": "notes"}
import numpy as np

from course import check, explore
from helpers import design_matrix, load, ols, plots

# %% alt="Suds height against grams of soap. Seven points lie close to a rising red line." slideshow={"slide_type": "fragment"}
dishes = load("soap_suds")
fit = ols(design_matrix(dishes["soap"]), dishes["suds"])
plots.fit(fit, xlabel="soap (g)", ylabel="suds height")

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The line, in numbers

# %% slideshow={"slide_type": "-"}
fit

# %% [markdown] slideshow={"slide_type": "notes"}
# Each extra gram of soap goes with 9.5 more units of suds. By the end of the course you will know
# where every number in that table comes from, you will have computed each with a line or two of
# matrix algebra, and you will know when it can mislead you.
#
# You need one earlier course in statistics and enough Python to read a short function. You do not
# need to know matrices.
#
# The soap data are from Draper and Smith, *Applied Regression Analysis* (1998), as used in Penn
# State's course on regression methods.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Explorers
#
# Why was that line chosen? An **explorer** is a figure that you can move. The next one has some new
# points and a dashed line.
#
# The side of each square is a point's vertical distance from the line. Their total area is the sum
# of squared errors, **SSE**. Move the line until the SSE is as small as you can make it.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Make the squares small

# %% slideshow={"slide_type": "-"}
explore.best_line()

# %% [markdown] slideshow={"slide_type": "notes"}
# The second panel shows the SSE of every possible line, and lesson 02 explains it.
#
# On a web page, an explorer starts by itself. In a notebook, it is only a picture until you run its
# cell. You can then drag its handles, or reach any control with Tab and move it with the arrow
# keys. The sentence under the picture says what the numbers mean, and the reset button undoes
# everything.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Questions about the squares
#
# Each explorer is followed by questions. Try each one, and then open its answer.
#
# 1. Can you make every square disappear?
#
#    <details><summary>Answer</summary>
#
#    No. That would need a line through all of the points, and they do not lie on one line.
#
#    </details>
#
# 2. Tick the box that shows least squares. Can you find a line with a smaller SSE?
#
#    <details><summary>Answer</summary>
#
#    No. "Least squares" means the line whose squares have the smallest total area.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercises
#
# Write a function that gives the height of the line $b_0 + b_1 x$ at the point $x$.

# %% [markdown] slideshow={"slide_type": "notes"}
# Replace the three dots with your code and run the cell. `check` tries your function on numbers
# that you have not seen, and says what it finds. First give a wrong answer, for example by leaving out
# `b0`, to see what happens.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def height(b0, b1, x):
    return ...  # your code here


check("line-height", height)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### When you are stuck
#
# Ask for a hint. Some exercises have several: ask again for the next. If that is not enough,
# `check.solution("line-height")` shows the worked answer.

# %% [markdown] slideshow={"slide_type": "notes"}
# To ask in a notebook, make a new cell with the **+** button in the toolbar, and type the request
# there, as below. On a web page, press **Hint** or **Solution** under the exercise.

# %% slideshow={"slide_type": "fragment"}
check.hint("line-height")

# %% [markdown] slideshow={"slide_type": "notes"}
# No later cell depends on your answers, so you can always skip an exercise and come back to it.
# Each later lesson also ends with a link to a set of further problems.

# %% [markdown] slideshow={"slide_type": "skip"} tags=["notebook-only"]
# To see which exercises you have solved, and which is next, save the notebook (**Ctrl + S**, or
# **Cmd + S** on a Mac) and run the cell below. It reads the notebooks saved in this folder, and
# nothing leaves your computer. To see the same in a terminal, open a second one in the folder that
# contains `run.py`, and run `python run.py course progress`.

# %% slideshow={"slide_type": "skip"} tags=["notebook-only"]
from course import progress

progress.show()

# %% [markdown] slideshow={"slide_type": "slide"} tags=["notebook-only"]
# ## Is everything working?
#
# The soap line is known exactly, so we can compare.

# %% slideshow={"slide_type": "fragment"} tags=["notebook-only"]
assert np.allclose(fit.coefficients, [-75 / 28, 19 / 2])
print("The arithmetic is right.")

# %% [markdown] slideshow={"slide_type": "notes"} tags=["notebook-only"]
# If you see that message, and the explorer above moves when you drag it, you are ready. If
# something goes wrong, now or later:
#
# | What you see | What to do |
# | :-- | :-- |
# | "Python does not know…", or `NameError` | A cell above has not been run. Choose **Run → Run All Cells**. If that stops at a cell of yours, check the spelling there. |
# | Numbers that differ from the text | A cell was changed, or one of yours reused a name such as `X`. Undo that, then choose **Run → Run All Cells**. Your answers stay. |
# | An explorer that does not move, or "model not found" | Choose **Run → Run All Cells**. |
# | `ModuleNotFoundError` | If it names `course` or `helpers`, close JupyterLab and start it with the command in the README. For another package, run `%pip install NAME` in a cell. |
# | A notebook that you have broken | Rename it, close JupyterLab, and start it with the command in the README. A fresh copy appears beside it. |

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The core path
#
# Four lessons hold the main ideas, and you can take them alone:
#
# 1. [02 A line through simulated data](02_simulated_data.ipynb)
# 2. [05 The hat matrix](05_hat_matrix.ipynb)
# 3. [06 Collinearity](06_collinearity.ipynb)
# 4. [07 Quadratic terms](07_quadratic_terms.ipynb)
#
# If matrices are new to you, or you have forgotten them, take [01 Matrices](01_matrices.ipynb) first.

# %% [markdown] slideshow={"slide_type": "notes"}
# Most lessons take between an hour and an hour and a half. You can start now: the rest of this page is
# for looking things up later.
#
# ## The map
#
# For the whole course, take the lessons in order. For a shorter route, take the core path and then
# one row of this table.
#
# | Your aim | After the core path |
# | :-- | :-- |
# | Test claims and give intervals | [08](08_sums_of_squares.ipynb), [09](09_sampling_variation.ipynb), [10](10_tests_and_intervals.ipynb) |
# | Analyse your own data | [03](03_normal_equations.ipynb), [04](04_many_predictors.ipynb), [08](08_sums_of_squares.ipynb), [09](09_sampling_variation.ipynb), [10](10_tests_and_intervals.ipynb), [11](11_diagnostics.ipynb), [12](12_when_assumptions_fail.ipynb), [13](13_categories.ipynb), [16](16_your_own_data.ipynb) |
# | Understand the theory | [03](03_normal_equations.ipynb), [08](08_sums_of_squares.ipynb), [09](09_sampling_variation.ipynb), [10](10_tests_and_intervals.ipynb), [11](11_diagnostics.ipynb), [12](12_when_assumptions_fail.ipynb), [17](17_where_t_and_f_come_from.ipynb), [18](18_linear_hypotheses.ipynb), [20](20_weights_and_correlated_errors.ipynb) |
# | Predict well | [08](08_sums_of_squares.ipynb), [09](09_sampling_variation.ipynb), [10](10_tests_and_intervals.ipynb), [11](11_diagnostics.ipynb), [13](13_categories.ipynb), [14](14_choosing_predictors.ipynb), [15](15_badly_scaled.ipynb), [22](22_ridge.ipynb), [23](23_splines.ipynb) |
#
# Before a lesson, take those under "Needs", and the ones that they need.
#
# | Lesson | Needs |
# | :-- | :-- |
# | [01 Matrices](01_matrices.ipynb) | nothing |
# | **[02 A line through simulated data](02_simulated_data.ipynb)** | [01](01_matrices.ipynb) |
# | [03 The normal equations](03_normal_equations.ipynb) | [01](01_matrices.ipynb), [02](02_simulated_data.ipynb) |
# | [04 Many predictors](04_many_predictors.ipynb) | [02](02_simulated_data.ipynb), [03](03_normal_equations.ipynb) |
# | **[05 The hat matrix](05_hat_matrix.ipynb)** | [01](01_matrices.ipynb), [02](02_simulated_data.ipynb) |
# | **[06 Collinearity](06_collinearity.ipynb)** | [01](01_matrices.ipynb), [02](02_simulated_data.ipynb), [05](05_hat_matrix.ipynb) |
# | **[07 Quadratic terms](07_quadratic_terms.ipynb)** | [02](02_simulated_data.ipynb), [05](05_hat_matrix.ipynb), [06](06_collinearity.ipynb) |
# | [08 Sums of squares](08_sums_of_squares.ipynb) | [01](01_matrices.ipynb), [02](02_simulated_data.ipynb), [05](05_hat_matrix.ipynb), [07](07_quadratic_terms.ipynb) |
# | [09 Sampling variation](09_sampling_variation.ipynb) | [05](05_hat_matrix.ipynb), [06](06_collinearity.ipynb), [08](08_sums_of_squares.ipynb) |
# | [10 Tests and intervals](10_tests_and_intervals.ipynb) | [05](05_hat_matrix.ipynb), [08](08_sums_of_squares.ipynb), [09](09_sampling_variation.ipynb) |
# | [11 Diagnostics](11_diagnostics.ipynb) | [05](05_hat_matrix.ipynb), [09](09_sampling_variation.ipynb), [10](10_tests_and_intervals.ipynb) |
# | [12 When assumptions fail](12_when_assumptions_fail.ipynb) | [09](09_sampling_variation.ipynb), [10](10_tests_and_intervals.ipynb), [11](11_diagnostics.ipynb) |
# | [13 Categories](13_categories.ipynb) | [06](06_collinearity.ipynb), [10](10_tests_and_intervals.ipynb) |
# | [14 Choosing predictors](14_choosing_predictors.ipynb) | [07](07_quadratic_terms.ipynb), [10](10_tests_and_intervals.ipynb), [11](11_diagnostics.ipynb), [13](13_categories.ipynb) |
# | [15 Badly scaled](15_badly_scaled.ipynb) | [05](05_hat_matrix.ipynb), [06](06_collinearity.ipynb), [09](09_sampling_variation.ipynb) |
# | [16 Your own data](16_your_own_data.ipynb) | [04](04_many_predictors.ipynb), [10](10_tests_and_intervals.ipynb), [11](11_diagnostics.ipynb), [12](12_when_assumptions_fail.ipynb), [13](13_categories.ipynb) |
# | [17 Where t and F come from](17_where_t_and_f_come_from.ipynb) | [05](05_hat_matrix.ipynb), [08](08_sums_of_squares.ipynb), [09](09_sampling_variation.ipynb), [10](10_tests_and_intervals.ipynb) |
# | [18 Linear hypotheses](18_linear_hypotheses.ipynb) | [10](10_tests_and_intervals.ipynb), [17](17_where_t_and_f_come_from.ipynb) |
# | [19 Experiments](19_experiments.ipynb) | [08](08_sums_of_squares.ipynb), [11](11_diagnostics.ipynb), [13](13_categories.ipynb), [17](17_where_t_and_f_come_from.ipynb), [18](18_linear_hypotheses.ipynb) |
# | [20 Weights and correlated errors](20_weights_and_correlated_errors.ipynb) | [09](09_sampling_variation.ipynb), [10](10_tests_and_intervals.ipynb), [12](12_when_assumptions_fail.ipynb), [17](17_where_t_and_f_come_from.ipynb) |
# | [21 The bootstrap](21_bootstrap.ipynb) | [07](07_quadratic_terms.ipynb), [09](09_sampling_variation.ipynb), [10](10_tests_and_intervals.ipynb), [12](12_when_assumptions_fail.ipynb) |
# | [22 Ridge regression](22_ridge.ipynb) | [06](06_collinearity.ipynb), [09](09_sampling_variation.ipynb), [11](11_diagnostics.ipynb), [14](14_choosing_predictors.ipynb), [15](15_badly_scaled.ipynb) |
# | [23 Splines](23_splines.ipynb) | [05](05_hat_matrix.ipynb), [07](07_quadratic_terms.ipynb), [11](11_diagnostics.ipynb), [14](14_choosing_predictors.ipynb) |
# | [24 Beyond least squares](24_beyond_least_squares.ipynb) | [12](12_when_assumptions_fail.ipynb), [17](17_where_t_and_f_come_from.ipynb), [20](20_weights_and_correlated_errors.ipynb) |

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Notation
#
# | Symbol | In code | Meaning |
# | :-- | :-- | :-- |
# | $n$, $k$, $p$ | `n`, `k`, `p` | numbers of rows, of predictors, and of columns of $X$ |
# | $x$, $b_0$, $b_1$ | `x`, `b0`, `b1` | one predictor, and the intercept and slope of its line |
# | $y$, $X$ | `y`, `X` | the response, and the design matrix |
# | $\beta$, $b$ | `beta`, `b` | the true coefficients, and our estimates |
# | $\varepsilon$, $e$ | `errors`, `e` | the true errors, and the residuals |
# | $\sigma$, $s$ | `sigma`, `s` | the errors' standard deviation, and our estimate |
# | $\hat y$, $H$ | `y_hat`, `H` | the fitted values, and the hat matrix |
# | $X^\top$, $A^{-1}$, $AB$ | `X.T`, `inv(A)`, `A @ B` | transpose, inverse, product |

# %% [markdown] slideshow={"slide_type": "notes"}
# Greek letters stand for true values, which we do not know in real data. Latin letters stand for the
# data, and for values computed from them. Rows and columns are counted from 1 in the text and from 0
# in Python. The "p" of a p-value is not the number of columns.
#
# ## Glossary
#
# Other names for a term are in brackets.
#
# | Term | Meaning | Lesson |
# | :-- | :-- | :-- |
# | added-variable plot (partial regression plot) | the residuals of y against the residuals of one predictor, each fitted on the other predictors | [04](04_many_predictors.ipynb) |
# | adjusted R² | 1 − MSE/(SST/(n − 1)); it rises only when s falls | [08](08_sums_of_squares.ipynb) |
# | AIC, BIC (information criteria) | n log(SSE/n) plus a penalty for each column, 2 for AIC and log n for BIC; lower is better | [14](14_choosing_predictors.ipynb) |
# | analysis of covariance (ANCOVA) | a regression on a factor and a numerical predictor, the covariate | [19](19_experiments.ipynb) |
# | ANOVA (analysis of variance) table | a table of sums of squares, degrees of freedom and mean squares | [08](08_sums_of_squares.ipynb) |
# | AR(1) | a model in which each error is a fraction of the one before, plus a new independent part | [20](20_weights_and_correlated_errors.ipynb) |
# | attenuation (regression dilution) | the flattening of a slope by noise in its predictor | [02](02_simulated_data.ipynb) |
# | autocorrelation (serial correlation) | correlation of a time series with its own past | [20](20_weights_and_correlated_errors.ipynb) |
# | B-splines | columns for a spline that are each 0 except between a few neighbouring knots | [23](23_splines.ipynb) |
# | back substitution | solving a triangular system from its last equation upwards | [15](15_badly_scaled.ipynb) |
# | balanced design | one with the same number of rows for every combination of levels | [19](19_experiments.ipynb) |
# | baseline (reference level) | the level that has no dummy; the dummies' coefficients are differences from it | [13](13_categories.ipynb) |
# | basis function | a function of x that makes one column of X | [23](23_splines.ipynb) |
# | best subsets | finding the model with the lowest score among all subsets of the terms | [14](14_choosing_predictors.ipynb) |
# | bias | the expected value of an estimate minus the true value | [22](22_ridge.ipynb) |
# | binary response | one that is 0 or 1; its mean is a probability, π | [24](24_beyond_least_squares.ipynb) |
# | Bonferroni method | making each of k intervals at level 1 − 0.05/k, so that all hold together | [18](18_linear_hypotheses.ipynb) |
# | Bonferroni outlier test | the p-value of the most extreme row, multiplied by n | [11](11_diagnostics.ipynb) |
# | bootstrap | fitting many resamples, to see how much an estimate varies | [21](21_bootstrap.ipynb) |
# | bootstrap standard error | the standard deviation of the resampled estimates | [21](21_bootstrap.ipynb) |
# | Box-Cox method | choosing a power of y by maximum likelihood | [19](19_experiments.ipynb) |
# | Breusch-Pagan test | a test of whether the predictors predict the squared residuals | [12](12_when_assumptions_fail.ipynb) |
# | broadcasting | NumPy's repeating of an array so that two shapes match | [01](01_matrices.ipynb) |
# | cancellation | the loss of correct digits when nearly equal numbers are subtracted | [15](15_badly_scaled.ipynb) |
# | case bootstrap (pairs bootstrap); residual bootstrap | resampling whole rows; adding resampled residuals to the fitted values | [21](21_bootstrap.ipynb) |
# | categorical predictor (category, factor) | a predictor whose values are labels; its possible labels are its levels | [13](13_categories.ipynb) |
# | central limit theorem | a sum of many independent terms is close to normal | [09](09_sampling_variation.ipynb) |
# | centring | subtracting a chosen value, often the mean, from a predictor | [13](13_categories.ipynb) |
# | chi-squared distribution (χ²) | the distribution of a sum of squares of independent standard normal values | [17](17_where_t_and_f_come_from.ipynb) |
# | Cholesky factor | the triangular R with RᵀR = XᵀX | [15](15_badly_scaled.ipynb) |
# | coding | a choice of the columns that stand for a factor | [19](19_experiments.ipynb) |
# | coefficients (parameters) | the entries of β, such as an intercept and a slope | [02](02_simulated_data.ipynb) |
# | column space | all the linear combinations of the columns of X | [05](05_hat_matrix.ipynb) |
# | condition number (κ) | the largest singular value divided by the smallest; a matrix with a large one is ill-conditioned | [15](15_badly_scaled.ipynb) |
# | confidence interval | an estimate ± t\* standard errors; the values that a test does not reject | [10](10_tests_and_intervals.ipynb) |
# | confidence interval for the mean | a range for the mean of y at given predictors | [10](10_tests_and_intervals.ipynb) |
# | confidence region (confidence ellipse) | the values of several coefficients that a joint test does not reject | [18](18_linear_hypotheses.ipynb) |
# | confounder, confounding | a third variable that affects the response and is related to the predictor without being its result; the mixing of its effect into the slope | [04](04_many_predictors.ipynb) |
# | contour of SSE | a curve that joins coefficients with the same SSE | [06](06_collinearity.ipynb) |
# | contrast | a linear combination of coefficients whose weights add up to 0 | [18](18_linear_hypotheses.ipynb) |
# | Cook's distance | the squared distance that ŷ moves when a row is left out, divided by ps² | [11](11_diagnostics.ipynb) |
# | correlated errors | errors that tend to be alike, or opposite, in some pairs of rows | [12](12_when_assumptions_fail.ipynb) |
# | correlation matrix | a table of the correlation of every pair of columns | [04](04_many_predictors.ipynb) |
# | covariance | the mean product of two deviations from the mean | [09](09_sampling_variation.ipynb) |
# | covariance matrix, Var(y) (variance-covariance matrix) | variances on the diagonal, and covariances off it | [09](09_sampling_variation.ipynb) |
# | coverage | the share of samples whose interval contains the true value | [10](10_tests_and_intervals.ipynb) |
# | critical value, t\* | the value for which 95% of the t distribution is between −t\* and t\* | [10](10_tests_and_intervals.ipynb) |
# | cross-validation (CV) | dividing the rows into folds, and predicting each fold from a fit to the others | [14](14_choosing_predictors.ipynb) |
# | cubic spline | cubic pieces with the same height, slope and curvature where they meet | [23](23_splines.ipynb) |
# | degrees of freedom, df | the number of independent directions in which a vector can vary; the trace of its projection matrix | [08](08_sums_of_squares.ipynb) |
# | design matrix | X, with a row for each observation and a column for each coefficient | [02](02_simulated_data.ipynb) |
# | determinant | for a 2 × 2 matrix, ad − bc; it is 0 exactly when there is no inverse | [01](01_matrices.ipynb) |
# | diagonal | the entries of a square matrix from top left to bottom right | [01](01_matrices.ipynb) |
# | diagonal matrix | a square matrix with zeros everywhere but on its diagonal | [12](12_when_assumptions_fail.ipynb) |
# | dot product (inner product) | uᵀv: multiply matching entries, and add up | [01](01_matrices.ipynb) |
# | dummy (indicator variable) | a column that is 1 for the rows with one label, and 0 for the rest | [13](13_categories.ipynb) |
# | dummy trap | using a dummy for every level beside the ones, which makes the columns linearly dependent | [13](13_categories.ipynb) |
# | Durbin-Watson statistic | a number that is near 2 for uncorrelated errors, and near 0 when neighbours are alike | [20](20_weights_and_correlated_errors.ipynb) |
# | effective degrees of freedom | the trace of a fit's hat matrix | [22](22_ridge.ipynb) |
# | error | ε: the response minus its true mean, Xβ; not seen in real data | [02](02_simulated_data.ipynb) |
# | estimable | having an unbiased estimate that is a linear combination of the y's | [18](18_linear_hypotheses.ipynb) |
# | estimate (b, β̂) | the value for β that is computed from the data | [02](02_simulated_data.ipynb) |
# | expected squared error (mean squared error of an estimate) | squared bias plus variance | [22](22_ridge.ipynb) |
# | expected value, E[y] (expectation, mean) | the mean over endless repeats | [09](09_sampling_variation.ipynb) |
# | extrapolation | predicting outside the range of the data | [07](07_quadratic_terms.ipynb) |
# | F statistic; partial F test | the fall in SSE for each extra column, divided by the large model's s² | [10](10_tests_and_intervals.ipynb) |
# | family-wise error rate | the chance that at least one of several intervals or tests is wrong | [18](18_linear_hypotheses.ipynb) |
# | fitted values | ŷ = Xb | [02](02_simulated_data.ipynb) |
# | flat vector | a NumPy array of shape (n,), and not (n, 1) | [01](01_matrices.ipynb) |
# | fold | one of the parts into which cross-validation divides the rows | [14](14_choosing_predictors.ipynb) |
# | formula, term | text such as `y ~ a + b` that says how to build X; each part between plus signs is a term | [13](13_categories.ipynb) |
# | Frisch-Waugh-Lovell theorem | a coefficient is the slope of y's residuals on that column's residuals, both taken after the other columns | [05](05_hat_matrix.ipynb) |
# | Gauss-Markov theorem; BLUE (best linear unbiased estimator) | under the three assumptions, no linear unbiased estimate has less variance than least squares | [09](09_sampling_variation.ipynb) |
# | generalised least squares (GLS) | least squares on the whitened rows | [20](20_weights_and_correlated_errors.ipynb) |
# | generalised linear model (GLM) | a linear predictor, a curve that turns it into the mean, and a rule for the variance | [24](24_beyond_least_squares.ipynb) |
# | gradient | the vector of a function's derivatives with respect to each of its inputs | [03](03_normal_equations.ipynb) |
# | Gram-Schmidt | making orthonormal columns by removing from each column its projections on the earlier ones | [15](15_badly_scaled.ipynb) |
# | hat matrix, H | X(XᵀX)⁻¹Xᵀ, the n × n matrix that turns y into ŷ | [05](05_hat_matrix.ipynb) |
# | held-out rows (test rows) | rows kept out of the fit, to judge its predictions | [07](07_quadratic_terms.ipynb) |
# | heteroscedasticity (unequal variance, unequal spread) | the errors of different rows have different variances | [12](12_when_assumptions_fail.ipynb) |
# | hinge; knot | (x − a)₊, which is 0 up to a and x − a after it; the place a | [23](23_splines.ipynb) |
# | homoscedasticity (equal variance, constant variance, equal spread) | every error has the same variance, σ² | [09](09_sampling_variation.ipynb) |
# | idempotent | unchanged when multiplied by itself: AA = A | [05](05_hat_matrix.ipynb) |
# | identity matrix | I, with ones on its diagonal and zeros elsewhere; multiplying by it changes nothing | [01](01_matrices.ipynb) |
# | ill-conditioned | having a large condition number | [15](15_badly_scaled.ipynb) |
# | inference after selection | tests and intervals from the data that also chose the model; their p-values are too small | [14](14_choosing_predictors.ipynb) |
# | influential row | one that changes the fit a lot when it is left out | [11](11_diagnostics.ipynb) |
# | interaction | a term made of products of columns, which lets one predictor's slope depend on another | [13](13_categories.ipynb) |
# | intercept | the height of a line where x is 0 | [02](02_simulated_data.ipynb) |
# | inverse | A⁻¹, for which A⁻¹A = AA⁻¹ = I | [01](01_matrices.ipynb) |
# | invertible (non-singular), singular | a square matrix that has an inverse; one that has none | [01](01_matrices.ipynb) |
# | iterative refinement | improving a solution by solving again for its error | [15](15_badly_scaled.ipynb) |
# | iteratively reweighted least squares (IRLS); working response | repeating a weighted fit with new weights; the z that each step fits | [24](24_beyond_least_squares.ipynb) |
# | jitter | a small random shift, added only in a plot, so that equal points can be seen | [02](02_simulated_data.ipynb) |
# | lasso | minimising SSE plus λ times the sum of the absolute slopes | [22](22_ridge.ipynb) |
# | leave-one-out cross-validation | cross-validation with one row in each fold; its sum of squared errors is PRESS | [14](14_choosing_predictors.ipynb) |
# | leave-one-out error | yᵢ minus its prediction from the other rows: eᵢ / (1 − hᵢᵢ) | [11](11_diagnostics.ipynb) |
# | length (norm) | ‖u‖ = √(uᵀu) | [01](01_matrices.ipynb) |
# | level | one of the labels that a categorical predictor can have | [13](13_categories.ipynb) |
# | leverage (hat value), hᵢᵢ | the weight of yᵢ in its own fitted value: xᵢᵀ(XᵀX)⁻¹xᵢ, where xᵢ (bold in the lesson) is row i of X | [05](05_hat_matrix.ipynb) |
# | likelihood (L) | the density that given values of β and σ give to the observed y | [17](17_where_t_and_f_come_from.ipynb) |
# | linear combination | a sum of vectors, each multiplied by a number (its weight) | [01](01_matrices.ipynb) |
# | linear hypothesis (general linear hypothesis) | a set of linear equations about the coefficients, Cβ = d | [18](18_linear_hypotheses.ipynb) |
# | linear model | y = Xβ + ε | [02](02_simulated_data.ipynb) |
# | linear predictor, η | Xβ, before it is turned into a mean | [24](24_beyond_least_squares.ipynb) |
# | linear spline (piecewise linear, broken-stick model) | straight pieces that meet at the knots | [23](23_splines.ipynb) |
# | linearly dependent, linearly independent | columns are dependent if one is a linear combination of the others, and otherwise independent | [01](01_matrices.ipynb) |
# | logistic regression | a model in which the log odds are Xβ | [24](24_beyond_least_squares.ipynb) |
# | machine precision (machine epsilon) | the gap between 1 and the next number that a computer can store | [15](15_badly_scaled.ipynb) |
# | main effect | the coefficient of a predictor that is also in an interaction: its slope or gap where the other is zero | [13](13_categories.ipynb) |
# | matrix, shape | a table of numbers; its number of rows × its number of columns | [01](01_matrices.ipynb) |
# | maximum likelihood estimate | the value that makes the likelihood as large as possible | [17](17_where_t_and_f_come_from.ipynb) |
# | mean square | a sum of squares divided by its degrees of freedom | [08](08_sums_of_squares.ipynb) |
# | MSE (mean squared error) | SSE/(n − p) | [08](08_sums_of_squares.ipynb) |
# | multicollinearity (collinearity) | a column of X is exactly or nearly a linear combination of the others | [06](06_collinearity.ipynb) |
# | multivariate normal | the distribution of a fixed vector plus a fixed matrix times a standard normal vector | [17](17_where_t_and_f_come_from.ipynb) |
# | natural cubic spline | a cubic spline that is straight beyond its first and last knots | [23](23_splines.ipynb) |
# | nested models (reduced and full) | the small model is the large one with some coefficients set to 0 | [10](10_tests_and_intervals.ipynb) |
# | normal equations | XᵀXb = Xᵀy, which say that the residuals are orthogonal to every column of X | [03](03_normal_equations.ipynb) |
# | null hypothesis, H₀ | the claim that a test examines | [10](10_tests_and_intervals.ipynb) |
# | observation | one row of the data | [02](02_simulated_data.ipynb) |
# | observational data | data in which nobody set the predictors as an experiment | [04](04_many_predictors.ipynb) |
# | odds; log odds (logit) | π / (1 − π); its natural logarithm | [24](24_beyond_least_squares.ipynb) |
# | odds ratio | exp(b): what the odds are multiplied by when a predictor is larger by 1 | [24](24_beyond_least_squares.ipynb) |
# | omitted-variable bias | the change in a slope from leaving out a related predictor | [04](04_many_predictors.ipynb) |
# | one-way and two-way ANOVA | a regression on the dummies of one factor, or of two | [19](19_experiments.ipynb) |
# | ordinary least squares (OLS) | choosing the coefficients that make the SSE smallest | [02](02_simulated_data.ipynb) |
# | orthogonal (perpendicular) | having a dot product of 0 | [01](01_matrices.ipynb) |
# | orthogonal projection | the point of a space that is nearest to a given vector; ŷ is that of y onto the column space | [05](05_hat_matrix.ipynb) |
# | orthonormal | orthogonal to each other, and each of length 1 | [15](15_badly_scaled.ipynb) |
# | outlier | a row whose y is further from what the other rows predict than chance can explain | [11](11_diagnostics.ipynb) |
# | overall F | the test that every slope is 0 | [10](10_tests_and_intervals.ipynb) |
# | overfitting | fitting the training rows better while predicting new rows worse | [07](07_quadratic_terms.ipynb) |
# | p-value | the probability of a result at least as extreme as ours, if H₀ is true | [10](10_tests_and_intervals.ipynb) |
# | partial slope (partial regression coefficient) | the change in ŷ for one more unit of a predictor, with the others held fixed | [04](04_many_predictors.ipynb) |
# | Pearson's correlation (r) | how close two columns are to a straight line, from −1 to 1 | [04](04_many_predictors.ipynb) |
# | percentile interval | the middle 95% of the resampled estimates | [21](21_bootstrap.ipynb) |
# | permutation test (randomisation test) | a test that compares the observed result with the results after shuffling y | [21](21_bootstrap.ipynb) |
# | point of means | (x̄, ȳ), through which a least-squares line with an intercept passes | [03](03_normal_equations.ipynb) |
# | polynomial, degree | a model with a column for each power of x; the highest power | [07](07_quadratic_terms.ipynb) |
# | prediction interval | a range for one new y at given predictors | [10](10_tests_and_intervals.ipynb) |
# | predictor (explanatory variable, independent variable) | a variable x from which we predict | [02](02_simulated_data.ipynb) |
# | PRESS (prediction sum of squares) | the sum of the squared leave-one-out errors | [11](11_diagnostics.ipynb) |
# | principal components | uncorrelated linear combinations of the predictors, in order of their spread | [22](22_ridge.ipynb) |
# | projection matrix | a symmetric, idempotent matrix | [05](05_hat_matrix.ipynb) |
# | pseudoinverse (Moore-Penrose inverse), X⁺ | the matrix that turns y into the shortest least-squares b | [06](06_collinearity.ipynb) |
# | pure error; lack of fit | variation among rows with the same x; the rest of a model's SSE | [10](10_tests_and_intervals.ipynb) |
# | Q-Q plot (quantile-quantile plot) | sorted residuals against the values expected in a sorted normal sample | [11](11_diagnostics.ipynb) |
# | QR decomposition | X = QR, where Q has orthonormal columns and R is upper triangular (zero below its diagonal) | [15](15_badly_scaled.ipynb) |
# | quadratic term | the column x² | [07](07_quadratic_terms.ipynb) |
# | R² (coefficient of determination) | 1 − SSE/SST, the share of SST that the model removes | [02](02_simulated_data.ipynb) |
# | randomisation (random assignment) | letting chance decide which treatment each row gets | [19](19_experiments.ipynb) |
# | rank | the largest number of linearly independent columns of a matrix | [01](01_matrices.ipynb) |
# | regression to the mean | cases that are extreme in one variable are, on average, less extreme in a related one | [02](02_simulated_data.ipynb) |
# | relative error | an error divided by the exact value | [15](15_badly_scaled.ipynb) |
# | resample (bootstrap sample) | n rows drawn at random, with replacement, from the n rows of the data | [21](21_bootstrap.ipynb) |
# | residual plot | residuals against fitted values or a predictor | [11](11_diagnostics.ipynb) |
# | residuals | e = y − ŷ | [02](02_simulated_data.ipynb) |
# | response (outcome, dependent variable) | the variable y that we predict | [02](02_simulated_data.ipynb) |
# | ridge regression; penalty, λ | minimising SSE plus λ times the sum of the squared slopes | [22](22_ridge.ipynb) |
# | RMSE (root mean squared error) | the square root of the mean squared prediction error; it divides by n, so it is not s | [07](07_quadratic_terms.ipynb) |
# | robust standard errors (sandwich, heteroscedasticity-consistent, HC3) | standard errors that do not assume equal variance | [12](12_when_assumptions_fail.ipynb) |
# | s (residual standard deviation, residual standard error) | √MSE, the estimate of σ | [08](08_sums_of_squares.ipynb) |
# | sampling distribution | the distribution of an estimate over repeated samples | [09](09_sampling_variation.ipynb) |
# | Scheffé method (Working-Hotelling band) | intervals that hold together for every linear combination of some coefficients | [18](18_linear_hypotheses.ipynb) |
# | seed | a number that fixes which random numbers are drawn | [02](02_simulated_data.ipynb) |
# | separation | the predictors split the 0s from the 1s perfectly, so no finite estimate exists | [24](24_beyond_least_squares.ipynb) |
# | sequential sum of squares (type I) | how much a term lowers SSE when it is added to the terms before it | [14](14_choosing_predictors.ipynb) |
# | shrinkage; bias-variance trade-off | pulling an estimate towards 0; accepting more bias for less variance | [22](22_ridge.ipynb) |
# | simple regression, multiple regression | a model with one predictor; a model with several (multivariate means several responses) | [04](04_many_predictors.ipynb) |
# | simple slope | a predictor's slope when it is the only predictor | [04](04_many_predictors.ipynb) |
# | Simpson's paradox | a trend over all the rows that reverses inside every group | [16](16_your_own_data.ipynb) |
# | singular value decomposition (SVD) | X = UDVᵀ, where U and V have orthonormal columns and the diagonal D holds the singular values | [15](15_badly_scaled.ipynb) |
# | singular values | the factors by which a matrix stretches p orthogonal directions | [15](15_badly_scaled.ipynb) |
# | skewness | a measure of how much longer one tail is than the other | [11](11_diagnostics.ipynb) |
# | slope | the change in a line's height for one more unit of x | [02](02_simulated_data.ipynb) |
# | span | all the linear combinations of some vectors | [01](01_matrices.ipynb) |
# | Spearman's correlation | Pearson's correlation of the values' places in sorted order | [04](04_many_predictors.ipynb) |
# | SST, SSR, SSE (total, regression and error sums of squares) | the squared lengths of y − ȳ, ŷ − ȳ and y − ŷ | [08](08_sums_of_squares.ipynb) |
# | standard error, se | an estimate of the standard deviation of an estimate | [09](09_sampling_variation.ipynb) |
# | standard normal vector | a vector of independent normal values, each with mean 0 and variance 1 | [17](17_where_t_and_f_come_from.ipynb) |
# | standardise | subtract a column's mean, and divide by its standard deviation | [22](22_ridge.ipynb) |
# | standardized residual (internally studentized) | eᵢ / (s√(1 − hᵢᵢ)) | [11](11_diagnostics.ipynb) |
# | statistically significant | having a p-value below a chosen level, usually 0.05, so that H₀ is rejected | [10](10_tests_and_intervals.ipynb) |
# | stepwise selection (forward selection, backward elimination) | adding or removing one term at a time, while that improves the model | [14](14_choosing_predictors.ipynb) |
# | studentized residual (externally studentized, studentized deleted) | a standardized residual with s from the fit without that row | [11](11_diagnostics.ipynb) |
# | Student's t distribution | the distribution of t when H₀ is true; it has n − p degrees of freedom | [10](10_tests_and_intervals.ipynb) |
# | sum of squared errors (SSE, residual sum of squares, RSS) | eᵀe, the sum of the squared residuals | [02](02_simulated_data.ipynb) |
# | symmetric | equal to its own transpose | [01](01_matrices.ipynb) |
# | t value (t statistic) | the distance from the claimed value to the estimate, in standard errors | [10](10_tests_and_intervals.ipynb) |
# | trace, tr | the sum of the diagonal of a square matrix | [05](05_hat_matrix.ipynb) |
# | training rows | the rows that a model is fitted to | [07](07_quadratic_terms.ipynb) |
# | transpose | Aᵀ, which has the rows of A as its columns | [01](01_matrices.ipynb) |
# | type I and type II sums of squares | the fall in SSE when a term is added after those above it, or after all that do not contain it | [19](19_experiments.ipynb) |
# | unbiased | having an expected value equal to the true value | [09](09_sampling_variation.ipynb) |
# | upper triangular | having only zeros below the diagonal | [15](15_badly_scaled.ipynb) |
# | variance inflation factor, VIF | 1/(1 − Rⱼ²): the factor by which multicollinearity multiplies the variance of a coefficient | [06](06_collinearity.ipynb) |
# | variance rule | Var(Ay) = A Var(y) Aᵀ, for a fixed matrix A | [09](09_sampling_variation.ipynb) |
# | vector | a list of numbers | [01](01_matrices.ipynb) |
# | Wald interval | an estimate ± about 2 standard errors, for large samples | [24](24_beyond_least_squares.ipynb) |
# | weighted least squares (WLS); weights | minimising Σwᵢeᵢ², with wᵢ in proportion to 1 over the variance of row i | [12](12_when_assumptions_fail.ipynb) |
# | whitening | multiplying the rows by a matrix that makes the errors uncorrelated, with equal variance | [20](20_weights_and_correlated_errors.ipynb) |

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - James, Witten, Hastie, Tibshirani and Taylor, *An Introduction to Statistical Learning, with
#   Applications in Python*, section 2.3, "Lab: Introduction to Python" (free online), if your Python
#   needs practice.
# - The same book, section 2.1, "What Is Statistical Learning?", for why we fit models at all.

# %% [markdown] slideshow={"slide_type": "skip"}
# Next: [01 · Matrices](01_matrices.ipynb)
