"""Files, folders and strings to documents. One bad file never stops the others."""

import os
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from summ_core.errors import InputError, SettingsError
from summ_core.reading.document import Document
from summ_core.reading.files import FileReport, is_hidden, read_file, with_columns
from summ_core.reading.job import Progress, unwatched
from summ_core.reading.languages import language_code
from summ_core.reading.plain import read_bytes
from summ_core.reading.txt import from_plain_text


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


def with_language(report: FileReport, code: str) -> FileReport:
    return replace(report, documents=tuple(replace(d, language=code) for d in report.documents))


def read_paths(
    paths: Iterable[Path],
    language: str | None = None,
    text_column: str | None = None,
    title_column: str | None = None,
    progress: Progress = unwatched,
) -> Reading:
    code = language_code(language)
    files = [entry for path in paths for entry in _files(path)]
    uses = Counter(name for name, _ in {(name, path.absolute()) for name, path in files})
    reports = []
    for done, (name, path) in enumerate(files):
        progress(done / len(files))
        try:
            if os.path.isdir(path):  # noqa: PTH112 - unlike Path.is_dir, it never raises
                raise InputError(f"{path} has no files that can be read.")
            reports += read_file(name if uses[name] == 1 else path.as_posix(), read_bytes(path))
        except InputError as error:
            reports.append(FileReport(name, problems=(str(error),)))
    if text_column is not None or title_column is not None:
        reports = [with_columns(report, text_column, title_column) for report in reports]
    return Reading(tuple(with_language(report, code) for report in reports))


def _files(path: Path) -> Iterator[tuple[str, Path]]:
    """Each file with its name inside the folder. A folder that gives none stands for itself."""
    found: list[Path] = []
    closed: list[OSError] = []
    for folder, folders, names in os.walk(path, onerror=closed.append):
        folders[:] = [name for name in folders if not is_hidden(name)]
        links = [name for name in folders if Path(folder, name).is_symlink()]  # they may loop
        found += [Path(folder, name) for name in names + links if not is_hidden(name)]
    found = [file for file in found if not file.is_fifo()]  # opening one would wait for ever
    found += [Path(error.filename) for error in closed if Path(error.filename) != path]
    yield from ((file.relative_to(path).as_posix(), file) for file in sorted(found))
    if not found:
        yield path.name, path


def with_distinct_names(documents: Iterable[Document]) -> list[Document]:
    """The documents, a second "a.txt" becoming "a.txt (2)"."""
    documents = list(documents)
    taken, seen = {document.name for document in documents}, set()
    for index, document in enumerate(documents):
        if document.name in seen:
            names = (f"{document.name} ({n})" for n in range(2, len(documents) + 2))
            documents[index] = replace(document, name=next(n for n in names if n not in taken))
            taken.add(documents[index].name)
        seen.add(document.name)
    return documents


def read(
    *paths: str | os.PathLike[str],
    language: str | None = None,
    text_column: str | None = None,
    title_column: str | None = None,
) -> list[Document]:
    """Documents from files, folders and ZIPs. Whatever is left out raises a warning.

    The language, and a table's text and title columns, are found unless they are given.
    """
    reading = read_paths(map(Path, paths), language, text_column, title_column)
    if not reading.documents:
        raise InputError(" ".join(["No document could be read.", *reading.problems]))
    for problem in reading.problems:
        warnings.warn(problem, stacklevel=2)
    return reading.documents


def from_texts(
    texts: str | Iterable[str] | Mapping[str, str], *, language: str | None = None
) -> list[Document]:
    """Documents from strings, named by their keys, or "text 1", "text 2" and so on."""
    if not isinstance(texts, Mapping):
        listed = [texts] if isinstance(texts, str) else texts
        texts = {f"text {number}": text for number, text in enumerate(listed, start=1)}
    if not all(isinstance(text, str) for text in texts.values()):
        raise SettingsError("Expected strings: use read() for files.")
    code = language_code(language)
    return [replace(from_plain_text(name, text), language=code) for name, text in texts.items()]
