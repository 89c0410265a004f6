"""The workbench, driven through its widgets: one change of a control at a time."""

import base64
import datetime
import gc
import re
import weakref
from pathlib import Path
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import xlwt
from bs4 import BeautifulSoup
from ipywidgets import HTML, Checkbox, Widget
from numpy.testing import assert_allclose, assert_array_equal

from course import explore
from course.explorers.gallery.workbench import form_html, pictures
from course.explorers.gallery.workbench.picks import first_formula
from helpers import load, regress
from tests.helpers.tables.reading import write_ods

AMBIGUOUS = b'x,y\n"1,234",2\n"2,345",3\n"3,100",7\n"4,000",6\n'
QUESTIONS = [
    "On a typical weekday, how many hours do you spend studying outside of class?",
    "On a typical weekday, how many hours do you sleep at night, including naps?",
    "Which of these best describes where you live during the term?",
    "Overall, how satisfied are you with your results this term, from 0 to 100?",
]


def survey():
    table = load("duncan")[["income", "education", "type", "prestige"]]
    return table.set_axis(QUESTIONS, axis=1).to_csv(index=False).encode()


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def form(monkeypatch):
    """Its four plots, which take most of the time, are left blank."""
    monkeypatch.setattr(form_html, "svg_address", lambda fit, plot: "")
    form = explore.workbench()
    yield form
    form.close()


@pytest.fixture
def drawing_form(form, monkeypatch):
    """It draws its plots, from the next change on."""
    monkeypatch.setattr(form_html, "svg_address", pictures.svg_address)
    return form


def shown(widget):
    if widget.layout.display != "none":
        yield widget
        for child in getattr(widget, "children", ()):
            yield from shown(child)


def text_of(html):
    return BeautifulSoup(html, "html.parser").get_text()


def controls(form, label):
    return [w for w in shown(form) if text_of(getattr(w, "description", "")) == label]


def change(form, label, value):
    controls(form, label)[-1].value = value


def answer(form, words, which=-1):
    menu = controls(form, "Answer")[which]
    menu.label = next(label for label, _ in menu.options if words in label)


def upload(form, name, content):
    file = {"name": name, "type": "", "size": len(content), "content": memoryview(content)}
    change(form, "Upload a file", [file | {"last_modified": datetime.datetime.now()}])


def ticked(form):
    return [text_of(w.description) for w in shown(form) if isinstance(w, Checkbox) and w.value]


def html_of(form):
    return " ".join(widget.value for widget in shown(form) if isinstance(widget, HTML))


def words_of(form):
    """What the form says, apart from the code."""
    return text_of(re.sub("<pre>.*</pre>", "", html_of(form), flags=re.DOTALL))


def plot_labels(form):
    svgs = map(base64.b64decode, re.findall(r'base64,([^"]+)', form.results))
    return [[text.strip() for text in ElementTree.fromstring(svg).itertext()] for svg in svgs]


def assert_code_reproduces(form):
    assert form.message == ""
    variables = {}
    exec(form.code, variables)
    plt.close("all")
    assert variables["my_fit"].names == form.fit.names
    assert_array_equal(variables["my_fit"].coefficients, form.fit.coefficients)
    assert_array_equal(variables["my_fit"].rows, form.fit.rows)


def test_it_opens_on_a_real_fit_with_a_poster(form):
    assert_allclose(form.fit.coefficients, regress("volume ~ diameter", load("trees")).coefficients)
    data, metadata = form._repr_mimebundle_()
    assert base64.b64decode(data["image/png"]).startswith(b"\x89PNG")
    assert "volume on diameter, with 31 rows" in metadata["image/png"]["alt"]
    assert plt.get_fignums() == []
    assert_code_reproduces(form)


def test_picks_keep_what_was_typed_in_the_formula(form):
    for label, value, formula, ticks in [
        ("Formula", "log(volume) ~ 0 + log(diameter)", None, ["diameter"]),
        ("height", True, "log(volume) ~ 0 + log(diameter) + height", ["diameter", "height"]),
        ("Response", "height", "height ~ 0 + log(diameter)", ["diameter"]),
        ("Response", "diameter", "diameter ~ 0 + height", ["height"]),
        ("volume", True, "diameter ~ 0 + height + volume", ["height", "volume"]),
        ("Response", "volume", "log(volume) ~ 0 + log(diameter) + height", ["diameter", "height"]),
    ]:
        change(form, label, value)
        assert form.fit.formula == controls(form, "Formula")[0].value == (formula or value)
        assert ticked(form) == ticks


def test_a_bad_formula_clears_the_fit_and_the_form_recovers(drawing_form):
    change(drawing_form, "Formula", "volume ~ diamter")
    assert "Did you mean diameter?" in words_of(drawing_form)
    assert (drawing_form.fit, drawing_form.code) == (None, "")
    assert "fitted" not in words_of(drawing_form)
    change(drawing_form, "diameter", False)
    assert drawing_form.fit.formula == "volume ~ 1"


