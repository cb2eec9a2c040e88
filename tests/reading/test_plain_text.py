"""Plain text: encodings, wrapping, sentence ends, and what is not prose."""

import textwrap
import unicodedata

import pytest
from made_files import STORY, A, B, C, asides, report_of, sentences, sentences_in

import summ_core
from summ_core.reading.samples import sample

ACCENTED = "\n\n".join([*STORY, "The café’s owner, Zoë Müller, called it “a naïve plan” – twice."])


def split(text):
    return sentences(summ_core.from_texts(text))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends_give_the_same_text(encoding, line_end):
    if (encoding, line_end) == ("cp1252", "\r"):  # only old Macs end lines so
        encoding = "mac_roman"
    report = report_of("a.txt", ACCENTED.replace("\n", line_end).encode(encoding))
    assert (report.documents[0].text, report.problems) == (ACCENTED, ())


def test_decomposed_accents_are_composed():
    assert report_of("a.txt", unicodedata.normalize("NFD", ACCENTED)).documents[0].text == ACCENTED


RUSSIAN = "Паром на остров перестал ходить в понедельник, и жители остались без связи с городом."


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (RUSSIAN, "cp1251"),
        (RUSSIAN, "koi8-r"),
        (RUSSIAN, "utf-16-le"),
        ("島へのフェリーは月曜日に運航を停止した。住民は困っている。", "shift_jis"),
    ],
)
def test_other_encodings_are_detected(text, encoding):
    assert report_of("a.txt", text.encode(encoding)).documents[0].text == text


def test_utf8_cut_within_a_letter_stays_utf8_and_is_reported():
    report = report_of("a.txt", RUSSIAN.encode()[:-2])
    assert report.documents[0].text.startswith(RUSSIAN[:-2])
    assert "damaged characters" in report.problems[0]


def summaries(texts):
    analysis = summ_core.analyse(summ_core.from_texts(texts))
    query = "Why did the levee fail?"
    return [analysis.summarize(query, method, words=100).text for method in ("sslda", "hmm")]


@pytest.mark.parametrize(
    ("width", "gap"), [(10_000, "\n"), (40, "\n\n"), (72, "\n\n"), (100, "\n\n"), (72, "\n")]
)
def test_wrapping_changes_no_summary(width, gap):
    texts = {document.name: document.text for document in sample("flood").documents}
    wrapped = {
        name: gap.join(textwrap.fill(paragraph, width) for paragraph in text.split("\n\n"))
        for name, text in texts.items()
    }
    assert sentences(summ_core.from_texts(wrapped)) == sentences(summ_core.from_texts(texts))
    assert summaries(wrapped) == summaries(texts)


def test_joining_wrapped_lines_keeps_every_offset():
    text = "\n\n".join(textwrap.fill(paragraph, 50, break_on_hyphens=False) for paragraph in STORY)
    assert summ_core.from_texts(text)[0].text.replace("\n", " ") == text.replace("\n", " ")


@pytest.mark.parametrize(
    "sentence",
    [
        "Some ports, e.g. Dover and Calais, stayed open.",
        "Lind et al. (2004) found the same.",
        "Lind et al. found the same.",
        "They asked Dr. Okafor and Prof. Lind.",
        "The U.S. Coast Guard and the U.S. government agreed.",
        "It sailed at 3 p.m. Monday and came back at 6 a.m. on Friday.",
        "It cost $3.5 million, as Fig. 2 shows.",
        "THEY ASKED DR. OKAFOR AT 3 P.M. MONDAY.",
    ],
)
def test_abbreviations_end_no_sentence(sentence):
    assert split(f"{sentence} Nobody came.") == [sentence, "Nobody came."]


def test_a_full_stop_needs_no_space_after_it():
    assert split('It sank.Nobody drowned.She said "go."The crew left example.com alone.') == [
        "It sank.",
        "Nobody drowned.",
        'She said "go."',
        "The crew left example.com alone.",
    ]


@pytest.mark.parametrize(("opening", "closing"), ['""', "“”", "()", ("“", "")])
def test_a_stray_quotation_mark_swallows_no_page(opening, closing):
    page = [f"The boat made crossing number {n} in {1900 + n}." for n in range(400)]
    assert len(split(f"{opening}{' '.join(page)}{closing}")) == len(page)


