"""Surveys, and JSON in the shapes that programs give it: no answer is lost."""

import json

import pandas as pd
import pytest
from made_files import A, B, C, report_of, sentences, sentences_in, xlsx, zipped

from summ_core.reading import limits

FRAME = pd.DataFrame(
    {"id": [7, 8, 9], "note": [A, B, C], "date": pd.to_datetime(["2024-03-05"] * 3)}
)
ANSWERS = ["The bus was always late", "more seats please", "Tickets cost far too much these days"]


@pytest.mark.parametrize("orient", ["columns", "index", "split", "table", "records", "values"])
def test_json_as_pandas_saves_it(orient):
    documents = report_of("a.json", FRAME.to_json(orient=orient, date_format="iso")).documents
    assert [document.text for document in documents] == [A, B, C]
    assert orient == "values" or documents[0].date == "2024-03-05"


@pytest.mark.parametrize(
    "value",
    [
        {"id": [1, 2, 3], "text": [A, B, C]},
        {"text": {"x": A, "y": B, "z": C}},
        {"news": [{"text": A}, {"text": B}], "blogs": [{"body": C}], "tags": ["a", "b"]},
        {"first": [A, B], "second": [C]},
        {"title": "Ferry", "sections": [{"heading": "Why it is so", "paragraphs": [A, B, C]}]},
        {"data": [{"title": "Ferry", "paragraphs": [{"context": t} for t in (A, B, C)]}]},
        [{"id": 1, "content": {"blocks": [{"type": "p", "data": {"text": t}} for t in (A, B, C)]}}],
        [{"text": A, "replies": [{"text": B, "replies": [{"text": C}]}]}],
        [[A, B], [C]],
        {"review": {"x": A, "y": B, "z": C}, "stars": {"x": 1, "y": 2, "z": 3}},
        {"id": "ferry", "documents": [A, B, C]},
        [{"sentences": [A, B]}, {"id": "x", "sentences": [C]}],
        {"sentences": [{"text": each, "score": 1} for each in (A, B, C)]},
        {"text": f"{A} {B} {C}", "sentences": [{"start": 0, "end": 64}]},
        {"text": f"{A} {B} {C}", "segments": [{"start": 0, "text": A}, {"start": 4, "text": B}]},
    ],
)
def test_json_that_is_nested_or_in_several_lists(value):
    assert sorted(sentences_in("a.json", json.dumps(value))) == sorted([A, B, C])


@pytest.mark.parametrize(
    "rows",
    [
        [[answer] for answer in ANSWERS],
        [[str(n), answer, "4"] for n, answer in enumerate(ANSWERS)],
        [[name, answer] for name, answer in zip(["Ana", "Tom", "Ivo"], ANSWERS, strict=True)],
        [["Your comments"], *([answer] for answer in ANSWERS)],
        [["What would you change about the bus?"], *([answer] for answer in ANSWERS)],
        [["When", "Say what you would change."], *(["2024-03-05", answer] for answer in ANSWERS)],
        [["StartDate", "Q1"], ["Start Date", "Say what to change."], *(["1", a] for a in ANSWERS)],
        [
            ["Respondent", "What to change?"],
            ["", "Open-Ended Response"],
            *(["1", a] for a in ANSWERS),
        ],
    ],
    ids=["bare", "numbered", "named", "label", "question", "Forms", "Qualtrics", "SurveyMonkey"],
)
@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_every_answer_is_read_and_no_header(name, rows):
    data = xlsx(rows) if name == "a.xlsx" else "\n".join(map(",".join, rows))
    assert sentences_in(name, data) == ANSWERS


def lone_column(name, cells):
    return report_of(name, xlsx([[c] for c in cells]) if name == "a.xlsx" else "\n".join(cells))


@pytest.mark.parametrize(
    "above",
    [
        ["Bus survey 2026", "Comments"],
        ["Passengers in May", "", "Your comments"],
        ["# Exported: 2026-05-03", "# Source: ticket office", "What would you change?"],
        ["Bus survey 2026", "", "Exported 3 May", "", "", "What would you change about the bus?"],
    ],
)
@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_titles_above_a_lone_column_are_named_and_not_read(name, above):
    report = lone_column(name, above + ANSWERS)
    assert report.documents == lone_column(name, above[-1:] + ANSWERS).documents
    assert sentences(report.documents) == ANSWERS
    assert f'has "{above[0]}"' in report.column_problems[0]


@pytest.mark.parametrize("header", [[], ["Comments"], ["What would you change?"]])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("before", "after"),
    [(["sep=,"], []), (['"sep=;"'], []), (["```csv"], ["```", ""]), (["```", "sep=,"], ["```"])],
)
def test_lines_that_declare_a_table_are_no_rows_of_it(before, after, end, header):
    report = report_of("a.csv", end.join(before + header + ANSWERS + after))
    assert report == lone_column("a.csv", header + ANSWERS)


def test_a_declared_delimiter_is_the_one_used():
    answers = ["Late,cold and dear", "Clean,quick and cheap", "Slow,loud and full"]
    documents = report_of("a.csv", "\n".join(["sep=;", "Comments", *answers])).documents
    assert [document.text for document in documents] == answers
    assert sentences_in("a.csv", f"sep=:\nid:text\n1:{A}\n2:{B}") == [A, B]


