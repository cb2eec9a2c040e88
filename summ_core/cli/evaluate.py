"""`summlens evaluate`: scores of any methods and outside outputs over a cluster file."""

import argparse
import sys
from pathlib import Path

from summ_core.cli.options import add_settings, good_clusters, settings_from, warn
from summ_core.pipeline.catalogue import METHODS
from summ_core.pipeline.side import DEFAULT_SIDES, Side
from summ_core.reading.plain import read_bytes
from summ_core.support.errors import SettingsError
from summ_core.support.storage import write_whole

_NOT_ASCII = (
    "--mode ascii drops every letter outside a to z, and the references have many. "
    "Their scores will be too low, or 0: use --mode unicode."
)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("clusters", type=Path, metavar="CLUSTERS.jsonl")
    add(
        "--method",
        action="append",
        metavar="NAME[:PRESET]",
        help=f"repeatable; the first is the one to beat. Names: {', '.join(METHODS)}",
    )
    add(
        "--outputs",
        action="append",
        type=Path,
        default=[],
        metavar="FILE",
        help='repeatable; another system\'s summaries, {"id", "summary"} on each line',
    )
    add("--per-cluster", type=Path, metavar="FILE.csv", help="write each cluster's scores here")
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
    from summ_core.evaluation.benchmark import Benchmark, with_distinct_labels
    from summ_core.evaluation.outputs import parse_outputs
    from summ_core.evaluation.rouge import mode_for
    from summ_core.evaluation.scoring import Scoring

    if args.jobs is not None and args.jobs < 1:
        raise SettingsError(f"--jobs must be at least 1, not {args.jobs}.")
    settings = settings_from(args)
    sides = [Side.parse(text) for text in args.method or ()]
    outputs = [parse_outputs(path.name, read_bytes(path)) for path in args.outputs]
    systems = with_distinct_labels([*sides, *outputs] or DEFAULT_SIDES)
    clusters = list(good_clusters(args.clusters))
    suited = mode_for(text for cluster in clusters for text in cluster.references)
    if args.mode == "ascii" != suited:
        warn(_NOT_ASCII)
    scoring = Scoring(args.mode or suited, not args.no_stem, args.limit, args.jackknife)

    benchmark, results = Benchmark(clusters, systems, settings, scoring), []
    for problem in benchmark.problems:
        warn(problem)
    for done, result in enumerate(benchmark.scored(args.jobs), start=1):
        results.append(result)
        for problem in result.problems:
            warn(problem)
        if done % max(1, len(clusters) // 10) == 0 or done == len(clusters):
            print(f"Scored {done} of {len(clusters)} clusters", file=sys.stderr)
    if args.per_cluster:
        write_whole(args.per_cluster, tables.per_cluster_csv(results).encode())

    by_ending = {".csv": "csv", ".tex": "latex"}.get(args.out.suffix if args.out else "", "text")
    comparison = tables.compare(benchmark.names, results, scoring)
    table = tables.FORMATS[args.format or by_ending](comparison, args.measure)
    if args.out:
        write_whole(args.out, table.encode())
    else:
        sys.stdout.write(table)
    return 0
