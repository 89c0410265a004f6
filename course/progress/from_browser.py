"""Read the file that the book's "Save to a file" writes. Its answers are never run."""

import json
from pathlib import Path

from course.exercises.feedback import STATUS_OF, Status
from course.saved_notebooks import Unreadable, is_ignored

FORMAT = "putting-the-hat-on-y/progress"  # work.js writes it first
MAX_MEGABYTES = 20


def is_from_browser(path: Path) -> bool:
    """Judged by how the file begins, because it may have been renamed."""
    if path.suffix.lower() != ".json" or is_ignored(path.name) or not path.is_file():
        return False
    try:
        with path.open("rb") as file:
            return FORMAT.encode() in file.read(100)
    except OSError:
        return False


def statuses_in(path: Path) -> dict[str, Status]:
    """The status of each exercise, with the one answered last first. Raises Unreadable."""
    if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
        raise Unreadable(path, f"it is larger than {MAX_MEGABYTES} MB.")
    try:
        work = json.loads(path.read_bytes())
        statuses = work["statuses"]
        typed_at = {name: answer["at"] for name, answer in work["answers"].items()}
        names = sorted(statuses.keys(), key=lambda name: typed_at.get(name, 0), reverse=True)
        return {name: statuses[name] for name in names if statuses[name] in STATUS_OF.values()}
    except (ValueError, LookupError, AttributeError, TypeError, RecursionError):
        raise Unreadable(path, "it is damaged. Save it from the browser again.") from None
