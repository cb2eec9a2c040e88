"""JSON and JSON Lines: cluster files, or records that make a table."""

import json
from collections.abc import Iterator
from typing import Any

from summ_core.reading import limits
from summ_core.reading.clusters import cluster_from
from summ_core.reading.document import Document
from summ_core.reading.layout.wraps import is_finished
from summ_core.reading.open_file import OpenFile
from summ_core.reading.tables.columns import is_text_name, is_title_name, prose_size
from summ_core.reading.tables.fields import flat_records, leaves
from summ_core.reading.tables.table import DataTable, from_records
from summ_core.support.errors import InputError


def read_json(opened: OpenFile) -> list[Document] | DataTable:
    values = dict(_values(opened))
    if any(map(_is_cluster, values.values())):
        return _cluster_documents(opened, values)
    records = list(values.values())
    if len(records) == 1:
        records = _records_in(records[0])
    if records and all(map(_brings_sentences, records)):
        named = [
            {"id": f"{opened.name} #{n}", **record} for n, record in enumerate(records, start=1)
        ]
        return _cluster_documents(opened, {opened.name: {"id": opened.name, "documents": named}})
    return from_records(opened.name, flat_records(records)) if records else []


def _values(opened: OpenFile) -> Iterator[tuple[str, Any]]:
    """The file's one value, or else that of each line, with its place."""
    text = opened.text()
    try:
        yield opened.name, json.loads(text, strict=False)
        return
    except json.JSONDecodeError as error:
        if error.msg != "Extra data" and opened.name.lower().endswith(".json"):
            raise InputError(_invalid(f"{opened.name}, line {error.lineno}", error)) from error
    limits.check(opened.name, text.count("\n"), limits.SENTENCES, "rows")
    for number, line in enumerate(text.split("\n"), start=1):
        place = f"{opened.name}, line {number}"
        try:
            if line.strip():
                yield place, json.loads(line, strict=False)
        except json.JSONDecodeError as error:
            opened.problems.append(_invalid(place, error))


def _invalid(place: str, error: json.JSONDecodeError) -> str:
    return f"{place}: not valid JSON ({error.msg}, column {error.colno})."


def _is_cluster(value: Any) -> bool:
    documents = value.get("documents") if isinstance(value, dict) and "id" in value else None
    return isinstance(documents, list) and not (documents and _is_scalars(documents))


def _brings_sentences(record: Any) -> bool:
    given = record.get("sentences") if isinstance(record, dict) else None
    return isinstance(given, list) and not any(isinstance(each, dict) for each in given)


def _cluster_documents(opened: OpenFile, values: dict[str, Any]) -> list[Document]:
    documents: list[Document] = []
    for place, value in values.items():
        try:
            cluster = cluster_from(value, place)
        except ValueError as error:
            opened.problems.append(f"{place}: {error}.")
        else:
            documents += cluster.documents
            opened.query = cluster.query if len(values) == 1 else ""
    if len(values) > 1:
        opened.problems.append(
            f"{opened.name} holds {len(values):,} clusters. Their documents are read as one set, "
            "without their questions and references: to keep them apart, open the file on the "
            "Benchmark tab of Evaluate, or give it to `summlens batch` or `summlens evaluate`."
        )
    return documents


def _records_in(value: Any) -> list[Any]:
    """The records in a list, in a table as pandas saves it, or in all that an object wraps."""
    if isinstance(value, list):
        return [_by_position(item) if isinstance(item, list) else item for item in value]
    if not isinstance(value, dict):
        return [value]
    match value:
        case {"text": str(text), "segments": list()}:  # Whisper says it all twice
            return [text]
        case _ if _is_record(value):
            return [value]
        case {"columns": list(names), "data": list(rows)}:
            return [dict(zip(map(str, names), _listed(row), strict=False)) for row in rows]
        case {"schema": {"fields": _}, "data": list(rows)}:
            return rows
    if columns := _columns_in(value):
        return [dict(zip(value, row, strict=True)) for row in zip(*columns, strict=True)]
    wrapped = [inner for inner in value.values() if isinstance(inner, dict | list)]
    if len(wrapped) == len(value) > 1 and all(map(_is_flat, wrapped)):
        return wrapped  # records under their ids
    worded = [inner for inner in wrapped if prose_size(text for _, text in leaves(inner))]
    records = [record for inner in worded for record in _records_in(inner)]
    texts = {key: inner for key, inner in value.items() if isinstance(inner, str)}
    named = [{"title": key, "text": text} for key, text in texts.items()]
    return records + [each for each in named if not records or is_finished(each["text"])]


def _is_record(value: dict[str, Any]) -> bool:
    """Whether an object is one document: it has a text, or a title above untitled parts."""
    texts = [key for key, inner in value.items() if isinstance(inner, str)]
    if _brings_sentences(value) or any(map(is_text_name, texts)):
        return True
    if not any(map(is_title_name, texts)):
        return len(value) == 1 and is_text_name(*value) and _is_scalars(*value.values())
    return not any(path.endswith(".title") for path, _ in leaves(value))


def _columns_in(value: dict[str, Any]) -> list[list[Any]]:
    """The object's values if they are columns: lists of one length, or cells by the same index."""
    columns = list(value.values())
    if columns and all(map(_is_scalars, columns)) and len({*map(len, columns)}) == 1:
        return columns
    if not all(_is_flat(column) and column.keys() == columns[0].keys() for column in columns):
        return []
    is_indexed = any(map(is_text_name, value)) or all(k[:1].isdigit() for c in columns for k in c)
    has_values = not all(prose_size(map(str, column.values())) for column in columns)
    are_columns = is_indexed or (has_values and not any(map(is_text_name, columns[0])))
    return [[column[key] for key in columns[0]] for column in columns] if are_columns else []


def _is_scalars(value: Any) -> bool:
    return isinstance(value, list) and not any(isinstance(item, dict | list) for item in value)


def _is_flat(value: Any) -> bool:
    """An object that wraps no list of records."""
    lists = (v for v in value.values() if isinstance(v, list)) if isinstance(value, dict) else ()
    return isinstance(value, dict) and all(map(_is_scalars, lists))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _by_position(row: list[Any]) -> Any:
    return {f"column {n}": cell for n, cell in enumerate(row, 1)} if _is_scalars(row) else row
