"""The `course` command. Each subcommand imports what it needs, so that --help is quick."""

from collections.abc import Container, Sequence
from pathlib import Path
from typing import Any

import click

from course.errors import CourseError

# What the `teach` extra installs, by the names it is imported under.
_TEACHING_MODULES = {
    "bs4",
    "docutils",
    "furo",
    "jupytext",
    "playwright",
    "sphinx",
    "sphinx_mathjax_offline",
    "sphinx_revealjs",
    "tqdm",
    "voila",
}
_PASS_ON_OPTIONS = {"ignore_unknown_options": True}
_OWN_FOLDER = "my-course"
_FILE = click.Path(dir_okay=False, path_type=Path)
_FOLDER = click.Path(file_okay=False, path_type=Path)


class _Commands(click.Group):
    """Reports the failures that a user can put right as a message, without a traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (CourseError, OSError) as error:
            raise click.ClickException(str(error)) from None
        except ModuleNotFoundError as error:
            if (error.name or "").partition(".")[0] not in _TEACHING_MODULES:
                raise
            raise click.ClickException(
                f"This command needs the instructor's packages ({error.name} is missing). "
                "In the course's folder, run\n"
                f"  python run.py course {ctx.invoked_subcommand} ...\n"
                "or install them with\n"
                '  python -m pip install ".[teach]"'
            ) from None


def _word_and_options(
    arguments: Sequence[str], flags: Container[str], name: str, default: str | None = None
) -> tuple[str, list[str]]:
    """Separate our one argument from another program's options, which may stand on either side.

    A word after an option is that option's value, unless the option is one of the `flags`.
    """
    words: list[str] = []
    options: list[str] = []
    is_value = False
    for argument in arguments:
        is_option = argument.startswith("-")
        (options if is_option or is_value else words).append(argument)
        is_value = is_option and "=" not in argument and argument.lstrip("-") not in flags
    if len(words) > 1:
        raise click.UsageError(
            f"Give one {name}, not {len(words)}: {', '.join(words)}. "
            "Put quotes round a name that has spaces."
        )
    if words:
        return words[0], options
    if default is None:
        raise click.UsageError(f"Name the {name}, before any option.")
    return default, options


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="matrix-regression")
def main() -> None:
    """Putting the Hat on Y: linear regression in matrix form.

    A LESSON is a number (5), a name (hat_matrix) or the path of your own lesson file.
    """


@main.command(context_settings=_PASS_ON_OPTIONS)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[FOLDER] [LAB OPTIONS]")
def start(arguments: tuple[str, ...]) -> None:
    """Open your own copy of the course in JupyterLab.

    The notebooks are copied to FOLDER (default: my-course), never over a file that is there.
    The lesson that you worked on last is opened.
    Options, such as --no-browser or --port=9000, go to JupyterLab.
    """
    from jupyterlab.labapp import LabApp

    from course.start import start

    folder, options = _word_and_options(arguments, LabApp.flags, "FOLDER", default=_OWN_FOLDER)
    start(Path(folder), options)


@main.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[FOLDER]...")
@click.option(
    "--class/--student",
    "is_class",
    default=None,
    help="Say that a folder holds one folder or notebook for each student, "
    "or that everything named is one student's.",
)
@click.option("--all", "every_lesson", is_flag=True, help="List lessons not yet begun too.")
@click.option("--csv", "class_csv", type=_FILE, help="Also write a row for each student.")
@click.option("--exercises-csv", type=_FILE, help="Also write a row for each exercise.")
def progress(
    paths: tuple[Path, ...],
    is_class: bool | None,
    every_lesson: bool,
    class_csv: Path | None,
    exercises_csv: Path | None,
) -> None:
    """Show which exercises are done, and what is next.

    It reads the saved notebooks in FOLDER (default: my-course), and runs none of them.
    Name several students' folders or notebooks to get a table of the class.
    """
    from course.progress.command import show_progress

    if not paths:
        is_inside = not Path(_OWN_FOLDER).exists() and any(Path().glob("*.ipynb"))
        paths, is_class = (Path() if is_inside else Path(_OWN_FOLDER),), bool(is_class)
    show_progress(paths, is_class, class_csv, exercises_csv, every_lesson=every_lesson)


@main.command()
@click.argument("lessons", nargs=-1, metavar="[LESSON]...")
@click.option("--check", is_flag=True, help="Only report out-of-date notebooks and dead links.")
@click.option("--force", is_flag=True, help="Run unchanged lessons too.")
def build(lessons: tuple[str, ...], check: bool, force: bool) -> None:
    """Turn lessons into students' notebooks.

    The course's lessons go to notebooks/; your own lesson file gets a notebook beside it.
    A notebook that someone has typed in is never replaced.
    """
    from course.assessment.homework_files import refuse_homework
    from course.publishing import build
    from course.publishing.lessons import find_lessons

    chosen = find_lessons(lessons)
    refuse_homework(chosen)
    if check:
        build.check(chosen)
    built = [] if check else build.build(chosen, force=force)
    for lesson in built:
        click.echo(f"Built {lesson.notebook_path}")
    if len(built) < len(chosen):
        click.echo(f"{len(chosen) - len(built)} of {len(chosen)} already up to date.")


@main.command(context_settings=_PASS_ON_OPTIONS)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="LESSON [VOILA OPTIONS]")
def present(arguments: tuple[str, ...]) -> None:
    """Show a lesson as live slides, with working explorers.

    Options, such as --no-browser or --port=9000, go to Voilà.
    """
    from voila.app import Voila

    from course.publishing.lessons import find_lesson
    from course.publishing.present import present

    lesson, options = _word_and_options(arguments, Voila.flags, "LESSON")
    present(find_lesson(lesson), options)


@main.command()
@click.argument("lessons", nargs=-1, metavar="[LESSON]...")
@click.option("--to", "folder", required=True, type=_FOLDER, help="The folder to write.")
@click.option("--solutions", is_flag=True, help="Include the answers and instructor's notes.")
@click.option(
    "--pdf/--no-pdf", "pdfs", default=True, help="Print the handouts, which needs Chromium."
)
@click.option(
    "--publish-answers",
    is_flag=True,
    help="Let students check your own lessons' exercises in the page. "
    "This publishes their answers, and the data that those lessons read.",
)
@click.option("--force", is_flag=True, help="Run unchanged lessons too.")
def export(lessons: tuple[str, ...], folder: Path, **options: bool) -> None:
    """Write the book, with slides, PDF handouts and notebooks.

    Without --solutions the folder is safe to publish.
    Exporting to the same folder again runs only the lessons that have changed.
    """
    from course.assessment.homework_files import refuse_homework
    from course.publishing.export import export
    from course.publishing.lessons import find_lessons

    chosen = find_lessons(lessons)
    refuse_homework(chosen)
    export(chosen, folder, **options)


@main.command()
@click.argument("folder", default="site", type=_FOLDER)
@click.option("--port", default=8642, type=click.IntRange(0, 65535), show_default=True)
@click.option("--browser/--no-browser", default=True, help="Open it in your web browser.")
def view(folder: Path, port: int, browser: bool) -> None:
    """Show an exported site, with its explorers and exercises live.

    FOLDER (default: site) is served to this computer only.
    """
    from course.publishing.book.viewing import view

    view(folder, port, browser=browser)


@main.command()
@click.argument("file", type=_FILE, metavar="HOMEWORK.py")
@click.option("--to", "folder", required=True, type=_FOLDER, help="The folder to write.")
@click.option(
    "--variants",
    type=click.IntRange(1, 500),
    help="Print this many exam papers and their keys, in place of the notebook.",
)
def assign(file: Path, folder: Path, variants: int | None) -> None:
    """Write a homework's notebook for the class, or exam papers.

    The notebook and the papers hold no solution.
    """
    from course.assessment.assign import assign
    from course.assessment.homework_files import find_homework
    from course.assessment.solving import Homework

    homework, folder = Homework(find_homework(file)), folder.expanduser()
    if variants:
        from course.assessment.papers import print_papers

        print_papers(homework, folder, variants)
        click.echo(f"Wrote the papers to {folder / 'papers'}, and their keys to {folder / 'keys'}.")
    else:
        click.echo(f"Wrote {assign(homework, folder)}. Hand it out, and keep {file.name} private.")


@main.command()
@click.argument("file", type=_FILE, metavar="HOMEWORK.py")
@click.argument("submissions", type=click.Path(path_type=Path))
@click.option("--to", "folder", required=True, type=_FOLDER, help="The folder to write.")
@click.option("--roster", type=_FILE, help="A CSV file of the class's ids, and their names.")
@click.option("--accept-edits", is_flag=True, help="Mark copies assigned before you edited it.")
@click.option(
    "--recorded-data",
    is_flag=True,
    help="Where a notebook's data differ from yours, mark it on its own.",
)
def mark(
    file: Path,
    submissions: Path,
    folder: Path,
    roster: Path | None,
    accept_edits: bool,
    recorded_data: bool,
) -> None:
    """Mark a folder or zip of homework notebooks.

    Your solution is run for each id. No student's code is run.
    Marks that you typed in the folder's CSV files are kept.
    """
    from course.assessment import reports
    from course.assessment.homework_files import find_homework
    from course.assessment.marking import Marking
    from course.assessment.roster import Roster
    from course.assessment.solving import Homework

    class_list = Roster(roster.expanduser()) if roster else None
    marking = Marking(Homework(find_homework(file)), class_list, accept_edits, recorded_data)
    marking.run(submissions.expanduser(), folder.expanduser())
    click.echo("\n".join(reports.outcome(folder, marking)))
