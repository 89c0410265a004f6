"""The lessons' figures draw what they are given, where it belongs."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.colors import to_hex, to_rgba_array
from numpy.testing import assert_allclose
from pytest import approx

from course import figures
from helpers.palette import DATA, FITTED, MODEL, RESIDUAL, RIVAL

X, Y = np.array([4.0, 1, 2, 7]), np.array([13.0, 4, 9, 16])
B = np.array([3.0, 2.0])
Y_HAT = 3 + 2 * X
LABELS = {"xlabel": "across", "ylabel": "up"}


@pytest.fixture(autouse=True)
def no_window():
    plt.switch_backend("agg")
    yield
    plt.close("all")


def line(label):
    (found,) = (line for line in plt.gca().lines if line.get_label() == label)
    return found


def points(x, y):
    return np.column_stack([x, y])


def uprights(collection):
    """x, and the lower and upper end, of each vertical line."""
    ends = np.array(collection.get_segments())
    assert_allclose(ends[:, 0, 0], ends[:, 1, 0])
    return np.column_stack([ends[:, 0, 0], np.sort(ends[:, :, 1])])


def between(x, one, other):
    return np.column_stack([x, np.minimum(one, other), np.maximum(one, other)])


def colour(artist):
    (rgba,) = to_rgba_array(artist.get_color())
    return to_hex(rgba).upper()


def labels(ax=None):
    ax = ax or plt.gca()
    return {"xlabel": ax.get_xlabel(), "ylabel": ax.get_ylabel()}


def legend():
    shown = plt.gca().get_legend() or plt.gcf().legends[0]
    return [text.get_text() for text in shown.get_texts()]


def test_arrows_go_from_the_origin_to_each_vector_and_are_named_just_beyond_it():
    figures.arrows(u=[3, 1], v=[-1, 2])
    ax = plt.gca()
    assert [(*q.X, *q.Y, *q.U, *q.V) for q in ax.collections] == [(0, 0, 3, 1), (0, 0, -1, 2)]
    assert {(q.angles, q.scale_units, q.scale) for q in ax.collections} == {("xy", "xy", 1)}
    assert [text.get_text() for text in ax.texts] == ["u", "v"]
    for text, tip in zip(ax.texts, [(3, 1), (-1, 2)], strict=True):
        times = np.divide(text.get_position(), tip)
        assert 1 < times[0] == approx(times[1])
    assert labels() == {"xlabel": "first entry", "ylabel": "second entry"}
    assert ax.get_aspect() == 1


def test_fitted_line():
    figures.fitted_line(X, Y, B, Y_HAT, **LABELS)
    assert_allclose(line("line").get_xydata(), [(1, 5), (7, 17)])
    assert_allclose(line("data").get_xydata(), points(X, Y))
    assert_allclose(line("fitted values").get_xydata(), points(X, Y_HAT))
    (residuals,) = plt.gca().collections
    assert_allclose(uprights(residuals), between(X, Y, Y_HAT))
    drawn = [line("data"), line("line"), line("fitted values"), residuals]
    assert [colour(artist) for artist in drawn] == [DATA, MODEL, FITTED, RESIDUAL]
    assert legend() == ["data", "line", "fitted values", "residuals"]
    assert labels() == LABELS


@pytest.mark.parametrize(("xlim", "ends"), [(None, (1, 7)), ((-2, 9), (-2, 9))])
def test_lines_take_their_coefficients_from_the_intercept_up(xlim, ends):
    figures.lines(X, Y, {"straight": B, "bent": [1, -2, 0.5]}, xlim=xlim, ylim=(-3, 30), **LABELS)
    assert_allclose(plt.gca().lines[0].get_xydata(), points(X, Y))
    x, y = line("straight").get_data()
    assert (x[0], x[-1]) == ends
    assert_allclose(y, 3 + 2 * x)
    assert_allclose(line("bent").get_xydata(), points(x, 1 - 2 * x + x**2 / 2), atol=1e-12)
    assert line("straight").get_linestyle() != line("bent").get_linestyle()
    assert (legend(), labels(), plt.ylim()) == (["straight", "bent"], LABELS, (-3, 30))


def test_the_true_line_is_dotted_and_points_alone_have_no_legend():
    figures.lines(X, Y, {"fitted": [0, 1]}, truth=B)
    x, y = line("true line").get_data()
    assert_allclose(y, 3 + 2 * x)
    assert (line("true line").get_linestyle(), legend()) == (":", ["fitted", "true line"])
    figures.lines(X, Y, {})
    assert plt.gca().get_legend() is None


@pytest.mark.parametrize(("log", "scale"), [(False, "linear"), (True, "log")])
def test_series(log, scale):
    figures.series(X, {"seen": Y, "fitted": Y_HAT}, log=log, **LABELS)
    assert_allclose(line("seen").get_xydata(), points(X, Y))
    assert_allclose(line("fitted").get_xydata(), points(X, Y_HAT))
    assert (plt.gca().get_xscale(), plt.gca().get_yscale()) == ("linear", scale)
    assert (legend(), labels()) == (["seen", "fitted"], LABELS)


def test_the_first_series_take_the_given_colours():
    figures.series(X, {"seen": Y, "fitted": Y_HAT}, colours=[DATA], **LABELS)
    assert [line(name).get_color() for name in ("seen", "fitted")] == [DATA, RIVAL]


def test_a_histogram_has_area_one_with_its_marks_and_densities():
    extras = {"marks": {"mean": 7}, "densities": {"ramp": lambda x: x / 200}, "title": "T"}
    figures.histogram([2.5, 2.6, 2.7, 14.5], xlabel="across", xlim=(0, 20), **extras)
    bars = {(b.get_x(), b.get_width()): b.get_height() for b in plt.gca().patches if b.get_height()}
    assert bars == {(2, 1): 0.75, (14, 1): 0.25}
    assert line("mean").get_xdata() == [7, 7]
    x, y = line("ramp").get_data()
    assert (x[0], x[-1]) == (0, 20)
    assert_allclose(y, x / 200)
    assert (legend(), plt.gca().get_title()) == (["ramp", "mean"], "T")
    assert labels() == {"xlabel": "across", "ylabel": "density"}


def test_the_marks_of_a_histogram_can_be_told_apart():
    marks = {"low": 1, "middle": 2, "high": 3}
    figures.histogram(Y, xlabel="across", marks=marks)
    assert len({line(name).get_linestyle() for name in marks}) == len(marks)


def test_a_region_is_bounded_where_F_reaches_its_limit():
    claims = np.linspace(-3, 3, 121)
    F = [[across**2 + 4 * up**2 for across in claims] for up in claims]
    figures.region(claims, F, 4, box=np.array([[-1, 2], [0, 1]]), claim=[2, 3], **LABELS)
    across, up = plt.gca().collections[0].get_paths()[0].vertices.T
    assert_allclose(across**2 + 4 * up**2, 4, atol=0.01)
    assert_allclose(line("two intervals").get_xydata(), [[-1, 0], [2, 0], [2, 1], [-1, 1], [-1, 0]])
    assert_allclose(line("estimate").get_xydata(), [[0.5, 0.5]])
    assert_allclose(line("claim").get_xydata(), [[2, 3]])
    assert labels() == LABELS


def test_each_panel_of_deviations_draws_the_difference_in_its_title():
    figures.deviations(X, Y, Y_HAT, **LABELS)
    mean = np.full(4, 10.5)
    expected = [
        ("total: y − ȳ", Y, mean, DATA),
        ("regression: ŷ − ȳ", Y_HAT, mean, FITTED),
        ("error: y − ŷ", Y, Y_HAT, RESIDUAL),
    ]
    for ax, (title, one, other, hue) in zip(plt.gcf().axes, expected, strict=True):
        assert (ax.get_title(), colour(ax.collections[0])) == (title, hue)
        assert_allclose(uprights(ax.collections[0]), between(X, one, other))
        assert_allclose(
            [l.get_xydata() for l in ax.lines], [points(X, y) for y in (mean, Y_HAT, Y)]
        )
    assert labels(plt.gcf().axes[0]) == LABELS


def test_intervals_that_miss_on_either_side_are_red_and_crossed():
    figures.intervals(np.array([1, 6, 0, 5]), np.array([7, 8, 4, 9]), 5, ylabel="up")
    hits, misses = plt.gca().collections
    assert_allclose(uprights(hits), [(1, 1, 7), (4, 5, 9)])
    assert_allclose(uprights(misses), [(2, 6, 8), (3, 0, 4)])
    assert_allclose(line("contains it").get_xydata(), [(1, 4), (4, 7)])
    assert_allclose(line("misses it").get_xydata(), [(2, 7), (3, 2)])
    assert (colour(hits), colour(misses), line("misses it").get_marker()) == (DATA, MODEL, "X")
    assert line("true value").get_ydata() == [5, 5]
    assert legend() == ["true value", "contains it", "misses it"]
    assert labels() == {"xlabel": "sample", "ylabel": "up"}


def test_each_group_has_its_own_points_and_line_in_one_colour():
    figures.groups(X, Y, ["b", "a", "b", "a"], Y_HAT, **LABELS)
    for name, rows in ("a", [1, 3]), ("b", [2, 0]):
        seen, fitted = (l for l in plt.gca().lines if colour(l) == colour(line(name)))
        assert_allclose(seen.get_xydata(), points(X, Y)[rows])
        assert_allclose(fitted.get_xydata(), points(X, Y_HAT)[rows])
    assert line("a").get_marker() != line("b").get_marker()
    assert (legend(), labels()) == (["a", "b"], LABELS)


def test_groups_refuses_fitted_values_for_other_rows():
    with pytest.raises(ValueError, match="rows that were fitted"):
        figures.groups(X, Y, list("abab"), Y_HAT[:3], **LABELS)


def test_curves_draws_each_set_of_heights_on_the_grid():
    grid = np.array([0.0, 3, 8])
    figures.curves(X, Y, grid, {"square": grid**2, "double": 2 * grid}, **LABELS)
    assert_allclose(plt.gca().lines[0].get_xydata(), points(X, Y))
    assert_allclose(line("square").get_xydata(), points(grid, grid**2))
    assert_allclose(line("double").get_xydata(), points(grid, 2 * grid))
