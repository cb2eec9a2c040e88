"""MKM + HMM as a method: its controls resolved, and the recipes run."""

import numpy as np

from summ_core.mkm_hmm import training as learning
from summ_core.mkm_hmm.mkm import Clustering
from summ_core.mkm_hmm.paper import most_clusters
from summ_core.mkm_hmm.records import HmmRun, ThemeFit
from summ_core.mkm_hmm.tuned import DEPARTURES, THEME_DEPARTURES, recipe_for, themes_of
from summ_core.summarizing.features.catalogue import features_in
from summ_core.summarizing.method import (
    QUERY,
    Method,
    Sliders,
    Tuning,
    idle_weights,
    weights_in_force,
)
from summ_core.summarizing.request import Request
from summ_core.summarizing.settings.catalogue import (
    EMISSION,
    MATCH,
    RERANK,
    STORIES,
    THEMES,
    TRAINED,
)
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.weights import table

_TOO_SLOW = "more would take too long"
_NO_QUERY = "The HMM as published has no query, so its summary ignores it."


def summarize(request: Request) -> HmmRun:
    request = request.with_match()
    recipe, fit = recipe_for(request.settings), themes_of(request.work, request.settings)
    return recipe.extract(request, recipe, tuning_of(request), fit)


def tuning_of(request: Request) -> Tuning:
    request = request.with_match()
    settings, recipe = request.settings, recipe_for(request.settings)
    fit, names = themes_of(request.work, settings), features_in(recipe.families)
    training = fit.stories[0].training

    idle, notes = idle_weights(HMM, request, names), lowered_counts(fit, settings)
    if not recipe.has_query:
        idle[QUERY] = _NO_QUERY
        if request.query.text.strip():
            notes.append(_NO_QUERY)
    if fit.count == 1:
        idle[EMISSION.name] = "There is one theme only."
    elif not training.passes:
        idle[EMISSION.name] = "The HMM is off."

    trained = table(settings[TRAINED], recipe.table_name, names)[0]
    return Tuning(
        {
            MATCH: settings[MATCH],
            RERANK: settings[RERANK],
            STORIES: len(fit.stories),
            THEMES: max(story.clusters for story in fit.stories),
            EMISSION: training.model.emission.name,
        },
        weights_in_force(HMM, settings, names, trained),
        idle,
        tuple(notes),
    )


def lowered_counts(fit: ThemeFit, settings: Settings) -> list[str]:
    """Where the text gave fewer stories or themes than were asked for."""
    notes, stories, themes = [], settings[STORIES], settings[THEMES]
    if stories and len(fit.stories) < stories:
        reason = _TOO_SLOW if _is_at_limit(fit.clustering) else "too few different documents"
        notes.append(f"Stories were lowered from {stories} to {len(fit.stories)}: {reason}.")
    if themes and (kept := min(len(np.unique(s.training.path)) for s in fit.stories)) < themes:
        fewest = min(fit.stories, key=lambda story: story.clusters)
        where = " in one story" if len(fit.stories) > 1 else ""
        reasons = []
        if fewest.clusters < themes:
            reasons.append(_TOO_SLOW if _is_at_limit(fewest.clustering) else "too little text")
        if kept < fewest.clusters:
            reasons.append(f"the HMM left {'some' if reasons else 'the others'} empty")
        why = ", and ".join(reasons)
        notes.append(f"Themes were lowered from {themes} to {kept}{where}: {why}.")
    return notes


def _is_at_limit(clustering: Clustering) -> bool:
    return bool(clustering.labels.max() + 1 == most_clusters(len(clustering.labels)))


def feature_names(settings: Settings) -> tuple[str, ...]:
    return features_in(recipe_for(settings).families)


HMM = Method(
    "hmm",
    "MKM + HMM",
    "Cuts the texts into segments, then quotes passages of the best.",
    summarize,
    controls=(MATCH, RERANK, THEMES, STORIES, EMISSION),
    switches=(*THEME_DEPARTURES, *DEPARTURES),
    sliders=Sliders(feature_names, tuning_of),
    learners=learning.learners,
)
