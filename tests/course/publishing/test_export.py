"""What `course export` writes, and what it refuses to."""

import random
import re
import sys
from pathlib import Path
from urllib.parse import unquote

import nbformat
import pytest
from bs4 import BeautifulSoup

from course.publishing.decks import pages
from course.publishing.editions import student_edition
from course.publishing.folder import merged
from course.publishing.lessons import find_lesson

LESSON = """# %% [markdown]
# # 05 · Hats

# %% [markdown] tags=["instructor"]
# Whisper this.

# %% tags=["exercise"] slideshow={"slide_type": "slide"}
### BEGIN SOLUTION
answer = "aub" + "ergine"
### END SOLUTION

# %%
print(answer)
"""
GUIDE = (Path(__file__).parents[3] / "docs/instructors/writing-lessons.md").read_text("utf-8")
PLANS = (Path(__file__).parents[3] / "docs/instructors/plans.md").read_text("utf-8")
SECRETS = [b"Whisper", b"ergine"]


@pytest.fixture
def export(course, site):
    return lambda *words: course("export", "--to", site, "--no-pdf", *words)


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def index_links(site, selector=".lessons .files a:not([aria-label^=Notebook])"):
    index = BeautifulSoup((site / "index.html").read_bytes(), "html.parser")
    return [unquote(link["href"]) for link in index.select(selector)]


def test_the_public_edition_holds_no_answer_even_in_a_later_output(write_lesson, export, site):
    write_lesson(LESSON)
    assert export().exit_code == 0
    assert index_links(site) == ["05_hat_matrix.slides.html"]
    assert not any(secret in content for content in files(site).values() for secret in SECRETS)


def test_a_folder_with_answers_is_never_passed_off_as_public(write_lesson, export, site):
    write_lesson(LESSON)
    assert export("--solutions").exit_code == 0
    deck, notebook = (site / name for name in index_links(site))
    pages = [site / "05_hat_matrix.html", site / "book-assets/text/05_hat_matrix.html"]
    assert all(word in path.read_bytes() for path in (deck, notebook, *pages) for word in SECRETS)
    assert nbformat.read(notebook, 4).cells[-1].outputs[0].text == "aubergine\n"

    (site / "old").mkdir()
    notebook = notebook.rename(site / "old" / notebook.name)
    for stale in (deck, notebook, *pages):
        before, result = files(site), export()
        assert result.exit_code == 1
        assert "not be safe to publish" in result.output
        assert stale.name in result.output
        assert files(site) == before
        stale.unlink()
    assert export().exit_code == 0
    assert not any(secret in content for content in files(site).values() for secret in SECRETS)


def test_the_folder_of_the_lesson_files_is_not_public_either(write_lesson, course):
    result = course("export", "--to", write_lesson(LESSON).path.parent)
    assert result.exit_code == 1
    assert "05_hat_matrix.py" in result.output


@pytest.mark.parametrize(
    "name",
    [
        "index.html",
        "search.html",
        "live/worker.js",
        "05_hat_matrix.html",
        "05_hat_matrix.slides.html",
        "05_hat_matrix.ipynb",
        "05_hat_matrix.solutions.ipynb",
    ],
)
def test_someone_elses_file_is_not_replaced(write_lesson, export, site, name):
    write_lesson(LESSON)
    (site / name).parent.mkdir(parents=True)
    (site / name).write_bytes(b"<title>Mine</title>")
    result = export("--solutions") if "solutions" in name else export()
    assert result.exit_code == 1
    assert Path(name).name in result.output
    assert files(site) == {site / name: b"<title>Mine</title>"}


def test_a_solutions_notebook_is_replaced_unless_typed_in(write_lesson, export, site, unrun):
    write_lesson(LESSON)
    assert export("--solutions").exit_code == export("--solutions", "--force").exit_code == 0
    path = site / "05_hat_matrix.solutions.ipynb"
    path.write_bytes(path.read_bytes().replace(b"Whisper", b"Shout"))
    assert export("--solutions").exit_code == 1
    assert b"Shout" in path.read_bytes()


