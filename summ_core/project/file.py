"""The `.summlens` file: one JSON object with a format version."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from summ_core.errors import InputError, SummLensError
from summ_core.project.choices import Name, Project, Snapshot
from summ_core.project.results import Results
from summ_core.quotation import Quotation
from summ_core.reading.document import Document
from summ_core.reading.plain import read_bytes
from summ_core.reading.samples import SAMPLE_NAMES, sample
from summ_core.settings.kinds import check_choice
from summ_core.side import Side
from summ_core.storage import check_version
from summ_core.weights import parse_weights, shipped, to_json
from summ_core.workspace import workspace_of

_FORMAT = "summlens-project"
_VERSION = 1


def to_bytes(results: Results) -> bytes:
    project = results.project
    stored = {
        "format": _FORMAT,
        "version": _VERSION,
        "query": project.query,
        "settings": project.values,
        "names": [asdict(name) for name in project.names],
        "references": project.references,
        "labels": [[*place, value] for place, value in project.labels.items()],
        "sample": project.sample,
        "summaries": [asdict(snapshot) for snapshot in results.snapshots()],
        "pinned": [asdict(snapshot) for snapshot in project.pinned],
        # The shipped weights too, so that retraining them changes no saved work.
        "weights": json.loads(to_json(project.trained or shipped())),
        "documents": [asdict(document) for document in results.corpus.documents],
    }
    return json.dumps(stored).encode()


def open_project(path: Path) -> tuple[Results, tuple[Snapshot, ...]]:
    return from_bytes(path.name, read_bytes(path))


def from_bytes(name: str, data: bytes) -> tuple[Results, tuple[Snapshot, ...]]:
    """The project, shown to run, and its summaries as they were saved."""
    try:
        stored = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is damaged or is not a project: it is not valid JSON.") from error
    if not isinstance(stored, dict) or stored.get("format") != _FORMAT:
        raise InputError(f"{name} is not a SummLens project.")
    check_version(name, stored.get("version"), _VERSION)
    try:
        return _load(stored)
    except KeyError as error:
        raise InputError(f"{name} is damaged: {error} is missing.") from error
    except (SummLensError, TypeError, ValueError, AttributeError, IndexError) as error:
        raise InputError(f"{name} is damaged: {str(error).rstrip('.')}.") from error


def _load(stored: dict[str, Any]) -> tuple[Results, tuple[Snapshot, ...]]:
    documents = tuple(Document(**_frozen(fields)) for fields in stored["documents"])
    saved = tuple(map(_snapshot, stored["summaries"]))
    weights = parse_weights("its weights", json.dumps(stored["weights"]).encode())
    values = dict(stored["settings"])
    for key in {"keep", "reject"} & set(values):
        values[key] = [tuple(place) for place in values[key]]
    is_sample = stored["sample"] in SAMPLE_NAMES and sample(stored["sample"]).documents == documents
    project = Project(
        documents=documents,
        query=_text(stored["query"]),
        values=values,
        trained=None if to_json(weights) == to_json(shipped()) else weights,
        sides=tuple(snapshot.side for snapshot in saved),
        names=[Name(**fields) for fields in stored["names"]],
        references=[*map(_text, stored["references"])],
        labels={(name, offset): value for name, offset, value in stored["labels"]},
        sample=stored["sample"] if is_sample else "",
        pinned=tuple(map(_snapshot, stored["pinned"])),
    )
    if not saved:
        raise ValueError("it has no summaries")
    texts = {document.name: document.text for document in documents}
    for quoted in (sentence for snapshot in saved for sentence in snapshot.sentences):
        if texts.get(quoted.document, "")[quoted.start : quoted.end] != quoted.text:
            raise ValueError(f"a quotation differs from its source, {quoted.document}")
    results = Results(project, workspace_of(documents))
    for given in project.names:
        results.corpus.row_at(given.document, given.offset)
        _text(given.text)
    for place, value in project.labels.items():
        results.corpus.row_at(*place)
        check_choice("label", repr(value), [*map(repr, range(-2, 3))])
    results.snapshots()  # settings that cannot run must not replace the work in hand
    return results, saved


def _snapshot(fields: dict[str, Any]) -> Snapshot:
    side = Side(**fields["side"])
    sentences = tuple(Quotation(**sentence) for sentence in fields["sentences"])
    for sentence in sentences:
        _text(sentence.document + sentence.text + f"{sentence.start:d}{sentence.score:f}")
    return Snapshot(side, sentences, dict(fields["settings"]), tuple(map(_text, fields["notes"])))


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(f"expected text, found {type(value).__name__}")
    return value


def _frozen(value: Any) -> Any:
    """JSON's lists as the tuples that a Document holds."""
    if isinstance(value, dict):
        return {key: _frozen(item) for key, item in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
