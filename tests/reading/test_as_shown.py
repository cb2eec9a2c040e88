"""Only what a reader of the file would see is quoted, and numbers stay what they are."""

import unicodedata

import pytest
from conftest import TESTS
from made_files import (
    A,
    B,
    C,
    asides,
    column,
    pdf,
    report_of,
    sentences,
    sentences_in,
    zipped,
)

import summ_core
from summ_core.reading import limits
from summ_core.reading.files import read_file, with_included

FOLDER = TESTS / "office"
POND = "The pond held 10³ snails in the café’s old corner."
RENT = "The rent for a berth is 55 pounds a year."
GONE = "The board will sell the pier to a builder."
DOGS = "Dogs are welcome on the north quay."
RULES = ["Light a fire on the wooden pier.", "Swim between the moored boats.", DOGS]


def saved(kind):
    return report_of(f"a.{kind}", (FOLDER / f"looks.{kind}").read_bytes())


def hidden(report):
    found = (pair for document in report.documents for pair in asides(document).items())
    return {text for text, reason in found if reason == "hidden"}


@pytest.mark.parametrize("kind", ["docx", "doc", "rtf", "odt"])
def test_a_document_is_read_as_its_styles_and_changes_show_it(kind):
    assert sentences((report := saved(kind)).documents) == [
        POND,
        RENT,
        "The tank holds 10⁶ litres and the well 10⁴ litres.",
        "Bonfires are allowed after October.",
        "Visitors must not:",
        *RULES,
        "The pump failed twice in July and needs a new motor before the spring.",
        "Deer broke through the fence.",
        "The word for it in Russian is мост.",
        "A box holds this last sentence.",
    ]
    assert hidden(report) == {"40", "not", "or never", GONE}
    assert {"heading", "footnote", "comment", "table"} <= set(asides(report.documents[0]).values())
    assert GONE in sentences(with_included(report, ("hidden",)).documents)


def test_so_is_the_same_document_as_a_pdf():
    found = sentences((report := saved("pdf")).documents)
    assert found[:3] == [POND, RENT, "The tank holds 10⁶ litres and the well 10⁴ litres."]
    assert "The pump failed twice in July and needs a new motor before the spring." in found
    assert hidden(report) == {"40", "not"}


@pytest.mark.parametrize("kind", ["pptx", "ppt", "odp"])
def test_a_hidden_slide_is_set_aside_and_keeps_its_number(kind):
    report = saved(kind)
    found = summ_core.analyse(report.documents).summarize(method="lead").candidates
    places = {each.text: each.place for each in found}
    assert places[POND] == places["The speaker adds a word about the tide."] == "slide 1"
    assert places[DOGS] == "slide 3" and GONE in hidden(report) and GONE not in places
    assert RENT in places or kind == "ppt"  # which cannot store a line through text


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_sheet_is_read_without_what_is_struck_or_hidden(kind):
    report = saved(kind)
    assert sentences(report.documents) == [POND, RENT, DOGS]
    assert hidden(report) > {"40", "The struck cell says that the quay is shut.", GONE}
    assert [problem.partition(" has ")[2] for problem in report.problems] == [
        "hidden rows, left out unless you take hidden text back in: 4.",
        "hidden columns, left out unless you take hidden text back in: C.",
    ]
    taken_back = summ_core.analyse(with_included(report, ("hidden",)).documents)
    places = {each.text: each.place for each in taken_back.summarize(method="lead").candidates}
    assert places[GONE] == "Answers, C3"


def test_a_workbook_whose_formatting_cannot_be_read_is_refused():
    (problem,) = report_of("a.xlsb", zipped({"xl/workbook.bin": ""})).problems
    assert "Save it as" in problem and "XLSX" in problem


