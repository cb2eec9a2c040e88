"""Work is kept, has one history, and its things keep their identity."""

import re

from conftest import serving
from made_files import pdf
from playwright.sync_api import expect
from visiting import column, download, fill, go, press, settle, shows, unfold, upload, visit

from summ_core.project.file import from_bytes

FILES = {
    "levee.txt": b"The levee broke at dawn on Tuesday. Water filled the lower streets in an hour.",
    "farms.txt": b"Farmers moved their cattle to higher fields. Hay was lost along the valley.",
    "zeppelin.txt": b"The zeppelin landed on the orchard at noon. Its captain bought some apples.",
}


def box(page, label):
    return page.get_by_role("spinbutton", name=label, exact=True)


def set_number(page, label, value):
    box(page, label).fill(str(value))
    page.keyboard.press("Enter")
    settle(page)


def travel(page, word):
    return page.get_by_role("button", name=word, exact=True)


def heading(page, text):
    return page.get_by_role("heading", name=text)


def with_own_files(page, origin="", files=FILES):
    visit(page, f"{origin}/documents")
    upload(page, files)
    expect(heading(page, f"{len(files)} document")).to_be_visible()


def classroom_page(page, title):
    press(page, "Classroom")
    press(page, title, role="menuitem")


def inspect_first(page, side=0):
    quote = column(page, side).locator(".quote").first
    text = quote.locator(".text").inner_text()
    quote.click()
    expect(page.locator(".reader [aria-current]")).to_contain_text(text)
    settle(page)
    return text


def saved(page):
    go(page, "Save")
    return from_bytes("p", download(page, "Save project")).project


def test_a_browser_comes_back_to_its_work_and_no_other_does(page, browser, server):
    with_own_files(page)
    go(page, "Compare")
    set_number(page, "Length", 30)
    press(page, "Pin this run")
    for address in (page.url, "/"):
        visit(page, address)
        expect(page.get_by_text("3 documents, 6 sentences")).to_be_visible()
        expect(box(page, "Length")).to_have_value("30")
        expect(page.get_by_role("button", name="Unpin")).to_be_visible()
    expect(travel(page, "Undo")).to_contain_text("Pin this run")
    with browser.new_context() as context:
        stranger = context.new_page()
        visit(stranger, page.url)
        expect(stranger.get_by_text("not kept here for this browser")).to_be_visible()
        go(stranger, "Topics")  # a further run, as after a lost connection, does not hide that
        expect(stranger.get_by_text("not kept here for this browser")).to_be_visible()
        visit(stranger, f"{server}/save")
        assert not re.search("zeppelin|farms.txt", stranger.content())
    visit(page, "/?sample=transit&words=70")
    expect(page.get_by_text("fictional, model-written sample")).to_be_visible()
    expect(box(page, "Length")).to_have_value("70")


def test_a_reload_on_a_sample_keeps_the_lesson_and_what_it_will_give_back(page):
    visit(page, "/lesson?sample=flood&topics=7")
    press(page, "Start the lesson")
    press(page, "Next")
    title = page.get_by_test_id("stMain").get_by_role("heading").first.inner_text()
    expect(page).not_to_have_url(re.compile("topics=7"))
    visit(page, page.url)
    expect(heading(page, title)).to_be_visible()
    press(page, "End the lesson")
    expect(page).to_have_url(re.compile("topics=7"))


def test_an_open_tab_lives_through_a_restart(browser, tmp_path):
    with browser.new_context() as context:
        page = context.new_page()
        with serving(tmp_path) as address:
            with_own_files(page, address)
            set_number(page, "Length", 30)
            go(page, "Save")
            later = context.new_page()  # whose work is the latest, and not this tab's
            visit(later, f"{address}/?sample=transit")
            set_number(later, "Length", 60)
            later.close()
        app = page.get_by_test_id("stApp")
        expect(app).not_to_have_attribute("data-test-connection-state", "CONNECTED")
        with serving(tmp_path, port=int(address.rpartition(":")[2])):
            expect(travel(page, "Undo")).to_be_disabled(timeout=120_000)  # a fresh session
            settle(page)
            project = from_bytes("p", download(page, "Save project")).project
            assert {d.name for d in project.documents} == set(FILES)
            assert project.values == {"words": 30}


