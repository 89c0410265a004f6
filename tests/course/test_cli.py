import re
import subprocess
import sys

import pytest

import run

WITHOUT_TEACHING_PACKAGES = """
import sys
from click.testing import CliRunner
from course.cli import _TEACHING_MODULES, main
sys.modules.update(dict.fromkeys(_TEACHING_MODULES))
for line in sys.argv[1:]:
    result = CliRunner().invoke(main, line.split(), catch_exceptions=False)
    print(result.exit_code, " ".join(result.stderr.split()))
"""


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True)


def test_help_lists_the_commands_and_imports_nothing_heavy():
    result = python("-X", "importtime", "-m", "course", "--help")
    for command in ["build", "export", "present", "progress", "start"]:
        assert f"\n  {command} " in result.stdout
    for heavy in ["numpy", "jupyter", "IPython", "nbformat"]:
        assert heavy not in result.stderr


def test_a_student_who_tries_an_instructors_command_gets_advice_that_works():
    lines = ["build", "present 0", "export --to x", "assign a.py --to x", "mark a.py in --to x"]
    result = python("-c", WITHOUT_TEACHING_PACKAGES, *lines)
    assert result.returncode == 0, result.stderr
    for line, said in zip(lines, result.stdout.splitlines(), strict=True):
        assert said.startswith("1 ") and 'pip install ".[teach]"' in said, line
        advised = re.search(r"python run.py (course \w+)", said)[1]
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
