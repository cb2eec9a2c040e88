"""The flags that say how files are read."""

import argparse
import sys

from summ_core.reading.languages import LANGUAGES
from summ_core.reading.layout.reasons import REASONS
from summ_core.reading.sources import Reading, read_paths
from summ_core.text.corpus import Corpus


def add_reading(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading (each is detected unless given)")
    group.add_argument("--language", metavar="CODE", help=f"One of: {', '.join(LANGUAGES)}.")
    group.add_argument("--text-column", metavar="NAME", help="The column that holds the text.")
    group.add_argument("--title-column", metavar="NAME", help='The column of titles; "" for none.')
    group.add_argument("--encoding", metavar="NAME", help="Of text files, such as windows-1250.")
    group.add_argument(
        "--include",
        metavar="REASON",
        action="append",
        default=[],
        help=f"Quote what was set aside, too (repeatable). One of: all, {', '.join(REASONS)}.",
    )


def reading_from(args: argparse.Namespace) -> Reading:
    columns = (args.text_column, args.title_column)
    reading = read_paths(args.paths, args.language, *columns, _show, args.encoding, args.include)
    _show(1, 1)
    return reading


def languages_line(corpus: Corpus) -> list[str]:
    """Which languages were detected, unless it was English alone."""
    pairs = zip(corpus.documents, corpus.languages, strict=True)
    detected = {LANGUAGES[code] for document, code in pairs if not document.language}
    if detected <= {"English"}:
        return []
    return [f"Language detected: {', '.join(sorted(detected))}. Change it with --language."]


def _show(done: int, total: int) -> None:
    if sys.stderr.isatty():
        line = f"Reading: {done / total:.0%}" if done < total else ""
        print(f"\r{line:<16}\r", end="", file=sys.stderr, flush=True)
