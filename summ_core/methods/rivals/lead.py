"""Lead: every document's first sentence, then every document's second, and so on."""

from summ_core.features.query import Query
from summ_core.methods.rivals.rival import RivalRun, rival_run
from summ_core.methods.run import Workspace
from summ_core.methods.selection import select
from summ_core.settings import Settings


def summarize(work: Workspace, query: Query, settings: Settings) -> RivalRun:
    earliness = 1 / (1 + work.corpus.position)
    selection = select(work.corpus, settings, lambda *_: earliness)
    return rival_run("lead", settings, {"position": earliness}, selection, ignored=query)
