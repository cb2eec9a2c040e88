"""Our departures from Fung et al. Each replaces a stage of `paper.py`; docs/hmm.md says why."""

from dataclasses import replace
from typing import Any

import numpy as np

from summ_core.mkm_hmm.emissions import EMISSIONS
from summ_core.mkm_hmm.hmm import CONCENTRATION, Hmm, estimate
from summ_core.mkm_hmm.meanings import of_units
from summ_core.mkm_hmm.paper import PAPER, PAPER_THEMES, fit_themes, salience_of
from summ_core.mkm_hmm.passages import passage_openings
from summ_core.mkm_hmm.recipe import Recipe, ThemeRecipe
from summ_core.mkm_hmm.records import HmmRun, StoryText, ThemeFit, Training, document_lengths
from summ_core.mkm_hmm.runs import Runs
from summ_core.summarizing.blend import Meanings, Rows, times
from summ_core.summarizing.features.catalogue import Family, with_models
from summ_core.summarizing.method import Tuning
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.barriers import NEAR_REPEAT
from summ_core.summarizing.selection.draft import Repeats
from summ_core.summarizing.selection.greedy import CLEAR_LEAD, select
from summ_core.summarizing.settings import switches
from summ_core.summarizing.settings.catalogue import EMISSION, STORIES, THEMES
from summ_core.summarizing.settings.switches import Switch
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.space import models_allowed, space_of
from summ_core.summarizing.workspace import Workspace
from summ_core.support.arrays import (
    Floats,
    Ints,
    Sparse,
    column_sums,
    divide,
    entry_rows,
    membership,
    of_rows,
    row_sums,
    shares,
    sum_by,
)
from summ_core.text.corpus import LONG_DOCUMENT, Corpus

# The constants of this file were chosen on the train and dev splits.
_HEAVY_SMOOTHING = 0.4  # times the repetition, by which counts overstate the evidence
_STAYING_COUNT = 10.0
# Left out whole, two like sentences each move to the other's theme, and back again, for ever.
# Once none is left out, a pass is plain segmental k-means, in which each move is a gain.
_SETTLING = (0.8, 0.6, 0.4, 0.2, 0.0)
_RELATED_BY_WORDS, _RELATED_BY_MEANING = 0.3, 0.66  # cosines of two long documents of one field
_JARGON = 8  # uses, from which a term can be told to be one document's own
_MOST_STORIES = 40  # that are expected; MKM's time grows with their square
_MOST_THEMES = 20  # likewise: as many as a reader can take in, and as there are colours
_EAGERNESS = (1, 1.5, 2, 3, 5, 10, 30)  # to cut, tried in turn until there are enough passages


def fields_of_long_documents(corpus: Corpus, documents: Sparse, meanings: Meanings) -> int:
    """Among a few documents no split gains much, so MKM alone would put a novel with a paper."""
    long = np.flatnonzero(corpus.document_sizes >= LONG_DOCUMENT)
    if len(long) < 2:
        return 1
    from scipy.sparse.csgraph import connected_components

    related = (documents[long] @ documents[long].T).toarray() > _RELATED_BY_WORDS
    if (subjects := of_units(meanings, corpus.document)) is not None:
        related &= subjects[long] @ subjects[long].T > _RELATED_BY_MEANING
    return min(int(connected_components(related)[0]), _MOST_STORIES)


def shared_terms(counts: Sparse, lengths: Ints) -> Ints:
    """All but the jargon of single documents, by which each would be a theme of its own.

    A term is jargon if a document's share of its uses is nearer to 1 than to its share of the text.
    """
    totals = membership(np.repeat(np.arange(len(lengths)), lengths), len(lengths)) @ counts
    uses, usual = column_sums(totals), shares(row_sums(totals))[entry_rows(totals)]
    own = (totals.data > uses[totals.indices] * (1 + usual) / 2) & (totals.data >= _JARGON)
    shared = np.setdiff1d(totals.indices, totals.indices[own])
    return shared if len(shared) else np.flatnonzero(uses)


def passages(corpus: Corpus, rows: Ints, meanings: Meanings, at_least: int) -> tuple[Ints, int]:
    """Cohesive passages. As many themes are expected as one document has passages."""
    counts, lengths = of_rows(corpus.counts, rows), document_lengths(corpus, rows)
    for eagerness in _EAGERNESS:
        opens = passage_openings(counts, lengths, corpus.dangling[rows], meanings, eagerness)
        if opens.sum() >= at_least:
            most_in_one = np.bincount(corpus.document[rows[opens]]).max()
            return opens.cumsum() - 1, min(int(most_in_one), _MOST_THEMES)
    return np.arange(len(rows)), 1


def no_reclustering(vectors: Sparse, labels: Ints) -> Ints:
    return labels


def repetition(counts: Sparse, lengths: Ints) -> Floats:
    """Words per distinct word in each sentence's document: repeats are not fresh evidence."""
    document = np.repeat(np.arange(len(lengths)), lengths)
    totals = membership(document, len(lengths)) @ counts
    return np.maximum(divide(row_sums(totals), np.diff(totals.indptr)), 1)[document]


