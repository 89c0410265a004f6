"""The formulas of intervals, F tests, robust standard errors and likelihood."""

import math
from typing import NamedTuple

import numpy as np

from helpers.checks.arguments import require_choice, require_probability
from helpers.numerics.arrays import Array, ratio
from helpers.numerics.distributions import f_critical, f_tail, t_critical


def multiplier(
    level: float, df: int, adjust: str | None = None, count: int = 1, rank: int = 1
) -> float:
    """How many standard errors an interval reaches on each side of its estimate."""
    require_probability(level, "level", 0.95)
    require_choice(adjust, "adjust", [None, "bonferroni", "scheffe"])
    if adjust == "scheffe":  # this covers every linear combination of the coefficients at once
        return math.sqrt(rank * f_critical(level, rank, df))
    if adjust == "bonferroni":  # the `count` intervals share the chance of a miss
        return t_critical(1 - (1 - level) / count, df)
    return t_critical(level, df)


def intervals(estimates: Array, margins: Array) -> Array:
    """A row (lower, upper) for each estimate."""
    return np.column_stack([estimates - margins, estimates + margins])


class FTest(NamedTuple):
    ss: float  # the sum of squares that is tested
    df: int
    F: float
    p: float


def f_test(ss: float, df: int, ss_error: float, df_residual: int) -> FTest:
    """F = (ss / df) / MSE. It is NaN for a perfect fit."""
    F = ratio(ratio(ss, df), ratio(ss_error, df_residual))
    return FTest(ss, df, F, f_tail(F, df, df_residual))


def hypothesis_directions(A: Array, miss: Array) -> tuple[Array, Array]:
    """The directions B that Cβ = d is about, and the distance z from it along each.

    A is CR⁻¹, and miss is Cb − d.
    1. Factor Aᵀ = BT by QR. The columns of B are orthonormal, and T is triangular.
    2. Then TᵀT = AAᵀ = C(XᵀX)⁻¹Cᵀ.
    3. Let z = (Tᵀ)⁻¹(Cb − d).
    4. Then zᵀz = (Cb − d)ᵀ[C(XᵀX)⁻¹Cᵀ]⁻¹(Cb − d), the sum of squares for the hypothesis.
    """
    B, T = np.linalg.qr(A.T)
    return B, np.asarray(np.linalg.solve(T.T, miss), dtype=float)


def sandwich_root(Q: Array, e: Array, h: Array, kind: str) -> Array:
    """A square M with MMᵀ = QᵀΩQ, where the diagonal Ω holds each row's estimated variance.

    Then Var(b) = R⁻¹MMᵀ(R⁻¹)ᵀ, which is the sandwich (XᵀX)⁻¹XᵀΩX(XᵀX)⁻¹.
    """
    n, p = Q.shape
    inflation = {"HC0": 1, "HC1": n / (n - p), "HC2": 1 / (1 - h), "HC3": 1 / (1 - h) ** 2}[kind]
    omega = e**2 * inflation
    # Any matrix Z has ZᵀZ = RᵀR. Here Z is √Ω·Q, so its R, transposed, is M.
    return np.asarray(np.linalg.qr(Q * np.sqrt(omega)[:, None], mode="r")).T


def wald_test(ss: float, z: Array, root: Array, df_residual: int) -> FTest:
    """F = zᵀVar(z)⁻¹z / df, where Var(z) = root·rootᵀ. It is NaN if Var(z) has no inverse."""
    df, F = len(z), math.nan
    U, singular, _ = np.linalg.svd(root, full_matrices=False)  # Var(z) = U·diag(singular²)·Uᵀ
    if df and singular[-1] > 1e-12 * singular[0]:
        F = float(np.sum((z @ U / singular) ** 2)) / df
    return FTest(ss, df, F, f_tail(F, df, df_residual))


def log_likelihood(ss_error: float, n: int) -> float:
    """log L = −(n/2)(log(2π·SSE/n) + 1). It is infinite for a perfect fit."""
    return -n / 2 * (math.log(2 * math.pi * ss_error / n) + 1) if ss_error else math.inf


def criterion(name: str, log_likelihood: float, rank: int, n: int) -> float:
    """AIC or BIC. As in R, σ counts as one more parameter beside the coefficients."""
    return -2 * log_likelihood + cost_of_a_parameter(name, n) * (rank + 1)


def cost_of_a_parameter(criterion: str, n: int) -> float:
    return 2 if criterion == "aic" else math.log(n)
