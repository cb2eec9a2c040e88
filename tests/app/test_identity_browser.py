"""Rejections, references and names stay with what they were made for."""

import re

from made_files import pdf
from playwright.sync_api import expect
from visiting import (
    FILES,
    column,
    download,
    fill,
    go,
    heading,
    inspect_first,
    press,
    saved,
    set_number,
    settle,
    travel,
    upload,
    visit,
    with_own_files,
)


def paste(page, text):
    go(page, "Documents")
    press(page, "Paste", role="tab")
    page.get_by_label("Text", exact=True).fill(text.decode())
    press(page, "Add text")


def test_a_second_paste_or_a_new_language_erases_no_rejection(page):
    visit(page, "/")
    paste(page, FILES["zeppelin.txt"])
    go(page, "Compare")
    inspect_first(page)
    press(page, "Reject")
    paste(page, FILES["farms.txt"])
    page.get_by_role("combobox", name="Language").fill("Dutch")
    page.get_by_role("option", name="Dutch").click()
    expect(travel(page, "Undo")).to_contain_text("Set the language of pasted text")
    project = saved(page)
    named = [(d.name, d.text.split()[1], d.language) for d in project.documents]
    assert named == [("pasted text", "zeppelin", "nl"), ("pasted text 2", "moved", "")]
    assert project.values == {"reject": [("pasted text", 0)]}


def test_a_rejection_covers_a_copy_and_keep_outranks_a_left_out_document(page):
    with_own_files(page, files={**FILES, "copy.txt": FILES["levee.txt"] + b" Rain fell all week."})
    go(page, "Compare")
    shared = column(page, 0).locator(".quote .text", has_text="The levee broke")
    shared.click()
    press(page, "Reject")
    press(page, "Close")
    expect(page.locator(".board")).not_to_contain_text("The levee broke")
    column(page, 0).locator(".quote .text", has_text="The zeppelin").click()
    press(page, "Read the whole document")
    press(page, "Leave out document")
    press(page, "Keep")
    expect(page.get_by_text("although its document is left out")).to_be_visible()
    go(page, "Compare")
    expect(column(page, 1)).to_contain_text("The zeppelin")
    expect(column(page, 1)).not_to_contain_text("Its captain")


def test_a_long_name_gives_way_to_the_page_number(page):
    name = "minutes of the committee " * 8 + ".pdf"
    with_own_files(page, files={name: pdf([(72, 720, 10, FILES["levee.txt"].decode())])})
    go(page, "Compare")
    expect(column(page, 0).get_by_text(", p. 1").first).to_be_in_viewport(ratio=1)
    place, card = (
        column(page, 0).locator(each).first.bounding_box()
        for each in (".source > :last-child", ".passage")
    )
    assert place["x"] + place["width"] <= card["x"] + card["width"]


def test_references_belong_to_their_documents(page):
    visit(page, "/evaluate")
    for text in ("The levee broke.", "A pipe had rusted.", "The dam was opened."):
        page.get_by_label("Paste a reference summary").fill(text)
        press(page, "Add reference")
    remove = page.get_by_role("button", name="Remove")
    expect(remove).to_have_count(3)
    remove.first.dblclick(delay=120)
    settle(page)
    expect(remove).to_have_count(2)
    go(page, "Documents")
    upload(page, FILES)
    go(page, "Evaluate")
    expect(page.get_by_text("ROUGE needs at least one reference")).to_be_visible()
    assert saved(page).references == ()
    go(page, "Documents")
    travel(page, "Undo").click()
    expect(heading(page, "10 documents")).to_be_visible()
    assert saved(page).references_in_force == ["A pipe had rusted.", "The dam was opened."]


def test_a_name_goes_to_the_topic_that_it_was_typed_for(page):
    visit(page, "/topics")
    picker = page.get_by_role("combobox", name="Topic")
    first = picker.input_value().partition(":")[0]
    page.get_by_label("Rename").fill("Mine")
    page.locator(".map .label:not(.selected)").first.click()
    expect(travel(page, "Undo")).to_contain_text(re.compile(f"Rename {first}$"))
    settle(page)
    assert len(saved(page).names) == 1


def test_a_menu_follows_the_names_of_its_options_and_keeps_its_choice(page):
    visit(page, "/topics?topic=2")
    picker = page.get_by_role("combobox", name="Topic")
    fill(page, "Rename", "Mine")
    expect(picker).to_have_value("Topic 2: Mine")
    set_number(page, "Length", 80)
    expect(page).to_have_url(re.compile("words=80&topic=2&"))


def test_a_project_given_to_compare_opens_and_its_length_holds(page):
    visit(page, "/save?sample=transit&words=220")
    project = download(page, "Save project")
    visit(page, "/?sample=flood")
    set_number(page, "Length", 80)
    upload(page, {"mine.summlens": project})
    expect(page.get_by_text("Opened mine.summlens")).to_be_visible()
    inspect_first(page)
    go(page, "Compare")
    expect(column(page, 0)).to_contain_text("of 220 words")
    expect(page).to_have_url(re.compile("sample=transit.*words=220"))


def test_what_is_left_of_a_sample_stays_fictional_and_gives_way(page):
    visit(page, "/documents")
    page.get_by_role("button", name="Remove", exact=True).click()
    expect(heading(page, "9 documents")).to_be_visible()
    expect(page.get_by_text("A fictional, model-written sample")).to_be_visible()
    upload(page, FILES)
    expect(heading(page, "3 documents")).to_be_visible()
