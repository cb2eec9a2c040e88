"""What `train` and `adapt` have in common: cluster files as examples."""

import argparse
import hashlib
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from summ_core.cli.options import good_clusters, warn
from summ_core.summarizing.supervision.examples import Example, examples_of
from summ_core.support.errors import InputError


def add_clusters(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "clusters",
        nargs="+",
        type=Path,
        metavar="CLUSTERS.jsonl",
        help='clusters with "labels", "facts" or "references"; a file counts each time it is named',
    )
    parser.add_argument("--description", metavar="TEXT", help="what the data is, and whose")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for what is random")


def examples_from(
    paths: Sequence[Path], both_signs: bool = True
) -> tuple[list[Example], list[dict[str, Any]]]:
    """Also a record of each file."""
    examples, sources = [], []
    for path, times in Counter(paths).items():
        clusters = list(good_clusters(path))
        usable = examples_of(clusters, warn, both_signs)
        if not usable:
            raise InputError(f"{path} has no cluster to learn from.")
        examples += [replace(each, importance=times * each.importance) for each in usable]
        digest = hashlib.sha256(repr([(c.id, c.query) for c in clusters]).encode()).hexdigest()
        record = {"file": path.name, "clusters": len(usable), "queries_sha256": digest[:16]}
        sources.append(record | {"counted": times})
    return examples, sources


def tell(progress: str) -> None:
    print(progress, file=sys.stderr)
