"""Move trained S-sLDA weights a little toward a few labels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from summ_core.arrays import Floats
from summ_core.features.catalogue import feature_matrix, features_in
from summ_core.learning.choice import choice_loss
from summ_core.learning.examples import Example
from summ_core.learning.optimiser import (
    Loss,
    as_table,
    keeping_row_sums,
    mean_loss,
    minimise,
    penalised,
)
from summ_core.settings.catalogue import TRAINED
from summ_core.settings.values import Settings
from summ_core.space import with_match
from summ_core.sslda.learning import labelled, mean_divergence
from summ_core.sslda.tuned import LOG_ODDS, recipe_for
from summ_core.weights import BEFORE_NUDGING, Weights, shipped, table, to_json

# × |w − start|² ÷ √labels. An untied η has a hundred rows to move, each with little grip.
_TIED_STIFFNESS, _UNTIED_STIFFNESS = 3.0, 0.12
# × the variance of (w − start) · Y over all sentences ÷ √labels. It favours the weights that move
# the labelled sentences and leave the others in their order.
_SCORE_STIFFNESS = 32.0


@dataclass(frozen=True, eq=False)
class Nudge:
    weights: Weights
    losses: tuple[float, ...]  # at the start and after each step
    before: dict[str, float]  # for untied η, the row of the topic nearest the query
    after: dict[str, float]


def nudge(examples: Sequence[Example], settings: Settings) -> Nudge:
    """Minimise the labels' loss plus a pull back to the start, which weakens as labels are added.

    An earlier nudge is undone first, so that learning twice from the same labels changes nothing.
    """
    settings = with_match(examples[0].work, settings)
    recipe, current = recipe_for(settings), settings[TRAINED] or shipped()
    title, names = recipe.table_name, features_in(recipe.families)
    start, untied = table(unnudged(current), title, names), recipe.eta_form.row_for_each_topic
    if untied:
        loss = mean_divergence(examples, [labelled(each, settings, start) for each in examples])
        stiffness = _UNTIED_STIFFNESS * np.eye(len(names))
    else:
        features = [feature_matrix(each.request(settings), names) for each in examples]
        loss = mean_loss(examples, list(map(_choice, examples, features)))
        covariance = np.mean([np.cov(each.T, bias=True) for each in features], axis=0)
        stiffness = _TIED_STIFFNESS * np.eye(len(names)) + _SCORE_STIFFNESS * covariance
    labels = sum(len(example.labels.rows) for example in examples)
    objective = penalised(loss, stiffness / np.sqrt(labels), start)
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


def _choice(example: Example, features: Floats) -> Loss:
    """For a tied η: raise the odds of the sentences above 0 among all, and lower those below."""
    labels, wanted = example.labels, np.zeros(len(features))
    wanted[labels.rows] = labels.values / np.abs(labels.values).sum()
    return partial(choice_loss, features=LOG_ODDS * features, wanted=wanted)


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
