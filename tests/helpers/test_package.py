"""The package as a whole: its names, its imports, its data and its reference page."""

import ast
import doctest
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf

import helpers
from helpers.data import FOLDER

REFERENCE = Path(__file__).parents[2] / "docs/analysis/reference.md"


def test_every_public_name_is_listed_typed_and_documented():
    source = Path(helpers.__file__).read_text(encoding="utf-8")
    assert sorted(re.findall(r"import \w+ as (\w+)", source)) == dir(helpers)
    for name in dir(helpers):
        assert getattr(helpers, name).__doc__
    reference = REFERENCE.read_text(encoding="utf-8")
    fit = helpers.ols([1, 2], [1, 3])
    for name in [*dir(helpers), *(name for name in dir(fit) if not name.startswith("_"))]:
        assert re.search(rf"`{name}\b", reference), name
    assert not hasattr(helpers, "lstsq")


NUMPY_ALONE = """
import sys
sys.modules.update(dict.fromkeys(["pandas", "matplotlib", "formulaic", "IPython", "scipy", "PIL"]))
import helpers
assert "numpy" not in sys.modules
from helpers import design_matrix, gls, hat_matrix, makeX, normal_equations, ols, ridge, show
import numpy as np

y = np.arange(9.0)
X = makeX(y, 2, rng=0)
fit = ols(X, y, weights=y + 1)
results = [fit, fit.robust(), fit.test([0, 1, -1]), fit.outlier_test(), gls(X, y, np.eye(9))]
for result in [*results, ridge(X, y, 1)]:
    assert str(result) and result._repr_html_()
show(hat_matrix(X), normal_equations(X, y), fit.mean_intervals(X, adjust="scheffe"), fit.dfbetas)
"""


def test_the_mathematics_needs_only_numpy():
    subprocess.run([sys.executable, "-X", "utf8", "-c", NUMPY_ALONE], check=True)


def test_a_figure_of_numbers_does_not_wait_for_pandas():
    code = "import sys; sys.modules['pandas'] = None; import helpers; helpers.plots.points(1, 2)"
    subprocess.run([sys.executable, "-c", code], check=True)


def lines_of_code(path):
    """Lines that are not blank, a comment or part of a docstring."""
    source = path.read_text(encoding="utf-8")
    nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Expr)]
    docstrings = [node for node in nodes if isinstance(node.value, ast.Constant)]
    lines = [line for line in source.splitlines() if line.strip()[:1] not in ("", "#")]
    spans = (source.splitlines()[node.lineno - 1 : node.end_lineno] for node in docstrings)
    return len(lines) - sum(bool(line.strip()) for span in spans for line in span)


def test_the_statistics_stay_small_and_have_a_reading_order():
    aside = ("__init__", "plots", "palette")
    files = [path for path in Path(helpers.__file__).parent.glob("*.py") if path.stem not in aside]
    assert len(files) <= 10
    assert sum(map(lines_of_code, files)) <= 1000
    in_order = re.findall(r"\d\. (\w+\.py)", helpers.__doc__)
    assert sorted(in_order) == sorted(path.name for path in files)


def test_the_python_in_the_comparison_with_r_runs():
    rng = np.random.default_rng(0)
    d = pd.DataFrame(rng.uniform(1, 2, (12, 4)), columns=list("xyzw")).assign(g=list("abc") * 4)
    names = {name: getattr(helpers, name) for name in dir(helpers)}
    names |= {"d": d, "new": d, "X": helpers.design_matrix(d.x, d.z), "y": d.y, "V": np.eye(12)}
    page = REFERENCE.with_name("r-and-statsmodels.md").read_text(encoding="utf-8")
    rows = [line.split("|") for line in page.partition("##")[0].splitlines() if line[-3:] == "` |"]
    assert len(rows) > 30
    for column, fit in (4, helpers.regress), (3, lambda *given: smf.ols(*given).fit()):
        names |= {"m": fit("y ~ x + z", d), "smaller": fit("y ~ x", d), "sm": sm, "smf": smf}
        for row in rows[1:]:
            eval(row[column].strip(" `") or "None", names)


def test_every_data_set_loads_and_has_its_credit():
    credited = re.findall(r"\| (\w+)\.csv", (FOLDER / "README.md").read_text(encoding="utf-8"))
    assert sorted(credited) == sorted(path.stem for path in FOLDER.glob("*.csv"))
    assert all(len(helpers.load(name)) >= 7 for name in credited)
    assert helpers.load("penguins").body_mass_g.isna().sum() == 2


def test_a_wrong_name_lists_the_data_sets():
    with pytest.raises(ValueError, match=r"'soap'.*anscombe.*soap_suds"):
        helpers.load("soap")


@pytest.mark.parametrize(("page", "count"), [("reference.md", 20), ("formulas.md", 3)])
def test_the_examples_in_the_docs(page, count):
    text = REFERENCE.with_name(page).read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(
        examples
    )
    assert attempted > count
    assert not failed
