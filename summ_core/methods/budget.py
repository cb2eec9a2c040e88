"""Look ahead, so that greedy selection leaves no gap that nothing can fill."""

import numpy as np

from summ_core.arrays import Bools, Ints


def keeps_fill_in_reach(lengths: Ints, pool: Bools, left: int, spare: int) -> Bools:
    """After which sentences others of the pool can get within `spare` words of the budget.

    If none can, all are let through.
    """
    stock = np.bincount(lengths[pool], minlength=1)
    if left <= spare or len(stock) - 1 <= spare:  # then any gap too small to fill is allowed
        return pool
    good = [size for size in np.flatnonzero(stock).tolist() if _can_fill(stock, size, left, spare)]
    return np.isin(lengths, good) if good else pool


def _can_fill(stock: Ints, taken: int, left: int, spare: int) -> bool:
    """Subset sum over sentence lengths: bit n of `sums` says that n words can be made."""
    sums, within, enough = 1 << taken, (2 << left) - 1, left - spare
    for size in np.flatnonzero(stock[: left - taken + 1]).tolist():
        for _ in range(min(stock[size] - (size == taken), left // size)):
            sums = (sums | sums << size) & within
        if sums >> enough:
            break
    return bool(sums >> enough)
