"""The `.summlens` file: one JSON object with a format version."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

from summ_core.meaning import multilingual
from summ_core.meaning.model import encoder_problem
from summ_core.project.choices import Project, SavedSummary
from summ_core.project.results import ProjectResults
from summ_core.project.storing import stored
from summ_core.reading.plain import read_bytes
from summ_core.summarizing.settings.catalogue import BY_WORDS, MATCH, RERANK
from summ_core.summarizing.space import match_of
from summ_core.summarizing.weights import are_shipped, shipped
from summ_core.summarizing.workspace import workspace_of
from summ_core.support.errors import InputError, SummLensError
from summ_core.support.storage import PROJECT_ENDING, check_version

FORMAT = "summlens-project"
_OPENING = re.compile(rb'\W*format"\s*:\s*"summlens-project"')


@dataclass(frozen=True)
class Opened:
    project: Project
    saved: tuple[SavedSummary, ...]  # none, if there was no summary to save
    _results: ProjectResults | None

    @property
    def results(self) -> ProjectResults:
        return self._results or ProjectResults(self.project, workspace_of(self.project.documents))


def to_bytes(work: ProjectResults | Project) -> bytes:
    """A bare project is one that has no summary to show."""
    project, summaries = (
        (work, ()) if isinstance(work, Project) else (work.project, work.snapshots())
    )
    whole = {
        "format": FORMAT,
        "version": stored.VERSION,
        **stored.choices_of(project),
        "summaries": summaries,
        # The shipped weights too, so that retraining them changes no saved work.
        "weights": project.trained or shipped(),
        "documents": project.documents,
        "benchmark": project.benchmark,
    }
    del whole["trained"]
    return stored.to_text(whole).encode()


def restore(results: ProjectResults, saved: tuple[SavedSummary, ...]) -> str:
    """Show the summaries as they were saved. If today's would differ, says why."""
    pairs = [(then, results.summary(then.side)) for then in saved if not then.side.text]
    differs = results.restore(saved)
    if any(then.multilingual for then, _ in pairs) and multilingual.problem():
        said = "The saved summaries were made with an encoder for other languages."
        return f"{said} {multilingual.problem()}"
    if not differs:
        return ""
    for then, now in pairs:
        was, is_now = (_matched(each) for each in (then.settings, now.stated_settings))
        causes = match_of(results.work, now.request.settings, results.project.query).notes
        # An earlier version had no reranker, and says nothing of one.
        if was != is_now and (causes or RERANK.name in then.settings):
            said = f"The saved summaries were matched {was}, and here they are matched {is_now}."
            return " ".join([said, *(cause.removeprefix("Matched by words. ") for cause in causes)])
    return "This version, or this computer's rounding, chooses other sentences."


def _matched(settings: Mapping[str, Any]) -> str:
    reranked = " with the reranker" if settings.get(RERANK.name) else ""
    return f"by {settings.get(MATCH.name) or BY_WORDS}{reranked}"


def is_project(name: str, data: bytes) -> bool:
    return name.lower().endswith(PROJECT_ENDING) or bool(_OPENING.match(data[:100]))


def open_project(path: Path) -> Opened:
    return from_bytes(path.name, read_bytes(path))


def from_bytes(name: str, data: bytes) -> Opened:
    try:
        whole = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is damaged or is not a project: it is not valid JSON.") from error
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise InputError(f"{name} is not a SummLens project.")
    check_version(name, whole.get("version"), 1, 2, stored.VERSION)
    with refusing_damage(name):
        whole = stored.migrated(whole)
        project = stored.project_from({**whole, "files": None})
        weights = shipped() if whole["weights"] is None else stored.weights_from(whole["weights"])
        if not are_shipped(weights):
            project = replace(project, trained=weights)
        saved = stored.snapshots_from(whole["summaries"])
        if saved:  # which know better what a side shows whose plug-in is not loaded
            sides = tuple(snapshot.side for snapshot in saved)
            outside = (replace(side, own={}) for side in sides if side.text)
            project = replace(
                project, sides=sides, brought=tuple(dict.fromkeys((*project.brought, *outside)))
            )
        return Opened(project, saved, _shown_to_run(project, saved) if saved else None)


@contextmanager
def refusing_damage(name: str) -> Iterator[None]:
    try:
        yield
    except KeyError as error:
        raise InputError(f"{name} is damaged: {error} is missing.") from error
    except (SummLensError, TypeError, ValueError, AttributeError, IndexError) as error:
        raise InputError(f"{name} is damaged: {str(error).rstrip('.')}.") from error


def _shown_to_run(project: Project, saved: tuple[SavedSummary, ...]) -> ProjectResults:
    """Settings that cannot run must not replace the work in hand."""
    texts = {document.name: document.text for document in project.documents}
    for quoted in (sentence for snapshot in saved for sentence in snapshot.sentences):
        if texts.get(quoted.document, "")[quoted.start : quoted.end] != quoted.text:
            raise ValueError(f"a quotation differs from its source, {quoted.document}")
    results = ProjectResults(project, workspace_of(project.documents))
    if problem := encoder_problem():  # or a project that asks for meaning would not open
        results.work.standby = f"Matched by words. {problem}"
    named = ((name.document, name.offset) for name in project.names)
    for place in chain(project.labels, named, *project.columns.values()):
        results.corpus.row_at(*place)
    results.excuse_plugins()
    return results
