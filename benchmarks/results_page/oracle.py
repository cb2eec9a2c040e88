"""An extractive oracle: it sees the references. Being greedy, it is a little under the ceiling."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from summ_core.evaluation.rouge_tokens import tokens_of
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.greedy import select
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Bools, Floats, divide

Pairs = Counter[tuple[str, str]]


def choose(request: Request, references: Sequence[str]) -> list[int]:
    """Add the sentence with the most new ROUGE-2 hits for its length."""
    offered, wanted = _sentence_pairs(request.work), [_pairs(text) for text in references]
    useful = [row for row, own in enumerate(offered) if any(own & each for each in wanted)]

    def merit(chosen: Sequence[int], allowed: Bools) -> Floats:
        held: Pairs = sum((offered[row] for row in chosen), Counter())
        missing = [each - held for each in wanted]
        gains = np.zeros(len(offered))
        for row in useful:
            gains[row] = sum((offered[row] & each).total() for each in missing)
        return divide(gains, request.corpus.lengths)

    return select(request, merit).rows


@remembered()
def _sentence_pairs(work: Workspace) -> list[Pairs]:
    return [_pairs(text) for text in work.corpus.texts]


def _pairs(text: str) -> Pairs:
    return Counter(pairwise(tokens_of(text, "ascii", stem=True)))
