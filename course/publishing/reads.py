"""Learn which files a lesson reads, so that a later export can tell whether any has changed.

A lesson can compute a file's name, so its text is not enough. Its kernel is watched with one of
Python's audit hooks. That kernel imports this module, which therefore imports little.
"""

import hashlib
import inspect
import json
import os
import sys
import sysconfig
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

from course import locations

Reads = dict[str, str]  # what `digest_of` gave for each path, just before it was first used

PACKAGES = [Path(__file__).parents[2] / name for name in ("course", "helpers")]

# What another program or the network will give next time cannot be known. No path has this digest.
_UNKNOWN = {"": "unknown"}
_GOES_OUTSIDE = {"socket.connect", "subprocess.Popen"}
_GOES_OUTSIDE |= {f"os.{name}" for name in ("system", "spawn", "posix_spawn", "fork", "forkpty")}
_LISTS = {"os.listdir", "os.scandir"}
_USES_A_PATH = {"open", "compile", "sqlite3.connect", "shutil.copyfile", *_LISTS}
_EXERCISES, _FINDS_AN_EXERCISE = ".exercises.py", "course.exercises.catalogue.find"

_noted: ContextVar[Reads | None] = ContextVar("noted", default=None)


def digest_of(path: Path) -> str:
    """A digest of a file's bytes, or of a folder's visible names. It is empty for neither."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
        names = sorted(each.name for each in path.iterdir())
        return digest([name for name in names if not name.startswith((".", "__pycache__"))])
    return ""


def digest(values: object) -> str:
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()


def are_unchanged(reads: Reads) -> bool:
    return all(digest_of(Path(path)) == before for path, before in reads.items())


@contextmanager
def noting() -> Iterator[Reads]:
    """Collect what this thread notes, and what the kernels that it runs read."""
    reads: Reads = {}
    token = _noted.set(reads)
    try:
        yield reads
    finally:
        _noted.reset(token)


def note(path: Path) -> None:
    """Say that this file is about to be read."""
    if (reads := _noted.get()) is not None:
        reads.setdefault(str(path.absolute()), digest_of(path))


@contextmanager
def from_kernel(scratch: Path) -> Iterator[str]:
    """The line for a new kernel to run first. What it then reads outside `scratch` is noted."""
    if (reads := _noted.get()) is None:
        yield "pass"
        return
    log = scratch / ".reads"
    yield f"__import__('importlib').import_module({__name__!r}).watch({str(log)!r})"
    lines = log.read_bytes().splitlines() if log.exists() else [json.dumps(_UNKNOWN).encode()]
    for line in lines:
        reads.update(json.loads(line))


def watch(log: str) -> None:
    """In the kernel: from now on, write a line to `log` for each path that is used."""
    file = Path(log).open("wb", buffering=0)  # noqa: SIM115 (it ends with the kernel)
    # The libraries and our packages are compared as a whole, in dependencies.py.
    libraries = map(sysconfig.get_path, ("stdlib", "platstdlib", "purelib", "platlib"))
    others = [Path(log).parent, *PACKAGES, *map(Path, [*libraries, "/proc", "/sys"])]
    ignored = tuple(f"{form}{os.sep}" for each in others for form in (each, each.resolve()))
    seen: set[Path] = set()

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _GOES_OUTSIDE:
            file.write(f"{json.dumps(_UNKNOWN)}\n".encode())
        elif event in _USES_A_PATH and (path := _used(event, arguments, ignored)):
            if path in seen or _is_a_search(event, path):
                return
            seen.add(path)  # first, for taking the digest opens the file too
            file.write(f"{json.dumps({str(path): digest_of(path)})}\n".encode())

    sys.addaudithook(hook)


def _used(event: str, arguments: tuple[Any, ...], ignored: tuple[str, ...]) -> Path | None:
    """The path in an audit event, unless it has none or is in an `ignored` folder."""
    given = arguments[1] if event == "compile" else arguments[0] or os.curdir
    if not isinstance(given, str | bytes | os.PathLike):  # the number of a file that is open
        return None
    name = os.fsdecode(given)
    if event == "compile" and not name.endswith(_EXERCISES):
        return None
    if ".pyc." in name:  # Python is saving bytecode
        return None
    if name.endswith(".pyc"):  # an import need not open the source, if it was compiled before
        with suppress(ValueError):
            name = source_from_cache(name)
    whole = os.path.abspath(name)  # noqa: PTH100 (there are thousands, and pathlib is slow)
    return None if f"{whole}{os.sep}".startswith(ignored) else Path(name).absolute()


def _is_a_search(event: str, path: Path) -> bool:
    """Whether `import` or `check` is looking for a file. Only the one that it compiles matters."""
    if not (event in _LISTS or (event == "open" and path.name.endswith(_EXERCISES))):
        return False
    frames = [frame for frame, _ in traceback.walk_stack(inspect.currentframe())]
    callers = [f"{frame.f_globals.get('__name__')}.{frame.f_code.co_name}" for frame in frames[2:]]
    is_import = any(caller.startswith("importlib") for caller in callers[:1])
    return is_import or (_FINDS_AN_EXERCISE in callers and path.is_relative_to(locations.LESSONS))
