# %% [markdown] slideshow={"slide_type": "slide"}
# # 11 · Diagnostics
#
# How to check a model's assumptions, and how to find the rows that are unusual or that change the
# fit.

# %% [markdown] slideshow={"slide_type": "notes"}
# Least squares gives an answer for any data. When should we believe it? Nothing in the summary
# table checks the assumptions behind its tests and intervals. Here we check them with the
# residuals, and learn three different ways in which a row can be unusual. You need leverage from
# [lesson 05](05_hat_matrix.ipynb), the variance rule from [lesson 09](09_sampling_variation.ipynb)
# and $t$ tests from [lesson 10](10_tests_and_intervals.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 85 minutes: Anscombe and the residual plot 15, studentized residuals and Q-Q plots 15, the
# outlier test 15, the explorer 10, leaving one out and Cook's distance 15, exercises 15. For two
# meetings, stop after the hill races. Show Anscombe's table first, and have the room sketch the
# data that they imagine. Take a vote on whether the minister is an outlier.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Read a residual plot and a Q-Q plot.
# - Test whether a row is an outlier.
# - Tell apart outliers, high leverage and influence.
# - Compute every leave-one-out error and Cook's distance from one fit.

# %% slideshow={"slide_type": "notes"}
import matplotlib.pyplot as plt
import numpy as np
from ipywidgets import interact
from scipy import stats

from course import check, explore
from helpers import design_matrix, load, ols, plots, show

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Four data sets, one summary
#
# Francis Anscombe (1973) made four data sets of eleven points. We fit a line to each of them.

# %% slideshow={"slide_type": "notes"}
quartet = load("anscombe")
fits = [ols(design_matrix(quartet[f"x{i}"]), quartet[f"y{i}"]) for i in "1234"]

lines = [each.coefficients for each in fits]
se = [each.standard_errors[1] for each in fits]
R2 = [each.r_squared for each in fits]

