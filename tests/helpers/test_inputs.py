"""Every ordinary way to pass data works, and bad data gets an error that says where and why."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from helpers import design_matrix, gls, hat_matrix, makeX2, normal_equations, ols, regress, ridge

x, y = np.arange(1.0, 6), np.array([3, 5, 4, 8, 9.0])
X = design_matrix(x)
table = pd.DataFrame({"one": 1, "dose": x}, index=list("abcde"))


def spoiled(values, position, value):
    values = values.astype(object if isinstance(value, str) else float)
    values[position] = value
    return values


@pytest.mark.parametrize(
    "response",
    [y.tolist(), y[:, None], pd.Series(y), pd.DataFrame(y), pd.Series(y, dtype="Int64"), range(5)],
)
@pytest.mark.parametrize(
    "matrix", [X.tolist(), np.asfortranarray(X), X.astype("f4"), pd.DataFrame(X).convert_dtypes()]
)
def test_forms_of_the_same_data(matrix, response):
    fit = ols(matrix, response)
    assert_allclose(fit.coefficients, np.linalg.lstsq(X, np.ravel(response))[0])
    assert fit.residuals.shape == (5,)
    assert (fit.names, fit.response) == (("intercept", "x1"), "y")


def test_names():
    fit = ols(table, pd.Series(y, table.index, name="height"))
    assert (fit.names, fit.response) == (("one", "dose"), "height")
    assert ols(table, y, names=["a", "b"], response="c").names == ("a", "b")
    assert ols(table.dose, y).names == ols(x, y, names="dose").names == ("dose",)
    assert ols(X[:, ::-1], y).names == ("x1", "intercept")


@pytest.mark.parametrize("solver", [ols, normal_equations])
@pytest.mark.parametrize(
    ("matrix", "response", "message"),
    [
        (X, y[:4], r"\(5, 2\) and y has shape \(4,\)"),
        (X, y[None], r"\(5, 2\) and y has shape \(1, 5\)"),
        (X[:0], y[:0], "X has no rows"),
        (X[:, :0], y, "X has no columns"),
        (X[:1], y[:1], r"fewer rows \(1\) than columns \(2\)"),
        (X[None], y, r"shape \(1, 5, 2\)"),
        (..., y, "still `...`"),
        ([[1, 2], [1]], [1, 2], "not all of the same length"),
        (X, spoiled(y, 2, np.nan), r"y has a missing value \(NaN\) in row 2 \(counting from 0\)"),
        (X, [3, 5, None, 8, 9], "missing value .* row 2"),
        (X, np.ma.masked_equal(y, 4), "missing value .* row 2"),
        (X, pd.Series([3, 5, None, 8, 9], dtype="Int64"), "missing value .* row 2"),
        (spoiled(X, (3, 1), -np.inf), y, "infinite value in row 3 .* of column x?1"),
        (table.where(table != 4).convert_dtypes(), y, "missing .* labelled d of column dose"),
        (spoiled(X, (1, 1), "4.5.1"), y, r"'4\.5\.1' in row 1"),
        (table.assign(kind="oak"), y, "'oak' in the row labelled a of column kind"),
        (np.arange(5).astype("datetime64[ns]"), y, "dates"),
        (pd.Series(pd.date_range("2024-01-01", periods=5)), y, "dates"),
        (X * 1j, y, "real numbers"),
        (X * [1, 1e200], y, "units"),
        (X * [1, 1e-200], y, "units"),
        (table, pd.Series(y, table.index)[::-1], "another order"),
        (table, pd.Series(y), "different row labels"),
    ],
)
def test_bad_data(solver, matrix, response, message):
    with pytest.raises(ValueError, match=message):
        solver(matrix, response)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ols(y, X), "X comes first"),
        (lambda: ols(0 * X, y), "nothing to fit"),
        (lambda: ols(X, y, names=["x"]), "2 columns, but names has 1"),
        (lambda: ols(X, y, names=["x", "x"]), "Two columns of X are called x"),
        (lambda: ols(X, y).confidence_intervals(level=95), "such as 0.95"),
        (lambda: ols(X, y).predict([6, 7]), "with 1 for intercept"),
        (lambda: ols(X, y).predict([6, 7, 8]), r"shape \(3,\).* 2 numbers"),
        (lambda: ols(X, y).predict([1, np.nan]), "new has a missing value"),
        (lambda: ols(table, y).predict({"does": 1}), "no column called dose"),
        (lambda: ols(table, y).predict({"one": [1, 1], "dose": x}), "same length"),
        (lambda: ols(table, y).predict({"dose": X}), "one column"),
        (lambda: hat_matrix(spoiled(X, (0, 0), np.nan)), "missing value"),
        (lambda: design_matrix(), "at least one column"),
        (lambda: design_matrix(x, x[1:]), r"\[5, 4\]"),
        (lambda: design_matrix(table.dose, table.dose[::-1]), "another order"),
    ],
)
def test_bad_calls(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_one_bad_value_among_many_rows_is_found():
    X = design_matrix(np.arange(5000))
    with pytest.raises(ValueError, match="row 4321"):
        ols(spoiled(X, (4321, 1), np.nan), X[:, 1])


def test_design_matrix_takes_columns_and_matrices():
    made = design_matrix([1, 2], np.array([[3, 5], [4, 6]]), pd.Series([True, False]))
    assert made.dtype == np.float64
    assert made.tolist() == [[1, 1, 3, 5, 1], [1, 2, 4, 6, 0]]


@pytest.mark.parametrize("kind", [np.uint8, np.int16, np.int32, np.int64])
def test_integers_too_large_to_square_give_what_floats_give(kind):
    """In a browser, NumPy's default integer has 32 bits."""
    whole = np.random.default_rng(0).integers(1, np.iinfo(kind).max, (12, 4), dtype=kind)
    whole[:, 0] = 1

    def results(numbers):
        X, y, w = numbers[:, :3], numbers[:, 3], numbers[:, 1]
        fit, table = ols(X, y, weights=w), {"x": X[:, 1], "z": X[:, 2], "y": y}
        return [
            fit.prediction_intervals(X, weights=w),
            fit.test(X[1], y[1]).statistic,
            fit.dfbetas,
            gls(X, y, np.diag(w)).standard_errors,
            ridge(X, y, w[0]).coefficients,
            normal_equations(X, y),
            hat_matrix(X),
            makeX2(y, 1, rng=0),
            regress("y ~ I(x**2) + x:z", table).predict(table),
        ]

    for found, expected in zip(results(whole), results(whole.astype(float)), strict=True):
        np.testing.assert_allclose(found, expected, rtol=1e-9)
