"""The files of the data folder."""

import gzip
import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from summ_core.reading.clusters import Cluster, read_clusters
from summ_core.reading.plain import read_bytes
from summ_core.support.errors import InputError

BUDGETS = {"mediqa": 150, "mediqa-mixed": 150, "qmsum": 100, "squality": 250}  # words
FACT_BUDGETS = {"facts": 150, "qasper": 150, "evidence-inference": 60, "answers": 60}
Segments = list[list[str]]


def split_file(folder: Path, name: str, split: str) -> Path:
    """MEDIQA has no dev split, so its train split stands in."""
    own = "train" if split == "dev" and name.startswith("mediqa") else split
    return folder / f"{name}-{own}.jsonl.gz"


def clusters_in(path: Path) -> list[Cluster]:
    """A bad line is an error here: figures from part of a set would mislead."""
    clusters = []
    for cluster in read_clusters(path):
        if isinstance(cluster, InputError):
            raise cluster
        clusters.append(cluster)
    return clusters


def by_documents(clusters: Sequence[Cluster]) -> list[list[Cluster]]:
    """Clusters that share their documents, and so their fitted models."""
    return [list(batch) for _, batch in groupby(clusters, key=lambda c: c.documents)]


def segmented_texts(path: Path) -> list[Segments]:
    return [json.loads(line)["segments"] for line in gzip.decompress(read_bytes(path)).splitlines()]
