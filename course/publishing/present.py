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
from tornado.ioloop import IOLoop
from tornado.web import RequestHandler
from traitlets.config import Config
from voila.app import Voila

from course.explorers.connection import Undelayed
from course.kernel import ThisPython
from course.publishing.answers import with_answer_values
from course.publishing.decks import pages
from course.publishing.decks.assets import FOLDER, assets, copy_assets
from course.publishing.lessons import Lesson
from course.publishing.preview import preview_of
from course.publishing.running import kernel_environment


def present(lesson: Lesson, extra_args: Sequence[str] = ()) -> None:
    """Serve the instructor's edition of `lesson` until Ctrl+C. `extra_args` go to Voilà."""
    notebook = with_answer_values(lesson)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        root = Path(scratch)
        copy_assets(root)

        preview = f"{secrets.token_hex()}.html"  # Voilà asks for no token before sending a file
        (root / preview).write_bytes(preview_of(lesson))

        if not lesson.in_course:  # it may read files that lie beside it
            go_there = f"__import__('os').chdir({str(lesson.path.parent)!r})"
            unseen = {"slideshow": {"slide_type": "skip"}}
            notebook.cells.insert(0, nbformat.v4.new_code_cell(go_there, metadata=unseen))
        nbformat.write(notebook, root / "lesson.ipynb")
        os.environ.update(kernel_environment(root))
        server = Voila(config=_settings(lesson, preview))
        server.initialize([str(root / "lesson.ipynb"), *extra_args])
        _serve(server)


def _serve(server: Voila) -> None:
    server.ip = "127.0.0.1"  # whatever the options say
    if server.port == 0:  # Voilà would print the 0. From its usual port, it finds a free one
        server.port = server.trait_defaults("port")
    server.template_paths.append(str(pages.TEMPLATES))
    wants_browser, server.open_browser = server.open_browser, False

    def announce() -> None:
        url = f"{server.connection_url}?token={server.identity_provider.token}"
        click.echo(f"The slides are at {url}")
        click.echo("There, F is full screen and S the speaker view. Here, Ctrl+C stops.")
        if wants_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    IOLoop.current().add_callback(announce)  # the loop starts once the server has a port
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
    config.Voila.config_file_paths = []  # a voila.json could open the server up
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
