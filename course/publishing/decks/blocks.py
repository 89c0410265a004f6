"""What each cell of an executed lesson shows, on a slide or in a handout."""

import ast
import base64
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from nbconvert.filters.ansi import strip_ansi
from nbformat import NotebookNode

from course.explorers import FRAMES_TYPE
from course.explorers.saving import STILL_CAPTION, WIDGET_TYPE
from course.publishing import markup
from course.publishing.editions import has_tag, student_edition
from course.publishing.lessons import Lesson
from course.publishing.narrow_figures import NARROW_TYPE
from course.publishing.running import IMAGES

_CHECK = re.compile(r"^check\(.*?\)[ \t]*(#[^\n]*)?$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Block:
    """One thing to see. `kind` names the macro in blocks.html.j2 that draws it from `parts`."""

    kind: str
    parts: Mapping[str, Any] = field(default_factory=dict)

    @property
    def fills_slide(self) -> bool:
        """The same for a widget, live or still, so that the speaker view keeps in step."""
        return self.kind in ("explorer", "widget", "still", "poster", "group")


class Reader:
    """Turns the cells of one lesson into blocks."""

    def __init__(self, lesson: Lesson, *, link_decks: bool) -> None:
        self._lesson = lesson
        self._link_decks = link_decks
        self._stubs = {cell.id: cell.source for cell in student_edition(lesson).cells}

    def prose(self, source: str, cell: NotebookNode) -> str:
        try:
            return markup.prose(source, self._lesson.path.parent, link_decks=self._link_decks)
        except (FileNotFoundError, IsADirectoryError) as error:
            problem = f"Its picture {error.filename} is missing. Correct the name, or remove it."
            raise self._lesson.fault(cell.source, problem) from None

    def blocks(self, cell: NotebookNode, *, on_paper: bool = False) -> list[Block]:
        if cell.cell_type == "markdown":
            return self._markdown(cell, on_paper)
        if cell.cell_type != "code":
            return []
        outputs = self.outputs(cell)
        stub = self._stubs.get(cell.id, cell.source)
        if has_tag(cell, "answer-value"):
            return [Block("value", block.parts) for block in outputs]
        if has_tag(cell, "exercise") or stub != cell.source:
            return self._exercise(stub, cell, outputs)
        if _shows_code(cell, outputs, on_paper):
            return [Block("code", {"html": markup.code(cell.source)}), *outputs]
        return outputs

    def _markdown(self, cell: NotebookNode, on_paper: bool) -> list[Block]:
        if not cell.source.strip():
            return []
        html = self.prose(cell.source, cell)
        stub = self._stubs.get(cell.id, cell.source)
        if not on_paper and not stub.endswith(cell.source):  # it holds an answer in words
            return [Block("exercise", {"stub": self.prose(stub, cell), "solution": html})]
        return [Block("instructor" if has_tag(cell, "instructor") else "prose", {"html": html})]

    def _exercise(self, stub: str, cell: NotebookNode, outputs: list[Block]) -> list[Block]:
        """The stub, and the solution if this edition has it. The check is for notebooks only."""
        parts: dict[str, str] = {"stub": markup.code(_without_check(stub))}
        if cell.source == stub:
            return [Block("exercise", parts)]
        parts["solution"] = markup.code(_without_check(cell.source))
        for output in cell.outputs:
            if output.get("metadata", {}).get("exercise", {}).get("status") == "compared":
                parts["solution"] = self.prose(output.data["text/markdown"], cell)
        return [Block("exercise", parts), *([] if _CHECK.search(cell.source) else outputs)]

    def outputs(self, cell: NotebookNode) -> list[Block]:
        blocks = [block for output in cell.outputs if (block := self._output(output, cell))]
        if not any(block.kind == "still" or block.parts.get("stock") for block in blocks):
            return blocks
        # `interact` gives one output when live and several when still, and returns its function.
        kept = [b for b in blocks if not b.parts.get("text", "").startswith("<function ")]
        return [Block("group", {"blocks": kept})]

    def _output(self, output: NotebookNode, cell: NotebookNode) -> Block | None:
        """The richest form of an output, in JupyterLab's order of preference."""
        if output.output_type == "stream":
            return _text(output.text, warning=output.name == "stderr")
        if output.output_type == "error":
            return _text(f"{output.ename}: {output.evalue}", warning=True)
        data, picture = output.data, _picture(output, cell)
        if WIDGET_TYPE in data:
            view = {WIDGET_TYPE: data[WIDGET_TYPE]}
            return Block("widget", {"view": view, "stock": not picture})
        if FRAMES_TYPE in data:
            return Block("explorer", {"frames": data[FRAMES_TYPE], "poster": picture})
        if STILL_CAPTION in output.metadata:
            return Block("still", {"caption": output.metadata[STILL_CAPTION]})
        if picture and output.metadata.get("was_widget"):
            return Block("poster", picture)
        if "text/html" in data:
            return Block("rich", {"html": data["text/html"]})
        if "text/markdown" in data:
            return Block("rich", {"html": self.prose(data["text/markdown"], cell)})
        if "text/latex" in data:
            return Block("latex", {"tex": data["text/latex"]})
        return Block("picture", picture) if picture else _text(data.get("text/plain", ""))


def _without_check(source: str) -> str:
    return _CHECK.sub("", source).strip()


def _shows_code(cell: NotebookNode, outputs: list[Block], on_paper: bool) -> bool:
    """Whether the code is part of the point, and not only the means to a picture or a matrix."""
    if has_tag(cell, "show-code") or has_tag(cell, "instructor"):
        return True
    draws = any(block.kind == "picture" or block.fills_slide for block in outputs)
    try:
        statements = ast.parse(cell.source).body
    except SyntaxError:  # IPython's own syntax, such as %time
        return not draws
    if on_paper:  # a reader with no lecturer needs to see where each name and number came from
        return not (draws and all(isinstance(line, ast.Expr) for line in statements))
    only_shows = all(re.match(r"(helpers\.)?show\(", ast.unparse(line)) for line in statements)
    return not (draws or only_shows)


def _text(text: str, *, warning: bool = False) -> Block | None:
    plain = strip_ansi(text).strip("\n")
    return Block("text", {"text": plain, "warning": warning}) if plain.strip() else None


def _picture(output: NotebookNode, cell: NotebookNode) -> dict[str, str] | None:
    for kind in IMAGES:
        if content := output.data.get(kind):
            if kind == "image/svg+xml":  # the one kind that a notebook holds as text
                content = base64.b64encode(content.encode()).decode()
            alt = output.metadata.get(kind, {}).get("alt") or cell.metadata.get("alt", "")
            picture = {"src": f"data:{kind};base64,{content.strip()}", "alt": alt}
            if narrow := output.data.get(NARROW_TYPE):
                picture["narrow"] = f"data:image/png;base64,{narrow}"
            return picture
    return None
