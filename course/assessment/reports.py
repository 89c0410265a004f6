"""The pages that marking writes. Templates escape every text, and the pages run no script."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from course.assessment.judging import MarkedAnswer
from course.assessment.keys import answer_text
from course.assessment.mathematics import with_mathematics
from course.assessment.sheets import MARKS, WRITTEN, GivenMark
from course.assessment.solving import Homework
from course.files import write_whole
from course.publishing.decks.pages import environment
from course.text_tables import printable

if TYPE_CHECKING:
    from course.assessment.marking import Marking

FEEDBACK, SUMMARY = "feedback", "summary.html"

_PAGE_MARK = b'<meta name="generator" content="course mark">'
_SAFE_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))[a-z0-9][a-z0-9@._-]*")
_MOST_NAMED = 8  # files with one problem, in the terminal

_templates = environment(Path(__file__).with_name("templates"))
_templates.auto_reload = False
_templates.filters.update(
    answer_text=answer_text, number="{:g}".format, with_mathematics=with_mathematics
)


def filled_page(template: str, **values: object) -> str:
    return _templates.get_template(f"{template}.html.j2").render(values)


def feedback_name(student: str) -> str:
    """A name that is safe on any system, and that no other id has."""
    if _SAFE_NAME.fullmatch(student):
        return f"{student}.html"
    letters = re.sub(r"\W", "", student)[:30]
    return f"_{letters}-{hashlib.sha256(student.encode()).hexdigest()[:12]}.html"


def clear_feedback(folder: Path) -> None:
    """Remove our earlier pages, so that none is sent to a student whose file is now in doubt."""
    (folder / FEEDBACK).mkdir(parents=True, exist_ok=True)
    for page in (folder / FEEDBACK).glob("*.html"):
        if _PAGE_MARK in page.read_bytes():
            page.unlink()


def write_feedback(
    folder: Path,
    homework: Homework,
    student: str,
    results: Mapping[str, MarkedAnswer],
    total: GivenMark,
) -> None:
    """The page is given this student's results and no others. With none, there is no page."""
    if any(result.key or result.mark is not None for result in results.values()):
        page = filled_page(
            "feedback", homework=homework, student=student, results=results, total=total
        )
        (folder / FEEDBACK / feedback_name(student)).write_bytes(page.encode(errors="replace"))


def write_summary(folder: Path, marking: "Marking") -> None:
    given = {
        name: [mark for row in marking.marks.values() if (mark := row[name]) is not None]
        for name in [*marking.homework.questions, "total"]
    }
    page = filled_page(
        "summary",
        marking=marking,
        given=given,
        not_marked=_grouped(marking.not_marked),
        notes=_grouped(marking.notes),
    )
    write_whole(folder / SUMMARY, page.encode(errors="replace"))


def outcome(folder: Path, marking: "Marking") -> Iterator[str]:
    """The outcome, for the terminal."""
    for heading, problems in [("Not marked:", marking.not_marked), ("To check:", marking.notes)]:
        yield from [heading] if problems else []
        for problem, names in _grouped(problems).items():
            yield from (f"  {printable(name)}" for name in names[:_MOST_NAMED])
            if len(names) > _MOST_NAMED:
                yield f"  and {len(names) - _MOST_NAMED} more, named in {SUMMARY}"
            yield from (f"      {printable(line)}" for line in problem.splitlines())
    complete = sum(row["total"] is not None for row in marking.marks.values())
    yield f"Wrote {folder / MARKS}. Students with a total: {complete} of {len(marking.marks)}."
    if marking.waiting:
        yield (
            f"Written answers that wait for you: {marking.waiting}. Type their marks in "
            f"{folder / WRITTEN}, save it as CSV, and run this command again."
        )
    yield f"See {folder / SUMMARY}. Each student's page is in {folder / FEEDBACK}."


def _grouped(problems: Sequence[tuple[str, str]]) -> dict[str, list[str]]:
    names = defaultdict(list)
    for name, problem in problems:
        names[problem].append(name)
    return names
