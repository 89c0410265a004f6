"""Fit the HTML of a cell to a page of the book: its headings, links, tables and formulas."""

import re
from itertools import count
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString
from markupsafe import Markup

from course.publishing.book.words import plain_text
from course.publishing.folder import page_name
from course.publishing.markup import DECK_SUFFIX

_DECK = re.compile(rf"(?P<name>[^/]+){re.escape(DECK_SUFFIX)}(?P<anchor>#.*)?")
_PAGE_LINK = re.compile(r'<a data-page="(?P<page>[^"]*)" (?:data-)?href=')
_PUNCTUATION = re.compile(r"[.,;:?!)]+|['’]s\b")


class Prose:
    """Mends the cells of one page, in order."""

    def __init__(self) -> None:
        self._ids: set[str] = set()
        self._levels: list[int] = []  # of the open sections, as they were written

    def mended(self, html: str, *, listed: bool = True) -> Markup:
        """Headings that are `listed` go into the page's contents. Open tags are closed."""
        soup = BeautifulSoup(html, "html.parser")
        for heading in soup.find_all(re.compile(r"^h[1-6]$"), recursive=False) if listed else []:
            self._mend_heading(heading, soup)
        for link in soup.select("a[href]"):
            _lead_to_page(link)
        for formula in soup.select("span.math"):
            _mend_formula(formula)
        for table in soup.select("table"):
            table.wrap(soup.new_tag("div", attrs={"class": "scrolls"}))
        for cell in soup.select("th"):
            if not cell.text.strip():  # a screen reader would announce a heading with no name
                cell.name = "td"
        for label in soup.select(":is(th, a, summary, [data-listed]):has(.math)"):
            _name_if_only_formulas(label, soup)
        for code in soup.select("pre"):
            code["class"] = "scrolls"
        return Markup(str(soup))

    def _mend_heading(self, heading: Tag, soup: BeautifulSoup) -> None:
        # The title is the one first-level heading, and no level is missed out.
        written = max(int(heading.name[1]), 2)
        self._levels = [*(level for level in self._levels if level < written), written]
        heading.name = f"h{len(self._levels) + 1}"

        as_in_jupyter = heading.text.strip().replace(" ", "-")
        # Sphinx's search needs an id that is also a CSS selector.
        simple = "-".join(["s", *re.findall(r"[a-z0-9]+", plain_text(heading).lower())])
        heading["id"] = self._unused(simple)
        heading["data-listed"] = ""
        if as_in_jupyter and as_in_jupyter not in self._ids:
            heading.insert(0, soup.new_tag("span", id=self._unused(as_in_jupyter)))

    def _unused(self, wanted: str) -> str:
        names = (f"{wanted}-{number}" if number > 1 else wanted for number in count(1))
        name = next(name for name in names if name not in self._ids)
        self._ids.add(name)
        return name


def with_links_to(pages: set[str], html: str) -> str:
    """The HTML, where a link to a lesson is plain text unless its page is among these files."""

    def updated(link: re.Match[str]) -> str:
        attribute = "href" if unquote(link["page"]) in pages else "data-href"
        return f'<a data-page="{link["page"]}" {attribute}='

    return _PAGE_LINK.sub(updated, html)


def _lead_to_page(link: Tag) -> None:
    if deck := _DECK.fullmatch(str(link["href"])):
        page = quote(page_name(unquote(deck["name"])))
        link["data-page"], link["href"] = page, page + (deck["anchor"] or "")


def _name_if_only_formulas(label: Tag, soup: BeautifulSoup) -> None:
    """A screen reader may take no name for a heading or a link from MathML."""
    if all(
        text.find_parent("span", class_="math")
        for text in label.find_all(string=True)
        if text.strip()
    ):
        name = soup.new_tag("span", attrs={"class": "visually-hidden"}, string=plain_text(label))
        label.append(name)


def _mend_formula(formula: Tag) -> None:
    if formula.text.startswith("$$"):
        formula["class"] = "math displayed scrolls"
        return
    # Punctuation joins the formula, or a line could break between them.
    before, after = formula.previous_sibling, formula.next_sibling
    if isinstance(before, NavigableString) and before.endswith("("):
        formula.insert(0, "(")
        before.replace_with(before[:-1])
    if isinstance(after, NavigableString) and (stop := _PUNCTUATION.match(after)):
        formula.append(stop[0])
        after.replace_with(after[stop.end() :])
