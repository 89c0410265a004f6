"""The manual's example, built, handed out, and worked over two days in real kernels."""

import re
import shutil
from pathlib import Path

import nbformat
import pytest
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook, new_output

from course.exercises import cells_above
from course.exercises.catalogue import names_checked_in
from course.kernel import ThisPython
from course.publishing.build import build
from course.publishing.editions import instructor_edition
from course.publishing.lessons import Lesson

PAGE = Path(__file__).parents[3] / "docs/instructors/writing-exercises.md"
SOLVED = {"braking/slope": "correct", "braking/sse": "correct", "braking/zero-sum": "compared"}


def run(sources, folder):
    """The cells with this code, run in a fresh kernel."""
    notebook = new_notebook(cells=[new_code_cell(source) for source in sources])
    manager = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=ThisPython())
    client = NotebookClient(notebook, km=manager, allow_errors=True, shutdown_kernel="immediate")
    return client.execute(cwd=str(folder), cleanup_kc=True)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def verdicts(notebook):
    records = [output.get("metadata", {}).get("exercise") for output in outputs(notebook)]
    return {record["name"]: record["status"] for record in records if record}


def words(notebook):
    """The text of each output. An error has none, and so fails the test."""
    return [output.data["text/plain"] for output in outputs(notebook)]


def code(notebook):
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    folder = tmp_path_factory.mktemp("instructor")
    files = re.findall(
        r"`(braking[.\w]+)`[^`]*?:\n\n```\w+\n(.*?)```", PAGE.read_text("utf-8"), re.S
    )
    for name, text in files:
        (folder / name).write_text(text, encoding="utf-8")
    build([Lesson(folder / "braking.py")])
    return Lesson(folder / "braking.py")


@pytest.fixture
def my_course(lesson, tmp_path):
    for name in ["braking.ipynb", "braking.exercises.py", "braking.csv"]:
        shutil.copy(lesson.path.with_name(name), tmp_path)
    return tmp_path


def test_the_notebook_holds_no_solution_and_its_first_exercise_runs_alone(my_course):
    notebook = nbformat.read(my_course / "braking.ipynb", as_version=4)
    assert verdicts(notebook) == dict.fromkeys(SOLVED, "unattempted")
    assert not re.search(r"b\[1\]|e @ e|all ones", nbformat.writes(notebook))

    first = next(source for source in code(notebook) if names_checked_in(source))
    needs_the_data = first.replace("...", "cars.size")
    stub, attempt = words(run([first, needs_the_data], my_course))
    assert stub.startswith("Not attempted yet")
    assert attempt.startswith("Not checked") and "Run All Cells" in attempt


def test_a_second_day_keeps_the_verdicts_and_its_advice_works(lesson, my_course):
    answers = code(instructor_edition(lesson))
    first_day = run(answers, my_course)
    assert verdicts(first_day) == SOLVED
    assert "\\sum e_i" in outputs(first_day)[-1].data["text/markdown"]
    (my_course / "braking.ipynb").unlink()
    nbformat.write(first_day, my_course / "renamed.ipynb")

    second_day = run(["from course import check", *answers[1:], *answers], my_course)
    headings = [text.partition(".")[0] for text in words(second_day)]
    assert headings[:2] == ["Correct last time"] * 2
    assert headings[3:5] == ["Correct"] * 2
    assert verdicts(new_notebook(cells=second_day.cells[:4])) == SOLVED


def test_names_do_not_clash_and_name_errors_get_advice(my_course):
    other = '{"slope": Value(right=7), "vif": Value(right=8)}'
    text = f"from course.exercises import Value\nEXERCISES = {other}"
    (my_course / "week 2.exercises.py").write_text(text)
    cells = [new_code_cell("X = 1"), new_code_cell("2 * X")]
    nbformat.write(new_notebook(cells=cells), my_course / "plain.ipynb")
    (my_course / "broken.ipynb").write_text("{")

    checks = 'check("week 2/slope", 7); check("braking/slope", 7); check("week 2/vif", 8)'
    notebook = run(
        [
            f'from course import check\n{checks}; check("vif", 8)',
            'answer = a  # your answer here\ncheck("noise-in-y", answer)',
            "2 * X",
            'fifth = 3 - totl\ncheck("missing-leverage", fifth)',
        ],
        my_course,
    )
    *_, letter, not_run, traceback, misspelt = outputs(notebook)
    assert [*verdicts(notebook).values()][:4] == ["correct", "wrong", "correct", "wrong"]
    assert 'Write `"a"`' in letter.data["text/plain"]
    assert "Run All Cells" in not_run.data["text/plain"]
    assert traceback.ename == "NameError"
    assert "spelling" in misspelt.data["text/plain"]


@pytest.mark.parametrize(
    ("said", "heading"),
    [("Correct. It needed no y.", "Correct last time"), ("Not yet.", "Not checked")],
)
def test_a_verdict_saved_by_version_1_is_kept(said, heading, tmp_path, monkeypatch):
    html = f'<div class="check-feedback">{said}</div>'
    output = new_output("display_data", {"text/plain": said, "text/html": html})
    cell = new_code_cell('check("hat-matrix", my_hat)', outputs=[output])
    nbformat.write(new_notebook(cells=[cell]), tmp_path / "05.ipynb")
    monkeypatch.chdir(tmp_path)
    assert cells_above.not_checked("hat-matrix", "inv").heading == heading
