"""Reading a formula: its response, its terms, and the mistakes it would otherwise hide.

Every column name and quoted label is swapped for a placeholder before anything is parsed. So
text that came from a file is never read as code, and a column may be called `C` or `log`.
"""

import ast
import re
import unicodedata
from collections.abc import Hashable, Iterable
from copy import copy
from difflib import get_close_matches
from itertools import chain
from typing import Any

from formulaic.errors import FormulaicError
from formulaic.parser import DefaultFormulaParser
from formulaic.parser.algos import tokenize
from formulaic.parser.types import ASTNode

from helpers.checks.habits import FORMULA_ADVICE

MAX_WIDTH = 1_000
MAX_EXPANSION = 20_000  # products of terms, counted before repeats are merged

TOKEN = re.compile(
    r"""
      `(?P<quoted>(?:[^`]|``)+)`
    | (?P<label>"[^"]*"|'[^']*')
    | (?P<number>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)(?![\w.])
    | (?P<code>(?:True|False|np\.pi|np\.e)\b|%in%|\w[\w.]*\s*(?=\(|=(?!=)))
    | (?P<name>\w[\w.]*)
    | (?P<dot>\.)
    """,
    re.VERBOSE,
)
PLACEHOLDER = re.compile(r"\b_\d+_\b")
QUOTING = "A name with spaces or symbols goes in back-quotes, as in `rain (mm)`."

Product = tuple[str, ...]  # the expressions that are multiplied together; () is the intercept


def quote(name: str) -> str:
    """A column's name as it is written in a formula."""
    plain = re.fullmatch(r"[^\W\d]\w*", name) and name not in ("True", "False")
    return name if plain else "`" + name.replace("`", "``") + "`"


def find_column(name: str, columns: Iterable[Hashable]) -> Hashable:
    """The label of the one column with this name, allowing for capitals if none is exact."""
    columns = list(columns)
    found = [c for c in columns if str(c) == name] or [c for c in columns if fold(c) == fold(name)]
    if len(found) == 1:
        return found[0]
    if found:
        raise ValueError(f"{len(found)} columns are called {quote(name)}. Rename all but one.")
    known = {fold(column): quote(str(column)) for column in columns}
    starting = [key for key in known if key.startswith(fold(name))]
    nearest = starting or get_close_matches(fold(name), known, n=1)
    advice = f" Did you mean {known[nearest[0]]}?" if nearest else ""
    listed = ", ".join(list(known.values())[:20]) + (", ..." if len(known) > 20 else "")
    raise ValueError(f"There is no column {quote(name)}.{advice} The table has: {listed}.")


def fold(text: object) -> str:
    """Text without the differences that a reader overlooks."""
    spaced = " ".join(unicodedata.normalize("NFKC", str(text)).casefold().split())
    return "".join(filter(str.isprintable, spaced))


