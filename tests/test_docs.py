"""The examples on the pages that have no test of their own, and the links on every page."""

import re
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

from tests.examples import python_examples

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def examples(page):
    return python_examples((ROOT / page).read_text(encoding="utf-8"))


def test_the_readme_example(capsys):
    exec(*examples("README.md"), {})
    assert "9.5·soap" in capsys.readouterr().out


def test_the_plots_example():
    names = {}
    exec(*examples("docs/analysis/plots.md"), names)
    assert [names[side].get_xlabel() for side in ("left", "right")] == ["speed", "speed"]
    plt.close("all")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
