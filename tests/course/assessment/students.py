"""Students who work through a notebook, in this process and with no kernel."""

import copy
import io
import json
from contextlib import redirect_stdout, suppress
from unittest.mock import Mock, patch

from course import homework
from course.homework.sitting import Sitting


def worked(notebook, student, typing=()):
    """The notebook as saved after typing the id, making each replacement, and running it."""
    notebook, names = copy.deepcopy(notebook), {}
    outputs = []

    def show(feedback, metadata=None):
        data = {"text/plain": repr(feedback)}
        outputs.append({"output_type": "display_data", "data": data, "metadata": metadata or {}})

    with (
        patch("course.homework.sitting.show_feedback", show),
        patch.object(homework, "current", Sitting()),
        patch("helpers.plots", Mock(), create=True),  # drawing is slow
    ):
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                source = "".join(cell["source"]).replace('student=""', f"student={student!r}")
                for old, new in dict(typing).items():
                    source = source.replace(old, new)
                outputs = []
                with suppress(Exception), redirect_stdout(io.StringIO()):
                    exec(source, names)
                cell.update(source=source, outputs=outputs)
    return json.dumps(notebook)


def with_solutions(model, notebook):
    """The assigned notebook, with the instructor's code in its cells."""
    solved = {cell.id: cell.source for cell in model.for_instructor.cells}
    notebook = copy.deepcopy(notebook)
    for cell in notebook["cells"]:
        cell["source"] = solved.get(cell["id"], cell["source"])
    return notebook
