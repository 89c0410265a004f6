import csv
import json

import pytest

from tests.course.assessment.students import worked
from tests.examples import doc, python_examples

(WEEK_3,) = python_examples(doc("instructors/homework.md"))
RIGHT = "normal_equations(design_matrix(x), y)[1]"


class Week:
    """The manual's homework, assigned, with a folder for what is handed in."""

    def __init__(self, root, course):
        self.root, self.course = root, course
        self.file, self.inbox, self.marked = root / "week3.py", root / "inbox", root / "marked"
        self.inbox.mkdir()
        self.file.write_text(WEEK_3, encoding="utf-8")
        assert self.assign().exit_code == 0
        self.notebook = json.loads((root / "out/week3.ipynb").read_bytes())

    def assign(self, *options):
        return self.course("assign", self.file, "--to", self.root / "out", *options)

    def edit(self, old, new):
        text = self.file.read_text("utf-8")
        assert old in text
        self.file.write_text(text.replace(old, new), encoding="utf-8")

    def work(self, student, slope=RIGHT, meaning="...", typing=()):
        answers = {"slope = ...": f"slope = {slope}", '"""\n...\n"""': repr(meaning)}
        return worked(self.notebook, student, answers | dict(typing))

    def hand_in(self, name, text):
        (self.inbox / name).parent.mkdir(exist_ok=True)
        (self.inbox / name).write_text(text, encoding="utf-8")

    def mark(self, *options, source=None):
        return self.course("mark", self.file, source or self.inbox, "--to", self.marked, *options)

    def rows(self, name="marks.csv"):
        with (self.marked / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))

    def marks(self):
        return {student: rest for student, *rest in self.rows()[1:]}

    def save(self, name, rows, encoding="utf-8", **style):
        with (self.marked / name).open("w", encoding=encoding, newline="") as file:
            csv.writer(file, **style).writerows(rows)

    def page(self, student):
        return (self.marked / f"feedback/{student}.html").read_text("utf-8")


@pytest.fixture
def week(tmp_path, course):
    return Week(tmp_path, course)
