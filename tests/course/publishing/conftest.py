import pytest

from course.publishing.editions import instructor_edition, student_edition


@pytest.fixture(autouse=True)
def manifests(tmp_path_factory, monkeypatch):
    """The folder where export keeps its manifests, which is not the user's own."""
    folder = tmp_path_factory.mktemp("manifests")
    monkeypatch.setattr("course.publishing.manifest.manifests_folder", lambda: folder)
    return folder


@pytest.fixture(autouse=True)
def without_python(monkeypatch):
    """A site is written without Pyodide, which is large. test_runtime.py covers that."""
    monkeypatch.setattr("course.publishing.export.write_assets", lambda folder: "")


@pytest.fixture
def site(tmp_path):
    return tmp_path / "site d'été"


@pytest.fixture
def unrun(monkeypatch):
    """Export starts no kernel. This is the list of the lessons that it would have run."""
    names = []

    def pretend(lesson, *, solutions):
        names.append(lesson.name)
        return (instructor_edition if solutions else student_edition)(lesson)

    monkeypatch.setattr("course.publishing.export.run_with_frames", pretend)
    return names
