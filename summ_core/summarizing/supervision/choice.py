"""Learn weights under which softmax(w · Y) picks the sentences that the labels want."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy.special import log_softmax

from summ_core.summarizing.features.catalogue import feature_matrix
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.supervision.examples import Example
from summ_core.summarizing.supervision.optimiser import Loss, mean_loss, minimise, penalised
from summ_core.support.arrays import Floats, shares

PENALTIES = {"choice": 0.001}  # × |w|²
# Labels say which sentences are good, not which are worth their words. So a sentence's odds are
# credited with this power of its length in training, and its weights explain only the rest.
_PER_WORD = 0.6
_SCRAP_WORTH = 0.2


def choice_loss(
    weights: Floats, features: Floats, wanted: Floats, credit: Floats | float = 0
) -> tuple[float, Floats]:
    """The cross-entropy −Σ_s wanted_s log softmax(w · Y + credit)_s, and its gradient."""
    log_chances = log_softmax(features @ weights[0] + credit)
    gradient = (np.exp(log_chances) * wanted.sum() - wanted) @ features
    return float(-wanted @ log_chances), gradient[None]


def learn_choice(examples: Sequence[Example], settings: Settings, names: Sequence[str]) -> Floats:
    """One row of weights, in log odds."""
    start, stiffness = np.zeros((1, len(names))), PENALTIES["choice"] * np.eye(len(names))
    losses = [loss_of_choice(e, feature_matrix(e.request(settings), names)) for e in examples]
    return minimise(penalised(mean_loss(examples, losses), stiffness, start), start)


def loss_of_choice(example: Example, features: Floats) -> Loss:
    labels = example.labels
    corpus = example.work.corpus
    to_read = corpus.lengths + corpus.dangling * np.roll(corpus.lengths, 1)  # with its context
    credit = _PER_WORD * np.log(np.maximum(to_read, 1))
    if labels.worth is not None:
        # A heading or a question can share a reference's words, but no summary wants it.
        wanted = shares(labels.worth * np.where(corpus.states_nothing, _SCRAP_WORTH, 1))
        return partial(choice_loss, features=features, wanted=wanted, credit=credit)
    rows, wanted = labels.rows, shares(np.maximum(labels.values, 0))  # the rest are unknown
    return partial(choice_loss, features=features[rows], wanted=wanted, credit=credit[rows])
