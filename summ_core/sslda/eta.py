"""η, the weight of each feature in each topic (Eq. 1), as layout · weights.

Topic numbers mean nothing in another set of documents, so trained weights are laid over a set's
topics by how near each is to the query.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from summ_core.sslda.model import normalise
from summ_core.support.arrays import Floats, Ints


@dataclass(frozen=True)
class EtaForm:
    name: str
    layout: Callable[[Floats, int], Floats]  # from log φ_Q and the rows of weights: topics × rows
    row_for_each_topic: bool
    """If not, η is the same for every topic. It then multiplies Y − mean Y, and cancels from φ."""


def ranked_layout(log_query: Floats, rows: int) -> Floats:
    """Topics × rows: the topic nearest the query gets row 0, and other counts interpolate."""
    return interpolation(len(log_query), rows)[np.argsort(nearest_first(log_query))]


def nearest_first(log_query: Floats) -> Ints:
    return np.argsort(-log_query, kind="stable")


def interpolation(wanted: int, given: int) -> Floats:
    """The matrix that stretches a table of `given` rows to `wanted` rows."""
    places = np.linspace(0, given - 1, wanted)
    return np.asarray(np.maximum(1 - np.abs(places[:, None] - np.arange(given)), 0))


def steered_phi(word_logits: Floats, features: Floats, eta: Floats) -> Floats:
    """φ_s = softmax_k(word logits + η_k · Y_s): Eq. 7 with everything but η held fixed."""
    phi = features @ eta.T
    phi += word_logits
    normalise(phi)
    return phi
