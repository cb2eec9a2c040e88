"""Look ahead, so that greedy selection leaves no gap that nothing can fill."""

import numpy as np

from summ_core.support.arrays import Bools, Ints


def keeps_fill_in_reach(lengths: Ints, pool: Bools, left: int, spare: int) -> Bools:
    """After which sentences others of the pool can get within `spare` words of the budget.

    If none can, all are let through.
    """
    stock = np.bincount(lengths[pool], minlength=1)
    if left <= spare or len(stock) - 1 <= spare:  # then any gap too small to fill is allowed
        return pool
    short = stock[: spare + 2]
    if short @ np.arange(len(short)) >= left - spare:  # steps this short cannot overshoot
        return pool
    counts = {size: count for size, count in enumerate(stock.tolist()) if count}
    good = np.zeros(lengths.max() + 1, dtype=bool)
    good[list(counts)] = [_can_fill(counts, size, left, spare) for size in counts]
    return good[lengths] if good.any() else pool


def _can_fill(counts: dict[int, int], taken: int, left: int, spare: int) -> bool:
    """Subset sum over sentence lengths: bit n of `sums` says that n words can be made."""
    sums, within, enough = 1 << taken, (2 << left) - 1, left - spare
    for size, count in counts.items():
        if sums >> enough or size > left - taken:
            break
        for _ in range(min(count - (size == taken), left // size)):
            sums = (sums | sums << size) & within
    return bool(sums >> enough)
