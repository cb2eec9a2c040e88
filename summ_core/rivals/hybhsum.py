"""HybHSum (Celikyilmaz and Hakkani-Tür, 2010): predict how like a reference a sentence is.

In training a hierarchical topic model scores each sentence against the references. Here a
support vector regression predicts that score from word frequencies.
In that model a sentence follows one path from the root to a leaf, and each of its words comes from
a topic on that path. Only reference sentences open paths: alike ones share a branch.
Simplified: the regression is linear, the tree's shape is fixed by the references and not sampled,
and the query enters as two features.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from scipy.special import rel_entr

from summ_core.mkm_hmm.mkm import modified_kmeans
from summ_core.reading.document import Document
from summ_core.rivals.rival import RivalRun, weighted_run
from summ_core.summarizing.features.catalogue import FEATURES
from summ_core.summarizing.method import Method
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.barriers import eligible
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.supervision.examples import Example
from summ_core.summarizing.supervision.optimiser import as_table
from summ_core.summarizing.weights import WeightTable
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import (
    Floats,
    Ints,
    Sparse,
    divide,
    entry_rows,
    membership,
    scale_to_one,
    shares,
    unit_rows,
)
from summ_core.text.corpus import build_corpus

TABLE = "hybhsum"
_BANDS = ((1, 1), (2, 3), (4, 10), (11, 30), (31, 100))  # of ranks by frequency
_SHARED = ("unigram_probability", "position", "length", "query_cosine")
_SVR_COST = 100.0  # C, for a loss that is a mean over clusters
_LEVEL_PRIOR = np.array([0.5, 0.25, 0.25])  # root, branch, leaf
_LEVEL_WEIGHTS = shares([1, 2, 3])  # agreeing on specific words says more
_SMOOTHING = 0.01
_SWEEPS = 3


def summarize(request: Request) -> RivalRun:
    return weighted_run(request, HYBHSUM, TABLE, features(request))


def features(request: Request) -> dict[str, Floats]:
    shared = {name: FEATURES[name].column(request) for name in _SHARED}
    return _frequency_features(request.work) | shared | {"query_nearby": request.query.nearby}


@remembered()
def _frequency_features(work: Workspace) -> dict[str, Floats]:
    """These name ranks and not words, so that weights carry over from one set to another."""
    corpus = work.corpus
    documents = corpus.document_counts.sign().sum(axis=0)
    spread = scale_to_one(divide(corpus.counts @ documents, corpus.term_totals))
    ranked = _by_rank("words", corpus.counts) | _by_rank("pairs", corpus.bigrams)
    return ranked | {"document_frequency": spread}


def _by_rank(kind: str, counts: Sparse) -> dict[str, Floats]:
    """How many of the set's most frequent terms each sentence has, band by band."""
    order, present = np.argsort(-counts.sum(axis=0), kind="stable"), counts.sign()
    return {
        f"{kind}_ranked_{first}_to_{last}": scale_to_one(
            present[:, order[first - 1 : last]].sum(axis=1)
        )
        for first, last in _BANDS
    }


def learn_hybhsum(examples: Sequence[Example]) -> WeightTable:
    """Regress the topic tree's scores, standardised in each cluster, on the features."""
    from sklearn.svm import LinearSVR

    inputs, targets, importances = [], [], []
    for example in examples:
        rows = eligible(example.work.corpus)
        scores = _tree_scores(example)[rows]
        if scores.any():
            named = features(example.request(Settings()))
            columns = np.column_stack(list(named.values()))[rows]
            inputs.append(columns - columns.mean(axis=0))
            targets.append(divide(scores - scores.mean(), scores.std()))
            importances.append(np.full(len(scores), example.importance / len(scores)))
    if not inputs:
        return {}
    machine = LinearSVR(
        C=_SVR_COST, loss="squared_epsilon_insensitive", fit_intercept=False, dual=False
    )
    machine.fit(np.vstack(inputs), np.concatenate(targets), shares(np.concatenate(importances)))
    return as_table(list(named), machine.coef_[None], places=3)


def _tree_scores(example: Example) -> Floats:
    """All 0 if no reference shares a word with the documents."""
    corpus = example.work.corpus
    if example.references:
        written = build_corpus([Document("references", "\n\n".join(example.references))])
        counts = written.counts_in(corpus.vocabulary).tocsr()
        if counts.nnz:
            return likeness_to_references(corpus.counts, counts[counts.sum(axis=1) > 0])
    return np.zeros(len(corpus))


def likeness_to_references(counts: Sparse, references: Sparse) -> Floats:
    """From 0 to 1: how like each sentence is to the reference sentence on its path.

    It is the likeness of their words, level by level, times that of their shares of the levels.
    """
    leaves = references.shape[0]
    leaf, levels = _fit(sparse.vstack([references, counts], format="csr"), _paths(references))
    words = np.array([_likeness(level, level[leaf]) for level in levels])
    level_shares = shares(np.column_stack([level.sum(axis=1) for level in levels]))
    mixtures = sparse.csr_array(level_shares)
    return np.asarray(_LEVEL_WEIGHTS @ words * _likeness(mixtures, mixtures[leaf]))[leaves:]


def _paths(references: Sparse) -> Ints:
    """Leaves × levels: the topic at each level of each path."""
    leaves = references.shape[0]
    branch = modified_kmeans(unit_rows(references), int(np.sqrt(leaves))).labels
    return np.column_stack([0 * branch, 1 + branch, 2 + branch.max() + np.arange(leaves)])


def _fit(counts: Sparse, paths: Ints) -> tuple[Ints, list[Sparse]]:
    """EM for each sentence's leaf, and its counts at each level. The references come first."""
    rows, columns, leaves = entry_rows(counts), counts.indices, len(paths)
    leaf = np.append(np.arange(leaves), np.zeros(counts.shape[0] - leaves, dtype=np.int64))
    belief = np.where(rows[:, None] < leaves, _LEVEL_PRIOR, [1, 0, 0])  # of each word's level
    for _ in range(_SWEEPS):
        topics = np.full((paths.max() + 1, counts.shape[1]), _SMOOTHING)
        np.add.at(topics, (paths[leaf[rows]], columns[:, None]), counts.data[:, None] * belief)
        chances = shares(topics)[paths] * _LEVEL_PRIOR[:, None]  # leaves × levels × terms
        leaf[leaves:] = (counts[leaves:] @ np.log(chances.sum(axis=1)).T).argmax(axis=1)
        belief = shares(chances[leaf[rows], :, columns])
    levels = [(counts.data * share, columns, counts.indptr) for share in belief.T]
    return leaf, [sparse.csr_array(level, counts.shape) for level in levels]


def _likeness(one: Sparse, other: Sparse) -> Floats:
    """10^−IR of each pair of rows, where IR = KL(p ‖ m) + KL(q ‖ m) and m = (p + q) / 2."""
    p, q = shares(one.toarray()), shares(other.toarray())
    rows, columns = np.nonzero(p * q)
    p, q = p[rows, columns], q[rows, columns]
    # Rows with nothing in common are 2 log 2 apart, and each shared term brings them closer.
    closer = (p + q) * np.log(2) - rel_entr(p, (p + q) / 2) - rel_entr(q, (p + q) / 2)
    return np.asarray(10 ** (membership(rows, one.shape[0]) @ closer - 2 * np.log(2)))


HYBHSUM = Method(
    "hybhsum",
    "HybHSum",
    "Predicts how like a reference a sentence is.",
    summarize,
    learners=lambda preset: {TABLE: learn_hybhsum},
)
