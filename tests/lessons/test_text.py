"""What every lesson has."""

import re

import pytest

from course.locations import LESSONS, NOTEBOOKS
from course.publishing.editions import has_tag
from course.publishing.lessons import find_lesson
from tests.lessons.reading import (
    NUMBERS,
    built_cells,
    instructor_cells,
    prose,
    shows_an_explorer,
)

every_lesson = pytest.mark.parametrize("number", NUMBERS)


def notebook_name(number):
    return find_lesson(number).notebook_path.name


@every_lesson
def test_links_lead_to_notebooks_and_to_both_neighbours(number):
    links = set(re.findall(r"\]\(([^)]+)\)", prose(number)))
    assert all((NOTEBOOKS / link).is_file() for link in links)
    neighbours = {f"{int(number) + step:02}" for step in (-1, 1)} & set(NUMBERS)
    assert {notebook_name(each) for each in neighbours} <= links


def test_the_map_and_the_readme_list_every_lesson():
    readme = (LESSONS.parent / "README.md").read_text(encoding="utf-8")
    for number in NUMBERS[1:]:
        assert notebook_name(number) in prose("00")
        assert notebook_name(number) in readme


@pytest.mark.parametrize("number", NUMBERS[1:])
def test_a_lesson_has_its_parts(number):
    cells = instructor_cells(number)
    assert sum(has_tag(cell, "exercise") for cell in cells) >= 3
    assert any(has_tag(cell, "instructor") for cell in cells)
    assert any(map(shows_an_explorer, built_cells(number)))
    headings = re.findall(r"^## (.+)", prose(number), re.MULTILINE)
    assert {"What you will be able to do", "Recap", "Further reading"} <= set(headings)


@every_lesson
def test_the_questions_after_each_explorer_have_folded_answers(number):
    cells = built_cells(number)
    for i, cell in enumerate(cells):
        if shows_an_explorer(cell):
            text = "\n".join(each.source for each in cells[i + 1 : i + 5])
            assert text.count("<details>") >= 2, cell.source


@every_lesson
def test_private_words_do_not_replace_standard_ones(number):
    assert not re.findall(r"(?i)\bblends?\b", prose(number))


@every_lesson
def test_every_picture_has_alt_text(number):
    outputs = [output for cell in built_cells(number) for output in cell.get("outputs", [])]
    pictures = [output for output in outputs if "image/png" in output.get("data", {})]
    assert pictures
    assert all(len(picture.metadata["image/png"]["alt"].split()) >= 8 for picture in pictures)
