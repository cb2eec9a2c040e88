"""Keep, Reject and Leave out. What is decided of a sentence holds for its copies elsewhere.

A stored place may lie anywhere within its sentence: the command takes any offset, and a change of
language moves the cuts. So places are matched by their sentences, not by their offsets.
"""

from typing import Any

from summ_core.project import controls
from summ_core.project.choices import Project
from summ_core.project.results import ProjectResults
from summ_core.summarizing.selection.barriers import copies
from summ_core.summarizing.settings.catalogue import KEEP, REJECT, WITHOUT, Place
from summ_core.text.corpus import Corpus


def is_listed(results: ProjectResults, name: str, row: int) -> bool:
    listed = results.project.values.get(name, ())
    items = _items(results.project, results.corpus, name, row) if listed else []
    return any(each in listed for each in items)


def steered(project: Project, corpus: Corpus, name: str, row: int, listed: bool) -> Project:
    item, *alike = _items(project, corpus, name, row)
    return controls.by_hand(project, name, item, listed, alike)


def place_of_label(results: ProjectResults, row: int) -> Place:
    """Where a sentence's label is stored, or would be."""
    corpus = results.corpus
    stored = (place for place in results.project.labels if corpus.row_at(*place) == row)
    return next(stored, corpus.place(row))


def _items(project: Project, corpus: Corpus, name: str, row: int) -> list[Any]:
    if name == WITHOUT.name:
        return [corpus.place(row)[0]]
    alike = copies(corpus, row)
    decided = (*project.values.get(KEEP.name, ()), *project.values.get(REJECT.name, ()))
    return [corpus.place(row), *(place for place in decided if corpus.row_at(*place) in alike)]
