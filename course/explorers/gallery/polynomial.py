"""More powers of x always fit the training rows better, but not always new ones."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from course.explorers.controls import Slider
from course.explorers.explorer import Explorer
from course.explorers.lettering import text_width
from course.explorers.marks import Areas, Array, Lines, Mark, Points, boxes, xy
from course.explorers.matrices import DrawnMatrix
from course.explorers.sample import Sample, observations, own_or
from course.explorers.scene import Axis, Box, Panel, Scene, board
from course.explorers.wording import number, superscript
from helpers import Fit, makeX2
from helpers.palette import DATA, GUIDE, MODEL, RIVAL

DEGREES = range(11)
TRAINING_ROWS, HELD_OUT_ROWS, SEED = 15, 40, 11
_CELL = 97, 24


@dataclass(frozen=True)
class _Curve:
    degree: int  # lower than asked for, if the data cannot settle more
    heights: Array
    training_rmse: float
    held_out_rmse: float


def _simulated(rows: slice) -> Sample:
    rng = np.random.default_rng(SEED)
    y = rng.integers(1, 101, TRAINING_ROWS + HELD_OUT_ROWS).astype(float)
    return Sample(makeX2(y, 1, rng=rng)[rows, 1], y[rows])


def _fit_curve(sample: Sample, held_out: Sample | None, degree: int, grid: Array) -> _Curve:
    def powers(x: Array) -> Array:
        # Powers of standardised x give the same curve, and stay independent even for years.
        return np.vander((x - sample.x.mean()) / sample.x.std(), degree + 1, increasing=True)

    if degree >= len(sample.x) or (fit := Fit(powers(sample.x), sample.y)).dropped:
        return _fit_curve(sample, held_out, degree - 1, grid)
    if held_out is None:
        mse = fit.press / fit.n
    else:
        mse = float(np.mean((held_out.y - fit.predict(powers(held_out.x))) ** 2))
    return _Curve(degree, fit.predict(powers(grid)), np.sqrt(fit.ss_error / fit.n), np.sqrt(mse))


def polynomial(x: ArrayLike | None = None, y: ArrayLike | None = None) -> Explorer:
    """Add powers of x. With your own x and y, each row is held out in turn."""
    sample = own_or(lambda: _simulated(slice(TRAINING_ROWS)), x, y)
    held_out = _simulated(slice(TRAINING_ROWS, None)) if x is None else None
    plot = Panel(Box(490, 50, 400, 274), *sample.axes(0.25, 0.4), "The fitted curve")
    grid = np.linspace(plot.x.low, plot.x.high, 200)
    curves = [_fit_curve(sample, held_out, degree, grid) for degree in DEGREES]
    errors = Panel(
        Box(62, 226, 340, 98),
        Axis(-0.4, 10.4, "degree"),
        Axis(0, 1.3 * curves[0].training_rmse, "RMSE"),
    )
    table = _table(sample.x)
    beyond = boxes(plot.x.ends, plot.y.low, [sample.x.min(), sample.x.max()], plot.y.high)
    points = [observations(sample.x, sample.y, "training")]
    if held_out is not None:
        points.insert(
            0, Points(xy(held_out.x, held_out.y), RIVAL, shape="ring", size=7, label="held out")
        )

    def draw(degree: int) -> Scene:
        curve = curves[degree]
        size = f"X has {len(sample.x):,} rows and {degree + 1} column{'s' * (degree > 0)}"
        panels = [
            plot.showing(
                *points,
                Areas(beyond, GUIDE, opacity=0.12, label="extrapolation"),
                Lines(xy(grid, curve.heights), MODEL),
            ),
            table.showing(*_design_matrix(sample.x, degree), title=size),
            errors.showing(*_error_curves(curves[: degree + 1], errors)),
        ]
        return Scene(panels, _caption(curve, degree, own=held_out is None))

    return Explorer(
        "polynomial regression",
        "A design matrix with a column for each power of x, the error on training and held-out "
        "rows up to this degree, and the fitted curve, drawn past both ends of the data.",
        [Slider("degree", "degree", DEGREES, 1, str)],
        draw,
    )


def _entries(x: Array, powers: Sequence[int | None]) -> list[list[str]]:
    """The first rows of X. None stands for the columns that are left out."""

    def entry(value: float, k: int | None) -> str:
        return "⋯" if k is None else number(value**k, 3 if k < 4 else 2) if k else "1"

    with np.errstate(over="ignore"):
        return [[entry(value, k) for k in powers] for value in x[:3]]


def _table(x: Array) -> Panel:
    """A board that can be squeezed until its longest numbers would touch."""
    longest = max(text_width(entry) for row in _entries(x, DEGREES) for entry in row)
    return board(Box(12, 50, 400, 126), narrowest=400 * np.clip((longest + 2) / _CELL[0], 0.69, 1))


def _design_matrix(x: Array, degree: int) -> list[Mark]:
    powers = list(range(degree + 1)) if degree < 4 else [0, 1, None, degree]
    names = {None: "⋯", 0: "1", 1: "x"}
    matrix = DrawnMatrix([*_entries(x, powers), ["⋮"] * len(powers)], 6, 27, _CELL)
    headings = matrix.headings([names.get(k, f"x{superscript(k or 0)}") for k in powers])
    return [matrix.shade(MODEL, column=-1), *matrix.written(), headings]


def _error_curves(curves: list[_Curve], panel: Panel) -> list[Mark]:
    """RMSE at each degree so far: what comes next is for the reader to find."""
    training = xy(range(len(curves)), [curve.training_rmse for curve in curves])
    held_out = xy(range(len(curves)), [curve.held_out_rmse for curve in curves])
    held_out = held_out[np.isfinite(held_out[:, 1])]
    above = held_out[:, 1] > panel.y.high
    return [
        Lines(training, DATA, width=1.5),
        Lines(held_out, RIVAL, width=1.5, dash="dashed"),
        Points(training, DATA, size=7, label="training"),
        Points(held_out[~above], RIVAL, shape="ring", size=7, label="held out"),
        Points(xy(held_out[above, 0], 0.95 * panel.y.high), RIVAL, shape="up", size=8),
    ]


def _caption(curve: _Curve, degree: int, *, own: bool) -> str:
    tested = "each row when it is held out" if own else "the held-out rows"
    training = f"RMSE **{number(curve.training_rmse)}** on the training rows"
    caption = f"Degree {degree} has {training}"
    if curve.degree < degree:
        caption = (
            f"These data have too few distinct values of x to determine {degree + 1} coefficients, "
            f"so the curve stays at degree {curve.degree}, with {training}"
        )
    if np.isnan(curve.held_out_rmse):
        return f"{caption}. No row can be held out, because the fit needs every row."
    return f"{caption}, and **{number(curve.held_out_rmse)}** on {tested}."
