"""Features from the two pretrained models, which see past the question's own words.

Each is standardised within the set, for a cosine of 0.4 is high in one set and low in another.
"""

import numpy as np

from summ_core.meaning.reranker import scores_of
from summ_core.meaning.vectors import vectors_of
from summ_core.summarizing.features.catalogue import Family, request_feature
from summ_core.summarizing.query.reading import QUERIES_REMEMBERED, Query
from summ_core.summarizing.request import Request
from summ_core.summarizing.space import MeaningSpace, Space, reranker_of
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Floats, Ints, standardised

SHORTLIST = 100  # sentences that the reranker reads
_DEVIATIONS = 4  # to a unit, which gives about the range of the other features
_ACROSS_LANGUAGES = 1  # to a unit, for there the cosine must do the work of the words too


@request_feature("The reranker read it beside the question, and found an answer.", Family.RERANKER)
def answers_the_question(request: Request) -> Floats:
    return _answering(request.work, request.query_space, request.query)


@request_feature(
    "Means much the same as the question: the encoder's cosine.",
    Family.MEANING,
    title="Near the question in meaning",
)
def meaning_cosine(request: Request) -> Floats:
    cosines = query_cosines(request)
    if cosines is None:
        return np.zeros(len(request.corpus))
    return standardised(cosines) / (_ACROSS_LANGUAGES if request.crosses_languages else _DEVIATIONS)


def query_cosines(request: Request) -> Floats | None:
    """The encoder's, with each sentence. None by words, and for a query of stop words only."""
    return _cosines(request.work, request.query_space, request.query)


def shortlist(request: Request) -> Ints:
    """The sentences worth the reranker's time, the likeliest first."""
    return _shortlist(request.work, request.query_space, request.query)


@remembered(QUERIES_REMEMBERED)
def _cosines(work: Workspace, space: Space, query: Query) -> Floats | None:
    if isinstance(space, MeaningSpace) and (query.matched or query.unknown):
        return space.cosines(vectors_of(space.encoder, [query.text])[0])
    return None


def _shortlist(work: Workspace, space: Space, query: Query) -> Ints:
    """No weight has a say in it, so no slider makes the reranker run."""
    if (cosines := _cosines(work, space, query)) is None:
        return np.zeros(0, dtype=np.int64)
    signs = (cosines, query.cosine, query.nearby, np.log1p(work.corpus.lengths))
    promise = np.array([1, 0.3, 0.4, 0.3]) @ [*map(standardised, signs)]
    return np.argsort(-promise, kind="stable")[:SHORTLIST]


@remembered(QUERIES_REMEMBERED)
def _answering(work: Workspace, space: Space, query: Query) -> Floats:
    """A sentence that the reranker did not read is level with the worst that it did: 0."""
    rows, values = _shortlist(work, space, query), np.zeros(len(work.corpus))
    if len(rows):
        texts = [work.corpus.texts[row] for row in rows]
        scores = standardised(scores_of(reranker_of(work), query.text, texts))
        values[rows] = (scores - scores.min()) / _DEVIATIONS
    return values
