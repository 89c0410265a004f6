# %% [markdown] slideshow={"slide_type": "slide"}
# # 21 · The bootstrap
#
# Resample the data to find out how much an estimate varies.

# %% [markdown] slideshow={"slide_type": "notes"}
# In one college, the newest professors earn least, but the most senior do not seem to earn most.
# After how many years is mean salary highest, and how sure can we be of it? Our formulas for
# standard errors do not cover this question, so we shall answer it by simulation. You need
# parabolas from [lesson 07](07_quadratic_terms.ipynb), the variance rule from
# [lesson 09](09_sampling_variation.ipynb), intervals and p-values from
# [lesson 10](10_tests_and_intervals.ipynb), and robust standard errors from
# [lesson 12](12_when_assumptions_fail.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 70 minutes: the peak and one resample 10, the interval and the explorer 15, residuals 10,
# where it fails 10, the permutation test 10, exercises 15. Bring eight numbered cards, and have a
# student draw eight times, putting each card back. Then ask the room: if we do this a million
# times, do we know more about salaries than before?

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Find a standard error and an interval when there is no formula for them.
# - Choose between resampling rows and resampling residuals.
# - Recognise data for which the bootstrap fails.
# - Test for a relationship by shuffling $y$.

# %% slideshow={"slide_type": "notes"}
import numpy as np
import pandas as pd
from numpy.linalg import inv

from course import check, explore, figures
from helpers import design_matrix, load, ols, plots, show

# %% [markdown] slideshow={"slide_type": "slide"} numbers="len(load('salaries'))"
# ## Where is the salary highest?
#
# The 397 professors of one US college, with a fitted parabola.

# %% slideshow={"slide_type": "notes"}
staff = load("salaries")
years = staff["years_since_phd"].to_numpy()
y = staff["salary"].to_numpy() / 1000
X = design_matrix(years, years**2)
n, p = X.shape
fit = ols(X, y)

# %% slideshow={"slide_type": "fragment"} alt="Salary against years since the PhD. A parabola rises to a peak near 32 years and then falls. The points spread much more widely on the right."
plots.fit(fit, xlabel="years since PhD", ylabel="salary ($1,000)")

# %% [markdown] slideshow={"slide_type": "notes"}
# The data are from Fox and Weisberg's *An R Companion to Applied Regression*. They compare
# different people in a single year. So the falling part of the curve does not show that anyone's
# pay was cut. Notice also that the salaries spread out more as the years increase.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The peak of a parabola
#
# If $b_2$ is negative, then $b_0 + b_1x + b_2x^2$ is highest at
#
# $$x = -\frac{b_1}{2b_2}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# 1. Write $m$ for $-b_1/(2b_2)$, so that $b_1 = -2b_2m$.
# 2. Put that into the parabola. It becomes $b_0 + b_2(x^2 - 2mx)$.
# 3. Since $x^2 - 2mx = (x - m)^2 - m^2$, this is a constant plus $b_2(x - m)^2$.
# 4. That last term is 0 at $x = m$, and negative everywhere else. So the peak is at $m$.


# %% slideshow={"slide_type": "fragment"}
def peak(b):
    return -b[1] / (2 * b[2])


show(peak=peak(fit.coefficients), decimals=1)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="peak(fit.coefficients)"
# The fitted curve is highest at about 32 years. Another sample would give another peak, so we want
# a standard error. The variance rule gives one for any *linear* combination of the coefficients.
# But the peak divides one coefficient by another, and the rule does not apply to a ratio.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Let the sample stand for the population
#
# We cannot draw new samples from the population. So we draw them from our own rows.

# %% [markdown] slideshow={"slide_type": "notes"}
# In lesson 09 we saw how an estimate varies by simulating many samples from a known model. Here we
# do not know the population. We think of these professors as a random sample of the people whom
# such a college employs, and our best picture of that population is the sample itself.

# %% [markdown] slideshow={"slide_type": "fragment"}
# A **resample** (or bootstrap sample) is $n$ rows drawn at random from our $n$ rows, **with
# replacement**: a row can be drawn more than once.

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(21)
rng.integers(8, size=8)

# %% [markdown] slideshow={"slide_type": "notes"}
# These are the row numbers of one resample from a table of eight rows, numbered 0 to 7. Some appear
# more than once, and some are missing. Without replacement we would get the same eight rows every
# time, in another order, and always the same fit.

# %% [markdown] slideshow={"slide_type": "fragment"} numbers="n"
# **Predict.** About what share of our 397 rows will be missing from one resample: a tenth, a third
# or a half?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### One resample

