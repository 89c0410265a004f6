import json
import zipfile

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup

from course.assessment.keys import Key
from course.assessment.mathematics import with_mathematics
from course.assessment.recorded_data import restored, same_data
from course.assessment.reports import feedback_name
from course.assessment.roster import Roster
from course.homework.plain import plain_data
from tests.course.assessment.conftest import RIGHT


def zipped(week, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(week.root / "all.zip", "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return week.root / "all.zip"


def reason(result, name):
    """The first line of explanation below a name in the report."""
    below = result.output.partition(f"  {name}\n")[2].splitlines()
    return next(line for line in below if line.startswith("      "))


def test_marks_feedback_and_summary(week):
    week.hand_in("a.ipynb", week.work(" AB 12", f"round({RIGHT}, 2)"))
    week.hand_in("b.ipynb", week.work("bo", RIGHT.replace("[1]", "[0]"), "my own words"))
    week.mark()
    assert week.rows()[0] == ["student", "slope", "meaning", "total"]
    assert week.marks() == {"ab12": ["2", "0", "2"], "bo": ["0", "", ""]}
    assert "That is the intercept." in week.page("bo")
    assert "That is the intercept." in (week.marked / "summary.html").read_text("utf-8")
    assert "my own words" in week.page("bo")
    assert "my own words" not in week.page("ab12")


def test_the_instructors_mathematics_is_typeset_and_a_students_stays_as_typed(week):
    week.edit("That is the intercept.", r"That is $b_0$, or `b[0]`.")
    week.hand_in("b.ipynb", week.work("bo", RIGHT.replace("[1]", "[0]"), "It is $b_1$."))
    week.mark("--accept-edits")
    page = BeautifulSoup(week.page("bo"), "html.parser")
    assert ([img["alt"] for img in page("img")], page.code.text) == (["b_0"], "b[0]")
    assert "It is $b_1$." in page.text


@pytest.mark.parametrize(
    ("text", "formulas", "words"),
    [
        (
            r"So $X^\top e = 0$ and $$ \sum e_i \le 1 $$.",
            [r"X^\top e = 0", r"\sum e_i \le 1"],
            "So  and .",
        ),
        ("From $5 to $6, or $7-$8 <b>", [], "From $5 to $6, or $7-$8 <b>"),
        ("`$x$`", [], "$x$"),
        (r"$\begin{bmatrix} <i> \end{bmatrix}$", [], r"$\begin{bmatrix} <i> \end{bmatrix}$"),
    ],
)
def test_only_formulas_that_can_be_drawn_become_pictures(text, formulas, words):
    page = BeautifulSoup(with_mathematics(text), "html.parser")
    assert ([img["alt"] for img in page("img")], page.text) == (formulas, words)


def test_no_students_code_is_run(week):
    saved = json.loads(week.work("ada"))
    trace = week.root / "ran"
    saved["cells"][-1]["source"] = f"open({str(trace)!r}, 'w').close()"
    week.hand_in("a.ipynb", json.dumps(saved))
    week.mark()
    assert week.marks()["ada"][0] == "2"
    assert not trace.exists()


def test_each_doubtful_file_is_named_and_the_rest_are_marked(week):
    cleared = json.loads(week.work("cleared"))
    for cell in cleared["cells"]:
        cell["outputs"] = []
    doubtful = {
        "blank.ipynb": (json.dumps(week.notebook), "no id"),
        "cleared.ipynb": (json.dumps(cleared), "never run"),
        "cut.ipynb": (week.work("cut")[:500], "damaged"),
        "list.ipynb": ("[1]", "damaged"),
        "deep.ipynb": ("[" * 100_000, "damaged"),
        "other.ipynb": (week.work("other", typing={"week-3": "week-4"}), "another homework"),
        "twin1.ipynb": (week.work("twin"), "2 files have the id twin. It would earn: slope 2"),
        "twin2.ipynb": (week.work("TWIN", "1"), "2 files have the id twin. It would earn: slope 0"),
        "copy.ipynb": (week.work("friend").replace("='friend'", "='me'"), "id was changed"),
        "data.ipynb": (week.work("data", typing={"0, 10, 30": "0, 9, 30"}), "data differ"),
        "scan.pdf": ("%PDF", "not a notebook"),
    }
    for name, (text, _) in doubtful.items():
        week.hand_in(name, text)
    week.hand_in("good.ipynb", week.work("good"))
    result = week.mark()
    for name, (_, said) in doubtful.items():
        assert said in reason(result, name), name
    assert week.marks() == {"data": [""] * 3, "good": ["2", "0", "2"], "twin": [""] * 3}
    assert [page.name for page in (week.marked / "feedback").iterdir()] == ["good.html"]
    week.mark("--recorded-data")
    assert week.marks()["data"] == ["2", "0", "2"]


def test_answers_run_with_an_earlier_id_are_left_for_the_lecturer(week):
    before, after = json.loads(week.work("typo")), json.loads(week.work("ada"))
    before["cells"][:3] = after["cells"][:3]
    week.hand_in("a.ipynb", json.dumps(before))
    assert "another id's data: slope" in week.mark().output
    assert week.marks() == {"ada": ["", "0", ""]}


def test_an_edited_homework_is_reported(week):
    week.hand_in("a.ipynb", week.work("ada"))
    week.edit("decimals=2", "decimals=3")
    assert "solutions or notes were edited" in week.mark().output
    assert week.marks()["ada"][0] == "2"
    week.edit("Find the", "Compute the")
    assert "was edited" in reason(week.mark(), "a.ipynb")
    assert week.marks()["ada"][0] == ""
    assert not (week.marked / "feedback/ada.html").exists()
    week.mark("--accept-edits")
    assert week.marks()["ada"][0] == "2"


@pytest.mark.parametrize(
    ("roster", "names"),
    [
        (
            "Student,ID,SIS User ID\n  Points Possible,,\n"
            '"Li, Zoë",11,007\n"Ray, Bo",12,B2\n"Orr, Cy",13,c3\n"Fox, Di",14,d4\n',
            ["lizoe_LATE_11_901_week3-1.ipynb", "raybo_12_902_w.ipynb", "orrcy_13_903_w.ipynb"],
        ),
        (
            "First name;Last name;ID number\nZoë;Li;007\nBo;Ray;B2\nCy;Orr;c3\nDi;Fox;d4\n",
            [
                "Zoë Li_51_assignsubmission_file/week3.ipynb",
                "Bo Ray_52_assignsubmission_file_/week3.ipynb",
                "Cy Orr_53_assignsubmission_file_week3.ipynb",
            ],
        ),
    ],
    ids=["canvas", "moodle"],
)
def test_a_zip_is_checked_against_the_roster(week, roster, names):
    (week.root / "class.csv").write_text(roster, encoding="utf-8")
    files = dict(zip(names, map(week.work, ["007", "d4", "c33"]), strict=True))
    source = zipped(week, {**files, "__MACOSX/._week3.ipynb": "", "../up.ipynb": "{"})
    result = week.mark("--roster", week.root / "class.csv", source=source)
    assert "disagrees with the class list. By its name, the file belongs to b2" in result.output
    assert "c33 is not on the class list. By its name, the file belongs to c3" in result.output
    assert "__MACOSX" not in result.output
    assert "damaged" in reason(result, "../up.ipynb")
    assert week.marks() == {"'007": ["2", "0", "2"], "B2": [""] * 3, "c3": [""] * 3, "d4": [""] * 3}


def test_large_files_are_refused_unread(week, monkeypatch):
    monkeypatch.setattr("course.assessment.submissions._MAX_BYTES", 100_000)
    files = {"big.ipynb": week.work("big") + " " * 100_000, "a.ipynb": week.work("ada")}
    assert "larger than" in reason(week.mark(source=zipped(week, files)), "big.ipynb")
    assert list(week.marks()) == ["ada"]
    assert "compression" in week.mark(source=zipped(week, files, zipfile.ZIP_BZIP2)).output
    monkeypatch.setattr("course.assessment.submissions.MAX_GIGABYTES", 1e-5)
    many = {f"{number}.ipynb": " " * 9_000 for number in range(3)}
    assert "Mark fewer" in week.mark(source=zipped(week, many)).output


def test_students_text_stays_text(week):
    ids = ["=1+1", "00123", "12e3", "123456789012", "mar10", "../x", "<b>", "con", "'q"]
    for number, student in enumerate(ids):
        week.hand_in(f"{number}.ipynb", week.work(student, meaning="=A1 <script>x</script>"))
    week.mark()
    assert set(week.marks()) == {f"'{each}" for each in [*ids[:5], "'q"]} | set(ids[5:8])
    assert {row[-1] for row in week.rows("written.csv")[1:]} == {"'=A1 <script>x</script>"}
    pages = list((week.marked / "feedback").iterdir())
    assert {page.name for page in pages} == set(map(feedback_name, ids))
    assert not any("<script" in page.read_text("utf-8") for page in pages)
    assert week.mark().exit_code == 0


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_typed_marks_survive_a_spreadsheet_and_marking_again(week, encoding):
    week.hand_in("a.ipynb", week.work("007", "1", "Très bien"))
    week.hand_in("b.ipynb", week.work("zoë", meaning="Other words"))
    week.mark()
    written, marks = week.rows("written.csv"), week.rows()
    written[1][2], written[1][4] = "0,5", "Say which mean"
    marks[1][:2], marks[2][2] = ["7", "1,5"], "1"
    week.save("written.csv", written, encoding, delimiter=";")
    week.save("marks.csv", [marks[0], marks[2], marks[1]], encoding, delimiter=";")
    for _ in range(2):
        assert "replaces the automatic 0" in week.mark().output
        assert week.marks() == {"'007": ["1.5", "0.5", "2"], "zoë": ["2", "1", "3"]}
        assert "Say which mean" in week.page("007")

    week.hand_in("a.ipynb", week.work("007", "1", "New words"))
    (week.inbox / "b.ipynb").unlink()
    assert "the answer has changed" in week.mark().output
    assert week.marks() == {"'007": ["1.5", "0.5", "2"], "zoë": ["", "1", ""]}
    marks = week.rows()
    marks[1][1] = ""
    week.save("marks.csv", marks)
    week.mark()
    assert week.marks()["'007"] == ["0", "0.5", "0.5"]


@pytest.mark.parametrize(
    "row",
    [
        ["ada", "two", "0", "2"],
        ["ada", "20", "0", "2"],
        ["ada", "nan", "0", "2"],
        ["ada", "2", "0", "1"],
        ["ada", "2", "0", "2", "late"],
        ["eve", "2", "0", "2"],
    ],
)
def test_typing_that_would_be_lost_stops_the_marking(week, row):
    week.hand_in("a.ipynb", week.work("ada"))
    week.mark()
    week.save("marks.csv", [week.rows()[0], row])
    assert "Nothing was changed" in week.mark().output
    assert week.rows()[1] == row


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        (Key(1.23456, 1), [1.23456, 1.235, [1.2346], "1.23456"], [1.23, "1.23", -1.23456, [1, 2]]),
        (Key(1000.3, 1, {"mistakes": [("No.", 1000.1)]}), [1000], [1000.1]),
        (Key(4000.0, 1), [4000], [4001]),
        (Key([1.0, 2.0], 1), [[1, 2], [[1], [2]]], [[2, 1], 1, [1, np.nan]]),
        (Key("b", 1), ["b", " (B) "], ["a", "ab", 2.0]),
    ],
)
def test_what_earns_the_marks(key, right, wrong):
    assert [key.fault(answer) for answer in right] == [None] * len(right)
    assert all(key.fault(answer) for answer in wrong)


