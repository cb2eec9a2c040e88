"""A server of our own, and what a visitor does with it."""

import asyncio
import os
import socket
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.async_api import Browser, Page, expect

from summ_core import Document
from summ_core.support.locations import APP_FOLDER

PATIENCE = 300_000  # milliseconds


class Move(NamedTuple):
    """Keys that take a slider to and fro, far enough to change the summary."""

    slider: str
    middle: float
    up: str
    down: str


LENGTH = Move("Length", 175, "PageUp", "PageDown")
WEIGHT = Move("Position, S-sLDA weight", 1, "End", "Home")

# From a key press on the slider until the frame after the page's views have changed and any run has
# ended. All the views of a page are drawn at once.
_TIMED_PRESS = """slider => {
    const app = document.querySelector('[data-testid="stApp"]');
    const views = () =>
        [...document.querySelectorAll("[data-live], .lone")].map(view => view.textContent).join();
    let before;
    let start;
    const done = () => start && app.dataset.testScriptState === "notRunning" && views() !== before;
    const begin = () => [before, start] = [views(), performance.now()];
    slider.addEventListener("keydown", begin, {once: true});
    window.repainted = new Promise(resolve => {
        const watcher = new MutationObserver(() => {
            if (!done()) return;
            watcher.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        watcher.observe(app, {subtree: true, childList: true, attributes: true});
    });
    return Number(slider.value);
}"""


@contextmanager
def serving(script: Path) -> Iterator[tuple[str, psutil.Process]]:
    """Any script, under the app's own Streamlit settings."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    flags = [f"--server.port={port}", "--server.headless=true"]
    command = [sys.executable, "-m", "streamlit", "run", str(script), *flags]
    with tempfile.TemporaryFile("w+") as log, tempfile.TemporaryDirectory() as data:
        env = {**os.environ, "SUMMLENS_DATA": data}  # work is saved as usual, but not among yours
        server = psutil.Popen(command, cwd=APP_FOLDER, env=env, stdout=log, stderr=log)
        try:
            while server.poll() is None and not server.net_connections():
                time.sleep(0.2)
            time.sleep(2)
            yield f"http://127.0.0.1:{port}", server
        finally:
            server.kill()
        log.seek(0)
        if "Traceback" in (output := log.read()):
            sys.exit(output)


async def arrive(browser: Browser, address: str, documents: Sequence[Document] = ()) -> Page:
    """A visitor on the first page, with any documents given, once they are encoded."""
    context = await browser.new_context(viewport={"width": 1280, "height": 720})
    context.set_default_timeout(PATIENCE)
    page = await context.new_page()
    await page.goto(f"{address}/documents" if documents else address)
    if documents:
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, document.name) for document in documents]
            for path, document in zip(paths, documents, strict=True):
                path.write_text(document.text, encoding="utf-8")
            await page.locator("input[type=file]").first.set_input_files(paths)
            await page.get_by_text(f"Added {len(documents)} document").wait_for()
        await page.get_by_role("link", name="See the summaries").click()
    await page.get_by_text("of 150 words").first.wait_for()
    await page.get_by_text("by words for now").wait_for(state="detached")
    await idle(page)
    return page


async def open_page(browser: Browser, address: str) -> Page:
    """A visitor on any page, with the sample."""
    page = await (await browser.new_context(viewport={"width": 1280, "height": 720})).new_page()
    page.set_default_timeout(PATIENCE)
    await page.goto(address)
    if address.endswith("lesson"):
        await page.get_by_role("button", name="Start the lesson").click()
    await page.locator("[data-live]").first.wait_for()
    await idle(page)
    return page


async def idle(page: Page) -> None:
    await asyncio.sleep(0.5)
    state = ("data-test-script-state", "notRunning")
    await expect(page.get_by_test_id("stApp")).to_have_attribute(*state, timeout=PATIENCE)


async def repaint(page: Page, move: Move = LENGTH) -> float:
    """Seconds from moving a slider to the finished page."""
    slider = page.get_by_role("slider", name=move.slider).first
    value = await slider.evaluate(_TIMED_PRESS)
    await slider.press(move.up if value < move.middle else move.down)
    milliseconds: float = await asyncio.wait_for(page.evaluate("window.repainted"), PATIENCE / 1000)
    return milliseconds / 1000
