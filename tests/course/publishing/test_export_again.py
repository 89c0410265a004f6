"""A second export runs only the lessons that need it, and leaves no page out of date."""

import shutil
import sys
from contextlib import nullcontext

import pytest

from course import locations
from course.errors import CourseError
from course.publishing import dependencies, reads, running
from course.publishing import export as exporting
from course.publishing.editions import student_edition
from course.publishing.lessons import Lesson

HATS, COATS, SET = "05_hat_matrix", "06_next", "05_problems"
EXERCISES = 'from course.exercises import Value\nEXERCISES = {"felt": Value(right=1)}\n'


def prose(*lines):
    return "# %% [markdown]\n" + "".join(f"# {line}\n" for line in lines)


def files(folder):
    paths = filter(lambda path: path.is_file(), folder.rglob("*"))
    return {path.relative_to(folder): path.read_bytes() for path in paths}


@pytest.fixture
def export(course, site, write_lesson, unrun):
    """Exports a course of three files, and gives the names of those that were run."""
    (locations.LESSONS / "problems").mkdir()
    (locations.LESSONS / "hat.svg").write_text("<svg/>")
    links = "[On](06_next.ipynb), [later](07_new.ipynb), ![A hat](hat.svg)"
    write_lesson(prose("# Hats", links) + '\n# %%\ncheck("felt", 1)\n')
    write_lesson(prose("# Coats", "## Glossary", "Zucchini."), COATS)
    write_lesson(EXERCISES, f"{COATS}.exercises")
    write_lesson(prose("# Problems", "[Read](../05_hat_matrix.ipynb)"), f"problems/{SET}")

    def export(*words, to=site):
        unrun.clear()
        result = course("export", "--to", to, *(words or ["--no-pdf"]))
        export.said, export.failed = result.output, bool(result.exit_code)
        return sorted(unrun)

    return export


def edit(name, old, new):
    path = locations.LESSONS / name
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_after_each_change_the_folder_is_that_of_a_first_export(export, site, write_lesson):
    def cut_short(name):
        (site / name).write_bytes((site / name).read_bytes()[:-50])

    changes = [
        (lambda: edit(f"{COATS}.py", "Zucchini", "Fennel"), [COATS]),
        (lambda: edit(f"{COATS}.py", "Coats", "Cloaks"), [COATS]),  # in every page's side bar
        (lambda: edit("hat.svg", "<svg/>", "<svg></svg>"), [HATS]),
        (lambda: edit(f"{COATS}.exercises.py", "=1", "=2"), [HATS, COATS]),
        (lambda: write_lesson(prose("# New"), "07_new"), ["07_new"]),
        (lambda: [(site / f"{SET}.ipynb").unlink(), cut_short(f"{HATS}.html")], [HATS, SET]),
        (lambda: [cut_short(f"{COATS}.slides.html"), cut_short("search.html")], [COATS]),
        (lambda: shutil.rmtree(site / "book-assets"), []),
        (lambda: [path.unlink() for path in site.parent.rglob("07_new.*")], []),
    ]
    export()
    for number, (change, run) in enumerate(changes):
        change()
        assert export() == run
        assert export("--no-pdf", to=(fresh := site.with_name(f"fresh {number}")))
        assert files(site) == files(fresh)


def test_it_says_what_it_did_and_rewrites_no_other_page(export, site):
    export()
    assert "Exported 2 lessons and 1 problem set." in export.said
    written = (site / f"{HATS}.html").stat().st_mtime_ns
    assert export() == []
    assert "No lesson has changed." in export.said

    edit(f"{COATS}.py", "Zucchini", "Fennel")
    export()
    assert "Exported 06_next. Already up to date: 1 lesson and 1 problem set" in export.said
    assert (site / f"{HATS}.html").stat().st_mtime_ns == written
    assert export("6", "--no-pdf", "--force") == [COATS]

    (locations.LESSONS / f"{COATS}.py").unlink()
    export()
    assert "still holds 06_next, whose lesson file is gone" in export.said


def test_other_software_or_a_lost_manifest_runs_everything(
    export, manifests, tmp_path, monkeypatch
):
    ours, libraries = tmp_path / "helpers", tmp_path / "libraries"
    ours.mkdir()
    (libraries / "numpy-2.2.dist-info").mkdir(parents=True)
    monkeypatch.setattr(dependencies, "PACKAGES", [ours])
    monkeypatch.setattr(sys, "path", [*sys.path, str(libraries)])
    (ours / "fit.py").write_text("a")
    export("6", "--no-pdf")
    for change in [
        lambda: (ours / "fit.py").write_text("b"),
        lambda: (libraries / "numpy-2.2.dist-info").rename(libraries / "numpy-2.3.dist-info"),
        lambda: next(manifests.iterdir()).write_text('"cut'),
    ]:
        change()
        assert export("6", "--no-pdf") == [COATS]


def test_a_lesson_that_failed_is_run_again(export, monkeypatch):
    def fail(lesson, **_):
        raise CourseError("The network is down.")

    export()
    with monkeypatch.context() as patch:
        patch.setattr(exporting, "run_with_frames", fail)
        export("6", "--no-pdf", "--force")
    assert export.failed
    assert export() == [COATS]


