"""S-sLDA as a method: its controls resolved, and the recipe run."""

from typing import Any

import numpy as np

from summ_core.sslda import training as learning
from summ_core.sslda.eta import interpolation
from summ_core.sslda.paper import infer
from summ_core.sslda.recipe import Recipe, most_topics
from summ_core.sslda.records import SsldaRun, Topics
from summ_core.sslda.tuned import DEPARTURES, choose_by_features, recipe_for
from summ_core.summarizing.features.catalogue import features_in
from summ_core.summarizing.method import Method, Sliders, Tuning, idle_weights, weights_in_force
from summ_core.summarizing.query.reading import Query
from summ_core.summarizing.request import Request
from summ_core.summarizing.settings.catalogue import (
    ETA,
    KEEP,
    MATCH,
    REJECT,
    RERANK,
    SEED,
    TH_SEM,
    TOPICS,
    TRAINED,
    WEIGHT_LIMIT,
    WEIGHT_RANGE,
    WITHOUT,
    WORDS,
)
from summ_core.summarizing.settings.kinds import Setting
from summ_core.summarizing.settings.switches import TIED_ETA
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.weights import table
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Floats


def summarize(request: Request) -> SsldaRun:
    request = request.with_match()
    recipe = recipe_for(request.settings)
    return recipe.choose(request, recipe, tuning_of(request), topics_of(request))


def topics_of(request: Request) -> Topics:
    """The topics under these settings, whichever method is on show."""
    settings = SSLDA.felt(request.with_match().settings)
    return _topics(
        request.work, request.query, settings.without(WORDS, TH_SEM, KEEP, REJECT, WITHOUT)
    )


@remembered(3)  # one for each side, and one for the shared controls
def _topics(work: Workspace, query: Query, settings: Settings) -> Topics:
    request, recipe = Request(work, query, settings), recipe_for(settings)
    topics = recipe.topic_count(request)
    return infer(request, recipe, topics, _weights(settings, recipe, topics))


def tuning_of(request: Request) -> Tuning:
    request = request.with_match()
    settings, recipe = request.settings, recipe_for(request.settings)
    names, topics = features_in(recipe.families), recipe.topic_count(request)
    weights, th_sem = _weights(settings, recipe, topics), settings[TH_SEM]
    columns = dict(zip(names, weights.T.tolist(), strict=True))
    resolved: dict[Setting[Any], Any] = {
        MATCH: settings[MATCH],
        RERANK: settings[RERANK],
        TOPICS: topics,
        TH_SEM: recipe.th_sem if th_sem is None else th_sem,
    }
    if recipe.eta_form.row_for_each_topic:
        resolved[ETA] = columns

    idle, notes = idle_weights(SSLDA, request, names), lowered_topics(request)
    if recipe.choose is choose_by_features:
        idle |= {each.name: "The topics are switched off." for each in (TOPICS, SEED)}
    if notes:
        idle[TOPICS.name] = f"This text allows at most {topics} topics."
    nearest_row = {name: column[0] for name, column in columns.items()}
    # As printed, a feature must outweigh the log likelihood of a whole sentence to move its φ.
    reach = WEIGHT_RANGE if settings.is_on(TIED_ETA) else WEIGHT_LIMIT
    return Tuning(resolved, nearest_row, idle, notes, reach)


def lowered_topics(request: Request) -> tuple[str, ...]:
    asked, (most, reason) = request.settings[TOPICS], most_topics(request.corpus)
    if asked is None or asked <= most:
        return ()
    return (f"K was lowered from {asked} to {most}: {reason}.",)


def feature_names(settings: Settings) -> tuple[str, ...]:
    return features_in(recipe_for(settings).families)


def _weights(settings: Settings, recipe: Recipe, topics: int) -> Floats:
    """w as one row, or η with a row for each topic from the nearest the query to the farthest."""
    names = features_in(recipe.families)
    weights = table(settings[TRAINED], recipe.table_name, names)
    if recipe.eta_form.row_for_each_topic:
        weights = interpolation(topics, len(weights)) @ weights
        for name, column in settings[ETA].items():
            weights[:, names.index(name)] = interpolation(topics, len(column)) @ np.array(column)
    weights[0] = list(weights_in_force(SSLDA, settings, names, weights[0]).values())
    return weights


SSLDA = Method(
    "sslda",
    "S-sLDA",
    "Covers the question's topics, each with its best sentences.",
    summarize,
    controls=(MATCH, RERANK, TOPICS, TH_SEM, SEED, ETA),
    switches=tuple(DEPARTURES),
    sliders=Sliders(feature_names, tuning_of),
    learners=learning.learners,
)