def test_recent_work_can_be_reopened_renamed_deleted_and_switched_off(page):
    with_own_files(page)
    press(page, "Samples", role="tab")
    page.get_by_role("tabpanel").get_by_role("button").first.click()
    expect(heading(page, "10 documents")).to_be_visible()
    go(page, "Save")
    expect(page.get_by_text("recent.sqlite")).to_be_visible()
    works = page.locator('[class*="st-key-work-"]')
    expect(works).to_contain_text(["Sample: ", "farms.txt and 2 more"])
    works.nth(1).get_by_role("button", name="Edit").click()
    fill(page, "Name", "*Mine*")
    page.keyboard.press("Escape")
    works.filter(has_text="*Mine*").get_by_role("button", name="Reopen").click()
    expect(works.first).to_contain_text(re.compile(r"\*Mine\*\s*Open now"))
    works.first.get_by_role("button", name="Edit").click()
    page.get_by_role("button", name="Delete for good").dblclick()
    expect(works).to_contain_text(["Sample: "])
    expect(works).to_have_count(1)

    page.get_by_text("Keep my work automatically").click()
    expect(page.get_by_text("Changes are not kept")).to_be_visible()
    go(page, "Documents")
    upload(page, FILES)
    expect(page).to_have_url(re.compile("work="))
    visit(page, page.url)
    expect(page.get_by_text("as you switched that off")).to_be_visible()


def test_undo_takes_back_one_step_at_a_time_on_any_page(page):
    with_own_files(page)
    page.get_by_role("button", name="Remove", exact=True).dblclick(delay=120)
    settle(page)
    expect(heading(page, "2 documents")).to_be_visible()
    go(page, "Compare")
    fill(page, "Question", "levee")
    set_number(page, "Length", 2)
    expect(page.get_by_text("No sentence fits")).to_be_visible()
    go(page, "Topics")
    for step in ("Set Length to 2", "Ask “levee”", "Remove farms.txt"):
        expect(travel(page, "Undo")).to_contain_text(step)
        travel(page, "Undo").click()
        expect(travel(page, "Redo")).to_contain_text(step)
    go(page, "Documents")
    expect(heading(page, "3 documents")).to_be_visible()
    page.keyboard.press("Control+Shift+Z")
    expect(heading(page, "2 documents")).to_be_visible()
    expect(travel(page, "Redo")).to_contain_text("Ask “levee”")


def test_leaving_out_the_only_document_is_no_dead_end(page):
    with_own_files(page, files={"levee.txt": FILES["levee.txt"]})
    go(page, "Inspector")
    press(page, "Leave out document")
    press(page, "Take it back")
    expect(page.locator(".reader .sentence")).to_have_count(2)


def test_undoing_clear_labels_leaves_the_lesson_running(page):
    visit(page, "/lesson")
    press(page, "Start the lesson")
    classroom_page(page, "Train by hand")
    press(page, "+2", role="radio")
    press(page, "Clear labels")
    expect(page.get_by_text("No labels yet")).to_be_visible()
    travel(page, "Undo").click()
    expect(page.get_by_text("1 label: +2")).to_be_visible()
    expect(page.get_by_text("The lesson sets the controls")).to_be_visible()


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
    go(page, "Compare")
    expect(page.locator(".board")).not_to_contain_text("The levee broke")
    column(page, 0).locator(".quote .text", has_text="The zeppelin").click()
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
        for each in (".source > :last-child", ".quote")
    )
    assert place["x"] + place["width"] <= card["x"] + card["width"]


def test_references_belong_to_their_documents(page):
    visit(page, "/evaluate")
    press(page, "References", role="tab")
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
    expect(page.get_by_text("given for other documents")).to_be_visible()
    go(page, "Documents")
    press(page, "Samples", role="tab")
    page.get_by_role("tabpanel").get_by_role("button").first.click()
    expect(heading(page, "10 documents")).to_be_visible()
    assert saved(page).references_in_force == ["A pipe had rusted.", "The dam was opened."]


