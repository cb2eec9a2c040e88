"""Losses with exact gradients, and their minimum."""

from collections.abc import Callable, Sequence

import numpy as np

from summ_core.summarizing.supervision.examples import Example
from summ_core.summarizing.weights import WeightTable
from summ_core.support.arrays import Floats, shares

Loss = Callable[[Floats], tuple[float, Floats]]
"""From weights to the loss and its gradient."""


def as_table(names: Sequence[str], weights: Floats, places: int = 2) -> WeightTable:
    """Rows × features as a column for each feature. Adding 0 turns a rounded −0 into 0."""
    return dict(zip(names, (weights.T.round(places) + 0.0).tolist(), strict=True))


def mean_loss(examples: Sequence[Example], losses: Sequence[Loss]) -> Loss:
    importance = shares([example.importance for example in examples])

    def mean(weights: Floats) -> tuple[float, Floats]:
        values, gradients = zip(*(loss(weights) for loss in losses), strict=True)
        return float(importance @ values), np.tensordot(importance, gradients, axes=1)

    return mean


def penalised(loss: Loss, stiffness: Floats, centre: Floats) -> Loss:
    def total(weights: Floats) -> tuple[float, Floats]:
        value, gradient = loss(weights)
        pull = (weights - centre) @ stiffness
        return value + float(np.sum(pull * (weights - centre))), gradient + 2 * pull

    return total


def keeping_row_sums(loss: Loss) -> Loss:
    """L-BFGS steps are sums of gradients, so centring those keeps each row's sum."""

    def projected(weights: Floats) -> tuple[float, Floats]:
        value, gradient = loss(weights)
        return value, gradient - gradient.mean(axis=1, keepdims=True)

    return projected


def minimise(loss: Loss, start: Floats, visited: list[Floats] | None = None) -> Floats:
    """L-BFGS. The weights after each step are added to `visited`."""
    from scipy.optimize import minimize

    def record(values: Floats) -> None:
        if visited is not None:
            visited.append(values.reshape(start.shape).copy())

    def flat(values: Floats) -> tuple[float, Floats]:
        value, gradient = loss(values.reshape(start.shape))
        return value, gradient.ravel()

    options = {"maxiter": 200, "ftol": 1e-7}
    result = minimize(
        flat, start.ravel(), jac=True, method="L-BFGS-B", callback=record, options=options
    )
    return np.asarray(result.x).reshape(start.shape)
