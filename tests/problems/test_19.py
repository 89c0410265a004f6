"""The numbers of problem set 19, from independent programs."""

import numpy as np
import statsmodels.api as sm
from pytest import approx
from scipy.stats import boxcox

from course.exercises.catalogue import find
from helpers import load


def fit(y, *columns):
    return sm.OLS(y, sm.add_constant(np.column_stack(columns).astype(float))).fit()


def test_small_experiments():
    y, codes = [2, 4, 5, 7, 9, 11, 13, 15, 17], np.repeat([[1, 0], [0, 1], [-1, -1]], [2, 3, 4], 0)
    plants = fit(y, codes)
    assert find("19-sum-coding").right == approx(plants.params)
    assert find("19-pooled-error").right == approx(plants.t_test([0, -1, 1]).sd.item())
    y, seed, field = [10, 12, 20, 24, 30, 32, 40, 44], np.arange(8) % 2, np.arange(8) // 2
    fits = fit(y, seed), fit(y, seed, np.eye(4)[field, 1:])
    assert find("19-blocks").right == approx([each.bse[1] for each in fits])
    assert find("19-blocks").mistakes[1][1][1] == approx(fit(y, seed, field).bse[1])


def test_salaries():
    staff = load("salaries")
    pay, male = staff.salary.to_numpy() / 1000, staff.sex == "Male"
    ranks = staff["rank"] == "AssocProf", staff["rank"] == "Prof"
    both = fit(pay, male, *ranks)
    assert find("19-sex-after-rank").right == approx(fit(pay, *ranks).ssr - both.ssr)
    gaps = [fit(pay, male).params[1], both.params[1], *both.conf_int()[1]]
    assert gaps == approx([14.1, 4.9, -3.0, 12.9], abs=0.05)
    assert [ranks[1][male].mean(), ranks[1][~male].mean()] == approx([0.69, 0.46], abs=0.005)


def test_box_cox():
    trees, powers = load("trees"), np.arange(-100, 151) / 100
    y, columns = trees.volume.to_numpy(), trees[["diameter", "height"]].to_numpy()
    scores = np.array([fit(boxcox(y, k), columns).llf + (k - 1) * np.log(y).sum() for k in powers])
    assert find("19-timber-power").right == powers[scores.argmax()]
    assert powers[scores > scores.max() - 1.92][[0, -1]] == approx([0.12, 0.49])
    assert powers[scores.argmin()] == 1.5
    assert powers[np.argmax(scores - (powers - 1) * np.log(y).sum())] == -1


def test_a_late_covariate():
    part = find("19-late-covariate")
    treated, heights, yields = part.inputs(np.random.default_rng(0))
    effects = [fit(y, treated, height).params[1] for height, y in zip(heights, yields, strict=True)]
    assert part.right(treated, heights, yields) == approx(np.mean(effects))
