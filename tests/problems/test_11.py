"""The numbers of problem set 11, by independent programs."""

import numpy as np
import statsmodels.api as sm
from pytest import approx

from course.exercises.catalogue import find
from helpers import load


def right(name):
    return np.asarray(find(f"11-{name}").right, dtype=float)


def line(x, y):
    return sm.OLS(y, sm.add_constant(x)).fit()


def test_by_hand():
    rows = line([0, 1, 2, 3, 9], [2, 2, 3, 5, 3]).get_influence()
    assert rows.resid == approx([-0.7, -0.8, 0.1, 2, -0.6])
    assert rows.hat_matrix_diag == approx([0.38, 0.28, 0.22, 0.2, 0.92])
    assert right("left-out-by-hand") == approx(rows.resid_press[3:])
    assert right("cook-by-hand") == approx(rows.cooks_distance[0][3:])
    assert right("studentize-by-hand") == approx(rows.resid_studentized_external[4])
    assert line([0, 1, 2, 3], [2, 2, 3, 5]).params == approx([1.5, 1])


def test_the_swapped_record():
    height, weight = load("reported_weights")[["height", "weight"]].to_numpy(float).T.copy()
    before = line(height.copy(), weight.copy())
    rows = before.get_influence()
    measures = [rows.hat_matrix_diag, rows.resid_studentized_external, rows.cooks_distance[0]]
    assert right("most-influential") == approx([each[measures[2].argmax()] for each in measures])
    height[11], weight[11] = weight[11], height[11]
    after = line(height, weight)
    assert right("repair-the-row") == approx([before.params[1], after.params[1]])
    assert list(right("repair-the-row").round(2)) == [0.24, 1.15]
    assert round(after.get_influence().resid_studentized_external[20], 1) == 5.4
    assert round(after.get_influence().cooks_distance[0][20], 2) == 0.14


def test_the_twins():
    fit = line([*range(1, 11), 100, 100], [2, 1, 4, 3, 6, 5, 8, 7, 10, 9, 0, 0])
    assert round(fit.params[1], 2) == -0.05
    assert fit.get_influence().cooks_distance[0].max() < 0.2
    together = find("11-group-distance").right(fit.model.exog, fit.model.endog, [10, 11])
    assert together == approx(1000, rel=0.15)


def test_leaving_a_row_out():
    X, y = sm.add_constant([0, 1, 2, 3, 9]), np.array([2, 2, 3, 5, 3])
    theirs = sm.OLS(y, X).fit().get_influence().params_not_obsi
    for row in range(5):
        assert find("11-without-refitting").right(X, y, row) == approx(theirs[row])
