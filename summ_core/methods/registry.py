"""The summarizers by name."""

from dataclasses import dataclass
from importlib import import_module

from summ_core.features.query import Query
from summ_core.methods.run import Run, Workspace
from summ_core.settings import Settings


@dataclass(frozen=True)
class Method:
    label: str
    module: str  # under `methods`; it is imported on first use, to keep the command quick to start
    meaning: str

    def summarize(self, work: Workspace, query: Query, settings: Settings) -> Run:
        run: Run = import_module(f"summ_core.methods.{self.module}").summarize(
            work, query, settings
        )
        return run


METHODS = {
    "sslda": Method("S-sLDA", "sslda", "Features steer sentences toward the query's topics."),
    "hmm": Method("MKM + HMM", "hmm", "Finds the themes, then quotes the best of each."),
    "lead": Method("Lead", "rivals.lead", "The first sentences of each document."),
    "klsum": Method("KLSum", "rivals.klsum", "Matches the word frequencies of the whole set."),
    "lda": Method("LDA", "rivals.lda", "Topics of words, with S-sLDA's selection and no features."),
    "hiersum": Method("HierSum", "rivals.hiersum", "Matches the words that the documents share."),
    "hybhsum": Method("HybHSum", "rivals.hybhsum", "Predicts how like a reference a sentence is."),
    "lexrank": Method(
        "LexRank", "rivals.lexrank", "A walk over similar sentences, from the query."
    ),
    "manifold": Method(
        "Manifold", "rivals.manifold", "Score spreads from the query; repeats lose it."
    ),
    "svm": Method("SVM", "rivals.svm", "A support vector machine on S-sLDA's features."),
    "mead": Method(
        "MEAD", "rivals.mead", "Central words, an early place, likeness to the opening."
    ),
    "icsi": Method("ICSI", "rivals.icsi", "The sentences that together cover the best word pairs."),
}
DEFAULT_METHODS = ("sslda", "hmm")
