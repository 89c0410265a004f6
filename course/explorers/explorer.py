"""An explorer is controls, and a pure function from their values to a scene."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Any

from course.explorers import svg
from course.explorers.controls import Button, Control, Tour, tour_of
from course.explorers.layout import arrange
from course.explorers.live import Live
from course.explorers.marks import Values
from course.explorers.scene import WIDTH, Scene

# Scenes and frames need NumPy alone. matplotlib and Jupyter are imported by what uses them.
if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from course.explorers.view import View


@dataclass(frozen=True)
class Frames:
    """A tour, drawn. `svgs` and `captions` are HTML; `label` and `values` are plain text."""

    label: str
    values: list[str]
    default: int
    svgs: list[str]
    captions: list[str]


@dataclass(frozen=True, repr=False)
class Explorer:
    """Holds no state: each time it is displayed, a new view starts from the defaults."""

    title: str
    description: str  # what the picture shows, for readers who cannot see it
    controls: Sequence[Control]
    draw: Callable[..., Scene]  # takes each control's value by name
    _: KW_ONLY
    buttons: Sequence[Button] = ()
    dragged: Values = field(default_factory=dict)  # starting values that only handles change
    tour: Tour | None = None  # by default, the first control's stops

    @property
    def defaults(self) -> dict[str, Any]:
        return {control.name: control.default for control in self.controls} | dict(self.dragged)

    def scene(self, **changes: Any) -> Scene:
        scene = self.draw(**self.defaults | changes)
        if not isinstance(scene, Scene):
            raise TypeError(
                f"draw must end with `return Scene([panel], caption)`, "
                f"but it returned {type(scene).__name__}."
            )
        return scene

    def view(self) -> "View":
        from course.explorers.view import View

        return View(Live(self))

    def poster(self) -> "Figure":
        from course.explorers.poster import poster

        settings = (f"{c.label}: {c.write(c.default)}" for c in self.controls)
        return poster(self.scene(), "   ·   ".join(settings))

    def frames(self, room: float = WIDTH) -> Frames:
        tour = self.tour or (tour_of(self.controls[0]) if self.controls else Tour("", {"": {}}))
        scenes = [self.scene(**changes) for changes in tour.stops.values()]
        captions = [svg.caption(scene) for scene in scenes]
        start = svg.caption(self.scene())
        return Frames(
            tour.label,
            list(tour.stops),
            captions.index(start) if start in captions else 0,
            [svg.picture(arrange(scene, room), self.description) for scene in scenes],
            captions,
        )

    def __repr__(self) -> str:
        return f"Explorer: {self.title}"

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        from course.explorers.output import bundle

        return bundle(self.view(), self.poster(), title=self.title, alt=self.description)
