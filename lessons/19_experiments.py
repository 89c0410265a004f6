# %% [markdown] slideshow={"slide_type": "slide"}
# # 19 · Experiments
#
# The analysis of variance is a regression on dummies, and a good design makes it simple to read.

# %% [markdown] slideshow={"slide_type": "notes"}
# Does diet change how quickly blood clots? Do some treatments against poison work better than
# others? In an experiment we choose $X$ ourselves, and that choice decides what the fit can tell
# us. You need sums of squares ([lesson 08](08_sums_of_squares.ipynb)), residual plots
# ([lesson 11](11_diagnostics.ipynb)), dummies and formulas ([lesson 13](13_categories.ipynb)),
# likelihood ([lesson 17](17_where_t_and_f_come_from.ipynb)) and contrasts
# ([lesson 18](18_linear_hypotheses.ipynb)).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 100 minutes, best as two meetings. First: one factor and its codings 20, contrasts 5,
# randomisation 10, a covariate 10, exercises 5. Second: two factors and Box-Cox 20, balance and the
# explorer 20, exercises 10. Ask who has met ANOVA as a separate method, and have them find each of
# its formulas in H. Before the simulation, ask what could go wrong if the first animals caught get
# diet A.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Carry out an analysis of variance or of covariance as a regression.
# - Explain why random assignment lets us speak of causes.
# - Choose a power of $y$ by the Box-Cox method.
# - Say when the order of the terms changes an ANOVA table.

# %% slideshow={"slide_type": "notes"}
import numpy as np
from scipy import stats

from course import check, explore, figures
from helpers import design_matrix, hat_matrix, load, normal_equations, ols, plots, regress, show

# %% [markdown] numbers="len(load('coagulation'))" slideshow={"slide_type": "slide"}
# ## Does diet change clotting time?
#
# Each of 24 animals was given one of four diets, chosen at random.

# %% slideshow={"slide_type": "notes"}
animals = load("coagulation")
diet, y = animals["diet"].to_numpy(), animals["time"].to_numpy()
n = len(y)

# %% alt="Clotting time for four diets. The times for diets B and C are mostly above those for diets A and D." slideshow={"slide_type": "-"}
plots.points(animals["diet"], animals["time"], xlabel="diet", ylabel="clotting time (s)")

# %% [markdown] slideshow={"slide_type": "notes"}
# The data are from Box, Hunter and Hunter (1978). Animals with the same diet and time share one
# point. In an experiment, a categorical predictor is usually called a **factor**, and its levels
# are the **treatments**. Diets B and C seem to give longer times.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Three ways to code one factor
#
# A **coding** is a choice of the columns that stand for a factor.

# %% slideshow={"slide_type": "-"}
A, B, C, D = diet == "A", diet == "B", diet == "C", diet == "D"
X_means = np.column_stack([A, B, C, D]).astype(float)
X_baseline = design_matrix(B, C, D)
X_sum = design_matrix(1.0 * A - D, 1.0 * B - D, 1.0 * C - D)

# %% [markdown] slideshow={"slide_type": "notes"}
# **Cell-means coding** has a dummy for every diet, and no column of ones. **Baseline coding**
# (treatment coding) is that of lesson 13. **Sum coding** (effect coding) has the ones, and columns
# that are 1 for one diet and −1 for the last diet. Multiplying by `1.0` turns `True` and `False`
# into numbers that we can subtract.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** Will the three fits have the same coefficients? Will they have the same SSE?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Three sets of coefficients

# %% slideshow={"slide_type": "-"}
show(
    cell_means=normal_equations(X_means, y),
    baseline=normal_equations(X_baseline, y),
    sum_coding=normal_equations(X_sum, y),
)

# %% [markdown] numbers="normal_equations(X_sum, y)[0]" slideshow={"slide_type": "notes"}
# The coefficients differ. The first set is the four group means. The second is the mean of A, and
# then each other mean minus that one. The third starts with 64, the average of the four means, and
# then gives the means of A, B and C minus that average. The difference for D is whatever makes the
# four differences add up to 0.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### One hat matrix

# %% slideshow={"slide_type": "-"}
H = hat_matrix(X_means)
np.allclose(hat_matrix(X_baseline), H), np.allclose(hat_matrix(X_sum), H)

# %% [markdown] slideshow={"slide_type": "fragment"}
# The three codings have the same column space. So they have the same $H$, fitted values and SSE.

