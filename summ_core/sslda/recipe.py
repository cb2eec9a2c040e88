"""The choice for each stage of S-sLDA. `paper.py` has the paper's, and `tuned.py` the others."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from summ_core.sslda.context import Context
from summ_core.sslda.eta import EtaForm
from summ_core.sslda.model import Tolerance, TopicFit
from summ_core.sslda.records import SsldaRun, Topics
from summ_core.summarizing.features.catalogue import Family, table_for
from summ_core.summarizing.method import Tuning
from summ_core.summarizing.query.reading import Query
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.draft import Repeats, Similarity
from summ_core.summarizing.settings.catalogue import TOPICS
from summ_core.support.arrays import Floats, Sparse
from summ_core.text.corpus import Corpus

_MOST_CELLS = 64_000_000  # of EM's tables, which with their copies take under 4 GB

Neighbours = Callable[[Corpus], Sparse | None]
"""From a corpus to the weights of each sentence's context."""
Start = Callable[[Sparse, Context, int, int], Floats]
"""From tf-idf rows, their context, K and a seed to a first φ."""


class Fitting(NamedTuple):
    """The choices that the fit on words depends on, so that no other causes a refit."""

    neighbours: Neighbours
    start: Start
    tolerance: Tolerance
    learn_alpha: bool


@dataclass(frozen=True, kw_only=True)
class Recipe:
    # §3.4: inference
    automatic_topics: Callable[[Corpus], int]
    neighbours: Neighbours
    start: Start
    tolerance: Tolerance  # of EM from that start
    learn_alpha: bool
    refit: Callable[[Corpus, TopicFit, Floats, Floats, bool], TopicFit]
    # §4.1 and §4.2: the query, the weights and the features
    weigh: Callable[[Query, Floats], Query]  # given w · Y, says which sentences are relevant
    place_query: Callable[[TopicFit, Query], Floats]
    eta_form: EtaForm
    families: tuple[Family, ...]  # of its features
    # §4.3: selection
    choose: Callable[[Request, "Recipe", Tuning, Topics], SsldaRun]
    similarity: Callable[[Request, Topics], Similarity]
    th_sem: float  # unless set; it suits the measure of similarity
    highest_th_sem: float  # to which filling the length may raise it
    repeats: Callable[[Corpus], Repeats]

    @property
    def fitting(self) -> Fitting:
        return Fitting(self.neighbours, self.start, self.tolerance, self.learn_alpha)

    @property
    def table_name(self) -> str:
        """Of the trained weights that suit it."""
        features = "added" if Family.ADDED in self.families else "paper"
        return table_for(f"sslda.{self.eta_form.name}.{features}", self.families)

    def topic_count(self, request: Request) -> int:
        wanted = request.settings[TOPICS] or self.automatic_topics(request.corpus)
        return min(wanted, most_topics(request.corpus)[0])


def most_topics(corpus: Corpus) -> tuple[int, str]:
    """The highest K that a corpus allows, and what keeps it from more."""
    rows = len(corpus) + len(corpus.documents) + len(corpus.vocabulary)  # of φ, γ and βᵀ
    return min(
        (int(np.count_nonzero(corpus.term_totals)), "too few sentences"),
        (_MOST_CELLS // rows, "more would take too much memory"),
    )