def heavy_smoothing(counts: Sparse, lengths: Ints) -> float:
    return _HEAVY_SMOOTHING * float(repetition(counts, lengths).mean())


def score_left_out(model: Hmm, text: StoryText, labels: Ints, left_out: float) -> Floats:
    """log B, with a share of each sentence taken out of its own theme."""
    counts, rows, sentences = text.counts, entry_rows(text.counts), len(labels)
    exposure = model.exposure[labels] - left_out * model.emission.exposure(counts)
    rates = model.term_counts[labels[rows], counts.indices] - left_out * counts.data
    totals = model.term_counts.sum(axis=1)[labels] - left_out * row_sums(counts)
    own = sum_by(rows, counts.data * np.log(rates / exposure[rows]), sentences)
    own += model.emission.log_rest(counts, (totals / exposure)[:, None])[:, 0]
    if text.meanings is not None and model.meaning_sums is not None:
        own += CONCENTRATION * _nearness_left_out(
            model.meaning_sums, text.meanings, labels, left_out
        )

    logs = model.log_emissions(counts, text.meanings)
    logs[np.arange(sentences), labels] = own
    return logs


def _nearness_left_out(sums: Rows, meanings: Rows, labels: Ints, share: float) -> Floats:
    """e · (S − share e) ÷ |S − share e|, with S the sum of the sentence's own theme."""
    with_sum = times(meanings, sums.T)[np.arange(len(labels)), labels]
    own = np.einsum("sd,sd->s", meanings, meanings)
    squared = np.sum(sums**2, axis=1)[labels] - 2 * share * with_sum + share**2 * own
    return np.asarray((with_sum - share * own) / np.sqrt(np.maximum(squared, 1e-4)))


def keep_clusters(text: StoryText, labels: Ints, recipe: ThemeRecipe) -> Training:
    """Estimate an HMM but never decode, to see what it adds to MKM."""
    counts, lengths = text.counts, text.lengths
    smoothing = recipe.smoothing(counts, lengths)
    model = estimate(
        counts, lengths, labels, recipe.emission, smoothing, recipe.staying_count, text.meanings
    )
    evidence = model.log_emissions(counts, text.meanings) / recipe.damping(counts, lengths)[:, None]
    return Training(model, labels, evidence, None, (), "skipped", labels)


def extract_runs(request: Request, recipe: Recipe, tuning: Tuning, fit: ThemeFit) -> HmmRun:
    """A sentence's score is w · Y and its segment's part. Its merit adds what it joins on to."""
    features, salience = salience_of(request, tuning)
    runs = Runs(fit.segment, salience, request.corpus.dangling)
    scores = salience + runs.gains
    selection = select(
        request,
        lambda chosen, allowed: scores + runs.bonuses(chosen),
        repeats=recipe.repeats(request),
        scores=scores,
        clear_lead=CLEAR_LEAD,
    )
    return HmmRun(tuning, scores, selection, fit, features, runs)


def repeated_facts(request: Request) -> Repeats:
    return Repeats(request.space.repetition, request.space.repeat_limit, utmost=NEAR_REPEAT)


# What each switch changes in the recipes when it is not as in the paper.
THEME_DEPARTURES: dict[Switch, dict[str, Any]] = {
    switches.PASSAGES: {"units": passages},
    switches.SHARED_THEMES: {
        "expected_stories": fields_of_long_documents,
        "terms": shared_terms,
        "without_subjects": True,
    },
    switches.LEAVE_OUT: {
        "score_own": score_left_out,
        "left_out": _SETTLING,
        "smoothing": heavy_smoothing,
        "recluster": no_reclustering,
    },
    switches.STICKY: {"staying_count": _STAYING_COUNT, "damping": repetition},
    switches.USE_VITERBI: {"train": keep_clusters},
}
DEPARTURES: dict[Switch, dict[str, Any]] = {
    switches.QUOTE_RUNS: {"extract": extract_runs},
    switches.ADDED_FEATURES: {"families": (Family.ADDED,)},
    switches.FILTERS: {"repeats": repeated_facts},
}


def theme_recipe_for(settings: Settings) -> ThemeRecipe:
    choices = settings.choices(THEME_DEPARTURES)
    if emission := settings[EMISSION]:
        choices["emission"] = EMISSIONS[emission]
    return replace(PAPER_THEMES, **choices)


def recipe_for(settings: Settings) -> Recipe:
    recipe = replace(PAPER, **settings.choices(DEPARTURES))
    return replace(recipe, families=with_models(recipe.families, models_allowed(settings)))


def themes_of(work: Workspace, settings: Settings) -> ThemeFit:
    """The themes under these settings, whichever method is on show."""
    recipe, space = theme_recipe_for(settings), space_of(work, settings)
    return fit_themes(work, recipe, space, settings[STORIES], settings[THEMES])
