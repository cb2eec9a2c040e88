"""What the rivals have in common: a score made of named parts, and the shared selection."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from summ_core.summarizing.method import Method, MethodRun, Tuning, weights_in_force
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.greedy import Merit, fixed, select
from summ_core.summarizing.settings.catalogue import TRAINED
from summ_core.summarizing.weights import table
from summ_core.support.arrays import Bools, Floats

_UNTUNED = Tuning()


@dataclass(frozen=True, eq=False)
class RivalRun(MethodRun):
    columns: Mapping[str, Floats]  # each part of the score, for every sentence

    def parts(self, row: int) -> dict[str, float]:
        return {name: float(column[row]) for name, column in self.columns.items()}


@dataclass(frozen=True, eq=False)
class CoverRun(RivalRun):
    """Its sentences were chosen as a set, by an integer programme."""

    candidates: Bools  # what no barrier kept out of it
    shortlist: tuple[int, ...]  # those of them that entered it
    cover: tuple[int, ...]  # its answer
    gains: Floats  # the value that each sentence would add to the finished summary


def total(columns: Mapping[str, Floats]) -> Floats:
    return np.asarray(np.sum(list(columns.values()), axis=0))


def rival_run(
    request: Request,
    columns: Mapping[str, Floats],
    merit: Merit | None = None,
    tuning: Tuning = _UNTUNED,
) -> RivalRun:
    """Select by the sum of the columns, or by a merit that allows for what is chosen."""
    scores = total(columns)
    return RivalRun(tuning, scores, select(request, merit or fixed(scores)), columns)


def weighted_run(
    request: Request, method: Method, table_name: str, features: Mapping[str, Floats]
) -> RivalRun:
    """Rank by trained weights · features."""
    trained = table(request.settings[TRAINED], table_name, list(features))[0]
    weights = weights_in_force(method, request.settings, list(features), trained)
    columns = {name: weights[name] * column for name, column in features.items()}
    return rival_run(request, columns, tuning=Tuning(weights=weights))
