"""The examples in docs/analysis/reading-files.md."""

import doctest
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs/analysis/reading-files.md"


def test_the_examples_give_what_they_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(
        str(PAGE), module_relative=False, encoding="utf-8", optionflags=doctest.NORMALIZE_WHITESPACE
    )
    assert attempted > 0
    assert failed == 0
