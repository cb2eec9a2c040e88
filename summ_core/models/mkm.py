"""Modified k-means with virtual centroids (Fung, Ngai and Cheung, 2003, §2).

Rows are unit vectors, closeness is the cosine, and a centroid is its members' mean.
"""

from dataclasses import dataclass

import numpy as np

from summ_core.arrays import Floats, Ints, Sparse, divide, membership, unit

_MOST_AUTOMATIC = 12
_WORTHWHILE = 1.5  # Hartigan's index is about 1 for a split of structureless vectors
_PATIENCE = 2  # a split that only peels off an outlier may be followed by a good one
_ALIKE = 0.6  # mean cosine above which a cluster is one thing
_PAIR_SAMPLE = 300  # the farthest pair is quadratic, so large clusters are sampled
_MAX_ROUNDS = 30


@dataclass(frozen=True, eq=False)
class Clustering:
    labels: Ints
    scatter: tuple[float, ...]  # Σ squared distance to the centroid, with 1, 2, … clusters


def modified_kmeans(vectors: Sparse, count: int | None = None, expected: int = 1) -> Clustering:
    """Split the widest cluster until there are `count`, or the clusters have stabilised.

    With no count, a split is kept if it gains more than chance would or if there are
    fewer than `expected` clusters. A cluster whose members are alike is left whole.
    """
    items = vectors.shape[0]
    labels = np.zeros(items, dtype=np.int64)
    scatter = [float(_scatter(vectors, labels).sum())]
    kept = Clustering(labels, tuple(scatter))
    for clusters in range(2, min(items, count or max(expected, _MOST_AUTOMATIC)) + 1):
        split = _split_widest(vectors, labels, alike=_ALIKE if count is None else 1 - 1e-9)
        if split is None:
            break
        labels = split
        scatter.append(float(_scatter(vectors, labels).sum()))
        hartigan = (scatter[-2] - scatter[-1]) * (items - clusters) / max(scatter[-1], 1e-9)
        if clusters <= (count or expected) or hartigan > _WORTHWHILE:
            kept = Clustering(labels, tuple(scatter))
        elif clusters - len(kept.scatter) > _PATIENCE:
            break
    return kept


def kmeans(vectors: Sparse, labels: Ints) -> Ints:
    """Move vectors to their closest centroid until none moves or a cluster would vanish."""
    for _ in range(_MAX_ROUNDS):
        moved = _closest(vectors, centroids(vectors, labels), labels)
        if np.array_equal(moved, labels) or len(np.unique(moved)) < len(np.unique(labels)):
            break
        labels = moved
    return labels


def centroids(vectors: Sparse, labels: Ints) -> Floats:
    """The direction of each cluster's mean."""
    return unit((membership(labels, labels.max() + 1) @ vectors).toarray())


def _closest(vectors: Sparse, centres: Floats, labels: Ints) -> Ints:
    cosines = vectors @ centres.T
    cosines[np.arange(len(labels)), labels] += 1e-12  # a tie moves nothing
    return np.asarray(cosines.argmax(axis=1))


def _scatter(vectors: Sparse, labels: Ints) -> Floats:
    """Each cluster's Σ |x − mean|², which is Σ |x|² − |Σ x|² / n."""
    members = membership(labels, labels.max() + 1)
    sums = members @ vectors
    squares = members @ (vectors * vectors).sum(axis=1)
    return np.asarray(squares - divide((sums * sums).sum(axis=1), np.bincount(labels)))


def _split_widest(vectors: Sparse, labels: Ints, alike: float) -> Ints | None:
    """One more cluster, seeded by the widest cluster's farthest pair; None if none can split."""
    scatter = _scatter(vectors, labels)
    mean_cosine = 1 - divide(scatter, np.bincount(labels) - 1)
    for cluster in np.argsort(-scatter * (mean_cosine < alike), kind="stable"):
        members = np.flatnonzero((labels == cluster) & (np.diff(vectors.indptr) > 0))
        if mean_cosine[cluster] >= alike or len(members) < 2:
            continue
        seeds = vectors[_farthest_pair(vectors, members)].toarray()
        split = labels.copy()
        sides = _closest(vectors[members], seeds, np.zeros_like(members))
        split[members[sides == 1]] = labels.max() + 1
        if sides.any():
            return kmeans(vectors, split)
    return None


def _farthest_pair(vectors: Sparse, members: Ints) -> Ints:
    """Most pairs tie at cosine 0; the best-connected of them wins, as outliers seed badly."""
    sample = members[:: -(-len(members) // _PAIR_SAMPLE)]
    cosines = (vectors[sample] @ vectors[sample].T).toarray()
    connected = cosines.mean(axis=1)
    closeness = cosines - 1e-6 * np.minimum(connected[:, None], connected)
    np.fill_diagonal(closeness, np.inf)
    return sample[list(np.unravel_index(closeness.argmin(), closeness.shape))]
