"""Files, folders and strings to documents. One bad file never stops the others."""

import os
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from summ_core.errors import InputError
from summ_core.reading.clusters import CLUSTER_SUFFIXES, parse_clusters
from summ_core.reading.document import Document
from summ_core.reading.plain import decode, read_bytes


@dataclass
class Reading:
    documents: list[Document] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # what was left out, and why
    query: str = ""  # of the first cluster read

    def add_file(self, name: str, data: bytes) -> None:
        name = name.encode(errors="replace").decode()  # a file name need not be valid Unicode
        try:
            if name.lower().endswith(CLUSTER_SUFFIXES):
                self._add_clusters(name, data)
            elif (text := decode(name, data)).strip():
                self.documents.append(Document(name, text))
            else:
                self.problems.append(f"{name} is empty.")
        except InputError as error:
            self.problems.append(str(error))

    def _add_clusters(self, name: str, data: bytes) -> None:
        clusters = list(parse_clusters(name, data))
        if not clusters:
            self.problems.append(f"{name} is empty.")
        for cluster in clusters:
            if isinstance(cluster, InputError):
                self.problems.append(str(cluster))
            else:
                self.documents.extend(cluster.documents)
                self.query = self.query or (cluster.query if len(clusters) == 1 else "")


def read_paths(paths: Iterable[Path]) -> Reading:
    reading = Reading()
    files = [entry for path in paths for entry in _files(path, reading.problems)]
    uses = Counter(name for name, _ in set(files))
    for name, path in files:
        try:
            reading.add_file(name if uses[name] == 1 else path.as_posix(), read_bytes(path))
        except InputError as error:
            reading.problems.append(str(error))
    return reading


def _files(path: Path, problems: list[str]) -> Iterator[tuple[str, Path]]:
    """Each file with its name inside the folder. Hidden files are not the user's documents."""
    if not path.is_dir():
        yield path.name, path
        return
    inside = [(file.relative_to(path), file) for file in sorted(path.rglob("*")) if file.is_file()]
    shown = [(name, file) for name, file in inside if not any(p[0] == "." for p in name.parts)]
    if not shown:
        problems.append(f"{path} has no files.")
    yield from ((name.as_posix(), file) for name, file in shown)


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


def read(*paths: str | os.PathLike[str]) -> list[Document]:
    """Documents from files and folders. Each file that is left out raises a warning."""
    reading = read_paths(map(Path, paths))
    if not reading.documents:
        raise InputError(" ".join(["No document could be read.", *reading.problems]))
    for problem in reading.problems:
        warnings.warn(problem, stacklevel=2)
    return reading.documents


def from_texts(texts: str | Iterable[str] | Mapping[str, str]) -> list[Document]:
    """Documents from strings, named by their keys, or "text 1", "text 2" and so on."""
    if isinstance(texts, Mapping):
        return [Document(name, text) for name, text in texts.items()]
    listed = [texts] if isinstance(texts, str) else texts
    return [Document(f"text {number}", text) for number, text in enumerate(listed, start=1)]
