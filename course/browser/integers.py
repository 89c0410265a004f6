"""Give the code that runs in a page the 64-bit whole numbers that it would have in a notebook.

In a browser, NumPy's default integer has 32 bits, and no setting changes that. So
`np.array([50000]) ** 2` would overflow, with no warning. The code is therefore rewritten:
`np.prod(v)` becomes `widened_result(np.prod(widened_input(np.prod, v)))`.
"""

import ast
import builtins
import re
from typing import Any, TypeVar

import numpy as np

Tree = TypeVar("Tree", bound=ast.AST)


def with_64_bits(tree: Tree) -> Tree:
    rewritten: Tree = ast.fix_missing_locations(_Widen().visit(tree))
    return rewritten


def widened_result(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.integer):
        return value.astype(np.int64) if value.dtype == np.int32 else value
    if isinstance(value, tuple):
        entries = [widened_result(each) for each in value]
        if any(new is not old for new, old in zip(entries, value, strict=True)):
            return getattr(value, "_make", tuple)(entries)  # a named tuple keeps its names
    return value


def widened_input(function: Any, value: Any) -> Any:
    """Python's own integers, as 64-bit ones if NumPy is about to compute with them."""
    is_of_ufunc = isinstance(getattr(function, "__self__", None), np.ufunc)  # np.multiply.outer
    # Not numpy.random, whose `shuffle` must be given the list itself.
    is_numpys = getattr(function, "__module__", None) in ("numpy", "numpy.linalg")
    try:
        return _widened_entries(value) if is_numpys or is_of_ufunc else value
    except OverflowError:  # beyond 64 bits, NumPy keeps Python's integers, which are exact
        return value


def notebook_repr(value: object) -> str:
    """In a notebook, int64 is the usual type, so an array does not name it."""
    return re.sub(r",\s+dtype=int64\)", ")", repr(value))


def _widened_entries(value: Any) -> Any:
    if type(value) is int:
        return np.int64(value)
    if type(value) is range:
        return np.arange(value.start, value.stop, value.step, dtype=np.int64)
    if type(value) in (list, tuple):
        return type(value)(map(_widened_entries, value))
    return value


class _Widen(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        types = [keyword for keyword in node.keywords if keyword.arg == "dtype"]
        for keyword in types:
            keyword.value = _wide_type(keyword.value)
        if isinstance(node.func, ast.Attribute) and node.func.attr == "astype":
            node.args = [_wide_type(argument) for argument in node.args]
        elif _is_dotted_name(node.func) and not types:
            # One wide input is enough, because NumPy computes in the widest type that it is given.
            for i, argument in enumerate(node.args):
                if not isinstance(argument, ast.Starred) and not _is_text(argument):
                    node.args[i] = _call("_widened_input", node.func, argument)
                    break
        return _call("_widened_result", node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:  # such as (x > 0) * 50000
        self.generic_visit(node)
        return _call("_widened_result", node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:  # such as np.r_[1, 2]
        self.generic_visit(node)
        is_made_here = isinstance(node.ctx, ast.Load) and isinstance(node.value, ast.Attribute)
        return _call("_widened_result", node) if is_made_here else node

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.pattern:
        return node  # `case 1 + 2j` may not hold a call


def _is_dotted_name(node: ast.expr) -> bool:
    """Such a function can be looked up twice, with no other effect."""
    while isinstance(node, ast.Attribute):
        node = node.value
    return isinstance(node, ast.Name)


def _wide_type(node: ast.expr) -> ast.expr:
    return ast.Constant("int64") if ast.unparse(node) in ("int", "'int'", "np.int_") else node


def _is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _call(name: str, *arguments: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(name, ast.Load()), list(arguments), [])
    return ast.copy_location(call, arguments[-1])


# As built-ins, they are not among the reader's own names.
vars(builtins).update(_widened_result=widened_result, _widened_input=widened_input)
