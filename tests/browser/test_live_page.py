"""One lesson's live page, used as a reader would: on a phone, in two tabs, and with faults."""

import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from course.progress.records import read_file
from course.publishing.decks import pages
from course.publishing.decks.assets import copy_assets
from course.publishing.executed import run_with_frames
from course.publishing.lessons import Lesson
from course.publishing.runtime import LivePage, progress_html, write_assets
from tests.browser.lab import PATIENCE, WINDOW
from tests.browser.live_pages import parts_of, serving, wait_until_live, write_page
from tests.browser.slides import go_to, watch
from tests.course.explorers.driving import manuals_example

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
LESSON = f'''# %% [markdown]
# # Sums

# %%
from course import check

{manuals_example()}

x = load("soap_suds")["soap"]


def twice(value):
    return 2 * value

# %% tags=["exercise"]
def total(v):
    return ...  # your code here


check("sums/total", total)

# %% tags=["exercise"]
double = ...  # your answer here
check("sums/double", double)

# %% tags=["exercise"]
why = r"""
...
"""
check("sums/why", why)

# %%
through_the_origin()
'''
EXERCISES = """from course.exercises import Function, Value, Written

EXERCISES = {
    "total": Function(
        inputs=lambda rng: rng.normal(size=5),
        right=lambda v: v.sum(),
        hints=["Use a loop.", "Start from 0."],
        solution="def total(v):\\n    return sum(v)",
    ),
    "double": Value(right=77, solution="double = twice(total(x))"),
    "why": Written(solution="Because of the model.", must_contain=["a reason"]),
}
"""
CONTENTS = '<nav data-live-contents><a href="sums.html">Sums</a></nav>'
GAP = '<div style="height:2000px"></div>'


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder with the same site twice: in one/ with Python, and in two/ without."""
    source, top = tmp_path_factory.mktemp("lesson"), tmp_path_factory.mktemp("host")
    (source / "sums.py").write_text(LESSON, "utf-8")
    (source / "sums.exercises.py").write_text(EXERCISES, "utf-8")
    lesson, one = Lesson(source / "sums.py"), top / "one"
    with ThreadPoolExecutor() as pool:  # Playwright may have this thread's event loop
        notebook = pool.submit(run_with_frames, lesson, solutions=False).result()
    page = LivePage(notebook, lesson, notebook_url="sums.ipynb", publish_answers=True)
    assert write_assets(one) == ""
    copy_assets(one)
    parts = parts_of(page, notebook).replace('<div class="live-ex', f'{GAP}<div class="live-ex')
    write_page(one / "sums.html", CONTENTS, progress_html({"sums.html": page.exercises}), parts)
    (one / "sums.slides.html").write_text(pages.deck(notebook, lesson, solutions=False), "utf-8")
    shutil.copytree(one, top / "two", ignore=shutil.ignore_patterns("pyodide-*"))
    return top


@pytest.fixture
def server(site):
    with serving(site) as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Opens a page, in a new tab of the browser `device`."""
    devices = {}

    def visit(address="two/sums.html", device="laptop", before=""):
        if device not in devices:
            options = PHONE if device == "phone" else {"viewport": WINDOW}
            devices[device] = browser.new_context(**options)
            devices[device].set_default_timeout(PATIENCE * 1000)
        page = devices[device].new_page()
        page.add_init_script(before)
        page.goto(address if ":" in address else server[0] + address)
        return page

    yield visit
    for context in devices.values():
        context.close()


def cell(page, name):
    return page.locator(f"[data-key$='/{name}']")


def editor(page, name="double"):
    return cell(page, name).locator("textarea")


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def swipe(page, grip, down):
    box = grip.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    finger = page.context.new_cdp_session(page)
    for kind, share in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)]:
        points = [{"x": x, "y": y + share * down}]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_the_whole_path_on_a_phone(visit, server, tmp_path):
    address, requests = server
    page = visit("one/sums.html", "phone")
    faults = watch(page, address)
    explorer, caption = page.locator(".live-explorer"), page.locator(".explorer-caption")
    first_picture, first_caption = explorer.locator(".explorer").inner_html(), caption.inner_text()
    total = cell(page, "total")
    press(total, "Hint")
    expect(total).not_to_contain_text("Start from 0.")
    press(total, "Next hint")
    press(total, "Solution")
    expect(total).to_contain_text(re.compile("Use a loop.*Start from 0.*return sum", re.DOTALL))
    assert [path for path in requests if "pyodide" in path] == []

    wait_until_live(explorer)
    assert explorer.locator(".explorer").inner_html() == first_picture
    swipe(page, explorer.get_by_role("button", name="End of the line"), -40)
    expect(caption).not_to_have_text(first_caption)

    editor(page, "total").fill("")
    page.keyboard.type("def total(v):\ns = 0\nfor each in v:\ns += each\n")
    total.get_by_role("button", name="Unindent").tap()
    page.keyboard.type("return s\n")
    page.keyboard.press("Backspace")
    page.keyboard.type('check("sums/total", total')
    total.get_by_role("button", name=")").tap()
    total.get_by_role("button", name="Run").tap()
    expect(total.locator(".live-output")).to_contain_text("Correct")
    expect(page.locator("nav")).to_have_text("Sums1/3")

    double = cell(page, "double")
    editor(page).tap(position={"x": 30, "y": 20})
    page.keyboard.type("twice(total(x))")
    press(double, "Run")
    expect(double.locator(".live-output")).to_contain_text("Correct")
    editor(page, "why").fill('It is """<b>so</b>')
    press(cell(page, "why"), "Compare")
    expect(cell(page, "why").locator(".live-output")).to_contain_text("Because of the model.")
    assert Axe().run(page).response["violations"] == []
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    # After Stop, the explorer carries on from where it was dragged to.
    scratch, slider = cell(page, "sums"), explorer.get_by_role("slider")
    scratch.locator("textarea").fill("while True: pass")
    press(scratch, "Run")
    expect(scratch).to_contain_text("Running")
    press(scratch, "Stop")
    expect(scratch).to_contain_text("Stopped")
    slope = float(explorer.locator("output").inner_text())
    explorer.get_by_role("button", name="End of the line").press("ArrowUp")
    expect(explorer.locator("output")).not_to_have_text(f"{slope:.2f}")
    assert slope < float(slider.get_attribute("aria-valuetext")) < slope + 1
    assert faults == []

    page.close()
    page = visit("one/sums.html", "phone")
    expect(page.locator("nav")).to_have_text("Sums✓")
    expect(editor(page, "why")).to_have_value('It is """<b>so</b>')
    statuses = read_file(saved(page, tmp_path)).statuses
    assert statuses == {"sums/total": "correct", "sums/double": "correct", "sums/why": "compared"}


