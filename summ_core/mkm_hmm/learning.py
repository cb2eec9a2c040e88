"""Learn the weights of salience, which the paper does not give."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy.special import log_softmax

from summ_core.arrays import Floats, Ints, shares
from summ_core.features.catalogue import feature_matrix, features_in
from summ_core.learning.examples import Example, Learner, variants_to_learn
from summ_core.learning.optimiser import as_table, mean_loss, minimise, penalised, priors
from summ_core.mkm_hmm.tuned import recipe_for
from summ_core.settings.switches import ADDED_FEATURES, HMM_QUERY
from summ_core.settings.values import Settings
from summ_core.weights import Table

PENALTIES = {
    "salience": 0.02,  # × |w − prior|²
    "flaws": 0.06,  # the same for weights with a negative prior, which ROUGE would give away
}
_PRIOR_SCALE = 4  # learned salience weights come out about this much larger than S-sLDA's w


def choice_loss(weights: Floats, features: Floats, values: Ints) -> tuple[float, Floats]:
    """Cross-entropy of picking the sentences with positive labels by a softmax of salience."""
    wanted = shares(np.maximum(values, 0))
    log_chances = log_softmax(features @ weights[0])
    gradient = (np.exp(log_chances) * wanted.sum() - wanted) @ features
    return float(-wanted @ log_chances), gradient[None]


def learn_salience(settings: Settings, examples: Sequence[Example]) -> Table:
    names = features_in(recipe_for(settings).families)
    prior = _PRIOR_SCALE * priors(names)
    losses = [
        partial(
            choice_loss,
            features=feature_matrix(example.request(settings), names)[example.labels.rows],
            values=example.labels.values,
        )
        for example in examples
    ]
    stiffness = np.diag(np.where(prior[0] < 0, PENALTIES["flaws"], PENALTIES["salience"]))
    loss = penalised(mean_loss(examples, losses), stiffness, prior)
    return as_table(names, minimise(loss, prior))


def learners(preset: Settings) -> dict[str, Learner]:
    variants = variants_to_learn(preset, HMM_QUERY, ADDED_FEATURES)
    return {recipe_for(each).table_name: partial(learn_salience, each) for each in variants}
