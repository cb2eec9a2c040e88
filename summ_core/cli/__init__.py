"""The `summlens` command: results to standard output, warnings to standard error."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from summ_core.cli import (
    app,
    batch,
    evaluate,
    import_corpus,
    model,
    report,
    segment,
    summarize,
    trace,
    train,
)
from summ_core.cli.options import warn
from summ_core.errors import SettingsError, SummLensError
from summ_core.plugins import PluginError, load_plugin

_COMMANDS = {
    "app": (app, "open the app (the default)"),
    "summarize": (summarize, "summarize files or folders"),
    "batch": (batch, "summarize each cluster of a file"),
    "segment": (segment, "print the HMM's theme for each sentence of each cluster"),
    "trace": (trace, "find the source sentences of any summary"),
    "model": (model, "fetch the sentence encoder, once"),
    "report": (report, "turn a saved project into a report"),
    "import": (import_corpus, "turn a published corpus into a cluster file"),
    "train": (train, "learn feature weights from labels or references"),
    "evaluate": (evaluate, "score methods against the references of a cluster file"),
}


def main(argv: Sequence[str] | None = None) -> int:
    """Exit 0 with a result, 1 when the input gave none, and 2 for a wrong call."""
    if argv is None:
        _keep_output_for_results()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "app")
    try:
        _load_plugins(words)
        args = _parser().parse_args(words)
        status: int = _COMMANDS[args.command][0].run(args)
        sys.stdout.flush()
    except SummLensError as error:
        print(f"summlens: {error}", file=sys.stderr)
        return 2 if isinstance(error, SettingsError) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _keep_output_for_results() -> None:
    """Send what C code prints to standard error: ICSI's solver would write into our JSON."""
    if sys.stdout is not None and sys.stdout is sys.__stdout__:
        sys.stdout = os.fdopen(os.dup(1), "w", buffering=1)
        os.dup2(2, 1)


def _plugin_flag() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="summlens", add_help=False, allow_abbrev=False)
    meaning = "repeatable; run a Python file that adds your own methods or features"
    parser.add_argument("--plugin", action="append", type=Path, metavar="FILE.py", help=meaning)
    return parser


def _load_plugins(words: list[str]) -> None:
    """Before the other flags are read, for those may name what a plug-in adds."""
    for path in _plugin_flag().parse_known_args(words)[0].plugin or ():
        try:
            load_plugin(path)
        except PluginError as error:
            warn(str(error))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="summlens", description="See how an extractive summary gets made."
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (module, purpose) in _COMMANDS.items():
        module.configure(
            commands.add_parser(name, parents=[_plugin_flag()], help=purpose, description=purpose)
        )
    return parser
