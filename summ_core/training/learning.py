"""Learn every form of both models' weights from labelled clusters."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy.optimize import minimize

from summ_core.arrays import Floats, shares
from summ_core.errors import InputError
from summ_core.features.catalogue import FEATURES
from summ_core.features.query import Query, read_query
from summ_core.methods import hmm, sslda
from summ_core.methods.run import Workspace
from summ_core.pipeline import analyser
from summ_core.reading.clusters import Cluster
from summ_core.settings import Settings, features_of, is_on
from summ_core.training.labels import Labels, labels_as_given, labels_from_references
from summ_core.training.objectives import Labelled, choice_loss, divergence_loss
from summ_core.weights import Table

PENALTIES = {
    "tied": 0.2,  # × |w − prior|²
    "variance": 3.0,  # × Var(w · Y), so that features that say the same thing share one vote
    "ranked": 0.001,  # × |η|²
    "salience": 0.02,  # × |w − prior|²
    "flaws": 0.06,  # the same for weights with a negative prior, which ROUGE would give away
}
_SALIENCE_SCALE = 4  # learned salience weights come out about this much larger than w
_ROUNDS = 3  # of Fig. 5's loop between inference and η

Loss = Callable[[Floats], tuple[float, Floats]]


@dataclass(frozen=True, eq=False)
class Example:
    work: Workspace
    query: Query
    labels: Labels
    importance: float = 1.0
    references: tuple[str, ...] = ()


def examples_of(
    clusters: Iterable[Cluster], warn: Callable[[str], None], both_signs: bool = True
) -> list[Example]:
    """The clusters that can teach something; together they have importance 1."""
    examples = []
    analyse = analyser(remembered=None)
    for cluster in clusters:
        try:
            work = analyse(cluster.documents)._work
            query = read_query(work.corpus, cluster.query)
            labels = _labels(cluster, work, query, both_signs)
            examples.append(Example(work, query, labels, references=cluster.references))
        except InputError as error:
            warn(f"{cluster.place or cluster.id} is left out: {str(error).rstrip('.')}.")
    return [replace(example, importance=1 / len(examples)) for example in examples]


def forms(preset: str | None, seed: int) -> Iterator[tuple[str, Settings]]:
    """Each table to learn, as a method and the settings to learn it under."""
    paper, tuned = Settings(preset="paper", seed=seed), Settings(seed=seed)
    for method, switch in (("sslda", "tied_eta"), ("hmm", "hmm_query")):
        if preset != "paper":
            for off in ((), (switch,), ("added_features",)):
                yield method, replace(tuned, switches=dict.fromkeys(off, False))
        if preset != "tuned":
            yield method, paper


def learn(method: str, settings: Settings, examples: Sequence[Example]) -> Table:
    names = features_of(method, settings)
    prior = np.array([[FEATURES[name].prior for name in names]])
    if method == "hmm":
        weights = _learn_salience(examples, settings, _SALIENCE_SCALE * prior)
    elif is_on("tied_eta", settings):
        weights = _learn_tied(examples, settings, prior)
    else:
        weights = _learn_ranked(examples, settings, len(names))
    return dict(zip(names, weights.T.round(2).tolist(), strict=True))


def _labels(cluster: Cluster, work: Workspace, query: Query, both_signs: bool) -> Labels:
    if cluster.labels:
        labels = labels_as_given(work.corpus, cluster.labels)
        if not labels.values.any():
            raise InputError("all its labels are 0")
        if both_signs and (labels.values.max() <= 0 or labels.values.min() > 0):
            raise InputError("it needs one label above 0 and one that is not")
        return labels
    if not cluster.references:
        raise InputError("it has neither labels nor references")
    return labels_from_references(work.corpus, cluster.references, query.relevance)


def _learn_tied(examples: Sequence[Example], settings: Settings, prior: Floats) -> Floats:
    clusters = [labelled(example, settings, prior) for example in examples]
    covariances = [np.cov(cluster.features.T, bias=True) for cluster in clusters]
    covariance = np.average(covariances, axis=0, weights=[e.importance for e in examples])
    stiffness = PENALTIES["tied"] * np.eye(prior.size) + PENALTIES["variance"] * covariance
    loss = mean_loss(examples, [partial(divergence_loss, cluster=c) for c in clusters])
    return minimise(penalised(loss, stiffness, prior), prior)


def _learn_ranked(examples: Sequence[Example], settings: Settings, features: int) -> Floats:
    """Fig. 5: infer the topics with the present η, then minimise Eq. 11 with Σ_t η_kt = 1."""
    eta = even = np.full((sslda.PAPER_TOPICS, features), 1 / features)
    for _ in range(1 if is_on("soft_phi", settings) else _ROUNDS):
        losses = [partial(divergence_loss, cluster=labelled(e, settings, eta)) for e in examples]
        loss = penalised(mean_loss(examples, losses), PENALTIES["ranked"] * np.eye(features), even)
        eta = minimise(keeping_row_sums(loss), eta)
    return eta


def _learn_salience(examples: Sequence[Example], settings: Settings, prior: Floats) -> Floats:
    losses = [
        partial(
            choice_loss,
            features=hmm.salience_features(e.work, e.query, settings)[e.labels.rows],
            values=e.labels.values,
        )
        for e in examples
    ]
    stiffness = np.diag(np.where(prior[0] < 0, PENALTIES["flaws"], PENALTIES["salience"]))
    return minimise(penalised(mean_loss(examples, losses), stiffness, prior), prior)


def labelled(example: Example, settings: Settings, weights: Floats) -> Labelled:
    steering, rows = (
        sslda.steer(example.work, example.query, settings, weights),
        example.labels.rows,
    )
    return Labelled(
        example.labels.values,
        steering.features[rows],
        steering.word_logits[rows],
        steering.log_query,
        steering.layout,
    )


def mean_loss(examples: Sequence[Example], losses: Sequence[Loss]) -> Loss:
    importance = shares([example.importance for example in examples])

    def mean(weights: Floats) -> tuple[float, Floats]:
        values, gradients = zip(*(loss(weights) for loss in losses), strict=True)
        return float(importance @ values), np.tensordot(importance, gradients, axes=1)

    return mean


def penalised(loss: Loss, stiffness: Floats, centre: Floats) -> Loss:
    def total(weights: Floats) -> tuple[float, Floats]:
        value, gradient = loss(weights)
        pull = (weights - centre) @ stiffness
        return value + float(np.sum(pull * (weights - centre))), gradient + 2 * pull

    return total


def keeping_row_sums(loss: Loss) -> Loss:
    """L-BFGS steps are sums of gradients, so centring those keeps each row's sum."""

    def projected(weights: Floats) -> tuple[float, Floats]:
        value, gradient = loss(weights)
        return value, gradient - gradient.mean(axis=1, keepdims=True)

    return projected


def minimise(loss: Loss, start: Floats, visited: list[Floats] | None = None) -> Floats:
    """L-BFGS. The weights after each step are added to `visited`."""

    def record(values: Floats) -> None:
        if visited is not None:
            visited.append(values.reshape(start.shape).copy())

    def flat(values: Floats) -> tuple[float, Floats]:
        value, gradient = loss(values.reshape(start.shape))
        return value, gradient.ravel()

    options = {"maxiter": 100, "ftol": 1e-7}
    result = minimize(
        flat, start.ravel(), jac=True, method="L-BFGS-B", callback=record, options=options
    )
    return np.asarray(result.x).reshape(start.shape)
