"""ICSI (Gillick and Favre, 2009): the sentences that together cover the most valuable word pairs.

The original values a pair by the documents that have it, among sentences that match the query.
Changed: a pair is valued by the relevance of the sentences that have it, which also works on one
document, and pairs of stop words count too.
Simplified: only a shortlist enters the programme, and no sentence is compressed.
"""

from collections.abc import Sequence

import numpy as np

from summ_core.arrays import Bools, Floats, divide, scale_to_one
from summ_core.features.query import Query
from summ_core.methods.rivals.rival import RivalRun, rival_run
from summ_core.methods.run import Workspace
from summ_core.methods.selection import NEAR_REPEAT, select
from summ_core.models.coverage import Cover, best_cover
from summ_core.settings import Settings, is_on
from summ_core.text.corpus import Corpus

_SHORTLIST = 60  # sentences, beyond twice as many as would fill the budget
_MOST_CANDIDATES = 300
_UNPROVEN = "The integer programme reached its limit, so a better cover may exist."
_ONCE = 0.2  # what a pair counts for if it does not recur; the original drops it


def summarize(work: Workspace, query: Query, settings: Settings) -> RivalRun:
    corpus = work.corpus
    holds, values = corpus.bigrams, _values(corpus, query)
    most_alike = NEAR_REPEAT if is_on("filters", settings) else 1 - 1e-9
    cover: Cover | None = None

    def merit(chosen: Sequence[int], allowed: Bools) -> Floats:
        """The value that a sentence adds. The best cover goes first, and others fill up."""
        nonlocal cover
        uncovered = values * (holds[list(chosen)].sum(axis=0) == 0)
        gains = holds @ uncovered
        if cover is None:  # the first call knows what the user kept and ruled out
            room = settings.words - int(corpus.lengths[list(chosen)].sum())
            rows = _shortlist(corpus, gains * allowed, room)
            cover = work.cached(_solve, query, tuple(chosen), rows, room, most_alike)
        planned = allowed & np.isin(np.arange(len(corpus)), cover.rows)
        return np.where(planned, gains, -np.inf) if planned.any() else np.asarray(gains)

    selection = select(corpus, settings, merit)
    notes = [_UNPROVEN] if cover is not None and not cover.proven else []
    return rival_run("icsi", settings, {"word_pairs": holds @ values}, selection, notes=notes)


def _values(corpus: Corpus, query: Query) -> Floats:
    """Of each word pair."""
    recurs = corpus.bigrams.sum(axis=0) > 1
    return scale_to_one(query.relevance @ corpus.bigrams * np.where(recurs, 1, _ONCE))


def _shortlist(corpus: Corpus, gains: Floats, room: int) -> tuple[int, ...]:
    """The sentences with the most value for their length."""
    order = np.argsort(-divide(gains, corpus.lengths), kind="stable")[: np.count_nonzero(gains)]
    size = _SHORTLIST + np.searchsorted(np.cumsum(corpus.lengths[order]), 2 * room)
    return tuple(order[: min(int(size), _MOST_CANDIDATES)].tolist())


def _solve(
    corpus: Corpus,
    query: Query,
    kept: tuple[int, ...],
    shortlist: tuple[int, ...],
    room: int,
    most_alike: float,
) -> Cover:
    holds, values = corpus.bigrams, _values(corpus, query)
    rows = np.array(shortlist, dtype=np.int64)
    uncovered = values * (holds[list(kept)].sum(axis=0) == 0)
    cosines = (corpus.vectors[rows] @ corpus.vectors[rows].T).toarray()
    clashes = np.argwhere(np.triu(cosines > most_alike, k=1))
    cover = best_cover(holds[rows], uncovered, corpus.lengths[rows], room, clashes)
    return Cover(rows[cover.rows], cover.proven)
