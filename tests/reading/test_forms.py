"""A filled form reads as it is shown. `choices.zip` is model-written, and saved by LibreOffice."""

from zipfile import ZipFile

import pytest
from conftest import TESTS
from made_files import A, B, C, asides, column, pdf, report_of, sentences, sentences_in

FOUND = "The inspector found the {} for use in the winter."


@pytest.mark.parametrize("name", [f"choices.{kind}" for kind in ("docx", "doc", "rtf", "odt")])
def test_a_list_in_a_sentence_gives_its_choice(name):
    with ZipFile(TESTS / "office" / "choices.zip") as archive:
        assert sentences_in(name, archive.read(name)) == [
            *map(FOUND.format, ("ferry not safe", "pier safe", "crane très sûr")),
            "The dock is closed for the rest of the year.",
            "The work will be done by the yard in the spring.",
        ]


def form(lines, *fields, **keys):
    """Each field is its rectangle and its keys."""
    widgets = [
        f"<</Type/Annot/Subtype/Widget/T(f{n})/Rect[{rectangle}]{own}>>"
        for n, (rectangle, own) in enumerate(fields)
    ]
    catalog = "/AcroForm<</Fields[]>>"
    return pdf(lines, catalog=catalog, page_keys=f"/Annots[{''.join(widgets)}]", **keys)


@pytest.mark.parametrize(
    "field",
    [
        "/FT/Tx/V(not safe)",
        "/FT/Ch/Ff 131072/Opt[(safe)(not safe)]/V(not safe)",
        "/FT/Ch/Ff 131072/Opt[[(y)(safe)][(n)(not safe)]]/V(n)",
    ],
    ids=["typed", "chosen", "chosen by its code"],
)
def test_a_pdf_s_field_takes_its_place_in_the_sentence(field):
    lines = [
        (72, 700, 10, "The inspector found the ferry"),
        (260, 700, 10, "for use in the winter."),
    ]
    data = form([*column([A], top=730), *lines], ("204 696 256 711", field))
    assert sentences_in("a.pdf", data) == [A, FOUND.format("ferry not safe")]


def test_a_long_answer_follows_its_question():
    lines = [(72, 700, 10, "What did you find on board?"), (72, 600, 10, C)]
    data = form(lines, ("72 620 500 692", rf"/FT/Tx/Ff 4096/V({A}\r{B})"))
    assert sentences_in("a.pdf", data) == ["What did you find on board?", A, B, C]


def test_an_answer_that_overflows_its_field_stays_in_one_piece():
    many = [f"The pump on deck {number} did not start." for number in range(1, 7)]
    lines = [(72, 700, 10, "What did you find?"), (72, 640, 10, "What will happen next?")]
    first, second = (f"/FT/Tx/Ff 4096/V({text})" for text in (r"\r".join(many), A))
    data = form(lines, ("72 655 500 692", first), ("72 560 500 632", second))
    assert sentences_in("a.pdf", data) == ["What did you find?", *many, "What will happen next?", A]


def test_a_page_may_hold_nothing_but_an_answer():
    assert sentences_in("a.pdf", form([], ("72 620 500 692", f"/FT/Tx/V({A})"))) == [A]


@pytest.mark.parametrize("x", [58, 400], ids=["before", "after"])
def test_a_statement_beside_an_empty_box_is_set_aside(x):
    states = "/FT/Btn/AP<</N<</Yes<<>>>>>>/V/{0}/AS/{0}".format
    boxes = [(f"{x} {y - 2} {x + 11} {y + 9}", states(s)) for y, s in ((700, "Off"), (680, "Yes"))]
    documents = report_of("a.pdf", form([(72, 700, 10, B), (72, 680, 10, A)], *boxes)).documents
    assert sentences(documents) == [A]
    assert [why for text, why in asides(documents[0]).items() if B in text] == ["unticked"]


@pytest.mark.parametrize(
    "keys", ["/F 2", "/F 32", "/Ff 8192"], ids=["hidden", "unseen", "password"]
)
def test_what_a_field_does_not_show_is_not_read(keys):
    data = form(column([A]), ("72 620 500 692", f"/FT/Tx/V({B}){keys}"))
    assert B not in report_of("a.pdf", data).documents[0].text


def test_a_statement_with_a_tick_after_it_is_no_heading():
    assert sentences_in("a.txt", f"{A} {C}\n\n{B} ☒\n\n{C} {A}") == [A, C, B, C, A]


@pytest.mark.parametrize("kind", ["checkbox", "radio"])
def test_a_printed_form_keeps_its_ticks(browser, kind):
    with browser.new_page() as page:
        page.set_content(f"<p>{C}<p><input type={kind}> {B}<p><input type={kind} checked> {A}")
        (document,) = report_of("a.pdf", page.pdf()).documents
    assert sentences([document]) == [C, A]
    assert asides(document)[f"☐ {B}"] == "unticked"


@pytest.mark.parametrize("paint", ["S", "f"], ids=["hollow", "solid"])
def test_squares_with_no_tick_among_them_are_bullets(paint):
    squares = [f"58 699 9 9 re {paint}", "58 679 9 9 re S"]
    assert sentences_in("a.pdf", pdf([*squares, (72, 700, 10, A), (72, 680, 10, B)])) == [A, B]


def test_an_icon_of_another_size_is_no_tick():
    shapes = ["58 699 9 9 re S", "58 679 9 9 re S", "54 658 13 13 re S", "54 658 m 67 671 l S"]
    lines = [(72, 700, 10, A), (72, 680, 10, B), (72, 660, 10, C)]
    assert sentences_in("a.pdf", pdf([*shapes, *lines])) == [A, B, C]


PRINTED = ["58 699 9 9 re S", "58 679 9 9 re S", "58 679 m 67 688 l S"]
PRINTED += [(72, 700, 10, B), (72, 680, 10, A)]


def test_a_signature_field_does_not_hide_the_ticks_that_are_drawn():
    assert sentences_in("a.pdf", form(PRINTED, ("72 100 300 140", "/FT/Sig"))) == [A]


def test_a_field_on_a_drawn_box_gives_one_box():
    data = form(PRINTED, ("58 699 67 708", "/FT/Btn/AP<</N<</Yes<<>>>>>>/V/Yes/AS/Yes"))
    assert report_of("a.pdf", data).documents[0].text == f"☒ {B}\n\n☒ {A}"
