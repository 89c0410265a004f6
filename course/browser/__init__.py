"""The Python behind a page's explorers and exercises. See docs/contributors/how-it-works.md.

While a lesson is exported, `packing` and `capture` turn its values into text. In the browser,
`session` answers the page, with `unpacking` and `cells`. `rehearsal` does that without a browser.
"""
