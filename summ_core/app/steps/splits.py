"""MKM's splits: of the documents into stories, or of a story into themes."""

import numpy as np
from markupsafe import Markup

from summ_core.app.html import bands, parts
from summ_core.app.html.summaries import counted
from summ_core.app.html.templating import joined
from summ_core.app.steps.frame import Frame, Replay, figure
from summ_core.mkm_hmm.mkm import WORTHWHILE, Clustering, Split
from summ_core.project.groups import labelled_groups, letter
from summ_core.project.results import ProjectResults
from summ_core.summarizing.settings.switches import PASSAGES
from summ_core.support.arrays import Ints

_DOCUMENTS = 10  # on show


def replay(results: ProjectResults, story: int | None) -> Replay:
    """With no story, the clustering of the documents."""
    corpus, fit = results.corpus, results.theme_fit
    if story is None:
        clustering, rows, units = fit.clustering, np.arange(len(corpus)), corpus.document
        noun = "document"
    else:
        own = fit.stories[story]
        clustering, rows, units = own.clustering, own.rows, own.units
        noun = "passage" if results.hmm.request.settings.is_on(PASSAGES) else "paragraph"

    def frame(step: int) -> Frame:
        if step == 0:
            items = len(clustering.labels)
            return _whole(
                clustering, noun, _picture(results, rows, np.zeros(items, int)[units], [])
            )
        split = clustering.splits[step - 1]
        seeds = [int(rows[np.argmax(units == unit)]) for unit in split.pair]
        picture = _picture(results, rows, split.labels[units], seeds)
        return Frame(_said(clustering, split, noun), _hartigan(split), picture)

    return Replay(len(clustering.splits) + 1, frame)


def _whole(clustering: Clustering, noun: str, picture: Markup) -> Frame:
    items, formula = counted(len(clustering.labels), noun), "scatter W = Σ |x − its centroid|²"
    if not clustering.splits:
        said = f"MKM starts with {items} in one cluster, and here that is also where it ends."
        return Frame(said, [formula, "clusters k = 1"], picture)
    scatter = f"W_1 = {figure(clustering.splits[0].scatter_before)}"
    return Frame(f"MKM starts with all {items} in one cluster.", [formula, scatter], picture)


def _said(clustering: Clustering, split: Split, noun: str) -> str:
    kept = int(clustering.labels.max()) + 1
    if split.clusters > kept:
        fate = f"it gains no more than chance, so MKM will go back to {counted(kept, 'cluster')}"
    elif split.hartigan > WORTHWHILE:
        fate = "the gain is worth it"
    else:
        fate = f"it gains little, but is on the way to the {kept} clusters that are needed"
    return (
        f"Cluster {letter(split.cluster)} is the widest, so its two farthest {noun}s (cosine "
        f"{split.cosine:.2f}) seed a split, and k-means settles; {fate}."
    )


def _hartigan(split: Split) -> list[str]:
    before, after = figure(split.scatter_before), figure(split.scatter)
    return [
        f"gain = (W_{{k−1}} − W_k) × (n − k) ÷ W_k, which is worthwhile above {WORTHWHILE}",
        f"({before} − {after}) × ({len(split.labels)} − {split.clusters}) ÷ {after} "
        f"= {figure(split.hartigan)}",
    ]


def _picture(results: ProjectResults, rows: Ints, clusters: Ints, seeds: list[int]) -> Markup:
    corpus, count = results.corpus, int(clusters.max()) + 1
    labels = np.full(len(corpus), count)  # other stories' sentences stand apart
    labels[rows] = clusters
    groups = labelled_groups("cluster", corpus, labels, count + 1)
    wanted = dict.fromkeys(corpus.document[[*seeds, *rows]].tolist())
    lines = [
        [
            parts.titled(corpus.documents[document].name),
            bands.in_order(groups, labels, corpus.rows_of(document)),
        ]
        for document in sorted(list(wanted)[:_DOCUMENTS])
    ]
    openings = joined(
        parts.quote(
            results.hmm.quotation(row), row, [f"{groups.title(groups.of[row])} begins here"]
        )
        for row in seeds
    )
    key = parts.legend(groups, np.unique(clusters).tolist())
    return parts.halves(parts.table([], lines, widths=(36, 64)), key + openings)
