"""run.py, with the real pip and uv, on a tiny project whose package index is a folder."""

import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
import uv

import run

PYPROJECT = """
[project]
name = "matrix-regression"
version = "1"
dependencies = ["sums"]
optional-dependencies = { teach = ["slides"] }
scripts = { course = "course:main" }

[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]

[tool.hatch.build.targets.wheel]
only-include = ["course"]
dev-mode-dirs = ["."]
shared-data = { "course/jupyter_config" = "etc" }

[tool.uv]
"""
BACKEND = f"""
import site
site.addsitedir({sysconfig.get_path("purelib")!r})
from hatchling.build import build_editable
"""
COURSE = """
import sums, sys
def main():
    print(sys.version, __file__, sys.argv[1:])
    sys.exit(3 if "fail" in sys.argv else 0)
"""
UV = "uv.exe" if os.name == "nt" else "uv"


def make_wheel(folder, name, files):
    about = f"{name}-0.9.dist-info"
    files = files | {
        f"{about}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 0.9\n",
        f"{about}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{about}/RECORD": "",
    }
    with zipfile.ZipFile(folder / f"{name}-0.9-py3-none-any.whl", "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)


class Laptop:
    """A download of the course, and a network that can be turned off."""

    def __init__(self, home):
        self.home, self.folder, self.online = home, home / "cours d'été", True
        self.index = home / "index"
        for folder in [self.index, self.folder / "course/jupyter_config", self.folder / ".uv/bin"]:
            folder.mkdir(parents=True)
        for name in ["sums", "slides"]:
            make_wheel(self.index, name, {f"{name}.py": ""})
        ours = Path(run.HERE, "pyproject.toml").read_text("utf-8")
        uv_settings = ours.partition("[tool.uv]")[2].partition("\n[")[0]
        self.write("pyproject.toml", PYPROJECT + uv_settings)
        self.write("backend.py", BACKEND)
        self.write("course/__init__.py", COURSE)
        self.write("course/jupyter_config/settings.json", "first")
        shutil.copy(run.__file__, self.folder)
        shutil.copy(uv.find_uv_bin(), self.folder / ".uv/bin" / UV)

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def run(self, *command, before="", **environment):
        """Run run.py from another folder. `before` is code that changes what it finds."""
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("UV_", "PIP_", "PYTHON"))}
        settings = {
            "UV_OFFLINE": "1",
            "UV_CACHE_DIR": str(self.home / "cache"),
            "UV_NO_CACHE": "0" if self.online else "1",
            "PIP_NO_INDEX": "1",
            "PYTHONUTF8": "1",
        }
        if self.online:
            settings |= dict.fromkeys(["UV_FIND_LINKS", "PIP_FIND_LINKS"], self.index.as_uri())
        code = f"import sys; sys.path[:0] = [{str(self.folder)!r}]; import run\n{before}\n"
        return subprocess.run(
            [sys.executable, "-c", code + "run.main(sys.argv[1:])", *command],
            cwd=self.home,
            env=kept | settings | environment,
            capture_output=True,
            encoding="utf-8",
        )

    def starts(self, **changes):
        """Check that `course start` runs this folder's code. Returns what run.py said."""
        result = self.run("course", "start", **changes)
        assert f"{self.folder / 'course' / '__init__.py'} ['start']" in result.stdout, result.stderr
        return result.stderr

    def find(self, pattern):
        (found,) = {path.resolve() for path in (self.folder / ".venv").rglob(pattern)}
        return found


@pytest.fixture
def new(tmp_path):
    yield Laptop(tmp_path.resolve())
    shutil.rmtree(tmp_path)  # each holds a copy of uv


@pytest.fixture
def installed(new):
    new.starts()
    return new


ANOTHER_PYTHON = "real = run.describe; run.describe = lambda p: p == sys.executable or real(p)"


def test_the_python_that_ran_it_is_used(new):
    new.write(".python-version", "3.8")
    assert new.run("course", "start", UV_PYTHON="3.8").stdout.startswith(sys.version)