def test_a_failing_lesson_is_named_and_its_old_files_stay(write_lesson, export, site):
    write_lesson(LESSON)
    export()
    deck, notebook = site / "05_hat_matrix.slides.html", site / "05_hat_matrix.ipynb"
    before = deck.read_bytes(), notebook.read_bytes()

    write_lesson(LESSON + "\n# %%\nbroken = 1 / 0\n")
    write_lesson(LESSON, "06_next")
    result = export()
    assert result.exit_code == 1
    assert all(part in result.output for part in ("05_hat_matrix.py", "broken =", "ZeroDivision"))
    assert (deck.read_bytes(), notebook.read_bytes()) == before
    page = (site / "05_hat_matrix.html").read_text("utf-8")
    assert "answer" in BeautifulSoup(page, "html.parser").select_one(".is-code").text
    assert "broken" not in page
    assert index_links(site) == [deck.name, "06_next.slides.html"]


def test_an_instructors_own_lesson_joins_the_index_as_text(write_lesson, export, site, tmp_path):
    write_lesson(LESSON)
    export()
    own = tmp_path / "week #1 & 50% é.py"
    own.write_text("# %% [markdown]\n# # <i>R&D</i>\n\n# %%\nopen('near.txt').read()\n", "utf-8")
    (tmp_path / "near.txt").write_text("read from beside the lesson", "utf-8")
    assert export(own).exit_code == 0

    assert index_links(site) == ["05_hat_matrix.slides.html", f"{own.stem}.slides.html"]
    index = BeautifulSoup((site / "index.html").read_bytes(), "html.parser")
    assert [topic.text for topic in index.select(".name")] == ["Hats", "<i>R&D</i>"]
    assert not any("#" in link["href"] for link in index.select(".lessons a"))
    assert b"read from beside the lesson" in (site / f"{own.stem}.slides.html").read_bytes()


def test_the_lesson_in_the_teaching_guide_exports(export, site, tmp_path):
    lesson = tmp_path / "braking.py"
    lesson.write_text(re.search(r"```python\n(# %%.*?)```", GUIDE, re.DOTALL)[1], "utf-8")
    assert export(lesson).exit_code == 0
    deck = BeautifulSoup((site / "braking.slides.html").read_bytes(), "html.parser")
    assert [len(deck.select(part)) for part in ("section", ".explorer", ".stub")] == [3, 1, 1]


def test_the_lecture_in_the_teaching_guide_names_real_slides():
    rows = re.findall(r"^\| \d+ \| (\d\d) \| (.*\".*) \|$", PLANS, re.MULTILINE)
    assert rows
    for number, slides in rows:
        lesson = find_lesson(number)
        deck = pages.deck(student_edition(lesson), lesson, solutions=False)
        headings = BeautifulSoup(deck, "html.parser").select(".content :is(h2, h3)")
        assert set(re.findall('"(.*?)"', slides)) <= {heading.text for heading in headings}


def test_two_lessons_of_one_name_are_refused(write_lesson, export, site, tmp_path):
    copy = tmp_path / write_lesson(LESSON).path.name
    copy.write_text(LESSON, "utf-8")
    assert "Rename one" in export("5", copy).output
    assert not site.exists()


def test_without_a_browser_the_rest_is_written(write_lesson, course, site, monkeypatch, unrun):
    write_lesson(LESSON)
    monkeypatch.setattr("course.publishing.export.find_chromium", lambda: None)
    result = course("export", "--to", site)
    assert result.exit_code == 0
    assert "No PDFs" in result.output
    assert "COURSE_CHROMIUM" in result.output
    assert index_links(site) == ["05_hat_matrix.slides.html"]


@pytest.mark.parametrize("package", ["sphinx_revealjs.utils", "sphinx-mathjax-offline"])
def test_a_missing_package_of_assets_says_what_to_install(
    write_lesson, export, site, monkeypatch, package
):
    write_lesson(LESSON)
    monkeypatch.setitem(sys.modules, package, None)
    result = export()
    assert result.exit_code == 1
    assert "teach" in result.output
    assert not site.exists()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("week 2.py", LESSON),
        ("old/week 2.py~", '# %% [markdown] tags=["instructor"]\n# Whisper'),
        ("week 2.exercises.py", "EXERCISES = {}"),
        ("__pycache__/week.exercises.cpython-311.pyc", ""),
        ("paired.ipynb", '{"source": [\n  "### BEGIN SOLUTION\\n"]}'),
        ("paired.ipynb", '{"tags": [\n  "instructor"\n]}'),
    ],
)
def test_another_lessons_source_is_not_public(write_lesson, export, site, name, content):
    write_lesson(LESSON)
    (site / name).parent.mkdir(parents=True)
    (site / name).write_text(content, "utf-8")
    result = export()
    assert result.exit_code == 1
    assert Path(name).name in result.output


