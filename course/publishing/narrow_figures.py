"""Draw each figure a second time, for a phone: narrower, with its panels one above another.

The usual picture would have to shrink there until its text could not be read.
"""

import base64
import copy
import io
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.figure import Figure

NARROW_TYPE = "application/vnd.course.narrow-png"

_WIDTH, _PANEL_HEIGHT = 4.8, 3.5  # inches; on a phone, 12-point text is then 12 pixels high
_DPI = 150


def add_to_outputs() -> None:
    """Call this in the kernel. From then on, a figure's output also has NARROW_TYPE."""
    from IPython.core.getipython import get_ipython

    shell: Any = get_ipython()
    formatter = shell.display_formatter.mimebundle_formatter
    formatter.for_type_by_name("matplotlib.figure", "Figure", _bundle)


def narrowed(figure: "Figure") -> "Figure | None":
    """A narrow copy. None if the figure is not a plain grid of panels, like those of `panels`."""
    import matplotlib.pyplot as plt
    from matplotlib.ticker import AutoLocator

    grids = {ax.get_gridspec() for ax in figure.axes}
    grid = grids.pop() if len(grids) == 1 else None
    if not grid or grid.nrows * grid.ncols != len(figure.axes):
        return None
    if not figure.get_constrained_layout():
        return None

    narrow = copy.deepcopy(figure)
    plt.close(narrow)  # or the notebook would show the copy too
    count = len(narrow.axes)
    column = narrow.add_gridspec(count, 1, hspace=0.08)
    for row, ax in enumerate(narrow.axes):
        ax.set_subplotspec(column[row])
        if not ax.yaxis.get_tick_params().get("labelleft", True):  # it used its neighbour's axis
            ax.tick_params(labelleft=True)
            ax.set_ylabel(narrow.axes[0].get_ylabel())
        if isinstance(ticks := ax.xaxis.get_major_locator(), AutoLocator):
            ticks.set_params(nbins=6)  # more labels would touch
        ax.title.set_wrap(True)
    narrow.set_size_inches(_WIDTH, figure.get_figheight() if count == 1 else _PANEL_HEIGHT * count)
    return narrow


def _bundle(figure: "Figure") -> dict[str, str]:
    import PIL.Image

    if not (narrow := narrowed(figure)):
        return {}
    drawn, png = io.BytesIO(), io.BytesIO()
    narrow.savefig(drawn, format="tiff", dpi=_DPI, bbox_inches="tight")
    # So few colours look the same, in a third of the bytes.
    picture = PIL.Image.open(drawn).convert("RGB")
    picture.quantize(256, PIL.Image.Quantize.MAXCOVERAGE).save(png, "png")
    return {NARROW_TYPE: base64.b64encode(png.getvalue()).decode()}
