"""Everything for writing an explorer: `from course.explorers.kit import Explorer, Slider, ...`."""

from course.explorers.controls import Button, Checkbox, RadioButtons, Slider, Tour, steps, tour_of
from course.explorers.explorer import Explorer
from course.explorers.marks import (
    INK,
    Areas,
    Handle,
    Image,
    Lines,
    Points,
    Text,
    band,
    boxes,
    circle,
    segments,
    xy,
)
from course.explorers.sample import observations
from course.explorers.scene import LEFT, RIGHT, WIDE, Axis, Box, Panel, Scene, board
from course.explorers.ticks import round_steps
from course.explorers.wording import fixed, number, percent
from helpers.palette import DATA, FITTED, GUIDE, MODEL, RESIDUAL, RIVAL

__all__ = [
    "DATA",
    "FITTED",
    "GUIDE",
    "INK",
    "LEFT",
    "MODEL",
    "RESIDUAL",
    "RIGHT",
    "RIVAL",
    "WIDE",
    "Areas",
    "Axis",
    "Box",
    "Button",
    "Checkbox",
    "Explorer",
    "Handle",
    "Image",
    "Lines",
    "Panel",
    "Points",
    "RadioButtons",
    "Scene",
    "Slider",
    "Text",
    "Tour",
    "band",
    "board",
    "boxes",
    "circle",
    "fixed",
    "number",
    "observations",
    "percent",
    "round_steps",
    "segments",
    "steps",
    "tour_of",
    "xy",
]
