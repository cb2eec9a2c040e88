"""A project as JSON's values and back, for its file and for the list of recent work.

A field of `Project` is stored by a line of `_FIELDS`. One that is absent takes its default.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from summ_core.evaluation.benchmark import Scored
from summ_core.evaluation.outputs import Outputs
from summ_core.explaining.table.columns import MOST_COLUMNS
from summ_core.pipeline.catalogue import METHODS
from summ_core.pipeline.quotation import Quotation, as_lines
from summ_core.pipeline.side import DEFAULT_SIDES, Side
from summ_core.project.benchmarking import BenchmarkWork, ClusterFile, Pairing, Remark
from summ_core.project.choices import Lesson, Name, Project, Reference, Snapshot, fingerprints
from summ_core.project.library import Library
from summ_core.project.retired import without_retired
from summ_core.reading.document import Document
from summ_core.reading.files import FileReport
from summ_core.reading.samples import SAMPLE_NAMES, sample
from summ_core.reading.tables.table import Table
from summ_core.summarizing.settings.catalogue import KEEP, REJECT, Place
from summ_core.summarizing.settings.kinds import check_choice, checked_number
from summ_core.summarizing.weights import Weights, parse_weights, to_json

VERSION = 3


def to_text(value: Any) -> str:
    return json.dumps(value, default=_plain)


def choices_of(project: Project) -> dict[str, Any]:
    """Everything but the documents and the benchmark, ready for `to_text`."""
    labels = [[*place, label] for place, label in project.labels.items()]
    return {name: getattr(project, name) for name in _FIELDS} | {"labels": labels}


def files_of(project: Project) -> list[FileReport] | None:
    """Without their bytes, which for a web page can be a hundred times its text."""
    return [replace(file, data=b"") for file in project.files.files] if project.files else None


def project_from(stored: Mapping[str, Any]) -> Project:
    """Recent work may have the `files` as they were read, in place of the documents."""
    files = None if stored.get("files") is None else Library(tuple(map(_file, stored["files"])))
    documents = files.documents if files else _documents(stored["documents"])
    if stored.get("lesson"):  # before version 3, a lesson held no question
        stored = {**stored, "lesson": {"query": stored.get("query", ""), **stored["lesson"]}}
    texts = {_text(document.name): _text(document.text) for document in documents}
    given = {name: read(stored[name]) for name, read in _FIELDS.items() if name in stored}
    if given.get("sample") in SAMPLE_NAMES:
        today = sample(given["sample"]).documents
        if texts == {d.name: d.text for d in today} and not any(d.language for d in documents):
            documents = today
    else:
        given["sample"] = ""
    if stored.get("benchmark") is not None:
        given["benchmark"] = _benchmark(stored["benchmark"])
    project = Project(documents, files=files, **given)
    check_choice("scope", project.scope, (None, *range(len(project.sides))))
    if not project.sides:
        raise ValueError("it has no sides")
    for side in project.sides:
        project.settings(side)
    return project


def migrated(stored: Mapping[str, Any]) -> Mapping[str, Any]:
    """From any released version to this one."""
    if stored["version"] == 1:
        stored = _from_version_1(stored)
    return stored if stored["version"] == VERSION else without_retired(stored)


def _from_version_1(stored: Mapping[str, Any]) -> dict[str, Any]:
    """It had no lesson, its sides were those of its summaries, and references were bare texts."""
    about = fingerprints(Document(each["name"], each["text"]) for each in stored["documents"])
    return {
        **stored,
        "names": stored["names"],
        "values": stored["settings"],
        "sides": [summary["side"] for summary in stored["summaries"]],
        "references": [{"text": text, "about": about} for text in stored["references"]],
    }


def snapshots_from(stored: Iterable[Mapping[str, Any]]) -> tuple[Snapshot, ...]:
    def snapshot(each: Mapping[str, Any]) -> Snapshot:
        sentences = tuple(Quotation(**sentence) for sentence in each["sentences"])
        for sentence in sentences:
            _text(sentence.document + sentence.text + f"{sentence.start:d}{sentence.score:f}")
        notes = tuple(map(_text, each["notes"]))
        side = _side(each["side"], as_lines(sentences))
        return Snapshot(
            side, sentences, dict(each["settings"]), notes, bool(each.get("multilingual"))
        )

    return tuple(map(snapshot, stored))


def weights_from(stored: Any) -> Weights:
    return parse_weights("its weights", json.dumps(stored).encode())


def _plain(value: Any) -> Any:
    if isinstance(value, Weights):
        return json.loads(to_json(value))
    if isinstance(value, bytes):
        return b64encode(value).decode()
    if is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in fields(value)}
    return sorted(value)  # a set


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(f"expected text, found {type(value).__name__}")
    return value


def _documents(stored: Iterable[Mapping[str, Any]]) -> tuple[Document, ...]:
    return tuple(Document(**_frozen(each)) for each in stored)


def _file(stored: Mapping[str, Any]) -> FileReport:
    parts = {
        "documents": _documents(stored["documents"]),
        "table": stored["table"] and Table(**_frozen(stored["table"])),
        "data": b"",
    }
    return FileReport(**_frozen({**stored, **parts}))


def _values(stored: Mapping[str, Any]) -> dict[str, Any]:
    places = {KEEP.name, REJECT.name} & set(stored)
    return {**stored, **{key: [tuple(place) for place in stored[key]] for key in places}}


def _sides(stored: Iterable[Mapping[str, Any]]) -> tuple[Side, ...]:
    return tuple(map(_side, stored))


def _side(stored: Mapping[str, Any], summary: str = "") -> Side:
    """A plug-in's method may not be loaded now. What it gave is then a summary from outside."""
    if stored.get("text") or _text(stored["method"]) in METHODS:
        return Side(**stored)
    return Side.outside(stored["method"], summary) if summary else DEFAULT_SIDES[0]


