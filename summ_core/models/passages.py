"""Cut a document where word cohesion drops, after Utiyama and Isahara (2001).

A passage's words are scored by a unigram model that learns as it reads, so a passage that
repeats itself is cheap. A dynamic programme finds the cheapest cuts.
"""

import numpy as np

from summ_core.arrays import Bools, Floats, Ints, Sparse, entry_rows, rank_in_run

_PSEUDO_COUNT = 1.2
_CUT_COST = 0.0014
_EVEN_LENGTHS = 1.5
_DANGLING_COST = 3.0
_MOST_PLACES = 400  # a longer document is cut between blocks of sentences; Viterbi refines that


def find_passages(counts: Sparse, dangling: Bools, eagerness: float = 1.0) -> Ints:
    """A passage number for each sentence of one document. More eagerness, more passages."""
    sentences = counts.shape[0]
    repeats = counts.data.astype(np.int64)
    distinct, tokens = np.unique(np.repeat(counts.indices, repeats), return_inverse=True)
    if sentences < 2 or len(tokens) == 0:
        return np.zeros(sentences, dtype=np.int64)
    places = np.append(np.arange(0, sentences, -(-sentences // _MOST_PLACES)), sentences)
    offsets = np.searchsorted(np.repeat(entry_rows(counts), repeats), places)

    # A long text that keeps to one subject repeats its words, and drifts by chance alone,
    # so a cut costs more with both length and repetition.
    cut_cost = _CUT_COST * len(tokens) ** 2 / len(distinct) / eagerness
    opening_cost = cut_cost + _DANGLING_COST * dangling[places[:-1]]
    ranks = _occurrence_ranks(tokens)
    pseudo_count = _PSEUDO_COUNT / eagerness
    log_totals = np.log(pseudo_count * len(distinct) + np.arange(len(tokens)))

    best = np.append(0.0, np.full(len(places) - 1, -np.inf))
    previous = np.zeros(len(places), dtype=np.int64)
    for start, offset in enumerate(offsets[:-1]):
        # log p(word) = log (times seen in this passage + a) − log (words so far + a V)
        seen_before = np.bincount(tokens[:offset], minlength=len(distinct))
        seen = ranks[offset:] - seen_before[tokens[offset:]]
        running = np.append(0.0, np.cumsum(np.log(seen + pseudo_count) - log_totals[: len(seen)]))
        ends = slice(start + 1, None)
        scores = best[start] + running[offsets[ends] - offset] - opening_cost[start]
        scores += _length_prior((places[ends] - places[start]) / sentences) / eagerness
        previous[ends][scores > best[ends]] = start
        best[ends] = np.maximum(best[ends], scores)

    opens = np.zeros(sentences, dtype=np.int64)
    place = len(places) - 1
    while place := previous[place]:
        opens[places[place]] = 1
    return np.cumsum(opens)


def _length_prior(share_of_document: Floats) -> Floats:
    """Favours passages of even length, as a Dirichlet prior on their shares does."""
    return np.asarray(_EVEN_LENGTHS * (np.log(share_of_document) + 2))


def _occurrence_ranks(tokens: Ints) -> Ints:
    """How often each token has occurred before."""
    order = np.argsort(tokens, kind="stable")
    ranks = np.empty_like(order)
    ranks[order] = rank_in_run(tokens[order])
    return ranks
