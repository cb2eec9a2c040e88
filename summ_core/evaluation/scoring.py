"""Score summarizers over many clusters, on all cores."""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby

import numpy as np

from summ_core.arrays import unit
from summ_core.errors import InputError
from summ_core.evaluation.rouge import METRICS, Mode, rouge
from summ_core.pipeline import request_for, summarize
from summ_core.reading.clusters import Cluster
from summ_core.result import Result
from summ_core.settings.values import Settings
from summ_core.side import Side
from summ_core.text.corpus import Corpus
from summ_core.workspace import workspace_of

MEASURES = ("recall", "precision", "f")
COSINE, COMPRESSION = "Cosine", "Compression"

Scores = dict[str, float]
"""By name: "ROUGE-2 recall" and the like, `COSINE` and `COMPRESSION`."""


@dataclass(frozen=True)
class Scoring:
    mode: Mode = "ascii"
    stem: bool = True
    limit: int | None = None
    jackknife: bool = False


def score(summary: Result, references: Sequence[str], scoring: Scoring) -> Scores:
    found = rouge(summary.text, references, **vars(scoring)).scores
    scores = {f"{m} {name}": getattr(found[m], name) for m in METRICS for name in MEASURES}
    return scores | source_scores(summary.corpus, summary.rows)


def source_scores(corpus: Corpus, rows: Sequence[int]) -> Scores:
    """Fung et al.'s measure: the summary's tf-idf cosine with the source, and its share of it."""
    chosen = list(rows)
    cosine = unit(corpus.tfidf[chosen].sum(axis=0)) @ unit(corpus.tfidf.sum(axis=0))
    return {
        COSINE: float(cosine),
        COMPRESSION: float(np.sum(corpus.lengths[chosen]) / np.sum(corpus.lengths)),
    }


def score_clusters(
    clusters: Sequence[Cluster],
    sides: Sequence[Side],
    shared: Settings,
    scoring: Scoring,
    jobs: int | None,
) -> Iterator[list[Scores] | str]:
    """For each cluster in order, each side's scores, or the reason that there are none."""
    work: Callable[[list[Cluster]], list[list[Scores] | str]]
    work = partial(_score_batch, sides=sides, shared=shared, scoring=scoring)
    # Queries on the same documents go to one process, which fits the models once.
    batches = [list(batch) for _, batch in groupby(clusters, key=lambda c: c.documents)]
    processes = min(jobs or os.cpu_count() or 1, len(batches))
    if processes <= 1:
        yield from (result for batch in batches for result in work(batch))
        return
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # the processes already fill the cores
    with ProcessPoolExecutor(processes, multiprocessing.get_context("spawn")) as pool:
        yield from (result for results in pool.map(work, batches) for result in results)


def _score_batch(
    clusters: list[Cluster], sides: Sequence[Side], shared: Settings, scoring: Scoring
) -> list[list[Scores] | str]:
    work_for = cache(workspace_of)
    results: list[list[Scores] | str] = []
    for cluster in clusters:
        try:
            work = work_for(cluster.documents)
            requests = (request_for(work, cluster.query, side.settings(shared)) for side in sides)
            summaries = map(summarize, requests, (side.summarizer for side in sides))
            results.append([score(s, cluster.references, scoring) for s in summaries])
        except InputError as error:
            results.append(f"{cluster.place or cluster.id}: {error}")
    return results
