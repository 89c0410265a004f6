"""One small book, of a course's lesson and an instructor's: its files, and its pages in use."""

import threading
import zipfile
from urllib.parse import quote, unquote, urlsplit

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from bs4 import BeautifulSoup

from course.fingerprints import is_as_built
from course.publishing.book.viewing import server_for
from course.publishing.editions import student_edition
from course.publishing.lessons import find_lesson
from course.publishing.refusals import refuse_if_answers
from tests.browser.slides import export, watch
from tests.course.publishing.samples import INTERACT, QUESTIONS
from tests.lessons.reading import instructors_phrases, shows_an_explorer

FIRST = find_lesson("0")
NAME = "week #1 & 50% é"
TITLE = "<i>R&D</i> costs $5 or $6 {{ 7 * 7 }}"
PAGES = ["index.html", "search.html", f"{FIRST.name}.html", f"{NAME}.html"]
OWN = rf"""# %% [markdown]
# # {TITLE}
#
# See the [glossary]({FIRST.name}.ipynb#Glossary) and [below](#Turnips) ($x$).
#
# ```{{include}} private.txt
# ```
#
# ```{{eval-rst}}
# .. include:: private.txt
# ```
#
# <!--article--><!-- The lesson ends. --></div></article>
#
# #### Turnips
#
# | | $x_1$ |
# | -- | -- |
# | first | 1 |
#
# $$\hat y = {" + ".join(f"b_{{{j}}} x_{{{j}}}" for j in range(20))}$$

# %% [markdown] tags=["instructor"]
# ## Whisper

# %% tags=["instructor"]
print("whisper".upper())

# %% [markdown] tags=["notebook-only"]
# Press Shift and Enter.

# %% slideshow={{"slide_type": "skip"}}
from course import check
from helpers import load

print("<b>printed</b> for $1 or $2")
load("cars").head(2)

{QUESTIONS}
{INTERACT}
# %% tags=["exercise"]
vegetable = ...
check("{NAME}/vegetable", vegetable)

# %% tags=["exercise"]
### BEGIN SOLUTION
other = "kohlrabi"
### END SOLUTION

# %% [markdown] slideshow={{"slide_type": "skip"}}
# Previous: [the start]({FIRST.name}.ipynb)
"""
EXERCISES = """from course.exercises import Value

EXERCISES = {
    "vegetable": Value(right=918273, hints="Think of salsify.", solution="vegetable = 918273")
}
"""
SECRETS = [b"whisper", b"kohlrabi", b"918273", b"salsify", b"radicchio"]
SECRETS += [phrase.lower().encode() for phrase in instructors_phrases("00")]


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    (folder / "private.txt").write_text("radicchio")
    (folder / f"{NAME}.exercises.py").write_text(EXERCISES, "utf-8")
    (folder / f"{NAME}.py").write_text(OWN, "utf-8")
    return folder / f"{NAME}.py"


@pytest.fixture(scope="module")
def site(tmp_path_factory, own):
    folder = tmp_path_factory.mktemp("host") / "a class"
    result = export(folder, FIRST.name, own, "--no-pdf")
    assert result.returncode == 0, result.stderr
    return folder


