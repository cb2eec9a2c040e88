"""Text in the colour of what lies behind it is hidden, and white text on a dark ground is not.

The files in `office/colours.zip` are model-written, and saved by LibreOffice.
"""

from zipfile import ZipFile

import pytest
from conftest import TESTS
from made_files import A, B, C, docx, report_of, sentences, word_paragraph
from test_as_shown import DOGS, GONE, RENT, hidden

from summ_core.reading.files import with_included

WRITTEN = ["docx", "doc", "rtf", "odt"]


def saved(name):
    with ZipFile(TESTS / "office" / "colours.zip") as archive:
        return report_of(name, archive.read(name))


@pytest.mark.parametrize("kind", [*WRITTEN, "pptx", "ppt", "odp", "xlsx", "xls", "ods"])
def test_white_text_is_read_on_a_dark_ground_and_set_aside_on_white(kind):
    report = saved(f"colours.{kind}")
    assert sentences(report.documents)[:4] == [A, DOGS, RENT, C]
    assert GONE in hidden(report)
    assert GONE in sentences(with_included(report, ("hidden",)).documents)


@pytest.mark.parametrize("kind", WRITTEN)
def test_on_a_dark_page_white_text_is_read_and_what_is_blacked_out_is_not(kind):
    report = saved(f"dark.{kind}")
    assert GONE in sentences(report.documents)
    assert hidden(report) == {"A name is blacked out."}


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_hidden_sheet_is_named_and_can_be_taken_back(kind):
    report, said = saved(f"colours.{kind}"), "A hidden sheet says that the quay is shut."
    assert said in hidden(report) and '"Draft" is hidden' in report.problems[0]
    assert said in sentences(with_included(report, ("hidden",)).documents)


def test_an_equation_that_cannot_be_read_leaves_a_mark_in_its_sentence():
    expected = "Each side of the pier is [formula] metres long."
    embedded = '<w:r><w:object><w:OLEObject ProgID="Equation.3"/></w:object></w:r>'
    before, after = (f"<w:r><w:t>{part}</w:t></w:r>" for part in expected.split("[formula]"))
    in_rtf = expected.replace("[formula]", r"{\object{\*\objclass Equation.3}{\*\objdata 01}}")
    for report in (
        saved("colours.doc"),
        report_of("a.docx", docx(f"<w:p>{before}{embedded}{after}</w:p>")),
        report_of("a.rtf", rf"{{\rtf1 {in_rtf}}}"),
    ):
        assert sentences(report.documents)[-1] == expected


WHITE = '<w:color w:val="FEFEFE"/>'
BANDED = '<w:style w:styleId="Banded"><w:tblStylePr w:type="firstRow"/></w:style>'


@pytest.mark.parametrize(
    ("look", "table", "is_shown"),
    [
        (WHITE, "", False),
        (WHITE, '<w:tblStyle w:val="Banded"/>', True),
        (WHITE + '<w:shd w:val="clear" w:fill="auto"/>', "", False),
        (WHITE + '<w:highlight w:val="blue"/>', "", True),
        ('<w:highlight w:val="black"/>', "", False),
        ('<w:shd w:val="clear" w:fill="000000"/>', "", True),
    ],
)
def test_in_a_cell_of_a_docx_the_table_and_the_run_decide(look, table, is_shown):
    cell = f"<w:tc><w:p><w:r><w:rPr>{look}</w:rPr><w:t>{B}</w:t></w:r></w:p></w:tc>"
    body = f"{word_paragraph(A)}<w:tbl><w:tblPr>{table}</w:tblPr><w:tr>{cell}</w:tr></w:tbl>"
    assert (B in sentences(report_of("a.docx", docx(body, BANDED)).documents)) == is_shown
