"""The MKM + HMM summarizer (Fung, Ngai and Cheung, 2003, §5)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from summ_core.arrays import Bools, Floats, Ints, shares, sum_by
from summ_core.features.query import Query
from summ_core.features.sentence import theme_centroid
from summ_core.methods.run import (
    Run,
    Workspace,
    idle_weights,
    override,
    shared_settings,
    weighted_parts,
)
from summ_core.methods.selection import Merit, select
from summ_core.methods.themes import ThemeFit, ThemeOptions, fit_themes
from summ_core.models.hmm import HmmOptions
from summ_core.settings import Settings, features_of, form_of, is_on
from summ_core.text.corpus import Corpus
from summ_core.weights import table

_BREADTH = 0.014
_FOCUS = 2.0  # a theme's claim on the words is Σ exp(focus × salience): size and relevance


@dataclass(frozen=True, eq=False)
class HmmRun(Run):
    fit: ThemeFit
    features: Floats

    def parts(self, row: int) -> dict[str, float]:
        return weighted_parts(self.settings["weights"], self.features[row])


def summarize(work: Workspace, query: Query, settings: Settings) -> HmmRun:
    corpus, fit = work.corpus, find_themes(work, settings)
    names, features = features_of("hmm", settings), salience_features(work, query, settings)
    trained = table(settings.trained, form_of("hmm", settings), names)[0]
    weights = override("hmm", names, trained, settings)
    salience = features @ weights

    idle = idle_weights("hmm", names, features, query)
    notes = count_notes(fit, settings)
    if is_on("hmm_query", settings):
        claims = sum_by(fit.theme, np.exp(_FOCUS * (salience - salience.max())))
        merit = _in_turn(corpus, fit.theme, claims, salience)
    else:
        groups = np.unique(corpus.document * fit.count + fit.theme, return_inverse=True)[1]
        merit = _in_turn(corpus, groups, sum_by(groups, None), salience)
        idle["query"] = "The HMM as published has no query, so its summary ignores it."
        notes += [idle["query"]] if query.text.strip() else []
    if fit.count == 1 or not is_on("use_viterbi", settings):
        idle["emission"] = "There is one theme only." if fit.count == 1 else "The HMM is off."

    resolved = shared_settings("hmm", settings) | {
        "stories": len(fit.stories),
        "themes": max(story.clusters for story in fit.stories),
        "emission": fit.stories[0].training.model.options.emission,
        "weights": dict(zip(names, weights.tolist(), strict=True)),
    }
    selection = select(corpus, settings, merit, breadth=_BREADTH, scores=salience)
    return HmmRun(selection, salience, resolved, tuple(notes), idle, fit, features)


def find_themes(work: Workspace, settings: Settings) -> ThemeFit:
    emission = settings.emission or ("unigram" if settings.preset == "tuned" else "poisson")
    options = ThemeOptions(
        stories=settings.stories,
        themes=settings.themes,
        passages=is_on("passages", settings),
        viterbi=is_on("use_viterbi", settings),
        hmm=HmmOptions(emission, is_on("leave_out", settings), is_on("sticky", settings)),
    )
    return work.cached(fit_themes, options)


def salience_features(work: Workspace, query: Query, settings: Settings) -> Floats:
    centroid = work.cached(_theme_centroid, find_themes(work, settings))
    return work.features(features_of("hmm", settings), query, theme_centroid=centroid)


def count_notes(fit: ThemeFit, settings: Settings) -> list[str]:
    """Where the text gave fewer stories or themes than were asked for."""
    notes = []
    if settings.stories and len(fit.stories) < settings.stories:
        notes.append(
            f"Stories were lowered from {settings.stories} to {len(fit.stories)}: "
            "too few different documents."
        )
    started = min(story.clusters for story in fit.stories)
    kept = min(len(np.unique(story.training.path)) for story in fit.stories)
    if settings.themes and kept < settings.themes:
        where = " in one story" if len(fit.stories) > 1 else ""
        reason = "too little text" if kept == started else "the HMM left the others empty"
        notes.append(f"Themes were lowered from {settings.themes} to {kept}{where}: {reason}.")
    return notes


def _theme_centroid(corpus: Corpus, fit: ThemeFit) -> Floats:
    return theme_centroid(corpus, fit.theme)


def _in_turn(corpus: Corpus, groups: Ints, claims: Floats, salience: Floats) -> Merit:
    """The group furthest behind its claim on the words offers its most salient sentence."""
    claims = shares(claims)

    def merit(chosen: Sequence[int], allowed: Bools) -> Floats:
        spent = sum_by(groups[chosen], corpus.lengths[chosen], len(claims))
        priority = claims / (spent + corpus.lengths.mean())  # D'Hondt's rule, in words
        turn = priority[groups] == priority[groups[allowed]].max()
        return np.where(turn, salience, -np.inf)

    return merit
