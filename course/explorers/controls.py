"""An explorer's controls. Each writes its own HTML, and `view.js` only passes on its events."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from html import escape
from typing import Any, Self

import numpy as np

from course.explorers.marks import Values
from course.explorers.wording import fixed, number

LONGEST_TOUR = 25


def steps(low: float, high: float, step: float) -> list[float]:
    """Slider stops from `low` to `high`, free of rounding noise. Whole steps give integers."""
    return [round(low + i * step, 12) for i in range(round((high - low) / step) + 1)]


def _decimals(stops: Sequence[float]) -> int:
    """None for whole numbers. Otherwise two, or as many as tell the stops apart."""
    if all(isinstance(stop, int) for stop in stops):
        return 0
    enough = (n for n in range(2, 13) if len({fixed(stop, n) for stop in stops}) == len(set(stops)))
    return next(enough, 12)


@dataclass(frozen=True)
class Slider:
    """Its stops need not be evenly spaced, and a drag may leave it between two of them."""

    name: str
    label: str
    stops: Sequence[float]
    default: float
    write: Callable[[Any], str] = fixed

    def __post_init__(self) -> None:
        if self.write is fixed:
            object.__setattr__(self, "write", partial(fixed, decimals=_decimals(self.stops)))

    @classmethod
    def over(cls, name: str, stops: Sequence[float], default: float, label: str = "") -> Self:
        """A slider that shows just enough digits to tell its stops apart."""
        step = abs(stops[1] - stops[0])
        decimals = max(0, -int(np.floor(np.log10(step) + 1e-6)))
        digits = 1 + int(np.ceil(np.log10(np.abs(stops).max() / step)))

        def write(value: float) -> str:
            return fixed(value, decimals) if 1e-5 < step < 1e5 else number(value, digits)

        return cls(name, label or name, stops, default, write)

    def position(self, value: Any) -> int:
        return int(np.abs(np.subtract(self.stops, value)).argmin())

    def within_reach(self, value: float) -> float:
        """The value, or the end of the slider that it has passed."""
        low, high = sorted([self.stops[0], self.stops[-1]])
        return min(max(value, low), high)

    def html(self) -> str:
        widest = max(len(self.write(stop)) for stop in self.stops)
        return (
            f'<label class="explorer-slider"><span>{escape(self.label)}</span>'
            f'<input type="range" data-name="{self.name}" aria-label="{escape(self.label)}" '
            f'max="{len(self.stops) - 1}">'
            f'<output aria-hidden="true" style="min-width:{widest}ch"></output></label>'
        )


@dataclass(frozen=True)
class RadioButtons:
    """One of a few named options; the first is the default."""

    name: str
    label: str
    stops: Sequence[str]

    @property
    def default(self) -> str:
        return self.stops[0]

    def position(self, value: Any) -> int:
        return self.stops.index(value)

    def write(self, value: Any) -> str:
        return str(value)

    def html(self) -> str:
        options = "".join(
            f'<label><input type="radio" data-name="{self.name}" value="{position}">'
            f"{escape(stop)}</label>"
            for position, stop in enumerate(self.stops)
        )
        return (
            f'<div class="explorer-choice" role="radiogroup" aria-label="{escape(self.label)}">'
            f"<span>{escape(self.label)}</span>{options}</div>"
        )


@dataclass(frozen=True)
class Checkbox:
    name: str
    label: str
    default: bool = False
    stops = (False, True)

    def position(self, value: Any) -> int:
        return int(value)

    def write(self, value: Any) -> str:
        return "on" if value else "off"

    def html(self) -> str:
        box = f'<input type="checkbox" data-name="{self.name}">'
        return f"<label>{box}{escape(self.label)}</label>"


@dataclass(frozen=True)
class Button:
    """Sets several values at once."""

    label: str
    values: Values

    def html(self) -> str:
        label = escape(self.label)
        return f'<button type="button" data-press="{label}">{label}</button>'


Control = Slider | RadioButtons | Checkbox


@dataclass(frozen=True)
class Tour:
    """What a deck with no kernel steps through: at each named stop, values to change."""

    label: str
    stops: Mapping[str, Values]


def tour_of(control: Control) -> Tour:
    """Evenly spread stops of one control, with its default in place of the nearest."""
    count = len(control.stops)
    positions = np.linspace(0, count - 1, min(count, LONGEST_TOUR)).round().astype(int)
    stops = [control.stops[position] for position in positions]
    stops[np.abs(positions - control.position(control.default)).argmin()] = control.default
    return Tour(control.label, {control.write(stop): {control.name: stop} for stop in stops})