@pytest.fixture(scope="module")
def address(site):
    """The site, under a sub-path."""
    (site.parent / "index.html").touch()
    with server_for(site.parent, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{quote(site.name)}/"
        server.shutdown()


def read(page):
    return BeautifulSoup(page.read_bytes(), "html.parser")


def visit(page, url):
    page.goto(url)
    page.evaluate("window.formulasReady")


def test_no_file_holds_an_instructors_note_or_their_own_answers(site):
    assert instructors_phrases("00")
    files = {path: path.read_bytes() for path in site.rglob("*") if path.is_file()}
    with zipfile.ZipFile(site / "live/course.zip") as archive:
        files |= {name: archive.read(name) for name in archive.namelist()}
    assert b"turnip" in files[site / "book-assets/searchindex.js"]
    ours = {path: text.lower() for path, text in files.items() if "pyodide-" not in str(path)}
    assert [(path, word) for path, text in ours.items() for word in SECRETS if word in text] == []
    refuse_if_answers(site, [])


def test_an_instructor_can_ask_for_their_answers_to_be_in_the_page(own, tmp_path):
    assert export(tmp_path, own, "--no-pdf", "--publish-answers").returncode == 0
    files = {file.name: file.read_bytes().lower() for file in tmp_path.glob("*.*")}
    found = {(name, word) for name, text in files.items() for word in SECRETS if word in text}
    assert found == {(f"{NAME}.html", b"918273"), (f"{NAME}.html", b"salsify")}


def test_every_address_is_relative_and_leads_somewhere(site):
    pages = {name: read(site / name) for name in PAGES}
    for name, page in pages.items():
        for element in page.select("[href], [src]"):
            link = urlsplit(element.get("href") or element["src"])
            if link.scheme == "data" or (link.scheme == "https" and element.name == "a"):
                continue
            target = unquote(link.path) or name
            assert (site / target).is_file() and not target.startswith(("/", "_")), (name, link)
            assert not link.fragment or pages[target].find(id=unquote(link.fragment)), (name, link)


def test_figures_keep_their_descriptions(site):
    written = [cell.metadata.alt for cell in student_edition(FIRST).cells if "alt" in cell.metadata]
    assert written
    assert [image["alt"] for image in read(site / PAGES[2]).select(".is-picture img")] == written
    [figure] = read(site / PAGES[3]).select("article img")
    assert figure["alt"].startswith("A straight line through the origin")


def test_what_an_instructor_typed_stays_text(site):
    page = read(site / PAGES[3])
    assert page.h1.text == page.select_one(".current-page").text == TITLE
    assert read(site / PAGES[2]).select_one(".next-page .title").text == TITLE
    text = page.select_one("article .lesson").text
    for typed in (
        ".. include:: private.txt",
        "<b>printed</b> for $1",
        'load("cars")',
        "middle row",
    ):
        assert typed in text
    assert text.count("Ask your instructor") == 2  # at the top, and under its one checked exercise
    assert "Ask your instructor" not in read(site / PAGES[2]).text
    assert "Press Shift" not in text and "Previous" not in text
    assert [link["href"] for link in page.select(".is-prose a")] == [
        f"{FIRST.name}.html#Glossary",
        "#Turnips",
    ]


def test_the_notebook_is_the_students_and_says_that_its_explorer_is_still(site):
    notebook = nbformat.read(site / f"{FIRST.name}.ipynb", 4)
    nbformat.validate(notebook)
    assert is_as_built(notebook)
    [cell] = filter(shows_an_explorer, notebook.cells)
    assert set(cell.outputs[0].data) == {"image/png", "text/plain"}
    assert "Run All Cells" in cell.outputs[0].metadata["image/png"]["alt"]


@pytest.mark.parametrize("name", PAGES)
def test_a_page_fits_and_axe_finds_nothing(page, address, name):
    faults = watch(page, address)
    visit(page, address + quote(name) + "?q=squares")
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    page.add_style_tag(content="* { transition: none !important }")
    for width, theme in [(1400, "light"), (1400, "dark"), (390, "dark"), (390, "light")]:
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=theme)
        page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))")
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()
        assert page.locator("article").evaluate("it => it.scrollWidth <= it.clientWidth")
        assert page.locator("article").bounding_box()["width"] in (358, 832)
    assert faults == []


def test_from_a_file_formulas_are_typeset_for_eyes_and_for_screen_readers(page, site):
    faults = watch(page)
    visit(page, (site / PAGES[3]).as_uri())
    formulas = page.locator("span.math").count()
    assert formulas > 2
    assert page.locator("span.math:has(svg):has(mjx-assistive-mml math)").count() == formulas
    assert page.locator("mjx-container").count() == formulas  # and no price was taken for one
    assert faults == []


@pytest.mark.parametrize("width", [390, 1400])
def test_from_a_file_figures_and_frames_are_drawn_to_fit_the_screen(page, site, width):
    page.set_viewport_size({"width": width, "height": 800})
    visit(page, (site / PAGES[2]).as_uri())
    page.get_by_role("slider").press("End")
    for box in page.locator(".figure, .explorer-window").all():
        assert box.evaluate("it => it.scrollWidth <= it.clientWidth")
    frame = page.locator(".explorer-picture > svg:visible").bounding_box()
    assert (frame["height"] > frame["width"]) == (width == 390)
    assert page.locator(".figure img").evaluate("it => it.currentSrc != it.src") == (width == 390)


@pytest.mark.parametrize("served", [True, False])
def test_a_search_leads_to_the_page(page, site, address, served):
    faults = watch(page, address)
    page.goto(address if served else (site / "index.html").as_uri())
    page.get_by_placeholder("Search").fill("turnip")
    page.keyboard.press("Enter")
    if served:
        assert "Turnips" in page.locator("ul.search .context").first.inner_text()
    assert faults == []
    page.locator("ul.search a").first.click()
    page.wait_for_url("**/week*")
    assert page.locator("h1").inner_text() == TITLE


def test_on_a_phone_the_keyboard_reaches_the_glossary(page, address):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(address)
    page.get_by_role("button", name="Contents of the book").press("Enter")
    assert page.evaluate("Boolean(document.activeElement.closest('.sidebar-drawer'))")
    page.get_by_role("link", name="Glossary", exact=True).press("Enter")
    page.wait_for_url("**#s-glossary")
    page.evaluate("window.formulasReady")
    assert 48 <= page.get_by_role("heading", name="Glossary").bounding_box()["y"] < 200
