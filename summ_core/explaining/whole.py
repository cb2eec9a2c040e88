"""About a summary as a whole: what the query did, what is covered, and what is left to chance."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from summ_core.mkm_hmm.tuned import themes_of
from summ_core.pipeline.quotation import Quotation, slice_of
from summ_core.pipeline.result import SideResult
from summ_core.pipeline.running import summarize
from summ_core.sslda.method import topics_of
from summ_core.summarizing.query.reading import read_query
from summ_core.summarizing.settings.catalogue import SEED, THEMES, TOPICS
from summ_core.summarizing.settings.kinds import Number
from summ_core.support.progress import Progress

_SEEDS = 5  # with three values of K, enough runs to tell "always" from "half the time"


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


def query_effect(result: SideResult) -> QueryEffect:
    query, scratch = result.request.query, result.request.on_scratch()
    general = summarize(replace(scratch, query=read_query(scratch.work, "")), result.runnable)
    entered, left = differences(general.sentences, result.sentences)
    return QueryEffect(dict(query.matched), query.unknown, query.barely_addressed, entered, left)


def differences(
    before: Sequence[Quotation], after: Sequence[Quotation]
) -> tuple[tuple[Quotation, ...], tuple[Quotation, ...]]:
    """The sentences that entered, and those that left."""
    was, now = set(map(slice_of, before)), set(map(slice_of, after))
    entered = tuple(sentence for sentence in after if slice_of(sentence) not in was)
    return entered, tuple(sentence for sentence in before if slice_of(sentence) not in now)


def coverage_of(result: SideResult) -> Coverage:
    request, rows = result.request, list(result.rows)
    phi, themes = topics_of(request).fit.phi, themes_of(request.work, request.settings)
    quoted = Counter(sentence.document for sentence in result.sentences)
    return Coverage(
        documents={document.name: quoted[document.name] for document in result.corpus.documents},
        topics=tuple(np.bincount(phi[rows].argmax(axis=1), minlength=phi.shape[1]).tolist()),
        themes=tuple(np.bincount(themes.theme[rows], minlength=themes.count).tolist()),
    )


def stability_of(result: SideResult, progress: Progress | None = None) -> dict[Quotation, float]:
    """Runs differ in seed, and in K by a fifth either way.

    The HMM has no random step, so its runs differ in the theme count by up to two.
    """
    request, variations = result.request.on_scratch(), _variations(result)
    times = Counter(dict.fromkeys(result.rows, 0))
    for done, values in enumerate(variations):
        if progress:
            progress(done, len(variations))
        times.update(summarize(request.changed(**values), result.runnable).rows)
    return {result.quotation(row): n / len(variations) for row, n in times.most_common()}


def _variations(result: SideResult) -> list[dict[str, int | None]]:
    controls, tuning = result.method.controls, result.run.tuning
    if THEMES in controls:
        counts = _within(THEMES, [tuning[THEMES] + change for change in range(-2, 3)])
        return [{THEMES.name: count} for count in counts]
    sizes: Sequence[int | None] = [None]
    if TOPICS in controls:
        sizes = _within(TOPICS, [round(tuning[TOPICS] * scale) for scale in (0.8, 1, 1.2)])
    seeds = [(result.request.settings[SEED] + offset) % 2**32 for offset in range(_SEEDS)]
    return [{TOPICS.name: size, SEED.name: seed} for size in sizes for seed in seeds]


def _within(setting: Number[Any], values: Sequence[int]) -> list[int]:
    return sorted({int(np.clip(value, setting.low, setting.high)) for value in values})
