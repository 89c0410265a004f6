"""An instructor's lesson with explorers, questions, `interact` and a photo in it."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import PIL.Image
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from course import explorers
from tests.browser import slides
from tests.browser.lab import PATIENCE, WINDOW
from tests.browser.sample import EXPLORERS
from tests.browser.slides import current_slide, go_to, open_deck, slide_faults
from tests.course.publishing.samples import INTERACT, QUESTIONS

SLIDE = '# %% [markdown] slideshow={"slide_type": "slide"}'
SHORT = f"""{SLIDE}
# # Everything

{SLIDE}
# ## Questions

{QUESTIONS}
# %% [markdown] slideshow={{"slide_type": "fragment"}}
# The last step.

{SLIDE}
# ## Your own slider

{INTERACT}
"""
LONG = f"""{SHORT}
{SLIDE}
# ## A photo
#
# ![A blue field](größe%201.png)
#
# A line below it.

# %% tags=["instructor"]
from beside import product

print("Spoken:", product)

# %% slideshow={{"slide_type": "skip"}}
from course import explore
"""
SAMPLE = [*EXPLORERS, "workbench"]


@contextmanager
def showing(browser, how, folder, names):
    """The long lesson's deck, with a slide for each of these explorers, and its server if live."""
    PIL.Image.new("RGB", (1600, 1200), "steelblue").save(folder / "größe 1.png")
    (folder / "beside.py").write_text("product = 6 * 7")
    lesson, scratch = folder / "long.py", folder / how
    more = [f"\n{SLIDE}\n# ## {name}\n\n# %%\nexplore.{name}()\n" for name in names]
    lesson.write_text(LONG + "".join(more), "utf-8")
    scratch.mkdir()
    with browser.new_page(viewport=WINDOW) as page:
        page.set_default_timeout(PATIENCE * 1000)
        if how == "offline":
            result = slides.export(scratch, lesson, "--solutions", "--no-pdf")
            assert result.returncode == 0, result.stderr
            open_deck(page, (scratch / "long.slides.html").as_uri())
            yield page, None
        else:
            with slides.presenting(lesson, scratch) as (server, url):
                open_deck(page, url)
                widgets = page.locator(".interactive")
                expect(widgets.filter(has=page.locator("input, img"))).to_have_count(
                    widgets.count()
                )
                yield page, server


@pytest.fixture(scope="module", params=["offline", "live"])
def _shown(request, browser, tmp_path_factory):
    with showing(browser, request.param, tmp_path_factory.mktemp("own"), SAMPLE) as shown:
        yield shown


@pytest.fixture
def deck(_shown):
    page, _ = _shown
    page.evaluate("document.activeElement.blur(); Reveal.slide(0)")
    return page


@pytest.fixture
def server(_shown):
    """The process of `course present`, or None for the offline deck."""
    return _shown[1]


def assert_that_each_has_a_slide_that_fits(deck, names):
    assert deck.locator("section").count() == 4 + len(names)
    assert deck.locator("section.filled").count() == 1 + len(names)
    assert slide_faults(deck) == []


def assert_legible_at_both_ends_of_each_first_slider(deck):
    for explorer in deck.locator(".explorer:has(.explorer-caption):has([type=range])").all():
        explorer.evaluate("e => Reveal.slide(Reveal.getIndices(e.closest('section')).h)")
        slider = explorer.get_by_role("slider").first
        for key in ("Home", "End"):
            value, before = slider.input_value(), explorer.locator("output").first.text_content()
            slider.press(key)
            if slider.input_value() != value:
                expect(explorer.locator("output").first).not_to_have_text(before)
            assert slides.inspect(deck, current_slide(deck))["faults"] == []


def test_every_slide_fits_and_every_explorer_has_one_in_large_type(deck):
    assert_that_each_has_a_slide_that_fits(deck, SAMPLE)
    assert_legible_at_both_ends_of_each_first_slider(deck)


@pytest.mark.exhaustive
@pytest.mark.parametrize("how", ["offline", "live"])
def test_so_do_the_other_explorers(browser, how, tmp_path):
    others = [name for name in explorers.__all__ if name not in SAMPLE]
    with showing(browser, how, tmp_path, others) as (deck, _):
        assert_that_each_has_a_slide_that_fits(deck, others)
        assert_legible_at_both_ends_of_each_first_slider(deck)


def test_a_large_photo_is_whole_and_still_large(deck):
    go_to(deck, ".is-prose img")
    assert 400 < deck.locator(".present img[alt='A blue field']").bounding_box()["height"] < 620


