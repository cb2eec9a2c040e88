"""Opening a benchmark, running it, and walking through its clusters."""

import gzip
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from summ_core.errors import InputError
from summ_core.evaluation.benchmark import Benchmark, Scored, with_distinct_labels
from summ_core.evaluation.facts import KEY_FACTS
from summ_core.evaluation.outputs import Outputs
from summ_core.method import METHODS
from summ_core.project.background import Job, Report
from summ_core.project.benchmarking import BenchmarkWork, ClusterFile, Pairing, Remark
from summ_core.project.choices import BY_HAND, Project, new_key
from summ_core.project.contents import with_documents
from summ_core.reading.archive import GZIP_SIGNATURE
from summ_core.reading.sources import with_distinct_names
from summ_core.settings.values import Settings
from summ_core.side import DEFAULT_SIDES, Side
from summ_core.text.corpus import reading_order

_FIRST_SCORES = ("ROUGE-2 recall", KEY_FACTS)


def cluster_file(name: str, data: bytes) -> ClusterFile:
    file = ClusterFile(name, data if data.startswith(GZIP_SIGNATURE) else gzip.compress(data, 1))
    if not file.clusters:
        raise InputError(" ".join([f"{name} has no clusters.", *file.problems[:1]]))
    return file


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
    begun = replace(project, benchmark=BenchmarkWork(file), pairing=None, remarks={}, key=new_key())
    return at_cluster(begun, next(iter(file.clusters)))


def with_outputs(project: Project, added: Sequence[Outputs], removed: str = "") -> Project:
    """A file takes the place of an earlier one of its name."""
    work = _work(project)
    named = {each.name: each for each in (*work.outputs, *added) if each.name != removed}
    return replace(project, benchmark=replace(work, outputs=tuple(named.values())))


def at_cluster(project: Project, name: str) -> Project:
    """With a cluster's documents, question and references, and the two systems on show."""
    work = _work(project)
    cluster = work.file.clusters[name]
    documents = tuple(with_distinct_names(sorted(cluster.documents, key=reading_order)))
    opened = with_documents(with_documents(project, ()), documents)
    opened = replace(
        opened,
        query=cluster.query,
        references=(),
        benchmark=work,
        cluster=name,
        pairing=project.pairing,
        remarks=project.remarks,
        key=project.key,  # a walk is one piece of work, and pushes no other out of the recent
    ).with_references(cluster.references)
    if project.pairing is None:
        return opened
    systems = zip(project.pairing[:2], DEFAULT_SIDES, strict=True)
    sides = tuple(_side(work, system, name, otherwise) for system, otherwise in systems)
    brought = tuple(dict.fromkeys(side for side in sides if side.text))
    return replace(opened, sides=sides, brought=brought, values=work.values, scope=None)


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
    """Scores the clusters in the background. What it has done when it is stopped counts."""

    def __init__(self, project: Project, methods: Sequence[str]) -> None:
        work = _work(project)
        self._values = {name: v for name, v in project.values.items() if name not in BY_HAND}
        systems = with_distinct_labels([*map(Side.parse, methods), *work.outputs])
        if not systems:
            raise InputError("Choose a method, or add a file of outputs.")
        settings = Settings(**self._values, trained=project.trained)
        clusters = list(work.file.clusters.values())
        self._benchmark = Benchmark(clusters, systems, settings, work.file.scoring)
        self._scored: list[Scored] = []
        self.job = Job(self._score)

    def _score(self, report: Report) -> None:
        for scored in self._benchmark.scored():
            self._scored.append(scored)
            report(len(self._scored), len(self._benchmark.clusters))

    def joined_to(self, project: Project) -> Project:
        """With its scores, and its first two systems paired."""
        names, scored = tuple(self._benchmark.names), tuple(self._scored)
        outputs = tuple(each for each in self._benchmark.systems if isinstance(each, Outputs))
        work = BenchmarkWork(_work(project).file, outputs, names, self._values, scored)
        systems = list(work.comparison.estimates)
        scores = work.comparison.estimates[systems[0]]
        score = next(name for name in (*_FIRST_SCORES, *scores) if name in scores)
        return replace(project, benchmark=work, pairing=Pairing(systems[0], systems[:2][-1], score))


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
