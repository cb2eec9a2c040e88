"""`summlens train`: labelled clusters to a weights file."""

import argparse
import hashlib
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from summ_core.cli.options import good_clusters, warn, weights_from
from summ_core.errors import InputError
from summ_core.learning.examples import Example, examples_of
from summ_core.settings.catalogue import BY_MEANING, BY_WORDS, PRESET
from summ_core.settings.values import Settings
from summ_core.space import match_of
from summ_core.storage import write_whole
from summ_core.training.tables import PENALTIES, learn_tables, nudge_tables
from summ_core.weights import Table, Weights, shipped, to_json


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "clusters",
        nargs="+",
        type=Path,
        metavar="CLUSTERS.jsonl",
        help='clusters with "labels", "facts" or "references"; a file counts each time it is named',
    )
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="the file to write")
    parser.add_argument(
        "--preset", choices=PRESET.options, help="learn for one preset (default: both)"
    )
    parser.add_argument("--description", metavar="TEXT", help="what the data is, and whose")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for the topic fits")
    parser.add_argument(
        "--start",
        metavar="FILE",
        help='nudge S-sLDA from these weights, or from "shipped": the choice for a few labels',
    )


def run(args: argparse.Namespace) -> int:
    start = shipped() if args.start == "shipped" else args.start and weights_from(args.start)
    if not args.out.parent.is_dir():
        raise InputError(f"{args.out} cannot be written: its folder does not exist.")
    examples, sources = [], []
    for path, times in Counter(args.clusters).items():
        clusters = list(good_clusters(path))
        usable = examples_of(clusters, warn, both_signs=not start)
        if not usable:
            raise InputError(f"{path} has no cluster to learn from.")
        examples += [replace(each, importance=times * each.importance) for each in usable]
        digest = hashlib.sha256(repr([(c.id, c.query) for c in clusters]).encode()).hexdigest()
        sources.append(
            {
                "file": path.name,
                "clusters": len(usable),
                "queries_sha256": digest[:16],
                "counted": times,
            }
        )
    presets = _presets(args.preset, args.seed, examples)
    if start:
        weights = nudge_tables(start, presets, examples, _tell)
    else:
        names = ", ".join(path.name for path in dict.fromkeys(args.clusters))
        record = {"data": sources, "seed": args.seed, "penalties": PENALTIES}
        tables = _tables(presets, examples)
        weights = Weights(f"Trained on {len(examples)} clusters of {names}.", tables, record)
    weights = replace(weights, description=args.description or weights.description)
    write_whole(args.out, to_json(weights).encode())
    _tell(f"Wrote {args.out}.")
    return 0


def _presets(only: str | None, seed: int, examples: list[Example]) -> list[Settings]:
    """Each preset by words, and `tuned` by meaning too where that is how it would match."""
    chosen = [only] if only else PRESET.options
    presets = [Settings(preset=preset, seed=seed, match=BY_WORDS) for preset in chosen]
    if only == "paper":
        return presets
    matches = [match_of(example.work, Settings()) for example in examples]
    if sum(match.name == BY_MEANING for match in matches) > len(matches) / 2:
        return [presets[0], presets[0].changed(match=BY_MEANING), *presets[1:]]
    warn(next(note for match in matches for note in match.notes))
    return presets


def _tables(presets: list[Settings], examples: list[Example]) -> dict[str, Table]:
    tables = learn_tables(presets, examples, _tell)
    for name in (name for name, learned in tables.items() if not learned):
        warn(f"{name} needs references, so it keeps the shipped weights.")
    return {name: learned for name, learned in tables.items() if learned}


def _tell(progress: str) -> None:
    print(progress, file=sys.stderr)
