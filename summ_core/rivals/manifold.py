"""Manifold ranking (Wan, Yang and Xiao, 2007): score spreads from the query over the graph.

Each chosen sentence then takes score from those that are like it.
Simplified: idf comes from the set's own sentences. With no query, every sentence is a source.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from summ_core.rivals.rival import RivalRun, rival_run
from summ_core.summarizing.graph import CosineGraph, settle
from summ_core.summarizing.method import Method
from summ_core.summarizing.query.reading import QUERIES_REMEMBERED, Query
from summ_core.summarizing.request import Request
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Bools, Floats, divide, scale_to_one, unit

ALPHA = 0.9  # the share of a score that comes from the neighbours
WITHIN_DOCUMENT = 0.3  # what an edge inside a document counts for
PENALTY = 1.0  # ω


def summarize(request: Request) -> RivalRun:
    graph, scores = _rank(request.work, request.query)

    def merit(chosen: Sequence[int], allowed: Bools) -> Floats:
        """f_j − ω Σ_i (W_ji / D_j) f_i over the chosen sentences i."""
        spent = np.zeros(len(graph.degrees))
        spent[list(chosen)] = scores[list(chosen)]
        return scores - PENALTY * divide(graph.spread(spent), graph.degrees)[:-1]

    return rival_run(request, {"manifold_rank": scores}, merit)


@remembered(QUERIES_REMEMBERED)
def _rank(work: Workspace, query: Query) -> tuple[CosineGraph, Floats]:
    """f = α S f + y with S = D^−½ W D^−½. The query is the last point, in a document of its own."""
    corpus = work.corpus
    asked = np.zeros((1, len(corpus.vocabulary)))
    asked[0, query.terms] = unit(corpus.idf[query.terms])
    points = sparse.vstack([corpus.vectors, sparse.csr_array(asked)], format="csr")
    graph = CosineGraph(points, np.append(corpus.document, len(corpus.documents)), WITHIN_DOCUMENT)
    source = np.append(np.full(len(corpus), float(len(query.terms) == 0)), 1.0)
    root = np.sqrt(graph.degrees)
    rank = settle(source, lambda f: source + ALPHA * divide(graph.spread(divide(f, root)), root))
    return graph, scale_to_one(rank[:-1])


MANIFOLD = Method(
    "manifold", "Manifold", "Score spreads from the query; repeats lose it.", summarize
)