@pytest.mark.parametrize(
    ("middle", "shown"),
    [
        (r"10\up6 3\up0 ", "10³"),
        (r"10{\super -}{\b\super 6}", "10⁻⁶"),
        (r"{\deleted 4\v0 0\strike0 0}55", "55"),
        (r"\v 40\plain 55", "55"),
        (r"{\cs2 40}55", "55"),
        (r"\uc2\u8364\'80\'80 5\uc1\u-10179?\u-8704?", "€ 5😀"),
        (r"{\f1\'ec\'ee\'f1\'f2}", "мост"),
        (r"{\pict\bin3 }}{}{\*\unknown 4}5", "5"),
        (r"2{\mmath{\*\moMath{\mf{\mnum{\mr 1}}{\mden{\mr 4}}}}{\mmathPict 0}}", "2 1/4"),
        (r"{\mmath{\*\shppict{\pict 0}}}", "[formula]"),
    ],
)
def test_rtf_is_read_by_the_state_of_each_group(middle, shown):
    fonts = r"{\fonttbl{\f0 Arial;}{\f1\fcharset204 Arial;}}"
    styles = r"{\stylesheet{\*\cs1\v Key;}{\*\cs2\sbasedon1 Heir;}}"
    data = rf"{{\rtf1{fonts}{styles}It was {middle} in all.\par}}"
    assert sentences_in("a.rtf", data) == [f"It was {shown} in all."]


@pytest.mark.parametrize(
    ("css", "element", "is_shown"),
    [
        ("#x { display : NONE }", "<p id=x>", False),
        ("div > .a, .b { visibility: hidden }", "<div><p class=a>", False),
        ("section .a { display: none }", "<div><p class=a>", True),
        (".a { display: none } p.a { display: block }", "<p class=a>", True),
        (".a { display: none !important }", "<p class=a style='display:block'>", False),
        ("@media print { .a { display: none } }", "<p class=a>", True),
        (".a::after, .a:hover { display: none }", "<p class=a>", True),
        ("/* .a { display: none } */", "<p class=a>", True),
        ("", "<div style='font-size:0'><p style='font-size:12px'>", True),
        ("", "<p style='opacity:0'>", False),
        ("", "<p style='position:absolute;left:-9999px'>", False),
        ("", "<p style='color:#fff'>", False),
        ("div { background: navy }", "<div><p style='color:white'>", True),
        ("", "<div hidden><h2>", False),
        ("", "<p><div hidden><p>", False),
        ("", "<p hidden><div>", True),
        ("", "<dl><dt hidden><dd>", True),
        ("p:unknown(1) { display: none }", "<p>", True),
    ],
)
def test_a_page_s_styles_decide_what_is_seen(css, element, is_shown):
    report = report_of("a.md", f"<style>{css}</style>\n\n{A}\n\n{element}{B}")
    assert sentences(report.documents) == ([A, B] if is_shown else [A])
    assert hidden(report) == (set() if is_shown else {B})


@pytest.mark.parametrize(
    ("name", "middle", "shown"),
    [
        ("a.md", "<math><mroot><mn>8</mn><mn>3</mn></mroot></math>", "³√8"),
        ("a.md", "2<math><msqrt><mi>x</mi><mo>+</mo><mn>1</mn></msqrt></math>", "2 √(x+1)"),
        ("a.md", "<math><mn>2</mn><mfrac><mn>1</mn><mn>4</mn></mfrac></math>", "2 1/4"),
        ("a.md", "10<b style='vertical-align:super'>3</b>", "10³"),
        ("a.md", "3<sup>1</sup>&frasl;<sub>2</sub>", "3¹⁄₂"),
        ("a.md", "10<sup><math><mn>3</mn></math></sup>", "10³"),
        ("a.md", "<q>2 <b>m</b></q>", "“2 m”"),
        ("a.tex", r"\SI{2.5}{\cubic\metre}", "2.5 m³"),
        ("a.tex", r"\qty[mode=text]{5}{\milli\gram\per\kilo\gram}", "5 mg/kg"),
        ("a.tex", r"\SIrange{3}{5}{\percent}", "3 to 5 %"),
        ("a.tex", r"\SI{1.2e-3}{\lumen}", "1.2 × 10⁻³ lumen"),
        ("a.tex", r"\num{40} \si{km/h}", "40 km/h"),
        ("a.tex", r"\emph{4} \textbf{5}", "4 5"),
        ("a.tex", r"$2\frac{1}{4}$", "2 1/4"),
        ("a.tex", r"$\sqrt[3]{8}$", "³√8"),
    ],
)
def test_a_number_keeps_its_root_and_its_unit(name, middle, shown):
    assert sentences_in(name, f"It was {middle} in all.") == [f"It was {shown} in all."]


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_a_sign_before_a_number_is_no_mark_of_quotation(name):
    more = ">90% of the berths are let."
    assert sentences_in(name, f"{A}\n\n{more}\n\n> {B}") == [A, more, B]


