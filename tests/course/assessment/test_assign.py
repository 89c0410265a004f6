import io
import json

import nbformat
import pytest
from pypdf import PdfReader

from course import locations
from course.assessment import papers
from course.assessment.assign import assign
from course.assessment.marking import Marking
from course.assessment.solving import Homework
from course.chromium import find_chromium
from course.publishing.lessons import Lesson
from course.publishing.running import run
from tests.course.assessment.students import with_solutions, worked


def model(name):
    return Homework(Lesson(locations.HOMEWORK / f"{name}.py"))


def last_words(saved):
    return json.loads(saved)["cells"][-1]["outputs"][0]["data"]["text/plain"]


def test_the_notebook_holds_no_solution_or_scheme(week):
    text = json.dumps(week.notebook)
    for secret in ["b[1]", "decimals=", "intercept", "scheme", "difference in the mean"]:
        assert secret not in text
    nbformat.validate(nbformat.reads(text, as_version=4))


def test_the_last_cell_says_what_is_unanswered(week):
    assert last_words(week.work("ada")).startswith("Unanswered. `meaning`.")
    assert last_words(week.work("ada", meaning="It rises.")).startswith("Every question")
    assert "Save the notebook" in last_words(week.work("ada"))
    assert "Type your id" in last_words(week.work(""))


def test_a_notebook_run_by_a_real_kernel_is_marked(week):
    notebook = nbformat.reads(week.work("Ada 1", meaning="It rises."), as_version=4)
    week.hand_in("a.ipynb", nbformat.writes(run(notebook, Lesson(week.file))))
    week.mark()
    assert week.marks() == {"ada1": ["2", "", ""]}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("slope = b[1]\n### END SOLUTION", "slope = b[1] + z\n### END SOLUTION", "NameError"),
        ('"slope", slope,', '"slope", normal_equations(design_matrix(x), y)[1],', "be given"),
        ("### BEGIN MARK SCHEME\n", "### BEGIN MARK SCHEME\n### END MARK SCHEME\n", "no partner"),
        ("marks=1)", 'marks=1)\nhomework.scheme("meaning")', "would see homework.scheme"),
        ("marks=1)", 'marks=1)\n\n# %%\nz = 2 * slope\nhomework.answer("z", z)', "nothing to type"),
        ('student=""', 'student="me"', "Leave the id empty"),
        ("rng.normal(size=30)", "__import__('random').random()", "different data"),
        ('scheme("slope"', 'scheme("slop"', "no question of that name"),
        ("decimals=2", "decimal=2", "cannot take decimal"),
        ('answer("meaning"', 'answer("total"', "is taken"),
        ("Say in one", "Say {{ x }} in one", "only on printed papers"),
    ],
)
def test_slips_are_refused(week, old, new, said):
    week.edit(old, new)
    result = week.assign()
    assert result.exit_code == 1
    assert said in result.output


def test_a_notebook_that_was_typed_in_is_kept(week):
    (week.root / "out/week3.ipynb").write_text(week.work("ada"), encoding="utf-8")
    assert "has typed in" in week.assign().output


def test_the_stamp_does_not_depend_on_an_answer_that_could_be_guessed(week):
    week.edit("slope = b[1]", 'slope = "a"')
    week.edit('decimals=2, mistakes=[("That is the intercept.", b[0])]', "")
    first = Homework(Lesson(week.file)).version
    week.edit('slope = "a"', 'slope = "b"')
    assert Homework(Lesson(week.file)).version == first


def test_a_homework_is_never_published(week, course):
    for words in [["build"], ["export", "--to", week.root / "site"]]:
        assert "is a homework" in course(*words, week.file).output
    assert not (week.root / "site").exists()
    week.hand_in("a.ipynb", week.work("ada"))
    week.mark()
    assert "not be safe to publish" in course("export", "5", "--to", week.marked).output


@pytest.mark.parametrize("name", ["core_path", "inference", "whole_analysis"])
def test_a_models_solution_earns_its_marks_and_its_stubs_earn_none(name, tmp_path):
    homework = model(name)
    notebook = json.loads(assign(homework, tmp_path / "out").read_bytes())
    for student in "abc":
        saved = worked(with_solutions(homework, notebook), student)
        (tmp_path / f"out/{student}.ipynb").write_text(saved, encoding="utf-8")
    idle = worked(notebook, "idle")
    (tmp_path / "out/idle.ipynb").write_text(idle, encoding="utf-8")
    marking = Marking(homework)
    marking.run(tmp_path / "out", tmp_path / "marked")
    full = {
        n: None if key.kind == "written" else key.marks for n, key in homework.questions.items()
    }
    assert [marking.marks[student] for student in "abc"] == [full | {"total": None}] * 3
    assert marking.marks["idle"]["total"] == 0
    assert marking.notes == []
    total = sum(key.marks for key in homework.questions.values())
    assert f"It has {total} marks" in " ".join(homework.for_students.cells[0].source.split())


def test_a_paper_has_its_own_numbers_and_no_answer():
    exam = model("exam")
    paper, key = (papers.page(exam, 1, is_key=is_key) for is_key in (False, True))
    _, y, *_ = exam.solve("variant1").data
    assert r" \\ ".join(map(str, y)) in paper
    assert paper.partition("</header>")[2] not in papers.page(exam, 2, is_key=False)
    assert "20 marks in total" in paper
    assert "Putting the Hat" not in paper
    for secret in ["Give 2 marks", "all ones", "follows correctly", "the interval."]:
        assert secret in key
        assert secret not in paper


def test_a_paper_must_show_its_data_and_cannot_quote_an_answer(week):
    assert "none of their data" in week.assign("--variants", 1).output
    week.edit("Say in one", "Say {{ slope }} in one")
    assert "cannot be filled in" in week.assign("--variants", 1).output


@pytest.mark.skipif(not find_chromium(), reason="needs Chromium")
def test_papers_are_printed_and_their_keys_are_never_published(week, course):
    week.edit("Say in one", "With {{ x[0]:.2f }}, say in one")
    assert week.assign("--variants", 1).exit_code == 0
    pdf = PdfReader(io.BytesIO((week.root / "out/papers/week3-1.pdf").read_bytes()))
    assert "Week 3: a straight line" in pdf.pages[0].extract_text()
    assert "week3-1-key.pdf" in course("export", "5", "--to", week.root / "out").output
