import re
import subprocess
import sys

import nbformat
import pytest

from course import locations
from course.explorers.saving import WIDGET_TYPE
from course.publishing import build, dependencies
from tests.course.publishing.samples import INTERACT

LESSON = """\
# %% [markdown]
# # 05 · ŷ

# %% tags=["exercise"]
### BEGIN SOLUTION
answer = 42
### END SOLUTION
print("done")
"""


@pytest.fixture
def runs(monkeypatch):
    """Stands in for the kernel, which test_running.py covers, and lists the lessons run."""
    names = []

    def run(notebook, lesson, unanswered):
        names.append(lesson.name)
        notebook.cells[2].execution_count = 1
        return notebook

    monkeypatch.setattr(build, "run", run)
    return names


@pytest.fixture
def built(write_lesson, runs, course):
    lesson = write_lesson(LESSON)
    assert course("build").exit_code == 0
    runs.clear()
    return lesson


def save_after(change, lesson):
    notebook = nbformat.read(lesson.notebook_path, as_version=4)
    change(notebook)
    nbformat.write(notebook, lesson.notebook_path)
    return lesson.notebook_path.read_bytes()


def type_an_answer(notebook):
    notebook.cells[2].source = "answer = 41"


def test_a_failing_lesson_keeps_its_notebook_and_the_rest_build_the_same(write_lesson, course):
    lessons = [write_lesson(LESSON, "01_first"), write_lesson(LESSON, "02_second")]
    assert course("build", "1").exit_code == 0
    before = lessons[0].notebook_path.read_bytes()
    assert b"answer = ..." in before
    assert b"answer = 42" not in before

    write_lesson(f"{LESSON}\n# %%\n1 / 0", "01_first")
    result = course("build")
    assert result.exit_code == 1
    assert "01_first.py, in the cell that begins\n  | 1 / 0" in result.output
    assert "ZeroDivisionError" in result.output
    assert [path.read_bytes() for path in locations.NOTEBOOKS.iterdir()] == [before, before]


def test_only_a_changed_lesson_runs_unless_forced(built, write_lesson, runs, course):
    write_lesson(LESSON, "06_new")
    course("build")
    assert runs == ["06_new"]
    course("build", "5", "--force")
    assert runs == ["06_new", "05_hat_matrix"]


@pytest.mark.parametrize(("old", "new"), [("ŷ", "y"), ('"exercise"', '"exercise", "show-code"')])
def test_check_sees_changed_text_or_metadata(built, write_lesson, runs, course, old, new):
    assert course("build", "--check").exit_code == 0
    write_lesson(LESSON.replace(old, new))
    result = course("build", "--check")
    assert result.exit_code == 1
    assert "course build 05_hat_matrix" in result.output
    assert runs == []


def test_check_sees_a_missing_notebook_and_one_without_a_lesson(built, course):
    built.notebook_path.rename(locations.NOTEBOOKS / "04_gone.ipynb")
    output = course("build", "--check").output
    assert "05_hat_matrix.ipynb is missing" in output
    assert "04_gone.ipynb has no lesson" in output


@pytest.mark.parametrize(
    "typing",
    [
        type_an_answer,
        lambda notebook: notebook.cells.append(nbformat.v4.new_markdown_cell("My notes")),
        lambda notebook: notebook.metadata.pop("course"),
    ],
    ids=["an answer", "a new cell", "a notebook from elsewhere"],
)
@pytest.mark.parametrize("options", [[], ["--force"]])
def test_typing_is_never_discarded(built, course, typing, options):
    theirs = save_after(typing, built)
    result = course("build", *options)
    assert result.exit_code == 1
    assert "holds typing" in result.output
    assert built.notebook_path.read_bytes() == theirs


def test_typing_saved_while_the_lesson_runs_is_kept(built, course, monkeypatch):
    def run(notebook, lesson, unanswered):
        save_after(type_an_answer, lesson)
        return notebook

    monkeypatch.setattr(build, "run", run)
    assert course("build", "--force").exit_code == 1
    assert b"answer = 41" in built.notebook_path.read_bytes()


@pytest.mark.parametrize("content", [b"", b"<<<<<<< HEAD", b"[]", b"{}", b'{"nbformat": 4}'])
def test_an_unreadable_notebook_is_left_alone(built, course, content):
    built.notebook_path.write_bytes(content)
    assert "cannot be read as a notebook" in course("build").output
    assert built.notebook_path.read_bytes() == content


@pytest.mark.parametrize(
    "use",
    [
        lambda notebook: notebook.cells.append(nbformat.v4.new_code_cell("")),
        lambda notebook: notebook.cells[2].update(execution_count=None),
        lambda notebook: notebook.cells[2].update(execution_count=1),
        lambda notebook: notebook.metadata.language_info.update(version="3.11.7"),
        lambda notebook: notebook.cells[2].outputs.append(
            nbformat.v4.new_output("display_data", {WIDGET_TYPE: {}})
        ),
    ],
    ids=[
        "Shift+Enter at the end",
        "outputs cleared",
        "run",
        "saved by JupyterLab",
        "a live widget",
    ],
)
def test_a_notebook_that_was_only_run_is_restored(built, course, use):
    fresh = built.notebook_path.read_bytes()
    save_after(use, built)
    assert course("build", "--check").exit_code == 1
    assert course("build").exit_code == 0
    assert built.notebook_path.read_bytes() == fresh


