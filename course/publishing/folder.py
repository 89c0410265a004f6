"""The folder that `course export` writes: the names of its files, and which lessons it holds."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

import nbformat

from course.files import write_whole
from course.fingerprints import is_as_built
from course.publishing.decks.pages import COURSE_MARK, INSTRUCTOR_MARK
from course.publishing.markup import DECK_SUFFIX

INDEX, SEARCH = "index.html", "search.html"
BOOK_ASSETS = "book-assets"
SOLUTIONS_SUFFIX = ".solutions.ipynb"
SOLUTIONS_MARK = "holds_solutions"  # in such a notebook's metadata, where renaming leaves it

_DECK_LINK = re.compile(
    rf'<a (?:data-)?href="(?P<address>(?P<name>[^"/]+){DECK_SUFFIX}(?P<anchor>[^"]*))"'
    '( href="[^"]*")?'
)
_LISTED_SET = re.compile('<li data-problem-set="(?P<name>[^"]+)"')
_SET_MARK = b'<meta name="problem-set"'


@dataclass(frozen=True)
class Exported:
    """The files of one lesson or problem set, whether or not they exist yet."""

    folder: Path
    name: str
    title: str = ""
    is_problem_set: bool = False  # it has no deck

    @property
    def page(self) -> Path:
        return self.folder / page_name(self.name)

    @property
    def deck(self) -> Path:
        return self.folder / f"{self.name}{DECK_SUFFIX}"

    @property
    def pdf(self) -> Path:
        return self.folder / f"{self.name}.pdf"

    @property
    def notebook(self) -> Path:
        return self.folder / f"{self.name}.ipynb"

    @property
    def solutions(self) -> Path:
        return self.folder / f"{self.name}{SOLUTIONS_SUFFIX}"

    def holds(self, file: Path) -> bool:
        """Whether one of the lesson's files is there. A PDF of that name may be someone else's."""
        return is_ours(file) if file == self.pdf else file.is_file()


def page_name(lesson: str) -> str:
    """The name of a lesson's page in the book, which is never that of another of our files."""
    name = f"{lesson}.html"
    is_taken = name.casefold() in (INDEX, SEARCH) or name.casefold().endswith(DECK_SUFFIX)
    return f"{lesson}.page.html" if is_taken else name


def contents(
    folder: Path, order: Sequence[str] | None = None, new: Sequence[Exported] = ()
) -> list[Exported]:
    """The lessons in `folder`, then its problem sets: by default, in the order of its index.

    A lesson is known by its deck, and a set by its page. Those that are `new` may have no page yet.
    """
    if order is None:
        index = (folder / INDEX).read_text("utf-8") if is_ours(folder / INDEX) else ""
        listed = [*_DECK_LINK.finditer(index), *_LISTED_SET.finditer(index)]
        order = [unquote(link["name"]) for link in listed]
    found = {}
    for path in filter(is_ours, sorted(folder.glob("*.html"))):
        is_deck = path.name.endswith(DECK_SUFFIX)
        if is_deck or _SET_MARK in _start(path):
            name = path.name.removesuffix(DECK_SUFFIX if is_deck else ".html")
            title = title_of(path).removesuffix(INSTRUCTOR_MARK).removesuffix(COURSE_MARK)
            found[name] = Exported(folder, name, title, is_problem_set=not is_deck)
    found |= {entry.name: entry for entry in new}
    entries = [found[name] for name in dict.fromkeys([*order, *found]) if name in found]
    return sorted(entries, key=lambda entry: entry.is_problem_set)


def merged(earlier: Sequence[str], given: Sequence[str]) -> list[str]:
    """Both lists as one, with `given` in its order. A lesson that is not given keeps its place."""
    waiting = list(given)
    order = []
    for name in earlier:
        if name not in given:
            order.append(name)
            continue
        # This place goes to the next lesson given that had one, after the new ones before it.
        while waiting[0] not in earlier:
            order.append(waiting.pop(0))
        order.append(waiting.pop(0))
    return order + waiting


def update_links(entries: Sequence[Exported]) -> None:
    """Make each deck's links to lessons plain text, or links again, by what the folder holds."""
    lessons = {entry.name: entry for entry in entries if not entry.is_problem_set}
    sets = {entry.name for entry in entries if entry.is_problem_set}

    def updated(link: re.Match[str]) -> str:
        name = unquote(link["name"])
        attribute = "href" if name in lessons else "data-href"
        to_page = f' href="{link["name"]}.html{link["anchor"]}"' if name in sets else ""
        return f'<a {attribute}="{link["address"]}"{to_page}'

    for entry in lessons.values():
        old = entry.deck.read_bytes().decode()
        if (new := _DECK_LINK.sub(updated, old)) != old:
            write_whole(entry.deck, new.encode())


def is_ours(path: Path) -> bool:
    """Whether an export wrote this page, PDF or notebook, and nobody has typed in it."""
    if path.suffix != ".ipynb":
        return title_of(path).removesuffix(INSTRUCTOR_MARK).endswith(COURSE_MARK)
    try:
        notebook = nbformat.read(path, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        return False
    return is_as_built(notebook)


def title_of(page: Path) -> str:
    """The title of one of our pages or PDFs, both of which have it at their start."""
    if not page.is_file():
        return ""
    start = _start(page)
    if found := re.search(rb"/Title <FEFF((?:[0-9A-F]{4})*)>", start):
        return bytes.fromhex(found[1].decode()).decode("utf-16-be", "replace")
    found = re.search(rb"<title>(.*?)</title>", start)
    return html.unescape(found[1].decode("utf-8", "replace")) if found else ""


def _start(page: Path) -> bytes:
    with page.open("rb") as file:
        return file.read(8192)
