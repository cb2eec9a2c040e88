"""What the rivals have in common: a score made of named parts, and the shared selection."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from summ_core.arrays import Floats
from summ_core.features.query import Query
from summ_core.methods.run import Run, shared_settings
from summ_core.methods.selection import Selection, select
from summ_core.settings import Settings, is_on
from summ_core.text.corpus import Corpus
from summ_core.weights import table

_NO_QUERY = "This method has no query, so its summary ignores it."
_NO_CHANCE = "This method leaves nothing to chance."


@dataclass(frozen=True, eq=False)
class RivalRun(Run):
    columns: Mapping[str, Floats]  # each part of the score, for every sentence

    def parts(self, row: int) -> dict[str, float]:
        return {name: float(column[row]) for name, column in self.columns.items()}


def total(columns: Mapping[str, Floats]) -> Floats:
    return np.asarray(np.sum(list(columns.values()), axis=0))


def rival_run(
    method: str,
    settings: Settings,
    columns: Mapping[str, Floats],
    selection: Selection,
    *,
    ignored: Query | None = None,
    seeded: bool = False,
    switches: Sequence[str] = (),
    notes: Sequence[str] = (),
    **resolved: Any,
) -> RivalRun:
    """`ignored` is the query of a method that has none; `switches` are those that it follows."""
    idle = {} if seeded else {"seed": _NO_CHANCE}
    if ignored is not None:
        idle["query"] = _NO_QUERY
        notes = [*notes, _NO_QUERY] if ignored.text.strip() else notes
    followed = {name: bool(is_on(name, settings)) for name in (*switches, "filters", "fill_budget")}
    in_force = shared_settings(method, settings) | {"switches": followed} | resolved
    return RivalRun(selection, total(columns), in_force, tuple(notes), idle, columns)


def weighted_run(
    method: str,
    form: str,
    corpus: Corpus,
    settings: Settings,
    features: Mapping[str, Floats],
    switches: Sequence[str] = (),
) -> RivalRun:
    """Rank by trained weights · features."""
    names = list(features)
    weights = dict(zip(names, table(settings.trained, form, names)[0].tolist(), strict=True))
    columns = {name: weights[name] * features[name] for name in names}
    scores = total(columns)
    selection = select(corpus, settings, lambda *_: scores)
    return rival_run(method, settings, columns, selection, switches=switches, weights=weights)