def test_a_long_citation_list_is_cut_into_pieces():
    cited = "; ".join(f"Lind, T. K. et al., {1900 + n % 99}" for n in range(3000))
    assert max(len(piece.split()) for piece in split(f"Hulls rust ({cited}). So it goes.")) <= 150


def test_capitals_give_the_same_sentences():
    assert split("\n\n".join(STORY).upper()) == [text.upper() for text in split("\n\n".join(STORY))]


def test_unpunctuated_text_is_cut_into_pieces_that_fit_a_summary():
    text = " ".join(STORY).lower().replace(".", "").replace(",", "")
    assert " ".join(split(text)) == text
    assert summ_core.analyse(summ_core.from_texts(text)).summarize(words=40).sentences


def test_a_repeated_sentence_is_quoted_once():
    analysis = summ_core.analyse(summ_core.from_texts("\n\n".join(STORY + [STORY[0]] * 20)))
    lines = analysis.summarize("ferry rust", words=100).text.split("\n")
    assert len(lines) == len(set(lines)) > 2


NOT_PROSE = {
    "Ferry taken out of service": "heading",
    "Figure 2: The hull, as the inspectors saw it.": "caption",
    "| Year | Trips |\n|---|---|\n| 2020 | 900 |": "table",
    "Year\tTrips\n2020\t900": "table",
    "Route     State\nNorth     closed": "table",
    "def fare(age):\n    return 0 if age < 5 else 12": "code",
    "```\nIt prints this sentence.\n```": "code",
    "The crossing ........ 4": "contents",
    "[3] T. Lind. Rust in old hulls. Harbour Press, 2004.": "references",
}


@pytest.mark.parametrize(("text", "reason"), NOT_PROSE.items())
def test_what_is_not_prose_is_set_aside_with_its_reason(text, reason):
    documents = summ_core.from_texts("\n\n".join([STORY[0], text, STORY[1]]))
    assert asides(documents[0]) == {text: reason}
    assert sentences(documents) == split("\n\n".join(STORY[:2]))


def test_a_bullet_is_prose_only_if_it_is_a_sentence_and_never_has_its_marker():
    found = sentences_in("a.txt", f"{STORY[0]}\n- life jackets\n- Fares will not rise.\n2) rope")
    assert found[2:] == ["Fares will not rise."]


def test_a_reference_list_ends_where_prose_resumes():
    listed = (
        "References\n\nT. Lind. Rust in old hulls. 2004.\n\nAnon. Tides. No date.\n\nAppendix A"
    )
    assert split(f"{STORY[0]}\n\n{listed}\n\n{STORY[1]}") == split("\n\n".join(STORY[:2]))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (
            "Ferry plan\n- hire a smaller boat for summer\n- repair the hull by June",
            "Mostly a list",
        ),
        ("# The ferry stops on Monday\n# The hull is full of rust", "There is no prose"),
        ("| route | state |\n| north ferry | closed for repairs |", "There is no prose"),
    ],
)
def test_a_document_without_prose_still_gives_a_summary_with_a_note(text, note):
    summary = summ_core.analyse(summ_core.from_texts(text)).summarize()
    assert summary.sentences
    assert any(note in each for each in summary.notes)


def test_code_is_not_quoted_while_another_document_has_prose():
    documents = summ_core.from_texts({"a": STORY[0], "b": "```\nferry = rust(hull)\n```"})
    summary = summ_core.analyse(documents).summarize("ferry")
    assert {quotation.document for quotation in summary.sentences} == {"a"}
    assert any("nothing is quoted" in note and note.endswith("b.") for note in summary.notes)


@pytest.mark.parametrize("rule", ["~~~", "~" * 12, "~*~*~", "* * *", "=" * 12])
@pytest.mark.parametrize("layout", ["\n\n{}\n\n", "\n{}\n", "\n\nBoats\n{}\n"])
def test_text_between_two_rules_is_prose(rule, layout):
    assert sentences_in("a.txt", layout.format(rule).join([A, B, C])) == [A, B, C]


@pytest.mark.parametrize("width", [50, 60, 72])
def test_a_wrapped_paragraph_is_whole_among_jottings(width):
    jottings = [
        "more parking would help a lot.",
        "longer hours in the summer",
        "cheaper tea please",
    ]
    wrapped = textwrap.fill(f"{A} {B} {C}", width)
    found = sentences_in("a.txt", "\n".join([*jottings, "", wrapped]))
    assert found[-3:] == [A, B, C]
    assert not any("summer cheaper" in sentence for sentence in found)
