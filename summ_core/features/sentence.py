"""Features that need no query. Each lies between 0 and 1."""

import re

import numpy as np

from summ_core.arrays import (
    Floats,
    Ints,
    divide,
    entry_rows,
    kept_apart,
    rank_in_run,
    rows_summed_by,
    run_starts,
    scale_to_one,
    shares,
    sum_by,
    unit,
)
from summ_core.text.corpus import Corpus
from summ_core.text.form import is_fragment, is_question

_EDGE_COSINE = 0.1  # two sentences this alike are joined in the degree graph
_DEGREE_BLOCK = 200  # sentences; degrees are counted within blocks, which keeps the work linear
_FIRST_PERSON = re.compile(r"[IMm](?<!\w.)(?:(?<=I)|(?<=m)e|(?<!I)y)\b")  # I, me, my or My


def sentence_features(corpus: Corpus) -> dict[str, Floats]:
    counts, texts = corpus.counts, corpus.texts
    fragment = np.array([is_fragment(text) for text in texts])
    lead = _lead_rows(corpus, fragment)
    position = np.maximum(np.arange(len(corpus)) - lead, 0) + 1
    holders = corpus.bigrams.sum(axis=0)
    columns = {
        "local_degree": _local_degree(corpus),
        "document_word": counts @ _document_words(corpus) > 0,
        "unigram_probability": scale_to_one(
            divide(counts @ shares(counts.sum(axis=0)), corpus.term_totals)
        ),
        "position": 1 / np.sqrt(position),
        "paragraph_position": 1 / (1 + rank_in_run(corpus.paragraph)),
        "length": np.minimum(corpus.lengths / 50, 1),
        "bigram_frequency": scale_to_one(
            divide(corpus.bigrams @ np.log(holders), corpus.bigrams.sum(axis=1))
        ),
        "document_brevity": scale_to_one(corpus.document_sizes[corpus.document] ** -0.5),
        # What ICSI knows: a pair that the sources repeat is one that a summary will use.
        "recurring_phrases": scale_to_one(
            corpus.bigrams @ (np.sqrt(holders) * (holders > 1)) / (corpus.lengths + 3)
        ),
        "content_words": np.minimum(divide(corpus.term_totals, corpus.lengths), 1),
        "first_person": [bool(_FIRST_PERSON.search(text)) for text in texts],
        "question": [is_question(text) for text in texts],
        "fragment": fragment,
        "dangling": corpus.dangling,
        "inverse_position": 1 / position,
        "lead_cosine": (corpus.vectors * corpus.vectors[lead]).sum(axis=1),
        "mass": scale_to_one(corpus.tfidf.sum(axis=1)),
    }
    return {name: np.asarray(column, dtype=np.float64) for name, column in columns.items()}


def theme_centroid(corpus: Corpus, themes: Ints) -> Floats:
    """Each sentence's cosine with the mean of its theme's sentences."""
    vectors = corpus.vectors
    sums = rows_summed_by(themes, vectors, themes.max() + 1)
    rows = entry_rows(vectors)
    products = vectors.data * unit(sums)[themes[rows], vectors.indices]
    return sum_by(rows, products, len(corpus))


def _lead_rows(corpus: Corpus, fragment: Floats) -> Ints:
    """The row of the first sentence of each sentence's document, a headline passed over."""
    first = np.arange(len(corpus)) - corpus.position
    has_headline = fragment[first] * (corpus.document_sizes[corpus.document] > 1)
    return np.asarray(first + has_headline, dtype=np.int64)


def _document_words(corpus: Corpus) -> Floats:
    documents = corpus.document_counts.sign().sum(axis=0)
    return np.asarray((documents == 1) & (corpus.counts.sum(axis=0) > 1), dtype=np.float64)


def _local_degree(corpus: Corpus) -> Floats:
    """Li and Li's Local Inner-document Degree Order."""
    block = np.cumsum(corpus.position % _DEGREE_BLOCK == 0)
    apart = kept_apart(corpus.vectors, block)
    degree = (apart @ apart.T > _EDGE_COSINE).sum(axis=1)
    before, after = np.roll(degree, 1), np.roll(degree, -1)
    starts = run_starts(corpus.document)
    before[starts] = after[starts - 1] = 0
    return np.asarray((degree >= before) & (degree >= after) & (degree > 1), dtype=np.float64)
