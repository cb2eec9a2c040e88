"""Features beyond the papers': for relevance by words, and for content."""

from collections.abc import Sequence

import numpy as np
from genre import longness, narrative
from scipy import sparse

from summ_core.arrays import (
    Floats,
    Ints,
    Sparse,
    column_sums,
    divide,
    entry_rows,
    membership,
    scale_to_one,
    shares,
    sum_by,
)
from summ_core.features.catalogue import Family, query_feature, sentence_feature
from summ_core.graph import CosineGraph
from summ_core.query.reading import DECAY, OFFSETS, Query, spread
from summ_core.text.corpus import Corpus

_WITH_QUERY = (Family.ADDED, Family.ADDED)
_BOTH = (Family.ADDED, Family.ADDED)

_DECAY_AFTER = np.where(OFFSETS > 0, DECAY, 0)
_JUMP, _WALK_STEPS = 0.3, 8  # after so many steps, under 6% of the walkers have yet to jump
_LENGTH_OFFSET = 3  # words; without it a density would favour the shortest sentences
_ENOUGH_PAIRS = 3  # that no other sentence has


@query_feature("The query's words occur in it or close by.", *_WITH_QUERY)
def query_nearby(corpus: Corpus, query: Query) -> Floats:
    return query.nearby


@query_feature("Follows sentences that match the query, as an answer does.", *_WITH_QUERY)
def query_before(corpus: Corpus, query: Query) -> Floats:
    return _after_matches(corpus, query)


@query_feature("Its document has little to do with the query.", *_WITH_QUERY)
def off_topic(corpus: Corpus, query: Query) -> Floats:
    return np.asarray((1 - np.sqrt(query.on_topic)) ** 2)


@sentence_feature("Comes from a short document.", *_BOTH)
def document_brevity(corpus: Corpus) -> Floats:
    return scale_to_one(corpus.document_sizes[corpus.document] ** -0.5)


@query_feature("A walk from the query over similar sentences often reaches it.", *_WITH_QUERY)
def centrality(corpus: Corpus, query: Query) -> Floats:
    landing = shares(query.on_topic**2 * query.cosine + 1e-9)
    return scale_to_one(np.sqrt(CosineGraph(corpus.vectors).walk(landing, _JUMP, _WALK_STEPS)))


@query_feature("Shares word pairs with other relevant sentences.", *_BOTH)
def shared_phrases(corpus: Corpus, query: Query) -> Floats:
    return _shared_pairs(corpus, query)


@sentence_feature("Is dense in word pairs that the set repeats.", *_BOTH)
def recurring_phrases(corpus: Corpus) -> Floats:
    return _recurring_pairs(corpus)


@sentence_feature("Few of its words are function words.", Family.ADDED)
def content_words(corpus: Corpus) -> Floats:
    return np.minimum(divide(corpus.term_totals, corpus.lengths), 1)


@query_feature("How much of the query it holds, rare words counting most.", *_WITH_QUERY)
def query_coverage(corpus: Corpus, query: Query) -> Floats:
    """Not scaled by the best sentence: where none holds much of the query, it says little."""
    return _coverage(corpus, query)


@query_feature("How much of the query its paragraph holds.", *_WITH_QUERY)
def query_in_paragraph(corpus: Corpus, query: Query) -> Floats:
    members = membership(corpus.paragraph, corpus.paragraph[-1] + 1)
    return _share_of_query(corpus, query, (members @ query.matches).sign())[corpus.paragraph]


@query_feature("Has pairs of words as the query has them, rare pairs counting most.", *_WITH_QUERY)
def query_phrases(corpus: Corpus, query: Query) -> Floats:
    held = corpus.bigrams[:, corpus.pairs_in(query.text)]
    rarity = 1 - np.log(column_sums(held)) / np.log(len(corpus) + 1)
    return np.asarray(np.minimum(held @ rarity / _ENOUGH_PAIRS, 1))


@query_feature("Shares words with the sentences that match the query.", *_WITH_QUERY)
def query_echo(corpus: Corpus, query: Query) -> Floats:
    """The walkers who came by an edge, so it finds an answer that has no word of the query."""
    landing = shares(query.cosine + 1e-9)
    arrived = CosineGraph(corpus.vectors).walk(landing, _JUMP, _WALK_STEPS) - _JUMP * landing
    return scale_to_one(np.sqrt(np.maximum(arrived, 0)))


