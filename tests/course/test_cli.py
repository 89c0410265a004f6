import re
import subprocess
import sys

import pytest

import run

WITHOUT_TEACHING_PACKAGES = """
import sys
from course.cli import _TEACHING_MODULES, main
sys.modules.update(dict.fromkeys(_TEACHING_MODULES))
main()
"""


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True)


def test_help_lists_the_commands_and_imports_nothing_heavy():
    result = python("-X", "importtime", "-m", "course", "--help")
    for command in ["build", "export", "present", "progress", "start"]:
        assert f"\n  {command} " in result.stdout
    for heavy in ["numpy", "jupyter", "IPython", "nbformat"]:
        assert heavy not in result.stderr


@pytest.mark.parametrize(
    "line",
    ["build", "present 0", "export --to site", "assign a.py --to out", "mark a.py in --to out"],
)
def test_a_student_who_tries_an_instructors_command_gets_advice_that_works(line):
    result = python("-c", WITHOUT_TEACHING_PACKAGES, *line.split())
    assert result.returncode == 1
    assert 'pip install ".[teach]"' in result.stderr
    assert "Traceback" not in result.stderr
    advised = re.search(r"python run.py (course \w+)", result.stderr)[1]
    assert run.level_for(advised.split()) == "teach"


def test_an_unknown_lesson_is_a_message(write_lesson, course):
    write_lesson("")
    result = course("build", "99")
    assert result.exit_code == 1
    assert "05_hat_matrix" in result.output


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("5 --no-browser", ["--no-browser"]),
        ("--no-browser 5", ["--no-browser"]),
        ("--port 9000 5", ["--port", "9000"]),
        ("--port=9000 5 --debug", ["--port=9000", "--debug"]),
    ],
)
def test_options_may_stand_before_the_lesson(write_lesson, course, monkeypatch, line, options):
    lesson, calls = write_lesson(""), []
    monkeypatch.setattr("course.publishing.present.present", lambda *call: calls.append(call))
    assert course("present", *line.split()).exit_code == 0
    assert calls == [(lesson, options)]


def test_presenting_needs_a_lesson(course):
    assert "Name the LESSON" in course("present", "--port", "9000").output
