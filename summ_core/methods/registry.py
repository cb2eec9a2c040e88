"""The summarizers by name."""

from collections.abc import Callable
from dataclasses import dataclass

from summ_core.features.query import Query
from summ_core.methods import hmm, sslda
from summ_core.methods.run import Run, Workspace
from summ_core.settings import Settings


@dataclass(frozen=True)
class Method:
    label: str
    summarize: Callable[[Workspace, Query, Settings], Run]


METHODS = {
    "sslda": Method("S-sLDA", sslda.summarize),
    "hmm": Method("MKM + HMM", hmm.summarize),
}
DEFAULT_METHODS = ("sslda", "hmm")
