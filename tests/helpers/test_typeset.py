import numpy as np
import pandas as pd
import pytest

from helpers import show


@pytest.fixture
def tex(monkeypatch):
    """The LaTeX that `show` displays in a notebook."""
    shown = []
    monkeypatch.setattr("IPython.get_ipython", object)
    monkeypatch.setattr("IPython.display.display", lambda bundle, raw: shown.append(bundle))

    def call(*values, **named):
        assert show(*values, **named) is None
        return shown.pop()["text/latex"]

    return call


def test_outside_a_notebook_it_prints(capsys):
    show(A=[[1, 0.5], [-1e-17, 1 / 3]], b=[2, np.nan], s=2.50)
    assert capsys.readouterr().out == (
        "A (2 × 2)\n  1     0.5\n  0  0.3333\n\nb (2 entries)\n    2\n  NaN\n\ns = 2.5\n"
    )


def test_each_matrix_is_its_own_formula(tex):
    latex = tex(X=np.eye(2), b=[1.239, -0.001], decimals=2)
    assert latex.count("$") == 4
    assert r"X = \underset{2 \times 2\rule" in latex
    assert r"b = \underset{\text{2 entries}" in latex
    assert r"1.24 \\ 0\end" in latex


def test_large_matrices_lose_their_middle(tex):
    assert "dots" not in tex(H=np.eye(7))
    latex = tex(A=np.arange(10_000).reshape(100, 100))
    assert latex.count(r"\\") == 6
    assert r"9903 & \cdots & 9998 & 9999" in latex
    assert r"100 \times 100" in latex


@pytest.mark.parametrize(
    ("value", "expected"),
    [(1.5e20, r"1.5 \times 10^{20}"), (-np.inf, r"-\infty"), (1700000000.25, "1700000000.25")],
)
def test_numbers(tex, value, expected):
    assert rf" {expected}\end" in tex(value)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("XtX", "XtX"),
        ("sum of X", r"\text{sum}\ \text{of}\ X"),
        ("(XᵀX)⁻¹", r"(X{}^{\mathsf{T}}X){}^{-1}"),
        ("ŷ", r"\hat{y}"),
        ("y_hat", r"\text{y}\_\text{hat}"),
        ("$<b>", r"\${\lt}b{\gt}"),
    ],
)
def test_names(tex, name, expected):
    assert f" {expected} = " in tex(**{name: 1})


def test_pandas_labels_are_shown_as_typed(tex):
    latex = tex(r=pd.DataFrame([[1]], index=["a_b"], columns=["cost $}"]))
    assert r"\text{cost }\$\}" in latex
    assert r"\text{a}\_\text{b} & 1\end{array}\right]" in latex


@pytest.mark.parametrize(
    "arguments", [{}, {"A": np.ones((2, 2, 2))}, {"A": []}, {"A": "two"}, {"A": 1, "decimals": -1}]
)
def test_bad_input(arguments):
    with pytest.raises(ValueError, match=r"show|numbers|decimals"):
        show(**arguments)
