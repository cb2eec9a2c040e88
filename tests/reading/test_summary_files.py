"""A summary or a reference that comes in a file is the text that its reader sees."""

import pytest
from made_files import A, B, C, column, docx, pdf, word_paragraph, zipped

from summ_core import InputError
from summ_core.reading.summaries import read_summaries

STRUCK = f"<w:p><w:r><w:rPr><w:strike/></w:rPr><w:t>{C}</w:t></w:r></w:p>"
FOOT = (300, 40, 10)
FILES = {
    "a.txt": f"{A}\n\n{B}\n".encode("utf-16"),
    "a.md": f"**{A}**\n\n~~{C}~~\n\n{B}".encode(),
    "a.html": f"<nav>Home</nav><p>{A}<p hidden>{C}<p>{B}".encode(),
    "a.docx": docx(
        word_paragraph(A) + STRUCK + word_paragraph(B),
        comments=word_paragraph("Is this so?"),
        header=word_paragraph("Essay 2"),
    ),
    "a.pdf": pdf([*column([A]), (*FOOT, "1")], [*column([B]), (*FOOT, "2")]),
}


@pytest.mark.parametrize("name", FILES)
def test_hidden_text_comments_and_page_furniture_are_no_part_of_it(name):
    assert read_summaries(name, FILES[name]) == ([f"{A}\n\n{B}"], [])


@pytest.mark.parametrize("place", ["p", "footer", "aside"])
def test_a_short_sentence_outside_a_pages_article_is_no_menu(place):
    article = f"<article><p>{A} {B} {C}</p></article>"
    page = f"{article}<{place}>Three people died.</{place}><footer>Contact us</footer>"
    assert read_summaries("a.html", page.encode()) == ([f"{A} {B} {C}\n\nThree people died."], [])


def test_a_text_file_is_what_would_have_been_pasted():
    text = "Findings\n\nCause: a pipe.\nCost: $4 million.\nRepair: six weeks.\n\n- Hay\n- Corn"
    assert read_summaries("D0701.M.250.A", text.encode()) == ([text], [])


def test_an_archive_gives_one_for_each_file_and_names_those_that_fail():
    data = zipped({"a.txt": A, "b.txt": B, "c.txt": ""})
    assert read_summaries("all.zip", data) == ([A, B], ["all.zip/c.txt is empty."])


@pytest.mark.parametrize(("data", "cause"), [(b"", "is empty"), (docx(STRUCK), "would see")])
def test_a_file_that_shows_nothing_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        read_summaries("a.docx" if data else "a.txt", data)
