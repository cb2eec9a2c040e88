"""`summlens summarize`: files and a query to summaries."""

import argparse
import json
from dataclasses import replace
from pathlib import Path

from summ_core.cli.options import add_settings, settings_from, warn
from summ_core.cli.reading import add_reading, languages_line, reading_from
from summ_core.errors import InputError
from summ_core.export.summaries_json import summaries_json
from summ_core.methods import METHODS
from summ_core.plugins import PluginError
from summ_core.project.choices import Project
from summ_core.project.file import to_bytes
from summ_core.project.results import Results
from summ_core.quotation import cite
from summ_core.result import Result, all_notes
from summ_core.settings.catalogue import TRAINED
from summ_core.settings.flags import from_flags
from summ_core.side import DEFAULT_SIDES, Side
from summ_core.storage import write_whole
from summ_core.workspace import workspace_of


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
    work = workspace_of(reading.documents)
    query = reading.query if args.query is None else args.query
    sides = tuple(map(Side, dict.fromkeys(args.method))) if args.method else DEFAULT_SIDES
    project = Project(
        work.corpus.documents, query, from_flags(vars(args)), settings[TRAINED], sides
    )
    results = _without_failing_plugins(Results(project, work))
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


def _without_failing_plugins(results: Results) -> Results:
    working = []
    for side in results.project.sides:
        try:
            results.summary(side)
            working.append(side)
        except PluginError as error:
            warn(str(error))
    if not working:
        raise InputError("No method gave a summary.")
    return results.of(replace(results.project, sides=tuple(working)))


def _as_typed(argument: str) -> str:
    """Under an ASCII locale, Python hands over the bytes of an accent undecoded."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def _as_text(summary: Result) -> str:
    lines = zip(summary.text.split("\n"), summary.sentences, strict=True)
    heading = f"{summary.method.label} ({summary.words} words)"
    cited = (f"- {line} [{cite(quote.document, quote.page)}]" for line, quote in lines)
    return "\n".join([heading, *cited])