def _benchmark(stored: Mapping[str, Any]) -> BenchmarkWork:
    def outputs(each: Mapping[str, Any]) -> Outputs:
        summaries = {_text(name): _text(text) for name, text in each["summaries"].items()}
        return Outputs(_text(each["name"]), summaries, tuple(map(_text, each["problems"])))

    def scored(each: Mapping[str, Any]) -> Scored:
        scores = {
            system: {name: float(value) for name, value in own.items()}
            for system, own in each["scores"].items()
        }
        return Scored(_text(each["id"]), scores, tuple(map(_text, each["problems"])))

    return BenchmarkWork(
        ClusterFile(_text(stored["file"]["name"]), b64decode(stored["file"]["data"])),
        tuple(map(outputs, stored["outputs"])),
        tuple(map(_text, stored["systems"])),
        _values(stored["values"]),
        tuple(map(scored, stored["scored"])),
    )


def _remark(stored: Mapping[str, Any]) -> Remark:
    tags, references = (tuple(map(_text, stored.get(part, ()))) for part in ("tags", "references"))
    return Remark(tags, _text(stored["note"]), references, _sides(stored.get("brought", ())))


def _labels(stored: Iterable[tuple[str, int, int]]) -> dict[Place, int]:
    return {(name, at): int(checked_number("label", x, -2, 2, True)) for name, at, x in stored}


def _columns(stored: Mapping[str, Iterable[tuple[str, int]]]) -> dict[str, tuple[Place, ...]]:
    if len(stored) > MOST_COLUMNS:
        raise ValueError(f"its table has over {MOST_COLUMNS} questions")
    return {
        question: tuple((_text(name), int(at)) for name, at in places)
        for question, places in stored.items()
        if question.strip()
    }


def _lesson(stored: Mapping[str, Any]) -> Lesson:
    step = int(checked_number("the lesson's step", stored["step"], 0, 1000, whole=True))
    values, sides = _values(stored["values"]), _sides(stored["sides"])
    project_from({"documents": [], "values": stored["values"], "sides": stored["sides"]})
    return Lesson(step, values, sides, snapshots_from(stored["pinned"]), _text(stored["query"]))


def _frozen(value: Any) -> Any:
    """JSON's lists as the tuples that a Document holds."""
    if isinstance(value, dict):
        return {key: _frozen(item) for key, item in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


_FIELDS: dict[str, Callable[[Any], Any]] = {
    "query": _text,
    "values": _values,
    "trained": lambda stored: None if stored is None else weights_from(stored),
    "sides": _sides,
    "scope": lambda index: None if index is None else int(index),
    "names": lambda stored: tuple(Name(**n | {"text": _text(n["text"])}) for n in stored),
    "references": lambda stored: tuple(
        Reference(_text(each["text"]), frozenset(map(_text, each["about"]))) for each in stored
    ),
    "labels": _labels,
    "columns": _columns,
    "sample": _text,
    "pinned": snapshots_from,
    "brought": _sides,
    "cluster": _text,
    "pairing": lambda stored: None if stored is None else Pairing(*map(_text, stored)),
    "remarks": lambda stored: {name: _remark(each) for name, each in stored.items()},
    "lesson": lambda stored: None if stored is None else _lesson(stored),
    "retired": lambda stored: tuple(map(_text, stored)),
}
