"""Score summarizers over many clusters, on all cores."""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import groupby

import numpy as np

from summ_core.arrays import unit
from summ_core.errors import InputError
from summ_core.evaluation.rouge import METRICS, Mode, rouge
from summ_core.pipeline import Analysis, analyser, summarize
from summ_core.reading.clusters import Cluster
from summ_core.settings import Settings
from summ_core.summary import Summary

MEASURES = ("recall", "precision", "f")
COSINE, COMPRESSION = "Cosine", "Compression"

Scores = dict[str, float]
"""By name: "ROUGE-2 recall" and the like, `COSINE` and `COMPRESSION`."""


@dataclass(frozen=True)
class System:
    label: str
    method: str
    settings: Settings


@dataclass(frozen=True)
class Scoring:
    mode: Mode = "ascii"
    stem: bool = True
    limit: int | None = None
    jackknife: bool = False


def score(
    analysis: Analysis, summary: Summary, references: Sequence[str], scoring: Scoring
) -> Scores:
    found = rouge(summary.text, references, **vars(scoring)).scores
    scores = {f"{m} {name}": getattr(found[m], name) for m in METRICS for name in MEASURES}
    return scores | source_scores(analysis, summary._rows)


def source_scores(analysis: Analysis, rows: Sequence[int]) -> Scores:
    """Fung et al.'s measure: the summary's tf-idf cosine with the source, and its share of it."""
    corpus, chosen = analysis._work.corpus, list(rows)
    cosine = unit(corpus.tfidf[chosen].sum(axis=0)) @ unit(corpus.tfidf.sum(axis=0))
    return {
        COSINE: float(cosine),
        COMPRESSION: float(np.sum(corpus.lengths[chosen]) / np.sum(corpus.lengths)),
    }


def score_clusters(
    clusters: Sequence[Cluster], systems: Sequence[System], scoring: Scoring, jobs: int | None
) -> Iterator[list[Scores] | str]:
    """For each cluster in order, each system's scores, or the reason that there are none."""
    work: Callable[[list[Cluster]], list[list[Scores] | str]]
    work = partial(_score_batch, systems=systems, scoring=scoring)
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
    clusters: list[Cluster], systems: Sequence[System], scoring: Scoring
) -> list[list[Scores] | str]:
    analyse = analyser()
    results: list[list[Scores] | str] = []
    for cluster in clusters:
        try:
            analysis = analyse(cluster.documents)
            summaries = (summarize(analysis, cluster.query, s.method, s.settings) for s in systems)
            results.append([score(analysis, s, cluster.references, scoring) for s in summaries])
        except InputError as error:
            results.append(f"{cluster.place or cluster.id}: {error}")
    return results
