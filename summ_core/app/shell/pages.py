"""The pages: where each is listed, whose controls act on it, and what its address holds."""

from typing import NamedTuple

from summ_core.pipeline.catalogue import HMM, MODELS, SSLDA
from summ_core.project.choices import Project
from summ_core.summarizing.method import Author, Method


class Page(NamedTuple):
    title: str
    section: str | None = ""  # of the top bar; None for one that a menu or a link leads to
    sides: int = 0  # how many of the two summaries it shows
    models: tuple[Method, ...] = ()  # which it shows whatever the sides are
    view: tuple[str, ...] = ()  # the names of what the user chooses to look at on it

    def methods(self, project: Project) -> list[Author]:
        shown = (side.summarizer for side in project.sides[: self.sides])
        return list(dict.fromkeys([*shown, *self.models]))


FIRST = "compare"
_CLASS = "Classroom"
PAGES = {
    "documents": Page("Documents", view=("file", "document", "files-from", "text-from")),
    "compare": Page("Compare", sides=2, view=("why", "side", "closer")),
    "table": Page("Table", view=("sort", "column", "sentence", "rows-from")),
    "inspector": Page("Inspector", sides=2, models=MODELS, view=("sentence", "side", "colour")),
    "topics": Page("Topics", models=(SSLDA,), view=("topics-view", "topic", "mixes-from")),
    "themes": Page(
        "Themes",
        models=(HMM,),
        view=("themes-view", "theme", "before", "bands-from", "stories-from"),
    ),
    "evaluate": Page(
        "Evaluate",
        sides=2,
        view=("evaluate-view", "mark", "methods", "score", "against", "clusters-from"),
    ),
    "lesson": Page("Lesson", _CLASS, sides=1),
    "steps": Page("Step through", _CLASS, models=MODELS, view=("replay", "of", "step", "sentence")),
    "train": Page("Train by hand", _CLASS, models=(SSLDA,), view=("sentence",)),
    "study": Page("Blind study", _CLASS, sides=2, view=("hosted",)),
    "save": Page("Save and share", None),
    "recent": Page("Recent work", None, view=("work-from",)),
    "vote": Page("Blind study", None),
}
OF_ANY_VIEW = frozenset(name for page in PAGES.values() for name in page.view)