def test_one_stray_byte_does_not_garble_the_other_ids_of_a_roster(tmp_path):
    rows = "id,name\nzoë,Zoë Li\nrené,René Roy\n".encode() + "bo,Bo Müller\n".encode("cp1252")
    (tmp_path / "class.csv").write_bytes(rows)
    assert list(Roster(tmp_path / "class.csv").ids) == ["zoë", "rené", "bo"]


def test_an_empty_roster_is_a_message(week):
    (week.root / "class.csv").touch()
    assert "is empty" in week.mark("--roster", week.root / "class.csv").output


def test_recorded_data_come_back_whole():
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"x": [0.1, np.nan], "group": ["a", "b"], "n": [1, 2]})
    data = (rng.normal(size=(3, 2)), table, {"k": 3})
    saved = json.loads(json.dumps(plain_data(data)))
    assert same_data(plain_data(restored(saved, data)), saved)
    assert same_data(plain_data((data[0] * (1 + 1e-15), *data[1:])), saved)
    assert not same_data(plain_data((data[0] * (1 + 1e-6), *data[1:])), saved)


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        (Key([1234.567, 2345.678], 1), [[1234.6, 2345.7]]),
        (Key(0.123456, 1), [[0.1235]]),
        (Key([[1.23456], [2.34567]], 1), [1.235, 2.346]),
        (Key(0.123456, 1), "0.1235"),
        (Key(0.123456, 1, {"also_right": [7.654321]}), 7.654),
    ],
)
def test_a_rounded_answer_is_right_in_any_brackets_or_quotes(key, answer):
    assert key.fault(answer) is None