@query_feature("Has parts of the query's words, as in compounds.", *_WITH_QUERY)
def query_word_parts(corpus: Corpus, query: Query) -> Floats:
    """The idf² of each run of letters that it shares with the query, over √words."""
    wanted = np.unique(_runs_of_letters([*query.matched, *query.unknown])[0])
    runs, terms = _runs_of_letters(corpus.spellings)
    shared = np.isin(runs, wanted)
    places = terms[shared], wanted.searchsorted(runs[shared])
    in_terms = sparse.csr_array(
        (np.ones(shared.sum()), places), (len(corpus.spellings), len(wanted))
    )
    held = (corpus.counts @ in_terms).sign()
    total = held @ np.log((len(corpus) + 1) / np.maximum(column_sums(held), 1)) ** 2
    return scale_to_one(total / np.sqrt(corpus.term_totals + _LENGTH_OFFSET))


@sentence_feature("Is in the first paragraph of a short document.", *_BOTH)
def opening(corpus: Corpus) -> Floats:
    return np.where(corpus.paragraph == corpus.paragraph[corpus.lead], 1 - longness(corpus), 0)


@query_feature("With no query, comes early in its document.", *_BOTH)
def lead_unasked(corpus: Corpus, query: Query) -> Floats:
    return np.asarray((not query.matched and not query.unknown) / np.sqrt(corpus.place_from_lead))


@query_feature("In a transcript or a story, goes on from a match.", *_WITH_QUERY)
def narrative_answer(corpus: Corpus, query: Query) -> Floats:
    return _after_matches(corpus, query) * narrative(corpus)


@query_feature("In a transcript or a story, uses the phrases that recur.", *_BOTH)
def narrative_phrases(corpus: Corpus, query: Query) -> Floats:
    if not (weight := narrative(corpus)).any():
        return weight
    return (_shared_pairs(corpus, query) + _recurring_pairs(corpus)) / 2 * weight


@query_feature("In a transcript or a story, echoes the query, as a question does.", *_WITH_QUERY)
def narrative_echo(corpus: Corpus, query: Query) -> Floats:
    return _coverage(corpus, query) * narrative(corpus)


def _runs_of_letters(words: Sequence[str]) -> tuple[Ints, Ints]:
    """Each run of four letters as one number, and its word. A word's ends count as letters."""
    lines = " " + " \n ".join(words) + " "
    units = np.frombuffer(lines.encode("utf-16-le"), "<u2").astype(np.int64)
    runs = units[:-3] << 48 | units[1:-2] << 32 | units[2:-1] << 16 | units[3:]
    word = np.append(0, np.cumsum(units == ord("\n")))
    inside = word[:-4] == word[4:]
    return runs[inside], word[:-4][inside]


def _coverage(corpus: Corpus, query: Query) -> Floats:
    held = _share_of_query(corpus, query, query.matches)
    return (held + held**2) / 2


def _share_of_query(corpus: Corpus, query: Query, matches: Sparse) -> Floats:
    """Of its idf, for each row of matches of its terms. A word that no document has is rarest."""
    idf = corpus.idf[query.terms]
    whole = idf.sum() + len(query.unknown) * np.log(len(corpus) + 1)
    return divide(matches @ idf, whole)


def _after_matches(corpus: Corpus, query: Query) -> Floats:
    return scale_to_one(spread(corpus, query.overlap, _DECAY_AFTER))


def _shared_pairs(corpus: Corpus, query: Query) -> Floats:
    """Σ over a sentence's word pairs of √(relevance of the other sentences that have the pair)."""
    pairs, rows = corpus.bigrams, entry_rows(corpus.bigrams)
    own = query.relevance[rows]
    others = np.maximum(sum_by(pairs.indices, own)[pairs.indices] - own, 0)
    shared = sum_by(rows, np.sqrt(others), len(corpus))
    return scale_to_one(shared / (corpus.lengths + _LENGTH_OFFSET))


def _recurring_pairs(corpus: Corpus) -> Floats:
    """What ICSI knows: a pair that the sources repeat is one that a summary will use."""
    holders = column_sums(corpus.bigrams)
    worth = np.where(holders > 1, np.sqrt(holders), 0)
    return scale_to_one(corpus.bigrams @ worth / (corpus.lengths + _LENGTH_OFFSET))
