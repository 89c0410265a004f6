"""A Fit as an object: it cannot change, it compares only like with like, and it shows itself."""

import pickle
import re
import warnings
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from helpers import Fit, design_matrix, load, ols
from helpers.numerics.digits import significant

table = load("soap_suds")
soap, suds = table.soap, table.suds
X = design_matrix(soap)


def test_a_fit_cannot_be_changed():
    fit = ols(X, suds)
    arrays = [name for name in dir(fit) if isinstance(getattr(fit, name), np.ndarray)]
    assert {"X", "y", "coefficients", "residuals", "leverage"} <= set(arrays)
    for name in (name for name in arrays if not name.startswith("_")):
        with pytest.raises(ValueError, match="read-only"):
            getattr(fit, name)[0] = 0
        with pytest.raises(AttributeError, match="cannot be changed"):
            setattr(fit, name, 0)
        with pytest.raises(AttributeError, match="cannot be changed"):
            delattr(fit, name)


def test_summary_shows_the_fit():
    assert str(ols(X, suds).summary()).startswith("fitted suds = -2.679 + 9.5·soap")


def test_a_fit_can_be_saved():
    fit = ols(X, suds)
    saved = pickle.loads(pickle.dumps(fit))
    assert str(saved) == str(fit)
    assert not saved.coefficients.flags.writeable
    with pytest.raises(AttributeError, match="cannot be changed"):
        saved.n = 3


def test_compare_knows_a_nested_model_under_other_columns():
    larger = ols(design_matrix(soap, soap**2), suds)
    assert_allclose(
        larger.compare(ols(design_matrix(soap - 5), suds)), larger.compare(ols(X, suds))
    )


@pytest.mark.parametrize(
    ("other", "message"),
    [
        (ols(X[1:], suds[1:]), "different rows"),
        (ols(np.asarray(X), suds.set_axis(range(1, 8))), "different rows"),
        (ols(X, np.log(suds)), "different responses"),
        (ols(design_matrix(np.log(soap)), suds), "nested"),
        (ols(design_matrix(soap, soap**2, soap**3), suds), "must be the smaller"),
        (X, "another fit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_compare_refuses(other, message):
    with pytest.raises(ValueError, match=message):
        ols(design_matrix(soap, soap**2), suds).compare(other)


def test_the_warning_has_no_path_and_comes_every_time():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        for fitter in ols, ols, Fit:
            fitter(design_matrix(soap, 2 * soap), suds)
    assert [warning.filename for warning in caught] == ["<ols>", "<ols>"]


def test_printed_summary():
    assert str(ols(X, suds, names=["intercept", "soap"])).splitlines() == [
        "fitted suds = -2.679 + 9.5·soap",
        "",
        "           coefficient  std. error      t         p",
        "intercept      -2.6786      4.2220  -0.63    0.5537",
        "soap            9.5000      0.7553  12.58  < 0.0001",
        "",
        "n = 7, s = 1.998, R² = 0.9694, adjusted R² = 0.9632, F(1, 5) = 158.22, p < 0.0001",
    ]


def test_html_says_what_print_says_and_keeps_text_as_text():
    names = ["intercept", "<b>$x_1$ & `y`", r"\(z\) \begin{a}"]
    fit = Fit(design_matrix(soap, 2 * soap), suds, names=names, response="$$<script>")
    page = ElementTree.fromstring(fit._repr_html_())
    assert "".join("".join(page.itertext()).split()) == "".join(str(fit).split())
    assert {element.tag for element in page.iter()}.isdisjoint({"b", "script", "style"})
    assert not any(len(run) > 1 and re.search(r"[$\\`]", run) for run in page.itertext())


def test_in_html_a_line_cannot_break_after_a_minus():
    assert "\N{MINUS SIGN}\N{NO-BREAK SPACE}9.5·soap" in ols(X, -suds)._repr_html_()


def test_result_tables_show_rounded_values_and_hold_exact_ones():
    anova = ols(X, suds, names=["intercept", "<b>$"]).anova()
    assert str(anova).splitlines() == [
        "           df  sum of squares  mean square       F         p",
        "<b>$        1        631.7500     631.7500  158.22  < 0.0001",
        "Residuals   5         19.9643       3.9929",
    ]
    assert "&lt;b&gt;<span>$</span>" in anova._repr_html_()
    assert anova.loc["Residuals", "sum of squares"] == pytest.approx(559 / 28, rel=1e-14)
    assert type(anova.round(2)) is pd.DataFrame  # a p rounded to 0 must not show as "< 0.0001"


@pytest.mark.parametrize("seed", range(5))
def test_rounding_noise_is_never_shown(seed):
    x = np.random.default_rng(seed).permutation(np.arange(-3, 4)) / 10
    fit = ols(design_matrix(x + 0.7), x**2)  # symmetric: the slope is 0
    assert "0.04 + 0·x1" in str(fit)
    assert not re.search(r"e-\d|-0\.00", str(fit))


@pytest.mark.parametrize(
    ("value", "text"),
    [(-0.0, "0"), (123456.7, "123457"), (1.5e-7, "1.5e-7"), (2e15, "2e15"), (9999.7, "10000")],
)
def test_significant(value, text):
    assert significant(value) == text


def test_a_tie_is_rounded_one_way_whatever_its_last_bit():
    assert significant(np.nextafter(2.5625, 0)) == significant(np.nextafter(2.5625, 3))
