"""What an explorer puts in a cell's output, and what it leaves behind."""

import base64
import gc
import io
import json
import re
import subprocess
import sys
from importlib import import_module
from types import SimpleNamespace

import numpy as np
import PIL.Image
import pytest
from IPython.core.completer import IPCompleter, provisionalcompleter
from ipywidgets import Layout
from matplotlib.figure import Figure

from course import explore
from course.explorers import FRAMES_TYPE, output
from course.explorers.saving import WIDGET_TYPE, keep_posters
from course.explorers.view import View
from course.publishing.explorer_frames import with_frames
from tests.course.explorers.driving import NAMES, TAKE_DATA


@pytest.mark.parametrize("name", NAMES)
def test_one_output_holds_the_widget_a_small_poster_and_frames_for_decks(name, monkeypatch):
    monkeypatch.setenv("COURSE_FRAMES", "1")
    explorer = getattr(explore, name)()
    data, metadata = with_frames(explorer)
    assert set(data) == {WIDGET_TYPE, FRAMES_TYPE, "image/png", "text/plain"}
    assert re.fullmatch(r"Explorer: \D+", data["text/plain"])
    assert len(metadata["image/png"]["alt"]) > 80
    png = base64.b64decode(data["image/png"])
    assert len(png) < 80_000
    assert len(PIL.Image.open(io.BytesIO(png)).getcolors()) > 50
    frames = data[FRAMES_TYPE]
    assert 2 <= len(frames["values"]) == len(set(frames["svgs"])) == len(frames["captions"]) <= 25
    assert frames["captions"][frames["default"]] == explorer.view().frame["caption"]
    assert len(json.dumps(frames.pop("live"))) < 400_000
    assert len(set(frames.pop("narrow_svgs")) - set(frames["svgs"])) == len(frames["values"])
    assert len(json.dumps(frames)) < 1_000_000


def test_notebooks_do_not_carry_the_decks_frames():
    assert FRAMES_TYPE not in explore.matrix_product()._repr_mimebundle_()[0]


def test_saving_drops_only_the_widgets_that_have_posters():
    both, widget = {WIDGET_TYPE: {}, "image/png": ""}, {WIDGET_TYPE: {}}
    cells = [{"source": "prose"}, {"outputs": [{"text": "1"}, {"data": both}, {"data": widget}]}]
    keep_posters({"type": "notebook", "content": {"cells": cells}}, path="mine.ipynb")
    keep_posters({"type": "file", "content": "some text"}, path="mine.txt")
    assert (both, widget) == ({"image/png": ""}, {WIDGET_TYPE: {}})


def test_two_views_of_one_explorer_share_nothing():
    explorer = explore.hat_weights()
    first, second = explorer.view(), explorer.view()
    start = second.frame["svg"]
    first.act({"kind": "nudge", "name": "Point 3", "by": [30, 30]})
    second.act()
    assert first.frame["svg"] != start == second.frame["svg"]


def test_running_a_cell_again_and_again_leaves_only_its_last_widgets(monkeypatch):
    def alive():
        gc.collect()
        kinds = [type(thing) for thing in gc.get_objects()]
        return [sum(issubclass(k, kind) for k in kinds) for kind in (Figure, View, Layout)]

    def run(cell, request):
        header = {"metadata": {"cellId": cell}, "header": {"msg_id": request}}
        monkeypatch.setattr(output, "get_ipython", lambda: SimpleNamespace(get_parent=header.copy))
        view = explore.matrix_product().view()
        output.bundle(view, Figure(figsize=(0.1, 0.1)), title="", alt="")
        return view

    neighbour, twin = run("other cell", "first"), run("other cell", "first")
    figures, views, layouts = alive()
    for request in range(5):
        run("this cell", request)
    assert alive() == [figures, views + 1, layouts + 1]
    assert neighbour.comm and twin.comm


def test_explorers_load_only_when_asked_for():
    code = "import sys; from course import explore; dir(explore); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_a_misspelt_explorer_lists_the_real_ones():
    with pytest.raises(AttributeError, match="best_line"):
        explore.bestline()


def test_a_poster_says_that_it_is_a_still_in_notebooks_but_not_in_decks(monkeypatch):
    def poster():
        data, metadata = explore.matrix_product()._repr_mimebundle_()
        picture = PIL.Image.open(io.BytesIO(base64.b64decode(data["image/png"]))).convert("L")
        return np.asarray(picture, dtype=int), metadata["image/png"]["alt"]

    noticed, alt = poster()
    monkeypatch.setenv("COURSE_FRAMES", "1")
    plain, plain_alt = poster()
    assert alt == f"{plain_alt} This is a still picture. To use it, choose Run > Run All Cells."
    band, below = np.split(noticed, [len(noticed) - len(plain)])
    assert (band < 100).sum() > 500
    assert np.abs(below - plain).mean() < 0.5


def test_completion_offers_only_explorers_even_once_the_kit_is_imported():
    import_module("course.explorers.kit")
    completer = IPCompleter(namespace={"explore": explore})
    with provisionalcompleter():
        offered = [completion.text for completion in completer.completions("explore.", 8)]
    assert sorted(offered) == sorted([*NAMES, "workbench"])


def test_every_explorer_is_drawn_and_worked_with_numpy_alone():
    code = """
import sys

class OnlyNumPy:
    def find_spec(name, *_):
        if name.split(".")[0] not in {*sys.stdlib_module_names, "numpy", "helpers", "course"}:
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, OnlyNumPy)
import json
import course.explorers.kit
from course import explore
from course.explorers.live import Live

own = [1, 2, 3, 5, 8], [2, 1, 4, 3, 9]
names, take_data = json.loads(sys.argv[1])
for name, data in [(name, ()) for name in names] + [(name, own) for name in take_data]:
    explorer = getattr(explore, name)(*data)
    live = Live(explorer)
    actions = [{"kind": "set", "name": c.name, "position": -1} for c in explorer.controls]
    actions += [{"kind": "nudge", "name": n, "by": [6, 6]} for n in live.scene.handles()]
    frame = json.loads(json.dumps(live.act({"kind": "resize", "room": 300}, *actions)))
    print(frame["problem"] or len(explorer.frames().svgs) > 1)
"""
    arguments = [sys.executable, "-c", code, json.dumps([NAMES, TAKE_DATA])]
    printed = subprocess.check_output(arguments, text=True)
    assert printed.splitlines() == ["True"] * len(NAMES + TAKE_DATA)
