"""Run a lesson's notebook in a fresh kernel."""

import asyncio
import copy
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from course.errors import CourseError
from course.explorers.saving import WIDGET_TYPE
from course.kernel import ThisPython
from course.publishing import reads, stills
from course.publishing.editions import has_tag
from course.publishing.lessons import Lesson

CELL_TIMEOUT = 300  # seconds
_ATTEMPTS = 3  # to start a kernel
IMAGES = ("image/png", "image/jpeg", "image/svg+xml")

# Python hides deprecations outside __main__; those that our code causes must be seen.
_SHOW_DEPRECATIONS = (
    "__import__('warnings').filterwarnings('always', category=DeprecationWarning, "
    "module='(__main__|helpers|course)([.]|$)')"
)
_FOR_DECKS = [
    "__import__('importlib').import_module('course.publishing.narrow_figures').add_to_outputs()",
    "__import__('importlib').import_module('course.publishing.explorer_frames')"
    ".add_frames_to_outputs()",
]
_WARNING = re.compile(r"\.py:\d+: \w*Warning|(Deprecation|Future|Runtime)Warning")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def run(
    notebook: NotebookNode,
    lesson: Lesson,
    *,
    env: Mapping[str, str] | None = None,
    unanswered: Collection[str] = (),
) -> NotebookNode:
    """A copy of `notebook`, an edition of `lesson`, with outputs that need no kernel to be seen.

    `env` adds to the kernel's environment variables. The cells whose ids are in `unanswered` use
    an answer that this edition lacks: they are run, and what they show is left out.

    Raises CourseError, naming the cell, on an exception (in a widget's callback too). In the
    course's own lessons a Python warning, or a figure without alt text, is also an error.
    """
    result = copy.deepcopy(notebook)
    for cell in result.cells:
        # In the course's own lessons, Run All must reach the end with no exercise done.
        if cell.id in unanswered and not lesson.in_course:
            cell.metadata.tags = [*cell.metadata.get("tags", []), "raises-exception"]
    widgets = _execute(result, lesson, env or {})
    result.metadata = copy.deepcopy(notebook.metadata)
    for cell, original in zip(result.cells, notebook.cells, strict=True):
        if cell.id in unanswered:
            cell.update(outputs=[], execution_count=None, metadata=copy.deepcopy(original.metadata))
        for output in cell.get("outputs", []):
            _make_static(output, cell, widgets)
            if problem := _problem(output, cell, strict=lesson.in_course):
                raise lesson.fault(cell.source, problem)
    return result


class _Client(NotebookClient):
    """Leaves what is shown inside an Output widget in its cell, where errors can be seen."""

    def on_comm_open_jupyter_widget(self, msg: dict[str, object]) -> None:
        return None

    def clear_output(self, *arguments: Any) -> None:
        # An Output widget has a `msg_id` while it is capturing. It clears itself, not its cell.
        if not any(state.get("msg_id") for state in self.widget_state.values()):
            super().clear_output(*arguments)


def _execute(notebook: NotebookNode, lesson: Lesson, env: Mapping[str, str]) -> stills.States:
    """Fill in the notebook's outputs, and return the state of its widgets."""
    started: list[NotebookNode] = []
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        reads.from_kernel(Path(scratch)) as watch,
        # Windows has another kind of loop by default, on which pyzmq gives a warning.
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
    ):
        first = [_SHOW_DEPRECATIONS, watch, *(_FOR_DECKS if "COURSE_FRAMES" in env else [])]
        new_client = partial(
            _Client,
            notebook,
            timeout=CELL_TIMEOUT,
            record_timing=False,
            coalesce_streams=True,
            shutdown_kernel="immediate",
            on_cell_execute=lambda cell, cell_index: started.append(cell),
            extra_arguments=[f"--IPKernelApp.exec_lines={line}" for line in first],
        )
        starting = _with_a_kernel(
            new_client,
            lesson,
            # An instructor's lesson may read files that lie beside it.
            cwd=scratch if lesson.in_course else str(lesson.path.parent),
            env={**os.environ, **kernel_environment(Path(scratch)), "TMPDIR": scratch, **env},
        )
        client = runner.run(starting)
        try:
            runner.run(client.async_execute(cleanup_kc=True))
        except CellExecutionError:
            raise lesson.fault(started[-1].source, _traceback(started[-1])) from None
        except CellTimeoutError:
            problem = f"It was still running after {CELL_TIMEOUT} seconds."
            raise lesson.fault(started[-1].source, problem) from None
        except DeadKernelError:
            raise lesson.fault(started[-1].source, "Python stopped while running it.") from None
    return client.widget_state


async def _with_a_kernel(
    new_client: Callable[..., _Client], lesson: Lesson, *, cwd: str, env: Mapping[str, str]
) -> _Client:
    """A client whose kernel is ready. One dies at once if another program has taken its port."""
    for _ in range(_ATTEMPTS):
        manager = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=ThisPython())
        client = new_client(km=manager)
        await client.async_start_new_kernel(cwd=cwd, env=env, stderr=subprocess.DEVNULL)
        with suppress(RuntimeError):
            await client.async_start_new_kernel_client()
            return client
    raise CourseError(
        f"Python did not start for {lesson.path.name}, in {_ATTEMPTS} attempts. To see why, run "
        f'this in {lesson.path.parent}:\n  "{sys.executable}" -m ipykernel_launcher --version'
    )


def kernel_environment(scratch: Path) -> dict[str, str]:
    """Environment variables under which a lesson's outputs do not depend on who runs it."""
    return {
        "IPYTHONDIR": str(scratch / ".ipython"),  # none of the user's start-up files
        "MPLBACKEND": "module://matplotlib_inline.backend_inline",
        # Lessons run side by side, and their matrices are small.
        "OPENBLAS_NUM_THREADS": "1",
        "OMP_NUM_THREADS": "1",
    }


def _make_static(output: NotebookNode, cell: NotebookNode, widgets: stills.States) -> None:
    """Drop what belongs to one kernel or one machine, and describe the pictures."""
    if output.output_type == "error" and has_tag(cell, "raises-exception"):
        output.traceback = [f"{output.ename}: {output.evalue}"]  # the rest is full of paths
    if "alt" in cell.metadata:
        for kind in _images(output):
            output.metadata.setdefault(kind, {})["alt"] = cell.metadata.alt
    if view := output.get("data", {}).pop(WIDGET_TYPE, None):
        output.metadata.was_widget = True
        if not _images(output):
            stills.add_label(output, view["model_id"], widgets)


def _problem(output: NotebookNode, cell: NotebookNode, *, strict: bool) -> str | None:
    # A widget catches its callback's exception and only displays it, so the cell "succeeds".
    if output.output_type == "error" and not has_tag(cell, "raises-exception"):
        return _traceback(cell)
    if strict and output.get("name") == "stderr" and _WARNING.search(output.text):
        return f"It gave a warning:\n{output.text}"
    if strict and not all(output.metadata.get(kind, {}).get("alt") for kind in _images(output)):
        return """Its figure has no description. Add alt="what it shows" to its '# %%' line."""
    return None


def _images(output: NotebookNode) -> list[str]:
    return [kind for kind in IMAGES if kind in output.get("data", {})]


def _traceback(cell: NotebookNode) -> str:
    lines = [line for output in cell.outputs for line in output.get("traceback", [])]
    return _COLOUR.sub("", "\n".join(lines))
