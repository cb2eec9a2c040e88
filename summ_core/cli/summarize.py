"""`summlens summarize`: files and a query to summaries."""

import argparse
import json
from dataclasses import replace
from pathlib import Path

from summ_core.cli.options import add_settings, as_typed, settings_from, warn
from summ_core.cli.reading import add_reading, languages_line, reading_from
from summ_core.pipeline.catalogue import METHODS, unused_in
from summ_core.pipeline.plugins import PluginError
from summ_core.pipeline.result import all_notes
from summ_core.pipeline.side import Side
from summ_core.project.choices import Project
from summ_core.project.results import ProjectResults
from summ_core.summarizing.settings.catalogue import TRAINED
from summ_core.summarizing.settings.flags import from_flags
from summ_core.summarizing.workspace import workspace_of
from summ_core.support.errors import InputError
from summ_core.support.storage import PROJECT_ENDING, write_whole


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="files and folders, or a project"
    )
    parser.add_argument(
        "--query", type=as_typed, metavar="TEXT", help="the question; without it, a general summary"
    )
    parser.add_argument(
        "--method",
        action="append",
        metavar="NAME[:PRESET]",
        help=f"repeatable (default: sslda and hmm). Names: {', '.join(METHODS)}",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write a .summlens project too")
    add_reading(parser)
    add_settings(parser)


def run(args: argparse.Namespace) -> int:
    trained = settings_from(args)[TRAINED]
    sides = tuple(dict.fromkeys(map(Side.parse, args.method or ())))
    given, problems = project_given(args)
    work = workspace_of(given.documents)
    project = replace(
        given,
        documents=work.corpus.documents,
        query=given.query if args.query is None else args.query,
        values={**given.values, **from_flags(vars(args))},
        trained=trained or given.trained,
        sides=sides or given.sides,
        scope=None,
    )
    results = _without_failing_plugins(ProjectResults(project, work))
    if args.save:  # first, as the reader of the output may leave before it ends
        from summ_core.project.storing.file import to_bytes

        write_whole(args.save, to_bytes(results))
    summaries = results.summaries
    for note in languages_line(results.corpus) + all_notes(summaries):
        if note not in unused_in(trained):  # said when they were loaded
            warn(note)
    if args.json:
        from summ_core.app.save.summaries_json import summaries_json

        print(
            json.dumps(
                summaries_json(project.query, summaries, problems), ensure_ascii=False, indent=1
            )
        )
    else:
        print("\n\n".join(_as_text(results, side) for side in results.project.sides))
    return 0


def project_given(args: argparse.Namespace) -> tuple[Project, list[str]]:
    """A saved project, or one of the files that are read; and what was left out of those."""
    first, *others = args.paths
    if not others and first.suffix.lower() == PROJECT_ENDING:
        from summ_core.project.storing.file import open_project

        project = open_project(first).project
        for note in project.notes:
            warn(note)
        return project, project.notes
    reading = reading_from(args)
    for problem in reading.problems:
        warn(problem)
    if not reading.documents:
        raise InputError("No document could be read.")
    return Project(tuple(reading.documents), reading.query), reading.problems


def _without_failing_plugins(results: ProjectResults) -> ProjectResults:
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


def _as_text(results: ProjectResults, side: Side) -> str:
    summary = results.summary(side)
    printed = [f"{side.title} ({summary.words} words)"]
    for heading, line in results.set_out(summary):
        printed += [heading] if heading else []
        printed.append(f"- {line.text} [{line.source}]")
        if line.context:
            printed.append(f"  (It follows: {line.context})")
        printed += [f"  {other}" for other in line.otherwise]
    return "\n".join(printed)
