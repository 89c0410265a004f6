"""What `pytest` tries in a browser. `pytest -m exhaustive` tries the rest of the course."""

import pytest

CORE_PATH = ["02_simulated_data", "05_hat_matrix", "06_collinearity", "07_quadratic_terms"]
# Between them they have every kind of control and of mark, and a view that rotates.
EXPLORERS = ["best_line", "column_blend", "groups", "hat_weights", "projection"]


def sampled(argument, every, sample):
    """Parametrize a test over `every`, and mark as exhaustive the cases that `sample` lacks."""
    assert set(sample) <= set(every)
    exhaustive = pytest.mark.exhaustive
    cases = [each if each in sample else pytest.param(each, marks=exhaustive) for each in every]
    return pytest.mark.parametrize(argument, cases)
