"""The book's own templates. Those in theme/ are not among them: Sphinx fills those."""

from pathlib import Path

from course.publishing.decks import pages
from course.publishing.folder import BOOK_ASSETS

_templates = pages.environment(Path(__file__).parent / "templates")
_templates.globals["BOOK_ASSETS"] = BOOK_ASSETS


def render(template: str, **values: object) -> str:
    return _templates.get_template(template).render(values)
