"""Each thing that publishing takes from a library without a documented way to ask for it.

If a test here fails after an upgrade, its name says what has moved.
"""

import inspect
import re

import jinja2
import jupytext
import pytest
from IPython.core.latex_symbols import latex_symbols
from ipywidgets import Dropdown
from nbclient import NotebookClient
from nbconvert.filters.markdown_mistune import IPythonRenderer
from sphinx.util import docutils
from voila.paths import collect_template_paths

from course.publishing.book.surroundings import surround
from course.publishing.book.words import Section
from course.publishing.decks.assets import assets, speaker_view


@pytest.mark.parametrize(
    ("name", "mark"),
    [
        ("reveal.js", b"reveal.js"),
        ("reveal.css", b".reveal"),
        ("reveal-notes.js", b"reveal-notes"),
        ("reveal-LICENSE.txt", b"Permission is hereby granted"),
        ("source-sans-pro-regular.woff", b"wOFF"),
        ("source-sans-pro-LICENSE.txt", b"Open Font License"),
        ("mathjax.js", b"output/svg"),
        ("DejaVuSansMono.ttf", b"DejaVu Sans Mono"),
        ("DejaVu-LICENSE.txt", b"Bitstream"),
    ],
)
def test_the_path_of_a_file_inside_a_package(name, mark):
    assert mark in assets()[name].read_bytes()


def test_what_speaker_js_uses_of_the_speaker_view_of_reveal_js():
    assert 'id="speaker-controls"' in speaker_view()
    assert "'connected'" in speaker_view()


@pytest.fixture(scope="module")
def surroundings():
    outline = [Section(1, "Hats"), Section(2, "Felt", "felt", ["Aubergine"])]
    return surround({"a.html": outline, "b.html": outline}, ["b.html"], leaving_out=["b.html"])


@pytest.mark.parametrize(
    "selector",
    [
        ".sidebar-drawer[aria-label] .sidebar-scroll .current-page",
        ".toc-drawer[aria-label]",
        ".nav-overlay-icon .icon[role=button]",
        ".toc-overlay-icon .icon[role=button]",
        ".sidebar-tree .caption[aria-level]",
        ".article-container[role=main] article",
        "#sidebar-extras",
        "input#__toc",
    ],
)
def test_a_part_of_furos_page(surroundings, selector):
    assert surroundings.pages["a.html"].select(selector)


def test_the_files_of_sphinxs_search_and_the_form_of_its_index(surroundings):
    files = surroundings.assets
    for name in (b"SPHINX_HIGHLIGHT_ENABLED", b"SHOW_SEARCH_SUMMARY", b"dataset.content_root"):
        assert name in files["searchtools.js"]
    assert "language_data.js" in files
    assert re.match(
        rb'Search\.setIndex\(.*"docnames": \["index", "a", "b"\]', files["searchindex.js"]
    )
    assert "_static/" not in str(surroundings.pages["search.html"])


def test_sphinx_can_undo_what_it_registers_with_docutils():
    node = type("only_here", (docutils.nodes.Element,), {})
    with docutils.patch_docutils(), docutils.docutils_namespace():
        docutils.register_node(node)
        assert docutils.is_node_registered(node)
    assert not docutils.is_node_registered(node)


def test_the_parts_of_voilas_templates_that_the_live_deck_uses():
    folders = collect_template_paths(["voila", "nbconvert"], "reveal", prune=True)
    loader, templates = jinja2.FileSystemLoader(folders), jinja2.Environment()
    page, *_ = loader.get_source(templates, "voila/templates/reveal/index.html.j2")
    macros, *_ = loader.get_source(templates, "voila_setup.macro.html.j2")
    assert "block notebook_execute" in page
    assert "macro voila_setup(" in macros
    assert "macro voila_setup_helper_functions()" in macros


@pytest.mark.parametrize(
    ("base", "method", "parameters"),
    [
        (NotebookClient, "on_comm_open_jupyter_widget", "msg"),
        (NotebookClient, "clear_output", "outs msg cell_index"),
        (IPythonRenderer, "inline_math", "body"),
        (IPythonRenderer, "block_math", "body"),
        (IPythonRenderer, "latex_environment", "name body"),
    ],
)
def test_a_method_that_we_override(base, method, parameters):
    assert [*inspect.signature(getattr(base, method)).parameters] == ["self", *parameters.split()]


def test_options_labels_in_the_state_of_a_menu():
    assert list(Dropdown(options=["red", "blue"]).get_state()["_options_labels"]) == ["red", "blue"]


def test_jupytexts_name_for_a_header_that_it_cannot_read():
    (cell,) = jupytext.reads("# %% tags=[instructor]\n1", fmt="py:percent").cells
    assert "incorrectly_encoded_metadata" in cell.metadata


def test_ipythons_table_of_latex_symbols():
    assert (latex_symbols["\\beta"], latex_symbols["\\_i"]) == ("β", "ᵢ")
