"""Markdown and Python as HTML. Mathematics is left in elements of class `math`, for MathJax."""

import base64
import html
import mimetypes
import re
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from markupsafe import Markup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from course.publishing import reads

DECK_SUFFIX = ".slides.html"
PICTURE = re.compile(
    r"""(?P<start><img\b[^>]*?\ssrc=)(["']?)(?P<address>.*?)\2(?=[\s>]|/>)""", re.IGNORECASE
)

_LESSON_LINK = re.compile(r"(?:.*/)?(?P<name>[^/]+)\.ipynb(?P<anchor>#.*)?")
_WEB_LINK = re.compile(r"(https?|mailto):")
_NOT_A_FILE = re.compile(r"(https?|mailto|data|ftp|tel|doi):|//", re.IGNORECASE)


def prose(source: str, folder: Path, *, link_decks: bool) -> Markup:
    """Markdown, with the pictures that it names in `folder` embedded.

    A link to a lesson leads to its deck, or with `link_decks` off is plain text.
    Raises FileNotFoundError for a picture that is missing.
    """

    def embedded(picture: re.Match[str]) -> str:
        if not (name := file_name(picture)):
            return picture[0]
        kind, _ = mimetypes.guess_type(name)
        reads.note(folder / name)
        content = base64.b64encode((folder / name).read_bytes()).decode()
        return f'{picture["start"]}"data:{kind or "image/png"};base64,{content}"'

    page = MarkdownWithMath(renderer=_Renderer(link_decks)).render(source)
    return Markup(PICTURE.sub(embedded, page))


def as_in_notebook(source: str) -> str:
    """Markdown, with its links and pictures as they were written."""
    page: str = MarkdownWithMath(renderer=_Plain()).render(source)
    return page


def file_name(link: re.Match[str]) -> str:
    """The file that a link's `address` names. It is empty for the web, or a place on the page."""
    address = html.unescape(link["address"])
    return "" if _NOT_A_FILE.match(address) else unquote(urlsplit(address).path)


def code(source: str) -> Markup:
    return Markup(IPythonRenderer().block_code(source, "python"))


class _Plain(IPythonRenderer):
    def __init__(self) -> None:
        super().__init__(escape=False, exclude_anchor_links=True)

    def image(self, text: str, url: str, title: str | None = None) -> str:
        # nbconvert's own raises an error on "attachment:", which a lesson file cannot have.
        return super().image(text, url.removeprefix("attachment:"), title)


class _Renderer(_Plain):
    def __init__(self, link_decks: bool) -> None:
        super().__init__()
        self.link_decks = link_decks

    def inline_math(self, body: str) -> str:
        return f'<span class="math">${self.escape_html(body)}$</span>'

    def block_math(self, body: str) -> str:
        return f'<span class="math">$${self.escape_html(body)}$$</span>'

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(rf"\begin{{{name}}}{body}\end{{{name}}}")

    def link(self, text: str, url: str, title: str | None = None) -> str:
        if _WEB_LINK.match(url) or (self.link_decks and url.startswith("#")):
            return super().link(text, url, title)
        if self.link_decks and (lesson := _LESSON_LINK.fullmatch(url)):
            deck = quote(unquote(lesson["name"])) + DECK_SUFFIX + (lesson["anchor"] or "")
            return super().link(text, deck, title)
        return text  # no other file travels with a deck
