"""The exercises against which progress is counted."""

from collections.abc import Sequence

from course.exercises.catalogue import by_lesson
from course.progress.records import Record

Lessons = dict[str, list[str]]  # the names of each lesson's exercises

OTHER = "other exercises"


def lessons_for(records: Sequence[Record]) -> Lessons:
    """The course's lessons in order, then the instructors' own lessons that the files hold."""
    lessons = {lesson: names for lesson, names in by_lesson().items() if names}
    in_course = {name for names in lessons.values() for name in names}
    own: Lessons = {}
    for name in dict.fromkeys(name for record in records for name in record.statuses):
        if "/" in name:
            own.setdefault(name.rpartition("/")[0], []).append(name)
    for lesson in sorted(own):
        lessons.setdefault(lesson, []).extend(own[lesson])

    # An exercise that has left its lesson is asked of nobody, but keeps its credit.
    done = {name for record in records for name in record.statuses if record.done([name])}
    if other := sorted(name for name in done - in_course if "/" not in name):
        lessons[OTHER] = other
    return lessons


def exercises_of(lessons: Lessons) -> list[str]:
    return [name for names in lessons.values() for name in names]