def test_a_name_goes_to_the_topic_that_it_was_typed_for(page):
    visit(page, "/topics")
    press(page, "Map", role="tab")
    picker = page.get_by_role("combobox", name="Topic")
    first = picker.input_value().partition(":")[0]
    page.get_by_label("Rename").fill("Mine")
    other = page.locator('.scatterlayer .point:not([style*="stroke-width: 7px"])').first
    other.hover(force=True)
    other.click(force=True)
    expect(travel(page, "Undo")).to_contain_text(re.compile(f"Rename {first}$"))
    settle(page)
    assert len(saved(page).names) == 1


def test_a_project_dropped_on_documents_opens_and_its_length_holds(page):
    visit(page, "/save?sample=transit&words=220")
    project = download(page, "Save project")
    visit(page, "/documents?sample=flood")
    set_number(page, "Length", 80)
    upload(page, {"mine.summlens": project})
    expect(page.get_by_text("Opened mine.summlens")).to_be_visible()
    go(page, "Compare")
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


def test_a_departure_switched_back_follows_the_preset_again(page, flood, question):
    visit(page, "/")
    unfold(page, "Departures")
    for _ in range(2):
        page.get_by_role("checkbox", name="Softened φ").click()
        settle(page)
    press(page, "paper", role="radio")
    shows(page, 0, flood.summarize(question, preset="paper"))


def test_each_side_has_its_own_settings(page, flood, question):
    visit(page, "/?sample=flood&method=sslda&method=sslda")
    unfold(page, "S-sLDA: K")
    for side, topics in (("Left", 5), ("Right", 40)):
        press(page, side, role="radio")
        set_number(page, "Topics (K)", topics)
    expect(page).to_have_url(re.compile("left.topics=5&right.topics=40"))
    for side, topics in enumerate((5, 40)):
        shows(page, side, flood.summarize(question, topics=topics))
    press(page, "Both", role="radio")
    expect(page.get_by_text("Left: 5. Right: 40.")).to_be_visible()
    set_number(page, "Topics (K)", 12)
    for side in (0, 1):
        shows(page, side, flood.summarize(question, topics=12))


def test_the_controls_show_the_side_on_show_or_say_why_they_cannot_act(page, flood, question):
    visit(page, "/?sample=flood&method=sslda:paper&method=lead")
    unfold(page, "S-sLDA: K")
    paper = flood.summarize(question, preset="paper").settings
    expect(box(page, "Topics (K)")).to_have_value(str(paper["topics"]))
    expect(box(page, "Th_sem")).to_have_value(f"{paper['th_sem']:.2f}")
    expect(page.locator('[data-name="match"]')).to_contain_text("always matches by words")
    expect(page.locator('[data-entry="sslda.length"] [type=range]')).to_have_attribute(
        "max", "100.0"
    )
    press(page, "Right", role="radio")
    expect(box(page, "Th_sem")).to_be_disabled()
    expect(page.locator('[data-name="th_sem"]')).to_contain_text("The right side shows Lead")


def test_an_offered_change_moves_only_its_own_side(page, flood, question):
    visit(page, "/?sample=flood&method=sslda&method=sslda")
    text = inspect_first(page)
    press(page, "What would take it out?")
    press(page, "Apply this change")
    go(page, "Compare")
    expect(column(page, 0)).not_to_contain_text(text)
    shows(page, 1, flood.summarize(question))


def test_a_pin_names_its_method_and_what_left_can_be_clicked(page):
    visit(page, "/")
    press(page, "Pin this run")
    page.get_by_label("Left summary").select_option("lead")
    expect(column(page, 0)).to_contain_text("against the pinned summary by S-sLDA")
    gone = column(page, 0).locator(".gone .text").first
    text = gone.inner_text()
    gone.click()
    expect(page.locator(".reader [aria-current]")).to_contain_text(text)


def test_back_and_forward_walk_the_inspected_sentences(page):
    with_own_files(page)
    go(page, "Compare")
    first = inspect_first(page)
    current = page.locator(".reader [aria-current]")
    page.locator(".reader .sentence:not([aria-current])").click()
    expect(current).not_to_contain_text(first)
    settle(page)
    page.go_back()
    expect(current).to_contain_text(first)
    settle(page)
    page.go_forward()
    expect(current).not_to_contain_text(first)
    settle(page)
    page.go_back()
    expect(current).to_contain_text(first)
    settle(page)
    page.go_back()
    expect(column(page, 0)).to_be_visible()
