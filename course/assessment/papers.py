"""`course assign --variants`: printed papers, each with its own numbers, and their keys."""

import base64
import io
import re
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from markupsafe import Markup
from nbformat import NotebookNode
from tqdm import tqdm

from course.assessment.assign import ANSWER_CALL, PLACEHOLDER, refuse_if_it_gives_answers
from course.assessment.keys import answer_text
from course.assessment.reports import filled_page
from course.assessment.solving import Homework, InstructorSitting
from course.chromium import HOW_TO_GET_CHROMIUM, find_chromium
from course.errors import CourseError
from course.files import write_whole
from course.publishing import markup
from course.publishing.decks.printing import printer
from course.publishing.editions import has_tag
from course.publishing.refusals import refuse_if_public

_TITLE = re.compile(r"\A# +(.+)\n*")


def print_papers(homework: Homework, folder: Path, count: int) -> None:
    """Write papers/NAME-1.pdf, keys/NAME-1-key.pdf and so on, in place of an earlier set."""
    refuse_if_public(folder)
    refuse_if_it_gives_answers(homework)
    name, pages = homework.lesson.name, {}
    for variant in range(1, count + 1):
        number = f"{variant:0{len(str(count))}}"
        pages[folder / "papers" / f"{name}-{number}.pdf"] = page(homework, variant, is_key=False)
        pages[folder / "keys" / f"{name}-{number}-key.pdf"] = page(homework, variant, is_key=True)
    if not _shows_data(homework):
        raise homework.fault(
            "The papers would show none of their data. Put values in the text, as {{ x }}, "
            "or show them with a code cell."
        )
    if (chromium := find_chromium()) is None:
        raise CourseError(f"Printing needs a browser. {HOW_TO_GET_CHROMIUM}")
    with printer(chromium) as print_pdf:
        progress = tqdm(pages.items(), "Printing", unit="PDF", leave=False, disable=None)
        pdfs = {path: print_pdf(html) for path, html in progress}
    for old in [*folder.glob("papers/*.pdf"), *folder.glob("keys/*.pdf")]:
        if re.fullmatch(rf"{re.escape(name)}-\d+(-key)?", old.stem):
            old.unlink()
    for path, pdf in pdfs.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, pdf)


def _shows_data(homework: Homework) -> bool:
    """Whether any of a few variants differs from the first, below its heading."""
    pages = (page(homework, variant, is_key=False) for variant in range(1, 6))
    bodies = (html.partition("</header>")[2] for html in pages)
    first = next(bodies)
    return any(body != first for body in bodies)


def page(homework: Homework, variant: int, *, is_key: bool) -> str:
    """The HTML of a paper or its key. A paper is run without the solutions, so it shows none."""
    cells = (homework.for_instructor if is_key else homework.for_students).cells
    solution = InstructorSitting(f"variant{variant}")
    keys = homework.solve(solution.student).keys
    title = homework.lesson.name
    blocks: list[dict[str, Any]] = []
    with homework.running(solution) as names:
        for cell in cells:
            is_printed = cell.metadata.get("slideshow", {}).get("slide_type") != "skip"
            if cell.cell_type == "code":
                before = set(solution.keys)
                shown = _run(homework, cell, names)
                asked = {*ANSWER_CALL.findall(cell.source), *solution.keys.keys() - before}
                room = cell.metadata.get("room")
                blocks += [{"html": html} for html in shown if is_printed and not asked]
                blocks += [
                    {"name": name, "key": key, "right": _typeset(key.right), "room": room}
                    for name, key in keys.items()
                    if name in asked
                ]
            elif cell.cell_type == "markdown" and is_printed:
                text = _filled(homework, cell, names)
                if not blocks and (heading := _TITLE.match(text)):
                    title, text = heading[1], text[heading.end() :]
                html = markup.prose(text, homework.lesson.path.parent, link_decks=False)
                blocks.append({"html": html, "is_note": has_tag(cell, "instructor")})
    total = sum(key.marks for key in keys.values())
    return filled_page(
        "paper", title=title, variant=variant, is_key=is_key, blocks=blocks, total=total
    )


def _run(homework: Homework, cell: NotebookNode, names: dict[str, Any]) -> list[Markup]:
    """What a code cell prints, ends on and draws."""
    printed, names["_"] = io.StringIO(), None
    try:
        with redirect_stdout(printed):
            exec(homework.compiled(cell, quiet=False), names)
    except Exception as error:
        if not ANSWER_CALL.search(cell.source):
            problem = (
                f"{type(error).__name__}: {error}\nOn a paper, a cell cannot use an answer. "
                'To put it in the key alone, give it tags=["instructor"].'
            )
            raise homework.lesson.fault(cell.source, problem) from None
    shown = [Markup("<pre>{}</pre>").format(printed.getvalue())] if printed.getvalue() else []
    last = names["_"]
    for number in plt.get_fignums():
        picture, last = io.BytesIO(), None
        plt.figure(number).savefig(picture, format="png", dpi=200, bbox_inches="tight")
        address = f"data:image/png;base64,{base64.b64encode(picture.getvalue()).decode()}"
        shown.append(
            Markup('<img src="{}" alt="{}">').format(address, cell.metadata.get("alt", ""))
        )
    plt.close("all")
    if type(last) is pd.DataFrame:
        shown.append(Markup(last.to_html(border=0)))  # every row, where a notebook would shorten it
    elif hasattr(last, "_repr_html_"):
        shown.append(Markup(last._repr_html_()))
    elif last is not None and last is not ...:
        shown.append(Markup("<pre>{}</pre>").format(last))
    return shown


def _filled(homework: Homework, cell: NotebookNode, names: dict[str, Any]) -> str:
    """The cell's text, with the value of each {{ expression }} or {{ expression:format }}."""

    def value(placeholder: re.Match[str]) -> str:
        expression, style = placeholder["expression"], ".10g"
        if styled := re.fullmatch(r"(.+):([+,]?\.?\d*[defg%])", expression):
            expression, style = styled.groups()
        try:
            return _written(eval(expression, names), style)
        except Exception as error:
            problem = (
                f"{placeholder[0]} cannot be filled in ({type(error).__name__}: {error}). "
                "It may use what the cells above compute, outside their solutions."
            )
            raise homework.lesson.fault(cell.source, problem) from None

    return PLACEHOLDER.sub(value, cell.source)


def _typeset(answer: Any) -> Markup:
    if np.size(answer) > 60:
        return Markup.escape(answer_text(answer))
    text = answer if isinstance(answer, str) else f"${_written(answer, '.6g')}$"
    html = markup.prose(text, Path(), link_decks=False)
    return Markup(html.strip().removeprefix("<p>").removesuffix("</p>"))


def _written(value: Any, style: str) -> str:
    """A text or a number as it is, and a vector or matrix as LaTeX."""
    if isinstance(value, str):
        return value
    array = np.asarray(value)
    if array.ndim == 0:
        return format(array.item() + 0, style)  # adding zero turns -0.0 into 0.0
    rows = array.reshape(len(array), -1)
    body = r" \\ ".join(" & ".join(_written(entry, style) for entry in row) for row in rows)
    return rf"\begin{{bmatrix}} {body} \end{{bmatrix}}"
