"""Stories and themes of a corpus: MKM twice, then one HMM for each story."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from summ_core.arrays import (
    Bools,
    Floats,
    Ints,
    Sparse,
    membership,
    run_starts,
    unit_rows,
    with_entries,
)
from summ_core.models.hmm import HmmOptions, Training, train
from summ_core.models.mkm import Clustering, centroids, modified_kmeans
from summ_core.models.passages import find_passages
from summ_core.text.corpus import Corpus

_MOST_EXPECTED = 40
_MOST_BY_THUMB = 12


@dataclass(frozen=True)
class ThemeOptions:
    stories: int | None
    themes: int | None  # in each story
    passages: bool  # MKM starts from cohesive passages, not paragraphs
    viterbi: bool  # False keeps MKM's labels
    hmm: HmmOptions


@dataclass(frozen=True, eq=False)
class Story:
    rows: Ints  # its sentences
    terms: Ints  # the corpus columns that its HMM knows
    units: Ints  # the passage or paragraph of each sentence
    clustering: Clustering  # of the units, by MKM
    training: Training
    theme_of_state: Ints  # themes are numbered through all stories, the largest of each first

    @property
    def clusters(self) -> int:
        return int(self.clustering.labels.max()) + 1


@dataclass(frozen=True, eq=False)
class ThemeFit:
    stories: tuple[Story, ...]
    clustering: Clustering  # of the documents into stories, by MKM
    story_centroids: Floats
    theme: Ints  # of each sentence

    @property
    def count(self) -> int:
        return sum(len(story.theme_of_state) for story in self.stories)


def fit_themes(corpus: Corpus, options: ThemeOptions) -> ThemeFit:
    documents = _group_vectors(corpus, corpus.counts, corpus.document)
    clustering = modified_kmeans(documents, options.stories)
    story_of_document = clustering.labels
    story_of_sentence = story_of_document[corpus.document]
    stories: list[Story] = []
    theme = np.zeros(len(corpus), dtype=np.int64)
    for number in range(story_of_document.max() + 1):
        first_theme = sum(len(story.theme_of_state) for story in stories)
        story = _fit_story(
            corpus, np.flatnonzero(story_of_sentence == number), options, first_theme
        )
        theme[story.rows] = story.theme_of_state[story.training.path]
        stories.append(story)
    return ThemeFit(tuple(stories), clustering, centroids(documents, story_of_document), theme)


def tag(corpus: Corpus, fit: ThemeFit, unseen: Corpus) -> Ints:
    """The theme of each sentence of new documents, by the HMM of the story nearest to each."""
    counts = unseen.counts_in(corpus.vocabulary)
    nearness = _group_vectors(corpus, counts, unseen.document) @ fit.story_centroids.T
    story_of_sentence = nearness.argmax(axis=1)[unseen.document]
    theme = np.zeros(len(unseen), dtype=np.int64)
    for number in np.unique(story_of_sentence):
        story, rows = fit.stories[number], np.flatnonzero(story_of_sentence == number)
        decoded = story.training.model.decode(counts[rows][:, story.terms], _lengths(unseen, rows))
        theme[rows] = story.theme_of_state[decoded.path]
    return theme


def _fit_story(corpus: Corpus, rows: Ints, options: ThemeOptions, first_theme: int) -> Story:
    counts, lengths = corpus.counts[rows], _lengths(corpus, rows)
    if options.passages:
        units, expected = _passages(counts, lengths, corpus.dangling[rows], options.themes or 1)
    else:
        # No split of short paragraphs gains much, so a rule of thumb says how many to expect.
        units = np.unique(corpus.paragraph[rows], return_inverse=True)[1]
        expected = min(round(np.sqrt((units.max() + 1) / 2)), _MOST_BY_THUMB)
    clustering = modified_kmeans(_group_vectors(corpus, counts, units), options.themes, expected)
    start = clustering.labels[units]

    terms = np.unique(counts.indices).astype(np.int64)
    vectors = corpus.vectors[rows][:, terms]
    training = train(counts[:, terms], vectors, lengths, start, options.hmm, options.viterbi)
    sizes = np.bincount(training.path, minlength=len(training.model.initial))
    ranks = np.argsort(np.argsort(-sizes, kind="stable"))
    return Story(rows, terms, units, clustering, training, first_theme + ranks)


def _passages(counts: Sparse, lengths: Ints, dangling: Bools, at_least: int) -> tuple[Ints, int]:
    """A passage number for each row, and the most passages that one document has."""
    tokens = np.repeat(counts.indices, counts.data.astype(np.int64))
    words, breaks = counts.sum(axis=1).astype(np.int64), lengths.cumsum()[:-1]
    documents = [
        np.split(tokens, words.cumsum()[breaks - 1]),
        np.split(words, breaks),
        np.split(dangling, breaks),
    ]
    for eagerness in (1, 1.5, 2, 3, 5, 10, 30):
        found = list(map(partial(find_passages, eagerness=eagerness), *documents))
        sizes = np.array([labels[-1] + 1 for labels in found])
        if sizes.sum() >= at_least:
            offsets = np.cumsum(sizes) - sizes
            units = [labels + offset for labels, offset in zip(found, offsets, strict=True)]
            return np.concatenate(units), min(int(sizes.max()), _MOST_EXPECTED)
    return np.arange(len(words)), 1


def _group_vectors(corpus: Corpus, counts: Sparse, groups: Ints) -> Sparse:
    """Unit tf-idf vectors of groups of sentences; the root keeps one name from ruling a group."""
    totals = membership(groups, groups.max() + 1) @ counts
    return unit_rows(with_entries(totals, np.sqrt(totals.data) * corpus.idf[totals.indices]))


def _lengths(corpus: Corpus, rows: Ints) -> Ints:
    return np.diff(run_starts(corpus.document[rows]), append=len(rows))
