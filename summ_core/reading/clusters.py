"""Cluster files: JSON Lines with one set of documents, its query and its references a line."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from summ_core.reading.archive import Allowance, gunzip
from summ_core.reading.dates import iso_date
from summ_core.reading.document import Document
from summ_core.reading.plain import decode, read_bytes
from summ_core.support.errors import InputError


@dataclass(frozen=True)
class Label:
    """A judgement of one passage of a document, from −2 (never) to +2 (surely in a summary)."""

    document: str
    text: str
    value: int


class Stretch(NamedTuple):
    document: str
    start: int
    end: int


@dataclass(frozen=True)
class Fact:
    """Something that a good summary tells, and each passage that tells it."""

    text: str
    places: tuple[Stretch, ...]


@dataclass(frozen=True)
class Cluster:
    id: str | int
    query: str
    documents: tuple[Document, ...]
    references: tuple[str, ...] = ()
    labels: tuple[Label, ...] = ()
    place: str = ""  # its file and line
    facts: tuple[Fact, ...] = ()
    also: tuple[Stretch, ...] = ()  # on the question, though they tell no key fact


def read_clusters(path: Path) -> Iterator[Cluster | InputError]:
    """Each line's cluster, or the error that names the line, so that the rest can go on."""
    return parse_clusters(path.name, read_bytes(path))


def parse_clusters(name: str, data: bytes) -> Iterator[Cluster | InputError]:
    """As `read_clusters`, on a file's bytes, gzipped or not."""
    data = gunzip(name, data, Allowance())
    lines = enumerate(decode(name, data).split("\n"), start=1)
    return (_parse_line(f"{name}, line {number}", line) for number, line in lines if line.strip())


def cluster_from(row: Any, place: str) -> Cluster:
    """The cluster that a JSON object spells, or a `ValueError` that names the wrong field."""
    documents = tuple(map(_document, _field(row, "documents", list)))
    sizes = {document.name: len(document.text) for document in documents}
    return Cluster(
        id=_field(row, "id", (str, int)),
        query=_field(row, "query", str, ""),
        documents=documents,
        references=tuple(_strings(row, "references")),
        labels=tuple(map(_label, _field(row, "labels", list, []))),
        place=place,
        facts=tuple(_fact(fact, sizes) for fact in _field(row, "facts", list, [])),
        also=tuple(_passage(each, sizes) for each in _field(row, "also", list, [])),
    )


def _parse_line(place: str, line: str) -> Cluster | InputError:
    try:
        return cluster_from(json.loads(line), place)
    except json.JSONDecodeError as error:
        return InputError(f"{place}: not valid JSON ({error.msg}, column {error.colno}).")
    except (ValueError, RecursionError) as error:
        return InputError(f"{place}: {error}.")


def _document(row: Any) -> Document:
    name, title = str(_field(row, "id", (str, int))), _field(row, "title", str, "")
    date = iso_date(str(row.get("date") or ""))
    if row.get("sentences") is not None:
        return replace(Document.from_sentences(name, _strings(row, "sentences"), title), date=date)
    return Document(name, _field(row, "text", str), title, date=date)


def _label(row: Any) -> Label:
    value = _field(row, "label", int)
    if not -2 <= value <= 2:
        raise ValueError(f'"label" must be from -2 to 2, not {value}')
    return Label(str(_field(row, "document", (str, int))), _field(row, "text", str), value)


def _fact(row: Any, sizes: dict[str, int]) -> Fact:
    places = tuple(_passage(each, sizes) for each in _field(row, "places", list))
    if not places:
        raise ValueError('a fact has no "places"')
    return Fact(_field(row, "fact", str, ""), places)


def _passage(place: Any, sizes: dict[str, int]) -> Stretch:
    match place:
        case [str() | int() as name, int(start), int(end)]:
            if str(name) not in sizes:
                raise ValueError(f'a place names the unknown document "{name}"')
            if not 0 <= start < end <= sizes[str(name)]:
                raise ValueError(f'"{name}" has no passage from {start} to {end}')
            return Stretch(str(name), start, end)
    raise ValueError(f"a place must be [document, start, end], not {json.dumps(place)[:60]}")


def _strings(row: Any, key: str) -> list[str]:
    return [_field({key: item}, key, str) for item in _field(row, key, list, [])]


def _field(row: Any, key: str, kind: type | tuple[type, ...], default: Any = None) -> Any:
    if not isinstance(row, dict):
        raise ValueError(f'expected an object with "{key}", found {type(row).__name__}')
    value = default if row.get(key) is None else row[key]
    if value is None:
        raise ValueError(f'"{key}" is missing')
    if not isinstance(value, kind):
        raise ValueError(f'"{key}" has the wrong type ({type(value).__name__})')
    # JSON can spell half of a surrogate pair, which no output stream accepts.
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