def test_what_may_be_right_in_another_form_is_listed(week):
    answers = {"words": "'about 3'", "percent": f"100 * {RIGHT}", "wrong": "17"}
    for student, slope in answers.items():
        week.hand_in(f"{student}.ipynb", week.work(student, slope))
    result = week.mark()
    assert {row[0] for row in week.marks().values()} == {"0"}
    assert "another form" in reason(result, "words.ipynb")
    assert "another form" in reason(result, "percent.ipynb")
    assert "wrong.ipynb" not in result.output
    assert Key("b", 1).needs_a_reader("b) it falls")
    assert not Key("b", 1).needs_a_reader("(c)")


@pytest.mark.parametrize(
    ("key", "answer", "has_few_digits"),
    [
        (Key([0.3278, 0.1338], 1), [0.33, 0.13], True),
        (Key(3.0539, 1, {"decimals": 2}), 3.1, True),
        (Key([0.3278, 0.1338], 1), [0.33, 0.14], False),
        (Key(0.0123, 1), 0, False),
        (Key(2.9, 1), 3, False),
    ],
)
def test_too_much_rounding_is_named_and_listed(key, answer, has_few_digits):
    assert ("too few digits" in key.fault(answer)) == has_few_digits
    assert key.needs_a_reader(answer) == has_few_digits


