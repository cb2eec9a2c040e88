"""Cut a document where word cohesion drops, after Utiyama and Isahara (2001).

A passage's words are scored by a unigram model that learns as it reads, so a passage that
repeats itself is cheap. With the encoder, one whose sentences point the same way is cheap too.
A dynamic programme finds the cheapest cuts.
"""

from collections.abc import Iterator

import numpy as np

from summ_core.mkm_hmm.cohesion import Words, squared_sums, totals_within
from summ_core.summarizing.blend import Meanings, Rows, centred
from summ_core.support.arrays import Bools, Floats, Ints, Sparse, rank_in_run

# These were chosen on dev splits: spliced texts, and the natural sections of health pages, research
# papers and meetings. Costs and weights are in nats.
_PSEUDO_COUNT = 1.2  # of each word, before a passage has been read
_DANGLING_COST = 6.0  # of a cut before a sentence that leans on the last
_WORDS_CUT_COST, _WORDS_EVENNESS = 0.0014, 1.5  # × words² ÷ distinct words; the prior on lengths
_MEANING_CUT_COST, _MEANING_EVENNESS = 12.0, 6.0
_MEANING_WEIGHT = 46.0  # for each unit of cohesion
_SHRINKAGE = 3.0  # sentences of no direction that join each passage, so that a short one gains less
_CHAPTER = 40  # sentences; a longer document has more passages, and not longer ones
_PROSE, _CHATTER_COST = 0.15, 0.3  # the cosine of neighbours in prose; × sentences, where it is 0
_MOST_BLOCKS = 200  # a longer document is cut between blocks of sentences; Viterbi refines that
_SHORT = 16  # sentences; shorter documents join the batch of those this long
_BATCH = 2000  # sentences of the documents that are cut together, which bounds the tables


def passage_openings(
    counts: Sparse, lengths: Ints, dangling: Bools, meanings: Meanings = None, eagerness: float = 1
) -> Bools:
    """Whether each sentence opens a passage. More eagerness, more passages.

    The rows run through documents of the given lengths.
    """
    starts, ends = lengths.cumsum() - lengths, lengths.cumsum()
    opens = np.zeros(len(dangling), dtype=bool)
    opens[starts] = True
    has_words = counts.indptr[ends] > counts.indptr[starts]
    for batch in _batches(np.flatnonzero(has_words & (lengths > 1)), lengths):
        document = np.repeat(np.arange(len(batch)), lengths[batch])
        position = rank_in_run(document)
        rows = starts[batch][document] + position
        block, in_block = np.divmod(position, -(-lengths[batch] // _MOST_BLOCKS)[document])
        own = [] if meanings is None else [centred(meanings[starts[d] : ends[d]]) for d in batch]
        scores = _scores(counts[rows], document, block, own, eagerness)

        heads = in_block == 0  # the sentences that may open one
        places = document[heads], block[heads]
        scores[places] -= _DANGLING_COST * dangling[rows[heads], None]
        opens[rows[heads]] = _best_openings(scores, np.bincount(document[heads]))[places]
    return opens


def _batches(documents: Ints, lengths: Ints) -> Iterator[Ints]:
    """Documents of like length, for their tables are all as wide as the longest's."""
    octaves = np.log2(np.maximum(lengths[documents], _SHORT)).astype(int)
    for octave in np.unique(octaves).tolist():
        alike, room = documents[octaves == octave], max(_BATCH >> octave, 1)
        yield from np.split(alike, range(room, len(alike), room))


def _scores(
    counts: Sparse, document: Ints, block: Ints, meanings: list[Rows], eagerness: float
) -> Floats:
    """Documents × first block × last block: each passage's log probability, its prior included."""
    words = Words(counts, document, block)
    sizes = np.zeros_like(words.sizes)
    np.add.at(sizes, (document, block), 1)
    lengths, whole = np.maximum(totals_within(sizes), 1), sizes.sum(axis=1)

    scores = words.log_likelihoods(_PSEUDO_COUNT / eagerness)
    if meanings:
        blocks = np.split(block, whole.cumsum()[:-1])
        pair_cosines = squared_sums(meanings, blocks, sizes.shape[1]) - lengths
        scores += _MEANING_WEIGHT * pair_cosines / (lengths + _SHRINKAGE)
        whole = np.minimum(whole, _CHAPTER)
        strength, cut_cost = _MEANING_EVENNESS, np.array([*map(_cut_cost, meanings)])
    else:  # a long text on one subject repeats its words, and drifts by chance alone
        strength = _WORDS_EVENNESS
        cut_cost = _WORDS_CUT_COST * words.sizes.sum(axis=1) ** 2 / words.distinct
    evenness = np.log(lengths / whole[:, None, None]) + 2  # as a Dirichlet prior on the shares
    return np.asarray(scores + (strength * evenness - cut_cost[:, None, None]) / eagerness)


def _cut_cost(meanings: Rows) -> float:
    """In talk, neighbours say little of each other, so it takes a long stretch to show a change."""
    chatter = max(1 - np.vecdot(meanings[1:], meanings[:-1]).mean() / _PROSE, 0)
    return float(_MEANING_CUT_COST + _CHATTER_COST * chatter * len(meanings))


def _best_openings(scores: Floats, blocks: Ints) -> Bools:
    """Documents × blocks: where the passages begin whose scores have the highest sum."""
    documents, width, _ = scores.shape
    before = np.full((documents, width + 1), -np.inf)  # the best sum over the blocks before each
    before[:, 0] = 0
    for first in range(width):
        later = before[:, first + 1 :]
        np.maximum(later, before[:, first, None] + scores[:, first, first:], out=later)

    opens = np.zeros((documents, width), dtype=bool)
    for document, end in enumerate(blocks.tolist()):
        while end:
            end = (before[document, :end] + scores[document, :end, end - 1]).argmax()
            opens[document, end] = True
    return opens
