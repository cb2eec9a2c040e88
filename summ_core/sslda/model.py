"""S-sLDA's variational EM (Li and Li, 2013, §3.4): one topic for each sentence.

Symbols: φ sentences × topics, γ documents × topics, β topics × terms, α the prior on θ.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.special import digamma, gammaln, log_softmax, polygamma, softmax

from summ_core.sslda.context import ALONE, Context
from summ_core.summarizing.blend import Meanings
from summ_core.support.arrays import (
    Floats,
    Ints,
    Sparse,
    column_sums,
    dense_row,
    membership,
    row_sums,
)

SMOOTHING = 0.01  # ε, the count added to every term of every topic
START_ALPHA = 0.5  # under 1, so that a document leans toward a few topics
MAX_SWEEPS = 25  # bounds the time; the fit says whether it converged
SEED_PULL = 10  # × a sentence's cosine with a seed: the first φ is sharp but not one-hot
_MANY_SENTENCES = 500  # among fewer, a sweep that moves none is often only a lull


class Sweep(NamedTuple):
    """What one round of EM left, in brief."""

    topic: Ints  # the likeliest of each sentence, after the E-step
    topic_totals: Floats  # Σ_w (n_kw + ε), by which Eq. 8 divides
    commonest_counts: Floats  # n_kw + ε of the commonest term
    bound: float  # Eq. 3, plus ε Σ log β

    def in_order(self, order: Ints) -> "Sweep":
        topic = np.argsort(order)[self.topic]
        return Sweep(topic, self.topic_totals[order], self.commonest_counts[order], self.bound)


class Tolerance(NamedTuple):
    """EM has converged once a sweep is within either."""

    gain: float = 1e-5  # in the bound, relative
    moves: float = 0.0  # the share of sentences that change topic

    def is_met(self, before: Sweep, after: Sweep) -> bool:
        moved = before.topic != after.topic
        few_moved = len(moved) >= _MANY_SENTENCES and moved.mean() < self.moves
        return bool(few_moved or after.bound - before.bound <= self.gain * abs(after.bound))


TOLERANCE = Tolerance()


@dataclass(frozen=True, eq=False)
class TopicFit:
    phi: Floats
    gamma: Floats
    log_beta: Floats
    alpha: float
    start: Ints  # the likeliest topic of each sentence before the first sweep
    sweeps: tuple[Sweep, ...]
    converged: bool
    context: Context = ALONE
    directions: Meanings = None  # μ, topics × dimensions

    @property
    def bounds(self) -> tuple[float, ...]:
        return tuple(sweep.bound for sweep in self.sweeps)

    @property
    def log_theta(self) -> Floats:
        return _expected_log(self.gamma)

    def by_size(self) -> "TopicFit":
        """The same fit with its largest topic first."""
        order = np.argsort(-self.phi.sum(axis=0), kind="stable")
        return replace(
            self,
            phi=self.phi.take(order, axis=1),
            gamma=self.gamma[:, order],
            log_beta=self.log_beta.T.take(order, axis=1).T,
            directions=None if self.directions is None else self.directions[order],
            start=np.argsort(order)[self.start],
            sweeps=tuple(sweep.in_order(order) for sweep in self.sweeps),
        )


def seeded_start(vectors: Sparse, context: Context, topics: int, seed: int) -> Floats:
    """A first φ around k-means++ seeds. The paper's uniform φ never breaks symmetry."""
    random = np.random.default_rng(seed)
    has_terms = np.diff(vectors.indptr) > 0
    cosines = np.zeros((topics, vectors.shape[0]))
    nearest = np.zeros(vectors.shape[0])
    for topic in range(topics):
        chances = np.cumsum(has_terms * (1 - nearest) ** 2 + 1e-12)
        chosen = np.searchsorted(chances, random.random() * chances[-1])
        cosines[topic] = vectors @ dense_row(vectors, int(chosen))
        nearest = np.maximum(nearest, cosines[topic])
    return np.asarray(softmax(np.ascontiguousarray(SEED_PULL * cosines.T), axis=1))


