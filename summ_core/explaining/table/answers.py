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
from summ_core.support.arrays import Floats, Ints, rank_in_run, run_starts, standardised

_OF_EACH, _IN_ALL = 12, 500  # sentences that the reranker reads
_RANKER_SHARE = 0.35  # of a merit, beside the reranker's 1
_COSINE_A_MERIT = 0.1  # the rate of exchange, in a document's fit
_WORDS_AS_COSINES = (0.4, 0.6)  # what the worst and the best match by words count as
_WEAK = 0.25  # comes off every fit, if the set as a whole seems not to address the question


def best_sentences(request: Request) -> dict[int, tuple[int, float]]:
    """For each document that may be quoted, a row and a fit, which is above 0 if it answers.

    The fit is its nearest sentence's cosine, less how far that cosine and its best sentence's
    merit fall short of the set's best. The request's match must be resolved.
    """
    corpus, cosines, weak = request.corpus, query_cosines(request), is_weak_match(request)
    allowed = np.flatnonzero(~ruled_out(corpus, request.settings))
    merits = _ranked(request)
    if cosines is None:
        cosines = np.interp(request.query.on_topic, (0, 1), _WORDS_AS_COSINES) * (not weak)
    else:
        if request.settings[RERANK]:
            merits = _reranked(request, merits, allowed)
        cosines, merits = _with_strays(request, cosines, merits)
    order = _by_document(request, merits, allowed)
    starts = run_starts(corpus.document[order])
    best, nearest = order[starts], np.maximum.reduceat(cosines[order], starts)
    behind = nearest.max() - nearest + _COSINE_A_MERIT * (merits[best].max() - merits[best])
    fits = nearest - behind - _WEAK * weak
    return {int(corpus.document[r]): (int(r), float(f)) for r, f in zip(best, fits, strict=True)}


def strays(request: Request) -> list[int]:
    """The few documents in other languages, of a set that is matched as English."""
    space = request.query_space
    if not isinstance(space, MeaningSpace) or space.multilingual or request.work.encoder:
        return []
    return [number for number, code in enumerate(request.corpus.languages) if code != "en"]


def _ranked(request: Request) -> Floats:
    """The bare ranker, without the reranker, whose own shortlist would pass most documents by."""
    plain = request.changed(rerank=False)
    weights = tuning_of(plain).weights
    return standardised(feature_matrix(plain, list(weights)) @ np.array(list(weights.values())))


def _reranked(request: Request, ranked: Floats, allowed: Ints) -> Floats:
    """The documents take turns to be read. What is not read is level with the worst that is."""
    corpus, order = request.corpus, _by_document(request, ranked, allowed)
    order = order[~np.isin(corpus.document[order], strays(request))]
    turn = rank_in_run(corpus.document[order])
    rows = order[np.lexsort((-ranked[order], turn))][: min((turn < _OF_EACH).sum(), _IN_ALL)]
    if len(rows) == 0:
        return ranked
    texts, work = [corpus.texts[row] for row in rows], request.work
    read = standardised(scores_of(reranker_of(work), request.query.text, texts, work.reranking))
    scores = np.full(len(corpus), read.min())
    scores[rows] = read
    return scores + _RANKER_SHARE * ranked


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
    merits[rows] = merits.max() - (cosines.max() - cosines[rows]) / _COSINE_A_MERIT
    return cosines, merits


def _by_document(request: Request, merits: Floats, rows: Ints) -> Ints:
    """Each one's best first. A heading or a scrap may echo the question, and so comes last."""
    corpus = request.corpus
    scrap = corpus.states_nothing | ~eligible(corpus)
    return rows[np.lexsort((-merits[rows], scrap[rows], corpus.document[rows]))]
