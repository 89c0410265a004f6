"""Answer the requests of one page. Both they and the answers are JSON."""

import base64
import json
import pickle
import sys
from typing import TYPE_CHECKING, Any

from course.browser import packages
from course.browser.unpacking import Names, unpack

if TYPE_CHECKING:
    from course.explorers.live import Action, Live


class Session:
    """A request is {"do": the name of a method, ...its arguments}."""

    def __init__(self) -> None:
        sys.meta_path.insert(0, packages.Refusal)
        self._explorers: dict[str, Live] = {}
        self._answers: Names = {}  # what the reader's exercises have defined
        self._scratch: Names = {}

    def answer(self, text: str) -> str:
        request = json.loads(text)
        try:
            return json.dumps(getattr(self, request.pop("do"))(**request))
        except Exception as error:
            return json.dumps({"error": f"{type(error).__name__}: {error}"})

    def act(
        self, explorer: str, actions: list["Action"], packed: str = "", state: str = ""
    ) -> dict[str, Any]:
        """The next frame. With its `state`, a new session can carry on after Stop."""
        if packed:
            from course.explorers.live import Live

            live = self._explorers[explorer] = Live(unpack(packed))
            if state:
                live.values = pickle.loads(base64.b64decode(state))
                live.scene = live.explorer.scene(**live.values)
        live = self._explorers[explorer]
        frame = live.act(*actions)
        return {"frame": frame, "state": base64.b64encode(pickle.dumps(live.values)).decode()}

    def tour(self, packed: str) -> dict[str, Any]:
        """The captions of the explorer's frames, to compare with those that its notebook gave."""
        return {"captions": unpack(packed).frames().captions}

    def run(
        self,
        cell: str,
        source: str,
        given: Names,
        exercises: Names,
        is_scratch: bool = False,
        words_for: str = "",
    ) -> dict[str, Any]:
        """Run an exercise's cell, or the scratch cell, which keeps its names between runs.

        `words_for` names an exercise for which `source` is an answer in words, and not code.
        """
        from course.browser.cells import CellRun

        if words_for:
            source = f"check({words_for!r}, {source!r})"
        run = CellRun(given, exercises)
        names = run.starting_names(self._answers)
        before = dict(names)
        if is_scratch:
            names |= self._scratch
        run.execute(source, f"<{cell}>", names)
        defined = {name: value for name, value in names.items() if value is not before.get(name)}
        (self._scratch if is_scratch else self._answers).update(defined)
        return {"html": run.html, "statuses": run.statuses, "failed": run.failed}
