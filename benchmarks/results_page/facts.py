"""The share of key facts that each system quotes, and how often a question is called weak."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import groupby
from pathlib import Path
from statistics import fmean, pstdev

from results_page import peers
from results_page.data import FACT_BUDGETS, clusters_in
from results_page.markdown import table
from results_page.variants import BY_WORDS, PAPER, TUNED, systems
from summ_core.evaluation.facts import facts_held
from summ_core.methods import METHODS, MODELS
from summ_core.pipeline import request_for
from summ_core.reading.clusters import Cluster
from summ_core.settings.values import Settings
from summ_core.weak_match import is_weak_match
from summ_core.workspace import workspace_of

Scores = dict[str, list[float]]
"""By system, a percentage for each cluster."""

_SWITCHED = ("S-sLDA `use_topics` off", "S-sLDA `added_features` off", "S-sLDA `breadth` off")
_SHOWN = {
    *(f"{method.label} {variant}" for method in MODELS for variant in (TUNED, BY_WORDS, PAPER)),
    *(method.label for method in METHODS.values() if method not in MODELS),
    *_SWITCHED,
}


def tables(folder: Path, split: str, pool: Executor) -> dict[str, str]:
    """These sets have no test split, so their dev split is reported."""
    sets = {name: _batches(clusters_in(folder / f"{name}-dev.jsonl.gz")) for name in FACT_BUDGETS}
    scores: dict[str, Scores] = {name: defaultdict(list) for name in sets}
    for name, batches in sets.items():
        for batch in pool.map(partial(_score_batch, words=FACT_BUDGETS[name]), batches):
            for system, values in batch.items():
                scores[name][system] += values
    ranked = sorted(scores["facts"], key=lambda system: -fmean(scores["facts"][system]))
    rows = ([system, *(_estimate(own[system]) for own in scores.values())] for system in ranked)
    return {
        "key-facts": table(["System", "Key facts held, %", "Answer found, %"], rows),
        "weak-match": _weak_matches(sets["facts"], sets["answers"]),
    }


def _batches(clusters: Sequence[Cluster]) -> list[list[Cluster]]:
    """Clusters that share their documents, and so their fitted models."""
    return [list(batch) for _, batch in groupby(clusters, key=lambda c: c.documents)]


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
        chosen |= {f"sumy {name}": peers.choose(request, name) for name in peers.NAMES}
        for name, rows in chosen.items():
            quotes = (work.corpus.texts[row] for row in rows)
            scores[name].append(100 * facts_held(quotes, cluster.documents, cluster.facts))
    return scores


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
