"""Another system's summaries of a cluster file: JSON Lines, one cluster a line."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from summ_core.reading.archive import Allowance, gunzip
from summ_core.reading.clusters import Cluster
from summ_core.reading.plain import decode
from summ_core.support.errors import InputError
from summ_core.support.wording import few


@dataclass(frozen=True, eq=False)
class Outputs:
    name: str
    summaries: Mapping[str, str]  # by the cluster's id, as text
    problems: tuple[str, ...] = ()  # of single lines, which were passed over

    def __str__(self) -> str:
        return self.name

    def mismatches(self, clusters: Sequence[Cluster]) -> list[str]:
        """The ids that it lacks, and those that no cluster has."""
        ids = dict.fromkeys(str(cluster.id) for cluster in clusters)
        found = {
            "has no summary for these ids": [i for i in ids if i not in self.summaries],
            "has unknown ids, which no cluster has": [i for i in self.summaries if i not in ids],
        }
        return [f"{self.name} {what}: {few(own)}." for what, own in found.items() if own]


def parse_outputs(file: str, data: bytes) -> Outputs:
    """Each line is {"id", "summary"}, or what `summlens batch` prints."""
    summaries: dict[str, str] = {}
    problems = []
    lines = decode(file, gunzip(file, data, Allowance())).split("\n")
    for number, line in enumerate(lines, start=1):
        try:
            if line.strip():
                _add(summaries, json.loads(line))
        except json.JSONDecodeError as error:
            problems.append(f"{file}, line {number}: not valid JSON ({error.msg}).")
        except (ValueError, RecursionError) as error:
            problems.append(f"{file}, line {number}: {error}.")
    if not summaries:
        raise InputError(" ".join([f"{file} has no summaries.", *problems[:1]]))
    name = file.removesuffix(".gz").removesuffix(".jsonl").removesuffix(".json")
    return Outputs(name, summaries, tuple(problems))


def _add(summaries: dict[str, str], row: Any) -> None:
    if not isinstance(row, dict) or not isinstance(row.get("id"), str | int):
        raise ValueError('expected an object with an "id"')
    if str(row["id"]) in summaries:
        raise ValueError(f"the id {row['id']} comes again, and its first summary is used")
    summary = row.get("summary", row.get("sentences"))
    lines = summary if isinstance(summary, list) else [summary]
    texts: list[Any] = [line.get("text") if isinstance(line, dict) else line for line in lines]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError('expected text under "summary", or a list under "sentences"')
    if "error" not in row:  # `batch` could not summarize this cluster
        summaries[str(row["id"])] = "\n".join(texts).encode(errors="replace").decode()
