"""What training minimises, each with its exact gradient."""

from dataclasses import dataclass

import numpy as np
from scipy.special import log_softmax

from summ_core.arrays import Floats, Ints, shares
from summ_core.models.query_topics import steered_phi


@dataclass(frozen=True, eq=False)
class Labelled:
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


def choice_loss(weights: Floats, features: Floats, values: Ints) -> tuple[float, Floats]:
    """Cross-entropy of picking the sentences with positive labels by a softmax of salience."""
    wanted = shares(np.maximum(values, 0))
    log_chances = log_softmax(features @ weights[0])
    gradient = (np.exp(log_chances) * wanted.sum() - wanted) @ features
    return float(-wanted @ log_chances), gradient[None]