class Formula:
    """A parsed formula. Its expressions hold placeholders; `show` turns them back into names."""

    def __init__(self, text: str, columns: Iterable[Hashable]) -> None:
        self.text = text
        self.columns: dict[str, Hashable] = {}  # placeholder -> column label
        self.labels: dict[str, str] = {}  # placeholder -> quoted text
        self.nested: list[tuple[str, str]] = []  # each a / b
        self._available = list(columns)
        self._placeholders: dict[tuple[bool, Hashable], str] = {}
        if "~" not in text:
            raise ValueError(f'A formula reads "response ~ predictors"; {text!r} has no ~.')
        if "`" in TOKEN.sub("", text):
            raise ValueError(f"A back-quote is not closed in {text!r}. Within a name, double it.")
        left, _, right = TOKEN.sub(self._swap, text).replace("^", "**").partition("~")
        if len(self.columns) > MAX_WIDTH:
            raise ValueError(f"A formula may use {MAX_WIDTH:,} columns at most. Choose fewer.")
        try:
            self.response = ast.unparse(ast.parse(left.strip(), mode="eval"))
            self.terms = self._parse_terms(right)
        except (SyntaxError, FormulaicError, RecursionError):
            raise ValueError(
                f'Cannot read the formula {text!r}. It should look like "y ~ x + I(x**2) + a:b", '
                f"with any arithmetic inside I(). {QUOTING}"
            ) from None
        if bare := {self.response, *chain(*self.terms)} & self.labels.keys():
            raise ValueError(f"Quotation marks make {self.show(min(bare))} a label. {QUOTING}")
        if not self.terms:
            raise ValueError(f"The formula {text!r} leaves no term to fit.")
        if (self.response,) in self.terms:
            raise ValueError(f"The response {self.show(self.response)} cannot also be a predictor.")

    def show(self, expression: str, *, quoted: bool = False) -> str:
        """An expression as the student knows it or, if `quoted`, would have to type it."""

        def original(match: re.Match[str]) -> str:
            if match[0] in self.labels:
                return f'"{self.labels[match[0]]}"'
            name = str(self.columns.get(match[0], match[0]))
            return quote(name) if quoted else name

        return PLACEHOLDER.sub(original, expression.replace(" ** ", "**"))

    def keeping(self, wanted: set[frozenset[str]]) -> "Formula":
        """The formula with only these terms."""
        smaller = copy(self)
        smaller.terms = [term for term in self.terms if frozenset(term) in wanted]
        written = ["0"] * (() not in smaller.terms) + [":".join(t) for t in smaller.terms if t]
        smaller.text = self.show(f"{self.response} ~ {' + '.join(written) or 1}", quoted=True)
        return smaller

    def _swap(self, token: re.Match[str]) -> str:
        word = (token["code"] or token["name"] or "").rstrip()
        if word in FORMULA_ADVICE and (token["code"] or word not in self._available):
            raise ValueError(f"A formula here has no {word}. {FORMULA_ADVICE[word]}")
        if word == "%in%":
            raise ValueError("A formula here has no %in%. For R's x %in% g, write x:g.")
        if token["label"]:
            return self._placeholder(token["label"][1:-1], self.labels)
        if token["quoted"] or token["name"]:
            name = token["name"] or token["quoted"].replace("``", "`")
            return self._placeholder(find_column(name, self._available), self.columns)
        if token["dot"]:
            left = TOKEN.sub(self._swap, self.text[: token.start()]).partition("~")[0]
            response = PLACEHOLDER.findall(left)
            every = [self._placeholder(column, self.columns) for column in self._available]
            return "(" + " + ".join(key for key in every if key not in response) + ")"
        if token["code"] and token.string.startswith("(", token.end()):
            for column in self._available:  # rain (mm), typed without its back-quotes
                if "(" in str(column) and token.string.startswith(str(column), token.start()):
                    raise ValueError(f"Write the column {column} as {quote(str(column))}.")
        return token[0].rstrip()

    def _placeholder(self, value: Any, meanings: dict[str, Any]) -> str:
        fresh = f"_{len(self._placeholders)}_"
        key = self._placeholders.setdefault((meanings is self.labels, value), fresh)
        meanings[key] = value
        return key

    def _parse_terms(self, right: str) -> list[Product]:
        parser = DefaultFormulaParser(feature_flags=DefaultFormulaParser.FeatureFlags.NONE)
        if not right.strip():
            return []
        _refuse_what_r_reads_differently(right)
        self._check_operators(parser.get_ast(right))
        terms = [
            tuple(factor.expr for factor in term.factors if factor.expr != "1")
            for term in parser.get_terms(right).root
        ]
        return sorted(terms, key=len)  # R's order: main effects, then pairs, and so on

    def _check_operators(self, tree: Any) -> None:
        """Refuse arithmetic that formula algebra would swallow, and a runaway expansion."""
        nodes = [tree]
        for node in nodes:
            nodes += node.args if isinstance(node, ASTNode) else []
        size: dict[int, int] = {}
        for node in reversed(nodes):  # operands before their operators
            if not isinstance(node, ASTNode) or len(node.args) != 2:
                size[id(node)] = sum(size[id(arg)] for arg in getattr(node, "args", [])) or 1
                continue
            symbol, (first, second) = node.operator.symbol, node.args
            a, b = size[id(first)], size[id(second)]
            if symbol == "**":
                size[id(node)] = a ** min(int(str(second)), 64) if str(second).isdigit() else a
            else:
                size[id(node)] = a + b if symbol in "+-" else a * b + (symbol != ":") * (a + b)
            if size[id(node)] > MAX_EXPANSION:
                raise ValueError(
                    f"This formula expands to over {MAX_EXPANSION:,} terms. Use fewer interactions."
                )
            if symbol != "+" and _is_arithmetic(symbol, first, second):
                written = f"{_spell(first)} {symbol.replace(':', '*')} {_spell(second)}"
                raise ValueError(
                    "Outside I(), the signs of a formula combine terms and do no arithmetic. "
                    f"For the arithmetic write I({self.show(written, quoted=True)})."
                )
            if symbol == "/":
                self.nested.append((_spell(first), _spell(second)))


def _refuse_what_r_reads_differently(right: str) -> None:
    """In R, (x - 1) removes the whole model's intercept, and a minus sign can stand alone."""
    depth, shape = 0, ""
    for token in tokenize(right):  # a call such as I(x - 1) is one token
        depth += {"(": 1, ")": -1}.get(token.token, 0)
        if depth and token.token in ("0", "1"):
            raise ValueError(
                "A 0 or 1 inside brackets is ambiguous. To remove the intercept, write 0 + at the "
                "start of the right side. For arithmetic, use I(), as in I(x - 1)."
            )
        shape += "x" if PLACEHOLDER.search(token.token) else token.token
    if re.search(r"(^|[(+*:/])-(?!1)|--", shape):
        raise ValueError(
            "A minus sign removes a term from the terms before it, as in a * b - a:b. "
            "For the negative of a column, write I(-x)."
        )


def _terms(node: Any) -> set[Any]:
    return set(node.to_terms())


def _spell(node: Any) -> str:
    if not isinstance(node, ASTNode):
        return str(node)
    if node.operator.symbol == "+" and str(node.args[0]) == "1":  # the implied intercept
        return _spell(node.args[-1])
    return "(" + f" {node.operator.symbol} ".join(map(_spell, node.args)) + ")"


def _is_arithmetic(symbol: str, first: Any, second: Any) -> bool:
    """Whether the writer must have meant a calculation, since as formula algebra it is idle."""
    if symbol == "**":
        return len(_terms(first)) == 1
    if symbol == "-":
        return str(second) != "1" and not _terms(first) & _terms(second)
    numbers = any(re.fullmatch(r"[\d.]+", str(side)) for side in (first, second))
    return numbers or (len(_terms(first)) == 1 and _terms(first) == _terms(second))