def test_a_missing_file_is_a_message_in_the_form_and_on_the_poster():
    form = explore.workbench(Path("absent.csv"))
    assert "absent.csv: there is no such file" in words_of(form)
    assert form._repr_mimebundle_()[1]["image/png"]["alt"].startswith(form.message)
    Path("absent.csv").write_text("x,y\n1,2\n2,5\n3,6\n", encoding="utf-8")
    controls(form, "Read again")[0].click()
    assert_code_reproduces(form)


@pytest.mark.parametrize(("content", "words"), [(b"", "is empty"), (b"%PDF-1.4", "neither")])
def test_a_bad_upload_is_a_message(form, content, words):
    upload(form, "bad.csv", content)
    assert words in words_of(form)


def test_xls_and_ods_workbooks_can_be_uploaded(form):
    cars, book = load("cars"), xlwt.Workbook()
    sheet, rows = book.add_sheet("cars"), [list(cars.columns), *cars.to_numpy().tolist()]
    for place, cell in np.ndenumerate(np.array(rows, dtype=object)):
        sheet.write(*place, cell)
    book.save("cars.xls")
    write_ods("cars.ods", rows)
    for file in Path("cars.xls"), Path("cars.ods"):
        upload(form, file.name, file.read_bytes())
        assert f"uploads/{file}" in form.code
        assert_allclose(form.fit.coefficients, regress("distance ~ speed", cars).coefficients)


def test_every_way_on_is_given_in_the_forms_own_terms(drawing_form):
    upload(drawing_form, "mine.csv", b"dose,y\n5 mg,1\n5 mg,2\n10 mg,5\n10 mg,6\n")
    change(drawing_form, "dose", True)
    assert "write C(dose)" in drawing_form.message
    change(drawing_form, "Formula", "y ~ C(dose)")
    assert drawing_form.fit.rank == 2
    change(drawing_form, "Rows to leave out", "2")
    change(drawing_form, "Rows to keep", "2")
    assert "“Rows to keep”" in drawing_form.message
    assert "=" not in drawing_form.message


def test_a_question_is_a_menu_that_stays_for_a_second_choice(form):
    upload(form, "mine.csv", AMBIGUOUS)
    (menu,) = controls(form, "Answer")
    assert "1,234" in words_of(form)
    assert "=" not in words_of(form) + "".join(label for label, _ in menu.options)
    firsts = set()
    for menu.index in 1, 2:
        firsts.add(form.fit.X[0, 1])
        assert_code_reproduces(form)
    assert firsts == {1.234, 1234}
    menu.index = 0
    assert (form.fit, controls(form, "Answer")) == (None, [menu])


def test_another_sheet_withdraws_the_questions_about_the_first(form):
    with pd.ExcelWriter("book.xlsx") as book:
        days = {"day": ["01/02/2024", "03/02/2024", "04/02/2024"], "y": [1, 5, 6]}
        pd.DataFrame(days).to_excel(book, sheet_name="Data 2024", index=False)
        load("cars").to_excel(book, sheet_name="Cars", index=False)
    change(form, "File", "book.xlsx")
    assert "sheet=" not in words_of(form)
    answer(form, "Data 2024")
    change(form, "day", True)
    controls(form, "Answer")[1].index = 1
    assert list(form.fit.X[:, 1]) == [0, 2, 3]
    assert_code_reproduces(form)
    answer(form, "Cars", which=0)
    assert (form.formula, len(controls(form, "Answer"))) == ("distance ~ speed", 1)
    assert form.source.options == {"sheet": "Cars"}


@pytest.mark.parametrize(
    ("content", "label", "entry", "x"),
    [
        (AMBIGUOUS, "Decimal mark", "comma", [1.234, 2.345, 3.1, 4]),
        (b"1,2\n7,2\n8,5\n9,6\n", "Names in row", "1", [7, 8, 9]),
        (b"x,y\n6,1\n7,2\n8,5\n9,6\n5,5\n", "Rows to leave out", "2, 4", [7, 9, 5]),
        (b"x,y\n-99,1\n7,2\n8,5\n9,6\n", "Missing values", "NA, -99", [7, 8, 9]),
    ],
)
def test_an_option_holds_for_one_file(form, content, label, entry, x):
    upload(form, "mine.csv", content)
    change(form, label, entry)
    assert_allclose(form.fit.X[:, 1], x)
    assert_code_reproduces(form)
    change(form, "File", "cars")
    assert (form.source.options, form.fit.n) == ({}, 50)


def test_a_mistyped_option_leaves_no_fit_of_the_earlier_reading(form):
    upload(form, "mine.csv", survey())
    change(form, "Rows to leave out", "two")
    assert "two is not the number of a row" in words_of(form)
    assert (form.fit, controls(form, "Formula")) == (None, [])


def test_what_was_left_out_is_said_in_the_form_alone(form, capsys):
    upload(form, "mine.csv", b"Field trial\nx,y\n1,2\n2,5\n4,6\nTotal,13\n")
    change(form, "Formula", "y ~ x + I(2 * x)")
    assert form.table.attrs["left_out"]
    change(form, "Formula", "y ~")  # and so there is no summary to say it
    assert all(sentence in words_of(form) for sentence in form.table.attrs["left_out"])
    assert capsys.readouterr() == ("", "")


