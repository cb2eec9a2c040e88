"""Bringing a summary and a benchmark, in a real browser."""

import json
import re

from playwright.sync_api import expect
from project.test_benchmarking import CLUSTERS, OUTPUTS
from visiting import (
    choose,
    column,
    download,
    fill,
    go,
    press,
    settle,
    upload,
    visit,
)

from summ_core.reading.samples import SAMPLE_NAMES, sample


def test_a_pasted_summary_is_traced_into_the_reader_and_outlives_a_reload(page):
    visit(page, "/")
    press(page, "Bring a summary")
    page.get_by_label("Name", exact=True).fill("A *model*")
    page.get_by_label("Paste the summary").fill("The flood damaged 9,100 homes. Bake the bread.")
    press(page, "Show it")
    expect(column(page, 1).locator(".text mark")).to_have_text("9,100")
    page.set_viewport_size({"width": 1000, "height": 720})  # too narrow for a source's title
    lines = column(page, 1).locator(".from .meta")
    assert set(lines.evaluate_all("all => all.map(e => e.scrollWidth - e.clientWidth)")) == {0}
    page.set_viewport_size({"width": 1280, "height": 720})
    page.reload()
    column(page, 1).locator(".traced .text").first.click()
    expect(page.locator(".inspected")).to_contain_text("homes")
    press(page, "Read the whole document")
    expect(page.locator(".reader [aria-current]")).to_contain_text("homes")
    settle(page)
    page.locator(".traced .text").first.hover()
    expect(page.locator(".reader .lit[aria-current]")).to_have_count(1)
    go(page, "Evaluate")
    expect(page.get_by_text("A *model*", exact=True)).to_be_visible()


def test_a_summary_waits_in_the_closed_dialog_until_it_is_shown(page):
    visit(page, "/")
    name, text = page.get_by_label("Name", exact=True), page.get_by_label("Paste the summary")
    ways_out = {
        "the cross": page.get_by_role("button", name="Close").click,
        "a click beside it": lambda: page.mouse.click(5, 400),
        "Escape": lambda: page.keyboard.press("Escape"),
    }
    press(page, "Bring a summary")
    name.fill("Mine")
    for way, leave in ways_out.items():
        text.fill(f"The flood damaged homes. I left by {way}.")
        leave()
        expect(text).to_be_hidden()
        go(page, "Documents")
        go(page, "Compare")
        press(page, "Bring a summary")
        expect(text).to_have_value(f"The flood damaged homes. I left by {way}.")
        expect(name).to_have_value("Mine")
    press(page, "Show it")
    expect(column(page, 1)).to_contain_text("I left by Escape.")
    press(page, "Bring a summary")
    expect(text).to_have_value("")
    expect(name).to_have_value("")


def test_a_search_hit_opens_in_the_reader(page):
    visit(page, "/inspector")
    fill(page, "Search", "CATTLE")
    page.locator(".hits tr").last.click()
    expect(page.locator(".reader [aria-current]")).to_contain_text("cattle")


def test_a_cluster_file_is_run_walked_and_remarked_on(page):
    visit(page, "/documents")
    upload(page, {"three.jsonl": CLUSTERS})
    expect(page.get_by_text("three.jsonl: 3 clusters")).to_be_visible()
    upload(page, {"mine.jsonl": OUTPUTS})
    page.get_by_role("button", name="Run", exact=True).dblclick()
    expect(page.get_by_text("Paired permutation test: p =")).to_be_visible()
    expect(page.get_by_text(re.compile(r"S-sLDA is ahead on .* MKM \+ HMM on"))).to_be_visible()
    choose(page, "Against", "mine")
    page.locator("tr[data-pick]").last.click()
    expect(page.get_by_text("cluster c1 (3 of 3)")).to_be_visible()
    expect(column(page, 1).locator(".traced").first).to_be_visible()
    fill(page, "Note", "It copies the reference.")
    press(page, "Previous")
    expect(page.get_by_text("(2 of 3)")).to_be_visible()
    expect(page.get_by_label("Note", exact=True)).to_have_value("")
    page.reload()
    press(page, "All clusters")
    expect(page.locator("td", has_text="It copies the reference.")).to_be_visible()
    assert b"It copies the reference." in download(page, "Tags and notes")


def test_the_example_benchmark_is_scored_at_one_click(page):
    visit(page, "/evaluate")
    press(page, "Benchmark", role="tab")
    page.get_by_role("button", name="Try the example").dblclick()
    questions = [query for name in SAMPLE_NAMES for query in sample(name).references]
    expect(page.locator("tr[data-pick]")).to_have_count(len(questions))
    expect(page.get_by_text("model-written samples").first).to_be_visible()


def test_a_cluster_file_with_no_references_says_what_it_lacks(page):
    lines = (
        {"id": n, "query": "levee", "documents": [{"id": "a", "text": "The levee broke."}]}
        for n in "xy"
    )
    visit(page, "/documents")
    upload(page, {"bare.jsonl": "\n".join(map(json.dumps, lines)).encode()})
    expect(page.get_by_text("No cluster in this file has a reference summary")).to_be_visible()
    expect(page.get_by_role("button", name="Run", exact=True)).to_have_count(0)


def test_the_methods_chosen_for_a_benchmark_stay_chosen_until_it_is_run(page):
    visit(page, "/documents")
    upload(page, {"c.jsonl": CLUSTERS})
    choose(page, "Methods", "KLSum")
    page.keyboard.press("Escape")
    upload(page, {"KLSum.jsonl": OUTPUTS})
    expect(page.get_by_test_id("stMultiSelect")).to_contain_text("KLSum")
    press(page, "Scores", role="tab")
    press(page, "Benchmark", role="tab")
    visit(page, page.url)
    page.get_by_role("button", name="Run", exact=True).click()
    systems = page.locator("table", has_text="Method").first.locator("td:first-child")
    expect(systems).to_have_text(["S-sLDA", "MKM + HMM", "klsum", "KLSum"])  # the last is the file
