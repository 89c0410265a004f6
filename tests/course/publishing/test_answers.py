"""Cells that use an exercise's answer, and the answer's value."""

import nbformat
import numpy as np
import pytest

from course.publishing.answers import cells_that_need_an_answer, with_answer_values
from course.publishing.editions import student_edition
from course.publishing.executed import run_with_frames
from course.publishing.lessons import Lesson
from course.publishing.values import print_values


def solved(code):
    return f"### BEGIN SOLUTION\n{code}\n### END SOLUTION"


@pytest.mark.parametrize(
    ("cells", "needing"),
    [
        ([solved("a = 1"), "print(a)", "b = 2 * a", "b", "c = 3", "c"], [1, 2, 3]),
        ([solved("a = 1") + "\nprint(a)"], [0]),
        ([solved("a = 1") + "\ncheck('missing-leverage', a)"], []),
        ([solved("a = 1"), "a = 2", "a"], []),
        ([solved("a = 1"), "a += 2", "a"], [1, 2]),
        ([solved("a = 1"), "def f(a):\n    return a", "f(1), [a for a in 'xy']"], []),
        ([solved("a = 1"), "def f():\n    return a", "f()"], [2]),
        ([solved("a = 1"), "@interact\ndef f(x=1):\n    print(a)"], [1]),
        (["total = 0", solved("for x in xs:\n    total += x"), "%matplotlib inline\ntotal"], [2]),
        (["found = []", solved("found.append(1)"), "found"], [2]),
        ([solved("table['z'] = 1"), "table.head()"], [1]),
        ([solved("table[name] = 1"), "name"], []),
    ],
)
def test_the_cells_that_need_an_answer(write_lesson, cells, needing):
    lesson = write_lesson("".join(f"# %%\n{code}\n\n" for code in cells))
    ids = [cell.id for cell in student_edition(lesson).cells]
    assert sorted(map(ids.index, cells_that_need_an_answer(lesson))) == needing


def test_such_a_cell_publishes_no_output_and_no_error(tmp_path, course):
    lesson = tmp_path / "mine.py"
    cells = [solved("mean = 3"), "print(mean)", "round(mean / 2)", "print('kept')"]
    lesson.write_text("".join(f"# %%\n{code}\n\n" for code in cells))
    assert course("build", lesson).exit_code == course("build", lesson, "--check").exit_code == 0
    built = nbformat.read(lesson.with_suffix(".ipynb"), as_version=4).cells[1:]
    assert [[output.text for output in cell.outputs] for cell in built] == [[], [], [], ["kept\n"]]
    assert not any(cell.metadata for cell in built)

    assert course("export", lesson, "--to", tmp_path / "site", "--no-pdf").exit_code == 0
    assert "llipsis" not in (tmp_path / "site/mine.slides.html").read_text("utf-8")


def test_in_the_course_such_a_cell_may_not_stop_run_all(write_lesson, course):
    write_lesson(f"# %%\n{solved('mean = 3')}\n\n# %%\nmean / 2")
    assert "TypeError" in course("build").output


@pytest.mark.parametrize(("code", "added"), [("a = 3 - 1", 1), ("a = [1, -2]", 0), ("print(1)", 0)])
def test_only_a_computed_answer_has_its_value_shown(write_lesson, code, added):
    assert len(with_answer_values(write_lesson(f"# %%\n{solved(code)}")).cells) == 1 + added


def test_values_are_rounded_aligned_and_short(capsys):
    print_values(h=3 - 2.6, pair=[np.float64(1 / 3), 2], M=np.eye(2), tall=np.ones((9, 1)))
    lines = capsys.readouterr().out.splitlines()
    assert lines[:4] == ["h = 0.4", "pair = [0.333333, 2]", "M = [[1 0]", "     [0 1]]"]
    assert len(lines) == 10


def test_a_solution_that_check_rejects_is_named(tmp_path, capsys):
    cells = [f'# %% tags=["exercise"]\n{x} = ...\ncheck("mine/{x}", {x})\n' for x in "ab"]
    lesson = Lesson(tmp_path / "mine.py")
    lesson.path.write_text("# %%\nfrom course import check\n" + "".join(cells))
    lesson.path.with_name("mine.exercises.py").write_text(
        "from course.exercises import Value\n"
        'EXERCISES = {"a": Value(right=1, solution="a = 1"), "b": Value(right=2, solution="b = 7")}'
    )
    run_with_frames(lesson, solutions=True)
    (warning,) = capsys.readouterr().err.splitlines()
    assert "rejects the solution of 'mine/b'" in warning
    assert "Not yet" in warning
