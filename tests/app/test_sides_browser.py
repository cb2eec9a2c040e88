"""Each side has its own settings."""

import re

from playwright.sync_api import expect
from visiting import (
    box,
    column,
    go,
    inspect_first,
    more,
    press,
    set_number,
    settle,
    shows,
    visit,
)

from summ_core.summarizing.settings.catalogue import TH_SEM


def test_a_departure_switched_back_follows_the_preset_again(page, flood, question):
    visit(page, "/")
    more(page, "Departures")
    for _ in range(2):
        page.get_by_role("checkbox", name="Features score a sentence").click()
        settle(page)
    press(page, "paper", role="radio")
    shows(page, 0, flood.summarize(question, preset="paper"))


def test_each_side_has_its_own_settings(page, flood, question):
    visit(page, "/?sample=flood&method=sslda&method=sslda")
    more(page)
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
    more(page)
    paper = flood.summarize(question, preset="paper").settings
    expect(box(page, "Topics (K)")).to_have_value(str(paper["topics"]))
    expect(box(page, TH_SEM.label)).to_have_value(f"{paper['th_sem']:.2f}")
    expect(page.locator('[data-name="match"]')).to_contain_text("always matches by words")
    expect(page.locator('[data-entry="sslda.length"] [type=range]')).to_have_attribute(
        "max", "100.0"
    )
    press(page, "Right", role="radio")
    expect(box(page, TH_SEM.label)).to_be_disabled()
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
    expect(page.locator(".inspected")).to_contain_text(text)
    press(page, "Unpin")
    expect(column(page, 0)).not_to_contain_text("against the pinned summary")
