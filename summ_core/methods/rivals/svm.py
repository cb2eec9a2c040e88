"""A support vector machine on S-sLDA's features and labels, with no topics.

Simplified: the kernel is linear, so the model is one weight a feature. It is trained to rank
pairs of sentences (`training/rivals.py`).
"""

from summ_core.arrays import Floats
from summ_core.features.query import Query
from summ_core.methods.rivals.rival import RivalRun, weighted_run
from summ_core.methods.run import Workspace
from summ_core.settings import Settings, features_of, is_on


def summarize(work: Workspace, query: Query, settings: Settings) -> RivalRun:
    columns = features(work, query, settings)
    return weighted_run("svm", form(settings), work.corpus, settings, columns, ["added_features"])


def form(settings: Settings) -> str:
    return "svm.added" if is_on("added_features", settings) else "svm.paper"


def features(work: Workspace, query: Query, settings: Settings) -> dict[str, Floats]:
    names = features_of("sslda", settings)
    return dict(zip(names, work.features(names, query).T, strict=True))
