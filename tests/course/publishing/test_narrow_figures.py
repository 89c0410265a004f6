"""The second drawing of a figure, for phones."""

import matplotlib.pyplot as plt
import numpy as np
import pytest

from course import figures
from course.publishing.narrow_figures import narrowed
from helpers import load, plots


@pytest.fixture(autouse=True)
def no_other_figures():
    plt.close("all")
    yield
    plt.close("all")


def test_panels_are_stacked_in_order_and_each_has_its_own_axis():
    x = np.arange(4.0)
    figures.deviations(x, x**2, 3 * x - 1, xlabel="soap", ylabel="suds")
    figure = plt.gcf()
    size = list(figure.get_size_inches())
    narrow = narrowed(figure)
    narrow.draw_without_rendering()

    top, middle, bottom = (ax.get_position() for ax in narrow.axes)
    assert top.y0 > middle.y1 and middle.y0 > bottom.y1
    assert narrow.get_figwidth() < figure.get_figwidth() / 2
    assert all(ax.get_ylabel() == "suds" and ax.get_yticklabels() for ax in narrow.axes)
    assert list(figure.get_size_inches()) == size
    assert plt.get_fignums() == [figure.number]


def test_a_figure_whose_arrangement_has_a_meaning_is_left_alone():
    plots.scatter_matrix(load("trees"))
    assert narrowed(plt.gcf()) is None
    assert narrowed(plt.subplots(2, 2)[0]) is None
