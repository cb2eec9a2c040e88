"""A project as JSON's values and back, for its file and for the list of recent work.

cattrs reads each field by its type. One that is absent takes its default.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache, partial
from operator import eq
from typing import Any, get_type_hints

from cattrs import Converter

from summ_core.explaining.table.columns import MOST_COLUMNS
from summ_core.pipeline.catalogue import METHODS
from summ_core.pipeline.quotation import Quotation, as_lines
from summ_core.pipeline.side import DEFAULT_SIDES, Side
from summ_core.project.benchmarking import BenchmarkWork, Pairing, Remark
from summ_core.project.choices import Project, SavedSummary, fingerprints
from summ_core.project.library import Library
from summ_core.project.storing.earlier import with_present_sentences
from summ_core.project.storing.retired import without_retired
from summ_core.reading.document import Document
from summ_core.reading.files import FileReport
from summ_core.reading.samples import SAMPLE_NAMES, sample
from summ_core.summarizing.settings.catalogue import KEEP, REJECT, Place
from summ_core.summarizing.settings.kinds import check_choice, checked_number
from summ_core.summarizing.weights import Weights, parse_weights, to_json

VERSION = 3
_TYPES = get_type_hints(Project, localns={t.__name__: t for t in (BenchmarkWork, Pairing, Remark)})
_CHOICES = [name for name in _TYPES if name not in ("documents", "benchmark", "files", "key")]


def to_text(value: Any) -> str:
    return json.dumps(value, default=_plain)


def choices_of(project: Project) -> dict[str, Any]:
    """Everything but the documents and the benchmark, ready for `to_text`."""
    labels = [[*place, label] for place, label in project.labels.items()]
    return {name: getattr(project, name) for name in _CHOICES} | {"labels": labels}


def files_of(project: Project) -> list[FileReport] | None:
    """Without their bytes, which for a web page can be a hundred times its text."""
    return [replace(file, data=b"") for file in project.files.files] if project.files else None


def project_from(stored: Mapping[str, Any]) -> Project:
    """Recent work may have the `files` as they were read, in place of the documents."""
    reports = _read(stored.get("files"), tuple[FileReport, ...] | None)
    files = None if reports is None else Library(reports)
    documents = files.documents if files else _read(stored["documents"], tuple[Document, ...])
    if stored.get("lesson"):  # before version 3, a lesson held no question
        stored = {**stored, "lesson": {"query": stored.get("query", ""), **stored["lesson"]}}
    texts = {document.name: document.text for document in documents}
    present = (name for name in (*_CHOICES, "benchmark") if name in stored)
    given = {name: _read(stored[name], _TYPES[name]) for name in present}
    if given.get("sample") in SAMPLE_NAMES:
        today = sample(given["sample"]).documents
        if texts == {d.name: d.text for d in today} and not any(d.language for d in documents):
            documents = today
    else:
        given["sample"] = ""
    project, version = _checked(Project(documents, files=files, **given)), stored["version"]
    return project if version == VERSION else with_present_sentences(project, version)


def _checked(project: Project) -> Project:
    """What the types cannot say."""
    check_choice("scope", project.scope, (None, *range(len(project.sides))))
    if not project.sides:
        raise ValueError("it has no sides")
    if len(project.columns) > MOST_COLUMNS or not all(map(str.strip, project.columns)):
        raise ValueError(f"its table has an empty question, or over {MOST_COLUMNS}")
    for side in project.sides:
        project.settings(side)
    if lesson := project.lesson:
        checked_number("the lesson's step", lesson.step, 0, 1000, whole=True)
        _checked(Project(values=lesson.values, sides=lesson.sides))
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


def snapshots_from(stored: Any) -> tuple[SavedSummary, ...]:
    return tuple(_read(stored, list[SavedSummary]))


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


def _read(stored: Any, kind: Any) -> Any:
    return _converter().structure(stored, kind)


@cache
def _converter() -> Converter:
    converter = Converter(detailed_validation=False)
    special: dict[Any, Callable[[Any], Any]] = {
        str: _text,
        bytes: b64decode,
        Weights: weights_from,
        Side: _side,
        SavedSummary: _snapshot,
        _TYPES["values"]: _values,
        _TYPES["labels"]: _labels,
    }
    for kind, read in special.items():
        hook = partial(lambda own, stored, _: own(stored), read)
        if isinstance(kind, type):
            converter.register_structure_hook(kind, hook)
        else:
            converter.register_structure_hook_func(partial(eq, kind), hook)
    return converter


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(f"expected text, found {type(value).__name__}")
    return value


def _values(stored: Mapping[str, Any]) -> dict[str, Any]:
    places = {KEEP.name, REJECT.name} & set(stored)
    return {**stored, **{key: [tuple(place) for place in stored[key]] for key in places}}


def _labels(stored: Iterable[tuple[str, int, int]]) -> dict[Place, int]:
    return {(name, at): int(checked_number("label", x, -2, 2, True)) for name, at, x in stored}


def _side(stored: Mapping[str, Any], summary: str = "") -> Side:
    """A plug-in's method may not be loaded now. What it gave is then a summary from outside."""
    if stored.get("text") or _text(stored["method"]) in METHODS:
        return Side(**stored)
    return Side.outside(stored["method"], summary) if summary else DEFAULT_SIDES[0]


def _snapshot(stored: Mapping[str, Any]) -> SavedSummary:
    sentences = _read(stored["sentences"], tuple[Quotation, ...])
    side, notes = _side(stored["side"], as_lines(sentences)), tuple(map(_text, stored["notes"]))
    multilingual = bool(stored.get("multilingual"))
    return SavedSummary(side, sentences, dict(stored["settings"]), notes, multilingual)
