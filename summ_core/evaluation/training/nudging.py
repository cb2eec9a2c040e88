"""Move a model's trained weights a little toward a few labels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from summ_core.mkm_hmm.recipe import Recipe as HmmRecipe
from summ_core.mkm_hmm.tuned import recipe_for as hmm_recipe
from summ_core.pipeline.catalogue import SSLDA
from summ_core.sslda.recipe import Recipe as SsldaRecipe
from summ_core.sslda.training import labelled, mean_divergence
from summ_core.sslda.tuned import LOG_ODDS
from summ_core.sslda.tuned import recipe_for as sslda_recipe
from summ_core.summarizing.features.catalogue import FEATURES, feature_matrix, features_in
from summ_core.summarizing.method import Method
from summ_core.summarizing.settings.catalogue import TRAINED
from summ_core.summarizing.settings.switches import TIED_ETA
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.space import with_match
from summ_core.summarizing.supervision.choice import choice_loss, loss_of_choice
from summ_core.summarizing.supervision.examples import Example
from summ_core.summarizing.supervision.optimiser import (
    Loss,
    as_table,
    keeping_row_sums,
    mean_loss,
    minimise,
    penalised,
)
from summ_core.summarizing.weights import BEFORE_NUDGING, Weights, are_shipped, shipped, table
from summ_core.support.arrays import Floats

# × |w − start|² ÷ √labels, in log odds. An untied η has many rows, each with little grip.
_TIED_STIFFNESS, _UNTIED_STIFFNESS = 0.4, 0.12
# × the variance of (w − start) · Y over all sentences ÷ √labels. It favours the weights that move
# the labelled sentences and leave the others in their order.
_SCORE_STIFFNESS = 8.0


@dataclass(frozen=True, eq=False)
class Nudge:
    weights: Weights
    losses: tuple[float, ...]  # at the start and after each step
    before: dict[str, float]  # for untied η, the row of the topic nearest the query
    after: dict[str, float]


def nudge(examples: Sequence[Example], settings: Settings, model: Method = SSLDA) -> Nudge:
    """Minimise the labels' loss plus a pull back to the start, which weakens as labels are added.

    An earlier nudge is undone first, so that learning twice from the same labels changes nothing.
    """
    settings = with_match(examples[0].work, settings)
    recipe, current = recipe_of(model, settings), settings[TRAINED] or shipped()
    title, names = recipe.table_name, features_in(recipe.families)
    start = table(unnudged(current), title, names)
    untied = model is SSLDA and not settings.is_on(TIED_ETA)
    if untied:
        loss = mean_divergence(examples, [labelled(each, settings, start) for each in examples])
        stiffness = _UNTIED_STIFFNESS * np.eye(len(names))
    else:
        unit = LOG_ODDS if model is SSLDA else 1  # the log odds that a weight of 1 stands for
        features = [unit * feature_matrix(each.request(settings), names) for each in examples]
        loss = mean_loss(examples, list(map(_choice, examples, features)))
        covariance = np.mean([np.cov(each.T, bias=True) for each in features], axis=0)
        stiffness = _TIED_STIFFNESS * unit**2 * np.eye(len(names)) + _SCORE_STIFFNESS * covariance
    labels = sum(len(example.labels.rows) for example in examples)
    # References and key facts label every sentence, but they are one opinion on one question.
    opinions = sum(len(e.labels.rows) if e.labels.worth is None else 1 for e in examples)
    objective = penalised(loss, stiffness / np.sqrt(opinions), start)
    visited = [start]
    minimise(keeping_row_sums(objective) if untied else objective, start, visited)

    earlier = current._training.get(
        BEFORE_NUDGING, {"description": current.description, "tables": {}}
    )
    replaced = dict(zip(names, start.T.tolist(), strict=True))
    losses = tuple(float(loss(step)[0]) for step in visited)
    record = {**earlier, "tables": {**earlier["tables"], title: replaced}}
    record |= {"last": title, "losses": list(losses)}
    weights = Weights(
        f"{earlier.get('description', '')} Then nudged by {labels} of a user's labels.".strip(),
        {**current._tables, title: as_table(names, visited[-1])},
        {**current._training, BEFORE_NUDGING: record},
    )
    before, after = ({n: c[0] for n, c in as_table(names, w).items()} for w in (start, visited[-1]))
    return Nudge(weights, losses, before, after)


def last_nudge(weights: Weights | None) -> Nudge | None:
    """The one that made these weights, if they hold its record."""
    if weights is None:
        return None
    try:
        record = weights._training[BEFORE_NUDGING]
        then, now = record["tables"][record["last"]], weights._tables[record["last"]]
        names = [name for name in then if name in FEATURES]
        before, after = ({name: table[name][0] for name in names} for table in (then, now))
        losses = tuple(map(float, record["losses"]))
    except (KeyError, TypeError, ValueError):
        return None
    return Nudge(weights, losses, before, after) if losses and np.isfinite(losses).all() else None


def recipe_of(model: Method, settings: Settings) -> SsldaRecipe | HmmRecipe:
    return sslda_recipe(settings) if model is SSLDA else hmm_recipe(settings)


def _choice(example: Example, features: Floats) -> Loss:
    """For a tied η: raise the odds of the sentences above 0 among all, and lower those below."""
    labels, wanted = example.labels, np.zeros(len(features))
    if labels.worth is not None:  # every sentence is judged, as in training
        return loss_of_choice(example, features)
    wanted[labels.rows] = labels.values / np.abs(labels.values).sum()
    return partial(choice_loss, features=features, wanted=wanted)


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
    return None if are_shipped(weights) else weights
