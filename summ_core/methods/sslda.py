"""The S-sLDA summarizer (Li and Li, 2013, §4)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax, xlogy

from summ_core.arrays import Bools, Floats, divide, shares, unit
from summ_core.features.query import Query
from summ_core.methods.run import (
    Run,
    Workspace,
    idle_weights,
    override,
    shared_settings,
    weighted_parts,
)
from summ_core.methods.selection import NEAR_REPEAT, Selection, select
from summ_core.models import query_topics
from summ_core.models.sslda import TopicFit, fit_topics, seeded_start
from summ_core.settings import Settings, features_of, form_of, is_on
from summ_core.text.corpus import Corpus
from summ_core.weights import table

PAPER_TOPICS = 100  # the paper gives no K; on dev data this beat 10, 30 and 60
_TH_SEM = {True: 0.8, False: 0.5}  # on word profiles, and the paper's on φ
_BREADTH = 0.008
_TURNS = 64
SOFTNESS = 0.08  # of the mean log β of a sentence's words


@dataclass(frozen=True, eq=False)
class Steering:
    """All of Eq. 7 but η: φ = softmax(word_logits + features (layout · weights)ᵀ)."""

    fit: TopicFit
    word_fit: TopicFit  # the same, unless the features then took part in further sweeps
    log_query: Floats  # log φ_Q
    word_logits: Floats
    features: Floats
    layout: Floats


@dataclass(frozen=True, eq=False)
class SsldaRun(Run):
    steering: Steering
    eta: Floats
    phi: Floats  # after the features have had their say

    @property
    def topic_of_row(self) -> list[int]:
        """The topics in the order of η's rows: the nearest the query first."""
        layout = self.steering.layout
        order = (
            np.argsort(-layout[:, 0], kind="stable")
            if layout.shape[1] == 1
            else layout.argmax(axis=0)
        )
        return [int(topic) for topic in order]

    def e_step(self, corpus: Corpus, row: int) -> dict[str, Floats]:
        """The terms of Eq. 7 for one sentence: its φ is the softmax of their sum."""
        steering = self.steering
        terms = {"words": steering.word_logits[row], "features": self.eta @ steering.features[row]}
        if self.settings["switches"]["soft_phi"]:
            return terms
        document = steering.fit.log_theta[corpus.fitted_document[row]]
        return {"document": document, **terms, "words": terms["words"] - document}

    def parts(self, row: int) -> dict[str, float]:
        """The score of a uniform φ, what the words add, and what each feature adds to that."""
        steering, switches = self.steering, self.settings["switches"]
        if not switches["use_topics"]:
            return weighted_parts(self.settings["weights"], steering.features[row])
        # The score is not linear in the features, so each takes many small turns.
        nudges = (self.eta * steering.features[row]).T / _TURNS
        turns = [np.zeros(len(self.eta)), steering.word_logits[row], np.tile(nudges, (_TURNS, 1))]
        phis = softmax(np.vstack(turns).cumsum(axis=0), axis=1)
        scores = _score(phis, steering.log_query, not switches["no_entropy"])
        gains = np.diff(scores[1:]).reshape(_TURNS, -1).sum(axis=0)
        names = ("baseline", "words", *self.settings["weights"])
        return dict(zip(names, map(float, (scores[0], scores[1] - scores[0], *gains)), strict=True))


def summarize(work: Workspace, query: Query, settings: Settings) -> SsldaRun:
    names, topics = features_of("sslda", settings), topic_count(work.corpus, settings)
    weights = _weights(names, settings, topics)
    steering = steer(work, query, settings, weights)
    eta = steering.layout @ weights
    phi = work.latest(
        (steering.fit, query, frozenset(settings.switches.items()), settings.preset, eta.tobytes()),
        lambda: query_topics.steered_phi(steering.word_logits, steering.features, eta),
    )
    th_sem = (
        _TH_SEM[is_on("word_profiles", settings)]
        if settings.th_sem is None
        else float(settings.th_sem)
    )

    idle, notes = idle_weights("sslda", names, steering.features, query), []
    if is_on("use_topics", settings):
        scores, selection = _select_by_topics(work, settings, steering, phi, th_sem)
    else:
        scores = steering.features @ weights[0]
        selection = select(
            work.corpus, settings, lambda *_: scores, breadth=_BREADTH, scores=scores
        )
        idle |= dict.fromkeys(("topics", "th_sem", "seed"), "The topics are switched off.")
    if settings.topics and topics < settings.topics:
        notes.append(f"K was lowered from {settings.topics} to {topics}: too few sentences.")
        idle["topics"] = f"This text has sentences for at most {topics} topics."

    resolved = shared_settings("sslda", settings) | {
        "topics": topics,
        "th_sem": th_sem,
        "weights": dict(zip(names, weights[0].tolist(), strict=True)),
    }
    if not is_on("tied_eta", settings):
        resolved["eta"] = dict(zip(names, weights.T.tolist(), strict=True))
    return SsldaRun(selection, scores, resolved, tuple(notes), idle, steering, eta, phi)


def _select_by_topics(
    work: Workspace, settings: Settings, steering: Steering, phi: Floats, th_sem: float
) -> tuple[Floats, Selection]:
    on_words = is_on("word_profiles", settings)
    similarity = _word_similarity(work, steering.fit) if on_words else phi_similarity(phi)
    return select_toward_query(work.corpus, settings, phi, steering.log_query, similarity, th_sem)


