"""Eq. 16 asks for a summary whose topics are the query's. This is how `tuned` gets one."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from summ_core.arrays import Floats, Ints

# Both were chosen by cross-validation on the train splits.
TOPIC_COST = 0.16  # in units of w · Y
EASING = 0.05  # added to both shares, so that a topic that has had no words has a finite pull


@dataclass(frozen=True, eq=False)
class Proportion:
    """Each topic has a share φ_Q of the length. One behind it gains, and one beyond it pays."""

    phi: Floats
    wanted: Floats  # φ_Q
    lengths: Ints
    words: int

    def spent(self, chosen: Sequence[int]) -> Floats:
        """The share of the length that each topic has had."""
        return np.asarray(self.lengths[chosen] @ self.phi[chosen] / self.words)

    def costs(self, chosen: Sequence[int]) -> Floats:
        """Σ_k φ_sk log(spent_k ÷ φ_Qk): how fast the sentence would raise KL(summary ‖ φ_Q)."""
        ratios = (self.spent(chosen) + EASING) / (self.wanted + EASING)
        return np.asarray(TOPIC_COST * (self.phi @ np.log(ratios)))
