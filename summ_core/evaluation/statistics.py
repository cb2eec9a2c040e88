"""How far a mean score can be trusted, and whether two methods really differ."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from summ_core.support.arrays import Floats
from summ_core.support.errors import InputError

# Drawn in batches, so that memory stays small however many scores there are.
_BATCHES, _BATCH_SIZE = 40, 250
_DRAWS = _BATCHES * _BATCH_SIZE


def bootstrap_interval(values: Sequence[float] | Floats, seed: int = 0) -> tuple[float, float]:
    """The 95% interval of the mean: the middle 95% of the means of 10,000 resamples."""
    scores = _checked(values)
    random = np.random.default_rng(seed)
    shape = (_BATCH_SIZE, len(scores))
    means = [random.choice(scores, shape).mean(axis=1) for _ in range(_BATCHES)]
    # Rounding can put the mean of equal scores just outside them.
    low, high = np.quantile(means, [0.025, 0.975]).clip(scores.min(), scores.max())
    return float(low), float(high)


def paired_test(a: Sequence[float] | Floats, b: Sequence[float] | Floats, seed: int = 0) -> float:
    """The two-sided p-value of a difference between two methods' scores on the same clusters.

    If the methods are alike, each difference a_i − b_i could as well have the other sign.
    p is the share of sign patterns s with |Σ s_i (a_i − b_i)| ≥ |Σ (a_i − b_i)|: of all
    patterns up to 13 unequal pairs, and of 10,000 random ones beyond.
    """
    if len(a) != len(b):
        raise InputError(f"A paired test needs as many scores on each side: {len(a)} ≠ {len(b)}.")
    differences = _checked(a) - _checked(b)
    differences = differences[differences != 0]
    sizes = np.sort(np.abs(differences))  # so that the order of the clusters changes nothing
    # The slack keeps a tie a tie, whatever order its terms were added in.
    observed = abs(differences.sum()) - 1e-12 * np.abs(differences).sum()
    if 2 ** len(differences) <= _DRAWS:
        signs = np.array(list(product((-1.0, 1.0), repeat=len(differences))))
        return float(np.mean(np.abs(signs @ sizes) >= observed))
    random = np.random.default_rng(seed)
    shape = (_BATCH_SIZE, len(differences))
    sums = [random.choice((-1.0, 1.0), shape) @ sizes for _ in range(_BATCHES)]
    # The observed pattern counts as one more draw, so p is never 0.
    return float((np.sum(np.abs(sums) >= observed) + 1) / (_DRAWS + 1))


def _checked(values: Sequence[float] | Floats) -> Floats:
    scores = np.asarray(values, dtype=np.float64)
    if not len(scores):
        raise InputError("There are no scores to analyse.")
    if not np.isfinite(scores).all():
        raise InputError("Every score must be a finite number.")
    return scores
