"""`check` as a student meets it. tests/lessons/test_exercises.py has each exercise's own slips."""

import subprocess
import sys
import textwrap

import numpy as np
import pytest

from course import check, locations
from course.exercises import Value, Written, catalogue, is_zero, watching
from course.exercises.checking import Check
from tests.lessons.running import run_cell

IMPORTS = """
import numpy as np
import pandas as pd
from numpy.linalg import inv
from course import check
from helpers import Fit, design_matrix, hat_matrix, ols
"""


def said(name, code):
    """What a notebook shows for this code, which defines `f`, and a check of `f`."""
    cell = f'{IMPORTS}{textwrap.dedent(code)}\ncheck("{name}", f)'
    return run_cell(cell, {"__name__": "__main__"})


@pytest.mark.parametrize(
    "method",
    [
        "np.linalg.solve(X.T @ X, X.T @ y)",
        "np.linalg.lstsq(X, y)[0]",
        "pd.Series(ols(X, y).coefficients)",
        "tuple(np.polyfit(x, y, 1)[::-1])",
    ],
)
def test_any_correct_method_is_accepted(method):
    code = f"def f(x, y):\n    X = design_matrix(x)\n    return {method}"
    assert said("fit-a-line", code).startswith("Correct")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("f = lambda x, y: [0.04, 0.58]", "not right"),
        ("f = lambda x, y: x[:2] / 0", "NaN or infinity"),
        ("f = lambda x: x", "first line"),
        ("f = np.array([1.0, 2.0])", "the function itself"),
        ("f = lambda x, y: norm(x)", "from numpy.linalg import norm"),
        ("def f(x, y):\n    X = ...\n    return X.T", "`...` is still there"),
        ("def f(x, y):\n    return f(x, y)", "RecursionError"),
    ],
)
def test_slips_that_any_function_can_have_are_named(code, words):
    feedback = said("fit-a-line", code)
    assert feedback.startswith("Not yet")
    assert words in feedback


def test_an_exception_is_reported_with_its_line():
    feedback = said("hat-matrix", "def f(X):\n    inverse = inv(X.T @ X)\n    return X @ invrese")
    assert f"line {IMPORTS.count(chr(10)) + 3}: return X @ invrese" in feedback
    assert "spelling" in feedback


def test_a_function_may_change_its_arguments():
    code = "def f(X, y):\n    y -= y.mean()\n    X[:, 1:] *= 2\n    return ols(X, y).r_squared"
    assert said("r-squared", code).startswith("Correct")


@pytest.mark.parametrize(
    ("name", "code", "words"),
    [
        ("hat-matrix", "f = hat_matrix", "without `hat_matrix`"),
        ("hat-matrix", "g = hat_matrix\nf = lambda X: g(X)", "without `hat_matrix`"),
        ("hat-matrix", "import functools\nf = functools.partial(hat_matrix)", "without `hat_"),
        (
            "standard-errors",
            "g = lambda *a: ols(*a)\nf = lambda *a: g(*a).standard_errors",
            "`ols`",
        ),
        ("standard-errors", "f = lambda X, y: Fit(X, y).standard_errors", "without `Fit`"),
        (
            "hat-matrix",
            "def hat_matrix(X): return X @ np.linalg.pinv(X)\nf = hat_matrix",
            "Correct",
        ),
        ("hat-matrix", "f = lambda X: X @ np.linalg.pinv(X) if len(X) else hat_matrix", "Correct"),
    ],
)
def test_a_rule_is_about_what_is_called_from_a_library(name, code, words):
    assert words in said(name, code).splitlines()[0]


@pytest.mark.parametrize(
    "body",
    [
        "while True:\n        pass",
        "while len(X): print(X[0, 0])",
        "while True:\n        try:\n            inv(X.T @ X)\n        except:\n            pass",
        "return [i for i in range(10**12) if i < 0]",
        "g = lambda n: n and g(n - 1) + g(n - 1)\n    return g(60)",
    ],
)
def test_an_endless_function_is_stopped(body, monkeypatch):
    monkeypatch.setattr(watching, "SECONDS", 0.05)
    hooks = sys.gettrace(), sys.getprofile()
    feedback = said("hat-matrix", f"def f(X):\n    {body}")
    assert "a loop that never ends" in feedback
    assert len(feedback) < 3000
    assert (sys.gettrace(), sys.getprofile()) == hooks


def test_a_slow_import_is_no_endless_loop(monkeypatch, tmp_path):
    (tmp_path / "slow_to_import.py").write_text("import time; time.sleep(0.6)")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(watching, "SECONDS", 0.5)
    code = "def f(b0, b1, x):\n    import slow_to_import\n    return sum(t for t in (b0, b1 * x))"
    assert said("line-height", code).startswith("Correct")


