"""Files, folders and strings to documents. One bad file never stops the others."""

import glob
import os
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from summ_core.reading.document import Document
from summ_core.reading.files import (
    FileReport,
    is_hidden,
    read_file,
    with_columns,
    with_included,
    with_language,
)
from summ_core.reading.languages import language_code
from summ_core.reading.layout.lines import from_plain_text
from summ_core.reading.layout.reasons import checked_reasons
from summ_core.reading.plain import checked_encoding, read_bytes, read_standard_input
from summ_core.reading.tables.table import DataTable
from summ_core.support.errors import InputError, SettingsError
from summ_core.support.progress import Progress, unwatched
from summ_core.support.wording import few

AnyPath = str | os.PathLike[str]

_STANDARD_INPUT = Path("-")


@dataclass(frozen=True)
class Reading:
    """The files that were given, and what comes of them together."""

    files: tuple[FileReport, ...] = ()

    def checked(self) -> list[FileReport]:
        """The reports, with copies left out. The first by name stays, whatever came first."""
        reports, first_with = list(self.files), dict[tuple[str, ...], int]()
        for index in sorted(range(len(reports)), key=lambda i: _shortest_first(reports[i].name)):
            report = reports[index]
            texts = tuple(document.text for document in report.documents)
            if texts and (first := first_with.setdefault(texts, index)) != index:
                problem = f"{report.name} is a duplicate of {reports[first].name} and is left out."
                reports[index] = replace(report, documents=(), problems=(problem,))
        return reports

    @property
    def documents(self) -> list[Document]:
        return [document for report in self.checked() for document in report.documents]

    @property
    def problems(self) -> list[str]:
        """What was left out, and why."""
        return [text for file in self.checked() for text in file.problems + file.column_problems]

    @property
    def query(self) -> str:
        """The query of the first cluster file by name."""
        return min(((f.name, f.query) for f in self.files if f.query), default=("", ""))[1]


def _shortest_first(name: str) -> tuple[int, str]:
    return len(name), name  # so that "a.txt" is the original and "a (1).txt" the copy


def read_paths(
    paths: Iterable[Path],
    language: str | None = None,
    text_column: str | None = None,
    title_column: str | None = None,
    progress: Progress = unwatched,
    encoding: str | None = None,
    include: str | Iterable[str] = (),
) -> Reading:
    code, reasons = language_code(language), checked_reasons(include)
    named = checked_encoding(encoding)
    files = [entry for path in paths for match in _matches(path) for entry in _files(match)]
    uses = Counter(name for name, _ in {(name, path.absolute()) for name, path in files})
    reports = []
    for done, (name, path) in enumerate(files):
        progress(done, len(files))
        try:
            own = name if uses[name] == 1 else path.as_posix()
            reports += read_file(own, _bytes(name, path), encoding=named)
        except InputError as error:
            reports.append(FileReport(name, problems=(str(error),)))
    if text_column is not None or title_column is not None:
        reports = [with_columns(report, text_column, title_column) for report in reports]
    if code or reasons:
        reports = [with_included(with_language(report, code), reasons) for report in reports]
    return Reading(tuple(reports))


def _matches(path: Path) -> list[Path]:
    """What a pattern such as "news/*.txt" stands for, since Python and Windows expand none."""
    if os.path.lexists(path):
        return [path]
    pattern = os.path.expanduser(path)  # noqa: PTH111 - unlike Path.expanduser, it never raises
    return [*map(Path, sorted(glob.glob(pattern, recursive=True)))] or [path]  # noqa: PTH207


def _bytes(name: str, path: Path) -> bytes:
    if path == _STANDARD_INPUT:
        return read_standard_input(name)
    if os.path.isdir(path):  # noqa: PTH112 - unlike Path.is_dir, it never raises
        raise InputError(f"{path} has no files that can be read.")
    return read_bytes(path)


