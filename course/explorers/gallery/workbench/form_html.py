"""The workbench's HTML. Everything that came from a file or a student is escaped here."""

import re
from html import escape

import pandas as pd

from course.explorers.gallery.workbench.pictures import PLOTS, describe, svg_address
from helpers import Fit
from helpers.display.layout import as_typed, html_table

NO_ANSWER = (
    "Python is not answering. If it is busy, wait. If it has restarted or stopped, copy the code "
    "of a fit that you want to keep, and then choose Run > Run All Cells."
)


def label(text: str) -> str:
    """For a widget's description, in which ipywidgets looks for mathematics before HTML."""
    hidden = re.sub(r"[$\\`]", lambda sign: f"&#{ord(sign[0])};", as_typed(text))
    return f'<span title="">{hidden}</span>'


def message(text: str) -> str:
    return f'<p class="workbench-message" role="alert">{as_typed(text)}</p>' if text else ""


def about(table: pd.DataFrame | None) -> tuple[str, str]:
    """The table's size with what was left out of it, and its first rows."""
    if table is None:
        return "", ""
    size = f"{len(table):,} rows and {table.shape[1]:,} columns were read."
    corner = table.iloc[:3, :30].astype(str).fillna("(missing)")
    rows = [[str(cell)[:40] for cell in row] for row in corner.itertuples()]
    first_rows = _scrolling(html_table([["row", *corner.columns], *rows]), "The first rows")
    return as_typed(" ".join([size, *table.attrs.get("left_out", [])])), first_rows


def results(fit: Fit, code: str) -> str:
    pictures = "".join(f'<img alt="{plot}" src="{svg_address(fit, plot)}">' for plot in PLOTS)
    return (
        f"{_scrolling(fit._repr_html_(), 'The fit')}"
        f'<div class="workbench-plots" role="img" aria-label="{escape(describe(fit))}">{pictures}'
        f"</div>{_scrolling(f'<pre>{as_typed(code)}</pre>', 'The code')}"
    )


def _scrolling(html: str, name: str) -> str:
    return f'<div class="workbench-wide" tabindex="0" role="group" aria-label="{name}">{html}</div>'
