"""Inference in an HMM, in log space: the Viterbi path and the posterior over states."""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from summ_core.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Decoding:
    path: Ints  # the best state of each row
    log_probability: float  # of that path and the observations, summed over sequences


def viterbi(
    log_initial: Floats, log_transitions: Floats, log_emissions: Floats, lengths: Ints
) -> Decoding:
    """The best paths of sequences whose rows lie one after another in `log_emissions`."""
    # With the longest sequences first, those still running at any step are a prefix.
    order = np.argsort(-lengths, kind="stable")[: np.count_nonzero(lengths)]
    starts, lengths = (np.cumsum(lengths) - lengths)[order], lengths[order]
    running = np.searchsorted(-lengths, -np.arange(lengths[0]))

    best = log_initial + log_emissions[starts]
    came_from = np.zeros(log_emissions.shape, dtype=np.int64)
    for step in range(1, len(running)):
        live = running[step]
        rows = starts[:live] + step
        arriving = best[:live, :, None] + log_transitions
        came_from[rows] = arriving.argmax(axis=1)
        best[:live] = arriving.max(axis=1) + log_emissions[rows]

    path = np.empty(len(log_emissions), dtype=np.int64)
    path[starts + lengths - 1] = best.argmax(axis=1)
    for step in range(len(running) - 1, 0, -1):
        rows = starts[: running[step]] + step
        path[rows - 1] = came_from[rows, path[rows]]
    return Decoding(path, float(best.max(axis=1).sum()))


def posterior(log_initial: Floats, log_transitions: Floats, log_emissions: Floats) -> Floats:
    """p(state at each step | the whole of one sequence), by forward-backward."""
    forward, backward = np.empty_like(log_emissions), np.zeros_like(log_emissions)
    forward[0] = log_initial + log_emissions[0]
    for step in range(1, len(log_emissions)):
        arriving = forward[step - 1][:, None] + log_transitions
        forward[step] = np.logaddexp.reduce(arriving, axis=0) + log_emissions[step]
        leaving = log_transitions + log_emissions[-step] + backward[-step]
        backward[-step - 1] = np.logaddexp.reduce(leaving, axis=1)
    return np.asarray(softmax(forward + backward, axis=1))
