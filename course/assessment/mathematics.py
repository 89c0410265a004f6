"""An instructor's text as HTML for a feedback page, with its `code` and its $mathematics$.

Such a page is one file and runs no script, so each formula is a picture that matplotlib draws.
"""

import base64
import io
import re
from functools import lru_cache

import matplotlib
from markupsafe import Markup, escape
from matplotlib.font_manager import FontProperties
from matplotlib.mathtext import math_to_image

_POINTS = 13  # this typeface then looks as large as the page's text

# As in Pandoc, "$5 or $6" is money: a formula has no space inside its ends, and no digit after.
_CODE_OR_FORMULA = re.compile(r"(`[^`]+`|\$\$[^$]+\$\$|(?<!\\)\$(?!\s)[^$`]+(?<![\s\\])\$(?!\d))")


def with_mathematics(text: str) -> Markup:
    pieces = _CODE_OR_FORMULA.split(text)
    return Markup().join(_as_html(each) if i % 2 else each for i, each in enumerate(pieces))


@lru_cache(maxsize=1024)  # every student's page has the same formulas
def _as_html(typed: str) -> Markup:
    if typed.startswith("`"):
        return Markup("<code>{}</code>").format(typed.strip("`"))
    formula, svg = " ".join(typed.strip("$").split()), io.BytesIO()
    drawn = re.sub(r"\\([lg]e)\b", r"\\\1q", formula)  # matplotlib has only \leq and \geq
    drawn = drawn.replace(r"\top", r"\mathsf{T}")  # it would put spaces round \top
    font = FontProperties(size=_POINTS, math_fontfamily="cm")
    try:
        with matplotlib.rc_context({"svg.fonttype": "path", "savefig.transparent": True}):
            depth = math_to_image(f"${drawn}$", svg, font, format="svg")
    except ValueError:  # matplotlib knows only part of LaTeX: it has no matrices, for example
        return escape(typed)
    image = Markup(
        '<img alt="{}" style="vertical-align:{:.1f}pt" src="data:image/svg+xml;base64,{}">'
    )
    return image.format(formula, -depth, base64.b64encode(svg.getvalue()).decode())
