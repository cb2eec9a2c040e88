"""HybHSum's hierarchical topic model (Celikyilmaz and Hakkani-Tür, 2010), which scores sentences.

A sentence follows one path from the root to a leaf, and each of its words comes from a topic on
that path. Only reference sentences open paths: each has a leaf, and alike ones share a branch.
"""

import numpy as np
from scipy import sparse
from scipy.special import rel_entr

from summ_core.arrays import Floats, Ints, Sparse, entry_rows, membership, shares, unit_rows
from summ_core.models.mkm import modified_kmeans

_LEVEL_PRIOR = np.array([0.5, 0.25, 0.25])  # root, branch, leaf
_LEVEL_WEIGHTS = shares([1, 2, 3])  # agreeing on specific words says more
_SMOOTHING = 0.01
_SWEEPS = 3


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