def test_a_known_mistake_is_not_taken_for_rounding():
    assert Key(0.52, 1, {"mistakes": [("Divide by n - 1.", 0.5)]}).fault(0.5) == "Divide by n - 1."


def test_the_advice_for_a_mistyped_id_works(week):
    (week.root / "class.csv").write_text("s1003", encoding="utf-8")
    roster = ["--roster", week.root / "class.csv"]
    week.hand_in("jo.ipynb", week.work("s1030", meaning="my own words"))
    result = week.mark(*roster)
    assert "mark these yourself: meaning. If you accept" in reason(result, "jo.ipynb")
    week.save("marks.csv", [week.rows()[0], ["s1003", 2, "", ""]])
    assert "No notebook" in reason(week.mark(*roster), "s1003")
    week.save("marks.csv", [week.rows()[0], ["s1003", 2, 1, ""]])
    assert "No notebook" not in week.mark(*roster).output
    assert week.marks() == {"s1003": ["2", "1", "3"]}


def test_a_copied_answer_cell(week):
    for student, again in {"blank": "...", "same": "slope", "other": "17"}.items():
        last = "homework.remaining("
        typing = {last: f"homework.answer('slope', {again}); {last}"}
        week.hand_in(f"{student}.ipynb", week.work(student, typing=typing))
    result = week.mark()
    assert [week.marks()[each][0] for each in ("blank", "same", "other")] == ["2", "2", "0"]
    assert "Two cells" in reason(result, "other.ipynb")
    assert result.output.count(".ipynb") == 1


def test_a_late_file_says_how_to_replace_a_typed_zero(week):
    (week.root / "class.csv").write_text("ada\nbo\n", encoding="utf-8")
    roster = ["--roster", week.root / "class.csv"]
    week.hand_in("a.ipynb", week.work("ada"))
    week.mark(*roster)
    week.save("marks.csv", [*week.rows()[:2], ["bo", "0", "", ""]])
    week.hand_in("b.ipynb", week.work("bo"))
    assert "It would earn 2: for that, empty its cell" in week.mark(*roster).output
    assert week.marks()["bo"][0] == "0"
    week.save("marks.csv", [*week.rows()[:2], ["bo", "", "0", ""]])
    week.mark(*roster)
    assert week.marks()["bo"] == ["2", "0", "2"]


def test_a_typed_mark_above_a_lowered_maximum_is_reported(week):
    week.hand_in("a.ipynb", week.work("ada", meaning="my own words"))
    week.mark()
    week.save("marks.csv", [week.rows()[0], ["ada", "2", "1", ""]])
    week.mark()
    week.edit("meaning, marks=1", "meaning, marks=0.5")
    assert "meaning, 1, is above its 0.5" in week.mark("--accept-edits").output
