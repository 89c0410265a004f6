"""marks.csv and written.csv, and the marks that the lecturer types in them.

A record beside them holds what each cell was when it was written. A cell that differs was typed.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from course.assessment.keys import Key
from course.assessment.reading_csv import read_rows
from course.errors import CourseError
from course.files import write_whole
from course.homework.ids import normal_id
from course.text_tables import as_csv

MARKS, WRITTEN, RECORD = "marks.csv", "written.csv", "marking-record.json"
WRITTEN_HEADINGS = ["question", "student", "mark", "out of", "comment", "answer"]

GivenMark = float | None
MarkTable = dict[str, dict[str, GivenMark]]  # by student, then by question

# Ids that a spreadsheet would change: 00123, 12e3, 3-4, 123456789012, mar10 and the like.
_CHANGED_BY_SPREADSHEETS = re.compile(
    r"(?![1-9]\d{0,10}$)[\d.,:/%e+-]+$|(true|false)$"
    r"|\d*[-/]?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/\d]*$(?<![a-z])",
    re.IGNORECASE,
)


class Sheets:
    """Reads what was typed since the last marking, and raises CourseError rather than lose it."""

    def __init__(self, folder: Path, homework: str, questions: Mapping[str, Key]) -> None:
        self.folder, self.questions = folder, questions
        self._record = self._read_record(homework)
        # For each student and question: a mark, a comment, and the digest of the answer then.
        self.typed: dict[str, dict[str, dict[str, Any]]] = self._record["typed"]
        self._collect()

    @property
    def earlier_students(self) -> list[str]:
        return list(self._record[MARKS])

    def has_every_mark_typed(self, student: str) -> bool:
        typed = self.typed.get(student, {})
        return all("mark" in typed.get(question, {}) for question in self.questions)

    def write(
        self,
        marks: MarkTable,
        written: Sequence[tuple[str, str, str]],
        digests: dict[str, dict[str, str]],
        spelling: Mapping[str, str],
    ) -> None:
        """`written` holds each question, student and text. `spelling` is the roster's."""
        table: list[list[Any]] = [["student", *map(_as_text, self.questions), "total"]]
        for student, row in marks.items():
            table.append([_as_text(spelling.get(student, student)), *map(_as_number, row.values())])
        self._record["digests"] = digests
        self._write(MARKS, table, marks)

        shown: MarkTable = {}
        table = [WRITTEN_HEADINGS]
        for question, student, text in written:
            mark = shown.setdefault(student, {})[question] = marks[student][question]
            comment = self.typed.get(student, {}).get(question, {}).get("comment", "")
            names = [_as_text(question), _as_text(spelling.get(student, student))]
            numbers = map(_as_number, [mark, self.questions[question].marks])
            table.append([*names, *numbers, comment, " ".join(text.split())])
        if written or (self.folder / WRITTEN).exists():
            self._write(WRITTEN, table, shown)

    def _write(self, name: str, table: list[list[Any]], shown: MarkTable) -> None:
        self._save_record()  # first, so that what was typed is never held in memory alone
        try:
            write_whole(self.folder / name, as_csv(table))
        except PermissionError:
            raise CourseError(f"Close {self.folder / name}, then mark again.") from None
        self._record[name] = shown
        self._save_record()

    def _save_record(self) -> None:
        write_whole(self.folder / RECORD, json.dumps(self._record).encode())

    def _read_record(self, homework: str) -> dict[str, Any]:
        path = self.folder / RECORD
        if not path.exists():
            for name in (MARKS, WRITTEN, "summary.html"):
                if (self.folder / name).exists():
                    raise _kept(f"{self.folder} has {name} but no {RECORD}.", "Use another folder.")
            return {"homework": homework, "typed": {}, "digests": {}, MARKS: {}, WRITTEN: {}}
        try:
            record: dict[str, Any] = json.loads(path.read_bytes())
        except ValueError:
            raise _kept(f"{path} is damaged.", "Use another folder.") from None
        if record["homework"] != homework:
            raise _kept(
                f"{self.folder} has the marks of {record['homework']}.", "Use another folder."
            )
        return record

    def _collect(self) -> None:
        changed: dict[tuple[str, str], float] = {}
        for name, student, question, cell in [*self._marks_cells(), *self._written_cells()]:
            where = f"In {name}, the mark of {student} for {question}"
            mark, key = _number(cell, where), self.questions.get(question)
            if mark == self._record[name].get(student, {}).get(question):
                continue
            if mark is None:
                if key and key.kind != "written":  # emptied, to have the automatic mark again
                    self._entry(student, question).pop("mark", None)
                continue
            if key and not 0 <= mark <= key.marks:
                raise _kept(f"{where} is {cell}.", f"Type a mark from 0 to {key.marks:g}.")
            if changed.setdefault((student, question), mark) != mark:
                raise _kept(f"{where} differs from the one typed in {MARKS}.", "Make them agree.")
            digest = self._record["digests"].get(student, {}).get(question)
            self._entry(student, question).update(mark=mark, digest=digest)

    def _marks_cells(self) -> Iterator[tuple[str, str, str, str]]:
        columns = list(next(iter(self._record[MARKS].values()), {}))
        for row in self._rows(MARKS, ["student", *columns]):
            student = self._student(row["student"], MARKS)
            cells = {question: row[question] for question in columns if question != "total"}
            yield from ((MARKS, student, question, cell) for question, cell in cells.items())
            where = f"In {MARKS}, the total of {student}"
            total = _number(row["total"], where)
            if total not in (None, self._record[MARKS][student]["total"]):
                added = sum(
                    _number(cell, f"{where} has a part that") or 0 for cell in cells.values()
                )
                if total != round(added, 6):
                    raise _kept(f"{where} was typed.", "Empty it, and change a question's mark.")

    def _written_cells(self) -> Iterator[tuple[str, str, str, str]]:
        asked = {_bare(name): name for row in self._record[WRITTEN].values() for name in row}
        for row in self._rows(WRITTEN, WRITTEN_HEADINGS):
            student = self._student(row["student"], WRITTEN)
            if (question := asked.get(_bare(row["question"]))) is None:
                raise _kept(f"{WRITTEN} has an unknown question, {row['question']}.", "Correct it.")
            if comment := " ".join(row["comment"].split()):
                self._entry(student, question)["comment"] = re.sub(r"(^|;)'", r"\1", comment)
            yield WRITTEN, student, question, row["mark"]

    def _rows(self, name: str, headings: list[str]) -> Iterator[dict[str, str]]:
        """The rows of one of our sheets, whose rows and columns may have been put in any order."""
        if not (self.folder / name).exists():
            return
        first, *rows = read_rows(self.folder / name)
        known = {_bare(heading): heading for heading in headings}
        found = [known.get(_bare(cell)) for cell in first]
        for row in rows:
            cells = dict(zip(found, row, strict=False))
            extra = [cell for at, cell in enumerate(row) if at >= len(found) or not found[at]]
            if "".join(extra).strip() or sorted(filter(None, found)) != sorted(headings):
                raise _kept(
                    f"{name} must have these columns, and no other: {', '.join(headings)}.",
                    "Keep your own columns in a copy of it.",
                )
            yield {heading: cells.get(heading, "") for heading in headings}

    def _student(self, cell: str, name: str) -> str:
        known = self._record[MARKS]
        if (student := normal_id(cell).removeprefix("'")) in known:
            return student
        # A spreadsheet that was told to treat the ids as numbers has dropped their zeros.
        matches = [each for each in known if _bare(each).lstrip("0") == _bare(cell).lstrip("0")]
        if len(matches) != 1:
            raise _kept(
                f"{name} has a row for '{cell}', which is not an id that was marked.",
                "Correct the id or remove the row. To add a student, use --roster.",
            )
        return str(matches[0])

    def _entry(self, student: str, question: str) -> dict[str, Any]:
        return self.typed.setdefault(student, {}).setdefault(question, {})


def _kept(problem: str, advice: str) -> CourseError:
    return CourseError(f"{problem} Nothing was changed. {advice}")


def _bare(cell: str) -> str:
    return normal_id(cell).replace("'", "")


def _as_text(name: str) -> str:
    return f"'{name}" if _CHANGED_BY_SPREADSHEETS.match(name) or name[0] == "'" else name


def _as_number(mark: GivenMark) -> str | float:
    if mark is None:
        return ""
    return int(mark) if mark == int(mark) else mark


def _number(cell: str, where: str) -> GivenMark:
    try:
        return float(cell.replace(",", ".")) if cell.strip() else None
    except ValueError:
        raise _kept(f"{where} is '{cell}'.", "Type a number.") from None
