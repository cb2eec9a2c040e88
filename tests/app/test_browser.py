import re

from playwright.sync_api import expect
from visiting import (
    ask_why,
    column,
    download,
    fill,
    from_menu,
    go,
    inspect_first,
    more,
    press,
    sentences,
    settle,
    shows,
    slide,
    unfold,
    upload,
    visit,
)

import summ_core
from summ_core.reading.samples import sample

ODD = "$5 and $7 <b>b</b> ![x](y) *a*"


def test_from_upload_to_a_changed_summary(page, flood, question):
    visit(page, "/")
    shows(page, 0, flood.summarize(question))
    shows(page, 1, flood.summarize(question, "hmm"))

    go(page, "Documents")
    documents = sample("transit").documents
    upload(page, {document.name: document.text.encode() for document in documents})
    expect(page.get_by_text("Added 10 documents")).to_be_visible()
    go(page, "Compare")
    analysis = summ_core.analyse(documents)
    shows(page, 0, analysis.summarize(""))
    expect(page).to_have_url(re.compile(r"/\?work=\w+$"))

    fill(page, "Question", "What do the drivers want?")
    before = analysis.summarize("What do the drivers want?")
    shows(page, 0, before)
    slide(page, "Position, S-sLDA", "End")
    after = analysis.summarize("What do the drivers want?", weights={"sslda.position": 5})
    assert after.text != before.text
    shows(page, 0, after)

    for title in ("Topics", "Themes", "Compare"):
        go(page, title)
    shows(page, 0, after)
    press(page, "Reset all controls")
    shows(page, 0, before)


def test_click_read_ask_why_not_and_flip(page, flood, question):
    summary = flood.summarize(question)
    visit(page, "/")
    sentences(page, 0).nth(1).click()
    press(page, "Read the whole document")
    current, panel = page.locator(".reader [aria-current]"), page.locator(".st-key-explanation")
    expect(current).to_contain_text(summary.sentences[1].text)
    expect(current).to_be_in_viewport()
    expect(panel).to_contain_text("In the summary. Chosen at step")

    current.press("ArrowRight")
    page.keyboard.press("Enter")
    following = summary.candidates[summary.candidates.index(summary.sentences[1]) + 1]
    expect(current).to_contain_text(following.text)
    expect(current).to_be_focused()
    expect(panel).to_contain_text(summ_core.explain(summary, following).reason)

    others = set(summary.candidates) - set(summary.sentences)
    outscored = (s for s in others if summ_core.explain(summary, s).verdict == "outscored")
    best = max(outscored, key=lambda sentence: sentence.score)
    visit(page, f"/inspector?sample=flood&sentence={best.document}:{best.start}")
    expect(panel).to_contain_text("Not chosen")
    press(page, "What would bring it in?")
    press(page, "Apply this change")
    expect(panel).to_contain_text("In the summary")


def test_pin_reject_and_share_by_link(page, flood, question):
    first = flood.summarize(question).sentences[0]
    visit(page, "/")
    press(page, "Pin this run")
    expect(page.get_by_role("button", name="Unpin")).to_be_visible()
    assert ask_why(page, column(page, 0).locator(".quote").first) == first.text
    page.get_by_role("button", name="Reject", exact=True).dblclick(delay=200)
    expect(page.get_by_role("button", name="Allow again")).to_be_visible()
    expect(column(page, 0).locator(".gone").first).to_contain_text(first.text)
    expect(column(page, 0)).to_contain_text("+ entered")

    more(page)
    press(page, "paper", role="radio")
    expected = flood.summarize(question, preset="paper", reject=[first])
    shows(page, 0, expected)
    expect(page.get_by_text("as published has no query")).to_be_visible()
    expect(page).to_have_url(re.compile("preset=paper"))
    visit(page, page.url)
    shows(page, 0, expected)

    press(page, "Clear 1 rejected")
    shows(page, 0, flood.summarize(question, preset="paper"))


def test_the_question_and_the_document_show_on_every_page(page):
    visit(page, "/")
    fill(page, "Question", "Who paid?")
    for title in ("Topics", "Themes", "Evaluate", "Compare"):
        go(page, title)
        expect(page.get_by_label("Question", exact=True)).to_have_value("Who paid?")
    source = re.compile(re.escape(column(page, 0).locator(".source").first.inner_text()))
    inspect_first(page)
    expect(page.get_by_role("combobox", name="Document")).to_have_value(source)
    press(page, "Classroom")
    press(page, "Train by hand", role="menuitem")
    expect(page.get_by_role("button", name="Learn")).to_be_visible()
    expect(page.get_by_role("combobox", name="Document")).to_have_value(source)
    expect(page.get_by_label("Question", exact=True)).to_have_value("Who paid?")


