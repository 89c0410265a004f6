"""What every problem set has. tests/lessons/test_exercises.py runs and judges their solutions."""

import re

import pytest

from course.exercises import Choice, Example, Function, Value, Written
from course.exercises.catalogue import by_lesson, find
from course.publishing.lessons import find_lesson
from tests.lessons.reading import PROBLEM_SETS, prose

every_set = pytest.mark.parametrize("name", PROBLEM_SETS)


def parts(name):
    return {part: find(part) for part in by_lesson()[f"problems/{name}"]}


@every_set
def test_a_set_and_its_lesson_link_to_each_other(name):
    assert f"(../{find_lesson(name[:2]).name}.ipynb)" in prose(name)
    assert f"(problems/{name}.ipynb)" in prose(name[:2])


@every_set
def test_a_set_has_five_problems_and_parts_of_several_kinds(name):
    numbers = re.findall(r"^## Problem (\d+)\b", prose(name), re.MULTILINE)
    assert numbers == [str(i) for i in range(1, max(len(numbers), 5) + 1)]
    kinds = [type(part) for part in parts(name).values()]
    assert len(kinds) >= 10
    assert kinds.count(Written) >= 2
    assert all(re.fullmatch(rf"{name[:2]}-[a-z0-9-]+", part) for part in parts(name))


@every_set
def test_every_part_diagnoses_mistakes_or_says_what_an_answer_must_contain(name):
    for part, exercise in parts(name).items():
        if isinstance(exercise, Function | Value | Choice):
            assert len(exercise.mistakes) >= 2, part
        elif isinstance(exercise, Example):
            assert exercise.requirements, part
        else:
            assert len(exercise.must_contain) >= 2, part
