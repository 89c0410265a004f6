"""Categories enter X as columns of 0s and 1s, and each model gives them another meaning."""

import numpy as np

from course.explorers.controls import Checkbox, RadioButtons
from course.explorers.explorer import Explorer
from course.explorers.marks import INK, Array, Dash, Lines, Mark, Points, Shape, Text, xy
from course.explorers.matrices import DrawnMatrix
from course.explorers.scene import Axis, Box, Panel, Scene, board
from course.explorers.wording import fixed
from helpers import Fit
from helpers.data import load_arrays
from helpers.palette import GROUP_COLOURS, MODEL

_LOOKS: dict[str, tuple[Shape, Dash]] = {
    "Adelie": ("disc", "solid"),
    "Chinstrap": ("square", "dashed"),
    "Gentoo": ("up", "solid"),
}
MODELS = {
    "flipper only": ["ones", "flipper"],
    "species only": ["ones", "Chinstrap", "Gentoo"],
    "flipper + species": ["ones", "flipper", "Chinstrap", "Gentoo"],
    "flipper × species": ["ones", "flipper", "Chinstrap", "Gentoo", "flipper×C", "flipper×G"],
}
_TABLE = board(Box(12, 50, 460, 300), "Two rows of X for each species", narrowest=276)


def _design(model: str, flipper: Array, species: Array) -> Array:
    chinstrap, gentoo = species == "Chinstrap", species == "Gentoo"
    columns = {
        "ones": np.ones(len(flipper)),
        "flipper": flipper,
        "Chinstrap": chinstrap,
        "Gentoo": gentoo,
        "flipper×C": flipper * chinstrap,
        "flipper×G": flipper * gentoo,
    }
    return np.column_stack([columns[name] for name in MODELS[model]])


def groups() -> Explorer:
    """Switch between four models of penguins' body mass, and see X and the lines change."""
    penguins = load_arrays("penguins")
    columns = [penguins[name] for name in ("flipper_length_mm", "body_mass_g", "species")]
    measured = np.isfinite(columns[0] + columns[1])
    flipper, mass, species = (column[measured] for column in columns)
    examples = np.concatenate([np.flatnonzero(species == name)[:2] for name in _LOOKS])
    plot = Panel(
        Box(548, 50, 344, 274),
        Axis(168, 235, "flipper length (mm)"),
        Axis(2400, 6600, "body mass (g)"),
        "The fitted lines",
    )
    points = [
        Points(
            xy(flipper, mass)[species == name], colour, shape=shape, size=5, opacity=0.5, label=name
        )
        for (name, (shape, _)), colour in zip(_LOOKS.items(), GROUP_COLOURS, strict=False)
    ]

    def draw(model: str, centred: bool) -> Scene:
        zero = flipper.mean() if centred else 0
        fit = Fit(_design(model, flipper - zero, species), mass, names=MODELS[model])

        def on_line(name: str, lengths: Array) -> Array:
            return xy(
                lengths, fit.predict(_design(model, lengths - zero, np.full(len(lengths), name)))
            )

        marks: list[Mark] = [*points]
        if model == "flipper only":
            marks.append(Lines(on_line("Adelie", plot.x.ends), MODEL, width=3))
        else:
            for (name, (_, dash)), colour in zip(_LOOKS.items(), GROUP_COLOURS, strict=False):
                seen = Axis.around(flipper[species == name], margin=0).ends
                marks.append(Lines(on_line(name, plot.x.ends), colour, width=1, opacity=0.7))
                marks.append(Lines(on_line(name, seen), colour, width=3, dash=dash))
            if centred or model != "flipper × species":
                gap = np.vstack(
                    [on_line(name, flipper.mean(keepdims=True)) for name in ("Adelie", "Gentoo")]
                )
                marks += [Lines(gap, INK, width=2.5), Points(gap, INK, size=6)]
        table = _TABLE.showing(*_table(fit, fit.X[examples], centred))
        return Scene([table, plot.showing(*marks)], _caption(model, fit, zero))

    return Explorer(
        "categories in a model",
        "Six rows of the design matrix and the fitted coefficients, and a plot of body mass "
        "against flipper length for three species of penguin, with the model's lines.",
        [
            RadioButtons("model", "model", list(MODELS)),
            Checkbox("centred", "centre flipper length"),
        ],
        draw,
    )


def _table(fit: Fit, examples: Array, centred: bool) -> list[Mark]:
    decimals = [int(centred and "flipper" in name) for name in fit.names]
    rows = [
        [fixed(value, places if value else 0) for value, places in zip(row, decimals, strict=True)]
        for row in examples
    ]
    # Without commas, to fit six columns on a phone.
    values = [fixed(value, int(abs(value) < 100)).replace(",", "") for value in fit.coefficients]
    X, b = DrawnMatrix(rows, 31, 52, (68, 31)), DrawnMatrix([values], 31, 260, (68, 31))
    marks: list[Mark] = [
        Text((0, b.centres[0, 0, 1]), "bᵀ", bold=True, align="left"),
        X.headings(fit.names, staggered=len(fit.names) > 2),
    ]
    heights = X.centres[:, 0, 1].reshape(-1, 2)
    for pair, (name, (shape, _)), colour in zip(
        heights, _LOOKS.items(), GROUP_COLOURS, strict=False
    ):
        marks.append(Points(xy(11, pair), colour, shape=shape, label=name))
    if "Gentoo" in fit.names:
        marks += [grid.shade(GROUP_COLOURS[2], column=fit.names.index("Gentoo")) for grid in (X, b)]
    return [*marks, *X.written(), *b.written()]


def _caption(model: str, fit: Fit, zero: float) -> str:
    b = dict(zip(fit.names, fit.coefficients, strict=True))
    if model == "flipper only":
        return (
            "There is no Gentoo coefficient: all three species share one line, which rises by "
            f"**{fixed(b['flipper'], 1)} g** for each mm of flipper length."
        )
    where = {
        "species only": "on average, whatever their flipper lengths",
        "flipper + species": "of the same flipper length, at any length (the vertical line)",
        "flipper × species": (
            f"when both have the mean flipper length, {fixed(zero, 0)} mm (the vertical line)"
            if zero
            else "when both have flippers of length 0, which no penguin has"
        ),
    }
    return (
        f"The Gentoo coefficient is **{fixed(b['Gentoo'], 0)} g**: the fitted mass of a Gentoo "
        f"minus that of an Adelie {where[model]}."
    )
