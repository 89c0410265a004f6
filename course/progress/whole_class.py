"""A class's progress: who has done what, and which exercises are least solved."""

from collections.abc import Sequence
from typing import NamedTuple

from course.progress.records import Record
from course.progress.syllabus import OTHER, Lessons, exercises_of
from course.text_tables import Rows, in_columns

MOST_LISTED = 10


class Tally(NamedTuple):
    """How many students stand where on one exercise."""

    exercise: str
    lesson: str
    not_solved: int
    tried: int  # those of `not_solved` whose answer was wrong
    solved: int


def summary(records: Sequence[Record], lessons: Lessons) -> str:
    """The two tables for a terminal. They leave out the lessons that nobody has begun."""
    starters = {
        lesson: sum(record.has_tried(names) for record in records)
        for lesson, names in lessons.items()
    }
    begun = {lesson: names for lesson, names in lessons.items() if starters[lesson]}
    count = f"{len(records)} student{'' if len(records) == 1 else 's'}"
    parts = [
        f"{count}. Exercises done in each lesson, as their own files report:",
        in_columns(_done_by_lesson(records, begun)),
    ]

    # One student who works ahead must not fill the list with lessons that are not yet set.
    asked = {lesson: names for lesson, names in begun.items() if lesson != OTHER}
    by_half = {each: names for each, names in asked.items() if 2 * starters[each] >= len(records)}
    unsolved = [tally for tally in _tallies(records, by_half or asked) if tally.not_solved]
    if unsolved:
        which = "at least half of the class has" if by_half else "someone has"
        parts += [
            f"The least solved exercises, in the lessons that {which} begun:",
            in_columns([_TALLY_HEADINGS, *unsolved[:MOST_LISTED]]),
        ]
    return "\n\n".join(parts)


def student_rows(records: Sequence[Record], lessons: Lessons) -> Rows:
    """A row for each student, with the status of every exercise."""
    exercises = exercises_of(lessons)
    rows: list[list[str | int]] = [["student", "done", "out of", "files skipped", *exercises]]
    for record in records:
        counts = [record.done(exercises), len(exercises), len(record.skipped)]
        rows.append([record.student, *counts, *map(record.status, exercises)])
    return rows


def exercise_rows(records: Sequence[Record], lessons: Lessons) -> Rows:
    """A row for each exercise, the least solved first. Lessons that nobody has begun are last."""
    begun = {each for each, names in lessons.items() if any(r.has_tried(names) for r in records)}
    tallies = sorted(_tallies(records, lessons), key=lambda tally: tally.lesson not in begun)
    return [_TALLY_HEADINGS, *tallies]


_TALLY_HEADINGS = ["exercise", "lesson", "not solved", "of whom tried", "solved"]


def _done_by_lesson(records: Sequence[Record], lessons: Lessons) -> Rows:
    exercises = exercises_of(lessons)
    rows: list[list[str | int]] = [
        ["student", *_short_names(list(lessons)), "total"],
        ["(out of)", *map(len, lessons.values()), len(exercises)],
    ]
    for record in records:
        rows.append([record.student, *map(record.done, [*lessons.values(), exercises])])
    return rows


def _short_names(lessons: list[str]) -> list[str]:
    """05 for 05_hat_matrix, unless another lesson begins with the same number."""
    starts = [lesson.partition("_")[0] for lesson in lessons]
    return [
        start if start[-1:].isdigit() and starts.count(start) == 1 else lesson
        for start, lesson in zip(starts, lessons, strict=True)
    ]


def _tallies(records: Sequence[Record], lessons: Lessons) -> list[Tally]:
    tallies = []
    for lesson, names in lessons.items():
        for name in names:
            solved = sum(record.done([name]) for record in records)
            tried = sum(record.status(name) == "wrong" for record in records)
            tallies.append(Tally(name, lesson, len(records) - solved, tried, solved))
    return sorted(tallies, key=lambda tally: (tally.solved, -tally.tried))