def test_rows_are_named_as_the_spreadsheet_numbers_them(drawing_form):
    rows = "1,2,a,1\n2,5,a,2\n\n3,6,a,1O\n0,1,a,4\n5,9,b,5\n40,7,a,6\n"
    upload(drawing_form, "mine.csv", f"Field trial\nx,y,g,z\n{rows}".encode())
    change(drawing_form, "Formula", "y ~ x")
    assert list(drawing_form.fit.rows) == [3, 4, 6, 7, 8, 9]
    assert drawing_form.fit.rows[drawing_form.fit.cooks_distance.argmax()] == 9
    assert "9" in plot_labels(drawing_form)[3]
    assert_code_reproduces(drawing_form)
    for formula, row in ("y ~ x + g", 8), ("y ~ log(x)", 7), ("y ~ z", 6):
        change(drawing_form, "Formula", formula)
        assert re.findall(r"\brow [a-z ]*\d+", words_of(drawing_form)) == [f"row {row}"]


def test_an_upload_never_replaces_a_file_or_leaves_its_folder(form, tmp_path):
    for name, content in ("a.csv", b"1"), ("a.csv", b"2"), ("a.csv", b"1"), ("../b.csv", b"3"):
        upload(form, name, b"note " + content)
    kept = {p.relative_to(tmp_path).as_posix(): p.read_bytes() for p in tmp_path.rglob("*.csv")}
    assert kept == {
        "uploads/a.csv": b"note 1",
        "uploads/a (2).csv": b"note 2",
        "uploads/_b.csv": b"note 3",
    }


def test_hostile_names_stay_text_and_the_code_still_runs(drawing_form):
    names = ["<img src=x>", "$a_1$ \\frac", "b`\"'); 1/0 #", "$豪$ {y}"]
    table = load("duncan")[["income", "type", "education", "prestige"]].set_axis(names, axis=1)
    upload(drawing_form, "it's #1.csv", table.replace("wc", "<i>").to_csv(index=False).encode())
    for name in names[1:3]:
        change(drawing_form, name, True)
    assert set(names[::2]) | {f"{names[1]}[prof]"} < set(drawing_form.fit.names)
    assert_code_reproduces(drawing_form)
    assert "<img src=x>" not in html_of(drawing_form)
    assert "<i>" not in html_of(drawing_form)
    assert f"fitted {names[3]}" in plot_labels(drawing_form)[0]


@pytest.mark.parametrize(
    "names", [QUESTIONS, [f"あなたの{n}についての満足度" * 5 for n in "甲乙丙丁"]]
)
@pytest.mark.filterwarnings("ignore:Glyph")
def test_long_names_stay_inside_their_own_plots(names):
    table = load("duncan")[["income", "education", "type", "prestige"]].set_axis(names, axis=1)
    figure = pictures.poster(regress(f"`{names[3]}` ~ `{names[0]}`", table), "A survey")
    figure.draw_without_rendering()
    for part in figure.subfigs:
        (ax,) = part.axes
        assert ax.bbox.height > part.bbox.height / 2
        for label in ax.xaxis.label, ax.yaxis.label:
            assert all(
                part.bbox.contains(*corner) for corner in label.get_window_extent().corners()
            )
    assert figure.subfigs[0].axes[0].get_xlabel().startswith(names[0][:15])


def test_any_of_thousands_of_columns_can_be_found_and_ticked(form):
    table = pd.DataFrame(np.random.default_rng(0).integers(99, size=(9, 2000))).add_prefix("q")
    upload(form, "wide.csv", table.to_csv(index=False).encode())
    assert len(list(shown(form))) < 200
    change(form, "Find", "Q1500")
    change(form, "q1500", True)
    assert form.fit.formula == "q1999 ~ q0 + q1500"


@pytest.mark.parametrize("rows", ["1,2\n2,4\n3,6\n", "1,2\n2,5\n", "1,2\n1,2\n1,2\n"])
def test_a_degenerate_fit_is_explained(drawing_form, rows):
    upload(drawing_form, "mine.csv", f"x,y\n{rows}".encode())
    assert "undefined" in words_of(drawing_form)
    assert not re.search(r"\bnan\b", words_of(drawing_form), re.I)


def test_a_closed_form_frees_its_table_and_its_widgets():
    def open_widgets():
        gc.collect()
        return sum(bool(w.comm) for w in gc.get_objects() if issubclass(type(w), Widget))

    before, form = open_widgets(), explore.workbench()
    upload(form, "mine.csv", survey())
    table = weakref.ref(form.table)
    form.close()
    del form
    assert (open_widgets(), table()) == (before, None)


def test_two_forms_share_nothing(form):
    other = explore.workbench("cars")
    change(form, "height", True)
    assert (other.fit.formula, form.fit.rank) == ("distance ~ speed", 3)


def test_the_first_fit_passes_over_row_numbers():
    table = load("trees")
    table.insert(0, "tree", range(1, 32))
    assert first_formula(table) == "volume ~ diameter"
