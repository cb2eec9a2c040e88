"""`summlens trace`: a summary from anywhere, traced to its source sentences."""

import argparse
import json
from pathlib import Path
from unicodedata import normalize

from summ_core.app.save.summaries_json import traced_json
from summ_core.cli.options import warn
from summ_core.cli.reading import add_reading, reading_from
from summ_core.explaining.tracing.sources import CAVEAT, TracedSentence, trace_summary
from summ_core.pipeline.running import request_for
from summ_core.reading.plain import read_bytes
from summ_core.reading.summaries import as_summary, read_summary
from summ_core.summarizing.settings.catalogue import MATCH
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.space import match_of
from summ_core.summarizing.workspace import workspace_of
from summ_core.support.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="the sources: a file or a folder")
    add("--summary", type=Path, required=True, metavar="FILE", help="the summary to trace")
    add("--json", action="store_true", help="print JSON")
    add("--match", choices=MATCH.options, help=MATCH.meaning)
    add_reading(parser)
    parser.epilog = CAVEAT


def run(args: argparse.Namespace) -> int:
    summary, problems = read_summary(args.summary.name, read_bytes(args.summary))
    reading = reading_from(args)
    # A summary that lies in the folder of its sources would be traced to itself.
    name = normalize("NFC", args.summary.name)
    documents = [d for d in reading.documents if d.name != name or as_summary(d) != summary]
    for problem in dict.fromkeys([*problems, *reading.problems]):
        warn(problem)
    if not documents:
        raise InputError("No document could be read.")
    request = request_for(workspace_of(documents), "", Settings(match=args.match))
    notes = [*match_of(request.work, request.settings).notes, CAVEAT]
    for note in notes:
        warn(note)
    sentences = trace_summary(request.work, summary, request.space).sentences
    if args.json:
        report = {"warnings": reading.problems + notes, "sentences": [*map(traced_json, sentences)]}
        print(json.dumps(report, ensure_ascii=False, indent=1))
    else:
        print("\n\n".join(map(_as_text, sentences)))
    return 0


def _as_text(sentence: TracedSentence) -> str:
    lines = [sentence.text]
    if not sentence.has_near_source:
        lines.append("  ! No source is near.")
    if sentence.unsupported:
        lines.append(f"  ! Not in its sources: {'; '.join(sentence.unsupported)}")
    if sentence.differs:
        lines.append(f"  ! Differs from its source: {sentence.differs}")
    for source in sentence.sources:
        lines.append(f"  {source.likeness:.2f} [{source.document}] {' '.join(source.text.split())}")
    return "\n".join(lines)
