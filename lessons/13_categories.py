# %% [markdown] slideshow={"slide_type": "slide"}
# # 13 · Categories
#
# A predictor that is a label, such as a species, enters $X$ as columns of zeros and ones.

# %% [markdown] slideshow={"slide_type": "notes"}
# Do penguins of different species weigh the same when their flippers are the same length? To ask
# that, we must put a species into a design matrix. The arithmetic is nothing new. The skill is in
# saying what each coefficient compares. You need linear dependence from
# [lesson 06](06_collinearity.ipynb) and the $F$ test of [lesson 10](10_tests_and_intervals.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 70 minutes: dummies and the trap 15, parallel lines and formulas 10, interactions and the
# explorer 20, two numbers 5, exercises 20. For every model, have the room write out the line for
# each species before you show it. Ask: where on the plot could we really compare an Adelie with a
# Gentoo?

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Turn a category into columns of $X$, by hand and with a formula.
# - Give each group its own slope, and test whether the slopes differ.
# - Say what each coefficient compares.
# - Recognise a comparison that is an extrapolation.

# %% slideshow={"slide_type": "notes"}
import numpy as np

from course import check, explore, figures
from helpers import design_matrix, load, ols, regress, show

# %% [markdown] slideshow={"slide_type": "notes"}
# The birds were measured near Palmer Station, Antarctica, by Gorman, Williams and Fraser (2014),
# and the data were packaged by Horst, Hill and Gorman. We shorten three column names, and leave out
# two birds that were not measured.

# %% slideshow={"slide_type": "notes"}
short = {"flipper_length_mm": "flipper", "bill_length_mm": "bill", "body_mass_g": "mass"}
penguins = load("penguins").rename(columns=short).dropna(subset=["flipper", "mass"])
flipper, mass, species = penguins["flipper"], penguins["mass"], penguins["species"]
labels = {"xlabel": "flipper length (mm)", "ylabel": "mass (g)"}

# %% [markdown] slideshow={"slide_type": "slide"}
# ## How heavy is that penguin?
#
# Does the same flipper length go with the same mass in all three species?

# %% alt="Mass against flipper length for 342 penguins. Adelie and Chinstrap overlap at the lower left; Gentoo form a separate, heavier group with longer flippers." slideshow={"slide_type": "fragment"}
figures.groups(flipper, mass, species, **labels)

# %% [markdown] slideshow={"slide_type": "notes"}
# Adelies and Chinstraps are much alike. Gentoos have longer flippers and are heavier. (`**labels`
# passes the two axis labels from the dictionary above.)
#
# Species is a **categorical predictor** (also called a category or a factor). Its possible labels
# are its **levels**. We could code the three levels as 1, 2 and 3 in one column. But with a single
# slope, the fitted mass of a Chinstrap would have to be exactly halfway between the other two, only
# because its name comes second in the alphabet.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Dummy variables
#
# A **dummy** (indicator variable) is 1 for the rows that have one label, and 0 for the rest.

# %% slideshow={"slide_type": "fragment"}
chinstrap, gentoo = species == "Chinstrap", species == "Gentoo"
X = design_matrix(chinstrap, gentoo)
show(three_rows_of_X=X[[0, -1, 200]])

# %% [markdown] slideshow={"slide_type": "notes"}
# Each `==` gives `True` or `False` for each bird, and these count as 1 and 0. The rows shown belong
# to an Adelie, a Chinstrap and a Gentoo. Every row of $X$ is one of these three.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** We regress mass on this $X$. What will the intercept be, in words?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The coefficients of the dummies

# %% slideshow={"slide_type": "-"}
b = ols(X, mass).coefficients
means = mass.groupby(species).mean()
show(b=b, means=means, decimals=0)

# %% [markdown] slideshow={"slide_type": "fragment"}
# The level with no column is the **baseline**. A dummy's coefficient is a difference from the
# baseline.

