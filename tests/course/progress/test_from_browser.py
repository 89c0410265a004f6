"""`course progress` on the files that the book saves."""

import json

import pytest

from course.exercises.catalogue import by_lesson
from course.progress.from_browser import FORMAT

FIRST, SECOND, THIRD, *_ = by_lesson()["05_hat_matrix"]


def save(path, statuses, **answers):
    path.parent.mkdir(exist_ok=True)
    work = {"format": FORMAT, "statuses": statuses, "answers": answers}
    path.write_text(json.dumps(work), "utf-8")
    return path


@pytest.mark.parametrize("named", ["", "renamed (1).json"])
def test_the_file_counts_by_itself_or_in_a_folder(course, tmp_path, named):
    save(tmp_path / "renamed (1).json", {FIRST: "correct", SECOND: "wrong", THIRD: ["odd"]})
    (tmp_path / "settings.json").write_text("{}")
    result = course("progress", tmp_path / named)
    assert "Done: 1 of" in result.output
    assert f"Next: {SECOND}, in lesson 05_hat_matrix." in result.output
    assert "Skipped" not in result.output


def test_next_is_in_the_lesson_that_was_answered_last(course, tmp_path):
    early, late = by_lesson()["02_simulated_data"][0], by_lesson()["07_quadratic_terms"][0]
    answers = {early: {"at": 1}, FIRST: {"at": 3}, late: {"at": 2}}
    file = save(tmp_path / "work.json", dict.fromkeys(answers, "correct"), **answers)
    assert f"Next: {SECOND}, in lesson 05_hat_matrix." in course("progress", file).output


def test_a_class_may_hand_in_one_file_each(course, tmp_path):
    for student, done in [("ada", [FIRST, SECOND]), ("bo", [SECOND]), ("cy", [THIRD])]:
        save(tmp_path / f"{student}.json", dict.fromkeys(done, "correct"))
    assert "--class" in course("progress", tmp_path).output
    rows = [line.split() for line in course("progress", tmp_path, "--class").output.splitlines()]
    assert ["ada", "2", "2"] in rows
    assert ["bo", "1", "1"] in rows


def test_half_a_file_is_named_and_skipped(course, tmp_path):
    file = save(tmp_path / "work.json", {FIRST: "correct"})
    file.write_text(file.read_text()[:-20])
    assert "work.json: it is damaged" in course("progress", tmp_path).output
