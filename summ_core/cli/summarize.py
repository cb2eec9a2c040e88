"""`summlens summarize`: files and a query to summaries."""

import argparse
import json
from pathlib import Path

from summ_core.cli.options import add_settings, settings_from, warn
from summ_core.cli.reading import add_reading, languages_line, reading_from
from summ_core.errors import InputError
from summ_core.export.summaries_json import summaries_json
from summ_core.flags import from_flags
from summ_core.methods.registry import DEFAULT_METHODS, METHODS
from summ_core.pipeline import analyse
from summ_core.project.file import to_bytes
from summ_core.project.results import Results
from summ_core.project.state import Project, Side
from summ_core.storage import write_whole
from summ_core.summary import Summary, all_notes, cite


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file or a folder")
    parser.add_argument(
        "--query",
        type=_as_typed,
        metavar="TEXT",
        help="the question; without it, a general summary",
    )
    parser.add_argument(
        "--method", action="append", choices=METHODS, help="repeatable (default: sslda and hmm)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write a .summlens project too")
    add_reading(parser)
    add_settings(parser)


def run(args: argparse.Namespace) -> int:
    settings, reading = settings_from(args), reading_from(args)
    for problem in reading.problems:
        warn(problem)
    if not reading.documents:
        raise InputError("No document could be read.")
    analysis = analyse(reading.documents)
    query = reading.query if args.query is None else args.query
    sides = tuple(map(Side, dict.fromkeys(args.method or DEFAULT_METHODS)))
    project = Project(analysis.documents, query, from_flags(vars(args)), settings.trained, sides)
    results = Results(project, analysis)
    summaries = results.summaries
    for note in languages_line(results.corpus) + all_notes(summaries):
        warn(note)
    if args.json:
        print(
            json.dumps(
                summaries_json(query, summaries, reading.problems), ensure_ascii=False, indent=1
            )
        )
    else:
        print("\n\n".join(map(_as_text, summaries)))
    if args.save:
        write_whole(args.save, to_bytes(results))
    return 0


def _as_typed(argument: str) -> str:
    """Under an ASCII locale, Python hands over the bytes of an accent undecoded."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def _as_text(summary: Summary) -> str:
    lines = zip(summary.text.split("\n"), summary.sentences, strict=True)
    heading = f"{METHODS[summary.method].label} ({summary.words} words)"
    cited = (f"- {line} [{cite(quote.document, quote.page)}]" for line, quote in lines)
    return "\n".join([heading, *cited])
