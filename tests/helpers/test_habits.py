"""What users of R and statsmodels type gets our spelling, and that spelling works."""

import re

import numpy as np
import pytest

from helpers import design_matrix, load, ols, regress
from helpers.checks.habits import OURS

duncan = load("duncan")
fit = regress("prestige ~ income", data=duncan)


@pytest.mark.parametrize("theirs", OURS)
def test_a_familiar_name_leads_to_ours(theirs):
    with pytest.raises(AttributeError, match=r"Write fit\.") as caught:
        getattr(fit, theirs)
    advice = re.search(r"Write (.*)\.$", str(caught.value))[1].replace("...", "'income'")
    smaller = regress("prestige ~ 1", duncan)
    assert eval(advice, {"fit": fit, "smaller_fit": smaller, "new": duncan}) is not None


def test_a_misspelt_name_gets_the_nearest():
    with pytest.raises(AttributeError, match=r"Did you mean fit\.coefficients\?"):
        _ = fit.coeficients
    with pytest.raises(AttributeError, match="fitted already"):
        fit.fit()


@pytest.mark.parametrize("name", ["coefficients", "standard_errors", "t_values", "p_values", "vif"])
def test_a_vector_asked_for_a_name_says_how(name):
    values = getattr(fit, name)
    with pytest.raises(IndexError, match=re.escape("[fit.names.index('income')]")):
        values["income"]
    assert repr(values).startswith("array([")
    assert (type(values + 1), type(values[1:]), type(values.max())) == (
        np.ndarray,
        np.ndarray,
        np.float64,
    )


def test_ols_with_a_formula_points_to_regress():
    with pytest.raises(ValueError, match=re.escape("regress('prestige ~ income', data=table)")):
        ols("prestige ~ income", duncan)


@pytest.mark.parametrize(
    ("theirs", "advice", "ours"),
    [
        ("as.factor(type)", "C(x)", "C(type)"),
        ("relevel(type, ref='wc')", 'baseline="b"', "C(type, baseline='wc')"),
        ("C(type, Treatment('wc'))", 'baseline="b"', "C(type, baseline='wc')"),
        ("poly(income, 2, raw=TRUE)", "raw=True", "poly(income, 2, raw=True)"),
        ("ifelse(income > 9, 1, 0)", "np.where", "np.where(income > 9, 1, 0)"),
        ("income %in% type", "x:g", "income:type"),
        ("education + (income - 1)", "write 0 +", "0 + education + income"),
        ("education * type + -type", "a * b - a:b", "education * type - type"),
        ("-income", "I(-x)", "I(-income)"),
        ("education + (0 + income)", "write 0 +", "0 + education + income"),
    ],
)
def test_a_familiar_formula_leads_to_ours(theirs, advice, ours):
    with pytest.raises(ValueError, match=re.escape(advice)):
        regress(f"prestige ~ {theirs}", duncan)
    assert regress(f"prestige ~ {ours}", duncan).n == 45


def test_a_column_may_have_one_of_those_names():
    assert regress("prestige ~ offset", duncan.rename(columns={"income": "offset"})).rank == 2


def test_design_matrix_keeps_row_labels():
    X = design_matrix(duncan.income.sort_values(), duncan.education.to_numpy())
    for same_rows in X, X.copy(), X[:, :2], X[:, [0, 2]], design_matrix(X[:, 1:]):
        with pytest.raises(ValueError, match="different row labels"):
            ols(same_rows, duncan.prestige)
    assert ols(X, duncan.prestige.to_numpy()).row_labels[0] == duncan.income.idxmin()


def test_design_matrix_keeps_names_that_tell_columns_apart():
    income, education, y = duncan.income, duncan.education, duncan.prestige
    both = ols(design_matrix(income, education), y)
    assert both.names == ("intercept", "income", "education")
    assert ols(design_matrix(duncan[["income", "education"]])[:, 1:], y).names == both.names[1:]
    assert ols(design_matrix(income, income**2, education), y).names[1:] == (
        "x1",
        "x2",
        "education",
    )
    np.testing.assert_allclose(both.predict(design_matrix(education, income)), both.fitted)


def test_a_labelled_design_matrix_acts_as_a_plain_array():
    X = design_matrix(duncan.income)
    assert repr(X) == repr(np.array(X))
    assert {type(A) for A in (X.T @ X, X[:3], 2 * X, np.linalg.inv(X.T @ X))} == {np.ndarray}


def test_a_column_of_ones_with_its_own_name_shows_it():
    named = ols(design_matrix(duncan.income), duncan.prestige, names=["base", "income"])
    assert "= 2.457·base + 1.08·income" in str(named)


@pytest.mark.parametrize(
    "compute",
    [np.log, np.cumsum, lambda x: x.diff()[1:], lambda x: x.shift()[1:], lambda x: (x**2)[:30]],
)
@pytest.mark.parametrize("column", [duncan.income, duncan[["income"]]], ids=["Series", "table"])
def test_a_computed_column_is_not_predicted_by_the_name_that_it_inherited(compute, column):
    x = compute(column)
    X, y = design_matrix(x), duncan.prestige[x.index]
    slope, intercept = np.polyfit(np.ravel(x), y, 1)
    with pytest.raises(ValueError, match="took the name income from pandas"):
        ols(X, y).predict(duncan)
    assert ols(X, y).predict(design_matrix([10])) == pytest.approx(intercept + 10 * slope)
    named = ols(X, y, names=["intercept", "computed"])
    assert named.predict({"computed": 10}) == pytest.approx(intercept + 10 * slope)


def test_a_known_column_in_the_wrong_place_is_refused():
    both = ols(design_matrix(duncan.income, duncan.education), duncan.prestige)
    with pytest.raises(ValueError, match="education where the fit has income"):
        both.predict(design_matrix(duncan.education, np.full(45, 50)))
