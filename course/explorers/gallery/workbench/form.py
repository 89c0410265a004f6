"""The workbench's stock widgets. Each changes the analysis, and then all of them show it."""

from collections.abc import Callable, Iterable
from functools import partial, reduce
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from ipywidgets import HTML, Box, Button, Checkbox, Dropdown, FileUpload, Text, VBox, Widget

from course.explorers.gallery.workbench import form_html, options, pictures
from course.explorers.gallery.workbench.analysis import Analysis
from course.explorers.gallery.workbench.options import OPTIONS
from course.explorers.gallery.workbench.table_file import MAX_UPLOAD, TableFile, keep_upload
from course.explorers.output import bundle, close_with_parts
from helpers.tables import with_answer

MAX_BOXES = 100  # thousands of widgets would freeze the browser


class Script(anywidget.AnyWidget):
    _esm = Path(__file__).with_name("browser.js").read_text(encoding="utf-8")
    _css = Path(__file__).with_name("form.css").read_text(encoding="utf-8")
    upload: Any = traitlets.List().tag(sync=True)  # the FileUpload's id, and its limit


class Workbench(Analysis, VBox):  # type: ignore[misc]
    """`table`, `formula`, `fit` and `code` follow what the form shows."""

    _reacting = False  # while True, it is Python that changes the controls

    def __init__(self, name: str) -> None:
        text, on = partial(Text, continuous_update=False), self._on
        self._file = on(text(description="File"), self._open)
        self._upload = on(FileUpload(description="Upload a file"), self._keep)
        again = Button(description="Read again")
        again.on_click(lambda _: self._react(self._read))
        self._options = {o: on(options.control(o), partial(self._change, o)) for o in OPTIONS}
        self._response = on(Dropdown(description="Response"), self.choose)
        self._find = on(text(description="Find", placeholder="part of a name"), lambda _: None)
        self._formula = on(text(description="Formula"), self.write)
        self._boxes: dict[str, Checkbox] = {}
        self._predictors, self._questions = _row("boxes", HTML("Predictors")), VBox()
        self._about, self._first_rows, self._message, self._results = (HTML() for _ in range(4))
        self._model = _row("model", self._response, self._find, self._predictors, self._formula)
        script = Script(upload=[self._upload.model_id, MAX_UPLOAD])
        script.on_msg(lambda *_: script.send(self.code))
        controls = [
            _row("file", self._file, self._upload, again),
            _row("unfold", Checkbox(description="How it is read", indent=False), self._about),
            _row("details", *self._options.values(), self._first_rows),
            self._questions,
            self._model,
        ]
        silent = _row("silent", HTML(form_html.message(form_html.NO_ANSWER)))
        results = _row("results", self._message, self._results, Button(description="Copy code"))
        super().__init__([script, silent, VBox(controls).add_class("workbench-controls"), results])
        self.add_class("workbench")._react(lambda: self._open(name))

    def _on(self, control: Widget, act: Callable[[Any], object]) -> Widget:
        control.observe(lambda change: self._react(lambda: act(change.new)), "value")
        return control

    def _react(self, change: Callable[[], object]) -> None:
        if not self._reacting:
            self._reacting = True
            try:
                self.update(change)
                self._show()
            finally:
                self._reacting = False

    def _open(self, name: str) -> None:
        self._file.value, self._find.value = name, ""
        for control in self._options.values():
            control.value = "automatic" if isinstance(control, Dropdown) else ""
        self._read(0)

    def _keep(self, files: tuple[dict[str, Any]]) -> None:
        # Emptied, so that to send the same file again is a change.
        self._upload.value = [files[0] | {"name": "", "content": b""}]
        self._open(keep_upload(**files[0]))

    def _change(self, option: str, _entry: str) -> None:
        """An answer that set the same option is withdrawn, with the answers after it."""
        self._read(next((i for i, given in enumerate(self._chosen()) if option in given), None))

    def _chosen(self) -> list[dict[str, Any]]:
        return [asked.children[1].value for asked in self._questions.children]

    def _read(self, answers_kept: int | None = None) -> None:
        """Read the file with the options in their boxes, and the first so many answers."""
        self.table = None
        _fill(self._questions, self._questions.children[:answers_kept])
        typed = {name: options.value(name, box.value) for name, box in self._options.items()}
        given = {name: value for name, value in typed.items() if value is not None}
        self.read(
            TableFile(self._file.value.strip('" '), reduce(with_answer, self._chosen(), given))
        )

    def _show(self) -> None:
        for control in self._options.values():
            control.disabled = self.source.is_bundled
        self._about.value, self._first_rows.value = form_html.about(self.table)
        self._message.value = "" if self.answers else form_html.message(self.message)
        self._formula.value, self._results.value = self.formula, self.results
        self._show_questions()
        self._model.layout.display = None if self.columns else "none"
        self._find.layout.display = None if len(self.columns) > MAX_BOXES else "none"
        if self.columns:
            self._show_picks()

    def _show_questions(self) -> None:
        """A menu stays once it is answered, for the student to choose again."""
        words = form_html.message(self.message.removeprefix("Cannot read "))
        before = self._questions.children
        asked = [box for box in before if box.children[1].index or box.children[0].value == words]
        if self.answers and all(box.children[1].index for box in asked):
            menu = Dropdown(description="Answer", options=[("choose one", {}), *self.answers])
            self._on(menu, lambda _: self._read(len(asked)))
            asked.append(_row("question", HTML(words), menu))
        _fill(self._questions, asked)

    def _show_picks(self) -> None:
        picks, wanted = self.picks.in_use(), self._find.value.casefold()
        if list(self._response.options) != self.columns:
            self._response.options = self.columns
        self._response.value = next(iter(picks.response.columns), None)
        listed = [column for column in self.columns if wanted in column.casefold()][:MAX_BOXES]
        self._boxes = {column: self._boxes.get(column) or self._box(column) for column in listed}
        for column, box in self._boxes.items():
            box.value = column in picks.predictors
            box.disabled = column in picks.response.columns and not box.value
        _fill(self._predictors, [self._predictors.children[0], *self._boxes.values()])

    def _box(self, column: str) -> Checkbox:
        box = Checkbox(
            description=form_html.label(column), description_allow_html=True, indent=False
        )
        return self._on(box, partial(self.tick, column))

    def close(self) -> None:
        _fill(self, [])
        self.layout.close()
        super().close()

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        figure = pictures.poster(self.fit, self.message or f"{self.source.name}: {self.formula}")
        alt = pictures.describe(self.fit) if self.fit else self.message
        return bundle(self, figure, title="Workbench", alt=alt)


def _row(name: str, *children: Widget) -> Box:
    return Box(children).add_class("workbench-row").add_class(f"workbench-{name}")


def _fill(box: Box, children: Iterable[Widget]) -> None:
    """Closes the widgets that leave the box: ipywidgets would keep them for ever."""
    before, box.children = box.children, tuple(children)
    for widget in set(before) - set(box.children):
        close_with_parts(widget)
