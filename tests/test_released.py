"""Saved work keeps working: the code of version 1.0.0 runs, and its answers are still right."""

import json
import shutil
import tomllib
from pathlib import Path

import jupytext
import nbformat
import pytest
from click.testing import CliRunner

from course import check
from course.cli import main
from course.exercises.catalogue import find, names_checked_in
from course.explorers.live import Live
from course.publishing.editions import has_tag, instructor_edition, student_edition
from course.publishing.lessons import Lesson
from tests.course.explorers.driving import assert_sound, stressed
from tests.lessons.running import run_cells

FOLDER = Path(__file__).with_name("released")
RELEASED = tomllib.loads((FOLDER / "sources.toml").read_text(encoding="utf-8"))
RIGHT_ANSWERS = json.loads((FOLDER / "right_answers.json").read_bytes())


def course(*words):
    result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def saved(text, folder):
    path = folder / "saved.py"
    path.write_text(text, encoding="utf-8")
    return Lesson(path)


def code_of(notebook):
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


@pytest.mark.parametrize("name", RELEASED["lessons"])
def test_a_lesson_runs_and_its_answers_are_right(name, tmp_path):
    lesson = saved(RELEASED["lessons"][name], tmp_path)
    outputs = run_cells(code_of(instructor_edition(lesson)), {"__name__": "__main__"})
    checked = [(names, shown) for code, shown in outputs if (names := names_checked_in(code))]
    assert checked
    for names, shown in checked:
        assert shown.count("Correct.") == len(names), f"{names}: {shown}"
    stubs = [code for code in code_of(student_edition(lesson)) if "...  # your" in code]
    assert len(stubs) == len(checked)


@pytest.mark.parametrize("name", RIGHT_ANSWERS)
def test_rounded_numbers_and_other_examples_are_still_right(name):
    assert {find(name).judge(answer).status for answer in RIGHT_ANSWERS[name]} == {"correct"}


def test_every_exercise_still_has_a_hint_and_a_solution(capsys):
    names = names_checked_in("\n".join(RELEASED["lessons"].values()))
    assert len(set(names)) == 52
    for name in names:
        check(name, ...)
        check.hint(name)
        check.solution(name)
        shown = capsys.readouterr().out
        assert shown.startswith("Not attempted yet"), name
        assert "\nSolution." in shown and "has no hints" not in shown, name


def test_a_students_notebook_is_kept_reopened_counted_and_still_right(tmp_path, monkeypatch):
    mine = Path(shutil.copy(FOLDER / "00_start_here.ipynb.json", tmp_path / "00_start_here.ipynb"))
    before = mine.read_bytes()
    monkeypatch.setattr("course.start._run_jupyterlab", lambda *_: None)
    assert "Opening 00_start_here.ipynb, which you worked on last" in course("start", tmp_path)
    assert mine.read_bytes() == before
    assert "Done: 1 of" in course("progress", tmp_path)
    outputs = run_cells(code_of(nbformat.read(mine, as_version=4)), {"__name__": "__main__"})
    assert sum(shown.startswith("Correct.") for _, shown in outputs) == 1


def test_an_instructors_lesson_is_built_over_its_old_notebook_and_exported(tmp_path):
    """It is the manual's lesson, followed by an exercise copied from the course."""
    first_lesson = jupytext.reads(RELEASED["lessons"]["00_start_here"], "py:percent")
    (exercise,) = (cell.source for cell in first_lesson.cells if has_tag(cell, "exercise"))
    added = f'# %% tags=["exercise"]\nfrom course import check\n{exercise}\n'
    lesson = saved(f"{RELEASED['docs']['lesson']}\n{added}", tmp_path)
    shutil.copy(FOLDER / "braking.ipynb.json", lesson.notebook_path)
    assert "Built" in course("build", lesson.path)
    course("export", lesson.path, "--to", tmp_path / "site", "--no-pdf")
    for file in ["saved.ipynb", "site/saved.ipynb", "site/saved.html", "site/saved.slides.html"]:
        text = (tmp_path / file).read_text(encoding="utf-8")
        assert "Stopping distances" in text and "line-height" in text, file
        assert "guesses" not in text, file
    for file in ["saved.ipynb", "site/saved.ipynb"]:
        cells = nbformat.read(tmp_path / file, as_version=4).cells
        shown = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
        assert "image/png" in shown[0]
        assert shown[1]["text/plain"].startswith("Not attempted yet")
        assert not any("mean()" in cell.source for cell in cells)


def test_the_example_lesson_runs_and_keeps_its_answer_from_students(tmp_path):
    lesson, names = saved(RELEASED["docs"]["lesson"], tmp_path), {}
    run_cells(code_of(instructor_edition(lesson)), names)
    assert names["y_bar"] == pytest.approx(42.98)
    for_students = "\n".join(cell.source for cell in student_edition(lesson).cells)
    assert "y_bar = ..." in for_students
    assert "mean()" not in for_students
    assert "guesses" not in for_students


def test_the_example_explorer_draws():
    names = {}
    exec("from course.explorers.scene import LEFT, RIGHT", names)  # the manual names these too
    exec(RELEASED["docs"]["explorer"], names)
    live = Live(names["through_the_origin"](), 900)
    assert_sound(live)
    assert stressed(live.scene) == [154.5]
    assert "image/png" in live.explorer._repr_mimebundle_()[0]
