"""Which exercises are done, according to saved notebooks. See docs/students/progress.md.

`records` reads a student's files, and `students` decides whose files are whose. `syllabus` groups
the exercises. `one_student` and `whole_class` word the results, and open no file.
"""

from pathlib import Path

from course.progress.one_student import Report
from course.progress.records import read_record


def show(folder: str | Path = ".") -> Report:
    """What is done and what is next, from the notebooks saved in `folder`.

    Make this call the last line of a cell.
    """
    return Report(read_record("", [Path(folder).expanduser()]))