# %% [markdown] slideshow={"slide_type": "notes"}
# 1. The four dummies add up to the column of ones. So every column of the other two codings is a
#    linear combination of the dummies.
# 2. Each coding has four linearly independent columns. So each spans the whole space of the four
#    dummies, and not just a part of it.
# 3. $Hy$ is the point of that space that is nearest to $y$. This point does not depend on which
#    columns we use to describe the space.
#
# So a coding changes what the coefficients mean, and what their $t$ tests ask. It does not change
# the fit. To see what $H$ does, use the cell-means coding, and write $n_g$ for the number of rows
# in group $g$.
#
# 1. No row is in two groups, so different dummies are orthogonal. Therefore $X^\top X$ is diagonal,
#    with the counts $n_g$ on its diagonal.
# 2. Entry $g$ of $X^\top y$ is the sum of $y$ over group $g$.
# 3. The inverse of $X^\top X$ divides each sum by its count. So $b_g$ is the group mean,
#    $\bar y_g$.
# 4. So $H$ replaces each $y_i$ by the mean of its group.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## One-way analysis of variance
#
# The fitted values are the group means. So SSR measures variation **between** groups, and SSE
# measures variation **within** them.

# %% slideshow={"slide_type": "fragment"}
between = np.sum((H @ y - y.mean()) ** 2)
within = np.sum((y - H @ y) ** 2)
F = (between / (4 - 1)) / (within / (n - 4))
show(between=between, within=within, F=F, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# A **one-way analysis of variance** (ANOVA) tests whether all the groups of one factor have the
# same true mean. Other books give it formulas of its own, such as $\sum n_g(\bar y_g - \bar y)^2$
# for the sum of squares between groups. That is our SSR, with the equal terms of each group
# collected. The test is the overall $F$ test of a regression with $p = 4$. So it assumes
# independent, normal errors, with the same variance in every group.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The same table from `anova`

# %% slideshow={"slide_type": "-"}
diets = regress("time ~ diet", data=animals)
diets.anova()

# %% [markdown] slideshow={"slide_type": "notes"}
# The table has our three numbers, and a very small p-value. So the diets do not all give the same
# mean time. `Fit.anova` is in `helpers/fit.py`, and `diets.anova??` shows it.
#
# The test does not say *which* diets differ. For that we use contrasts. Four diets make six pairs.
# We must count all six, and not only those that look different in the plot. So we make each
# interval at the Bonferroni level $1 - 0.05/6$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Which diets differ?

# %% slideshow={"slide_type": "-"}
means = ols(X_means, y, names=["A", "B", "C", "D"])
for pair in ["B - A", "C - A", "D - A", "C - B", "D - B", "D - C"]:
    lower, upper = means.test(f"{pair} = 0", level=1 - 0.05 / 6).intervals[0]
    print(f"{pair}: {lower:5.1f} to {upper:5.1f} seconds")

# %% [markdown] slideshow={"slide_type": "notes"}
# Four intervals exclude 0: each of B and C gives a longer time than each of A and D. The data do
# not separate B from C, or A from D. (When you want every pair, Tukey's method gives slightly
# shorter intervals. SciPy has it as `stats.tukey_hsd`.)

# %% [markdown] numbers="10, 12, 17, 4" slideshow={"slide_type": "slide"}
# ### Exercise: $F$ from a summary
#
# Three groups have five rows each. Their means are 10, 12 and 17, and $s^2 = 4$. Find the $F$
# statistic of the one-way ANOVA, to two decimals.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
F_groups = ...  # your answer here
check("anova-from-means", F_groups)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Why assign at random?
#
# Suppose that diet does nothing, but the animals that are easiest to catch have the shortest
# clotting times.
#
# **Predict.** We give diet A to the first animals that we catch, then B, and so on. How often will
# the $F$ test find a difference?

# %% [markdown] slideshow={"slide_type": "notes"}
# In the simulation, the times rise with the order of catching. The rows of `X_means` are sorted by
# diet, so using them as they are assigns the diets in order. `rng.permutation` shuffles the rows,
# which assigns the same diets at random.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### In order, and at random

# %% slideshow={"slide_type": "-"}
rng = np.random.default_rng(19)
in_order, at_random = [], []
for _ in range(1000):
    times = 60 + 0.3 * np.arange(n) + rng.normal(0, 2, size=n)
    in_order.append(ols(X_means, times).f_p_value < 0.05)
    at_random.append(ols(rng.permutation(X_means), times).f_p_value < 0.05)
show(in_order=np.mean(in_order), at_random=np.mean(at_random), decimals=2)

# %% [markdown] numbers="np.mean(in_order)" slideshow={"slide_type": "notes"}
# With the diets given in order, the test finds a difference in 97% of experiments, although diet
# does nothing. The order of catching is a confounder, as in [lesson 04](04_many_predictors.ipynb).
# With **randomisation** (random assignment), the rate is close to the 5% that the test promises. We
# did not have to measure the confounder, or even know about it.
#
# Here is why randomisation removes the bias. Suppose that an animal's time depends only on that
# animal and its own diet.
#
# 1. Each animal has a time that it would show on diet A. Call the mean of these times, over all the
#    animals, $\mu_A$. Define $\mu_B$ in the same way.
# 2. $\mu_B - \mu_A$ compares the *same* animals on two diets. So it is the average effect that the
#    change of diet causes.
# 3. Chance alone chooses group A, so it is a random sample of the animals. Therefore its mean has
#    expected value $\mu_A$.
# 4. In the same way, the mean of group B has expected value $\mu_B$.
# 5. So the difference of the two group means is an unbiased estimate of the effect.
#
# In one experiment the groups still differ by chance, and the standard error allows for that.
# [Lesson 21](21_bootstrap.ipynb) turns the shuffling itself into a test.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Analysis of covariance
#
# The owner of a house recorded each week's gas use, before and after insulating the walls. The
# weeks after were colder, on average.
#
# **Predict.** If we allow for temperature, will the estimated saving grow or shrink?

# %% slideshow={"slide_type": "fragment"}
weeks = load("insulation")
weeks.groupby("insulation").mean().round(2)

# %% [markdown] slideshow={"slide_type": "notes"}
# The data are Whiteside's, from Hand and others (1993). Gas is in thousands of cubic feet, and the
# outside temperature is in °C. A numerical predictor that is used beside a factor is called a
# **covariate**, and the model is an **analysis of covariance** (ANCOVA). It is the model with
# parallel lines from lesson 13.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### With and without the covariate

# %% slideshow={"slide_type": "-"}
before = weeks["insulation"] == "Before"
unadjusted = ols(design_matrix(before), weeks["gas"])
adjusted = ols(design_matrix(before, weeks["temperature"]), weeks["gas"])
show(unadjusted_saving=unadjusted.coefficients[1], se=unadjusted.standard_errors[1], decimals=2)
show(adjusted_saving=adjusted.coefficients[1], se=adjusted.standard_errors[1], decimals=2)

# %% [markdown] numbers="unadjusted.coefficients[1], adjusted.coefficients[1], unadjusted.standard_errors[1], adjusted.standard_errors[1]" slideshow={"slide_type": "notes"}
# It grows, from 1.27 to 1.57. The colder weeks hid part of the saving. The standard error also
# falls, from 0.26 to 0.10, because temperature accounts for much of what had been error. That gain
# in precision is the reason to use a covariate even in a randomised experiment. Use only covariates
# that the treatment cannot have changed.
#
# ANCOVA assumes that the lines are parallel. An interaction tests that. In the table, read the row
# `temperature:insulation`.

# %% slideshow={"slide_type": "notes"}
two_slopes = regress("gas ~ temperature * insulation", data=weeks)
two_slopes.anova()

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The lines are not parallel

# %% alt="Gas use against outside temperature, with one falling line before insulation and a lower one after. The gap between the lines is widest in the coldest weeks." slideshow={"slide_type": "-"}
labels = {"xlabel": "outside temperature (°C)", "ylabel": "gas (1,000 ft³)"}
figures.groups(weeks["temperature"], weeks["gas"], weeks["insulation"], two_slopes.fitted, **labels)

# %% [markdown] numbers="two_slopes.p_values[3], two_slopes.coefficients[2], two_slopes.coefficients[2] + 8 * two_slopes.coefficients[3]" slideshow={"slide_type": "notes"}
# The interaction has a p-value of 0.0007, so one number does not describe the saving. The gap
# between the lines is 2.1 at 0 °C, and 1.2 at 8 °C.
#
# These weeks were not assigned at random: all the weeks with insulation came later. To call the gap
# an effect of insulation, we must assume that nothing else changed in the house at the same time.
# The standard errors also assume that the errors of neighbouring weeks are uncorrelated.

# %% [markdown] numbers="len(load('poisons'))" slideshow={"slide_type": "slide"}
# ## Two factors
#
# Three poisons were combined with four treatments. Four animals were assigned at random to each
# combination, 48 in all. The response is survival time.

# %% slideshow={"slide_type": "fragment"}
poisons = load("poisons")
time = poisons["time"].to_numpy()
poisons.pivot_table("time", index="poison", columns="treatment")

# %% [markdown] slideshow={"slide_type": "notes"}
# The data are from Box and Cox (1964), and the time is in tens of hours. Each combination is a
# **cell**, and the table shows the mean of each cell. An experiment that uses every combination is
# a **factorial design**. (Here *treatment* is the name of one of the two factors.)
#
# A **two-way ANOVA** is a regression on the dummies of both factors. In the **additive model**,
# `poison + treatment`, a treatment adds the same amount whatever the poison. With the interaction,
# `poison * treatment`, every cell has a mean of its own. Before we test anything, we look at the
# residuals.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The residuals for survival time

# %% alt="Residuals against fitted values for the twelve cells. They form a strong fan: tiny for short survival times, and large for long ones." slideshow={"slide_type": "-"}
cells = regress("time ~ poison * treatment", data=poisons)
plots.residuals(cells)

# %% [markdown] slideshow={"slide_type": "notes"}
# Cells with longer times have far more spread, so the $F$ tests cannot be trusted.
# [Lesson 12](12_when_assumptions_fail.ipynb) used logs to remove such a fan. But a square root, or
# one over the time, might work better. We can let the likelihood choose.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The Box-Cox method
#
# For a positive response and a power $\lambda$, the **Box-Cox transformation** is
#
# $$y^{(\lambda)} = \frac{y^\lambda - 1}{\lambda}, \qquad\text{or } \log y \text{ if } \lambda = 0$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# Fit $y^{(\lambda)}$ for many powers, and choose the one with the highest log-likelihood:
#
# $$\log L(\lambda) = -\frac n2\log\frac{\text{SSE}_\lambda}{n} + (\lambda - 1)\sum\log y_i$$

# %% [markdown] slideshow={"slide_type": "notes"}
# We have left out a constant, which is the same for every power.
#
# Subtracting 1 and dividing by $\lambda$ do not change any test of a factor. They are there so that
# the formula approaches $\log y$ as $\lambda$ approaches 0.
#
# We cannot just choose the least SSE, because each power has different units. We must compare the
# densities that the models give to the *original* $y$.
#
# 1. Suppose that $y^{(\lambda)}$ follows the linear model, with normal errors. By lesson 17, its
#    highest log-likelihood is $-\tfrac n2\log(\text{SSE}_\lambda/n)$, plus a constant.
# 2. The slope (derivative) of the transformation at $y_i$ is $y_i^{\lambda - 1}$. So it makes a
#    short interval around $y_i$ that many times as wide.
# 3. The interval and its transformed copy have the same probability, which is density times width.
#    So the density of $y_i$ is the density of $y_i^{(\lambda)}$, times $y_i^{\lambda - 1}$.
# 4. Take logs, and add over the rows. This adds $(\lambda - 1)\sum\log y_i$ to step 1.
#
# We use the additive model. So we are looking for a scale on which the errors are normal with equal
# variance, and the two effects simply add.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The log-likelihood of a power

# %% slideshow={"slide_type": "-"}
X_additive = regress("time ~ poison + treatment", data=poisons).X


def box_cox_log_likelihood(power):
    transformed = np.log(time) if power == 0 else (time**power - 1) / power
    SSE = ols(X_additive, transformed).ss_error
    n = len(time)
    return -n / 2 * np.log(SSE / n) + (power - 1) * np.sum(np.log(time))


# %% [markdown] slideshow={"slide_type": "notes"}
# This is the formula above. We compute it for a grid of powers.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Try many powers

# %% alt="The log-likelihood against the power is one smooth hill, with its peak at minus 0.75. A dashed line near the peak cuts it at about minus 1.1 and minus 0.4." slideshow={"slide_type": "-"}
powers = np.arange(-200, 101) / 100
heights = np.array([box_cox_log_likelihood(power) for power in powers])
cut = heights.max() - stats.chi2(1).ppf(0.95) / 2
curves = {"log-likelihood": heights, "limit of the 95% interval": np.full(len(powers), cut)}
figures.series(powers, curves, xlabel="power λ", ylabel="log-likelihood")

# %% slideshow={"slide_type": "notes"}
best_power, plausible = powers[heights.argmax()], powers[heights > cut]
show(best_power=best_power, interval=[plausible.min(), plausible.max()])

# %% [markdown] numbers="best_power, plausible.min(), plausible.max()" slideshow={"slide_type": "notes"}
# The peak is at $\lambda = -0.75$. The powers whose log-likelihood is above the dashed line, from
# −1.13 to −0.36, form an approximate 95% interval. This uses a result that we do not prove: in
# large samples, twice the fall in log-likelihood from the peak to the true power is about
# $\chi^2_1$.
#
# The interval excludes 1 (no change) and 0 (logs). It includes −1, which has a plain meaning: one
# over the time is the *rate* of dying. Choose such a power when you can. We now treat it as fixed,
# so the p-values below do not allow for our having chosen it from the data.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The residuals for the rate

# %% alt="Residuals against fitted values for the rate of dying. The spread is now similar from left to right." slideshow={"slide_type": "-"}
rates = poisons.assign(rate=1 / time)
rate_cells = regress("rate ~ poison * treatment", data=rates)
plots.residuals(rate_cells)

# %% [markdown] slideshow={"slide_type": "notes"}
# The fan has gone, so we can read the ANOVA table.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Two-way ANOVA for the rate

# %% slideshow={"slide_type": "-"}
rate_cells.anova()

# %% [markdown] numbers="rate_cells.anova()['p'].iloc[2]" slideshow={"slide_type": "notes"}
# Each row shows how much SSE falls when that term is added after the terms above it. Read the
# interaction first. Its p-value is 0.39, so these data give no evidence against the additive model.
# But an interaction depends on the scale of $y$, and we chose this scale to suit the additive
# model. Effects that add for the rate do not add for the time. Both the poison and the treatment
# clearly affect the rate.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Does the order of the terms matter?
#
# A design is **balanced** if every cell has the same number of rows, as here.
#
# **Predict.** If treatment enters the model before poison, will its sum of squares change?

# %% [markdown] slideshow={"slide_type": "notes"}
# The function below finds the sum of squares of treatment in both orders. Each is a fall in SSE
# between two nested models. The formula `rate ~ 1` has only the column of ones.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Treatment first, and treatment last


# %% slideshow={"slide_type": "-"}
def SSE_of(terms, table):
    return regress(f"rate ~ {terms}", data=table).ss_error


def treatment_ss(table):
    first = SSE_of("1", table) - SSE_of("treatment", table)
    last = SSE_of("poison", table) - SSE_of("poison + treatment", table)
    return {"first": first, "last": last}


show(**treatment_ss(rates), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# It does not change. (`**` passes the entries of a dictionary as named arguments.) The reason is
# that balance makes the two factors orthogonal. Let $u$ be the dummy of one poison, and $v$ the
# dummy of one treatment. Centre each by subtracting its mean.
#
# 1. The dot product of the centred dummies is
#    $\sum (u_i - \bar u)(v_i - \bar v) = u^\top v - n\bar u\bar v$. To see this, multiply out, and
#    use $\sum u_i = n\bar u$ and $\sum v_i = n\bar v$.
# 2. $u^\top v$ counts the rows of one cell. With three poisons, four treatments and balance, that
#    is $n/(3 \times 4)$.
# 3. $\bar u = 1/3$ and $\bar v = 1/4$, so $n\bar u\bar v$ is the same number. The dot product is 0.
# 4. Centring subtracts a multiple of the ones, which are in every model. So it changes no model's
#    column space. The additive model therefore has three orthogonal blocks of columns: the ones,
#    the centred poison dummies and the centred treatment dummies.
# 5. So $X^\top X$ is zero between the blocks, and the normal equations split into a separate set
#    for each block. Each block's part of $\hat y$ is the same, whichever other blocks are in the
#    model.
# 6. By Pythagoras' theorem, adding a block lowers SSE by the squared length of its part. By step 5,
#    that does not depend on the order.
#
# Now spoil the balance. Suppose that we had lost three of the four animals in two of the cells.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The same, with six animals lost

# %% slideshow={"slide_type": "-"}
cell = rates["poison"] + rates["treatment"]
lost = cell.isin(["IA", "IIIB"]) & cell.duplicated()
unbalanced = rates[~lost]
show(**treatment_ss(unbalanced), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# Adding two columns of text joins them, to give names such as `IA`. Then `duplicated` marks every
# row of a cell except its first.
#
# Now the order matters. Treatment A has few animals with the weakest poison, and treatment B has
# few with the strongest. So when treatment enters first, its sum of squares includes a part of the
# effect of the poisons.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Two types of table
#
# - **Type I** (sequential): each term is added after the terms above it.
# - **Type II**: each term is added after all the others, except for interactions that contain it.

# %% slideshow={"slide_type": "fragment"}
regress("rate ~ treatment + poison", data=unbalanced).anova(type=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# The type II table gives treatment its "last" sum of squares, although the formula names it first.
# `anova()` alone gives type I, as R's `anova` does. For an unbalanced experiment, type II usually
# asks the question that you want: do the treatments differ, for a given poison? Its rows need not
# add up to SST. If the interaction is large, neither type's test of a single factor is useful, and
# you should compare cells.
#
# Some programs also print a type III, which adds a factor after its own interaction. That result
# depends on the coding.
#
# The explorer has two poisons and two treatments. Its response has no errors, so that you see the
# effect of the design alone. Moving animals gives treatment A to more of those with poison I, and
# treatment B to more of those with poison II.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Move animals between the cells

# %% slideshow={"slide_type": "-"}
explore.balance()

# %% [markdown] numbers="explore.balance().scene(moved=8, effect=0).caption.split('**')[1], explore.balance().scene(moved=0).caption.split('**')[3], explore.balance().scene(moved=9).caption.split('**')[3]" slideshow={"slide_type": "slide"}
# ### Questions about balance
#
# 1. Set the effect of treatment to 0, and move 8 animals. Which sum of squares suggests an effect?
#
#    <details><summary>Answer</summary>
#
#    The one for treatment first, which is 25.6. It comes wholly from the poison. With treatment
#    last, it is 0.
#
#    </details>
#
# 2. Press Reset, and then move 9 animals. What happens to the sum of squares for treatment last?
#
#    <details><summary>Answer</summary>
#
#    It falls from 10.0 to 1.9. The factors are now nearly collinear, so the same number of animals
#    tells us much less.
#
#    </details>
#
# 3. Can entering first make a sum of squares *smaller*?
#
#    <details><summary>Answer</summary>
#
#    Yes. Move 5 animals and set the effect to −1. The two effects cancel, and treatment first
#    gets 0.
#
#    </details>

# %% [markdown] numbers="20" slideshow={"slide_type": "slide"}
# ### Exercise: orthogonal, but not balanced
#
# Choose the numbers of animals in the cells of a $2 \times 2$ design, so that the order of the
# factors does not matter. Each must be a different whole number from 1 to 20. Write them as
# `[[a, b], [c, d]]`.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
counts = ...  # your answer here
check("orthogonal-counts", counts)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: a type II sum of squares
#
# `first` and `second` are matrices that hold the dummies of two factors, without their baselines.
# Return the type II sum of squares of the *first* factor, in the additive model. You may use
# `design_matrix` and `ols`.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def type_two(first, second, y):
    return ...  # your code here


check("type-two", type_two)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: what may we conclude?
#
# In two or three sentences, say why the diet data support a claim about cause more strongly than
# the insulation data do. Name one thing that randomisation does not give us.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
explanation = r"""
...
"""
check("why-randomise", explanation)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - ANOVA and ANCOVA are regressions. Every coding of a factor gives the same $H$.
# - Random assignment makes a difference of means an unbiased estimate of an effect.
# - Box-Cox chooses a power of $y$ by maximum likelihood.
# - Balance makes factors orthogonal. Without it, say which type of table you used.

# %% [markdown] slideshow={"slide_type": "notes"}
# We have treated every row as a separate piece of evidence.
# [Lesson 20](20_weights_and_correlated_errors.ipynb) is about data for which that is false.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/19_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Gelman, Hill and Vehtari, *Regression and Other Stories*, chapter 18, "Causal inference and
#   randomized experiments" (free online), for what randomisation does and does not give.
# - Faraway, *Linear Models with R*, 2nd edition, chapter 15, "One Factor Models", for more on
#   comparing pairs of groups.
# - Faraway, *Linear Models with R*, 2nd edition, chapter 16, "Models with Several Factors", for
#   larger factorial designs.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [18 · Linear hypotheses](18_linear_hypotheses.ipynb) | Next:
# [20 · Weights and correlated errors](20_weights_and_correlated_errors.ipynb) |
# [Map and glossary](00_start_here.ipynb)
