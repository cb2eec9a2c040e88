"""Lead: every document's first sentence, then every document's second, and so on."""

from summ_core.rivals.rival import RivalRun, rival_run
from summ_core.summarizing.method import Method
from summ_core.summarizing.request import Request


def summarize(request: Request) -> RivalRun:
    return rival_run(request, {"position": 1 / (1 + request.corpus.position)})


LEAD = Method("lead", "Lead", "The first sentences of each document.", summarize, uses_query=False)
