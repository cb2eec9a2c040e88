"""axe-core finds nothing against WCAG A and AA, and no page is wider than a phone."""

from io import BytesIO

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect
from visiting import ask_why, column, more, press, visit

RULES = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], "resultTypes": ["violations"]}
# Streamlit's own: its sidebar has aria-expanded, and on a phone its list of pages is no true list.
NOT_OURS = {("aria-allowed-attr", ".stSidebar")}
ALL_BUT_ITS_LIST = {"exclude": ['[data-testid="stSidebarNav"]']}
WHITE = (255, 255, 255)
PAGES = [
    "documents",
    "table",
    "inspector",
    "topics",
    "themes",
    "evaluate",
    "steps",
    "train",
    "save",
]


def faults(page):
    found = Axe().run(page, ALL_BUT_ITS_LIST, RULES).response["violations"]
    return [
        (rule["id"], node["html"][:120], node["failureSummary"])
        for rule in found
        for node in rule["nodes"]
        if (rule["id"], node["target"][0]) not in NOT_OURS
    ]


def is_too_wide(page):
    return page.get_by_test_id("stMain").evaluate("main => main.scrollWidth > main.clientWidth")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_compare_with_an_account_and_more_controls(page, scheme):
    page.emulate_media(color_scheme=scheme)
    visit(page, "/")
    ask_why(page, column(page, 0).locator(".quote").first)
    page.get_by_text("Colours").click()
    more(page)
    assert faults(page) == []
    page.set_viewport_size({"width": 390, "height": 700})
    assert not is_too_wide(page)


@pytest.mark.parametrize("address", [*PAGES, "lesson"])
def test_every_other_page_in_the_dark_and_on_a_phone(page, address):
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 390, "height": 700})
    visit(page, f"/{address}")
    if address == "lesson":
        press(page, "Start the lesson")
    assert faults(page) == [] and not is_too_wide(page)


def test_what_is_only_a_background_shows_in_high_contrast(page):
    page.emulate_media(forced_colors="active")
    visit(page, "/topics")
    expect(page.get_by_role("tab", selected=True)).to_have_css("text-decoration-line", "underline")
    for part in ("input[type=range]", ".gauge i"):
        picture = Image.open(BytesIO(page.locator(f".sl {part}:visible").first.screenshot()))
        assert picture.convert("RGB").getpixel((picture.width // 2, picture.height // 2)) != WHITE
