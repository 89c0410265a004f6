"""How the book follows its folder from one export to the next. No lesson is run here."""

import random
import threading
from http.client import HTTPConnection
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup

from course.publishing.book.prose import Prose
from course.publishing.book.viewing import server_for
from course.publishing.book.words import plain_text
from course.publishing.markup import prose


@pytest.fixture
def export(course, site, unrun):
    def export(*words):
        result = course("export", "--to", site, "--no-pdf", *words)
        assert result.exit_code == 0, result.output

    return export


def lesson(*lines):
    return "# %% [markdown]\n" + "".join(f"# {line}\n" for line in lines)


def read(page):
    return BeautifulSoup(page.read_bytes(), "html.parser")


def links(page, selector):
    return [unquote(link.get("href", "")) for link in read(page).select(selector)]


def test_a_page_that_is_not_run_again_keeps_its_text_and_follows_the_folder(
    write_lesson, export, site, unrun
):
    write_lesson(lesson("# Hats", "Aubergine, and [more](06_next.ipynb#Top)."))
    write_lesson(lesson("# Coats", "## Glossary", "Zucchini."), "06_next")
    page = site / "05_hat_matrix.html"
    export("5")
    alone = page.read_bytes()
    assert links(page, ".lesson a, .next-page, .shortcuts a") == ["index.html", ""]

    export("6")
    assert unrun == ["05_hat_matrix", "06_next"]
    assert links(page, ".lesson a, .next-page") == ["06_next.html#Top", "06_next.html"]
    assert links(page, ".shortcuts a")[1] == "06_next.html#s-glossary"
    index = (site / "book-assets/searchindex.js").read_text("utf-8")
    assert all(word in index for word in ("aubergin", "zucchini"))

    for file in site.glob("06_next.*"):
        file.unlink()
    export("5")
    assert page.read_bytes() == alone
    kept = [file for file in site.rglob("*") if file.is_file()]
    assert [file for file in kept if b"zucchini" in file.read_bytes().lower()] == []


def test_the_side_bar_and_the_next_links_have_the_order_given(write_lesson, export, site):
    for number in "256":
        write_lesson(lesson(f"# Lesson {number}"), f"0{number}_é")
    export("6", "2", "5")
    order = ["06_é.html", "02_é.html", "05_é.html"]
    assert links(site / "index.html", ".toctree-l1 > a") == order
    assert links(site / "index.html", ".name a") == order
    assert links(site / order[1], ".prev-page, .next-page") == [order[2], order[0]]


def test_problem_sets_have_no_deck_and_are_listed_after_the_lessons(write_lesson, export, site):
    hats = write_lesson(lesson("# Hats", "[Practise](problems/05_problems.ipynb#Two)"))
    (hats.path.parent / "problems").mkdir()
    for number in ("02", "05"):
        text = lesson(f"# {number} · Problems: Hats", "[Read](../05_hat_matrix.ipynb)")
        write_lesson(text, f"problems/{number}_problems")
    export("05_problems", "02_problems")
    export("5")
    order = ["05_hat_matrix.html", "05_problems.html", "02_problems.html"]
    assert links(site / "index.html", ".name a") == order
    assert links(site / "index.html", ".sidebar-tree .caption + ul a") == order[1:]
    assert read(site / "index.html").select_one(".sidebar-tree .caption").text == "Problem sets"
    assert links(site / order[1], ".files a, .lesson a") == ["05_problems.ipynb", order[0]]
    deck = site / "05_hat_matrix.slides.html"
    assert links(deck, ".block a") == links(site / order[0], ".lesson a") == [f"{order[1]}#Two"]

    (site / order[1]).unlink()
    export("02_problems")
    assert links(deck, ".block a") == links(site / order[0], ".lesson a") == [""]


def test_lessons_that_have_only_slides_stay_listed(write_lesson, export, site):
    """A folder as version 1.0.0 wrote it."""
    site.mkdir()
    for name in ("08_b", "09_a"):
        (site / f"{name}.slides.html").write_text(
            f"<title>{name} · Putting the Hat on Y</title>", "utf-8"
        )
    (site / "index.html").write_text(
        '<title>Lessons · Putting the Hat on Y</title><a href="08_b.slides.html">Slides</a>'
        '<a href="09_a.slides.html">Slides</a>',
        "utf-8",
    )
    write_lesson(lesson("# Hats"))
    export()
    assert links(site / "index.html", ".lessons a") == [
        "08_b.slides.html",
        "09_a.slides.html",
        *(f"05_hat_matrix.{kind}" for kind in ("html", "slides.html", "ipynb")),
    ]


def test_a_lesson_may_have_the_name_of_one_of_the_books_pages(export, site, tmp_path):
    names = ["index", "Search", "index.slides"]
    for name in names:
        (tmp_path / f"{name}.py").write_text(lesson(f"# {name}", "[first](index.ipynb)"), "utf-8")
    export(*(tmp_path / f"{name}.py" for name in names))
    pages = links(site / "index.html", ".name a")
    assert pages == [f"{name}.page.html" for name in names]
    assert [read(site / page).h1.text for page in pages] == names
    assert links(site / pages[1], ".lesson a") == [pages[0]]


def test_headings_have_their_own_ids_and_miss_out_no_level():
    rng = random.Random(1)
    titles = ["Leverage", "Leverage 2", "s-leverage", "Why?", "1st", "杠杆", ""]
    for _ in range(100):
        page, written = Prose(), [rng.randint(1, 6) for _ in range(8)]
        html = "".join(page.mended(f"<h{n}>{rng.choice(titles)}</h{n}>") for n in written)
        soup = BeautifulSoup(html, "html.parser")
        ids = [element["id"] for element in soup.select("[id]")]
        levels = [int(heading.name[1]) for heading in soup.select("[data-listed]")]
        assert len(set(ids)) == len(ids)
        assert len(levels) == len(written)
        assert all(2 <= now <= last + 1 for last, now in zip([1, *levels], levels, strict=False))


@pytest.mark.parametrize(
    ("markdown", "words"),
    [
        (r"From $y$ to $\hat y$", "From y to ŷ"),
        (r"$R^2$, $h_{ii}$ and $\hat{\beta}_1$", "R², hᵢᵢ and β̂₁"),
        (r"$(X^\top X)^{-1}$", "(Xᵀ X)⁻¹"),
        (r"$\text{SSE}_{\text{full}}$ in `a_b`", "SSE_full in a_b"),
    ],
)
def test_the_contents_write_a_formula_in_plain_letters(markdown, words, tmp_path):
    html = prose(markdown, tmp_path, link_decks=False)
    assert plain_text(BeautifulSoup(html, "html.parser").p) == words


def test_view_serves_the_folder_to_this_computer_alone(course, tmp_path):
    assert "course export" in course("view", tmp_path).output
    (tmp_path / "live").mkdir()
    for name in ("index.html", "live/a.wasm", "live/a.mjs"):
        (tmp_path / name).touch()

    with server_for(tmp_path, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

        def get(path, **headers):
            connection = HTTPConnection(*server.server_address)
            connection.request("GET", path, headers=headers)
            with connection.getresponse() as response:
                return response.status, response.headers.get_content_type()

        assert server.server_address[0] == "127.0.0.1"
        assert get("/") == (200, "text/html")
        assert get("/live/a.wasm") == (200, "application/wasm")
        assert get("/live/a.mjs") == (200, "text/javascript")
        assert get("/live/")[0] == 404
        assert get("/", Host="elsewhere.invalid")[0] == 403
        assert "--port=0" in course("view", tmp_path, "--port", server.server_port).output
        server.shutdown()