def fit_topics(
    counts: Sparse,
    document: Ints,
    phi: Floats,
    *,
    context: Context = ALONE,
    alpha: float = START_ALPHA,
    learn_alpha: bool = False,
    feature_logits: Floats | None = None,
    tolerance: Tolerance = TOLERANCE,
) -> TopicFit:
    """Coordinate ascent on the bound from a first φ. `feature_logits` is Y ηᵀ, held fixed."""
    document = np.unique(document, return_inverse=True)[1]
    by_document = membership(document, document[-1] + 1)
    by_term = counts.T.tocsr()
    log_features = None if feature_logits is None else log_softmax(feature_logits, axis=1)  # Eq. 1
    start, commonest = phi.argmax(axis=1), column_sums(counts).argmax()
    words = row_sums(counts)
    sweeps: list[Sweep] = []
    converged = False
    while len(sweeps) < MAX_SWEEPS and not converged:
        # Eq. 8, as terms × topics and in place, for this is the largest array.
        lent = context.lent(phi)
        log_beta, totals = by_term @ lent, words @ lent + SMOOTHING * counts.shape[1]
        log_beta += SMOOTHING
        commonest_counts = log_beta[commonest].copy()
        log_beta *= 1 / totals
        np.log(log_beta, out=log_beta)
        directions = context.directions(lent)

        gamma = alpha + by_document @ phi  # Eq. 6
        log_theta = _expected_log(gamma)
        if learn_alpha:
            alpha = _newton_alpha(alpha, log_theta)

        phi = context.log_likelihoods(counts, log_beta.T, directions)  # Eq. 7
        phi += log_theta[document]
        if log_features is not None:
            phi += log_features
        topic, evidence = normalise(phi)

        bound = evidence + _theta_terms(alpha, gamma, log_theta) + SMOOTHING * float(log_beta.sum())
        sweeps.append(Sweep(topic, totals, commonest_counts, bound))
        converged = len(sweeps) > 1 and tolerance.is_met(*sweeps[-2:])
    return TopicFit(
        phi, gamma, log_beta.T, alpha, start, tuple(sweeps), converged, context, directions
    )


def normalise(logits: Floats) -> tuple[Ints, float]:
    """Turn logits into φ in place. Gives the likeliest topics, and Σ φ (logits − log φ)."""
    likeliest = logits.argmax(axis=1)
    top = logits[np.arange(len(logits)), likeliest]
    logits -= top[:, None]
    np.exp(logits, out=logits)
    totals = row_sums(logits)
    logits /= totals[:, None]
    return likeliest, float(np.sum(top + np.log(totals)))


def _expected_log(gamma: Floats) -> Floats:
    """E[log θ | γ] = Ψ(γ_k) − Ψ(Σ γ)."""
    return np.asarray(digamma(gamma) - digamma(gamma.sum(axis=1, keepdims=True)))


def _log_prior(alpha: float, log_theta: Floats) -> float:
    """Σ over documents of E[log p(θ | α)], for a symmetric α."""
    documents, topics = log_theta.shape
    normaliser = gammaln(topics * alpha) - topics * gammaln(alpha)
    return float(documents * normaliser + (alpha - 1) * log_theta.sum())


def _theta_terms(alpha: float, gamma: Floats, log_theta: Floats) -> float:
    """E[log p(θ | α)] − E[log q(θ | γ)]."""
    normalisers = gammaln(gamma.sum(axis=1)).sum() - gammaln(gamma).sum()
    return _log_prior(alpha, log_theta) - float(normalisers + np.sum((gamma - 1) * log_theta))


def _newton_alpha(alpha: float, log_theta: Floats) -> float:
    """LDA's Newton steps on α, each halved until it raises the bound."""
    documents, topics = log_theta.shape
    for _ in range(5):
        slope = documents * topics * (digamma(topics * alpha) - digamma(alpha)) + log_theta.sum()
        bend = documents * topics * (topics * polygamma(1, topics * alpha) - polygamma(1, alpha))
        before = _log_prior(alpha, log_theta)
        trials = (alpha - slope / bend / 2**halvings for halvings in range(10)) if bend < 0 else ()
        alpha = next((a for a in trials if a > 0 and _log_prior(a, log_theta) > before), alpha)
    return float(alpha)
