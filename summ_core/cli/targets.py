"""Before a command starts: it will destroy nothing by the files that it is to write."""

import argparse
from pathlib import Path
from typing import NamedTuple

from summ_core.errors import InputError
from summ_core.storage import check_writable, format_of, holds_something


class _Kind(NamedTuple):
    """A file is of this kind if it declares the format or, declaring none, has such an ending."""

    name: str
    endings: tuple[str, ...]
    format: str = ""


_TARGETS = {
    "summarize": {"save": _Kind("a SummLens project", (".summlens",), "summlens-project")},
    "train": {"out": _Kind("a weights file", (), "summlens-weights")},
    "adapt": {"out": _Kind("an adapter", (".safetensors",))},
    "report": {"out": _Kind("a report", (".html", ".md", ".csv", ".json"))},
    "import": {"out": _Kind("a cluster file", (".jsonl", ".gz"))},
    "evaluate": {
        "out": _Kind("a table of scores", (".txt", ".csv", ".tex", "")),
        "per_cluster": _Kind("a table of scores", (".csv",)),
    },
}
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
    declared = format_of(path)
    return declared == kind.format if declared else path.suffix.lower() in kind.endings
