# %% [markdown] slideshow={"slide_type": "slide"}
# # 16 · Your own data
#
# A whole analysis has six steps: read, look, model, diagnose, predict and report.

# %% [markdown] slideshow={"slide_type": "notes"}
# How do you get from a file to a conclusion that you could defend? We go through one analysis from
# start to finish, and then you do the same with a file of your own, in this lesson's notebook. You
# need omitted variables from [lesson 04](04_many_predictors.ipynb), intervals from
# [lesson 10](10_tests_and_intervals.ipynb), the plots of [lesson 11](11_diagnostics.ipynb), robust
# standard errors from [lesson 12](12_when_assumptions_fail.ipynb) and formulas from
# [lesson 13](13_categories.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 70 minutes: the worked analysis 30, causes 10, exercises 15, the workbench 15. Ask students
# to bring a CSV or Excel file, and have a spare for those who forget. Ask the room: who would want
# each of the three slopes? The report paragraph and the closing checklist make a ready assignment.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Read a file of your own, and check that it was read correctly.
# - Choose the model that answers your question, and check its assumptions.
# - Report a result in plain words, with its uncertainty and its limits.
# - Fit the same model in R, statsmodels and scikit-learn.

# %% slideshow={"slide_type": "notes"}
from pathlib import Path
from tempfile import mkdtemp

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from ipywidgets import interact

from course import check, explore, figures
from helpers import design_matrix, load, ols, plots, read_table, regress, show

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The question comes first
#
# **Among penguins of the same species and sex, do those with longer bills have deeper bills?**

# %% [markdown] slideshow={"slide_type": "notes"}
# A bill is a beak, and its depth is measured from top to bottom. The question names the response
# (depth), the predictor of interest (length), and what is to be held fixed (species and sex). So it
# already tells us the model. Write your own question down before you fit anything. Then you will
# know afterwards which tests you planned, and which you thought of only after seeing the data.
#
# We need a realistic file to start from. The next cell saves the Palmer penguins of Gorman,
# Williams and Fraser (2014) in a temporary folder, as a European spreadsheet might. You do not need
# to follow its code.

# %% slideshow={"slide_type": "notes"}
sheet = load("penguins")[["species", "sex", "bill_length_mm", "bill_depth_mm"]]
sheet.columns = ["species", "sex", "length", "depth"]
rows = sheet.to_csv(sep=";", decimal=",", na_rep="-999", index=False, lineterminator="\n")
path = Path(mkdtemp(), "bills.csv")
_ = path.write_text("Palmer Station: bills in mm\n\n" + rows, encoding="utf-8")

# %% slideshow={"slide_type": "fragment"}
for line in path.read_text(encoding="utf-8").splitlines()[:7]:
    print(line)

# %% [markdown] slideshow={"slide_type": "notes"}
# The file has a title, semicolons between the columns, and commas for decimal points. The last line
# shown has a strange number, `-999`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 1. Read
#
# `read_table` works out the layout. Where a file could mean two things, it stops and asks.

# %% slideshow={"slide_type": "-"}
try:
    read_table(path)
except ValueError as question:
    print(str(question).replace(str(path), "bills.csv"))

# %% [markdown] slideshow={"slide_type": "notes"}
# We catch the error with `try` only so that the notebook can go on, and we shorten the file's name.
# The message names the doubt, and gives an option for each possible answer. No bill has a negative
# length, so this number must be a code for a missing value. The message offers `missing=` for the
# column `length` only. This file uses the code in other columns too, so we give a plain list, which
# applies to every column.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Answer, and read again

# %% slideshow={"slide_type": "-"}
bills = read_table(path, missing=[-999])
bills.head(4)

# %% [markdown] slideshow={"slide_type": "notes"}
# The code has become `NaN`, which is how pandas marks a missing value. `read_table` also says which
# lines it left out: here, only the title. Always read that report, because you know your file
# better than it does. `keep=` and `skip=` take line numbers, if you need to correct it.
#
# For your own data, put the file in the same folder as the notebook, and write
# `table = read_table("mine.csv")`. Excel workbooks are read in the same way. The course's manual,
# in `docs/analysis/reading-files.md`, lists every option, and in the notebook `read_table??` shows
# the function, which is in `helpers/tables/__init__.py`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 2. Look
#
# Were the measurements read as numbers? Are the ranges possible? What is missing?

# %% slideshow={"slide_type": "fragment"}
bills.describe().loc[["count", "min", "mean", "max"]].round(1)

# %% slideshow={"slide_type": "fragment"}
print(len(bills), "rows; missing:", bills.isna().sum().to_dict())

