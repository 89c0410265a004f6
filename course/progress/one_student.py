"""One student's progress, for a terminal or a notebook."""

from urllib.parse import quote

from course.progress.records import Record, SavedFile
from course.progress.syllabus import OTHER, exercises_of, lessons_for
from course.text_tables import in_columns, printable
from helpers import palette
from helpers.display.layout import as_typed

NOTHING_YET = (
    "No answer has been saved yet. Answer an exercise, run its cell and save the notebook. "
    "Then look here again."
)
_HEADINGS = ["lesson", "done", "still to do"]


class Report:
    """What is done and what is next."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.lessons = lessons_for([record])
        self.begun = [each for each, names in self.lessons.items() if record.has_tried(names)]
        self.not_begun = [each for each in self.lessons if each not in self.begun]
        self._newest_first = sorted(record.files, key=lambda file: file.saved_at, reverse=True)

    def next_exercise(self) -> str | None:
        """The first that is not done, from the lesson answered last, then from the beginning."""
        exercises = exercises_of(self.lessons)
        in_lessons = [names for lesson, names in self.lessons.items() if lesson != OTHER]
        firsts = (
            names[0]
            for file in self._newest_first
            for name, status in file.statuses.items()  # a file from the book has the newest first
            for names in in_lessons
            if status != "unattempted" and name in names
        )
        start = exercises.index(next(firsts, exercises[0]))
        in_turn = exercises[start:] + exercises[:start]
        return next((name for name in in_turn if not self.record.done([name])), None)

    def as_text(self, *, every_lesson: bool = False) -> str:
        if not self.record.has_tried(self.record.statuses):
            return NOTHING_YET
        listed = self.lessons if every_lesson else self.begun
        rows = [[lesson, *self._summary(self.lessons[lesson])] for lesson in listed]
        return f"{in_columns([_HEADINGS, *rows])}\n\n{self._total()}\n{self._next()}"

    def __repr__(self) -> str:
        return "\n".join([self.as_text(), *skipped_lines(self.record)])

    def _repr_html_(self) -> str:
        skipped = _as_paragraphs(*skipped_lines(self.record))
        if not self.record.has_tried(self.record.statuses):
            return _as_paragraphs(NOTHING_YET) + skipped
        html = _as_paragraphs(f"{self._total()} {self._next()}") + self._html_table(self.begun)
        if self.not_begun:
            heading = f"<summary>Not begun: {len(self.not_begun)} more</summary>"
            html += f"<details>{heading}{self._html_table(self.not_begun)}</details>"
        return html + skipped

    def _html_table(self, lessons: list[str]) -> str:
        rows = [_html_row("th", _HEADINGS)]
        for lesson in lessons:
            names = self.lessons[lesson]
            done, left = map(as_typed, self._summary(names))
            rows.append(_html_row("td", [self._link(lesson), f"{done} {self._marks(names)}", left]))
        return f"<table>{''.join(rows)}</table>"

    def _summary(self, names: list[str]) -> list[str]:
        """How many of a lesson's exercises are done, and which are left if it has been begun."""
        left = [
            printable(name) + (" (tried)" if self.record.has_tried([name]) else "")
            for name in names
            if not self.record.done([name])
        ]
        still_to_do = ", ".join(left) if self.record.has_tried(names) else "not begun"
        return [f"{self.record.done(names)} of {len(names)}", still_to_do]

    def _total(self) -> str:
        exercises = exercises_of(self.lessons)
        return f"Done: {self.record.done(exercises)} of {len(exercises)} exercises."

    def _next(self) -> str:
        name = self.next_exercise()
        if name is None:
            return "Nothing is left to do."
        lesson = next(lesson for lesson, names in self.lessons.items() if name in names)
        file = self._file_with([name])
        return printable(f"Next: {name}, in {file.path.name if file else f'lesson {lesson}'}.")

    def _file_with(self, names: list[str]) -> SavedFile | None:
        holders = (
            file for file in self._newest_first if file.is_notebook and file.statuses.keys() & names
        )
        return next(holders, None)

    def _link(self, lesson: str) -> str:
        file, text = self._file_with(self.lessons[lesson]), as_typed(printable(lesson))
        if file is None or file.path.is_absolute():
            return text
        address = quote(file.path.as_posix(), errors="replace")
        return f'<a href="{address}">{text}</a>'

    def _marks(self, names: list[str]) -> str:
        marks = "".join("●" if self.record.done([name]) else "○" for name in names)
        return f'<span aria-hidden="true" style="color:{palette.FITTED}">{marks}</span>'


def skipped_lines(record: Record) -> list[str]:
    return [f"Skipped {printable(problem)}" for problem in record.skipped]


def _html_row(tag: str, cells: list[str]) -> str:
    inside = "".join(f'<{tag} style="text-align:left">{cell}</{tag}>' for cell in cells)
    return f"<tr>{inside}</tr>"


def _as_paragraphs(*texts: str) -> str:
    return "".join(f"<p>{as_typed(text)}</p>" for text in texts)
