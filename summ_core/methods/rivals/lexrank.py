"""Continuous LexRank (Erkan and Radev, 2004), biased toward the query when there is one.

A walker follows edges in proportion to their cosine, and now and then jumps: anywhere, or to a
sentence that is like the query. The score is the time spent on a sentence, 1 being the mean.
Simplified: idf comes from the set's own sentences, and a sentence has no edge to itself.
"""

import numpy as np

from summ_core.arrays import Floats, divide, shares
from summ_core.features.query import Query
from summ_core.methods.rivals.rival import RivalRun, rival_run, total
from summ_core.methods.run import Workspace
from summ_core.methods.selection import select
from summ_core.models.graph import CosineGraph, settle
from summ_core.settings import Settings
from summ_core.text.corpus import Corpus

JUMP = 0.15


def summarize(work: Workspace, query: Query, settings: Settings) -> RivalRun:
    columns = work.cached(_walk, query)
    scores = total(columns)
    return rival_run("lexrank", settings, columns, select(work.corpus, settings, lambda *_: scores))


def _walk(corpus: Corpus, query: Query) -> dict[str, Floats]:
    """p = d · landing + (1 − d) Bᵀ p, where B is the cosine graph with rows that sum to 1."""
    asked, graph = len(query.terms) > 0, CosineGraph(corpus.vectors)
    landing = shares(query.features["query_cosine"] if asked else np.ones(len(corpus)))
    jumps = JUMP * len(corpus) * landing
    time = settle(jumps, lambda p: (1 - JUMP) * graph.spread(divide(p, graph.degrees)))
    return {"query" if asked else "random_jump": jumps, "similar_sentences": time - jumps}