# %% [markdown] slideshow={"slide_type": "notes"}
# Both measurements are numbers, and their extremes are believable. This is where you would catch
# what no program can be sure of, such as a 0 that means "unknown", or one row in centimetres.
#
# Eleven birds have no recorded sex, and two of those were not measured at all. `regress` leaves out
# incomplete rows by itself, but then different models would use different rows. We drop them once,
# now, so that the models can be compared. Give `dropna` only the columns that you will use.
# Otherwise a half-empty column of notes would remove half of your rows.

# %% slideshow={"slide_type": "notes"}
birds = bills.dropna(subset=["depth", "length", "species", "sex"])
print(len(birds), "rows kept")

# %% [markdown] slideshow={"slide_type": "notes"}
# We lost about 3% of the rows, which is unlikely to matter. If many were missing, we would have to
# ask why, because the rest might not be typical.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Plot the data

# %% alt="Bill depth against bill length for all the birds. The points form several clumps, and the fitted line through all of them slopes down." slideshow={"slide_type": "-"}
pooled = regress("depth ~ length", data=birds)
labels = {"xlabel": "bill length (mm)", "ylabel": "bill depth (mm)"}
plots.fit(pooled, **labels)

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** Over all the birds, longer bills are shallower. Will the same be true within each
# species?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The same points, by species

# %% alt="Bill depth against bill length. The three species form separate clouds, each with a rising line. Gentoo have long, shallow bills and Adelie short, deep ones, so the clouds as a whole run downhill." slideshow={"slide_type": "-"}
own_lines = regress("depth ~ length * species", data=birds)
figures.groups(birds["length"], birds["depth"], birds["species"], own_lines.fitted, **labels)

# %% [markdown] slideshow={"slide_type": "notes"}
# No: within each species, the slope is positive. Gentoos have long, shallow bills and Adelies have
# short, deep ones, so the first line was mostly comparing species. A trend that reverses inside
# every group is called **Simpson's paradox**. Species is an omitted variable in the first fit.
#
# Sex matters for a similar reason. Males tend to be larger than females in both measurements, so
# each of these lines is steeper than it would be for one sex alone.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 3. Model
#
# Our question holds species and sex fixed, so both go into the model.

# %% slideshow={"slide_type": "fragment"}
fit = regress("depth ~ length + species + sex", data=birds)
fit.table().loc[["length"], ["estimate", "std. error", "lower", "upper"]].round(3)

# %% [markdown] numbers="fit.coefficients[1]" slideshow={"slide_type": "notes"}
# Among birds of the same species and sex, an extra millimetre of length goes with 0.068 mm more
# depth. The last two columns give the 95% confidence interval, which is wholly above zero. So the
# answer to our question seems to be yes, slightly.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Three questions, three slopes

# %% slideshow={"slide_type": "-"}
by_species = regress("depth ~ length + species", data=birds)
slopes = [each.coefficients[1] for each in (pooled, by_species, fit)]
show(any_two_birds=slopes[0], same_species=slopes[1], same_species_and_sex=slopes[2], decimals=3)

# %% [markdown] slideshow={"slide_type": "fragment"}
# All three are correct. They compare different birds, and only the last answers our question.

# %% [markdown] slideshow={"slide_type": "notes"}
# If we had asked only "do penguins with longer bills have deeper bills?", the first slope would be
# the answer, and the answer would be no. No test can choose among the three. The question chooses.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 4. Diagnose

# %% alt="Three diagnostic plots. The residuals form four clumps around zero, more spread out on the right. The Q-Q plot is close to the diagonal, with a few high points. No row has high leverage together with a large residual." slideshow={"slide_type": "-"}
first, second, third = plots.panels(3)
plots.residuals(fit, ax=first)
plots.qq(fit, ax=second)
plots.leverage(fit, ax=third)

# %% [markdown] slideshow={"slide_type": "notes"}
# The clumps in the first plot are the species and sexes, and are not a fault. There is no bend, but
# the residuals are more spread out on the right. The Q-Q plot has a few high points. In the third
# plot, the rows with the most leverage have small residuals. Before we act on anything, we check
# whether any row is an outlier or has much influence, and whether each species needs its own slope.

