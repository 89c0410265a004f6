"""What `check` says, and how it is shown: in a notebook, or as text anywhere else."""

import sys
from dataclasses import dataclass
from textwrap import indent
from typing import Any, Literal

from helpers import palette
from helpers.display.layout import as_typed

Status = Literal["correct", "wrong", "unattempted", "compared"]

STATUS_OF: dict[str, Status] = {
    "Correct": "correct",
    "Correct last time": "correct",
    "Not yet": "wrong",
    "Not attempted yet": "unattempted",
    "Not checked": "unattempted",
    "Compare your answer": "compared",
    "Compared last time": "compared",
}
COLOURS = {"correct": palette.FITTED, "wrong": palette.MODEL, "unattempted": palette.GUIDE}


@dataclass(frozen=True, repr=False)
class Feedback:
    """In `message` and `next_step`, back-quotes mark code. `quoted` is shown exactly as it is."""

    heading: str
    message: str
    quoted: str = ""
    next_step: str = ""
    markdown: str = ""  # a model answer, which may hold mathematics
    unknown_name: str | None = None  # if the answer stopped with a NameError

    @property
    def status(self) -> Status | None:
        """The verdict. A hint or a solution has none."""
        return STATUS_OF.get(self.heading)

    def __repr__(self) -> str:
        opening = f"{self.heading}. {self.message}".strip()
        parts = [opening, indent(self.quoted, "    "), self.markdown, self.next_step]
        return "\n".join(part for part in parts if part)

    def _repr_markdown_(self) -> str | None:
        if not self.markdown:
            return None
        return f"**{self.heading}.** {self.message}\n\n{self.markdown}"

    def _repr_html_(self) -> str | None:
        if self.markdown:
            return None
        # Inline styles survive in an untrusted notebook; the text inherits a light or dark theme.
        colour = COLOURS.get(str(self.status), palette.DATA)
        box = f"border-left:4px solid {colour};background:{colour}18;padding:0.5em 0.9em"
        html = f"<b>{self.heading}.</b> {_with_code(self.message)}"
        if self.quoted:
            block = "margin:0.6em 0;background:none;white-space:pre-wrap"
            html += f'<pre style="{block}">{as_typed(self.quoted)}</pre>'
        if self.next_step:
            html += f"<div>{_with_code(self.next_step)}</div>"
        return f'<div class="check-feedback" style="{box};line-height:1.6">{html}</div>'


def _with_code(text: str) -> str:
    pieces = [as_typed(piece) for piece in text.split("`")]
    return "".join(f"<code>{piece}</code>" if i % 2 else piece for i, piece in enumerate(pieces))


def show_feedback(feedback: Feedback, metadata: dict[str, Any] | None = None) -> None:
    """In a notebook, `metadata` is saved with the output."""
    if running_shell() is None:
        print(feedback)
        return
    from IPython.display import display

    display(feedback, metadata=metadata)


def show_verdict(feedback: Feedback, *, verdict_on: str | None = None) -> None:
    """Show the feedback, and record its status if it is a verdict on an exercise."""
    record = {"exercise": {"name": verdict_on, "status": feedback.status}}
    show_feedback(feedback, record if verdict_on else None)


def running_shell() -> Any:
    """The IPython that runs this notebook, or None. IPython is not imported just to ask."""
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None
