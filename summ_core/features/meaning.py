"""Features from the sentence encoder: how near a sentence is to the query, whatever its words.

Each is standardised within the set, for a cosine of 0.4 is high in one set and low in another.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from summ_core.arrays import Floats, Ints, divide, rank_in_run, sum_by, unit
from summ_core.features.catalogue import Family, Feature, declare
from summ_core.features.genre import narrative
from summ_core.meaning.vectors import Reading, read
from summ_core.query.reading import OFFSETS, QUERIES_REMEMBERED, Query, spread
from summ_core.request import Request
from summ_core.space import MeaningSpace
from summ_core.text.corpus import Corpus
from summ_core.workspace import Workspace, remembered

_DEVIATIONS = 4  # to a unit, which gives about the range of the other features
_BEST_OF_DOCUMENT = 3  # sentences
_SHORTLIST, _SAMPLE = 150, 100  # sentences compared token by token: the nearest, and any others
_CLOSE_BY = np.exp(-np.abs(OFFSETS) / 2)
_FOLLOWING = np.where(OFFSETS >= 0, np.exp(-OFFSETS / 6), 0)
_SHARPNESS = 1.5
_SUBJECT_SENTENCES, _SUBJECT_DOCUMENTS = 0.05, 0.5  # the shares that have a word for the subject
_FACET_SHARE = 0.6  # of a cosine


@dataclass(frozen=True, eq=False)
class Asked:
    """The query as the encoder reads it."""

    space: MeaningSpace
    reading: Reading
    cosines: Floats  # with each sentence
    facet: Reading | None  # of the query without its words for the set's subject, if it has any

    @cached_property
    def as_a_whole(self) -> Floats:
        if self.facet is None:
            return _standardised(self.cosines)
        of_facet = self.space.cosines(self.facet.vector)
        return _standardised((1 - _FACET_SHARE) * self.cosines + _FACET_SHARE * of_facet)

    @cached_property
    def word_by_word(self) -> Floats:
        """Late interaction (Khattab and Zaharia, 2020): Σ over its tokens of the best match.

        Each token's matches are standardised. It is slow, so in a large set a sentence that is far
        from the query keeps its cosine.
        """
        values = self.as_a_whole.copy()
        sample = np.arange(0, len(values), max(len(values) // _SAMPLE, 1))
        rows = np.union1d(sample, np.argsort(-values, kind="stable")[:_SHORTLIST])
        usual = np.searchsorted(rows, sample)
        readings = filter(None, (self.reading, self.facet))
        tokens = unit(np.vstack([each.tokens for each in readings])).astype(np.float32)
        matches = self.space.encoded.best_matches(rows.tolist(), tokens)
        totals = divide(matches, matches[usual].std(axis=0).round(4)).sum(axis=1)
        values[rows] = divide(totals - totals[usual].mean(), totals[usual].std().round(4))
        return values

    @cached_property
    def nearness(self) -> Floats:
        """Both measures at once."""
        return _standardised(self.as_a_whole + self.word_by_word)


def asked_by_meaning(request: Request) -> Asked | None:
    """None by words, and for a query that has only stop words."""
    query, space = request.query, request.space
    if isinstance(space, MeaningSpace) and (query.matched or query.unknown):
        return _asked(request.work, space, query)
    return None


@remembered(QUERIES_REMEMBERED)
def _asked(work: Workspace, space: MeaningSpace, query: Query) -> Asked:
    facet = _without_subject(work.corpus, query)
    reading, *other = read(space.encoder, [query.text, facet] if facet else [query.text])
    return Asked(space, reading, space.cosines(reading.vector), other[0] if other else None)


def _without_subject(corpus: Corpus, query: Query) -> str:
    """The query less its words that run through the set; "" if that is none of them, or all.

    In sixteen articles on a virus, any question that names it is nearest to what the virus is.
    """
    stems, documents = corpus.stems_in(query.text), len(corpus.documents)

    def is_subject(word: str) -> bool:
        if query.matched[word] <= _SUBJECT_SENTENCES * len(corpus):
            return False
        holders = corpus.document_counts[:, [corpus.vocabulary[stems[word]]]].nnz
        return bool(holders >= max(_SUBJECT_DOCUMENTS * documents, 3))

    subject = set(filter(is_subject, query.matched))
    if not subject or subject == {*query.matched, *query.unknown}:
        return ""
    return re.sub(r"\w+", lambda word: "" if word[0].lower() in subject else word[0], query.text)


def _meaning_feature(
    meaning: str, prior: float = 0.0, firm: bool = False
) -> Callable[[Callable[[Asked], Floats]], Feature]:
    def from_function(compute: Callable[[Asked], Floats]) -> Feature:
        @remembered(QUERIES_REMEMBERED)
        def values(work: Workspace, asked: Asked | None) -> Floats:
            return np.zeros(len(work.corpus)) if asked is None else compute(asked) / _DEVIATIONS

        def column(request: Request) -> Floats:
            return values(request.work, asked_by_meaning(request))

        name, families = compute.__name__, (Family.MEANING,)
        return declare(Feature(name, meaning, families, column, True, prior, firm))

    return from_function


@_meaning_feature("Means much the same as the query: the encoder's cosine.", prior=0.3, firm=True)
def meaning_cosine(asked: Asked) -> Floats:
    return asked.as_a_whole


@_meaning_feature("Has a word of like meaning for each word of the query.", prior=0.9)
def meaning_of_words(asked: Asked) -> Floats:
    return asked.word_by_word


@_meaning_feature("It and its neighbours are near the query in meaning.", prior=0.3)
def meaning_nearby(asked: Asked) -> Floats:
    return _mean_around(asked.space.corpus, asked.as_a_whole, _CLOSE_BY)


@_meaning_feature("Follows a sentence that is near the query, as an answer does.", prior=0.3)
def meaning_before(asked: Asked) -> Floats:
    """A soft maximum, for one good match raises the subject however many poor ones surround it."""
    chances = np.exp(_SHARPNESS * asked.nearness)
    return np.log(_mean_around(asked.space.corpus, chances, _FOLLOWING)) / _SHARPNESS


@_meaning_feature("Its paragraph has a sentence that is near the query in meaning.", prior=0.6)
def meaning_of_paragraph(asked: Asked) -> Floats:
    return _mean_of_best(asked.nearness, asked.space.corpus.paragraph, 1)


@_meaning_feature("Its document's best three sentences are near the query in meaning.", prior=1.2)
def meaning_of_document(asked: Asked) -> Floats:
    """On the sentences' scale, so that documents that differ little get much the same."""
    best = _mean_of_best(asked.as_a_whole, asked.space.corpus.document, _BEST_OF_DOCUMENT)
    return np.asarray(best - best.max())


@_meaning_feature("Only restates its document's subject, and so is near any question on it.")
def meaning_generic(asked: Asked) -> Floats:
    return _standardised(asked.space.typicality)


@_meaning_feature("In a transcript or a story, says what the query says, as a question does.")
def meaning_in_narrative(asked: Asked) -> Floats:
    return asked.nearness * narrative(asked.space.corpus)


def _mean_around(corpus: Corpus, values: Floats, kernel: Floats) -> Floats:
    return spread(corpus, values, kernel) / spread(corpus, np.ones(len(corpus)), kernel)


def _standardised(values: Floats) -> Floats:
    return divide(values - values.mean(), values.std().round(6))


def _mean_of_best(values: Floats, groups: Ints, count: int) -> Floats:
    """For each sentence, the mean of the highest values in its group."""
    order = np.lexsort((-values, groups))
    best = order[rank_in_run(groups[order]) < count]
    return divide(sum_by(groups[best], values[best]), np.bincount(groups[best]))[groups]
