"""Our departures from Li and Li. Each replaces a stage of `paper.py`; docs/sslda.md says why."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.special import softmax

from summ_core.sslda.context import neighbours_in_prose
from summ_core.sslda.eta import EtaForm
from summ_core.sslda.model import Tolerance, TopicFit
from summ_core.sslda.paper import PAPER
from summ_core.sslda.proportion import UNIFORM_SHARE, Proportion
from summ_core.sslda.recipe import Recipe
from summ_core.sslda.records import SsldaRun, Topics
from summ_core.sslda.start import steady_start
from summ_core.summarizing.features.catalogue import Family, with_models
from summ_core.summarizing.method import Tuning
from summ_core.summarizing.query.reading import Query
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.barriers import NEAR_REPEAT
from summ_core.summarizing.selection.draft import REPEAT, Repeats, Similarity
from summ_core.summarizing.selection.greedy import CLEAR_LEAD, Merit, fixed, select
from summ_core.summarizing.selection.record import Selection
from summ_core.summarizing.settings import switches
from summ_core.summarizing.settings.catalogue import TH_SEM
from summ_core.summarizing.settings.switches import Switch
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.space import WordSpace, models_allowed
from summ_core.support.arrays import Bools, Floats, shares
from summ_core.text.corpus import Corpus

# The constants of this file were chosen on the train and dev splits.
LOG_ODDS = 2.0  # of being picked, that one unit of w · Y is worth
_MOST_TOPICS = 20  # unless K is set: as many as a reader can take in, and as there are colours
_TH_SEM_BY_MEANING = 0.45  # below the HMM's limit, since a topic gathers retellings of a fact
_STEADY_TOLERANCE = Tolerance(gain=1e-4, moves=0.005)  # later sweeps only shift a few edges


def topics_by_size(corpus: Corpus) -> int:
    sentences = np.count_nonzero(corpus.term_totals)
    return int(np.clip(round(np.sqrt(sentences / 2)), 2, _MOST_TOPICS))


def no_refit(
    corpus: Corpus, start: TopicFit, features: Floats, eta: Floats, learn_alpha: bool
) -> TopicFit:
    return start


def query_from_sentences(fit: TopicFit, query: Query) -> Floats:
    """log φ_Q as the mean φ of the sentences, weighted by relevance."""
    return log_query_from_mixture(query.relevance @ fit.phi)


def log_query_from_mixture(amounts: Floats) -> Floats:
    """log φ_Q from an amount of each topic."""
    mean = shares(amounts)
    return np.log((1 - UNIFORM_SHARE) * mean + UNIFORM_SHARE / len(mean))


def tied_layout(log_query: Floats, rows: int) -> Floats:
    """Topics × 1: every topic has the same weights w."""
    return np.ones((len(log_query), 1))


def weighed_by_features(query: Query, scores: Floats) -> Query:
    """A sentence's relevance is the chance that the features give it of being picked."""
    return replace(query, relevance=softmax(LOG_ODDS * scores))


def repetition(request: Request, topics: Topics) -> Similarity:
    """Topics cannot tell a paraphrase from a new fact on the same subject."""
    return request.space.repetition


def exact_repeats(corpus: Corpus) -> Repeats:
    """Near-repeats are left to Th_sem, which so acts all the way up to 1."""
    return Repeats(corpus.cosines, REPEAT)


def choose_by_features_and_topics(
    request: Request, recipe: Recipe, tuning: Tuning, topics: Topics
) -> SsldaRun:
    """A sentence's score is w · Y and its topic's part. Its merit allows for what is covered."""
    of_features = _scores(tuning, topics)
    chances, wanted = softmax(LOG_ODDS * of_features), np.exp(topics.log_query)
    proportion = Proportion(request.corpus, topics.fit.phi, chances, wanted)
    scores = of_features + proportion.gains

    def merit(chosen: Sequence[int], allowed: Bools) -> Floats:
        return scores - proportion.costs(chosen)

    selection = _select(request, recipe, tuning, topics, merit, scores)
    return SsldaRun(tuning, scores, selection, topics, None, proportion)


def choose_by_features(
    request: Request, recipe: Recipe, tuning: Tuning, topics: Topics
) -> SsldaRun:
    """Rank by w · Y, to see what the topics add."""
    scores = _scores(tuning, topics)
    selection = _select(request, recipe, tuning, topics, fixed(scores), scores)
    return SsldaRun(tuning, scores, selection, topics, score=None)


def _scores(tuning: Tuning, topics: Topics) -> Floats:
    return np.asarray(topics.features @ list(tuning.weights.values()))


def _select(
    request: Request, recipe: Recipe, tuning: Tuning, topics: Topics, merit: Merit, scores: Floats
) -> Selection:
    return select(
        request,
        merit,
        repeats=recipe.repeats(request.corpus),
        similarity=recipe.similarity(request, topics),
        th_sem=tuning[TH_SEM],
        highest_th_sem=recipe.highest_th_sem,
        scores=scores,
        clear_lead=CLEAR_LEAD / LOG_ODDS,
    )


TIED = EtaForm("tied", tied_layout, row_for_each_topic=False)

# What each switch changes in the recipe when it is not as in the paper.
DEPARTURES: dict[Switch, dict[str, Any]] = {
    switches.CONTEXT: {"neighbours": neighbours_in_prose},
    switches.STEADY_START: {
        "start": steady_start,
        "tolerance": _STEADY_TOLERANCE,
        "learn_alpha": False,
    },
    switches.SIZED_TOPICS: {"automatic_topics": topics_by_size},
    switches.TIED_ETA: {
        "eta_form": TIED,
        "refit": no_refit,
        "weigh": weighed_by_features,
        "place_query": query_from_sentences,
        "choose": choose_by_features_and_topics,
    },
    switches.WORD_PROFILES: {
        "similarity": repetition,
        "th_sem": WordSpace.repeat_limit,
        "highest_th_sem": NEAR_REPEAT,
        "repeats": exact_repeats,
    },
    switches.ADDED_FEATURES: {"families": (Family.ADDED,)},
    switches.USE_TOPICS: {"choose": choose_by_features},
}


def recipe_for(settings: Settings) -> Recipe:
    recipe = replace(PAPER, **settings.choices(DEPARTURES))
    models = models_allowed(settings)
    if models and recipe.similarity is repetition:
        recipe = replace(recipe, th_sem=_TH_SEM_BY_MEANING)
    return replace(recipe, families=with_models(recipe.families, models))
