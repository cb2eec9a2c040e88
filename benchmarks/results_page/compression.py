"""Fung et al.'s curve: a general summary's cosine with its source, from 1 to 20% of its size."""

from concurrent.futures import Executor
from pathlib import Path

import numpy as np

from results_page import plain_kmeans
from results_page.data import clusters_in
from results_page.markdown import table
from results_page.variants import PAPER, TUNED, variants
from summ_core.evaluation.scoring import COSINE, source_scores
from summ_core.pipeline.catalogue import HMM, METHODS
from summ_core.pipeline.running import request_for, summarize
from summ_core.reading.clusters import Cluster
from summ_core.summarizing.method import Method
from summ_core.summarizing.settings.catalogue import SWITCHES
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.workspace import Workspace, workspace_of
from summ_core.support.arrays import Floats

_PERCENTAGES = (1, 2, 5, 10, 15, 20)


def tables(folder: Path, split: str, pool: Executor) -> dict[str, str]:
    """The Wikinews sets have no references, and so no splits."""
    sets = list(pool.map(_measure, clusters_in(folder / "wikinews.jsonl.gz")))
    means = {system: np.mean([own[system] for own in sets], axis=0) for system in sets[0]}
    header = ["System", *(f"{percentage}%" for percentage in _PERCENTAGES)]
    by_sentences = (
        [system, *(f"{x:.3f}" for x in cosines), f"{lengths.mean():.1f}"]
        for system, (cosines, lengths, _) in means.items()
    )
    by_words = ([system, *(f"{x:.3f}" for x in mean[2])] for system, mean in means.items())
    return {
        "equal-sentences": table([*header, "Words a sentence"], by_sentences),
        "equal-words": table(header, by_words),
    }


def _measure(cluster: Cluster) -> dict[str, Floats]:
    work, systems = workspace_of(cluster.documents), variants(HMM)
    found = {
        f"HMM {variant}": _curves(work, HMM, settings)
        for variant, settings in systems.items()
        if not settings[SWITCHES]
    }
    for preset in (TUNED, PAPER):
        runs = []
        for seed in plain_kmeans.SEEDS:
            with plain_kmeans.with_plain_kmeans(work.corpus, seed) as plain:
                runs.append(_curves(plain, HMM, systems[preset]))
        found[f"HMM {preset}, {plain_kmeans.LABEL}"] = np.mean(runs, axis=0)
    rivals = (METHODS["mead"], METHODS["lead"])
    return found | {rival.label: _curves(work, rival, Settings()) for rival in rivals}


def _curves(work: Workspace, method: Method, settings: Settings) -> Floats:
    """At each percentage: the cosine and sentence length by sentences, and the cosine by words."""
    corpus, words = work.corpus, int(work.corpus.lengths.sum())

    def picks(budget: int) -> list[int]:
        return summarize(
            request_for(work, "", settings.changed(words=budget)), method
        ).run.selection.rows

    order = picks(words)  # with room for everything, the first n picks are an n-sentence summary
    points = []
    for percentage in _PERCENTAGES:
        first = order[: max(1, round(len(corpus) * percentage / 100))]
        fitting = picks(round(words * percentage / 100))
        texts = ("\n".join(corpus.texts[row] for row in rows) for rows in (first, fitting))
        cosines = [source_scores(corpus, text)[COSINE] for text in texts]
        points.append([cosines[0], corpus.lengths[first].mean(), cosines[1]])
    return np.array(points).T
