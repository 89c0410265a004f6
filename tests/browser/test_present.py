"""`course present`, driven as in a lecture."""

import re
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.lab import PATIENCE, WINDOW
from tests.browser.slides import current_slide, go_to, open_deck, presenting, slide_faults, watch


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """The process, and the address that it prints."""
    with presenting(5, tmp_path_factory.mktemp("present"), "--port=0") as server:
        yield server


@pytest.fixture(scope="module")
def _lecture(browser, server):
    with browser.new_page(viewport=WINDOW) as page:
        page.set_default_timeout(PATIENCE * 1000)
        faults = watch(page, server[1])
        open_deck(page, server[1])
        page.wait_for_selector(".explorer-picture svg", state="attached")
        yield page, faults


@pytest.fixture
def deck(_lecture):
    page, faults = _lecture
    page.evaluate("document.activeElement.blur(); Reveal.slide(0)")
    yield page
    assert faults == []


def test_every_live_slide_is_fit_to_show(deck):
    assert slide_faults(deck) == []
    assert deck.locator(".content mjx-container").count() > 10


def test_keys_step_through_slides_and_reveal_a_solution(deck):
    deck.keyboard.press("ArrowRight")
    assert current_slide(deck) == 1
    deck.wait_for_function("document.fullscreenElement")

    go_to(deck, ".solution")
    deck.keyboard.press("ArrowLeft")
    solution, stub = deck.locator(".present .solution"), deck.locator(".present .stub")
    expect(solution).to_be_hidden()
    expect(stub).to_be_visible()
    deck.keyboard.press("ArrowRight")
    expect(solution).to_be_visible()
    expect(stub).to_be_hidden()


def test_arrow_keys_move_a_focused_slider_and_a_clicker_moves_on(deck):
    place = go_to(deck, ".explorer input[type=range]")
    caption = deck.locator(".present .explorer-caption")
    slider = deck.locator(".present").get_by_role("slider").first
    for key in ("ArrowRight", "ArrowLeft"):
        before = caption.text_content()
        slider.press(key)
        expect(caption).not_to_have_text(before)
        assert current_slide(deck) == place

    deck.keyboard.press("PageDown")
    assert current_slide(deck) == place + 1


def test_a_dragged_point_follows_the_pointer_on_the_scaled_slide(deck):
    go_to(deck, ".explorer-grips button")
    grip = deck.locator(".present .explorer-grips button").first
    start = grip.bounding_box()
    grip.hover()
    deck.mouse.down()
    deck.mouse.move(start["x"] + start["width"] / 2, start["y"] + start["height"] / 2 - 80)
    deck.mouse.up()
    deck.wait_for_function(
        "([grip, y]) => Math.abs(grip.getBoundingClientRect().y - y) < 4",
        arg=[grip.element_handle(), start["y"] - 80],
    )


def test_the_speaker_view_shows_the_notes_and_starts_no_kernel(deck, server):
    kernels = psutil.Process(server[0].pid).children(recursive=True)
    with deck.expect_popup() as opened:
        deck.keyboard.press("s")
    with opened.value as speaker:
        preview = speaker.frame_locator("#current-slide iframe")
        expect(preview.locator(".ready section.title.present")).to_be_visible()

        place = go_to(deck, ".notes mjx-container")
        notes = speaker.locator(".speaker-controls-notes .value")
        expect(notes.locator("mjx-container svg").first).to_be_visible()
        expect(notes).to_contain_text(deck.locator(".present .notes p").first.text_content())
        expect(preview.locator("section").nth(place)).to_have_class(re.compile("present"))
        assert psutil.Process(server[0].pid).children(recursive=True) == kernels


def test_leaving_the_page_stops_its_kernel(server, page):
    process = psutil.Process(server[0].pid)
    others = set(process.children())
    open_deck(page, server[1])
    page.wait_for_selector(".explorer-picture svg", state="attached")
    (kernel,) = set(process.children()) - others
    page.goto("about:blank")
    kernel.wait(PATIENCE)


def test_it_listens_on_loopback_alone(server):
    process = psutil.Process(server[0].pid)
    family = [process, *process.children(recursive=True)]
    sockets = [socket for member in family for socket in member.net_connections()]
    assert {s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN} == {"127.0.0.1"}


def test_it_serves_the_decks_files_and_no_others(deck, server):
    files = f"http://{urlsplit(server[1]).netloc}/voila/files/"
    assert deck.request.get(files + "deck-assets/theme.css").ok
    for name in ["lesson.ipynb", "deck-assets/", "deck-assets/..%2Flesson.ipynb", "picture.png"]:
        assert deck.request.get(files + name).status == 403


def test_the_slides_need_the_token(server, page):
    answer = page.request.get(server[1].partition("?")[0], max_redirects=0)
    assert "/login" in answer.headers["location"]