# %% [markdown] numbers="b[0], b[2], means['Gentoo']" slideshow={"slide_type": "notes"}
# `groupby` splits the masses by species, so `means` has one mean for each. The intercept is the
# mean of the Adelies. To see why, multiply each kind of row by $b$. An Adelie's fitted value is
# $b_0$, a Chinstrap's is $b_0 + b_1$, and a Gentoo's is $b_0 + b_2$. So the model can give each
# species any number that it likes, and the number with the least squared error is the species'
# mean.
#
# Here $b_0$ is 3701 g. Adding $b_2$, which is 1375 g, gives the Gentoo mean of 5076 g. Another name
# for the baseline is the reference level.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Why not a column for all three?

# %% slideshow={"slide_type": "-"}
adelie = species == "Adelie"
names = ["intercept", "chinstrap", "gentoo", "adelie"]
trap = ols(design_matrix(chinstrap, gentoo, adelie), mass, names=names)

# %% [markdown] slideshow={"slide_type": "fragment"}
# Every bird has exactly one species, so the three dummies add up to the column of ones. This is the
# **dummy trap**.

# %% [markdown] slideshow={"slide_type": "notes"}
# The four columns are linearly dependent, as soap and twice the soap were in lesson 06. The warning
# shows the relation. If you drop any one of the four, you get the same fitted values, but the
# coefficients compare different things.

# %% [markdown] numbers="20, 5, -3" slideshow={"slide_type": "slide"}
# ### Exercise: change the baseline
#
# Three diets, A, B and C, are fitted with A as the baseline. The coefficients for (ones, B, C) are
# $(20, 5, -3)$.
#
# Now make C the baseline. What are the coefficients for (ones, A, B)? Give a list of three whole
# numbers, exactly.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
with_c_as_baseline = ...  # your answer here
check("another-baseline", with_c_as_baseline)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A formula builds $X$
#
# Read `mass ~ flipper + species` as "mass is modelled by flipper and species".

# %% slideshow={"slide_type": "fragment"}
parallel = regress("mass ~ flipper + species", data=penguins)
parallel

# %% [markdown] slideshow={"slide_type": "notes"}
# The text in quotes is a **formula**, and each part between the plus signs is a **term**. `regress`
# makes the column of ones, and dummies for any column of text. The first label in alphabetical
# order is the baseline. Then `regress` fits as `ols` does. To see those few lines, which are in
# `helpers/formulas/__init__.py`, run `regress??` in the notebook.
#
# The formula made the same $X$ that we would make by hand:

# %% slideshow={"slide_type": "notes"}
assert np.allclose(parallel.X, design_matrix(flipper, chinstrap, gentoo))

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Dummies move the line up or down

# %% alt="The penguins with three parallel lines, Gentoo highest and Chinstrap lowest. The Gentoo points rise more steeply than their line." slideshow={"slide_type": "-"}
figures.groups(flipper, mass, species, parallel.fitted, **labels)

# %% [markdown] numbers="parallel.coefficients[3], b[2]" slideshow={"slide_type": "notes"}
# The model has one slope, so the three lines are parallel. That was our choice, and is not a
# finding.
#
# The coefficient of `species[Gentoo]` is the vertical gap from the Adelie line to the Gentoo line.
# So the model says that a Gentoo is 267 g heavier than an Adelie *with the same flipper length*.
# The gap between the two means was 1375 g. Before we trust the smaller number, we should ask
# whether any such pairs of birds exist.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Do the flipper lengths overlap?

# %% slideshow={"slide_type": "-"}
flipper.groupby(species).agg(["count", "min", "max"])

# %% slideshow={"slide_type": "fragment"}
shortest_gentoo = flipper[gentoo].min()
print("Adelies that reach it:", np.sum(flipper[adelie] >= shortest_gentoo))

# %% [markdown] slideshow={"slide_type": "fragment"}
# Adelies and Gentoos hardly overlap. Comparing them at the same flipper length is mostly an
# **extrapolation**.