PICTURE = "q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID EE> EI Q"
BAND = "60 660 480 30 re f"


@pytest.mark.parametrize(
    ("before", "after", "is_shown"),
    [
        ("3 Tr", "", False),
        (f"{PICTURE} 3 Tr", "", True),
        ("1 g", "", False),
        (f"0.2 g {BAND} 1 g", "", True),
        (BAND, "", False),
        ("", f"1 g {BAND}", False),
        ("", "72 673 m 297 673 l S", False),
        ("", "72 668.5 m 297 668.5 l S", True),
        ("", "20 673 m 590 673 l S", True),
    ],
    ids=["clear", "OCR", "white", "banner", "black", "covered", "struck", "underlined", "grid"],
)
def test_a_pdf_s_paint_decides_what_is_seen(before, after, is_shown):
    page = [*column([A]), f"q {before}", (72, 670, 10, B), after, "Q", *column([C], top=620)]
    report = report_of("a.pdf", pdf(page))
    assert sentences(report.documents) == ([A, B, C] if is_shown else [A, C])
    assert hidden(report) == (set() if is_shown else {B})


def test_a_scan_s_ocr_layer_is_read_over_the_picture_or_under_it():
    for page in ([PICTURE, "3 Tr", *column([A, B])], [*column([A, B]), PICTURE]):
        assert sentences_in("a.pdf", pdf(page)) == [A, B]


def test_a_reviewer_s_strike_out_counts_too():
    note = "/Annots[<</Subtype/StrikeOut/Rect[72 668 297 679]"
    note += "/QuadPoints[72 679 297 679 72 668 297 668]>>]"
    assert sentences_in("a.pdf", pdf([*column([A]), (72, 670, 10, B)], page_keys=note)) == [A]


@pytest.mark.parametrize("matrix", ["0.7 0.7 -0.7 0.7 150 600", "1 0 0 1 100 690"])
def test_a_watermark_breaks_into_no_sentence(matrix):
    first, *rest = column([A, B, C])
    page = [first, f"q 0.8 g {matrix} cm", (0, 0, 60, "DRAFT"), "Q", *rest]
    (document,) = report_of("a.pdf", pdf(page)).documents
    assert (sentences([document]), asides(document)) == ([A, B, C], {"DRAFT": "watermark"})


def test_a_table_drawn_line_by_line_is_read_cell_by_cell():
    lines = [("Ferry", A[:36], "450"), ("", A[37:], ""), ("Money", B, "75")]
    page = [
        (x, 680 - 12 * number, 10, text)
        for number, cells in enumerate(lines)
        for x, text in zip((72, 130, 400), cells, strict=True)
        if text
    ]
    assert sentences_in("a.pdf", pdf([*column([C]), *page])) == [C, A, B]


@pytest.mark.parametrize(
    "expected",
    [
        ["The link carries 2GB/s.", "We measure it daily."],
        ["It fell to 40 MB/s.", "Throughput then rose."],
        ["Give max. 5 ml and min. 2 ml.", "Wait for a day."],
    ],
)
def test_a_unit_may_end_a_sentence_and_a_bound_does_not(expected):
    assert sentences_in("a.txt", " ".join(expected)) == expected


