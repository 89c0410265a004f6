"""Fill the templates of an executed lesson's deck and handout."""

from pathlib import Path

import jinja2
from nbformat import NotebookNode

from course.publishing.decks import outline
from course.publishing.decks.assets import FOLDER, speaker_view
from course.publishing.decks.blocks import Reader
from course.publishing.lessons import Lesson
from course.publishing.runtime import SCRIPT, STYLESHEET
from course.publishing.runtime.parts import explorer_html
from helpers import palette

TEMPLATES = Path(__file__).parent / "templates"

# The ends of every page's title. They also tell our files, and their edition, from others.
COURSE_MARK = " · Putting the Hat on Y"
INSTRUCTOR_MARK = " · instructor’s edition"


def environment(*folders: Path) -> jinja2.Environment:
    """The decks' templates, and those in `folders`."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader([*folders, TEMPLATES]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        palette=palette,
        COURSE_MARK=COURSE_MARK,
        INSTRUCTOR_MARK=INSTRUCTOR_MARK,
        assets=FOLDER,
        speaker_view=speaker_view,
        explorer_html=explorer_html,
        LIVE_SCRIPT=SCRIPT,
        LIVE_STYLESHEET=STYLESHEET,
    )
    return templates


_templates = environment()


def deck(
    notebook: NotebookNode,
    lesson: Lesson,
    *,
    solutions: bool,
    alone: bool = False,
    **more: str,
) -> str:
    """The slides of an executed notebook. A deck that is `alone` has no others to link to."""
    title, cells = outline.split_title(notebook, lesson)
    slides = outline.slides(cells, Reader(lesson, link_decks=not alone))
    return _render(
        "deck.html.j2", title=title, slides=slides, solutions=solutions, alone=alone, **more
    )


def handout(notebook: NotebookNode, lesson: Lesson, *, solutions: bool) -> str:
    """An executed notebook as a page to print."""
    title, cells = outline.split_title(notebook, lesson)
    blocks = outline.reading_order(cells, Reader(lesson, link_decks=False))
    return _render("handout.html.j2", title=title, blocks=blocks, solutions=solutions)


def _render(template: str, **values: object) -> str:
    return _templates.get_template(template).render(values)
