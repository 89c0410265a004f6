"""The PDF handouts, and the public edition of a real lesson."""

import re
import shutil

import nbformat
import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader, PdfWriter

from course.errors import CourseError
from course.exercises.catalogue import defined_in, file_beside
from course.exercises.kinds import Written
from course.publishing.lessons import find_lesson
from course.publishing.refusals import refuse_if_answers, refuse_if_not_ours
from tests.browser.slides import export, open_deck, slide_faults, watch
from tests.lessons.reading import instructors_phrases, longest_phrase

LESSON = find_lesson("hat_matrix")


def letters(text):
    return re.sub(r"\W", "", text)


def printed(pdf):
    return letters("".join(page.extract_text() for page in PdfReader(pdf).pages))


def secrets():
    """Each solution in code, and the longest run of plain words in each proof and each aside."""
    exercises = defined_in(file_beside(LESSON.path)).values()
    solutions = [each.solution for each in exercises if not isinstance(each, Written)]
    proofs = [longest_phrase(each.solution) for each in exercises if isinstance(each, Written)]
    return [letters(text) for text in [*solutions, *proofs, *instructors_phrases(LESSON.name)]]


@pytest.fixture(scope="module")
def editions(browser, tmp_path_factory):
    public, private = tmp_path_factory.mktemp("public"), tmp_path_factory.mktemp("private")
    for result in export(public, LESSON.name), export(private, LESSON.name, "--solutions"):
        assert result.returncode == 0, result.stderr
    return public, private


def test_only_the_instructors_edition_has_answers_and_asides(editions):
    def found_in(folder):
        deck = BeautifulSoup((folder / f"{LESSON.name}.slides.html").read_bytes(), "html.parser")
        texts = letters(deck.text), printed(folder / f"{LESSON.name}.pdf")
        return [[secret for secret in secrets() if secret in text] for text in texts]

    public, private = editions
    assert len(secrets()) > 3
    assert found_in(private) == [secrets(), secrets()]
    assert found_in(public) == [[], []]
    [notebook] = public.glob("*.ipynb")
    typed = letters("".join(cell.source for cell in nbformat.read(notebook, 4).cells))
    assert [secret for secret in secrets() if secret in typed] == []


def test_the_handout_is_typeset_on_a4_with_its_figures(editions):
    pdf = editions[0] / f"{LESSON.name}.pdf"
    pages = PdfReader(pdf).pages
    assert {(round(p.mediabox.width), round(p.mediabox.height)) for p in pages} == {(595, 842)}
    assert not re.search(r"\$|\\[a-z]{2}", "".join(page.extract_text() for page in pages))
    assert sum(len(page.images) for page in pages) >= 2
    assert b"file:" not in pdf.read_bytes()


def test_the_index_leads_to_a_public_deck_that_is_fit_to_show(editions, page):
    faults = watch(page)
    page.goto((editions[0] / "index.html").as_uri())
    assert page.locator(".lessons .files a").all_inner_texts() == ["Slides", "PDF", "Notebook"]
    open_deck(page, page.get_by_role("link", name="Slides").evaluate("link => link.href"))
    assert slide_faults(page) + faults == []


def test_a_pdf_is_known_by_its_content_and_not_its_name(editions, tmp_path):
    public, private = (folder / f"{LESSON.name}.pdf" for folder in editions)
    refuse_if_not_ours([public, private])
    shutil.copy(public, tmp_path / "harmless.pdf")
    refuse_if_answers(tmp_path, [])

    shutil.copy(private, tmp_path / "renamed.pdf")
    with pytest.raises(CourseError, match=r"renamed\.pdf"):
        refuse_if_answers(tmp_path, [])

    other = PdfWriter()
    other.add_blank_page(595, 842)
    other.write(tmp_path / "other.pdf")
    with pytest.raises(CourseError, match=r"other\.pdf"):
        refuse_if_not_ours([tmp_path / "other.pdf"])
