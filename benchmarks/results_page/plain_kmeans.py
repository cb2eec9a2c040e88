"""The HMM with plain k-means where it has MKM."""

from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

import numpy as np
from sklearn.cluster import KMeans

from summ_core.mkm_hmm import paper
from summ_core.mkm_hmm.mkm import MEANING_SHARE, Clustering, modified_kmeans
from summ_core.summarizing.blend import Meanings
from summ_core.summarizing.workspace import Workspace
from summ_core.support.arrays import Sparse
from summ_core.text.corpus import Corpus

SEEDS = range(3)
LABEL = "plain k-means"


@contextmanager
def with_plain_kmeans(corpus: Corpus, seed: int) -> Iterator[Workspace]:
    """Random members start the clusters. k-means cannot choose their number, so it gets MKM's."""

    def plain(
        vectors: Sparse, count: int | None = None, expected: int = 1, meanings: Meanings = None
    ) -> Clustering:
        clusters = modified_kmeans(vectors, count, expected, meanings).labels.max() + 1
        model = KMeans(clusters, init="random", n_init=1, random_state=seed)
        points = vectors.toarray()
        if meanings is not None:  # so that their products are the cosines that MKM uses
            points = np.hstack(
                [np.sqrt(1 - MEANING_SHARE) * points, np.sqrt(MEANING_SHARE) * meanings]
            )
        labels = model.fit_predict(points)
        return Clustering(np.unique(labels, return_inverse=True)[1])

    with patch.object(paper, "modified_kmeans", plain):
        yield Workspace(corpus)  # a new one, which remembers no fit made with MKM