# %% slideshow={"slide_type": "-"}
rng = np.random.default_rng(21)
drawn = rng.integers(n, size=n)
missing = n - len(np.unique(drawn))
b_star = ols(X[drawn], y[drawn]).coefficients
show(share_missing=missing / n, its_peak=peak(b_star), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="(1 - 1 / n) ** n"
# `X[drawn]` takes the listed rows of $X$, and `y[drawn]` takes the same rows of $y$. So each person
# keeps their own salary. A star, as in $b^*$, marks anything that comes from a resample. This
# resample has a slightly different peak, and a little over a third of the rows are missing from it.
# That share is typical:
#
# 1. One draw misses a given row with probability $1 - 1/n$.
# 2. The draws are independent, so all $n$ of them miss it with probability $(1 - 1/n)^n$.
# 3. For any large $n$, that is close to 0.37.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Many resamples
#
# Resample, fit, keep the coefficients, and repeat. This is the **bootstrap**.


# %% slideshow={"slide_type": "fragment"}
def bootstrap_rows(X, y, resamples, rng):
    B = []
    for _ in range(resamples):
        rows = rng.integers(len(y), size=len(y))
        X_star, y_star = X[rows], y[rows]
        B.append(inv(X_star.T @ X_star) @ X_star.T @ y_star)
    return np.array(B)


# %% [markdown] slideshow={"slide_type": "notes"}
# The result has one row of coefficients for each resample. Next we compute the peak from each of
# those rows.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The peaks of the resamples

# %% slideshow={"slide_type": "-"}
B = bootstrap_rows(X, y, 2000, np.random.default_rng(21))
peaks = np.array([peak(b) for b in B])

# %% slideshow={"slide_type": "fragment"} alt="A histogram of the peaks of 2,000 resamples. It is highest near the estimate, 32 years, and has a long tail to the right."
figures.histogram(peaks, xlabel="peak (years)", marks={"estimate": peak(fit.coefficients)})

# %% [markdown] slideshow={"slide_type": "notes"}
# This is the **bootstrap distribution** of the peak. It is centred near our estimate, because that
# is the peak for the rows that we drew from. The main idea is that the resampled peaks vary round
# our estimate in about the same way as our estimate varies round the true peak.
#
# The histogram has a long tail on the right. When a resample happens to have little curvature,
# $b_2^*$ is near 0, and dividing by it gives a late peak. The formula means a peak only when
# $b_2^*$ is negative, so we check that.

# %% slideshow={"slide_type": "notes"}
assert np.all(B[:, 2] < 0)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A standard error and an interval
#
# The **bootstrap standard error** is the standard deviation of the resampled estimates. Their
# middle 95% is the **percentile interval**.

# %% slideshow={"slide_type": "fragment"}
interval = np.percentile(peaks, [2.5, 97.5])
show(standard_error=peaks.std(ddof=1), interval=interval, decimals=1)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="2.5, 2.5, interval, peak(fit.coefficients)"
# `np.percentile` finds the values with 2.5% of the peaks below and 2.5% above. So a 95% interval
# for the peak runs from about 29 to 38 years. It reaches further above the estimate of 32 than
# below it, as the histogram does.
#
# This is an interval for the peak of the best-fitting *parabola*. If mean salary really rises and
# then stays level, a parabola will still report a peak. The bootstrap measures sampling variation,
# and does not check the model.

# %% [markdown] slideshow={"slide_type": "notes"}
# Why should the middle of the resamples contain the true value? Here is the reason, for an estimate
# that varies symmetrically round the true value.
#
# 1. Find the distance $d$ such that 95% of the resampled estimates are within $d$ of our estimate.
# 2. By symmetry, the percentile interval is then our estimate $\pm\,d$.
# 3. Resamples vary round our estimate about as samples vary round the true value. So in about 95%
#    of samples, the estimate is within $d$ of the true value.
# 4. In those samples, the estimate $\pm\,d$ contains the true value.
#
# Our histogram is not symmetric. But it is enough that the argument holds on some other scale, such
# as a log scale, because a change of scale keeps the resamples in the same order. Step 3 is only an
# approximation. Below we shall test it by simulation, for the slope of a line.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** With ten times as many resamples, will the interval be much narrower, about the same,
# or much wider?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Watch the histogram grow

# %% slideshow={"slide_type": "-"}
explore.resampling()

# %% [markdown] slideshow={"slide_type": "slide"} numbers="200, 2000, explore.resampling().scene(count=200).caption.split('run from')[1], interval, 2000, explore.resampling().scene(count=2000, resample='residuals').caption.split('run from')[1]"
# ### Questions about the resamples
#
# 1. Step through the first few resamples. Where do the curves differ most, and why?
#
#    <details><summary>Answer</summary>
#
#    At the far right. Few professors are there and their salaries vary widely, so it matters a lot
#    which of them are drawn.
#
#    </details>
#
# 2. Go from 200 resamples to 2,000. What happens to the interval?
#
#    <details><summary>Answer</summary>
#
#    Almost nothing. It is 29.2 to 37.7, and then 29.3 to 37.6. The histogram becomes smoother, but
#    not narrower.
#
#    </details>
#
# 3. With 2,000 resamples, switch to residuals. What changes in the first panel, and in the
#    interval?
#
#    <details><summary>Answer</summary>
#
#    The spread is now the same at every $x$, unlike the real data. The interval shrinks, and runs
#    from 30.0 to 34.7. The next section explains why.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Resampling makes no new data
#
# The width of the interval depends on the number of **rows**. More resamples only measure that
# width more precisely.

# %% [markdown] slideshow={"slide_type": "notes"}
# So the answer to the prediction is "about the same". Every resample is made from the same
# professors, and to learn more we would need more professors. A few hundred resamples are enough
# for a standard error. Use a few thousand for an interval, because its ends depend on the rare
# resamples in the tails.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: an unlucky resample
#
# Rows 0 to 4 of a table have $x = 1, 2, 3, 4, 5$ and $y = 2, 1, 4, 3, 6$. Their slope is 1. Give
# the five row numbers of a resample whose slope is negative. Each must be a whole number from 0
# to 4.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
unlucky = ...  # your answer here
check("unlucky-resample", unlucky)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Resampling residuals
#
# Keep $X$. Draw $n$ of the residuals with replacement, and add them to the fitted values:
#
# $$y^* = \hat y + e^*$$


# %% slideshow={"slide_type": "fragment"}
def bootstrap_residuals(X, y, resamples, rng):
    A = inv(X.T @ X) @ X.T  # the matrix that turns y into b
    y_hat = X @ (A @ y)
    B = []
    for _ in range(resamples):
        e_star = rng.choice(y - y_hat, size=len(y))
        B.append(A @ (y_hat + e_star))
    return np.array(B)


# %% [markdown] slideshow={"slide_type": "notes"}
# `rng.choice` draws with replacement. This is the simulation of lesson 09, with $b$ in place of the
# unknown $\beta$, and with our own residuals in place of normal errors. It is called the **residual
# bootstrap**. The first method is the **case bootstrap** (or pairs bootstrap).
#
# For the coefficients, we can work out what it will give. Write $A = (X^\top X)^{-1}X^\top$, and
# assume that $X$ has a column of ones.
#
# 1. $b^* = A(\hat y + e^*) = b + Ae^*$, because $A\hat y = AXb = b$.
# 2. Each entry of $e^*$ is one of the residuals, each with probability $1/n$. The residuals have
#    mean 0, so the variance of that entry is their mean square, $\text{SSE}/n$.
# 3. The entries are drawn independently, so $\text{Var}(e^*) = (\text{SSE}/n)\,I$.
# 4. By the variance rule, $\text{Var}(b^*) = (\text{SSE}/n)\,AA^\top$.
# 5. Multiply out: $AA^\top = (X^\top X)^{-1}X^\top X(X^\top X)^{-1}$, which is $(X^\top X)^{-1}$.
#    So $\text{Var}(b^*) = (\text{SSE}/n)\,(X^\top X)^{-1}$.
#
# This is the usual formula, with $n$ in place of $n - p$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Four standard errors for $b_2$

# %% slideshow={"slide_type": "notes"}
B_residuals = bootstrap_residuals(X, y, 2000, np.random.default_rng(21))

# %% slideshow={"slide_type": "-"}
show(usual=fit.standard_errors[2], resampling_residuals=B_residuals[:, 2].std(ddof=1))
show(robust=fit.robust().standard_errors[2], resampling_rows=B[:, 2].std(ddof=1))

# %% [markdown] slideshow={"slide_type": "fragment"}
# Resampling residuals assumes equal variance, as the usual formula does. Resampling rows does not.

# %% [markdown] slideshow={"slide_type": "notes"}
# The first pair agree, as the proof said. The second pair agree too, and are clearly larger.
# Resampling residuals can give a junior professor the large residual of a senior one, and the other
# way round, so it removes the unequal spread. Resampling rows keeps each residual with its own $x$.
# The salaries do have unequal spread, so we report the interval from the rows.
#
# Residuals are the better choice when the values of $x$ were fixed by an experimenter, the model
# has the right shape, and the spread is equal. Resampling the rows of a small experiment could
# leave out a whole treatment.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Where the bootstrap fails
#
# We simulate four kinds of data with normal errors and a slope of 2, and count how often each 95%
# interval contains that slope.
#
# - A hundred independent rows, with equal spread.
# - The same, with unequal spread.
# - Only ten rows.
# - A hundred rows, made by typing each of twenty-five rows four times.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** For which of these will resampling rows give a coverage near 95%?

# %% [markdown] slideshow={"slide_type": "notes"}
# The simulation needs a million fits for each method, which is too many for our loop. So the next
# cell does all the resamples of one sample together. `rows` is a table with one resample in each
# row, and `x[rows]` is a table of the same shape. `axis=1` means "along each row of the table". The
# slope is found from its one-predictor formula. You can skip the details, and go on to the result.


# %% slideshow={"slide_type": "notes"}
def slopes(x_table, y_table):
    centred = x_table - x_table.mean(axis=1, keepdims=True)  # subtract each row's own mean
    return np.sum(centred * y_table, axis=1) / np.sum(centred**2, axis=1)


def three_intervals(x, y, rng):
    line = ols(design_matrix(x), y)
    rows = rng.integers(len(y), size=(500, len(y)))
    by_residuals = (line.fitted + line.residuals[rows]) @ (x - x.mean()) / (len(x) * x.var())
    by_rows = slopes(x[rows], y[rows])
    ends = np.percentile([by_residuals, by_rows], [2.5, 97.5], axis=1)
    return [line.confidence_intervals()[1], ends[:, 0], ends[:, 1]]


# %% [markdown] slideshow={"slide_type": "notes"}
# That gives the usual $t$ interval, and the percentile intervals from residuals and from rows. The
# next function draws many samples, and returns the share of each kind of interval that contains the
# true slope.


# %% slideshow={"slide_type": "notes"}
def coverage(size, rng, unequal=False, copies=1):
    hits = []
    for _ in range(500):
        x = rng.uniform(-1, 1, size)
        y = 2 * x + rng.normal(size=size) * (np.abs(x) if unequal else 1)
        intervals = three_intervals(np.repeat(x, copies), np.repeat(y, copies), rng)
        hits.append([low < 2 < high for low, high in intervals])
    return np.mean(hits, axis=0)


# %% slideshow={"slide_type": "notes"}
rng = np.random.default_rng(21)
covered = {
    "equal spread": coverage(100, rng),
    "unequal spread": coverage(100, rng, unequal=True),
    "ten rows": coverage(10, rng),
    "copied rows": coverage(25, rng, copies=4),
}

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Coverage of three 95% intervals

# %% slideshow={"slide_type": "-"}
pd.DataFrame(covered, index=["usual t", "residuals", "rows"]).T.round(2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# The bootstrap needs enough rows, and they must be independent.

# %% [markdown] slideshow={"slide_type": "notes"} numbers="500, 0.01, 0.02"
# Each entry comes from 500 samples, so its own standard error is about 0.01 or 0.02. With equal
# spread all three methods work. With unequal spread, only resampling rows stays near 95%.
#
# With ten rows, the bootstrap does worse than the $t$ interval, which is exact for these normal
# errors. Ten rows are a poor picture of a population. So the bootstrap is no remedy for a small
# sample.
#
# With copied rows, all three fail badly. Each treats the copies as separate evidence. Real rows are
# dependent in milder ways, such as pupils in one class or neighbouring years. Then you must
# resample whole classes, or whole blocks of years.
#
# The bootstrap also fails for some estimates, such as the largest value in a population: no
# resample can hold a value larger than the largest in the sample. And it cannot correct a sample
# that was collected in a biased way.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="sum(staff['rank'] == 'AsstProf')"
# ## A test by shuffling
#
# Among the 67 assistant professors, the fitted line goes down. Could that be chance?

# %% slideshow={"slide_type": "notes"}
assistants = staff[staff["rank"] == "AsstProf"]
x_junior = assistants["years_since_phd"].to_numpy()
y_junior = assistants["salary"].to_numpy() / 1000
junior = ols(design_matrix(x_junior), y_junior)

# %% slideshow={"slide_type": "fragment"} alt="Salary against years since the PhD for assistant professors. The points are widely scattered round a line that falls slightly."
plots.fit(junior, xlabel="years since PhD", ylabel="salary ($1,000)")

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The permutation test
#
# If salary is unrelated to years, then any salary could equally well belong to any of these people.
# So shuffle $y$, keep $x$, and fit again.


# %% slideshow={"slide_type": "fragment"}
def shuffled_slopes(x, y, shuffles, rng):
    X = design_matrix(x)
    A = inv(X.T @ X) @ X.T
    return np.array([A[1] @ rng.permutation(y) for _ in range(shuffles)])


# %% [markdown] slideshow={"slide_type": "notes"}
# A **permutation** is a shuffle: it uses every value exactly once, in a random order. `A[1]` is the
# row of $A$ that turns $y$ into the slope. Here is why this gives a test.
#
# 1. Take as the null hypothesis that $y$ is independent of $x$, in a random sample.
# 2. Then every order of our $y$ values was equally likely to occur beside these $x$ values.
# 3. So the observed slope is like one more shuffled slope. Ranked by distance from 0, it is equally
#    likely to take any place among them.
# 4. So the probability that it is among the furthest 5% is at most 5%.
#
# The p-value is the share of all these slopes, counting the observed one, that are at least as far
# from 0 as the observed one. Nothing here needs normal errors, or a large sample. In an experiment
# such as those of [lesson 19](19_experiments.ipynb), no random sample is needed. If the treatment
# has no effect, step 2 holds because it was assigned at random. The test is then also called a
# **randomisation test**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The slopes that chance gives

# %% slideshow={"slide_type": "notes"}
chance = shuffled_slopes(x_junior, y_junior, 9999, np.random.default_rng(21))
observed = junior.coefficients[1]

# %% slideshow={"slide_type": "-"} alt="A bell-shaped histogram of shuffled slopes, centred on zero. The observed slope is on its left side, well inside it."
figures.histogram(chance, xlabel="slope after shuffling", marks={"observed": observed})

# %% [markdown] slideshow={"slide_type": "notes"}
# The shuffled slopes are centred on 0, and the observed slope is well inside their range. Now we
# count.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The p-value

# %% slideshow={"slide_type": "-"}
as_extreme = np.sum(np.abs(chance) >= abs(observed))
p_value = (as_extreme + 1) / (len(chance) + 1)
show(by_shuffling=p_value, by_t_test=junior.p_values[1], decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# The bootstrap keeps the relationship between $x$ and $y$, and gives an interval. Shuffling removes
# the relationship, and gives a test.

# %% [markdown] slideshow={"slide_type": "notes"}
# Each `+ 1` counts the observed slope. About one shuffle in five gives a slope as far from 0 as
# ours. So chance could easily have produced it, and the $t$ test agrees.
#
# The null hypothesis here is that $x$ and $y$ are wholly unrelated, which says more than "the slope
# is 0". If the spread of $y$ changes with $x$, this test can reject too often even though the mean
# is level. With several predictors, shuffling $y$ tests them all together, as the overall $F$ does.
# It does not test one coefficient with the others held fixed.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: a very small study
#
# Four rows have $x = 1, 2, 3, 4$ and $y = 1, 2, 4, 8$. Consider every order of these four $y$
# values, including the observed one. What share of them gives a slope at least as far from 0 as the
# observed slope? Give three decimals.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
p_exact = ...  # your answer here
check("every-shuffle", p_exact)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: when does a line reach a target?
#
# Each row of `B` holds the intercept and the slope of a line fitted to one resample. Return the 95%
# percentile interval for the value of $x$ at which the line reaches the height `target`.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def crossing_interval(B, target):
    return ...  # your code here


check("crossing-interval", crossing_interval)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: answer a colleague
#
# A colleague has twelve rows, and writes: "The sample is small, so I made a million resamples. Now
# my interval is as reliable as one from a large study." Reply in two or three sentences.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
reply = r"""
...
"""
check("a-million-resamples", reply)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - The bootstrap draws $n$ rows with replacement and fits again, many times. The spread of the
#   results estimates the sampling variation.
# - Resampling rows allows unequal spread. Resampling residuals does not.
# - It makes no new data, and it fails with few rows or dependent rows.
# - A permutation test shuffles $y$, to show what chance alone would give.

# %% [markdown] slideshow={"slide_type": "notes"}
# So far we have measured how much least squares varies. [Lesson 22](22_ridge.ipynb) changes the
# estimate, to make it vary less.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/21_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - James and others, *An Introduction to Statistical Learning*, section 5.2, "The Bootstrap" (free
#   online), for a short account with another example.
# - Shalizi, *The Truth about Linear Regression*, chapter 24, "The Bootstrap I" (free online), for
#   the bootstrap in a course on regression.
# - Efron and Hastie, *Computer Age Statistical Inference*, chapter 11, "Bootstrap Confidence
#   Intervals" (free online), which is harder, for more accurate intervals than ours.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [20 · Weights and correlated errors](20_weights_and_correlated_errors.ipynb) | Next:
# [22 · Ridge regression](22_ridge.ipynb) | [Map and glossary](00_start_here.ipynb)