def test_arguments_and_the_exit_code_pass_through(installed):
    result = installed.run("course", "fail", "a b", "--c")
    assert (result.returncode, result.stderr) == (3, "")
    assert "['fail', 'a b', '--c']" in result.stdout
    assert "There is no command 'cuorse'" in installed.run("cuorse").stderr


def test_advice_names_the_command_as_it_must_be_typed(installed):
    shutil.copy(run.HERE / "course/errors.py", installed.folder / "course")
    installed.write("course/__init__.py", "from .errors import COURSE\ndef main(): print(COURSE)")
    assert installed.run("course", "view").stdout == "python run.py course\n"


def test_a_failed_install_leaves_nothing_and_the_advice_works(new):
    new.online = False
    result = new.run("course", "start")
    assert result.returncode == 1
    assert "run the same command again" in result.stderr
    assert not list(new.folder.glob(".venv*"))
    new.online = True
    new.starts()


def test_a_broken_environment_is_replaced(installed):
    shutil.rmtree(installed.folder / ".venv" / run.PROGRAMS.name)
    installed.starts()
    assert [path.name for path in installed.folder.glob(".venv*")] == [".venv"]


def test_another_python_gets_a_new_environment_unless_that_fails(installed):
    installed.write(".venv/mark", "")
    installed.online = False
    assert "installed earlier are used" in installed.starts(before=ANOTHER_PYTHON)
    assert (installed.folder / ".venv/mark").exists()
    installed.online = True
    installed.starts(before=ANOTHER_PYTHON)
    assert not (installed.folder / ".venv/mark").exists()


def test_a_python_that_is_too_old_hands_over_to_a_newer_one(installed):
    assert installed.starts(before="sys.version_info = (3, 9)") == ""


def test_no_network_is_needed_after_a_move_or_an_edit_to_a_comment(installed):
    installed.online = False
    installed.folder = installed.folder.rename(installed.home / "moved")
    with (installed.folder / "pyproject.toml").open("a") as file:
        file.write("\n# touched\n")
    assert installed.starts() == ""
    # An editor runs the environment's Python without run.py.
    python = installed.folder / run.PYTHON.relative_to(run.HERE)
    subprocess.run([python, "-Ic", "import course"], check=True)


def test_an_upgrade_installs_new_packages_and_settings(installed):
    installed.write("course/jupyter_config/settings.json", "second")
    installed.starts()
    assert installed.find("settings.json").read_text() == "second"
    installed.write("pyproject.toml", PYPROJECT.replace('["sums"]', '["sums", "slides"]'))
    installed.starts()
    assert installed.find("slides.py")


def test_an_instructors_packages_come_when_needed_and_serve_a_student_too(new):
    new.run("course", "present", "5")
    assert new.find("slides.py")
    new.online = False
    assert new.starts() == ""


def test_a_students_packages_do_not_pass_for_an_instructors(installed):
    installed.online = False
    assert "could not be installed" in installed.run("course", "present", "5").stderr
    assert installed.starts() == ""


def test_the_course_is_found_when_python_skips_the_pth_file_as_in_icloud(installed):
    installed.find("*matrix_regression*.pth").unlink()
    assert installed.starts() == ""


def test_nothing_is_a_hard_link_which_onedrive_would_refuse(installed):
    assert installed.find("sums.py").stat().st_nlink == 1


def test_uv_is_fetched_when_pip_defaults_to_user_as_the_microsoft_stores_does(new):
    shutil.rmtree(new.folder / ".uv")
    make_wheel(new.index, "uv", {f"uv-0.9.data/scripts/{UV}": "fetched"})
    result = new.run(before="sys.exit(open(run.find_uv()).read())", PIP_USER="1")
    assert result.stderr.splitlines()[-1] == "fetched"


@pytest.mark.parametrize(
    ("command", "level"),
    [
        ("course start", "student"),
        ("course progress", "student"),
        ("course", "student"),
        ("jupyter lab notebooks", "student"),
        ("python", "student"),
        ("course present 5", "teach"),
        ("pytest", "test"),
        ("python -m tests.benchmarks.waits", "test"),
        ("mypy", "dev"),
    ],
)
def test_each_command_installs_only_what_it_needs(command, level):
    assert run.level_for(command.split()) == level
