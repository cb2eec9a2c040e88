"""The sidebar's controls, under a real mouse and keyboard."""

import re

from conftest import ROOT
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from visiting import (
    fill,
    go,
    inspect_first,
    more,
    press,
    settle,
    shows,
    slide,
    travel,
    upload,
    visit,
)

import summ_core
from summ_core.reading.samples import SAMPLE_NAMES, sample
from summ_core.summarizing.settings.catalogue import TH_SEM

WEIGHTS = ROOT / "tests" / "fixtures" / "weights-v1.json"


def slider(page, label):
    return page.get_by_role("slider", name=label, exact=True)


def box(page, label):
    return page.get_by_role("spinbutton", name=label, exact=True)


def drag(page, label, share):
    """Move a slider to a share of its span, and keep hold of it."""
    slider(page, label).hover()
    track = slider(page, label).bounding_box()
    page.mouse.down()
    page.mouse.move(track["x"] + share * track["width"], track["y"] + 10, steps=15)
    return int(slider(page, label).input_value())


def test_the_summary_follows_the_hand(page, flood, question):
    visit(page, "/")
    words = drag(page, "Length", 0.1)
    assert words < 100
    shows(page, 0, flood.summarize(question, words=words))
    page.mouse.up()
    topics = drag(page, "Topics (K)", 0.05)
    shows(page, 0, flood.summarize(question, words=words, topics=topics))
    page.mouse.up()
    expect(page).to_have_url(re.compile(f"topics={topics}"))


def test_on_a_large_set_a_refit_waits_for_the_hand(page):
    visit(page, "/?sample=flood&match=words")
    documents = (d for name in SAMPLE_NAMES for d in sample(name).documents)
    upload(page, {document.name: document.text.encode() for document in documents})
    expect(page.get_by_text("30 documents,")).to_be_visible()
    settle(page)
    topics = drag(page, "Topics (K)", 0.02)
    settle(page)
    expect(box(page, "Topics (K)")).to_have_value(str(topics))
    expect(travel(page, "Undo")).to_contain_text("Add 30 files")
    page.mouse.up()
    expect(travel(page, "Undo")).to_contain_text(f"Set Topics (K) to {topics}")


def test_the_main_controls_are_in_view_and_only_where_they_act(page):
    visit(page, "/")
    sslda, hmm = ["Topics (K)", TH_SEM.label], ["Themes"]
    for label in ("Length", *sslda, *hmm):
        expect(slider(page, label)).to_be_in_viewport()
    assert page.get_by_role("slider").count() == 8
    for title, shown, hidden in (("Topics", sslda, hmm), ("Themes", hmm, sslda)):
        go(page, title)
        assert [slider(page, label).count() for label in shown] == [1] * len(shown)
        assert not any(slider(page, label).count() for label in hidden)
    go(page, "Documents")
    expect(page.get_by_role("slider")).to_have_count(0)


def test_no_edit_is_lost_when_they_come_faster_than_the_runs(page, flood, question):
    visit(page, "/")
    more(page, "More of S-sLDA")
    box(page, "Seed").fill("3")
    page.keyboard.press("Enter")
    slider(page, TH_SEM.label).press("End")
    for _ in range(12):
        slider(page, "Length").press("ArrowLeft")
    shows(page, 0, flood.summarize(question, seed=3, th_sem=1, words=138))
    expect(page).to_have_url(re.compile("(?=.*seed=3)(?=.*th-sem=1)(?=.*words=138)"))
    expect(box(page, "Length")).to_have_value("138")


def test_the_rest_of_the_page_catches_up_with_a_moved_slider(page, flood, question):
    visit(page, "/")
    words = drag(page, "Length", 0.1)
    page.mouse.up()
    expect(page).to_have_url(re.compile(f"words={words}"))
    expect(page.get_by_role("button", name="Reset Length")).to_be_visible()
    press(page, "Undo")
    shows(page, 0, flood.summarize(question))
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_summary_that_comes_back_is_sent_whole_as_the_browser_may_have_dropped_it(page):
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    visit(page, "/")
    for key in ("PageUp", "PageDown"):
        slide(page, "Length", key)
    kinds = {ForwardMsg.FromString(frame).WhichOneof("type") for frame in frames}
    assert "delta" in kinds
    assert "ref_hash" not in kinds


