"""ICSI (Gillick and Favre, 2009): the sentences that together cover the most valuable word pairs.

The original values a pair by the documents that have it, among sentences that match the query.
Changed: a pair is valued by the relevance of the sentences that have it, which also works on one
document, and pairs of stop words count too.
Simplified: only a shortlist enters the programme, and no sentence is compressed.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from summ_core.rivals.rival import CoverRun
from summ_core.summarizing.method import Method, Tuning
from summ_core.summarizing.query.reading import Query
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.barriers import NEAR_REPEAT
from summ_core.summarizing.selection.draft import REPEAT
from summ_core.summarizing.selection.greedy import select
from summ_core.summarizing.settings.catalogue import WORDS
from summ_core.summarizing.settings.switches import FILTERS
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Bools, Floats, Ints, Sparse, divide, membership, scale_to_one
from summ_core.text.corpus import Corpus

_SHORTLIST = 60  # sentences, beyond twice as many as would fill the budget
_MOST_CANDIDATES = 300  # which bounds the solver's time
_UNPROVEN = "The integer programme reached its limit, so a better cover may exist."
_ONCE = 0.2  # what a pair counts for if it does not recur; the original drops it
# The search ends on a count of nodes, which is repeatable. The clock is only a last resort.
_LIMITS = {"node_limit": 200, "time_limit": 20.0, "mip_rel_gap": 1e-3}
# Repairing a presolved solution makes HiGHS print to standard output, where our results go.
_QUIET = {"presolve": False}


class Cover(NamedTuple):
    rows: Ints
    proven: bool  # to be within 0.1% of the best


def summarize(request: Request) -> CoverRun:
    corpus, query, settings = request.corpus, request.query, request.settings
    holds, values = corpus.bigrams, _values(corpus, query)
    most_alike = NEAR_REPEAT if settings.is_on(FILTERS) else REPEAT
    candidates = np.zeros(len(corpus), dtype=bool)
    shortlist: tuple[int, ...] = ()
    cover: Cover | None = None

    def gains_over(chosen: Sequence[int]) -> Floats:
        return np.asarray(holds @ (values * (holds[list(chosen)].sum(axis=0) == 0)))

    def merit(chosen: Sequence[int], allowed: Bools) -> Floats:
        """The value that a sentence adds. The best cover goes first, and others fill up."""
        nonlocal shortlist, cover
        gains = gains_over(chosen)
        if cover is None:  # the first call knows what the user kept and ruled out
            room = settings[WORDS] - int(corpus.lengths[list(chosen)].sum())
            candidates[allowed] = True
            shortlist = _shortlist(corpus, gains * allowed, room)
            cover = _solve(request.work, query, tuple(chosen), shortlist, room, most_alike)
        planned = allowed & np.isin(np.arange(len(corpus)), cover.rows)
        return np.where(planned, gains, -np.inf) if planned.any() else gains

    selection, scores = select(request, merit), gains_over([])
    tuning = Tuning(notes=() if cover is None or cover.proven else (_UNPROVEN,))
    best = () if cover is None else tuple(cover.rows.tolist())
    columns, gains = {"word_pairs": scores}, gains_over(selection.rows)
    return CoverRun(tuning, scores, selection, columns, candidates, shortlist, best, gains)


def _values(corpus: Corpus, query: Query) -> Floats:
    """Of each word pair."""
    recurs = corpus.bigrams.sum(axis=0) > 1
    return scale_to_one(query.relevance @ corpus.bigrams * np.where(recurs, 1, _ONCE))


def _shortlist(corpus: Corpus, gains: Floats, room: int) -> tuple[int, ...]:
    """The sentences with the most value for their length."""
    order = np.argsort(-divide(gains, corpus.lengths), kind="stable")[: np.count_nonzero(gains)]
    size = _SHORTLIST + np.searchsorted(np.cumsum(corpus.lengths[order]), 2 * room)
    return tuple(order[: min(int(size), _MOST_CANDIDATES)].tolist())


@remembered(4)
def _solve(
    work: Workspace,
    query: Query,
    kept: tuple[int, ...],
    shortlist: tuple[int, ...],
    room: int,
    most_alike: float,
) -> Cover:
    corpus = work.corpus
    holds, values = corpus.bigrams, _values(corpus, query)
    rows = np.array(shortlist, dtype=np.int64)
    uncovered = values * (holds[list(kept)].sum(axis=0) == 0)
    cosines = (corpus.vectors[rows] @ corpus.vectors[rows].T).toarray()
    clashes = np.argwhere(np.triu(cosines > most_alike, k=1))
    cover = best_cover(holds[rows], uncovered, corpus.lengths[rows], room, clashes)
    return Cover(rows[cover.rows], cover.proven)


def best_cover(holds: Sparse, values: Floats, lengths: Ints, room: int, clashes: Ints) -> Cover:
    """Maximise Σ_i value_i c_i, with Σ_j length_j s_j ≤ room and c_i ≤ Σ_j holds_ji s_j.

    Only the s_j need be whole numbers: the c_i then are too. `holds` is sentences × concepts,
    and `clashes` are pairs of sentences that cannot both be in.
    """
    from scipy.optimize import LinearConstraint, milp

    sentences = len(lengths)
    if sentences == 0:
        return Cover(np.zeros(0, dtype=np.int64), proven=True)
    # A concept that one sentence alone holds needs no variable: its value goes to that sentence.
    holders = holds.sum(axis=0)
    shared = np.flatnonzero((holders > 1) & (values > 0))
    gains = np.append(holds @ (values * (holders == 1)), values[shared])
    either = (membership(clashes[:, 0], sentences) + membership(clashes[:, 1], sentences)).T
    matrix = sparse.block_array(
        [
            [sparse.csr_array(lengths[None].astype(float)), None],
            [either, None],
            [-holds[:, shared].T, sparse.eye_array(len(shared))],
        ]
    )
    upper = np.concatenate([[room], np.ones(len(clashes)), np.zeros(len(shared))])
    result = milp(
        -gains,
        constraints=LinearConstraint(matrix, ub=upper),
        integrality=np.arange(len(gains)) < sentences,
        bounds=(0, 1),
        options=_LIMITS | _QUIET,
    )
    taken = np.zeros(sentences) if result.x is None else result.x[:sentences]
    return Cover(np.flatnonzero(taken > 0.5), bool(result.success))


ICSI = Method("icsi", "ICSI", "The sentences that together cover the best word pairs.", summarize)
