"""The plots draw the fit's own numbers, on any fit."""

from itertools import pairwise

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from helpers import Fit, design_matrix, load, ols, plots, regress

OF_A_FIT = [
    lambda fit, ax: plots.fit(fit, bands=True, ax=ax),
    lambda fit, ax: plots.residuals(fit, ax=ax),
    lambda fit, ax: plots.qq(fit, ax=ax),
    lambda fit, ax: plots.leverage(fit, ax=ax),
    lambda fit, ax: plots.added_variable(fit, fit.names[0], ax=ax),
]
i = np.arange(1.0, 9)
y = np.array([3.0, 5, 4, 8, 9, 12, 11, 15])


@pytest.fixture
def ax():
    yield plots.panels(1)[0]
    plt.close("all")


@pytest.fixture(scope="module")
def jobs():
    return regress("prestige ~ income + education", load("duncan").set_index("occupation"))


def drawn(ax, label):
    (line,) = [line for line in ax.lines if line.get_label() == label]
    return line.get_xydata().T


def dots(ax):
    (line,) = [line for line in ax.lines if line.get_marker() == "o"]
    return line.get_xydata().T


def test_a_polynomial_is_drawn_as_a_curve_with_its_bands(ax):
    fit = regress("distance ~ speed + I(speed**2)", load("cars"))
    plots.fit(fit, bands=True, level=0.9, ax=ax)
    speed, height = drawn(ax, "least squares")
    new = pd.DataFrame({"speed": speed})
    assert_allclose(height, fit.predict(new))
    assert_allclose(
        drawn(ax, "90% for a new value")[1], fit.prediction_intervals(new, level=0.9)[:, 0]
    )
    band = ax.collections[0].get_paths()[0].vertices[:, 1]
    assert band.max() == pytest.approx(fit.mean_intervals(new, level=0.9).max())


def test_several_predictors_are_drawn_as_y_against_fitted(ax, jobs):
    plots.fit(jobs, ax=ax)
    assert_allclose(dots(ax), [jobs.fitted, jobs.y])
    assert ax.get_xlabel() == "fitted prestige"


def test_residuals(ax, jobs):
    plots.residuals(jobs, ax=ax)
    assert_allclose(dots(ax), [jobs.fitted, jobs.residuals])


def test_qq_of_normal_errors_follows_the_diagonal(ax):
    rng = np.random.default_rng(0)
    plots.qq(ols(design_matrix(rng.normal(size=5000)), rng.normal(5, 3, 5000)), ax=ax)
    assert_allclose(*dots(ax)[:, 100:-100], atol=0.1)


def test_leverage_names_the_influential_rows_and_fences_cooks_distance(ax, jobs):
    plots.leverage(jobs, ax=ax)
    assert {text.get_text() for text in ax.texts} == {"minister", "conductor", "reporter"}
    fence = np.interp(jobs.leverage, *drawn(ax, "Cook's distance 0.5"))
    assert list(np.abs(jobs.studentized_residuals) > fence) == list(jobs.cooks_distance > 0.5)


def test_added_variable_is_residuals_on_residuals(ax, jobs):
    plots.added_variable(jobs, "income", ax=ax)
    others = jobs.X[:, [0, 2]]
    assert_allclose(dots(ax), [ols(others, jobs.X[:, 1]).residuals, ols(others, jobs.y).residuals])
    with pytest.raises(ValueError, match="It has intercept, income, education"):
        plots.added_variable(jobs, "wages", ax=ax)


def test_scatter_matrix_has_a_panel_for_each_numeric_pair(ax):
    figure, table = ax.figure, load("duncan")
    plots.scatter_matrix(table, ax=ax)
    assert len(figure.axes) == 3
    assert_allclose(dots(figure.axes[-1]), table[["education", "prestige"]].T)
    with pytest.raises(ValueError, match="2 to 10 numeric columns"):
        plots.scatter_matrix(pd.DataFrame(np.eye(11)))


@pytest.mark.parametrize(
    "fit",
    [
        Fit(design_matrix(i), 2 * i),
        Fit(design_matrix(i, i == 8), y),
        Fit(design_matrix(i, 2 * i), y),
        Fit(design_matrix(i[:2]), y[:2]),
        Fit(np.ones(8), y),
        Fit(i, y),
        Fit(design_matrix(i), y, names=[r"$\bad{$", "_x"], response=r"$\worse{$"),
    ],
    ids=["perfect", "leverage 1", "dropped", "no df", "mean only", "no intercept", "TeX in names"],
)
def test_awkward_fits_are_drawn(ax, fit):
    axes = plots.panels(len(OF_A_FIT))
    for plot, each in zip(OF_A_FIT, axes, strict=True):
        plot(fit, each)
    axes[0].figure.draw_without_rendering()
    assert all(each.lines for each in axes)


def test_every_one_of_100_000_rows_is_drawn(ax):
    rng = np.random.default_rng(1)
    fit = ols(design_matrix(rng.normal(size=(100_000, 3))), rng.normal(size=100_000))
    for plot, each in zip(OF_A_FIT, plots.panels(len(OF_A_FIT)), strict=True):
        plot(fit, each)
        assert dots(each).shape == (2, 100_000)


