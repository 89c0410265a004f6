import asyncio
import json
import sys
import warnings

import pytest
import zmq.asyncio

from course.errors import CourseError
from course.publishing import running
from course.publishing.editions import student_edition
from course.publishing.lessons import Lesson
from course.publishing.parallel import for_each
from tests.course.publishing.samples import INTERACT

PICTURE = 'display({"image/png": "AAAA"}, raw=True)'
# Python hides a deprecation unless __main__ causes it, so this one comes from a module of ours.
DEPRECATED = """\
import warnings
exec("warnings.warn('old', DeprecationWarning)", {"__name__": "helpers.x", "warnings": warnings})"""
BROKEN_CALLBACK = """\
import ipywidgets
button, captured = ipywidgets.Button(), ipywidgets.Output()
button.on_click(captured.capture()(lambda _: 1 / 0))
button.click()"""


def run(lesson):
    return running.run(student_edition(lesson), lesson)


def test_outputs_hold_nothing_of_this_kernel_or_machine(write_lesson):
    result = run(
        write_lesson(
            f'# %% alt="A dot"\n{PICTURE}\n\n'
            "# %%\nimport ipywidgets\nipywidgets.IntSlider()\n\n"
            '# %% tags=["raises-exception"]\nint("one")'
        )
    )
    picture, slider, error = (cell.outputs[0] for cell in result.cells)
    assert picture.metadata == {"image/png": {"alt": "A dot"}}
    assert set(slider.data) == {"text/plain", "image/png"}
    assert error.traceback == ["ValueError: invalid literal for int() with base 10: 'one'"]
    assert set(result.metadata) == {"kernelspec", "language_info"}
    assert "version" not in result.metadata.language_info
    assert result.cells[1].metadata == {}


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        (BROKEN_CALLBACK, "ZeroDivisionError"),
        (DEPRECATED, "DeprecationWarning"),
        ("import numpy\nnumpy.log(0)", "RuntimeWarning"),
        (PICTURE, "no description"),
        ("import os\nos._exit(1)", "Python stopped"),
    ],
    ids=["callback", "deprecation", "runtime warning", "no alt text", "crash"],
)
def test_a_fault_names_the_lesson_and_the_cell(write_lesson, code, problem):
    with pytest.raises(CourseError, match=problem) as raised:
        run(write_lesson(f"# %%\nfine = 1\n\n# %%\n{code}"))
    assert str(raised.value).startswith(
        f"05_hat_matrix.py, in the cell that begins\n  | {code.splitlines()[0]}"
    )


def test_a_kernel_that_dies_as_it_starts_is_started_again_and_then_reported(tmp_path):
    lesson, launcher = Lesson(tmp_path / "mine.py"), tmp_path / "ipykernel_launcher.py"
    lesson.path.write_text("# %%\nprint(42)")
    launcher.write_text("import os\nos.remove(__file__)")  # it is run in the kernel's place, once
    assert run(lesson).cells[0].outputs[0].text == "42\n"
    assert not launcher.exists()

    launcher.touch()
    with pytest.raises(CourseError, match=r"did not start for mine\.py"):
        run(lesson)


def test_a_cell_that_never_ends_is_stopped(write_lesson, monkeypatch):
    monkeypatch.setattr(running, "CELL_TIMEOUT", 1)
    with pytest.raises(CourseError, match="still running"):
        run(write_lesson("# %%\nimport time\ntime.sleep(60)"))


def test_an_own_lesson_runs_in_its_folder_on_this_python_and_may_warn(tmp_path, monkeypatch):
    stranger = tmp_path / "kernels" / "python3"
    stranger.mkdir(parents=True)
    spec = {"argv": ["no-such-python"], "display_name": "Other", "language": "python"}
    (stranger / "kernel.json").write_text(json.dumps(spec))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    (tmp_path / "beside.txt").write_text("found")
    path = tmp_path / "mine.py"
    path.write_text(
        "# %%\nimport sys\nprint(open('beside.txt').read(), sys.prefix)\n\n"
        f"# %%\n{PICTURE}\n{DEPRECATED}"
    )
    assert run(Lesson(path)).cells[0].outputs[0].text == f"found {sys.prefix}\n"


def test_interact_leaves_its_figure_and_a_picture_in_place_of_its_repr(write_lesson):
    printed, figure, label = run(write_lesson(INTERACT)).cells[0].outputs
    assert printed.text == "Move the slider.\n"
    assert figure.metadata["image/png"]["alt"].startswith("A straight line")
    assert set(label.data) == {"text/plain", "image/png"}
    assert "still picture, with slope = 1.5, colour = blue." in label.metadata["image/png"]["alt"]


def test_pyzmq_does_not_warn_where_the_default_loop_is_that_of_windows(write_lesson, monkeypatch):
    class Proactor(asyncio.SelectorEventLoop):
        pass

    monkeypatch.setattr(asyncio, "ProactorEventLoop", Proactor, raising=False)
    monkeypatch.setattr(asyncio, "new_event_loop", Proactor)
    monkeypatch.setattr(asyncio.events, "new_event_loop", Proactor)
    monkeypatch.setattr(zmq.asyncio, "_get_selector", zmq.asyncio._get_selector_windows)
    lesson = write_lesson("# %%\n1")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for_each([lesson], run, "Running")  # in a new thread, which has no loop yet
    assert [each for each in caught if "Proactor" in str(each.message)] == []
