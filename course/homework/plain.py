"""What a homework notebook records in its outputs, as plain data that a marker can read."""

from collections.abc import Mapping
from typing import Any

from course.exercises.numerical import is_fit, numbers_or_none, parts_of

RECORD = "homework"  # the key in an output's metadata, which holds JSON as text
MAX_TEXT = 10_000  # characters in a written answer
MAX_NUMBERS = 100_000  # in one answer


def plain_data(data: Any) -> Any:
    """The data as lists, dictionaries, numbers and texts. A table gives a list for each column."""
    if isinstance(data, Mapping) or hasattr(data, "columns"):
        return {str(name): plain_data(part) for name, part in data.items()}
    if hasattr(data, "tolist"):
        data = data.tolist()
    if isinstance(data, list | tuple):
        return [plain_data(part) for part in data]
    if isinstance(data, int | float | str | None):
        return data
    if type(data).__module__.partition(".")[0] in ("pandas", "datetime"):  # a date, or pd.NA
        return str(data)
    raise TypeError(f"Data must be numbers, texts, arrays or tables, not {type(data).__name__}.")


def plain_answer(value: Any) -> Any:
    """A text, a number or nested lists of numbers; None if there is no answer yet.

    Raises ValueError, with advice, for anything else.
    """
    if value is None or any(part is ... for part in parts_of(value)):
        return None
    if isinstance(value, str):
        if len(value) > MAX_TEXT:
            raise ValueError(f"A text may have {MAX_TEXT:,} characters. Shorten it.")
        return value.strip() if value.strip(". \t\r\n") else None
    if is_fit(value):
        raise ValueError("That is a whole fit. Take one part of it, such as `.coefficients`.")
    numbers = numbers_or_none(value)
    if numbers is None:
        raise ValueError("An answer must be a number, a vector, a matrix, or a text in quotes.")
    if numbers.size > MAX_NUMBERS:
        raise ValueError(f"An answer may have {MAX_NUMBERS:,} numbers. Check its `.shape`.")
    return numbers.tolist()