@pytest.mark.parametrize("against", ["bill_length_mm", "sex", "when"])
def test_residuals_against_a_column_with_gaps(ax, against):
    table = load("penguins").assign(when=pd.date_range("2024-01-01", periods=344))
    table["sex"] = table["sex"].replace({"male": r"$\bad{$"})
    fit = regress("body_mass_g ~ flipper_length_mm", table)
    plots.residuals(fit, against=table[against][::-1], ax=ax)
    ax.figure.draw_without_rendering()
    assert_allclose(dots(ax)[1], fit.residuals[table.loc[fit.rows, against].notna()])


def test_residuals_against_a_name(ax, jobs):
    plots.residuals(jobs, against="income", ax=ax)
    assert_allclose(dots(ax), [jobs.X[:, 1], jobs.residuals])


def test_a_beginners_slips_are_named(jobs):
    for slip, words in [
        (lambda: plots.qq(jobs.residuals), "the fit itself"),
        (lambda: plots.points("income", "prestige"), "not their names"),
        (lambda: plots.points([1, 2], [1, 2, 3]), "shape"),
        (lambda: plots.residuals(jobs, against=[1, 2]), "45 rows"),
        (lambda: plots.residuals(jobs, against=load("duncan")["income"]), "row labels"),
    ]:
        with pytest.raises(ValueError, match=words):
            slip()


def test_an_outlier_among_many_rows_stays_bold(ax):
    x, y = np.random.default_rng(2).normal(size=(2, 50_000))
    y[123] = 9
    plots.points(x, y, ax=ax)
    (bold,) = ax.collections
    assert [x[123], 9] in bold.get_offsets().tolist()


@pytest.mark.parametrize("size", [1e-5, 1e4, 1e5])
def test_tick_labels_do_not_run_together(ax, size):
    narrow = plots.panels(4)[0]
    plots.points(size * (i / 3 + 1), y, ax=narrow)
    narrow.figure.draw_without_rendering()
    boxes = [label.get_window_extent() for label in narrow.get_xticklabels()]
    assert not any(left.overlaps(right) for left, right in pairwise(boxes))


@pytest.mark.parametrize(
    "right_side", ["temperature + insulation", "insulation * log(temperature + 2)"]
)
def test_each_group_gets_its_own_line(right_side, ax):
    house = load("insulation")
    fit = regress(f"gas ~ {right_side}", house)
    plots.fit(fit, ax=ax)
    assert ax.get_xlabel() == "temperature"
    for group, points, line in zip(["After", "Before"], ax.lines[::2], ax.lines[1::2], strict=True):
        rows = house[house.insulation == group]
        assert points.get_label() == f"insulation = {group}"
        assert_allclose(points.get_xydata(), rows[["temperature", "gas"]])
        x, y = line.get_data()
        assert_allclose(x[[0, -1]], [rows.temperature.min(), rows.temperature.max()])
        assert_allclose(y, fit.predict({"temperature": x, "insulation": group}))


def test_partial_residuals_have_the_coefficient_as_their_slope(ax):
    fit = regress("prestige ~ income + education", load("duncan"))
    plots.partial_residuals(fit, "education", ax=ax)
    x, y = ax.lines[0].get_data()
    line = ols(design_matrix(x), y)
    assert_allclose(x, fit.X[:, 2])
    assert_allclose(line.residuals, fit.residuals, atol=1e-12)
    assert_allclose(line.predict(design_matrix(ax.lines[1].get_xdata())), ax.lines[1].get_ydata())


def test_plots_of_a_weighted_robust_fit_use_its_weights_and_covariance():
    pipes = load("pipeline")
    fit = regress("lab ~ field", pipes, weights=pipes.field**-2.0).robust()
    bands, residuals, added = plots.panels(3)
    plots.fit(fit, bands=True, ax=bands)
    plots.residuals(fit, ax=residuals)
    plots.added_variable(fit, "field", ax=added)
    assert len(bands.lines) == 2  # no interval for a new value
    edge = bands.collections[0].get_paths()[0].vertices
    assert_allclose(edge[:, 1].max(), fit.mean_intervals({"field": pipes.field.max()})[0, 1])
    assert_allclose(residuals.lines[1].get_ydata(), fit.residuals / pipes.field)
    assert_allclose(ols(*added.lines[0].get_data()).coefficients, fit.coefficients[1:])
    plt.close()


def test_thousands_of_texts_are_refused():
    texts, numbers = [f"id{i}" for i in range(5000)], np.arange(5000)
    for draw in (
        lambda: plots.points(texts, numbers),
        lambda: plots.points(numbers, texts),
        lambda: plots.residuals(ols(numbers, numbers % 7), against=texts),
    ):
        with pytest.raises(ValueError, match="5,000 different texts, such as 'id0'"):
            draw()


@pytest.mark.parametrize(("scale", "typeset"), [(1e-4, True), (1, False), (1e5, True)])
def test_only_an_axis_with_a_power_of_ten_is_typeset(ax, scale, typeset):
    plots.points(scale * i, y, ax=ax)
    ax.figure.draw_without_rendering()
    assert ("times" in ax.xaxis.get_offset_text().get_text()) == typeset
    assert ("$" in ax.get_xticklabels()[1].get_text()) == typeset
