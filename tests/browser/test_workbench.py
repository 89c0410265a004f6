"""The workbench in JupyterLab: from an upload to code that runs in the next cell."""

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.lab import PATIENCE, WINDOW
from tests.browser.slides import current_slide, go_to, open_deck, presenting, slide_faults
from tests.course.explorers.test_workbench import QUESTIONS, survey

NAME = "<b>$x$</b> `_1"
AMBIGUOUS = f'{NAME},z,y\n"1,000",2,3\n"2,000",1,5\n"3,000",4,4\n"4,000",3,8\n"5,000",7,9\n'
LESSON = """# %% [markdown]
# # A talk

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Your turn

# %% slideshow={"slide_type": "-"}
from course import explore

explore.workbench()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The end
"""


@pytest.fixture(scope="module")
def _notebook(lab, browser):
    with browser.new_page(
        viewport=WINDOW, permissions=["clipboard-read", "clipboard-write"]
    ) as page:
        page.set_default_timeout(PATIENCE * 1000)
        notebook = lab.open(page, lab.write("from course import explore\nexplore.workbench()", ""))
        yield notebook
        notebook.close()


@pytest.fixture
def notebook(_notebook):
    _notebook.page.set_viewport_size(WINDOW)
    _notebook.command("notebook:clear-all-cell-outputs")
    _notebook.run_all()
    return _notebook


@pytest.fixture
def form(notebook):
    form = notebook.page.locator(".workbench")
    expect(form.locator(".fit-summary")).to_contain_text("fitted volume")
    return form


def upload(form, file, content):
    file.write_bytes(content)
    with form.page.expect_file_chooser() as chooser:
        form.get_by_role("button", name="Upload a file").press("Enter")
    chooser.value.set_files(file)


def violations(page):
    found = Axe().run(page, context=".workbench").response["violations"]
    return [(v["id"], v["nodes"][0]["html"]) for v in found]


def copied_code(form):
    form.page.evaluate("navigator.clipboard.writeText('')")
    form.get_by_role("button", name="Copy code").click()
    form.page.wait_for_function("getSelection().toString().includes('regress')")
    return form.page.evaluate(
        """async () => {
          for (;;) if (text = await navigator.clipboard.readText()) return text;
        }"""
    )


def test_a_file_goes_from_upload_to_code_that_runs(notebook, form, tmp_path):
    page, message, summary = form.page, form.get_by_role("alert"), form.locator(".fit-summary")
    upload(form, tmp_path / "huge.csv", b"1" * 11_000_000)
    expect(message).to_contain_text("type its name under File")
    upload(form, tmp_path / "empty.csv", b"")
    expect(message).to_contain_text("empty.csv: the file is empty")
    expect(summary).to_have_count(0)

    upload(form, tmp_path / "mine.csv", AMBIGUOUS.encode())
    form.get_by_label("Answer").press("ArrowDown")
    expect(summary).to_contain_text(f"·{NAME}")
    expect(form.get_by_label("Answer")).to_be_focused()
    expect(form.get_by_role("checkbox", name=NAME)).to_be_checked()
    form.get_by_role("checkbox", name="z", exact=True).press("Space")
    expect(form.get_by_role("img", name=", z, with 5 rows")).to_be_visible()
    expect(form.locator("mjx-container, b")).to_have_count(0)

    form.get_by_label("How it is read").check()
    expect(form.get_by_role("group", name="The first rows")).to_contain_text(NAME)
    for theme, light in ("Dark", "false"), ("Light", "true"):
        notebook.command("apputils:change-theme", theme=f"JupyterLab {theme}")
        expect(page.locator("body")).to_have_attribute("data-jp-theme-light", light)
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        assert violations(page) == []

    # Printed text has a hyphen where HTML has a minus sign.
    equation = summary.locator("div").first.inner_text().replace("\N{MINUS SIGN}", "-")
    cell = notebook.cells.nth(1)
    cell.get_by_role("textbox").fill(copied_code(form))
    notebook.command("notebook:run-cell")
    expect(cell.locator(".jp-OutputArea")).to_contain_text(equation)
    assert notebook.errors() == []
    cell.get_by_role("textbox").fill("")


def test_copy_code_straight_after_typing_copies_what_was_typed(form):
    formula = form.get_by_label("Formula")
    formula.fill("volume ~ height")
    assert '"volume ~ height"' in copied_code(form)

    form.page.evaluate("getSelection().empty()")
    for typed in "height ~ volume", "height ~ diameter":  # the second waits for the first
        formula.fill(typed)
        formula.press("Enter")
    assert '"height ~ diameter"' in copied_code(form)


