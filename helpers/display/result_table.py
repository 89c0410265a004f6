"""The DataFrame that a fit's tables and the selection functions return."""

import pandas as pd

from helpers.display.layout import html_table, text_table
from helpers.numerics.digits import aligned, p_value, to_decimals

DECIMALS = {"t": 2, "F": 2, "robust F": 2, "R²": 4, "adjusted R²": 4, "VIF": 2, "AIC": 2, "BIC": 2}
MAX_ROWS = 60  # of a longer table, the first and last five are shown, as pandas does


class ResultTable(pd.DataFrame):
    """A DataFrame that shows itself as a statistical table. Its values keep all their digits."""

    def __repr__(self) -> str:
        return text_table(self._cells())

    def _repr_html_(self) -> str:
        return html_table(self._cells())

    def _cells(self) -> list[list[str]]:
        shown = self if len(self) <= MAX_ROWS else self.iloc[[*range(5), *range(-5, 0)]]
        columns = [
            [str(self.index.name or ""), *map(str, shown.index)],
            *(
                [str(heading), *_formatted(str(heading), values)]
                for heading, values in shown.items()
            ),
        ]
        rows = [list(row) for row in zip(*columns, strict=True)]
        if len(shown) < len(self):
            rows.insert(6, [f"⋮ ({len(self):,} rows)", *[""] * self.shape[1]])
        return rows


def _formatted(heading: str, values: "pd.Series[float]") -> list[str]:
    """A column as text, blank where a value does not apply."""
    known = values.dropna().tolist()
    if values.dtype.kind != "f":
        texts = [str(value) for value in known]
    elif heading == "p":
        texts = [p_value(value) for value in known]
    elif heading.endswith("df"):
        texts = [f"{value:.0f}" for value in known]
    elif heading in DECIMALS:
        texts = [to_decimals(value, DECIMALS[heading]) for value in known]
    else:
        texts = aligned(known)
    return [texts.pop(0) if present else "" for present in values.notna()]
