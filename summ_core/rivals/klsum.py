"""KLSum (Haghighi and Vanderwende, 2009): make the summary's words look like the set's.

It minimises KL(set ‖ summary) greedily, with the summary's counts smoothed. Li and Li's Eq. 19
has the two the other way round; this is the direction of the method's authors.
"""

from collections.abc import Sequence

import numpy as np

from summ_core.rivals.rival import RivalRun, rival_run
from summ_core.summarizing.method import Method
from summ_core.summarizing.request import Request
from summ_core.support.arrays import Floats, entry_rows, shares, sum_by
from summ_core.text.corpus import Corpus

SMOOTHING = 0.7  # ε, the count added to each of the V terms of a summary


def summarize(request: Request) -> RivalRun:
    return approach(request, shares(request.corpus.counts.sum(axis=0)))


def approach(request: Request, target: Floats) -> RivalRun:
    """Select so as to bring the summary's words toward `target`."""
    corpus = request.corpus
    covered, diluted = _gains(corpus, target, [])
    columns = {"words_covered": covered, "length_cost": diluted}
    return rival_run(request, columns, lambda chosen, _: np.add(*_gains(corpus, target, chosen)))


def _gains(corpus: Corpus, target: Floats, chosen: Sequence[int]) -> tuple[Floats, Floats]:
    """How far KL(target ‖ summary) falls when a sentence with counts c joins counts n.

    The fall is Σ_w target_w log(1 + c_w / (n_w + ε)) − log(1 + Σ c / (Σ n + ε V)).
    """
    counts = corpus.counts
    held = counts[list(chosen)].sum(axis=0) + SMOOTHING
    by_entry = target[counts.indices] * np.log1p(counts.data / held[counts.indices])
    covered = sum_by(entry_rows(counts), by_entry, len(corpus))
    return covered, -np.log1p(corpus.term_totals / held.sum())


KLSUM = Method(
    "klsum", "KLSum", "Matches the word frequencies of the whole set.", summarize, uses_query=False
)
