"""MKM + HMM in the order of Fung, Ngai and Cheung (2003), with the readings in docs/hmm.md.

The paper numbers its sections and steps, and not its equations. Each `recipe.…` below is a
function of this file, as `PAPER_THEMES` and `PAPER` at the end say.
"""

from collections.abc import Sequence

import numpy as np

from summ_core.arrays import (
    Bools,
    Floats,
    Ints,
    Sparse,
    column_sums,
    membership,
    of_columns,
    of_rows,
    shares,
    sum_by,
    unit_rows,
    with_entries,
)
from summ_core.blend import Meanings
from summ_core.features.catalogue import feature_matrix
from summ_core.method import Tuning
from summ_core.mkm_hmm.emissions import POISSON
from summ_core.mkm_hmm.hmm import Hmm, estimate
from summ_core.mkm_hmm.meanings import as_observed, centre_of, in_space, of_units
from summ_core.mkm_hmm.mkm import centroids, kmeans, modified_kmeans
from summ_core.mkm_hmm.recipe import Recipe, ThemeRecipe
from summ_core.mkm_hmm.records import (
    HmmRun,
    Pass,
    Story,
    StoryText,
    ThemeFit,
    Training,
    document_lengths,
)
from summ_core.request import Request
from summ_core.selection.draft import Repeats
from summ_core.selection.greedy import Merit, near_repeats, select
from summ_core.space import Space
from summ_core.text.corpus import Corpus
from summ_core.workspace import Workspace, remembered

MAX_PASSES = 20  # bounds the time; the training says whether it converged
_MOST_BY_THUMB = 12  # themes; a legend of more is hard to take in
_MOST_CELLS = 5_000_000  # items × clusters, for which MKM takes about a minute
_LIGHT_SMOOTHING = 0.01  # just enough that an unseen word is not impossible


# §2 Story segmentation, by the modified k-means of `mkm.py`


@remembered(4)  # one for each side, and the last count or two that were tried
def fit_themes(
    work: Workspace,
    recipe: ThemeRecipe,
    space: Space | None,
    stories: int | None,
    themes: int | None,
) -> ThemeFit:
    """Sort the documents into stories, and train an HMM on each. A count of None is found."""
    corpus, meanings = work.corpus, None if space is None else space.meanings
    documents = group_vectors(corpus, corpus.counts, corpus.document)
    stories = stories and min(stories, most_clusters(len(corpus.documents)))
    clustering = modified_kmeans(documents, stories, recipe.expected_stories(corpus))
    fitted: list[Story] = []
    theme = np.zeros(len(corpus), dtype=np.int64)
    for number in range(clustering.labels.max() + 1):
        rows = np.flatnonzero(clustering.labels[corpus.document] == number)
        first_theme = sum(len(story.theme_of_state) for story in fitted)
        story = _fit_story(corpus, rows, of_rows(meanings, rows), recipe, themes, first_theme)
        theme[rows] = story.theme_of_state[story.training.path]
        fitted.append(story)
    return ThemeFit(
        tuple(fitted), clustering, centroids(documents, clustering.labels), theme, space
    )


def most_clusters(items: int) -> int:
    return _MOST_CELLS // items


def one_story(corpus: Corpus) -> int:
    return 1


def group_vectors(corpus: Corpus, counts: Sparse, groups: Ints) -> Sparse:
    """Unit tf-idf vectors of groups of sentences; the root keeps one name from ruling a group."""
    totals = membership(groups, groups.max() + 1) @ counts
    return unit_rows(with_entries(totals, np.sqrt(totals.data) * corpus.idf[totals.indices]))


# §4 Segmental k-means, on the HMM of §3 in `hmm.py`


def _fit_story(
    corpus: Corpus,
    rows: Ints,
    meanings: Meanings,
    recipe: ThemeRecipe,
    themes: int | None,
    first_theme: int,
) -> Story:
    counts, centre = of_rows(corpus.counts, rows), centre_of(meanings)
    terms, observed = np.flatnonzero(column_sums(counts)), as_observed(meanings, centre, counts)
    vectors = of_columns(of_rows(corpus.vectors, rows), terms)
    text = StoryText(of_columns(counts, terms), vectors, document_lengths(corpus, rows), observed)

    # Step 1: the paragraphs are clustered, and each sentence takes its paragraph's label.
    units, expected = recipe.units(corpus, rows, meanings, themes or 1)
    unit_vectors = group_vectors(corpus, counts, units)
    themes = themes and min(themes, most_clusters(unit_vectors.shape[0]))
    clustering = modified_kmeans(unit_vectors, themes, expected, of_units(observed, units))
    training = recipe.train(text, clustering.labels[units], recipe)

    sizes = np.bincount(training.path, minlength=len(training.model.initial))
    ranks = np.argsort(np.argsort(-sizes, kind="stable"))
    return Story(rows, terms, units, clustering, training, first_theme + ranks, centre)


def paragraphs(corpus: Corpus, rows: Ints, meanings: Meanings, at_least: int) -> tuple[Ints, int]:
    """No split of short paragraphs gains much, so a rule of thumb gives the number of themes."""
    units = np.unique(corpus.paragraph[rows], return_inverse=True)[1]
    return units, min(round(np.sqrt((units.max() + 1) / 2)), _MOST_BY_THUMB)


