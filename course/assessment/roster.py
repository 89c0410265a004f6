"""The class list: which ids exist, and whose a file is according to its name."""

import re
import unicodedata
from collections import defaultdict
from pathlib import Path

from course.assessment.reading_csv import read_rows
from course.assessment.submissions import File
from course.errors import CourseError
from course.homework.ids import normal_id

# The first that the file has is used. Canvas exports the first, and Moodle the second.
_ID_HEADINGS = ["sisuserid", "idnumber", "studentid", "id", "student"]
_NAME_HEADINGS = ["name", "fullname", "student", "firstname", "lastname", "surname"]


class Roster:
    def __init__(self, path: Path) -> None:
        first, *rows = read_rows(path)
        headings = [re.sub(r"[_-]", "", normal_id(cell)) for cell in first]
        if len(first) == 1 and headings[0] not in _ID_HEADINGS:  # a bare list of ids
            headings, rows = ["id"], [first, *rows]
        column = next((each for each in _ID_HEADINGS if each in headings), None)
        if column is None:
            raise CourseError(f"Give the column of ids in {path} the heading 'student id'.")

        self.ids: dict[str, str] = {}  # each as the roster spells it, by its normal form
        self._by_name: dict[str, set[str]] = defaultdict(set)
        self._by_number: dict[str, set[str]] = defaultdict(set)
        for row in rows:
            cells = dict(zip(headings, row, strict=False))
            spelt = cells.pop(column, "").strip().removeprefix("'")
            if not (student := normal_id(spelt)):
                continue
            if student in self.ids:
                raise CourseError(f"{path} has the id {student} twice. Remove one of its rows.")
            self.ids[student] = spelt
            whole_name = cells.get("fullname") or "".join(cells.get(h, "") for h in _NAME_HEADINGS)
            if letters := _letters(whole_name):
                self._by_name[letters].add(student)
            number = cells.get("identifier") or cells.get("id", "")  # Moodle's, or Canvas's
            self._by_number[re.sub(r"\D", "", number)].add(student)
        if not self.ids:
            raise CourseError(f"{path} has no ids in its column '{first[headings.index(column)]}'.")

    def owners(self, file: File) -> set[str]:
        """The students that the file's name points to. It may point to none."""
        if file.sender:
            name, number = file.sender
            if found := self._by_name.get(_letters(name)) or self._by_number.get(number):
                return found
        path = file.name.rpartition(".")[0]
        words = [word for word in re.split(r"[\W_]+", path) if len(word) > 3]  # not the 3 of week-3
        return {normal_id(part) for part in [*path.split("/"), *words]} & self.ids.keys()

    def objection(self, file: File, student: str) -> str | None:
        owners = self.owners(file)
        whose = (
            f" By its name, the file belongs to {' or '.join(sorted(owners))}." if owners else ""
        )
        if student not in self.ids:
            return f"The id {student} is not on the class list.{whose}"
        if owners and student not in owners:
            return f"The id {student} disagrees with the class list.{whose}"
        return None


def _letters(name: str) -> str:
    """The same for "Zoë Li", "Li, Zoe" and "lizoe"."""
    return "".join(sorted(filter(str.isalpha, unicodedata.normalize("NFKD", name).casefold())))
