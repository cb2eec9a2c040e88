"""An extractive oracle: it sees the references. Being greedy, it is a little under the ceiling."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from summ_core.arrays import Bools, Floats, divide
from summ_core.evaluation.rouge_tokens import tokens_of
from summ_core.methods.run import Workspace
from summ_core.methods.selection import select
from summ_core.settings import Settings
from summ_core.text.corpus import Corpus

Pairs = Counter[tuple[str, str]]


def choose(work: Workspace, references: Sequence[str], settings: Settings) -> list[int]:
    """Add the sentence with the most new ROUGE-2 hits for its length."""
    offered, wanted = work.cached(_sentence_pairs), [_pairs(text) for text in references]
    useful = [row for row, own in enumerate(offered) if any(own & each for each in wanted)]

    def merit(chosen: Sequence[int], allowed: Bools) -> Floats:
        held: Pairs = sum((offered[row] for row in chosen), Counter())
        missing = [each - held for each in wanted]
        gains = np.zeros(len(offered))
        for row in useful:
            gains[row] = sum((offered[row] & each).total() for each in missing)
        return divide(gains, work.corpus.lengths)

    return select(work.corpus, settings, merit).rows


def _sentence_pairs(corpus: Corpus) -> list[Pairs]:
    return [_pairs(text) for text in corpus.texts]


def _pairs(text: str) -> Pairs:
    return Counter(pairwise(tokens_of(text, "ascii", stem=True)))
