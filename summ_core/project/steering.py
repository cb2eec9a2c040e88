"""Keep, Reject and Leave out. What is decided of a sentence holds for its copies elsewhere."""

from typing import Any

from summ_core.project import controls
from summ_core.project.choices import Project
from summ_core.project.results import ProjectResults
from summ_core.summarizing.selection.barriers import copies
from summ_core.summarizing.settings.catalogue import WITHOUT
from summ_core.text.corpus import Corpus


def is_listed(results: ProjectResults, name: str, row: int) -> bool:
    listed = results.project.values.get(name, ())
    return bool(listed) and any(each in listed for each in _items(results.corpus, name, row))


def steered(project: Project, corpus: Corpus, name: str, row: int, listed: bool) -> Project:
    item, *alike = _items(corpus, name, row)
    return controls.by_hand(project, name, item, listed, alike)


def _items(corpus: Corpus, name: str, row: int) -> list[Any]:
    if name == WITHOUT.name:
        return [corpus.place(row)[0]]
    return [*map(corpus.place, [row, *copies(corpus, row)])]
