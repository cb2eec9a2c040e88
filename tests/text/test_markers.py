"""A list is known by its series of markers, whichever kind its writer chose."""

import pytest
from made_files import A, C, asides, column, docx, pdf, report_of, sentences_in, word_paragraph

from summ_core.text.corpus import build_corpus

LEAD = "Visitors must not:"
ITEMS = ["Light a fire on the pier.", "Swim between the boats.", "Feed the gulls at the gate."]
COUNTED = ["a. b. c.", "A. B. C.", "A) B) C)", "i. ii. iii.", "I. II. III.", "(I) (II) (III)"]
SAVED = {
    "lines.txt": lambda lines: "\n".join(lines) + f"\n\n{C}",
    "paragraphs.txt": lambda lines: "\n\n".join([*lines, C]),
    "a.md": lambda lines: "\n".join(lines) + f"\n\n{C}",
    "a.html": lambda lines: "".join(f"<p>{line}</p>" for line in [*lines, C]),
    "a.docx": lambda lines: docx("".join(map(word_paragraph, [*lines, C]))),
}


def listed(markers, gap=" "):
    items = (gap.join(pair) for pair in zip(markers.split(), ITEMS, strict=True))
    return [f"{A} {LEAD}", *items]


def statements(name, data):
    corpus = build_corpus(report_of(name, data).documents)
    return [corpus.statement(row) for row in range(len(corpus))]


def governed(kept=""):
    return [A, LEAD, *(f"Visitors must not {kept}{item}" for item in ITEMS), C]


@pytest.mark.parametrize("name", SAVED)
@pytest.mark.parametrize("markers", [*COUNTED, "o o o", "— — —", "→ → →", "➢ ➢ ➢", "✓ ✓ ✓"])
def test_every_item_has_the_lead_in_and_no_marker(name, markers):
    assert statements(name, SAVED[name](listed(markers))) == governed()


@pytest.mark.parametrize("markers", [*COUNTED, "o o o"])
def test_so_it_is_in_a_pdf_and_in_text_pasted_from_word(markers):
    assert statements("a.pdf", pdf(column([*listed(markers), "", C]))) == governed()
    for gap in ("\t", "\xa0\xa0"):
        assert statements("a.txt", SAVED["lines.txt"](listed(markers, gap))) == governed()


@pytest.mark.parametrize("markers", COUNTED)
def test_a_list_that_runs_on_in_its_paragraph_is_governed(markers):
    said = statements("a.txt", " ".join(listed(markers)))
    assert [any(s.startswith(LEAD[:-1]) for s in said if item in s) for item in ITEMS] == [True] * 3


@pytest.mark.parametrize("name", SAVED)
def test_a_cross_stays_with_its_item(name):
    assert statements(name, SAVED[name](listed("❌ ❌ ❌"))) == governed("❌ ")


@pytest.mark.parametrize("stop", ["", "."])
def test_a_cross_is_not_handed_to_the_line_above(stop):
    lines = [
        f"✅ Bring a warm coat for the crossing{stop}",
        f"❌ Light a fire on the pier{stop}",
    ] * 2
    assert sentences_in("a.txt", "\n".join(lines)) == lines


def test_the_document_keeps_the_markers_as_they_were_typed():
    text = "\n".join(listed("I. II. III."))
    (document,) = report_of("a.txt", text).documents
    assert document.text == text
    assert asides(document) == dict.fromkeys(["I. ", "II. ", "III. "], "list marker")


def test_a_list_within_a_list_needs_no_indent_if_its_markers_differ():
    lines = [
        "These rules hold on the quay:",
        f"A. {LEAD}",
        f"i. {ITEMS[0]}",
        f"ii. {ITEMS[1]}",
        f"B. {C}",
    ]
    inner = [f"These rules hold on the quay: Visitors must not {item}" for item in ITEMS[:2]]
    assert statements("a.txt", "\n\n".join(lines))[2:] == [
        *inner,
        f"These rules hold on the quay {C}",
    ]


@pytest.mark.parametrize(
    "lines",
    [
        [A, "A. Okafor chaired the meeting.", "B. Lindqvist took the minutes."],
        ["The chair of the board wrote this:", "A. Okafor will not stand again.", C],
        ["The chair of the board wrote this:", "— Nobody knows when.", C, "— Nor does the board."],
    ],
)
def test_an_initial_or_a_dash_is_no_marker_outside_a_list(lines):
    assert statements("a.txt", "\n\n".join(lines)) == lines


def test_the_sections_of_a_paper_stay_headings():
    (document,) = report_of("a.txt", f"I. Introduction\n\n{A}\n\nII. Methods\n\n{C}").documents
    assert asides(document) == {"I. Introduction": "heading", "II. Methods": "heading"}
