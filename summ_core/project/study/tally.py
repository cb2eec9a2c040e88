"""Votes to Li and Li's Table 5."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from statistics import fmean

from summ_core.project.study.ballot_box import Vote
from summ_core.project.study.design import ASPECTS, Study


@dataclass(frozen=True)
class Tally:
    wins: int  # of the first method
    losses: int
    ties: int

    @property
    def p(self) -> float:
        """The two-sided sign test: how often a fair coin splits the non-ties this unevenly."""
        decided, fewer = self.wins + self.losses, min(self.wins, self.losses)
        return min(1.0, 2 * sum(comb(decided, k) for k in range(fewer + 1)) / (1 << decided))


def tally(votes: Sequence[Vote]) -> dict[str, Tally]:
    counted = {aspect: Counter(vote.winners[aspect] for vote in votes) for aspect in ASPECTS}
    return {aspect: Tally(won[0], won[1], won[None]) for aspect, won in counted.items()}


def mean_rouge(study: Study) -> dict[str, list[float]]:
    """For each metric, each method's recall over the queries that have references."""
    scored = [pair.rouge for pair in study.pairs if pair.rouge]
    metrics = scored[0][0] if scored else ()
    return {m: [fmean(pair[side][m] for pair in scored) for side in (0, 1)] for m in metrics}
