"""How alike items are by their words and by their meaning at once, for grouping them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from summ_core.support.arrays import Floats, Ints, Sparse, of_rows
from summ_core.support.lazy import lazy

Rows = NDArray[np.floating[Any]]  # single precision as they come from the encoder
Meanings = Rows | None
"""The encoder's vectors, with a row for each item; None when matching by words."""


def centred(meanings: Rows, centre: Meanings = None) -> Rows:
    """Unit vectors of what sets each row apart, once the subject that all share is taken away."""
    apart = meanings - (meanings.mean(axis=0) if centre is None else centre)
    # Rows that are all the same leave only rounding errors, which must not be scaled up.
    apart /= np.maximum(np.sqrt(np.vecdot(apart, apart)), 1e-2)[:, None]
    return apart


def times(meanings: Rows, columns: Rows) -> Floats:
    """The product in the encoder's own precision, which spares a copy of all its vectors."""
    return np.asarray(meanings @ columns.astype(meanings.dtype), dtype=columns.dtype)


@dataclass(frozen=True, eq=False)
class Blend:
    """The table of cosines (1 − share) X Xᵀ + share E Eᵀ, which is never built whole."""

    words: Sparse  # X, unit rows
    meanings: Meanings = None  # E, unit rows
    share: float = 0.0

    def __len__(self) -> int:
        return int(self.words.shape[0])

    def __matmul__(self, columns: Floats) -> Floats:
        by_words = np.asarray(self.words @ (self._by_term @ columns))
        if self.meanings is None:
            return by_words
        return self._mixed(by_words, times(self.meanings, times(self.meanings.T, columns)))

    @lazy
    def _by_term(self) -> Sparse:
        return self.words.T

    def among(self, items: Ints) -> Floats:
        """The rows and columns of these items."""
        words = of_rows(self.words, items)
        by_words = np.asarray((words @ words.T).toarray())
        if (meanings := of_rows(self.meanings, items)) is None:
            return by_words
        return self._mixed(by_words, meanings @ meanings.T)

    def diagonal(self) -> Floats:
        """1, or less for an item that has no terms."""
        by_words: Floats = (np.diff(self.words.indptr) > 0).astype(float)
        if self.meanings is None:
            return by_words
        return self._mixed(by_words, np.sum(self.meanings**2, axis=1))

    def _mixed(self, by_words: Floats, by_meaning: Rows) -> Floats:
        return (1 - self.share) * by_words + self.share * by_meaning
