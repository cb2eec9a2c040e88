"""HierSum (Haghighi and Vanderwende, 2009): KLSum toward the set's general content topic.

A word comes from the background, its document's own topic, the set's general content, or its
sentence's specific content topic, which tends to be that of the sentence before.
Simplified: collapsed variational updates stand in for Gibbs sampling, and the background topic
is learned once by `summlens train`, not jointly with every other set of a collection.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from summ_core.mkm_hmm.viterbi import viterbi
from summ_core.rivals.klsum import approach
from summ_core.rivals.rival import RivalRun
from summ_core.summarizing.method import Method
from summ_core.summarizing.request import Request
from summ_core.summarizing.settings.catalogue import SEED, TRAINED
from summ_core.summarizing.supervision.examples import Example
from summ_core.summarizing.weights import Weights, WeightTable, table
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Floats, Ints, Sparse, entry_rows, membership, shares, sum_by

TABLE = "hiersum.background"  # uses of each common stem in a million
_BACKGROUND_STEMS = 300  # that the table lists
_UNLISTED = 20.0  # uses in a million of any other stem
_SOURCE_PRIOR = np.array([1.0, 0.5, 3.0, 0.5])  # background, document, general, specific
_DOCUMENT_SMOOTHING = 0.1
_GENERAL_SMOOTHING = 0.1
_SPECIFIC_SMOOTHING = 0.01
_SPECIFIC_TOPICS = 3
_STAYING = 0.75  # the chance that a sentence simply keeps the last one's specific topic
_SWEEPS = 15


def summarize(request: Request) -> RivalRun:
    settings = request.settings
    return approach(request, _general_content(request.work, settings[TRAINED], settings[SEED]))


@remembered(2)
def _general_content(work: Workspace, trained: Weights | None, seed: int) -> Floats:
    corpus = work.corpus
    background = shares(table(trained, TABLE, list(corpus.vocabulary))[0].clip(_UNLISTED))
    return fit_content(corpus.counts, corpus.document, background, seed)


def fit_content(counts: Sparse, document: Ints, background: Floats, seed: int) -> Floats:
    """The general topic's terms. It updates each word's source, then each sentence's topic."""
    rows = entry_rows(counts)
    by_sentence = (membership(rows, len(document)) * counts.data).tocsr()
    specific = np.random.default_rng(seed).integers(_SPECIFIC_TOPICS, size=len(document))
    belief = np.tile(shares(_SOURCE_PRIOR), (len(rows), 1))  # of each word's source
    for _ in range(_SWEEPS):
        likelihoods = [
            background[counts.indices],
            _left_out(counts, belief[:, 1], document[rows], _DOCUMENT_SMOOTHING),
            _left_out(counts, belief[:, 2], np.zeros_like(rows), _GENERAL_SMOOTHING),
            _left_out(counts, belief[:, 3], specific[rows], _SPECIFIC_SMOOTHING),
        ]
        mixture = (by_sentence @ belief)[rows] - belief + _SOURCE_PRIOR
        belief = shares(mixture * np.column_stack(likelihoods))
        specific = _specific_topics(counts, belief[:, 3], document, specific)
    return shares(sum_by(counts.indices, counts.data * belief[:, 2]))


def _left_out(counts: Sparse, belief: Floats, topic: Ints, smoothing: float) -> Floats:
    """p(word | its topic), from the expected counts of all the other words."""
    terms, expected = counts.shape[1], counts.data * belief
    cell = np.unique(topic * terms + counts.indices, return_inverse=True)[1]
    alike, in_topic = sum_by(cell, expected)[cell], sum_by(topic, expected)[topic]
    return np.asarray((alike - belief + smoothing) / (in_topic - belief + smoothing * terms))


def _specific_topics(counts: Sparse, belief: Floats, document: Ints, before: Ints) -> Ints:
    """The best path of topics through each document, no sentence voting for its own."""
    rows, expected = entry_rows(counts), counts.data * belief
    own = expected[:, None] * np.eye(_SPECIFIC_TOPICS)[before[rows]]
    totals = membership(counts.indices, counts.shape[1]) @ own + _SPECIFIC_SMOOTHING
    logs = np.log((totals[counts.indices] - own) / totals.sum(axis=0))
    evidence = membership(rows, len(document)) @ (expected[:, None] * logs)
    moves = np.log(_STAYING * np.eye(_SPECIFIC_TOPICS) + (1 - _STAYING) / _SPECIFIC_TOPICS)
    return viterbi(np.zeros(_SPECIFIC_TOPICS), moves, evidence, np.bincount(document)).path


def learn_background(examples: Sequence[Example]) -> WeightTable:
    """Stems that are common in any set. The mean of roots keeps out a few sets' own subjects."""
    roots: dict[str, float] = defaultdict(float)
    for example, weight in zip(examples, shares([e.importance for e in examples]), strict=True):
        corpus = example.work.corpus
        for stem, share in zip(corpus.vocabulary, shares(corpus.counts.sum(axis=0)), strict=True):
            roots[stem] += weight * share**0.5
    common = sorted(roots, key=lambda stem: (-roots[stem], stem))[:_BACKGROUND_STEMS]
    return {stem: [round(1e6 * roots[stem] ** 2)] for stem in common}


HIERSUM = Method(
    "hiersum",
    "HierSum",
    "Matches the words that the documents share.",
    summarize,
    controls=(SEED,),
    uses_query=False,
    learners=lambda preset: {TABLE: learn_background},
)
