"""`view.js` on a plain page, answered by a `Live` with no Jupyter between them."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from course import explore
from course.explorers.kit import DATA, LEFT, RIGHT, Axis, Explorer, Handle, Panel, Scene, Text
from course.explorers.live import Live
from tests.browser.explorer_bench import LEGIBILITY
from tests.browser.sample import EXPLORERS, sampled
from tests.course.explorers.driving import NAMES, TAKE_DATA, manuals_example

FOLDER = Path(explore.__file__).parent
ROOMS = [244, 272, 328, 524, 600, 700, 772, 900]

RENDER = """async ([script, state]) => {
    const view = await import(URL.createObjectURL(new Blob([script], {type: "text/javascript"})));
    let changed;
    window.model = {
        get: name => state[name],
        on: (_, listener) => changed = listener,
        send: async actions => { state.frame = await act(actions); changed(); },
    };
    view.default.render({model, el: document.querySelector("main")});
}"""


def show(page, explorer):
    live = Live(explorer)
    page.expose_function("act", lambda actions: live.act(*actions))
    page.set_content("<!doctype html><body style='margin:0'><main></main>")
    page.add_style_tag(path=FOLDER / "view.css")
    state = {"title": explorer.title, "controls_html": live.controls_html, "frame": live.frame}
    page.evaluate(RENDER, [(FOLDER / "view.js").read_text("utf-8"), state])
    return live


def resize(page, room):
    page.locator("main").evaluate("(main, room) => main.style.width = `${room}px`", room)
    page.wait_for_function("room => model.get('frame').room === Math.min(room, 772)", arg=room)


def faults(page, explorer, rooms=ROOMS):
    """At each width: at the start, and with each control at each of its ends."""
    show(page, explorer)
    moves = [{"kind": "press", "name": "Reset"}] + [
        {"kind": "set", "name": control.name, "position": end}
        for control in explorer.controls
        for end in (0, -1)
    ]
    found = set()
    for room in rooms:
        resize(page, room)
        measured = page.evaluate(
            f"""async moves => {{
                const found = [];
                for (const move of moves) {{
                    await model.send([move]);
                    found.push(...({LEGIBILITY})(document.querySelector(".explorer")));
                }}
                return found;
            }}""",
            moves,
        )
        found |= {f"{room}: {fault}" for fault in measured}
    return sorted(found)


@sampled("name", NAMES, EXPLORERS)
def test_it_is_legible_at_every_width(page, name):
    assert faults(page, getattr(explore, name)()) == []


@pytest.mark.parametrize("name", TAKE_DATA)
def test_so_it_is_with_long_names_and_large_numbers(page, name):
    x = pd.Series(1990 + np.arange(12), name="The year in which the household was first visited")
    y = pd.Series(1e6 * (np.arange(12) % 5 + np.arange(12)), name="Income, before tax and benefits")
    assert faults(page, getattr(explore, name)(x, y), [328, 900]) == []


def test_so_is_the_manuals_example(page):
    exec(manuals_example(), namespace := {})
    assert faults(page, namespace["through_the_origin"]()) == []


def test_an_instructors_small_text_and_small_handle_are_enlarged(page):
    marks = Text((5, 8), "small", size=8), Handle((5, 2), DATA, "It", lambda x, y: {}, size=10)
    panels = [Panel(box, Axis(0, 10, "x"), Axis(0, 10, "y"), "Mine") for box in (LEFT, RIGHT)]
    scene = Scene([panels[0].showing(*marks), panels[1]], "Mine.")
    assert faults(page, Explorer("mine", "Two plots.", [], lambda: scene)) == []


def test_in_less_room_than_a_phone_has_the_picture_scrolls_and_keeps_its_size(page):
    assert faults(page, explore.collinearity(), [200]) == ["200: the picture scrolls"]


def test_of_overlapping_handles_the_nearest_is_dragged(page):
    x = np.arange(60.0)
    live = show(page, explore.hat_weights(x, x + x % 2))
    resize(page, 328)
    box = page.get_by_role("button", name="Point 31:").bounding_box()
    at = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(*at)
    page.mouse.down()
    page.mouse.move(at[0], at[1] - 40)
    page.wait_for_function("model.get('frame').serial >= 3")
    assert np.flatnonzero(abs(live.values["ys"] - x - x % 2) > 1).tolist() == [30]


def test_handles_go_when_the_scene_loses_them(page):
    show(page, explore.matrix_product())
    page.get_by_label("BA", exact=True).check()
    expect(page.locator(".explorer-grips button")).to_have_count(4)


def test_a_page_gives_its_own_advice_when_python_does_not_answer(page):
    page.clock.install()
    show(page, explore.polynomial())
    page.evaluate("model.send = () => {}; document.body.dataset.explorerAdvice = '<Reload>'")
    page.get_by_role("slider").press("End")
    page.clock.run_for(5000)
    expect(page.get_by_role("status")).to_have_text("<Reload>")
