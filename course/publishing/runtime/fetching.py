"""Get Pyodide and its NumPy with npm and pip, once, and keep them for later exports."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from course.errors import CourseError
from course.files import write_whole

PYODIDE, NUMPY = "314.0.8", "2.6.0"
_PLATFORM, _PYTHON = "pyemscripten_2026_0_wasm32", "314"
PYODIDE_FILE = f"pyodide-{PYODIDE}.tgz"
NUMPY_FILE = f"numpy-{NUMPY}-cp{_PYTHON}-cp{_PYTHON}-{_PLATFORM}.whl"
_SHA256 = {
    PYODIDE_FILE: "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    NUMPY_FILE: "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
}

SETTING = "COURSE_NPM"
HOW_TO_GET_NPM = (
    f"Install Node.js, which includes npm, or set {SETTING} to the full path of npm. "
    "Then export again."
)
_USUAL_PLACES = ["/opt/homebrew/bin/npm", "/usr/local/bin/npm", "%PROGRAMFILES%/nodejs/npm.cmd"]
_PATIENCE = 300  # seconds for one download


def find_npm() -> Path | None:
    """The npm that COURSE_NPM names, else one on PATH or in a usual place, else None."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return Path(found)
        raise CourseError(f"{SETTING} is set to '{chosen}', which is not a program.")
    # conda puts it beside Python, in an environment that may not be activated.
    for candidate in ["npm", str(Path(sys.executable).with_name("npm")), *_USUAL_PLACES]:
        if found := shutil.which(os.path.expandvars(candidate)):
            return Path(found)
    return None


def find_node() -> str | None:
    """Node.js, which comes with npm."""
    npm = find_npm()
    return shutil.which("node", path=_path_with(npm)) if npm else None


def _path_with(program: Path) -> str:
    """npm starts the node that is beside it, so its folder must be on PATH."""
    return os.pathsep.join([os.environ.get("PATH", ""), str(program.parent)])


def cache_folder() -> Path:
    return platformdirs.user_cache_path("matrix-regression", appauthor=False)


def pyodide() -> Path:
    """The npm package. Raises CourseError if it is not kept and cannot be fetched."""
    if not _is_right(cache_folder() / PYODIDE_FILE):
        if not (npm := find_npm()):
            raise CourseError(f"It is fetched with npm, which was not found. {HOW_TO_GET_NPM}")
        _fetch(PYODIDE_FILE, "npm", [str(npm), "pack", f"pyodide@{PYODIDE}", "--fetch-retries=0"])
    return cache_folder() / PYODIDE_FILE


def numpy() -> Path:
    """NumPy's wheel for Pyodide. Raises CourseError likewise."""
    if not _is_right(cache_folder() / NUMPY_FILE):
        target = [f"--platform={_PLATFORM}", f"--python-version={_PYTHON}", "--only-binary=:all:"]
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--retries=1"]
        _fetch(NUMPY_FILE, "pip", [*pip, *target, f"numpy=={NUMPY}"])
    return cache_folder() / NUMPY_FILE


def _is_right(file: Path) -> bool:
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == _SHA256[file.name]


def _fetch(name: str, client: str, command: Sequence[str]) -> None:
    advice = "The first export needs the network. Check the connection, and export again."
    with tempfile.TemporaryDirectory() as folder:
        try:
            subprocess.run(
                command,
                cwd=folder,
                env=os.environ | {"PATH": _path_with(Path(command[0]))},
                capture_output=True,
                check=True,
                timeout=_PATIENCE,
            )
        except subprocess.CalledProcessError as error:
            said = error.stderr.decode(errors="replace").strip().splitlines()[:3]
            quoted = "".join(f"\n  | {line}" for line in said)
            raise CourseError(f"{client} could not fetch {name}.{quoted}\n{advice}") from None
        except subprocess.TimeoutExpired:
            raise CourseError(f"{client} took too long to fetch {name}. {advice}") from None
        fetched = Path(folder, name)
        if not _is_right(fetched):
            raise CourseError(
                f"What {client} fetched is not the expected {name}, so it was not used. "
                f"Check which registry {client} is set to use, and export again."
            )
        cache_folder().mkdir(parents=True, exist_ok=True)
        write_whole(cache_folder() / name, fetched.read_bytes())