# %% slideshow={"slide_type": "-"}
show(b=lines, se_of_slope=se, r_squared=R2, decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# They have the same line, the same standard error and the same $R^2$.
#
# **Predict.** Sketch the scatter plot that these numbers suggest.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The data behind the numbers

# %% alt="Four scatter plots with the same red line. The first is an ordinary cloud; the second is a smooth arch; the third is a straight row with one point far above it; in the fourth, ten points share one x and a single point lies far to the right." slideshow={"slide_type": "-"}
for ax, each in zip(plots.panels(2, rows=2), fits, strict=True):
    plots.fit(each, xlabel="x", ax=ax)
    ax.set(xlim=(3, 20), ylim=(2, 14))

# %% [markdown] slideshow={"slide_type": "notes"}
# The first is probably what you drew. The second needs a curve. In the third, one point tilts the
# line away from the other ten. In the fourth, one point decides the slope by itself.
#
# With one predictor, a scatter plot shows all this. With several predictors there is no single
# scatter plot to look at, so we look at the residuals.

# %% [markdown] numbers="45, 1950" slideshow={"slide_type": "slide"}
# ## Which jobs have high prestige?
#
# For 45 occupations in the United States around 1950, `prestige` is the percentage of people who
# rated the job as good or better.

# %% slideshow={"slide_type": "notes"}
jobs = load("duncan").set_index("occupation")
X, y = design_matrix(jobs[["income", "education"]]), jobs["prestige"].to_numpy()
n, p = X.shape

# %% slideshow={"slide_type": "fragment"}
fit = ols(X, jobs["prestige"])
fit

# %% [markdown] numbers="fit.coefficients[1:]" slideshow={"slide_type": "notes"}
# The data are from Duncan (1961), by way of John Fox's `carData`. `income` is the percentage of the
# job's workers who had a high income, and `education` is the percentage who had finished high
# school. `set_index` labels each row with its occupation.
#
# Among jobs with the same education, one more percentage point of `income` goes with 0.60 more
# points of prestige. The slope for education is 0.55. Before we use the standard errors, we should
# check the assumptions.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The residual plot
#
# Plot the residuals against the fitted values. If the assumptions hold, they form a level band of
# even width.

# %% alt="Residuals against fitted prestige. The band is level, with no bend, but it is about twice as wide in the middle as at the two ends." slideshow={"slide_type": "fragment"}
plots.residuals(fit)

# %% [markdown] slideshow={"slide_type": "notes"}
# A bend in this **residual plot** would mean that the form of the model is wrong. We see none here.
# A change in width would mean that the errors have unequal variance, and this band is wider in the
# middle than at its ends.
#
# Eyes find patterns in pure noise, so let us measure this one. Sort the rows by fitted value, split
# them into thirds, and find the standard deviation of the residuals in each.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Measure the spread


# %% slideshow={"slide_type": "-"} tags=["show-code"]
def sd_of_thirds(fit):
    in_order = fit.residuals[np.argsort(fit.fitted)]
    return np.array([third.std(ddof=1) for third in np.array_split(in_order, 3)])


sds = sd_of_thirds(fit)
ratio = sds.max() / sds.min()
show(sds=sds, ratio=ratio, decimals=1)

# %% [markdown] numbers="ratio" slideshow={"slide_type": "notes"}
# `np.argsort` gives the order that sorts the fitted values, and `ddof=1` makes `std` divide by one
# less than the number of values. The largest standard deviation is 2.2 times the smallest.
#
# Could chance do that? Simulate samples in which the four assumptions of lessons 09 and 10 hold,
# and see how often their ratio is as large.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Compare with a model that is correct

# %% slideshow={"slide_type": "-"} tags=["show-code"]
rng = np.random.default_rng(11)
correct_fits, ratios = [], []
for _ in range(2000):
    sample = ols(X, fit.fitted + rng.normal(0, fit.residual_sd, size=n))
    correct_fits.append(sample)
    ratios.append(sd_of_thirds(sample).max() / sd_of_thirds(sample).min())

show(share_as_large=np.mean(np.array(ratios) >= ratio), decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# This is good evidence that the errors do not have equal variance.

# %% [markdown] numbers="100, 100" slideshow={"slide_type": "notes"}
# Only about 1 correct sample in 100 has so large a ratio. We chose this measure after seeing the
# plot, so the evidence is somewhat weaker than that suggests. But there is also a reason to expect
# the pattern: a percentage that is near 0 or 100 has little room to vary.
#
# Knowing the reason does not remove the problem. The standard errors in the summary assume equal
# variance, so we cannot rely on them. [Lesson 12](12_when_assumptions_fail.ipynb) corrects them,
# and finds that those of the slopes should be about one and a half times as large. The tests below
# make the same assumption, so for these data they are only approximate.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Put the residuals on one scale
#
# Even when the errors have equal variance, the residuals do not:
#
# $$\text{Var}(e_i) = \sigma^2(1 - h_{ii})$$

# %% [markdown] slideshow={"slide_type": "notes"}
# **Proof.**
#
# 1. The residuals are $e = (I - H)y$.
# 2. By the variance rule, $\text{Var}(e) = (I - H)\,\sigma^2I\,(I - H)^\top$.
# 3. $I - H$ is symmetric and idempotent, so this is $\sigma^2(I - H)$.
# 4. The variance of $e_i$ is entry $i$ of the diagonal, which is $\sigma^2(1 - h_{ii})$.
#
# A row with high leverage pulls the fit towards itself, so its residual tends to be small. To
# compare rows fairly, divide each residual by an estimate of its own standard deviation.

# %% [markdown] slideshow={"slide_type": "fragment"}
# The **standardized residual** $r_i$ uses $s$ for $\sigma$. The **studentized residual** $t_i$ uses
# $s_{(i)}$, which is $s$ from the fit without row $i$.
#
# $$r_i = \frac{e_i}{s\sqrt{1 - h_{ii}}} \qquad t_i = \frac{e_i}{s_{(i)}\sqrt{1 - h_{ii}}}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# Why leave the row out? A very large error makes $s$ large too, and that makes its own $r_i$ look
# smaller. It cannot affect $s_{(i)}$. Some books call $r_i$ *internally* studentized, and $t_i$
# *externally* studentized or the *studentized deleted* residual.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The row with the largest residual

# %% slideshow={"slide_type": "-"} tags=["show-code"]
e, h, s = fit.residuals, fit.leverage, fit.residual_sd
i = jobs.index.get_loc("minister")  # the number of that row
others = np.arange(n) != i  # True for every other row
without_i = ols(X[others], y[others])

r_i = e[i] / (s * np.sqrt(1 - h[i]))
t_i = e[i] / (without_i.residual_sd * np.sqrt(1 - h[i]))
show(r_i=r_i, t_i=t_i, from_ols=fit.studentized_residuals[i], decimals=2)

# %% [markdown] numbers="t_i" slideshow={"slide_type": "notes"}
# Ministers of religion had much more prestige than the model predicts: their studentized residual
# is 3.13. We will test that soon.
#
# A fit has both kinds, as `standardized_residuals` and `studentized_residuals`. This lesson's
# formulas are short functions in `helpers/diagnostics.py`. To read one, run
# `from helpers import diagnostics` and then `diagnostics.standardized??`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Are the errors normal?
#
# A **Q-Q plot** shows the sorted studentized residuals against the values that we expect in a
# sorted normal sample. Normal errors give points near the line.

# %% alt="A Q-Q plot of Duncan's residuals. The points follow the diagonal, and the highest one, near 3, is above it." slideshow={"slide_type": "fragment"}
plots.qq(fit)

# %% [markdown] slideshow={"slide_type": "notes"}
# The smallest residual is plotted against the typical smallest value of a standard normal sample of
# the same size, the second smallest against the typical second smallest, and so on. Those values
# are **quantiles** of the normal distribution, and "Q-Q" is short for "quantile-quantile".
#
# Duncan's points are near the line, and the highest is the minister. How near is near enough? The
# best way to learn is to look at many samples whose errors you know.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Q-Q plots of known errors


# %% alt="Three Q-Q plots. Normal errors follow the diagonal. Skewed errors make a curve that bends upward. Errors with heavy tails fall below the line on the left or rise above it on the right." slideshow={"slide_type": "-"}
@interact(rows=(15, 300, 15), seed=(1, 20))
def draw_qq_plots(rows=150, seed=1):
    rng = np.random.default_rng(seed)
    x = rng.uniform(size=rows)
    kinds = {"normal": rng.normal(size=rows), "skewed": rng.exponential(size=rows)}
    kinds["heavy tails"] = rng.standard_t(3, size=rows)
    for ax, name in zip(plots.panels(3), kinds, strict=True):
        plots.qq(ols(design_matrix(x), x + kinds[name]), ax=ax)
        ax.set_title(name)
    plt.show()


# %% [markdown] numbers="15" slideshow={"slide_type": "slide"}
# ### Questions for the sliders
#
# 1. Step through the seeds. What shape does each kind of error keep?
#
#    <details><summary>Answer</summary>
#
#    Normal errors stay near the line, except for a few points at the ends. Skewed errors make one
#    curve, above the line at both ends. Heavy tails (more extreme values than normal) are usually
#    below it on the left and above it on the right.
#
#    </details>
#
# 2. Do it again with 15 rows. Can you still tell the three apart?
#
#    <details><summary>Answer</summary>
#
#    Often you cannot. In a small sample, a Q-Q plot shows only large departures from normality.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Skewness, as a number
#
# Let $z_i$ be the residuals divided by their standard deviation. Their **skewness** is
#
# $$G_1 = \frac{n}{(n - 1)(n - 2)} \sum z_i^3$$

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
z = (e - e.mean()) / e.std(ddof=1)
G1 = n / ((n - 1) * (n - 2)) * np.sum(z**3)
show(by_hand=G1, by_scipy=stats.skew(e, bias=False), decimals=2)

# %% [markdown] numbers="G1" slideshow={"slide_type": "notes"}
# This version is the *adjusted Fisher-Pearson* coefficient, which Excel and Minitab report. It is
# roughly the mean of the cubes. Cubing keeps the sign and makes large values count most, so $G_1$
# is positive when the long tail is on the right.
#
# A symmetric distribution has skewness 0, and the skewed errors above come from one with
# skewness 2. Duncan's residuals have 0.16, so they are nearly symmetric.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Testing for an outlier
#
# An **outlier** is a row whose $y$ is further from what the other rows predict than chance can
# explain.
#
# If the four assumptions hold, each $t_i$ has the $t$ distribution with $n - p - 1$ degrees of
# freedom.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
p_one_row = 2 * stats.t(n - p - 1).sf(abs(t_i))
show(t_i=t_i, p_one_row=p_one_row)

# %% [markdown] slideshow={"slide_type": "notes"}
# There is one degree of freedom fewer than usual, because $s_{(i)}$ comes from $n - 1$ rows. The
# minister's p-value is far below 0.05.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** Is that good evidence that the minister is an outlier?

# %% [markdown] numbers="n" slideshow={"slide_type": "slide"}
# ### Simulate the largest residual
#
# We picked the minister *because* that residual was the largest of 45. How large is the largest,
# when the model is correct?

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
largest = np.array([abs(each.studentized_residuals).max() for each in correct_fits])
show(above_2=np.mean(largest > 2), above_minister=np.mean(largest > t_i), decimals=2)

# %% [markdown] numbers="np.mean(largest > 2), np.mean(largest > t_i)" slideshow={"slide_type": "notes"}
# These are the samples that we simulated earlier, and none of them has an outlier. Yet 98% of them
# have a studentized residual beyond ±2, and 14% have one larger than the minister's. So the answer
# is no. The p-value above would be right only if we had chosen the row before we saw the residuals.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The Bonferroni outlier test
#
# Multiply the p-value of the most extreme row by the number of rows, $n$. Call the row an outlier
# only if the result is below 0.05.

# %% [markdown] slideshow={"slide_type": "notes"}
# Here is why that is safe. Suppose that the model is correct, and call the one-row p-value $a$.
#
# 1. Any one row has a residual this extreme with probability $a$.
# 2. The probability that at least one of several events happens is at most the sum of their
#    probabilities.
# 3. So the probability that at least one of the $n$ rows is this extreme is at most $na$.
#
# The product is the **Bonferroni p-value**. If it is above 1, we report 1.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(bonferroni_p=n * p_one_row, decimals=3)

# %% slideshow={"slide_type": "fragment"}
fit.outlier_test()

# %% [markdown] numbers="n * p_one_row" slideshow={"slide_type": "notes"}
# The Bonferroni p-value is 0.143, close to what the simulation gave, and `outlier_test` agrees.
# There is no good evidence of an outlier in Duncan's data. The minister is also in the middle
# third, where the residuals vary most, which makes a large one still less surprising.

# %% [markdown] numbers="35" slideshow={"slide_type": "slide"}
# ### Record times of hill races
#
# Here are the record times, in minutes, of 35 Scottish hill races. We predict them from distance
# (miles) and climb (feet).

# %% slideshow={"slide_type": "notes"}
races = load("hill_races").set_index("race")
X_races = design_matrix(races[["distance", "climb"]])

# %% slideshow={"slide_type": "fragment"}
race_fit = ols(X_races, races["time"])
race_fit.outlier_test()

# %% [markdown] numbers="race_fit.outlier_test().statistic, race_fit.outlier_test().p_value" slideshow={"slide_type": "notes"}
# The data are from Atkinson (1986). Knock Hill has a studentized residual of 7.61, and its
# Bonferroni p-value is $4.9 \times 10^{-7}$. This is an outlier.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Look at the row
#
# The test does not say why a row is an outlier. Compare Knock Hill with the other races of the same
# length.

# %% slideshow={"slide_type": "fragment"}
races[races["distance"] == 3]

# %% [markdown] numbers="races.loc['Knock Hill', 'time'], races.loc['Knock Hill', 'time'] - 60" slideshow={"slide_type": "notes"}
# The other two records are less than a quarter of Knock Hill's. The recorded 78.65 minutes is
# thought to be a mistake of one hour, for 18.65. When you know that a value is a mistake, correct
# it, and say in your report that you did.

# %% slideshow={"slide_type": "notes"}
corrected = races["time"].to_numpy().copy()
corrected[races.index == "Knock Hill"] = 18.65

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: test again
#
# The vector `corrected` holds the times with Knock Hill's corrected. Fit it on `X_races`. Give the
# studentized residual that is now furthest from 0, to two decimals. `check` then says if that race
# is an outlier.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
t_largest = ...  # your answer here
check("second-outlier", t_largest)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Three ways to be unusual
#
# - An **outlier** has a $y$ far from what the other rows predict.
# - A row with high **leverage** has unusual values of the predictors.
# - An **influential** row changes the fit a lot when it is left out.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** Can a row be an outlier, and yet hardly change the slope? Can it have high leverage,
# and hardly change the slope?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Drag one point

# %% slideshow={"slide_type": "-"}
explore.influence()

# %% [markdown] numbers="0.5" slideshow={"slide_type": "notes"}
# The caption measures influence by Cook's distance, which we derive below. For now, a value above
# 0.5 is large.

# %% [markdown] numbers="10, explore.influence().scene(x=4, y=10).caption.split('**')[3], explore.influence().scene(x=4, y=10).caption.split('**')[-1], 12, 10.4, explore.influence().scene(x=12, y=10.4).caption.split('**')[1], explore.influence().scene(x=12, y=10.4).caption.split('**')[5], explore.influence().scene(x=12, y=4).caption.split('**')[-1], explore.influence().scene(x=12, y=4).caption.split('**')[5]" slideshow={"slide_type": "slide"}
# ### Questions for the explorer
#
# 1. Put the point at $x = 4$, $y = 10$, above the middle. Does the slope move?
#
#    <details><summary>Answer</summary>
#
#    Hardly. The point is an outlier, with a studentized residual of 8.2, but the slope goes only
#    from 0.725 to 0.729.
#
#    </details>
#
# 2. Put it at $x = 12$, $y = 10.4$, on the dashed line. Does the fit move?
#
#    <details><summary>Answer</summary>
#
#    Hardly. Its leverage is 0.58, but its Cook's distance is 0.00.
#
#    </details>
#
# 3. Now pull it down to $y = 4$. What changes?
#
#    <details><summary>Answer</summary>
#
#    The slope falls from 0.725 to 0.289, and Cook's distance is 6.95. The point is now an outlier
#    with high leverage, so it is influential.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# So the answer to both predictions is yes. In the last case, notice that the point is much nearer
# to the solid line than to the dashed one. It has pulled the fit towards itself, and its residual
# understates how far it is from the other points. The next formula says by how much.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Leave one out, without refitting
#
# Predict $y_i$ from a fit to all the other rows. The amount $d_i$ by which we miss is the
# **leave-one-out error**. It can be found from the full fit:
#
# $$d_i = \frac{e_i}{1 - h_{ii}}$$

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
by_refitting = y[i] - X[i] @ without_i.coefficients
d = e / (1 - h)
show(residual=e[i], by_refitting=by_refitting, by_formula=d[i], decimals=2)

# %% [markdown] numbers="e[i], d[i]" slideshow={"slide_type": "notes"}
# The minister's residual is 34.64. A fit that has not seen that row misses it by 41.89, and the
# formula gives the same number without a second fit.
#
# **Proof.** Let $b_{(i)}$ be the coefficients without row $i$, and let $\hat y_{(i)} = Xb_{(i)}$ be
# their predictions for all $n$ rows. Let $y^*$ be a copy of $y$ in which $y_i$ is replaced by its
# prediction, $y_i - d_i$. The idea is that moving a point onto the fit has the same effect as
# leaving it out.
#
# 1. Fit $y^*$, using all $n$ rows. On the other rows, no coefficients have a smaller SSE than
#    $b_{(i)}$, since it was fitted to them. On row $i$, its residual is 0, and no square is smaller
#    than that. So $b_{(i)}$ is the least-squares fit to $y^*$, and $Hy^* = \hat y_{(i)}$.
# 2. Subtract this from $Hy = \hat y$. That gives $\hat y - \hat y_{(i)} = H(y - y^*)$.
# 3. The vector $y - y^*$ has $d_i$ in entry $i$, and 0 elsewhere. So $\hat y - \hat y_{(i)}$ is
#    $d_i$ times column $i$ of $H$.
# 4. Look at entry $i$, where the prediction is $y_i - d_i$. It says that
#    $\hat y_i - (y_i - d_i) = h_{ii}d_i$.
# 5. So $e_i = y_i - \hat y_i = d_i - h_{ii}d_i$.
# 6. That is $(1 - h_{ii})\,d_i$. Divide both sides by $1 - h_{ii}$. (If $h_{ii} = 1$, the other
#    rows cannot predict this one, and there is no $d_i$.)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### PRESS
#
# The sum of the squared leave-one-out errors is called **PRESS**, the prediction sum of squares:
#
# $$\text{PRESS} = \sum_i d_i^2$$

# %% slideshow={"slide_type": "fragment"}
show(SSE=fit.ss_error, PRESS=fit.press, decimals=0)

# %% [markdown] slideshow={"slide_type": "notes"}
# PRESS is larger than SSE, because each row is predicted by a fit that has not seen it. That makes
# it a fairer measure of how well the model would predict new rows.
# [Lesson 14](14_choosing_predictors.ipynb) uses this idea to choose between models.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Cook's distance
#
# **Cook's distance** is the squared distance that the fitted values move when row $i$ is left out,
# divided by $ps^2$:
#
# $$D_i = \frac{\|\hat y - \hat y_{(i)}\|^2}{p\,s^2} = \frac{h_{ii}\,d_i^2}{p\,s^2}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# Dividing by $ps^2$ removes the units of $y$, so a large $D_i$ means the same in any model. To get
# the second form from the first:
#
# 1. By step 3 of the last proof, $\hat y - \hat y_{(i)}$ is $d_i$ times column $i$ of $H$.
# 2. The squared length of that column is entry $i$ of the diagonal of $H^\top H$.
# 3. $H$ is symmetric and idempotent, so $H^\top H = H$, and that entry is $h_{ii}$.
# 4. So $\|\hat y - \hat y_{(i)}\|^2 = h_{ii}\,d_i^2$.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
D = h * d**2 / (p * s**2)
show(by_formula=D[i], from_ols=fit.cooks_distance[i], decimals=2)

# %% [markdown] numbers="D[i], 0.5" slideshow={"slide_type": "notes"}
# Influence is a product: the leverage times the squared leave-one-out error. If either is near 0,
# the row hardly changes the fit.
#
# The minister has $D = 0.57$. A common guide is to look at any row above 0.5, or far above all the
# others. It is a guide to where to look, and not a test.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The four most influential occupations

# %% slideshow={"slide_type": "-"}
unusual = jobs.assign(leverage=h, studentized=fit.studentized_residuals, cook=D)
unusual.drop(columns="type").nlargest(4, "cook").round(2)

# %% [markdown] numbers="unusual.loc['RR.engineer', 'leverage'], unusual.loc['RR.engineer', 'cook'], unusual.loc['reporter', 'studentized']" slideshow={"slide_type": "notes"}
# `assign` adds columns to the table, `drop` removes one that we do not use, and `nlargest` keeps
# the rows with the largest `cook`.
#
# The railway engineer (`RR.engineer`) has the most leverage, 0.27, because the job had high income
# and little education. But it is near the fit, so $D$ is only 0.08. The reporter is further from
# the fit, with a studentized residual of −2.40, but has little leverage.
#
# The minister has both high leverage and a large residual. So a row can be influential even when
# the outlier test finds nothing wrong with it.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Residual, leverage and influence in one plot

# %% alt="Studentized residual against leverage for the 45 occupations. The minister is high and to the right, beyond the dashed curve for a Cook's distance of 0.5. The conductor and the reporter are also labelled." slideshow={"slide_type": "-"}
plots.leverage(fit)

# %% [markdown] numbers="0.5" slideshow={"slide_type": "notes"}
# Large residuals are at the top and the bottom, and high leverage is on the right. Influential rows
# are in the two right-hand corners: beyond the dashed curves, Cook's distance is above 0.5. The
# point furthest to the right is the railway engineer.

# %% [markdown] numbers="10, 0.8, 0.1" slideshow={"slide_type": "slide"}
# ### Exercise: leverage without influence
#
# Ten points have $x = 1, \ldots, 10$. Add an eleventh, `[x, y]`, whose leverage is above 0.8 and
# whose Cook's distance is below 0.1.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
x10, y10 = np.arange(1, 11), np.array([3, 6, 6, 10, 10, 14, 14, 18, 18, 21])
point = ...  # your answer here
check("harmless-leverage", point)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## How much do two rows matter?
#
# Fit the model again without the two most influential occupations.

# %% slideshow={"slide_type": "-"} tags=["show-code"]
keep = ~jobs.index.isin(["minister", "conductor"])  # ~ means "not"
reduced = ols(X[keep], y[keep])
show(all_rows=fit.coefficients[1:], without_two=reduced.coefficients[1:], decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# Both slopes stay positive, but their sizes change a lot.

# %% [markdown] numbers="fit.coefficients[1], reduced.coefficients[1], fit.coefficients[2], reduced.coefficients[2]" slideshow={"slide_type": "notes"}
# The slope of income goes from 0.60 to 0.87, and that of education from 0.55 to 0.33. The two rows
# pull the same way. Ministers had low income, much education and high prestige. Railway conductors
# had high income, little education and low prestige.
#
# With all the rows, the two slopes looked almost the same. Does that show that the true slopes are
# equal? Their difference is $c^\top b$ with $c = (0, 1, -1)$. By the variance rule, its variance is
# $c^\top\,\text{Var}(b)\,c$, so we can give it a confidence interval.

# %% slideshow={"slide_type": "notes"}
c = np.array([0, 1, -1])
difference = c @ fit.coefficients
margin = stats.t(n - p).ppf(0.975) * np.sqrt(c @ fit.covariance @ c)
show(difference=difference, margin=margin, decimals=2)

# %% [markdown] numbers="difference, margin" slideshow={"slide_type": "notes"}
# The difference is 0.05 ± 0.41, and even that margin is too small, because the errors have unequal
# variance. The slopes could be equal, or one could be twice the other. These data do not tell us
# which.
#
# Neither the minister nor the conductor is a mistake in the data, so we do not delete them. If we
# removed rows because they disagree with the model, the p-values of what remains would not be
# valid. An influential row is a reason to check the record, to ask what the model is missing, and
# to report both fits.

# %% [markdown] numbers="1.4" slideshow={"slide_type": "slide"}
# ### Exercise: what would you do?
#
# In your own study, one row has a Cook's distance of 1.4. You check, and it was recorded correctly.
# Without it, your main slope is not significant.
#
# - **a.** Delete it, since it is above the usual limit.
# - **b.** Keep it, and report only the full fit.
# - **c.** Keep it, and report how the result changes without it.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
answer = ...  # your answer here
check("influential-row", answer)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: PRESS from one fit
#
# Return PRESS for any `X` and `y`. Call `ols(X, y)` only once, and do not use that fit's `press`.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_press(X, y):
    return ...  # your code here


check("press", my_press)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - A residual plot checks the form and the variance. A Q-Q plot checks normality.
# - The largest of $n$ residuals is usually large. Use the Bonferroni test before you call a row an
#   outlier.
# - $e_i/(1 - h_{ii})$ gives every leave-one-out error from one fit.
# - Influence needs both leverage and a large error. Investigate such a row, and report it.

# %% [markdown] slideshow={"slide_type": "notes"}
# [Lesson 12](12_when_assumptions_fail.ipynb) is about what to do when the variance is not equal.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/11_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Penn State Department of Statistics, *STAT 501: Regression Methods*, lesson 11, "Influential
#   Points" (free online): the same measures, without matrices.
# - Shalizi, *The Truth about Linear Regression*, chapter 18, "Outliers and Influential Points"
#   (free online): a second account of unusual rows.
# - Weisberg, *Applied Linear Regression*, 4th edition, chapter 9, "Regression Diagnostics": a
#   standard reference for this subject.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [10 · Tests and intervals](10_tests_and_intervals.ipynb) | Next:
# [12 · When assumptions fail](12_when_assumptions_fail.ipynb) |
# [Map and glossary](00_start_here.ipynb)
