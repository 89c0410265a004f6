"""The lessons as the tests need them: their cells, as written and as built."""

import re
from functools import cache

import nbformat

from course.publishing.editions import has_tag, instructor_edition, student_edition
from course.publishing.lessons import all_lessons, find_lesson, problem_sets

NUMBERS = [lesson.name[:2] for lesson in all_lessons()]
PROBLEM_SETS = [each.name for each in problem_sets()]


@cache
def student_cells(number):
    return student_edition(find_lesson(number)).cells


@cache
def instructor_cells(number):
    return instructor_edition(find_lesson(number)).cells


def prose(number):
    return "\n".join(cell.source for cell in student_cells(number) if cell.cell_type == "markdown")


def longest_phrase(text):
    """Plain words on one line, which no page or PDF will write differently."""
    return max(re.findall(r"[a-zA-Z ,]+", text), key=len).strip()


def instructors_phrases(number):
    """A phrase of each cell that students must not see."""
    asides = [cell for cell in instructor_cells(number) if has_tag(cell, "instructor")]
    return [longest_phrase(cell.source) for cell in asides]


@cache
def built_cells(number):
    """The cells of the committed notebook, whose outputs nbval holds to the code."""
    return nbformat.read(find_lesson(number).notebook_path, as_version=4).cells


def shows_an_explorer(cell):
    """Of a cell that has its outputs."""
    texts = [output.get("data", {}).get("text/plain", "") for output in cell.get("outputs", [])]
    return any(text.startswith("Explorer: ") for text in texts)
