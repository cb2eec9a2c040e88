"""The graph of cosines between sentences, used without being built, so the cost stays linear."""

from collections.abc import Callable

import numpy as np

from summ_core.support.arrays import Floats, Ints, Sparse, divide, kept_apart

_MOST_STEPS = 200  # a step keeps at most 0.9 of the error, and 0.9²⁰⁰ is under the tolerance
_TOLERANCE = 1e-9


class CosineGraph:
    """W = X Xᵀ with a zero diagonal, for unit rows X. An edge inside a group counts `within`."""

    def __init__(self, vectors: Sparse, groups: Ints | None = None, within: float = 1.0) -> None:
        self._factors = [(1.0, vectors, vectors.T)]
        if groups is not None:
            apart = kept_apart(vectors, groups)
            self._factors.append((within - 1, apart, apart.T))
        has_terms = np.diff(vectors.indptr) > 0
        self._loops = has_terms * sum(weight for weight, _, _ in self._factors)
        degrees = self.spread(np.ones(vectors.shape[0]))
        self.degrees: Floats = degrees * (degrees > _TOLERANCE)  # rounding is not an edge

    def spread(self, values: Floats) -> Floats:
        """W · values, for values that are not negative."""
        received = sum(weight * (x @ (x_t @ values)) for weight, x, x_t in self._factors)
        return np.asarray(np.maximum(received - self._loops * values, 0))

    def walk(self, landing: Floats, jump: float) -> Floats:
        """The time that a walker spends at each point: p = jump · landing + (1 − jump) Bᵀ p.

        It follows an edge in proportion to its cosine (B is W with rows that sum to 1), or jumps.
        """

        def step(time: Floats) -> Floats:
            return jump * landing + (1 - jump) * self.spread(divide(time, self.degrees))

        return settle(landing, step)


def settle(start: Floats, step: Callable[[Floats], Floats]) -> Floats:
    """The fixed point of a step that shrinks differences."""
    values = start
    for _ in range(_MOST_STEPS):
        values, before = step(values), values
        if np.abs(values - before).max() <= _TOLERANCE * values.max():
            break
    return values
