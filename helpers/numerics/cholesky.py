"""A quicker way to R and b for a large X, taken only where it keeps at least 11 digits.

Forming XᵀX is much less work than QR, and its Cholesky factor is the same R, since XᵀX = RᵀR.
"""

import numpy as np
from numpy.linalg import norm

from helpers.numerics.arrays import Array, row_blocks
from helpers.numerics.factors import Factors, centre_of, centred_blocks
from helpers.numerics.rank import condition_number
from helpers.numerics.refinement import Solution, without_noise
from helpers.weighting import Weighting

LARGE = 250_000  # numbers in X. Below this, QR is too quick to notice
WELL_CONDITIONED = 300  # XᵀX squares the condition number: 300² costs at most 5 digits of the 16


def shortcut_for_large(
    X: Array, y: Array, ones: int | None, weighting: Weighting
) -> Solution | None:
    """Solve ZᵀZb = Zᵀy, where Z = X − centre. None if X is small, or if this would be unsafe."""
    if X.size <= LARGE or weighting.is_full_matrix:
        return None
    p, centre = X.shape[1], centre_of(X, ones)
    ZtZ, Zty, yty = np.zeros((p, p)), np.zeros(p), 0.0
    for rows, Z in centred_blocks(X, centre):
        Sy = weighting.of_rows(rows).apply(y[rows])
        if weighting.S is not None:
            Z *= weighting.S[rows, None]
        ZtZ += Z.T @ Z
        Zty += Sy @ Z
        yty += float(Sy @ Sy)
    try:
        R = np.asarray(np.linalg.cholesky(ZtZ, upper=True), dtype=np.float64)
    except np.linalg.LinAlgError:
        return None  # ZᵀZ is singular, or too near it
    factors = Factors(X, np.arange(p), ones, weighting, centre, R)
    if condition_number(R) > WELL_CONDITIONED or factors.condition_number == np.inf:
        return None
    b = factors.R_inverse @ np.linalg.solve(R.T, Zty)  # R⁻ᵀZᵀy is Qᵀy

    # Xᵀe should be 0. What is left of it measures the error in b, and corrects it.
    e, Xte, ete = np.empty(len(y)), np.zeros(p), 0.0
    for rows in row_blocks(X):
        e[rows] = y[rows] - X[rows] @ b
        We = weighting.of_rows(rows).weigh(e[rows])
        Xte += We @ X[rows]
        ete += float(We @ e[rows])
    step = factors.R_inverse.T @ Xte
    if norm(step) >= 1e-9 * np.sqrt(ete):  # rounding has reached e's ninth digit
        return None
    return without_noise(factors, b + factors.R_inverse @ step, e, np.sqrt(yty), np.sqrt(ete))
