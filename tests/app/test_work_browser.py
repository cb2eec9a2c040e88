"""Work is kept, and has one history."""

import os
import re
import shutil

import pytest
from conftest import CACHE, serving
from playwright.sync_api import expect
from visiting import (
    FILES,
    ask_why,
    box,
    classroom_page,
    column,
    download,
    fill,
    from_menu,
    go,
    heading,
    inspect_first,
    press,
    set_number,
    settle,
    shows,
    slide,
    travel,
    unfold,
    upload,
    visit,
    with_own_files,
)

from summ_core.project.storing.file import from_bytes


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
        visit(stranger, f"{server}/recent")
        assert not re.search("zeppelin|farms.txt", stranger.content())
    visit(page, "/?sample=transit&words=70")
    expect(page.get_by_text("fictional, model-written sample")).to_be_visible()
    expect(box(page, "Length")).to_have_value("70")


def test_each_tab_keeps_its_question_and_undoes_its_own_step(page):
    with_own_files(page)
    go(page, "Compare")
    fill(page, "Question", "levee")
    other = page.context.new_page()
    visit(other, page.url)
    fill(other, "Question", "cattle")
    inspect_first(page)
    go(page, "Compare")
    expect(page.get_by_label("Question", exact=True)).to_have_value("levee")
    press(page, "Undo")
    expect(page.get_by_text("goes on with a copy")).to_be_visible()
    for tab, question in ((page, ""), (other, "cattle")):
        visit(tab, tab.url)
        expect(tab.get_by_label("Question", exact=True)).to_have_value(question)


def test_a_question_counts_though_a_link_is_clicked_in_place_of_enter(page):
    visit(page, "/")
    page.get_by_label("Question", exact=True).fill("Who paid?")
    go(page, "Topics")
    expect(page.get_by_label("Question", exact=True)).to_have_value("Who paid?")
    press(page, "Undo")
    expect(travel(page, "Undo")).to_be_disabled()


def test_a_copied_address_shows_the_same_view_or_says_what_it_lacks(page, browser):
    visit(page, "/")
    text = ask_why(page, column(page, 1).locator(".quote").last)
    with browser.new_context() as context:
        other = context.new_page()
        visit(other, page.url)
        expect(other.locator(".inspected")).to_contain_text(text)
        expect(other.locator(".whose [aria-pressed=true]")).to_contain_text("HMM")
        press(page, "Pin this run")
        unfold(page, "File")
        expect(page.get_by_text("A link cannot hold your pinned run")).to_be_visible()
        page.keyboard.press("Escape")
        go(page, "Themes")
        press(page, "Transitions", role="tab")
        visit(other, page.url)
        expect(other.get_by_role("tab", selected=True)).to_have_text("Transitions")
        expect(other.get_by_text("cannot hold its sender's pinned run")).to_be_visible()
    visit(page, page.url)
    expect(page.get_by_text("its sender's")).to_have_count(0)


def test_an_address_that_is_a_step_behind_opens_the_same_work(page):
    visit(page, "/")
    press(page, "Pin this run")
    behind = page.url
    set_number(page, "Length", 70)
    visit(page, behind)
    expect(box(page, "Length")).to_have_value("70")
    expect(page.get_by_role("button", name="Unpin")).to_be_visible()


def test_a_link_waits_for_an_upload_and_one_that_fails_is_named(page):
    held = []
    visit(page, "/documents")
    page.route(re.compile("upload_file"), lambda route: held.append(route))
    for name, outcome in (("levee.txt", "continue_"), ("farms.txt", "abort")):
        go(page, "Documents")
        file = {"name": name, "mimeType": "text/plain", "buffer": FILES[name]}
        with page.expect_request(re.compile("upload_file")):
            page.locator("input[type=file]").first.set_input_files(file)
        page.get_by_test_id("stTopNavLink").filter(has_text="Compare").click()
        getattr(held.pop(), outcome)()
        expect(page.get_by_text("1 document, 2 sentences")).to_be_visible()
    expect(page.get_by_text("upload of farms.txt was cut short")).to_be_visible()


def test_an_upload_is_read_to_the_end_by_a_page_opened_meanwhile(page):
    rows = "<p>The levee broke at dawn on Tuesday.</p>" * 100
    pages = {f"{n}.html": f"<p>It was day {n} of the flood.</p>{rows}" for n in range(60)}
    visit(page, "/documents")
    page.locator("input[type=file]").first.set_input_files(
        [{"name": n, "mimeType": "text/html", "buffer": t.encode()} for n, t in pages.items()]
    )
    expect(page.get_by_text("Reading 60 files")).to_be_visible()
    go(page, "Compare")
    expect(page.get_by_text("60 documents,")).to_be_visible()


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


