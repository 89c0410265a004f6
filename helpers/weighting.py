"""Weighted and generalised least squares, as ordinary least squares on transformed data.

Suppose that the errors have covariance σ²V. Find a matrix S with SᵀS = V⁻¹. Then Sy = SXβ + Sε,
and Sε has covariance σ²I, so ordinary least squares is right for SX and Sy. This is called
whitening. It gives b = (XᵀV⁻¹X)⁻¹XᵀV⁻¹y. Weights w are the case where V⁻¹ = diag(w).

So Q and R are the factors of SX. Sums of squares and diagnostics use Se and S(y − ȳ), where ȳ is
the weighted mean. The fitted values Xb and the residuals e = y − Xb keep the units of y.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from helpers.numerics.arrays import Array


@dataclass(frozen=True, eq=False)
class Weighting:
    """S is None for the identity, a vector for a diagonal matrix, or else a full matrix."""

    S: Array | None = None
    L: Array | None = None  # the inverse of S, if that is a full matrix

    def apply(self, A: Array) -> Array:
        """SA."""
        return _product(self.S, A)

    def undo(self, v: Array) -> Array:
        """S⁻¹v."""
        if self.S is None:
            return v
        return v / self.S if self.L is None else self.L @ v

    def weigh(self, e: Array) -> Array:
        """V⁻¹e = SᵀSe."""
        return e if self.S is None else _product(self.S.T, self.apply(e))

    def of_rows(self, rows: slice) -> Weighting:
        """The weighting of only these rows. S must not be a full matrix."""
        return self if self.S is None else Weighting(self.S[rows])

    @property
    def is_full_matrix(self) -> bool:
        """Whether S mixes the rows, so that a transformed row is no longer one observation."""
        return self.L is not None

    @property
    def log_determinant(self) -> float:
        """log det S. For a triangular S, the determinant is the product of the diagonal."""
        if self.S is None:
            return 0.0
        return float(np.log(np.diag(self.S) if self.is_full_matrix else self.S).sum())


def weighting_for(weights: Array | None, L: Array | None) -> Weighting:
    """With weights, S = diag(√w). With V = LLᵀ, where L is its Cholesky factor, S = L⁻¹."""
    if L is not None:
        return Weighting(np.asarray(np.linalg.inv(L), dtype=float), L)
    if weights is not None:
        return Weighting(np.sqrt(weights))
    return UNWEIGHTED


def _product(S: Array | None, A: Array) -> Array:
    if S is None:
        return A
    return S @ A if S.ndim == 2 else (S * A.T).T  # a diagonal S multiplies row i by its entry i


UNWEIGHTED = Weighting()
