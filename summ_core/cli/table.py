"""`summlens table`: files and several questions to a table of quotations."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from summ_core.app.table.downloads import DOWNLOADS, as_json
from summ_core.app.table.grid import remark
from summ_core.cli.options import as_typed, warn
from summ_core.cli.reading import add_reading, languages_line
from summ_core.cli.summarize import project_given
from summ_core.explaining.table.columns import Column, best_first, column_of, warnings_of
from summ_core.pipeline.quotation import citation
from summ_core.reading.document import Document
from summ_core.summarizing.settings.catalogue import MATCH
from summ_core.summarizing.settings.kinds import check_choice
from summ_core.summarizing.workspace import workspace_of
from summ_core.support.errors import SettingsError
from summ_core.support.storage import write_whole


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="files and folders, or a project"
    )
    parser.add_argument(
        "--query", action="append", type=as_typed, metavar="TEXT", help="repeatable; a column"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--out", type=Path, metavar="FILE", help="ends in .csv, .md or .html")
    parser.add_argument("--match", choices=MATCH.options, help=MATCH.meaning)
    add_reading(parser)


def run(args: argparse.Namespace) -> int:
    if args.out:
        check_choice("table ending", args.out.suffix.lower(), tuple(DOWNLOADS))
    project, problems = project_given(args)
    questions = args.query or list(project.columns)
    if not questions:
        raise SettingsError("A table needs a --query for each column.")
    work, settings = workspace_of(project.documents), project.settings()
    settings = settings.changed(match=args.match or settings[MATCH])
    columns = [column_of(work, q, settings, project.columns.get(q, ())) for q in questions]
    documents = work.corpus.documents
    if args.out:
        write = DOWNLOADS[args.out.suffix.lower()]
        write_whole(args.out, write(documents, columns).encode(errors="replace"))
    warnings = warnings_of(columns)
    for note in languages_line(work.corpus) + warnings:
        warn(note)
    if args.json:
        table = as_json(documents, columns) | {"warnings": problems + warnings}
        print(json.dumps(table, ensure_ascii=False, indent=1))
    elif not args.out:
        print("\n\n".join(_as_text(documents, column) for column in columns))
    return 0


def _as_text(documents: Sequence[Document], column: Column) -> str:
    """A terminal is too narrow for columns side by side."""
    lines = [column.query]
    for number in best_first(column):
        cell = column.cells[number]
        source = citation(cell.sentences[-1]) if cell.sentences else documents[number].name
        said = f"({remark(cell)})" if remark(cell) else ""
        lines.append(" ".join(filter(None, ["-", said, cell.text, f"[{source}]"])))
    return "\n".join(lines)
