import pytest
from made_files import A, B, C, report_of

from summ_core.reading.dates import iso_date, stated_date


@pytest.mark.parametrize(
    ("field", "date"),
    [
        ("2024-03-05T10:00:00Z", "2024-03-05"),
        ("Tue, 5 Mar 2024 10:12:00 +0000", "2024-03-05"),
        ("March 5th, 2024", "2024-03-05"),
        ("5. März 2024", "2024-03-05"),
        ("5 de marzo de 2024", "2024-03-05"),
        ("05.03.2024", "2024-03-05"),
        ("3/25/2024 9:00", "2024-03-25"),
        ("03/05/2024", ""),
        ("1709640000", "2024-03-05"),
        ("1709640000000", "2024-03-05"),
        ("2021 Mar", "2021-03"),
        ("2021///", "2021"),
        ("2024-13-45", ""),
        ("soon", ""),
    ],
)
def test_a_date_is_read_unless_it_is_ambiguous(field, date):
    assert iso_date(field) == date


@pytest.mark.parametrize(
    ("name", "text", "date"),
    [
        ("a.txt", "Ferry stops\n\nTuesday, March 5, 2024\n\nIt sank.", "2024-03-05"),
        ("a.txt", "HOLM, March 5, 2024 (Wire) — It sank on 1 May 2020.", "2024-03-05"),
        ("news/2024-03-05_ferry.txt", "It sank.", "2024-03-05"),
        ("a.txt", "It sank on 1 May 2020.", ""),
    ],
)
def test_a_text_is_dated_by_its_head_or_its_name_and_not_by_its_story(name, text, date):
    assert stated_date(name, text) == date


def dated_table(*cells):
    rows = (f"{cell},{text}" for cell, text in zip(cells, (A, B, C), strict=True))
    report = report_of("a.csv", "\n".join(["Timestamp,Comment", *rows]))
    return [document.date for document in report.documents], report.column_problems


@pytest.mark.parametrize(
    "cells",
    [
        ("3/5/2024 9:00", "3/25/2024 9:00", "4/1/2024 9:00"),
        ("05/03/2024", "25/03/2024", "01/04/2024"),
        ("05-03-2024", "25-03-2024", "2024-04-01"),
    ],
)
def test_one_date_shows_the_order_of_day_and_month_in_its_column(cells):
    assert dated_table(*cells) == (["2024-03-05", "2024-03-25", "2024-04-01"], ())


@pytest.mark.parametrize(
    ("cells", "dates"),
    [
        (("05/03/2024", "06/03/2024", ""), ["", "", ""]),
        (("05/03/2024", "25/03/2024", "03/26/2024"), ["", "2024-03-25", "2024-03-26"]),
        (("3/5/24", "3/25/24", "4/1/24"), ["", "", ""]),
        (("45356", "45376", "2024-04-01"), ["", "", "2024-04-01"]),
    ],
    ids=["either order", "both orders", "short years", "a spreadsheet's numbers"],
)
def test_an_unclear_date_is_named_and_not_guessed(cells, dates):
    read, (problem,) = dated_table(*cells)
    assert read == dates and f'"{cells[0]}"' in problem


def test_a_cell_that_gives_no_date_is_no_problem():
    assert dated_table("2 weeks ago", "", "unknown") == (["", "", ""], ())


def test_an_unclear_date_is_no_problem_where_the_text_states_its_own():
    report = report_of("a.csv", f'date,text\n3/5/24,"5 March 2024\n\n{A}"')
    assert report.documents[0].date == "2024-03-05" and not report.column_problems


@pytest.mark.parametrize("form", ["{} Mar 2024", "March {} 2024"])
def test_a_date_in_words_is_not_taken_for_a_title(form):
    rows = (f"{form.format(day)},{text}" for day, text in enumerate((A, B, C), 1))
    documents = report_of("a.csv", "\n".join(["Date,Comment", *rows])).documents
    assert [(d.title, d.date) for d in documents] == [("", f"2024-03-0{n}") for n in (1, 2, 3)]
