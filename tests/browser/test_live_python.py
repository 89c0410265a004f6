"""A page's Python, asked directly: it computes as a notebook does, and starts from bytecode."""

import html
import json
import re
import shutil
import zipfile

import numpy as np
import pytest

from course.browser.packing import pack
from course.publishing.runtime import fetching, write_assets
from course.publishing.runtime.interpreter import write_python
from tests.browser.live_pages import serving, write_page

ASK = """async requests => {
    const worker = new Worker("live/worker.js", {type: "module"});
    const next = () => new Promise((resolve, reject) => {
        worker.onmessage = ({data}) => resolve(data.answer);
        worker.onerror = reject;
    });
    await next();
    const answers = [];
    for (const request of requests) {
        worker.postMessage(request);
        answers.push(JSON.parse(await next()));
    }
    return answers;
}"""


def cubes(n):
    return np.arange(n) ** 3


# In the browser's own 32 bits, each of these overflows on the way to its result.
LARGE = [
    "(np.array([50000, 60000]) ** 2).mean()",
    "np.array([[1, 2000], [1, 2020]] * 600).T @ np.array([[1, 2000], [1, 2020]] * 600)",
    "np.column_stack([np.arange(1990, 1993) ** k for k in range(4)])",
    "np.vander([1990, 2000], 4)",
    "np.dot([50000, 1], [50000, 1])",
    "np.einsum('i,i', [50000, 1], [50000, 1])",
    "np.prod(range(1, 16))",
    "np.power(2, 40)",
    "np.multiply.outer([50000], [50000])",
    "np.linalg.matrix_power([[2, 1], [1, 1]], 30)",
    "(np.array([True, False]) * 50000) ** 2",
    "np.ones(50000, dtype=bool).sum() ** 2",
    "np.where(np.arange(50001) == 50000)[0] ** 2",
    "np.unique_counts(np.zeros(50000)).counts ** 2",
    "np.r_[50000, 1] ** 2",
    "np.array([3e9]).astype(int)",
    "np.sum([2e9, 2e9], dtype=int)",
    "cubes(2000)[-1]",
]
# These are right in 32 bits, and the rewriting must leave them so.
UNCHANGED = [
    "np.bincount(np.array([0, 2, 2]))",
    "np.repeat([1, 2], np.array([2, 1]))",
    "np.block([np.eye(2, dtype=int), np.eye(2, dtype=int)])",
    "np.array([2, 3], dtype=object) ** 70",
    "np.array([10**30, 1])",
    "np.zeros((1, 2))",
    "[(order := [1, 2, 3]), np.random.default_rng(1).shuffle(order)][0]",
    "np.add(*[1.5, 2])",
    "f'{np.sum([1, 2]) + 1:03d}'",
]
OTHERS = {
    "np.sum.__wrapped__.__globals__['__file__'][-4:]": "'.pyc'",
    "__import__('inspect').__file__[-4:]": "'.pyc'",
    "match 1 + 2j:\n    case 1 + 2j: print('matched')": "matched",
}


@pytest.fixture(scope="module")
def shown(browser, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    assert write_assets(site) == ""
    write_page(site / "index.html")
    sources = [*LARGE, *UNCHANGED, *OTHERS]
    request = {"do": "run", "cell": "c", "given": {"cubes": {"packed": pack(cubes)}}}
    requests = [json.dumps(request | {"source": each, "exercises": {}}) for each in sources]
    with serving(site) as (address, _), browser.new_page() as page:
        page.goto(address)
        answers = page.evaluate(ASK, requests)
    texts = [html.unescape(re.sub("<.*?>", "", answer["html"])) for answer in answers]
    return dict(zip(sources, texts, strict=True))


@pytest.mark.parametrize("source", LARGE + UNCHANGED)
def test_whole_numbers_give_what_they_give_in_a_notebook(shown, source):
    assert shown[source] == repr(eval(source))


@pytest.mark.parametrize("source", OTHERS)
def test_it_starts_from_bytecode_and_runs_any_syntax(shown, source):
    assert shown[source] == OTHERS[source]


def test_without_node_the_source_is_served_and_not_kept(tmp_path, monkeypatch):
    cache = tmp_path / "cache"
    cache.mkdir()
    for download in (fetching.pyodide(), fetching.numpy()):
        shutil.copy(download, cache)
    monkeypatch.setattr(fetching, "cache_folder", lambda: cache)
    monkeypatch.setattr(fetching, "find_npm", lambda: None)
    write_python(tmp_path / "python")
    assert "numpy/__init__.py" in zipfile.ZipFile(tmp_path / "python/numpy.zip").namelist()
    assert len(list(cache.iterdir())) == 2


def test_writing_again_mends_a_damaged_file_and_leaves_the_others(tmp_path):
    write_python(tmp_path)
    damaged, other = tmp_path / "pyodide.asm.wasm", tmp_path / "numpy.zip"
    whole, written = damaged.read_bytes(), other.stat().st_mtime_ns
    damaged.write_bytes(whole[:1000])
    write_python(tmp_path)
    assert damaged.read_bytes() == whole
    assert other.stat().st_mtime_ns == written
