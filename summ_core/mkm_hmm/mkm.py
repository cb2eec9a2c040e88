"""Modified k-means with virtual centroids (Fung, Ngai and Cheung, 2003, §2).

Rows are unit vectors, closeness is the cosine, and a centroid is its members' mean. The mean is
never built: a vector's product with it is the mean of its cosines with the members.
"""

from typing import NamedTuple

import numpy as np

from summ_core.summarizing.blend import Blend, Meanings
from summ_core.support.arrays import Floats, Ints, Sparse, divide, rows_summed_by, sum_by, unit

WORTHWHILE = 1.5  # Hartigan's index is about 1 for a split of structureless vectors
_MOST_AUTOMATIC = 12  # clusters; a legend of more is hard to take in
_PATIENCE = 2  # a split that only peels off an outlier may be followed by a good one
_ALIKE = 0.6  # mean cosine above which a cluster is one thing
_PAIR_SAMPLE = 300  # all pairs are quadratic, so no more items than this are ever paired
MEANING_SHARE = 0.65  # of a cosine, if there are meanings; chosen on the dev split of the sections
_MAX_ROUNDS = 30  # of k-means, which bounds its time


class Split(NamedTuple):
    cluster: int  # the widest, which was split
    pair: tuple[int, int]  # its two farthest members, which seeded the halves
    cosine: float  # between them
    labels: Ints  # once k-means had settled
    scatter_before: float  # Σ squared distance to the centroid
    scatter: float

    @property
    def clusters(self) -> int:
        return int(self.labels.max()) + 1

    @property
    def hartigan(self) -> float:
        """The gain in scatter, against what splitting by chance would gain."""
        gain = self.scatter_before - self.scatter
        return gain * (len(self.labels) - self.clusters) / max(self.scatter, 1e-9)


class Clustering(NamedTuple):
    labels: Ints
    splits: tuple[Split, ...] = ()  # all that were tried; the last ones may have been undone


class _Cosines:
    """The table of all cosines, which is built only if it is small."""

    def __init__(self, items: Blend) -> None:
        self._items = items
        self._table = items.among(np.arange(len(items))) if len(items) <= _PAIR_SAMPLE else None
        self.own = items.diagonal()
        self._labels, self._sums = np.full(len(items), -1), np.zeros((0, len(items)))

    def among(self, items: Ints) -> Floats:
        if self._table is None:
            return self._items.among(items)
        return self._table.take(items, axis=0).take(items, axis=1)

    def times(self, columns: Floats) -> Floats:
        return self._items @ columns if self._table is None else self._table @ columns

    def summed_over(self, labels: Ints) -> Floats:
        """Items × clusters: the sum of an item's cosines with a cluster's members.

        A split changes few clusters, so the others' sums are kept from the last call.
        """
        moved = labels != self._labels
        if moved.any():
            changed = np.array([*{*labels[moved].tolist(), *self._labels[moved].tolist()} - {-1}])
            if (lacking := labels.max() + 1 - len(self._sums)) > 0:
                self._sums = np.vstack([self._sums, np.zeros((lacking, len(labels)))])
            self._sums[changed] = self.times((labels[:, None] == changed).astype(float)).T
            self._labels = labels
        return self._sums.T


def modified_kmeans(
    vectors: Sparse, count: int | None = None, expected: int = 1, meanings: Meanings = None
) -> Clustering:
    """Split the widest cluster until there are `count`, or the clusters have stabilised.

    With no count, a split is kept if it gains more than chance would or if there are
    fewer than `expected` clusters. A cluster whose members are alike is left whole.
    """
    cosines, items = _Cosines(Blend(vectors, meanings, MEANING_SHARE)), vectors.shape[0]
    labels = kept = np.zeros(items, dtype=np.int64)
    splits: list[Split] = []
    for clusters in range(2, min(items, count or max(expected, _MOST_AUTOMATIC)) + 1):
        split = _split_widest(cosines, labels, alike=_ALIKE if count is None else 1 - 1e-9)
        if split is None:
            break
        labels = split.labels
        splits.append(split)
        if clusters <= (count or expected) or split.hartigan > WORTHWHILE:
            kept = labels
        elif clusters - (kept.max() + 1) > _PATIENCE:
            break
    return Clustering(kept, tuple(splits))


def kmeans(vectors: Sparse, labels: Ints) -> Ints:
    """Move vectors to their closest centroid until none moves or a cluster would vanish."""
    return _settle(_Cosines(Blend(vectors)), labels)


def centroids(vectors: Sparse, labels: Ints) -> Floats:
    """The direction of each cluster's mean, for placing new vectors."""
    return unit(rows_summed_by(labels, vectors, labels.max() + 1))


def _settle(cosines: _Cosines, labels: Ints) -> Ints:
    for _ in range(_MAX_ROUNDS):
        sums = cosines.summed_over(labels)
        closeness = divide(sums, np.sqrt(_squared_lengths(sums, labels)))
        moved = _closest(closeness, labels)
        if np.array_equal(moved, labels) or not np.bincount(moved, minlength=sums.shape[1]).all():
            break
        labels = moved
    return labels


def _squared_lengths(sums: Floats, labels: Ints) -> Floats:
    """Each cluster's |Σ x|²."""
    return sum_by(labels, sums[np.arange(len(labels)), labels])


def _closest(closeness: Floats, labels: Ints) -> Ints:
    closeness[np.arange(len(labels)), labels] += 1e-12  # a tie moves nothing
    return np.asarray(closeness.argmax(axis=1))


def _scatter(cosines: _Cosines, labels: Ints) -> Floats:
    """Each cluster's Σ |x − mean|², which is Σ |x|² − |Σ x|² / n."""
    squared = _squared_lengths(cosines.summed_over(labels), labels)
    return sum_by(labels, cosines.own) - squared / np.bincount(labels)


def _split_widest(cosines: _Cosines, labels: Ints, alike: float) -> Split | None:
    """One more cluster, seeded by the widest cluster's farthest pair; None if none can split."""
    scatter = _scatter(cosines, labels)
    mean_cosine = 1 - divide(scatter, np.bincount(labels) - 1)
    for cluster in np.argsort(-scatter * (mean_cosine < alike), kind="stable").tolist():
        members = np.flatnonzero((labels == cluster) & (cosines.own > 0))
        if mean_cosine[cluster] >= alike or len(members) < 2:
            continue
        first, second = _farthest_pair(cosines, members)
        closeness = cosines.times((np.arange(len(labels))[:, None] == [first, second]) * 1.0)
        leaving = members[_closest(closeness[members], np.zeros_like(members)) == 1]
        if len(leaving):
            halved = labels.copy()
            halved[leaving] = labels.max() + 1
            settled = _settle(cosines, halved)
            before, after = float(scatter.sum()), float(_scatter(cosines, settled).sum())
            apart = float(closeness[first, 1])
            return Split(cluster, (first, second), apart, settled, before, after)
    return None


def _farthest_pair(cosines: _Cosines, members: Ints) -> tuple[int, int]:
    """Most pairs tie at cosine 0; the best-connected of them wins, as outliers seed badly."""
    sample = members[:: -(-len(members) // _PAIR_SAMPLE)]
    table = cosines.among(sample)
    connected = 1e-6 * table.mean(axis=1)
    closeness = table - np.minimum(connected[:, None], connected)
    np.fill_diagonal(closeness, np.inf)
    first, second = divmod(int(closeness.argmin()), len(sample))
    return int(sample[first]), int(sample[second])
