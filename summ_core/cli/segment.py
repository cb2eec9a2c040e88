"""`summlens segment`: each sentence's theme on the HMM's Viterbi path, or its S-sLDA topic."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from summ_core.api.analysis import Analysis, analyse
from summ_core.cli.options import add_settings, good_clusters, only_method, settings_from, warn
from summ_core.mkm_hmm.method import lowered_counts
from summ_core.mkm_hmm.tuned import themes_of
from summ_core.pipeline.catalogue import HMM, SSLDA
from summ_core.pipeline.running import request_for
from summ_core.sslda.method import lowered_topics
from summ_core.summarizing.settings.values import Settings
from summ_core.support.errors import InputError
from summ_core.text.corpus import build_corpus

Labelled = tuple[list[list[int]], Sequence[str]]  # the labels of each document, and notes


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("clusters", type=Path, metavar="CLUSTERS.jsonl")
    parser.add_argument(
        "--method",
        choices=(HMM.name, SSLDA.name),
        action="append",
        help="hmm, the default, prints themes, and sslda topics.",
    )
    add_settings(parser)


def run(args: argparse.Namespace) -> int:
    settings, status = settings_from(args), 1
    by_themes = only_method(args, HMM.name) == HMM.name
    noun, label = ("theme", _themes) if by_themes else ("topic", _topics)
    for cluster in good_clusters(args.clusters):
        try:
            labels, notes = label(analyse(cluster.documents), settings)
            status = 0
        except InputError as error:
            notes = [f"{error} Every sentence gets {noun} 0."]
            labels = [[0] * size for size in build_corpus(cluster.documents).document_sizes]
        for note in notes:
            warn(f"Cluster {cluster.id}: {note}")
        print(json.dumps({"id": cluster.id, f"{noun}s": labels}), flush=True)
    return status


def _themes(analysis: Analysis, settings: Settings) -> Labelled:
    notes = lowered_counts(themes_of(analysis._work, settings), settings)
    return analysis.segment(**settings.given), notes


def _topics(analysis: Analysis, settings: Settings) -> Labelled:
    notes = lowered_topics(request_for(analysis._work, "", settings))
    return analysis.topics(**settings.given), notes
