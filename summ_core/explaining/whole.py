"""About a summary as a whole: what the query did, what is covered, and what is left to chance."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from summ_core.controls import NUMBERS
from summ_core.explaining.flip import Progress
from summ_core.features.query import read_query
from summ_core.methods.hmm import find_themes
from summ_core.methods.sslda import SsldaRun
from summ_core.pipeline import rerun, summarize
from summ_core.settings import Settings
from summ_core.summary import Quotation, Summary, place_of, quotation_at

_SEEDS = 5


@dataclass(frozen=True)
class QueryEffect:
    matched: dict[str, int]
    """Each query word that the documents have, and in how many sentences."""
    unknown: tuple[str, ...]
    barely_addressed: bool
    """No document has half of the query's words."""
    entered: tuple[Quotation, ...]
    """In the summary, and not in the one made with no query."""
    left: tuple[Quotation, ...]


@dataclass(frozen=True)
class Coverage:
    """How many of the summary's sentences come from each; 0 where it is never used."""

    documents: dict[str, int]
    topics: tuple[int, ...]
    themes: tuple[int, ...]


def explain_query(summary: Summary) -> QueryEffect:
    """Which of the query's words matched, and what it changed against no query."""
    query = summary._work.cached(read_query, summary.query)
    general = summarize(summary._work, "", summary.method, summary._asked)
    entered, left = differences(general.sentences, summary.sentences)
    return QueryEffect(dict(query.matched), query.unknown, query.barely_addressed, entered, left)


def differences(
    before: Sequence[Quotation], after: Sequence[Quotation]
) -> tuple[tuple[Quotation, ...], tuple[Quotation, ...]]:
    """The sentences that entered, and those that left."""
    was, now = set(map(place_of, before)), set(map(place_of, after))
    entered = tuple(sentence for sentence in after if place_of(sentence) not in was)
    return entered, tuple(sentence for sentence in before if place_of(sentence) not in now)


def coverage(summary: Summary) -> Coverage:
    """The documents, topics and themes that a summary draws on, under its own settings."""
    work, rows = summary._work, list(summary._rows)
    phi, themes = topic_run(summary).steering.fit.phi, find_themes(work, summary._asked)
    quoted = Counter(sentence.document for sentence in summary.sentences)
    return Coverage(
        documents={document.name: quoted[document.name] for document in work.corpus.documents},
        topics=tuple(np.bincount(phi[rows].argmax(axis=1), minlength=phi.shape[1]).tolist()),
        themes=tuple(np.bincount(themes.theme[rows], minlength=themes.count).tolist()),
    )


def topic_run(summary: Summary) -> SsldaRun:
    """The summary's own run if it is S-sLDA's, or else S-sLDA's under the same settings."""
    if summary.method != "sslda":
        summary = summarize(summary._work, summary.query, "sslda", summary._asked)
    assert isinstance(summary._run, SsldaRun)
    return summary._run


def stability(summary: Summary, progress: Progress | None = None) -> dict[Quotation, float]:
    """How often each sentence is chosen, the steadiest first.

    Runs differ in seed and in K by a fifth either way. The HMM has no random step,
    so its runs differ in the theme count by up to two.
    """
    variations = _variations(summary)
    times = Counter(dict.fromkeys(summary._rows, 0))
    for done, settings in enumerate(variations):
        if progress:
            progress(done / len(variations))
        times.update(rerun(summary, settings)._rows)
    return {quotation_at(summary, row): n / len(variations) for row, n in times.most_common()}


def _variations(summary: Summary) -> list[Settings]:
    asked, resolved = summary._asked, summary.settings
    if summary.method == "hmm":
        counts = _within("themes", [resolved["themes"] + change for change in range(-2, 3)])
        return [replace(asked, themes=count) for count in counts]
    sizes: Sequence[int | None] = [asked.topics]
    if "topics" in resolved:
        sizes = _within("topics", [round(resolved["topics"] * scale) for scale in (0.8, 1, 1.2)])
    seeds = [(asked.seed + offset) % 2**32 for offset in range(_SEEDS)]
    return [replace(asked, topics=size, seed=seed) for size in sizes for seed in seeds]


def _within(name: str, values: Sequence[int]) -> list[int]:
    return sorted({int(np.clip(value, NUMBERS[name].low, NUMBERS[name].high)) for value in values})
