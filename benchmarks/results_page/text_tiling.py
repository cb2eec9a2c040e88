"""TextTiling (Hearst, 1997) on our stems and stop words.

NLTK smooths the scores and places the cuts. The scores are computed here, since its tokenizer
takes many seconds on one meeting; a test holds that the cuts are the same.
"""

import numpy as np
from nltk.tokenize import TextTilingTokenizer

from summ_core.support.arrays import Ints, unit
from summ_core.text.terms import is_stop_word, stems_of, words_of


def text_tiling(units: list[str], width: int, block: int) -> Ints:
    """A segment number for each unit. Each cut moves to the nearest start of a unit."""
    words = [words_of(text) for text in units]
    cuts = cuts_in([word for own in words for word in own], width, block)
    starts = np.cumsum([0, *map(len, words[:-1])])
    opening = np.abs(starts[:, None] - cuts).argmin(axis=0)
    return np.cumsum(np.isin(np.arange(len(units)), opening))


def cuts_in(words: list[str], width: int, block: int) -> Ints:
    """How many words precede each cut. Blocks of pseudo-sentences of `width` words are compared."""
    stems = np.unique(stems_of(words), return_inverse=True)[1]
    pseudo = np.arange(len(words)) // width
    counts = np.zeros((pseudo[-1] + 1, stems.max() + 1))
    np.add.at(counts, (pseudo, stems), [not is_stop_word(word) for word in words])
    scores = []
    for gap in range(1, len(counts)):
        reach = min(block, gap, len(counts) - gap)
        before, after = counts[gap - reach : gap].sum(axis=0), counts[gap : gap + reach].sum(axis=0)
        scores.append(unit(before) @ unit(after))
    if len(scores) < 3:  # too few to smooth
        return np.zeros(0, dtype=np.int64)
    tiler = TextTilingTokenizer(width, block, stopwords=[])
    is_cut = tiler._identify_boundaries(tiler._depth_scores(tiler._smooth_scores(scores)))
    return width * (1 + np.flatnonzero(is_cut))
