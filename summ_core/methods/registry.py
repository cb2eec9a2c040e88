"""The summarizers by name."""

from collections.abc import Callable
from dataclasses import dataclass

from summ_core.features.query import Query
from summ_core.methods import hmm, sslda
from summ_core.methods.rivals import (
    hiersum,
    hybhsum,
    icsi,
    klsum,
    lda,
    lead,
    lexrank,
    manifold,
    mead,
    svm,
)
from summ_core.methods.run import Run, Workspace
from summ_core.settings import Settings


@dataclass(frozen=True)
class Method:
    label: str
    summarize: Callable[[Workspace, Query, Settings], Run]
    meaning: str


METHODS = {
    "sslda": Method(
        "S-sLDA", sslda.summarize, "Features steer sentences toward the query's topics."
    ),
    "hmm": Method("MKM + HMM", hmm.summarize, "Finds the themes, then quotes the best of each."),
    "lead": Method("Lead", lead.summarize, "The first sentences of each document."),
    "klsum": Method("KLSum", klsum.summarize, "Matches the word frequencies of the whole set."),
    "lda": Method(
        "LDA", lda.summarize, "Topics of words, with S-sLDA's selection and no features."
    ),
    "hiersum": Method("HierSum", hiersum.summarize, "Matches the words that the documents share."),
    "hybhsum": Method("HybHSum", hybhsum.summarize, "Predicts how like a reference a sentence is."),
    "lexrank": Method(
        "LexRank", lexrank.summarize, "A walk over similar sentences, from the query."
    ),
    "manifold": Method(
        "Manifold", manifold.summarize, "Score spreads from the query; repeats lose it."
    ),
    "svm": Method("SVM", svm.summarize, "A support vector machine on S-sLDA's features."),
    "mead": Method(
        "MEAD", mead.summarize, "Central words, an early place, likeness to the opening."
    ),
    "icsi": Method(
        "ICSI", icsi.summarize, "The sentences that together cover the best word pairs."
    ),
}
DEFAULT_METHODS = ("sslda", "hmm")
