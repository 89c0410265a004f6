"""The examples on the pages that have no test of their own, and the links on every page."""

import doctest
import re
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

from course import explore
from tests.examples import doc, python_examples

ROOT = Path(__file__).parents[1]
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL]


def run(examples):
    """Run the examples in order, and return the names that they define."""
    names = {}
    for example in examples:
        exec(example, names)
    return names


def prose(page):
    """The page without its code, in which `#` and brackets mean other things."""
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(page):
    """Each link to a file of the project, as the file and the heading's anchor."""
    text = re.sub(r"(`+).+?\1", "", prose(page))
    found = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"\s]*)#?([^)"\s]*)', text)
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    """The anchors that GitHub makes of the page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_readme_example(capsys):
    run(python_examples((ROOT / "README.md").read_text(encoding="utf-8")))
    assert "9.5·soap" in capsys.readouterr().out


def test_the_first_analysis():
    page = doctest.DocTestParser().get_doctest(doc("analysis/README.md"), {}, "analysis", None, 0)
    failed, attempted = doctest.DocTestRunner().run(page)
    plt.close("all")
    assert attempted > 5
    assert not failed


def test_the_plots_example():
    names = run(python_examples(doc("analysis/plots.md")))
    assert [names[side].get_xlabel() for side in ("left", "right")] == ["speed", "speed"]
    plt.close("all")


def test_the_small_exercises_judge_as_the_page_says():
    names = run(python_examples(doc("instructors/writing-exercises.md"))[-2:])
    units, zero_sum = names["units"], names["zero_sum"]
    assert [units.judge(letter).status for letter in "abc"] == ["wrong", "correct", "wrong"]
    answers = [0, 0], [2, -2], [1, 2]
    assert [zero_sum.judge(each).status for each in answers] == ["wrong", "correct", "wrong"]


def test_students_are_told_of_every_explorer():
    page = doc("students/explorers.md")
    run(python_examples(page))
    listed = re.findall(r"^\| `(\w+)` \| \d", page, flags=re.MULTILINE)
    assert sorted([*listed, "workbench"]) == sorted(explore.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_a_file_and_its_heading(page):
    assert [file for file, _ in links(page) if not file.exists()] == []
    assert [anchor for file, anchor in links(page) if anchor and anchor not in anchors(file)] == []


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_a_page_is_linked_from_the_first_page_of_its_guide(page):
    is_in_a_guide = page.parent.name != "docs" and page.name != "README.md"
    first_page = (page.parent if is_in_a_guide else ROOT) / "README.md"
    assert page.resolve() in [file for file, _ in links(first_page)]


def test_pages_that_code_and_lessons_name_exist():
    patterns = ["run.py", "course/**/*.py", "helpers/**/*.py", "lessons/**/*.py", ".github/*/*.yml"]
    texts = [file.read_text(encoding="utf-8") for each in patterns for file in ROOT.glob(each)]
    named = set(re.findall(r"docs/[\w/-]+\.md", "\n".join(texts)))
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []
