"""Add to an explorer's output what a deck and a page need: its tour, drawn, and itself, packed."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from course.explorers import FRAMES_TYPE

if TYPE_CHECKING:
    from course.explorers.explorer import Explorer

_PHONE = 324  # pixels across the text of a page, on a small phone


def add_frames_to_outputs() -> None:
    """Call this in the kernel. From then on, an explorer's output also has FRAMES_TYPE."""
    from IPython.core.getipython import get_ipython

    shell: Any = get_ipython()
    formatter = shell.display_formatter.mimebundle_formatter
    formatter.for_type_by_name("course.explorers.explorer", "Explorer", with_frames)


def with_frames(explorer: "Explorer") -> tuple[dict[str, Any], dict[str, Any]]:
    from course.browser.capture import explorer_for_page

    data, metadata = explorer._repr_mimebundle_()
    data[FRAMES_TYPE] = asdict(explorer.frames()) | {
        "narrow_svgs": explorer.frames(room=_PHONE).svgs,
        "live": explorer_for_page(explorer),
    }
    return data, metadata
