"""Budgeted maximum coverage as an integer programme (Gillick and Favre, 2009).

Maximise Σ_i value_i c_i, with Σ_j length_j s_j ≤ room and c_i ≤ Σ_j holds_ji s_j.
Only the s_j need be whole numbers: the c_i then are too.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from summ_core.arrays import Floats, Ints, Sparse, membership

# The search ends on a count of nodes, which is repeatable. The clock is only a last resort.
_LIMITS = {"node_limit": 200, "time_limit": 20.0, "mip_rel_gap": 1e-3}
# Repairing a presolved solution makes HiGHS print to standard output, where our results go.
_QUIET = {"presolve": False}


@dataclass(frozen=True, eq=False)
class Cover:
    rows: Ints
    proven: bool  # to be within 0.1% of the best


def best_cover(holds: Sparse, values: Floats, lengths: Ints, room: int, clashes: Ints) -> Cover:
    """`holds` is sentences × concepts; `clashes` are pairs of sentences that cannot both be in."""
    from scipy.optimize import LinearConstraint, milp

    sentences = len(lengths)
    if sentences == 0:
        return Cover(np.zeros(0, dtype=np.int64), proven=True)
    # A concept that one sentence alone holds needs no variable: its value goes to that sentence.
    holders = holds.sum(axis=0)
    shared = np.flatnonzero((holders > 1) & (values > 0))
    gains = np.append(holds @ (values * (holders == 1)), values[shared])
    either = (membership(clashes[:, 0], sentences) + membership(clashes[:, 1], sentences)).T
    matrix = sparse.block_array(
        [
            [sparse.csr_array(lengths[None].astype(float)), None],
            [either, None],
            [-holds[:, shared].T, sparse.eye_array(len(shared))],
        ]
    )
    upper = np.concatenate([[room], np.ones(len(clashes)), np.zeros(len(shared))])
    result = milp(
        -gains,
        constraints=LinearConstraint(matrix, ub=upper),
        integrality=np.arange(len(gains)) < sentences,
        bounds=(0, 1),
        options=_LIMITS | _QUIET,
    )
    taken = np.zeros(sentences) if result.x is None else result.x[:sentences]
    return Cover(np.flatnonzero(taken > 0.5), bool(result.success))
