"""Time the app in Chromium: one visitor's slider, and then twenty visitors at once."""

import argparse
import asyncio
import random
import shutil
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from playwright.async_api import Browser, Page, Request, async_playwright

from results_page.markdown import table
from summ_core import Document
from summ_core.support.locations import APP_FOLDER
from timing.browsing import LENGTH, WEIGHT, arrive, idle, open_page, repaint, serving
from timing.report import Row, as_table, at_most, shown
from timing.texts import QUERIES, as_one, news

APP = APP_FOLDER / "app.py"
PRESSES, VISITORS, ARTICLES = 25, 20, 12
PHASES, ROUNDS = 3, 5  # a round is a new seed, which refits, a new query and a new length
LARGE_UPLOAD = 30_000  # sentences
OTHER_PAGES = {
    "Inspector": "inspector",
    "Topics": "topics",
    "Themes": "themes",
    "Evaluate": "evaluate",
    "Lesson": "lesson",
    "Step through": "steps?replay=Selection",
    "Train by hand": "train",
}
_THINKING = (2, 6)  # seconds between a visitor's moves


async def one_visitor(browser: Browser, path: Path) -> list[Row]:
    bare_script = Path(__file__).with_name("timing") / "slider_only.py"
    with serving(bare_script) as (bare, _), serving(APP) as (app, _):
        cases = {"a lone slider": (await arrive(browser, bare), LENGTH)}
        for text, documents in (("a sample", []), ("10,000 sentences", news(path, 10_000))):
            cases[f"Length, {text}"] = await arrive(browser, app, documents), LENGTH
            cases[f"A weight, {text}"] = await arrive(browser, app, documents), WEIGHT
        for title, path_and_view in OTHER_PAGES.items():
            cases[f"Length, on {title}"] = (
                await open_page(browser, f"{app}/{path_and_view}"),
                LENGTH,
            )
        times: dict[str, list[float]] = defaultdict(list)
        for _press in range(PRESSES):  # in turn, so that a slow spell of the machine hits them all
            for name, (page, move) in cases.items():
                first, _second, third = [await repaint(page, move) for _ in range(3)]
                times[name].append(first)
                times[f"{name}, still moving"].append(third)
                await idle(page)
        for page, _ in cases.values():
            await page.context.close()
    peer, _slower_peer, *ours = times  # the lone slider is quicker from rest
    return [at_most(name, median(times[name]), median(times[peer]), peer, 1.5) for name in ours]


async def _work(page: Page, visitor: int, phase: int, documents: list[Document]) -> list[float]:
    """Every seed and every query is new, so the caches fill and must then let go."""
    chance, times = random.Random(100 * visitor + phase), []
    own = " ".join(word for document in documents for word in document.text.split())
    for number in range(phase * ROUNDS, (phase + 1) * ROUNDS):
        await asyncio.sleep(chance.uniform(*_THINKING))
        await page.get_by_label("Seed", exact=True).fill(str(number + 1))
        await page.keyboard.press("Enter")
        await asyncio.sleep(chance.uniform(*_THINKING))
        await page.get_by_label("Question", exact=True).fill(f"{chance.choice(QUERIES)} {number}")
        await page.keyboard.press("Enter")
        await asyncio.sleep(chance.uniform(*_THINKING))
        times.append(await repaint(page))
        quoted = await page.locator(".quote .text").all_inner_texts()
        if not quoted or not all(" ".join(sentence.split()) in own for sentence in quoted):
            sys.exit(f"Visitor {visitor} was shown {quoted}.")
        if await page.get_by_test_id("stException").count():
            sys.exit(f"Visitor {visitor} was shown an error.")
    return times


async def twenty_visitors(browser: Browser, path: Path) -> str:
    articles = news(path, 10_000)
    sets = [articles[visitor::VISITORS][:ARTICLES] for visitor in range(VISITORS)]
    with serving(APP) as (app, server):
        pages = [await arrive(browser, app, own) for own in sets]
        for page in pages:
            await page.locator(".more > summary").click()
            await page.get_by_text("More of S-sLDA").click()

        def memory() -> str:
            return f"{server.memory_info().rss / 1e6:.0f} MB"

        answers: list[float] = []

        def note(request: Request) -> None:
            if request.url.endswith("/shortcut"):
                answers.append(
                    (request.timing["responseStart"] - request.timing["requestStart"]) / 1000
                )

        for page in pages:
            page.on("requestfinished", note)

        async def row(name: str, phase: int) -> list[str]:
            answers.clear()
            done = await asyncio.gather(*(_work(p, n, phase, sets[n]) for n, p in enumerate(pages)))
            times = [time for own in done for time in own]
            usual, slow = quantiles(times, n=20)[9::9]
            return [name, shown(usual), shown(slow), shown(median(answers)), memory()]

        rows = [["After the uploads", "", "", "", memory()]]
        for phase in range(PHASES):
            rows.append(await row(f"Up to {3 * ROUNDS * VISITORS * (phase + 1):,} moves", phase))
        upload = asyncio.create_task(arrive(browser, app, as_one(news(path, LARGE_UPLOAD))))
        rows.append(await row(f"While another uploads {LARGE_UPLOAD:,} sentences", PHASES))
        await upload
    return table(
        ["", "Repaint, median", "95th percentile", "Server's answer, median", "Server memory"], rows
    )


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("news", type=Path, metavar="NEWS.jsonl", help="one cluster of articles")
    parser.add_argument("--alone", action="store_true", help="leave out the twenty visitors")
    args = parser.parse_args()
    async with async_playwright() as playwright:
        path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=path)
        rows = await one_visitor(browser, args.news)
        print(as_table(rows), end="\n\n", flush=True)
        if not args.alone:
            print(await twenty_visitors(browser, args.news))
    return int(not all(row.met for row in rows))


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
