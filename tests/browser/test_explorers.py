"""Every explorer, operated in real JupyterLab. One notebook and one kernel serve them all."""

import pytest
from playwright.sync_api import expect

from tests.browser.explorer_bench import LEGIBILITY, Bench
from tests.browser.lab import PATIENCE, WINDOW
from tests.browser.sample import EXPLORERS, sampled
from tests.course.explorers.driving import NAMES


@pytest.fixture(scope="module")
def shared_bench(browser, lab):
    page = browser.new_page(viewport=WINDOW)
    page.set_default_timeout(PATIENCE * 1000)
    notebook = lab.open(page, lab.write("from course import explore", ""))
    notebook.run_all()
    yield Bench(notebook)
    notebook.close()
    page.close()


@pytest.fixture
def bench(shared_bench):
    faults = []

    def note(fault):
        faults.append(fault)

    shared_bench.page.on("pageerror", note)
    yield shared_bench
    shared_bench.page.remove_listener("pageerror", note)
    assert faults == []
    assert shared_bench.notebook.errors() == []


@sampled("name", NAMES, EXPLORERS)
def test_it_fits_the_window_passes_axe_and_obeys_the_keyboard(bench, name):
    bench.show(f"explore.{name}()")
    expect(bench.explorer).to_be_in_viewport(ratio=1)
    assert bench.serious_violations() == []
    start = bench.picture.inner_html()
    height = bench.explorer.bounding_box()["height"]

    for slider in bench.explorer.get_by_role("slider").all():
        key = "Home" if slider.input_value() == slider.get_attribute("max") else "End"
        bench.changes(lambda slider=slider, key=key: slider.press(key))
    for box in bench.explorer.get_by_role("checkbox").all():
        bench.changes(lambda box=box: box.press("Space"))
    for radio in bench.explorer.get_by_role("radio", checked=True).all():
        bench.changes(lambda radio=radio: radio.press("ArrowRight"))
    described = bench.explorer.get_by_role("img").get_attribute("aria-label")
    assert described.endswith(bench.caption.text_content())
    assert bench.explorer.bounding_box()["height"] == pytest.approx(height, abs=1)

    bench.changes(bench.reset)
    assert bench.picture.inner_html() == start


@pytest.mark.parametrize(
    ("name", "handle"),
    [
        ("best_line", "Right end of the line"),
        ("best_line", "Your intercept and slope"),
        ("column_blend", "Right end of the line"),
        ("hat_weights", "Point 4"),
        ("influence", "The marked point"),
    ],
)
def test_a_handle_follows_the_pointer_and_the_arrow_keys(bench, name, handle):
    bench.show(f"explore.{name}()")
    grip = bench.grip(handle)

    def wait_until_at_height(y):
        bench.page.wait_for_function(
            """([grip, y]) => {
                const box = grip.getBoundingClientRect();
                return Math.abs(box.y + box.height / 2 - y) < 1.5;
            }""",
            arg=[grip.element_handle(), y],
        )

    start = bench.caption.text_content()
    _, y = bench.drag(grip, 0, -25)
    wait_until_at_height(y)
    assert bench.caption.text_content() != start
    expect(grip).to_be_focused()
    for _ in range(3):
        bench.page.keyboard.press("ArrowDown")
    wait_until_at_height(y + 3 * 6 * bench.picture.bounding_box()["width"] / 900)


def test_dragging_puts_the_projections_points_on_one_line(bench):
    bench.show("explore.projection()")
    pixels_for_one = 274 / 5.6 * bench.picture.bounding_box()["width"] / 900
    bench.drag(bench.grip("Point 2"), 0, (3.9 - 1.5) * pixels_for_one + 1)
    expect(bench.caption).to_contain_text("are on one line")


def test_an_entry_of_the_product_can_be_clicked(bench):
    bench.show("explore.matrix_product()")
    bench.grip("Row 2, column 3").click()
    expect(bench.caption).to_contain_text("row 2 of A and column 3 of B")
    expect(bench.explorer.get_by_role("slider", name="column")).to_have_value("2")


def test_projection_rotates_without_the_kernel_and_keeps_its_angle(bench):
    bench.show("explore.projection()")
    floor = bench.picture.locator("[data-path]").first
    start = floor.get_attribute("d")
    floor.evaluate("path => path.id = 'not-redrawn'")
    bench.drag(bench.grip("Rotate"), 80, 20)
    dragged = floor.get_attribute("d")
    bench.page.keyboard.press("ArrowLeft")
    turned = floor.get_attribute("d")
    assert len({start, dragged, turned}) == 3
    assert floor.get_attribute("id") == "not-redrawn"
    bench.changes(lambda: bench.explorer.get_by_role("slider").first.press("End"))
    assert floor.get_attribute("d") == turned
    bench.changes(bench.reset)
    assert floor.get_attribute("d") == start


