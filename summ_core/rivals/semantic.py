"""The encoder alone: sentences ranked by their cosine with the query, and nothing else.

With no query, the cosine is with the mean of all sentences. By words it is tf-idf's.
"""

import numpy as np

from summ_core.rivals.rival import RivalRun, rival_run
from summ_core.summarizing.features.meaning import query_cosines
from summ_core.summarizing.method import Method, Tuning
from summ_core.summarizing.request import Request
from summ_core.summarizing.settings.catalogue import MATCH
from summ_core.summarizing.space import MeaningSpace
from summ_core.support.arrays import Floats, unit


def summarize(request: Request) -> RivalRun:
    tuning = Tuning({MATCH: request.space.match})
    return rival_run(request, {"cosine": _cosines(request)}, tuning=tuning)


def _cosines(request: Request) -> Floats:
    corpus, space, terms = request.corpus, request.space, request.query.terms
    if (cosines := query_cosines(request)) is not None:
        return cosines
    if isinstance(space, MeaningSpace):
        return space.cosines(unit(space.centre).astype(np.float32))
    if len(terms):
        return np.asarray(corpus.vectors[:, terms] @ unit(corpus.idf[terms]))
    return np.asarray(corpus.vectors @ unit(corpus.vectors.sum(axis=0)))


SEMANTIC = Method(
    "semantic", "Semantic", "Nearest the query in meaning.", summarize, controls=(MATCH,)
)
