# %% [markdown] slideshow={"slide_type": "slide"}
# # 09 · Sampling variation
#
# How much the coefficients change from one sample to the next, and how to find that from one
# sample.

# %% [markdown] numbers="9.5" slideshow={"slide_type": "notes"}
# The soap data gave a slope of 9.5. Seven new pans of water would have given another slope. How far
# from the true slope could ours be? We will repeat the experiment in simulation, and then derive a
# formula that answers the question without any repeats. You need $H$ and the trace from
# [lesson 05](05_hat_matrix.ipynb), the VIF from [lesson 06](06_collinearity.ipynb) and $s$ from
# [lesson 08](08_sums_of_squares.ipynb).

# %% [markdown] slideshow={"slide_type": "notes"} tags=["instructor"]
# About 75 minutes: the model and simulation 15, expected value and variance 20, standard errors and
# the explorer 15, the VIF 5, normality 5, exercises 15. The proofs are in the notes: put those of
# Var(Ay) and Var(b) on the board. Keep asking "what is random here?" The answer is always the
# errors, and whatever is computed from them; never X or beta.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What you will be able to do
#
# - State the assumptions about the errors, and say what each is needed for.
# - Derive the expected value and the covariance matrix of $b$.
# - Compute standard errors, and say what they measure.
# - Choose values of $x$ that make a slope precise.

# %% slideshow={"slide_type": "notes"}
import numpy as np
from numpy.linalg import inv

from course import check, explore, figures
from helpers import design_matrix, load, normal_equations, ols, palette, plots, show
from helpers.display.style import labelled

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What we assume
#
# The data come from $y = X\beta + \varepsilon$. If we repeat the experiment, $X$ and $\beta$ stay
# the same, and the errors $\varepsilon$ are new.

# %% [markdown] slideshow={"slide_type": "fragment"}
# 1. **The form is right:** each error has mean 0.
# 2. **Equal variance:** each error has the same variance, $\sigma^2$.
# 3. **No correlation** between the errors of different rows.

# %% [markdown] slideshow={"slide_type": "notes"}
# The first assumption says that $X\beta$ is the true mean of $y$ in every row. It fails if we fit a
# straight line to a curve. The second is also called **homoscedasticity**, constant variance or
# equal spread. The third says that one row's error being high does not make another's tend to be
# high, or low.
#
# The columns of $X$ must also be linearly independent, so that $(X^\top X)^{-1}$ exists.

# %% [markdown] numbers="10" slideshow={"slide_type": "slide"}
# ## Repeat the experiment
#
# Suppose that the truth is $\text{suds} = -3 + 10 \times \text{soap}$, with $\sigma = 2$. Here is
# one simulated experiment, with the same seven amounts of soap.

# %% slideshow={"slide_type": "notes"}
dishes = load("soap_suds")
X = design_matrix(dishes["soap"])
n, p = X.shape

# %% slideshow={"slide_type": "fragment"}
beta, sigma = np.array([-3, 10]), 2

