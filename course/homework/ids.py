"""A student's id, and the random numbers that it gives."""

import hashlib
import unicodedata

import numpy as np

MAX_ID = 64  # characters


def normal_id(typed: object) -> str:
    """The id without capitals, spaces, or the invisible characters that copying can bring."""
    text = unicodedata.normalize("NFKC", str(typed)).casefold()
    return "".join(each for each in text if each.isprintable() and not each.isspace())


def generator_for(homework: str, student: str) -> np.random.Generator:
    digest = hashlib.sha256(f"{homework}\n{student}".encode()).digest()
    return np.random.default_rng(int.from_bytes(digest))
