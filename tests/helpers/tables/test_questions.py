"""What cannot be told is asked, and each answer, copied from the message, works."""

import datetime
from functools import partial

import pytest

from helpers import regress
from helpers.tables import with_answer
from tests.helpers.tables.reading import BODY, HEADER, TEXT, as_typed, outcomes, question_from

LONG = "x\ty\n" + "1\t2\n3\t5\n" * 150
# A file, words of its question, the answer meant, and the last row that this gives.
ON_READING = [
    ('x,y\n"1,234",2\n"2,345",3\n', "in 1,234 on line 2", {"decimal": "."}, [2345, 3]),
    ("x\ty\n1,234\t2\n2,345\t3\n", "in 1,234", {"decimal": ","}, [2.345, 3]),
    ("x\ty\n1.234\t2\n2.345\t3\n", "in 1.234", {"decimal": ","}, [2345, 3]),
    (LONG + "1.250\t3\n", "in 1.250 on line 302", {"decimal": ","}, [1250, 3]),
    ("x,y\ncm,kg\n1,2\n3,5\n", "each of lines 1 and 2", {"header": 1}, [3, 5]),
    ("Author,Ann\nx,y\n1,2\n3,5\n", "each of lines 1 and 2", {"header": 2}, [3, 5]),
    ("10,20\n1.5,2.5\n3.5,1.5\n", "whether line 1", {"header": 1}, [3.5, 1.5]),
    ("dose,10,20\nA,12,25\nB,9,17\n", "whether line 1", {"header": 1}, ["B", 9, 17]),
    ("1O,2\n3,5\n4,9\n", "whether line 1", {"header": False}, [4, 9]),
    ("Season,2024\ng,y\na,1\nb,2\n", "units or names", {"header": 2}, ["b", 2]),
    ("g,a,b\n,2019,2020\nA,1.5,2.5\nB,3.5,1\n", "more of the header", {"skip": [2]}, ["B", 3.5, 1]),
    (HEADER + "peat,ND,ND\n" + BODY, "may give units", {"keep": [2]}, ["loam", 22.25, 1175]),
    (TEXT + "Total,60,6000\n", "do not agree", {"skip": [6]}, ["loam", 22.25, 1175]),
    (TEXT + "Razem,58.95,5974\n", "sums or means", {"skip": [6]}, ["loam", 22.25, 1175]),
    (TEXT + "Razem,59,5975\n", "sums or means", {"keep": [6]}, ["Razem", 59, 5975]),
    (TEXT + ",14.7,1493.5\n", "sums or means", {"skip": [6]}, ["loam", 22.25, 1175]),
    (HEADER + ",58.95,5974\n" + BODY, "line 2", {"skip": [2]}, ["loam", 22.25, 1175]),
    (TEXT + "Mean,14.7,1494\nCV,3.4,0.2\n", "line 7", {"skip": [7]}, ["loam", 22.25, 1175]),
    ("g,x\na,11\na,23\n,34\nb,40\nb,65\n,105\n", "lines 4 and 7", {"skip": [4, 7]}, ["b", 65]),
    ("name,mark\nAnn,3\nBob,5\nEve,2\nMax,5\n", "by chance", {"keep": [5]}, ["Max", 5]),
    ("dose,0.5,1.0\na,2,3\nb,5,9\na,4,4\n", "whether line 1", {"header": 1}, ["a", 4, 4]),
    ("g    x   y\na b  1   2\nc        4\nd    3   5\n", "line 3", {"skip": [3]}, ["d", 3, 5]),
    (TEXT + "Plots:,4,\n", "may be a footnote", {"skip": [6]}, ["loam", 22.25, 1175]),
    (TEXT + "\nsoil,a,b\nclay,1,2\n", "second table", {"skip": [6, 7, 8]}, ["loam", 22.25, 1175]),
    (TEXT + "peat,1,1,562\n", "line 6", {"skip": [6]}, ["loam", 22.25, 1175]),
    (TEXT + "peat,1,562,\n", "line 6", {"keep": [6]}, ["peat", 1, 562]),
    (TEXT + "peat,1562\n", "one cell for each", {"skip": [6]}, ["loam", 22.25, 1175]),
    (TEXT.replace(",", " ") + "peat  1562\n", "line 6", {"skip": [6]}, ["loam", 22.25, 1175]),
    (LONG + "7\t8\t9\n", "line 302", {"keep": [302]}, [7, 8, 9]),
    (LONG + "7\n", "line 302", {"skip": [302]}, [3, 5]),
    ("id,x,y\n1,2,3,ok\n2,4,5,bad\n", "lines 2 and 3", {"keep": [2, 3]}, [2, 4, 5, "bad"]),
    (TEXT.replace("loam", '"loam'), "never closed", {"quotes": False}, ['"loam', 22.25, 1175]),
    (LONG + '1\t"\n2\t"\n4\t7\n', "on line 302", {"quotes": False}, [4, 7]),
    ('x,g\n1,a\n2,"b,c\nd,e"\n', "lines 3 and 4", {"quotes": True}, [2, "b,c d,e"]),
    ("x,y\n1,5\n2,-999\n3,7\n", "-999 on line 3", {"missing": {"y": [-999]}}, [3, 7]),
    ("x,y\n1,5\n2,7\n3,9999\n", "9999 on line 4", {"keep": [4]}, [3, 9999]),
]


