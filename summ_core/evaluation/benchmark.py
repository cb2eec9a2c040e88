"""Score methods and outside outputs over many clusters, on all cores."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from pathlib import Path

from threadpoolctl import threadpool_limits

from summ_core.evaluation.outputs import Outputs
from summ_core.evaluation.scoring import Scores, Scoring, score_against
from summ_core.meaning.runtime import use_one_thread
from summ_core.pipeline import plugins
from summ_core.pipeline.catalogue import method_named
from summ_core.pipeline.running import request_for, summarize
from summ_core.pipeline.side import Side
from summ_core.reading.clusters import Cluster
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.workspace import Workspace, workspace_of
from summ_core.support.errors import InputError

System = Side | Outputs
_MOST_PROCESSES = 61  # that Windows can wait for


@dataclass(frozen=True)
class Scored:
    """One cluster."""

    id: str
    scores: dict[str, Scores]  # by system; one that gave no summary has none
    problems: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Benchmark:
    clusters: Sequence[Cluster]
    systems: Sequence[System]
    settings: Settings
    scoring: Scoring

    @property
    def names(self) -> list[str]:
        return [str(system) for system in self.systems]

    @property
    def problems(self) -> list[str]:
        """What is wrong with the outside outputs."""
        files = (system for system in self.systems if isinstance(system, Outputs))
        return [
            text for file in files for text in (*file.problems, *file.mismatches(self.clusters))
        ]

    def scored(self, jobs: int | None = 1) -> Iterator[Scored]:
        """Each cluster in order. None is a process for each core."""
        # Queries on the same documents go to one process, which fits the models once.
        parts = [self._part(list(own)) for _, own in groupby(self.clusters, lambda c: c.documents)]
        processes = min(jobs or os.cpu_count() or 1, len(parts), _MOST_PROCESSES)
        if processes <= 1:
            yield from (scored for part in parts for scored in _score_part(part))
            return
        import multiprocessing  # which every command would otherwise wait for
        from concurrent.futures import ProcessPoolExecutor

        spawn = multiprocessing.get_context("spawn")
        with ProcessPoolExecutor(processes, spawn, _begin, (plugins.LOADED,)) as pool:
            yield from (scored for done in pool.map(_listed, parts) for scored in done)

    def _part(self, clusters: list[Cluster]) -> "Benchmark":
        """With only these clusters' outputs, for a part is copied to a process."""
        ids = [str(cluster.id) for cluster in clusters]
        systems = [
            Outputs(each.name, {i: each.summaries[i] for i in ids if i in each.summaries})
            if isinstance(each, Outputs)
            else each
            for each in self.systems
        ]
        return replace(self, clusters=clusters, systems=systems)


def with_distinct_labels(systems: Sequence[System]) -> list[System]:
    """A file of outputs that is named as another system gets a number."""
    named: dict[str, System] = {str(each): each for each in systems if isinstance(each, Side)}
    for each in systems:
        if isinstance(each, Outputs):
            names = (each.name, *(f"{each.name} ({n})" for n in range(2, len(systems) + 2)))
            name = next(name for name in names if name not in named)
            named[name] = replace(each, name=name)
    return list(named.values())


def _score_part(part: Benchmark) -> Iterator[Scored]:
    work_for: Callable[..., Workspace] = cache(workspace_of)
    for cluster in part.clusters:
        scores, problems = {}, []
        for system in part.systems:
            try:
                if found := _score(part, system, cluster, work_for(cluster.documents)):
                    scores[str(system)] = found
            except InputError as error:
                problems.append(f"{cluster.place or cluster.id}: {error}")
        yield Scored(str(cluster.id), scores, tuple(dict.fromkeys(problems)))


def _score(part: Benchmark, system: System, cluster: Cluster, work: Workspace) -> Scores | None:
    if isinstance(system, Side):
        request = request_for(work, cluster.query, system.settings(part.settings))
        text: str | None = summarize(request, method_named(system.method)).text
    else:
        text = system.summaries.get(str(cluster.id))
    return None if text is None else score_against(cluster, text, work.corpus, part.scoring)


def _listed(part: Benchmark) -> list[Scored]:
    return list(_score_part(part))


def _begin(paths: list[Path]) -> None:
    """In each process. Together they fill the cores, so each keeps to one."""
    use_one_thread()
    threadpool_limits(1)
    for path in paths:
        with suppress(plugins.PluginError):  # it has been reported once
            plugins.load_plugin(path)
