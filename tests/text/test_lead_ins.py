"""A sentence comes with what governs it: its list's lead-in, and the box before it."""

import pytest
from conftest import TESTS
from made_files import A, B, C, asides, column, docx, pdf, report_of, sentences_in, word_paragraph

import summ_core
from summ_core.pipeline.quotation import Quotation, as_lines, as_passage
from summ_core.text.corpus import build_corpus

LEAD = "Visitors must not:"
FIRE, SWIM = "Light a fire on the wooden pier.", "Swim between the moored boats."
DOGS = "Dogs are welcome on the north quay."
UNTICKED = '<w:default/><w:checked w:val="0"/>'


def lead_ins(name, data):
    corpus = build_corpus(report_of(name, data).documents)
    return {corpus.texts[row]: lead_in for row, lead_in in corpus.lead_ins.items()}


@pytest.mark.parametrize(
    ("name", "listed"),
    [
        ("a.txt", f"{LEAD}\n- {FIRE}\n- {SWIM}"),
        ("a.txt", f"{B} {LEAD}\n\n9. {FIRE}\n\n10. {SWIM}"),
        ("a.txt", f"{LEAD}\n{FIRE}\n{SWIM}"),
        ("a.txt", f"{LEAD}\n\n    {FIRE}\n\n    {SWIM}"),
        ("a.txt", f"- {B}\n- {LEAD}\n  - {FIRE}\n  - {SWIM}\n- {DOGS}"),
        ("a.txt", f"- {LEAD}\n- {FIRE}\n- {SWIM}"),
        ("a.md", f"## Visitors must not\n\n* {FIRE}\n* {SWIM}"),
        ("a.md", f"1. {LEAD}\n   - {FIRE}\n   - {SWIM}\n2. {DOGS}"),
        ("a.html", f"<p>{LEAD}</p><ol><li>{FIRE}<s>{B}</s><li>{SWIM}</ol>"),
        ("a.html", f"<p>{LEAD}<br>{FIRE}<br>{SWIM}</p>"),
        ("a.md", f"{LEAD}\n{FIRE}\n{SWIM}"),
        ("a.txt", f"{LEAD} 1. {FIRE} 2. {SWIM} {DOGS}"),
        ("a.tex", rf"{LEAD}\begin{{itemize}}\item {FIRE}\item {SWIM}\end{{itemize}}"),
    ],
)
def test_an_item_has_its_lead_in_and_what_follows_the_list_has_none(name, listed):
    assert lead_ins(name, f"{A}\n\n{listed}\n\n{C}") == {FIRE: LEAD, SWIM: LEAD}


@pytest.mark.parametrize("kind", ["docx", "doc", "rtf", "odt", "pdf", "pptx", "ppt", "odp"])
def test_a_list_within_a_list_ends_where_its_depth_does(kind):
    data = (TESTS / "office" / f"looks.{kind}").read_bytes()
    assert lead_ins(f"a.{kind}", data) == {FIRE: LEAD, SWIM: LEAD}


def test_in_a_pdf_an_indent_is_enough_since_bullets_may_be_only_drawn():
    page = [*column([A, "", LEAD]), *column([FIRE, SWIM], 100, 676), *column([C], top=640)]
    assert lead_ins("a.pdf", pdf(page)) == {FIRE: LEAD, SWIM: LEAD}


@pytest.mark.parametrize("marks", [("(a)", "(b)"), ("1)", "2)"), ("•", "•")])
def test_a_list_that_runs_on_in_its_paragraph_is_governed_too(marks):
    text = f"{LEAD} {marks[0]} {FIRE} {marks[1]} {SWIM} {DOGS}"
    corpus = build_corpus(summ_core.from_texts(text))
    said = [f"{corpus.lead_ins.get(row, '')} {text}" for row, text in enumerate(corpus.texts)]
    assert all(LEAD in each for each in said if FIRE in each or SWIM in each)
    assert said[-1].strip() == DOGS


def test_a_space_may_stand_before_the_colon_as_in_french():
    lead = LEAD.replace(":", " :")
    assert lead_ins("a.txt", f"{lead} • {FIRE} • {SWIM}") == {f"• {SWIM}": lead}


