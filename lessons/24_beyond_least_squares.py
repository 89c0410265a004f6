# %% [markdown] slideshow={"slide_type": "slide"}
# # 24 · Beyond least squares
#
# A yes-or-no response needs a new model, which we fit by repeating weighted least squares.

# %% [markdown] slideshow={"slide_type": "notes"} numbers="1986"
# The space shuttle Challenger broke apart soon after its launch in January 1986, and its seven crew
# died. A rubber seal called an O-ring had failed, on a very cold morning. What did the earlier
# launches say about that risk? You need weights from [lesson 12](12_when_assumptions_fail.ipynb)
# and [lesson 20](20_weights_and_correlated_errors.ipynb), and maximum likelihood from
# [lesson 17](17_where_t_and_f_come_from.ipynb). Two of the derivations use a derivative.

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 80 minutes: the line and its faults 10, log odds 10, likelihood 10, the repeated fit and the
# explorer 15, reading the result 15, exercises 15, where to go next 5. The working response is the
# hard step: draw the tangent to the curve at one point. Ask the room what they would have told the
# launch director, and which part of that advice rests on the model.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - Explain why a straight line is a poor model for a probability.
# - Convert between probabilities, odds and log odds.
# - Fit a logistic regression by repeated weighted least squares.
# - Report its slope and its predictions, with their limits.

# %% slideshow={"slide_type": "notes"}
import numpy as np
from numpy.linalg import inv

from course import check, explore, figures
from helpers import design_matrix, load, ols, plots, show

# %% [markdown] slideshow={"slide_type": "slide"} numbers="len(load('o_rings'))"
# ## Does damage depend on temperature?
#
# For 23 earlier launches, $y = 1$ if any O-ring was damaged, and $y = 0$ if none was.

# %% slideshow={"slide_type": "notes"}
launches = load("o_rings")
temperature = launches["temperature"].to_numpy()
y = np.where(launches["damaged"] > 0, 1.0, 0.0)
X = design_matrix(temperature)

# %% slideshow={"slide_type": "fragment"} alt="Damage, as 0 or 1, against temperature. All four launches below 65 degrees had damage. Most of the warmer launches had none."
plots.points(temperature, y, xlabel="temperature (°F)", ylabel="damage (1 = yes)")

# %% [markdown] slideshow={"slide_type": "notes"} numbers="65, (65 - 32) / 1.8"
# Some points hide others with the same values. All four launches below 65 °F (18 °C) had damage,
# and only three of the warmer ones did. The data are from the Presidential Commission's report on
# the accident, and were analysed by Dalal, Fowlkes and Hoadley (1989).
#
# A response with only two values is called **binary**. Its mean is the probability of a 1, which we
# write as $\pi$ (pi), since $p$ already counts the columns. So a model for the mean of $y$ is a
# model for a probability.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="31, temperature.max()"
# ### Try a straight line
#
# **Predict.** The forecast for Challenger's launch was 31 °F. What will a least-squares line give
# as the probability of damage there? And at 81 °F, the warmest launch in the data?

# %% slideshow={"slide_type": "fragment"}
line = ols(X, y)
show(at_31=line.coefficients @ [1, 31], at_81=line.coefficients @ [1, 81], decimals=2)

# %% [markdown] slideshow={"slide_type": "fragment"}
# A probability cannot be above 1 or below 0.

# %% [markdown] slideshow={"slide_type": "notes"}
# The line gives an impossible value even inside the range of the data. It has a second fault too:
# the variance of $y$ cannot be the same at every temperature.
#
# 1. $y$ is 1 with probability $\pi$. Its squared distance from its mean is then $(1 - \pi)^2$.
#    Otherwise $y$ is 0, and the squared distance is $\pi^2$.
# 2. The variance is the expected squared distance, $\pi(1 - \pi)^2 + (1 - \pi)\pi^2$.
# 3. Take out the factor $\pi(1 - \pi)$. What is left adds up to 1, so
#    $\text{Var}(y) = \pi(1 - \pi)$.
#
# This is largest at $\pi = 1/2$, and near 0 when the result is almost certain. A line can be a fair
# approximation when all the probabilities are far from 0 and 1. Here they are not.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Odds and log odds
#
# $$\text{odds} = \frac{\pi}{1 - \pi} \qquad \text{log odds} = \log\frac{\pi}{1 - \pi}$$

