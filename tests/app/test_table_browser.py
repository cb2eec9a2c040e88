"""The Table page, as a visitor uses it."""

import csv

from playwright.sync_api import expect
from test_access_browser import faults, is_too_wide
from visiting import FILES, choose, download, fill, go, press, settle, visit, with_own_files

LEVEE, ZEPPELIN = "When did the levee break?", 'Where did the <b>"zeppelin"</b> land?'


def ask(page, question):
    fill(page, "Ask every document a question", question)
    expect(page.locator("th .query").last).to_have_text(question)
    settle(page)


def cell(page, document, column=0):
    return page.get_by_role("row").filter(has_text=document).locator(".cell").nth(column)


def in_head(page, question, name):
    return (
        page.get_by_role("columnheader").filter(has_text=question).get_by_role("button", name=name)
    )


def test_questions_are_asked_sorted_downloaded_and_removed(page):
    with_own_files(page)
    go(page, "Table")
    ask(page, LEVEE)
    ask(page, ZEPPELIN)
    expect(cell(page, "levee.txt")).to_have_text("The levee broke at dawn on Tuesday.")
    expect(cell(page, "levee.txt", 1)).to_contain_text("Seems not to address this")

    in_head(page, ZEPPELIN, "Best first").click()
    expect(page.get_by_role("rowheader").nth(1)).to_have_text("zeppelin.txt")
    settle(page)
    _, *rows = csv.reader(download(page, "CSV").decode("utf-8-sig").splitlines())
    assert (rows[0][0], rows[0][-1], len(rows)) == ("zeppelin.txt", "yes", len(FILES))
    assert "zeppelin" not in page.url

    in_head(page, LEVEE, "Remove").dblclick()
    settle(page)
    expect(page.locator("th .query")).to_have_text([ZEPPELIN])
    press(page, "Undo")
    expect(page.locator("th .query")).to_have_text([LEVEE, ZEPPELIN])


def test_the_page_of_a_long_table_outlives_the_reader_and_a_reload_but_not_a_sort(page):
    with_own_files(page, files={f"{n:02}.txt": b"The levee broke at %d." % n for n in range(52)})
    go(page, "Table")
    ask(page, LEVEE)
    choose(page, "Documents", "51–52 of 52")
    cell(page, "51.txt").click()
    press(page, "The whole table")
    visit(page, page.url)
    expect(page.locator(".cell")).to_have_count(2)
    in_head(page, LEVEE, "Best first").click()
    expect(page.locator(".cell")).to_have_count(50)


def test_a_chosen_sentence_outlives_back_a_reload_and_a_second_tab(page):
    other = "Water filled the lower streets in an hour."
    with_own_files(page)
    go(page, "Table")
    ask(page, LEVEE)
    cell(page, "levee.txt").click()
    expect(page.locator(".reader mark")).to_have_text("The levee broke at dawn on Tuesday.")
    page.wait_for_url("**sentence=*")
    page.go_back()
    expect(page.locator(".reader")).to_have_count(0)
    settle(page)

    cell(page, "levee.txt").press("Enter")
    page.locator(".of-a-cell").get_by_text(other).click()
    expect(page.locator(".of-a-cell [aria-current]")).to_have_text(other)
    press(page, "Put this sentence in the cell")
    expect(page.locator(".reader mark")).to_have_text(other)
    visit(page, page.url)
    expect(page.locator(".reader mark")).to_have_text(other)

    second = page.context.new_page()
    visit(second, "/table")
    expect(cell(second, "levee.txt")).to_have_text(f"Chosen by hand{other}")
    press(page, "Restore the best passage")
    press(page, "The whole table")
    expect(cell(page, "levee.txt")).to_have_text("The levee broke at dawn on Tuesday.")


def test_a_question_goes_from_compare_to_a_column_and_back(page):
    visit(page, f"/?sample=flood&query={LEVEE}")
    press(page, "Keep as a column")
    press(page, "See its column")
    expect(page.locator("th .query")).to_have_text([LEVEE])
    ask(page, "Who was rescued?")
    visit(page, page.url)
    in_head(page, "Who was rescued?", "Compare").click()
    expect(page.get_by_role("button", name="See its column")).to_be_visible()
    page.wait_for_url("**query=Who*")


def test_a_full_table_and_its_reader_are_accessible_in_the_dark_and_on_a_phone(page):
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 390, "height": 700})
    visit(page, "/table?sample=flood")
    ask(page, LEVEE)
    assert faults(page) == [] and not is_too_wide(page)
    page.locator(".cell").first.click()
    expect(page.locator(".of-a-cell")).to_be_visible()
    assert faults(page) == [] and not is_too_wide(page)


def test_the_multilingual_encoder_is_offered_only_for_another_language(page):
    offer = page.get_by_role("button", name="other languages (470 MB)")
    visit(page, "/table?sample=flood")
    ask(page, LEVEE)
    expect(offer).to_have_count(0)
    ask(page, "Warum ist der Deich gebrochen?")
    expect(offer).to_be_visible()
