"""Inference in an HMM, in log space: the Viterbi path and the posterior over states."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from summ_core.support.arrays import Floats, Ints, rank_in_run, run_starts

_FEW_STATES = 24  # up to which trying every move is quickest
_MOST_CELLS = 200_000  # of a sequences × moves table


class Decoding(NamedTuple):
    path: Ints  # the best state of each row
    log_probability: float  # of that path and the observations, summed over sequences
    trellis: Floats  # δ: the log probability of the best path that ends in each row and state


def viterbi_of_one(log_initial: Floats, log_transitions: Floats, log_emissions: Floats) -> Decoding:
    """§4.2 for one sequence, as the textbook has it. `viterbi` gives the same, many at once."""
    steps, states = log_emissions.shape
    delta = np.zeros((steps, states))
    psi = np.zeros((steps, states), dtype=np.int64)

    delta[0] = log_initial + log_emissions[0]
    for t in range(1, steps):
        for j in range(states):
            arriving = delta[t - 1] + log_transitions[:, j]
            psi[t, j] = arriving.argmax()
            delta[t, j] = arriving.max() + log_emissions[t, j]

    path = np.zeros(steps, dtype=np.int64)
    path[-1] = delta[-1].argmax()
    for t in reversed(range(steps - 1)):
        path[t] = psi[t + 1, path[t + 1]]
    return Decoding(path, float(delta[-1].max()), delta)


def viterbi(
    log_initial: Floats, log_transitions: Floats, log_emissions: Floats, lengths: Ints
) -> Decoding:
    """The best paths of sequences whose rows lie one after another in `log_emissions`."""
    # All sequences advance together. Rows are sorted by step, the longest sequence first,
    # so those that go on to the next step are the first rows of this one.
    sequence = np.repeat(np.arange(len(lengths)), lengths)
    step = rank_in_run(sequence)
    order = np.lexsort((-lengths[sequence], step))
    edges = [0, *np.bincount(step).cumsum().tolist()]
    moves = [
        (slice(before, before + end - start), slice(start, end))
        for before, start, end in zip(edges, edges[1:], edges[2:], strict=False)
    ]

    best, arrive = log_emissions[order], _arrivals(log_transitions)
    best[: edges[1]] += log_initial
    for then, now in moves:  # δ_t(j) = max_i [δ_t−1(i) + log a_ij] + log b_j(t)
        best[now] += arrive(best[then])

    path = best.argmax(axis=1)  # right for the last row of each sequence
    for then, now in reversed(moves):
        path[then] = came_from(best[then], log_transitions, path[now])

    back = np.argsort(order)
    last_rows = back[np.cumsum(lengths)[lengths > 0] - 1]
    return Decoding(path[back], float(best[last_rows].max(axis=1).sum()), best[back])


def _arrivals(log_transitions: Floats) -> Callable[[Floats], Floats]:
    """From δ to max_i [δ(i) + log a_ij], for each sequence and each j."""
    if len(log_transitions) <= _FEW_STATES:
        leaving = log_transitions[:, None, :]  # i comes first, for that axis is quickest to reduce
        return lambda delta: np.maximum.reduce(np.add(delta.T[:, :, None], leaving, order="C"))

    # Among many states most moves were never seen, and those from one state are equally likely.
    unseen = log_transitions.min(axis=1)
    listed = (log_transitions > unseen[:, None]) | np.eye(len(unseen), dtype=bool)
    target, source = np.nonzero(listed.T)
    logs, starts = log_transitions[source, target], run_starts(target)

    def arrive(delta: Floats) -> Floats:
        blocks = np.array_split(delta, len(delta) * len(logs) // _MOST_CELLS + 1)
        seen = [np.maximum.reduceat(block[:, source] + logs, starts, axis=1) for block in blocks]
        return np.asarray(np.maximum(np.vstack(seen), (delta + unseen).max(axis=1)[:, None]))

    return arrive


def came_from(previous: Floats, log_transitions: Floats, states: Ints) -> Ints:
    """The back-pointers ψ_t(j) = argmax_i [δ_t−1(i) + log a_ij] of the given states j."""
    pointers: Ints = (previous + log_transitions.T[states]).argmax(axis=1)
    return pointers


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
