"""Write the book's pages. A lesson that is not exported again is read back from its own page."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup, Comment

from course.files import write_whole
from course.publishing.book.prose import with_links_to
from course.publishing.book.surroundings import surround
from course.publishing.book.templating import render
from course.publishing.book.words import Section, sections
from course.publishing.folder import BOOK_ASSETS, INDEX, SEARCH, Exported
from course.publishing.reads import digest, digest_of
from course.publishing.runtime import progress_html

_BEGINS, _ENDS = "<!-- The lesson begins. -->", "<!-- The lesson ends. -->"
_TEXTS = f"{BOOK_ASSETS}/text"  # a search quotes from these, and need not fetch the figures


def write_book(
    folder: Path,
    entries: Sequence[Exported],
    new: Mapping[Exported, str],
    known: dict[str, Any],
    *,
    solutions: bool,
) -> None:
    """Write each page that would change. `new` has the HTML of the lessons that were just run.

    `known` is what the last export learnt of each page, by its address. It is brought up to date.
    """
    found = {entry: new.get(entry) or _read_back(entry) for entry in entries}
    names = {entry.page.name for entry, html in found.items() if html}
    lessons = {entry: with_links_to(names, html) for entry, html in found.items() if html}
    outlines = _outlines(lessons, known)
    problem_sets = [_address(entry) for entry in lessons if entry.is_problem_set]

    shared = {"solutions": solutions, "glossary": _glossary(outlines)}
    exercises = {_address(entry): _exercises(html) for entry, html in lessons.items()}
    sidebar = render("sidebar.html.j2", progress=progress_html(exercises), **shared)
    titles, parts = {}, {}

    def add(address: str, title: str, article: str, entry: Exported | None = None) -> None:
        head = render("head.html.j2", title=title, entry=entry, **shared)
        titles[address] = title
        parts[address] = {"head": head, "sidebar": sidebar, "article": article}

    for entry, html in lessons.items():
        top = render("top.html.j2", entry=entry, **shared)
        add(_address(entry), entry.title, top + _BEGINS + html + _ENDS, entry)
    add(SEARCH, "Search", render("search.html.j2"))
    add(INDEX, "Contents", render("front.html.j2", entries=entries, paged=lessons, **shared))

    def state(address: str) -> str:
        """A digest of all that a page is made from, and of its files as they are now."""
        files = [digest_of(place / unquote(address)) for place in (folder, folder / _TEXTS)]
        return digest([titles, problem_sets, parts[address], files])

    unchanged = {each for each in outlines if known[each].get("state") == state(each)}
    surroundings = surround(outlines, problem_sets, leaving_out=unchanged)
    _write_assets(folder, surroundings.assets, pages={*names, INDEX})
    for address, empty in surroundings.pages.items():
        write_whole(folder / unquote(address), _filled(empty, parts[address]).encode())
    for address, text in surroundings.texts.items():
        page = render("text.html.j2", title=titles[address], text=text, **shared)
        write_whole(folder / _TEXTS / unquote(address), page.encode())
    for address in outlines.keys() - unchanged:
        known[address]["state"] = state(address)


def _address(entry: Exported) -> str:
    return quote(entry.page.name)


def _read_back(entry: Exported) -> str:
    """The HTML of a lesson in its page. It is empty if the folder has only the lesson's slides."""
    page = entry.page.read_bytes().decode("utf-8", "replace") if entry.page.is_file() else ""
    return page.partition(_BEGINS)[2].rpartition(_ENDS)[0]


def _outlines(lessons: Mapping[Exported, str], known: dict[str, Any]) -> dict[str, list[Section]]:
    """Each page's sections. Finding them is slow, so they are kept in `known`."""
    earlier = dict(known)
    known.clear()
    for entry, html in lessons.items():
        page, text = earlier.get(_address(entry), {}), digest([entry.title, html])
        if page.get("text") != text:
            page = {"text": text, "sections": [*map(asdict, sections(entry.title, html))]}
        known[_address(entry)] = page
    return {name: [Section(**each) for each in page["sections"]] for name, page in known.items()}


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


def _write_assets(folder: Path, assets: Mapping[str, bytes], pages: set[str]) -> None:
    """Write the files that pages share, and delete the text of any but these `pages`."""
    (folder / _TEXTS).mkdir(parents=True, exist_ok=True)
    for text in (folder / _TEXTS).glob("*.html"):
        if text.name not in pages:
            text.unlink()
    for name, content in assets.items():
        (folder / BOOK_ASSETS / name).parent.mkdir(exist_ok=True)
        write_whole(folder / BOOK_ASSETS / name, content)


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
