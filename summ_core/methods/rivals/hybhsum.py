"""HybHSum (Celikyilmaz and Hakkani-Tür, 2010): predict how like a reference a sentence is.

In training a hierarchical topic model scores each sentence against the references
(`training/rivals.py`). Here a support vector regression predicts that score from word frequencies.
Simplified: the regression is linear, the tree's shape is fixed by the references and not sampled,
and the query enters as two features.
"""

import numpy as np

from summ_core.arrays import Floats, Sparse, divide, scale_to_one
from summ_core.features.query import Query
from summ_core.methods.rivals.rival import RivalRun, weighted_run
from summ_core.methods.run import Workspace
from summ_core.settings import Settings
from summ_core.text.corpus import Corpus

FORM = "hybhsum"
_BANDS = ((1, 1), (2, 3), (4, 10), (11, 30), (31, 100))  # of ranks by frequency
_SHARED = ("unigram_probability", "position", "length", "query_cosine", "query_nearby")


def summarize(work: Workspace, query: Query, settings: Settings) -> RivalRun:
    return weighted_run("hybhsum", FORM, work.corpus, settings, features(work, query))


def features(work: Workspace, query: Query) -> dict[str, Floats]:
    shared = dict(zip(_SHARED, work.features(_SHARED, query).T, strict=True))
    return work.cached(_frequency_features) | shared


def _frequency_features(corpus: Corpus) -> dict[str, Floats]:
    """These name ranks and not words, so that weights carry over from one set to another."""
    documents = corpus.document_counts.sign().sum(axis=0)
    spread = scale_to_one(divide(corpus.counts @ documents, corpus.term_totals))
    ranked = _by_rank("words", corpus.counts) | _by_rank("pairs", corpus.bigrams)
    return ranked | {"document_frequency": spread}


def _by_rank(kind: str, counts: Sparse) -> dict[str, Floats]:
    """How many of the set's most frequent terms each sentence has, band by band."""
    order, present = np.argsort(-counts.sum(axis=0), kind="stable"), counts.sign()
    return {
        f"{kind}_ranked_{first}_to_{last}": scale_to_one(
            present[:, order[first - 1 : last]].sum(axis=1)
        )
        for first, last in _BANDS
    }
