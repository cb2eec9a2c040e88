"""`summlens evaluate`: a table of ROUGE for any methods over a cluster file."""

import argparse
import sys
from pathlib import Path

from summ_core.cli.options import add_settings, good_clusters, settings_from, warn
from summ_core.errors import InputError, SettingsError
from summ_core.methods import METHODS
from summ_core.side import DEFAULT_SIDES, Side
from summ_core.storage import write_whole


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("clusters", type=Path, metavar="CLUSTERS.jsonl")
    add(
        "--method",
        action="append",
        metavar="NAME[:PRESET]",
        help=f"repeatable; the first is the one to beat. Names: {', '.join(METHODS)}",
    )
    add("--format", choices=("text", "csv", "latex"), help="default: by --out's ending, or text")
    add("--out", type=Path, metavar="FILE", help="write the table here")
    add("--measure", choices=("recall", "precision", "f"), default="recall")
    add("--mode", choices=("ascii", "unicode"), help="ROUGE's tokens (default: by the references)")
    add("--no-stem", action="store_true", help="compare words, not stems")
    add("--limit", type=int, metavar="N", help="cut summaries and references to N words")
    add("--jackknife", action="store_true", help="average over leaving one reference out")
    add("--jobs", type=int, metavar="N", help="processes (default: one for each core)")
    add_settings(parser)


def run(args: argparse.Namespace) -> int:
    from summ_core.evaluation import tables
    from summ_core.evaluation.rouge import mode_for
    from summ_core.evaluation.scoring import Scoring, score_clusters

    if args.jobs is not None and args.jobs < 1:
        raise SettingsError(f"--jobs must be at least 1, not {args.jobs}.")
    settings = settings_from(args)
    sides = [*dict.fromkeys(map(Side.parse, args.method))] if args.method else DEFAULT_SIDES
    clusters = list(good_clusters(args.clusters))
    mode = args.mode or mode_for(text for cluster in clusters for text in cluster.references)
    scoring = Scoring(mode, not args.no_stem, args.limit, args.jackknife)

    results = []
    for done, result in enumerate(
        score_clusters(clusters, sides, settings, scoring, args.jobs), start=1
    ):
        if isinstance(result, str):
            warn(result)
        else:
            results.append(result)
        if done % max(1, len(clusters) // 10) == 0 or done == len(clusters):
            print(f"Scored {done} of {len(clusters)} clusters", file=sys.stderr)
    if not results:
        raise InputError("No cluster could be scored.")

    by_ending = {".csv": "csv", ".tex": "latex"}.get(args.out.suffix if args.out else "", "text")
    comparison = tables.compare([str(side) for side in sides], results, scoring)
    table = tables.FORMATS[args.format or by_ending](comparison, args.measure)
    if args.out:
        write_whole(args.out, table.encode())
    else:
        sys.stdout.write(table)
    return 0
