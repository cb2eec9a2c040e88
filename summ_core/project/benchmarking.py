"""A cluster file as a piece of work: its scores, and the cluster that is open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from summ_core.evaluation import tables
from summ_core.evaluation.benchmark import Scored
from summ_core.evaluation.outputs import Outputs
from summ_core.evaluation.rouge import mode_for
from summ_core.evaluation.scoring import Scoring
from summ_core.pipeline.side import Side
from summ_core.reading.clusters import Cluster, parse_clusters
from summ_core.summarizing.settings.catalogue import Place
from summ_core.support.errors import InputError
from summ_core.support.lazy import lazy
from summ_core.support.spreadsheet import to_csv

NOTHING_TO_SCORE_BY = (
    "No cluster in this file has a reference summary or key facts to score against. "
    'Add "references": ["…"] to its lines. You can still read its clusters on Compare.'
)


class Pairing(NamedTuple):
    """Which two systems are compared, and by which score."""

    first: str
    second: str
    score: str


class Gap(NamedTuple):
    cluster: str
    first: float
    second: float

    @property
    def difference(self) -> float:
        return self.first - self.second


@dataclass(frozen=True)
class Remark:
    """What a reader made of one cluster."""

    tags: tuple[str, ...] = ()
    note: str = ""
    # What they gave it, which waits here while another cluster is open:
    references: tuple[str, ...] = ()
    brought: tuple[Side, ...] = ()
    by_hand: Mapping[str, Any] = field(default_factory=dict)  # what they kept or rejected
    labels: tuple[tuple[Place, int], ...] = ()


@dataclass(frozen=True, eq=False)
class ClusterFile:
    name: str
    data: bytes = field(repr=False)  # gzipped

    @lazy
    def _parsed(self) -> tuple[dict[str, Cluster], list[str]]:
        clusters: dict[str, Cluster] = {}
        problems = []
        for line in parse_clusters(self.name, self.data):
            if isinstance(line, InputError):
                problems.append(str(line))
            elif clusters.setdefault(str(line.id), line) is not line:
                problems.append(f"{line.place}: the id {line.id} comes again, and is left out.")
        return clusters, problems

    @property
    def clusters(self) -> Mapping[str, Cluster]:
        return self._parsed[0]

    @property
    def problems(self) -> Sequence[str]:
        return self._parsed[1]

    @property
    def can_be_scored(self) -> bool:
        return any(each.references or each.facts for each in self.clusters.values())

    @lazy
    def scoring(self) -> Scoring:
        return Scoring(
            mode_for(text for each in self.clusters.values() for text in each.references)
        )


@dataclass(frozen=True, eq=False)
class BenchmarkWork:
    file: ClusterFile
    outputs: tuple[Outputs, ...] = ()
    # Of the last run:
    systems: tuple[str, ...] = ()
    values: Mapping[str, Any] = field(default_factory=dict)  # its settings
    scored: tuple[Scored, ...] = ()

    @lazy
    def comparison(self) -> tables.Comparison:
        return tables.compare(self.systems, self.scored, self.file.scoring)

    def gaps(self, pairing: Pairing) -> list[Gap]:
        """The clusters on which the first system leads by most come first."""
        first, second, score = pairing
        found = (
            Gap(each.id, each.scores[first][score], each.scores[second][score])
            for each in self.scored
            if score in each.scores.get(first, ()) and score in each.scores.get(second, ())
        )
        return sorted(found, key=lambda gap: -gap.difference)

    def order(self, pairing: Pairing | None) -> list[str]:
        """The clusters as Next and Previous walk them: the table's, or else the file's."""
        gaps = self.gaps(pairing) if pairing else []
        return [gap.cluster for gap in gaps] or list(self.file.clusters)

    def remarks_csv(self, remarks: Mapping[str, Remark]) -> str:
        rows = (
            [name, cluster.query, "; ".join(remarks[name].tags), remarks[name].note]
            for name, cluster in self.file.clusters.items()
            if name in remarks and (remarks[name].tags or remarks[name].note)
        )
        return to_csv(["id", "query", "tags", "note"], rows)
