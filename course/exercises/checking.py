"""`check`: feedback on an answer, then on request hints and the worked solution."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from course.exercises import cells_above
from course.exercises.catalogue import find
from course.exercises.feedback import Feedback, show_verdict

if TYPE_CHECKING:  # a lesson's first cell need not wait for it
    from course.exercises.kinds import Exercise


class Check:
    """Call check(name, answer), check.hint(name) or check.solution(name)."""

    def __init__(
        self, find: Callable[[str], "Exercise"] = find, show: Callable[..., None] = show_verdict
    ) -> None:
        self._find, self._show = find, show  # a web page has its own way to do each
        self._hints_shown: Counter[str] = Counter()

    def __call__(self, name: str, answer: object) -> None:
        """Say whether the answer is right and, if it is not, what is wrong."""
        exercise = self._find(name)
        feedback = exercise.judge(answer)
        if feedback.unknown_name and cells_above.defined_above_exercise(
            feedback.unknown_name, name
        ):
            feedback = cells_above.not_checked(name, feedback.unknown_name)
        elif feedback.status in ("wrong", "unattempted"):
            feedback = replace(feedback, next_step=_offer(exercise, name, hints_shown=0))
        self._show(feedback, verdict_on=name)

    def hint(self, name: str) -> None:
        """Show one more hint than last time, each stopping short of the answer."""
        exercise = self._find(name)
        count = self._hints_shown[name] = min(self._hints_shown[name] + 1, len(exercise.hints))
        hints = exercise.hints[:count] or ["This exercise has no hints."]
        for earlier in hints[:-1]:
            self._show(Feedback("Hint", earlier))
        self._show(Feedback("Hint", hints[-1], next_step=_offer(exercise, name, hints_shown=count)))

    def solution(self, name: str) -> None:
        """Show the worked solution."""
        self._show(self._find(name).worked_solution())

    def __repr__(self) -> str:
        return str(self.__doc__)


def _offer(exercise: "Exercise", name: str, *, hints_shown: int) -> str:
    """The next help that the student can ask for, if there is any."""
    if hints_shown < len(exercise.hints):
        return f'For {"another" if hints_shown else "a"} hint, run `check.hint("{name}")`.'
    return f'For the worked solution, run `check.solution("{name}")`.' if exercise.solution else ""


check = Check()
