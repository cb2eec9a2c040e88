"""Li and Li's tables and the ablations: ROUGE of every system on the four corpora."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import cache, partial
from pathlib import Path
from statistics import fmean

from results_page import oracle, peers
from results_page.data import BUDGETS, by_documents, clusters_in, split_file
from results_page.markdown import table
from results_page.variants import BARE_RANKER, BY_WORDS, PAPER, TUNED, systems, variants
from summ_core.evaluation.rouge import METRICS, rouge
from summ_core.evaluation.statistics import paired_test
from summ_core.pipeline.catalogue import METHODS, MODELS
from summ_core.pipeline.result import reading_rows
from summ_core.pipeline.running import request_for
from summ_core.reading.clusters import Cluster
from summ_core.summarizing.features.catalogue import FEATURES
from summ_core.summarizing.method import Method
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.workspace import Workspace, workspace_of

Scores = dict[tuple[str, str], list[float]]
"""By system and measure, a percentage for each cluster."""

_FLAWS = ("states_nothing", "dangling")
_ORACLE = "Oracle"
_SSLDA = f"S-sLDA {TUNED}"
_SHOWN = [
    *(f"{method.label} {preset}" for method in MODELS for preset in (TUNED, BY_WORDS, PAPER)),
    *(method.label for method in METHODS.values() if method not in MODELS),
    *(f"sumy {name}" for name in peers.NAMES),
    BARE_RANKER,
    _ORACLE,
]
# Orders by ROUGE-2 that hold in both years of Li and Li's tables.
_CLAIMS = [
    *((_SSLDA, rival) for rival in ("HybHSum", "HierSum", "KLSum", "LDA")),
    *((_SSLDA, rival) for rival in ("Manifold", "SVM", "MEAD", "LexRank")),
    (f"S-sLDA {PAPER}", "SVM"),
    (f"S-sLDA {PAPER}", "LexRank"),
    ("HybHSum", "HierSum"),
    ("HierSum", "KLSum"),
    ("KLSum", "LDA"),
    ("Manifold", "LexRank"),
    ("SVM", "MEAD"),
    ("MEAD", "LexRank"),
]


def tables(folder: Path, split: str, pool: Executor) -> dict[str, str]:
    sets = {name: clusters_in(split_file(folder, name, split)) for name in BUDGETS}
    scores = {name: _score_set(clusters, BUDGETS[name], pool) for name, clusters in sets.items()}
    return {
        "overview": _overview(scores),
        "rankings": _rankings(scores),
        "readability": _readability(scores),
        **{f"ablation-{method.name}": _ablation(scores, method) for method in MODELS},
    }


def _score_set(clusters: Sequence[Cluster], words: int, pool: Executor) -> Scores:
    batches = by_documents(clusters)
    scores: Scores = defaultdict(list)
    for batch in pool.map(partial(_score_batch, words=words), batches):
        for key, values in batch.items():
            scores[key] += values
    return dict(scores)


def _score_batch(clusters: Sequence[Cluster], words: int) -> Scores:
    """Clusters that share their documents, and so their fitted models."""
    work = workspace_of(clusters[0].documents)
    corpus, general = work.corpus, request_for(work, "", Settings())
    measure = cache(rouge)  # many variants choose the same summary
    scores: Scores = defaultdict(list)
    for system, cluster, rows in _choices(work, clusters, words):
        text = "\n".join(corpus.texts[row] for row in reading_rows(corpus, rows))
        for metric, score in measure(text, cluster.references).scores.items():
            scores[system, metric].append(100 * score.recall)
        for flaw in _FLAWS:
            scores[system, flaw].append(100 * FEATURES[flaw].column(general)[rows].mean())
    return scores


def _choices(
    work: Workspace, clusters: Sequence[Cluster], words: int
) -> Iterator[tuple[str, Cluster, list[int]]]:
    for cluster in clusters:
        request = request_for(work, cluster.query, Settings(words=words))
        for name, (method, own) in systems().items():
            yield name, cluster, method.summarize(request.changed(**own.given)).selection.rows
        yield _ORACLE, cluster, oracle.choose(request, cluster.references)
        for name in peers.NAMES:
            yield f"sumy {name}", cluster, peers.choose(request, name)


def _overview(scores: dict[str, Scores]) -> str:
    ranked = sorted(_SHOWN, key=lambda system: -_overall(scores, system))
    others = [metric for metric in METRICS if metric != "ROUGE-2"]
    rows = (
        [s, *_against(scores, s, _SSLDA), *(f"{_overall(scores, s, m):.2f}" for m in others)]
        for s in ranked
    )
    return table(["System", *scores, "Geometric mean", *others], rows)


def _ablation(scores: dict[str, Scores], method: Method) -> str:
    label = method.label
    unseen = (variant for variant in variants(method) if f"{label} {variant}" not in _SHOWN)
    rows = ([v, *_against(scores, f"{label} {v}", f"{label} {TUNED}")] for v in unseen)
    return table([label, *scores, "Geometric mean"], rows)


def _rankings(scores: dict[str, Scores]) -> str:
    words = {1: "holds", 0: "no clear gap", -1: "**reversed**"}
    rows = (
        [f"{better} over {worse}", *(words[_verdict(s, better, worse)] for s in scores.values())]
        for better, worse in _CLAIMS
    )
    return table(["In the paper", *scores], rows)


def _readability(scores: dict[str, Scores]) -> str:
    def share(system: str, flaw: str) -> str:
        return f"{fmean(fmean(own[system, flaw]) for own in scores.values()):.1f}"

    shown = [system for system in _SHOWN if not system.startswith("sumy")]
    rows = ([system, *(share(system, flaw) for flaw in _FLAWS)] for system in shown)
    return table(["System", "State nothing, %", "Lean on the sentence before, %"], rows)


def _against(scores: dict[str, Scores], system: str, base: str) -> list[str]:
    """ROUGE-2 on each set, marked where it differs from the base's, and over all sets."""
    marks = {1: " ▲", 0: "", -1: " ▼"}
    cells = [
        f"{fmean(own[system, 'ROUGE-2']):.2f}{marks[_verdict(own, system, base)]}"
        for own in scores.values()
    ]
    return [*cells, f"{_overall(scores, system):.2f}"]


def _overall(scores: dict[str, Scores], system: str, metric: str = "ROUGE-2") -> float:
    means = [fmean(own[system, metric]) for own in scores.values()]
    return float(math.prod(means) ** (1 / len(means)))


def _verdict(scores: Scores, system: str, other: str) -> int:
    """1 if the system's ROUGE-2 is higher with p < 0.05, −1 if it is lower, else 0."""
    own, others = scores[system, "ROUGE-2"], scores[other, "ROUGE-2"]
    return 0 if paired_test(own, others) >= 0.05 else 1 if sum(own) > sum(others) else -1
