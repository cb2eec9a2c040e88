"""What the app takes from Streamlit without a promise. A failure here names what has changed."""

import re
import tomllib
from dataclasses import fields

import streamlit
from conftest import ROOT
from playwright.sync_api import expect
from streamlit.runtime.scriptrunner import ScriptRunContext
from visiting import FILES, settle, travel, visit

ADAPTER = ROOT / "summ_core" / "app" / "shell" / "internals"
INTERNAL = re.compile(
    r"data-test|data-stale|\.stApp|streamlit\.(runtime|components|proto)|pushState ="
)


def test_only_the_adapter_knows_of_them():
    files = [ROOT / "app.py", *ROOT.glob("pages/*.py"), *ROOT.glob("summ_core/**/*")]
    ours = (f for f in files if f.suffix in (".py", ".js", ".css", ".html") and f.parent != ADAPTER)
    assert [f.name for f in ours if INTERNAL.search(f.read_text(encoding="utf-8"))] == []


def test_only_the_tested_minor_version_is_allowed():
    major, minor = map(int, streamlit.__version__.split(".")[:2])
    allowed = (ROOT / "requirements.txt").read_text().splitlines()
    assert f"streamlit>={major}.{minor},<{major}.{minor + 1}" in allowed


def test_a_run_is_told_of_back_and_forward():
    assert "is_history_navigation" in {field.name for field in fields(ScriptRunContext)}


def test_every_option_in_the_configuration_exists():
    def names(table, prefix=""):
        for key, value in table.items():
            yield from (
                names(value, f"{prefix}{key}.") if isinstance(value, dict) else [prefix + key]
            )

    given = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text())
    assert set(names(given)) - set(streamlit.config.get_config_options()) == set()


def test_every_hook_is_in_the_page_and_uploads_can_be_watched(page):
    text = "".join(file.read_text(encoding="utf-8") for file in ADAPTER.glob("hooks.*"))
    unseen = {
        f"[{hook}]" for hook in re.findall(r'data-testid="\w+"|data-(?:test-[a-z-]+|stale)', text)
    }
    assert len(unseen) > 5

    def look():
        unseen.difference_update([hook for hook in unseen if page.locator(hook).count()])

    for address in ("/steps", "/inspector", "/documents"):
        visit(page, address)
        look()
    visit(page, "/")
    held = []
    page.route(re.compile("upload_file"), lambda route: held.append(route))
    with page.expect_request(re.compile("upload_file")) as upload:
        file = {"name": "a.txt", "mimeType": "text/plain", "buffer": FILES["levee.txt"]}
        page.locator("input[type=file]").set_input_files(file)
    assert upload.value.resource_type == "xhr", "watchUploads sees only an XMLHttpRequest"
    expect(page.locator(".st-key-way-in"), "an upload under way shows").to_be_visible()
    look()
    held[0].continue_()
    settle(page)
    assert unseen == {'[data-testid="stFormSubmitButton"]'}, "the tests of a ballot look for this"


def test_without_any_hook_the_address_and_undo_still_work(page):
    page = page.context.new_page()  # the script would stay in the tab that all tests use
    page.add_init_script(
        """const set = Element.prototype.setAttribute;
        Element.prototype.setAttribute = function (name, value) {
          if (!name.startsWith("data-test")) set.call(this, name, value);
        };"""
    )
    page.goto("/")
    page.get_by_role("slider", name="Length", exact=True).press("End")
    expect(page).to_have_url(re.compile("words=500"))
    assert page.locator("[data-testid], [data-test-connection-state]").count() == 0
    expect(travel(page, "Undo")).to_be_enabled()
    page.keyboard.press("Control+Z")
    expect(page).not_to_have_url(re.compile("words=500"))
