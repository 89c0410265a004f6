# %% [markdown] slideshow={"slide_type": "slide"}
# # 14 · Choosing predictors
#
# Compare models by how well they predict rows that they were not fitted to.

# %% [markdown] slideshow={"slide_type": "notes"}
# Which body measurements do we need in order to predict a man's body fat? We will score models by
# cross-validation and by two quicker criteria, search for the best one, and then find out what the
# search itself costs. You need held-out error from [lesson 07](07_quadratic_terms.ipynb), the tests
# of [lesson 10](10_tests_and_intervals.ipynb), PRESS from [lesson 11](11_diagnostics.ipynb) and
# formulas from [lesson 13](13_categories.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 85 minutes: purposes and the data 10, cross-validation 15, criteria and searches 15, the
# explorer 5, what a search costs 15, black spruce 5, exercises 20. For two meetings, stop after the
# explorer. Take a vote on chest against wrist from the correlations alone.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Estimate a model's prediction error by cross-validation.
# - Compare models by AIC and BIC.
# - Search for a model by best subsets, or one step at a time.
# - Explain why a chosen model looks better than it is.

# %% slideshow={"slide_type": "notes"}
import numpy as np

from course import check, explore, figures
from helpers import (
    backward_elimination,
    best_subsets,
    design_matrix,
    forward_selection,
    load,
    ols,
    plots,
    regress,
    show,
)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## First ask what the model is for
#
# - To **describe** the data, use few predictors, so that a reader can understand them.
# - To **predict** new cases, use the predictors that lower the error on new rows.
# - To **explain** what would happen if you changed something, use the predictors that knowledge of
#   the subject requires.

# %% [markdown] slideshow={"slide_type": "notes"}
# The same data can need three different models. The methods of this lesson help with the first two
# purposes. No score can tell you which predictors the third needs, and
# [lesson 16](16_your_own_data.ipynb) comes back to that. Today our purpose is to predict.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Body fat from a tape measure
#
# Measuring body fat well means weighing a person under water. Can simple measurements predict it?

# %% slideshow={"slide_type": "fragment"}
men = load("body_fat")
men[["body_fat", "age", "weight", "height", "chest", "abdomen", "wrist"]].head(3)

# %% [markdown] numbers="len(men), men.shape[1] - 1" slideshow={"slide_type": "notes"}
# These are the first three of 252 men, from Penrose, Nelson and Fisher (1985), as published by
# Johnson (1996). Body fat is in per cent. There are 13 predictors: age, weight in pounds, height in
# inches, and the distances round ten parts of the body, in centimetres. Three of those ten are
# shown. The abdomen is the belly.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Look before you fit

# %% alt="Two scatter plots of body fat. It rises clearly with the abdomen measurement. Against height there is no trend, and one man lies far to the left, at under 30 inches." slideshow={"slide_type": "-"}
left, right = plots.panels(2)
plots.points(men["abdomen"], men["body_fat"], xlabel="abdomen (cm)", ylabel="body fat (%)", ax=left)
plots.points(men["height"], men["body_fat"], xlabel="height (in)", ylabel="body fat (%)", ax=right)

# %% slideshow={"slide_type": "notes"}
odd = (men["height"] < 40) | (men["body_fat"] == 0)
men.loc[odd, ["body_fat", "weight", "height"]]

# %% [markdown] numbers="men.loc[41, 'weight'], men.loc[41, 'height']" slideshow={"slide_type": "notes"}
# Two rows cannot be right. A man of 205 pounds is not 29.5 inches tall, and no living person has no
# fat at all. We keep both, so that our results can be compared with other analyses of these data,
# and we will check later whether they change the choice. The man with the largest abdomen is
# unusual, but possible.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Chest or wrist?

