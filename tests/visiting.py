"""What a visitor does in the browser."""

import re
from pathlib import Path
from weakref import WeakSet

from playwright.sync_api import expect

from summ_core.project.storing.file import from_bytes

FILES = {
    "levee.txt": b"The levee broke at dawn on Tuesday. Water filled the lower streets in an hour.",
    "farms.txt": b"Farmers moved their cattle to higher fields. Hay was lost along the valley.",
    "zeppelin.txt": b"The zeppelin landed on the orchard at noon. Its captain bought some apples.",
}
_WATCHED = WeakSet()


def settle(page):
    """Wait until every run that was asked for has ended, and every element is fresh."""
    page.wait_for_function("() => window.settled?.()")


def visit(page, address):
    if page not in _WATCHED:
        _WATCHED.add(page)
        page.add_init_script(path=Path(__file__).with_name("settling.js"))
    page.goto(address)
    expect(page.locator(".sl").first).to_be_attached()
    settle(page)


def go(page, title):
    page.get_by_test_id("stTopNavLink").filter(has_text=title).first.click()
    settle(page)


def from_menu(page, title):
    unfold(page, "File")
    press(page, title)


def more(page, section=""):
    """Open the sidebar's further controls, and one section of them."""
    page.locator(".more > summary").click()
    if section:
        page.locator(".more details > summary").filter(has_text=section).click()


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()
    settle(page)


def press_twice(page, name):
    """A double click whose second half comes once the page has answered the first."""
    press(page, name)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(page)


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option, exact=True).click()
    settle(page)


def unfold(page, title):
    page.locator("summary").filter(has_text=title).first.click()
    settle(page)


def fill(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")
    settle(page)


def slide(page, label, key):
    page.get_by_role("slider", name=re.compile(f"^{label}")).press(key)
    settle(page)


def upload(page, files, within=None):
    listed = [{"name": n, "mimeType": "text/plain", "buffer": data} for n, data in files.items()]
    (within or page).locator("input[type=file]").first.set_input_files(listed)
    settle(page)


def download(page, name):
    with page.expect_download() as started:
        page.get_by_test_id("stDownloadButton").get_by_role("button", name=name).click()
    return started.value.path().read_bytes()


def column(page, side):
    """One of the two summaries, on Compare or in the lesson."""
    return page.locator(f'section[data-side="{side}"], [data-live=runs] [data-side="{side}"]')


def sentences(page, side):
    return column(page, side).locator(".quote:not(.gone) .text")


def shows(page, side, summary):
    expect(sentences(page, side)).to_have_text([sentence.text for sentence in summary.sentences])


def host_link(folder):
    """What `--classroom` printed for the lecturer."""
    return re.search(r"http\S+\?host=\S+", (folder / "server.log").read_text())[0]


def box(page, label):
    return page.get_by_role("spinbutton", name=label, exact=True)


def set_number(page, label, value):
    box(page, label).fill(str(value))
    page.keyboard.press("Enter")
    settle(page)


def travel(page, word):
    return page.get_by_role("button", name=word, exact=True)


def heading(page, text):
    return page.get_by_role("heading", name=text)


def with_own_files(page, origin="", files=FILES):
    visit(page, f"{origin}/documents")
    upload(page, files)
    expect(heading(page, f"{len(files)} document")).to_be_visible()


def classroom_page(page, title):
    press(page, "Classroom")
    press(page, title, role="menuitem")


def ask_why(page, quote):
    """Open the account of a quotation on Compare."""
    text = quote.locator(".text").inner_text()
    quote.click()
    expect(page.locator(".inspected")).to_contain_text(text)
    settle(page)
    return text


def inspect_first(page, side=0):
    text = ask_why(page, column(page, side).locator(".quote").first)
    press(page, "Read the whole document")
    expect(page.locator(".reader [aria-current]")).to_contain_text(text)
    settle(page)
    return text


def picture(page, title, kind):
    with page.expect_download() as started:
        page.get_by_role("figure", name=title).get_by_role("button", name=kind).click()
    return started.value.path().read_bytes()


def saved(page):
    from_menu(page, "Save and share")
    return from_bytes("p", download(page, "Save project")).project