def test_an_installed_course_is_not_rewritten(built, course, monkeypatch):
    monkeypatch.setattr(locations, "INSTALLED", True)
    assert "up to date" in course("build").output
    assert "Work in a clone" in course("build", "--force").output


def test_alt_text_is_repeated_as_text_in_the_prose_above(write_lesson, runs, course):
    lesson = write_lesson(LESSON.replace('tags=["exercise"]', 'alt="<b> costs $1"'))
    course("build")
    prose = nbformat.read(lesson.notebook_path, as_version=4).cells[0].source
    assert prose.endswith(">Figure below: &lt;b&gt; costs $1</div>")


def test_a_fresh_notebook_does_not_look_run_and_says_where_to_start(write_lesson, course):
    lesson = write_lesson("# %% [markdown]\n# # Title\n\n# %%\n6 * 7")
    assert course("build").exit_code == course("build", "--check").exit_code == 0
    notebook = nbformat.read(lesson.notebook_path, as_version=4)
    nbformat.validate(notebook)
    _, advice, cell = notebook.cells
    assert "run its cells from here" in advice.source
    assert not cell.execution_count
    assert [(o.execution_count, o.data["text/plain"]) for o in cell.outputs] == [(None, "42")]


def test_strict_nbval_passes_built_outputs_and_fails_changed_ones(write_lesson, course):
    cells = ["6 * 7", "print(6 * 9)", "6 * 8", "print(6 * 6)"]
    lesson = write_lesson("".join(f"# %%\n{code}\n\n" for code in cells) + INTERACT)
    assert course("build").exit_code == 0

    def change(notebook):
        _, value, printed, *_ = notebook.cells
        value.outputs[0].data["text/plain"], printed.outputs[0].text = "43", "55\n"

    save_after(change, lesson)
    nbval = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-q", "--tb=no"]
    report = subprocess.run(nbval, cwd=locations.NOTEBOOKS, capture_output=True, text=True).stdout
    assert re.findall(r"FAILED \S+Cell (\d)", report) == ["0", "1"]
    assert "2 failed, 3 passed" in report


def test_an_own_lesson_is_rebuilt_when_any_file_that_it_reads_changes(tmp_path, course):
    lesson = tmp_path / "mine.py"
    lesson.write_text("# %%\nprint(open('a.csv').read(), open('b' + '.' + 'csv').read())")
    for name in ("a.csv", "b.csv"):
        (tmp_path / name).write_text("old")
    assert "Built" in course("build", lesson).output
    assert "up to date" in course("build", lesson).output

    (tmp_path / "b.csv").write_text("new")
    assert "Built" in course("build", lesson).output
    assert "old new" in lesson.with_suffix(".ipynb").read_text("utf-8")


@pytest.mark.parametrize(
    "name", ["my data.csv", "tools.py", "05_hat_matrix.exercises.py", "sets/cars.csv"]
)
def test_check_sees_a_changed_file_that_the_lesson_names(
    write_lesson, runs, course, monkeypatch, name
):
    lesson = write_lesson(f"{LESSON}import tools\nread('my data.csv'), load(\"cars\")")
    monkeypatch.setattr(dependencies, "_DATA_SETS", locations.LESSONS / "sets")
    path = lesson.path.parent / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(b"# 1\n")
    course("build")
    path.write_bytes(b"# 1\r\n")
    assert course("build", "--check").exit_code == 0
    path.write_bytes(b"# 2\n")
    assert "out of date" in course("build", "--check").output
    assert "Built" in course("build").output


@pytest.mark.parametrize(
    "link",
    [
        "[next](06_next.ipynb#Top)",
        '<a href="06_next.ipynb">next</a>',
        "[n]\n#\n# [n]: 06_next.ipynb",
    ],
)
def test_check_finds_a_link_to_a_lesson_that_was_cut(write_lesson, runs, course, link):
    fine = "[web](https://a.test/x.ipynb), [here](#Top), `[code](gone.ipynb)`"
    write_lesson(f"{LESSON}\n# %% [markdown]\n# {fine}, {link}")
    following = write_lesson(LESSON, "06_next")
    assert course("build").exit_code == course("build", "--check").exit_code == 0

    following.path.unlink()  # its notebook stays
    result = course("build", "5", "--check")
    assert result.exit_code == 1
    assert re.findall(r"link to (\S+)", result.output) == ["06_next.ipynb"]


def test_check_finds_a_link_to_an_own_lesson_that_was_renamed(built, tmp_path, course):
    first, second = tmp_path / "first.py", tmp_path / "week 2.py"
    prose = "[a](week%202.ipynb) [b](05_hat_matrix.ipynb) [c](other.ipynb) [d](notes.pdf)"
    first.write_text(f"{LESSON}\n# %% [markdown]\n# {prose}", "utf-8")
    second.write_text(LESSON, "utf-8")
    for name in ("other.ipynb", "notes.pdf"):
        (tmp_path / name).touch()
    assert course("build", first, second).exit_code == 0
    assert course("build", first, "--check").exit_code == 0

    second.rename(tmp_path / "week 3.py")
    (tmp_path / "notes.pdf").unlink()
    output = course("build", first, "--check").output
    assert re.findall(r"link to (.*) leads", output) == ["week 2.ipynb", "notes.pdf"]


def test_a_missing_picture_stops_the_build(write_lesson, runs, course):
    write_lesson(f"{LESSON}\n# %% [markdown]\n# ![A logo](my%20logo.png)")
    for options in ([], ["--check"]):
        assert "picture my logo.png" in course("build", *options).output
    assert runs == []
