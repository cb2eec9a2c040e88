"""Word-level LDA with S-sLDA's selection: our reading of Li and Li's undefined StandLDA.

Each word has a topic, a sentence's φ is the mean over its words, and no feature has a say.
Paragraphs are LDA's documents, since a set may have one document only.
"""

import numpy as np

from summ_core.arrays import Floats, shares
from summ_core.features.query import Query
from summ_core.methods.rivals.rival import RivalRun, rival_run
from summ_core.methods.run import Workspace
from summ_core.methods.sslda import phi_similarity, select_toward_query, topic_count
from summ_core.models.lda import WordTopics, fit_lda
from summ_core.models.query_topics import log_query_from_mixture
from summ_core.settings import Settings, is_on
from summ_core.text.corpus import Corpus

_TH_SEM = 1.0


def summarize(work: Workspace, query: Query, settings: Settings) -> RivalRun:
    topics = topic_count(work.corpus, settings)
    fit = work.cached(_fit, topics, settings.seed)
    th_sem = _TH_SEM if settings.th_sem is None else float(settings.th_sem)
    log_query = log_query_from_mixture(_query_topics(fit, query, settings))
    scores, selection = select_toward_query(
        work.corpus, settings, fit.phi, log_query, phi_similarity(fit.phi), th_sem
    )
    lowered = f"K was lowered from {settings.topics} to {topics}: too few sentences."
    return rival_run(
        "lda",
        settings,
        {"query_topics": scores},
        selection,
        seeded=True,
        switches=("relevant_query", "no_entropy", "breadth"),
        notes=[lowered] if topics < (settings.topics or 0) else [],
        topics=topics,
        th_sem=th_sem,
    )


def _fit(corpus: Corpus, topics: int, seed: int) -> WordTopics:
    return fit_lda(corpus.counts, corpus.paragraph, topics, seed)


def _query_topics(fit: WordTopics, query: Query, settings: Settings) -> Floats:
    if is_on("relevant_query", settings) or len(query.terms) == 0:
        return query.relevance @ fit.phi
    return np.asarray(shares(fit.term_topics[query.terms]).sum(axis=0))
