"""Lead: every document's first sentence, then every document's second, and so on."""

from summ_core.method import Method, declare
from summ_core.request import Request
from summ_core.rivals.rival import RivalRun, rival_run


def summarize(request: Request) -> RivalRun:
    return rival_run(request, {"position": 1 / (1 + request.corpus.position)})


declare(
    Method("lead", "Lead", "The first sentences of each document.", summarize, uses_query=False)
)
