"""Works an explorer as the browser does, and reads what it shows."""

import re
from xml.etree import ElementTree

from course import explore
from course.explorers.live import Live
from tests.examples import doc, python_examples

NAMES = [name for name in dir(explore) if name != "workbench"]
TAKE_DATA = ["best_line", "hat_weights", "influence", "intervals", "polynomial", "sums_of_squares"]


def start(name, *data, room=900):
    return Live(getattr(explore, name)(*data), room)


def set_control(live, name, position):
    live.act({"kind": "set", "name": name, "position": position})


def drag(live, name, x, y):
    """Drag a handle to a place in its panel's own units."""
    panel, _ = live.picture.scene.handles()[name]
    across, down = panel.to_pixels([x, y]) / [live.picture.width, live.picture.height]
    live.act({"kind": "drag", "name": name, "x": across, "y": down})


def stressed(scene):
    """The caption's numbers in bold."""
    parts = scene.caption.split("**")[1::2]
    numbers = re.findall(r"-?[\d,]*\.?\d+", " ".join(parts).replace("−", "-"))
    return [float(number.replace(",", "")) for number in numbers]


def manuals_example():
    """The source of the explorer that the manual writes."""
    manual = doc("instructors/writing-explorers.md")
    return next(code for code in python_examples(manual) if "def through_the_origin" in code)


def axes(scene):
    return [(panel.box, *panel.x.ends, *panel.y.ends) for panel in scene.panels]


def assert_sound(live):
    """The frame is well formed, has a sentence for a caption, and shows no NaN."""
    assert live.frame["problem"] == ""
    picture = re.sub(r'href="[^"]*"', "", live.frame["svg"])
    shown = f"{picture} {live.frame['caption']} {live.frame['controls']} {live.frame['handles']}"
    assert not re.search(r"(?<![a-z])(nan|inf)(?![a-z])|Mnan|Minf", shown, re.IGNORECASE), (
        live.values
    )
    assert ElementTree.fromstring(picture).get("aria-label").endswith(live.scene.plain_caption)
    assert live.scene.caption.endswith(".")
    assert all(0 <= handle[side] <= 1 for handle in live.frame["handles"] for side in "xy")
