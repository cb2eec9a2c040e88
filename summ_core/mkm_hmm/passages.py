"""Cut a document where word cohesion drops, after Utiyama and Isahara (2001).

A passage's words are scored by a unigram model that learns as it reads, so a passage that
repeats itself is cheap. With the encoder, one whose sentences point the same way is cheap too.
A dynamic programme finds the cheapest cuts.
"""

import numpy as np

from summ_core.arrays import Bools, Floats, Ints
from summ_core.blend import Meanings, Rows, centred

# These four were chosen on the dev splits of the spliced texts and the meetings.
_PSEUDO_COUNT = 1.2  # of each word, before a passage has been read
_CUT_COST = 0.0014  # × words² ÷ distinct words
_EVEN_LENGTHS = 1.5  # the strength of the prior on lengths
_DANGLING_COST = 3.0  # of a cut before a sentence that leans on the last
# So were these, with passages spliced from fiction, health pages, papers and an encyclopedia.
_MEANING_WEIGHT = 46.0  # nats for each unit of cohesion
_MEANING_CUT_COST = (3.0, 0.2)  # for any cut, and for each sentence of the document
_MEANING_EVEN_LENGTHS = 1.0  # added to the prior's strength
_SHRINKAGE = 2.0  # sentences of no direction that join each passage, so that a short one gains less
_MOST_PLACES = 200  # a longer document is cut between blocks of sentences; Viterbi refines that
_MOST_CELLS = 200_000  # of a starts × tokens table


def find_passages(
    tokens: Ints, sizes: Ints, dangling: Bools, meanings: Meanings = None, eagerness: float = 1.0
) -> Ints:
    """A passage number for each sentence of one document. More eagerness, more passages.

    `tokens` has the terms of one sentence after another, and `sizes` how many each has.
    """
    sentences = len(sizes)
    opens = np.zeros(sentences, dtype=np.int64)
    if sentences < 2 or len(tokens) == 0:
        return opens
    places = np.append(np.arange(0, sentences, -(-sentences // _MOST_PLACES)), sentences)
    offsets = np.append(0, sizes.cumsum())[places]
    distinct, tokens = np.unique(tokens, return_inverse=True)

    # A long text that keeps to one subject repeats its words, and drifts by chance alone,
    # so a cut costs more with both length and repetition.
    cut_cost = _CUT_COST * len(tokens) ** 2 / len(distinct) / eagerness
    scores = _log_likelihoods(tokens, offsets, _PSEUDO_COUNT / eagerness)
    scores -= (cut_cost + _DANGLING_COST * dangling[places[:-1]])[:, None]
    lengths = np.maximum(places - places[:-1, None], 1)
    evenness = (np.log(lengths / sentences) + 2) / eagerness  # as a Dirichlet prior on the shares
    scores += _EVEN_LENGTHS * evenness
    if meanings is not None:
        scores += _MEANING_WEIGHT * _pair_cosines(meanings, places) / (lengths + _SHRINKAGE)
        scores += _MEANING_EVEN_LENGTHS * evenness
        scores -= np.dot(_MEANING_CUT_COST, (1, sentences)) / eagerness

    best, previous = np.zeros(len(places)), [0]
    for end in range(1, len(places)):
        totals = best[:end] + scores[:end, end]
        previous.append(int(totals.argmax()))
        best[end] = totals[previous[end]]
    place = len(places) - 1
    while place := previous[place]:
        opens[places[place]] = 1
    return opens.cumsum()


def _log_likelihoods(tokens: Ints, offsets: Ints, pseudo_count: float) -> Floats:
    """Starts × ends: log p of the tokens between two offsets, read as one passage.

    With a the pseudo-count, p(token) = (1 + times seen in the passage / a) ÷ (V + tokens read / a).
    """
    read = np.arange(len(tokens)) / pseudo_count
    log_totals = np.append(0.0, np.log(tokens.max() + 1 + read).cumsum())
    scores: Floats = -log_totals[np.maximum(offsets - offsets[:-1, None], 0)]

    # In `order` a word's tokens stand together, so a difference of two places counts repeats.
    order = np.argsort(tokens, kind="stable")
    place_of = np.empty_like(order)
    place_of[order] = np.arange(len(order))
    keys = tokens[order] * len(tokens) + order
    words = np.arange(tokens.max() + 1) * len(tokens)
    gains = np.log1p(read)
    batch = max(1, _MOST_CELLS // len(tokens))
    for first in range(0, len(scores), batch):
        starts = offsets[:-1][first : first + batch]
        ahead = slice(starts[0], None)
        first_in_passage = np.searchsorted(keys, words + starts[:, None])
        seen = place_of[ahead] - first_in_passage[:, tokens[ahead]]  # negative before the start
        running = np.zeros((len(starts), seen.shape[1] + 1))
        gains.take(seen, mode="clip").cumsum(axis=1, out=running[:, 1:])
        scores[first : first + batch] += running[:, np.maximum(offsets - starts[0], 0)]
    return scores


def _pair_cosines(meanings: Rows, places: Ints) -> Floats:
    """Starts × ends: the sum of the cosines of all pairs in a passage, which is |Σ e|² − n."""
    blocks = np.add.reduceat(centred(meanings), places[:-1])
    running = np.vstack([np.zeros(meanings.shape[1]), blocks.cumsum(axis=0, dtype=np.float64)])
    products = running @ running.T
    squares = products.diagonal() + products.diagonal()[:, None] - 2 * products
    return np.asarray(squares[:-1] - (places - places[:-1, None]))