rng = np.random.default_rng(1)
y_once = X @ beta + rng.normal(0, sigma, size=n)
show(beta=beta, b=normal_equations(X, y_once), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# The estimate $b$ is not equal to the true $\beta$, because of the seven errors that we happened to
# draw. To see how much it varies, we put those lines in a loop.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Many experiments

# %% slideshow={"slide_type": "-"}
rng = np.random.default_rng(9)
ys, bs = [], []
for _ in range(10_000):
    y_new = X @ beta + rng.normal(0, sigma, size=n)
    ys.append(y_new)
    bs.append(normal_equations(X, y_new))

Y, B = np.array(ys), np.array(bs)

# %% [markdown] slideshow={"slide_type": "notes"}
# Each row of `Y` holds the seven heights of one experiment. The same row of `B` holds that
# experiment's intercept and slope. So `B[:, 0]` is all the intercepts, and `B[:, 1]` is all the
# slopes.

# %% [markdown] slideshow={"slide_type": "fragment"}
# **Predict.** In an experiment whose slope comes out too high, will the intercept tend to be too
# high, too low, or neither?

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The sampling distribution of $b$

# %% alt="First plot: a bell-shaped histogram of slopes centred on the true value, 10. Second plot: slope against intercept, a thin cloud that falls from left to right." slideshow={"slide_type": "-"}
left, right = plots.panels(2)
labelled(right, "intercept b₀", "slope b₁")
right.scatter(B[:, 0], B[:, 1], s=4, alpha=0.25, color=palette.MODEL)
figures.histogram(B[:, 1], xlabel="slope b₁", marks={"true slope": beta[1]}, ax=left)

# %% [markdown] numbers="beta[1], X[:, 1].mean()" slideshow={"slide_type": "notes"}
# The distribution of an estimate over repeated samples is its **sampling distribution**. The slopes
# are centred on the true value, 10. (The axis says *density* because the bars are scaled to have a
# total area of 1. So an area is a share of the experiments.)
#
# When the slope is too high, the intercept tends to be too low. The height of the fitted line
# varies least at the mean amount of soap, 5.5 grams. A line that has the right height there, but is
# too steep, must be too low at 0 grams.
#
# We now derive the centre of this cloud of estimates, and then its spread.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Expected value
#
# The **expected value** $\text{E}[y]$ is the mean of $y$ over endless repeats. For a vector or a
# matrix, take the mean of each entry.

# %% [markdown] slideshow={"slide_type": "fragment"}
# Whatever does not change between repeats can be moved outside. For a fixed vector $c$ and a fixed
# matrix $A$,
#
# $$\text{E}[c + Ay] = c + A\,\text{E}[y]$$

# %% [markdown] slideshow={"slide_type": "notes"}
# Other names for the expected value are *expectation* and *mean*. The rule comes from two facts
# about averages. The average of a sum is the sum of the averages. And if you multiply every value
# by 3, you multiply their average by 3. Each entry of $c + Ay$ is made by just these two
# operations: adding, and multiplying by fixed numbers. For the same reason, a fixed matrix on the
# right can be moved outside too.
#
# In this notation, assumption 1 is $\text{E}[\varepsilon] = 0$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### On average, $b$ is right
#
# $$\text{E}[b] = \beta$$
#
# An estimate whose expected value is the true value is called **unbiased**.

# %% [markdown] slideshow={"slide_type": "notes"}
# **Proof.** Write $A = (X^\top X)^{-1}X^\top$, so that $b = Ay$. This $A$ is fixed, because it is
# made from $X$ alone.
#
# 1. Put in the model for $y$: $b = A(X\beta + \varepsilon) = AX\beta + A\varepsilon$.
# 2. $AX = (X^\top X)^{-1}X^\top X = I$, because a matrix times its inverse is $I$.
# 3. So $b = \beta + A\varepsilon$. The estimate is the truth plus a linear combination of the
#    errors.
# 4. By the rule for expected values, $\text{E}[b] = \beta + A\,\text{E}[\varepsilon]$.
# 5. By assumption 1, $\text{E}[\varepsilon] = 0$. So $\text{E}[b] = \beta$.
#
# The proof did not use assumptions 2 and 3. Now compare it with the simulation.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
mean_of_b = [B[:, 0].mean(), B[:, 1].mean()]
show(beta=beta, mean_of_b=mean_of_b, decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# The means are close to $\beta$. They would be closer still with more experiments. "Unbiased"
# describes this average only: the estimate from one sample can be far off.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The covariance matrix
#
# Let $d = y - \text{E}[y]$ be the deviations of $y$ from its mean. The **covariance matrix** of $y$
# is
#
# $$\text{Var}(y) = \text{E}[dd^\top]$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# For a vector with two entries, this is
#
# $$\text{E}\begin{bmatrix} d_1^2 & d_1d_2 \\ d_2d_1 & d_2^2 \end{bmatrix} = \begin{bmatrix} \text{Var}(y_1) & \text{Cov}(y_1, y_2) \\ \text{Cov}(y_2, y_1) & \text{Var}(y_2) \end{bmatrix}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# Notice the order: $dd^\top$ is a column times a row, so it is a square matrix, with $d_id_j$ in
# row $i$ and column $j$.
#
# On the diagonal is the mean of a squared deviation, which is a **variance**. Off the diagonal is
# the mean product of two deviations, which is a **covariance**. It is positive if the two entries
# tend to be high together, negative if one tends to be high when the other is low, and 0 if they
# are uncorrelated. Some books call $\text{Var}(y)$ the *variance-covariance matrix*.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Assumptions 2 and 3 in one equation
#
# $$\text{Var}(y) = \text{E}[\varepsilon\varepsilon^\top] = \sigma^2 I$$

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
show(simulated=np.cov(Y.T), decimals=1)

# %% [markdown] slideshow={"slide_type": "notes"}
# In our model $\text{E}[y] = X\beta$, so the deviations $d$ are the errors $\varepsilon$.
# Assumption 2 puts $\sigma^2$ all along the diagonal, and assumption 3 puts 0 everywhere else.
#
# The simulation agrees: about $\sigma^2 = 4$ on the diagonal, and about 0 off it. (`np.cov` wants
# one row for each variable, so we give it the transpose of `Y`.)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The variance rule
#
# For a fixed matrix $A$,
#
# $$\text{Var}(Ay) = A\,\text{Var}(y)\,A^\top$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# For single numbers, this is the rule $\text{Var}(ay) = a^2\,\text{Var}(y)$ of a first statistics
# course.

# %% [markdown] slideshow={"slide_type": "notes"}
# **Proof.**
#
# 1. By the rule for expected values, the mean of $Ay$ is $A\,\text{E}[y]$.
# 2. So the deviation of $Ay$ from its mean is $Ay - A\,\text{E}[y] = Ad$.
# 3. By the definition of a covariance matrix, $\text{Var}(Ay) = \text{E}[(Ad)(Ad)^\top]$.
# 4. Transposing a product reverses its order, so this is $\text{E}[A\,dd^\top A^\top]$.
# 5. $A$ and $A^\top$ are fixed, so they move outside: $A\,\text{E}[dd^\top]\,A^\top$.
# 6. The matrix in the middle is $\text{Var}(y)$, by definition.
#
# Later lessons use this rule many times.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The covariance matrix of $b$
#
# $$\text{Var}(b) = \sigma^2 (X^\top X)^{-1}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# **Proof.** Again $b = Ay$, with $A = (X^\top X)^{-1}X^\top$.
#
# 1. By the variance rule, $\text{Var}(b) = A\,\text{Var}(y)\,A^\top$.
# 2. By assumptions 2 and 3, $\text{Var}(y) = \sigma^2I$. So $\text{Var}(b) = \sigma^2AA^\top$.
# 3. $A^\top = X(X^\top X)^{-1}$, because transposing reverses the order and $(X^\top X)^{-1}$ is
#    symmetric.
# 4. So $AA^\top = (X^\top X)^{-1}\,X^\top X\,(X^\top X)^{-1}$.
# 5. The last two factors, $X^\top X$ and its inverse, multiply to $I$. That leaves
#    $AA^\top = (X^\top X)^{-1}$.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
var_b = sigma**2 * inv(X.T @ X)
show(by_formula=var_b, simulated=np.cov(B.T), decimals=2)

# %% [markdown] numbers="var_b[1, 1], var_b[1, 1] ** 0.5, var_b[0, 1]" slideshow={"slide_type": "notes"}
# The formula and the simulation agree closely. The slope has variance 0.57, so its standard
# deviation is 0.76. The covariance of the intercept and the slope is −3.14. It is negative because
# one is high when the other is low, as we saw in the plot.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: use the rule
#
# The residuals are $e = (I - H)y$. Use the variance rule to return their covariance matrix, given
# `X` and the number `sigma`.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def residual_covariance(X, sigma):
    return ...  # your code here


check("residual-covariance", residual_covariance)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Estimating $\sigma^2$
#
# With real data we do not know $\sigma^2$. Lesson 08 estimated it by $s^2 = \text{SSE}/(n - p)$.
# That estimate is unbiased:
#
# $$\text{E}[s^2] = \sigma^2$$

# %% [markdown] slideshow={"slide_type": "notes"}
# **Proof.** Write $M = I - H$, so that $e = My$. Call its entries $m_{ij}$. From lesson 05, $M$ is
# symmetric and idempotent, and $MX = 0$.
#
# 1. Put in the model for $y$: $e = MX\beta + M\varepsilon$. Because $MX = 0$, this is
#    $e = M\varepsilon$.
# 2. So $\text{SSE} = e^\top e = \varepsilon^\top M^\top M\varepsilon$.
# 3. $M$ is symmetric and idempotent, so $M^\top M = MM = M$. Then
#    $\text{SSE} = \varepsilon^\top M\varepsilon$.
# 4. Entry $i$ of $M\varepsilon$ is $\sum_j m_{ij}\,\varepsilon_j$. Multiply it by $\varepsilon_i$,
#    and add over $i$: $\text{SSE} = \sum_i\sum_j m_{ij}\,\varepsilon_i\varepsilon_j$.
# 5. The $m_{ij}$ are fixed, so
#    $\text{E}[\text{SSE}] = \sum_i\sum_j m_{ij}\,\text{E}[\varepsilon_i\varepsilon_j]$.
# 6. The errors have mean 0, so for $i \ne j$, $\text{E}[\varepsilon_i\varepsilon_j]$ is their
#    covariance. By assumption 3, it is 0. That leaves $\sum_i m_{ii}\,\text{E}[\varepsilon_i^2]$.
# 7. By assumption 2, each $\text{E}[\varepsilon_i^2]$ is $\sigma^2$. That leaves
#    $\sigma^2\sum_i m_{ii}$, which is $\sigma^2$ times the trace of $M$.
# 8. The trace of $I$ is $n$ and the trace of $H$ is $p$. So
#    $\text{E}[\text{SSE}] = \sigma^2(n - p)$.
# 9. Divide both sides by $n - p$: $\text{E}[s^2] = \sigma^2$.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
s_squared = []
for y_new, b_new in zip(Y, B, strict=True):
    e = y_new - X @ b_new
    s_squared.append(e @ e / (n - p))

show(sigma_squared=sigma**2, mean_of_s_squared=np.mean(s_squared), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# `zip` takes each row of `Y` together with the same row of `B`. Over our simulated experiments, the
# mean of $s^2$ is close to the true $\sigma^2$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Standard errors
#
# The **standard error** of $b_j$ is an estimate of its standard deviation. Take entry $j$ of the
# diagonal of $\text{Var}(b)$, put $s^2$ in place of $\sigma^2$, and take the square root:
#
# $$\text{se}(b_j) = \sqrt{s^2\left[(X^\top X)^{-1}\right]_{jj}}$$

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
fit = ols(X, dishes["suds"])
se = np.sqrt(fit.residual_sd**2 * np.diag(inv(X.T @ X)))
show(b=fit.coefficients, se=se, from_ols=fit.standard_errors, decimals=3)

# %% [markdown] numbers="fit.coefficients[1], se[1]" slideshow={"slide_type": "notes"}
# These are the real suds again. Their slope of 9.5 has a standard error of 0.76. So the slopes of
# repeated experiments would typically be about that far from the true slope. We have learned this
# from seven points, with no repeats. (It matches the simulation so closely only because we chose a
# $\sigma$ close to these data's $s$.)
#
# `fit.standard_errors` gives the same numbers, and `fit.covariance` is the whole matrix
# $s^2(X^\top X)^{-1}$. Both are in `helpers/fit.py`. To read one, run `from helpers import Fit` and
# then `Fit.covariance.func??`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### What makes a slope precise?

# %% slideshow={"slide_type": "-"}
explore.sampling()

# %% [markdown] slideshow={"slide_type": "notes"}
# Each line in the first plot is one point in the second. The ellipse is drawn from
# $\sigma^2(X^\top X)^{-1}$ alone, with no simulation. It is the region that should hold 95% of the
# points if the errors are normal.

# %% [markdown] numbers="explore.sampling().scene().caption.split('**')[3], 0.5, 40, 2.4, explore.sampling().scene(n=40).caption.split('**')[3]" slideshow={"slide_type": "slide"}
# ### Questions for the explorer
#
# 1. The formula gives the slope a standard deviation of 0.264. Halve it in three ways, changing one
#    slider each time.
#
#    <details><summary>Answer</summary>
#
#    Halve $\sigma$ to 0.5, or make $n$ four times as large (40), or double the spread of $x$ to
#    2.4. Each gives 0.132.
#
#    </details>
#
# 2. Move the centre of $x$ to 0. What happens to the cloud?
#
#    <details><summary>Answer</summary>
#
#    It stops being tilted: the intercept and slope are now uncorrelated. The intercept varies less.
#    The slope varies just as much as before.
#
#    </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The VIF, derived
#
# Regress one predictor $x_j$ on all the other columns. Call that fit's total sum of squares
# $\text{SST}_j$, and its R-squared $R_j^2$. Then
#
# $$\text{Var}(b_j) = \frac{\sigma^2}{\text{SST}_j} \times \underbrace{\frac{1}{1 - R_j^2}}_{\text{VIF}}$$

# %% [markdown] slideshow={"slide_type": "fragment"}
# With only one predictor, $R_j^2 = 0$, and the slope has variance
# $\sigma^2 / \sum_i (x_i - \bar x)^2$.

# %% [markdown] slideshow={"slide_type": "notes"}
# **Proof.** Let $Z$ hold the other columns, including the ones. Write the regression of $x_j$ on
# them as $x_j = Zc + u$, where $u$ is its vector of residuals. Write the full fit as
# $y = Zb_Z + x_jb_j + e$. We first find three dot products with $u$.
#
# 1. $u^\top Z = 0$, because residuals are orthogonal to the columns that were fitted.
# 2. $u^\top x_j = u^\top Zc + u^\top u$. By step 1, this is $u^\top u$.
# 3. $u = x_j - Zc$ is a linear combination of the columns of $X$, and $e$ is orthogonal to all of
#    those. So $u^\top e = 0$.
# 4. Multiply the full fit on the left by $u^\top$:
#    $u^\top y = u^\top Zb_Z + u^\top x_jb_j + u^\top e$.
# 5. By steps 1 to 3, the right side is $u^\top u\,b_j$. So $b_j = u^\top y / u^\top u$.
# 6. This is $b_j = Ay$, where $A$ is the single row $u^\top / u^\top u$. The variance rule gives
#    $\text{Var}(b_j) = \sigma^2AA^\top$. That is $\sigma^2\,u^\top u / (u^\top u)^2$, or
#    $\sigma^2 / u^\top u$.
# 7. $u^\top u$ is the SSE of the regression of $x_j$ on $Z$. Since
#    $R^2 = 1 - \text{SSE}/\text{SST}$, it equals $\text{SST}_j(1 - R_j^2)$. Put that into step 6.
#
# So a slope is precise when the errors are small ($\sigma^2$), when its predictor has many widely
# spread values ($\text{SST}_j$), and when the other columns predict that predictor badly ($R_j^2$).
# The last factor is the variance inflation factor, which lesson 06 found by simulation. Now use the
# formula on the first ingredient of that lesson's cement data, with $s^2$ in place of $\sigma^2$.

# %% slideshow={"slide_type": "notes"}
cement = load("cement")
heat = ols(design_matrix(cement[["x1", "x2", "x3", "x4"]]), cement["heat"])
x1_on_others = ols(design_matrix(cement[["x2", "x3", "x4"]]), cement["x1"])

VIF = 1 / (1 - x1_on_others.r_squared)
se_by_vif = np.sqrt(heat.residual_sd**2 / x1_on_others.ss_total * VIF)
show(VIF=VIF, se_by_vif=se_by_vif, from_ols=heat.standard_errors[1], decimals=3)

# %% [markdown] numbers="VIF, VIF**0.5" slideshow={"slide_type": "notes"}
# The two standard errors are equal. Collinearity multiplies this slope's variance by 38.5, so it
# multiplies the standard error by the square root of that, 6.2.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: design the experiment
#
# You may run six pans, with any amounts of soap from 4 to 7 grams. List six amounts, equal or not,
# that give the slope exactly the least possible variance.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
amounts = ...  # your answer here
check("best-design", amounts)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Must anything be normal?
#
# Take a skewed $x$, and errors that are strongly skewed, with mean 0 and variance 1. The true line
# is $2 + 3x$.
#
# **Predict.** Will the slope still be unbiased? Will $\sigma^2(X^\top X)^{-1}$ still give its
# variance?

# %% [markdown] slideshow={"slide_type": "notes"}
# A skewed distribution has one long tail. `rng.exponential` draws from such a distribution, with
# mean 1 and variance 1. Subtracting 1 makes its mean 0.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Simulate skewed errors

# %% slideshow={"slide_type": "-"} tags=["show-code"]
rng = np.random.default_rng(4)
X_skew = design_matrix(rng.exponential(size=100))
slopes = []
for _ in range(5000):
    errors = rng.exponential(size=100) - 1
    slopes.append(normal_equations(X_skew, X_skew @ [2, 3] + errors)[1])

sd = np.sqrt(inv(X_skew.T @ X_skew)[1, 1])
show(mean=np.mean(slopes), simulated_sd=np.std(slopes), formula_sd=sd, decimals=3)

# %% [markdown] slideshow={"slide_type": "notes"}
# Yes to both. The slopes are centred on the true value, 3, and have the spread that the formula
# gives. Our proofs used only means, variances and covariances, and never the shape of a
# distribution. You can also see this in the explorer above, by choosing skewed errors.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### The errors are skewed, but the slopes are nearly normal


# %% alt="First plot: a histogram of one sample's errors, highest near −1 and with a long right tail. Second plot: a histogram of the estimated slopes, close to the normal curve drawn over it." slideshow={"slide_type": "-"}
def normal_curve(slope):
    return np.exp(-0.5 * ((slope - 3) / sd) ** 2) / (sd * np.sqrt(2 * np.pi))


left, right = plots.panels(2)
figures.histogram(errors, xlabel="error, in the last sample", ax=left)
figures.histogram(slopes, xlabel="slope b₁", densities={"normal": normal_curve}, ax=right)

# %% [markdown] numbers="len(errors)" slideshow={"slide_type": "notes"}
# `normal_curve` is the normal density with the mean and the standard deviation that our formulas
# give. The slopes are much less skewed than the errors, because each slope is the true slope plus a
# linear combination of 100 errors. A sum of many independent terms is close to normal, unless a few
# terms are much larger than the rest. This is the **central limit theorem**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### What "normal" will mean in the next lesson
#
# The tests of lesson 10 assume that the **errors** are normal. Then each $y_i$ is normal too,
# around its own mean.

# %% [markdown] slideshow={"slide_type": "fragment"}
# The histogram of $x$ can have any shape. So can the histogram of all the $y$'s together.

# %% [markdown] slideshow={"slide_type": "notes"}
# The histogram of the $y$'s mixes rows that have different means. Suppose that half of the pans had
# very little soap, and half had a lot. The histogram of the suds would have two peaks, even with
# perfectly normal errors. So to judge normality, look at the residuals and not at $y$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: standard errors from scratch
#
# Return the standard errors of all the coefficients, without using `ols`. You will have to find
# $s^2$ yourself.


# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
def my_standard_errors(X, y):
    return ...  # your code here


check("standard-errors", my_standard_errors)

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Exercise: a proof of your own
#
# Under the three assumptions, show that $\text{Var}(\hat y) = \sigma^2H$. Which fitted values vary
# most from sample to sample? Write numbered steps.

# %% slideshow={"slide_type": "fragment"} tags=["exercise"]
proof = r"""
...
"""
check("variance-of-fitted", proof)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - If the form of the model is right, $b$ is unbiased: $\text{E}[b] = \beta$.
# - If the errors are also uncorrelated, with equal variance, then
#   $\text{Var}(b) = \sigma^2(X^\top X)^{-1}$ and $\text{E}[s^2] = \sigma^2$.
# - Standard errors are the square roots of the diagonal of $s^2(X^\top X)^{-1}$.
# - None of these results needs a normal distribution.

# %% [markdown] slideshow={"slide_type": "notes"}
# [Lesson 10](10_tests_and_intervals.ipynb) turns standard errors into tests and intervals.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Going further: could another method do better?
#
# An estimate is **linear** if it is a fixed linear combination of the $y$'s, as each entry of
# $b = Ay$ is.
#
# The **Gauss-Markov theorem** says that, under our three assumptions, no linear unbiased estimate
# has a smaller variance than least squares.

# %% [markdown] slideshow={"slide_type": "notes"}
# For this reason least squares is called the **best linear unbiased estimator**, or **BLUE**.
# [Lesson 20](20_weights_and_correlated_errors.ipynb) proves the theorem. Here we try one other
# linear estimate: the slope of the line through the first and last points.

# %% slideshow={"slide_type": "fragment"} tags=["show-code"]
end_to_end = (Y[:, -1] - Y[:, 0]) / (X[-1, 1] - X[0, 1])
show(mean=end_to_end.mean(), its_sd=end_to_end.std(), ols_sd=B[:, 1].std(), decimals=2)

# %% [markdown] slideshow={"slide_type": "notes"}
# It is right on average, but it varies more than the least-squares slope. The theorem says nothing
# about estimates that are biased or not linear. [Lesson 22](22_ridge.ipynb) has a biased one that
# can be closer to $\beta$.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Problems
#
# The [problem set](problems/09_problems.ipynb) for this lesson has about two hours of practice.

# %% [markdown] slideshow={"slide_type": "notes"}
# ## Further reading
#
# - James, Witten, Hastie, Tibshirani and Taylor, *An Introduction to Statistical Learning, with
#   Applications in Python*, section 3.1.2, "Assessing the Accuracy of the Coefficient Estimates"
#   (free online): standard errors for one predictor, without matrices.
# - Ding, *Linear Model and Extensions*, chapter 4, "Gauss–Markov Model and Gauss–Markov Theorem"
#   (free online): the same assumptions, for a reader who wants more mathematics.
# - Faraway, *Linear Models with R*, 2nd edition, chapter 2, "Estimation": another account of least
#   squares, with examples in R.

# %% [markdown] slideshow={"slide_type": "skip"}
# Previous: [08 · Sums of squares](08_sums_of_squares.ipynb) | Next:
# [10 · Tests and intervals](10_tests_and_intervals.ipynb) | [Map and glossary](00_start_here.ipynb)
