"""Advice for a NameError that stops a cell before it reaches `check`, or any other cell."""

from types import TracebackType
from typing import Any

from course.exercises import cells_above
from course.exercises.catalogue import find, names_checked_in
from course.exercises.feedback import Feedback, running_shell, show_feedback, show_verdict


def explain_in_notebook() -> None:
    """Have IPython, if it is running, bring each NameError here."""
    shell = running_shell()
    if shell and not shell.custom_exceptions:  # it holds one handler, and another's is left alone
        shell.set_custom_exc((NameError,), _explain)


def _explain(
    shell: Any, kind: type, error: NameError, stack: TracebackType, tb_offset: int | None = None
) -> None:
    from course.exercises.crashes import bare_letter_advice, unknown_name_advice

    source, variable = shell.history_manager.input_hist_raw[-1], error.name or ""
    exercises = names_checked_in(source)
    advice = bare_letter_advice(variable, source)
    if advice and (choices := [name for name in exercises if _is_choice(name)]):
        show_verdict(Feedback("Not checked", advice), verdict_on=choices[0])
    elif exercises and cells_above.defined_above_exercise(variable, exercises[0]):
        for exercise in exercises:
            show_verdict(cells_above.not_checked(exercise, variable), verdict_on=exercise)
    elif cells_above.defined_above_code(variable, source):
        show_feedback(Feedback("Not run", cells_above.cells_not_run(variable)))
    else:
        shell.showtraceback((kind, error, stack), tb_offset=tb_offset)
        if exercises and variable:
            show_verdict(
                Feedback("Not checked", unknown_name_advice(variable)), verdict_on=exercises[0]
            )
        elif variable:  # perhaps in a new cell, which is not saved yet
            show_feedback(Feedback("Hint", unknown_name_advice(variable)))


def _is_choice(name: str) -> bool:
    from course.exercises.kinds import Choice

    try:
        return isinstance(find(name), Choice)
    except ValueError:  # `check` will say what is wrong, once the cell gets that far
        return False
