"""The code that the documentation shows, so that tests can run it."""

import re
from pathlib import Path


def doc(name):
    """The text of a page under docs/."""
    return (Path(__file__).parents[1] / "docs" / name).read_text(encoding="utf-8")


def python_examples(markdown):
    return re.findall(r"```python\n(.*?)```", markdown, flags=re.DOTALL)
