"""A finished deck for `course present`, which is kept until its lesson changes.

The speaker view shows two more copies of the slides. A finished deck spares them a kernel each,
and making it finds a fault in the lesson before the room does.
"""

from contextlib import suppress

import click

from course.files import write_whole
from course.publishing import manifest, reads
from course.publishing.answers import rejected_solutions
from course.publishing.decks import pages
from course.publishing.dependencies import lesson_digest
from course.publishing.executed import run_with_frames
from course.publishing.lessons import Lesson


def preview_of(lesson: Lesson) -> bytes:
    folder = manifest.manifests_folder() / f"preview of {lesson.name}"
    kept, inputs, deck = manifest.Manifest(folder), lesson_digest(lesson), folder / "deck.html"
    if kept.is_current(lesson, inputs):
        return deck.read_bytes()

    click.echo(f"Running {lesson.name} ...")
    with reads.noting() as read:
        executed = run_with_frames(lesson, solutions=True)
        html = pages.deck(executed, lesson, solutions=True, alone=True).encode()
    if not rejected_solutions(executed, lesson):  # else its warning must be given again
        with suppress(OSError):  # a lecture must not need the cache
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # the deck holds answers
            write_whole(deck, html)
            kept.add(lesson, inputs, read, [deck])
            kept.save()
    return html