def test_renamed_answers_are_found_and_harmless_files_are_not(
    write_lesson, course, export, site, unrun
):
    lesson = write_lesson(LESSON)
    private = site.with_name("private")
    course("export", "--to", private, "--solutions", "--no-pdf")
    site.mkdir()
    nbformat.write(student_edition(lesson), site / "student.ipynb")
    (site / "script.py").write_text("# %%\nprint('instructor')")
    assert export().exit_code == 0

    (private / "05_hat_matrix.solutions.ipynb").rename(site / "a.ipynb")
    (private / "05_hat_matrix.slides.html").rename(site / "b.html")
    assert re.findall(r"\w+\.\w+$", export().output, re.MULTILINE) == ["a.ipynb", "b.html"]


@pytest.mark.parametrize("inside", ["", "answers"])
def test_solutions_are_never_written_into_a_public_folder(
    write_lesson, course, export, site, inside, unrun
):
    write_lesson(LESSON)
    export()
    before = files(site)
    result = course("export", "--to", site / inside, "--solutions", "--no-pdf")
    assert result.exit_code == 1
    assert "holds the public edition" in result.output
    assert files(site) == before


def test_a_handout_that_is_not_reprinted_is_removed_if_it_is_ours(
    write_lesson, export, site, unrun
):
    site.mkdir()
    for name, title in [("05_hat_matrix", "Hats · Putting the Hat on Y"), ("06_next", "Mine")]:
        write_lesson(LESSON, name)
        (site / f"{name}.pdf").write_text(f"/Title <FEFF{title.encode('utf-16-be').hex().upper()}>")
    assert "not reprinted: 05_hat_matrix.pdf" in export().output
    assert [path.name for path in site.glob("*.pdf")] == ["06_next.pdf"]
    assert index_links(site) == ["05_hat_matrix.slides.html", "06_next.slides.html"]


def test_the_index_keeps_the_order_given_across_exports(write_lesson, export, site, unrun):
    for number in "2567":
        write_lesson(LESSON, f"0{number}_é")
    for given, listed in [
        ("52", "52"),
        ("7", "527"),
        ("5", "527"),
        ("562", "5627"),
        ("25", "2657"),
    ]:
        assert export(*given).exit_code == 0
        assert "".join(link[1] for link in index_links(site)) == listed


def test_merging_orders_keeps_every_lesson_the_order_given_and_that_of_the_rest():
    rng = random.Random(1)
    for _ in range(300):
        earlier, given = (rng.sample("abcdefg", rng.randrange(8)) for _ in range(2))
        order = merged(earlier, given)
        assert sorted(order) == sorted({*earlier, *given})
        assert [name for name in order if name in given] == given
        assert [n for n in order if n not in given] == [n for n in earlier if n not in given]


def test_a_link_to_a_lesson_is_plain_text_until_it_is_exported(write_lesson, export, site, unrun):
    def links():
        deck = BeautifulSoup((site / "05_hat_matrix.slides.html").read_bytes(), "html.parser")
        return [link.get("href") for link in deck.select(".block a")]

    write_lesson(f"{LESSON}\n# %% [markdown]\n# [next](06_next.ipynb#Top)")
    write_lesson(LESSON, "06_next")
    export("5")
    assert links() == [None]
    export("6")
    assert links() == ["06_next.slides.html#Top"]


def test_the_instructors_deck_shows_an_answers_value_with_its_solution(write_lesson, export, site):
    write_lesson(LESSON)
    export("--solutions")
    deck = BeautifulSoup((site / "05_hat_matrix.slides.html").read_bytes(), "html.parser")
    solution, value = deck.select(".solution, .is-value")
    assert value.text.strip() == "answer = aubergine"
    assert value["data-fragment-index"] == solution["data-fragment-index"]


def test_the_questions_and_the_slider_in_the_teaching_guide_export(export, site, tmp_path):
    lesson = tmp_path / "more.py"
    lesson.write_text(
        "\n".join(re.findall(r"```python\n(# %%.*?)```", GUIDE, re.DOTALL)[1:]), "utf-8"
    )
    assert export(lesson).exit_code == 0
    deck = BeautifulSoup((site / "more.slides.html").read_bytes(), "html.parser")
    assert deck.select_one("li > details .math").text == "$x$"
    assert deck.select_one(".filled img")["alt"].startswith("A straight line")
    assert "slope = 1.5" in deck.select_one(".is-still").text
