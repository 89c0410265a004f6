"""What `plots.fit` draws: the points, and rows of X along each line through them."""

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from helpers.numerics.arrays import Array
from helpers.numerics.digits import label_text
from helpers.palette import GROUP_COLOURS

if TYPE_CHECKING:
    from helpers.fit import Fit

STEPS = 200  # along each line


class Curve(NamedTuple):
    x: Any
    y: Array
    along: Any  # the x of each of the rows
    rows: Array
    group: str = ""  # its entry in the legend, if the points are one group of several


def curves_of(fit: "Fit") -> tuple[str, list[Curve]]:
    """The name of the horizontal axis, and the curves."""
    if found := _groups(fit) or _polynomial(fit):
        return found
    spaced = np.argsort(fit.fitted)[np.linspace(0, fit.n - 1, min(fit.n, STEPS), dtype=int)]
    return f"fitted {fit.response}", [Curve(fit.fitted, fit.y, fit.fitted[spaced], fit.X[spaced])]


def _groups(fit: "Fit") -> tuple[str, list[Curve]] | None:
    """For a formula in one number and one category: a curve over each group's own range."""
    from_formula = fit._recipe and fit._recipe.number_and_category()
    if not fit._recipe or not from_formula or fit.dropped:
        return None
    numbers, categories = from_formula
    if categories.nunique() > len(GROUP_COLOURS):
        return None
    curves = []
    for label in categories.drop_duplicates().sort_values(key=lambda labels: labels.astype(str)):
        inside = (categories == label).to_numpy()
        x = numbers[inside].to_numpy()
        along = x.min() + (x.max() - x.min()) * np.linspace(0, 1, STEPS)
        rows = fit._recipe.follow({numbers.name: along, categories.name: label})
        group = f"{categories.name} = {label_text(label)}"
        curves.append(Curve(x, fit.y[inside], along, rows, group))
    return str(numbers.name), curves


def _polynomial(fit: "Fit") -> tuple[str, list[Curve]] | None:
    """If every column is a constant or a power of one x: the curve over the range of x."""
    varying = np.flatnonzero(np.ptp(fit.X, axis=0))
    if len(varying) == 0 or fit.dropped:
        return None
    x = fit.X[:, varying[0]]
    along = np.linspace(x.min(), x.max(), STEPS)
    rows = np.tile(fit.X[0], (STEPS, 1))
    with np.errstate(over="ignore"):
        for power, j in enumerate(varying, start=1):
            if not np.allclose(fit.X[:, j], x**power, rtol=1e-12, atol=0):
                return None
            rows[:, j] = along**power
    return fit.names[varying[0]], [Curve(x, fit.y, along, rows)]
