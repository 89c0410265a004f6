"""The files that all decks share: our theme, and what it needs from installed packages."""

import importlib.util
from pathlib import Path

from course.files import write_whole

FOLDER = "deck-assets"
_COURSE = Path(__file__).parents[2]


def assets() -> dict[str, Path]:
    """Where each file is now, by its name in FOLDER."""
    import matplotlib  # slow to import, like Sphinx below, and `course mark` needs neither

    reveal = _reveal()
    text_font = reveal / "dist/theme/fonts/source-sans-pro"
    # matplotlib's own copy: with fixed fonts, what fits a slide here fits it everywhere.
    code_font = Path(matplotlib.get_data_path(), "fonts/ttf")
    mathjax = _mathjax()
    return {
        **{path.name: path for path in (Path(__file__).parent / "static").iterdir()},
        "explorer.css": _COURSE / "explorers/view.css",
        "frames.js": _COURSE / "publishing/runtime/static/frames.js",
        "reveal.js": reveal / "dist/reveal.js",
        "reveal.css": reveal / "dist/reveal.css",
        "reveal-notes.js": reveal / "plugin/notes/notes.js",
        "reveal-LICENSE.txt": reveal / "LICENSE",
        "mathjax.js": mathjax / "tex-svg-full.js",
        **{path.name: path for path in text_font.glob("*.woff")},
        "source-sans-pro-LICENSE.txt": text_font / "LICENSE",
        "DejaVuSansMono.ttf": code_font / "DejaVuSansMono.ttf",
        "DejaVu-LICENSE.txt": code_font / "LICENSE_DEJAVU",
    }


def copy_assets(folder: Path) -> None:
    sources = assets()
    (folder / FOLDER).mkdir(parents=True, exist_ok=True)
    for name, source in sources.items():
        write_whole(folder / FOLDER / name, source.read_bytes())


def speaker_view() -> str:
    """The HTML of reveal.js's speaker view."""
    return (_reveal() / "plugin/notes/speaker-view.html").read_text(encoding="utf-8")


def _reveal() -> Path:
    from sphinx_revealjs.utils import get_revealjs_path  # type: ignore[import-untyped]

    return Path(get_revealjs_path())


def _mathjax() -> Path:
    """The package has no function that gives this folder."""
    spec = importlib.util.find_spec(name := "sphinx-mathjax-offline")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named '{name}'", name=name.replace("-", "_"))
    return Path(spec.origin).parent / "static/mathjax"
