"""Continuous LexRank (Erkan and Radev, 2004), biased toward the query when there is one.

A walker follows edges in proportion to their cosine, and now and then jumps: anywhere, or to a
sentence that is like the query. The score is the time spent on a sentence, 1 being the mean.
Simplified: idf comes from the set's own sentences, and a sentence has no edge to itself.
"""

import numpy as np

from summ_core.rivals.rival import RivalRun, rival_run
from summ_core.summarizing.graph import CosineGraph
from summ_core.summarizing.method import Method
from summ_core.summarizing.query.reading import QUERIES_REMEMBERED, Query
from summ_core.summarizing.request import Request
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Floats, shares

JUMP = 0.15  # PageRank's, as in the paper


def summarize(request: Request) -> RivalRun:
    return rival_run(request, _walk(request.work, request.query))


@remembered(QUERIES_REMEMBERED)
def _walk(work: Workspace, query: Query) -> dict[str, Floats]:
    corpus, asked = work.corpus, len(query.terms) > 0
    landing = len(corpus) * shares(query.cosine if asked else np.ones(len(corpus)))
    time, jumps = CosineGraph(corpus.vectors).walk(landing, JUMP), JUMP * landing
    return {"query" if asked else "random_jump": jumps, "similar_sentences": time - jumps}


LEXRANK = Method("lexrank", "LexRank", "A walk over similar sentences, from the query.", summarize)
