"""`course export`: a book, decks, handouts and notebooks, in a folder that any host can serve."""

import copy
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

import click
import nbformat
from nbformat import NotebookNode
from tqdm import tqdm

from course.chromium import HOW_TO_GET_CHROMIUM, find_chromium
from course.errors import CourseError
from course.explorers import FRAMES_TYPE
from course.files import write_whole
from course.fingerprints import stamp
from course.publishing import folder as folders
from course.publishing import refusals
from course.publishing.book.article import lesson_html
from course.publishing.book.site import write_book
from course.publishing.build import with_outputs_of
from course.publishing.decks import pages
from course.publishing.decks.assets import copy_assets
from course.publishing.decks.outline import split_title
from course.publishing.decks.printing import printer
from course.publishing.executed import run_with_frames
from course.publishing.folder import INDEX, SEARCH, SOLUTIONS_MARK, Exported
from course.publishing.lessons import Lesson
from course.publishing.narrow_figures import NARROW_TYPE
from course.publishing.parallel import for_each
from course.publishing.runtime import SCRIPT, write_assets


def export(
    lessons: Sequence[Lesson],
    folder: Path,
    *,
    solutions: bool = False,
    pdfs: bool = True,
    publish_answers: bool = False,
) -> None:
    """Write each lesson's files, and the book of all that `folder` then holds.

    A lesson that fails keeps its old files and stops no other; the failures are raised last.
    """
    folder = folder.expanduser()
    targets = {lesson: Exported(folder, lesson.name) for lesson in lessons}
    chromium = find_chromium() if pdfs else None
    _refuse_if_unsafe(targets, folder, solutions=solutions, pdfs=bool(chromium))
    copy_assets(folder)
    no_python = write_assets(folder)

    earlier = [entry.name for entry in folders.contents(folder)]
    handouts: dict[Path, str] = {}
    book: dict[Exported, str] = {}
    outdated: list[Path] = []

    def write(lesson: Lesson) -> None:
        notebook, target = run_with_frames(lesson, solutions=solutions), targets[lesson]
        title, _ = split_title(notebook, lesson)
        deck = "" if lesson.is_problem_set else pages.deck(notebook, lesson, solutions=solutions)
        saved = target.solutions if solutions else target.notebook
        html = lesson_html(
            notebook, lesson, notebook_url=quote(saved.name), publish_answers=publish_answers
        )
        to_save = _as_solutions(notebook) if solutions else with_outputs_of(notebook, lesson)
        if chromium:
            handouts[target.pdf] = pages.handout(notebook, lesson, solutions=solutions)
        if target.holds(target.pdf):  # it would disagree with the new page, if no other replaces it
            target.pdf.unlink()
            outdated.append(target.pdf)
        if deck:
            write_whole(target.deck, deck.encode())
        else:  # a lesson of the same name may have left one
            target.deck.unlink(missing_ok=True)
        write_whole(saved, f"{nbformat.writes(to_save)}\n".encode())
        book[Exported(folder, lesson.name, title, lesson.is_problem_set)] = html

    failure = None
    try:
        try:
            for_each(lessons, write, "Running lessons")
        except CourseError as error:
            failure = error
        if chromium and handouts:
            _print(handouts, chromium)
    finally:
        order = folders.merged(earlier, [lesson.name for lesson in lessons])
        entries = folders.contents(folder, order, new=list(book))
        folders.update_links(entries)
        write_book(folder, entries, book, solutions=solutions)
    if failure:
        raise failure

    click.echo(f"Exported {_counted(lessons)}. Open {folder / INDEX}")
    click.echo(f'For live explorers and exercises, run: course view "{folder}"')
    if solutions:
        click.echo("This is the instructor's edition, with the answers: do not publish it.")
    if outdated and not chromium:
        names = ", ".join(sorted(path.name for path in outdated))
        click.echo(f"Removed the handouts of the earlier export, which were not reprinted: {names}")
    if pdfs and not chromium:
        click.echo(f"No PDFs were printed, for want of a browser. {HOW_TO_GET_CHROMIUM}")
    if no_python:
        click.echo(no_python)


def _counted(lessons: Sequence[Lesson]) -> str:
    kinds = Counter("problem set" if lesson.is_problem_set else "lesson" for lesson in lessons)
    return " and ".join(f"{count} {kind}{'s' * (count != 1)}" for kind, count in kinds.items())


def _refuse_if_unsafe(
    targets: Mapping[Lesson, Exported], folder: Path, *, solutions: bool, pdfs: bool
) -> None:
    # Names that differ only in case are one file on Windows and macOS.
    for name, count in Counter(lesson.name.casefold() for lesson in targets).items():
        if count > 1:
            raise CourseError(f"Two of these lessons are called {name}. Rename one of them.")
    if solutions:
        refusals.refuse_if_public(folder)
    else:
        refusals.refuse_if_answers(folder, [lesson.path for lesson in targets])
    written = [folder / INDEX, folder / SEARCH]
    for target in targets.values():
        written += [target.page, target.deck, target.solutions if solutions else target.notebook]
        written += [target.pdf] if pdfs else []
    refusals.refuse_if_not_ours([*written, *_foreign_assets(folder)])


def _foreign_assets(folder: Path) -> list[Path]:
    """The files of someone's own folder that has the name of the live parts' folder."""
    live = (folder / SCRIPT).parent
    names = ["live.js", "live.css", "worker.js", "course.zip"]
    is_ours = all((live / name).exists() for name in names)
    return [] if is_ours else [live / name for name in names]


def _as_solutions(executed: NotebookNode) -> NotebookNode:
    """The notebook without its explorers' frames and narrow figures, which only pages use."""
    notebook = copy.deepcopy(executed)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            for kind in (FRAMES_TYPE, NARROW_TYPE):
                output.get("data", {}).pop(kind, None)
    stamp(notebook)
    notebook.metadata.course[SOLUTIONS_MARK] = True
    return notebook


def _print(handouts: Mapping[Path, str], chromium: Path) -> None:
    with printer(chromium) as print_pdf:
        for path in tqdm(sorted(handouts), "Printing", unit="PDF", leave=False, disable=None):
            write_whole(path, print_pdf(handouts[path]))
