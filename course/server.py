"""What the course needs from any Jupyter server. Installing the course turns this extension on.

Other people's notebooks may share the server, so it replaces no setting that someone has chosen,
and the only files that it changes are notebooks that use the course.
"""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

from course.explorers.connection import Undelayed
from course.explorers.saving import keep_posters
from course.fingerprints import stamp_of

_STYLES = Path(__file__).with_name("jupyter_config") / "custom"  # wide equations scroll
_IMPORTS_THE_COURSE = re.compile(r"^\s*(from|import) course\b", re.MULTILINE)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    # After the other extensions have loaded, because jupytext's replaces the contents manager.
    server.io_loop.add_callback(
        lambda: server.contents_manager.register_pre_save_hook(prepare_for_reopening)
    )
    settings = server.web_app.settings
    if settings["kernel_websocket_connection_class"] is ZMQChannelsWebsocketConnection:
        settings["kernel_websocket_connection_class"] = Undelayed
    # Extensions load in alphabetical order, so JupyterLab has yet to read these.
    for lab in server.extension_manager.extension_apps.get("jupyterlab", ()):
        if not lab.custom_css:
            lab.custom_css = True
            settings["static_custom_path"] = [str(_STYLES)]


def prepare_for_reopening(model: dict[str, Any], **where: Any) -> None:
    """Before a notebook is saved, take out what will not be true with a new kernel."""
    notebook = model.get("content")
    if model.get("type") != "notebook" or not isinstance(notebook, dict):
        return
    code = [cell for cell in notebook.get("cells", []) if cell.get("cell_type") == "code"]
    is_lesson = _is_lesson(notebook)
    if is_lesson or any(_IMPORTS_THE_COURSE.search("".join(cell["source"])) for cell in code):
        keep_posters(model, **where)
    if is_lesson:
        for cell in code:
            for numbered in [cell, *cell.get("outputs", [])]:
                if numbered.get("execution_count"):
                    numbered["execution_count"] = 0  # JupyterLab shows [ ], as in a fresh copy


def _is_lesson(notebook: dict[str, Any]) -> bool:
    with suppress(KeyError, AttributeError):  # someone else's metadata may have any form
        return stamp_of(notebook) is not None
    return False
