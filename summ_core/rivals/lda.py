"""Word-level LDA with S-sLDA's selection: our reading of Li and Li's undefined StandLDA.

Each word has a topic, a sentence's φ is the mean over its words, and no feature has a say.
Paragraphs are LDA's documents, since a set may have one document only.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from summ_core.rivals.rival import RivalRun
from summ_core.sslda.method import lowered_topics
from summ_core.sslda.paper import cosines_of
from summ_core.sslda.tuned import log_query_from_mixture, recipe_for
from summ_core.summarizing.method import Method, Tuning
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.greedy import select
from summ_core.summarizing.settings.catalogue import SEED, TH_SEM, TOPICS
from summ_core.summarizing.settings.switches import SIZED_TOPICS
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import (
    Bools,
    Floats,
    Ints,
    Sparse,
    entry_rows,
    membership,
    shares,
    sum_by,
)
from summ_core.support.errors import InputError
from summ_core.text.corpus import Corpus

_TH_SEM = 1.0  # no limit, unless one is set
_ALPHA, _BETA = 0.02, 0.01  # the priors on a paragraph's topics and on a topic's words
_DOCUMENT_COST = 0.005  # for each word already quoted from a document
_SWEEPS = 30
_BLOCK = 2000  # words
_MOST_CELLS = 200_000_000  # of words × topics: 0.8 GB, and about a minute


def summarize(request: Request) -> RivalRun:
    settings, recipe = request.settings, recipe_for(request.settings)
    if settings.is_on(SIZED_TOPICS):
        recipe = replace(recipe, automatic_topics=_many_topics)
    topics, th_sem = recipe.topic_count(request), settings[TH_SEM]
    if topics > (most := _MOST_CELLS // request.corpus.counts.nnz):
        asked = settings[TOPICS] or topics
        raise InputError(f"lda can fit at most {most} topics to this much text, and K is {asked}.")
    tuning = Tuning(
        {TOPICS: topics, TH_SEM: _TH_SEM if th_sem is None else th_sem},
        notes=lowered_topics(request),
    )
    phi = _fit(request.work, topics, settings[SEED])
    log_query = log_query_from_mixture(request.query.relevance @ phi)
    # log K − KL(φ ‖ φ_Q) without its entropy, which would reward topics that the query lacks.
    scores = np.log(topics) + phi @ log_query

    def merit(chosen: Sequence[int], allowed: Bools) -> Floats:
        corpus = request.corpus
        quoted = sum_by(corpus.document[chosen], corpus.lengths[chosen], len(corpus.documents))
        return np.asarray(scores - _DOCUMENT_COST * quoted[corpus.document])

    selection = select(
        request, merit, similarity=cosines_of(phi), th_sem=tuning[TH_SEM], scores=scores
    )
    return RivalRun(tuning, scores, selection, {"query_topics": scores})


def _many_topics(corpus: Corpus) -> int:
    """Far more than S-sLDA's: with no features, only a narrow topic can single out an answer."""
    return int(np.clip(2.5 * np.sqrt(np.count_nonzero(corpus.term_totals)), 4, 80))


@remembered(2)
def _fit(work: Workspace, topics: int, seed: int) -> Floats:
    return fit_lda(work.corpus.counts, work.corpus.paragraph, topics, seed)


def fit_lda(counts: Sparse, passage: Ints, topics: int, seed: int) -> Floats:
    """φ, sentences × topics: the mean over a sentence's words, by collapsed inference (CVB0).

    `passage` names each sentence's bag of words.
    """
    sentences, terms = counts.shape
    rows, columns = entry_rows(counts), counts.indices
    passages = passage[rows]

    def summing(groups: Ints, count: int) -> Sparse:
        return (membership(groups, count) * counts.data).tocsr().astype(np.float32)

    by_passage, by_term = summing(passages, passage.max() + 1), summing(columns, terms)
    # Words × topics is by far the largest array: it has single precision, and is updated in blocks.
    belief = np.random.default_rng(seed).random((len(rows), topics), dtype=np.float32)
    belief /= belief.sum(axis=1, keepdims=True)
    blocks = [slice(start, start + _BLOCK) for start in range(0, len(rows), _BLOCK)]
    for _ in range(_SWEEPS):
        # q(z = k) ∝ (n_dk + α)(n_wk + β) / (n_k + V β), each count without the word itself
        passage_topics, term_topics = by_passage @ belief + _ALPHA, by_term @ belief + _BETA
        totals = term_topics.sum(axis=0)
        for block in blocks:
            own = belief[block]
            fresh = (passage_topics[passages[block]] - own) * (term_topics[columns[block]] - own)
            fresh /= totals - own
            belief[block] = fresh / fresh.sum(axis=1, keepdims=True)
    return shares((summing(rows, sentences) @ belief).astype(np.float64) + 1e-12)


LDA = Method(
    "lda",
    "LDA",
    "Topics of words, with S-sLDA's selection and no features.",
    summarize,
    controls=(TOPICS, TH_SEM, SEED),
    switches=(SIZED_TOPICS,),
)
