"""What a feature is. One declaration gives it a slider, a flag, and its part in explanations."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import numpy as np

from summ_core.summarizing.query.reading import QUERIES_REMEMBERED, Query
from summ_core.summarizing.request import Request
from summ_core.summarizing.weights import BY_MEANING, RERANKED
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Floats
from summ_core.text.corpus import Corpus


class Family(Enum):
    """A recipe names the families that its model weighs."""

    LI_LI = auto()
    FUNG = auto()
    ADDED = auto()  # what both `tuned` models weigh
    MEANING = auto()  # which joins those when there is an encoder
    RERANKER = auto()  # likewise


def with_models(families: tuple[Family, ...], models: int) -> tuple[Family, ...]:
    """With the features of so many pretrained models, unless these are a paper's own."""
    if Family.ADDED not in families:
        return families
    return (*(Family.RERANKER, Family.MEANING)[2 - models :], *families)


def table_for(form: str, families: Sequence[Family]) -> str:
    """Each model changes what the other features are worth, so it has a table of its own."""
    return (
        form + BY_MEANING * (Family.MEANING in families) + RERANKED * (Family.RERANKER in families)
    )


@dataclass(frozen=True, eq=False)
class Feature:
    name: str
    meaning: str
    families: tuple[Family, ...]
    column: Callable[[Request], Floats]  # for each sentence, 0 to 1 or about as wide a range
    needs_query: bool = False
    title: str = ""  # on screen, where its name would not do

    @property
    def label(self) -> str:
        return self.title or self.name.replace("_", " ").capitalize()


FEATURES: dict[str, Feature] = {}


def declare(feature: Feature) -> Feature:
    FEATURES[feature.name] = feature
    return feature


def sentence_feature(
    meaning: str, *families: Family, title: str = ""
) -> Callable[[Callable[[Corpus], Any]], Feature]:
    """Declare a function of the corpus as the feature of that name. It is computed once."""

    def from_function(compute: Callable[[Corpus], Any]) -> Feature:
        @remembered()
        def column(work: Workspace) -> Floats:
            return np.asarray(compute(work.corpus), dtype=np.float64)

        name = compute.__name__
        return declare(Feature(name, meaning, families, lambda r: column(r.work), False, title))

    return from_function


def query_feature(
    meaning: str, *families: Family, title: str = ""
) -> Callable[[Callable[[Corpus, Query], Any]], Feature]:
    """The same for a function of the corpus and the query. It is computed once a query."""

    def from_function(compute: Callable[[Corpus, Query], Any]) -> Feature:
        @remembered(QUERIES_REMEMBERED)
        def column(work: Workspace, query: Query) -> Floats:
            return np.asarray(compute(work.corpus, query), dtype=np.float64)

        name = compute.__name__
        return declare(
            Feature(name, meaning, families, lambda r: column(r.work, r.query), True, title)
        )

    return from_function


def request_feature(
    meaning: str, *families: Family, title: str = ""
) -> Callable[[Callable[[Request], Floats]], Feature]:
    """The same for a function of the whole request, which must remember its own slow steps."""
    return lambda compute: declare(
        Feature(compute.__name__, meaning, families, compute, True, title)
    )


def features_in(families: Sequence[Family]) -> tuple[str, ...]:
    """The names of these families' features, a family at a time."""
    found = (name for one in families for name, each in FEATURES.items() if one in each.families)
    return tuple(dict.fromkeys(found))


def feature_matrix(request: Request, names: Sequence[str]) -> Floats:
    """Y: sentences × the named features."""
    return np.array([FEATURES[name].column(request) for name in names]).T
