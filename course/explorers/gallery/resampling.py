"""Each resample gives another parabola and another peak. More of them do not narrow the spread."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from course.explorers.controls import RadioButtons, Slider
from course.explorers.explorer import Explorer
from course.explorers.marks import INK, Areas, Array, Lines, Mark, Points, boxes, segments, xy
from course.explorers.scene import LEFT, RIGHT, Axis, Panel, Scene
from course.explorers.wording import fixed
from helpers import Fit, design_matrix, normal_equations
from helpers.data import load_arrays
from helpers.palette import DATA, GUIDE, MODEL, RIVAL

COUNTS = [1, 2, 3, 4, 5, 10, 20, 50, 100, 200, 500, 1000, 2000]
MOST_CURVES = 30
ENOUGH_FOR_AN_INTERVAL = 100
_PLOT = Panel(
    LEFT, Axis(0, 58, "years since PhD"), Axis(0, 250, "salary ($1,000)"), "The latest resample"
)
_PEAKS = Panel(RIGHT, Axis(26, 48, "peak (years since PhD)"), Axis(0, 1.1, ticks={}))
_YEARS = np.linspace(1, 56, 23)
_BIN_EDGES = np.linspace(26, 48, 45)


def resampling() -> Explorer:
    """Resample lesson 21's salaries, and watch the histogram of the parabola's peak grow."""
    return Explorer(
        "resampling",
        "Salary against years since the PhD, with the parabolas fitted to the latest resamples. "
        "Beside it is a histogram of their peaks. It gets smoother as resamples are added, but "
        "not narrower.",
        [
            Slider("count", "resamples", COUNTS, 20, "{:,}".format),
            RadioButtons("resample", "resample the", ["rows", "residuals"]),
        ],
        _draw,
    )


@cache
def _bootstrap() -> tuple[Fit, NDArray[np.int64], dict[str, Array]]:
    """The fit, the row numbers of every resample, and the coefficients from each method."""
    table = load_arrays("salaries")
    x, y = table["years_since_phd"], table["salary"] / 1000
    X = np.asarray(design_matrix(x, x**2))
    fit = Fit(X, y)
    picks = np.random.default_rng(21).integers(fit.n, size=(COUNTS[-1], fit.n))
    rebuilt = fit.fitted + fit.residuals[picks]
    stacked = X[picks]
    Xt = stacked.transpose(0, 2, 1)
    coefficients = {
        "rows": np.linalg.solve(Xt @ stacked, Xt @ y[picks, None])[..., 0],
        "residuals": normal_equations(X, rebuilt.T).T,
    }
    return fit, picks, coefficients


def _draw(count: int, resample: str) -> Scene:
    fit, picks, coefficients = _bootstrap()
    x, y = fit.X[:, 1], fit.y
    B = coefficients[resample][:count]
    if resample == "rows":
        # In a browser, bincount takes only 32-bit integers.
        times = np.bincount(picks[count - 1].astype(np.intp), minlength=fit.n)
        points = _by_times_drawn(xy(x, y), times.astype(float))
        latest = f"Resample {count:,} leaves out {np.sum(times == 0)} of the {fit.n} rows"
    else:
        rebuilt = fit.fitted + fit.residuals[picks[count - 1]]
        points = [Points(xy(x, rebuilt), DATA, size=4, opacity=0.7, label="ŷ + e*")]
        latest = f"Resample {count:,} keeps every x"
    curves = xy(_YEARS, B[-MOST_CURVES:] @ design_matrix(_YEARS, _YEARS**2).T)
    plot = _PLOT.showing(
        *points,
        Lines(curves[:-1], MODEL, width=1, opacity=0.35),
        Lines(curves[-1], MODEL, width=3),
    )
    peaks = _peak(B)
    histogram = _PEAKS.showing(
        *_histogram(peaks),
        Lines(xy(_peak(fit.coefficients), [0, 1.1]), INK, dash="dotted", width=2, label="estimate"),
        title=f"The peaks so far: {count:,}",
    )
    caption = f"{latest}, and peaks at **{fixed(peaks[-1], 1)}** years. {_summary(peaks)}"
    return Scene([plot, histogram], caption)


def _peak(b: Array) -> Array:
    return np.asarray(-b[..., 1] / (2 * b[..., 2]))


def _by_times_drawn(at: Array, times: Array) -> list[Mark]:
    return [
        Points(at[times == 0], GUIDE, size=3, opacity=0.5, label="left out"),
        Points(at[times == 1], DATA, size=5, opacity=0.6, label="once"),
        Points(at[times > 1], DATA, shape="square", size=7, opacity=0.6, label="repeated"),
    ]


def _histogram(peaks: Array) -> list[Mark]:
    """Bars that grow until the tallest fills the panel, and the percentile interval."""
    counts, _ = np.histogram(np.clip(peaks, *_PEAKS.x.ends), _BIN_EDGES)
    bars = boxes(_BIN_EDGES[:-1], 0, _BIN_EDGES[1:], counts / max(counts.max(), 12))
    ends = np.percentile(peaks, [2.5, 97.5] if len(peaks) >= ENOUGH_FOR_AN_INTERVAL else [])
    return [
        Areas(bars[counts > 0], DATA, opacity=0.55),
        Lines(segments(ends, 0, ends, 1.1), RIVAL, dash="dashed", label="95% interval"),
    ]


def _summary(peaks: Array) -> str:
    if len(peaks) < ENOUGH_FOR_AN_INTERVAL:
        return f"The interval is shown from {ENOUGH_FOR_AN_INTERVAL} resamples on."
    low, high = np.percentile(peaks, [2.5, 97.5])
    return (
        f"The peaks have standard deviation **{fixed(peaks.std(ddof=1), 1)}**, and the middle 95% "
        f"run from **{fixed(low, 1)}** to **{fixed(high, 1)}**."
    )
