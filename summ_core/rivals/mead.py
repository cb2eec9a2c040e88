"""MEAD (Radev, Jing, Styś and Tam, 2004): centroid + position + overlap with the first sentence.

A sentence then loses score for the words that it shares with a chosen one.
Simplified: idf comes from the set's own sentences, the centroid is a fixed number of terms, and
the penalty is applied as sentences are chosen, not by reranking until nothing changes.
"""

from collections.abc import Sequence

import numpy as np

from summ_core.rivals.rival import RivalRun, rival_run, total
from summ_core.summarizing.method import Method
from summ_core.summarizing.request import Request
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Bools, Floats, dense_row, divide, scale_to_one

_CENTROID_TERMS = 50  # the heaviest, in place of the original's threshold on tf-idf
_POSITION = 0.3  # its weight, the centroid's being 1


def summarize(request: Request) -> RivalRun:
    corpus, columns = request.corpus, _features(request.work)
    scores, present = total(columns), corpus.counts.sign()
    sizes, overlap = present.sum(axis=1), np.zeros(len(corpus))
    counted: set[int] = set()

    def merit(chosen: Sequence[int], allowed: Bools) -> Floats:
        """The penalty is the top score × 2 · shared words / (words of one + words of the other)."""
        for row in set(chosen) - counted:
            shared = present @ dense_row(present, row)
            np.maximum(overlap, divide(2 * shared, sizes + sizes[row]), out=overlap)
            counted.add(row)
        return np.asarray(scores - scores.max() * overlap)

    return rival_run(request, columns, merit)


@remembered()
def _features(work: Workspace) -> dict[str, Floats]:
    corpus = work.corpus
    centroid = corpus.tfidf.sum(axis=0)
    centroid[np.argsort(-centroid, kind="stable")[_CENTROID_TERMS:]] = 0
    first = corpus.counts[np.arange(len(corpus)) - corpus.position]
    return {
        "centroid": scale_to_one(corpus.counts.sign() @ centroid),
        "position": _POSITION * (1 - corpus.position / corpus.document_sizes[corpus.document]),
        "first_sentence_overlap": scale_to_one((corpus.counts * first).sum(axis=1)),
    }


MEAD = Method(
    "mead",
    "MEAD",
    "Central words, an early place, likeness to the opening.",
    summarize,
    uses_query=False,
)
