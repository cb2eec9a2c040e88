"""What a run of S-sLDA leaves, for explanations and views to read."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from summ_core.sslda.eta import EtaForm, nearest_first, steered_phi
from summ_core.sslda.model import TopicFit
from summ_core.sslda.proportion import Proportion
from summ_core.summarizing.method import MethodRun, weighted_parts
from summ_core.support.arrays import Floats, Ints
from summ_core.support.lazy import lazy

_TURNS = 64  # in which each feature is added; with more, no part moves by as much as is shown

Score = Callable[[Floats, Floats], Floats]
"""From rows of φ and log φ_Q to a score for each row."""


class WordTerms(NamedTuple):
    """The terms of Eq. 7 that hold no feature, as sentences × topics."""

    logits: Floats  # their sum
    document: Floats  # the part that is E[log θ]


@dataclass(frozen=True, eq=False)
class Topics:
    """A set's topics under one query and one η: φ = softmax(word terms + Y ηᵀ)."""

    word_fit: TopicFit
    fit: TopicFit  # the same, unless the features then took part in further sweeps
    log_query: Floats  # log φ_Q
    word_terms: WordTerms
    feature_names: tuple[str, ...]
    features: Floats  # Y, as η multiplies it
    eta_form: EtaForm
    layout: Floats
    eta: Floats

    @lazy
    def phi(self) -> Floats:
        """Eq. 7, after the features have had their say."""
        if not self.eta_form.row_for_each_topic:
            return self.fit.phi
        return steered_phi(self.word_terms.logits, self.features, self.eta)

    @property
    def nearest_first(self) -> list[int]:
        """The topics in the order of η's rows."""
        if self.eta_form.row_for_each_topic:
            return [int(topic) for topic in self.layout.argmax(axis=0)]
        return [int(topic) for topic in nearest_first(self.log_query)]

    def e_step(self, row: int) -> dict[str, Floats]:
        """The terms of Eq. 7 for one sentence: its φ is the softmax of their sum."""
        document = self.word_terms.document[row]
        terms = {"document": document, "words": self.word_terms.logits[row] - document}
        if self.eta_form.row_for_each_topic:
            terms["features"] = self.eta @ self.features[row]
        return terms


@dataclass(frozen=True, eq=False)
class SsldaRun(MethodRun):
    topics: Topics
    score: Score | None  # None where the features score a sentence, as w · Y
    proportion: Proportion | None = None  # if the topics were covered in proportion

    @lazy
    def headings(self) -> Ints | None:
        has_say = self.score is not None or self.proportion is not None
        return self.topics.fit.phi.argmax(axis=1) if has_say else None

    def parts(self, row: int) -> dict[str, float]:
        """The score of a uniform φ, what the words add, and what each feature adds to that."""
        topics = self.topics
        if self.score is None:
            of_topic = {"topic": float(self.proportion.gains[row])} if self.proportion else {}
            return weighted_parts(self.tuning.weights, topics.features[row]) | of_topic
        # The score is not linear in the features, so each takes many small turns.
        nudges = (topics.eta * topics.features[row]).T / _TURNS
        start = [np.zeros(len(topics.eta)), topics.word_terms.logits[row]]
        phis = softmax(np.vstack([*start, np.tile(nudges, (_TURNS, 1))]).cumsum(axis=0), axis=1)
        scores = self.score(phis, topics.log_query)
        gains = np.diff(scores[1:]).reshape(_TURNS, -1).sum(axis=0)
        names = ("baseline", "words", *topics.feature_names)
        return dict(zip(names, map(float, (scores[0], scores[1] - scores[0], *gains)), strict=True))
