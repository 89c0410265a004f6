"""Lesson 02: the fit recovers a known β, and `makeX` makes the data that the lesson says."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from tests.examples import python_examples
from tests.lessons.reading import prose
from tests.lessons.running import restored, run_cell, variables


@pytest.fixture
def lesson():
    return variables("02")


def test_the_typed_formulas_agree_with_scipy(lesson):
    theirs = stats.linregress(lesson["x"], lesson["y"])
    assert_allclose(lesson["b"], [theirs.intercept, theirs.slope])
    assert_allclose(1 - lesson["SSE"] / lesson["SST"], theirs.rvalue**2)


def test_repeated_fits_centre_on_the_true_slope_and_ours_is_closer_than_most(lesson):
    misses = np.array(lesson["slopes"]) - 0.5
    assert abs(misses.mean()) < 3 * stats.sem(misses)
    assert abs(lesson["b"][1] - 0.5) < np.median(np.abs(misses))


def test_noise_in_x_flattens_the_line(lesson):
    assert lesson["many_b"][1] == pytest.approx(0.5783, abs=0.002)
    assert lesson["b_noisy"][1] < lesson["eye_slope"] < 1


def test_the_means_and_spreads_are_those_of_the_exact_distribution(lesson):
    y = np.linspace(-8, 8, 4001)
    for x, mean, spread in zip(lesson["places"], lesson["means"], lesson["spreads"], strict=True):
        density = stats.norm.pdf(y) * sum(stats.norm.pdf(x, y + step, 0.25) for step in (-1, 0, 1))
        exact = np.average(y, weights=density)
        assert mean == pytest.approx(exact, abs=0.025)
        assert spread**2 == pytest.approx(np.average((y - exact) ** 2, weights=density), rel=0.06)


@pytest.fixture
def slope_drawn(monkeypatch):
    """The slope of the least-squares line that a slider's function draws."""
    monkeypatch.setattr(plt, "show", lambda: None)

    def slope(draw, setting):
        draw(setting)
        (line,) = (line for line in plt.gca().lines if line.get_label() == "least squares")
        plt.close("all")
        return stats.linregress(*line.get_data()).slope

    return slope


def test_the_slider_scales_the_gap_from_the_true_slope(lesson, slope_drawn):
    gaps = [slope_drawn(lesson["refit"], sigma) - 0.5 for sigma in (0, 1, 3)]
    assert_allclose(gaps, (lesson["b"][1] - 0.5) * np.array([0, 1, 3]), atol=1e-12)


def test_the_folded_slider_runs_and_lowers_the_slope(lesson, slope_drawn):
    (code,) = python_examples(prose("02"))
    with restored(lesson) as names:
        run_cell(code, names)
        assert slope_drawn(names["move_one_point"], 8) < names["b"][1]


def test_galtons_two_slopes(lesson):
    slopes = lesson["child_on_parent"][1], lesson["parent_on_child"][1]
    assert_allclose(slopes, [0.65, 0.33], atol=0.005)
    assert len(lesson["galton"]) == 928