# %% [markdown] numbers="adelie.sum(), shortest_gentoo" slideshow={"slide_type": "notes"}
# Only 4 of the 151 Adelies reach the shortest Gentoo flipper, 203 mm. At nearly every length, the
# model compares real birds of one species with a line that is extended beyond the data of the
# other. The answer then depends on the assumption that the lines are straight and parallel. If that
# is wrong, the standard error will not warn us.
#
# Adelies and Chinstraps overlap well, so the comparison between those two is much safer.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## An interaction gives each group its own slope
#
# Multiply each dummy by the flipper length, and add the products as columns.

# %% slideshow={"slide_type": "fragment"}
by_hand = design_matrix(flipper, chinstrap, gentoo, flipper * chinstrap, flipper * gentoo)
separate = regress("mass ~ flipper * species", data=penguins)
assert np.allclose(separate.X, by_hand)

# %% [markdown] slideshow={"slide_type": "notes"}
# A term made of such products is an **interaction**. In a formula, `a:b` is the interaction alone,
# and `a * b` is short for `a + b + a:b`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### One equation, three lines
#
# Write $x$ for flipper length, and $C$ and $G$ for the two dummies.
#
# $$\hat y = b_0 + b_1x + b_2C + b_3G + b_4\,xC + b_5\,xG$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# | species | $C$ | $G$ | its line |
# | :-- | :-: | :-: | :-- |
# | Adelie | 0 | 0 | $b_0 + b_1x$ |
# | Chinstrap | 1 | 0 | $(b_0 + b_2) + (b_1 + b_4)\,x$ |
# | Gentoo | 0 | 1 | $(b_0 + b_3) + (b_1 + b_5)\,x$ |

# %% [markdown] slideshow={"slide_type": "notes"}
# To get a row of the table, put that species' $C$ and $G$ into the equation, and collect the terms
# that have $x$. A dummy's coefficient changes the intercept, and a product's coefficient changes
# the slope.

# %% [markdown] numbers="parallel.coefficients[3]" slideshow={"slide_type": "fragment"}
# **Predict.** The coefficient of the Gentoo dummy was 267 g. Roughly what will it be now?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The fit with the interaction

# %% slideshow={"slide_type": "-"}
separate

# %% [markdown] numbers="separate.coefficients[3]" slideshow={"slide_type": "notes"}
# It is −4251 g, which few people guess. That is more than the whole mass of an average Adelie, and
# its p-value is small. Are Gentoos really four kilograms lighter?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The gap depends on where you measure it
#
# The Gentoo line minus the Adelie line is $b_3 + b_5x$. So $b_3$ is the gap at a flipper length of
# **zero**.

# %% slideshow={"slide_type": "fragment"}
lengths = np.array([0, 190, 210, 230])
gaps = separate.coefficients[3] + separate.coefficients[5] * lengths
show(flipper=lengths, gap=gaps, decimals=0)

# %% [markdown] numbers="lengths[1], lengths[3], lengths[2]" slideshow={"slide_type": "notes"}
# No penguin has flippers of length zero, so $b_3$ alone describes no bird. The gaps at 190 mm and
# 230 mm are extrapolations too: the first has no Gentoos near it, and the second has no Adelies.
# Only 210 mm is within the range of both species, and it is the longest Adelie flipper.
#
# When a predictor is also part of an interaction, its own coefficient is called a **main effect**.
# The name is misleading. A main effect is not an overall difference, and it need not be the effect
# of any cause. It is the slope or gap *where the other predictor is zero*. So the coefficient of
# `flipper` is now the slope where both dummies are zero, which is for Adelies only.

# %% [markdown] numbers="210" slideshow={"slide_type": "slide"}
# ### Move zero to a useful place
#
# Subtract 210 mm from every flipper length. This is called **centring**.

# %% slideshow={"slide_type": "fragment"}
centred = regress("mass ~ I(flipper - 210) * species", data=penguins)
assert np.allclose(centred.fitted, separate.fitted)
show(gap=centred.coefficients[3], interval=[centred.confidence_intervals()[3]], decimals=0)

