"""The numbers of problem set 01, from SciPy and pandas."""

import numpy as np
from pytest import approx
from scipy import linalg
from scipy.spatial.distance import cdist

from course.exercises.catalogue import find
from helpers import load


def test_parts_on_paper():
    N = np.array([[3, 1, 6], [4, 2, 8]])
    assert find("01-parts-needed").right == approx([5, 2] @ N)
    assert find("01-what-was-made").right == approx(linalg.solve(N.T[:2], [38, 16]))
    assert find("01-orthogonal-remainder").right == approx(
        linalg.lstsq(np.array([[1], [2], [2]]), np.array([4, 1, 6]))[0][0]
    )
    M = np.array([[3, 0, 6], [0, 2, -2]])
    assert (M.T @ M).tolist() == [[9, 0, 18], [0, 4, -4], [18, -4, 40]]
    assert find("01-length-from-products").right == approx(linalg.norm(M @ [1, 0, 1]))


def test_trees():
    trees = load("trees")
    assert find("01-covariances-of-trees").right == approx(trees.cov().to_numpy())
    assert list((trees - trees.mean()).iloc[0]) == approx([-4.95, -6, -19.87], abs=0.005)
    original = cdist(trees, trees)
    assert find("01-distances-to-a-row").right(trees.to_numpy(), 0) == approx(original[0])
    assert original[0, :3] == approx([0, 5.01, 7.02], abs=0.005)
    metric = cdist(*[trees * [2.54, 0.3048, 0.3048**3]] * 2)
    assert original[6, 1] < original[6, 13] and metric[6, 1] > metric[6, 13]


def test_examples_that_must_be_refused():
    assert find("01-square-is-zero").judge([[1, -1], [-1, 1]]).status == "wrong"
    assert find("01-square-is-zero").judge([[2, -4], [1, -2]]).status == "correct"
    assert "diagonal" in find("01-symmetry-is-lost").judge([[3, 0], [0, 1]]).message
    assert "itself" in find("01-symmetry-is-lost").judge([[1, 2], [3, 4]]).message
    assert find("01-weights-from-products").judge([2, -1, 1]).status == "wrong"


def test_centred_columns():
    trees = load("trees")
    centred = find("01-centre-columns").right(trees.to_numpy())
    assert centred == approx((trees - trees.mean()).to_numpy())
