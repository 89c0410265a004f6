"""Every explorer, and every exercise's solution, under Pyodide. They share one load of it."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np
import pandas as pd
import pytest

from course import explore
from course.explorers import FRAMES_TYPE
from course.explorers.live import Live
from course.progress.records import DONE
from course.publishing.executed import run_with_frames
from course.publishing.lessons import all_lessons, whole_course
from course.publishing.runtime import LivePage, write_assets
from tests.browser.lab import PATIENCE, WINDOW
from tests.browser.live_pages import html_of, serving, wait_until_live, write_page
from tests.browser.sample import CORE_PATH, EXPLORERS, sampled
from tests.browser.slides import watch
from tests.course.explorers.driving import NAMES, TAKE_DATA

LESSONS = {lesson.name: lesson for lesson in whole_course()}
X = pd.Series(np.linspace(1950, 2020, 30), name="<b>year</b></script>")
Y = pd.Series(np.sin(np.arange(30)) + np.arange(30) / 9, name="level")
CASES = {name: (name, ()) for name in NAMES} | {f"own {n}": (n, (X, Y)) for n in TAKE_DATA}

# Lets a test speak to the page's worker, once the page has nothing more to ask of it.
KEEP_WORKER = """
    window.Worker = class extends Worker {
        unanswered = 0;
        constructor(...given) {
            super(...given);
            window.worker = this;
            this.addEventListener("message", ({data}) => data.ready || this.unanswered--);
        }
        postMessage(request) { this.unanswered++; super.postMessage(request); }
    };
"""
ASK = """request => new Promise(async resolve => {
    while (worker.unanswered) await new Promise(later => setTimeout(later, 20));
    const pages = worker.onmessage;
    worker.onmessage = ({data}) => { worker.onmessage = pages; resolve(JSON.parse(data.answer)); };
    worker.postMessage(request);
})"""


def make(key):
    name, data = CASES[key]
    return getattr(explore, name)(*data)


def selected(request, argument):
    """The values of this argument in the tests of this file that are to be run."""
    ours = [test for test in request.session.items if test.path == request.path]
    cases = [test.callspec.params for test in ours if hasattr(test, "callspec")]
    return [case[argument] for case in cases if argument in case]


@pytest.fixture(scope="module")
def live(request, browser, tmp_path_factory):
    """One page with the explorers. Each is hidden, and so silent, until its test shows it."""
    keys = selected(request, "key")
    folder = tmp_path_factory.mktemp("site")
    assert write_assets(folder) == ""
    parts = [f'<div id="{key}" hidden>{html_of(make(key))}</div>' for key in keys]
    write_page(folder / "all.html", f"<div id='first'>{html_of(explore.best_line())}</div>", *parts)
    with serving(folder) as (address, _), browser.new_context(viewport=WINDOW) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.add_init_script(KEEP_WORKER)
        faults = watch(page, address)
        page.goto(f"{address}all.html")
        wait_until_live(page.locator("#first .live-explorer"))
        yield page
        assert faults == []


@cache
def executed(name):
    """A lesson's executed notebook and its live page."""
    with ThreadPoolExecutor() as pool:  # Playwright may have this thread's event loop
        notebook = pool.submit(run_with_frames, LESSONS[name], solutions=False).result()
    return notebook, LivePage(notebook, LESSONS[name], notebook_url="")


def wait_for_caption(holder, expected):
    """Both are compared as the browser writes them."""
    same = """([caption, html]) =>
        caption.innerHTML === Object.assign(caption.cloneNode(), {innerHTML: html}).innerHTML"""
    caption = holder.locator(".explorer-caption")
    try:
        holder.page.wait_for_function(
            same, arg=[caption.element_handle(), expected], timeout=20_000
        )
    except Exception:
        assert caption.inner_html() == expected
        raise


@sampled("key", CASES, [*EXPLORERS, "own best_line"])
def test_every_control_and_handle_gives_the_caption_that_cpython_gives(live, key):
    holder, ours = live.locator(f"[id='{key}']"), Live(make(key))
    holder.evaluate("holder => holder.hidden = false")
    wait_until_live(holder.locator(".live-explorer"))
    wait_for_caption(holder, ours.frame["caption"])
    for control in ours.explorer.controls:
        inputs, last = holder.locator(f"[data-name='{control.name}']"), len(control.stops) - 1
        position = 0 if ours.frame["controls"][control.name][0] == last else last
        if inputs.first.get_attribute("type") == "range":
            inputs.press("End" if position else "Home")
        else:
            inputs.nth(position % inputs.count()).click()
        frame = ours.act({"kind": "set", "name": control.name, "position": position})
        wait_for_caption(holder, frame["caption"])
    holder.get_by_role("button", name="Reset", exact=True).click()
    frame = ours.act({"kind": "press", "name": "Reset"})
    wait_for_caption(holder, frame["caption"])
    for handle in [each for each in frame["handles"] if not each["quiet"]][:1]:
        holder.get_by_role("button", name=f"{handle['name']}:").first.press("Shift+ArrowDown")
        nudge = {"kind": "nudge", "name": handle["name"], "by": [0, 30]}
        wait_for_caption(holder, ours.act(nudge)["caption"])
    holder.evaluate("holder => holder.hidden = true")


@sampled("name", LESSONS, [*CORE_PATH, "05_problems"])
def test_a_lessons_solutions_are_accepted_and_its_explorers_are_live(live, name):
    notebook, page = executed(name)
    for task in page.in_page.values():
        typed = {"source": task.stub} if task.is_typed_in else {}
        answer = live.evaluate(ASK, json.dumps(page.solving(task) | typed))
        assert answer.get("statuses", {}).keys() == task.exercises.keys(), answer
        assert set(answer["statuses"].values()) <= set(["unattempted"] if typed else DONE), answer
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    for frames in filter(None, (output.get("data", {}).get(FRAMES_TYPE) for output in outputs)):
        request = {"do": "tour", "packed": frames["live"]["packed"]}
        assert live.evaluate(ASK, json.dumps(request)) == {"captions": frames["captions"]}


@pytest.mark.exhaustive
def test_nine_in_ten_exercises_can_be_done_in_the_page():
    """Of the lessons' own. One whose answer must be worked out in a notebook does not count."""
    pages = [executed(lesson.name)[1] for lesson in all_lessons()]
    every = {name for page in pages for task in page.tasks.values() for name in task.exercises}
    whole = [task for page in pages for task in page.in_page.values() if not task.is_typed_in]
    left = every - {name for task in whole for name in task.exercises}
    assert len(left) <= len(every) / 10, sorted(left)