# %% [markdown] numbers="210, centred.coefficients[3], centred.confidence_intervals()[3]" slideshow={"slide_type": "notes"}
# Inside `I(...)`, a formula does ordinary arithmetic. (This `I` is not the identity matrix.) The
# fitted values have not changed, but the Gentoo coefficient is now the gap at 210 mm. It is 325 g,
# with a 95% interval from 109 to 540 g. Even this interval relies on the Adelie line being straight
# to the very end of its data.
#
# A main effect and its p-value change when we move zero, although the fit stays the same. So keep
# the main effects in a model that has their interaction, whatever their p-values are.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Switch the terms on and off

# %% slideshow={"slide_type": "-"}
explore.groups()

# %% [markdown] numbers="[explore.groups().scene(model='flipper × species', centred=c).caption for c in (False, True)], explore.groups().scene(model='flipper + species', centred=True).caption" slideshow={"slide_type": "slide"}
# ### Questions about the four models
#
# 1. Go through the four models. Which columns does each have, and what can its lines do?
#
#    <details><summary>Answer</summary>
#
#    All have the ones. Flipper length alone gives one line. The two dummies alone give a flat line
#    at each species' mean. Together they give parallel lines. With the two products as well, each
#    line has its own slope.
#
#    </details>
#
# 2. In the model with the interaction, centre the flipper length. What changes, and what does not?
#
#    <details><summary>Answer</summary>
#
#    The lines and the three slope coefficients stay as they were. The intercept and the two
#    dummies' coefficients change. The Gentoo coefficient goes from −4,251 g to 127 g, the gap at
#    the mean length of 201 mm. That is still a slight extrapolation, because every Gentoo's flipper
#    is longer.
#
#    </details>
#
# 3. Do the same in "flipper + species". Why does the Gentoo coefficient stay the same?
#
#    <details><summary>Answer</summary>
#
#    Parallel lines are the same distance apart everywhere. The gap is 267 g wherever we put zero.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: the Gentoo slope
#
# Two Gentoos differ by 1 mm in flipper length. In the fit `separate`, by how many grams do their
# fitted masses differ? Give one decimal.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
gentoo_slope = ...  # your answer here
check("gentoo-slope", gentoo_slope)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Do the slopes really differ?
#
# The parallel model is the separate model with $\beta_4 = \beta_5 = 0$. Test both together.

# %% slideshow={"slide_type": "fragment"}
separate.compare(parallel)

# %% [markdown] slideshow={"slide_type": "fragment"}
# The p-value is small, so the data are evidence that the slopes differ.

# %% [markdown] numbers="parallel.residual_sd, separate.residual_sd" slideshow={"slide_type": "notes"}
# The two models are nested, so this is the $F$ test of lesson 10. Use it for any term that has
# several columns. The $t$ test of one column compares one species with the baseline, so it changes
# if we choose another baseline. The $F$ test does not change.
#
# The improvement is small, though: $s$ falls from 376 g to 371 g.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The three fitted lines

# %% alt="The penguins with three separate lines. The Adelie and Chinstrap lines are nearly parallel; the Gentoo line is steeper." slideshow={"slide_type": "-"}
figures.groups(flipper, mass, species, separate.fitted, **labels)

# %% [markdown] slideshow={"slide_type": "notes"}
# The Gentoo line is the steepest. You would get the same three lines by fitting each species alone.
# Fitting them together assumes one $\sigma$ for all three, and lets us test the differences.
#
# Each line compares different birds, males and females together. It does not say how one bird's
# mass would change if its flippers grew.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Two measurements can interact
#
# $$\hat y = b_0 + b_1\,\text{flipper} + b_2\,\text{bill} + b_3\,\text{flipper} \times \text{bill}$$
#
# Collect the terms that have flipper. Its slope is $b_1 + b_3\,\text{bill}$.

# %% slideshow={"slide_type": "fragment"}
product = regress("mass ~ flipper * bill", data=penguins)
bills = np.array([0, 35, 45, 55])
slopes = product.coefficients[1] + product.coefficients[3] * bills
show(bill=bills, slope_of_flipper=slopes, decimals=1)

