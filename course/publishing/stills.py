"""What stands for a widget's controls, such as those of `interact`, when Python is not running.

`interact` draws its figure first, and then displays its controls, whose text form is a repr.
nbval compares that text, so it has to stay. A picture beside it is what the reader sees.
"""

import base64
import copy
import io
import textwrap
from collections.abc import Mapping
from typing import Any

from nbformat import NotebookNode
from PIL import Image, ImageDraw, ImageFont

from course.explorers import FRAMES_TYPE
from course.explorers.saving import STILL_CAPTION
from course.publishing.narrow_figures import NARROW_TYPE

States = Mapping[str, Mapping[str, Any]]  # what the kernel said of each widget, by its id

_SHARPNESS = 2  # picture pixels to a screen pixel


def add_label(output: NotebookNode, widget: str, states: States) -> None:
    """Give a widget's output a picture of a line of text, which says how its controls are set."""
    from matplotlib.font_manager import findfont  # slow to import, and seldom needed

    settings = ", ".join(_settings(widget, states))
    caption = f"A still picture, with {settings}." if settings else "A still picture."
    text = f"{caption} For the controls, run the cells above and this one."
    font = ImageFont.truetype(findfont("DejaVu Sans:style=normal:weight=normal"), 13 * _SHARPNESS)
    lines = textwrap.wrap(text, 100)
    width, height = round(max(map(font.getlength, lines))) + 32, 30 * len(lines) + 24
    label = Image.new("L", (width, height), 242)
    ImageDraw.Draw(label).text((16, 11), "\n".join(lines), fill=40, font=font)
    png = io.BytesIO()
    label.save(png, "png")
    output.data["image/png"] = base64.b64encode(png.getvalue()).decode()
    size = {"width": width // _SHARPNESS, "height": height // _SHARPNESS}
    output.metadata["image/png"] = {"alt": text, **size}
    output.metadata[STILL_CAPTION] = caption


def as_poster(output: NotebookNode) -> NotebookNode:
    """An output that was made for a deck, as a notebook keeps it."""
    output = copy.deepcopy(output)
    for kind in (FRAMES_TYPE, NARROW_TYPE):
        output.get("data", {}).pop(kind, None)
    metadata = output.get("metadata", {})
    if metadata.get("was_widget") and STILL_CAPTION not in metadata and "image/png" in output.data:
        from course.explorers.output import encoded_poster  # it imports matplotlib

        picture = Image.open(io.BytesIO(base64.b64decode(output.data["image/png"])))
        alt = metadata.get("image/png", {}).get("alt", "")
        output.data["image/png"], metadata["image/png"] = encoded_poster(
            picture, alt, with_notice=True
        )
    return output


def _settings(widget: str, states: States) -> list[str]:
    state = states.get(widget.removeprefix("IPY_MODEL_"), {})
    if "children" in state:
        return [setting for child in state["children"] for setting in _settings(child, states)]
    value = state.get("value")
    if isinstance(state.get("index"), int):  # a menu
        value = state["_options_labels"][state["index"]]
    if value is None or not state.get("description"):
        return []
    written = f"{value:g}" if isinstance(value, float) else value
    return [f"{state['description']} = {written}"]
