"""The files of a site's Python: Pyodide and NumPy, made quick to start.

Both come as source, and compiling that would take about a third of every page's start. So it is
done once here, and the result is kept.
"""

import base64
import io
import json
import re
import subprocess
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from course.files import write_whole
from course.publishing.runtime import fetching

STATIC = Path(__file__).parent / "static"
# The versions are in the name, so that a browser never mixes two of them.
PYTHON_FOLDER = f"pyodide-{fetching.PYODIDE}-numpy-{fetching.NUMPY}"

_STANDARD_LIBRARY, _NUMPY = "python_stdlib.zip", "numpy.zip"
_FROM_PYODIDE = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    _STANDARD_LIBRARY,
]
_NEVER_RUN = re.compile(r"/(tests|f2py)/|\.(pyi|pxd|h|a)$")
_COMPILER = STATIC / "compile.mjs"
_PATIENCE = 300  # seconds for compiling

Files = dict[str, bytes]


def write_python(folder: Path) -> None:
    """Raises CourseError if Pyodide or NumPy is not kept and cannot be fetched."""
    has_python = all((folder / name).is_file() for name in [*_FROM_PYODIDE, _NUMPY])
    if has_python and not _kept().is_file():  # so that a site can be updated with no network
        return
    files = _quick_files() | {"NOTICE.txt": (STATIC / "NOTICE.txt").read_bytes()}
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        file = folder / name
        if not file.is_file() or file.read_bytes() != content:  # browsers keep an unchanged file
            write_whole(file, content)


def stock_pyodide() -> Files:
    """The files that a browser needs, as they are in Pyodide's package."""
    files = {}
    with tarfile.open(fetching.pyodide()) as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            if name in _FROM_PYODIDE and (file := archive.extractfile(member)):
                files[name] = file.read()
    return files


def zipped(files: Mapping[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):  # a ZipInfo has no date, so the same files give the same bytes
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _kept() -> Path:
    recipe = zlib.crc32(_COMPILER.read_bytes() + _NEVER_RUN.pattern.encode())
    return fetching.cache_folder() / f"{PYTHON_FOLDER}-{recipe:08x}.zip"


def _quick_files() -> Files:
    if zipfile.is_zipfile(_kept()):
        return _unzipped(_kept().read_bytes())

    files = stock_pyodide()
    wheel = _unzipped(fetching.numpy().read_bytes())
    files[_NUMPY] = zipped({name: wheel[name] for name in wheel if not _NEVER_RUN.search(name)})
    if bytecode := _compiled(files):  # without it, a page only starts more slowly
        for archive in (_STANDARD_LIBRARY, _NUMPY):
            modules = _unzipped(files[archive])
            for name in bytecode.keys() & modules.keys():
                del modules[name]
                modules[f"{name}c"] = bytecode[name]
            files[archive] = zipped(modules)
        write_whole(_kept(), zipped(files))
    return files


def _compiled(files: Files) -> Files:
    """Bytecode, by the name of its source. Empty without a Node.js that runs Pyodide."""
    if not (node := fetching.find_node()):
        return {}
    with tempfile.TemporaryDirectory() as folder:
        for name, content in (files | {_COMPILER.name: _COMPILER.read_bytes()}).items():
            Path(folder, name).write_bytes(content)
        try:
            command = [node, _COMPILER.name]
            subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=_PATIENCE)
        except subprocess.SubprocessError:
            return {}
        compiled = json.loads(Path(folder, "compiled.json").read_bytes())
    return {name: base64.b64decode(text) for name, text in compiled.items()}
