"""`course present`: a lesson's slides on a live kernel, served by Voilà."""

import logging
import os
import re
import secrets
import signal
import tempfile
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path

import click
import nbformat
from nbformat import NotebookNode
from tornado.web import RequestHandler
from traitlets.config import Config
from voila.app import Voila

from course.explorers.connection import Undelayed
from course.kernel import ThisPython
from course.publishing.answers import with_answer_values
from course.publishing.decks import pages
from course.publishing.decks.assets import FOLDER, assets, copy_assets
from course.publishing.executed import run_with_frames
from course.publishing.lessons import Lesson
from course.publishing.running import kernel_environment


def present(lesson: Lesson, extra_args: Sequence[str] = ()) -> None:
    """Serve the instructor's edition of `lesson` until Ctrl+C. `extra_args` go to Voilà."""
    notebook = with_answer_values(lesson)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        root = Path(scratch)
        copy_assets(root)

        # The speaker view shows two more copies of the deck. A finished one spares them a kernel
        # each, and making it finds a fault in the lesson before the room does.
        click.echo(f"Running {lesson.name} ...")
        preview = f"{secrets.token_hex()}.html"  # Voilà asks for no token before sending a file
        executed = run_with_frames(lesson, solutions=True)
        finished = pages.deck(executed, lesson, solutions=True, alone=True)
        (root / preview).write_text(finished, encoding="utf-8")

        if not lesson.in_course:  # it may read files that lie beside it
            go_there = f"__import__('os').chdir({str(lesson.path.parent)!r})"
            unseen = {"slideshow": {"slide_type": "skip"}}
            notebook.cells.insert(0, nbformat.v4.new_code_cell(go_there, metadata=unseen))
        nbformat.write(notebook, root / "lesson.ipynb")
        os.environ.update(kernel_environment(root))
        server = DeckServer(config=_settings(lesson, preview))
        server.initialize([str(root / "lesson.ipynb"), *extra_args])
        server.start()


def _settings(lesson: Lesson, preview: str) -> Config:
    def live_deck(notebook: NotebookNode, base_url: str) -> str:
        # Running the notebook removed Voilà's handler, which stops the kernels.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        files = f"{base_url}voila/files/"
        return pages.deck(
            notebook,
            lesson,
            solutions=True,
            alone=True,
            assets=files + FOLDER,
            preview=files + preview,
        )

    served = [preview, *(f"{FOLDER}/{name}" for name in assets())]
    config = Config()
    config.Voila.log_level = logging.ERROR
    config.Voila.auto_token = True
    config.Voila.kernel_websocket_connection_class = Undelayed
    config.Voila.tornado_settings = {"allow_remote_access": False, "ws_ping_interval": 0}
    config.MappingKernelManager.transport_encryption = "auto"
    config.VoilaExecutor.allow_errors = True  # in a lecture, one bad slide is better than none
    config.VoilaConfiguration.template = "reveal"
    config.VoilaConfiguration.allow_template_override = "NO"
    config.VoilaConfiguration.file_allowlist = [re.escape(name) for name in served]
    config.VoilaConfiguration.extension_denylist = ["jupyterlab-jupytext"]  # needs JupyterLab
    config.VoilaConfiguration.kernel_spec_manager_class = ThisPython
    config.VoilaConfiguration.prelaunch_hook = _set_xsrf_cookie
    config.VoilaExporter.template_file = "voila.html.j2"
    config.VoilaExporter.filters = {"live_deck": live_deck}
    return config


def _set_xsrf_cookie(request: RequestHandler, **_: object) -> None:
    """Without it, a page that is closed or reloaded is not allowed to stop its kernel."""
    request.xsrf_token  # noqa: B018 (reading it sets the cookie)


class DeckServer(Voila):  # type: ignore[misc]
    """Voilà on the loopback address alone. It reads no voila.json, which could open it up."""

    def load_config_file(self, filename: str, path: object = None) -> None:
        pass

    def listen(self) -> None:
        self.ip = "127.0.0.1"
        self.template_paths.append(str(pages.TEMPLATES))
        # Voilà calls launch_browser once it has a port, which is also the time to name it.
        self._wants_browser: bool = self.open_browser
        self.open_browser: bool = True
        super().listen()

    def launch_browser(self) -> None:
        url = f"{self.connection_url}?token={self.identity_provider.token}"
        click.echo(f"The slides are at {url}")
        click.echo("There, F is full screen and S the speaker view. Here, Ctrl+C stops.")
        if self._wants_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
