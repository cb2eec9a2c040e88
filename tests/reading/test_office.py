"""Office files. Those in `office/` are model-written, and saved by pandoc and LibreOffice."""

from zipfile import ZipFile

import pytest
from conftest import TESTS
from made_files import (
    A,
    B,
    C,
    asides,
    docx,
    report_of,
    sentences,
    sentences_in,
    word_paragraph,
    zipped,
)

import summ_core

FOLDER = TESTS / "office"
POWER = "The hull holds 10³ litres and 5 μg of lead."


@pytest.mark.parametrize("kind", ["docx", "odt", "rtf", "epub", "doc"])
def test_a_report_gives_its_prose_with_its_table_and_without_its_note(kind):
    report = report_of("renamed", (FOLDER / f"report.{kind}").read_bytes())
    first, second, *rest = sentences(report.documents)
    assert (report.format, first.rstrip("1¹"), rest) == (kind.upper(), A, [B, C])
    assert (second, report.problems) == (POWER, ())
    assert "footnote" in asides(report.documents[0]).values()


@pytest.mark.parametrize("kind", ["pptx", "odp"])
def test_slides_are_cited_by_number(kind):
    found = summ_core.analyse(summ_core.read(FOLDER / f"slides.{kind}")).summarize().candidates
    assert [each.text for each in found] == [A, POWER, B, C]
    assert [each.place for each in found] == ["slide 2", "slide 2", "slide 2", "slide 3"]


@pytest.mark.parametrize("kind", ["xls", "ods"])
def test_a_workbook_gives_a_dated_document_a_row(kind):
    documents = summ_core.read(FOLDER / f"answers.{kind}")
    assert [(d.text, d.date) for d in documents] == [(A, "2024-03-05"), (B, "2024-03-06")]


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def formula(tag, **parts):
    inner = "".join(f"<w:{key}>{run(text)}</w:{key}>" for key, text in parts.items())
    return f"<w:oMath><w:{tag}>{inner}</w:{tag}></w:oMath>"


