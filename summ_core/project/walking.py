"""Opening a benchmark, running it, and walking through its clusters."""

import gzip
import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

from summ_core.evaluation.benchmark import Benchmark, Scored, with_distinct_labels
from summ_core.evaluation.facts import KEY_FACTS
from summ_core.evaluation.outputs import Outputs
from summ_core.pipeline.catalogue import METHODS
from summ_core.pipeline.side import DEFAULT_SIDES, Side
from summ_core.project.benchmarking import BenchmarkWork, ClusterFile, Pairing, Remark
from summ_core.project.bringing import without_brought
from summ_core.project.choices import BY_HAND, Project
from summ_core.project.contents import with_documents
from summ_core.project.desk import Change
from summ_core.project.waiting.background import Job
from summ_core.reading.archive import GZIP_SIGNATURE
from summ_core.reading.document import Document
from summ_core.reading.samples import SAMPLE_NAMES, sample
from summ_core.reading.sources import with_distinct_names
from summ_core.summarizing.settings.values import Settings
from summ_core.support.errors import InputError
from summ_core.support.progress import Progress
from summ_core.text.corpus import reading_order

_FIRST_SCORES = ("ROUGE-2 recall", KEY_FACTS)


def cluster_file(name: str, data: bytes) -> ClusterFile:
    file = ClusterFile(name, data if data.startswith(GZIP_SIGNATURE) else gzip.compress(data, 1))
    if not file.clusters:
        raise InputError(" ".join([f"{name} has no clusters.", *file.problems[:1]]))
    return file


def example() -> ClusterFile:
    """Each question of each sample, with its references."""
    clusters = (
        {
            "id": f"{name}-{number}",
            "query": query,
            "documents": [{"id": d.name, "text": _prose(d)} for d in sample(name).documents],
            "references": references,
        }
        for name in SAMPLE_NAMES
        for number, (query, references) in enumerate(sample(name).references.items(), 1)
    )
    lines = "\n".join(map(json.dumps, clusters))
    return cluster_file("The fictional, model-written samples", lines.encode())


def _prose(document: Document) -> str:
    """A cluster file has no way to set a headline aside."""
    return document.text.removeprefix(document.title).lstrip()


def as_benchmark(name: str, data: bytes) -> ClusterFile | None:
    """A file of several clusters, if that is what it is. One cluster is just documents."""
    if not name.lower().removesuffix(".gz").endswith((".jsonl", ".ndjson", ".json")):
        return None
    try:
        file = cluster_file(name, data)
    except InputError:
        return None
    return file if len(file.clusters) > 1 else None


def with_benchmark(project: Project, file: ClusterFile) -> Project:
    """A new piece of work, at the file's first cluster."""
    begun = replace(with_documents(project, ()), benchmark=BenchmarkWork(file))
    return at_cluster(begun, next(iter(file.clusters)))


def with_outputs(project: Project, added: Sequence[Outputs], removed: str = "") -> Project:
    """A file takes the place of an earlier one of its name, whose scores go with it."""
    work = _work(project)
    named = {each.name: each for each in (*work.outputs, *added) if each.name != removed}
    gone = {each.name for each in work.outputs if named.get(each.name) != each}
    changed = _with_scores(project, replace(work, outputs=tuple(named.values())), gone)
    for name in gone:
        changed = without_brought(changed, name)
    return changed if changed.pairing == project.pairing else _with_systems_on_show(changed)


def at_cluster(project: Project, name: str) -> Project:
    """With a cluster's documents, question and references, and the two systems on show."""
    work = _work(project)
    if left := work.file.clusters.get(project.cluster):
        systems = {each.name for each in work.outputs}
        project = with_remark(
            project,
            project.cluster,
            references=tuple(r for r in project.own_references if r not in left.references),
            brought=tuple(side for side in project.brought if side.name not in systems),
            by_hand={key: own for key, own in project.values.items() if key in BY_HAND and own},
            labels=tuple(project.labels.items()),
        )
    cluster, given = work.file.clusters[name], project.remarks.get(name, Remark())
    documents = tuple(with_distinct_names(sorted(cluster.documents, key=reading_order)))
    fresh = with_documents(with_documents(project, ()), documents).asking(cluster.query)
    opened = replace(
        fresh,
        values={**fresh.values, **given.by_hand},
        labels=dict(given.labels),
        brought=given.brought,
        benchmark=work,
        cluster=name,
        pairing=project.pairing,
        remarks=project.remarks,
        key=project.key,  # a walk is one piece of work
    ).with_references([*cluster.references, *given.references])
    return _with_systems_on_show(
        with_remark(opened, name, references=(), brought=(), by_hand={}, labels=())
    )


