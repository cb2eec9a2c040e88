"""A moving slider draws the summaries ahead of the run, and the run has the last word."""

import re

import pytest
from playwright.sync_api import expect
from visiting import column, press, settle, shows, slide, travel, upload, visit

from summ_core.reading.samples import SAMPLE_NAMES, sample

SHORTCUT = "**/shortcut"


def move(page, key):
    page.get_by_role("slider", name="Length", exact=True).press(key)


def keep_the_hand_from_resting(page):
    """The run waits for a timer, so while timers are held only the shortcut can draw."""
    page.evaluate("holdTimers()")


def let_the_hand_rest(page):
    page.evaluate("releaseTimers()")


def visit_restlessly(page, address="/"):
    visit(page, address)
    keep_the_hand_from_resting(page)


def test_the_summaries_are_drawn_with_no_run(page, flood, question):
    visit_restlessly(page)
    for key, words in (("End", 500), ("PageDown", 451)):
        move(page, key)
        shows(page, 0, flood.summarize(question, words=words))
        shows(page, 1, flood.summarize(question, "hmm", words=words))
    assert "words" not in page.url
    let_the_hand_rest(page)
    expect(page).to_have_url(re.compile("words=451"))


def test_a_run_that_draws_the_same_as_the_last_still_replaces_it(page, flood, question):
    visit_restlessly(page)
    move(page, "End")
    shows(page, 0, flood.summarize(question, words=500))
    page.get_by_role("spinbutton", name="Length", exact=True).fill("150")
    page.keyboard.press("Enter")
    let_the_hand_rest(page)
    shows(page, 0, flood.summarize(question))


def test_what_is_pinned_is_what_was_drawn_ahead(page, flood, question):
    visit_restlessly(page)
    move(page, "End")
    shows(page, 0, flood.summarize(question, words=500))
    page.get_by_role("button", name="Pin this run").click()
    let_the_hand_rest(page)
    expect(page.get_by_role("button", name="Unpin")).to_be_visible()
    settle(page)
    expect(column(page, 0)).not_to_contain_text("+ entered")


def test_a_late_answer_does_not_cover_a_later_step(page, flood, question):
    visit(page, "/")
    held = []
    page.route(SHORTCUT, lambda route: held.append(route))
    with page.expect_request(SHORTCUT):
        move(page, "End")
    page.evaluate("null")  # the route's handler runs when this call is answered
    answer = held[0].fetch()
    assert "of 500 words" in answer.text()
    page.get_by_role("spinbutton", name="Length", exact=True).fill("60")
    page.keyboard.press("Enter")
    shows(page, 0, flood.summarize(question, words=60))
    held[0].fulfill(response=answer)
    settle(page)
    shows(page, 0, flood.summarize(question, words=60))


FAILURES = {
    "cut off": lambda route: route.abort(),
    "a proxy's error page": lambda route: route.fulfill(status=502, body="Bad gateway"),
    "never answered": lambda route: None,
}


@pytest.mark.parametrize("failure", FAILURES)
def test_the_move_counts_once_when_the_shortcut_fails(page, flood, question, failure):
    visit(page, "/")
    page.route(SHORTCUT, FAILURES[failure])
    slide(page, "Length", "End")
    shows(page, 0, flood.summarize(question, words=500))
    press(page, "Undo")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


@pytest.mark.parametrize("address", ["inspector", "topics", "themes", "evaluate", "train"])
def test_other_pages_are_drawn_ahead_as_the_run_will_draw_them(page, address):
    def drawn():
        return page.locator("[data-live]").all_text_contents()

    visit_restlessly(page, f"/{address}")
    before = drawn()
    with page.expect_response(SHORTCUT):
        move(page, "End")
    expect(page.locator("[data-live]")).not_to_have_text(before)
    ahead = drawn()
    let_the_hand_rest(page)
    expect(page).to_have_url(re.compile("words=500"))
    visit(page, page.url)
    assert drawn() == ahead


def test_without_a_tab_s_token_there_is_no_answer(page):
    visit(page, "/")
    token = page.locator("[data-shortcut]").get_attribute("data-shortcut")
    for offered, status in ((token, 200), (token[::-1], 404), ("", 404)):
        answer = page.request.post("/shortcut", data={}, headers={"summlens-tab": offered})
        assert answer.status == status


def test_the_connection_is_closed_so_that_the_next_answer_is_not_held_back(page):
    visit(page, "/")
    with page.expect_response(SHORTCUT) as answered:
        move(page, "End")
    assert answered.value.header_value("connection") == "close"


def test_strips_that_change_places_are_drawn_whole(page):
    visit(page, "/?sample=flood&match=words&words=30")
    documents = (d for name in SAMPLE_NAMES for d in sample(name).documents)
    upload(page, {document.name: document.text.encode() for document in documents})
    expect(page.get_by_text("other documents")).to_be_visible()
    settle(page)
    strips = page.locator(".strip svg")
    before = strips.count()
    keep_the_hand_from_resting(page)
    move(page, "End")
    expect(column(page, 0)).to_contain_text("of 500 words")
    blocks = "strips => strips.map(strip => strip.dataset.blocks)"
    ahead = strips.evaluate_all(blocks)
    assert len(ahead) == page.locator(".strip").count() > before
    let_the_hand_rest(page)
    expect(travel(page, "Undo")).to_contain_text("500")
    visit(page, page.url)
    assert strips.evaluate_all(blocks) == ahead
