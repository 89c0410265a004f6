"""Read what packing.py wrote."""

import ast
import base64
import builtins
import functools
import io
import pickle
import zlib
from collections.abc import Callable, Sequence
from importlib import import_module
from types import CellType, CodeType, FunctionType
from typing import Any

import numpy as np

from course.browser import packages
from course.browser.integers import with_64_bits

Names = dict[str, Any]


def unpack(text: str, notebook: Names | None = None) -> Any:
    """The value. The lesson's own functions take `notebook` as their globals, and add to it."""
    names = {"__name__": "__main__"} if notebook is None else notebook

    class Unpacker(pickle.Unpickler):
        def persistent_load(self, _: object) -> Names:
            return names

    return Unpacker(io.BytesIO(zlib.decompress(base64.b64decode(text)))).load()


class Columns(dict[Any, Any]):
    """What a page has in place of a DataFrame: an array for each column."""

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, list) and all(isinstance(name, str) for name in key):
            return np.column_stack([self[name] for name in key])
        if isinstance(key, slice | list | np.ndarray):
            return Columns((name, column[key]) for name, column in self.items())
        return super().__getitem__(key)

    def __len__(self) -> int:
        return len(next(iter(self.values()), ()))  # as for a DataFrame: the number of rows

    def __getattr__(self, name: str) -> Any:
        if name in self:
            return self[name]
        raise AttributeError(
            f"{packages.lacking('pandas', f'`.{name}`')} Here, a table only gives its columns: "
            f"{', '.join(map(repr, self))}."
        )


def function(source: str, free: Sequence[str], home: str | Names) -> FunctionType:
    """A function with an empty closure. `home` is its globals, or the module that has them."""
    # Inside another function, the free names compile as a closure and not as globals.
    outer: Any = ast.parse(f"def _({', '.join(free)}): pass")
    inner = ast.parse(source).body
    if isinstance(inner[0], ast.FunctionDef) and inner[0].name not in free:
        inner = [*ast.parse(f"global {inner[0].name}").body, *inner]
    outer.body[0].body = inner
    if not isinstance(home, str):  # a lesson's own function; the course's are tested in a browser
        outer = with_64_bits(outer)
    code = _inner(_inner(compile(outer, "<lesson>", "exec")))
    names = vars(import_module(home)) if isinstance(home, str) else home
    names.setdefault("__builtins__", vars(builtins))
    made = FunctionType(code, names, closure=tuple(CellType() for _ in code.co_freevars))
    made.__qualname__ = made.__name__
    return made


def fill(made: FunctionType, state: tuple[Names, Names, Any, Any]) -> None:
    used, closure, made.__defaults__, made.__kwdefaults__ = state
    for name, value in used.items():
        made.__globals__.setdefault(name, value)
    for name, cell in zip(made.__code__.co_freevars, made.__closure__ or (), strict=True):
        cell.cell_contents = closure[name]


def cached(plain: Callable[..., Any], settings: Names) -> Callable[..., Any]:
    return functools.lru_cache(**settings)(plain)


def _inner(code: CodeType) -> CodeType:
    return next(each for each in code.co_consts if isinstance(each, CodeType))
