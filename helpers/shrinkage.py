"""Ridge regression, which accepts some bias in return for less variance."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from helpers import diagnostics
from helpers.checks import fitting, predicting
from helpers.display.summary import ridge_summary
from helpers.numerics.arrays import Array
from helpers.numerics.frozen import read_only


@dataclass(frozen=True, eq=False, repr=False)
class RidgeFit:
    """A ridge fit. Its coefficients are biased, so it has no standard errors or tests."""

    names: tuple[str, ...]
    response: str
    penalty: float
    coefficients: Array  # in the units of X and y
    fitted: Array
    residuals: Array
    effective_df: float  # the trace of the hat matrix, which counts 1 for the intercept
    press: float  # the SSE of predicting each row from the others, with Z's scaling held fixed
    _ones: int

    def predict(self, new: Any) -> Array:
        """ŷ = xᵀb for each new row xᵀ."""
        return np.asarray(predicting.design_rows(new, self.names, self._ones) @ self.coefficients)

    def __repr__(self) -> str:
        return ridge_summary(self).as_text()

    def _repr_html_(self) -> str:
        return ridge_summary(self).as_html()


def ridge(
    X: ArrayLike,
    y: ArrayLike,
    penalty: float,
    *,
    names: Iterable[str] | None = None,
    response: str | None = None,
) -> RidgeFit:
    """Ridge regression, with coefficients in the units of X. X must have a column of ones.

    Z holds the other columns of X, centred and scaled to a mean square of 1. The slopes of Z
    are (ZᵀZ + λI)⁻¹Zᵀy, where λ is the penalty. The intercept is not penalised. With the singular
    value decomposition Z = U·diag(d)·Vᵀ, those slopes are V·diag(d / (d² + λ))·Uᵀy.
    """
    data, ones = fitting.checked_for_ridge(X, y, penalty, names, response)
    predictors, y_bar = np.delete(data.X, ones, axis=1), data.y.mean()
    centre, scale = predictors.mean(axis=0), predictors.std(axis=0)
    U, d, Vt = np.linalg.svd((predictors - centre) / scale, full_matrices=False)

    Uty = U.T @ (data.y - y_bar)
    slopes = Vt.T @ (d / (d**2 + penalty) * Uty) / scale  # dividing restores the units of X
    b = np.insert(slopes, ones, y_bar - centre @ slopes)

    kept = d**2 / (d**2 + penalty)  # the share of each direction that is left after shrinking
    fitted = y_bar + U @ (kept * Uty)
    e, h = data.y - fitted, 1 / len(U) + U**2 @ kept
    vectors = read_only(b), read_only(fitted), read_only(e)
    df, press = float(h.sum()), diagnostics.press(e, h)
    return RidgeFit(data.names, data.response, penalty, *vectors, df, press, ones)
