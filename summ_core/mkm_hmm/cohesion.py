"""How well each possible passage of some documents hangs together.

A document is a row of blocks, which are its sentences unless it is long. Each table here is
documents × the passage's first block × its last block, and means nothing below the diagonal.
"""

from collections.abc import Sequence

import numpy as np

from summ_core.summarizing.blend import Rows
from summ_core.support.arrays import Floats, Ints, Sparse, entry_rows, rank_in_run, run_starts

_MOST_PAIRS = 20_000  # of blocks that share a term, taken at once on average


def totals_within(values: Ints) -> Ints:
    """From a number for each document and block, each passage's sum."""
    running = values.cumsum(axis=1)
    return np.asarray(np.maximum(running[:, None, :] - (running - values)[:, :, None], 0))


class Words:
    """How often each document has each of its terms in each block."""

    def __init__(self, counts: Sparse, document: Ints, block: Ints) -> None:
        documents, width, terms = document[-1] + 1, block.max() + 1, counts.shape[1]
        rows = np.repeat(entry_rows(counts), counts.data.astype(np.int64))
        tokens = np.repeat(counts.indices, counts.data.astype(np.int64))
        keys = (document[rows] * terms + tokens) * width + block[rows]
        keys, self._times = np.unique(keys, return_counts=True)  # a term's blocks stand together
        self._document, self._block = keys // (terms * width), keys % width
        self._earlier = rank_in_run(keys // width)  # blocks of the document that have the term
        self.distinct = np.bincount(self._document[self._earlier == 0])
        sizes = np.bincount(document[rows] * width + block[rows], minlength=documents * width)
        self.sizes = sizes.reshape(documents, width)

    def log_likelihoods(self, pseudo_count: float) -> Floats:
        """log p of each passage, under a unigram model that learns as it reads.

        With a the pseudo-count, p(token) = (1 + times seen / a) ÷ (V + tokens read / a).
        """
        totals = self.sizes.sum(axis=1)
        document = np.repeat(np.arange(len(totals)), totals)
        divisors = np.log(self.distinct[document] + rank_in_run(document) / pseudo_count)
        running, starts = np.append(0, divisors.cumsum()), (totals.cumsum() - totals)[:, None, None]
        below: Floats = running[starts + totals_within(self.sizes)] - running[starts]
        return _pairs_within(self._gains_of_pairs(pseudo_count)) - below

    def _gains_of_pairs(self, pseudo_count: float) -> Floats:
        """What a block's tokens gain in log p when the passage reaches back to an earlier block."""
        documents, width = self.sizes.shape
        longest = self.sizes.sum(axis=1).max()
        worth = np.append(0, np.log1p(np.arange(longest) / pseudo_count).cumsum())  # of n tokens
        gains = np.zeros(documents * width * width)
        column = self._document * width * width + self._block
        before = self._times.cumsum() - self._times  # tokens, in the order of the entries
        repeated = np.flatnonzero((self._earlier > 0) | (self._times > 1))  # the rest gain nothing
        for own in np.array_split(repeated, self._earlier.sum() // _MOST_PAIRS + 1):
            own = own.repeat(self._earlier[own] + 1)
            back = rank_in_run(own)  # from 0: each entry with itself, and with every earlier one
            seen = before[own] - before[own - back]
            gain = worth[seen + self._times[own]] - worth[seen]
            added = np.where(back > 0, np.diff(gain, prepend=0), gain)
            np.add.at(gains, column[own] + width * self._block[own - back], added)
        return gains.reshape(documents, width, width)


def squared_sums(meanings: Sequence[Rows], blocks: Sequence[Ints], width: int) -> Floats:
    """|Σ e|² over a passage's sentences."""
    products = np.zeros((len(meanings), width, width))
    for table, rows, block in zip(products, meanings, blocks, strict=True):
        sums = np.add.reduceat(rows, run_starts(block)) if len(block) > block[-1] + 1 else rows
        table[: len(sums), : len(sums)] = sums @ sums.T
    return _pairs_within(np.triu(products) + np.triu(products, 1))


def _pairs_within(pairs: Floats) -> Floats:
    """From a number for each block with itself and each later one, each passage's sum."""
    return pairs.cumsum(axis=2)[:, ::-1].cumsum(axis=1)[:, ::-1]