def test_a_served_deck_is_live(visit):
    page = visit("one/sums.slides.html")
    page.wait_for_function("window.Reveal?.isReady()")
    go_to(page, ".live-explorer")
    wait_until_live(page.locator(".live-explorer"))
    expect(page.locator("section.present")).not_to_contain_text("only the slider")
    before = page.locator(".explorer-caption").inner_text()
    swipe(page, page.get_by_role("button", name="End of the line"), -60)
    expect(page.locator(".explorer-caption")).not_to_have_text(before)


@pytest.mark.parametrize("said", ["could not be loaded", "opened as a file"])
def test_without_python_an_explorer_steps_through_its_frames(visit, site, said):
    page = visit((site / "one/sums.html").as_uri() if "file" in said else "two/sums.html")
    explorer = page.locator(".live-explorer")
    explorer.scroll_into_view_if_needed()
    expect(explorer).to_contain_text("only the slider moves")
    before = explorer.locator(".explorer-caption").inner_text()
    explorer.get_by_role("slider").press("End")
    expect(explorer.locator(".explorer-caption")).not_to_have_text(before)
    press(cell(page, "double"), "Run")
    expect(cell(page, "double")).to_contain_text(said)


def test_two_tabs_share_their_work_and_two_sites_do_not(visit):
    first, second, other_site = visit(), visit(), visit("one/sums.html")
    editor(first).fill("double = 1")
    editor(second, "total").fill("mine")
    expect(editor(second)).to_have_value("double = 1")
    expect(editor(first, "total")).to_have_value("mine")
    other_site.reload()
    expect(editor(other_site)).to_have_value(re.compile("your answer here"))


def test_an_answer_outlasts_a_changed_exercise_and_starting_again(visit, site):
    editor(visit()).fill("double = 1")
    html = (site / "two/sums.html").read_text("utf-8")
    (site / "two/again.html").write_text(html.replace("your answer here", "new words"), "utf-8")
    page = visit("two/again.html")
    double = cell(page, "double")
    expect(editor(page)).to_have_value("double = 1")
    expect(double).to_contain_text("has changed")
    press(double, "Start again")
    expect(editor(page)).to_have_value(re.compile("new words"))
    double.get_by_text("Your earlier versions").click()
    press(double, "Use this version")
    expect(editor(page)).to_have_value("double = 1")


def saved(page, folder):
    with page.expect_download() as download:
        press(page, "Save to a file")
    download.value.save_as(folder / "work.json")
    return folder / "work.json"


def test_loading_a_file_loses_neither_devices_work(visit, tmp_path):
    laptop, phone = visit(), visit(device="phone")
    editor(phone).fill("older <img src=x>")
    editor(laptop).fill("newer")
    editor(laptop, "total").fill("older")
    editor(phone, "total").fill("newer")
    file = saved(laptop, tmp_path)
    picker, work = phone.locator("[type=file]"), json.loads(file.read_text("utf-8"))
    work["answers"]["sums/why"] = {"text": 5}
    (tmp_path / "damaged.json").write_text(json.dumps(work))
    picker.set_input_files(tmp_path / "damaged.json")
    expect(phone.locator(".live-progress")).to_contain_text("Nothing was changed")
    expect(editor(phone)).to_have_value("older <img src=x>")
    picker.set_input_files(file)
    for name, older in [("double", "older <img src=x>"), ("total", "older")]:
        expect(editor(phone, name)).to_have_value("newer")
        expect(cell(phone, name).locator(".live-earlier pre")).to_have_text(older)


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})",
        "Storage.prototype.setItem = (key) => { if (/answer/.test(key)) throw new Error('full'); }",
    ],
    ids=["denied", "full"],
)
def test_a_page_says_if_it_cannot_store_and_a_file_still_works(visit, tmp_path, refusal):
    page = visit(before=refusal)
    editor(page).fill("double = 1")
    expect(cell(page, "double")).to_contain_text("will not store your work")
    assert "double = 1" in saved(page, tmp_path).read_text("utf-8")