def test_ctrl_s_saves_and_other_keys_stay_in_the_form(lab, notebook, form):
    page, unsaved = form.page, "jupyterapp.shell.currentWidget.context.model.dirty"
    for label in "Formula", "Response", "diameter":
        page.evaluate(f"{unsaved} = true")
        form.get_by_label(label, exact=True).press("ControlOrMeta+s")
        page.wait_for_function(f"!{unsaved}")
    file = lab.folder / page.evaluate("jupyterapp.shell.currentWidget.context.path")
    (output,) = nbformat.read(file, as_version=4).cells[0].outputs
    assert set(output.data) == {"image/png", "text/plain"}  # it opens on its picture

    cells = notebook.cells.count()
    for key in "add":  # to JupyterLab, these add a cell and delete one
        form.get_by_label("diameter", exact=True).press(key)
        assert notebook.cells.count() == cells


def test_arrowing_through_the_response_keeps_the_ticks(form):
    form.get_by_label("height", exact=True).check()
    for key, formula in [
        ("ArrowUp", "height ~ diameter"),
        ("ArrowUp", "diameter ~ height"),
        ("ArrowDown", "height ~ diameter"),
        ("ArrowDown", "volume ~ diameter + height"),
    ]:
        form.get_by_label("Response").press(key)
        expect(form.locator("pre")).to_contain_text(f'"{formula}"')
    for name in "diameter", "height":
        expect(form.get_by_label(name, exact=True)).to_be_checked()
    expect(form).to_have_attribute("aria-busy", "false")


def test_a_survey_can_be_used_at_half_a_laptops_width(notebook, form, tmp_path):
    notebook.command("application:toggle-left-area")
    form.page.set_viewport_size({"width": 640, "height": 720})
    upload(form, tmp_path / "survey.csv", survey())
    form.get_by_role("checkbox", name=QUESTIONS[2]).check()
    form.get_by_label("How it is read").check()
    expect(form.locator("pre")).to_contain_text(QUESTIONS[2])

    room = form.bounding_box()
    assert room["x"] + room["width"] < 640
    for part in form.locator("input, select, button, label, img, pre").filter(visible=True).all():
        box = part.bounding_box()
        assert room["x"] <= box["x"] <= box["x"] + box["width"] <= room["x"] + room["width"]
    for image in form.locator("img").all():  # its smallest text is 11 pt
        assert image.evaluate("image => 11 * 4 / 3 * image.width / image.naturalWidth") >= 12


@pytest.mark.parametrize("stop", ["restartKernel()", "shutdown()"])
def test_a_form_without_its_kernel_says_so_and_its_advice_works(notebook, form, stop):
    form.get_by_label("height", exact=True).check()
    expect(form.locator("pre")).to_contain_text("diameter + height")
    form.page.evaluate(f"jupyterapp.shell.currentWidget.sessionContext.{stop}")
    if stop == "shutdown()":  # the form learns of this only when it is next used
        form.get_by_label("height", exact=True).click()
    expect(form.get_by_role("alert")).to_contain_text("Run All Cells")
    expect(form.get_by_role("checkbox")).to_have_count(0)
    assert "diameter + height" in copied_code(form)

    notebook.run_all()
    form.get_by_label("diameter", exact=True).uncheck()
    expect(form.locator("pre")).to_contain_text('"volume ~ 1"')


def test_it_is_live_on_a_slide(page, tmp_path):
    lesson = tmp_path / "talk.py"
    lesson.write_text(LESSON, encoding="utf-8")
    with presenting(lesson, tmp_path) as (server, address):
        open_deck(page, address)
        form = page.locator(".workbench")
        form.locator("pre").wait_for(state="attached")
        place = go_to(page, ".workbench")
        for _ in range(2):  # the same file may be sent again
            upload(form, tmp_path / "huge.csv", b"1" * 11_000_000)
            expect(form.get_by_role("alert")).to_contain_text("9 MB")
            form.get_by_label("height", exact=True).press("Space")
            expect(form.get_by_role("alert")).to_have_count(0)
        form.get_by_label("Response").press("ArrowUp")
        form.get_by_label("volume", exact=True).check()
        expect(form.locator("pre")).to_contain_text('"height ~ diameter + volume"')
        assert current_slide(page) == place
        assert slide_faults(page) == []

        go_to(page, ".workbench")
        server.terminate()
        server.wait()
        form.get_by_label("volume", exact=True).click()
        expect(form.get_by_role("alert")).to_contain_text("If course present has stopped")
