"""What a page's Python answers, tried with NumPy alone and no browser."""

import html

import numpy as np
import pytest

from course.browser.packing import pack
from course.browser.rehearsal import rehearse
from course.exercises import Choice, Value, Written
from helpers import load, regress

GIVEN = {
    "x": {"packed": pack(np.arange(3.0))},
    "load": {"packed": pack(load)},
    "regress": {"packed": pack(regress)},
    "plt": {"why_not": "It needs matplotlib."},
}
EXERCISES = {
    "sum": {"packed": pack(Value(right=3, hints="Add.")), "model": ""},
    "pick": {"packed": pack(Choice(right="b", mistakes=[("No.", "a")])), "model": ""},
    "why": {"packed": pack(Written(must_contain=["$a$"])), "model": "<p>The model</p>"},
}
# In this order, in one session.
SAID = {
    "x[0] = 99\nmine = 2\nx.sum()": "102.0",
    "check('sum', x.sum())": "Correct",
    "mine + 40": "42",
    "from course import check\ncheck('sum', 1)": "Not yet",
    "load('cars')": "needs pandas",
    "regress('y ~ x', {})": "does not have <code>regress</code>. It needs pandas",
    "from helpers import regress": "needs pandas",
    "helpers.ols(helpers.design_matrix(x), [1, 3, 4]).table()": "needs pandas",
    "helpers.ols(helpers.design_matrix(x), [1, 3, 4])": "intercept",
    "from helpers import Fit\nFit.t_values.func??": "def t_values",
    "helpers.show(x=x)": "x (3 entries)",
    "import course.progress": "needs course.progress",
    "import scipy.stats": "needs scipy",
    "plt.plot(x)": "needs matplotlib",
    "x.to_numpy()": "is a NumPy array",
    "answer = b\ncheck('pick', answer)": "needs quotes",
    "answer = “b”": "plain symbols",
    "unheard_of": "run that exercise first",
    "def f():\nreturn 1": "line 2: return 1\nIndentationError",
    "check('other', 1)": "no exercise called 'other'",
    "np.array([50000], dtype=np.int32) ** 2": "2500000000",
    "raise SystemExit": "SystemExit",
    "print('a' * 10**6)": "too long to show",
}


def run(source, **more):
    return {
        "do": "run",
        "cell": "c",
        "source": source,
        "given": GIVEN,
        "exercises": EXERCISES,
    } | more


@pytest.fixture(scope="module")
def answers():
    return dict(zip(SAID, rehearse([run(source) for source in SAID]), strict=True))


@pytest.mark.parametrize("source", SAID)
def test_each_run_says_what_came_of_it(answers, source):
    shown = answers[source]["html"]
    assert SAID[source] in html.unescape(shown)
    assert "Run All" not in shown
    assert "check.hint" not in shown
    assert len(shown) < 25_000


def test_what_a_reader_types_stays_text():
    words = '"""); print(6 * 7) # \\N <img src=x>'
    written, printed, raised = rehearse(
        [run(words, words_for="why"), run("print('<img>')"), run("raise ValueError('<img>')")]
    )
    assert written["statuses"] == {"why": "compared"}
    assert "<p>The model</p>" in written["html"]
    assert "42" not in written["html"].partition(">")[2]
    assert all("<img" not in answer["html"] for answer in (written, printed, raised))


def test_the_scratch_cell_keeps_its_names_to_itself():
    _, again, exercise = rehearse(
        [
            run("x = x + 5", is_scratch=True),
            run("x.min().item()", is_scratch=True),
            run("x.min().item()"),
        ]
    )
    assert ">5.0<" in again["html"]
    assert ">0.0<" in exercise["html"]
