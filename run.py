"""Run a command in the course's own environment, setting that up first if need be.

    python run.py course start        open the course
    python run.py course present 5    or any other `course` command
    python run.py pytest              run the tests

It needs only Python and pip, and installs into .uv/ and .venv/ beside this file.
"""

from __future__ import annotations  # an old Python must get as far as main()

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")

OLDEST_PYTHON = (3, 11)
LEVELS = ["student", "teach", "test", "dev"]  # each has the packages of those before it
TEACHING_COMMANDS = ["assign", "build", "export", "mark", "present"]


def main(command: list[str]) -> None:
    if not command or command[0].startswith("-"):
        sys.exit(__doc__)
    if sys.version_info < OLDEST_PYTHON:
        hand_over([newer_python(), __file__, *command])
    prepare(level_for(command))

    # PYTHONPATH, because iCloud hides the .pth file that leads to the course, and Python skips it.
    for name, folder in [("PATH", PROGRAMS), ("PYTHONPATH", HERE)]:
        os.environ[name] = os.pathsep.join(filter(None, [str(folder), os.environ.get(name)]))
    os.environ["VIRTUAL_ENV"] = str(VENV)
    if command[0] == "course":  # its messages say what to type next
        os.environ["COURSE_COMMAND"] = "python run.py course"
    program = shutil.which(str(PROGRAMS / command[0])) or shutil.which(command[0])
    if program is None:
        sys.exit(f"There is no command '{command[0]}'.\n\n{__doc__}")
    hand_over([program, *command[1:]])


def level_for(command: list[str]) -> str:
    """Which packages `command` needs: a student's, or one of the extras in pyproject.toml."""
    program, *arguments = command
    if program == "course":
        return "teach" if arguments and arguments[0] in TEACHING_COMMANDS else "student"
    if program == "python":
        for_tests = any(word.startswith(("tests", "pytest")) for word in arguments)
        return "test" if for_tests else "student"
    return {"jupyter": "student", "ruff": "dev", "mypy": "dev"}.get(program, "test")


def prepare(level: str) -> None:
    """Make .venv ready for this Python and this level. If it is ready, no network is used."""
    same_python = describe(PYTHON) == describe(sys.executable)
    installed = installed_at(level)
    if same_python and requirements() in installed:
        return
    print("Installing the course's packages. This needs the network.", file=sys.stderr)
    if install(level) if same_python else install_afresh(level):
        return
    if not (installed and describe(PYTHON)):
        sys.exit(
            "The packages could not be installed: see the message above. Check the network, and "
            "run the same command again. Other ways: docs/students/installing.md"
        )
    print("That failed, so the packages that were installed earlier are used.", file=sys.stderr)


def describe(python: Path | str) -> str | None:
    """The version and platform of a Python, or None if it does not run."""
    code = "import sysconfig; print(sysconfig.get_config_vars('py_version_short', 'EXT_SUFFIX'))"
    try:
        return subprocess.check_output([python, "-Ic", code], stderr=subprocess.DEVNULL, text=True)
    except (OSError, subprocess.CalledProcessError):
        return None


def requirements() -> str:
    """A digest of what decides the contents of .venv. Dates and the folder's path play no part."""
    import tomllib

    settings = tomllib.loads((HERE / "pyproject.toml").read_text("utf-8-sig"))
    copied = sorted(HERE.glob("course/jupyter_config/**/*.*"))
    texts = [path.read_text("utf-8") for path in copied if path.suffix in (".json", ".py")]
    return hashlib.sha256(repr([settings["project"], texts]).encode()).hexdigest()


def installed_at(level: str) -> list[str]:
    """The digests that finished installs have left, at this level and above."""
    receipts = [VENV / f"installed-{each}.txt" for each in LEVELS[LEVELS.index(level) :]]
    return [receipt.read_text() for receipt in receipts if receipt.exists()]


def install(level: str) -> bool:
    """Add this level's packages to .venv, and say whether that worked."""
    wanted = "." if level == "student" else f".[{level}]"
    wheels_only = "--only-binary=:all:"  # few students have a compiler
    if not uv("pip", "install", "--python", str(PYTHON), wheels_only, "--editable", wanted):
        return False
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(VENV)}))
    for link in packages.glob("*matrix_regression*.pth"):
        link.write_text(os.path.relpath(HERE, packages))  # still right after the folder is moved
    (VENV / f"installed-{level}.txt").write_text(requirements())
    return True


def install_afresh(level: str) -> bool:
    """Make a new .venv for this Python. If that fails, things are left as they were."""
    earlier = HERE / ".venv-earlier"
    if VENV.exists():
        print(f"Making a new {VENV} for {sys.executable}", file=sys.stderr)
        shutil.rmtree(earlier, ignore_errors=True)
        try:
            VENV.rename(earlier)
        except OSError as error:  # Windows does not rename a folder that is in use
            print(f"{error}\nStop the course in any other window.", file=sys.stderr)
            return False
    done = False
    try:
        options = ["--quiet", "--relocatable", "--python", sys.executable]
        done = uv("venv", *options, str(VENV)) and install(level)
    finally:
        shutil.rmtree(earlier if done else VENV, ignore_errors=True)
        if not done and earlier.exists():
            earlier.rename(VENV)
    return done


def uv(*arguments: str) -> bool:
    """Run the installer, and say whether it succeeded."""
    return subprocess.call([find_uv(), *arguments], cwd=HERE) == 0


def find_uv() -> str:
    """Our own copy of the installer uv: a system's Python often lets pip install nowhere else."""
    home = HERE / ".uv"
    program = home / "bin" / ("uv.exe" if os.name == "nt" else "uv")
    if not program.exists():
        pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet", "install"]
        # The Microsoft Store's Python turns on --user, which cannot be combined with --target.
        if subprocess.call([*pip, "--no-user", "--upgrade", "--target", str(home), "uv>=0.9,<1"]):
            sys.exit(
                "pip could not fetch the installer uv: see the message above. Check the network, "
                "and run the same command again. Other ways: docs/students/installing.md"
            )
    return str(program)


def newer_python() -> str:
    """A Python that the course runs on: that of .venv, or another one that uv finds or fetches."""
    wanted = "{}.{}".format(*OLDEST_PYTHON)
    ask = ["run", "--no-project", f"--python=>={wanted}", "python", "-c"]
    code = "import sys; sys.stdout.buffer.write(sys._base_executable.encode())"
    try:
        return subprocess.check_output([find_uv(), *ask, code], cwd=HERE).decode()
    except subprocess.CalledProcessError:
        sys.exit(f"The course needs Python {wanted} or newer. Install it from python.org.")


def hand_over(command: list[str]) -> None:
    """End this program by running another."""
    if os.name == "posix":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the command to answer
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to continue.")