def test_open_tabs_live_through_a_restart(browser, tmp_path, flood, question):
    with browser.new_context() as context:
        page, later, table = context.new_page(), context.new_page(), browser.new_page()
        with serving(tmp_path) as address:
            visit(table, f"{address}/table")
            with_own_files(page, address)
            go(page, "Compare")
            set_number(page, "Length", 30)
            from_menu(page, "Save and share")
            visit(later, f"{address}/?sample=flood&topics=7")  # whose work is then the latest
            slide(later, "Length", "Home")
            expect(later).to_have_url(re.compile("words=10"))
        app, state = later.get_by_test_id("stApp"), "data-test-connection-state"
        expect(app).not_to_have_attribute(state, "CONNECTED")
        later.get_by_role("button", name="Pin").click()  # while no server listens
        table.get_by_label("Ask every document a question").fill("Who died?")
        table.keyboard.press("Enter")
        with serving(tmp_path, port=int(address.rpartition(":")[2])):
            expect(app).to_have_attribute(state, "CONNECTED")
            slide(later, "Length", "End")  # the first move counts
            shows(later, 0, flood.summarize(question, topics=7, words=500))
            press(later, "Undo")
            expect(travel(later, "Undo")).to_contain_text("Undo: Pin this run")
            expect(table.locator("th .query")).to_have_text("Who died?")
            table.close()
            expect(travel(page, "Undo")).to_be_disabled(timeout=120_000)  # a fresh session
            settle(page)
            project = from_bytes("p", download(page, "Save project")).project
            assert {d.name for d in project.documents} == set(FILES)
            assert project.values == {"words": 30}


@pytest.fixture
def page_of_own_server(browser, tmp_path):
    """Deleting work empties the cache, which the other servers share."""
    shutil.copy(os.environ["SUMMLENS_TEST_CACHE"], tmp_path / CACHE)
    with serving(tmp_path) as address, browser.new_context(base_url=address) as context:
        yield context.new_page()


def test_recent_work_can_be_reopened_renamed_deleted_and_switched_off(page_of_own_server):
    with_own_files(page := page_of_own_server)
    press(page, "Samples", role="tab")
    page.get_by_role("tabpanel").get_by_role("button").first.click()
    expect(heading(page, "10 documents")).to_be_visible()
    from_menu(page, "Recent work")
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


def test_back_and_forward_walk_the_inspected_sentences(page):
    with_own_files(page)
    go(page, "Compare")
    first = inspect_first(page)
    current = page.locator(".reader [aria-current]")
    page.locator(".reader .sentence:not([aria-current])").click()
    expect(current).not_to_contain_text(first)
    settle(page)
    page.reload()
    expect(current).to_be_visible()
    for move, is_on_first in ((page.go_back, True), (page.go_forward, False), (page.go_back, True)):
        settle(page)
        move()
        check = (
            expect(current).to_contain_text if is_on_first else expect(current).not_to_contain_text
        )
        check(first)
    settle(page)
    page.go_back()
    expect(column(page, 0)).to_be_visible()
    expect(page.locator(".inspected")).to_contain_text(first)
    settle(page)
    page.go_back()
    expect(page.locator(".inspected")).to_have_count(0)


def test_one_back_leaves_the_inspector_if_no_sentence_was_clicked_there(page):
    visit(page, "/documents")
    go(page, "Inspector")
    first = page.locator(".inspected").inner_text()
    slide(page, "Length", "Home")
    expect(page.locator(".inspected")).to_have_text(first, use_inner_text=True)
    page.go_back()
    expect(page).to_have_url(re.compile("/documents"))


def test_back_from_a_band_returns_to_themes(page):
    visit(page, "/inspector")
    go(page, "Themes")
    page.locator(".band").nth(2).locator("span").first.click()
    expect(page).to_have_url(re.compile("/inspector.*sentence=03"))
    settle(page)
    page.go_back()
    expect(page.get_by_role("tab", name="Segments")).to_be_visible()


def test_steps_count_once_and_in_order_though_their_runs_are_cut_short(page):
    def cut_short(step):
        page.evaluate("runsToLose = 1")
        step()
        page.wait_for_function("!runsToLose")

    visit(page, "/")
    ask_why(page, column(page, 0).locator(".quote").first)
    cut_short(page.get_by_role("button", name="Reject", exact=True).click)
    box(page, "Length").fill("60")
    cut_short(lambda: page.keyboard.press("Enter"))
    cut_short(page.get_by_role("button", name="Pin this run").click)
    press(page, "What is left out", role="radio")
    for name in ("Pin this run", "60", "Reject"):
        expect(travel(page, "Undo")).to_contain_text(name)
        press(page, "Undo")
    expect(travel(page, "Undo")).to_be_disabled()
