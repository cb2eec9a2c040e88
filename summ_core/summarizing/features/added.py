"""Our own features that need no pretrained model. docs/results.md shows what each one buys."""

import re
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from summ_core.summarizing.features.catalogue import Family, query_feature, sentence_feature
from summ_core.summarizing.query.reading import OFFSETS, Query, spread
from summ_core.support.arrays import Bools, Floats, Ints, column_sums, divide, scale_to_one, sum_by
from summ_core.text.corpus import Corpus

_DECAY_AFTER = np.where(OFFSETS > 0, np.exp(-OFFSETS / 8), 0)
_QUESTIONS_IN_TALK = 0.08  # of the sentences; meetings have more, and articles hardly any
_LENGTH_OFFSET = 3  # words; without it a density would favour the shortest sentences
_ENOUGH_PAIRS = 3  # that no other sentence has
_DIGIT = re.compile(r"\d")


@query_feature(
    "How much of the question it holds, however long it is.",
    Family.ADDED,
    title="Share of the question",
)
def query_coverage(corpus: Corpus, query: Query) -> Floats:
    return query.overlap


@query_feature(
    "Has pairs of words as the question has them, rare pairs counting most.",
    Family.ADDED,
    title="The question's phrases",
)
def query_phrases(corpus: Corpus, query: Query) -> Floats:
    held = corpus.bigrams[:, corpus.pairs_in(query.text)]
    rarity = 1 - np.log(column_sums(held)) / np.log(len(corpus) + 1)
    return np.asarray(np.minimum(held @ rarity / _ENOUGH_PAIRS, 1))


@query_feature(
    "Has parts of the question's words, as in compounds.",
    Family.ADDED,
    title="Parts of the question's words",
)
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


@query_feature(
    "In a conversation, follows a mention of the question's subject, as a reply does.",
    Family.ADDED,
    title="Replies in a conversation",
)
def replies_to_it(corpus: Corpus, query: Query) -> Floats:
    asking = sum_by(corpus.document, corpus.asking, len(corpus.documents))
    in_talk = np.minimum(divide(asking, corpus.document_sizes) / _QUESTIONS_IN_TALK, 1)[
        corpus.document
    ]
    return np.asarray(in_talk * scale_to_one(spread(corpus, query.overlap**2, _DECAY_AFTER)))


@query_feature(
    "With no question, comes early in its document and has words that the whole set uses.",
    Family.ADDED,
    title="A good opening, with no question",
)
def lead_unasked(corpus: Corpus, query: Query) -> Floats:
    """Position alone would favour the anecdote with which a feature article opens."""
    if query.matched or query.unknown:
        return np.zeros(len(corpus))
    typical = scale_to_one(corpus.vectors @ column_sums(corpus.document_vectors))
    return np.asarray(typical / np.sqrt(corpus.place_from_lead))


@sentence_feature("Has a figure: a count, a date or a result.", Family.ADDED)
def has_a_number(corpus: Corpus) -> list[bool]:
    return [_DIGIT.search(text) is not None for text in corpus.texts]


@sentence_feature(
    "Leans on the sentence before: He…, But…, When this happens…",
    Family.ADDED,
    title="Leans on the sentence before",
)
def dangling(corpus: Corpus) -> Bools:
    return corpus.dangling


@sentence_feature("Is a heading, a question, a scrap, or a pointer to a section.", Family.ADDED)
def states_nothing(corpus: Corpus) -> Bools:
    return corpus.states_nothing


def _runs_of_letters(words: Sequence[str]) -> tuple[Ints, Ints]:
    """Each run of four letters as one number, and its word. A word's ends count as letters."""
    lines = " " + " \n ".join(words) + " "
    units = np.frombuffer(lines.encode("utf-16-le"), "<u2").astype(np.int64)
    runs = units[:-3] << 48 | units[1:-2] << 32 | units[2:-1] << 16 | units[3:]
    word = np.append(0, np.cumsum(units == ord("\n")))
    inside = word[:-4] == word[4:]
    return runs[inside], word[:-4][inside]
