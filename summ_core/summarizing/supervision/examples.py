"""Clusters as examples to learn from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from summ_core.reading.clusters import Cluster
from summ_core.summarizing.query.reading import Query, read_query
from summ_core.summarizing.request import Request
from summ_core.summarizing.settings.switches import Switch
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.supervision.labels import (
    Labels,
    labels_as_given,
    labels_from_facts,
    labels_from_references,
)
from summ_core.summarizing.weights import WeightTable
from summ_core.summarizing.workspace import Workspace, workspace_of
from summ_core.support.errors import InputError


@dataclass(frozen=True, eq=False)
class Example:
    work: Workspace
    query: Query
    labels: Labels
    importance: float = 1.0
    references: tuple[str, ...] = ()

    def request(self, settings: Settings) -> Request:
        return Request(self.work, self.query, settings)


Learner = Callable[[Sequence[Example]], WeightTable]
"""Gives an empty table if the examples cannot teach it."""


def variants_to_learn(preset: Settings, *switches: Switch) -> list[Settings]:
    """A preset, and the same with each of these off: switches that call for other weights."""
    on = [switch.name for switch in switches if preset.is_on(switch)]
    return [preset, *(preset.changed(switches={name: False}) for name in on)]


def examples_of(
    clusters: Iterable[Cluster], warn: Callable[[str], None], both_signs: bool = True
) -> list[Example]:
    """The clusters that can teach something; together they have importance 1."""
    examples = []
    shared_workspace = cache(workspace_of)  # many clusters ask of the same documents
    for cluster in clusters:
        try:
            work = shared_workspace(cluster.documents)
            query = read_query(work, cluster.query)
            labels = _labels(cluster, work, query, both_signs)
            examples.append(Example(work, query, labels, references=cluster.references))
        except InputError as error:
            warn(f"{cluster.place or cluster.id} is left out: {str(error).rstrip('.')}.")
    return [replace(example, importance=1 / len(examples)) for example in examples]


def _labels(cluster: Cluster, work: Workspace, query: Query, both_signs: bool) -> Labels:
    if cluster.labels:
        labels = labels_as_given(work.corpus, cluster.labels)
        if not labels.values.any():
            raise InputError("all its labels are 0")
        if both_signs and (labels.values.max() <= 0 or labels.values.min() > 0):
            raise InputError("it needs one label above 0 and one that is not")
        return labels
    if cluster.facts:
        return labels_from_facts(work.corpus, cluster.facts, cluster.also, query.relevance)
    if not cluster.references:
        raise InputError("it has neither labels nor references nor facts")
    return labels_from_references(work.corpus, cluster.references, query.relevance)
