"""Before a command starts: it will destroy nothing by the files that it is to write."""

import argparse
import re
from pathlib import Path
from typing import NamedTuple

from summ_core.support.errors import InputError
from summ_core.support.storage import check_writable, format_of, holds_something


class _Kind(NamedTuple):
    """A file is of this kind if it declares the format.

    One that declares none must have such an ending, or for text must show it by how it begins.
    """

    name: str
    endings: tuple[str, ...] = ()
    format: str = ""
    opening: bytes = b""  # a pattern


_SCORES = _Kind(
    "a table of scores",
    opening=rb"Method  +(ROUGE|Key)|method,score,mean,|id,system\b"
    rb"|\\begin\{table\}\n.*\n\\hline Method & ",
)
_REPORT = _Kind(
    "a report",
    opening=rb"(?s)\s*<!doctype html>.*?<title>SummLens: |# .*?\n## Topics\s+\| \| Name \| Share"
    rb"|# .*?\n## How this was made\n.*?\n- Trained weights: "
    rb'|\W*document,start,end,text|\{\s+"query": .*?\s"summaries": \[',
)
_TABLE = _Kind(
    "a table of documents by questions",
    opening=rb"(?s)\s*<!doctype html>.*?<title>SummLens: Documents by questions<"
    rb"|# Documents by questions\s|\W*document,[^\n]* \(addressed\)",
)
_TARGETS = {
    "table": {"out": _TABLE},
    "summarize": {"save": _Kind("a SummLens project", (".summlens",), "summlens-project")},
    "train": {"out": _Kind("a weights file", (), "summlens-weights")},
    "adapt": {"out": _Kind("an adapter", (".safetensors",))},
    "report": {"out": _REPORT},
    "import": {"out": _Kind("a cluster file", (".jsonl", ".gz"))},
    "evaluate": {"out": _SCORES, "per_cluster": _SCORES},
}
_OPENING_BYTES = 1_000_000
_NAMES_OF_FILES = ("trained", "start")  # the flags that give a path as text


def check_targets(args: argparse.Namespace) -> None:
    kinds = _TARGETS.get(args.command, {})
    inputs = [
        each
        for flag, value in vars(args).items()
        if flag not in kinds and value
        for each in (value if isinstance(value, list) else [value])
        if isinstance(each, Path) or flag in _NAMES_OF_FILES
    ]
    taken: set[Path] = set()
    for flag, kind in kinds.items():
        if (path := getattr(args, flag)) is None:
            continue
        check_writable(path, inputs)
        if path.resolve() in taken:
            raise InputError(f"{path} is named for two outputs.")
        taken.add(path.resolve())
        if holds_something(path) and not _is_of(kind, path):
            raise InputError(f"{path} is not replaced: it is not {kind.name}. Give another name.")


def _is_of(kind: _Kind, path: Path) -> bool:
    if kind.opening:
        with path.open("rb") as file:
            return bool(re.match(kind.opening, file.read(_OPENING_BYTES)))
    declared = format_of(path)
    return declared == kind.format if declared else path.suffix.lower() in kind.endings
