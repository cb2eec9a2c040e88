import csv
import io
import json
import re
from dataclasses import replace
from urllib.parse import urlsplit

import psutil
import pytest
from conftest import serving
from playwright.sync_api import expect
from visiting import (
    ask_why,
    classroom_page,
    column,
    download,
    from_menu,
    go,
    host_link,
    press,
    press_twice,
    settle,
    shows,
    slide,
    travel,
    upload,
    visit,
)

from summ_core.project.address import from_address
from summ_core.project.results import ProjectResults
from summ_core.project.teaching.by_hand import effect
from summ_core.project.teaching.lesson import STEPS, SUMMARY
from summ_core.summarizing.weights import parse_weights
from summ_core.support.network import local_addresses

PHONE = {"width": 390, "height": 700}
PRIVATE = b"The zeppelin landed on the orchard at noon. Its captain bought apples for the crew."


def test_the_lesson_from_first_step_to_last(page, flood, question):
    visit(page, "/?sample=flood&topics=7")
    press(page, "Classroom")
    press(page, "Lesson", role="menuitem")
    press(page, "Start the lesson")
    for number, step in enumerate(STEPS):
        expect(page.get_by_role("heading", name=step.title)).to_be_visible()
        expect(page.get_by_text(step.question)).to_be_visible()
        assert ("ROUGE-2" in page.locator(".claims").inner_text()) == (SUMMARY in step.shows)
        if SUMMARY in step.shows:
            shows(page, 1, flood.summarize(question, step.live.method, **step.live.values))
        if not step.fixed.asks:
            column(page, 0).locator(".quote:not(:has(.both)) .text").first.click()
            expect(page.get_by_role("dialog")).to_contain_text("In the summary")
            page.keyboard.press("Escape")
        if "tied_eta" in step.controls:
            page.get_by_test_id("stMain").get_by_text("Features score a sentence").click()
            shows(page, 1, flood.summarize(question, preset="paper", switches={"tied_eta": True}))
        if number + 1 < len(STEPS):
            press(page, "Next")
    expect(page.get_by_role("button", name="Next")).to_be_disabled()
    press(page, "End the lesson")
    go(page, "Compare")
    shows(page, 0, flood.summarize(question, topics=7))


def test_stepping_forward_and_back(page):
    visit(page, "/steps")
    said = page.locator(".lead")
    press(page, "Next")
    expect(said).to_contain_text("Sweep 1")
    press(page, "Back")
    expect(said).to_contain_text("k-means sorted")
    press_twice(page, "Next")
    expect(said).to_contain_text("Sweep 2")
    press(page, "Viterbi trellis", role="tab")
    slide(page, "Step", "End")
    expect(said).to_contain_text("gives sentence 1 to")
    expect(page.locator("svg.trellis g.best")).to_have_count(9)


def test_label_learn_and_unlearn(page, flood):
    visit(page, "/train")
    quotes = page.locator(".st-key-learning .quote")
    for place in (-1, -2):
        quotes.nth(place).click()
        settle(page)
        press(page, "−2", role="radio")
        expect(page.locator(".reader [aria-current]")).to_contain_text("label −2")
    press(page, "Learn")
    visit(page, page.url)
    expect(page.get_by_text("Weights that moved most")).to_be_visible()
    expect(page.locator(".plot circle").first).to_be_visible()
    learned = replace(from_address({}), trained=parse_weights("w", download(page, "Weights")))
    _, left = effect(ProjectResults(learned, flood._work))
    expect(quotes.filter(has_text="− left").locator(".text")).to_have_text([s.text for s in left])
    assert [label["label"] for label in json.loads(download(page, "Labels"))["labels"]] == [-2, -2]
    assert "nudged by 2" in json.loads(download(page, "Weights"))["description"]
    press(page, "Unlearn")
    expect(quotes.filter(has_text="− left")).to_have_count(0)
    expect(page.get_by_text("Weights that moved most")).to_have_count(0)
    press(page, "−2", role="radio")
    expect(travel(page, "Undo")).to_contain_text("Take the label off")


def vote_for(page, sentence):
    """Prefer the summary that has this sentence, and call non-redundancy a tie."""
    expect(page.locator(".ballot")).to_have_count(2)
    expect(page.get_by_role("radiogroup")).to_have_count(4)
    letter = "A" if sentence in page.locator(".st-key-ballot-A").inner_text() else "B"
    for group, answer in zip(
        page.get_by_role("radiogroup").all(), [letter] * 3 + ["Tie"], strict=True
    ):
        group.get_by_role("radio", name=answer, exact=True).click()
    expect(page.get_by_test_id("stFormSubmitButton"), "hooks.js needs it").to_have_text("Vote")
    press(page, "Vote")
    expect(page.get_by_text("your votes are in")).to_be_visible()