def _with_systems_on_show(project: Project) -> Project:
    if project.pairing is None:
        return project
    work, systems = _work(project), zip(project.pairing[:2], DEFAULT_SIDES, strict=True)
    sides = tuple(_side(work, system, project.cluster, otherwise) for system, otherwise in systems)
    brought = tuple(dict.fromkeys((*(side for side in sides if side.text), *project.brought)))
    by_hand = {name: value for name, value in project.values.items() if name in BY_HAND}
    values = {**work.values, **by_hand}
    return replace(project, sides=sides, brought=brought, values=values, scope=None)


def neighbours(project: Project) -> tuple[str | None, str, str | None]:
    """The cluster before, where this one stands, and the one after."""
    order = _work(project).order(project.pairing)
    if project.cluster not in order:
        return None, "not scored", order[0]
    at = order.index(project.cluster)
    before, after = order[at - 1] if at else None, next(iter(order[at + 1 :]), None)
    return before, f"{at + 1:,} of {len(order):,}", after


def with_remark(project: Project, name: str, **fields: Any) -> Project:
    remark = replace(project.remarks.get(name, Remark()), **fields)
    remarks = {**project.remarks, name: remark}
    return replace(project, remarks={at: own for at, own in remarks.items() if own != Remark()})


class BenchmarkRun:
    """Scores the clusters in the background, and hands `deliver` the change that adds the scores.

    What it has done when it is stopped counts, unless an earlier run got further.
    """

    def __init__(
        self, project: Project, methods: Sequence[str], deliver: Callable[[Change], object]
    ) -> None:
        work = _work(project)
        self._values = {name: v for name, v in project.values.items() if name not in BY_HAND}
        systems = with_distinct_labels([*map(Side.parse, methods), *work.outputs])
        if not systems:
            raise InputError("Choose a method, or add a file of outputs.")
        settings = Settings(**self._values, trained=project.trained)
        clusters = list(work.file.clusters.values())
        self._benchmark = Benchmark(clusters, systems, settings, work.file.scoring)
        labelled = (each.name for each in systems if isinstance(each, Outputs))
        self._outputs = dict(zip(labelled, work.outputs, strict=True))
        self._scored: list[Scored] = []
        self._deliver = deliver
        self.job = Job(self._score)

    def _score(self, report: Progress) -> None:
        try:
            for scored in self._benchmark.scored():
                self._scored.append(scored)
                report(len(self._scored), len(self._benchmark.clusters))
        finally:
            if self._scored:
                self._deliver(self._joined_to)

    def _joined_to(self, project: Project) -> Project:
        """Outputs may have come and gone since the run began."""
        work, scored = _work(project), tuple(self._scored)
        if len(scored) < len(work.scored):
            raise InputError("The run did not finish, so the scores of the earlier one stay.")
        present = [*map(vars, work.outputs)]
        labels = {
            each.name: label for label, each in self._outputs.items() if vars(each) in present
        }
        outputs = tuple(replace(o, name=labels.get(o.name, o.name)) for o in work.outputs)
        work = BenchmarkWork(work.file, outputs, tuple(self._benchmark.names), self._values, scored)
        gone = self._outputs.keys() - labels.values()
        return _with_scores(replace(project, pairing=None), work, gone)


def _with_scores(project: Project, work: BenchmarkWork, gone: Collection[str]) -> Project:
    """Without those of some systems. If need be, the first two that are left are paired."""
    systems = tuple(name for name in work.systems if name not in gone)
    if not systems:
        return replace(project, benchmark=BenchmarkWork(work.file, work.outputs), pairing=None)
    scored = (
        replace(each, scores={name: own for name, own in each.scores.items() if name not in gone})
        for each in work.scored
    )
    work, pairing = replace(work, systems=systems, scored=tuple(scored)), project.pairing
    if pairing is None or pairing.first in gone or pairing.second in gone:
        names = list(work.comparison.estimates)
        scores = work.comparison.estimates[names[0]]
        score = next(name for name in (*_FIRST_SCORES, *scores) if name in scores)
        pairing = Pairing(names[0], names[:2][-1], score)
    return replace(project, benchmark=work, pairing=pairing)


def _side(work: BenchmarkWork, system: str, cluster: str, otherwise: Side) -> Side:
    """A system as a side. One that has nothing for this cluster gives way to a model."""
    for outputs in work.outputs:
        if outputs.name == system:
            text = outputs.summaries.get(cluster, "")
            return Side.outside(system, text) if text.strip() else otherwise
    return Side.parse(system) if system.partition(":")[0] in METHODS else otherwise


def _work(project: Project) -> BenchmarkWork:
    if project.benchmark is None:
        raise InputError("No benchmark is open.")
    return project.benchmark
