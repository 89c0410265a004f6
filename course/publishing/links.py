"""Find the links and pictures in a lesson's prose that lead nowhere."""

import re

from course import locations
from course.publishing import markup
from course.publishing.editions import student_edition
from course.publishing.lessons import Lesson

_HREF = re.compile(r"""<a\b[^>]*?\shref=(["'])(?P<address>.*?)\1""", re.IGNORECASE)
_MAY_LINK = re.compile(r"\][(:]|<(a|img)\b", re.IGNORECASE)  # most cells need not be converted


def dead_links(lesson: Lesson) -> list[str]:
    """A message for each link or picture in the lesson's notebook that leads nowhere."""
    return _dead(_HREF, "link to", lesson) + missing_pictures(lesson)


def missing_pictures(lesson: Lesson) -> list[str]:
    return _dead(markup.PICTURE, "picture", lesson)


def _dead(pattern: re.Pattern[str], kind: str, lesson: Lesson) -> list[str]:
    faults = []
    for cell in student_edition(lesson).cells:
        if cell.cell_type != "markdown" or not _MAY_LINK.search(cell.source):
            continue
        page = markup.as_in_notebook(cell.source)
        for name in dict.fromkeys(markup.file_name(found) for found in pattern.finditer(page)):
            if name and not _exists(name, lesson):
                problem = f"Its {kind} {name} leads nowhere. Correct the name, or remove it."
                faults.append(str(lesson.fault(cell.source, problem)))
    return faults


def _exists(name: str, lesson: Lesson) -> bool:
    target = (lesson.notebook_path.parent / name).resolve()
    if target.suffix != ".ipynb":
        return target.exists()
    # A notebook outlives a lesson that is cut or renamed, so look for the lesson.
    if target.is_relative_to(locations.NOTEBOOKS):
        source = locations.LESSONS / target.relative_to(locations.NOTEBOOKS)
        return source.with_suffix(".py").is_file()
    # Students keep an instructor's notebook in one folder with the course's.
    if any(path.with_suffix(".py").is_file() for path in (target, locations.LESSONS / name)):
        return True
    return target.is_file() and b'"text_as_built"' not in target.read_bytes()