# %% slideshow={"slide_type": "-"}
show(correlation_with_body_fat=men[["chest", "wrist"]].corrwith(men["body_fat"]), decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** We are about to fit all thirteen predictors. Which of these two will have the $t$
# further from zero?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Each predictor, given all the others

# %% slideshow={"slide_type": "-"}
full = regress("body_fat ~ .", data=men)
full.table().loc[["chest", "wrist"], ["estimate", "t", "p"]].round(3)

# %% [markdown] slideshow={"slide_type": "fragment"}
# Judge a predictor by what it adds to the others, and not by its correlation with $y$.

# %% [markdown] numbers="full.table().loc[['chest', 'wrist'], 't']" slideshow={"slide_type": "notes"}
# The dot in the formula means every other column. The wrist adds more to what the other predictors
# say. Chest has twice the correlation with body fat, but its $t$ is −0.24: it mostly repeats what
# abdomen and weight already say. The wrist has $t = -3.03$. Among men who are alike in the other
# measurements, those with thicker wrists tend to have less fat.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Why not choose the smallest SSE?
#
# Adding a column can never raise SSE. So SSE, and $R^2$ with it, always favours the largest model.

# %% [markdown] slideshow={"slide_type": "notes"}
# 1. Take the best fit without the new column.
# 2. Give the new column the coefficient 0. The fitted values are unchanged, so the larger model can
#    reach the same SSE.
# 3. Least squares finds the smallest SSE that the larger model can reach. So its SSE is the same or
#    smaller.
#
# This is true even if the new column is random noise. We need a score for rows that the fit has not
# seen.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Cross-validation
#
# 1. Divide the rows at random into ten groups, called **folds**.
# 2. Hold out one fold. Fit the model to the other nine, and predict the held-out rows.
# 3. Do this for each fold in turn, so that every row is predicted once.
# 4. Take the RMSE of all those predictions.

# %% [markdown] slideshow={"slide_type": "notes"}
# This is ten-fold **cross-validation** (CV). In lesson 07 we held out one set of rows.
# Cross-validation uses the data more fully, because every row is used for testing once and for
# fitting nine times.
#
# To make the folds, shuffle the row numbers, and take the remainder after dividing each by ten.
# That gives every row a fold number from 0 to 9.


# %% slideshow={"slide_type": "notes"}
def random_folds(n, seed):
    return np.random.default_rng(seed).permutation(n) % 10


n = len(men)
folds = random_folds(n, seed=0)
print("rows in each fold:", np.bincount(folds))

# %% [markdown] slideshow={"slide_type": "notes"}
# The folds are as equal in size as they can be. In the next cell, `held_out` is `True` for the rows
# of one fold, and `~held_out` is `True` for all the other rows.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The four steps in NumPy


# %% slideshow={"slide_type": "-"}
def cv_rmse(X, y, folds):
    errors = np.zeros(len(y))
    for fold in range(10):
        held_out = folds == fold
        b = ols(X[~held_out], y[~held_out]).coefficients
        errors[held_out] = y[held_out] - X[held_out] @ b
    return np.sqrt(np.mean(errors**2))


# %% slideshow={"slide_type": "notes"}
y = men["body_fat"].to_numpy()
X_one = design_matrix(men["abdomen"])
X_two = design_matrix(men["abdomen"], men["weight"])
X_all = full.X

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** We try abdomen alone, then abdomen and weight, then all thirteen. Which step will
# lower the error more?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Three models, cross-validated

# %% slideshow={"slide_type": "-"}
scores = [cv_rmse(X, y, folds) for X in (X_one, X_two, X_all)]
show(one=scores[0], two=scores[1], thirteen=scores[2], decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# Adding weight helps. Adding eleven more predictors changes very little.

# %% [markdown] slideshow={"slide_type": "notes"}
# The scores are in percentage points of body fat. They depend a little on how the rows were
# shuffled, so let us repeat the calculation with ten different shuffles.

# %% slideshow={"slide_type": "notes"}
shuffles = [random_folds(n, seed) for seed in range(10)]
cv_two = np.array([cv_rmse(X_two, y, each) for each in shuffles])
cv_all = np.array([cv_rmse(X_all, y, each) for each in shuffles])
show(two=cv_two, thirteen=cv_all, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# The larger model usually has the lower score, but not always. The difference is no bigger than the
# change from one shuffle to another, so it is a weak reason to prefer that model.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Leave-one-out needs no shuffle
#
# With one row in each fold, the sum of squared errors is PRESS, which lesson 11 found from a single
# fit.


# %% slideshow={"slide_type": "fragment"}
def loo_rmse(fit):
    return np.sqrt(fit.press / fit.n)


show(two=loo_rmse(ols(X_two, y)), thirteen=loo_rmse(full), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# This is **leave-one-out cross-validation**, and its scores are close to the ten-fold ones. The
# PRESS formula works only for least squares with a fixed set of columns. A loop like the one in
# `cv_rmse` works for any method of prediction, and we will need it again.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## AIC and BIC
#
# These two scores start from SSE, and add a penalty for each of the $p$ columns. Lower is better.
#
# $$\text{AIC} = n\log\frac{\text{SSE}}{n} + 2p \qquad \text{BIC} = n\log\frac{\text{SSE}}{n} + p\log n$$


# %% slideshow={"slide_type": "fragment"}
def aic(fit):
    return fit.n * np.log(fit.ss_error / fit.n) + 2 * fit.rank


two = ols(X_two, y)
show(two=aic(two), thirteen=aic(full), decimals=1)

# %% [markdown] numbers="n, np.log(n)" slideshow={"slide_type": "notes"}
# These are **Akaike's information criterion** (AIC) and the **Bayesian information criterion**
# (BIC). The logarithm is the natural one, and `fit.rank` is $p$. When a column is added, the first
# part falls and the penalty rises. The column is worth keeping if the total falls.
#
# AIC charges 2 for a column. It aims at good prediction, and in large samples it ranks models much
# as leave-one-out does. Here it prefers all thirteen predictors to two. BIC charges $\log n$, which
# for 252 rows is 5.5, so it prefers smaller models. Both come from the likelihood, which
# [lesson 17](17_where_t_and_f_come_from.ipynb) explains.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Only differences matter

# %% slideshow={"slide_type": "-"}
assert np.isclose(full.aic - two.aic, aic(full) - aic(two))
show(AIC_difference=full.aic - two.aic, BIC_difference=full.bic - two.bic, decimals=1)

# %% [markdown] slideshow={"slide_type": "fragment"}
# Going from two predictors to thirteen lowers AIC and raises BIC. The criteria can disagree.

# %% [markdown] slideshow={"slide_type": "notes"}
# `fit.aic` and `fit.bic` add a constant that depends only on $n$, as R's `AIC` and `BIC` do. So
# they are larger than our values, but the constant cancels in a difference. They use `criterion` in
# `helpers/inference.py`. To read it, run `from helpers.inference import criterion` and then
# `criterion??`.
#
# Compare these scores only between models with the same rows and the same $y$. A model of $\log y$
# cannot be compared in this way with a model of $y$. A difference of less than about 2 is too small
# to matter.

# %% [markdown] numbers="100, 200" slideshow={"slide_type": "slide"}
# ### Exercise: is the column worth its penalty?
#
# A model fitted to 100 rows has an SSE of 200. You add one column. Find a value for the new SSE at
# which AIC prefers the larger model, but BIC prefers the smaller one. A whole number will do.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
new_sse = ...  # your answer here
check("aic-but-not-bic", new_sse)

# %% [markdown] numbers="2**13" slideshow={"slide_type": "slide"}
# ## Best subsets
#
# Each predictor is in or out, so there are $2^{13} = 8192$ models. **Best subsets** finds the one
# with the lowest score.

# %% slideshow={"slide_type": "fragment"}
by_aic, aic_table = best_subsets("body_fat ~ .", data=men, criterion="aic")
by_bic, bic_table = best_subsets("body_fat ~ .", data=men, criterion="bic")
print("AIC:", *by_aic.names[1:])
print("BIC:", *by_bic.names[1:])

# %% [markdown] slideshow={"slide_type": "notes"}
# AIC keeps eight predictors, and BIC keeps four of those. Each call returns the chosen fit, and a
# table of the best model of each size. We plot the scores in those tables, from two predictors on,
# after subtracting the lowest.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The best model of each size

# %% alt="AIC and BIC above their lowest values, against the number of predictors. BIC is lowest at four and then climbs steeply. AIC is lowest at eight, and nearly flat from six to ten." slideshow={"slide_type": "-"}
aics, bics = aic_table["AIC"].loc[2:], bic_table["BIC"].loc[2:]
above_lowest = {"AIC": aics - aics.min(), "BIC": bics - bics.min()}
figures.series(
    aics.index, above_lowest, xlabel="number of predictors", ylabel="score − lowest score"
)

# %% [markdown] slideshow={"slide_type": "notes"}
# The AIC curve is nearly flat from six to ten predictors, and BIC is almost as low at three as at
# four. Many models are almost equally good, so do not call the winner the true model.
#
# Do the two impossible rows matter? Search again without them.

# %% slideshow={"slide_type": "notes"}
assert best_subsets("body_fat ~ .", data=men[~odd], criterion="aic")[0].names == by_aic.names
assert best_subsets("body_fat ~ .", data=men[~odd], criterion="bic")[0].names == by_bic.names

# %% [markdown] slideshow={"slide_type": "notes"}
# Both assertions pass: each criterion chooses the same predictors as before.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Stepwise selection
#
# **Forward selection** starts with the intercept. It adds the term that lowers the score most, and
# repeats until no term lowers it.

# %% slideshow={"slide_type": "fragment"}
forward, forward_steps = forward_selection("body_fat ~ .", data=men, criterion="bic")
forward_steps

# %% [markdown] slideshow={"slide_type": "notes"}
# Each row is one step, and BIC falls at each. Every extra predictor doubles the number of subsets,
# so with many predictors we cannot search them all. A **stepwise** search looks only one step
# ahead, and is much quicker.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The other direction
#
# **Backward elimination** starts with every term. It removes the term whose removal lowers the
# score most, and repeats.

# %% slideshow={"slide_type": "fragment"}
backward, backward_steps = backward_elimination("body_fat ~ .", data=men, criterion="aic")
backward_steps

# %% slideshow={"slide_type": "notes"}
assert forward.names == by_bic.names
assert backward.names == by_aic.names

# %% [markdown] slideshow={"slide_type": "notes"}
# Five predictors go, and eight remain. Here both searches reach the same models as best subsets,
# but that is not guaranteed. They move one term at a time because, whenever a term goes in or out,
# each of the others may become more useful or less useful.
#
# The loop is `_stepwise`, at the end of `helpers/selection.py`. To read it, run
# `from helpers.selection import _stepwise` and then `_stepwise??`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### A term goes in or out as a whole
#
# The penguins of lesson 13 have categories, and a possible interaction.

# %% slideshow={"slide_type": "fragment"}
candidates = "body_mass_g ~ flipper_length_mm * species + sex + island"
_, penguin_steps = backward_elimination(candidates, data=load("penguins"), criterion="bic")
penguin_steps[["removed", "df", "p", "BIC"]].round(2)

# %% [markdown] slideshow={"slide_type": "notes"}
# Each step removed two columns together, as `df` shows. Given a formula, the search keeps a
# category's dummies together, since the meaning of one dummy depends on the choice of baseline. It
# also never removes a main effect while its interaction is in the model. For a curve, write
# `poly(x, 2)`, and $x$ and $x^2$ will move together.
#
# The interaction that was significant in lesson 13 is removed here. This model also has the bird's
# sex, and with that held fixed, the evidence for different slopes is weaker.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Put predictors in and out

# %% slideshow={"slide_type": "-"}
explore.selection("body_fat")

# %% [markdown] numbers="[[each.t_values[1]] for each in (regress('body_fat ~ ' + terms, data=men) for terms in ('chest', 'chest + abdomen', 'chest + abdomen + weight'))], round(two.press)" slideshow={"slide_type": "slide"}
# ### Questions about the predictors
#
# 1. Leave only `chest` on. Then add `abdomen`, and then `weight`. What happens to the $t$ of chest?
#
#    <details><summary>Answer</summary>
#
#    It goes from 15.61 to −2.91, and then to −0.02. A predictor is useful or useless only in
#    relation to the others in the model.
#
#    </details>
#
# 2. Which model has the lowest PRESS? What happens if you add `chest` to it?
#
#    <details><summary>Answer</summary>
#
#    Abdomen and weight, with a PRESS of 5,109. Adding chest raises $R^2$ by too little to show, and
#    makes adjusted $R^2$ and PRESS worse.
#
#    </details>
#
# 3. `noise` is a column of random numbers. Add it to several models. Which score never gets worse?
#    Can noise improve the other two?
#
#    <details><summary>Answer</summary>
#
#    $R^2$ never falls. Adjusted $R^2$ and PRESS usually get worse, but not always. Added to the
#    model with no predictors, this noise improves both, by luck.
#
#    </details>

# %% [markdown] numbers="0.1" slideshow={"slide_type": "slide"}
# ## What does a search cost?
#
# Make fifty rows, thirty predictors and a response, all of them unrelated random numbers.
#
# Select forward by p-values: add the term with the smallest, and stop when none is below 0.1.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** How often will the chosen model's overall $F$ test have a p-value below 0.05?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### One data set of pure noise


# %% slideshow={"slide_type": "-"}
def noise(rng):
    return design_matrix(rng.normal(size=(50, 30))), rng.normal(size=50)


lucky, _ = forward_selection(*noise(np.random.default_rng(14)), threshold=0.1)
lucky

# %% [markdown] numbers="lucky.f_p_value" slideshow={"slide_type": "notes"}
# `threshold` chooses by p-values instead of by a score. The star passes the two results of `noise`
# as `X` and `y`. The table looks like a discovery, with an overall p-value of 0.0015, and yet there
# is nothing to discover. A p-value assumes that the model was chosen before anyone looked at $y$.
# We looked at thirty columns and kept the luckiest.
#
# One data set could be unusual, so we repeat the experiment many times. We test each chosen model
# twice: on the rows that chose it, and by fitting the same columns to fresh rows. If the search
# chooses no predictor, there is nothing to test.

# %% slideshow={"slide_type": "notes"}
rng = np.random.default_rng(15)
p_same, p_fresh = [], []
for _ in range(200):
    found, _ = forward_selection(*noise(rng), threshold=0.1)
    columns = [0] + [int(name[1:]) for name in found.names[1:]]  # "x7" is column 7
    if len(columns) > 1:
        X_fresh, y_fresh = noise(rng)
        p_same.append(found.f_p_value)
        p_fresh.append(ols(X_fresh[:, columns], y_fresh).f_p_value)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Many data sets of pure noise

# %% alt="Two histograms of overall p-values. Tested on the rows that chose the model, nearly all are below 0.05. Tested on fresh rows, they are spread evenly from 0 to 1." slideshow={"slide_type": "-"}
axes = plots.panels(2)
scale = {"xlabel": "p-value", "xlim": (0, 1)}
figures.histogram(p_same, title="on the rows that chose it", ax=axes[0], **scale)
figures.histogram(p_fresh, title="on fresh rows", ax=axes[1], **scale)

# %% slideshow={"slide_type": "notes"}
share_same, share_fresh = np.mean(np.array(p_same) < 0.05), np.mean(np.array(p_fresh) < 0.05)
show(models=len(p_same), same_rows=share_same, fresh_rows=share_fresh, decimals=2)

# %% [markdown] numbers="len(p_same), 200, share_same, share_fresh" slideshow={"slide_type": "notes"}
# The search found a model in 189 of the 200 trials. On the same rows, 96% of these models are
# significant. So the answer to the prediction is: nearly always. On fresh rows 6% are, which is
# close to the 5% that a valid test gives.
#
# This is the problem of **inference after selection**. The chosen model's p-values are too small,
# its intervals are too narrow, and its coefficients tend to be too far from zero. The same happens
# when you search by AIC, or try models by hand.

# %% [markdown] numbers="20" slideshow={"slide_type": "slide"}
# ### Exercise: how often does luck win?
#
# You test 20 useless predictors, independently, each at 0.05. What is the probability that at least
# one is significant? Give two decimals.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
chance = ...  # your answer here
check("twenty-tests", chance)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Cross-validate the search too
#
# Every man helped to choose BIC's four predictors, so none is truly held out. A fair test holds out
# each fold before searching.


# %% slideshow={"slide_type": "fragment"}
def cv_rmse_of_search(X, y, folds):
    errors = np.zeros(len(y))
    for fold in range(10):
        held_out = folds == fold
        fit, _ = backward_elimination(X[~held_out], y[~held_out], names=full.names, criterion="bic")
        kept = [full.names.index(name) for name in fit.names]
        errors[held_out] = y[held_out] - X[held_out][:, kept] @ fit.coefficients
    return np.sqrt(np.mean(errors**2))


# %% [markdown] slideshow={"slide_type": "notes"}
# This is `cv_rmse` with the search inside the loop. We use backward elimination, because it is
# quicker than best subsets, and on all the rows it finds the same four predictors. `kept` holds the
# positions of the chosen columns, which may differ from fold to fold. We average each score over
# our ten shuffles.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The fair score

# %% slideshow={"slide_type": "-"}
unfair = np.mean([cv_rmse(by_bic.X, y, each) for each in shuffles])
fair = np.mean([cv_rmse_of_search(X_all, y, each) for each in shuffles])
show(search_once=unfair, search_in_each_fold=fair, all_thirteen=cv_all.mean(), decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# The search gave a shorter model. It did not give better predictions.

# %% [markdown] numbers="unfair, cv_all.mean(), fair" slideshow={"slide_type": "notes"}
# With the search done once on all the rows, the four predictors score 4.41, and seem to beat the
# 4.48 of all thirteen. The fair score is 4.56, so that advantage came from having seen the test
# rows.
#
# So which measurements do we need? Abdomen and weight do most of the work, and whichever of these
# models we use, a typical prediction is wrong by about four and a half percentage points. A short
# model is still useful, because it saves measuring. When you report one, say what you searched
# through. If you need valid p-values, fix the model in advance, or choose it on some rows and test
# it on others.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A published example: black spruce
#
# A forester predicts the volume of wood in an area of trees from three measurements. Our rows are a
# reconstruction of the published data.

# %% slideshow={"slide_type": "fragment"}
spruce = load("black_spruce")
all_three = regress("volume ~ basal_area + percent_spruce + site_index", data=spruce)
r = spruce[["basal_area", "percent_spruce", "site_index"]].corrwith(spruce["volume"])
show(correlation=r, t=all_three.t_values[1:].round(2), decimals=3)

# %% [markdown] numbers="len(spruce), r.iloc[1], all_three.t_values[2], r.iloc[2], all_three.t_values[3], 0.1" slideshow={"slide_type": "notes"}
# The example is from chapter 8 of Diane Kiernan's *Natural Resources Biometrics*. Our 28 rows were
# reconstructed by a language model, and were not copied from the book. They reproduce the chapter's
# printed results, so we show only those, and draw no new conclusion from the rows.
#
# Basal area is the total cross-section of the trunks on an acre, `percent_spruce` is the share of
# it that is black spruce, and the site index rates how well trees grow there. As with chest and
# wrist, the correlations mislead. `percent_spruce` has $r = 0.413$ and $t = 9.33$, while
# `site_index` has $r = 0.768$ and $t = 0.80$.
#
# The chapter eliminates backward by p-values: remove the term with the largest one, until all are
# below 0.1.

# %% slideshow={"slide_type": "notes"}
smaller, _ = backward_elimination(all_three.formula, data=spruce, threshold=0.1)
print(smaller.formula)
show(b=[smaller.coefficients], decimals=6)
show(F_before=all_three.f_statistic, F_after=smaller.f_statistic, decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"}
# Only the site index is removed. These are the chapter's final coefficients, and its overall $F$
# before and after.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Sequential sums of squares
#
# Add the predictors in the order of the formula, and record how much each one lowers SSE.

# %% slideshow={"slide_type": "fragment"}
sequential = all_three.anova()["sum of squares"].drop("Residuals")
show(sequential=sequential, SSR=all_three.ss_regression, decimals=2)

# %% [markdown] numbers="sequential.iloc[0] / all_three.ss_regression, sequential.iloc[0] / all_three.ss_total" slideshow={"slide_type": "notes"}
# These **sequential sums of squares** (type I sums of squares) add up to SSR. The one for basal
# area is 69.8% of SSR, but only 66.6% of SST. The two shares are easily confused, so say which you
# mean.
#
# They are not measures of importance, because they depend on the order. We can see that in the body
# fat data.

# %% slideshow={"slide_type": "notes"}
chest_first = regress("body_fat ~ chest + abdomen", data=men).anova()["sum of squares"]
chest_last = regress("body_fat ~ abdomen + chest", data=men).anova()["sum of squares"]
show(chest_first=chest_first["chest"], chest_last=chest_last["chest"], decimals=0)

# %% [markdown] numbers="chest_first['chest'], chest_last['chest']" slideshow={"slide_type": "notes"}
# Chest lowers SSE by 8678 when it comes first, and by 195 when it comes after abdomen. The final
# fit is the same. Any variation in $y$ that both predictors could account for is counted for the
# one that comes first.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: a sequential sum of squares
#
# Return the fall in SSE when the column `X[:, j]` is added to the columns before it. `j` is at
# least 1.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def sequential_ss(X, y, j):
    return ...  # your code here


check("sequential-ss", sequential_ss)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## When to keep a term that is not significant
#
# - It is the one that you set out to study. Report its interval.
# - It must be held fixed for the other slopes to answer your question.
# - You are keeping its square, or an interaction that contains it.
# - It is one dummy of a category that you are keeping, or the intercept.

# %% [markdown] slideshow={"slide_type": "notes"}
# A large p-value says only that the coefficient could be zero. Dropping the column assumes that it
# *is* zero. If it is not, the slopes of correlated predictors get the omitted-variable bias of
# [lesson 04](04_many_predictors.ipynb).

# %% [markdown] numbers="0.001, 0.6" slideshow={"slide_type": "slide"}
# ### Exercise: keep or drop?
#
# In `y ~ x + I(x**2)`, the p-value is 0.001 for the square and 0.6 for `x`. Here `x` is a
# temperature in °C. Answer with one letter, in quotes.
#
# - **a.** Drop `x`, since it is not significant.
# - **b.** Keep both.
# - **c.** Drop both, since they are collinear.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
answer = ...  # your answer here
check("keep-or-drop", answer)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - Judge a predictor by what it adds to the others.
# - Cross-validation estimates the error on new rows. AIC and BIC add a penalty for each column.
# - Best subsets and stepwise searches find short models. Many others are about as good.
# - After a search, p-values and scores are too good. Test on rows that had no part in the choice.

# %% [markdown] slideshow={"slide_type": "notes"}
# Instead of dropping columns, we can keep them all and shrink their coefficients, which is the
# subject of [lesson 22](22_ridge.ipynb). First, [lesson 15](15_badly_scaled.ipynb) asks how
# accurately a computer finds $b$.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/14_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - James, Witten, Hastie, Tibshirani and Taylor, *An Introduction to Statistical Learning, with
#   Applications in Python*, section 6.1, "Subset Selection" (free online), for the searches step by
#   step. Section 5.1 is "Cross-Validation".
# - Shalizi, *The Truth about Linear Regression*, chapter 22, "Variable Selection" (free online),
#   for a second view of choosing predictors.
# - Faraway, *Linear Models with R*, 2nd edition, chapter 10, "Model Selection", for these methods
#   in R.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [13 · Categories](13_categories.ipynb) | Next:
# [15 · Badly scaled](15_badly_scaled.ipynb) | [Map and glossary](00_start_here.ipynb)