def select_toward_query(
    corpus: Corpus,
    settings: Settings,
    phi: Floats,
    log_query: Floats,
    similarity: Callable[[int], Floats],
    th_sem: float,
) -> tuple[Floats, Selection]:
    """§4.3: add the sentence that brings the summary's topics closest to the query's."""
    entropy = not is_on("no_entropy", settings)
    scores = _score(phi, log_query, entropy)

    def merit(chosen: Sequence[int], allowed: Bools) -> Floats:
        if not entropy:  # the score is then linear in φ, so the order never changes
            return scores
        summaries = (phi[chosen].sum(axis=0) + phi) / (len(chosen) + 1)  # Eq. 10
        return _score(summaries, log_query, entropy)

    return scores, select(
        corpus,
        settings,
        merit,
        similarity=similarity,
        th_sem=th_sem,
        breadth=_BREADTH,
        scores=scores,
    )


def topic_count(corpus: Corpus, settings: Settings) -> int:
    sentences = int(np.count_nonzero(corpus.term_totals))
    tuned = int(np.clip(2.5 * np.sqrt(sentences), 4, 80))
    automatic = tuned if is_on("soft_phi", settings) else PAPER_TOPICS
    return min(int(settings.topics or automatic), sentences)


def steer(work: Workspace, query: Query, settings: Settings, weights: Floats) -> Steering:
    """Fit the topics and place the query among them. Only a joint fit depends on `weights`."""
    corpus, soft = work.corpus, is_on("soft_phi", settings)
    fit = work.cached(_fit_on_words, topic_count(corpus, settings), settings.seed, not soft)
    log_query = _log_query(fit, query, settings)
    features = work.features(features_of("sslda", settings), query)
    if is_on("tied_eta", settings):
        layout, features = query_topics.tied_layout(log_query), features - features.mean(axis=0)
    else:
        layout = query_topics.ranked_layout(log_query, len(weights))
    if soft:
        return Steering(fit, fit, log_query, work.cached(_soft_logits, fit), features, layout)

    # As printed, the features take part in every E-step. The fit on words has ranked the topics.
    eta = layout @ weights
    joint = work.remembered(
        (fit, query, is_on("tied_eta", settings), eta.tobytes()),
        lambda: _fit_jointly(corpus, fit, features @ eta.T),
    )
    word_logits = joint.log_theta[corpus.fitted_document] + corpus.counts @ joint.log_beta.T
    return Steering(joint, fit, _log_query(joint, query, settings), word_logits, features, layout)


def _fit_jointly(corpus: Corpus, start: TopicFit, feature_logits: Floats) -> TopicFit:
    return fit_topics(
        corpus.counts,
        corpus.document,
        start.phi,
        alpha=start.alpha,
        learn_alpha=True,
        feature_logits=feature_logits,
    )


def _weights(names: Sequence[str], settings: Settings, topics: int) -> Floats:
    """w as one row, or η with a row for each topic from the nearest the query to the farthest."""
    weights = table(settings.trained, form_of("sslda", settings), names)
    if not is_on("tied_eta", settings):
        weights = query_topics.interpolation(topics, len(weights)) @ weights
        for name, column in settings.eta.items():
            weights[:, names.index(name)] = query_topics.interpolation(topics, len(column)) @ column
    weights[0] = override("sslda", names, weights[0], settings)
    return weights


def _fit_on_words(corpus: Corpus, topics: int, seed: int, learn_alpha: bool) -> TopicFit:
    start = seeded_start(corpus.vectors, topics, seed)
    return fit_topics(corpus.counts, corpus.document, start, learn_alpha=learn_alpha).by_size()


def _log_query(fit: TopicFit, query: Query, settings: Settings) -> Floats:
    if is_on("relevant_query", settings):
        return query_topics.log_query_from_sentences(fit, query.relevance)
    return query_topics.log_query_from_words(fit, query.terms)


def _soft_logits(corpus: Corpus, fit: TopicFit) -> Floats:
    return SOFTNESS * divide(corpus.counts @ fit.log_beta.T, corpus.term_totals[:, None])


def phi_similarity(phi: Floats) -> Callable[[int], Floats]:
    """Eq. 18."""
    directions = unit(phi)
    return lambda row: directions @ directions[row]


def _word_similarity(work: Workspace, fit: TopicFit) -> Callable[[int], Floats]:
    """The mean of Eq. 18 on word profiles and of shared wording, a near-repeat counting as 1.

    Topics alone cannot tell a paraphrase from a new fact on the same subject.
    """
    profiles = work.cached(_word_profiles, fit)
    return lambda row: (profiles @ profiles[row] + work.corpus.cosines(row) / NEAR_REPEAT) / 2


def _word_profiles(corpus: Corpus, fit: TopicFit) -> Floats:
    """Each sentence's idf-weighted mean of p(topic | word), at length 1."""
    topic_given_word = shares(np.exp(fit.log_beta).T * fit.phi.sum(axis=0))
    return unit(corpus.tfidf @ topic_given_word)


def _score(phi: Floats, log_query: Floats, entropy: bool) -> Floats:
    """log K − KL(φ ‖ φ_Q), or the same without φ's entropy. It ranks as Eq. 16 does."""
    divergence = -(phi @ log_query) + (xlogy(phi, phi).sum(axis=1) if entropy else 0)
    return np.asarray(np.log(len(log_query)) - divergence)
