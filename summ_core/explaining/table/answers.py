"""Each document's best sentence for a question, and how well the document seems to address it.

The constants were chosen on the train split of the key facts.
"""

import numpy as np

from summ_core.meaning import multilingual
from summ_core.meaning.reranker import scores_of
from summ_core.meaning.vectors import vectors_of
from summ_core.sslda.method import tuning_of
from summ_core.summarizing.features.catalogue import feature_matrix
from summ_core.summarizing.features.meaning import query_cosines
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.barriers import eligible, ruled_out
from summ_core.summarizing.settings.catalogue import RERANK
from summ_core.summarizing.space import MeaningSpace, reranker_of
from summ_core.summarizing.weak_match import is_weak_match
from summ_core.support.arrays import Floats, Ints, rank_in_run, run_starts, standardised, sum_by

_OF_EACH, _IN_ALL = 12, 500  # candidates, which the reranker reads
_FEW = 3  # sentences that speak for a document
_RANKER_SHARE = 0.3  # of a merit, beside the reranker's 1
_MERITS_A_COSINE = 5.0  # the rate of exchange, in a document's fit
_LEAST_MERIT = 0.3  # of an answer, in deviations above the candidates' mean
_PLAIN_ANSWER = 0.7  # the cosine to fall short of, if the set barely addresses the question
_WORDS_AS_COSINE = 0.2  # what the best document's match by words counts as


def best_sentences(request: Request) -> dict[int, tuple[int, float]]:
    """For each document that may be quoted, a row and a fit, which is above 0 if it answers.

    The fit is the merit of its best few sentences, less how far the cosine of its nearest few falls
    short of another document's. The request's match must be resolved.
    """
    corpus, cosines = request.corpus, query_cosines(request)
    allowed = np.flatnonzero(~ruled_out(corpus, request.settings))
    merits = _merits(request, allowed, reranks=cosines is not None and request.settings[RERANK])
    if cosines is None:
        cosines = _WORDS_AS_COSINE * request.query.on_topic
    else:
        cosines, merits = _with_strays(request, cosines, merits)
    order = _by_document(request, merits, allowed)
    best, document = order[run_starts(corpus.document[order])], corpus.document[allowed]
    merit, nearness = (_of_the_best(each[allowed], document) for each in (merits, cosines))
    mark = max(nearness.max(), _PLAIN_ANSWER * is_weak_match(request))
    fits = merit - _LEAST_MERIT - _MERITS_A_COSINE * (mark - nearness)
    return {int(corpus.document[r]): (int(r), float(f)) for r, f in zip(best, fits, strict=True)}


def strays(request: Request) -> list[int]:
    """The few documents in other languages, of a set that is matched as English."""
    space = request.query_space
    if not isinstance(space, MeaningSpace) or space.multilingual or request.work.encoder:
        return []
    return [number for number, code in enumerate(request.corpus.languages) if code != "en"]


def _merits(request: Request, allowed: Ints, reranks: bool | None) -> Floats:
    """Standardised among the candidates. What the reranker did not read is level with its worst."""
    plain = request.changed(rerank=False)  # its own shortlist would pass most documents by
    weights = tuning_of(plain).weights
    merits: Floats = feature_matrix(plain, list(weights)) @ np.array(list(weights.values()))
    rows = _candidates(request, merits, allowed)
    if reranks:
        texts, work = [request.corpus.texts[row] for row in rows], request.work
        read = standardised(scores_of(reranker_of(work), request.query.text, texts, work.reranking))
        scores = np.full(len(merits), read.min())
        scores[rows] = read
        merits = scores + _RANKER_SHARE * _on_scale_of(merits, rows)
    return _on_scale_of(merits, rows)


def _candidates(request: Request, merits: Floats, allowed: Ints) -> Ints:
    """The documents take turns, each with its best."""
    order, document = _by_document(request, merits, allowed), request.corpus.document
    english = order[~np.isin(document[order], strays(request))]
    order = english if len(english) else order
    turn = rank_in_run(document[order])
    return order[np.lexsort((-merits[order], turn))][: min((turn < _OF_EACH).sum(), _IN_ALL)]


def _on_scale_of(values: Floats, rows: Ints) -> Floats:
    """Among equals, as in a set of one sentence, each is as good as an answer needs to be."""
    mean, deviation = values[rows].mean(), values[rows].std()
    return np.asarray((values - mean) / deviation if deviation > 1e-9 else values - mean + 1)


def _with_strays(request: Request, cosines: Floats, merits: Floats) -> tuple[Floats, Floats]:
    """A summary can do without a stray document. Its row cannot, so it has the other encoder."""
    corpus = request.corpus
    rows = np.flatnonzero(np.isin(corpus.document, strays(request)))
    if len(rows) == 0 or multilingual.problem():
        return cosines, merits
    texts = [request.query.text, *(corpus.texts[row] for row in rows)]
    vectors = vectors_of(multilingual.encoder(), texts, request.work.reranking)
    cosines, merits = cosines.copy(), merits.copy()
    cosines[rows] = vectors[1:] @ vectors[0]
    merits[rows] = merits.max() - _MERITS_A_COSINE * (cosines.max() - cosines[rows])
    return cosines, merits


def _of_the_best(values: Floats, document: Ints) -> Floats:
    """For each document that has any, the mean of its few highest."""
    order = np.lexsort((-values, document))
    few = order[rank_in_run(document[order]) < _FEW]
    number = np.unique(document[few], return_inverse=True)[1]
    return sum_by(number, values[few]) / np.bincount(number)


def _by_document(request: Request, merits: Floats, rows: Ints) -> Ints:
    """Each one's best first. A heading or a scrap may echo the question, and so comes last."""
    corpus = request.corpus
    scrap = corpus.states_nothing | ~eligible(corpus)
    return rows[np.lexsort((-merits[rows], scrap[rows], corpus.document[rows]))]