@pytest.mark.parametrize(("text", "words", "meant", "last"), ON_READING, ids=range(len(ON_READING)))
def test_every_answer_gives_a_table(read, text, words, meant, last):
    attempt = partial(read, text)
    question = question_from(attempt)
    assert words in question.problem
    answers = as_typed(question)
    assert answers == [options for _, options in question.answers]
    assert all(list(outcomes(attempt, answer)) for answer in answers)
    assert meant in answers
    assert last in [table.iloc[-1].tolist() for table in outcomes(attempt, meant)]


def test_answers_add_to_those_already_given(read):
    text = HEADER + "peat,1\n" + BODY + "Total,1,2\n"
    first = as_typed(question_from(read, text))[0]
    assert as_typed(question_from(read, text, **first))[0] == {"skip": [2, 7]}
    merged = with_answer({"missing": ["NA"], "skip": [2]}, {"missing": {"y": ["ND"]}, "skip": [7]})
    assert merged == {"missing": {"*": ["NA"], "y": ["NA", "ND"]}, "skip": [2, 7]}


@pytest.mark.parametrize("y", ["-99,-120,40", "99,85,60", "999,499,1299"])
def test_nines_among_numbers_of_their_size_are_numbers(read, y):
    assert len(read("y\n" + y.replace(",", "\n"))) == 3


def column_of(cells):
    return "x;y\n" + "".join(f"{cell};{i * i}\n" for i, cell in enumerate(cells.split("|")))


@pytest.mark.parametrize(
    "form",
    [
        *["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%Y/%m/%d", "%d.%m.%Y %H:%M", "%Y%m%d"],
        *["%d %b %Y", "%d-%b-%Y", "%B %d, %Y", "%A, %d %B %Y", "%m/%d/%Y %I:%M:%S %p"],
        *["%Y-%m-%dT%H:%M:%SZ", "%Y-%m-%d %H:%M:%S.%f"],
    ],
)
def test_dates_that_can_be_read_in_one_way_are_dates(read, form):
    days = [datetime.datetime(2024, month, day) for month, day in [(5, 1), (3, 14), (1, 2), (6, 3)]]
    assert list(read(column_of("|".join(f"{day:{form}}" for day in days)))["x"]) == days


