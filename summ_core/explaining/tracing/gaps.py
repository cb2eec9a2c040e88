"""What the question needed that a summary left out."""

import numpy as np

from summ_core.explaining.tracing.sources import Trace
from summ_core.pipeline.result import SideResult

_CONSIDERED = 12  # of the guide's best sentences; those below are seldom to the point


def left_out(trace: Trace, guide: SideResult) -> list[int]:
    """The sentences that `guide` chose, then its next best, which the traced summary lacks."""
    best = np.argsort(-guide.run.scores, kind="stable")[:_CONSIDERED].tolist()
    wanted = dict.fromkeys([*guide.run.selection.rows, *best])
    return [row for row in wanted if not trace.said[row]]
