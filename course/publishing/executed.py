"""Run a lesson once, for all that is made from it: its page, deck, handout and notebook."""

from functools import partial

import click
from nbformat import NotebookNode

from course.publishing.answers import (
    cells_that_need_an_answer,
    rejected_solutions,
    with_answer_values,
)
from course.publishing.editions import student_edition
from course.publishing.lessons import Lesson
from course.publishing.running import run
from course.publishing.runtime import recording


def run_with_frames(lesson: Lesson, *, solutions: bool) -> NotebookNode:
    """An edition of `lesson`, executed, with its explorers' frames and what a live page needs."""
    env = {"COURSE_FRAMES": "1"}
    if solutions:
        notebook = run(with_answer_values(lesson), lesson, env=env)
        for message in rejected_solutions(notebook, lesson):
            click.echo(message, err=True)
    else:
        # The public edition is run from the stubs, so that no output can give an answer away.
        unanswered = cells_that_need_an_answer(lesson)
        notebook = recording.with_names(
            student_edition(lesson), partial(run, lesson=lesson, env=env, unanswered=unanswered)
        )
    recording.rehearse_explorers(notebook)
    return notebook