# %% slideshow={"slide_type": "fragment"}
examples = np.array([0.01, 0.2, 0.5, 0.8, 0.99])
odds = examples / (1 - examples)
show(probability=examples, odds=odds, log_odds=np.log(odds), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="examples[3]"
# The **odds** compare the chance of a 1 with the chance of a 0. A probability of 0.8 is odds of 4,
# or "four to one". Odds can be any positive number. So their natural logarithm, the **log odds**
# (or logit), can be any number at all. A straight line for the log odds can never give an
# impossible value.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Logistic regression
#
# Let the log odds be linear in the predictors. Call them $\eta$ (eta):
#
# $$\eta = X\beta \qquad\qquad \pi_i = \frac{1}{1 + \exp(-\eta_i)}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# This model is **logistic regression**, and $\eta$ is its **linear predictor**. It also assumes
# that the rows are independent. The second formula, the **logistic function**, turns log odds back
# into a probability:
#
# 1. Start from $\log(\pi/(1 - \pi)) = \eta$, and undo the logarithm: $\pi/(1 - \pi) = \exp(\eta)$.
# 2. Turn both sides upside down: $1/\pi - 1 = \exp(-\eta)$.
# 3. Add 1, and turn both sides upside down again.


# %% slideshow={"slide_type": "-"}
def logistic(eta):
    return 1 / (1 + np.exp(-eta))


# %% [markdown] slideshow={"slide_type": "slide"}
# ### The logistic function

# %% slideshow={"slide_type": "-"} alt="An S-shaped curve of probability against log odds. It rises from near 0 to near 1, and is steepest at log odds 0, where the probability is one half."
etas = np.linspace(-6, 6, 200)
figures.series(etas, {"logistic": logistic(etas)}, xlabel="log odds η", ylabel="probability π")

# %% [markdown] slideshow={"slide_type": "notes"}
# The curve stays between 0 and 1. It is steepest in the middle, and almost flat at both ends. We
# shall need its slope, which is $\pi(1 - \pi)$:
#
# 1. By the chain rule, the derivative of $1/(1 + \exp(-\eta))$ is
#    $\exp(-\eta)/(1 + \exp(-\eta))^2$.
# 2. That is the product of $1/(1 + \exp(-\eta))$ and $\exp(-\eta)/(1 + \exp(-\eta))$.
# 3. The first factor is $\pi$. The two factors add up to 1, so the second is $1 - \pi$.
#
# So the slope of the curve equals the variance of $y$.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="0.4"
# ### Exercise: three times the odds
#
# The probability of damage is 0.4. In colder weather, the odds of damage are three times as large.
# What is the probability then? Give two decimals.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
colder = ...  # your answer here
check("triple-the-odds", colder)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Maximum likelihood
#
# We choose the $b$ that makes the observed results most probable. Its fitted probabilities
# $\hat\pi$ satisfy
#
# $$X^\top(y - \hat\pi) = 0$$

# %% [markdown] slideshow={"slide_type": "notes"}
# 1. Row $i$ has probability $\pi_i$ if $y_i = 1$, and $1 - \pi_i$ if $y_i = 0$. In both cases the
#    log of that probability is $y_i\log\pi_i + (1 - y_i)\log(1 - \pi_i)$.
# 2. The rows are independent, so their probabilities multiply, and the logs add up. This sum is the
#    log-likelihood.
# 3. The derivative of row $i$'s term with respect to $\pi_i$ is
#    $y_i/\pi_i - (1 - y_i)/(1 - \pi_i)$. Over a common denominator, that is
#    $(y_i - \pi_i)/(\pi_i(1 - \pi_i))$.
# 4. Multiply by the slope of the logistic function. So the derivative with respect to $\eta_i$ is
#    simply $y_i - \pi_i$.
# 5. Raising $\beta_j$ by 1 raises $\eta_i$ by $x_{ij}$. So the derivative of the whole sum with
#    respect to $\beta_j$ is $\sum_i x_{ij}(y_i - \pi_i)$.
# 6. At the maximum this is 0 for every column $j$. In matrix form, that is the equation above.

# %% [markdown] slideshow={"slide_type": "fragment"}
# As in least squares, the residuals are orthogonal to every column of $X$.

# %% [markdown] slideshow={"slide_type": "notes"}
# In least squares we put $\hat y = Xb$ into $X^\top(y - \hat y) = 0$, and solved for $b$. Here
# $\hat\pi$ is a curved function of $b$, so there is no formula for the solution. We shall start
# with a guess, and improve it.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: no trend
#
# Six trials have $x = 1, 2, 3, 4, 5, 6$. Give six results, each exactly 0 or 1 and not all the
# same, for which the fitted logistic slope is 0. Use $X^\top(y - \hat\pi) = 0$, and do not fit
# anything.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
results = ...  # your answer here
check("flat-logistic", results)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Weighted least squares, repeated
#
# From the current guess $b$, compute $\eta = Xb$ and $\pi$. Then make a weight and a **working
# response** for each row:
#
# $$w_i = \pi_i(1 - \pi_i) \qquad\qquad z_i = \eta_i + \frac{y_i - \pi_i}{w_i}$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# The next guess is the weighted least-squares fit of $z$ on $X$:
#
# $$b_\text{new} = (X^\top WX)^{-1}X^\top Wz$$

# %% [markdown] slideshow={"slide_type": "notes"}
# $W$ is the diagonal matrix that holds the weights. The idea is to replace the logistic curve, near
# each row's current $\eta_i$, by a straight line with the same slope.
#
# 1. Changing $b$ to $b_\text{new}$ changes the log odds by $Xb_\text{new} - \eta$.
# 2. The curve has slope $w_i$ at row $i$. So the new probabilities are approximately
#    $\pi + W(Xb_\text{new} - \eta)$.
# 3. Put these into the equation that we want to solve:
#    $X^\top\big(y - \pi - W(Xb_\text{new} - \eta)\big) = 0$.
# 4. Move the unknown to the other side: $X^\top WXb_\text{new} = X^\top(W\eta + y - \pi)$.
# 5. By the definition of $z$, the last bracket is $Wz$. So $X^\top WXb_\text{new} = X^\top Wz$.
# 6. These are the normal equations of weighted least squares. Multiply by the inverse of
#    $X^\top WX$.
#
# Step 2 was an approximation, so we repeat with the new guess. The method is called **iteratively
# reweighted least squares** (IRLS). It is Newton's method, applied to this problem.
#
# You can read $z_i$ as $y_i$ moved onto the scale of log odds. The variance of $y_i$ is about
# $w_i$, and we divided $y_i$ by $w_i$. So $z_i$ has a variance of about $w_i/w_i^2 = 1/w_i$. The
# weights are 1 over the variance, as they should be.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### One step in NumPy


# %% slideshow={"slide_type": "-"}
def improve(X, y, b):
    eta = X @ b
    pi = logistic(np.clip(eta, -30, 30))  # never exactly 0 or 1
    w = pi * (1 - pi)
    z = eta + (y - pi) / w
    W = np.diag(w)
    return inv(X.T @ W @ X) @ X.T @ W @ z


# %% [markdown] slideshow={"slide_type": "notes"} numbers="-30, 30"
# `np.clip` keeps the log odds between −30 and 30. Far beyond that, the computer rounds $\pi$ to
# exactly 0 or 1. The weight would then be 0, and we could not divide by it.

# %% [markdown] slideshow={"slide_type": "fragment"}
# We start from $b = 0$, which gives every launch a probability of one half.
#
# **Predict.** How many steps will it take to settle to three decimals: about five, fifty or five
# hundred?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The guesses

# %% slideshow={"slide_type": "-"}
guesses = [np.zeros(2)]
for _ in range(6):
    guesses.append(improve(X, y, guesses[-1]))
show(intercept_and_slope=np.array(guesses))

# %% [markdown] slideshow={"slide_type": "notes"}
# About five. Each row is one guess, and the last two are the same. Near the answer, each step
# roughly doubles the number of correct digits. Now we put the loop in a function, which stops when
# $b$ no longer changes. It reports an error if that does not happen.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Repeat until nothing changes


# %% slideshow={"slide_type": "-"}
def logistic_regression(X, y):
    b = np.zeros(X.shape[1])
    for _ in range(25):
        b_new = improve(X, y, b)
        if np.allclose(b_new, b):
            return b_new
        b = b_new
    raise ValueError("The steps did not settle. Are the 0s and 1s separated?")


# %% slideshow={"slide_type": "notes"}
b = logistic_regression(X, y)
pi_hat = logistic(X @ b)
show(b=b, Xt_residuals=X.T @ (y - pi_hat))

# %% [markdown] slideshow={"slide_type": "notes"} numbers="b"
# The residuals are orthogonal to both columns, so we have solved $X^\top(y - \hat\pi) = 0$. The
# fitted log odds are $15.043 - 0.2322 \times \text{temperature}$.
#
# There is no helper for this model. In your own work use `Logit` in statsmodels, or `glm` with
# `family = binomial` in R, which give the same coefficients. `LogisticRegression` in scikit-learn
# adds a ridge penalty unless you turn it off.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Step through the fits

# %% slideshow={"slide_type": "-"}
explore.reweighting()

# %% [markdown] slideshow={"slide_type": "slide"} numbers="65, explore.reweighting().scene(step=8, data='separated').caption.split('to')[1]"
# ### Questions about the steps
#
# 1. In step 1, why are all the points in the first panel the same size?
#
#    <details><summary>Answer</summary>
#
#    The first guess gives every row $\pi = 1/2$, so the weights are equal. Step 1 is ordinary least
#    squares, with $z = 2$ or $z = -2$.
#
#    </details>
#
# 2. Go to step 5. Which launches have the largest weights?
#
#    <details><summary>Answer</summary>
#
#    Those near 65 °F, where the probability is near one half. The warmest and coldest have small
#    weights.
#
#    </details>
#
# 3. Choose the separated data, in which only the four coldest launches have damage. Does the slope
#    settle?
#
#    <details><summary>Answer</summary>
#
#    No. At step 8 it is −2.9, and still moving. A steeper curve always fits better, so there is no
#    maximum.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# When some linear combination of the predictors splits the 0s from the 1s perfectly, the data have
# **separation**. No finite $b$ maximises the likelihood. Our function then reports its error,
# and other programs may print huge coefficients with huge standard errors. A penalty like that of
# [lesson 22](22_ridge.ipynb) gives a finite answer.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What the slope means
#
# One more degree adds $b_1$ to the log odds. So it multiplies the odds by $\exp(b_1)$, the **odds
# ratio**.

# %% slideshow={"slide_type": "fragment"}
W = np.diag(pi_hat * (1 - pi_hat))
covariance = inv(X.T @ W @ X)
se = np.sqrt(np.diag(covariance))
slope_interval = b[1] + np.array([-1.96, 1.96]) * se[1]
show(odds_ratio=np.exp(b[1]), interval=np.exp(slope_interval), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="1.96, 1 - np.exp(b[1]), 1 - np.exp(slope_interval[::-1])"
# The last step was a weighted fit, with weights of 1 over the variance. So $\text{Var}(b)$ is
# approximately $(X^\top WX)^{-1}$. There is no $\sigma^2$ to estimate, and we use the normal
# critical value, 1.96, in place of $t$. This is called a **Wald interval**.
#
# For a launch that is one degree warmer, the fitted odds of damage are about 21% lower. The 95%
# interval runs from 2% lower to 36% lower. This is a change in the odds. The change in the
# *probability* depends on where you are on the curve.

# %% [markdown] slideshow={"slide_type": "notes"}
# The interval rests on an approximation for large samples, and our sample is small. To check it, we
# take the fitted model as true and simulate new results at the same temperatures.
# `rng.binomial(1, pi_hat)` draws a 0 or 1 for each launch, with its fitted probability. We set
# aside any sample that is separated, since it has no estimate.


# %% slideshow={"slide_type": "notes"}
def is_separated(x, y):
    ones, zeros = x[y == 1], x[y == 0]
    return np.ptp(y) == 0 or ones.max() <= zeros.min() or zeros.max() <= ones.min()


def slope_and_se(X, y):
    b = logistic_regression(X, y)
    pi = logistic(X @ b)
    return b[1], np.sqrt(inv(X.T @ np.diag(pi * (1 - pi)) @ X)[1, 1])


# %% slideshow={"slide_type": "notes"}
rng = np.random.default_rng(24)
samples = [rng.binomial(1, pi_hat) for _ in range(1000)]
usable = [each for each in samples if not is_separated(temperature, each)]
slopes, errors = np.array([slope_and_se(X, each) for each in usable]).T
coverage = np.mean(np.abs(slopes - b[1]) < 1.96 * errors)
show(separated=1 - len(usable) / 1000, coverage=coverage, mean_slope=slopes.mean(), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# A few samples are separated. In the others, the interval contains the true slope about as often as
# it should. But the mean of the slopes is further from 0 than the slope `b[1]` that made the
# samples. So, unlike least squares, this estimate is biased in small samples. Treat the numbers as
# rough.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The fitted curve

# %% slideshow={"slide_type": "notes"}
grid = np.linspace(30, 82, 200)
both = {"logistic": logistic(design_matrix(grid) @ b), "line": line.predict(design_matrix(grid))}

# %% slideshow={"slide_type": "-"} alt="The data with the logistic curve and the straight line, from 30 to 82 degrees. They are close where there are data. In the cold, where there are none, the curve levels off at 1 and the line goes on rising."
figures.curves(
    temperature, y, grid, both, xlabel="temperature (°F)", ylabel="probability of damage"
)

# %% [markdown] slideshow={"slide_type": "notes"}
# The curve stays between 0 and 1. Notice that the whole left part of the plot has no data.

# %% [markdown] slideshow={"slide_type": "slide"} numbers="31"
# ### The prediction for 31 °F
#
# Make the interval for the log odds, and then turn its ends into probabilities.

# %% slideshow={"slide_type": "fragment"}
cold = np.array([1, 31])
margin = 1.96 * np.sqrt(cold @ covariance @ cold)
cold_interval = logistic(cold @ b + np.array([-margin, margin]))
show(probability=logistic(cold @ b), interval=cold_interval)

# %% [markdown] slideshow={"slide_type": "fragment"} numbers="temperature.min()"
# This is a long extrapolation. The coldest launch in the data was at 53 °F.

# %% [markdown] slideshow={"slide_type": "notes"} numbers="cold_interval[0], temperature.min() - 31"
# The variance rule gives the variance of the log odds at the new row. The estimate says that damage
# was almost certain, but the interval reaches down to 0.48. (Its upper end is 1 only after
# rounding.) This is a rough Wald interval again. It also assumes that the log odds stay on a
# straight line for 22 degrees beyond the data, and nothing in the data can check that. Finally,
# this is the probability of some damage, which earlier flights had survived. It is not the
# probability of losing the shuttle.
#
# A fair summary is that damage was more common in the cold, and that no launch gave any evidence of
# safety at such a low temperature.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: the same method for counts
#
# For a count, **Poisson regression** has the mean $\mu = \exp(\eta)$. That curve has slope $\mu$,
# and the model takes $\text{Var}(y) = \mu$. Write one weighted step for it, which returns the next
# $b$.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def improve_poisson(X, y, b):
    return ...  # your code here


check("poisson-step", improve_poisson)

# %% [markdown] slideshow={"slide_type": "slide"} numbers="np.exp(b[1]), 1 - np.exp(b[1])"
# ### Exercise: correct a report
#
# A report says: "The odds ratio is 0.79, so each extra degree lowers the probability of damage by
# 21%." Say what is wrong, and write a correct sentence.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
correction = r"""
...
"""
check("odds-are-not-probability", correction)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - Logistic regression makes the log odds linear: $\eta = X\beta$.
# - Its maximum likelihood estimate solves $X^\top(y - \hat\pi) = 0$.
# - Weighted least squares finds it, repeated with new weights $\pi(1 - \pi)$.
# - $\exp(b_j)$ is an odds ratio. Intervals are approximate, and separated data have no estimate.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Where to go next
#
# | if you have | study |
# | --- | --- |
# | counts, shares or waiting times | generalised linear models |
# | rows in groups, such as pupils in schools | mixed models |
# | measurements in time order | time series |
# | many predictors, and a need to predict | statistical learning |
# | a question about what an action would change | causal inference |

# %% [markdown] slideshow={"slide_type": "notes"}
# This is the last lesson. Each of these subjects starts from something that you can already do.
#
# A **generalised linear model** (GLM) has a linear predictor, a curve that turns it into the mean,
# and a rule for the variance. Logistic and Poisson regression are two examples, and IRLS fits them
# all. Mixed models and time series give the errors a covariance matrix, as in
# [lesson 20](20_weights_and_correlated_errors.ipynb). Statistical learning builds on the penalties
# of [lesson 22](22_ridge.ipynb) and the basis functions of [lesson 23](23_splines.ipynb). Causal
# inference asks when a slope means what it does in the experiments of
# [lesson 19](19_experiments.ipynb).
#
# Before any of them, take a data set that matters to you through the steps of
# [lesson 16](16_your_own_data.ipynb). When you meet a new method, ask what its $X$ is, what it
# minimises, and how it turns $y$ into $\hat y$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Going further: one row for each ring
#
# Each launch had six of these O-rings. Give each ring its own row, with $y = 1$ if it was damaged.

# %% slideshow={"slide_type": "fragment"}
y_ring = []
for count in launches["damaged"]:
    y_ring += [1] * count + [0] * (6 - count)
X_ring = design_matrix(np.repeat(temperature, 6))
b_ring = logistic_regression(X_ring, np.array(y_ring))
show(b_ring=b_ring)

# %% [markdown] slideshow={"slide_type": "notes"} numbers="b_ring, logistic_regression(X_ring[6:], np.array(y_ring[6:]))[1]"
# `np.repeat` lists each temperature six times. The log odds that a given ring is damaged are
# $11.663 - 0.2162 \times \text{temperature}$. The slope is close to the earlier one. The intercept
# is lower, because damage to one particular ring is less likely than damage to at least one of six.
#
# This is **binomial regression**. It uses the number of damaged rings, but it assumes that the six
# rings of a launch are independent at a given temperature. They share the same weather and the same
# assembly, so its standard errors may be too small. The coldest launch, with five damaged rings in
# this table, also has a strong influence. Without it, the slope is −0.13.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/24_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - James and others, *An Introduction to Statistical Learning*, section 4.3, "Logistic Regression"
#   (free online), in a book that is also the next step towards statistical learning.
# - Gelman, Hill and Vehtari, *Regression and Other Stories*, chapter 13, "Logistic regression"
#   (free online), whose later chapters go on to other GLMs and to causal inference.
# - Hastie, Tibshirani and Friedman, *The Elements of Statistical Learning*, 2nd edition, section
#   4.4.1, "Fitting Logistic Regression Models" (free online), for IRLS as Newton's method.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [23 · Splines](23_splines.ipynb) | [Map and glossary](00_start_here.ipynb)