def test_a_later_list_in_the_same_paragraph_is_not_governed():
    assert lead_ins("a.txt", f"{LEAD} - {FIRE} - {SWIM} {B} {C} - {DOGS}") == {f"- {SWIM}": LEAD}


@pytest.mark.parametrize("text", [f"The score was: 5. {B}", f"It left at 10:30. {B} - {C}"])
def test_a_number_after_a_colon_opens_no_list(text):
    assert lead_ins("a.txt", text) == {}


def test_a_list_under_a_whole_sentence_or_a_plain_heading_stands_alone():
    assert lead_ins("a.md", f"{A}\n\n- {FIRE}\n\n## Things to do\n\n- {SWIM}") == {}


@pytest.mark.parametrize("mark", ["- ", ""])
def test_a_second_lead_in_takes_over_from_the_first(mark):
    text = "\n".join(mark + line for line in ("Visitors may:", SWIM, LEAD, FIRE))
    assert lead_ins("a.txt", text) == {SWIM: "Visitors may:", FIRE: LEAD}


def test_a_later_bullet_that_ends_in_a_colon_leads_in_those_after_it():
    assert lead_ins("a.md", f"- {DOGS}\n- {LEAD}\n- {FIRE}") == {FIRE: LEAD}


@pytest.mark.parametrize("first", ["Visitors must not", "What not to do", "Not allowed"])
def test_a_first_bullet_that_is_left_open_leads_in_without_a_colon(first):
    assert lead_ins("a.md", f"{A}\n\n- {first}\n- {FIRE}") == {FIRE: f"{first}:"}


@pytest.mark.parametrize(
    "above",
    [
        "- Fares did not rise last year",
        "- Don't feed gulls",
        "- Book like this:\n  ```\n  book --seat 4\n  ```",
        "- Book a seat.\n- Board like this:\n  ![A ramp](ramp.png)",
    ],
)
def test_a_bullet_that_is_whole_or_leads_to_an_exhibit_governs_no_other(above):
    assert lead_ins("a.md", f"{A}\n\n{above}\n- {DOGS}") == {}


def test_a_list_within_a_governed_list_has_both_lead_ins():
    found = lead_ins("a.txt", f"{LEAD}\n- At night:\n  - {SWIM}\n- {FIRE}")
    assert (found[SWIM], found[FIRE]) == (f"{LEAD} At night:", LEAD)


@pytest.mark.parametrize("method", ["sslda", "hmm"])
def test_the_summary_says_it_within_its_length_and_the_quotation_stays_a_slice(method):
    text = f"{A} {B}\n\n{LEAD}\n\n- {FIRE}\n- {SWIM}\n\n{C}"
    analysis = summ_core.analyse(summ_core.from_texts(text))
    summary = analysis.summarize("Can I light a fire on the pier?", method, words=10)
    (quoted,) = summary.sentences
    assert (summary.text, summary.words) == (f"{LEAD} {FIRE}", 10)
    assert (text[quoted.start : quoted.end], quoted.text, quoted.lead_in) == (FIRE, FIRE, LEAD)


def field(state):
    box = f"<w:ffData><w:checkBox>{state}</w:checkBox></w:ffData>"
    return f"<w:r><w:fldChar>{box}</w:fldChar></w:r>"


def rtf_box(state):
    return rf"{{\field{{\*\fldinst FORMCHECKBOX {{\*\formfield{{\fftype1{state}}}}}}}}}"


def row(*cells):
    return "<w:tr>" + "".join(f"<w:tc>{word_paragraph(c)}</w:tc>" for c in cells) + "</w:tr>"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.txt", f"☐ {B}\n☑ {A}"),
        ("a.txt", f"[ ] {B}\n[x] {A}"),
        ("a.txt", f"{B} ☐\n\n☒ {A}"),
        ("a.md", f"- [ ] {B}\n- [X] {A}"),
        ("a.html", f"<p><input type=checkbox>{B}<p><input type=checkbox checked>{A}"),
        (
            "a.rtf",
            rf"{{\rtf1{rtf_box('/ffres25')}{B}\par{rtf_box('/ffres1')}{A}}}".replace("/", "\\"),
        ),
        ("a.docx", docx(f"<w:tbl>{row('☐', B)}{row('☒', A)}</w:tbl>")),
        (
            "a.docx",
            docx(
                f"<w:p>{field(UNTICKED)}<w:r><w:t>{B}</w:t></w:r>"
                f"</w:p><w:p>{field('<w:checked/>')}<w:r><w:t>{A}</w:t></w:r></w:p>"
            ),
        ),
    ],
    ids=lambda value: value if len(value) < 8 else "",
)
def test_an_unticked_statement_is_set_aside(name, data):
    assert sentences_in(name, data) == [A]
    found = asides(report_of(name, data).documents[0])
    assert [reason for text, reason in found.items() if B in text] == ["unticked"]