# %% slideshow={"slide_type": "notes"}
own_slopes = regress("depth ~ length * species + sex", data=birds)
p_outlier, p_slopes = fit.outlier_test().p_value, own_slopes.compare(fit)["p"].iloc[-1]
show(p_outlier=p_outlier, largest_cook=fit.cooks_distance.max(), p_slopes=p_slopes, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# The p-values are from the outlier test of lesson 11 and the $F$ test of lesson 13. Neither is
# below 0.05, and the largest Cook's distance is small. So we keep every row, and one slope. That
# leaves the unequal spread.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Does the unequal spread matter?

# %% slideshow={"slide_type": "-"}
spread = birds.assign(e=fit.residuals).groupby("species")["e"].std()
robust = fit.robust()
show(spread=spread, decimals=1)
show(usual_se=fit.standard_errors[1], robust_se=robust.standard_errors[1], decimals=4)

# %% [markdown] slideshow={"slide_type": "fragment"}
# It matters little for the slope. But prediction intervals will be too narrow for Adelies, and too
# wide for Gentoos.

# %% [markdown] numbers="spread['Adelie'], spread['Gentoo']" slideshow={"slide_type": "notes"}
# The residuals have a standard deviation of 1.0 mm for Adelies, and 0.6 mm for Gentoos. The slope's
# robust standard error is only about a tenth larger than the usual one. We will report the robust
# interval, since it does not assume equal spread.
#
# One assumption cannot be checked from these columns. The birds were sampled in pairs, a male and a
# female from each nest. If the two resemble each other, the errors are not independent, and our
# intervals may be too narrow.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 5. Predict
#
# Give new cases as a table with the same column names.

# %% slideshow={"slide_type": "fragment"}
new = pd.DataFrame({"length": [50], "species": ["Gentoo"], "sex": ["male"]})
show(depth=fit.predict(new), interval=fit.prediction_intervals(new), decimals=1)

# %% [markdown] numbers="50, fit.predict(new), fit.prediction_intervals(new), birds['length'][birds['species'] == 'Adelie'].max()" slideshow={"slide_type": "notes"}
# For a male Gentoo with a 50 mm bill, we predict a depth of 15.8 mm. The 95% prediction interval
# runs from 14.2 to 17.4 mm. If prediction were our aim, we would fit each species on its own, so
# that each had its own $s$.
#
# Check that a new case resembles the data *in all of its values together*. This length is ordinary
# for a Gentoo, but the longest Adelie bill here is 46 mm. For an Adelie, the same prediction would
# be an extrapolation, and the model would give no warning.

# %% [markdown] numbers="90, 38" slideshow={"slide_type": "slide"}
# ### Exercise: a range for one bird
#
# Use `fit` to give the 90% prediction interval, `[lower, upper]`, for the bill depth of a female
# Adelie whose bill is 38 mm long. Pass `level=0.9` to the method, and give at least one decimal.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
depth_range = ...  # your answer here
check("one-bird", depth_range)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 6. Report

# %% [markdown] slideshow={"slide_type": "notes"}
# First we collect the numbers. A slope per ten millimetres is easier to read. To judge its size, we
# also need to know how much length varies among birds of the same species and sex.

# %% slideshow={"slide_type": "notes"}
per_10_mm, interval = 10 * fit.coefficients[1], 10 * robust.confidence_intervals()[1]
length_sd = regress("length ~ species + sex", data=birds).residual_sd
show(per_10_mm=per_10_mm, interval=[interval], decimals=2)
show(length_sd=length_sd, s=fit.residual_sd, decimals=1)

# %% [markdown] numbers="fit.n, len(bills) - fit.n, per_10_mm, 10, interval, length_sd, fit.residual_sd" slideshow={"slide_type": "-"}
# > We analysed 333 adult penguins from near Palmer Station, leaving out 11 with incomplete records.
# > Among birds of the same species and sex, longer bills were slightly deeper: by 0.7 mm for each
# > 10 mm of length (95% interval 0.3 to 1.1 mm, with robust standard errors).  Such bills vary in
# > length by only 2.3 mm (standard deviation), so length accounts for little of their variation in
# > depth ($s = 0.8$ mm). We found no evidence that the slope differs between species. If species is
# > ignored, the slope is negative. The data are observational, and do not show that length affects
# > depth.

# %% [markdown] slideshow={"slide_type": "notes"}
# Why "little"? Multiply that standard deviation of length by the slope. The result is about a fifth
# of $s$.
#
# The report answers the question in the question's own words. It says who was measured and who was
# left out, what was held fixed, how large the slope is in real units, how uncertain it is, what
# else was tried, and what it does not show. It has no p-value, and does not need one.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Is a slope a cause?
#
# Simulate birds whose overall size sets both measurements. `effect` is what an extra millimetre of
# length really does to depth.


# %% slideshow={"slide_type": "fragment"}
def simulate(effect, assigned, seed):
    rng = np.random.default_rng(seed)
    size = rng.normal(size=500)
    natural = 44 + 3 * size + rng.normal(0, 1, 500)
    length = rng.permutation(natural) if assigned else natural
    depth = 17 + size + effect * (length - 44) + rng.normal(0, 0.5, 500)
    return ols(design_matrix(length), depth)


# %% [markdown] slideshow={"slide_type": "notes"}
# With `assigned=False`, larger birds have longer bills. With `assigned=True`, we shuffle the same
# lengths among the birds, as if an experimenter could assign them at random. Either way the
# regression does not see `size`.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** With `effect=0`, will the slope be near zero for natural lengths, for assigned
# lengths, or for both?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Natural and assigned lengths

# %% slideshow={"slide_type": "-"}
observed = [simulate(0, False, seed).coefficients[1] for seed in range(200)]
randomised = [simulate(0, True, seed).coefficients[1] for seed in range(200)]
for name, found in [("natural", observed), ("assigned", randomised)]:
    print(f"{name:8} mean slope {np.mean(found):z.2f}, standard deviation {np.std(found):.2f}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# Only with assigned lengths is the slope near the true effect, zero. Size is a confounder: a common
# cause of the predictor and the response.

# %% [markdown] slideshow={"slide_type": "notes"}
# Each line of output summarises two hundred samples. With natural lengths, the slope is clearly
# positive, although length does nothing to depth. That model meets every assumption, and it
# predicts well, so no diagnostic plot could warn us. Assigning the lengths at random makes them
# independent of size, and then the slope estimates the effect. The next cell draws one sample, and
# its slider sets the effect.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Change the true effect


# %% alt="Two simulated scatter plots of depth against length, each with its fitted line. With natural lengths the line rises. With lengths assigned at random and no true effect, it is flat." slideshow={"slide_type": "-"}
@interact(effect=(-0.4, 0.4, 0.1))
def draw(effect=0.0):
    for ax, name in zip(plots.panels(2), ["natural", "assigned"], strict=True):
        result = simulate(effect, name == "assigned", seed=0)
        plots.fit(result, ax=ax, **labels)
        ax.set(title=f"{name}: slope {result.coefficients[1]:.2f}", ylim=(9, 25))
    plt.show()


# %% [markdown] numbers="np.mean(observed), -np.mean(observed)" slideshow={"slide_type": "slide"}
# ### Questions about the two slopes
#
# 1. Which of the two slopes stays close to the true effect?
#
#    <details><summary>Answer</summary>
#
#    The one with assigned lengths. The natural slope is always too high by about 0.3, which is the
#    omitted-variable bias from leaving out size.
#
#    </details>
#
# 2. Can a real effect give a natural slope of about zero?
#
#    <details><summary>Answer</summary>
#
#    Yes, an effect of −0.3 cancels the bias. So a slope near zero does not show that there is no
#    effect.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ### A coefficient is a comparison
#
# It compares rows that differ in one predictor and are alike in the others.

# %% [markdown] slideshow={"slide_type": "fragment"}
# To say what would happen if you *changed* that predictor, you need a randomised experiment, or an
# argument from outside the data.

# %% [markdown] slideshow={"slide_type": "notes"}
# Putting size in the model would remove the bias, but you can only hold fixed what you have
# measured. Nor is it safe to put in every column. Suppose that exercise protects the heart by
# lowering blood pressure. If you hold blood pressure fixed, you hide that real effect.
# [Lesson 19](19_experiments.ipynb) is about experiments.

# %% [markdown] numbers="0.001" slideshow={"slide_type": "slide"}
# ### Exercise: what may you say?
#
# Across many towns, a regression of burglaries on police officers, holding population fixed, has a
# slope of +3 with $p < 0.001$. Answer with one letter, in quotes.
#
# - **a.** Hiring an officer leads to three more burglaries.
# - **b.** Among towns of equal population, those with more officers tend to have more burglaries.
# - **c.** The sign is impossible, so the fit must be a mistake.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
answer = ...  # your answer here
check("what-may-you-say", answer)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: one predictor, two slopes
#
# Return the slope of `y` on `x` twice, as `[alone, with_z]`: first with `x` alone, then with `z`
# held fixed. Use an intercept.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def two_slopes(x, z, y):
    return ...  # your code here


check("two-slopes", two_slopes)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: make your own Simpson's paradox
#
# Six rows have `x = [1, 2, 3, 4, 5, 6]`. The first three are one group, and the last three are
# another. Find six values of $y$ for which the slope is positive within each group, but negative
# over all six rows. Give a list, in which each value can be a whole number.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
paradox = ...  # your answer here
check("simpson-by-hand", paradox)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Your turn

# %% slideshow={"slide_type": "-"}
explore.workbench()

# %% [markdown] slideshow={"slide_type": "notes"}
# In the notebook, these plots are part of a form, called the **workbench**. It opens on the cherry
# trees of lesson 12. Practise on them first.

# %% [markdown] numbers="regress('volume ~ diameter + height', data=load('trees')).coefficients[2], regress('volume ~ height', data=load('trees')).coefficients[1], regress('log(volume) ~ log(diameter) + log(height)', data=load('trees')).coefficients[1]" slideshow={"slide_type": "slide"}
# ### Questions about the trees
#
# 1. With `volume` as the response, tick both `diameter` and `height`. Then untick `diameter`. What
#    happens to the slope of height, and why?
#
#    <details><summary>Answer</summary>
#
#    It rises from 0.34 to 1.54. Taller trees tend to be thicker too. The first slope compares trees
#    of the same diameter, and the second compares any two trees.
#
#    </details>
#
# 2. Type `log(volume) ~ log(diameter) + log(height)` under **Formula**, and press Enter. Compare
#    the plot of residuals with the one for `volume ~ diameter + height`.
#
#    <details><summary>Answer</summary>
#
#    Without logs the residuals bend: they are positive at both ends. With logs the bend is gone,
#    and the coefficient of `log(diameter)` is 1.98.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# Now use your own data in the workbench. Press **Upload a file**, or type its name under **File**.
# The form says how many rows it read and which lines it left out. If the file could be read in two
# ways, it asks you to choose. Pick a response, and tick the predictors that your question needs.
#
# Your choices in the form are not saved with the notebook. So press **Copy code**, paste the code
# into a new cell, and carry on from there. The manual's page `docs/analysis/workbench.md` describes
# the rest of the form.
#
# A file works best with one row for each case, one column for each variable, and the names in the
# first row. A value written as `15%` is read as `0.15`, as in Excel, so multiply such a column by a
# hundred to get a slope per percentage point.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The same model elsewhere
#
# In R:
#
# ```r
# fit <- lm(depth ~ length + species + sex, data = birds)
# summary(fit)
# ```
#
# In statsmodels:
#
# ```python
# import statsmodels.formula.api as smf
#
# result = smf.ols("depth ~ length + species + sex", data=birds).fit()
# print(result.summary())
# ```

# %% [markdown] slideshow={"slide_type": "notes"}
# Both read this formula as `regress` does, but other formulas may need changes. For example, R
# writes `factor(year)` for our `C(year)`. Take care with one name: statsmodels' `result.ssr` is the
# sum of squared *residuals*, which is our SSE. Our SSR is its `result.ess`.
#
# scikit-learn is built for prediction. It takes columns and not a formula, adds the intercept
# itself, and gives no standard errors:
#
# ```python
# from sklearn.linear_model import LinearRegression
#
# features = pd.get_dummies(birds[["length", "species", "sex"]], drop_first=True)
# model = LinearRegression().fit(features, birds["depth"])
# print(model.intercept_, model.coef_)
# ```
#
# The course does not install these two packages. To try one, first run `%pip install statsmodels`
# or `%pip install scikit-learn` in a cell of the notebook.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# Before you believe a regression, ask:
#
# 1. What is the question, and does the model make that comparison?
# 2. Was the file read correctly, and which rows were left out?
# 3. Have you plotted the data, and then the residuals?
# 4. Does the result depend on a few rows, or on a search through many models?
# 5. Can you state each coefficient in its units, with an interval?
# 6. Which confounders are not in the model?

# %% [markdown] slideshow={"slide_type": "notes"}
# You can now carry out a whole analysis. The remaining lessons go deeper, and each says which
# others it needs. [Lesson 17](17_where_t_and_f_come_from.ipynb) derives the $t$ and $F$
# distributions that our intervals have relied on.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/16_problems.ipynb) for this lesson has a guided project, with a rubric.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - James, Witten, Hastie, Tibshirani and Taylor, *An Introduction to Statistical Learning, with
#   Applications in Python*, section 3.6, "Lab: Linear Regression" (free online), for practice with
#   Python's usual libraries.
# - Gelman, Hill and Vehtari, *Regression and Other Stories*, chapter 11, "Assumptions, diagnostics,
#   and model evaluation" (free online), for more on checking a model.
# - Faraway, *Linear Models with R*, 2nd edition, chapter 12, "Insurance Redlining - A Complete
#   Example", for a longer analysis from start to finish.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [15 · Badly scaled](15_badly_scaled.ipynb) | Next:
# [17 · Where t and F come from](17_where_t_and_f_come_from.ipynb) |
# [Map and glossary](00_start_here.ipynb)
