"""What each feature buys: it is taken out, and the others are learned again."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from statistics import fmean, geometric_mean

from results_page.data import BUDGETS, FACT_BUDGETS, by_documents, clusters_in, split_file
from results_page.markdown import table
from summ_core.evaluation.facts import facts_held
from summ_core.evaluation.rouge import rouge
from summ_core.evaluation.training.adapting import new_to_the_adapter
from summ_core.pipeline.catalogue import SSLDA
from summ_core.pipeline.running import request_for, summarize
from summ_core.reading.clusters import Cluster
from summ_core.sslda.method import feature_names
from summ_core.sslda.tuned import LOG_ODDS
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.supervision.choice import learn_choice
from summ_core.summarizing.supervision.examples import examples_of
from summ_core.summarizing.weights import shipped
from summ_core.summarizing.workspace import workspace_of

_MATCHES = ("meaning", "words")
_NONE = "none"


def tables(folder: Path, split: str, pool: Executor) -> dict[str, str]:
    """Features are chosen, so they are always scored on dev."""
    examples = [
        replace(example, importance=source["counted"] * example.importance)
        for source in shipped()._training["data"]
        for example in examples_of(clusters_in(folder / source["file"]), print)
    ]
    runs = {}
    for match, usable in zip(_MATCHES, (new_to_the_adapter(examples), examples), strict=True):
        names = feature_names(settings := Settings(match=match))
        for gone in (_NONE, *names):
            kept = [name for name in names if name != gone]
            learned = dict(zip(kept, learn_choice(usable, settings, kept)[0], strict=True))
            weights = {SSLDA.weight_name(n): round(learned.get(n, 0) / LOG_ODDS, 2) for n in names}
            runs[match, gone] = settings.changed(weights=weights)

    means = {}
    for name, words in (FACT_BUDGETS | BUDGETS).items():
        batches = by_documents(clusters_in(split_file(folder, name, "dev")))
        score = partial(_scores, runs=[each.changed(words=words) for each in runs.values()])
        found = [scores for batch in pool.map(score, batches) for scores in batch]
        means[name] = dict(zip(runs, map(fmean, zip(*found, strict=True)), strict=True))

    def cells(run: tuple[str, str]) -> list[str]:
        if run not in runs:
            return ["", ""]
        held = fmean(means[name][run] for name in FACT_BUDGETS)
        return [f"{held:.1f}", f"{geometric_mean(means[n][run] or 1e-9 for n in BUDGETS):.2f}"]

    gone_names = (gone for match, gone in runs if match == _MATCHES[0])
    rows = (
        [gone if gone == _NONE else f"`{gone}`", *(c for m in _MATCHES for c in cells((m, gone)))]
        for gone in gone_names
    )
    header = ["Taken out", "Key facts, %", "ROUGE-2", "By words: key facts, %", "ROUGE-2"]
    return {"features": table(header, rows)}


def _scores(clusters: Sequence[Cluster], runs: Sequence[Settings]) -> list[list[float]]:
    work = workspace_of(clusters[0].documents)

    @cache
    def score(number: int, text: str) -> float:
        cluster = clusters[number]
        if cluster.facts:
            return 100 * facts_held(text.splitlines(), cluster.documents, cluster.facts)
        return 100 * rouge(text, cluster.references).scores["ROUGE-2"].recall

    return [
        [score(n, summarize(request_for(work, c.query, each), SSLDA).text) for each in runs]
        for n, c in enumerate(clusters)
    ]
