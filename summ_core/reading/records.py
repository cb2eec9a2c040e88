"""JSON and JSON Lines: cluster files, or records that make a table."""

import json
from collections.abc import Iterator
from typing import Any

from summ_core.errors import InputError
from summ_core.reading import limits
from summ_core.reading.clusters import cluster_from
from summ_core.reading.document import Document
from summ_core.reading.job import Job
from summ_core.reading.table import Table, check_size, names_text


def read_json(job: Job) -> list[Document] | Table:
    values = dict(_values(job))
    if any(map(_is_cluster, values.values())):
        return _cluster_documents(job, values)
    records = list(values.values())
    if len(records) == 1:
        records = _records_in(records[0])
    if records and all(map(_brings_sentences, records)):
        named = [{"id": f"{job.name} #{n}", **record} for n, record in enumerate(records, start=1)]
        return _cluster_documents(job, {job.name: {"id": job.name, "documents": named}})
    if not records:
        return []
    rows = [dict(_fields(record, "")) for record in records]
    columns = tuple(dict.fromkeys(column for row in rows for column in row))
    check_size(job.name, len(rows), len(columns))
    return Table(columns, tuple([row.get(column, "") for column in columns] for row in rows))


def _values(job: Job) -> Iterator[tuple[str, Any]]:
    """The file's one value, or else that of each line, with its place."""
    text = job.text()
    try:
        yield job.name, json.loads(text, strict=False)
        return
    except json.JSONDecodeError as error:
        if error.msg != "Extra data" and job.name.lower().endswith(".json"):
            raise InputError(_invalid(f"{job.name}, line {error.lineno}", error)) from error
    limits.check(job.name, text.count("\n"), limits.SENTENCES, "rows")
    for number, line in enumerate(text.split("\n"), start=1):
        place = f"{job.name}, line {number}"
        try:
            if line.strip():
                yield place, json.loads(line, strict=False)
        except json.JSONDecodeError as error:
            job.problems.append(_invalid(place, error))


def _invalid(place: str, error: json.JSONDecodeError) -> str:
    return f"{place}: not valid JSON ({error.msg}, column {error.colno})."


def _is_cluster(value: Any) -> bool:
    documents = value.get("documents") if isinstance(value, dict) and "id" in value else None
    return isinstance(documents, list)


def _brings_sentences(record: Any) -> bool:
    return isinstance(record, dict) and isinstance(record.get("sentences"), list)


def _cluster_documents(job: Job, values: dict[str, Any]) -> list[Document]:
    documents: list[Document] = []
    for place, value in values.items():
        try:
            cluster = cluster_from(value, place)
        except ValueError as error:
            job.problems.append(f"{place}: {error}.")
        else:
            documents += cluster.documents
            job.query = cluster.query if len(values) == 1 else ""
    return documents


def _records_in(value: Any) -> list[Any]:
    """A list as it is, the largest list that an object wraps, or texts under their names."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict) or _brings_sentences(value):
        return [value]
    if any(names_text([key]) and isinstance(inner, str) for key, inner in value.items()):
        return [value]
    sizes = {key: len(str(inner)) for key, inner in value.items()}
    largest = max(sizes, key=sizes.__getitem__, default="")
    if largest and isinstance(value[largest], list):
        return [value] if names_text([largest]) else list(value[largest])
    if all(isinstance(inner, dict) for inner in value.values()) and len(value) > 1:
        return list(value.values())
    if largest and isinstance(value[largest], dict):
        return _records_in(value[largest])
    return [{"title": key, "text": inner} for key, inner in value.items()]


def _fields(value: Any, path: str) -> Iterator[tuple[str, str]]:
    """Each text in a record under a dotted name, such as "meta.title"."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _fields(inner, f"{path}.{key}" if path else key)
    elif value is not None:
        parts = value if isinstance(value, list) else [value]
        text = "\n\n".join(str(part) for part in parts if not isinstance(part, dict | list))
        yield _encodable(path or "text"), _encodable(text)


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()  # JSON can spell half of a surrogate pair
