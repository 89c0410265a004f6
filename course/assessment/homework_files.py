"""Find a homework file, and tell it from a lesson."""

import re
from collections.abc import Iterable
from pathlib import Path

from course import locations
from course.errors import COURSE, CourseError
from course.publishing.lessons import Lesson

_USES_HOMEWORK = re.compile(
    rb"^\s*(from course import [^#\n]*\bhomework\b|(from|import) course\.homework\b)"
    rb"|^[^#\n]*\bhomework\.start\(",
    re.MULTILINE,
)


def find_homework(path: Path) -> Lesson:
    path = path.expanduser()
    if path.suffix == ".py" and path.is_file():
        return Lesson(path.resolve())
    models = "\n".join(f"  {model}" for model in sorted(locations.HOMEWORK.glob("*.py")))
    raise CourseError(
        f"{path} is not a homework's .py file. To write one, copy one of these models:\n{models}"
    )


def refuse_homework(lessons: Iterable[Lesson]) -> None:
    """Raise CourseError if one of these is a homework or an exam, which must not be published."""
    for lesson in lessons:
        if _USES_HOMEWORK.search(lesson.path.read_bytes()):
            raise CourseError(
                f"{lesson.path.name} is a homework, so it is not built, shown or published as a "
                f'lesson. To hand it out, run: {COURSE} assign "{lesson.path}" --to FOLDER'
            )
