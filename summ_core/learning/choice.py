"""Learn weights under which softmax(w · Y) picks the sentences that the labels want."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy.special import log_softmax

from summ_core.arrays import Floats, shares
from summ_core.features.catalogue import FEATURES, feature_matrix
from summ_core.features.readability import PER_WORD
from summ_core.learning.examples import Example
from summ_core.learning.optimiser import Loss, mean_loss, minimise, penalised
from summ_core.settings.values import Settings

PENALTIES = {"free": 0.0007, "firm": 0.1}  # × |w − prior|², for each kind of feature


def choice_loss(weights: Floats, features: Floats, wanted: Floats) -> tuple[float, Floats]:
    """The cross-entropy −Σ_s wanted_s log softmax(w · Y)_s, and its gradient."""
    log_chances = log_softmax(features @ weights[0])
    gradient = (np.exp(log_chances) * wanted.sum() - wanted) @ features
    return float(-wanted @ log_chances), gradient[None]


def learn_choice(examples: Sequence[Example], settings: Settings, names: Sequence[str]) -> Floats:
    """One row of weights, in log odds."""
    features = [FEATURES[name] for name in names]
    prior = np.array([[each.prior for each in features]])
    stiffness = np.diag([PENALTIES["firm" if each.firm else "free"] for each in features])
    loss = mean_loss(examples, [_loss_of(example, settings, names) for example in examples])
    learned = minimise(penalised(loss, stiffness, prior), prior)
    return np.asarray(learned + [PER_WORD.get(name, 0) for name in names])


def _loss_of(example: Example, settings: Settings, names: Sequence[str]) -> Loss:
    features, labels = feature_matrix(example.request(settings), names), example.labels
    if labels.worth is not None:
        return partial(choice_loss, features=features, wanted=shares(labels.worth))
    wanted = shares(np.maximum(labels.values, 0))  # nothing is known of an unlabelled sentence
    return partial(choice_loss, features=features[labels.rows], wanted=wanted)
