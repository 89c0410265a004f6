"""Every control over its range and corners, and every handle into awkward places."""

from itertools import product

import numpy as np
import pytest

from course import explore
from course.explorers.live import Live
from helpers import load
from tests.course.explorers.driving import (
    NAMES,
    TAKE_DATA,
    assert_sound,
    axes,
    drag,
    set_control,
    start,
)

Y = np.array([3, 5, 4, 8, 9, 12, 11, 15])
I = np.arange(1, 9)
AWKWARD = {
    "timestamps": (1_700_000_000 + 10 * I, Y),
    "years": (1985 + 5 * I, Y),
    "tiny and huge units": (I * 1e-12, Y * 1e15),
    "four rows": ([1, 2, 3, 5], [2, 1, 4, 3]),
    "two values of x": (I % 2, Y),
    "one x apart from the rest": (I == 8, Y),
    "no slope": ([-1, 1, -1, 1], [1, 1, 2, 2]),
    "a line but for one point": (I, 2 * I + 5 * (I == 3)),
    "a perfect line": (I, 0.3 + 0.7 * I),
}


def assert_sound_everywhere(explorer, most_stops):
    """Returns the number of different pictures that each control gave."""
    live, counts = Live(explorer), {}
    first_axes, first_frame = axes(live.scene), live.frame

    def check():
        assert_sound(live)
        assert axes(live.scene) == first_axes

    def reset():
        live.act({"kind": "press", "name": "Reset"})

    for control in explorer.controls:
        pictures = set()
        for position in np.unique(np.linspace(0, len(control.stops) - 1, most_stops).astype(int)):
            set_control(live, control.name, position)
            pictures.add(live.frame["svg"])
            check()
        counts[control.name] = len(pictures)
        reset()
    for corner in product([0, -1], repeat=len(explorer.controls)):
        for control, position in zip(explorer.controls, corner, strict=True):
            set_control(live, control.name, position)
        check()
    reset()
    for name, x, y in product(list(live.scene.handles())[:9], [-5, 0.3, 5], [-5, 5]):
        live.act({"kind": "drag", "name": name, "x": x, "y": y})
        check()
    reset()
    assert live.frame | {"serial": 0} == first_frame
    return counts


@pytest.mark.parametrize("name", NAMES)
def test_every_stop_corner_and_drag_gives_a_sound_frame_on_the_same_axes(name):
    counts = assert_sound_everywhere(getattr(explore, name)(), most_stops=400)
    assert [control for control, pictures in counts.items() if pictures < 2] == []


def test_so_does_selection_on_body_fat():
    counts = assert_sound_everywhere(explore.selection("body_fat"), most_stops=2)
    assert set(counts.values()) == {2}


@pytest.mark.parametrize("name", TAKE_DATA)
@pytest.mark.parametrize("kind", AWKWARD)
def test_so_does_awkward_data(name, kind):
    if (name, kind) == ("intervals", "a perfect line"):
        with pytest.raises(ValueError, match="exactly on a line"):
            explore.intervals(*AWKWARD[kind])
        return
    explorer = getattr(explore, name)(*AWKWARD[kind])
    assert_sound_everywhere(explorer, most_stops=11)


@pytest.mark.parametrize("name", TAKE_DATA)
def test_so_does_a_large_table_with_ties(name):
    galton = load("galton")[:: 5 if name == "hat_weights" else 1]
    live = start(name, galton["parent"], galton["child"])
    assert_sound(live)
    assert ">parent<" in live.frame["svg"]


def test_dragging_every_point_to_one_x_is_explained():
    live = start("hat_weights")
    for point in range(1, 7):
        drag(live, f"Point {point}", 5.52, 35 + 4 * point)
    assert "Row 7 has leverage **1**" in live.explorer.scene(**live.values | {"row": 7}).caption
    drag(live, "Point 7", 5.52, 60)
    assert "Every x is the same" in live.scene.caption
    assert_sound(live)


def test_the_marked_point_may_join_all_the_others_at_one_x():
    explorer = explore.influence([0, 0, 0, 0, 1], [1, 3, 2, 5, 4])
    assert "leverage **1.00**" in explorer.scene().caption
    assert "Every x is now the same" in explorer.scene(x=0).caption


def test_correlation_of_exactly_one_is_explained():
    assert "VIF is **infinite**" in explore.collinearity().scene(correlation=1.0).caption


@pytest.mark.parametrize("degree", [5, 6, 10])
def test_a_degree_of_n_or_more_is_explained(degree):
    caption = explore.polynomial(I[:5], Y[:5]).scene(degree=degree).caption
    assert "stays at degree 4, with RMSE **0**" in caption


def test_no_slope_and_no_noise_is_explained():
    assert "**undefined**" in explore.sums_of_squares().scene(slope=0, noise=0).caption


def test_a_point_dragged_off_the_axes_stays_on_them():
    live = start("hat_weights")
    drag(live, "Point 1", 1e6, -1e6)
    plot = live.scene.panels[0]
    assert (live.values["xs"][0], live.values["ys"][0]) == (plot.x.high, plot.y.low)
