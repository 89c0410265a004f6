"""`course export`: a book, decks, handouts and notebooks, in a folder that any host can serve."""

import copy
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import click
import nbformat
from nbformat import NotebookNode
from tqdm import tqdm

from course.chromium import HOW_TO_GET_CHROMIUM, find_chromium
from course.errors import COURSE, CourseError
from course.explorers import FRAMES_TYPE
from course.files import write_whole
from course.fingerprints import stamp
from course.publishing import reads
from course.publishing.answers import rejected_solutions
from course.publishing.book.article import lesson_html
from course.publishing.book.site import write_book
from course.publishing.build import with_outputs_of
from course.publishing.decks import pages
from course.publishing.decks.assets import copy_assets
from course.publishing.decks.outline import split_title
from course.publishing.dependencies import lesson_digest
from course.publishing.executed import run_with_frames
from course.publishing.folder import (
    INDEX,
    SOLUTIONS_MARK,
    Exported,
    contents,
    is_ours,
    merged,
    update_links,
)
from course.publishing.lessons import Lesson
from course.publishing.manifest import Manifest
from course.publishing.parallel import for_each
from course.publishing.refusals import refuse_if_unsafe
from course.publishing.runtime import write_assets

_MOST_NAMED = 4  # lessons, in the report of what was exported


@dataclass(frozen=True)
class _Options:
    solutions: bool
    publish_answers: bool
    chromium: Path | None  # it prints the handouts

    def digest_with(self, lesson: Lesson) -> str:
        publishes = self.publish_answers and not lesson.in_course  # the course's always do
        browser = self.chromium and [str(self.chromium), self.chromium.stat().st_mtime_ns]
        return reads.digest([lesson_digest(lesson), self.solutions, publishes, browser])


@dataclass(frozen=True)
class _Made:
    """A lesson whose deck and notebook have been written, and what is needed for the rest."""

    entry: Exported
    article: str  # HTML, as is the handout
    handout: str
    files: list[Path]  # all that it will have
    read: reads.Reads
    has_warnings: bool


def export(
    lessons: Sequence[Lesson],
    folder: Path,
    *,
    solutions: bool = False,
    pdfs: bool = True,
    publish_answers: bool = False,
    force: bool = False,
) -> None:
    """Write the lessons that are out of date, or all with `force`, and the book of the `folder`.

    A lesson that fails keeps its old files and stops no other; the failures are raised last.
    """
    folder = folder.expanduser()
    options = _Options(solutions, publish_answers, find_chromium() if pdfs else None)
    manifest = Manifest(folder)
    inputs = {lesson: options.digest_with(lesson) for lesson in lessons}
    due = [lesson for lesson in lessons if force or not manifest.is_current(lesson, inputs[lesson])]
    refuse_if_unsafe(lessons, due, folder, solutions=solutions, pdfs=bool(options.chromium))
    copy_assets(folder)
    no_python = write_assets(folder)

    earlier = [entry.name for entry in contents(folder)]
    old_handouts = [pdf for each in due if is_ours(pdf := Exported(folder, each.name).pdf)]
    manifest.remove(due)
    finished: dict[Lesson, _Made] = {}

    def write(lesson: Lesson) -> None:
        finished[lesson] = _write_lesson(lesson, folder, options)

    failure = None
    try:
        try:
            for_each(due, write, "Running lessons")
        except CourseError as error:
            failure = error
        if options.chromium and finished:
            _print({each.entry.pdf: each.handout for each in finished.values()}, options.chromium)
    finally:
        made = dict(finished)  # after Ctrl+C, a thread may still add to it
        order = merged(earlier, [lesson.name for lesson in lessons])
        articles = {each.entry: each.article for each in made.values()}
        entries = contents(folder, order, new=list(articles))
        update_links(entries)
        write_book(folder, entries, articles, manifest.pages, solutions=solutions)
        for lesson, each in made.items():
            if all(path.exists() for path in each.files) and not each.has_warnings:
                manifest.add(lesson, inputs[lesson], each.read, each.files)
        manifest.save()
    if failure:
        raise failure

    click.echo(f"{_what_was_done(lessons, due)} Open {folder / INDEX}")
    click.echo(f'For live explorers and exercises, run: {COURSE} view "{folder}"')
    if solutions:
        click.echo("This is the instructor's edition, with the answers: do not publish it.")
    if names := ", ".join(path.name for path in old_handouts if not path.exists()):
        click.echo(f"Removed the handouts of the earlier export, which were not reprinted: {names}")
    for name in manifest.without_a_source():
        click.echo(
            f"The folder still holds {name}, whose lesson file is gone. To take it out, "
            f"delete the files named {name}.* there, and export again."
        )
    if pdfs and not options.chromium:
        click.echo(f"No PDFs were printed, because no browser was found. {HOW_TO_GET_CHROMIUM}")
    if no_python:
        click.echo(no_python)


