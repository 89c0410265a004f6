"""An executed lesson's cells as the HTML of its page, by the rules that its deck follows too."""

import base64
import io
import re
from collections.abc import Iterator

import PIL.Image
from markupsafe import Markup
from nbformat import NotebookNode

from course.publishing import markup
from course.publishing.book.prose import Prose
from course.publishing.book.templating import render
from course.publishing.decks import outline
from course.publishing.decks.blocks import Block, Reader
from course.publishing.dependencies import files_named
from course.publishing.editions import has_tag
from course.publishing.lessons import Lesson
from course.publishing.runtime import LivePage

_WAY_ON = re.compile(r"(Previous|Next):\s*\[")


def lesson_html(
    notebook: NotebookNode, lesson: Lesson, *, notebook_url: str, publish_answers: bool
) -> str:
    """All of a lesson's page below its title."""
    live = LivePage(notebook, lesson, notebook_url=notebook_url, publish_answers=publish_answers)
    reader, prose = Reader(lesson, link_decks=True), Prose()
    _, cells = outline.split_title(notebook, lesson)
    shown = [
        {"blocks": blocks, "for_instructor": has_tag(cell, "instructor")}
        for cell in cells
        if not _is_for_notebooks(cell) and (blocks := list(_blocks(cell, reader, prose, live)))
    ]
    return render(
        "lesson.html.j2",
        cells=shown,
        scratch_heading=prose.mended("<h2>Scratch cell</h2>"),
        live=live,
        needs_files=_needs_files(notebook, lesson),
        notebook_url=notebook_url,
    )


def _needs_files(notebook: NotebookNode, lesson: Lesson) -> bool:
    """Whether its notebook uses an instructor's data, modules or exercises, which stay private."""
    beside = [lesson.path.parent / name for name in files_named(notebook, lesson)]
    return not lesson.in_course and any(path.is_file() for path in beside)


def _is_for_notebooks(cell: NotebookNode) -> bool:
    """The book has links to the previous and next page of its own, in its own order."""
    is_skipped = cell.metadata.get("slideshow", {}).get("slide_type") == "skip"
    return has_tag(cell, "notebook-only") or (is_skipped and bool(_WAY_ON.match(cell.source)))


def _blocks(cell: NotebookNode, reader: Reader, prose: Prose, live: LivePage) -> Iterator[Block]:
    if cell.cell_type == "markdown" and cell.source.strip():
        html = reader.prose(cell.source, cell)
        yield Block("prose", {"html": prose.mended(html, listed=not has_tag(cell, "instructor"))})
    elif cell.cell_type == "code" and (exercise := live.exercise(cell)):
        yield Block("live", {"html": Markup(exercise)})
    elif cell.cell_type == "code":
        if not has_tag(cell, "answer-value"):
            yield Block("code", {"html": markup.code(cell.source)})
        for block in reader.outputs(cell):
            yield from (_for_the_page(each, prose) for each in block.parts.get("blocks", [block]))


def _for_the_page(block: Block, prose: Prose) -> Block:
    if block.kind == "rich":
        return Block("rich", {"html": prose.mended(block.parts["html"], listed=False)})
    if block.kind in ("picture", "poster"):
        narrow = block.parts.get("narrow")
        sizes = {"size": _size(block.parts["src"]), "narrow_size": narrow and _size(narrow)}
        return Block(block.kind, {**block.parts, **sizes})
    return block


def _size(address: str) -> tuple[int, int] | None:
    """A picture's width and height, by which its room is kept while the page loads."""
    kind, _, content = address.partition(",")
    return None if "svg" in kind else PIL.Image.open(io.BytesIO(base64.b64decode(content))).size