@pytest.mark.parametrize("seed", range(20))
def test_a_value_is_right_just_when_it_is_right_to_the_decimals_asked(seed):
    rng = np.random.default_rng(seed)
    right, decimals = rng.normal(0, 100), int(rng.integers(4))
    exercise, unit = Value(right=right, decimals=decimals), 10.0**-decimals
    rounded = round(right, decimals)
    answers = [right, rounded, round(right, decimals + 1), rounded + unit, rounded - unit]
    statuses = [exercise.judge(answer).status for answer in answers]
    assert statuses == ["correct"] * 3 + ["wrong"] * 2


@pytest.mark.parametrize("seed", range(20))
def test_is_zero_allows_for_four_digits_and_no_fewer(seed):
    A = np.random.default_rng(seed).normal(size=(2, 3))
    v = np.array([float(f"{entry:.4g}") for entry in np.cross(*A)])
    assert is_zero(A, v)
    assert not is_zero(A, v + 0.02 * np.abs(v).max() * np.sign(A[0]))


def test_hints_come_in_turn_and_then_the_solution(capsys):
    fresh, (first, second) = Check(), catalogue.find("vif").hints
    fresh.hint("vif")
    shown = capsys.readouterr().out
    assert first in shown and second not in shown and "another hint" in shown
    for _ in range(2):
        fresh.hint("vif")
        shown = capsys.readouterr().out
        assert first in shown and second in shown and 'check.solution("vif")' in shown


def test_the_model_answer_waits_until_something_is_written():
    proof = Written(solution="Since $H^2 = H$.", must_contain=["idempotence"])
    for blank in [..., "", "\n...\n", 3]:
        assert proof.judge(blank).status == "unattempted"
        assert "H^2" not in repr(proof.judge(blank))
    feedback = proof.judge("on paper")
    assert feedback.status == "compared"
    assert "Since $H^2 = H$." in feedback._repr_markdown_()
    assert "- idempotence" in feedback._repr_markdown_()


def test_a_misspelt_name_gets_the_nearest():
    with pytest.raises(ValueError, match="Did you mean 'hat-matrix'"):
        check("hat_matrix", 1)


def test_a_handed_out_exercise_without_its_lesson_gets_its_full_name(tmp_path, monkeypatch):
    (tmp_path / "kettle.exercises.py").write_text('EXERCISES = {"slope": Value(right=1)}')
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match="Did you mean 'kettle/slope'"):
        check.hint("slope")


def test_a_students_text_stays_text():
    def hostile(X):
        raise ValueError("<b>$x$</b>")

    html = catalogue.find("hat-matrix").judge(hostile)._repr_html_()
    assert "&lt;b&gt;" in html
    assert "$x$" not in html


def test_the_course_is_listed_in_order_and_only_the_needed_file_is_run(tmp_path, monkeypatch):
    monkeypatch.setattr(locations, "LESSONS", tmp_path)
    (tmp_path / "problems").mkdir()
    files = {
        "problems/01_a": '"p": Value(right=1)',
        "02_b": '"z": Value(right=1), "old": Value(right=2, retired=True), "y": Value(right=1)',
        "01_a": '"x": Value(right=1)',
        "03_cut": '"cut": Value(right=3)',
    }
    for lesson, entries in files.items():
        text = f"from course.exercises import Value\nEXERCISES = {{{entries}}}"
        (tmp_path / f"{lesson}.exercises.py").write_text(text)
        (tmp_path / f"{lesson}.py").touch()
    (tmp_path / "03_cut.py").unlink()
    listed = [("01_a", ["x"]), ("02_b", ["z", "y"]), ("problems/01_a", ["p"])]
    assert list(catalogue.by_lesson().items()) == listed

    (tmp_path / "00_broken.exercises.py").write_text("1 / 0")
    assert catalogue.find("old").lesson == "02_b"
    assert catalogue.find("cut").judge(3).status == "correct"


def test_every_exercise_is_judged_with_numpy_alone():
    program = """
        import sys
        for name in "pandas scipy matplotlib IPython formulaic PIL".split():
            sys.modules[name] = None
        from course.exercises.catalogue import by_lesson, find
        from course.exercises.checking import Check
        check = Check(lambda name: exercise)  # to find it once is enough
        for names in by_lesson().values():
            for name in names:
                exercise = find(name)
                check(name, getattr(exercise, "right", ...))
                for _, wrong in getattr(exercise, "mistakes", []):
                    assert exercise.judge(wrong).status == "wrong"
                for size in range(8):
                    exercise.judge([*range(size)])._repr_html_()
                check(name, lambda *arguments: unknown)
                check.hint(name)
                check.solution(name)
    """
    command = [sys.executable, "-X", "utf8", "-c", textwrap.dedent(program)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    assert result.stdout.count("Correct.") > 35


def test_a_solution_shows_its_value_to_the_precision_asked_for():
    exercise = Value(solution="b = solve(X, y)", right=[1 / 3, -1e-17, 2], decimals=2)
    assert "The answer is `[0.33, 0.00, 2.00]`." in str(exercise.worked_solution())
