"""The query in topic space, and the two ways of laying η's rows over the topics."""

import numpy as np
from scipy.special import logsumexp

from summ_core.arrays import Floats, Ints, divide, shares
from summ_core.models.sslda import TopicFit, normalise

_UNIFORM_SHARE = 0.02  # keeps log φ_Q finite and its range moderate


def log_query_from_words(fit: TopicFit, terms: Ints) -> Floats:
    """log φ_Q by Eq. 9, normalised over topics."""
    logits = fit.log_beta[:, terms].sum(axis=1) + logsumexp(fit.log_theta, axis=0)
    return np.asarray(logits - logsumexp(logits))


def log_query_from_sentences(fit: TopicFit, relevance: Floats) -> Floats:
    """log φ_Q as the mean φ of the sentences, weighted by relevance."""
    return log_query_from_mixture(relevance @ fit.phi)


def log_query_from_mixture(amounts: Floats) -> Floats:
    """log φ_Q from an amount of each topic."""
    mean = shares(amounts)
    return np.log((1 - _UNIFORM_SHARE) * mean + _UNIFORM_SHARE / len(mean))


def tied_layout(log_query: Floats) -> Floats:
    """Topics × 1, so that η = a wᵀ with a the standardised log φ_Q."""
    return divide(log_query - log_query.mean(), log_query.std().round(12))[:, None]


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
