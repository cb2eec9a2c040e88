"""Our departures from Fung et al. Each replaces a stage of `paper.py`; docs/hmm.md says why."""

from dataclasses import replace
from typing import Any

import numpy as np

from summ_core.arrays import (
    Floats,
    Ints,
    Sparse,
    divide,
    entry_rows,
    membership,
    of_rows,
    row_sums,
    sum_by,
)
from summ_core.blend import Meanings, Rows, times
from summ_core.features.catalogue import Family
from summ_core.mkm_hmm.emissions import EMISSIONS, UNIGRAM
from summ_core.mkm_hmm.hmm import CONCENTRATION, Hmm, estimate
from summ_core.mkm_hmm.paper import PAPER, PAPER_THEMES, fit_themes
from summ_core.mkm_hmm.passages import passage_openings
from summ_core.mkm_hmm.recipe import Recipe, ThemeRecipe
from summ_core.mkm_hmm.records import StoryText, ThemeFit, Training, document_lengths
from summ_core.request import Request
from summ_core.selection.barriers import NEAR_REPEAT
from summ_core.selection.draft import Repeats
from summ_core.selection.greedy import CLEAR_LEAD
from summ_core.settings import switches
from summ_core.settings.catalogue import EMISSION, STORIES, THEMES
from summ_core.settings.switches import Switch
from summ_core.settings.values import Settings
from summ_core.space import may_match_meaning, space_of
from summ_core.text.corpus import Corpus
from summ_core.workspace import Workspace

# The constants of this file were chosen on the train and dev splits.
_HEAVY_SMOOTHING = 0.4  # times the repetition, by which counts overstate the evidence
_STAYING_COUNT = 10.0
_FIRST_DIVISOR = 1 / 3  # kinder than D'Hondt's 1 to a small claim, so more themes get a turn
_PASSING_GAP = 1.0  # in log odds; else a theme with nothing more to say would still be quoted
_DOCUMENT_COST = 0.005  # for each word already quoted from a document
# Left out whole, two like sentences each move to the other's theme, and back again, for ever.
# Once none is left out, a pass is plain segmental k-means, in which each move is a gain.
_SETTLING = (0.8, 0.6, 0.4, 0.2, 0.0)
_LONG_DOCUMENT = 150  # sentences: about seven pages
_MOST_EXPECTED = 40  # themes or stories; MKM's time grows with their square
_EAGERNESS = (1, 1.5, 2, 3, 5, 10, 30)  # to cut, tried in turn until there are enough passages


def long_documents(corpus: Corpus) -> int:
    """In one story, each long document would get one theme: they differ more than their parts."""
    return int(np.clip(np.sum(corpus.document_sizes >= _LONG_DOCUMENT), 1, _MOST_EXPECTED))


def passages(corpus: Corpus, rows: Ints, meanings: Meanings, at_least: int) -> tuple[Ints, int]:
    """Cohesive passages. As many themes are expected as one document has passages."""
    counts, lengths = of_rows(corpus.counts, rows), document_lengths(corpus, rows)
    for eagerness in _EAGERNESS:
        opens = passage_openings(counts, lengths, corpus.dangling[rows], meanings, eagerness)
        if opens.sum() >= at_least:
            most_in_one = np.bincount(corpus.document[rows[opens]]).max()
            return opens.cumsum() - 1, min(int(most_in_one), _MOST_EXPECTED)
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


def claims_by_salience(corpus: Corpus, theme: Ints, salience: Floats) -> tuple[Ints, Floats]:
    """√Σ odds²: a theme's best sentences count for more than its size."""
    return theme, np.sqrt(sum_by(theme, np.exp(2 * (salience - salience.max()))))


def repeated_facts(request: Request) -> Repeats:
    return Repeats(request.space.repetition, request.space.repeat_limit, utmost=NEAR_REPEAT)


# What each switch changes in the recipes when it is not as in the paper.
THEME_DEPARTURES: dict[Switch, dict[str, Any]] = {
    switches.THEME_MEANING: {"with_meaning": True},
    switches.LONG_STORIES: {"expected_stories": long_documents},
    switches.LEAVE_OUT: {"score_own": score_left_out},
    switches.SETTLE: {"left_out": _SETTLING},
    switches.HEAVY_SMOOTHING: {"smoothing": heavy_smoothing},
    switches.NO_RECLUSTERING: {"recluster": no_reclustering},
    switches.STICKY: {"staying_count": _STAYING_COUNT},
    switches.DAMPED_REPEATS: {"damping": repetition},
    switches.WORD_SHARES: {"emission": UNIGRAM},
    switches.PASSAGES: {"units": passages},
    switches.USE_VITERBI: {"train": keep_clusters},
}
DEPARTURES: dict[Switch, dict[str, Any]] = {
    switches.HMM_QUERY: {
        "query_families": (Family.HMM_QUERY,),
        "claims": claims_by_salience,
        "first_divisor": _FIRST_DIVISOR,
        "passing_gap": _PASSING_GAP,
        "clear_lead": CLEAR_LEAD,
    },
    switches.ADDED_FEATURES: {"added_families": (Family.HMM_ADDED,)},
    switches.SAY_ONCE: {"repeats": repeated_facts},
    switches.BREADTH: {"document_cost": _DOCUMENT_COST},
}


def theme_recipe_for(settings: Settings) -> ThemeRecipe:
    choices = settings.choices(THEME_DEPARTURES)
    if emission := settings[EMISSION]:
        choices["emission"] = EMISSIONS[emission]
    return replace(PAPER_THEMES, **choices)


def recipe_for(settings: Settings) -> Recipe:
    recipe = replace(PAPER, **settings.choices(DEPARTURES))
    if recipe.query_families and recipe.added_families and may_match_meaning(settings):
        return replace(recipe, added_families=(*recipe.added_families, Family.MEANING))
    return recipe


def themes_of(work: Workspace, settings: Settings) -> ThemeFit:
    """The themes under these settings, whichever method is on show."""
    recipe = theme_recipe_for(settings)
    space = space_of(work, settings) if recipe.with_meaning else None
    return fit_themes(work, recipe, space, settings[STORIES], settings[THEMES])
