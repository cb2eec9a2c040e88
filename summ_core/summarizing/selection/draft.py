"""A summary in the making."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from summ_core.summarizing.selection.conflicts import conflicts_with
from summ_core.summarizing.workspace import Workspace
from summ_core.support.arrays import Floats

REPEAT = 1 - 1e-9  # the same terms, rounding aside
FILL = 0.85  # of the budget: a summary this long counts as full

Similarity = Callable[[int], Floats]
"""Given a row, how like it every sentence is."""


class Repeats(NamedTuple):
    """A sentence that is more like a chosen one than this is a near-repeat."""

    similarity: Similarity
    limit: float
    utmost: float = REPEAT  # the limit once the filters give way


class Nearest:
    """Each sentence's most similar chosen sentence, and how similar that is."""

    def __init__(self, sentences: int, similarity: Similarity | None) -> None:
        self.value, self.row = np.zeros(sentences), np.zeros(sentences, dtype=np.int64)
        self._similarity = similarity

    def add(self, row: int, conflicting: list[int]) -> None:
        if self._similarity is not None:
            values = np.minimum(self._similarity(row), 1)
            values[conflicting] = 0  # another fact, however like its words
            np.putmask(self.row, values > self.value, row)
            self.value = np.maximum(self.value, values)


class Draft:
    def __init__(
        self, work: Workspace, words: int, repeats: Repeats, similarity: Similarity | None
    ) -> None:
        self.repeats, self.similarity, self._work, corpus = repeats, similarity, work, work.corpus
        self.corpus, self.words, self.left = corpus, words, words
        self.spare = words - math.ceil(FILL * words)  # what a full summary may leave unused
        self.rows: list[int] = []
        self.unchosen = np.ones(len(corpus), dtype=bool)
        self.by_repeats = Nearest(len(corpus), repeats.similarity)
        self.by_th_sem = Nearest(len(corpus), similarity)

    def add(self, row: int) -> None:
        self.rows.append(row)
        self.unchosen[row] = False
        self.left -= int(self.corpus.lengths[row])
        for nearest in (self.by_repeats, self.by_th_sem):
            nearest.add(row, conflicts_with(self._work, row))

    @property
    def is_short(self) -> bool:
        return self.left > self.spare
