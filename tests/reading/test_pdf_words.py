"""The spelling of a PDF's words: hyphens, ligatures, accents, initials and symbols."""

import textwrap

import pytest
from made_files import STORY, column, pdf, sentences_in
from test_pdf import PROSE


def test_ligatures_are_spelled_out_and_only_real_hyphens_stay():
    lines = [
        "The ¤rst boat took part in the long evacu-",
        "ation of the island, and the very storm-",
        "proof boat stayed. No storm-proof boat of Anglo-",
        "Danish make has sunk in the last twenty years.",
    ]
    assert sentences_in("a.pdf", pdf(column(lines))) == [
        "The first boat took part in the long evacuation of the island, "
        "and the very storm-proof boat stayed.",
        "No storm-proof boat of Anglo-Danish make has sunk in the last twenty years.",
    ]


def test_a_word_with_other_hyphens_keeps_the_one_at_the_end_of_a_line():
    lines = [
        "The board sent to the yard a perceived-",
        "to-be sound boat, and a perceived-to-",
        "be bad one, and a well-worn forty-",
        "year-old one.",
    ]
    (sentence,) = sentences_in("a.pdf", pdf(column(lines)))
    assert sentence.count("perceived-to-be") == 2 and "forty-year-old" in sentence


@pytest.mark.parametrize("is_drawn_first", [True, False])
@pytest.mark.parametrize("opening", ["Never", "NEVER", "After this", "A ferry"])
def test_a_large_initial_is_part_of_its_sentence(opening, is_drawn_first):
    story = f"{opening} was late on the way to Holm. {' '.join(STORY)}"
    first, second, *rest = textwrap.wrap(story, 70)
    beside = column([first[1:].strip(), second], x=95)
    initial, lines = [(72, 708, 29, first[0])], [*beside, *column(rest, top=696)]
    page = initial + lines if is_drawn_first else lines + initial
    assert sentences_in("a.pdf", pdf(page)) == [f"{opening} was late on the way to Holm.", *PROSE]


@pytest.mark.parametrize("is_drawn_last", [True, False])
def test_an_accent_that_is_drawn_apart_joins_its_letter(is_drawn_last):
    page = [(72, 700, 10, "M"), (80.4, 700, 10, "uller sold ˜200 tickets for the ferry.")]
    page.insert(2 if is_drawn_last else 1, (81.5, 700, 10, "¨"))
    assert sentences_in("a.pdf", pdf(page)) == ["Müller sold ˜200 tickets for the ferry."]


def test_the_codes_of_a_bitmap_font_are_read_as_tex_means_them():
    page = column(["The \x1crst \x10o\x1ece\x11 had 3\x157 clerks in it."])
    assert sentences_in("a.pdf", pdf(page)) == ["The first “office” had 3–7 clerks in it."]


PRIVATE_MU = b"/BaseEncoding/WinAnsiEncoding/Differences[164/uniF06D]"


@pytest.mark.parametrize(("font", "shown"), [(b"AB+Symbol", "μ"), (b"Wingdings", "\uf06d")])
def test_a_private_code_is_read_as_its_sign_only_in_the_symbol_font(font, shown):
    data = pdf(column(["The dose was 5 ¤g a day."])).replace(b"Helvetica", font)
    data = data.replace(b"/BaseEncoding/WinAnsiEncoding/Differences[164/fi]", PRIVATE_MU)
    assert sentences_in("a.pdf", data) == [f"The dose was 5 {shown}g a day."]
