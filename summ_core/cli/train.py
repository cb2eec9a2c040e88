"""`summlens train`: labelled clusters to a weights file."""

import argparse
import hashlib
import sys
from pathlib import Path

from summ_core.cli.options import good_clusters, warn
from summ_core.controls import PRESETS
from summ_core.errors import InputError
from summ_core.settings import form_of
from summ_core.storage import write_whole
from summ_core.weights import Weights, to_json


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "clusters",
        nargs="+",
        type=Path,
        metavar="CLUSTERS.jsonl",
        help='clusters with "labels" or "references"; every file counts the same',
    )
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="the file to write")
    parser.add_argument("--preset", choices=PRESETS, help="learn for one preset (default: both)")
    parser.add_argument("--description", metavar="TEXT", help="what the data is, and whose")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for the topic fits")


def run(args: argparse.Namespace) -> int:
    from summ_core.training import learning, rivals

    forms = list(learning.forms(args.preset, args.seed))
    if not args.out.parent.is_dir():
        raise InputError(f"{args.out} cannot be written: its folder does not exist.")
    examples, sources = [], []
    for path in args.clusters:
        clusters = list(good_clusters(path))
        usable = learning.examples_of(clusters, warn)
        if not usable:
            raise InputError(f"{path} has no cluster to learn from.")
        examples += usable
        digest = hashlib.sha256(repr([(c.id, c.query) for c in clusters]).encode()).hexdigest()
        sources.append({"file": path.name, "clusters": len(usable), "queries_sha256": digest[:16]})
    tables = {}
    for number, (method, settings) in enumerate(forms, start=1):
        print(f"Learning {form_of(method, settings)} ({number} of {len(forms)})", file=sys.stderr)
        tables[form_of(method, settings)] = learning.learn(method, settings, examples)
    for form, learner in rivals.learners(args.preset).items():
        print(f"Learning {form}", file=sys.stderr)
        if learned := learner(examples):
            tables[form] = learned
        else:
            warn(f"{form} needs references, so it keeps the shipped weights.")
    names = ", ".join(path.name for path in args.clusters)
    description = args.description or f"Trained on {len(examples)} clusters of {names}."
    record = {"data": sources, "seed": args.seed, "penalties": learning.PENALTIES}
    write_whole(args.out, to_json(Weights(description, tables, record)).encode())
    print(f"Wrote {args.out}.", file=sys.stderr)
    return 0
