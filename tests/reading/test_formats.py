"""Markdown, DOCX, HTML, SGML, JSON and tables."""

import csv
import gzip
import json
from io import StringIO

import pytest
from made_files import STORY, asides, docx, report_of, sentences, sentences_in, word_paragraph, xlsx

import summ_core
from summ_core.cli import main

PROSE = sentences(summ_core.from_texts("\n\n".join(STORY)))
TITLES = ["Ferry stops", "Board hires boat", "Shops; and fears"]
HEADER = ["id", "url", "Headline", "Body"]
ROWS = [[str(n), f"https://news.example/{n}", TITLES[n], STORY[n]] for n in range(3)]


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_a_null_character_costs_no_sentence(name):
    assert sentences_in(name, "The ferry stopped on Monday.\0\n\nThe board hired a boat.\n") == [
        "The ferry stopped on Monday.",
        "The board hired a boat.",
    ]


def test_markdown_is_read_as_it_is_shown():
    linked = STORY[0].replace("Holm Island", "[Holm **Island**](https://holm.example/a.b)")
    text = (
        f"---\nauthor: Lind\n---\n# Is it over?\n{linked}\n\n![A boat.](boat.png)\n\n"
        f"> {STORY[1]}\n\n"
        f"    Code that reads as prose.\n\na | b\n-|-\nIt sank. | It rose.\n\n* rope\n\n{STORY[2]}"
    )
    (document,) = report_of("a.md", text).documents
    assert sentences([document]) == PROSE
    assert {"heading", "caption", "code", "table", "list item"} <= set(asides(document).values())


def test_docx_accepts_tracked_changes_and_knows_translated_styles():
    tracked = (
        "<w:p><w:r><w:t>Fares </w:t></w:r><w:del><w:r><w:delText>fell</w:delText></w:r></w:del>"
        "<w:ins><w:r><w:t>rose</w:t></w:r></w:ins><w:r><w:t>.</w:t></w:r></w:p>"
    )
    cells = "".join(f"<w:tc>{word_paragraph(text)}</w:tc>" for text in ("It sank.", "It rose."))
    body = word_paragraph("Is it over?", "berschrift1") + "".join(map(word_paragraph, STORY))
    style = '<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>'
    data = docx(f"{body}{tracked}<w:tbl><w:tr>{cells}</w:tr></w:tbl>", style)
    (document,) = report_of("a.docx", data).documents
    assert sentences([document]) == [*PROSE, "Fares rose."]
    assert asides(document) == {
        "Is it over?": "heading",
        "fell": "hidden",
        "It sank. | It rose.": "table",
    }
    assert document.title == "Is it over?"


PAGE = """<!DOCTYPE html><html><head><title>Ferry | Holm News</title>
<script>var text = "Scripts are not shown.";</script></head><body>
<nav><a href="/">Go to the front page.</a> <a href="/sport">Read all our sport.</a></nav>
<article><h1>Ferry stops</h1>{}</article>
<aside><p>Subscribe today and get three months free of charge.</p></aside>
<footer><p>All rights are reserved by the publisher.</p></footer></body></html>"""


@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize("name", ["a.html", "saved"])
def test_a_web_page_gives_its_article_without_menus(name, count):
    article = "".join(f"<p>{text}</p>" for text in STORY[:count]).replace("rust", "<em>rust</em>")
    (document,) = report_of(name, PAGE.format(article)).documents
    assert (sentences([document]), document.title) == (PROSE[: 2 * count], "Ferry stops")


def test_a_web_pages_tables_and_code_are_set_aside():
    extras = (
        "<table><tr><td>It sank.</td><td>It rose.</td></tr></table><pre><code>It ran.</code></pre>"
    )
    article = f"<p>{STORY[0]}</p><h2>Is it over?</h2><p>{STORY[1]}</p>{extras}<p>{STORY[2]}</p>"
    assert sentences_in("a.html", PAGE.format(article)) == PROSE


def test_a_web_pages_declared_encoding_is_believed():
    page = (
        f'<html><head><meta charset="iso-8859-2"></head><body><p>Řeka teče. {STORY[0]}</p></html>'
    )
    assert sentences_in("a.html", page.encode("iso-8859-2"))[0] == "Řeka teče."


def test_sgml_gives_a_document_for_each_article():
    text = (
        f"<DOC>\n<DOCNO> A1 </DOCNO>\n<HEADLINE>Rust & ruin</HEADLINE>\n<TEXT>\n<P>{STORY[0]}</P>"
        f'</TEXT></DOC>\n<DOC id="B2"><TEXT>\n  {STORY[1]}\n  {STORY[2]}\n</TEXT></DOC>'
    )
    report = report_of("NYT19980715.0137", text)
    assert (report.format, sentences(report.documents)) == ("SGML", PROSE)
    assert [(d.name[-2:], d.title) for d in report.documents] == [("A1", "Rust & ruin"), ("B2", "")]


