"""Eq. 10 and 16 ask for a summary whose topics are the query's. This is how `tuned` gets one."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from summ_core.summarizing.selection.draft import REPEAT
from summ_core.support.arrays import Floats, Ints
from summ_core.support.lazy import lazy
from summ_core.text.corpus import Corpus

TOPIC_PULL = 1.9  # in units of w · Y, chosen on the dev splits; a weaker one changes few picks
UNIFORM_SHARE = 0.02  # of φ_Q, which keeps its log finite and its range moderate


@dataclass(frozen=True, eq=False)
class Proportion:
    """A topic vouches for its sentences by its share of the question, which quoting uses up."""

    corpus: Corpus
    phi: Floats
    chances: Floats  # p_s, each sentence's share of the question: φ_Q = Σ_s p_s φ_s
    wanted: Floats  # φ_Q
    _copies: dict[int, Ints] = field(default_factory=dict, init=False)

    @lazy
    def gains(self) -> Floats:
        """Σ_k φ_sk log(φ_Qk ÷ k's share of the text): high if the question favours its topic."""
        of_text = self.phi.mean(axis=0) + 1e-9
        return np.asarray(TOPIC_PULL * self.phi @ np.log(self.wanted / of_text))

    def left(self, chosen: Sequence[int]) -> Floats:
        """φ_Q without the shares of these sentences and of their copies."""
        for row in set(chosen) - set(self._copies):
            self._copies[row] = np.flatnonzero(self.corpus.cosines(row) > REPEAT)
        said = sorted({*chosen}.union(*(self._copies[row] for row in chosen)))
        return np.asarray(self.wanted - (1 - UNIFORM_SHARE) * self.chances[said] @ self.phi[said])

    def costs(self, chosen: Sequence[int]) -> Floats:
        """Σ_k φ_sk log(φ_Qk ÷ left_k): the part of its topic's gain that is used up."""
        return np.asarray(TOPIC_PULL * (self.phi @ np.log(self.wanted / self.left(chosen))))
