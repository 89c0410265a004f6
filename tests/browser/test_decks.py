"""The course, exported with its solutions in, and every slide of its decks."""

import socket
from urllib.parse import unquote

import nbformat
import pytest
from bs4 import BeautifulSoup

from course.publishing.editions import has_tag
from course.publishing.lessons import all_lessons
from tests.browser.sample import CORE_PATH, sampled
from tests.browser.slides import current_slide, export, open_deck, slide_faults, watch

every_lesson = sampled("name", [lesson.name for lesson in all_lessons()], CORE_PATH)
every_export = sampled("part", ["core_path", "whole_course"], ["core_path"])


def exported(tmp_path_factory, *lessons):
    folder = tmp_path_factory.mktemp("décks ")
    return folder, export(folder, *lessons, "--solutions", "--no-pdf")


@pytest.fixture(scope="module")
def core_path(tmp_path_factory):
    return exported(tmp_path_factory, *CORE_PATH)


@pytest.fixture(scope="module")
def whole_course(tmp_path_factory):
    return exported(tmp_path_factory)


@pytest.fixture
def site(request, name):
    """The smaller of the two exports that has this lesson."""
    folder, _ = request.getfixturevalue("core_path" if name in CORE_PATH else "whole_course")
    if not (folder / f"{name}.slides.html").exists():
        pytest.fail("It was not exported: test_every_lesson_runs says why.", pytrace=False)
    return folder


def solved(site, name):
    notebook = nbformat.read(site / f"{name}.solutions.ipynb", as_version=4)
    nbformat.validate(notebook)
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def text_of(output):
    return output.get("text") or output.data["text/plain"]


@every_export
def test_every_lesson_runs(request, part):
    """An exception fails the export, and so does a deprecation or runtime warning."""
    _, result = request.getfixturevalue(part)
    assert result.returncode == 0, result.stderr


@every_lesson
def test_every_solution_is_correct_and_nothing_warns(site, name):
    cells = solved(site, name)
    verdicts = [text_of(cell.outputs[-1]) for cell in cells if has_tag(cell, "exercise")]
    assert verdicts
    accepted = "Correct", "Compare your answer"  # a written answer is not judged
    assert [verdict for verdict in verdicts if not verdict.startswith(accepted)] == []

    printed = [out.text for cell in cells for out in cell.outputs if out.get("name") == "stderr"]
    lines = [line for text in printed for line in text.splitlines() if line.strip()]
    assert [line for line in lines if "DependentColumnWarning" not in line] == []


@every_export
def test_the_decks_are_small_and_their_links_lead_somewhere(request, part):
    folder, _ = request.getfixturevalue(part)
    decks = list(folder.glob("*.slides.html"))
    assert decks
    for deck in decks:
        assert deck.stat().st_size < 5_000_000, deck.name
        links = BeautifulSoup(deck.read_bytes(), "html.parser").select("a:not([href^=http])")
        if part == "core_path":  # a link to a lesson that was not exported has no address
            links = [link for link in links if link.has_attr("href")]
        targets = {unquote(link["href"].partition("#")[0]) for link in links}
        assert [target for target in targets if not (folder / target).is_file()] == [], deck.name


@every_lesson
def test_every_slide_is_fit_to_show_and_every_explorer_moves(site, name, page):
    faults = watch(page)
    open_deck(page, (site / f"{name}.slides.html").as_uri())
    assert slide_faults(page) == []

    explorers = page.locator(".explorer").all()
    assert explorers or name == "16_your_own_data"  # the workbench keeps its poster
    for explorer in explorers:
        place = explorer.evaluate("e => Reveal.getIndices(e.closest('section')).h")
        page.evaluate("place => Reveal.slide(place, 0, 999)", place)
        picture, slider = explorer.locator(".explorer-picture"), explorer.get_by_role("slider")
        slider.press("Home")
        first = picture.inner_html()
        slider.press("ArrowRight")
        assert picture.inner_html() != first
        assert current_slide(page) == place
    assert faults == []


@pytest.fixture
def another_server():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"


def test_the_inspection_finds_each_kind_of_fault(tmp_path, page, another_server):
    slides = {
        "too tall": "\n".join(f"- line {number}" for number in range(30)),
        "too wide": "$$" + "x + " * 60 + "x$$",
        "empty": "<span></span>",
        "raw TeX": r"Forgot the dollars around \beta",
        "faulty TeX": r"$\nosuchthing$",
        "repr text": "VBox(children=(IntSlider(value=0),))",
        "bad picture": f"![gone]({another_server}/gone.png)",
    }
    lesson = tmp_path / "faulty.py"
    header = '# %% [markdown] slideshow={"slide_type": "slide"}\n# '
    cells = [header + text.replace("\n", "\n# ") for text in slides.values()]
    lesson.write_text("\n\n".join(cells), encoding="utf-8")
    assert export(tmp_path / "site", lesson, "--no-pdf").returncode == 0

    requests = watch(page)
    open_deck(page, (tmp_path / "site/faulty.slides.html").as_uri())
    found = slide_faults(page)
    for number, fault in enumerate(slides, 2):
        assert any(line.startswith(f"slide {number} ") and fault in line for line in found)
    assert "leaves the deck" in requests[0]