def delimited(rows, delimiter=","):
    text = StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("header", [HEADER, ["nr", "wo", "Kopf", "Meldung"]])
@pytest.mark.parametrize("above", [[], [["Articles, week 3"], []], [["Saved", "today", "", ""]]])
@pytest.mark.parametrize("form", [",", ";", "\t", "xlsx"])
def test_a_table_gives_a_document_a_row_however_it_is_laid_out(form, above, header):
    rows = [*above, header, ROWS[0], [""] * 4, [], *ROWS[1:]]
    name, data = ("a.xlsx", xlsx(rows)) if form == "xlsx" else ("a.csv", delimited(rows, form))
    report = report_of(name, data)
    assert [(d.title, d.text) for d in report.documents] == list(zip(TITLES, STORY, strict=True))
    assert report.documents[1].name == f"{name} #2 Board hires boat"
    assert (report.title_column, report.text_column, report.problems) == (*header[2:], ())


@pytest.mark.parametrize(
    "text", [delimited(ROWS), "\n".join(STORY), "\n".join(["text", *STORY]), delimited(zip(STORY))]
)
def test_a_table_needs_no_header_and_no_second_column(text):
    assert [document.text for document in report_of("a.csv", text).documents] == STORY


def test_quotation_marks_in_unquoted_tsv_are_text():
    report = report_of("a.tsv", 'id\ttext\n1\t"Go," she said.\n2\t"It never closed.\n3\tIt sank.')
    assert [d.text for d in report.documents] == [
        '"Go," she said.',
        '"It never closed.',
        "It sank.",
    ]


def test_rows_that_are_cut_or_have_no_text_are_reported():
    report = report_of("a.csv", "id,text\n1,It sank, they said.\n2,\n3,It rose again.")
    assert "more cells than its header, first #1" in report.problems[0]
    assert report.column_problems == ('a.csv has rows with nothing under "text": #2.',)


def test_sheets_with_one_header_are_joined_and_others_reported():
    report = report_of("a.xlsx", xlsx([["Read me"]], [HEADER, *ROWS[:2]], [HEADER, ROWS[2]]))
    assert [document.text for document in report.documents] == STORY
    assert "sheet1" in report.problems[0]


def test_an_empty_cell_shifts_no_column():
    report = report_of("a.xlsx", xlsx([HEADER, ["1", "", "", STORY[0]], *ROWS[1:]]))
    assert [document.text for document in report.documents] == STORY


def test_other_columns_can_be_chosen(tmp_path, capsys):
    path = tmp_path / "a.csv"
    path.write_text(delimited([HEADER, *ROWS]), newline="")
    documents = summ_core.read(path, text_column="headline", title_column="")
    assert [(d.text, d.title) for d in documents] == [(title, "") for title in TITLES]
    assert main(["summarize", str(path), "--text-column", "story"]) == 1
    assert 'no column "story". It has: id, url, Headline, Body.' in capsys.readouterr().err


RECORDS = [{"id": n, "meta": {"title": TITLES[n]}, "content": STORY[n]} for n in range(3)]
LINES = "\n".join(map(json.dumps, RECORDS))


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.json", json.dumps(RECORDS, indent=2)),
        ("a.json", json.dumps({"count": 3, "response": {"articles": RECORDS}})),
        ("a.json", json.dumps(dict(zip(TITLES, STORY, strict=True)))),
        ("a.json", LINES),
        ("a.jsonl", LINES),
        ("a.jsonl.gz", gzip.compress(LINES.encode(), mtime=0)),
    ],
    ids=["list", "wrapped", "by name", "misnamed lines", "lines", "gzip"],
)
def test_json_records_are_documents(name, data):
    documents = report_of(name, data).documents
    assert [(d.title, d.text) for d in documents] == list(zip(TITLES, STORY, strict=True))


def test_a_bad_json_line_is_named_and_the_others_are_read():
    report = report_of("a.jsonl", f"{{oops\n{LINES}")
    assert len(report.documents) == 3
    assert report.problems[0].startswith("a.jsonl, line 1: not valid JSON")


def test_a_clusters_texts_are_prose_and_its_sentences_are_kept():
    given = ["# No heading. Two in one.", "", "- x"]
    documents = [{"id": "a", "text": f"Ferry stops\n\n{STORY[0]}"}, {"id": "b", "sentences": given}]
    report = report_of("a.jsonl", json.dumps({"id": 1, "query": "Why?", "documents": documents}))
    assert (report.query, sentences(report.documents)) == (
        "Why?",
        ["Ferry stops", *PROSE[:2], *given],
    )


def test_the_kind_of_a_markdown_alert_is_no_part_of_its_sentence():
    assert sentences_in("a.md", "> [!WARNING]\n> The pier is shut.") == ["The pier is shut."]
