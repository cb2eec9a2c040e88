"""Move trained S-sLDA weights a little toward a few labels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from summ_core.features.catalogue import features_in
from summ_core.learning.examples import Example
from summ_core.learning.optimiser import as_table, keeping_row_sums, minimise, penalised
from summ_core.settings.catalogue import TRAINED
from summ_core.settings.values import Settings
from summ_core.sslda.learning import labelled, mean_divergence
from summ_core.sslda.tuned import recipe_for
from summ_core.weights import BEFORE_NUDGING, Weights, shipped, table, to_json

# × |w − start|² ÷ √labels. An untied η has a hundred rows to move, each with little grip.
_TIED_STIFFNESS, _UNTIED_STIFFNESS = 12.0, 0.12


@dataclass(frozen=True, eq=False)
class Nudge:
    weights: Weights
    losses: tuple[float, ...]  # Eq. 11 at the start and after each step
    before: dict[str, float]  # for untied η, the row of the topic nearest the query
    after: dict[str, float]


def nudge(examples: Sequence[Example], settings: Settings) -> Nudge:
    """Minimise Eq. 11 plus a pull back to the start, which weakens as labels are added.

    An earlier nudge is undone first, so that learning twice from the same labels changes nothing.
    """
    recipe, current = recipe_for(settings), settings[TRAINED] or shipped()
    title, names = recipe.table_name, features_in(recipe.families)
    start, untied = table(unnudged(current), title, names), recipe.eta_form.row_for_each_topic
    loss = mean_divergence(examples, [labelled(example, settings, start) for example in examples])
    labels = sum(len(example.labels.rows) for example in examples)
    stiffness = (_UNTIED_STIFFNESS if untied else _TIED_STIFFNESS) / np.sqrt(labels)
    objective = penalised(loss, stiffness * np.eye(len(names)), start)
    visited = [start]
    minimise(keeping_row_sums(objective) if untied else objective, start, visited)

    earlier = current._training.get(
        BEFORE_NUDGING, {"description": current.description, "tables": {}}
    )
    replaced = dict(zip(names, start.T.tolist(), strict=True))
    record = {**earlier, "tables": {**earlier["tables"], title: replaced}}
    weights = Weights(
        f"{earlier.get('description', '')} Then nudged by {labels} of a user's labels.".strip(),
        {**current._tables, title: as_table(names, visited[-1])},
        {**current._training, BEFORE_NUDGING: record},
    )
    before, after = ({n: c[0] for n, c in as_table(names, w).items()} for w in (start, visited[-1]))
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
