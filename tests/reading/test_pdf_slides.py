"""Slides that were saved as a PDF: points in several sizes, most with no full stop."""

import pytest
from made_files import A, B, C, column, pdf, report_of, sentences_in

from summ_core.text.corpus import build_corpus

FERRY, MONEY, VOTE = (sentence.rstrip(".") for sentence in (A, B, C))
FIRE = "Light a fire on the wooden pier at night"


def slides(*pages):
    return pdf(*pages).replace(b"612 792", b"792 612")


def slide(title, *lines, size=18):
    return [(60, 540, 30, title), *column(lines, 60, 460, size)]


def test_a_point_in_larger_type_is_no_heading():
    large, small = slide("Money", f"• {MONEY}", size=24), slide("Ferry", f"• {FERRY}", f"• {VOTE}")
    assert sentences_in("a.pdf", slides(large, small)) == [MONEY, FERRY, VOTE]


def test_a_title_that_two_slides_share_still_ends_the_list_before_it():
    points = [("Plans", FERRY), ("Visitors must not", FIRE), ("Plans", VOTE), ("Money", MONEY)]
    data = slides(*(slide(title, f"• {point}") for title, point in points))
    corpus = build_corpus(report_of("a.pdf", data).documents)
    assert {corpus.texts[row]: said for row, said in corpus.lead_ins.items()} == {
        FIRE: "Visitors must not:"
    }


def test_a_point_ends_with_its_slide():
    data = slides(slide("Ferry", FERRY), slide("Board", VOTE))
    assert sentences_in("a.pdf", data) == [FERRY, VOTE]


def test_points_with_no_bullets_are_apart_and_a_wrapped_one_is_whole():
    wrapped = ["The old ferry has not sailed since the winter between Ness and", "Holm Island"]
    data = slides(slide("Ferry", MONEY, *wrapped))
    assert sentences_in("a.pdf", data) == [MONEY, " ".join(wrapped)]


@pytest.mark.parametrize(("font", "mark"), [("Wingdings", "Ø"), ("MSAM10", "I"), ("Courier", "o")])
def test_a_letter_in_a_font_of_signs_is_a_bullet(font, mark):
    page = [(60, 540, 30, "Ferry")]
    for y, point in ((460, FERRY), (438, VOTE)):
        code = mark.encode("cp1252").hex()
        page += [f"BT /G 18 Tf 60 {y} Td <{code}> Tj ET", (85, y, 18, point)]
    other = f"/G<</Type/Font/Subtype/Type1/BaseFont/{font}/Encoding/WinAnsiEncoding>>"
    assert sentences_in("a.pdf", pdf(page, fonts=other)) == [FERRY, VOTE]


@pytest.mark.parametrize("word", ["I", "o", "Ø"])
def test_the_same_letter_in_the_font_of_the_text_is_a_word(word):
    lines = ["The sign on the new landing at the north quay shows the letter", f"{word} in red."]
    assert sentences_in("a.pdf", pdf(column(lines))) == [" ".join(lines)]


def test_a_numbered_paragraph_with_an_indent_stays_whole_on_a_wide_page():
    lines = ["The ferry will stop running in March because the old wooden", "pier is unsafe."]
    page = [(90, 500, 10, f"1. {lines[0]}"), (60, 488, 10, lines[1])]
    assert sentences_in("a.pdf", slides(page)) == [" ".join(lines)]
