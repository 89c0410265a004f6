"""The one kind of failure that the `course` command reports without a traceback."""

import os

# What the user types to run the command, for the advice in messages. run.py sets it.
COURSE = os.environ.get("COURSE_COMMAND", "course")


class CourseError(Exception):
    """Something the user can put right. The message says what went wrong and what to do."""
