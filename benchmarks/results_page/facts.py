"""The share of key facts that each system quotes, and how often a question is called weak."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from statistics import fmean, pstdev
from typing import Any

from results_page.data import FACT_BUDGETS, by_documents, clusters_in
from results_page.markdown import table
from results_page.variants import BARE_RANKER, BY_WORDS, NO_RERANKER, PAPER, TUNED, systems
from summ_core.evaluation.facts import facts_held
from summ_core.pipeline.catalogue import HMM, METHODS, MODELS, SSLDA
from summ_core.pipeline.running import request_for, summarize
from summ_core.reading.clusters import Cluster
from summ_core.summarizing.method import Method
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.weak_match import is_weak_match
from summ_core.summarizing.workspace import workspace_of

Scores = dict[str, list[float]]
"""By system, a percentage for each cluster."""

_SHOWN = {
    *(
        f"{method.label} {variant}"
        for method in MODELS
        for variant in (TUNED, NO_RERANKER, BY_WORDS, PAPER)
    ),
    *(method.label for method in METHODS.values() if method not in MODELS),
    BARE_RANKER,
}
_CONTRASTS: dict[str, list[tuple[Method, dict[str, Any]]]] = {
    "that change between K = 2 and K = 20": [(SSLDA, {"topics": 2}), (SSLDA, {"topics": 20})],
    "that change without the topics": [(SSLDA, {}), (SSLDA, {"switches": {"use_topics": False}})],
    "that change between 2 and 8 themes": [(HMM, {"themes": 2}), (HMM, {"themes": 8})],
    "of S-sLDA that the HMM lacks": [(SSLDA, {}), (HMM, {})],
}


def tables(folder: Path, split: str, pool: Executor) -> dict[str, str]:
    """These sets have no test split, so their dev split is reported."""
    sets = {
        name: by_documents(clusters_in(folder / f"{name}-dev.jsonl.gz")) for name in FACT_BUDGETS
    }
    scores: dict[str, Scores] = {name: defaultdict(list) for name in sets}
    for name, batches in sets.items():
        for batch in pool.map(partial(_score_batch, words=FACT_BUDGETS[name]), batches):
            for system, values in batch.items():
                scores[name][system] += values
    ranked = sorted(scores["facts"], key=lambda name: -sum(fmean(s[name]) for s in scores.values()))
    rows = ([system, *(_estimate(own[system]) for own in scores.values())] for system in ranked)
    return {
        "key-facts": table(["System", "News", "Papers", "Trials", "Factual questions"], rows),
        "mechanisms": _mechanisms(sets["facts"]),
        "weak-match": _weak_matches(sets["facts"], sets["answers"]),
    }


def _score_batch(clusters: Sequence[Cluster], words: int) -> Scores:
    work = workspace_of(clusters[0].documents)
    scores: Scores = defaultdict(list)
    for cluster in clusters:
        request = request_for(work, cluster.query, Settings(words=words))
        chosen = {
            name: method.summarize(request.changed(**own.given)).selection.rows
            for name, (method, own) in systems().items()
            if name in _SHOWN
        }
        for name, rows in chosen.items():
            quotes = (work.corpus.texts[row] for row in rows)
            scores[name].append(100 * facts_held(quotes, cluster.documents, cluster.facts))
    return scores


def _mechanisms(stories: list[list[Cluster]]) -> str:
    """How many of a summary's sentences each model's own mechanism decides."""
    shares: Scores = defaultdict(list)
    for story in stories:
        work = workspace_of(story[0].documents)
        for request in (request_for(work, cluster.query, Settings()) for cluster in story):
            for what, runs in _CONTRASTS.items():
                first, second = (set(summarize(request.changed(**v), m).rows) for m, v in runs)
                shares[what].append(100 * len(first - second) / len(first))
            for method in MODELS:
                places = {(work.corpus.document[r], r) for r in summarize(request, method).rows}
                joined = (bool({(d, r - 1), (d, r + 1)} & places) for d, r in places)
                shares[f"of {method.label} that adjoin another"].append(100 * fmean(joined))
    return table(["Picks", "%"], ([what, f"{fmean(each):.0f}"] for what, each in shares.items()))


def _estimate(values: Sequence[float]) -> str:
    return f"{fmean(values):.1f} ± {pstdev(values) / len(values) ** 0.5:.1f}"


def _weak_matches(stories: list[list[Cluster]], encyclopedia: list[list[Cluster]]) -> str:
    """Each story is asked its own questions, the other stories', and those on Wikipedia."""
    called: dict[str, Scores] = defaultdict(lambda: defaultdict(list))
    for story in stories:
        work = workspace_of(story[0].documents)
        asked = {
            "Its own": [story],
            "Another story's": [other for other in stories if other is not story],
            "On another subject": encyclopedia,
        }
        for kind, batches in asked.items():
            for query in (cluster.query for batch in batches for cluster in batch):
                for match in ("meaning", "words"):
                    request = request_for(work, query, Settings(match=match))
                    called[kind][match].append(100 * is_weak_match(request))
    rows = ([kind, *(f"{fmean(v):.0f}" for v in own.values())] for kind, own in called.items())
    return table(["Question", "Called weak by meaning, %", "By words, %"], rows)
