"""What every method and feature is given."""

from dataclasses import dataclass, replace
from typing import Any

from summ_core.summarizing.query.reading import Query
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.space import Space, crosses_languages, space_of, with_match
from summ_core.summarizing.workspace import Workspace
from summ_core.text.corpus import Corpus


@dataclass(frozen=True, eq=False)
class Request:
    work: Workspace
    query: Query
    settings: Settings

    @property
    def corpus(self) -> Corpus:
        return self.work.corpus

    @property
    def space(self) -> Space:
        return space_of(self.work, self.settings)

    @property
    def query_space(self) -> Space:
        """Where the query meets the sentences: `space`, unless that lacks the query's language."""
        return space_of(self.work, self.settings, self.query.text)

    @property
    def crosses_languages(self) -> bool:
        return crosses_languages(self.work, self.settings, self.query.text)

    def changed(self, **values: Any) -> "Request":
        """The same documents and query under other settings."""
        return replace(self, settings=self.settings.changed(**values))

    def with_match(self) -> "Request":
        """With an automatic match resolved, as a recipe needs it."""
        return replace(self, settings=with_match(self.work, self.settings, self.query.text))

    def on_scratch(self) -> "Request":
        return replace(self, work=self.work.scratch())