def test_a_wrong_link_says_so_and_opens_the_sample(page, flood, question):
    visit(page, "/?sample=flood&topics=<b>9</b>")
    expect(page.get_by_text("<b>9</b>")).to_be_visible()
    shows(page, 0, flood.summarize(question))


def test_an_example_question_can_be_picked(page, flood):
    visit(page, "/")
    unfold(page, "Examples")
    press(page, "No question")
    expect(page.locator(".menu[open]")).to_have_count(0)
    shows(page, 0, flood.summarize(""))


def test_editing_the_eta_table(page):
    visit(page, "/?sample=flood&preset=paper&topics=4")
    more(page, "More of S-sLDA")
    press(page, "Edit the η table")
    grid = page.get_by_role("dialog").get_by_test_id("stDataFrameResizable")
    grid.dblclick(position={"x": 420, "y": 88})
    editor = page.locator(".gdg-input")
    editor.fill("42")
    editor.press("Enter")
    expect(grid.locator("td", has_text="42")).to_be_attached()
    settle(page)
    press(page, "Apply")
    expect(page).to_have_url(re.compile(r"eta=\w+%3D[^%]+%2C42\.0%2C"))


def test_a_band_and_the_map_can_be_clicked(page):
    visit(page, "/themes")
    page.locator(".band").nth(2).locator("span").first.click()
    expect(page.locator(".reader [aria-current]")).to_contain_text(
        sample("flood").documents[2].text.splitlines()[2][:60]
    )
    expect(page.locator(".reader .chip.theme").first).to_be_visible()
    go(page, "Topics")
    page.locator('.map .label[data-pick="6"]').click()
    expect(page.get_by_role("combobox", name="Topic")).to_have_value(re.compile("^Topic 7:"))
    expect(page).to_have_url(re.compile("topic=7"))
    pin = page.locator(".map .pin").first
    quoted = pin.get_attribute("title")
    pin.click()
    expect(page.locator(".reader [aria-current]")).to_contain_text(quoted)
    go(page, "Topics")
    fill(page, "Question", "blorp zxqv")
    expect(page.get_by_text("No word of the query is in any sentence")).to_be_visible()


def test_odd_text_stays_text_and_the_project_reopens(page):
    text = f"The levee repair costs {ODD} this year. Farmers moved their cattle to higher fields."
    visit(page, "/documents")
    upload(page, {"$5 and $7 *a* <i>.txt": text.encode()})
    go(page, "Topics")
    fill(page, "Question", f"levee {ODD} <u>zebra</u>")
    fill(page, "Rename", f"N {ODD}")
    expect(page.locator(".map .selected")).to_have_text(f"N {ODD}")
    press(page, "All topics", role="tab")
    expect(page.locator(".wrapped td", has_text=f"N {ODD}")).to_have_count(1)
    from_menu(page, "Save and share")
    project = download(page, "Save project")
    assert f"N {ODD}" in download(page, "CSV").decode()

    visit(page, "/save?sample=flood")
    main = page.get_by_test_id("stMain")
    upload(page, {"*cut*.summlens": project[:99]}, main)
    expect(page.get_by_text("*cut*.summlens is damaged")).to_be_visible()
    expect(page).to_have_url(re.compile("sample=flood"))
    upload(page, {"mine.summlens": project}, main)
    expect(page.get_by_text("Opened mine.summlens")).to_be_visible()
    go(page, "Compare")
    for typed in (f"costs {ODD} this", f"N {ODD}", "$5 and $7 *a* <i>.txt"):
        expect(column(page, 0).locator(".quotes")).to_contain_text(typed)
    assert main.locator("img, .katex, em, u:not(.key u)").count() == 0


def test_references_are_scored_marked_and_plotted(page, flood, question):
    visit(page, "/evaluate")
    upload(
        page, {"mine.txt": flood.summarize(question).text.encode()}, page.get_by_test_id("stMain")
    )
    expect(page.locator("table").first).to_contain_text("ROUGE-21.0001.0001.000")
    expect(page.locator("mark").first).to_be_visible()
    press(page, "Curves", role="tab")
    expect(page.locator(".plot circle")).to_have_count(10)