def test_only_a_changed_lesson_is_printed_and_a_failed_print_is_made_up(export, site, monkeypatch):
    printed = []

    def print_pdf(html):
        if "Jam" in html and "jammed" not in printed:
            printed.append("jammed")
            raise CourseError("The printer stopped.")
        printed.append(html)
        return (
            f"/Title <FEFF{' · Putting the Hat on Y'.encode('utf-16-be').hex().upper()}>".encode()
        )

    monkeypatch.setattr(exporting, "find_chromium", lambda: locations.LESSONS / "hat.svg")
    monkeypatch.setattr(
        "course.publishing.decks.printing.printer", lambda _: nullcontext(print_pdf)
    )
    export()
    assert len(export("--pdf")) == len(printed) == 3

    edit(f"{COATS}.py", "Zucchini", "Jam")
    assert export("--pdf") == [COATS]
    assert export.failed
    assert not (site / f"{COATS}.pdf").exists()
    assert export("--pdf") == [COATS]
    assert len(printed) == 5

    assert len(export("--no-pdf")) == 3
    assert list(site.glob("*.pdf")) == []


def test_leaving_out_publish_answers_takes_them_back(export, tmp_path):
    (own := tmp_path / "own.py").write_text(prose("# Own"))
    export("6", own, "--no-pdf", "--publish-answers")
    assert export("6", own, "--no-pdf") == ["own"]


def test_an_unchanged_lesson_does_not_make_the_instructors_folder_public(export):
    export("--no-pdf", "--solutions")
    assert export("--no-pdf", "--solutions") == []
    export()
    assert "not be safe to publish" in export.said


@pytest.mark.parametrize(
    ("code", "name"), [("Path('weeks').glob('*')", "weeks"), ("Path(f'week{1}').exists()", "week1")]
)
def test_a_lesson_is_run_again_when_what_it_looked_for_is_there(export, tmp_path, code, name):
    (own := tmp_path / "own.py").write_text(f"# %%\n{code}")
    export(own, "--no-pdf")
    (tmp_path / name).mkdir()
    assert export(own, "--no-pdf") == ["own"]


def test_a_live_folder_that_lost_a_file_is_still_ours(export, site):
    export("6", "--no-pdf")
    (site / "live").mkdir()
    (site / "live/worker.js").touch()
    export("6", "--no-pdf")
    assert not export.failed


def test_a_solution_that_check_rejects_is_named_at_every_export(export, monkeypatch):
    monkeypatch.setattr(exporting, "rejected_solutions", lambda *_: ["It is wrong."])
    export("6", "--no-pdf", "--solutions")
    assert export("6", "--no-pdf", "--solutions") == [COATS]


def test_a_manifest_is_deleted_after_its_folder(export, site, manifests):
    export("6", "--no-pdf")
    shutil.rmtree(site)
    export("6", "--no-pdf", to=site.with_name("other"))
    assert len(list(manifests.iterdir())) == 1


READER = """# %%
from pathlib import Path

import tools
from course import check

Path(__import__('tempfile').mkdtemp(), 'kept.csv').write_text('1')
print(Path("../far" + "." + "csv").read_text(), tools.NUMBER, len(list(Path("weeks").glob("*"))))
check("missing-leverage", ...)
"""


@pytest.fixture
def own(tmp_path):
    """A lesson that reads files which its text does not name."""
    (tmp_path / "class/weeks").mkdir(parents=True)
    (tmp_path / "far.csv").write_text("aubergine")
    (tmp_path / "class/tools.py").write_text("from deeper import NUMBER")
    (tmp_path / "class/deeper.py").write_text("NUMBER = 1")
    (tmp_path / "class/own.py").write_text(READER)
    return Lesson(tmp_path / "class/own.py")


def read_by(lesson):
    with reads.noting() as read:
        running.run(student_edition(lesson), lesson)
    return read


def test_what_a_kernel_reads_is_noted_and_nothing_else(own):
    folder, read = own.path.parent, read_by(own)
    (folder / "next week.py").touch()
    assert reads.are_unchanged(read)
    assert [path for path in read if path.endswith(".exercises.py")] == [
        str(locations.LESSONS / "05_hat_matrix.exercises.py")
    ]
    assert str(locations.LESSONS) not in read
    for name in ("../far.csv", "tools.py", "deeper.py"):
        before = (folder / name).read_bytes()
        (folder / name).write_bytes(before + b"0")
        assert not reads.are_unchanged(read)
        (folder / name).write_bytes(before)
    (folder / "weeks/1.csv").touch()
    assert not reads.are_unchanged(read)


def test_a_lesson_that_lists_the_exercises_depends_on_which_lessons_there_are(own):
    own.path.write_text("# %%\nfrom course.exercises.catalogue import by_lesson\nby_lesson();")
    assert str(locations.LESSONS) in read_by(own)


def test_a_lesson_that_starts_another_program_is_never_taken_as_unchanged(own):
    own.path.write_text("# %%\nimport subprocess, sys\nsubprocess.run([sys.executable, '-V'])")
    assert not reads.are_unchanged(read_by(own))


def test_an_own_lesson_follows_its_data_and_the_site_holds_no_path(own, course, site, tmp_path):
    own.path.write_text(
        READER.replace("check(", "# check(").replace("from course", "# from course")
    )

    def export():
        return course("export", own.path, "--to", site, "--no-pdf").output

    export()
    assert "No lesson has changed" in export()
    (tmp_path / "far.csv").write_text("fennel")
    export()
    published = b"".join(files(site).values())
    assert b"fennel 1 0" in published
    assert b"aubergine" not in published
    assert tmp_path.name.encode() not in published
