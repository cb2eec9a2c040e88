"""Run every method on the most sentences that a set may have, and print its time and memory."""

import argparse
import multiprocessing
import re
import resource
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from results_page.markdown import table
from summ_core import Analysis, Document, InputError, analyse
from summ_core.pipeline.catalogue import METHODS
from summ_core.reading import limits
from summ_core.summarizing.settings.catalogue import BY_MEANING, BY_WORDS, MATCH
from summ_core.summarizing.space import encode
from timing.texts import QUERIES, news

_MOST_BYTES = 4e9
_ROOM = 2000  # sentences, since `news` gives whole articles and a number may split one more
_CLAUSE_END = re.compile(r"(?<=\w{2})(?=\W?[.,?!](?!\w))")
_COSTLY: list[tuple[str, dict[str, Any]]] = [
    ("sslda", {"topics": 200}),
    ("sslda", {"preset": "paper"}),
    ("sslda", {"preset": "paper", "topics": 200}),
    ("hmm", {"themes": 200}),
    ("hmm", {"stories": 200}),
    ("hmm", {"preset": "paper"}),
]


def made_distinct(articles: list[Document]) -> list[Document]:
    """With its article's number in nearly every sentence, since repeats share their vectors."""
    return [
        Document(article.name, _CLAUSE_END.sub(f" {number}", article.text))
        for number, article in enumerate(articles)
    ]


def as_rows(articles: list[Document]) -> list[Document]:
    """A document for each sentence, as a survey's answers are."""
    texts = analyse(articles)._work.corpus.texts
    return [Document.from_sentences(f"row {number}", [text]) for number, text in enumerate(texts)]


def cases(match: str) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, settings in (*((name, {}) for name in METHODS), *_COSTLY):
        if match == BY_WORDS or (METHODS[name].feels(MATCH) and "preset" not in settings):
            yield name, {**settings, "match": match}


def measured(analysis: Analysis, method: str, settings: dict[str, Any]) -> tuple[str, float]:
    """The time taken and the peak memory, in a copy of this process that no other case has used."""
    forking = multiprocessing.get_context("fork")
    ours, theirs = forking.Pipe()

    def run() -> None:
        start, outcome = time.perf_counter(), ""
        try:
            analysis.summarize(QUERIES[0], method, **settings)
        except InputError:
            outcome = ", refused"
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024  # Linux counts kB
        theirs.send((f"{time.perf_counter() - start:.0f} s{outcome}", peak))

    forking.Process(target=run).start()
    theirs.close()  # so that a child that dies is an error here
    taken, peak = ours.recv()
    return taken, peak


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("news", type=Path, metavar="NEWS.jsonl", help="one cluster of articles")
    parser.add_argument("--rows", action="store_true", help="make each sentence a document")
    args = parser.parse_args()
    articles = made_distinct(news(args.news, limits.SENTENCES - _ROOM))
    analysis = analyse(as_rows(articles) if args.rows else articles)
    rows, peaks = [], []
    for match in (BY_WORDS, BY_MEANING):
        if match == BY_MEANING:
            encode(analysis._work)
        for method, settings in cases(match):
            taken, peak = measured(analysis, method, settings)
            flags = " ".join(f"--{name} {value}" for name, value in settings.items())
            rows.append([f"`{method} {flags}`", taken, f"{peak / 1e9:.2f} GB"])
            peaks.append(peak)
            print(*rows[-1], file=sys.stderr)
    distinct = f"{len(set(analysis._work.corpus.texts)):,} distinct sentences"
    print(analysis, distinct, table(["Method", "Time", "Peak memory"], rows), sep="\n\n")
    return int(max(peaks) > _MOST_BYTES)


if __name__ == "__main__":
    sys.exit(main())
