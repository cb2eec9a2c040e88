"""§4.1: the two ways in which a theme gives out a sentence's words."""

from typing import Protocol

import numpy as np
from scipy.special import gammaln

from summ_core.support.arrays import Floats, Sparse, entry_rows, row_sums, sum_by


class Emission(Protocol):
    """A theme's rate of a term is its count of the term ÷ its exposure."""

    name: str

    def exposure(self, counts: Sparse) -> Floats:
        """What each sentence adds to its theme's exposure."""

    def log_rest(self, counts: Sparse, total_rates: Floats) -> Floats:
        """log b(sentence) − Σ_t n_t log rate_t, given Σ_t rate_t with a row for each sentence."""


class Unigram:
    """log b = Σ_t n_t log p_t, where p is the theme's share of each term."""

    name = "unigram"

    def exposure(self, counts: Sparse) -> Floats:
        return row_sums(counts)

    def log_rest(self, counts: Sparse, total_rates: Floats) -> Floats:
        return np.zeros((counts.shape[0], 1))


class Poisson:
    """log b = Σ_t [n_t log λ_t − λ_t − log n_t!], where λ is the count in a mean sentence."""

    name = "poisson"

    def exposure(self, counts: Sparse) -> Floats:
        return np.ones(counts.shape[0])

    def log_rest(self, counts: Sparse, total_rates: Floats) -> Floats:
        log_factorials = sum_by(entry_rows(counts), gammaln(counts.data + 1), counts.shape[0])
        return -(total_rates + log_factorials[:, None])


UNIGRAM: Emission = Unigram()
POISSON: Emission = Poisson()
EMISSIONS: dict[str, Emission] = {each.name: each for each in (UNIGRAM, POISSON)}
