"""The first screen teaches, and what it draws can be saved for slides."""

import io
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect
from visiting import column, go, press, unfold, visit

import summ_core
from summ_core.app.html.parts import PALETTE


def saved(page, name, kind):
    with page.expect_download() as started:
        page.locator(f".st-key-figure-{name}").get_by_role("button", name=kind).click()
    return started.value.path().read_bytes()


def test_a_newcomer_learns_what_a_topic_is_and_why_the_two_disagree(page, flood, question):
    visit(page, "/")
    unfold(page, "What is a topic?")
    expect(column(page, 0).locator(".legend .chip").first).to_be_in_viewport()
    press(page, "Why they disagree")
    expect(page.locator(".butterfly")).to_be_in_viewport(ratio=1)
    ours, theirs = (flood.summarize(question, method) for method in ("sslda", "hmm"))
    alone = next(s for s in ours.sentences if s.text not in theirs.text)
    reason = summ_core.explain(theirs, alone).reason
    expect(page.locator(".reason").first).to_contain_text(reason)
    page.locator(".butterfly .alone", has_text="A").click()
    expect(page.locator(".st-key-explanation .lead")).to_contain_text(reason)


def test_bands_and_charts_are_saved_with_their_legends(page):
    visit(page, "/themes")
    for name in ("segments", "topic-map"):
        labels = page.locator(f".st-key-figure-{name} .legend .chip + span").all_inner_texts()
        drawing = ElementTree.fromstring(saved(page, name, "SVG"))
        assert labels and set(labels) <= set(drawing.itertext())
        picture = Image.open(io.BytesIO(saved(page, name, "PNG"))).convert("RGB")
        assert abs(picture.width - 2 * float(drawing.get("width"))) <= 2
        colours = {"#" + bytes(rgb).hex() for _, rgb in picture.getcolors(2**24)}
        assert set(PALETTE[: len(labels)]) <= colours
        if name == "segments":
            go(page, "Topics")
            press(page, "Map", role="tab")
            expect(page.locator(".scatterlayer .point").first).to_be_visible()
