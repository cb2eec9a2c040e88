"""Move trained S-sLDA weights a little toward a few labels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from summ_core.arrays import Floats
from summ_core.settings import Settings, features_of, form_of, is_on
from summ_core.training import learning
from summ_core.training.objectives import divergence_loss
from summ_core.weights import BEFORE_NUDGING, Weights, shipped, table, to_json

_STIFFNESS = {True: 12.0, False: 0.12}  # × |w − start|² ÷ √labels, for tied η and for untied


@dataclass(frozen=True, eq=False)
class Nudge:
    weights: Weights
    losses: tuple[float, ...]  # Eq. 11 at the start and after each step
    before: dict[str, float]  # for untied η, the row of the topic nearest the query
    after: dict[str, float]


def nudge(examples: Sequence[learning.Example], settings: Settings) -> Nudge:
    """Minimise Eq. 11 plus a pull back to the start, which weakens as labels are added.

    An earlier nudge is undone first, so that learning twice from the same labels changes nothing.
    """
    form, names = form_of("sslda", settings), features_of("sslda", settings)
    current = settings.trained or shipped()
    start = table(unnudged(current), form, names)
    tied = is_on("tied_eta", settings)
    clusters = [learning.labelled(example, settings, start) for example in examples]
    loss = learning.mean_loss(examples, [partial(divergence_loss, cluster=c) for c in clusters])
    labels = sum(len(example.labels.rows) for example in examples)
    stiffness = _STIFFNESS[tied] / np.sqrt(labels) * np.eye(len(names))
    objective = learning.penalised(loss, stiffness, start)
    visited = [start]
    learning.minimise(objective if tied else learning.keeping_row_sums(objective), start, visited)

    def columns(weights: Floats) -> dict[str, list[float]]:
        # Adding 0 turns a rounded −0 into 0.
        return dict(zip(names, (weights.T.round(2) + 0.0).tolist(), strict=True))

    earlier = current._training.get(
        BEFORE_NUDGING, {"description": current.description, "tables": {}}
    )
    replaced = dict(zip(names, start.T.tolist(), strict=True))
    record = {**earlier, "tables": {**earlier["tables"], form: replaced}}
    weights = Weights(
        f"{earlier.get('description', '')} Then nudged by {labels} of a user's labels.".strip(),
        {**current._tables, form: columns(visited[-1])},
        {**current._training, BEFORE_NUDGING: record},
    )
    before, after = ({n: c[0] for n, c in columns(w).items()} for w in (start, visited[-1]))
    return Nudge(weights, tuple(loss(step)[0] for step in visited), before, after)


def is_nudged(weights: Weights | None) -> bool:
    return weights is not None and BEFORE_NUDGING in weights._training


def unnudged(weights: Weights) -> Weights | None:
    """The weights as they were before any nudge; None if those are the shipped ones."""
    if record := weights._training.get(BEFORE_NUDGING):
        weights = replace(
            weights,
            description=str(record.get("description", "")),
            _tables={**weights._tables, **record["tables"]},
            _training={
                key: item for key, item in weights._training.items() if key != BEFORE_NUDGING
            },
        )
    return None if to_json(weights) == to_json(shipped()) else weights