def _files(path: Path) -> Iterator[tuple[str, Path]]:
    """Each file with its name inside the folder. A folder that gives none stands for itself."""
    found: list[Path] = []
    closed: list[OSError] = []
    entered = {os.path.realpath(path)}  # links are followed, but may loop
    for folder, folders, names in os.walk(path, onerror=closed.append, followlinks=True):
        shown = sorted(
            (Path(folder, name) for name in folders if not is_hidden(name)), reverse=True
        )
        inner = {os.path.realpath(each): each.name for each in shown}
        folders[:] = sorted(name for real, name in inner.items() if real not in entered)
        entered.update(inner)
        found += [Path(folder, name) for name in names if not is_hidden(name)]
    found = [file for file in found if not file.is_fifo()]  # opening one would wait for ever
    found += [Path(error.filename) for error in closed if Path(error.filename) != path]
    yield from ((file.relative_to(path).as_posix(), file) for file in sorted(found))
    if not found:
        yield "standard input" if path == _STANDARD_INPUT else path.name, path


def with_distinct_names(documents: Iterable[Document]) -> list[Document]:
    """The documents, a second "a.txt" becoming "a.txt (2)"."""
    documents = list(documents)
    taken = {document.name for document in documents}
    last: dict[str, int] = {}  # the number that each name has reached
    for index, document in enumerate(documents):
        name = document.name
        last[name] = last.get(name, 0) + 1
        if last[name] > 1:
            while f"{name} ({last[name]})" in taken:
                last[name] += 1
            documents[index] = replace(document, name=f"{name} ({last[name]})")
    return documents


def read(
    *paths: AnyPath | Iterable[AnyPath],
    language: str | None = None,
    text_column: str | None = None,
    title_column: str | None = None,
    encoding: str | None = None,
    include: str | Iterable[str] = (),
) -> list[Document]:
    """Documents from files, folders, ZIPs, patterns such as "*.txt", or lists of these.

    Whatever is left out raises a warning. The language, the encoding and a table's columns are
    found unless they are given. `include` takes set-aside text back in: "footnote", say, or "all".
    """
    try:
        lists = ([each] if isinstance(each, str | os.PathLike) else each for each in paths)
        flat = [Path(path) for each in lists for path in each]
    except TypeError as error:
        raise SettingsError("Expected paths: use from_texts() for text.") from error
    reading = read_paths(flat, language, text_column, title_column, unwatched, encoding, include)
    return _documents(reading)


def from_texts(
    texts: str | Iterable[str] | Mapping[Any, str],
    *,
    language: str | None = None,
    text_column: str | None = None,
    title_column: str | None = None,
    include: str | Iterable[str] = (),
) -> list[Document]:
    """Documents from strings, named by their keys, or "text 1", "text 2" and so on.

    A DataFrame is read as a CSV file is. A missing text is left out, with a warning.
    """
    code, reasons = language_code(language), checked_reasons(include)
    if hasattr(texts, "columns"):
        report = FileReport("table", source="table", table=_table_of(texts))
        documents = _documents(Reading((with_columns(report, text_column, title_column),)))
    else:
        documents = [from_plain_text(name, text) for name, text in _named(texts)]
    if code or reasons:
        return [replace(document, language=code, included=reasons) for document in documents]
    return documents


def _documents(reading: Reading) -> list[Document]:
    if not reading.documents:
        raise InputError(" ".join(["No document could be read.", *reading.problems]))
    for problem in reading.problems:
        warnings.warn(problem, stacklevel=3)
    return reading.documents


def _table_of(frame: Any) -> DataTable:
    rows = ([*map(_cell, row)] for row in zip(*(frame[c] for c in frame.columns), strict=True))
    return DataTable(tuple(map(str, frame.columns)), tuple(rows))


def _cell(value: Any) -> str:
    return "" if _is_missing(value) else str(value)


def _is_missing(value: Any) -> bool:
    """None, NaN, or pandas' NA or NaT."""
    return not isinstance(value, str) and str(value) in ("None", "nan", "<NA>", "NaT")


def _named(texts: Any) -> list[tuple[str, str]]:
    if isinstance(texts, Mapping):
        named = [(str(key), text) for key, text in texts.items()]
    else:
        listed = texts if isinstance(texts, Iterable) and not isinstance(texts, str) else [texts]
        named = [(f"text {number}", text) for number, text in enumerate(listed, start=1)]
    for name, text in named:
        if not (isinstance(text, str) or _is_missing(text)):
            found = type(text).__name__
            raise SettingsError(f'Expected strings, but "{name}" is {found}: use read() for files.')
    if missing := [f'"{name}"' for name, text in named if _is_missing(text)]:
        warnings.warn(f"No text was given for {few(missing)}.", stacklevel=3)
    return [(name, text) for name, text in named if isinstance(text, str)]
