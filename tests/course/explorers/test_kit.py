"""An instructor's own explorer."""

from dataclasses import replace

import pytest

from course.explorers.kit import (
    DATA,
    WIDE,
    Axis,
    Explorer,
    Handle,
    Panel,
    Scene,
    Slider,
    steps,
    tour_of,
)
from course.explorers.live import Live
from tests.course.explorers.driving import assert_sound, drag, manuals_example, set_control, start

PANEL = Panel(WIDE, Axis(0, 10), Axis(0, 10))


def test_the_manuals_example_needs_one_import_of_ours_and_works():
    source, namespace = manuals_example(), {}
    assert source.count("from course") == 1
    exec(source, namespace)
    live = Live(namespace["through_the_origin"]())
    first = live.frame["caption"]
    live.act({"kind": "nudge", "name": "End of the line", "by": [0, -30]})
    assert live.frame["caption"] != first
    set_control(live, "slope", -1)
    assert_sound(live)


def test_it_reaches_the_notebook_and_the_deck_from_a_cell_or_a_file(course, tmp_path):
    in_a_file = manuals_example().replace("your line", "their line")
    (tmp_path / "my_explorers.py").write_text(in_a_file, encoding="utf-8")
    lesson = tmp_path / "mine.py"
    cells = [
        "[markdown]\n# # Mine",
        f"\n{manuals_example()}",
        "\nthrough_the_origin()",
        "\nimport my_explorers\nmy_explorers.through_the_origin()",
    ]
    lesson.write_text("".join(f"# %% {cell}\n\n" for cell in cells), encoding="utf-8")
    assert course("build", lesson).exit_code == 0
    notebook = lesson.with_suffix(".ipynb").read_text("utf-8")
    assert notebook.count("seven points. This is a still") == 2
    assert course("export", lesson, "--to", tmp_path / "site", "--no-pdf").exit_code == 0
    deck = (tmp_path / "site" / "mine.slides.html").read_text("utf-8")
    assert min(deck.count("your line"), deck.count("their line")) >= 25
    assert "This is a still" not in deck


def test_a_scene_that_fails_is_named_and_the_last_good_one_stays():
    slider = Slider("k", "k", [0, 1, 2], 1)
    live = Live(Explorer("t", "d", [slider], lambda k: Scene([PANEL], f"{2 // k}.")))
    set_control(live, "k", 0)
    assert "ZeroDivisionError" in live.frame["problem"]
    assert (live.values, live.frame["caption"], live.frame["serial"]) == ({"k": 1}, "2.", 1)
    set_control(live, "k", 2)
    assert (live.frame["problem"], live.frame["caption"]) == ("", "1.")


def test_a_draw_that_returns_no_scene_is_told_what_to_return():
    with pytest.raises(TypeError, match=r"return Scene\(.*returned Panel"):
        Explorer("t", "d", [], lambda: PANEL).scene()


def test_an_explorer_may_have_only_handles_or_a_slider_that_runs_downwards():
    def draw(x):
        return Scene([PANEL.showing(Handle((x, 5), DATA, "It", lambda x, _: {"x": x}))], f"{x}.")

    explorer = Explorer("t", "d", [], draw, dragged={"x": 3})
    assert explorer.frames().captions == ["3."]
    live = Live(replace(explorer, controls=[Slider.over("x", [8, 6, 4, 2], 4)], dragged={}))
    drag(live, "It", 5, 5)
    assert live.values == {"x": pytest.approx(5)}
    drag(live, "It", 9, 5)
    assert live.values == {"x": 8}


def test_an_action_on_a_handle_that_has_just_gone_changes_nothing():
    live = start("matrix_product")
    set_control(live, "order", 1)
    before = live.frame
    after = live.act({"kind": "nudge", "name": "Row 3, column 3", "by": [0, 0]})
    assert after == before | {"serial": 2}


@pytest.mark.parametrize(
    ("stops", "written"),
    [
        (steps(100, 102, 1), ["100", "101", "102"]),
        (steps(0, 1, 0.5), ["0.00", "0.50", "1.00"]),
        (steps(0, 0.002, 0.001), ["0.000", "0.001", "0.002"]),
    ],
)
def test_a_slider_tells_its_stops_apart_so_a_deck_loses_none(stops, written):
    assert list(tour_of(Slider("b", "b", stops, stops[0])).stops) == written