def test_a_short_first_answer_is_read_or_named():
    rows = f"\n{A}\n{B}\n{C}\n"
    assert sentences_in("a.csv", f"Too few taps{rows}") == ["Too few taps", A, B, C]
    assert (
        '"Nothing", which is taken for a header'
        in report_of("a.csv", f"Nothing{rows}").column_problems[0]
    )
    with_commas = f"Too few taps{rows}".replace("\n", ",\n")
    assert sentences_in("a.csv", with_commas) == ["Too few taps", A, B, C]
    for header in ("Comments", "tweet", "Main Concern", "What would you change?"):
        report = report_of("a.csv", header + rows)
        assert (sentences(report.documents), report.column_problems) == ([A, B, C], ())


def test_plain_ascii_is_called_so():
    assert report_of("a.txt", A).encoding == "ASCII"


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_file_with_its_accent_stored_apart_can_be_named(tmp_path, form):
    (tmp_path / unicodedata.normalize("NFD", "café.txt")).write_text(A)
    (tmp_path / "b.txt").write_text(B)
    analysis = summ_core.analyse(summ_core.read(tmp_path))
    without = [unicodedata.normalize(form, "café.txt")]
    assert analysis.summarize(method="lead", without=without).text == B


@pytest.mark.parametrize(
    ("name", "entry", "parser"),
    [
        (
            "a.bib",
            "@article{k,\n abstract = {It sank.}\n}\n",
            "bibtexparser.entrypoint.parse_string",
        ),
        (
            "a.ris",
            "TY  - JOUR\nAB  - It sank.\nER  - \n",
            "summ_core.reading.formats.bibliography._tagged",
        ),
    ],
)
def test_too_many_entries_are_refused_before_any_is_parsed(monkeypatch, name, entry, parser):
    monkeypatch.setattr(limits, "SENTENCES", 3)
    assert len(report_of(name, entry * 3).documents) == 3
    monkeypatch.setattr(parser, None)
    assert report_of(name, entry * 4).problems == (f"{name} is over the limit of 3 entries.",)


def test_an_archive_of_too_much_text_is_refused_before_the_rest_is_read(monkeypatch):
    monkeypatch.setattr(limits, "SENTENCES", 10)
    shares = []
    data = zipped({f"{n}.txt": f"{A} {B} {C}\n" * 3 for n in range(100)})
    (report,) = read_file("a.zip", data, lambda *told: shares.append(told))
    assert report.problems == ("a.zip is over the limit of 10 sentences.",) and len(shares) == 3


BESIDE_TAGS = {
    "a.srt": "1\n00:00:01,000 --> 00:00:03,000\n{}\n",
    "a.vtt": "WEBVTT\n\n00:01.000 --> 00:03.000\n<v Ana de Reyes><00:00:01.500>{}\n",
    "a.ris": "TY  - JOUR\nAB  - {}\nER  - \n",
    "a.csv": "text\n{}\n",
}


@pytest.mark.parametrize("name", BESIDE_TAGS)
@pytest.mark.parametrize("signs", ["<65 or >80", "a<b and c>d", "p<or=0.05 or >2", "<LOD"])
def test_less_than_opens_no_tag(name, signs):
    saved = BESIDE_TAGS[name].format(f"It was {signs} in <font color=red>all</font> the tests.")
    assert sentences_in(name, saved) == [f"It was {signs} in all the tests."]


def test_a_publishers_tags_are_read_as_html():
    parts = f"<jats:p>{A}</jats:p><jats:p>It held 10<jats:sup>6</jats:sup> cells.</jats:p>"
    saved = BESIDE_TAGS["a.ris"].format(f"<jats:title>Abstract</jats:title>{parts}")
    assert sentences_in("a.ris", saved) == [A, "It held 10⁶ cells."]


def test_an_html_mail_sets_aside_what_it_does_not_say():
    body = f"<div style='display:none'>{B}</div><p>{A} <s>{C}</s><img alt='The pier is shown.'>"
    (document,) = report_of("a.eml", f"From: Ana\nContent-Type: text/html\n\n{body}").documents
    assert sentences([document]) == [A]
    unread = {B: "hidden", C: "hidden", "The pier is shown.": "caption"}
    assert unread.items() <= asides(document).items()