def test_it_is_not_quoted_for_lack_of_prose_and_comes_back_with_its_box():
    text = f"☐ {A}\n☐ {B}"
    assert build_corpus(summ_core.from_texts(text)).texts == ()
    taken_back = summ_core.from_texts(text, include="unticked")
    assert build_corpus(taken_back).texts == (f"☐ {A}", f"☐ {B}")


@pytest.mark.parametrize("gap", ["\t", "    ", " | "])
def test_a_row_s_label_in_plain_text_is_not_glued_to_its_cell(gap):
    assert sentences_in("a.txt", f"Ferry{gap}{A}\nMoney{gap}{B}{gap}450\n\n{C}") == [A, B, C]


@pytest.mark.parametrize("stop", [".", ""])
def test_points_with_no_stop_are_not_run_together_as_one_quotation(stop):
    text = "\n".join(f"- {sentence[:-1]}{stop}" for sentence in (A, B, C))
    summary = summ_core.analyse(summ_core.from_texts(text)).summarize(method="hmm", words=60)
    assert len(summary.sentences) == 3
    assert any(passage.rows[1:] for passage in summary._result.passages()) == bool(stop)


def test_a_passage_is_cited_to_one_speaker():
    said = [("Ana Reyes", f"{A} {DOGS}"), ("Bo Lind", B), ("Ana Reyes", C)]
    cues = (
        f"00:0{n}:00.000 --> 00:0{n}:09.000\n<v {who}>{text}" for n, (who, text) in enumerate(said)
    )
    documents = report_of("a.vtt", "\n\n".join(["WEBVTT", *cues])).documents
    passages = summ_core.analyse(documents).summarize(method="hmm", words=60)._result.passages()
    assert sorted([each.text for each in passage.sentences] for passage in passages) == [
        [B],
        [A, DOGS],
        [C],
    ]


@pytest.mark.parametrize(("between", "passages"), [("", 1), ("## Last year\n\n", 2)])
def test_a_passage_does_not_run_over_a_heading(between, passages):
    documents = report_of("a.md", f"# Harbour\n\n{A}\n\n{between}{B}").documents
    summary = summ_core.analyse(documents).summarize(method="hmm", themes=1)
    assert len(summary.sentences) == 2
    assert len(summary._result.passages()) == passages


@pytest.mark.parametrize("quoted_too", [False, True])
def test_a_passage_says_a_lead_in_once_and_again_after_an_inner_list(quoted_too):
    night = f"{LEAD} At night:"
    items = [(LEAD, FIRE), (LEAD, "At night:"), (night, SWIM), (night, "Shout."), (LEAD, "Dive.")]
    listed = [("", LEAD)] * quoted_too + items
    shown = as_passage([Quotation("a", 0, 0, text, 0, lead_in=lead) for lead, text in listed])
    said = f"{LEAD} {FIRE} At night: {SWIM} Shout. {LEAD} Dive."
    assert as_lines(shown).replace("\n", " ") == said


def test_a_summary_s_passage_has_its_lead_in_once_and_its_text_has_it_on_each_line():
    analysis = summ_core.analyse(summ_core.from_texts(f"{LEAD}\n- {FIRE}\n- {SWIM}"))
    result = analysis.summarize(method="hmm", themes=1)._result
    ((_, rows, sentences),) = result.passages()
    assert result.line(rows, sentences).text == f"{LEAD} {FIRE} {SWIM}"
    assert f"{LEAD} {SWIM}" in result.text
