"""One cell output that holds a live widget, and a poster for when there is no kernel."""

import base64
import io
import math
import os
import warnings
from typing import Any

import PIL.Image
from IPython.core.getipython import get_ipython
from ipywidgets import Widget
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from course.explorers.saving import WIDGET_TYPE

_SHARPNESS = 1.5  # pixels of the PNG for each pixel of the figure
_SCALE = 0.935  # a poster then fits a laptop's notebook, and its smallest text is 12 pixels
_STILL = "This is a still picture.", "To use it, choose Run > Run All Cells."

# For each notebook cell: the request that last ran it, and the widgets that run showed.
_shown: dict[str, tuple[str, list[Widget]]] = {}


def bundle(
    widget: Widget, figure: Figure, *, title: str, alt: str
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The data and metadata for `_repr_mimebundle_`."""
    _replace_earlier_run(widget)
    png, about = encoded_poster(_drawn(figure), alt, with_notice=not is_for_decks())
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    data = {WIDGET_TYPE: view, "image/png": png, "text/plain": f"Explorer: {title}"}
    return data, {"image/png": about}


def encoded_poster(
    picture: PIL.Image.Image, alt: str, *, with_notice: bool
) -> tuple[str, dict[str, Any]]:
    """The PNG and its metadata, as an output holds them."""
    if with_notice:
        picture, alt = _under_notice(picture), " ".join([alt, *_STILL])
    width, height = (math.ceil(side / _SHARPNESS * _SCALE) for side in picture.size)
    # Unconfined, a poster scrolls in a narrow window, and does not shrink until it is unreadable.
    about = {"alt": alt, "width": width, "height": height, "unconfined": True}
    return base64.b64encode(_png(picture)).decode(), about


def is_for_decks() -> bool:
    """Whether this notebook is being run to make slides or a handout, and not to be opened."""
    return bool(os.environ.get("COURSE_FRAMES"))


def _drawn(figure: Figure) -> PIL.Image.Image:
    figure.set_dpi(figure.dpi * _SHARPNESS)
    with warnings.catch_warnings():
        # The reader's labels may be in a script that the live view has and matplotlib lacks.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        pixels, size = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    return PIL.Image.frombytes("RGBA", size, pixels).convert("RGB")


def _under_notice(picture: PIL.Image.Image) -> PIL.Image.Image:
    """The picture, under a band that says how to bring it alive. Its lines fit a phone."""
    notice = Figure(figsize=(picture.width / _SHARPNESS / 100, 0.46), dpi=100, facecolor="#fff3cd")
    for y, line, weight in zip((0.58, 0.18), _STILL, ("bold", "normal"), strict=True):
        notice.text(0.008, y, line, size=9.3, weight=weight, color="#212121")
    band = _drawn(notice)
    both = PIL.Image.new("RGB", (picture.width, band.height + picture.height), "white")
    both.paste(band)
    both.paste(picture, (0, band.height))
    return both


def _png(picture: PIL.Image.Image) -> bytes:
    png = io.BytesIO()
    picture.quantize(128).save(png, "png")  # so few colours look the same, in a third of the bytes
    return png.getvalue()


def _replace_earlier_run(widget: Widget) -> None:
    """Closes what this cell showed when it last ran: ipywidgets would keep it for ever."""
    shell: Any = get_ipython()
    request = shell.get_parent() if hasattr(shell, "get_parent") else {}  # only a kernel has one
    cell = request.get("metadata", {}).get("cellId")
    if cell is None:
        return
    run, widgets = _shown.get(cell, ("", []))
    if run != request["header"]["msg_id"]:
        for earlier in widgets:
            if earlier is not widget:
                close_with_parts(earlier)
        widgets = []
    _shown[cell] = request["header"]["msg_id"], [*widgets, widget]


def close_with_parts(widget: Widget) -> None:
    """ipywidgets leaves a closed widget's layout, style and children open."""
    parts = [getattr(widget, name, None) for name in ("layout", "style")]
    widget.close()
    for part in [*parts, *getattr(widget, "children", ())]:
        if isinstance(part, Widget):
            close_with_parts(part)
