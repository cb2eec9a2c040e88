"""`summlens train`: labelled clusters to a weights file."""

import argparse
from dataclasses import replace
from pathlib import Path

from summ_core.cli.examples import add_clusters, examples_from, tell
from summ_core.cli.options import warn, weights_from
from summ_core.evaluation.training.tables import PENALTIES, learn_tables, nudge_tables
from summ_core.summarizing.settings.catalogue import BY_MEANING, BY_WORDS, PRESET
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.space import match_of
from summ_core.summarizing.supervision.examples import Example
from summ_core.summarizing.weights import Weights, WeightTable, shipped, to_json
from summ_core.support.storage import write_whole

_SHIPPED, _NOTHING = "shipped", "nothing"
_ENOUGH = 100  # clusters, to learn from nothing


def configure(parser: argparse.ArgumentParser) -> None:
    add_clusters(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="the file to write")
    parser.add_argument(
        "--preset", choices=PRESET.options, help="learn for one preset (default: both)"
    )
    parser.add_argument(
        "--start",
        default=_SHIPPED,
        metavar="FILE",
        help=f'the weights to move toward the labels (default: "{_SHIPPED}"); '
        f'"{_NOTHING}" learns every table afresh, which takes hundreds of clusters',
    )


def run(args: argparse.Namespace) -> int:
    afresh = args.start == _NOTHING
    start = shipped() if args.start in (_SHIPPED, _NOTHING) else weights_from(args.start)
    examples, sources = examples_from(args.clusters, both_signs=afresh)
    presets = _presets(args.preset, args.seed, examples)
    if afresh:
        if len(examples) < _ENOUGH:
            warn("From so few clusters, weights learned afresh are worse than the shipped ones.")
        names = ", ".join(source["file"] for source in sources)
        record = {"data": sources, "seed": args.seed, "penalties": PENALTIES}
        tables = _tables(presets, examples)
        weights = Weights(f"Trained on {len(examples)} clusters of {names}.", tables, record)
    else:
        weights = nudge_tables(start, presets, examples, tell)
    weights = replace(weights, description=args.description or weights.description)
    write_whole(args.out, to_json(weights).encode())
    tell(f"Wrote {args.out}.")
    return 0


def _presets(only: str | None, seed: int, examples: list[Example]) -> list[Settings]:
    """Each preset by words, and `tuned` also with each model that it would use."""
    chosen = [only] if only else PRESET.options
    presets = [Settings(preset=preset, seed=seed, match=BY_WORDS) for preset in chosen]
    if only == "paper":
        return presets
    matches = [match_of(example.work, Settings()) for example in examples]
    for note in dict.fromkeys(note for match in matches for note in match.notes):
        warn(note)
    if sum(match.name == BY_MEANING for match in matches) > len(matches) / 2:
        presets.append(Settings(seed=seed, match=BY_MEANING, rerank=False))
    if sum(match.reranks for match in matches) > len(matches) / 2:
        presets.append(Settings(seed=seed, match=BY_MEANING, rerank=True))
    return presets


def _tables(presets: list[Settings], examples: list[Example]) -> dict[str, WeightTable]:
    tables = learn_tables(presets, examples, tell)
    for name in (name for name, learned in tables.items() if not learned):
        warn(f"These clusters cannot teach {name}, so it keeps the shipped weights.")
    return {name: learned for name, learned in tables.items() if learned}
