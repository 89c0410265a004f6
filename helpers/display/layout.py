"""Tables of text, laid out for print or as HTML. The first row and column hold the labels."""

import html
import re

# Styles are inline, because an untrusted notebook loses its <style> blocks.
BORDER = "1px solid rgba(128,128,128,0.6)"  # grey shows on light and dark pages alike


def as_typed(text: str) -> str:
    """Text as HTML that neither the browser nor MathJax will interpret."""
    # MathJax looks for its delimiters within one run of text, so each gets an element to itself.
    return re.sub(r"[$\\`]", r"<span>\g<0></span>", html.escape(text))


def text_table(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in rows
    )


def html_table(rows: list[list[str]]) -> str:
    return (
        '<table style="border-collapse:collapse;table-layout:auto;width:auto;margin:0.4em 0;'
        f'font-size:1em;border-top:{BORDER};border-bottom:{BORDER}">'
        f"<thead>{_html_row(rows[0], heading=True)}</thead>"
        f"<tbody>{''.join(map(_html_row, rows[1:]))}</tbody></table>"
    )


def _html_row(cells: list[str], *, heading: bool = False) -> str:
    style = f"padding:0.15em 0.7em;border:none;border-bottom:{BORDER if heading else 'none'}"
    row = ""
    for j, cell in enumerate(cells):
        tag = "th" if heading and cell else "td"  # screen readers stumble on an empty heading
        row += f'<{tag} style="{style};text-align:{"right" if j else "left"}">'
        row += f"{as_typed(cell)}</{tag}>"
    return f'<tr style="background:transparent">{row}</tr>'