@pytest.mark.parametrize(
    ("middle", "shown"),
    [
        (
            "<w:r><w:AlternateContent><w:Choice><w:symEx/></w:Choice>"
            "<w:Fallback><w:t>❌</w:t></w:Fallback></w:AlternateContent></w:r>",
            "❌",
        ),
        ('<w:r><w:sym w:font="Symbol" w:char="F0B3"/></w:r>' + run("5"), "≥5"),
        (run("m", '<w:rFonts w:ascii="Symbol"/>') + run("g"), "μg"),
        (run("\uf0b1") + run("2"), "±2"),
        (run("10") + run("-6", '<w:vertAlign w:val="superscript"/>'), "10⁻⁶"),
        (run("2") + run("n", '<w:vertAlign w:val="superscript"/>'), "2^n"),
        (run("1") + run("st", '<w:vertAlign w:val="superscript"/>'), "1st"),
        (run("2") + formula("f", num="a+1", den="4"), "2 (a+1)/4"),
        (formula("sSup", e="10", sup="3"), "10³"),
        (formula("rad", deg="", e="16"), "√16"),
        (run("not", '<w:vanish w:val="off"/>') + run("never", "<w:vanish/>"), "not"),
        (run("4", '<w:color w:val="FFFFFF"/>') + run("5"), "5"),
        (run("4", '<w:color w:val="FFFFFF"/><w:highlight w:val="red"/>') + run("5"), "45"),
        (f"<w:sdt><w:sdtContent>{run('chosen')}</w:sdtContent></w:sdt>", "chosen"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>' + run("5"), "→5"),
    ],
)
def test_word_keeps_the_meaning_of_signs_and_formulas(middle, shown):
    body = f"<w:p>{run('It was ')}{middle}{run(' in all.')}</w:p>"
    assert sentences_in("a.docx", docx(body)) == [f"It was {shown} in all."]


def test_a_text_box_is_read_once_and_a_table_within_a_table_too():
    box = f"<w:txbxContent>{word_paragraph(B)}</w:txbxContent>"
    both = f"<w:r><w:Choice><w:drawing>{box}</w:drawing></w:Choice>"
    both += f"<w:Fallback>{box}</w:Fallback></w:r>"
    table = "<w:tbl><w:tr><w:tc>{}</w:tc><w:tc><w:p/></w:tc></w:tr></w:tbl>"
    body = f"<w:p>{run(A)}{both}</w:p>{table.format(table.format(word_paragraph(C)))}"
    assert sentences_in("a.docx", docx(body)) == [A, B, C]


def test_a_style_can_hide_a_paragraph_and_an_unfilled_control_says_nothing():
    style = '<w:style w:styleId="Key"><w:name w:val="Key"/><w:rPr><w:vanish/></w:rPr></w:style>'
    prompt = f"<w:sdtContent>{word_paragraph('Click here to enter text.')}</w:sdtContent>"
    control = f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>{prompt}</w:sdt>"
    data = docx(word_paragraph(A) + word_paragraph(B, "Key") + control, style)
    assert sentences_in("a.docx", data) == [A]
    assert asides(report_of("a.docx", data).documents[0]) == {B: "hidden"}


def test_a_style_raises_or_strikes_out_text_in_a_page_from_a_word_processor():
    styles = "<style>.c1{vertical-align:super} .c2 { text-decoration: line-through }</style>"
    text = 'It will <span class="c2">not </span>hold 10<span class="c0 c1">3</span> litres.'
    assert sentences_in("a.html", f"{styles}<p>{text}</p>") == ["It will hold 10³ litres."]


def test_rtf_keeps_its_symbols_and_sets_aside_what_is_hidden_or_deleted():
    fonts = r"{\fonttbl{\f0 Segoe UI Symbol;}{\f3\fcharset2{\*\panose 0505}Symbol;}}"
    field = r'{\field{\*\fldinst SYMBOL 179 \\f "Symbol" \\s 12}{\fldrslt\f3\fs24}}'
    text = rf"\f0 It is {{\deleted not }}{field}5 {{\f3\fs24 m}}g {{\f3\'b1}}2.{{\v  Or 6.}}\par"
    assert sentences_in("a.rtf", rf"{{\rtf1{fonts}{text}}}") == ["It is ≥5 μg ±2."]


def test_odt_keeps_its_symbols_and_sets_aside_what_is_hidden():
    style = '<style:style style:name="{}" style:family="text"><style:text-properties {}/>'
    looks = {"H": 'text:display="none"', "S": 'style:font-name="Symbol"'}
    styles = "".join(style.format(*look) + "</style:style>" for look in looks.items())
    span = '<text:span text:style-name="{}">{}</text:span>'.format
    with ZipFile(FOLDER / "report.odt") as saved:
        parts = {name: saved.read(name) for name in saved.namelist()}
    content = parts["content.xml"].decode().replace("will stop", f"will {span('H', 'not ')}stop")
    content = content.replace("μ", span("S", "m"))
    content = content.replace("</office:automatic-styles>", f"{styles}</office:automatic-styles>")
    assert content.count("<text:span") > parts["content.xml"].count(b"<text:span") + 1
    assert sentences_in("a.odt", zipped(parts | {"content.xml": content})) == [A, POWER, B, C]


def test_sentences_in_the_style_of_a_heading_are_prose():
    assert sentences_in(
        "a.docx", docx(word_paragraph(f"{A} {B}", "Heading1") + word_paragraph(C))
    ) == [A, B, C]


def test_endnotes_and_comments_are_set_aside():
    data = docx(word_paragraph(A), endnotes=word_paragraph(B), comments=word_paragraph(C))
    assert asides(report_of("a.docx", data).documents[0]) == {B: "footnote", C: "comment"}


def test_an_odt_caption_is_known_by_a_style_that_the_file_only_names():
    with ZipFile(FOLDER / "report.odt") as saved:
        parts = {name: saved.read(name) for name in saved.namelist()}
    caption = f'<text:p text:style-name="TableCaption">{C}</text:p></office:text>'
    parts["content.xml"] = parts["content.xml"].replace(b"</office:text>", caption.encode())
    (document,) = report_of("a.odt", zipped(parts)).documents
    assert asides(document)[C] == "caption"


def test_a_drop_cap_is_part_of_its_word():
    assert sentences(summ_core.read(FOLDER / "initial.doc")) == [A]
    saved = rf"{{\rtf1\pard\dropcapli3\dropcapt1 {A[0]}\par\pard {A[1:]}\par {B}}}"
    assert sentences_in("a.rtf", saved) == [A, B]


@pytest.mark.parametrize("kind", ["doc", "odt"])
def test_a_form_gives_what_is_ticked_with_its_symbols_and_without_what_is_blacked_out(kind):
    documents = summ_core.read(FOLDER / f"form.{kind}")
    assert sentences(documents)[1:] == [
        A,
        "The wait was ≥5 hours on most days of the week.",
        "The fare went up → fewer people came to the island.",
    ]
    assert asides(documents[0])["not"] == "hidden"
