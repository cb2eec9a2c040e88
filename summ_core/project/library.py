"""The files behind a project's documents, with those that gave none."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from summ_core.reading.document import Document
from summ_core.reading.files import FileReport
from summ_core.reading.sources import Reading, with_distinct_names
from summ_core.support.lazy import lazy
from summ_core.text.corpus import reading_order


@dataclass(frozen=True, eq=False)
class Library:
    """Which file is the duplicate, and which "a.txt (2)", never depends on which came first."""

    files: tuple[FileReport, ...] = ()  # as they were read

    @classmethod
    def of(cls, documents: Iterable[Document], kind: str) -> "Library":
        """For documents whose files are not at hand: a sample's, or a reopened project's."""
        files: dict[str, list[Document]] = {}
        for document in documents:
            files.setdefault(_file_of(document), []).append(document)
        return cls(tuple(FileReport(name, kind, "", tuple(own)) for name, own in files.items()))

    @lazy
    def shown(self) -> list[FileReport]:
        """Each file in turn, with duplicates left out and every document's name distinct."""
        files = Reading(self.files).checked()
        found = [(d, number) for number, file in enumerate(files) for d in file.documents]
        found.sort(key=lambda pair: reading_order(pair[0]))
        own: list[list[Document]] = [[] for _ in files]
        for named, (_, number) in zip(with_distinct_names(d for d, _ in found), found, strict=True):
            own[number].append(named)
        return [replace(file, documents=tuple(d)) for file, d in zip(files, own, strict=True)]

    @lazy
    def documents(self) -> tuple[Document, ...]:
        return tuple(sorted((d for file in self.shown for d in file.documents), key=reading_order))

    def adding(self, files: Iterable[FileReport]) -> "Library":
        """With these files too. One that is here already, name and all, gets no second row."""
        distinct: dict[object, FileReport] = {}
        quoted = {(file.name, _texts(file)) for file in self.files if file.documents}
        for file in (*self.files, *(f for f in files if (f.name, _texts(f)) not in quoted)):
            content = tuple(map(tuple, file.table.rows)) if file.table else _texts(file)
            distinct.setdefault((file.name, content, file.problems), file)
        # Those that gave nothing come first, where they are seen.
        return Library(tuple(sorted(distinct.values(), key=_trouble_then_name)))

    def replacing(self, file: FileReport, *others: FileReport) -> "Library":
        """By what it is and not by its place, which the next file takes once it has gone."""
        return Library(
            tuple(f for each in self.files for f in (others if each == file else [each]))
        )


def _file_of(document: Document) -> str:
    """A ZIP's member is a file of its own, and a table's row is not."""
    is_member = document.name.startswith(f"{document.source}/")
    return re.sub(r" #\d+.*", "", document.name) if is_member else document.source or document.name


def _texts(file: FileReport) -> tuple[str, ...]:
    return tuple(sorted(document.text for document in file.documents))


def _trouble_then_name(file: FileReport) -> tuple[bool, tuple[list[str], str, str]]:
    return bool(file.documents), reading_order(Document(file.name, ""))
