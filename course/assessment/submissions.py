"""Read what students handed in, from a folder or a zip. Nothing is run, or unpacked to disk."""

import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, Any

from course.errors import CourseError
from course.homework.ids import MAX_ID, normal_id
from course.homework.plain import RECORD, plain_answer
from course.saved_notebooks import MAX_ENTRIES, MAX_MEGABYTES, is_ignored

MAX_GIGABYTES = 5  # of a zip, and of all the notebooks in it once unpacked

_MAX_BYTES = MAX_MEGABYTES * 1_000_000
_SENDER = [
    re.compile(r"(?:^|/)(?P<name>[^/]+?)_(?P<number>\d+)_assignsubmission_"),  # Moodle
    re.compile(r"(?:^|/)(?P<name>[^/_]+)_(?:(?i:late)_)?(?P<number>\d+)_\d+_"),  # Canvas
]
_TYPED_ID = re.compile(r"""^[^#\n]*?\bstudent *= *["']([^"'\n\\]*)["'] *[,)]""", re.MULTILINE)


class NotMarked(CourseError):
    """Why a file cannot be marked."""


@dataclass(frozen=True)
class File:
    name: str  # its path inside the folder or the zip
    size: int
    open: Callable[[], IO[bytes]]

    @property
    def sender(self) -> tuple[str, str] | None:
        """The name and number that Moodle or Canvas put in the path."""
        found = next(filter(None, (pattern.search(self.name) for pattern in _SENDER)), None)
        return (found["name"], found["number"]) if found else None

    @property
    def is_notebook(self) -> bool:
        return self.name.lower().endswith(".ipynb")


@dataclass(frozen=True)
class Submission:
    student: str
    data: Any
    numpy: str
    version: dict[str, Any]  # of the homework, as `course assign` stamped it
    answers: dict[str, Any]
    for_other_id: list[str]  # questions that were last run with another id's data
    answered_twice: list[str]  # questions to which two cells give different answers


@contextmanager
def files_in(source: Path, *, leave_out: Path) -> Iterator[list[File]]:
    """The files of a folder or a zip, or one notebook. The folder `leave_out` is passed over."""
    if not source.exists():
        raise CourseError(f"There is no {source}. Name the folder or zip that holds the notebooks.")
    if source.is_dir():
        paths = _limited(source.rglob("*"), source)
        is_inside = leave_out.resolve().is_relative_to(source.resolve())
        yield _work(
            _on_disk(path, path.relative_to(source).as_posix())
            for path in paths
            if path.is_file() and not (is_inside and leave_out.resolve() in path.resolve().parents)
        )
    elif source.suffix.lower() == ".ipynb":
        yield [_on_disk(source, source.name)]
    else:
        _refuse_if_large(source, source.stat().st_size)
        try:
            archive = zipfile.ZipFile(source)
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            raise CourseError(f"{source} is not a zip, or is damaged. Download it again.") from None
        with archive:
            files = _work(
                File(
                    each.filename.replace("\\", "/"), each.file_size, partial(_open, archive, each)
                )
                for each in _limited(iter(archive.infolist()), source)
                if not each.is_dir()
            )
            sizes = (file.size for file in files if file.is_notebook and file.size <= _MAX_BYTES)
            _refuse_if_large(source, sum(sizes))
            yield files


def read(file: File, homework: str) -> Submission:
    """What the notebook recorded for the homework of this name. Raises NotMarked."""
    if file.size > _MAX_BYTES:
        raise NotMarked(f"It is larger than {MAX_MEGABYTES} MB.")
    try:
        with file.open() as content:
            return _submission(json.loads(content.read(_MAX_BYTES)), homework)
    except (OSError, EOFError, zipfile.BadZipFile, zlib.error, NotImplementedError) as error:
        raise NotMarked(f"It cannot be read ({error}).") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise NotMarked("It is not a notebook, or it is damaged.") from None


def _submission(notebook: Any, homework: str) -> Submission:
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    outputs = [output.get("metadata", {}) for cell in code for output in cell.get("outputs", [])]
    records = [json.loads(each[RECORD]) for each in outputs if RECORD in each]
    records.sort(key=lambda record: record["time"])  # of two cells, the one run last counts
    version = dict(notebook["metadata"].get("course", {}).get("homework", {}))
    sources = ["".join(cell["source"]) for cell in code]
    starting = "\n".join(source[:20_000] for source in sources if "start(" in source)
    typed = {normal_id(each) for each in _TYPED_ID.findall(starting)}

    starts = [record for record in records if "data" in record]
    name = starts[-1]["homework"] if starts else version.get("name", homework)
    if name != homework:
        raise NotMarked(f"It is from another homework, {str(name)[:60]}.")
    if not starts:
        if not starting:
            raise NotMarked("It is not this homework: it has no call of homework.start.")
        if typed == {""}:
            raise NotMarked("The id is missing." if outputs else "It has no id, and was never run.")
        raise NotMarked("It was never run, or its outputs were cleared, or it was not saved.")

    start = starts[-1]
    student = normal_id(start["student"])
    if not 0 < len(student) <= MAX_ID:
        raise NotMarked("The id is missing, or is too long.")
    if typed and student not in typed:
        raise NotMarked(
            f"It was run with the id {student}. Then the id was changed to "
            f"'{min(typed)[:MAX_ID]}', and it was not run again."
        )
    asked = [each for each in records if "question" in each and each["homework"] == homework]
    given = [each for each in asked if each["value"] is not None]
    # A copy of a cell that still has its three dots does not take an answer away.
    latest = {record["question"]: record for record in [*asked, *given]}
    twice = [
        each["question"]
        for each in given
        if each["student"] == start["student"]
        and repr(each["value"]) != repr(latest[each["question"]]["value"])
    ]
    answers = {question: plain_answer(record["value"]) for question, record in latest.items()}
    others = [
        question
        for question, record in latest.items()
        if record["student"] != start["student"] and answers[question] is not None
    ]
    numpy = str(start["numpy"])[:20]
    return Submission(student, start["data"], numpy, version, answers, others, twice)


def _on_disk(path: Path, name: str) -> File:
    return File(name, path.stat().st_size, lambda: path.open("rb"))


def _open(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    # Python unpacks the other methods with no limit on the size.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or entry.flag_bits & 1:
        raise NotMarked(
            "It has a password or an unusual compression. Unzip it, and mark the folder."
        )
    return archive.open(entry)


def _work(files: Iterator[File]) -> list[File]:
    """The files in order, without those that programs leave, such as checkpoints."""

    def is_work(file: File) -> bool:
        return not any(is_ignored(part) for part in PurePosixPath(file.name).parts if part != "..")

    return sorted(filter(is_work, files), key=lambda file: file.name)


def _limited(entries: Iterator[Any], source: Path) -> list[Any]:
    first = list(islice(entries, MAX_ENTRIES + 1))
    if len(first) > MAX_ENTRIES:
        raise CourseError(f"{source} holds more than {MAX_ENTRIES:,} files. Mark fewer at a time.")
    return first


def _refuse_if_large(source: Path, size: int) -> None:
    if size > MAX_GIGABYTES * 10**9:
        raise CourseError(f"{source} holds more than {MAX_GIGABYTES} GB. Mark fewer at a time.")
