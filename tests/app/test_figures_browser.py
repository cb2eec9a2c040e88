"""The first screen teaches, takes documents, and what it draws can be saved for slides."""

import io
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect
from visiting import FILES, ask_why, column, picture, sentences, settle, slide, visit

import summ_core
from summ_core.app.html.parts import PALETTES


def pins(page, side):
    return page.locator(f'.strips[data-side="{side}"] .pin')


def test_the_picture_and_both_summaries_begin_above_the_fold(page):
    page.set_viewport_size({"width": 1366, "height": 768})
    visit(page, "/")
    seen = [page.locator(".picture"), sentences(page, 0).first, sentences(page, 1).first]
    seen += [page.get_by_role("button", name=name) for name in ("your own doc", "Bring a summary")]
    for each in seen:
        expect(each).to_be_in_viewport(ratio=1)


def test_the_pins_of_a_crowded_topic_hide_no_other_and_no_label(page):
    visit(page, "/topics?sample=flood&topics=2&words=500")
    boxes = page.locator(".map :is(.pin, .label)").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) > 20
    for a, b in combinations(boxes, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert across <= 0 or down <= 0


def test_a_quotation_and_its_pin_light_each_other_and_the_pins_move(page):
    visit(page, "/")
    passages, lit = column(page, 0).locator(".passage"), page.locator(".lit")
    expect(pins(page, 0)).to_have_count(passages.count())
    passages.nth(1).hover()
    expect(page.locator(".pin.lit")).to_have_text("2")
    pins(page, 1).first.hover()
    expect(lit).to_have_count(2)
    expect(column(page, 1).locator(".passage").first).to_contain_class("lit")

    def places():
        return pins(page, 0).evaluate_all("pins => pins.map(pin => pin.style.cssText)")

    before, strips = places(), page.locator('.strips[data-side="0"] > div').first
    colours = strips.inner_html()
    slide(page, "Position, S-sLDA", "End")
    assert places() != before and strips.inner_html() == colours
    slide(page, "Topics", "Home")
    assert strips.locator("g").evaluate_all("gs => new Set(gs.map(g => g.dataset.tie)).size") == 2


def test_a_click_on_a_strip_gives_both_verdicts_among_the_neighbours(page, flood, question):
    visit(page, "/")
    pinned = pins(page, 1).evaluate_all(
        "pins => pins.map(p => +p.style.getPropertyValue('--strip'))"
    )
    strip = page.locator('.strips[data-side="1"] svg').nth(min(set(range(10)) - set(pinned)))
    rows = [*map(int, strip.get_attribute("data-blocks").split())]
    strip.click(position={"x": strip.bounding_box()["width"] * 4.5 / len(rows), "y": 3})
    summaries = [flood.summarize(question, method) for method in ("sslda", "hmm")]
    before, clicked, after = summaries[0].candidates[rows[3] : rows[6]]
    account = page.get_by_role("region", name="Why this sentence?")
    expect(account.locator(".inspected")).to_contain_text(clicked.text)
    expect(account.locator(".neighbour")).to_contain_text([before.text, after.text])
    for side in (1, 0):
        account.locator(".whose button").nth(side).click()
        expect(account).to_contain_text(summ_core.explain(summaries[side], clicked).reason)
    account.get_by_role("button", name="Keep").click()
    expect(column(page, 0).locator(".quote", has_text=clicked.text)).to_contain_text("kept")
    expect(page).to_have_url(re.compile(r"/\?.*keep="))


def test_the_keyboard_opens_an_account_and_comes_back(page):
    visit(page, "/")
    quote = column(page, 0).locator(".quote").nth(1)
    quote.press("Enter")
    expect(page.locator(".account")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".account")).to_have_count(0)
    expect(quote).to_be_focused()


def test_an_account_follows_a_slider_and_goes_with_its_documents(page):
    visit(page, "/")
    ask_why(page, column(page, 0).locator(".quote").last)
    slide(page, "Length", "Home")
    expect(page.locator(".verdict")).to_contain_text("Not chosen")
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Use your own documents").click()
    choosing.value.set_files({"name": "a.txt", "mimeType": "", "buffer": FILES["farms.txt"]})
    expect(page.get_by_text("1 document, 2 sentences")).to_be_visible()
    expect(page.locator(".account")).to_have_count(0)


def test_files_dropped_on_the_first_screen_are_summarized_and_suggest_questions(page, tmp_path):
    visit(page, "/")
    for name, text in FILES.items():
        (tmp_path / name).write_bytes(text)
    data = {"items": [], "files": [str(tmp_path / name) for name in FILES], "dragOperationsMask": 1}
    mouse = page.context.new_cdp_session(page)
    for kind in ("dragEnter", "dragOver", "drop"):
        mouse.send("Input.dispatchDragEvent", {"type": kind, "x": 700, "y": 500, "data": data})
    expect(page.get_by_text("3 documents, 6 sentences")).to_be_visible()
    settle(page)
    suggestion = page.locator(".suggested button").first
    asked = suggestion.inner_text()
    assert asked.split()[-1].encode() in b" ".join(FILES.values())
    suggestion.click()
    expect(page.get_by_label("Question", exact=True)).to_have_value(asked)


@pytest.mark.parametrize(
    ("address", "title", "key", "kinds"),
    [
        ("/", "How the summaries were made", ".legend .chip + span", ("topic", "theme")),
        ("/themes", "Where each document changes theme", ".legend .chip + span", ("theme",)),
        ("/topics", "The map of the topics", ".label", ("topic",)),
    ],
)
def test_a_saved_chart_has_its_title_question_and_key(page, question, address, title, key, kinds):
    visit(page, address)
    labels = page.get_by_role("figure", name=title).locator(key).all_text_contents()
    drawing = ElementTree.fromstring(picture(page, title, "SVG"))
    written = "".join("".join(each.text.split()) for each in drawing.findall(".//{*}text"))
    assert labels and all("".join(text.split()) in written for text in (title, question, *labels))
    assert "SaveSVG" not in written
    image = Image.open(io.BytesIO(picture(page, title, "PNG"))).convert("RGB")
    assert abs(image.width - 2 * float(drawing.get("width"))) <= 2
    colours = {"#" + bytes(rgb).hex() for _, rgb in image.getcolors(2**24)}
    assert {shade for kind in kinds for shade in PALETTES[kind][:2]} <= colours
