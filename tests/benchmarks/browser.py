"""The book's Python: key press to picture beside `interact`, and a cold page beside bare Pyodide.

Run with `python -m tests.benchmarks.browser [keys] [cold]`.
"""

import sys
import tempfile
from pathlib import Path
from statistics import median

from course import explore
from course.publishing.runtime import fetching
from course.publishing.runtime.interpreter import stock_pyodide
from tests.benchmarks.explorers import SET_UP, latency
from tests.benchmarks.timing import print_machine, print_table
from tests.browser.explorer_bench import Bench
from tests.browser.lab import PATIENCE, WINDOW, chromium, jupyterlab
from tests.browser.live_pages import html_of, serving, wait_until_live, write_page
from tests.browser.slides import export
from tests.course.explorers.driving import NAMES

LESSON = "05_hat_matrix"
LOADS = 5  # of each page, in turn; the quickest of each counts

BARE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const wheel = fetch("numpy.whl").then(file => file.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await wheel, "zip");
pyodide.runPython("import numpy");
postMessage("ready");
"""
BARE_PAGE = """<script>
new Worker("bare.js", {type: "module"}).onmessage = () => window.liveAt = performance.now();
</script>"""

# Goes to the first explorer at once, as a link to it would, and notes when it is live.
WATCH_LOAD = """
window.pauses = [];
new PerformanceObserver(list => pauses.push(...list.getEntries())).observe({type: "longtask"});
addEventListener("DOMContentLoaded", () => {
    const explorer = document.querySelector(".live-explorer");
    if (!explorer) return;
    explorer.scrollIntoView({behavior: "instant"});
    new MutationObserver(() => {
        if (explorer.dataset.state === "live") window.liveAt ??= performance.now();
    }).observe(explorer, {attributes: true});
});
"""
MEASURES = """[
    liveAt,
    performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
    Math.max(0, ...pauses.map(pause => pause.duration)),
]"""


def cold_load(url):
    """Milliseconds until it is live and until it has text, and the page's longest pause."""
    with chromium() as browser:  # a new one, which has compiled and kept nothing
        page = browser.new_page(viewport=WINDOW)
        page.add_init_script(WATCH_LOAD)
        page.goto(url)
        page.wait_for_function("window.liveAt", polling=500, timeout=PATIENCE * 1000)
        return page.evaluate(MEASURES)


def cold(folder, address):
    for name, content in stock_pyodide().items():
        (folder / name).write_bytes(content)
    (folder / "numpy.whl").write_bytes(fetching.numpy().read_bytes())
    (folder / "bare.js").write_text(BARE_WORKER)
    (folder / "bare.html").write_text(BARE_PAGE)
    pairs = [
        [cold_load(f"{address}{name}.html") for name in ("bare", LESSON)] for _ in range(LOADS)
    ]
    bare = min(theirs[0] for theirs, _ in pairs)
    live, text, pause = min(ours for _, ours in pairs)
    seconds = [f"{each / 1000:.2f} s" for each in (bare, live, text, pause)]
    headings = ["bare Pyodide has NumPy", "page is live", "text is shown", "longest pause", "ratio"]
    print_table(headings, [[*seconds, f"{live / bare:.2f}×"]])


def keys(folder, address):
    explorers = {name: getattr(explore, name)() for name in NAMES}
    write_page(folder / "all.html", *map(html_of, explorers.values()))
    rows, ratios = [], []
    with jupyterlab() as lab, chromium() as browser:
        notebook = lab.open(browser.new_page(viewport=WINDOW), lab.write(SET_UP, ""))
        notebook.run_all()
        bench, page = Bench(notebook), browser.new_page(viewport=WINDOW)
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(f"{address}all.html")
        holders = page.locator(".live-explorer").all()
        for (name, explorer), holder in zip(explorers.items(), holders, strict=True):
            wait_until_live(holder)
            bench.show(f"through_pyplot(explore.{name}())")
            theirs = latency(bench.cell, explorer.controls[0])
            ours = latency(holder, explorer.controls[0])
            ratios.append(theirs / ours)
            rows.append([f"`{name}`", f"{ours:.0f} ms", f"{theirs:.0f} ms", f"{ratios[-1]:.1f}×"])
        notebook.close()
    print_table(["explorer", "key press to pixels", "`interact` and pyplot", "ratio"], rows)
    print(f"Median ratio {median(ratios):.1f}×, worst {min(ratios):.1f}×.\n")


def main(parts):
    print_machine()
    with tempfile.TemporaryDirectory() as folder, serving(folder) as (address, _):
        export(folder, LESSON, "--no-pdf").check_returncode()
        for part in parts:
            {"keys": keys, "cold": cold}[part](Path(folder), address)


if __name__ == "__main__":
    main(sys.argv[1:] or ["keys", "cold"])
