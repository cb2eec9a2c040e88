"""HierSum (Haghighi and Vanderwende, 2009): KLSum toward the set's general content topic.

Simplified: collapsed variational updates stand in for Gibbs sampling, and the background topic
is learned once by `summlens train`, not jointly with every other set of a collection.
"""

from summ_core.arrays import Floats, shares
from summ_core.features.query import Query
from summ_core.methods.rivals.klsum import approach
from summ_core.methods.rivals.rival import RivalRun, rival_run
from summ_core.methods.run import Workspace
from summ_core.models.content_topics import fit_content
from summ_core.settings import Settings
from summ_core.text.corpus import Corpus
from summ_core.weights import Weights, table

FORM = "hiersum.background"  # uses of each common stem in a million
_UNLISTED = 20.0  # uses in a million of any other stem


def summarize(work: Workspace, query: Query, settings: Settings) -> RivalRun:
    target = work.cached(_general_content, settings.trained, settings.seed)
    columns, selection = approach(work.corpus, settings, target)
    return rival_run("hiersum", settings, columns, selection, ignored=query, seeded=True)


def _general_content(corpus: Corpus, trained: Weights | None, seed: int) -> Floats:
    background = shares(table(trained, FORM, list(corpus.vocabulary))[0].clip(_UNLISTED))
    return fit_content(corpus.counts, corpus.document, background, seed).general