# %% [markdown] numbers="slopes[0], bills[1], bills[3], slopes[1], slopes[3]" slideshow={"slide_type": "notes"}
# Here `bill` is the length of the bird's bill (its beak) in mm. The main effect of flipper is −7.3
# g per mm, but that is the slope at a bill length of zero, far outside the data. For typical bills,
# of 35 to 55 mm, the slope runs from about 35 to 59 g per mm.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### An omitted variable can look like an interaction
#
# That model omits species. Here is the product's $t$, without species and with it.

# %% slideshow={"slide_type": "fragment"}
adjusted = regress("mass ~ flipper * bill + species", data=penguins)
t_values = [fit.table().loc["flipper:bill", "t"] for fit in (product, adjusted)]
show(without_species=t_values[0], with_species=t_values[1], decimals=2)

# %% [markdown] numbers="t_values" slideshow={"slide_type": "notes"}
# The $t$ value falls from 3.72 to 0.65. Among birds of one species, there is no evidence that the
# slope of flipper depends on the bill. In the first model, the product was describing differences
# between the species, because no other column could.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The language of formulas
#
# | Write | To get |
# | :-- | :-- |
# | `y ~ a + b` | ones, `a` and `b`; dummies for a column of text |
# | `y ~ .` | ones, and every column but `y` |
# | `y ~ a * b` | ones, `a`, `b` and their product |
# | `y ~ a + I(a**2)` | arithmetic inside `I(...)` |
# | `log(y) ~ log(a)` | functions of columns |
# | `y ~ C(year)` | numbers treated as labels |
# | `y ~ 0 + a` | no column of ones |

# %% [markdown] slideshow={"slide_type": "notes"}
# To choose the baseline, write `C(species, baseline="Gentoo")`. Put back-quotes round a name that
# has spaces, as in ``y ~ `floor area` ``.
#
# If you are unsure what a formula has done, look at the fit's `names` and `X`. A fit from `regress`
# predicts from a table with the original columns, and makes the dummies and products for you.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: count the columns
#
# `island` has three labels and `sex` has two. How many columns does $X$ have for
# `mass ~ flipper * sex + island`? Give a whole number, and work it out without fitting the model.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
columns = ...  # your answer here
check("count-columns", columns)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: make the dummies
#
# Now do the work of `regress` yourself. `group` is an array of the labels 0, 1 and 2. Return the
# design matrix with group 0 as the baseline: ones, a dummy for 1, and a dummy for 2.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_dummies(group):
    return ...  # your code here


check("dummies", my_dummies)

# %% [markdown] numbers="parallel.coefficients[2]" slideshow={"slide_type": "slide"}
# ### Exercise: say it in words
#
# In the fit `parallel`, the coefficient of `species[Chinstrap]` is −207. Write one sentence that
# says what this number compares. In a second sentence, say whether the comparison is an
# extrapolation.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
sentences = r"""
...
"""
check("chinstrap-in-words", sentences)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - A category with $m$ levels takes $m - 1$ dummies. Their coefficients are differences from the
#   baseline.
# - Dummies move a line up or down. An interaction changes its slope.
# - A main effect is the slope or gap where the other predictor is zero.
# - Test all the columns of a term together, with $F$.
# - Where groups do not overlap, comparing them is an extrapolation.

# %% [markdown] slideshow={"slide_type": "notes"}
# Formulas make it easy to try many models. [Lesson 14](14_choosing_predictors.ipynb) is about
# choosing among them. [Lesson 19](19_experiments.ipynb) uses dummies to analyse experiments, where
# a difference between groups can be read as a cause.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/13_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - Penn State Department of Statistics, *STAT 501: Regression Methods*, lesson 8, "Categorical
#   Predictors" (free online), for more examples of reading dummies.
# - Shalizi, *The Truth about Linear Regression*, chapter 17, "Interactions" (free online), for more
#   on products of predictors.
# - Faraway, *Linear Models with R*, 2nd edition, chapter 14, "Categorical Predictors", for the same
#   models in R.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [12 · When assumptions fail](12_when_assumptions_fail.ipynb) | Next:
# [14 · Choosing predictors](14_choosing_predictors.ipynb) | [Map and glossary](00_start_here.ipynb)
