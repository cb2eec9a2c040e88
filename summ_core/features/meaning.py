"""Features from the sentence encoder: how near a sentence is to the query, whatever its words.

Each is standardised within the set, for a cosine of 0.4 is high in one set and low in another.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from summ_core.arrays import Floats, Ints, divide, rank_in_run, sum_by, unit
from summ_core.features.catalogue import Family, Feature, declare
from summ_core.meaning.vectors import Reading, read
from summ_core.query.reading import QUERIES_REMEMBERED, Query
from summ_core.request import Request
from summ_core.space import MeaningSpace
from summ_core.workspace import Workspace, remembered

_DEVIATIONS = 4  # to a unit, which gives about the range of the other features
_BEST_OF_DOCUMENT = 3  # sentences
_SHORTLIST, _SAMPLE = 150, 100  # sentences compared token by token: the nearest, and any others


@dataclass(frozen=True, eq=False)
class Asked:
    """The query as the encoder reads it."""

    space: MeaningSpace
    reading: Reading
    cosines: Floats  # with each sentence


def asked_by_meaning(request: Request) -> Asked | None:
    """None by words, and for a query that has only stop words."""
    query, space = request.query, request.space
    if isinstance(space, MeaningSpace) and (query.matched or query.unknown):
        return _asked(request.work, space, query)
    return None


@remembered(QUERIES_REMEMBERED)
def _asked(work: Workspace, space: MeaningSpace, query: Query) -> Asked:
    [reading] = read(space.encoder, [query.text])
    return Asked(space, reading, space.cosines(reading.vector))


def _meaning_feature(
    meaning: str, prior: float, firm: bool = False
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
    return _standardised(asked.cosines)


@_meaning_feature("Is about the side of the subject that the query asks for.", prior=0.6)
def meaning_facet(asked: Asked) -> Floats:
    """The cosine once the set's subject, its mean vector, is taken out of both."""
    space, query = asked.space, asked.reading.vector
    subject = unit(space.centre)
    facet = (query - (query @ subject) * subject).astype(np.float32)
    return _standardised(divide(space.cosines(facet), space.distances_from_centre))


@_meaning_feature("Has a word of like meaning for each word of the query.", prior=0.9)
def meaning_of_words(asked: Asked) -> Floats:
    """Late interaction (Khattab and Zaharia, 2020): Σ over the query's tokens of the best match.

    It is slow, so in a large set a sentence that is far from the query keeps its cosine.
    """
    values = _standardised(asked.cosines)
    sample = np.arange(0, len(values), max(len(values) // _SAMPLE, 1))
    rows = np.union1d(sample, np.argsort(-values, kind="stable")[:_SHORTLIST])
    tokens = unit(asked.reading.tokens).astype(np.float32)
    values[rows] = asked.space.encoded.best_matches(rows.tolist(), tokens).sum(axis=1)
    usual = values[sample]
    values[rows] = divide(values[rows] - usual.mean(), usual.std().round(4))
    return values


@_meaning_feature("Its paragraph has a sentence that is near the query in meaning.", prior=0.6)
def meaning_of_paragraph(asked: Asked) -> Floats:
    return _standardised(_mean_of_best(asked.cosines, asked.space.corpus.paragraph, 1))


@_meaning_feature("Its document's best three sentences are near the query in meaning.", prior=1.2)
def meaning_of_document(asked: Asked) -> Floats:
    """On the sentences' scale, so that documents that differ little get much the same."""
    documents = asked.space.corpus.document
    best = _mean_of_best(_standardised(asked.cosines), documents, _BEST_OF_DOCUMENT)
    return np.asarray(best - best.max())


def _standardised(values: Floats) -> Floats:
    return divide(values - values.mean(), values.std().round(6))


def _mean_of_best(values: Floats, groups: Ints, count: int) -> Floats:
    """For each sentence, the mean of the highest values in its group."""
    order = np.lexsort((-values, groups))
    best = order[rank_in_run(groups[order]) < count]
    return divide(sum_by(groups[best], values[best]), np.bincount(groups[best]))[groups]
