"""Correct the rounding error that a QR solution has in its last digits."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from helpers.numerics.arrays import Array
from helpers.numerics.exact import misfits
from helpers.numerics.factors import Factors

EPSILON = float(np.finfo(np.float64).eps)  # 2.2e-16, the gap between 1 and the next float64
ROUNDING = 1e-15  # the relative error that storing a number and a few operations on it can leave


class Solution(NamedTuple):
    """X's factors, the coefficients b of its independent columns, and the residuals e."""

    factors: Factors
    b: Array
    e: Array
    is_perfect: bool


def refine(factors: Factors, y: Array, b: Array, e: Array) -> Solution:
    """Correct b and e until y = Xb + e and XᵀWe = 0 hold to the last digit. W holds any weights.

    This is Björck's iterative refinement (1967). A round gains about 16 − log₁₀ κ digits.
    """
    X, Q, R_inverse, weighting = factors.X, factors.Q, factors.R_inverse, factors.weighting
    scale, kappa = factors.column_lengths, factors.condition_number
    for _ in range(10):
        unexplained, overlaps = misfits(X, y, b, e, weighting.weigh(e))  # to about 30 digits
        # How far ŷ must move along each column of Q:
        step = Q.T @ weighting.apply(unexplained) + R_inverse.T @ overlaps
        correction = R_inverse @ step
        b, e = b + correction, e + (unexplained - weighting.undo(Q @ step))

        # The next correction would be about κ·EPSILON times this one. Stop if no b would feel it.
        change, size = np.abs(correction * scale).max(), np.abs(b * scale)
        if change * kappa <= size.min() / 100 or change <= EPSILON * size.max():
            break
    Sy, Se = weighting.apply(y), weighting.apply(e)
    return without_noise(factors, b, e, sqrt(Sy @ Sy), sqrt(Se @ Se))


def without_noise(
    factors: Factors, b: Array, e: Array, y_length: float, e_length: float
) -> Solution:
    """Residuals and coefficients that are no more than rounding error become exactly 0.

    The lengths are those of y and e after any weighting.
    """
    shares = np.abs(b) * factors.column_lengths
    rounding = ROUNDING * (y_length + shares.sum())  # of y and Xb alone
    if len(e) == len(b) or e_length <= rounding:
        return Solution(factors, np.where(shares > rounding, b, 0.0), np.zeros(len(e)), True)
    return Solution(factors, np.where(shares > ROUNDING * e_length, b, 0.0), e, False)
