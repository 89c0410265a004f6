"""What `course present` does before a browser asks for the slides."""

import os
from unittest.mock import Mock

import pytest
from voila.app import Voila

from course.publishing import preview
from course.publishing.editions import instructor_edition

LESSON = "# %% [markdown]\n# # Hats\n#\n# Aubergine ![A hat](hat.svg)\n"


@pytest.fixture
def runs(monkeypatch):
    """Stands in for the kernel, and lists the lessons run."""
    names = []

    def pretend(lesson, *, solutions):
        names.append(lesson.name)
        return instructor_edition(lesson)

    monkeypatch.setattr(preview, "run_with_frames", pretend)
    return names


def test_a_lesson_that_fails_is_not_presented(write_lesson, course):
    write_lesson("# %%\nbroken = 1 / 0\n")
    result = course("present", "5", "--no-browser")
    assert result.exit_code == 1
    assert all(part in result.output for part in ("05_hat_matrix.py", "broken =", "ZeroDivision"))


def test_the_preview_is_kept_until_the_lesson_or_its_picture_changes(write_lesson, runs):
    lesson = write_lesson(LESSON)
    picture = lesson.path.with_name("hat.svg")
    picture.write_text("abc")
    preview.preview_of(lesson)
    assert b"Aubergine" in preview.preview_of(lesson)
    assert len(runs) == 1

    picture.write_text("xyz")
    assert b"base64,eHl6" in preview.preview_of(lesson)
    write_lesson(LESSON.replace("Aubergine", "Fennel"))
    assert b"Fennel" in preview.preview_of(lesson)


def test_no_option_or_voila_json_opens_the_server_up(write_lesson, course, runs, monkeypatch):
    lesson, servers = write_lesson("# %%\n1"), []
    monkeypatch.chdir(lesson.path.parent)
    lesson.path.with_name("voila.json").write_text('{"Voila": {"token": ""}}')
    monkeypatch.setattr("os.environ", dict(os.environ))
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("course.publishing.present.IOLoop", Mock())
    monkeypatch.setattr(Voila, "start", lambda server: servers.append(server))
    assert course("present", "5", "--Voila.ip=localhost").exit_code == 0
    assert [(each.ip, each.token, each.auto_token) for each in servers] == [
        ("127.0.0.1", None, True)
    ]
