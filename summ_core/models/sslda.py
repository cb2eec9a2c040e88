"""S-sLDA's variational EM (Li and Li, 2013, §3.4): one topic for each sentence.

Symbols: φ sentences × topics, γ documents × topics, β topics × terms, α the prior on θ.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import digamma, gammaln, log_softmax, polygamma, softmax, xlogy

from summ_core.arrays import Floats, Ints, Sparse, dense_row, membership, shares

SMOOTHING = 0.01  # ε, the count added to every term of every topic
START_ALPHA = 0.5
MAX_SWEEPS = 25
_TOLERANCE = 1e-5  # relative gain in the bound at which EM has converged


@dataclass(frozen=True, eq=False)
class TopicFit:
    phi: Floats
    gamma: Floats
    log_beta: Floats
    alpha: float
    bounds: tuple[float, ...]  # Eq. 3, plus ε Σ log β, after each sweep
    converged: bool

    @property
    def log_theta(self) -> Floats:
        return _expected_log(self.gamma)

    def by_size(self) -> "TopicFit":
        """The same fit with its largest topic first."""
        order = np.argsort(-self.phi.sum(axis=0), kind="stable")
        return replace(
            self, phi=self.phi[:, order], gamma=self.gamma[:, order], log_beta=self.log_beta[order]
        )


def seeded_start(vectors: Sparse, topics: int, seed: int) -> Floats:
    """A first φ around k-means++ seeds. The paper's uniform φ never breaks symmetry."""
    random = np.random.default_rng(seed)
    has_terms = np.diff(vectors.indptr) > 0
    cosines = np.zeros((topics, vectors.shape[0]))
    nearest = np.zeros(vectors.shape[0])
    for topic in range(topics):
        chances = shares(has_terms * (1 - nearest) ** 2 + 1e-12)
        cosines[topic] = vectors @ dense_row(vectors, int(random.choice(len(chances), p=chances)))
        nearest = np.maximum(nearest, cosines[topic])
    return np.asarray(softmax(10 * cosines.T, axis=1))


def fit_topics(
    counts: Sparse,
    document: Ints,
    phi: Floats,
    *,
    alpha: float = START_ALPHA,
    learn_alpha: bool = False,
    feature_logits: Floats | None = None,
) -> TopicFit:
    """Coordinate ascent on the bound from a first φ. `feature_logits` is Y ηᵀ, held fixed."""
    document = np.unique(document, return_inverse=True)[1]
    by_document = membership(document, document[-1] + 1)
    by_term = counts.T.tocsr()
    log_features = 0.0 if feature_logits is None else log_softmax(feature_logits, axis=1)  # Eq. 1
    bounds: list[float] = []
    converged = False
    while len(bounds) < MAX_SWEEPS and not converged:
        log_beta = np.log(shares((by_term @ phi).T + SMOOTHING))  # Eq. 8
        gamma = alpha + by_document @ phi  # Eq. 6
        log_theta = _expected_log(gamma)
        if learn_alpha:
            alpha = _newton_alpha(alpha, log_theta)
        logits = log_theta[document] + counts @ log_beta.T + log_features
        phi = softmax(logits, axis=1)  # Eq. 7
        sentence_terms = np.sum(phi * logits) - np.sum(xlogy(phi, phi))
        bounds.append(sentence_terms + _theta_terms(alpha, gamma) + SMOOTHING * log_beta.sum())
        converged = len(bounds) > 1 and bounds[-1] - bounds[-2] <= _TOLERANCE * abs(bounds[-1])
    return TopicFit(phi, gamma, log_beta, alpha, tuple(map(float, bounds)), bool(converged))


def _expected_log(gamma: Floats) -> Floats:
    """E[log θ | γ] = Ψ(γ_k) − Ψ(Σ γ)."""
    return np.asarray(digamma(gamma) - digamma(gamma.sum(axis=1, keepdims=True)))


def _log_prior(alpha: float, log_theta: Floats) -> float:
    """Σ over documents of E[log p(θ | α)], for a symmetric α."""
    documents, topics = log_theta.shape
    normaliser = gammaln(topics * alpha) - topics * gammaln(alpha)
    return float(documents * normaliser + (alpha - 1) * log_theta.sum())


def _theta_terms(alpha: float, gamma: Floats) -> float:
    """E[log p(θ | α)] − E[log q(θ | γ)]."""
    log_theta = _expected_log(gamma)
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
