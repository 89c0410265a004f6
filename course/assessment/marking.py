"""`course mark`: compare each student's recorded answers with the instructor's solution."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from course.assessment import reports
from course.assessment.judging import MarkedAnswer, judged
from course.assessment.keys import answer_text
from course.assessment.recorded_data import same_data
from course.assessment.roster import Roster
from course.assessment.sheets import MARKS, WRITTEN, MarkTable, Sheets
from course.assessment.solving import Homework
from course.assessment.submissions import File, NotMarked, Submission, files_in, read
from course.errors import CourseError
from course.publishing.refusals import refuse_if_public


@dataclass
class Marking:
    homework: Homework
    roster: Roster | None = None
    accept_edits: bool = False
    recorded_data: bool = False

    marks: MarkTable = field(default_factory=dict)
    not_marked: list[tuple[str, str]] = field(default_factory=list)  # a file or an id, and why
    notes: list[tuple[str, str]] = field(default_factory=list)
    waiting: int = 0  # written answers with no mark yet
    faults: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def run(self, source: Path, folder: Path) -> None:
        """Mark the files of `source`, one at a time, and write the results to `folder`."""
        refuse_if_public(folder)
        if source.is_dir() and source.resolve() == folder.resolve():
            raise CourseError("Give --to a folder of its own, apart from the submissions.")
        questions = self.homework.questions
        sheets = Sheets(folder, self.homework.name, questions)
        written, digests = [], {}
        with files_in(source, leave_out=folder) as files:
            if not any(file.is_notebook for file in files):
                raise CourseError(f"{source} holds no notebook (.ipynb file).")
            reports.clear_feedback(folder)
            for student, results in self._students(files, sheets):
                digests[student] = {name: _digest(each.answer) for name, each in results.items()}
                results = self._with_typed(student, results, sheets)
                row = {name: result.mark for name, result in results.items()}
                given = [mark for mark in row.values() if mark is not None]
                total = round(sum(given), 6) if len(given) == len(row) else None
                self.marks[student] = {**row, "total": total}
                written += [
                    (name, student, answer_text(result.answer))
                    for name, result in results.items()
                    if questions[name].kind == "written" and result.answer is not None
                ]
                reports.write_feedback(folder, self.homework, student, results, total)
        self.marks = dict(sorted(self.marks.items()))
        self.waiting = sum(self.marks[student][name] is None for name, student, _ in written)
        written.sort(key=lambda row: (list(questions).index(row[0]), row[1]))
        sheets.write(self.marks, written, digests, self.roster.ids if self.roster else {})
        for other in sorted(folder.iterdir()):
            if other.suffix in (".xlsx", ".xls", ".ods") and f"{other.stem}.csv" in (
                MARKS,
                WRITTEN,
            ):
                self.notes.append((other.name, "Marks typed here are not read. Save it as CSV."))
        reports.write_summary(folder, self)

    def _students(
        self, files: list[File], sheets: Sheets
    ) -> Iterator[tuple[str, dict[str, MarkedAnswer]]]:
        """Everyone who gets a row. Those whose work cannot be marked get empty results."""
        owned, heard_of = self._sort_out(files)
        done = set()
        for student, file in tqdm(owned.items(), "Marking", unit="file", leave=False, disable=None):
            try:
                yield student, self._results(file, self.notes)
                done.add(student)
            except CourseError as problem:
                self.not_marked.append((file.name, f"The id is {student}. {problem}"))
        typed = [student for student, row in sheets.typed.items() if any(row.values())]
        listed = {*typed, *(self.roster.ids if self.roster else heard_of)}
        for student in sorted({*listed, *sheets.earlier_students} - done):
            if student not in heard_of and not sheets.has_every_mark_typed(student):
                self.not_marked.append((student, "No notebook with this id could be marked."))
            if student in listed:
                yield student, dict.fromkeys(self.homework.questions, MarkedAnswer())

    def _sort_out(self, files: Sequence[File]) -> tuple[dict[str, File], set[str]]:
        """The one file of each student whose identity is in no doubt, and every id found."""
        by_id: dict[str, list[File]] = defaultdict(list)
        ids_sent = defaultdict(set)
        sent_a_notebook = {file.sender for file in files if file.is_notebook and file.sender}
        for file in tqdm(files, "Reading", unit="file", leave=False, disable=None):
            if not file.is_notebook:
                if file.sender not in sent_a_notebook:
                    self.not_marked.append((file.name, "It is not a notebook (.ipynb file)."))
                continue
            try:
                student = read(file, self.homework.name).student
            except NotMarked as problem:
                self.not_marked.append((file.name, str(problem)))
                continue
            if self.roster and (objection := self.roster.objection(file, student)):
                self._hold(file, objection)
                continue
            by_id[student].append(file)
            ids_sent[file.sender].add(student)

        owned = {}
        for student, own in by_id.items():
            sender = own[0].sender
            if len(own) > 1:
                for file in own:
                    self._hold(file, f"{len(own)} files have the id {student}.")
                continue
            owned[student] = own[0]
            if sender and len(ids_sent[sender]) > 1:
                self.notes.append((own[0].name, "By their names, one person sent several ids."))
        return owned, set(by_id)

    def _hold(self, file: File, doubt: str) -> None:
        """Report a file whose owner is in doubt, with the marks for the lecturer to type."""
        try:
            results = self._results(file, notes=[])
        except CourseError as problem:
            self.not_marked.append((file.name, f"{doubt} {problem}"))
            return
        earned = [
            f"{name} {each.mark:g}" for name, each in results.items() if each.mark is not None
        ]
        report = f"{doubt} It would earn: {', '.join(earned) or 0}."
        if unmarked := [name for name, each in results.items() if each.mark is None]:
            report += f" Open the file to mark these yourself: {', '.join(unmarked)}."
        report += f" If you accept the file, type its marks in the student's row of {MARKS}."
        self.not_marked.append((file.name, report))

    def _results(self, file: File, notes: list[tuple[str, str]]) -> dict[str, MarkedAnswer]:
        """Raises CourseError if any mark might be wrong."""
        work = read(file, self.homework.name)
        remarks = self._check_version(work)
        solution = self.homework.solve(work.student)
        if not same_data(solution.data, work.data):
            versions = f"NumPy {work.numpy} there, {np.__version__} here"
            if not self.recorded_data:
                raise NotMarked(
                    f"Its recorded data differ from the marker's ({versions}). "
                    "To mark it on the data that it recorded, add --recorded-data."
                )
            solution = self.homework.solve(work.student, work.data)
            remarks.append(f"It was marked on its recorded data, which differ ({versions}).")
        if solution.keys.keys() != self.homework.questions.keys():
            raise NotMarked("The homework asks other questions for this id than for others.")
        if not work.answers:
            raise NotMarked("It was started, but no question's cell was run and saved.")

        results = {name: judged(name, key, work) for name, key in solution.keys.items()}
        if work.for_other_id:
            names = ", ".join(name for name in results if name in work.for_other_id)
            remarks.append(f"Left empty, because they were run with another id's data: {names}.")
        if missing := [name for name in results if name not in work.answers]:
            remarks.append(
                "Given 0, because the cell was not run, failed, or had no number or text to "
                f"record: {', '.join(missing)}."
            )
        if unread := [name for name, result in results.items() if result.needs_a_reader]:
            remarks.append(
                "Given 0, but it may be right in another form: rounded, in words or as a "
                f"percentage. Read it on the student's page: {', '.join(unread)}."
            )
        if twice := [name for name in results if name in work.answered_twice]:
            remarks.append(
                f"Two cells give different answers. The one run last counts: {', '.join(twice)}."
            )
        notes += [(file.name, remark) for remark in remarks]
        return results

    def _check_version(self, work: Submission) -> list[str]:
        now = self.homework.version
        if not work.version:
            return ["It does not say which version of the homework it is. Its cells may be copies."]
        if work.version.get("questions") != now["questions"]:
            edited = "The homework was edited after this copy was assigned."
            if not self.accept_edits:
                raise NotMarked(f"{edited} If the questions mean the same, add --accept-edits.")
            return [edited]
        if work.version.get("file") != now["file"]:
            return ["The solutions or notes were edited after it was assigned. The new ones count."]
        return []

    def _with_typed(
        self, student: str, results: dict[str, MarkedAnswer], sheets: Sheets
    ) -> dict[str, MarkedAnswer]:
        """The results with the lecturer's marks and comments. Also counts the faults that stand."""
        final = {}
        for name, result in results.items():
            typed = sheets.typed.get(student, {}).get(name, {})
            mark = typed.get("mark", result.mark)
            if "mark" in typed and result.key and typed["digest"] != _digest(result.answer):
                note = (
                    f"Your mark for {name} is kept, but the answer has changed since you gave it."
                )
                if result.mark not in (None, mark):
                    note += f" It would earn {result.mark:g}: for that, empty its cell in {MARKS}."
                self.notes.append((student, note))
            elif result.mark not in (None, mark):
                note = f"Your mark for {name}, {mark:g}, replaces the automatic {result.mark:g}."
                self.notes.append((student, note))
            if mark is not None and mark > (most := self.homework.questions[name].marks):
                note = f"Your mark for {name}, {mark:g}, is above its {most:g}. Type over it."
                self.notes.append((student, note))
            if result.message and result.mark == mark:
                self.faults[name][result.message] += 1
            message = result.message if result.mark == mark else ""
            final[name] = replace(
                result, mark=mark, message=message, comment=typed.get("comment", "")
            )
        return final


def _digest(answer: Any) -> str:
    return hashlib.sha256(ascii(answer).encode()).hexdigest()[:8]
