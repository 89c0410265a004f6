"""A spline can bend only at its knots, and each fitted value depends mostly on nearby rows."""

import numpy as np

from course.explorers.controls import RadioButtons, Slider
from course.explorers.explorer import Explorer
from course.explorers.marks import Array, Handle, Lines, Points, Values, segments, xy
from course.explorers.scene import Axis, Box, Panel, Scene
from course.explorers.wording import fixed
from helpers import Fit, hat_matrix
from helpers.data import load_arrays
from helpers.palette import DATA, FITTED, GUIDE, MODEL, RIVAL

DEGREES = {"straight": 1, "cubic": 3}
_TIME = Axis(0, 60, "time (ms)")
_PLOT = Panel(Box(70, 50, 440, 274), _TIME, Axis(-185, 100, "acceleration (g)"), "The spline")
_WEIGHTS = Panel(Box(586, 50, 300, 274), _TIME, Axis(-0.06, 0.2))
_HANDLE_HEIGHT = -162


def knots() -> Explorer:
    """Drag the knots of a spline through the motorcycle data."""
    table = load_arrays("motorcycle")
    x, y = table["time"], table["acceleration"]

    def draw(count: int, pieces: str, time: int, moved: tuple[float, ...]) -> Scene:
        places = moved if len(moved) == count else tuple(np.linspace(0, 60, count + 2)[1:-1])
        X = _basis(x, places, DEGREES[pieces])
        fit, row = Fit(X, y), np.abs(x - time).argmin()
        grid = np.union1d(np.linspace(x.min(), x.max(), 140), places)
        curve = _basis(grid, places, DEGREES[pieces]) @ np.nan_to_num(fit.coefficients)
        plot = _PLOT.showing(
            Lines(segments(places, _HANDLE_HEIGHT, places, 100), RIVAL, width=1, dash="dashed"),
            Points(xy(x, y), DATA, size=5, opacity=0.7, label="data"),
            Lines(xy(grid, curve), MODEL, label="spline"),
            Points((x[row], fit.fitted[row]), FITTED, shape="diamond", size=13, label="ŷ"),
            Points(xy(places, _HANDLE_HEIGHT), RIVAL, shape="up", label="knots"),
            *(_handle(places, j) for j in range(count)),
        )
        weights = _WEIGHTS.showing(
            Lines(segments(x, 0, x, hat_matrix(X)[row]), DATA, width=1.5),
            Lines(_WEIGHTS.line([0, 0]), GUIDE, width=1),
            Points((x[row], 0), FITTED, shape="diamond", size=13),
            title="The weights in ŷ",
        )
        return Scene([plot, weights], _caption(fit, places))

    return Explorer(
        "the knots of a spline",
        "Acceleration against time, with a spline whose knots can be dragged. A second plot shows "
        "one row of the hat matrix. Its weights are largest near that row's own time.",
        [
            Slider("count", "knots", range(1, 10), 4, str),
            RadioButtons("pieces", "pieces", list(DEGREES)),
            Slider("time", "time of ŷ", range(10, 46), 24, str),
        ],
        draw,
        dragged={"moved": ()},
    )


def _basis(x: Array, places: tuple[float, ...], degree: int) -> Array:
    hinges = np.maximum(np.subtract.outer(x, np.unique(places)), 0)
    return np.column_stack([np.vander(x, degree + 1, increasing=True), hinges**degree])


def _handle(places: tuple[float, ...], j: int) -> Handle:
    def move(x: float, _: float) -> Values:
        # Steps of 0.5 ms can be read from the caption, and a key press still makes one.
        place = round(2 * min(max(x, 5), 55)) / 2
        return {"moved": (*places[:j], place, *places[j + 1 :])}

    return Handle((places[j], _HANDLE_HEIGHT), RIVAL, f"Knot {j + 1}", move)


def _caption(fit: Fit, places: tuple[float, ...]) -> str:
    listed = ", ".join(f"{round(place, 1):g}" for place in np.unique(places))
    start = (
        f"Knots at {listed} ms give **{fit.rank}** independent columns. "
        f"The training RMSE is **{fixed(np.sqrt(fit.ss_error / fit.n), 1)}** g"
    )
    if np.isnan(fit.press):
        return f"{start}. One row has leverage 1, so the other rows cannot predict it."
    return f"{start}, and the leave-one-out RMSE is **{fixed(np.sqrt(fit.press / fit.n), 1)}** g."
