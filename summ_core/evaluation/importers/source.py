"""Finding and reading a publisher's files, with errors that name the file."""

import json
from collections.abc import Callable
from pathlib import Path, PurePath
from typing import Any

from summ_core.evaluation.importers.rows import Row
from summ_core.reading.plain import decode
from summ_core.support.errors import InputError


class CorpusFiles:
    """A folder with a corpus somewhere below it."""

    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise InputError(f"{folder} is not a folder. Give the folder that holds the corpus.")
        self.folder = folder
        self._by_name: dict[str, list[Path]] = {}
        for path in sorted(folder.resolve().rglob("*")):
            # Hidden files and Excel's lock files borrow the names of real ones.
            if path.is_file() and not path.name.startswith((".", "~$")):
                self._by_name.setdefault(path.name.lower(), []).append(path)

    def find_all(self, pattern: str) -> list[Path]:
        """The files whose paths end in the pattern. Case is ignored: publishers mix it freely."""
        name = PurePath(pattern.lower()).name
        names = self._by_name if "*" in name else [name]
        found = [
            path
            for name in names
            for path in self._by_name.get(name, [])
            if PurePath(str(path).lower()).match(pattern.lower())
        ]
        if not found:
            raise InputError(f"{self.folder} holds no file like {pattern}.")
        return found

    def find(self, pattern: str) -> Path:
        first, *others = self.find_all(pattern)
        if others:
            raise InputError(
                f"Both {first} and {others[0]} look like {pattern}. Give a folder with only one."
            )
        return first


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error


def read_text(path: Path) -> str:
    text = decode(str(path), read_bytes(path))
    if not text.strip():
        raise InputError(f"{path} is empty.")
    return text


def numbered_lines(path: Path) -> list[tuple[int, str]]:
    """The lines that are not blank, each with its number in the file."""
    lines = enumerate(read_text(path).split("\n"), start=1)
    return [(number, line) for number, line in lines if line.strip()]


def convert_json_lines(path: Path, convert: Callable[[Any], list[Row]]) -> list[Row]:
    """The rows that `convert` makes of each record. A record that it trips over is reported."""
    rows = []
    for number, line in numbered_lines(path):
        place = f"{path}, line {number}"
        try:
            rows += convert(json.loads(line))
        except json.JSONDecodeError as error:
            raise InputError(f"{place}: not valid JSON ({error.msg}).") from error
        except KeyError as error:
            raise InputError(f'{place}: "{error.args[0]}" is missing.') from error
        except (TypeError, AttributeError, ValueError, RecursionError) as error:
            raise InputError(f"{place}: not laid out as published ({error}).") from error
    if not rows:
        raise InputError(f"{path} holds no questions.")
    return rows
