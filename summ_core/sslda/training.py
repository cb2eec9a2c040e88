"""§4.1: learn η from labelled sentences."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from summ_core.sslda.eta import steered_phi
from summ_core.sslda.paper import PAPER_TOPICS, infer
from summ_core.sslda.tuned import LOG_ODDS, recipe_for
from summ_core.summarizing.features.catalogue import features_in
from summ_core.summarizing.settings.switches import ADDED_FEATURES, TIED_ETA
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.supervision.choice import learn_choice
from summ_core.summarizing.supervision.examples import Example, Learner, variants_to_learn
from summ_core.summarizing.supervision.optimiser import (
    Loss,
    as_table,
    keeping_row_sums,
    mean_loss,
    minimise,
    penalised,
)
from summ_core.summarizing.weights import WeightTable
from summ_core.support.arrays import Floats, Ints, shares

PENALTIES = {"ranked": 0.001}  # × |η|²
_ROUNDS = 3  # of Fig. 5's loop between inference and η


class Labelled(NamedTuple):
    """The labelled sentences of one cluster, with β, γ and φ_Q held fixed as in §4.1."""

    values: Ints
    features: Floats
    word_logits: Floats
    log_query: Floats
    layout: Floats


def divergence_loss(weights: Floats, cluster: Labelled) -> tuple[float, Floats]:
    """Eq. 11, Σ_v v · KL(O_v ‖ Q), for η = layout · weights.

    With u_sk = ∂L/∂φ_sk = v (log(φ_Ov,k / φ_Qk) + 1) / |O_v| for s in O_v, the softmax gives
    ∂L/∂η_kt = Σ_s φ_sk (u_sk − Σ_j φ_sj u_sj) Y_st, in which the +1 cancels.
    """
    phi = steered_phi(cluster.word_logits, cluster.features, cluster.layout @ weights)
    levels = np.unique(cluster.values)
    averaging = shares(cluster.values == levels[:, None])
    means = averaging @ phi  # Eq. 10
    log_ratios = levels[:, None] * (np.log(means + 1e-300) - cluster.log_query)
    by_phi = averaging.T @ log_ratios
    by_logit = phi * (by_phi - np.sum(phi * by_phi, axis=1, keepdims=True))
    return float(np.sum(means * log_ratios)), (by_logit @ cluster.layout).T @ cluster.features


def labelled(example: Example, settings: Settings, weights: Floats) -> Labelled:
    request, recipe, rows = example.request(settings), recipe_for(settings), example.labels.rows
    topics = infer(request, recipe, recipe.topic_count(request), weights)
    return Labelled(
        example.labels.values,
        topics.features[rows],
        topics.word_terms.logits[rows],
        topics.log_query,
        topics.layout,
    )


def mean_divergence(examples: Sequence[Example], clusters: Sequence[Labelled]) -> Loss:
    return mean_loss(examples, [partial(divergence_loss, cluster=each) for each in clusters])


def learn_eta(settings: Settings, examples: Sequence[Example]) -> WeightTable:
    """Fig. 5: infer the topics with the present η, then minimise Eq. 11 with Σ_t η_kt = 1."""
    recipe = recipe_for(settings)
    names = features_in(recipe.families)
    # Key facts are few and scattered, and give Eq. 10 no mix of topics to learn from.
    examples = [example for example in examples if example.references] or examples
    eta = even = np.full((PAPER_TOPICS, len(names)), 1 / len(names))
    stiffness = PENALTIES["ranked"] * np.eye(len(names))
    for _ in range(_ROUNDS):
        loss = mean_divergence(examples, [labelled(each, settings, eta) for each in examples])
        eta = minimise(keeping_row_sums(penalised(loss, stiffness, even)), eta)
    return as_table(names, eta)


def learn_tied(settings: Settings, examples: Sequence[Example]) -> WeightTable:
    """A tied η cancels from φ, so Eq. 11 cannot teach it. It is learned as a choice of sentence."""
    names = features_in(recipe_for(settings).families)
    return as_table(names, learn_choice(examples, settings, names) / LOG_ODDS)


def settings_to_learn(preset: Settings) -> list[Settings]:
    return variants_to_learn(preset, TIED_ETA, ADDED_FEATURES)


def learners(preset: Settings) -> dict[str, Learner]:
    found: dict[str, Learner] = {}
    for settings in settings_to_learn(preset):
        recipe = recipe_for(settings)
        learn = learn_eta if recipe.eta_form.row_for_each_topic else learn_tied
        found[recipe.table_name] = partial(learn, settings)
    return found