def test_an_answer_that_ends_in_code_keeps_its_fence():
    text = "The export stops at once with this message.\n```\nno such file\n```"
    assert report_of("a.tsv", f"text\n{A}\n{text}").table.rows[-1] == ["```"]


def test_the_titles_of_every_sheet_are_named():
    sheets = [[[title], ["Comments"], [text]] for title, text in [("In May", A), ("In June", B)]]
    report = report_of("a.xlsx", xlsx(*sheets))
    assert sentences(report.documents) == [A, B]
    assert '"In May", "In June" above its header' in report.column_problems[0]


@pytest.mark.parametrize(
    "first",
    [
        ["It is far too dear for us", "No comment"],
        ["It is far too dear for us", "Why is it late?"],
        ["It is far too dear for us.", "", "Why is it late?"],
        ["It is far too dear for us", "", "I like the new seats a lot"],
    ],
)
@pytest.mark.parametrize("header", [[], ["Comments"], ["What would you change?"]])
def test_an_answer_that_is_like_a_header_costs_no_answer(header, first):
    documents = lone_column("a.csv", header + first + ANSWERS).documents
    assert [document.text for document in documents] == [*filter(None, first), *ANSWERS]


def test_a_skipped_answer_does_not_make_a_title_of_the_header():
    documents = lone_column("a.csv", ["Your comments", "", "Why is it late?", *ANSWERS]).documents
    assert [document.text for document in documents] == ["Why is it late?", *ANSWERS]


def test_every_column_of_prose_is_read_and_no_column_of_choices():
    rows = [["Name", "Rating", "Liked", "Disliked"]]
    names = ["Ana Reyes", "Tom Okafor", "Ivo Marsh"]
    for name, liked, disliked in zip(names, [A, "", C], ANSWERS, strict=True):
        rows.append([name, "Neither good nor bad", liked, disliked])
    report = report_of("a.xlsx", xlsx(rows))
    assert sorted(sentences(report.documents)) == sorted([A, C, *ANSWERS])
    assert report.documents[0].name == "a.xlsx #1 Ana Reyes Liked"
    assert not report.column_problems


def test_short_answers_are_read_under_a_label_that_asks_for_them():
    answers = ["Dirty seats", "Too slow on Sundays", "No cafe"]
    rows = [["Liked", "Disliked"], *zip([A, B, C], answers, strict=True)]
    assert sorted(sentences_in("a.xlsx", xlsx(rows))) == sorted([A, B, C, *answers])


def test_a_long_sheet_of_labels_does_not_crowd_out_the_sentences():
    parts = [["Item"], *([f"Steel bolt {n}"] for n in range(400))]
    assert sentences_in("a.xlsx", xlsx(parts, [["Comment"], [A], [B]]))[-2:] == [A, B]


def test_a_header_whose_index_has_no_label_is_not_quoted():
    assert sentences_in("a.csv", FRAME.rename(columns={"note": "story"}).to_csv()) == [A, B, C]


def test_a_space_may_follow_each_comma():
    last = "It is late, sadly."
    rows = ["When, What is wrong?", f"2024-03-05, {A}", f"2024-03-05, {B}", f'2024-03-06, "{last}"']
    assert sentences_in("a.csv", "\n".join(rows)) == [A, B, last]


def test_a_summary_beside_the_text_is_left_out_and_named():
    report = report_of("a.csv", f"text,summary\n{A} {B},{C}")
    assert sentences(report.documents) == [A, B]
    assert report.column_problems == ('a.csv also has text under "summary", which is left out.',)


@pytest.mark.parametrize(
    "cell",
    [
        f"&lt;p&gt;{A}&lt;/p&gt;{B}",
        f"{A}&amp;nbsp;{B}",
        f"<p>{A}</p><p><b>{B}</b></p>",
        f"{A}<BR>{B}",
        f"<div>{A}&nbsp;</div><ul><li>{B}</li></ul>",
    ],
)
def test_html_in_a_cell_is_read_as_it_is_shown(cell):
    assert sentences_in("a.csv", f"text\n{cell}") == [A, B]


def test_a_cell_with_signs_is_not_taken_for_html():
    cell = "We saw a<b and <none> at x.org?a=1&copy=2 today."
    assert sentences_in("a.csv", f"text\n{cell}") == [cell]


def test_the_limit_of_rows_does_not_count_the_header(monkeypatch):
    monkeypatch.setattr(limits, "SENTENCES", 3)
    assert sentences_in("a.csv", "\n".join(["text", A, B, C])) == [A, B, C]
    assert "limit of 3 rows" in report_of("a.csv", "\n".join(["text", A, B, C, A])).problems[0]


def test_a_cell_far_from_the_rest_is_refused_before_room_is_made():
    far = '<sheetData><row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    data = zipped({"xl/workbook.xml": "", "xl/worksheets/sheet1.xml": far})
    assert "cells a table" in report_of("a.xlsx", data).problems[0]


def test_a_link_or_an_emoji_alone_is_no_sentence():
    assert sentences_in("a.csv", f'text\n😍😍\n"{A}\n\n#ferry https://t.co/q"') == [A]
