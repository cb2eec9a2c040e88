"""MKM + HMM in the order of Fung, Ngai and Cheung (2003), with the readings in docs/hmm.md.

The paper numbers its sections and steps, and not its equations. Each `recipe.…` below is a
function of this file, as `PAPER_THEMES` and `PAPER` at the end say.
"""

from collections.abc import Sequence

import numpy as np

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
    Turns,
    document_lengths,
)
from summ_core.summarizing.blend import Meanings
from summ_core.summarizing.features.catalogue import Family, feature_matrix
from summ_core.summarizing.method import Tuning
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.draft import Repeats
from summ_core.summarizing.selection.greedy import near_repeats, select
from summ_core.summarizing.space import Space
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import (
    Bools,
    Floats,
    Ints,
    Sparse,
    column_sums,
    membership,
    of_columns,
    of_rows,
    run_starts,
    shares,
    sum_by,
    unit_rows,
    with_entries,
)
from summ_core.text.corpus import Corpus

MAX_PASSES = 20  # bounds the time; the training says whether it converged
_MOST_BY_THUMB = 12  # themes; a legend of more is hard to take in
_MOST_CELLS = 5_000_000  # items × clusters, for which MKM takes about a minute
_LIGHT_SMOOTHING = 0.01  # just enough that an unseen word is not impossible


# §2 Story segmentation, by the modified k-means of `mkm.py`


@remembered(4)  # one for each side, and the last count or two that were tried
def fit_themes(
    work: Workspace, recipe: ThemeRecipe, space: Space, stories: int | None, themes: int | None
) -> ThemeFit:
    """Sort the documents into stories, and train an HMM on each. A count of None is found."""
    corpus, meanings = work.corpus, space.meanings
    documents = group_vectors(corpus.counts, corpus.idf, corpus.document)
    stories = stories and min(stories, most_clusters(len(corpus.documents)))
    expected = recipe.expected_stories(corpus, documents, meanings)
    clustering = modified_kmeans(documents, stories, expected)
    if space.mixed:  # words alone sort them by language
        count, subjects = int(clustering.labels.max()) + 1, of_units(meanings, corpus.document)
        clustering = modified_kmeans(documents, count, expected, subjects)
    fitted: list[Story] = []
    theme = np.zeros(len(corpus), dtype=np.int64)
    for number in range(clustering.labels.max() + 1):
        rows = np.flatnonzero(clustering.labels[corpus.document] == number)
        first_theme = sum(len(story.theme_of_state) for story in fitted)
        story = _fit_story(corpus, rows, of_rows(meanings, rows), recipe, themes, first_theme)
        theme[rows] = story.theme_of_state[story.training.path]
        fitted.append(story)
    segment = np.isin(np.arange(len(corpus)), run_starts(corpus.document, theme)).cumsum() - 1
    return ThemeFit(
        tuple(fitted), clustering, centroids(documents, clustering.labels), theme, segment, space
    )


def most_clusters(items: int) -> int:
    return _MOST_CELLS // items


def one_story(corpus: Corpus, documents: Sparse, meanings: Meanings) -> int:
    return 1


def group_vectors(counts: Sparse, idf: Floats, groups: Ints) -> Sparse:
    """Unit tf-idf vectors of groups of sentences; the root keeps one name from ruling a group."""
    totals = membership(groups, groups.max() + 1) @ counts
    return unit_rows(with_entries(totals, np.sqrt(totals.data) * idf[totals.indices]))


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
    lengths = document_lengths(corpus, rows)
    terms = recipe.terms(counts, lengths)
    observed = as_observed(meanings, centre, counts, lengths, recipe.without_subjects)
    vectors = of_columns(of_rows(corpus.vectors, rows), terms)
    text = StoryText(of_columns(counts, terms), vectors, lengths, observed)

    # Step 1: the paragraphs are clustered, and each sentence takes its paragraph's label.
    units, expected = recipe.units(corpus, rows, meanings, themes or 1)
    unit_vectors = group_vectors(text.counts, corpus.idf[terms], units)
    themes = themes and min(themes, most_clusters(unit_vectors.shape[0]))
    clustering = modified_kmeans(unit_vectors, themes, expected, of_units(observed, units))
    training = recipe.train(text, clustering.labels[units], recipe)

    sizes = np.bincount(training.path, minlength=len(training.model.initial))
    ranks = np.argsort(np.argsort(-sizes, kind="stable"))
    return Story(rows, terms, units, clustering, training, first_theme + ranks, centre)


def every_term(counts: Sparse, lengths: Ints) -> Ints:
    return np.flatnonzero(column_sums(counts))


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
    nearness = group_vectors(counts, corpus.idf, unseen.document) @ fit.story_centroids.T
    story_of_sentence = nearness.argmax(axis=1)[unseen.document]
    theme = np.zeros(len(unseen), dtype=np.int64)
    for number in np.unique(story_of_sentence):
        story, rows = fit.stories[number], np.flatnonzero(story_of_sentence == number)
        model, known = story.training.model, counts[rows][:, story.terms]
        lengths = document_lengths(unseen, rows)
        own = of_rows(meanings, rows)
        observed = as_observed(own, story.centre, counts[rows], lengths, recipe.without_subjects)
        evidence = model.log_emissions(known, observed) / recipe.damping(known, lengths)[:, None]
        theme[rows] = story.theme_of_state[model.best_path(evidence, lengths).path]
    return theme


# §5 Salient sentence extraction, by the four features of `features.py`


def extract_in_turn(request: Request, recipe: Recipe, tuning: Tuning, fit: ThemeFit) -> HmmRun:
    """Sentences come from each theme in each document, in proportion to its size."""
    corpus, (features, salience) = request.corpus, salience_of(request, tuning)
    groups = np.unique(corpus.document * fit.count + fit.theme, return_inverse=True)[1]
    claims = shares(sum_by(groups, None))

    def merit(chosen: Sequence[int], allowed: Bools) -> Floats:
        """By D'Hondt's rule, the group furthest behind its claim offers its best sentence."""
        spent = sum_by(groups[chosen], corpus.lengths[chosen], len(claims))
        priority = (claims / (spent + corpus.lengths.mean()))[groups]
        return np.where(priority == priority[allowed].max(), salience, -np.inf)

    selection = select(request, merit, repeats=recipe.repeats(request), scores=salience)
    return HmmRun(tuning, salience, selection, fit, features, Turns(groups, claims))


def salience_of(request: Request, tuning: Tuning) -> tuple[Floats, Floats]:
    """The features Y, and w · Y."""
    features = feature_matrix(request, list(tuning.weights))
    return features, features @ np.array(list(tuning.weights.values()))


def repeated_words(request: Request) -> Repeats:
    return near_repeats(request.corpus)


PAPER_THEMES = ThemeRecipe(
    expected_stories=one_story,
    terms=every_term,
    without_subjects=False,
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
PAPER = Recipe(families=(Family.FUNG,), extract=extract_in_turn, repeats=repeated_words)
