"""Contracts and rules: numbered clauses with titles, and items that are wrapped by hand."""

import textwrap

import pytest
from made_files import A, B, C, asides, docx, report_of, sentences_in, word_paragraph

TITLES = ["1. Definitions", "2. Use of the Pier", "2.1 Fees and Refunds"]
SAVED = {
    "a.txt": "\n\n".join,
    "a.docx": lambda lines: docx("".join(map(word_paragraph, lines))),
    "a.html": lambda lines: "".join(f"<p>{line}</p>" for line in lines),
}
# Short lines elsewhere in a file hide the margin, so each paragraph must show its own.
JOTTINGS = "North Berth\nSouth Berth\n" * 12


@pytest.mark.parametrize("name", SAVED)
@pytest.mark.parametrize("joint", [". ", ".\xa0", ".\n", "\n"])
def test_a_clauses_title_is_a_heading(name, joint):
    lines = "\n".join(map(joint.join, zip(TITLES, [A, B, C], strict=True))).split("\n")
    data = SAVED[name](lines)
    assert sentences_in(name, data) == [A, B, C]
    found = asides(report_of(name, data).documents[0])
    headings = [text.strip(". \xa0") for text, why in found.items() if why == "heading"]
    assert headings == [title.partition(" ")[2] for title in TITLES]


def test_a_bullet_has_no_title():
    credits = ["Czech by Okafor.", "Greek by Lindqvist.", "Welsh by Reyes."]
    assert sentences_in("a.txt", "\n".join(f"- {credit} {A}" for credit in credits))[::2] == credits


@pytest.mark.parametrize(
    "openings",
    [
        ["Dr. Okafor spoke first.", "Mr. Lindqvist agreed.", "St. Anne's was cold."],
        ["DO NOT SWIM.", "KEEP DOGS LEASHED.", "LIGHT NO FIRES."],
        ["Okafor chaired.", "Lindqvist thanked Okafor.", "Nobody left."],
        ["Agreed.", "The vote was close.", "Nobody left."],
    ],
)
def test_a_short_sentence_that_opens_an_item_is_no_title(openings):
    text = "\n\n".join(f"{n}. {opening} {A}" for n, opening in enumerate(openings, start=1))
    assert sentences_in("a.txt", text)[::2] == openings


@pytest.mark.parametrize(
    ("marker", "lines"),
    [
        (
            "c) ",
            "The Tenant must keep the whole of the berth clear under this\n"
            "Agreement, and must remove all nets and ropes before the day\n"
            "on which the harbour closes for the winter.",
        ),
        (
            "(a) ",
            "The Tenant must show the licence for the vessel to the\n"
            "Harbour Master at the gate; and",
        ),
        (
            "",
            "The board may claim for any damage that is done by the\n"
            "Tenant(s) alone or by the guests of those Tenant(s)\n"
            "while the vessel lies at the berth.",
        ),
        (
            "",
            "The Tenant must bear every cost of the work that the board\n"
            "does to repair the pier (including the surveyor's fees);\n"
            "otherwise the board may end this agreement.",
        ),
    ],
)
def test_a_wrapped_clause_is_whole(marker, lines):
    clause = marker + textwrap.indent(lines, "    ").lstrip()
    assert " ".join(lines.split()) in sentences_in("a.txt", f"{A}\n\n{clause}  \n\n{JOTTINGS}")


def test_a_number_that_a_wrap_put_first_opens_no_item():
    clause = (
        "b) The Tenant must pay the fee for each season, and every charge\n"
        "that the harbour board has added to that fee under section\n"
        "7.  This duty does not end when the vessel leaves the berth in\n"
        "the autumn."
    )
    first, second = sentences_in("a.txt", clause)
    assert first.endswith("under section 7.")
    assert second == "This duty does not end when the vessel leaves the berth in the autumn."


@pytest.mark.parametrize("name", SAVED)
def test_an_item_that_ends_in_a_bracket_is_not_code(name):
    item, code = "pay costs (including fees);", 'printf("the pier is shut for the winter");'
    data = SAVED[name]([A, f"(a) {item}", B, code, C])
    assert sentences_in(name, data) == [A, item, B, C]
