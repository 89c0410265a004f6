"""What each lesson in an exported folder was made from, so that it need not be run again.

A manifest names private files, so it is kept in the user's cache and never in the folder.
If it is lost, the next export runs every lesson.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from course.files import write_whole
from course.publishing import reads
from course.publishing.dependencies import software_digest
from course.publishing.lessons import Lesson
from course.publishing.runtime import fetching


def manifests_folder() -> Path:
    return fetching.cache_folder() / "exports"


class Manifest:
    """It lists a lesson only while the lesson's files are just as an export left them."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._file = manifests_folder() / f"{reads.digest(str(self._folder))[:32]}.jsonl"
        self._software = software_digest()
        saved = self._load()
        self._lessons: dict[str, Any] = {
            name: entry
            for name, entry in saved.get("lessons", {}).items()
            if reads.are_unchanged(entry["written"])
        }
        self.pages: dict[str, Any] = saved.get("pages", {})  # for the book to fill and to read

    def is_current(self, lesson: Lesson, inputs: str) -> bool:
        """Whether it was made from these `inputs`, and each file that it read is unchanged."""
        entry = self._lessons.get(lesson.name)
        return bool(entry and entry["inputs"] == inputs and reads.are_unchanged(entry["read"]))

    def add(self, lesson: Lesson, inputs: str, read: reads.Reads, written: Sequence[Path]) -> None:
        self._lessons[lesson.name] = {
            "source": str(lesson.path),
            "inputs": inputs,
            "read": read,
            "written": dict.fromkeys(str(self._folder / path.name) for path in written),
        }

    def remove(self, lessons: Sequence[Lesson]) -> None:
        for lesson in lessons:
            self._lessons.pop(lesson.name, None)

    def without_a_source(self) -> list[str]:
        """The lessons in the folder whose own files have been deleted, moved or renamed."""
        return [name for name, entry in self._lessons.items() if not Path(entry["source"]).exists()]

    def save(self) -> None:
        """Call it last: adding one lesson changes the links in the files of others."""
        for entry in self._lessons.values():
            entry["written"] = {path: reads.digest_of(Path(path)) for path in entry["written"]}
        content = {"software": self._software, "lessons": self._lessons, "pages": self.pages}
        lines = [json.dumps(str(self._folder)), json.dumps(content)]
        with suppress(OSError):  # the export itself is complete
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_whole(self._file, "\n".join(lines).encode())
            _delete_those_without_a_folder()

    def _load(self) -> dict[str, Any]:
        with suppress(OSError, ValueError):
            _, line = self._file.read_bytes().splitlines()
            saved: dict[str, Any] = json.loads(line)
            if saved["software"] == self._software:
                return saved
        return {}


def _delete_those_without_a_folder() -> None:
    for path in manifests_folder().glob("*.jsonl"):
        with suppress(OSError, ValueError):
            with path.open("rb") as file:
                folder = Path(json.loads(file.readline()))
            if not folder.exists():
                path.unlink()
