"""`read_table`: files as people save them give the clean table, or an error naming the cause."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose
from pandas.testing import assert_frame_equal

from helpers import read_table, regress
from helpers.tables import line_of, lines_of
from tests.helpers.tables.reading import BODY, CLEAN, HEADER, TEXT

FILES = Path(__file__).parents[1] / "files"
EXPECTED = json.loads((FILES / "expected.json").read_text(encoding="utf-8"))

CONTINENTAL = TEXT.replace(",", ";").replace(".", ",")


def grouped(text, pattern):
    return re.sub(r"1(\d\d\d)", pattern, text)


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_files_give_their_known_fit(name):
    fit = regress(EXPECTED[name]["formula"], read_table(FILES / name))
    assert fit.n == EXPECTED[name]["n"]
    assert_allclose(fit.coefficients, EXPECTED[name]["coefficients"], rtol=1e-8)


SAVED_AS = {
    "clean": TEXT,
    "bare CR under a title": ("Trial\n\n" + TEXT).replace("\n", "\r"),
    "mixed line ends": TEXT.replace("\n", "\r\n", 2),
    "UTF-16, big end first": ("\ufeff" + TEXT).encode("utf-16-be"),
    "bars": TEXT.replace(",", "|"),
    "padded cells": TEXT.replace(",", " , "),
    "all quoted": re.sub(r"[^,\n]+", r'"\g<0>"', TEXT),
    "names in single quotes": "'soil','rain','sun'\n" + BODY,
    "trailing separators": TEXT.replace("\n", ",\n") + ",,,\n,,,\n",
    "blank lines": TEXT.replace("\nsand", "\n\n  \n,,\nsand"),
    "Excel's sep line": "sep=;\n" + TEXT.replace(",", ";"),
    "captions with numbers": "Season,2024,\nPlots,4,\n" + TEXT,
    "group names above": ",Weather,Weather\n" + TEXT,
    "units below": HEADER + ",mm,h\n" + BODY,
    "dashes for units": HEADER + ",-,-\n" + BODY,
    "code fence": f"```csv\n{TEXT}```\n",
    "NumPy's header": "# " + TEXT.replace(",", " "),
    "footnote": TEXT + "\nSource: the farm (2024)\n",
    "footnote among spaces": TEXT.replace(",", " ") + "Source: my own small farm\n",
    "summary rows": TEXT + "Total,58.95,5974\nMean,14.7,1494\n",
    "sums under any label": TEXT + "Gesamt,58.95,5974\n",
    "typographic minus": TEXT.replace("-", "−"),
    "thousands commas": grouped(TEXT, r'"1,\1"'),
    "currency": grouped(TEXT, r'"$1,\1.00"'),
    "thousands points": grouped(CONTINENTAL, r"1.\1"),
    "thousands spaces": grouped(CONTINENTAL, "1\u202f\\1"),
    "the header again": TEXT.replace("loam", HEADER + "loam"),
    "a comment among the rows": TEXT.replace("loam", "# moved, on 3 May, by Ann\nloam"),
    "a Markdown table": re.sub(".+", r"|\g<0>|", HEADER + "---,---,---\n" + BODY).replace(",", "|"),
    "a title over aligned columns": "Field trial\n" + TEXT.replace(",", "   "),
    "subtotals under one label": (
        TEXT.replace("clay,62", "Subtotal,-25.4,2905\nclay,62") + "Subtotal,84.35,3069\n"
    ),
    "decimal commas among spaces": CONTINENTAL.replace(";", " "),
}


@pytest.mark.parametrize("quirk", SAVED_AS)
def test_text_as_people_save_it(read, quirk):
    assert_frame_equal(read(SAVED_AS[quirk]), CLEAN)


@pytest.mark.parametrize("mark", ["", "NA", "*", "***", ".", ".A", "?", "#DIV/0!", "#N/A", "-"])
def test_missing_value_marks(read, mark):
    expected = CLEAN.replace(29.5, np.nan)
    assert_frame_equal(read(TEXT.replace("29.5", mark)), expected)


def test_a_last_row_without_numbers_is_still_counted(read):
    assert regress("sun ~ rain", read(TEXT + "peat,,\n")).rows_left_out == 1


def test_an_infinity_is_read_for_regress_to_refuse(read):
    with pytest.raises(ValueError, match="rain is inf in the row labelled 0"):
        regress("sun ~ rain", read(TEXT.replace("29.5", "inf")))


@pytest.mark.parametrize(
    "labels", [["None", "drug"], ["+", "-"], ["*", "**", "***"], ["ND", "SD"], ["good", "average"]]
)
def test_labels_that_look_like_marks_or_summaries_are_kept(read, labels):
    text = "g,y\n" + "".join(f"{label},{3**i}\n" for i, label in enumerate(labels))
    assert list(read(text)["g"]) == labels


def test_spaces_and_accents_do_not_split_a_category(read):
    assert list(read("g,y\ncafé,1\n cafe\u0301 ,2\ncafé\u00a0,3\n")["g"]) == ["café"] * 3


def test_aligned_columns_may_hold_single_spaces(read):
    table = read("city       rain (mm)\nNew York   12.5\nOslo       11\n")
    assert table.to_dict("list") == {"city": ["New York", "Oslo"], "rain (mm)": [12.5, 11]}


def test_percentages_are_fractions_as_in_a_workbook(read):
    assert list(read("x,y\n45%,1\n7.5%,2\n")["x"]) == [0.45, 0.075]
    assert list(read("x,y\n45%,1\n5%,2\n46,3\n")["x"]) == [0.45, 0.05, "46"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Trial\n" + BODY, "V1 V2 V3"),
        ("Table 3: soil, rain, sun\n" + BODY, "V1 V2 V3"),
        ("soil,2019,2020\n" + BODY, "soil 2019 2020"),
        ("born,died\n1990,1995\n2001,2001\n1950,2020\n1960,2010\n", "born died"),
        ("soil,x,x\n" + BODY, "soil x.1 x.2"),
        ("soil,,sun\n" + BODY, "soil V2 sun"),
        (",0,1,2\n0,1,2,4\n1,2,3,5\n2,1,1,1\n3,4,1,2\n", "0 1 2"),
    ],
)
def test_absent_numeric_and_repeated_names(read, text, names):
    table = read(text)
    assert (list(table), len(table)) == (names.split(), 4)


def test_row_names_become_the_index(read):
    assert read('"mpg" "hp"\n"Mazda RX4" 21 110\n"Fiat 128" 32.4 66\n').loc["Fiat 128", "hp"] == 66


@pytest.mark.parametrize("text", [TEXT, CONTINENTAL])
@pytest.mark.parametrize(("cell", "row"), [("1343", 0), ("1894", 2), ("1175", 3)])
def test_a_typo_is_kept_for_regress_to_name(read, text, cell, row):
    table = read(text.replace(cell, "1O"))
    assert regress("rain ~ 1", table).n == 4
    with pytest.raises(ValueError, match=f"row labelled {row} has '1O'"):
        regress("rain ~ sun", table)


def test_a_typo_far_down_a_long_file_is_named(read):
    with pytest.raises(ValueError, match="row labelled 400000 has '1O'"):
        regress("y ~ x", read("x,y\n" + "1,2\n3,5\n" * 200_000 + "1O,2\n"))


@pytest.mark.parametrize("stray", [b"\xe9", b"\x81", b"\xff", b"\0", b"\x07"])
def test_a_stray_byte_in_an_unused_column_stops_nothing(read, stray):
    table = read((TEXT + BODY).encode().replace(b"clay", b"cl" + stray + b"y", 1))
    assert list(table["rain"]) == list(CLEAN["rain"]) * 2


@pytest.mark.parametrize(
    ("name", "encoding", "options"),
    [
        ("µg at 20 °C", "cp1252", {}),
        ("豪痉弊潦", "utf-8", {}),
        ("дождь", "cp1251", {"encoding": "cp1251"}),
    ],
)
def test_names_in_other_alphabets(read, name, encoding, options):
    assert list(read(TEXT.replace("rain", name).encode(encoding), **options))[1] == name


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b" \n\n",
        HEADER.encode(),
        b"Dear Sam,\nI counted 3 birds today, and 4 yesterday.\nBest wishes\n",
        b'{"x": [1, 2, 3],\n "y": [4, 5, 6]}',
        b"%PDF-1.4\n1 0 obj\n2 0 obj\n",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01",
        b"PK\x03\x04\x14\0\0\0 a workbook cut short",
        np.random.default_rng(0).bytes(5000),
    ],
    ids=["empty", "blank", "header", "letter", "JSON", "PDF", "PNG", "cut short", "noise"],
)
def test_what_is_not_a_table_gets_one_line_with_its_name(read, content):
    with pytest.raises(ValueError, match=r"\ACannot read .*mine\.csv: .+\Z"):
        read(content)


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path in tmp_path / "absent.csv", tmp_path:
        with pytest.raises(ValueError, match=re.escape(f"{path}: there is no such file")):
            read_table(path)


def test_too_many_columns_are_refused(read):
    with pytest.raises(ValueError, match="100,001 columns; the limit is 5,000"):
        read("1," * 100_000)
    with pytest.raises(ValueError, match="too long for the limit of 5,000"):
        read("1 " * 600_000)


def test_an_unclosed_quotation_mark_is_located(read):
    with pytest.raises(ValueError, match="on line 3 is never closed"):
        read(TEXT.replace("sand", '"sand'))


@pytest.mark.parametrize("typed", ["flats", "flat.csv"])
def test_a_mistyped_file_name_gets_the_nearest(tmp_path, typed):
    (tmp_path / "flats.csv").touch()
    with pytest.raises(ValueError, match=r"Did you mean flats\.csv"):
        read_table(tmp_path / typed)


def test_a_point_before_an_exponent_never_groups_thousands(read):
    assert read("x;y\n1,5;1.343E+03\n2,5;7\n3,5;8\n")["y"][0] == "1.343E+03"


def test_a_file_past_the_size_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr("helpers.tables.source.MAX_BYTES", len(TEXT) - 1)
    with pytest.raises(ValueError, match="the limit is"):
        read(TEXT)


def test_what_is_left_out_is_said_once_and_kept(read, capsys):
    table = read("Trial\n\n" + HEADER + ",mm,h\n" + BODY + "Total,58.95,5974\nSource: us\n", skip=2)
    assert table.attrs["left_out"] == (
        'Left out line 1 ("Trial"): text above the table.',
        "Left out line 2: as you asked.",
        'Left out line 4 ("mm h"): units or notes under the header.',
        'Left out line 9 ("Total 58.95 5974"): a summary of other rows.',
        'Left out line 10 ("Source: us"): a note, not data.',
    )
    assert capsys.readouterr().out.splitlines() == list(table.attrs["left_out"])
    assert read(TEXT + "\n").attrs["left_out"] == ()
    assert not capsys.readouterr().out


@pytest.mark.parametrize("above", [0, 300])
def test_each_row_knows_its_line(read, above):
    table = read(HEADER + "peat,1,2\n" * above + '"wet,\nand dark",3,4\n\n' + BODY)
    assert table["soil"][above] == "wet, and dark"
    assert list(lines_of(table)[above:] - above) == [2, 5, 6, 7, 8]
    assert line_of(table.sort_values("rain"), above + 1) == above + 5
    assert line_of(table, "absent") is None


def test_named_rows_know_their_lines_only_in_the_order_read(read):
    table = read(",x\nb,5\n\na,3\n")
    assert (line_of(table, "a"), line_of(table.sort_index(), "a")) == (4, None)


def test_a_summary_must_agree_to_the_digits_printed(read):
    assert len(read(TEXT + "Mean,15,1494\n")) == 4
    with pytest.raises(ValueError, match="do not agree"):
        read(TEXT + "Mean,15.0,1494\n")


def test_a_row_that_is_labelled_like_a_summary_counts_in_the_total(read):
    assert list(read("state,y\nND,5\nSD,9\nMN,4\nTotal,18\n")["y"]) == [5, 9, 4]


def test_codes_given_for_one_column_leave_the_others_alone(read):
    table = read("state,lead\nND,ND\nNA,2.5\nMN,*\nND,4\n", missing={"lead": "ND"})
    assert list(table["state"].fillna("")) == ["ND", "", "MN", "ND"]
    assert list(table["lead"].fillna(0)) == [0, 2.5, 0, 4]


def test_a_file_that_always_leaves_off_empty_last_cells(read):
    assert read(HEADER + (BODY + "peat,3\n") * 30)["sun"].isna().sum() == 30


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"skip": [0]}, "counting from 1"),
        ({"skip": 3, "keep": [3]}, "more than one"),
        ({"missing": {"rian": [0]}}, "the columns are"),
        ({"encoding": "klingon"}, "no encoding"),
        ({"date_format": "%d/%m/%Y"}, "no column is written"),
    ],
)
def test_an_option_that_cannot_apply_is_refused(read, options, message):
    with pytest.raises(ValueError, match=message):
        read(TEXT, **options)


@pytest.mark.parametrize("stray", [b"\xe9", b"\x81"])
def test_one_stray_byte_leaves_the_other_accents_as_they_are(read, stray):
    text = "café;µg\nÍsland;−2,5\nдождь;1\u202f343\nvoilà;4\nx?;5\n"
    table = read(text.encode().replace(b"?", stray))
    assert list(table["café"][:3]) == ["Ísland", "дождь", "voilà"]
    assert list(table["µg"]) == [-2.5, 1343, 4, 5]


def test_a_label_saved_in_two_encodings_is_one_category(read):
    table = read("g,y\ncafé,1\ntea,2\n".encode() + "café,4\n".encode("cp1252"))
    assert list(table["g"]) == ["café", "tea", "café"]
