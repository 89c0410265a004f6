"""Compare the data that a notebook recorded with those that the marker makes."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np


def same_data(ours: Any, theirs: Any) -> bool:
    """Whether plain data agree, apart from the last digits, in which computers differ."""
    if ours == theirs:
        return True
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return same_data([*map(list, ours.items())], [*map(list, theirs.items())])
    if isinstance(ours, list) and isinstance(theirs, list):
        return len(ours) == len(theirs) and all(map(same_data, ours, theirs))
    if isinstance(ours, float) and isinstance(theirs, float):
        both_missing = math.isnan(ours) and math.isnan(theirs)
        return both_missing or math.isclose(ours, theirs, rel_tol=1e-10, abs_tol=1e-13)
    return False


def restored(recorded: Any, like: Any) -> Any:
    """Recorded data as the same arrays and tables as `like`. Raises an error if they do not fit."""
    if isinstance(like, Mapping):
        return {name: restored(recorded[str(name)], part) for name, part in like.items()}
    if isinstance(like, list | tuple):
        return type(like)(restored(*pair) for pair in zip(recorded, like, strict=True))
    if isinstance(like, np.ndarray):
        return np.array(recorded, str if like.dtype.kind == "U" else like.dtype).reshape(like.shape)
    if hasattr(like, "columns"):
        columns = {name: restored(recorded[str(name)], part) for name, part in like.items()}
        return type(like)(columns)
    if hasattr(like, "iloc"):
        return type(like)(recorded, index=like.index, dtype=like.dtype, name=like.name)
    return type(like)(recorded)
