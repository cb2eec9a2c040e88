"""Stories and themes of a corpus: MKM twice, then one HMM for each story."""

from dataclasses import dataclass

import numpy as np

from summ_core.arrays import Floats, Ints, Sparse, membership, run_starts, unit_rows
from summ_core.models.hmm import HmmOptions, Training, train
from summ_core.models.mkm import centroids, modified_kmeans
from summ_core.models.passages import find_passages
from summ_core.text.corpus import Corpus
from summ_core.text.form import is_dangling

_MOST_EXPECTED = 40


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
    clusters: int  # that MKM found
    training: Training
    theme_of_state: Ints  # themes are numbered through all stories, the largest of each first


@dataclass(frozen=True, eq=False)
class ThemeFit:
    stories: tuple[Story, ...]
    story_centroids: Floats
    theme: Ints  # of each sentence

    @property
    def count(self) -> int:
        return sum(len(story.theme_of_state) for story in self.stories)


def fit_themes(corpus: Corpus, options: ThemeOptions) -> ThemeFit:
    documents = _group_vectors(corpus, corpus.counts, corpus.document)
    story_of_document = modified_kmeans(documents, options.stories).labels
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
    return ThemeFit(tuple(stories), centroids(documents, story_of_document), theme)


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
    if options.passages:
        units, expected = _passages(corpus, rows, at_least=options.themes or 1)
    else:
        units, expected = np.unique(corpus.paragraph[rows], return_inverse=True)[1], 1
    counts = corpus.counts[rows]
    clustering = modified_kmeans(_group_vectors(corpus, counts, units), options.themes, expected)
    start = clustering.labels[units]

    terms = np.unique(counts.indices).astype(np.int64)
    vectors = corpus.vectors[rows][:, terms]
    lengths = _lengths(corpus, rows)
    training = train(counts[:, terms], vectors, lengths, start, options.hmm, options.viterbi)
    sizes = np.bincount(training.path, minlength=len(training.model.initial))
    ranks = np.argsort(np.argsort(-sizes, kind="stable"))
    return Story(rows, terms, int(start.max()) + 1, training, first_theme + ranks)


def _passages(corpus: Corpus, rows: Ints, at_least: int) -> tuple[Ints, int]:
    """A passage number for each row, and the most passages that one document has."""
    dangling = np.array([is_dangling(corpus.texts[row]) for row in rows])
    documents = np.split(np.arange(len(rows)), run_starts(corpus.document[rows])[1:])
    counts = corpus.counts[rows]
    for eagerness in (1, 1.5, 2, 3, 5, 10, 30):
        found = [find_passages(counts[part], dangling[part], eagerness) for part in documents]
        sizes = np.array([labels[-1] + 1 for labels in found])
        if sizes.sum() >= at_least:
            offsets = np.cumsum(sizes) - sizes
            units = [labels + offset for labels, offset in zip(found, offsets, strict=True)]
            return np.concatenate(units), min(int(sizes.max()), _MOST_EXPECTED)
    return np.arange(len(rows)), 1


def _group_vectors(corpus: Corpus, counts: Sparse, groups: Ints) -> Sparse:
    """Unit tf-idf vectors of groups of sentences; the root keeps one name from ruling a group."""
    totals = membership(groups, groups.max() + 1) @ counts
    return unit_rows(totals.sqrt() * corpus.idf)


def _lengths(corpus: Corpus, rows: Ints) -> Ints:
    return np.diff(run_starts(corpus.document[rows]), append=len(rows))
