"""`summlens train`: labelled clusters to a weights file."""

import argparse
import hashlib
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from summ_core.cli.options import good_clusters, warn
from summ_core.controls import PRESETS
from summ_core.errors import InputError
from summ_core.settings import Settings, form_of
from summ_core.storage import write_whole
from summ_core.weights import BEFORE_NUDGING, Table, Weights, load_weights, shipped, to_json

if TYPE_CHECKING:  # training is imported late, so that the other commands start quickly
    from summ_core.training.learning import Example

_Forms = list[tuple[str, Settings]]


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
    parser.add_argument(
        "--start",
        metavar="FILE",
        help='nudge S-sLDA from these weights, or from "shipped": the choice for a few labels',
    )


def run(args: argparse.Namespace) -> int:
    from summ_core.training import learning

    forms = list(learning.forms(args.preset, args.seed))
    start = shipped() if args.start == "shipped" else args.start and load_weights(args.start)
    if not args.out.parent.is_dir():
        raise InputError(f"{args.out} cannot be written: its folder does not exist.")
    examples, sources = [], []
    for path in args.clusters:
        clusters = list(good_clusters(path))
        usable = learning.examples_of(clusters, warn, both_signs=not start)
        if not usable:
            raise InputError(f"{path} has no cluster to learn from.")
        examples += usable
        digest = hashlib.sha256(repr([(c.id, c.query) for c in clusters]).encode()).hexdigest()
        sources.append({"file": path.name, "clusters": len(usable), "queries_sha256": digest[:16]})
    if start:
        weights = _nudged(start, forms, examples)
    else:
        names = ", ".join(path.name for path in args.clusters)
        record = {"data": sources, "seed": args.seed, "penalties": learning.PENALTIES}
        tables = _tables(forms, args.preset, examples)
        weights = Weights(f"Trained on {len(examples)} clusters of {names}.", tables, record)
    weights = replace(weights, description=args.description or weights.description)
    write_whole(args.out, to_json(weights).encode())
    print(f"Wrote {args.out}.", file=sys.stderr)
    return 0


def _tables(forms: _Forms, preset: str | None, examples: list["Example"]) -> dict[str, Table]:
    from summ_core.training import learning, rivals

    tables = {}
    for number, (method, settings) in enumerate(forms, start=1):
        print(f"Learning {form_of(method, settings)} ({number} of {len(forms)})", file=sys.stderr)
        tables[form_of(method, settings)] = learning.learn(method, settings, examples)
    for form, learner in rivals.learners(preset).items():
        print(f"Learning {form}", file=sys.stderr)
        if learned := learner(examples):
            tables[form] = learned
        else:
            warn(f"{form} needs references, so it keeps the shipped weights.")
    return tables


def _nudged(weights: Weights, forms: _Forms, examples: list["Example"]) -> Weights:
    from summ_core.training.nudging import nudge

    record = {key: item for key, item in weights._training.items() if key != BEFORE_NUDGING}
    weights = replace(weights, _training=record)  # build on an earlier nudge, and do not undo it
    for settings in (settings for method, settings in forms if method == "sslda"):
        print(f"Nudging {form_of('sslda', settings)}", file=sys.stderr)
        weights = nudge(examples, replace(settings, trained=weights)).weights
    return weights
