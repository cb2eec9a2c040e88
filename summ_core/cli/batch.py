"""`summlens batch`: one summary for each cluster of a file."""

import argparse
import json
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Any

from summ_core.cli.options import add_settings, good_clusters, only_method, settings_from, warn
from summ_core.pipeline.catalogue import METHODS, SSLDA, method_named
from summ_core.pipeline.result import says_otherwise
from summ_core.pipeline.running import request_for, summarize
from summ_core.pipeline.side import Side
from summ_core.summarizing.workspace import workspace_of
from summ_core.support.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("clusters", type=Path, metavar="CLUSTERS.jsonl")
    parser.add_argument(
        "--method",
        action="append",
        metavar="NAME[:PRESET]",
        help=f"one of {', '.join(METHODS)} (default: sslda)",
    )
    add_settings(parser)


def run(args: argparse.Namespace) -> int:
    side = Side.parse(only_method(args, SSLDA.name))
    settings, status = side.settings(settings_from(args)), 1
    work_for = lru_cache(2)(workspace_of)  # clusters in a row often ask of the same documents
    for cluster in good_clusters(args.clusters):
        result: dict[str, Any] = {"id": cluster.id, "sentences": []}
        try:
            request = request_for(work_for(cluster.documents), cluster.query, settings)
            summary = summarize(request, method_named(side.method))
        except InputError as error:
            warn(f"Cluster {cluster.id}: {error}")
            result["error"] = str(error)
        else:
            notes = [*summary.notes, *map(says_otherwise, summary.conflicts(summary.rows))]
            result |= {"sentences": [*map(asdict, summary.sentences)], "warnings": notes}
            result["weak_match"] = summary.weak_match
            status = 0
        print(json.dumps(result), flush=True)
    return status
