"""The parts of problem set 17."""

import numpy as np

from course.exercises import Choice, Example, Function, Value, Written
from helpers import design_matrix, ols
from helpers.data import load_arrays

cheese = load_arrays("cheddar")
fit = ols(design_matrix(cheese["h2s"], cheese["lactic"]), cheese["taste"])
divisors = np.array([7, 9, 10])


def sigma_interval(low, high):
    """From two cut-offs of chi-squared. They are typed in, since this file cannot use SciPy."""
    return np.sqrt(fit.ss_error / np.array([high, low]))


def F_and_sizes(rng):
    return (
        rng.uniform(1, 9),
        int(rng.integers(15, 40)),
        int(rng.integers(5, 8)),
        int(rng.integers(2, 5)),
    )


EXERCISES = {
    "17-new-coordinates": Value(
        hints=[
            "Each coordinate is the dot product of an axis with y.",
            "To check your work, the squares of the coordinates must add up to the squared "
            "length of y.",
        ],
        solution="""
            # One dot product for each axis. The squares add up to 242, as those of y do.
            coordinates = [
                (3 + 5 + 8 + 12) / 2,
                (-3 - 5 + 8 + 12) / 2,
                (-3 + 5 - 8 + 12) / 2,
                (3 - 5 - 8 + 12) / 2,
            ]
        """,
        moral="The first two coordinates give the line, and the last two give SSE = 3² + 1² = 10.",
        right=[14, 6, 3, 1],
        mistakes=[
            ("You left out the factor 1/2, which gives each axis length 1.", [28, 12, 6, 2]),
            ("You divided by 4. Each axis has the factor 1/2.", [7, 3, 1.5, 0.5]),
        ],
    ),
    "17-t-from-coordinates": Value(
        hints=[
            "SSE is the sum of the squared coordinates along the axes that are orthogonal to X.",
            "If the true slope is 0, the second coordinate is normal with mean 0 and standard "
            "deviation σ. Divide it by the estimate of σ.",
        ],
        solution="""
            # SSE is 1 + 49 = 50, with two degrees of freedom. So s is the square root of 25.
            # The slope is -6 / 2 and its standard error is s / 2, so t is -6 / s.
            s_and_t = [5, -6 / 5]
        """,
        moral="A t value compares one coordinate with the typical size of the residual "
        "coordinates.",
        right=[5, -1.2],
        decimals=2,
        mistakes=[
            (
                "You divided SSE by 4. It has only two degrees of freedom.",
                [np.sqrt(12.5), -6 / np.sqrt(12.5)],
            ),
            (
                "Divide SSE by its two degrees of freedom before you take the square root.",
                [np.sqrt(50), -6 / np.sqrt(50)],
            ),
            ("Your second number is F, which is t².", [5, 1.44]),
            ("Keep the sign. The second coordinate is negative, and so is the slope.", [5, 1.2]),
        ],
    ),
    "17-which-is-f": Choice(
        hints=[
            "Regress z on a column of ones. What are Hz and (I − H)z, and what are their "
            "squared lengths?",
            "You need two independent chi-squared values, each divided by its degrees of freedom.",
        ],
        solution="""
            # Hz has the mean in all five entries, so its squared length is 5 * mean**2, with 1 df.
            # S is the squared length of (I - H)z, with 4 df. The two use different axes.
            is_F = "d"
        """,
        moral="This is the square of the one-sample t statistic from a first course in statistics.",
        right="d",
        mistakes=[
            ("The mean has variance 1/5, so its square is not chi-squared.", "a"),
            ("The top and bottom are not independent: a very large z₁ makes S large too.", "b"),
            ("S has 4 degrees of freedom, because one axis belongs to the mean.", "c"),
        ],
    ),
    "17-chi-squared-matrix": Example(
        hints=[
            "If A is a projection matrix, then zᵀAz is the squared length of Az. What rank do "
            "you need?",
            "Take the hat matrix of a single column that has no zeros.",
        ],
        solution="""
            # This is the hat matrix of the column (1, 1), a projection of rank 1.
            # It gives (z1 + z2)**2 / 2, which is the square of one standard normal value.
            A_chi = [[0.5, 0.5], [0.5, 0.5]]
        """,
        moral="The degrees of freedom count the dimensions of the projection, and not the "
        "entries of z that are used.",
        shape=(2, 2),
        requirements=[
            ("No entry may be 0.", lambda A: np.all(A != 0)),
            ("The matrix must be symmetric.", lambda A: np.allclose(A, A.T, atol=2e-4)),
            (
                "The expected value of zᵀAz is the trace of A. For one degree of freedom it "
                "must be 1.",
                lambda A: abs(np.trace(A) - 1) < 3e-4,
            ),
            (
                "The mean is right, but the distribution is not. A must be a projection, with "
                "AA = A.",
                lambda A: np.allclose(A @ A, A, atol=3e-4),
            ),
        ],
    ),
    "17-divisor-proof": Written(
        hints=[
            "First find the variance of Z². Then find the variance of a sum of r independent "
            "values like it.",
            "SSE is σ² times such a sum. Use the second fact with W = SSE/k − σ².",
        ],
        solution=r"""
            1. By the second fact with $W = Z^2$, $\text{Var}(Z^2) = E[Z^4] - E[Z^2]^2 = 3 - 1 = 2$.
            2. $U = \text{SSE}/\sigma^2$ is $\chi^2_r$, a sum of $r$ independent values like $Z^2$.
               Means add, and so do the variances of independent values. So $E[U] = r$ and
               $\text{Var}(U) = 2r$.
            3. Let $W = \text{SSE}/k - \sigma^2$, which is $\sigma^2(U/k - 1)$. Its mean is
               $\sigma^2(r/k - 1)$.
            4. Subtracting a constant leaves a variance unchanged, and a factor is squared. So
               $\text{Var}(W) = \sigma^4 \cdot 2r/k^2$.
            5. By the second fact, $E[W^2]$ is step 4 plus the square of the mean in step 3.
        """,
        must_contain=[
            r"$\text{SSE}/\sigma^2$ is $\chi^2_r$",
            "its variance is $2r$, by independence",
            "the result is a variance plus a squared bias",
        ],
    ),
    "17-three-divisors": Value(
        hints=[
            "Here r = 7 in all three cases. Only k changes.",
        ],
        solution="""
            # k = 7 gives s squared, and k = 10 gives the maximum likelihood estimate.
            k = np.array([7, 9, 10])
            distances = 2 * 7 / k**2 + (7 / k - 1) ** 2  # the variance, plus the squared bias
        """,
        moral="The unbiased estimate is the worst of the three by this measure, because the "
        "others lose more variance than they gain in squared bias.",
        right=14 / divisors**2 + (7 / divisors - 1) ** 2,
        decimals=3,
        mistakes=[
            ("Those are the variances alone. Add the squared bias.", 14 / divisors**2),
            ("You used r = 10. It is n − p.", 20 / divisors**2 + (10 / divisors - 1) ** 2),
        ],
    ),
    "17-why-not-t": Written(
        hints=[
            "The definition needs a normal top, a chi-squared value below, and one more condition.",
            "Which coordinate appears both above and below the line?",
        ],
        solution=r"""
            The histogram is flatter than the curve, and has no tails: no value is beyond ±2. The
            top and the bottom are not independent, because both contain $w_1$. A large $w_1$ also
            makes the denominator large.

            Leave $w_1$ out of the denominator, and use $\sqrt{(w_2^2 + \cdots + w_r^2)/(r - 1)}$.
            By the rotation rule this is independent of $w_1$, so the ratio is $t$ with $r - 1$
            degrees of freedom, which here is 3. It is the studentized residual of lesson 11.
        """,
        must_contain=[
            "the simulated values are bounded, and $t$ values are not",
            "independence fails, because $w_1$ is in both parts",
            "without $w_1$ below, there are $n - p - 1$ degrees of freedom",
        ],
    ),
    "17-largest-residual": Value(
        hints=[
            "Use the form with coordinates. For a fixed w₁, which other coordinates make the "
            "ratio largest?",
            "Set the others to 0, and simplify.",
        ],
        solution="""
            # The denominator is least when all the other coordinates are 0.
            # The ratio is then w1 / sqrt(w1**2 / r) = sqrt(r), with r = 12 - 3.
            largest_possible = np.sqrt(12 - 3)
        """,
        moral="A rule that flags standardized residuals above 3 could never flag a row of this "
        "fit, however wrong the row was.",
        right=3,
        decimals=2,
        mistakes=[
            ("There are n − p residual coordinates, not n.", np.sqrt(12)),
            ("That is the largest value of its square.", 9),
        ],
    ),
    "17-cheddar-sigma": Value(
        hints=[
            "A 90% interval cuts 5% from each end. Read those two cut-offs from the table.",
            "Divide SSE by each cut-off, and take square roots. The high cut-off gives the "
            "lower limit.",
        ],
        solution="""
            # There are 30 - 3 = 27 degrees of freedom.
            low, high = 16.151, 40.113  # from the table, or stats.chi2(27).ppf([0.05, 0.95])
            sigma_range = np.sqrt([cheese_fit.ss_error / high, cheese_fit.ss_error / low])
        """,
        moral="The estimate is s = 9.94, but thirty cheeses leave σ uncertain by about a "
        "quarter of that.",
        right=sigma_interval(16.151396, 40.113272),
        decimals=2,
        mistakes=[
            (
                "That is the 95% interval. Cut 5% from each end.",
                sigma_interval(14.573383, 43.194511),
            ),
            ("Use n − p = 27 degrees of freedom, not 30.", sigma_interval(18.492661, 43.772972)),
            (
                "That is the interval for σ². Take square roots.",
                sigma_interval(16.151396, 40.113272) ** 2,
            ),
        ],
    ),
    "17-dairy-claim": Written(
        hints=[
            "Use the distribution of SSE/σ², with the claimed σ.",
            "Compare `cheese_fit.ss_error / 7**2` with the last column of the table.",
        ],
        solution=r"""
            If the claim is true, $\text{SSE}/7^2$ is $\chi^2_{27}$, which has mean 27. Ours is
            54.5, which is beyond the table's 49.645. So the probability of a value at least so
            large is below 0.005. (`stats.chi2(27).sf(54.5)` gives 0.001.) This is strong evidence
            that $\sigma$ is larger than 7.

            The calculation depends heavily on normal errors, because long tails make large values
            of SSE more likely. The Q-Q plot is close to a straight line apart from one high point.
            That is no clear warning, although 30 rows cannot rule out long tails.
        """,
        must_contain=[
            r"$\chi^2$ with 27 degrees of freedom",
            "a probability below 0.005, which is evidence against the claim",
            "the test needs normal errors, and the plot shows no clear departure",
        ],
    ),
    "17-likelihood-gain": Value(
        hints=[
            "At the maximum, −2 log L is n log(SSE / n) plus a constant that both models share.",
            "Subtract the large model's −2 log L from the small model's.",
        ],
        solution="""
            # The constants cancel, and a difference of logs is the log of a ratio.
            h2s_alone = ols(X_cheese[:, :2], taste)
            twice_gain = 30 * np.log(h2s_alone.ss_error / cheese_fit.ss_error)
        """,
        moral="AIC charges 2 for the extra column, so it prefers the model with lactic acid.",
        right=2 * (fit.log_likelihood - ols(fit.X[:, :2], fit.y).log_likelihood),
        decimals=2,
        mistakes=[
            (
                "That is the difference itself. Multiply it by 2.",
                fit.log_likelihood - ols(fit.X[:, :2], fit.y).log_likelihood,
            ),
            (
                "That is the difference in AIC, which includes a penalty. Use log L alone.",
                ols(fit.X[:, :2], fit.y).aic - fit.aic,
            ),
        ],
    ),
    "17-ratio-from-f": Function(
        hints=[
            "The statistic is n log(SSE of the small model / SSE of the large model).",
            "Write down the definition of F, and solve it for that ratio of SSEs.",
        ],
        solution="""
            def ratio_from_F(F, n, p, q):
                # F = (small / large - 1) * (n - p) / q, where small and large are the two SSEs.
                sse_ratio = 1 + q * F / (n - p)
                return n * np.log(sse_ratio)  # close to q * F when n is large
        """,
        moral="The statistic rises whenever F does, so comparing likelihoods leads to the F test.",
        inputs=F_and_sizes,
        right=lambda F, n, p, q: n * np.log1p(q * F / (n - p)),
        mistakes=[
            (
                "F divides the fall in SSE by q, so you must multiply by q.",
                lambda F, n, p, q: n * np.log1p(F / (n - p)),
            ),
            (
                "That is the difference of the log-likelihoods. Multiply it by 2.",
                lambda F, n, p, q: n / 2 * np.log1p(q * F / (n - p)),
            ),
        ],
    ),
}