def test_a_study_with_two_browsers_across_a_restart(browser, tmp_path, flood, question):
    ours, theirs = (flood.summarize(question, method).text for method in ("sslda", "hmm"))
    telling = next(line for line in ours.split("\n") if line not in theirs)
    contexts = [browser.new_context() for _ in range(3)]
    lecturer, first, second = (context.new_page() for context in contexts)

    with serving(tmp_path) as address:
        visit(first, f"{address}/study?host=guess")  # as from a proxy that adds no header
        expect(first.get_by_text("Studies are run by the host")).to_be_visible()
        visit(lecturer, host_link(tmp_path).replace("/?", "/study?"))
        lecturer.get_by_label("Questions, one a line").fill(question)
        go(lecturer, "Compare")
        lecturer.go_back()
        settle(lecturer)
        expect(lecturer.get_by_label("Questions, one a line")).to_have_value(question)
        press_twice(lecturer, "Start the study")
        expect(lecturer.get_by_text("Only this computer can vote")).to_be_visible()
        lecturer.get_by_role("combobox", name="Study").click()
        expect(lecturer.get_by_role("option")).to_have_count(1)
        lecturer.keyboard.press("Escape")
        ballot = lecturer.get_by_role("link", name="Open a ballot").get_attribute("href")
        go(lecturer, "Documents")
        upload(lecturer, {"private.txt": PRIVATE})

        visit(first, f"{address}/{ballot}")
        assert not re.search(r"sLDA|HMM|Topic \d|Theme \d|\.txt|zeppelin", first.content())
        press(first, "Vote")
        expect(first.get_by_text("answer all four")).to_be_visible()
        vote_for(first, telling)
        visit(first, f"{address}/documents")
        assert "private.txt" not in first.content()

    with serving(tmp_path) as address:
        visit(first, f"{address}/{ballot}")
        expect(first.get_by_text("your votes are in")).to_be_visible()
        visit(lecturer, f"{address}/study")
        visit(second, f"{address}/{ballot}")
        vote_for(second, telling)
        expect(lecturer.get_by_text("2 ballots from 2 voters")).to_be_visible()
        press(lecturer, "Close voting and reveal")
        press(second, "Look again")
        for page in (lecturer, second):
            cells = page.locator("tr", has_text="Overall").locator("td")
            expect(cells).to_have_text(["Overall", "2", "0", "0", "p = 0.500: could be chance"])
            expect(page.get_by_text("ROUGE-2")).to_be_visible()
        rows = csv.DictReader(io.StringIO(download(lecturer, "Votes as CSV").decode()))
        assert [(row["overall"], row["non-redundancy"]) for row in rows] == [("S-sLDA", "tie")] * 2
    for context in contexts:
        context.close()


@pytest.mark.skipif(not local_addresses(), reason="this computer has no address but loopback")
def test_others_get_in_only_with_the_flag_and_cannot_run_studies(browser, server, tmp_path):
    own = local_addresses()[0]
    sockets = (each for child in psutil.Process().children() for each in child.net_connections())
    port = urlsplit(server).port
    assert {each.laddr.ip for each in sockets if each.laddr.port == port} == {"127.0.0.1"}
    with serving(tmp_path, "--classroom") as address:
        lecturer, student = browser.new_page(), browser.new_page()
        visit(lecturer, host_link(tmp_path).replace("/?", "/study?"))
        press(lecturer, "Start the study")
        assert student.goto(address).status == 403
        visit(student, lecturer.locator("code").first.inner_text().replace(own, "127.0.0.1"))
        expect(student.locator(".ballot")).to_have_count(2)
        # Behind a proxy on the host's computer, every visitor comes from loopback.
        visit(student, f"{address}/study?host=guess")
        expect(student.get_by_text("Studies are run by the host")).to_be_visible()
        expect(student.get_by_role("button", name="reveal")).to_have_count(0)
        lecturer.close()
        student.close()


