"""The graph of cosines between sentences, used without being built, so the cost stays linear."""

from collections.abc import Callable

import numpy as np

from summ_core.arrays import Floats, Ints, Sparse, kept_apart

_MOST_STEPS = 200
_TOLERANCE = 1e-9


class CosineGraph:
    """W = X Xᵀ with a zero diagonal, for unit rows X. An edge inside a group counts `within`."""

    def __init__(self, vectors: Sparse, groups: Ints | None = None, within: float = 1.0) -> None:
        self._factors = [(1.0, vectors)]
        if groups is not None:
            self._factors.append((within - 1, kept_apart(vectors, groups)))
        self._loops = sum(weight * (x * x).sum(axis=1) for weight, x in self._factors)
        degrees = self.spread(np.ones(vectors.shape[0]))
        self.degrees: Floats = degrees * (degrees > _TOLERANCE)  # rounding is not an edge

    def spread(self, values: Floats) -> Floats:
        """W · values, for values that are not negative."""
        received = sum(weight * (x @ (values @ x)) for weight, x in self._factors)
        return np.asarray(np.maximum(received - self._loops * values, 0))


def settle(source: Floats, step: Callable[[Floats], Floats]) -> Floats:
    """The fixed point of x = source + step(x), for a step that shrinks."""
    values = source
    for _ in range(_MOST_STEPS):
        values, before = source + step(values), values
        if np.abs(values - before).max() <= _TOLERANCE * values.max():
            break
    return values
