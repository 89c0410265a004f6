"""The parts of formulaic that we use although its top level does not offer them.

If an upgrade changes one, the test that fails here names it.
"""

import numpy as np
import pandas as pd
from formulaic import Formula
from formulaic.parser import DefaultFormulaParser
from formulaic.parser.algos import tokenize
from formulaic.parser.types import ASTNode
from formulaic.transforms import center
from formulaic.utils.constraints import LinearConstraints
from formulaic.utils.stateful_transforms import stateful_eval


def test_tokenize_keeps_a_call_whole():
    assert [each.token for each in tokenize("I(x - 1) + (z)")] == ["I(x - 1)", "+", "(", "z", ")"]


def test_get_ast_gives_nodes_with_an_operator_and_its_arguments():
    parser = DefaultFormulaParser(feature_flags=DefaultFormulaParser.FeatureFlags.NONE)
    tree = parser.get_ast("a * b")
    implied_intercept, product = tree.args
    assert isinstance(product, ASTNode)
    assert (str(implied_intercept), product.operator.symbol) == ("1", "*")
    assert sorted(map(str, product.to_terms())) == ["a", "a:b", "b"]
    assert [factor.expr for factor in list(parser.get_terms("a:b").root)[1].factors] == ["a", "b"]


def test_stateful_eval_remembers_its_first_call():
    state = {}
    stateful_eval("center(x)", {"center": center, "x": np.array([1.0, 3])}, None, state, None)
    assert stateful_eval("center(x)", {"center": center, "x": 5.0}, None, state, None) == 3


def test_linear_constraints_give_c_and_d():
    found = LinearConstraints.from_spec("(a) - (2 * b + 1)", ["a", "b"])
    assert (found.constraint_matrix.tolist(), found.constraint_values.tolist()) == ([[1, -2]], [1])


def test_how_dummies_are_named():
    table = pd.DataFrame({"g": pd.Categorical([0, 1])})
    assert list(Formula(["1", "g"]).get_model_matrix(table)) == ["Intercept", "g[T.1]"]
    assert list(Formula(["g"]).get_model_matrix(table)) == ["g[0]", "g[1]"]
