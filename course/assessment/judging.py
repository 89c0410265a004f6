"""The mark that one answer earns."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from course.assessment.keys import Key
from course.assessment.sheets import GivenMark
from course.assessment.submissions import NotMarked, Submission

UNANSWERED = "No answer was recorded."


@dataclass(frozen=True)
class MarkedAnswer:
    """One student's result on one question."""

    mark: GivenMark = None  # None until the lecturer gives one
    message: str = ""
    answer: Any = None
    key: Key | None = None
    comment: str = ""
    needs_a_reader: bool = False  # it earned 0, and may be right in another form


def judged(name: str, key: Key, work: Submission) -> MarkedAnswer:
    answer = work.answers.get(name)
    if name in work.for_other_id:
        return MarkedAnswer(message="This cell was last run with the data of another id.")
    if answer is None:
        return MarkedAnswer(0, UNANSWERED, key=key)
    if key.kind == "written":
        return MarkedAnswer(None, "", answer, key)
    try:
        with np.errstate(all="ignore"):
            fault = key.fault(answer)
            needs_a_reader = bool(fault) and key.needs_a_reader(answer)
    except Exception as error:  # from the instructor's own requirements
        raise NotMarked(f"The scheme for {name} failed on its answer: {error}") from None
    mark = 0 if fault else key.marks
    return MarkedAnswer(mark, fault or "", answer, key, needs_a_reader=needs_a_reader)
