"""What is typed outlives a change of page: it is in the project, or still in its box."""

import pytest
from playwright.sync_api import expect
from visiting import go, press, settle, travel, visit

from summ_core.app.table.grid import question_form
from summ_core.explaining.table.columns import MOST_COLUMNS

TEXT = "Did the levee break at dawn on Tuesday?"
QUESTION = "Ask every document a question"


def show_box(page):
    if "/documents" in page.url:
        press(page, "Paste", role="tab")


@pytest.mark.parametrize(
    ("address", "label", "button"),
    [
        ("/documents", "Text", "Add text"),
        ("/evaluate", "Paste a reference summary", "Add reference"),
    ],
)
def test_a_text_outlives_another_page_and_a_lost_press_and_is_added_once(
    page, address, label, button
):
    visit(page, address)
    box, add = page.get_by_label(label, exact=True), page.get_by_role("button", name=button)
    show_box(page)
    box.fill(TEXT)
    go(page, "Inspector")
    page.go_back()
    settle(page)
    show_box(page)
    expect(box).to_have_value(TEXT)
    page.evaluate("runsToLose = 1")
    add.click()
    page.wait_for_function("!runsToLose")
    assert box.input_value() == TEXT
    add.dblclick()
    settle(page)
    expect(box).to_have_value("")
    press(page, "Undo")
    expect(travel(page, "Undo")).to_be_disabled()
    expect(box).to_have_value("")


def test_questions_typed_ahead_of_the_server_each_become_a_column(page):
    questions = ["Who died?", "What did it cost?", TEXT]
    visit(page, "/table")
    box = page.get_by_label(QUESTION)
    page.evaluate("runsToLose = 2")
    for left, question in zip((1, 0), questions, strict=False):
        box.press_sequentially(question)
        box.press("Enter")
        page.wait_for_function("(left) => runsToLose === left", arg=left)
    box.press_sequentially(TEXT)
    page.get_by_role("button", name="Add a column").dblclick()
    box.fill("Half a")
    expect(page.locator("th .query")).to_have_text(questions)
    settle(page)
    expect(box).to_have_value("Half a")


def test_a_full_table_takes_no_question_only_to_refuse_it():
    assert "<input" in question_form(MOST_COLUMNS - 1)
    assert "<input" not in question_form(MOST_COLUMNS)
