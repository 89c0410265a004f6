"""Makes a saved notebook open on pictures of its explorers and other widgets."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from course.saved_notebooks import opened

WIDGET_TYPE = "application/vnd.jupyter.widget-view+json"
STILL_CAPTION = "still_caption"  # in the metadata of the output that a build puts for controls

_NO_PICTURE = "For the controls, run the cells above and this one."

Json = dict[str, Any]


def keep_posters(model: Json, path: str = "", contents_manager: Any = None, **_: object) -> None:
    """Jupyter's `pre_save_hook`: leaves out the references to widgets.

    A widget ends with its kernel, and next time JupyterLab would show "model not found".
    """
    if model.get("type") != "notebook":
        return
    notebook = model.get("content", {})
    metadata = notebook.get("metadata", {})
    is_lesson = "course" in metadata and "widgets" not in metadata  # with no saved widget state
    for cell in notebook.get("cells", []):
        outputs = cell.get("outputs", [])
        for place, output in reversed(list(enumerate(outputs))):
            data = output.get("data", {})
            if "image/png" in data:
                data.pop(WIDGET_TYPE, None)
            elif WIDGET_TYPE in data and is_lesson:  # `interact`, whose figure the browser holds
                words = {**output, "data": {"text/plain": _NO_PICTURE}}
                outputs[place : place + 1] = _earlier_still(cell, path, contents_manager) or [words]


def _earlier_still(cell: Json, path: str, contents_manager: Any) -> list[Json]:
    """The figure and its label from the file as last saved, if this cell's code is unchanged."""
    with suppress(Exception):  # a new or damaged file must never stop a save
        with opened(Path(contents_manager.root_dir, path)) as saved:
            (outputs,) = (
                old["outputs"] for old in saved["cells"] if old["source"] == cell["source"]
            )
        for place, output in enumerate(outputs):
            if STILL_CAPTION in output.get("metadata", {}):
                pair = outputs[max(place - 1, 0) : place + 1]
                return [each for each in pair if "image/png" in each.get("data", {})]
    return []
