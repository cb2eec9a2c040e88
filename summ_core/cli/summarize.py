"""`summlens summarize`: files and a query to summaries."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from summ_core.cli.options import add_settings, settings_from, warn
from summ_core.errors import InputError
from summ_core.methods.registry import DEFAULT_METHODS, METHODS
from summ_core.pipeline import analyse, summarize
from summ_core.reading.sources import read_paths
from summ_core.summary import Summary, all_notes


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file or a folder")
    parser.add_argument(
        "--query", metavar="TEXT", help="the question; without it, a general summary"
    )
    parser.add_argument(
        "--method", action="append", choices=METHODS, help="repeatable (default: sslda and hmm)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_settings(parser)


def run(args: argparse.Namespace) -> int:
    settings, reading = settings_from(args), read_paths(args.paths)
    for problem in reading.problems:
        warn(problem)
    if not reading.documents:
        raise InputError("No document could be read.")
    analysis = analyse(reading.documents)
    query = reading.query if args.query is None else args.query
    methods = dict.fromkeys(args.method or DEFAULT_METHODS)
    summaries = [summarize(analysis._work, query, method, settings) for method in methods]
    notes = all_notes(summaries)
    for note in notes:
        warn(note)
    if args.json:
        listed = [
            {"method": s.method, "settings": s.settings, "sentences": [*map(asdict, s.sentences)]}
            for s in summaries
        ]
        result = {"query": query, "warnings": reading.problems + notes, "summaries": listed}
        print(json.dumps(result, ensure_ascii=False, indent=1))
    else:
        print("\n\n".join(map(_as_text, summaries)))
    return 0


def _as_text(summary: Summary) -> str:
    lines = zip(summary.text.split("\n"), summary.sentences, strict=True)
    heading = f"{METHODS[summary.method].label} ({summary.words} words)"
    return "\n".join([heading, *(f"- {line} [{quote.document}]" for line, quote in lines)])
