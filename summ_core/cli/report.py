"""`summlens report`: a saved project as a report."""

import argparse
from pathlib import Path

from summ_core.cli.options import warn
from summ_core.project.storing.file import open_project, restore
from summ_core.summarizing.settings.kinds import check_choice
from summ_core.support.storage import write_whole


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT", help="a .summlens file")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help="ends in .html, .md, .csv or .json"
    )


def run(args: argparse.Namespace) -> int:
    from summ_core.app.save.reports import REPORTS

    check_choice("report ending", args.out.suffix.lower(), tuple(REPORTS))
    opened = open_project(args.project)
    results = opened.results
    for note in opened.project.notes:
        warn(note)
    if cause := restore(results, opened.saved):
        warn(f"{cause} The report quotes the summaries as saved.")
    write_whole(args.out, REPORTS[args.out.suffix.lower()](results).encode(errors="replace"))
    return 0
