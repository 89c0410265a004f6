"""`course start`: give a student their own copy of the notebooks, and open it."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import click
from jupyterlab.labapp import LabApp

from course import locations
from course.errors import COURSE, CourseError
from course.files import write_whole
from course.fingerprints import stamp_of
from course.saved_notebooks import Unreadable, find_notebooks, opened, was_worked_on

# This Python as the kernel, a quiet terminal, no news pop-up, and a save every 30 seconds.
_JUPYTER_CONFIG = Path(__file__).with_name("jupyter_config")


def start(folder: Path, lab_options: Sequence[str]) -> None:
    """Fill `folder` with the notebooks it lacks, then run JupyterLab there until it is quit."""
    folder = folder.expanduser().resolve()
    notebooks = sorted(locations.NOTEBOOKS.glob("[0-9]*.ipynb"))
    if not notebooks:
        raise CourseError(f"There are no notebooks in {locations.NOTEBOOKS}. Run: {COURSE} build")
    superseded = hand_out(notebooks, folder)
    if problems := sorted(locations.NOTEBOOKS.glob("problems/[0-9]*.ipynb")):
        superseded += [f"problems/{name}" for name in hand_out(problems, folder / "problems")]
    click.echo(f"Your notebooks are in {folder}")
    if superseded:
        click.echo(
            "The course has a newer version of these, and yours were left as they are:\n"
            + "".join(f"  {name}\n" for name in superseded)
            + "To get one, rename your copy and start the course again."
        )
    first = notebooks[0].name
    if latest := last_worked_on(folder):
        first = latest.relative_to(folder).as_posix()
        click.echo(f"Opening {first}, which you worked on last.")
    click.echo("Starting JupyterLab. Leave this window open; press Ctrl+C twice here to stop.")
    _run_jupyterlab(folder, first, lab_options)


def hand_out(notebooks: Sequence[Path], folder: Path) -> list[str]:
    """Copy the notebooks that `folder` lacks. Returns the names of those it has in an old form."""
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file. Name a folder to keep your notebooks in.")
    folder.mkdir(parents=True, exist_ok=True)
    superseded = []
    for notebook in notebooks:
        copy = folder / notebook.name
        if not os.path.lexists(copy):
            write_whole(copy, notebook.read_bytes())
        elif _version(copy) not in (None, _version(notebook)):
            superseded.append(copy.name)
    return superseded


def _version(path: Path) -> str | None:
    with suppress(Unreadable), opened(path) as notebook:
        return stamp_of(notebook)
    return None  # whatever the file is, it is the student's


def last_worked_on(folder: Path) -> Path | None:
    """The lesson in `folder` that was saved last. A copy that nobody has used does not count."""
    try:
        notebooks, _ = find_notebooks(folder)
    except Unreadable:  # too large to search
        notebooks = list(folder.glob("*.ipynb"))
    for path in sorted(filter(os.path.isfile, notebooks), key=os.path.getmtime, reverse=True):
        with suppress(Unreadable), opened(path) as notebook:
            if stamp_of(notebook) and was_worked_on(notebook):
                return path
    return None


def _run_jupyterlab(folder: Path, first: str, options: Sequence[str]) -> None:
    searched = [os.environ.get("JUPYTER_CONFIG_PATH"), str(_JUPYTER_CONFIG)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, searched))
    # Installing puts this file where IPython finds it, but `git pull` alone does not.
    os.environ.setdefault("PYTHONSTARTUP", str(_JUPYTER_CONFIG / "kernel_startup.py"))
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{quote(first)}",
            *options,
        ]
    )
