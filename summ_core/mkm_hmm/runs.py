"""How `tuned` quotes: a segment vouches for its sentences, and a quotation tends to go on."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from summ_core.support.arrays import Bools, Floats, Ints, sum_by
from summ_core.support.lazy import lazy

# In log odds, chosen on the dev splits.
SEGMENT_PULL = 1.1
NEXT_DOOR = 0.6  # for standing beside a quoted sentence of the same segment
LEANED_ON = 3.0  # for being the sentence that a quoted one leans on


@dataclass(frozen=True, eq=False)
class Runs:
    segment: Ints  # of each sentence
    salience: Floats  # w · Y, in log odds
    leaning: Bools  # whether each sentence leans on the one before

    @lazy
    def gains(self) -> Floats:
        """The log of its segment's mean chance of being picked, against that of any sentence."""
        chances = len(self.segment) * softmax(self.salience)
        means = sum_by(self.segment, chances) / np.bincount(self.segment)
        return np.asarray(SEGMENT_PULL * np.log(means + 1e-9)[self.segment])

    def bonuses(self, chosen: Sequence[int]) -> Floats:
        """What each sentence gains by going on from a quoted one, or by leading up to it."""
        bonus = np.zeros(len(self.segment))
        for row in chosen:
            for other in (row - 1, row + 1):
                if 0 <= other < len(bonus) and self.segment[other] == self.segment[row]:
                    needed = other < row and self.leaning[row]
                    bonus[other] = max(bonus[other], LEANED_ON if needed else NEXT_DOOR)
        return bonus
