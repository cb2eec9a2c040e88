"""Time reading forty PDFs of 15 pages, beside pypdfium2's own text extraction.

Run `python benchmarks/reading_pdfs.py`. Chromium prints the PDFs from the sample sets.
"""

import random
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from html import escape
from pathlib import Path
from statistics import median

import pypdfium2
from playwright.sync_api import sync_playwright

import summ_core
from summ_core.reading.samples import SAMPLE_NAMES, sample

FILES, PAGES, ROUNDS = 40, 15, 5
MOST = 3.0  # times as long as pypdfium2 alone


def print_pdfs(folder: Path) -> None:
    """Each has the sample articles in its own order; every other one is in two columns."""
    articles = [document.text for name in SAMPLE_NAMES for document in sample(name).documents]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium")
        ).new_page()
        for number in range(FILES):
            shuffled = random.Random(number).sample(articles, len(articles))
            parts = (escape(article).split("\n\n") for article in shuffled)
            body = "".join(f"<h2>{title}</h2><p>{'<p>'.join(rest)}" for title, *rest in parts)
            page.set_content(f'<main style="columns: {1 + number % 2}">{body}</main>')
            page.pdf(
                path=folder / f"{number}.pdf",
                page_ranges=f"1-{PAGES}",
                display_header_footer=True,
                margin={"top": "2cm", "bottom": "2cm", "left": "2cm", "right": "2cm"},
            )


def extract_only(folder: Path) -> None:
    for path in folder.iterdir():
        pdf = pypdfium2.PdfDocument(path.read_bytes())
        for page in pdf:
            page.get_textpage().get_text_range()
        pdf.close()


def seconds(work: Callable[[Path], object], folder: Path) -> float:
    start = time.process_time()
    work(folder)
    return time.process_time() - start


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print_pdfs(folder)
        pages = sum(len(document.page_starts) for document in summ_core.read(folder))
        rounds = [
            (seconds(extract_only, folder), seconds(summ_core.read, folder)) for _ in range(ROUNDS)
        ]
    alone, ours = (median(column) for column in zip(*rounds, strict=True))
    print(f"{FILES} PDFs, {pages} pages; median processor time of {ROUNDS} rounds")
    print(f"pypdfium2 alone {alone:.2f} s, summ_core.read {ours:.2f} s, ratio {ours / alone:.2f}")
    return int(ours > MOST * alone)


if __name__ == "__main__":
    sys.exit(main())