def test_a_move_is_kept_by_a_page_opened_at_once(page, flood, question):
    visit(page, "/")
    slider(page, "Length").press("End")
    go(page, "Topics")
    expect(page).to_have_url(re.compile("/topics.*words=500"))
    go(page, "Compare")
    shows(page, 0, flood.summarize(question, words=500))


def test_the_controls_live_on_after_a_click_that_opens_another_page(page, flood, question):
    visit(page, "/")
    slide(page, "Length", "End")
    inspect_first(page)
    expect(page).to_have_url(re.compile("/inspector"))
    settle(page)
    slide(page, "Length", "PageDown")
    go(page, "Compare")
    slide(page, "Length", "PageDown")
    expect(page).to_have_url(re.compile("words=402"))
    shows(page, 0, flood.summarize(question, words=402))


def test_a_box_goes_beyond_its_slider_but_not_beyond_the_limit(page, flood, question):
    visit(page, "/")
    reset = page.get_by_role("button", name="Reset Length")
    expect(reset).to_be_hidden()
    for typed in ("700", "0", "2.5"):
        box(page, "Length").fill(typed)
        page.keyboard.press("Enter")
        settle(page)
        shows(page, 0, flood.summarize(question, words=700))
        expect(box(page, "Length")).to_have_value("700")
    expect(page.get_by_text("Length must be a whole number from 1")).to_be_visible()
    reset.click()
    shows(page, 0, flood.summarize(question))
    expect(slider(page, "Length")).to_have_value("150")
    expect(box(page, "Length")).to_have_value("150")


def test_a_length_that_fits_nothing_says_so_and_can_be_undone(page, flood, question):
    visit(page, "/")
    box(page, "Length").fill("1")
    page.keyboard.press("Enter")
    expect(page.get_by_text("shortest")).to_be_visible()
    slide(page, "Length", "End")
    shows(page, 0, flood.summarize(question, words=500))


def test_an_idle_weight_says_why(page):
    visit(page, "/")
    more(page, "More of S-sLDA")
    weight = page.locator('[data-entry="sslda.query_cosine"]')
    expect(weight).not_to_contain_text("No effect now")
    fill(page, "Question", "")
    expect(weight).to_contain_text("No effect now")


def test_moves_add_nothing_to_the_history(page):
    visit(page, "/topics")
    go(page, "Compare")
    for _ in range(3):
        slide(page, "Length", "PageUp")
    page.go_back()
    expect(page).to_have_url(re.compile("/topics"))


def test_a_side_can_show_another_method(page, flood, question):
    visit(page, "/")
    page.get_by_label("Right summary").select_option("hmm:paper")
    shows(page, 1, flood.summarize(question, "hmm", preset="paper"))
    page.get_by_label("Left summary").select_option("lead")
    shows(page, 0, flood.summarize(question, "lead"))
    inspect_first(page, 1)
    expect(page).to_have_url(re.compile("/inspector.*side=2"))


def test_weights_can_be_loaded_and_unloaded(page, flood, question):
    loaded = summ_core.load_weights(WEIGHTS)
    visit(page, "/")
    more(page, "Trained weights")
    press(page, "Load a weights file")
    dialog = page.get_by_role("dialog")
    upload(page, {"cut.json": WEIGHTS.read_bytes()[:40]}, dialog)
    expect(dialog.locator(".sl")).to_contain_text("cut.json")
    upload(page, {"mine.json": WEIGHTS.read_bytes()}, dialog)
    expect(dialog).to_have_count(0)
    shows(page, 0, flood.summarize(question, trained=loaded))
    press(page, "Use the shipped weights")
    expect(page.get_by_role("button", name="Use the shipped weights")).to_have_count(0)
    shows(page, 0, flood.summarize(question))
