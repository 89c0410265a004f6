"""Arrange an executed lesson's cells, by their slide marks, into slides or into a handout."""

import re
from dataclasses import dataclass, field
from itertools import groupby

from markupsafe import Markup
from nbformat import NotebookNode

from course.publishing.decks.blocks import Block, Reader
from course.publishing.editions import has_tag
from course.publishing.lessons import Lesson

_TITLE = re.compile(r"\A\s*# +(?P<title>.+)\n?")
_HEADING = re.compile(r"\s*<h(?P<level>[1-6])>(?P<text>.*?)</h\1>")
_SECTION = re.compile(r"<h2>(.*?)</h2>")


@dataclass
class Slide:
    section: str | None = None  # HTML: the `##` heading above it; None if it shows that itself
    anchor: str = ""  # JupyterLab's name for its heading, so that links to the heading work
    steps: list[tuple[int, Block]] = field(default_factory=list)  # step 0 shows at once
    notes: list[Block] = field(default_factory=list)
    asides: list[Block] = field(default_factory=list)  # the notes that are for the instructor
    heading: str = ""  # HTML: its own first heading, or that of the slide that it continues

    @property
    def is_filled(self) -> bool:
        return any(block.fills_slide for _, block in self.steps)

    def add(self, blocks: list[Block], *, fragment: bool) -> None:
        step = self.steps[-1][0] if self.steps else 0
        # A stub belongs with its prompt: it is the solution that waits for a key.
        if blocks and blocks[0].kind == "exercise":
            fragment = "solution" in blocks[0].parts
        elif not self.steps:
            fragment = False
        self.steps += [(step + fragment, block) for block in blocks]


def split_title(notebook: NotebookNode, lesson: Lesson) -> tuple[str, list[NotebookNode]]:
    """The lesson's title, as plain text, and its cells without that heading."""
    for place, cell in enumerate(notebook.cells):
        if _mark(cell) in ("skip", "notes"):
            continue
        if cell.cell_type == "markdown" and (found := _TITLE.match(cell.source)):
            rest = NotebookNode(cell, source=cell.source[found.end() :], metadata=NotebookNode())
            return found["title"].strip(), [
                *notebook.cells[:place],
                rest,
                *notebook.cells[place + 1 :],
            ]
        break
    new_slide = NotebookNode(cell_type="raw", metadata={"slideshow": {"slide_type": "slide"}})
    return lesson.name, [new_slide, *notebook.cells]


def slides(cells: list[NotebookNode], reader: Reader) -> list[Slide]:
    """The title slide, then every slide that has something on it."""
    deck, section = [Slide()], ""
    for cell in cells:
        mark = _mark(cell)
        is_spoken = cell.cell_type == "markdown" or has_tag(cell, "instructor")
        if mark == "skip" or (mark == "notes" and not is_spoken):
            continue
        if mark in ("slide", "subslide"):
            deck.append(Slide(section))
        blocks = reader.blocks(cell, on_paper=mark == "notes")
        is_prose = cell.cell_type == "markdown" and blocks and not has_tag(cell, "instructor")
        html = (blocks[0].parts.get("stub") or blocks[0].parts["html"]) if is_prose else ""
        section = [section, *_SECTION.findall(html)][-1]
        if mark == "notes":
            (deck[-1].asides if has_tag(cell, "instructor") else deck[-1].notes).extend(blocks)
            continue
        for fills, run in groupby(blocks, lambda block: block.fills_slide):
            if fills:
                for block in run:
                    _give_whole_slide(deck, block, section)
                continue
            if deck[-1].is_filled:
                deck.append(Slide(section, heading=deck[-1].heading))
            if not deck[-1].steps and (heading := _HEADING.match(html)):
                _name(deck, heading)
            deck[-1].add(list(run), fragment=mark == "fragment")
    return [deck[0], *(slide for slide in deck[1:] if slide.steps)]


def reading_order(cells: list[NotebookNode], reader: Reader) -> list[Block]:
    """The slides with their notes between them, in reading order."""
    kept = [cell for cell in cells if _mark(cell) != "skip"]
    return [block for cell in kept for block in reader.blocks(cell, on_paper=True)]


def _give_whole_slide(deck: list[Slide], block: Block, section: str) -> None:
    """Put an explorer on a slide that holds nothing else but one line for its heading."""
    slide = deck[-1]
    shown = "".join(earlier.parts.get("html", earlier.kind) for _, earlier in slide.steps)
    if len(deck) == 1 or _HEADING.sub("", shown, count=1).strip():
        deck.append(slide := Slide(heading=slide.heading))
    slide.section = section
    slide.steps = [(0, block)]


def _name(deck: list[Slide], heading: re.Match[str]) -> None:
    deck[-1].heading = heading["text"]
    anchor = Markup(heading["text"]).striptags().replace(" ", "-")
    if all(slide.anchor != anchor for slide in deck):
        deck[-1].anchor = anchor
    if heading["level"] == "2":
        deck[-1].section = None


def _mark(cell: NotebookNode) -> str:
    if has_tag(cell, "instructor"):  # whatever else it says, it is never projected
        return "notes"
    mark: str = cell.metadata.get("slideshow", {}).get("slide_type", "-")
    return mark
