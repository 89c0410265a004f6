"""`course progress` and `progress.show`, for one student and for a class."""

import csv
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from course import locations, progress
from course.progress import students
from tests.course.progress.notebooks import FIRST, HAT, LESSONS, SOAP, cell, checked, save, solved

EVERY = [name for names in LESSONS.values() for name in names]
MINE = Path("my-course")


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def rows(output):
    """The lines of the tables, by their first cells."""
    lines = [re.split(r"  +", line) for line in output.splitlines()]
    return {cells[0]: cells[1:] for cells in lines}


def read_csv(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_student_sees_what_is_done_and_what_is_next(course):
    save(MINE / "00.ipynb", *solved(FIRST), day=1)
    save(MINE / "05 (1).ipynb", checked(HAT[0], "compared"), checked(HAT[1], "wrong"), day=2)
    save(MINE / "06.ipynb", checked(SOAP[0], "unattempted"), day=3)
    output = course("progress").output
    done, left = rows(output)["05_hat_matrix"]
    assert done == f"1 of {len(HAT)}"
    assert left.startswith(f"{HAT[1]} (tried), {HAT[2]}")
    assert f"Done: {len(FIRST) + 1} of {len(EVERY)} exercises." in output
    assert f"Next: {HAT[1]}, in 05 (1).ipynb." in output
    assert output.startswith(f"{progress.show(MINE)}\n")


def test_lessons_that_are_not_begun_are_listed_only_on_request(course):
    save(MINE / "00.ipynb", *solved(FIRST))
    save(MINE / "06.ipynb", checked(SOAP[0], "unattempted"))
    short, whole = course("progress").output, course("progress", "--all").output
    assert rows(short).keys() & LESSONS == {"00_start_here"}
    assert "add --all" in short
    assert len(short.splitlines()) == 6
    assert rows(whole).keys() >= LESSONS.keys()
    assert rows(whole)["06_collinearity"] == [f"0 of {len(SOAP)}", "not begun"]
    page = BeautifulSoup(progress.show(MINE)._repr_html_(), "html.parser")
    assert [len(table("tr")) - 1 for table in page("table")] == [1, len(LESSONS) - 1]
    assert page.details.a.text == "06_collinearity"


@pytest.mark.parametrize(
    ("done", "words"),
    [
        (HAT, f"Next: {SOAP[0]}, in lesson 06_collinearity."),
        (EVERY[1:], f"Next: {EVERY[0]},"),
        (EVERY, "Nothing is left to do."),
    ],
)
def test_after_a_finished_lesson_comes_the_following_one_and_then_any_other(course, done, words):
    save(MINE / "a.ipynb", *solved(done))
    assert words in course("progress").output


def test_an_instructors_lesson_and_an_exercise_that_left_the_course_count(course):
    save(MINE / "b.ipynb", checked("braking/mean", "correct"), cell('check("braking/sd", ...)'))
    save(MINE / "c.ipynb", checked("gone", "correct"), checked("gone-too", "unattempted"), day=2)
    output = course("progress").output
    assert rows(output)["braking"] == ["1 of 2", "braking/sd"]
    assert f"Done: 2 of {len(EVERY) + 3} " in output
    assert "Next: braking/sd, in b.ipynb." in output


def test_it_works_inside_the_folder_and_says_what_to_do_without_one(course):
    assert "run `course start`" in course("progress").output
    save(Path("a.ipynb"), *solved(HAT))
    assert f"Done: {len(HAT)} of" in course("progress").output


def test_notebooks_as_handed_out_show_the_same_as_an_empty_folder():
    empty, fresh = progress.show(), progress.show(locations.NOTEBOOKS)
    assert repr(empty) == repr(fresh)
    assert empty._repr_html_() == fresh._repr_html_()


def test_in_a_notebook_lessons_are_links_and_names_stay_text():
    save(Path("05 #1.ipynb"), *solved(HAT))
    save(Path("b.ipynb"), checked("<b>/x", "correct"), checked("<b>/<i>", "wrong"))
    Path("bad.ipynb").write_text("")
    page = BeautifulSoup(progress.show()._repr_html_(), "html.parser")
    links = {link.text: link["href"] for link in page("a")}
    assert links == {"05_hat_matrix": "05%20%231.ipynb", "<b>": "b.ipynb"}
    assert page(["b", "i"]) == []
    assert "Skipped bad.ipynb" in page.text


def test_nothing_of_the_students_is_run(course):
    trap = "open('ran', 'w')"
    save(MINE / "braking.ipynb", cell(trap), checked("braking/mean", "correct"))
    (MINE / "braking.exercises.py").write_text(trap)
    assert "Done: 1 of" in course("progress").output
    assert not list(Path().rglob("ran"))


@pytest.fixture
def three_students():
    save(Path("class/ada/my-course/05.ipynb"), *solved(HAT))
    save(Path("class/ada/my-course/06.ipynb"), *solved(SOAP[:1]))
    save(Path("class/bo/my-course/05.ipynb"), *solved(HAT[:1]), checked(HAT[2], "wrong"))
    save(Path("class/Zoë/my-course/05.ipynb"), *solved(HAT[:2]))
    Path("class/bo/my-course/06.ipynb").write_text("{")


@pytest.mark.parametrize(
    "words",
    [
        ["class"],
        ["--class", "class"],
        ["class/ada/my-course", "class/bo/my-course", "class/Zoë/my-course", "class/bo/my-course/"],
    ],
)
def test_the_class_table_and_the_least_solved_exercises(course, three_students, words):
    result = course("progress", *words)
    table = rows(result.stdout)
    assert result.stdout.startswith("3 students.")
    assert table["student"] == ["05", "06", "total"]
    assert table["ada"] == [str(len(HAT)), "1", str(len(HAT) + 1)]
    assert (table["bo"], table["Zoë"]) == (["1", "0", "1"], ["2", "0", "2"])
    listed = [name for name in table if name in EVERY]
    assert (listed[0], listed[-1]) == (HAT[2], HAT[1])  # not lesson 06, which one has begun
    assert table[HAT[2]] == ["05_hat_matrix", "2", "1", "1"]
    assert re.fullmatch(r"Skipped class.bo.my-course.06.ipynb: .*\n", result.stderr)


def test_both_tables_are_written_as_csv(course, three_students):
    for _ in range(2):  # the second run replaces the first's files
        result = course("progress", "class", "--csv", "c.csv", "--exercises-csv", "out/e.csv")
        assert result.exit_code == 0
    by_student = {row["student"]: row for row in read_csv("c.csv")}
    assert by_student.keys() == {"ada", "bo", "Zoë"}
    bo = by_student["bo"]
    assert (bo["done"], bo["out of"], bo["files skipped"]) == ("1", str(len(EVERY)), "1")
    assert [bo[name] for name in HAT[:3]] == ["correct", "unattempted", "wrong"]
    counts = {row["exercise"]: int(row["solved"]) for row in read_csv("out/e.csv")}
    assert counts == {
        name: sum(row[name] == "correct" for row in by_student.values()) for name in EVERY
    }
    begun = [
        row["lesson"][:3] in ("05_", "06_") and "/" not in row["lesson"]
        for row in read_csv("out/e.csv")
    ]
    assert begun == sorted(begun, reverse=True)
    in_begun = list(counts.values())[: sum(begun)]
    assert in_begun == sorted(in_begun)


@pytest.mark.parametrize("name", ["marks.csv", "class/bo/my-course/05.ipynb"])
def test_no_other_file_is_replaced(course, three_students, name):
    Path("marks.csv").write_text("student,done,out of,files skipped,my notes\n")
    before = Path(name).read_bytes()
    assert "so it was kept" in course("progress", "class", "--csv", name).output
    assert Path(name).read_bytes() == before


def test_names_stay_text_in_a_spreadsheet_and_in_a_terminal(course):
    names = {"=1+1": "'=1+1", "@a": "'@a", "a;=b": "a;'=b", "007": "'007", "O'Neil, J": "O'Neil, J"}
    for name in names:
        save(Path("class", f"{name}.ipynb"), checked("-x/\x1b[2J\n\ud800", "wrong"))
    result = course("progress", "--class", "class", "--csv", "c.csv")
    assert "-x/?[2J??" in result.output
    table = read_csv("c.csv")
    assert {row["student"] for row in table} == set(names.values())
    assert "'-x/?[2J??" in table[0]
    assert Path("c.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_a_folder_of_copies_raises_a_question_and_both_answers_work(course):
    for i in range(3):
        save(Path(f"inbox/05_hat_matrix ({i}).ipynb"), *solved(HAT[:1] + HAT[i : i + 1]))
    result = course("progress", "inbox")
    assert result.exit_code == 1
    assert "add --class" in result.output
    assert "3 students." in course("progress", "inbox", "--class").output
    assert "Done: 3 of" in course("progress", "inbox", "--student").output


def test_two_copies_are_one_students_and_the_output_says_so(course):
    save(Path("mine/05.ipynb"), *solved(HAT[:1]))
    save(Path("mine/05 (1).ipynb"), *solved(HAT[:2]))
    output = course("progress", "mine").output
    assert "Done: 2 of" in output
    assert "count as one student's" in output


def test_one_students_subfolders_are_not_taken_for_a_class(course):
    save(Path("mine/week 1/05.ipynb"), *solved(HAT[:1]))
    save(Path("mine/week 2/06.ipynb"), *solved(SOAP[:1]))
    assert "Done: 2 of" in course("progress", "mine").output


def test_a_student_with_nothing_readable_is_named_and_not_given_a_zero(course, three_students):
    Path("class/cy").mkdir()
    Path("class/di.zip").write_bytes(b"PK")
    result = course("progress", *Path("class").iterdir(), "class/absent")
    assert result.stdout.startswith("3 students.")
    for name in ["cy", "di.zip", "absent"]:
        assert f"{name}: " in result.stderr
    assert course("progress", "class/cy").exit_code == 1


def test_a_class_past_the_limit_is_refused(course, three_students, monkeypatch):
    monkeypatch.setattr(students, "MAX_STUDENTS", 2)
    assert "Name fewer" in course("progress", "class").output
