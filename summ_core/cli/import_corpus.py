"""`summlens import`: a publisher's files to a cluster file."""

import argparse
import sys
from pathlib import Path

from summ_core.support.errors import SettingsError

# The first split of each corpus is its default.
_SPLITS = {
    "mediqa": ("test", "train"),
    "mediqa-mixed": ("test", "train"),
    "qmsum": ("test", "dev", "train"),
    "squality": ("test", "dev", "train"),
    "duc": ("test",),
    "tac": ("A", "B"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Turn a corpus, as its publisher hands it out, into a cluster file."
    parser.epilog = (
        "The duc and tac readers were tested on the layout only, not on NIST's own files."
    )
    parser.add_argument("corpus", choices=_SPLITS, metavar="CORPUS", help=", ".join(_SPLITS))
    parser.add_argument(
        "source", type=Path, metavar="SOURCE", help="a folder that holds the publisher's files"
    )
    parser.add_argument(
        "--split",
        help="test (the default), train, or for qmsum and squality dev; duc has only test; "
        "for tac the document set, A (the default) or B",
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FILE",
        help="the file to write, gzipped if it ends in .gz (default: standard output)",
    )


def run(args: argparse.Namespace) -> int:
    from summ_core.evaluation.importers import mediqa, nist, qmsum, squality
    from summ_core.evaluation.importers.rows import json_lines, write_rows
    from summ_core.evaluation.importers.source import CorpusFiles

    split = _chosen_split(args.corpus, args.split)
    source = CorpusFiles(args.source)
    importers = {
        "mediqa": mediqa.import_mediqa,
        "mediqa-mixed": mediqa.import_mediqa_mixed,
        "qmsum": qmsum.import_qmsum,
        "squality": squality.import_squality,
        "tac": nist.import_tac,
    }
    rows = (
        nist.import_duc(source) if args.corpus == "duc" else importers[args.corpus](source, split)
    )
    if args.out is None:
        sys.stdout.write(json_lines(rows))
    else:
        write_rows(rows, args.out)
        clusters = "1 cluster" if len(rows) == 1 else f"{len(rows)} clusters"
        print(f"Wrote {clusters} to {args.out}.", file=sys.stderr)
    return 0


def _chosen_split(corpus: str, split: str | None) -> str:
    splits = _SPLITS[corpus]
    if split is not None and split not in splits:
        raise SettingsError(f'{corpus} has no split "{split}". It has: {", ".join(splits)}.')
    return split or splits[0]
