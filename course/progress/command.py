"""`course progress`: read the files named, print the result, and write it as CSV if asked."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from course.errors import COURSE, CourseError
from course.files import write_whole
from course.progress import whole_class
from course.progress.one_student import Report, skipped_lines
from course.progress.students import has_copies, read_students
from course.progress.syllabus import lessons_for
from course.text_tables import Rows, as_csv, printable


def show_progress(
    paths: Sequence[Path],
    is_class: bool | None,
    class_csv: Path | None,
    exercises_csv: Path | None,
    *,
    every_lesson: bool,
) -> None:
    paths = [path.expanduser() for path in paths]
    if not any(path.exists() for path in paths):
        raise CourseError(
            f"There is no {paths[0].absolute()}. Name the folder that holds the notebooks, "
            f"or run `{COURSE} start` to make it."
        )
    everyone, as_class = read_students(paths, is_class)
    records = [record for record in everyone if record.files]
    for record in everyone:
        for line in skipped_lines(record):
            click.echo(line, err=True)
        if as_class and not record.files and not record.skipped:
            click.echo(f"Skipped {printable(record.student)}: it holds no notebook.", err=True)
    if not records:
        raise CourseError("No notebook could be read there.")

    lessons = lessons_for(records)
    if as_class:
        click.echo(whole_class.summary(records, lessons))
    else:
        name = paths[0].resolve().name.removesuffix(".ipynb").removesuffix(".json")
        records = [replace(records[0], student=name)]
        report = Report(records[0])
        click.echo(report.as_text(every_lesson=every_lesson))
        if report.begun and report.not_begun and not every_lesson:
            click.echo("To list the lessons and problem sets that you have not begun, add --all.")
        if is_class is None and has_copies(records[0]):
            click.echo("Copies of a lesson count as one student's. For a class, add --class.")
    if class_csv:
        _write_csv(class_csv, whole_class.student_rows(records, lessons))
    if exercises_csv:
        _write_csv(exercises_csv, whole_class.exercise_rows(records, lessons))


def _write_csv(path: Path, table: Rows) -> None:
    """Only an earlier table of the same kind is replaced."""
    path = path.expanduser()
    if path.exists():
        opening = as_csv([table[0][:4]]).rstrip()
        with path.open("rb") as file:
            if file.read(len(opening)) != opening:
                raise CourseError(f"{path} holds something else, so it was kept. Use another name.")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_whole(path, as_csv(table))
    except PermissionError:
        raise CourseError(
            f"{path} cannot be written. Close it in your spreadsheet, or use another name."
        ) from None
    click.echo(f"Wrote {path}")
