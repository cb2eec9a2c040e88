"""Our departures from Li and Li. Each replaces a stage of `paper.py`; docs/sslda.md says why."""

from dataclasses import replace
from typing import Any

import numpy as np

from summ_core.arrays import Floats, divide, shares, unit
from summ_core.features.catalogue import Family
from summ_core.method import Tuning
from summ_core.query.reading import Query
from summ_core.request import Request
from summ_core.selection.barriers import NEAR_REPEAT
from summ_core.selection.draft import Similarity
from summ_core.selection.greedy import Merit, fixed, select
from summ_core.settings import switches
from summ_core.settings.switches import Switch
from summ_core.settings.values import Settings
from summ_core.sslda.context import neighbours_in_prose
from summ_core.sslda.eta import EtaForm
from summ_core.sslda.model import TopicFit
from summ_core.sslda.paper import PAPER
from summ_core.sslda.recipe import Recipe
from summ_core.sslda.records import SsldaRun, Topics, WordTerms
from summ_core.sslda.start import steady_start
from summ_core.text.corpus import Corpus
from summ_core.workspace import Workspace, remembered

# The constants of this file were chosen on the train and dev splits.
SOFTNESS = 0.08  # of the mean log β of a sentence's words
_MOST_TOPICS = 20  # unless K is set: as many as a reader can take in, and as there are colours
_UNIFORM_SHARE = 0.02  # keeps log φ_Q finite and its range moderate
_DOCUMENT_COST = 0.008  # for each word already quoted from a document


def topics_by_size(corpus: Corpus) -> int:
    sentences = np.count_nonzero(corpus.term_totals)
    return int(np.clip(round(np.sqrt(sentences / 2)), 2, _MOST_TOPICS))


def no_refit(
    corpus: Corpus, start: TopicFit, features: Floats, eta: Floats, learn_alpha: bool
) -> TopicFit:
    return start


@remembered(2)
def softened_word_terms(work: Workspace, fit: TopicFit) -> WordTerms:
    """A small share of the mean log β, so that φ is far from one-hot and features can move it."""
    corpus = work.corpus
    mean_log_beta = divide(corpus.counts @ fit.log_beta.T, corpus.term_totals[:, None])
    return WordTerms(SOFTNESS * mean_log_beta, document=None)


def query_from_sentences(fit: TopicFit, query: Query) -> Floats:
    """log φ_Q as the mean φ of the sentences, weighted by relevance."""
    return log_query_from_mixture(query.relevance @ fit.phi)


def log_query_from_mixture(amounts: Floats) -> Floats:
    """log φ_Q from an amount of each topic."""
    mean = shares(amounts)
    return np.log((1 - _UNIFORM_SHARE) * mean + _UNIFORM_SHARE / len(mean))


def tied_layout(log_query: Floats, rows: int) -> Floats:
    """Topics × 1, so that η = a wᵀ with a the standardised log φ_Q."""
    return divide(log_query - log_query.mean(), log_query.std().round(12))[:, None]


def closeness_without_entropy(phi: Floats, log_query: Floats) -> Floats:
    """log K + Σ_k φ_k log φ_Qk."""
    return np.asarray(np.log(len(log_query)) + phi @ log_query)


def closeness_of_sentence(phi: Floats, log_query: Floats) -> Merit:
    """Without entropy the score is linear in φ, so what is chosen never changes the order."""
    return fixed(closeness_without_entropy(phi, log_query))


def similarity_of_words(work: Workspace, topics: Topics) -> Similarity:
    """The mean of Eq. 18 on word profiles and of shared wording, a near-repeat counting as 1.

    Topics alone cannot tell a paraphrase from a new fact on the same subject.
    """
    profiles = _word_profiles(work, topics.fit)
    return lambda row: (profiles @ profiles[row] + work.corpus.cosines(row) / NEAR_REPEAT) / 2


@remembered(2)
def _word_profiles(work: Workspace, fit: TopicFit) -> Floats:
    """Each sentence's idf-weighted mean of p(topic | word), at length 1."""
    topic_given_word = shares(np.exp(fit.log_beta).T * fit.phi.sum(axis=0))
    return unit(work.corpus.tfidf @ topic_given_word)


def choose_by_features(
    request: Request, recipe: Recipe, tuning: Tuning, topics: Topics
) -> SsldaRun:
    """Rank by w · Y, to see what the topics add."""
    scores = topics.features @ np.array(list(tuning.weights.values()))
    selection = select(request, fixed(scores), document_cost=recipe.document_cost, scores=scores)
    return SsldaRun(tuning, scores, selection, topics, score=None)


TIED = EtaForm("tied", tied_layout, row_for_each_topic=False, centred=True)

# What each switch changes in the recipe when it is not as in the paper.
DEPARTURES: dict[Switch, dict[str, Any]] = {
    switches.CONTEXT: {"neighbours": neighbours_in_prose},
    switches.TOPIC_MEANING: {"with_meaning": True},
    switches.STEADY_START: {"start": steady_start},
    switches.SOFT_PHI: {"word_terms": softened_word_terms},
    switches.SIZED_TOPICS: {"automatic_topics": topics_by_size},
    switches.FIXED_ALPHA: {"learn_alpha": False},
    switches.FIT_ONCE: {"refit": no_refit},
    switches.RELEVANT_QUERY: {"place_query": query_from_sentences},
    switches.TIED_ETA: {"eta_form": TIED},
    switches.NO_ENTROPY: {"score": closeness_without_entropy, "merit": closeness_of_sentence},
    switches.WORD_PROFILES: {"similarity": similarity_of_words, "th_sem": 0.8},
    switches.ADDED_FEATURES: {"families": (Family.LI_LI, Family.SSLDA_ADDED)},
    switches.BREADTH: {"document_cost": _DOCUMENT_COST},
    switches.USE_TOPICS: {"choose": choose_by_features},
}


def recipe_for(settings: Settings) -> Recipe:
    return replace(PAPER, **settings.choices(DEPARTURES))
