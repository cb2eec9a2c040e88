"""Features beyond the papers': for relevance, for content, and for readability."""

import re

import numpy as np

from summ_core.arrays import Bools, Floats, divide, entry_rows, scale_to_one, shares, sum_by
from summ_core.features.catalogue import Family, query_feature, sentence_feature
from summ_core.graph import CosineGraph
from summ_core.query.reading import DECAY, REACH, Query, spread
from summ_core.text.corpus import Corpus
from summ_core.text.form import is_question

_WITH_QUERY = (Family.SSLDA_ADDED, Family.HMM_QUERY)
_BOTH = (Family.SSLDA_ADDED, Family.HMM_ADDED)

_DECAY_AFTER = np.where(np.arange(-REACH, REACH + 1) > 0, DECAY, 0)
_JUMP, _WALK_STEPS = 0.3, 8  # after so many steps, under 6% of the walkers have yet to jump
_LENGTH_OFFSET = 3  # words; without it a density would favour the shortest sentences
_FIRST_PERSON = re.compile(r"[IMm](?<!\w.)(?:(?<=I)|(?<=m)e|(?<!I)y)\b")  # I, me, my or My


@query_feature("The query's words occur in it or close by.", *_WITH_QUERY, prior=0.15)
def query_nearby(corpus: Corpus, query: Query) -> Floats:
    return query.nearby


@query_feature("Follows sentences that match the query, as an answer does.", *_WITH_QUERY)
def query_before(corpus: Corpus, query: Query) -> Floats:
    return scale_to_one(spread(corpus, query.overlap, _DECAY_AFTER))


@query_feature("Its document has little to do with the query.", *_WITH_QUERY, prior=-0.2)
def off_topic(corpus: Corpus, query: Query) -> Floats:
    return np.asarray((1 - np.sqrt(query.on_topic)) ** 2)


@sentence_feature("Comes from a short document.", *_BOTH)
def document_brevity(corpus: Corpus) -> Floats:
    return scale_to_one(corpus.document_sizes[corpus.document] ** -0.5)


@query_feature("A walk from the query over similar sentences often reaches it.", *_WITH_QUERY)
def centrality(corpus: Corpus, query: Query) -> Floats:
    landing = shares(query.on_topic**2 * query.cosine + 1e-9)
    return scale_to_one(np.sqrt(CosineGraph(corpus.vectors).walk(landing, _JUMP, _WALK_STEPS)))


@query_feature("Shares word pairs with other relevant sentences.", *_BOTH, prior=0.25)
def shared_phrases(corpus: Corpus, query: Query) -> Floats:
    """Σ over a sentence's word pairs of √(relevance of the other sentences that have the pair)."""
    pairs, rows = corpus.bigrams, entry_rows(corpus.bigrams)
    others = np.maximum((query.relevance @ pairs)[pairs.indices] - query.relevance[rows], 0)
    shared = sum_by(rows, np.sqrt(others), len(corpus))
    return scale_to_one(shared / (corpus.lengths + _LENGTH_OFFSET))


@sentence_feature("Is dense in word pairs that the set repeats.", *_BOTH, prior=0.25)
def recurring_phrases(corpus: Corpus) -> Floats:
    """What ICSI knows: a pair that the sources repeat is one that a summary will use."""
    holders = corpus.bigrams.sum(axis=0)
    worth = np.where(holders > 1, np.sqrt(holders), 0)
    return scale_to_one(corpus.bigrams @ worth / (corpus.lengths + _LENGTH_OFFSET))


@sentence_feature("Few of its words are function words.", Family.SSLDA_ADDED, prior=0.1)
def content_words(corpus: Corpus) -> Floats:
    return np.minimum(divide(corpus.term_totals, corpus.lengths), 1)


@sentence_feature("Says I, me or my.", *_BOTH)
def first_person(corpus: Corpus) -> list[bool]:
    return [bool(_FIRST_PERSON.search(text)) for text in corpus.texts]


@sentence_feature("Is a question.", *_BOTH, prior=-0.4)
def question(corpus: Corpus) -> list[bool]:
    return [is_question(text) for text in corpus.texts]


@sentence_feature("Is a heading, or lacks a beginning or an end.", *_BOTH, prior=-1.2)
def fragment(corpus: Corpus) -> Bools:
    return corpus.fragment


@sentence_feature("Leans on the sentence before: He…, But…, she said.", *_BOTH, prior=-0.33)
def dangling(corpus: Corpus) -> Bools:
    return corpus.dangling
