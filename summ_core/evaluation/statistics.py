"""How far a mean score can be trusted, and whether two methods really differ."""

from collections.abc import Sequence

import numpy as np

from summ_core.support.arrays import Floats
from summ_core.support.errors import InputError

_DRAWS, _BATCH = 9_999, 250  # drawn in batches, so that memory stays small


def bootstrap_interval(values: Sequence[float] | Floats, seed: int = 0) -> tuple[float, float]:
    """The 95% interval of the mean: the middle 95% of the means of resamples."""
    from scipy.stats import bootstrap

    scores = _checked(values)
    if scores.min() == scores.max():
        return float(scores[0]), float(scores[0])
    low, high = bootstrap(
        (scores,), np.mean, n_resamples=_DRAWS, batch=_BATCH, method="percentile", rng=seed
    ).confidence_interval
    return float(low), float(high)


def paired_test(a: Sequence[float] | Floats, b: Sequence[float] | Floats, seed: int = 0) -> float:
    """The two-sided p-value of a difference between two methods' scores on the same clusters.

    If the methods are alike, each difference a_i − b_i could as well have the other sign.
    p is the share of sign patterns s with |Σ s_i (a_i − b_i)| ≥ |Σ (a_i − b_i)|: of all
    patterns up to 13 unequal pairs, and of random ones beyond.
    """
    from scipy.stats import permutation_test

    if len(a) != len(b):
        raise InputError(f"A paired test needs as many scores on each side: {len(a)} ≠ {len(b)}.")
    differences = _checked(a) - _checked(b)
    differences = differences[differences != 0]
    if len(differences) < 2:
        return 1.0
    # In one order, so that neither the clusters' order nor the methods' changes p.
    differences = np.sort(differences if differences.sum() >= 0 else -differences)
    test = permutation_test(
        (differences,),
        lambda signed, axis: np.abs(signed.sum(axis=axis)),
        permutation_type="samples",
        alternative="greater",
        n_resamples=_DRAWS,
        batch=_BATCH,
        rng=seed,
    )
    return float(test.pvalue)


def _checked(values: Sequence[float] | Floats) -> Floats:
    scores = np.asarray(values, dtype=np.float64)
    if not len(scores):
        raise InputError("There are no scores to analyse.")
    if not np.isfinite(scores).all():
        raise InputError("Every score must be a finite number.")
    return scores