def test_answers_unfold_one_at_a_time_as_steps_or_with_tab(deck):
    def after(*keys):
        for key in keys:
            deck.keyboard.press(key)
        return deck.locator(".present details").evaluate_all("all => all.map(each => each.open)")

    assert after("ArrowRight") == [False, False]
    expect(deck.locator(".present details mjx-container").first).to_be_hidden()
    assert after("PageDown") == [True, False]
    expect(deck.locator(".present details mjx-container").first).to_be_visible()
    assert after("ArrowRight") == [False, True]
    expect(deck.get_by_text("The last step.")).to_be_hidden()
    assert after("ArrowLeft", "ArrowLeft") == [False, False]

    assert after("Tab", "Enter") == [True, False]
    assert after("Tab", " ") == [False, True]
    assert after(" ") == [False, False]
    assert current_slide(deck) == 1


def test_tab_reaches_no_control_on_another_slide(deck):
    place = go_to(deck, ".is-prose img")  # between two slides that have controls
    for key in ("Tab", "Tab", "Shift+Tab"):
        deck.keyboard.press(key)
        assert not deck.evaluate("document.activeElement.closest('section:not(.present)')")
    deck.keyboard.press("ArrowRight")
    assert current_slide(deck) == place + 1


def test_interact_is_live_or_a_described_still(deck, server):
    go_to(deck, ".is-group")
    figure = deck.locator(".present img")
    if server is None:
        expect(figure).to_have_attribute("alt", re.compile("A straight line"))
        expect(deck.locator("section.present")).to_contain_text("slope = 1.5")
    else:
        before = figure.get_attribute("src")
        deck.locator("section.present").get_by_role("slider").press("ArrowRight")
        expect(figure).not_to_have_attribute("src", before)
        assert current_slide(deck) == 2
    assert figure.bounding_box()["height"] > 400


def test_the_speaker_view_shows_instructors_code_and_survives_a_reload(deck):
    go_to(deck, ".is-prose img")
    with deck.expect_popup() as opened:
        deck.keyboard.press("s")
    with opened.value as speaker:
        notes = speaker.locator(".speaker-controls-notes .value")
        for _ in range(2):
            expect(notes).to_contain_text("Spoken: 42")
            speaker.reload(wait_until="commit")
        expect(notes).to_contain_text('print("Spoken:", product)')
        deck.evaluate("Reveal.slide(1)")
        preview = speaker.frame_locator("#current-slide iframe")
        expect(preview.locator("section.present")).to_have_id("Questions")


def test_a_live_deck_says_what_to_do_when_its_server_has_stopped(deck, server):
    """Last of the tests of a deck, for it stops the server."""
    go_to(deck, ".explorer [type=range]")
    if server is not None:
        server.terminate()
        server.wait(PATIENCE)
    deck.locator("section.present").get_by_role("slider").first.press("ArrowLeft")
    if server is not None:
        expect(deck.locator(".present .explorer-status")).to_contain_text("course present")
    assert "cell" not in deck.locator("section.present").inner_text()


@pytest.fixture(scope="module")
def short(tmp_path_factory):
    path = tmp_path_factory.mktemp("short") / "short.py"
    path.write_text(SHORT, "utf-8")
    return path


def test_a_handout_has_the_answers_on_its_last_page(needs_chromium, short, tmp_path):
    assert slides.export(tmp_path, short).returncode == 0
    first, last = PdfReader(tmp_path / "short.pdf").pages
    questions, answers = (" ".join(page.extract_text().split()) for page in (first, last))
    assert "see number 2 at the end" in questions
    assert "middle row" in answers
    assert "middle row" not in questions
    assert "slope = 1.5" in questions
    assert "interactive(" not in questions
    assert len(first.images) == 1


def test_in_jupyterlab_answers_unfold_and_interact_is_live_and_reopens(lab, page, short):
    subprocess.run([sys.executable, "-m", "course", "build", short], check=True)
    built = short.with_suffix(".ipynb")
    shutil.copy(built, lab.folder)
    page.set_viewport_size({"width": 1280, "height": 2000})
    notebook = lab.open(page, "short.ipynb")  # it has never been run here, so it is untrusted
    pictures = page.locator(".jp-RenderedImage img")
    expect(pictures).to_have_count(2)
    expect(page.locator(".jp-CodeCell .jp-InputPrompt")).to_have_text(["[ ]:"])
    expect(page.get_by_text("interactive(children")).to_have_count(0)
    for answer in page.locator(".jp-RenderedMarkdown li details").all()[:2]:
        expect(answer.locator("mjx-container")).to_be_hidden()
        answer.locator("summary").click()
        expect(answer.locator("mjx-container")).to_be_visible()
    expect(page.locator(".jp-RenderedMarkdown details[open]")).to_have_count(2)

    notebook.run_all()
    figure = page.locator(".widget-interact img")
    before = figure.get_attribute("src")
    page.get_by_role("slider").press("ArrowRight")
    expect(figure).not_to_have_attribute("src", before)
    notebook.command("docmanager:save")
    notebook.close()
    assert (lab.folder / "short.ipynb").read_bytes() != built.read_bytes()

    notebook = lab.open(page, "short.ipynb")
    expect(pictures).to_have_count(2)
    expect(page.get_by_text("model not found")).to_have_count(0)
    notebook.close()