def test_a_class_with_a_join_code_under_a_base_path(browser, tmp_path):
    flags = ("--classroom", "--join-code", "Otter 7")
    with browser.new_context(viewport=PHONE) as phone, browser.new_context() as desk:
        student, lecturer = phone.new_page(), desk.new_page()
        with serving(tmp_path, *flags, base="/class") as address:
            visit(lecturer, host_link(tmp_path).replace("/?", "/study?"))
            assert "host=" not in lecturer.url
            press(lecturer, "Start the study")
            ballot = lecturer.get_by_role("link", name="Open a ballot").get_attribute("href")
            if local_addresses():
                invitation = lecturer.locator("code").first
                expect(invitation).to_contain_text(f"/class/{ballot}&join=Otter+7")

            assert student.goto(f"{address}/{ballot}").status == 403
            for code in ("beaver", "otter 7 "):
                student.get_by_label("join code").fill(code)
                student.get_by_role("button", name="Join").click()
                if code == "beaver":
                    expect(student.get_by_role("alert")).to_contain_text("not the code")
            expect(student.locator(".ballot")).to_have_count(2)
            expect(student.get_by_role("radiogroup")).to_have_count(4)
            for tie in student.get_by_role("radio", name="Tie").all():
                tie.click()
                expect(tie).to_be_checked()
            student.get_by_role("button", name="Vote").dblclick()
            expect(student.get_by_text("Your vote on pair 1 is in")).to_be_in_viewport()
            expect(lecturer.get_by_text("1 ballot from 1 voter")).to_be_visible()

            visit(student, f"{address}/documents")
            expect(student.get_by_text("kept on the host's computer")).to_be_visible()
            upload(student, {"private.txt": PRIVATE})
            expect(student).to_have_url(re.compile("work="))
            visit(student, student.url)
            expect(student.locator(".files")).to_contain_text("private.txt")
            visit(lecturer, student.url)
            assert "private.txt" not in lecturer.content()
            go(lecturer, "Compare")
            lecturer.evaluate("holdTimers()")  # so that only the shortcut can draw
            lecturer.get_by_role("slider", name="Length", exact=True).press("End")
            expect(column(lecturer, 0)).to_contain_text("of 500 words")
            lecturer.evaluate("releaseTimers()")
            settle(lecturer)

        def traces():
            stored = [file for file in tmp_path.rglob("*") if file.is_file()]
            return [f for f in stored if b"zeppelin" in f.read_bytes() or "vectors" in f.name]

        assert {(f.name[:6], f.stat().st_mode & 0o077) for f in traces()} == {("recent", 0)}
        with serving(tmp_path, *flags, base="/class", port=urlsplit(address).port):
            expect(travel(student, "Undo")).to_be_disabled(timeout=120_000)  # a fresh session
            expect(student.locator(".files")).to_contain_text("private.txt")
            app = lecturer.get_by_test_id("stApp")
            expect(app).to_have_attribute("data-test-connection-state", "CONNECTED")
            settle(lecturer)
            from_menu(lecturer, "Recent work")
            press(lecturer, "End the class")
            press(lecturer, "Delete all students' work")
            assert not traces()
            press(student, "Remove all")
            expect(student.get_by_text("has been deleted")).to_be_visible()


def test_on_a_phone_the_verdict_and_the_lessons_next_are_on_screen(page):
    page.set_viewport_size(PHONE)
    visit(page, "/")
    asked = page.get_by_label("Question", exact=True)
    assert asked.evaluate("box => box.scrollHeight <= box.clientHeight")
    ask_why(page, column(page, 1).locator(".quote").last)
    expect(page.get_by_role("button", name="Reject")).to_be_in_viewport()
    press(page, "Read the whole document")
    verdict = page.locator(".st-key-explanation .whose")
    expect(verdict).to_be_in_viewport()
    sentence = page.locator(".inspected")
    before = sentence.inner_text()
    page.locator(".reader .sentence:not([aria-current])").last.click()
    expect(sentence).not_to_have_text(before)
    expect(sentence).to_be_in_viewport()
    expect(verdict).to_be_in_viewport()
    visit(page, "/lesson")
    press(page, "Start the lesson")
    expect(page.get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)


def test_a_reload_follows_the_same_sentence_through_an_e_step(page):
    visit(page, "/")
    text = ask_why(page, column(page, 1).locator(".quote").last)
    press(page, "Read the whole document")
    classroom_page(page, "Step through")
    press(page, "One E-step", role="tab")
    visit(page, page.url)
    expect(page.get_by_role("combobox", name="Sentence")).to_have_value(text[:80])
