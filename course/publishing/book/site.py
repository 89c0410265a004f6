"""Write the book's pages. A lesson that is not exported again is read back from its own page."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup, Comment

from course.files import write_whole
from course.publishing.book.prose import with_links_to
from course.publishing.book.surroundings import surround
from course.publishing.book.templating import render
from course.publishing.book.words import Section, sections
from course.publishing.folder import BOOK_ASSETS, INDEX, SEARCH, Exported
from course.publishing.runtime import progress_html

_BEGINS, _ENDS = "<!-- The lesson begins. -->", "<!-- The lesson ends. -->"


def write_book(
    folder: Path, entries: Sequence[Exported], new: Mapping[Exported, str], *, solutions: bool
) -> None:
    """Write every page. `new` has the HTML of the lessons that were just run."""
    found = {entry: new.get(entry) or _read_back(entry) for entry in entries}
    lessons = {entry: html for entry, html in found.items() if html}
    outlines = {_address(entry): sections(entry.title, html) for entry, html in lessons.items()}
    exercises = {_address(entry): _exercises(html) for entry, html in lessons.items()}
    surroundings = surround(outlines, {_address(each) for each in lessons if each.is_problem_set})

    shared = {"solutions": solutions, "glossary": _glossary(outlines)}
    sidebar = render("sidebar.html.j2", progress=progress_html(exercises), **shared)
    pages = {entry.page.name for entry in lessons}

    def write(address: str, title: str, article: str, entry: Exported | None = None) -> None:
        head = render("head.html.j2", title=title, entry=entry, **shared)
        parts = {"head": head, "sidebar": sidebar, "article": article}
        write_whole(folder / unquote(address), _filled(surroundings.pages[address], parts).encode())
        if address in surroundings.texts:  # a search quotes from this
            text = render("text.html.j2", title=title, text=surroundings.texts[address], **shared)
            write_whole(texts / unquote(address), text.encode())

    texts = folder / BOOK_ASSETS / "text"
    texts.mkdir(parents=True, exist_ok=True)
    for stale in texts.glob("*.html"):
        stale.unlink()
    for name, content in surroundings.assets.items():
        (folder / BOOK_ASSETS / name).parent.mkdir(exist_ok=True)
        write_whole(folder / BOOK_ASSETS / name, content)
    for entry, html in lessons.items():
        top = render("top.html.j2", entry=entry, **shared)
        article = top + _BEGINS + with_links_to(pages, html) + _ENDS
        write(_address(entry), entry.title, article, entry)
    write(SEARCH, "Search", render("search.html.j2"))
    write(INDEX, "Contents", render("front.html.j2", entries=entries, paged=lessons, **shared))


def _address(entry: Exported) -> str:
    return quote(entry.page.name)


def _read_back(entry: Exported) -> str:
    """The HTML of a lesson in its page. It is empty if the folder has only the lesson's slides."""
    page = entry.page.read_bytes().decode("utf-8", "replace") if entry.page.is_file() else ""
    return page.partition(_BEGINS)[2].rpartition(_ENDS)[0]


def _exercises(html: str) -> list[str]:
    opening = BeautifulSoup(html.lstrip().partition("\n")[0], "html.parser").select(
        "[data-in-page]"
    )
    return [name for tag in opening for name in json.loads(str(tag["data-in-page"]))]


def _glossary(outlines: Mapping[str, Sequence[Section]]) -> str:
    """The address of the first section of that name, if there is one."""
    for address, outline in outlines.items():
        for section in outline[1:]:
            if section.title == "Glossary":
                return f"{address}#{section.id}"
    return ""


def _filled(empty: BeautifulSoup, parts: Mapping[str, str]) -> str:
    """The page, with each part put in just as it is."""
    for title in empty.select("head > title"):
        title.replace_with(Comment("head"))
    for place in empty.select("#sidebar-extras"):
        place.replace_with(Comment("sidebar"))
    for article in empty.select("article"):
        article.clear()
        article.append(Comment("article"))
    page = str(empty)
    for name, html in parts.items():  # the article is last, for it could hold any comment
        page = page.replace(f"<!--{name}-->", html, 1)
    return page
