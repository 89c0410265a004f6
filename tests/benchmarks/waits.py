"""What people wait for. It takes several minutes, and needs git and Chromium.

python -m tests.benchmarks.waits              with an export of the whole course
python -m tests.benchmarks.waits 2 5 6        quicker: it exports only these lessons

It works on a copy of the project. Python's bytecode is kept, as it is after a user's first start.
"""

import io
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import chdir, contextmanager
from pathlib import Path

import nbformat
from jupyter_client.manager import KernelManager

from course.kernel import ThisPython
from course.publishing.lessons import find_lessons
from tests.benchmarks.timing import best_times, duration, print_machine, print_table
from tests.browser.lab import PATIENCE, WINDOW, chromium, jupyterlab
from tests.browser.slides import open_deck, presenting

PROJECT = Path(__file__).parents[2]
RELEASED = "5e0737e"
FIRST_LESSON = "notebooks/02_simulated_data.ipynb"
LESSON = "05_hat_matrix"  # the one that is built, presented and printed
FIRST_FIT = "import helpers as h; print(h.ols(h.design_matrix([1, 2, 4]), [1, 3, 2]))"


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return lambda: subprocess.run(command, check=True, capture_output=True)


def course(*arguments):
    return python("-m", "course", *arguments)


def once(job):
    return best_times(job, repeat=1)[0]


def unpack_release(folder):
    command = ["git", "archive", "--format=zip", RELEASED]
    archive = subprocess.run(command, cwd=PROJECT, check=True, capture_output=True).stdout
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)


@contextmanager
def ready_kernel(project):
    """A function that runs code with that project's packages, and says if it drew a figure."""
    manager = KernelManager(kernel_name="python3", kernel_spec_manager=ThisPython())
    env = os.environ | {"PYTHONPATH": str(project)}
    manager.start_kernel(cwd=project / "notebooks", env=env, stderr=subprocess.DEVNULL)
    client = manager.client()

    def draws(code):
        messages = []
        reply = client.execute_interactive(code, output_hook=messages.append)["content"]
        assert reply["status"] == "ok", reply
        return any("image/png" in each["content"].get("data", {}) for each in messages)

    try:
        client.start_channels()
        client.wait_for_ready(PATIENCE)
        yield draws
        draws(f"import helpers; assert helpers.__file__.startswith({str(project)!r})")
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def run_first_lesson(project, *, to_the_end=False):
    """Seconds from a ready kernel to the first figure of lesson 02, or to its end."""
    cells = nbformat.read(project / FIRST_LESSON, as_version=4).cells
    with ready_kernel(project) as draws:
        start = time.perf_counter()
        figures = (draws(cell.source) for cell in cells if cell.cell_type == "code")
        assert any(list(figures) if to_the_end else figures)
        return time.perf_counter() - start


def edit(lesson):
    path = Path("lessons", lesson.path.relative_to(PROJECT / "lessons"))
    with path.open("a", encoding="utf-8") as file:
        file.write("\n# %% [markdown]\n# One more sentence.\n")


def first_slide(browser, scratch):
    """Seconds from the command until the browser shows the title slide."""
    with browser.new_page(viewport=WINDOW) as page:
        page.set_default_timeout(PATIENCE * 1000)
        start = time.perf_counter()
        with presenting(LESSON, scratch) as (_, address):
            open_deck(page, address)
            return time.perf_counter() - start


def start_and_stop():
    with jupyterlab():
        pass


def compared(scratch, chosen):
    """Each wait that has a baseline: its name and seconds, and those of the baseline."""
    unpack_release(scratch / "released")
    turns = [
        [run_first_lesson(project) for project in (Path.cwd(), scratch / "released")]
        for _ in range(15)
    ]
    now, released = map(min, zip(*turns, strict=True))
    yield "lesson 02, until its first figure", now, f"the same in {RELEASED}", released

    lessons = find_lessons(chosen)
    changed = next((each for each in lessons if each.name == LESSON), lessons[0])
    export = course("export", *chosen, "--to", scratch / "site", "--no-pdf")
    first = f"the first export, without PDFs (lessons and sets: {len(lessons)})", once(export)
    edit(changed)
    yield f"`course export` again, after an edit to {changed.name}", once(export), *first
    yield "`course export` again, with no change", once(export), *first


def alone(scratch):
    """Each other wait's name and seconds."""
    quick = {
        "starting Python, and printing a first fit": python("-c", FIRST_FIT),
        "`course --help`": course("--help"),
        "starting and stopping `course start`": start_and_stop,
        "`course build --check`": course("build", "--check"),
        "`course build`, one lesson": course("build", LESSON, "--force"),
    }
    yield from zip(quick, best_times(*quick.values(), repeat=2), strict=True)
    yield "running every cell of lesson 02", run_first_lesson(Path.cwd(), to_the_end=True)
    export = course("export", LESSON, "--to", scratch / "one lesson", "--force")
    yield "`course export`, one lesson with its PDF", best_times(export, repeat=2)[0]
    with chromium() as browser:
        yield "`course present`, until the first slide", first_slide(browser, scratch)
        yield "the same again, with no change", first_slide(browser, scratch)


def main():
    print_machine()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        scratch = Path(folder).resolve()
        for part in ("course", "helpers", "lessons", "notebooks"):
            shutil.copytree(PROJECT / part, scratch / "copy" / part)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(scratch / "bytecode")
        os.environ["PYTHONPATH"] = str(scratch / "copy")
        with chdir(scratch / "copy"):
            rows = ((name, duration(seconds)) for name, seconds in alone(scratch))
            print_table(["wait", "time"], rows)
            rows = (
                (name, duration(ours), baseline, duration(theirs), f"{ours / theirs:.2f}")
                for name, ours, baseline, theirs in compared(scratch, sys.argv[1:])
            )
            print_table(["wait", "time", "baseline", "its time", "ratio"], rows)


if __name__ == "__main__":
    main()
