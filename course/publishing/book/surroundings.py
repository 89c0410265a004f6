"""Have Sphinx and its theme Furo make what surrounds the pages: contents, links and search.

Sphinx is given the pages as plain text, under numbers for names. It parses none of what an
instructor wrote, so no text can be taken for a directive, and it never reads the exported folder.
"""

import copy
import io
import json
import re
import tempfile
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import furo  # noqa: F401  Sphinx finds it by its name; this says in time if it is missing.
from bs4 import BeautifulSoup
from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.parsers import Parser
from sphinx.util.docutils import docutils_namespace, patch_docutils

from course.publishing.book.words import Section
from course.publishing.folder import BOOK_ASSETS, INDEX, SEARCH

_HERE = Path(__file__).parent
_SETTINGS = {
    "project": "Putting the Hat on Y",
    "html_title": "Putting the Hat on Y",
    "extensions": [__name__],
    "source_suffix": {".json": "sections"},
    "smartquotes": False,
    "templates_path": [str(_HERE / "theme")],
    "html_theme": "furo",
    "html_theme_options": {"top_of_page_buttons": []},
    "html_static_path": [str(_HERE / "static")],
    "html_css_files": [("book.css", {"priority": 900})],
    "html_sidebars": {"**": ["sidebar.html"]},
    "html_copy_source": False,
    "html_show_copyright": False,
    "html_use_index": False,
    "pygments_style": "a11y-high-contrast-light",
    "pygments_dark_style": "a11y-dark",
}
_SEARCH_INDEX = re.compile(r"Search\.setIndex\((.*)\)", re.DOTALL)


@dataclass(frozen=True)
class Surroundings:
    """Each page, with an empty <article>; each page's text alone; and the files they share."""

    pages: dict[str, BeautifulSoup]
    texts: dict[str, str]
    assets: dict[str, bytes]


def surround(
    lessons: Mapping[str, Sequence[Section]],
    problem_sets: Collection[str],
    *,
    leaving_out: Collection[str],
) -> Surroundings:
    """`lessons` has the sections of each page, in order, by its address. Some are problem sets.

    A page that is left out is not made, but it is in the contents and in the search.
    """
    numbered = {f"lesson-{number}.html": address for number, address in enumerate(lessons)}
    addresses = {INDEX: INDEX, SEARCH: SEARCH, **numbered}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "built")
        source.mkdir()
        lists: dict[str, list[str]] = {}
        for name, address in numbered.items():
            _write(source / name, lessons[address], {})
            heading = "Problem sets" if address in problem_sets else ""
            lists.setdefault(heading, []).append(Path(name).stem)
        _write(source / INDEX, [Section(1, "Contents")], lists)
        wanted = {name: each for name, each in addresses.items() if each not in leaving_out}
        texts = _run_sphinx(source, built, wanted)

        static = built / "_static"
        files = [path for path in static.rglob("*") if path.is_file() and path.suffix != ".map"]
        assets = {path.relative_to(static).as_posix(): path.read_bytes() for path in files}
        assets["searchindex.js"] = _search_index(built / "searchindex.js", addresses)
        return Surroundings(
            {address: _empty_page(built / name, addresses) for name, address in wanted.items()},
            {addresses[name]: text for name, text in texts.items()},
            assets,
        )


def setup(app: Sphinx) -> None:
    """Sphinx calls this, because this module is one of its extensions."""
    app.add_source_parser(_SectionsParser)
    app.add_builder(_WantedPagesBuilder, override=True)
    app.add_config_value("wanted_pages", [], "html")


class _WantedPagesBuilder(StandaloneHTMLBuilder):
    def write_doc(self, docname: str, doctree: nodes.document) -> None:
        if f"{docname}.html" in self.config.wanted_pages:
            super().write_doc(docname, doctree)


class _SectionsParser(Parser):
    supported = ("sections",)

    def parse(self, inputstring: str, document: nodes.document) -> None:
        page = json.loads(inputstring)
        parents: list[nodes.Element] = [document]
        for section in (Section(**fields) for fields in page["sections"]):
            node = nodes.section(ids=[section.id or "top"])
            node += nodes.title(text=section.title)
            node += [nodes.paragraph(text=text) for text in section.paragraphs]
            parents[section.level - 1] += node
            parents[section.level :] = [node]
        for heading, names in page["lists"].items():
            parents[1] += addnodes.toctree(
                parent="index",
                entries=[(None, name) for name in names],
                includefiles=names,
                caption=heading,
                hidden=True,
                glob=False,
            )


def _write(page: Path, sections: Sequence[Section], lists: Mapping[str, list[str]]) -> None:
    content = {"sections": [asdict(section) for section in sections], "lists": lists}
    page.with_suffix(".json").write_text(json.dumps(content), "utf-8")


def _run_sphinx(source: Path, built: Path, wanted: Collection[str]) -> dict[str, str]:
    """Build the `wanted` pages empty, and return the text that each would have had."""
    texts = {}

    def take_text(app: Sphinx, name: str, template: str, context: dict[str, Any], _: Any) -> None:
        if "body" in context:
            texts[f"{name}.html"], context["body"] = context["body"], ""

    settings = copy.deepcopy(_SETTINGS) | {"wanted_pages": list(wanted)}  # Sphinx adds to them
    with patch_docutils(source), docutils_namespace():
        app = Sphinx(
            source,
            None,
            built,
            built / ".doctrees",
            "html",
            confoverrides=settings,
            status=None,
            warning=io.StringIO(),
        )
        app.connect("html-page-context", take_text)
        app.build()
    return texts


def _search_index(file: Path, addresses: Mapping[str, str]) -> bytes:
    index = json.loads(_SEARCH_INDEX.sub(r"\1", file.read_text("utf-8")))
    names = [addresses[f"{name}.html"].removesuffix(".html") for name in index["docnames"]]
    return f"Search.setIndex({json.dumps(index | {'docnames': names})})".encode()


def _empty_page(file: Path, addresses: Mapping[str, str]) -> BeautifulSoup:
    empty = BeautifulSoup(file.read_text("utf-8"), "html.parser")
    # It would cut into formulas, and it stops the search where a browser refuses storage.
    for script in empty.select('script[src*="sphinx_highlight"]'):
        script.extract()
    for attribute in ("href", "src"):
        for element in empty.select(f"[{attribute}]"):
            # GitHub Pages can leave out a folder whose name begins with an underscore.
            address = re.sub("^_static/", f"{BOOK_ASSETS}/", str(element[attribute]))
            element[attribute] = addresses.get(address, address)
    _name_the_parts(empty)
    return empty


def _name_the_parts(empty: BeautifulSoup) -> None:
    """Give Furo's page the landmarks and buttons that a screen reader and a keyboard need."""
    button = {"role": "button", "tabindex": "0", "aria-expanded": "false"}
    for selector, attributes in {
        ".sidebar-drawer": {"aria-label": "The book"},
        ".toc-drawer": {"aria-label": "On this page"},
        ".nav-overlay-icon .icon": {**button, "aria-label": "Contents of the book"},
        ".toc-overlay-icon .icon": {**button, "aria-label": "Contents of this page"},
        ".sidebar-tree .caption": {"aria-level": "2"},
        ".article-container": {"role": "main"},
    }.items():
        for element in empty.select(selector):
            element.attrs.update(attributes)
    for article in empty.select("article"):
        del article["role"]
