"""Refuse an export that would publish an answer, or replace someone's work."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from course.errors import CourseError
from course.publishing.decks.pages import COURSE_MARK, INSTRUCTOR_MARK
from course.publishing.folder import INDEX, SEARCH, SOLUTIONS_MARK, Exported, is_ours, title_of
from course.publishing.lessons import Lesson
from course.publishing.runtime import SCRIPT

# Lessons and notebooks, and the copies that editors keep of them, such as lesson.py~.
_SOURCE_FILE = re.compile(r"\.(py|ipynb|[rq]?md|txt)\b", re.IGNORECASE)
_ANSWERS = re.compile(
    r"""^[ \t"]*[#=][#= ]*BEGIN[ _-]*(SOLUTION|HIDDEN|MARK)"""
    r"""|(^#\s*%%.*|"tags":\s*\[[^]]*)["']instructor["']"""
    rf"""|"{SOLUTIONS_MARK}":""",
    re.MULTILINE | re.IGNORECASE,
)


def refuse_if_unsafe(
    lessons: Sequence[Lesson], due: Sequence[Lesson], folder: Path, *, solutions: bool, pdfs: bool
) -> None:
    """Make every check for an export of `lessons`, of which those that are `due` are written."""
    # Names that differ only in case are one file on Windows and macOS.
    for name, count in Counter(lesson.name.casefold() for lesson in lessons).items():
        if count > 1:
            raise CourseError(f"Two of these lessons are called {name}. Rename one of them.")
    if solutions:
        refuse_if_public(folder)
    else:
        refuse_if_answers(folder, [lesson.path for lesson in lessons])
    written = [folder / INDEX, folder / SEARCH]
    for entry in (Exported(folder, lesson.name) for lesson in due):
        written += [entry.page, entry.deck, entry.solutions if solutions else entry.notebook]
        written += [entry.pdf] if pdfs else []
    refuse_if_not_ours([*written, *_foreign_assets(folder)])


def refuse_if_public(folder: Path) -> None:
    """Raise CourseError if `folder`, or one that it is inside, holds a public export."""
    pages = [place / INDEX for place in folder.resolve().parents]
    pages += [folder / INDEX, *sorted(folder.glob("*.html"))]
    if public := [page for page in pages if title_of(page).endswith(COURSE_MARK)]:
        raise CourseError(
            f"{public[0].parent} holds the public edition ({public[0].name}), and the answers "
            "would be published with it. Nothing was changed. Export to a folder outside it."
        )


def refuse_if_answers(folder: Path, sources: Sequence[Path]) -> None:
    """Raise CourseError if `folder`, or one below it, has instructors' files or lesson sources."""
    answers = [path for path in sorted(folder.rglob("*")) if _is_for_instructors(path)]
    answers += [path for path in sources if path.is_relative_to(folder.resolve())]
    answers = list({path.resolve(): path for path in answers}.values())
    _refuse(answers, f"{folder} would not be safe to publish, for these files hold answers:")


def refuse_if_not_ours(paths: Sequence[Path]) -> None:
    others = [path for path in paths if path.exists() and not is_ours(path)]
    _refuse(others, "Exporting would replace files that someone else wrote or has typed in:")


def _foreign_assets(folder: Path) -> list[Path]:
    """The files of someone's own folder that has the name of the live parts' folder."""
    live = (folder / SCRIPT).parent
    files = [live / name for name in ("live.js", "live.css", "worker.js", "course.zip")]
    was_exported = all(path.exists() for path in files) or is_ours(folder / SEARCH)
    return [] if was_exported else files


def _refuse(paths: Sequence[Path], reason: str) -> None:
    if paths:
        listed = [f"  {path}" for path in paths[:6]] + ["  ..."] * (len(paths) > 6)
        advice = "Nothing was changed. Export to another folder, or move those out of this one."
        raise CourseError("\n".join([reason, *listed, advice]))


def _is_for_instructors(path: Path) -> bool:
    if path.suffix.lower() in (".html", ".htm", ".pdf"):
        return path.name not in (INDEX, SEARCH) and title_of(path).endswith(INSTRUCTOR_MARK)
    # A renamed or compiled copy, such as JupyterLab's checkpoint, keeps the middle of the name.
    if re.search(r"\.solutions\b.*\.ipynb|\.exercises\b.*\.py", path.name):
        return True
    if not (_SOURCE_FILE.search(path.name) and path.is_file()):
        return False
    return bool(_ANSWERS.search(path.read_text("utf-8", "replace")))