def _write_lesson(lesson: Lesson, folder: Path, options: _Options) -> _Made:
    """Run it, and write its deck and notebook. Nothing is written if it fails."""
    solutions = options.solutions
    with reads.noting() as read:
        notebook = run_with_frames(lesson, solutions=solutions)
        title, _ = split_title(notebook, lesson)
        entry = Exported(folder, lesson.name, title, lesson.is_problem_set)
        saved = entry.solutions if solutions else entry.notebook
        article = lesson_html(
            notebook,
            lesson,
            notebook_url=quote(saved.name),
            publish_answers=options.publish_answers,
        )
        to_save = _as_solutions(notebook) if solutions else with_outputs_of(notebook, lesson)
        texts = {saved: f"{nbformat.writes(to_save)}\n"}
        if not lesson.is_problem_set:
            texts[entry.deck] = pages.deck(notebook, lesson, solutions=solutions)
        handout = pages.handout(notebook, lesson, solutions=solutions) if options.chromium else ""

    if entry.holds(entry.pdf):  # it would disagree with the new page, if no other replaces it
        entry.pdf.unlink()
    if lesson.is_problem_set:  # a lesson of the same name may have left a deck
        entry.deck.unlink(missing_ok=True)
    for path, text in texts.items():
        write_whole(path, text.encode())
    files = [*texts, entry.page, *([entry.pdf] if handout else [])]
    has_warnings = solutions and bool(rejected_solutions(notebook, lesson))
    return _Made(entry, article, handout, files, read, has_warnings)


def _as_solutions(executed: NotebookNode) -> NotebookNode:
    """The notebook without its explorers' frames, which only a deck can play."""
    notebook = copy.deepcopy(executed)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(FRAMES_TYPE, None)
    stamp(notebook)
    notebook.metadata.course[SOLUTIONS_MARK] = True
    return notebook


def _print(handouts: Mapping[Path, str], chromium: Path) -> None:
    from course.publishing.decks.printing import printer  # Playwright is slow to import

    with printer(chromium) as print_pdf:
        for path in tqdm(sorted(handouts), "Printing", unit="PDF", leave=False, disable=None):
            write_whole(path, print_pdf(handouts[path]))


def _what_was_done(lessons: Sequence[Lesson], run: Sequence[Lesson]) -> str:
    kept = [lesson for lesson in lessons if lesson not in run]
    if not kept:
        return f"Exported {_counted(run)}."
    names = ", ".join(lesson.name for lesson in run) if len(run) <= _MOST_NAMED else _counted(run)
    done = f"Exported {names}." if run else "No lesson has changed."
    return f"{done} Already up to date: {_counted(kept)} (--force runs every lesson)."


def _counted(lessons: Sequence[Lesson]) -> str:
    kinds = Counter("problem set" if lesson.is_problem_set else "lesson" for lesson in lessons)
    return " and ".join(f"{count} {kind}{'s' * (count != 1)}" for kind, count in kinds.items())