def segmental_kmeans(text: StoryText, first: Ints, recipe: ThemeRecipe) -> Training:
    counts, lengths = text.counts, text.lengths
    smoothing, damping = recipe.smoothing(counts, lengths), recipe.damping(counts, lengths)
    passes: list[Pass] = []
    labels, clusters, seen = first, np.arange(first.max() + 1), [first.tobytes()]
    while True:
        alive, labels = np.unique(labels, return_inverse=True)  # a theme left empty is dropped
        clusters = clusters[alive]

        # Step 2: re-cluster. Step 3: re-estimate (§4.1). Step 4: decode (§4.2).
        labels = recipe.recluster(text.vectors, labels)
        model = estimate(
            counts, lengths, labels, recipe.emission, smoothing, recipe.staying_count, text.meanings
        )
        left_out = recipe.left_out[min(len(passes), len(recipe.left_out) - 1)]
        evidence = recipe.score_own(model, text, labels, left_out) / damping[:, None]
        best = model.best_path(evidence, lengths)
        passes.append(
            Pass(clusters, labels, model.transitions, best.path, best.log_probability, left_out)
        )

        # Step 5: stop when the path repeats. Steps 2 and 4 may undo each other, in a circle.
        labels, key = best.path, best.path.tobytes()
        if key in seen or len(passes) == MAX_PASSES:
            ending = "converged" if key == seen[-1] else "cycled" if key in seen else "stopped"
            start = np.where(np.isin(first, clusters), np.searchsorted(clusters, first), -1)
            return Training(model, labels, evidence, best.trellis, tuple(passes), ending, start)
        if len(passes) < len(recipe.left_out):
            seen.clear()  # the next pass has another rule, so a return would be no circle
        seen.append(key)


def light_smoothing(counts: Sparse, lengths: Ints) -> float:
    return _LIGHT_SMOOTHING


def score_as_any_other(model: Hmm, text: StoryText, labels: Ints, left_out: float) -> Floats:
    return model.log_emissions(text.counts, text.meanings)


def no_damping(counts: Sparse, lengths: Ints) -> Floats:
    return np.ones(counts.shape[0])


def tag(corpus: Corpus, fit: ThemeFit, recipe: ThemeRecipe, unseen: Corpus) -> Ints:
    """The trained decoder on new documents, each by the HMM of the story nearest to it."""
    counts = unseen.counts_in(corpus.vocabulary)
    meanings = in_space(fit.space, unseen.texts)
    nearness = group_vectors(corpus, counts, unseen.document) @ fit.story_centroids.T
    story_of_sentence = nearness.argmax(axis=1)[unseen.document]
    theme = np.zeros(len(unseen), dtype=np.int64)
    for number in np.unique(story_of_sentence):
        story, rows = fit.stories[number], np.flatnonzero(story_of_sentence == number)
        model, known = story.training.model, counts[rows][:, story.terms]
        lengths = document_lengths(unseen, rows)
        observed = as_observed(of_rows(meanings, rows), story.centre, known)
        evidence = model.log_emissions(known, observed) / recipe.damping(known, lengths)[:, None]
        theme[rows] = story.theme_of_state[model.best_path(evidence, lengths).path]
    return theme


# §5 Salient sentence extraction, by the four features of `features.py`


def extract(request: Request, recipe: Recipe, tuning: Tuning, fit: ThemeFit) -> HmmRun:
    features = feature_matrix(request, list(tuning.weights))
    salience = features @ np.array(list(tuning.weights.values()))
    groups, claims = recipe.claims(request.corpus, fit.theme, salience)
    merit = _in_turn(request.corpus, groups, claims, salience, recipe)
    selection = select(
        request,
        merit,
        repeats=recipe.repeats(request),
        document_cost=recipe.document_cost,
        scores=salience,
        clear_lead=recipe.clear_lead,
    )
    return HmmRun(
        tuning, salience, selection, fit, features, groups, shares(claims), recipe.passing_gap
    )


def claims_by_size(corpus: Corpus, theme: Ints, salience: Floats) -> tuple[Ints, Floats]:
    """Sentences come from each theme in each document, in proportion to its size."""
    pairs = corpus.document * (theme.max() + 1) + theme
    groups = np.unique(pairs, return_inverse=True)[1]
    return groups, sum_by(groups, None)


def repeated_words(request: Request) -> Repeats:
    return near_repeats(request.corpus)


def _in_turn(
    corpus: Corpus, groups: Ints, claims: Floats, salience: Floats, recipe: Recipe
) -> Merit:
    """The group furthest behind its claim on the words offers its most salient sentence."""
    claims = shares(claims)

    def merit(chosen: Sequence[int], allowed: Bools) -> Floats:
        spent = sum_by(groups[chosen], corpus.lengths[chosen], len(claims))
        priority = claims / (spent + recipe.first_divisor * corpus.lengths.mean())
        worthy = allowed & (salience >= salience[allowed].max() - recipe.passing_gap)
        turn = priority[groups] == priority[groups[worthy]].max()
        return np.where(turn, salience, -np.inf)

    return merit


PAPER_THEMES = ThemeRecipe(
    with_meaning=False,
    expected_stories=one_story,
    units=paragraphs,
    train=segmental_kmeans,
    recluster=kmeans,
    emission=POISSON,
    smoothing=light_smoothing,
    staying_count=0.0,
    score_own=score_as_any_other,
    left_out=(1.0,),  # which its own way of scoring ignores
    damping=no_damping,
)
PAPER = Recipe(
    query_families=(),
    added_families=(),
    claims=claims_by_size,
    first_divisor=1.0,  # D'Hondt's rule
    passing_gap=np.inf,
    repeats=repeated_words,
    clear_lead=np.inf,
    document_cost=0.0,
)
