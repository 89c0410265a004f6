"""Where the workbench's table comes from, and the code that reads and fits it again."""

import json
import re
from contextlib import redirect_stdout
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, cast

import pandas as pd

from course.explorers.gallery.workbench.pictures import PLOTS
from helpers import load, read_table
from helpers.data import FOLDER
from helpers.tables import lines_of

UPLOADS = Path("uploads")
MAX_UPLOAD = 9_000_000  # bytes: Jupyter drops the connection on a message over 10 MB


@dataclass(frozen=True)
class TableFile:
    """A file and the options for reading it, or the name of one of the course's data sets."""

    name: str
    options: dict[str, Any]

    @property
    def is_bundled(self) -> bool:
        bundled = (path.stem for path in FOLDER.glob("*.csv"))
        return self.name in bundled and not Path(self.name).is_file()

    def read(self) -> pd.DataFrame:
        if not self.name:
            raise ValueError("Upload a file, or type its name.")
        if self.is_bundled:
            return load(self.name)
        with redirect_stdout(None):  # the form itself says what was left out
            table = read_table(self.name, **self.options)
        return table.set_axis(cast(pd.Index, lines_of(table)))

    def code(self, formula: str) -> str:
        """Lines that make the same fit and plots in a cell, under names that no lesson uses."""
        name = _literal(self.name)
        reading = (
            f"from helpers import load, plots, regress\nmy_table = load({name})"
            if self.is_bundled
            else "from helpers import plots, read_table, regress\n"
            "from helpers.tables import lines_of\n"
            f"my_table = read_table({name}{_keywords(self.options)})\n"
            "my_table.index = lines_of(my_table)  # number the rows as the file does"
        )
        fitting = f"my_fit = regress({_literal(formula)}, my_table)\nprint(my_fit)"
        plotting = (
            f"plots.{plot}(my_fit{_keywords(keywords)}, ax=axes[{i}])"
            for i, (plot, keywords) in enumerate(PLOTS.items())
        )
        return "\n".join([reading, fitting, "axes = plots.panels(2, rows=2)", *plotting])


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def _keywords(options: dict[str, Any]) -> str:
    return "".join(f", {name}={_literal(value)}" for name, value in options.items())


def keep_upload(name: str, size: int, content: bytes, **_: object) -> str:
    """Save an upload where the printed code will find it, never over a different file."""
    if size > MAX_UPLOAD:
        raise ValueError(
            f"{name} is over the {MAX_UPLOAD / 1e6:g} MB that this form can upload. Put it in the "
            "notebook's folder, and type its name under File."
        )
    wanted = Path(re.sub(r'[\x00-\x1f/\\:*?"<>|]', "_", name).strip(". ") or "upload")
    UPLOADS.mkdir(exist_ok=True)
    paths = (
        UPLOADS / (f"{wanted.stem} ({i}){wanted.suffix}" if i > 1 else wanted) for i in count(1)
    )
    path = next(path for path in paths if not path.exists() or path.read_bytes() == content)
    if not path.exists():
        path.write_bytes(content)
    return path.as_posix()
