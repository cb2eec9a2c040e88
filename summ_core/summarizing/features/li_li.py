"""The eight features of Li and Li's §4.2."""

import numpy as np

from summ_core.summarizing.features.catalogue import Family, query_feature, sentence_feature
from summ_core.summarizing.query.reading import Query
from summ_core.support.arrays import (
    Bools,
    Floats,
    column_sums,
    divide,
    entry_rows,
    kept_apart,
    rank_in_run,
    row_sums,
    run_starts,
    scale_to_one,
    shares,
    sum_by,
)
from summ_core.text.corpus import Corpus

_EDGE_COSINE = 0.1  # two sentences this alike are joined in the degree graph, as in LexRank
_DEGREE_BLOCK = 200  # sentences; degrees are counted within blocks, which keeps the work linear
_LONG = 50  # words; a sentence that is longer still is no better


@query_feature(
    "Has the question's words, rare ones counting most: the tf-idf cosine.",
    Family.LI_LI,
    Family.ADDED,
    title="The question's words",
)
def query_cosine(corpus: Corpus, query: Query) -> Floats:
    return query.cosine


@sentence_feature("Resembles more of its document than its two neighbours do.", Family.LI_LI)
def local_degree(corpus: Corpus) -> Bools:
    """The paper's Local Inner-document Degree Order."""
    block = np.cumsum(corpus.position % _DEGREE_BLOCK == 0)
    apart = kept_apart(corpus.vectors, block)
    cosines = apart @ apart.T
    degree = sum_by(entry_rows(cosines), cosines.data > _EDGE_COSINE, len(corpus))
    before, after = np.roll(degree, 1), np.roll(degree, -1)
    starts = run_starts(corpus.document)
    before[starts] = after[starts - 1] = 0
    return np.asarray((degree >= before) & (degree >= after) & (degree > 1))


@sentence_feature("Has a word that recurs in its document and is in no other.", Family.LI_LI)
def document_word(corpus: Corpus) -> Bools:
    documents = np.bincount(corpus.document_counts.indices)
    specific = (documents == 1) & (column_sums(corpus.counts) > 1)
    return np.asarray(corpus.counts @ specific > 0)


@sentence_feature("How common its words are in the whole set.", Family.LI_LI)
def unigram_probability(corpus: Corpus) -> Floats:
    counts = corpus.counts
    return scale_to_one(divide(counts @ shares(column_sums(counts)), corpus.term_totals))


@sentence_feature("Comes early in its document.", Family.LI_LI, Family.ADDED)
def position(corpus: Corpus) -> Floats:
    return 1 / np.sqrt(corpus.place_from_lead)


@sentence_feature("Comes early in its paragraph.", Family.LI_LI)
def paragraph_position(corpus: Corpus) -> Floats:
    return 1 / (1 + rank_in_run(corpus.paragraph))


@sentence_feature(f"Is long, up to {_LONG} words.", Family.LI_LI, Family.ADDED)
def length(corpus: Corpus) -> Floats:
    return np.minimum(corpus.lengths / _LONG, 1)


@sentence_feature("How common its word pairs are in the whole set.", Family.LI_LI)
def bigram_frequency(corpus: Corpus) -> Floats:
    pairs = corpus.bigrams
    return scale_to_one(divide(pairs @ np.log(column_sums(pairs)), row_sums(pairs)))
