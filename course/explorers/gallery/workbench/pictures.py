"""The four plots of a fit: one picture each for the form, and all together on its poster."""

import base64
import io
import textwrap
from typing import Any
from unicodedata import east_asian_width

import matplotlib
from matplotlib.figure import Figure, FigureBase

from helpers import Fit, plots

PLOTS: dict[str, dict[str, Any]] = {
    "fit": {"bands": True},
    "residuals": {},
    "qq": {},
    "leverage": {},
}


def svg_address(fit: Fit, plot: str) -> str:
    """An SVG's address. Labels stay text: the browser has scripts that matplotlib's font lacks."""
    figure, svg = Figure(figsize=(4.6, 3.7), layout="constrained"), io.BytesIO()
    _draw(figure, fit, plot)
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        figure.savefig(svg, format="svg", dpi=150)
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.getvalue()).decode()}"


def poster(fit: Fit | None, title: str) -> Figure:
    figure = Figure(figsize=(12, 7.8 if fit else 1.5), dpi=75, layout="constrained")
    figure.suptitle(_wrapped(title, 110), x=0.005, ha="left", fontsize=14, parse_math=False)
    if fit:
        for part, plot in zip(figure.subfigures(2, 2, squeeze=False).flat, PLOTS, strict=True):
            _draw(part, fit, plot)
    return figure


def describe(fit: Fit) -> str:
    """The four plots in words."""
    return (
        f"Four plots of the fit of {fit.response} on {', '.join(fit.names[1:9]) or fit.names[0]}, "
        f"with {fit.n:,} rows: the data and the fit, residuals against fitted values, a normal "
        f"Q-Q plot, and residuals against leverage. The residuals run from "
        f"{fit.residuals.min():.3g} to {fit.residuals.max():.3g}, and the largest leverage is "
        f"{fit.leverage.max():.2f}."
    )


def _draw(figure: FigureBase, fit: Fit, plot: str) -> None:
    ax = figure.subplots()
    getattr(plots, plot)(fit, ax=ax, **PLOTS[plot])
    ax.set_xlabel(_wrapped(ax.get_xlabel(), 34))
    ax.set_ylabel(_wrapped(ax.get_ylabel(), 20))
    ax.set_title(_wrapped(ax.get_title("right"), 34), loc="right", fontsize=12)
    if legend := ax.get_legend():  # within so small a panel it would hide the points
        legend.remove()
        figure.legend(
            loc="outside upper right", ncols=2, fontsize=12, frameon=False, handlelength=1
        )


def _wrapped(label: str, width: int) -> str:
    wide = any(east_asian_width(letter) == "W" for letter in label)  # as in Chinese
    return textwrap.fill(label, width * 3 // 5 if wide else width, max_lines=3, placeholder=" …")
