"""`summlens batch`: one summary for each cluster of a file."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from summ_core.cli.options import add_settings, good_clusters, settings_from, warn
from summ_core.errors import InputError
from summ_core.methods.registry import METHODS
from summ_core.pipeline import analyser, summarize


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("clusters", type=Path, metavar="CLUSTERS.jsonl")
    parser.add_argument("--method", choices=METHODS, default="sslda", help="default: sslda")
    add_settings(parser)


def run(args: argparse.Namespace) -> int:
    settings, analyse, status = settings_from(args), analyser(), 1
    for cluster in good_clusters(args.clusters):
        result: dict[str, Any] = {"id": cluster.id, "sentences": []}
        try:
            work = analyse(cluster.documents)._work
            summary = summarize(work, cluster.query, args.method, settings)
        except InputError as error:
            warn(f"Cluster {cluster.id}: {error}")
            result["error"] = str(error)
        else:
            result |= {"sentences": [*map(asdict, summary.sentences)], "warnings": summary.notes}
            status = 0
        print(json.dumps(result), flush=True)
    return status
