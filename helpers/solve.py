"""How `ols` finds b. This is the second file to read. Then read fit.py.

Computing XᵀX magnifies rounding errors. So we write X as a product of two simpler matrices, X = QR:

    [1  0]     [0.58  -0.71]
    [1  1]  =  [0.58   0   ]  @  [1.73  1.73]
    [1  2]     [0.58   0.71]     [0     1.41]

The columns of Q are orthonormal: each has length 1, and they are at right angles. So QᵀQ = I.
R is upper triangular: it has zeros below its diagonal. Now b follows without computing XᵀX:

1. XᵀX = RᵀQᵀQR = RᵀR, and Xᵀy = RᵀQᵀy.
2. So the normal equations XᵀXb = Xᵀy become RᵀRb = RᵀQᵀy.
3. Multiply on the left by (Rᵀ)⁻¹. This leaves Rb = Qᵀy.
4. Multiply on the left by R⁻¹. This leaves b = R⁻¹Qᵀy.

Step 1 also gives (XᵀX)⁻¹ = R⁻¹(R⁻¹)ᵀ, which is what the standard errors need.
"""

from helpers.numerics.arrays import Array
from helpers.numerics.cholesky import shortcut_for_large
from helpers.numerics.factors import factorise
from helpers.numerics.refinement import Solution, refine
from helpers.weighting import Weighting


def solve(X: Array, y: Array, ones: int | None, weighting: Weighting) -> Solution:
    """The coefficients b and residuals e.

    `ones` is the position of X's column of ones. Without weights, `weighting` changes nothing.
    """
    shortcut = shortcut_for_large(X, y, ones, weighting)  # the same b, found more quickly
    if shortcut is not None:
        return shortcut

    # This is np.linalg.qr(X), with care for large values and for linearly dependent columns.
    factors = factorise(X, weighting)
    Q, R_inverse = factors.Q, factors.R_inverse

    Qty = Q.T @ weighting.apply(y)
    b = R_inverse @ Qty
    e = y - weighting.undo(Q @ Qty)  # y − Xb, because Xb = QRR⁻¹Qᵀy = QQᵀy

    return refine(factors, y, b, e)  # corrects the last few digits
