"""What a live page publishes, and how the runtime is fetched."""

import base64
import re
import sys
import zipfile
import zlib

import pytest

from course.publishing.decks.pages import deck
from course.publishing.executed import run_with_frames
from course.publishing.lessons import Lesson
from course.publishing.runtime import LivePage, fetching, write_assets
from tests.browser.live_pages import parts_of

LESSON = """# %% [markdown]
# # Marks

# %%
import numpy as np
import pandas as pd

from course import check, explore
from course.explorers.kit import Explorer, Scene, Slider

marks = pd.DataFrame({"name": ["private".upper()] * 5, "x": [1, 2, 3, 4, 6], "y": [2, 1, 4, 3, 7]})
x = marks["x"]
large_used, large_named, large_unused = np.random.default_rng(0).normal(size=(3, 30_000))
name_of = list(marks["name"]).__getitem__

# %% tags=["instructor"]
remark = "FOR-INSTRUCTORS"

# %%
explore.influence(marks["x"], marks["y"])

# %%
Explorer("table", "Words.", [Slider("k", "k", [0, 1], 0)], lambda k: Scene([], f"{marks['x'][k]}."))

# %%
Explorer("sd", "Words.", [Slider("k", "k", [1, 2], 1)], lambda k: Scene([], f"{k * x.std():.3f}."))

# %% tags=["exercise"]
total = ...
check("own/total", total)

# %% [markdown]
# Try it on `large_named` too.

# %% tags=["exercise"]
middle = ...
check("own/middle", middle)

# %% tags=["exercise"]
### BEGIN SOLUTION
fifth = 0.4  # MARKED-ANSWER
### END SOLUTION
check("missing-leverage", fifth)
"""
EXERCISES = """from course.exercises import Value

EXERCISES = {
    "total": Value(
        right=16, solution="large_used\\ntotal = x.sum()  # OWN-ANSWER", hints="OWN-HINT"
    ),
    "middle": Value(right=3, solution="middle = x.median()"),
}
"""


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    (folder / "own.py").write_text(LESSON, "utf-8")
    (folder / "own.exercises.py").write_text(EXERCISES, "utf-8")
    lesson = Lesson(folder / "own.py")
    return run_with_frames(lesson, solutions=False), lesson


def revealed(html):
    """The text, and all that is packed in it."""
    packed = re.findall(r'"packed":"([^"]+)"', html)
    assert packed
    inside = [zlib.decompress(base64.b64decode(each)).decode("latin-1") for each in packed]
    return "".join([html, *inside]).replace("\0", "")  # NumPy's text has four bytes to a letter


def test_by_default_an_instructors_answers_and_data_stay_private(own):
    page = LivePage(*own, notebook_url="own.ipynb")
    html = parts_of(page, own[0])
    assert page.exercises == ["missing-leverage"]
    assert html.count('href="own.ipynb"') == 2
    for text in (revealed(html), revealed(deck(*own, solutions=False))):
        assert not re.search("PRIVATE|FOR-INSTRUCTORS|OWN-|MARKED-|median", text)
        assert str(own[1].path.parent) not in text


def test_on_request_they_are_checked_in_the_page(own):
    page = LivePage(*own, notebook_url="own.ipynb", publish_answers=True)
    text = revealed(parts_of(page, own[0]))
    assert page.exercises == ["own/total", "own/middle", "missing-leverage"]
    assert [task.is_typed_in for task in page.in_page.values()] == [False, True, False]
    assert text.count("Work it out in") == 1
    assert all(word in text for word in ("OWN-ANSWER", "OWN-HINT", "PRIVATE"))
    assert not re.search("FOR-INSTRUCTORS|MARKED-", text)


def test_the_scratch_cell_has_the_large_values_that_an_exercise_brings(own):
    scratch = LivePage(*own, notebook_url="own.ipynb", publish_answers=True).scratch()
    listed = scratch.partition("<script")[0]
    assert "large_used" in listed
    assert "large_named" in listed
    assert "large_unused" not in listed


def test_an_explorer_is_live_unless_it_holds_a_table_or_would_give_other_numbers(own):
    page = LivePage(*own, notebook_url="own.ipynb")
    shown = [page.explorer(output) for cell in own[0].cells for output in cell.get("outputs", [])]
    assert ["live-data" in html for html in shown if html] == [True, False, False]


def test_the_runtime_is_small_and_holds_no_lesson(tmp_path):
    assert write_assets(tmp_path) == ""
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert sum(len(zlib.compress(file.read_bytes(), 1)) for file in files) < 13_000_000
    names = zipfile.ZipFile(tmp_path / "live/course.zip").namelist()
    assert "course/exercises/checking.py" in names
    assert [name for name in names if re.search(r"lessons/|\.exercises\.|publishing", name)] == []


def test_once_it_is_kept_no_client_is_needed(tmp_path, monkeypatch):
    fetching.pyodide(), fetching.numpy()
    monkeypatch.setattr(fetching, "subprocess", None)
    assert write_assets(tmp_path) == ""
    assert list(tmp_path.rglob("*.wasm"))


@pytest.fixture
def nothing_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(fetching, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path


def test_without_npm_the_rest_is_written(nothing_kept, monkeypatch):
    monkeypatch.setattr(fetching, "find_npm", lambda: None)
    assert "Install Node.js" in write_assets(nothing_kept)
    assert (nothing_kept / "live/live.js").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for npm is a shell script")
@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("echo no route >&2; exit 1", "| no route\nThe first export needs the network"),
        (f"echo other > {fetching.PYODIDE_FILE}", "is not the expected"),
    ],
)
def test_a_failed_or_wrong_download_is_explained_and_not_kept(
    nothing_kept, monkeypatch, script, said
):
    npm = nothing_kept / "npm"
    npm.write_text(f"#!/bin/sh\n{script}\n")
    npm.chmod(0o755)
    monkeypatch.setenv(fetching.SETTING, str(npm))
    assert said in write_assets(nothing_kept)
    assert not (nothing_kept / "cache").exists()
