"""`summlens segment`: the trained HMM's Viterbi path through each cluster."""

import argparse
import json
from pathlib import Path

from summ_core.api import analyse
from summ_core.cli.options import add_settings, good_clusters, settings_from, warn
from summ_core.errors import InputError
from summ_core.mkm_hmm.method import lowered_counts
from summ_core.mkm_hmm.tuned import themes_of
from summ_core.text.corpus import build_corpus


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("clusters", type=Path, metavar="CLUSTERS.jsonl")
    add_settings(parser)


def run(args: argparse.Namespace) -> int:
    settings, status = settings_from(args), 1
    for cluster in good_clusters(args.clusters):
        try:
            analysis = analyse(cluster.documents)
        except InputError as error:
            notes = [f"{error} Every sentence gets theme 0."]
            themes = [[0] * size for size in build_corpus(cluster.documents).document_sizes]
        else:
            notes = lowered_counts(themes_of(analysis._work, settings), settings)
            themes, status = analysis.segment(**settings.given), 0
        for note in notes:
            warn(f"Cluster {cluster.id}: {note}")
        print(json.dumps({"id": cluster.id, "themes": themes}), flush=True)
    return status
