"""From the words of a call to the command that they name."""

import argparse
from importlib import import_module
from pathlib import Path

from summ_core.cli.options import warn
from summ_core.cli.targets import check_targets
from summ_core.pipeline.plugins import PluginError, load_plugin

_COMMANDS = {
    "app": ("app", "open the app (the default)"),
    "summarize": ("summarize", "summarize files or folders"),
    "table": ("table", "find each document's best passage for each of several questions"),
    "batch": ("batch", "summarize each cluster of a file"),
    "segment": ("segment", "print the HMM's theme for each sentence of each cluster"),
    "trace": ("trace", "find the source sentences of any summary"),
    "model": ("model", "fetch the pretrained models, once"),
    "report": ("report", "turn a saved project into a report"),
    "import": ("import_corpus", "turn a published corpus into a cluster file"),
    "train": ("train", "learn feature weights from labels or references"),
    "adapt": ("adapt", "train the reranker's adapter; needs PyTorch"),
    "evaluate": ("evaluate", "score methods against the references of a cluster file"),
}


def parse(words: list[str]) -> argparse.Namespace:
    """The call's arguments, with the command's function as `run`."""
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "app")
    _load_plugins(words)
    args = _parser(words[0]).parse_args(words)
    check_targets(args)
    return args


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


def _parser(called: str) -> argparse.ArgumentParser:
    """Only the command that is called gets imported."""
    parser = argparse.ArgumentParser(
        prog="summlens", description="See how an extractive summary gets made."
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (module, purpose) in _COMMANDS.items():
        own = commands.add_parser(name, parents=[_plugin_flag()], help=purpose, description=purpose)
        if name == called:
            command = import_module(f"summ_core.cli.{module}")
            command.configure(own)
            own.set_defaults(run=command.run)
    return parser