@pytest.mark.parametrize(
    ("cells", "label", "x"),
    [
        ("01/02/2024|03/02/2024|05/02/2024", "Day first, from 2024-02-01 to 2024-02-05", [0, 2, 4]),
        ("12/31/99|1/1/00|1/13/00", "Month first, from 1999-12-31 to 2000-01-13", [0, 1, 13]),
        ("1-Oct-29|2-Oct-29|9-Oct-29", "Day first, from 1929-10-01 to 1929-10-09", [0, 1, 8]),
        ("24-03-14|24-03-15|24-03-17", "Year first, from 2024-03-14 to 2024-03-17", [0, 1, 3]),
        ("Jan-24|Feb-24|Mar-24", "Months, from 2024-01-01 to 2024-03-01", [0, 31, 60]),
        ("2024-01|2024-02|2024-03", "Months, from 2024-01-01 to 2024-03-01", [0, 31, 60]),
        ("6:00 AM|12:00 PM|6:00 PM", "Hours first, from 06:00:00 to 18:00:00", [0.25, 0.5, 0.75]),
        ("2024-03-01|soon|2024-03-02|2024-03-04", "'soon' means missing", [0, 1, 3]),
        ("ND|ND|ND|ND|5.5|6|8", "'ND' means missing", [5.5, 6, 8]),
    ],
)
def test_a_column_is_questioned_when_a_model_uses_it(read, cells, label, x):
    text = column_of(cells)
    assert regress("y ~ 1", read(text)).n == cells.count("|") + 1
    question = question_from(regress, "y ~ x", read(text))
    fits = [regress("y ~ x", read(text, **answer)) for answer in as_typed(question)]
    labels = [label for label, _ in question.answers]
    assert list(fits[labels.index(label)].X[:, 1]) == x


def test_a_format_that_leaves_the_century_open_is_questioned(read):
    text = column_of("3/25/55|7/14/62")
    answers = as_typed(question_from(read, text, date_format="%m/%d/%y"))
    assert [read(text, **answer)["x"][0].year for answer in answers] == [1955, 2055]


def test_a_date_that_does_not_fit_the_given_format_is_named(read):
    text = column_of("01/02/2024|03/14/2024")
    question = question_from(read, text, date_format="%d/%m/%Y")
    assert "'03/14/2024' on line 3" in question.problem
    assert read(text, date_format="%d/%m/%Y", **as_typed(question)[0])["x"].count() == 1


@pytest.mark.parametrize(
    "cells",
    [
        "US$3|US$4",
        "EUR 3|EUR 40",
        "Rs. 5|Rs. 9",
        "3 kg|5 kg",
        "~5|~7",
        "½|¾",
        "pH 6.5|pH 7.0",
        "(1)|(2)",
    ],
)
def test_numbers_in_an_unknown_notation_never_become_dummies(read, cells):
    table = read(column_of("|".join([cells] * 3)))
    assert "C(x)" in str(question_from(regress, "y ~ x", table))
    assert len(regress("y ~ C(x)", table).names) == 2


def test_a_question_about_one_cell_carries_its_row(read):
    assert question_from(regress, "y ~ x", read(column_of("1|2|1O|5"))).row == 2


def test_a_column_with_the_other_decimal_mark(read):
    text = "a;x;y\n1.5;1,5;1\n2.5;2,5;4\n3.5;4,5;5\n"
    (answer,) = as_typed(question_from(regress, "y ~ x", read(text)))
    assert list(read(text, **answer)["x"]) == [1.5, 2.5, 4.5]


def test_an_accent_too_far_down_to_tell_the_encoding(read):
    text = ("g,y\n" + "tea,1\ntea,2\n" * 20_000 + "café,3\ncafé,5\n").encode("cp1252")
    (answer,) = as_typed(question_from(regress, "y ~ g", read(text)))
    assert "g[tea]" in regress("y ~ g", read(text, **answer)).names


@pytest.mark.parametrize(("mark", "other"), [",.", ".,"])
def test_a_column_that_looks_like_thousands_beside_the_same_mark_for_decimals(read, mark, other):
    text = "rain;sun\n29,5;1,343\n54,9;987\n62,1;1,894\n".replace(",", mark)
    assert f"1{mark}343 on line 2" in question_from(read, text).problem
    assert list(read(text, decimal=other)["sun"]) == [1343, 987, 1894]
    assert list(read(text, decimal=mark)["sun"]) == [1.343, 987, 1.894]


@pytest.mark.parametrize("second", ["1,562", "2", "1,5"])
def test_three_decimals_alone_do_not_look_like_thousands(read, second):
    assert read(f"rain;density\n29,5;1,343\n54,9;{second}\n62,1;1,894\n")["density"][0] == 1.343