def test_a_slow_scene_skips_to_the_latest_value(bench):
    bench.show(
        "import dataclasses, time\n"
        "quick, drawn = explore.polynomial(), []\n"
        "def slowly(degree):\n"
        "    drawn.append(degree)\n"
        "    time.sleep(0.1)\n"
        "    return quick.draw(degree)\n"
        "dataclasses.replace(quick, draw=slowly)"
    )
    bench.explorer.get_by_role("slider").evaluate(
        """slider => [2, 3, 4, 5, 6, 7, 8].forEach(degree => {
            slider.value = degree;
            slider.dispatchEvent(new Event("input"));
        })"""
    )
    expect(bench.caption).to_contain_text("Degree 8")
    bench.run("print([degree for degree in drawn if degree > 1])")
    expect(bench.cell.locator(".jp-OutputArea-output")).to_have_text("[2, 8]")


def test_the_notebook_leaves_our_keys_alone_but_still_runs_the_cell(bench):
    bench.show("explore.polynomial()")
    slider = bench.explorer.get_by_role("slider")
    bench.changes(lambda: slider.press("ArrowUp"))
    expect(slider).to_be_focused()
    bench.changes(lambda: bench.explorer.get_by_role("button", name="Reset").press("Enter"))
    prompt = bench.cell.locator(".jp-InputPrompt")
    count = prompt.text_content()
    slider.press("Control+Enter")
    expect(prompt).to_have_text(f"[{int(count[1:-2]) + 1}]:")


def test_a_view_that_gets_no_answer_says_so(bench):
    bench.show("view = explore.polynomial().view()\nview.act = lambda *actions: None\nview")
    bench.explorer.get_by_role("slider").press("End")
    expect(bench.explorer.get_by_role("status")).to_contain_text("Python has not answered")
    bench.run("view.layout.close(), view.close()")


def test_two_copies_share_nothing(bench):
    bench.show("twice = explore.groups()\ndisplay(twice, twice)")
    first, second = bench.explorer.first, bench.explorer.nth(1)
    second.get_by_label("species only").check()
    expect(second).to_contain_text("The Gentoo coefficient is")
    expect(first.get_by_label("flipper only")).to_be_checked()
    expect(first).to_contain_text("There is no Gentoo coefficient")


def test_running_a_cell_again_closes_its_old_view(bench):
    for _ in range(3):
        bench.show("explore.matrix_product()")
    bench.run(
        "from ipywidgets.widgets.widget import _instances\n"
        "print(sorted(type(widget).__name__ for widget in _instances.values()))"
    )
    expect(bench.cell.locator(".jp-OutputArea-output")).to_have_text("['Layout', 'View']")


def test_it_is_legible_as_the_window_narrows_to_a_phones(bench):
    bench.show("explore.best_line()")
    bench.notebook.command("application:toggle-left-area")
    try:
        for width in (640, 360, WINDOW["width"]):
            bench.changes(lambda w=width: bench.page.set_viewport_size(WINDOW | {"width": w}))
            bench.page.wait_for_function(
                f"explorer => ({LEGIBILITY})(explorer).length === 0",
                arg=bench.explorer.element_handle(),
            )
    finally:
        bench.page.set_viewport_size(WINDOW)
        bench.notebook.command("application:toggle-left-area")


def test_after_a_restart_it_keeps_its_picture_and_its_advice_works(lab, page):
    notebook = lab.open(page, lab.write("from course import explore", "explore.polynomial()"))
    notebook.run_all()
    bench = Bench(notebook)
    slider = bench.explorer.get_by_role("slider")
    bench.changes(lambda: slider.press("End"))
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    slider.press("Home")
    expect(bench.explorer.get_by_role("status")).to_contain_text("choose Run > Run All Cells")
    expect(bench.picture).to_contain_text("11 columns")

    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    expect(bench.caption).to_contain_text("Degree 1 ")
    slider.press("Home")
    expect(bench.caption).to_contain_text("Degree 0")
    assert notebook.errors() == []
    notebook.close()


def test_the_dark_theme_turns_the_ink_light_and_passes_axe(bench):
    bench.show("explore.sampling()")
    bench.notebook.command("apputils:change-theme", theme="JupyterLab Dark")
    expect(bench.picture.locator("text").first).to_have_css("fill", "rgb(255, 255, 255)")
    expect(bench.page.locator("#jupyterlab-splash")).to_have_count(0)
    violations = bench.serious_violations()
    bench.notebook.command("apputils:change-theme", theme="JupyterLab Light")
    assert violations == []
