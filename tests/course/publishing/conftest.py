import pytest

from course.publishing.editions import student_edition


@pytest.fixture
def unrun(monkeypatch):
    """Export starts no kernel. This is the list of the lessons that it would have run."""
    names = []

    def pretend(lesson, *, solutions):
        names.append(lesson.name)
        return student_edition(lesson)

    monkeypatch.setattr("course.publishing.export.run_with_frames", pretend)
    return names
