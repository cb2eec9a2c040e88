"""Eq. 10 and 16 ask for a summary whose topics are the query's. This is how `tuned` gets one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from summ_core.support.arrays import Floats, Ints

# Both were chosen on the dev splits. A weaker pull leaves the summary to the features.
TOPIC_PULL = 1.5  # in units of w · Y
EASING = 0.05  # added to both shares, so that a topic that has had no words has a finite pull


@dataclass(frozen=True, eq=False)
class Proportion:
    """A topic of the question vouches for its sentences, until it has had its share φ_Q."""

    phi: Floats
    wanted: Floats  # φ_Q
    lengths: Ints
    words: int

    @cached_property
    def of_text(self) -> Floats:
        """Each topic's share of the sentences."""
        return np.asarray(self.phi.mean(axis=0))

    @cached_property
    def gains(self) -> Floats:
        """Σ_k φ_sk log(φ_Qk ÷ k's share of the text): high if the question favours its topic."""
        return np.asarray(TOPIC_PULL * self.phi @ np.log(self.wanted / (self.of_text + 1e-9)))

    def spent(self, chosen: Sequence[int]) -> Floats:
        """The share of the length that each topic has had."""
        return np.asarray(self.lengths[chosen] @ self.phi[chosen] / self.words)

    def costs(self, chosen: Sequence[int]) -> Floats:
        """Σ_k φ_sk log(spent_k ÷ φ_Qk): how fast the sentence would raise KL(summary ‖ φ_Q)."""
        ratios = (self.spent(chosen) + EASING) / (self.wanted + EASING)
        return np.asarray(TOPIC_PULL * (self.phi @ np.log(ratios)))
