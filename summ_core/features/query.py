"""The query as stems of the corpus, and the features that depend on it."""

from dataclasses import dataclass

import numpy as np

from summ_core.arrays import (
    Floats,
    Ints,
    Sparse,
    entry_rows,
    scale_to_one,
    shares,
    sum_by,
    unit,
)
from summ_core.features.documents import document_match
from summ_core.text.corpus import Corpus
from summ_core.text.terms import stems_of

# These frame a request ("Describe the discussion of…") and do not name its subject.
_FRAMING = "describe discuss discussion explain happen please summarise summarize summary talk tell"
_FRAMING_STEMS = frozenset(stems_of([*_FRAMING.split(), "think"]))

_REACH = 24  # sentences over which a match is felt
_DECAY = np.exp(-np.abs(np.arange(-_REACH, _REACH + 1)) / 4)
_DECAY_AFTER = _DECAY * (np.arange(-_REACH, _REACH + 1) > 0)
_RESTART = 0.3
_WALK_STEPS = 8


@dataclass(frozen=True, eq=False)
class Query:
    text: str
    terms: Ints  # columns of the stems that the corpus has
    matched: dict[str, int]  # each word that the corpus has, and in how many sentences
    unknown: tuple[str, ...]  # words that no document has
    barely_addressed: bool  # no document has half of the words
    relevance: Floats  # of each sentence, summing to 1; uniform when no word matches
    features: dict[str, Floats]


def read_query(corpus: Corpus, text: str) -> Query:
    stems = corpus.stems_in(text)
    stems = {word: stem for word, stem in stems.items() if stem not in _FRAMING_STEMS} or stems
    known = {corpus.vocabulary[stem] for stem in stems.values() if stem in corpus.vocabulary}
    terms = np.array(sorted(known), dtype=np.int64)

    idf = corpus.idf[terms]
    matches = corpus.counts[:, terms].sign()
    overlap = scale_to_one(matches @ idf)
    nearby = scale_to_one(_saturated_spread(corpus, matches, idf))
    on_topic = document_match(corpus, terms)[corpus.document]
    cosine = scale_to_one(corpus.vectors[:, terms] @ unit(idf))
    relevance = shares(on_topic**2 * (overlap + nearby + on_topic / 2) ** 4 + 1e-9)
    walk = _walk(corpus.vectors, shares(on_topic**2 * cosine + 1e-9))
    features = {
        "query_cosine": cosine,
        "query_nearby": nearby,
        "query_before": scale_to_one(_spread(corpus, overlap, _DECAY_AFTER)),
        "off_topic": (1 - np.sqrt(on_topic)) ** 2,
        "centrality": scale_to_one(np.sqrt(walk)),
        "shared_phrases": scale_to_one(_shared(corpus.bigrams, relevance) / (corpus.lengths + 3)),
    }
    unknown = tuple(word for word, stem in stems.items() if stem not in corpus.vocabulary)
    holders = dict(zip(terms.tolist(), matches.sum(axis=0).astype(int).tolist(), strict=True))
    matched = {w: holders[corpus.vocabulary[stem]] for w, stem in stems.items() if w not in unknown}
    most_in_one = corpus.document_counts[:, terms].sign().sum(axis=1).max()
    barely = bool(2 * most_in_one < len(set(stems.values())))
    return Query(text, terms, matched, unknown, barely, relevance, features)


def _spread(corpus: Corpus, values: Floats, kernel: Floats) -> Floats:
    """Each value spread over its neighbours; gaps keep it inside its own document."""
    places = np.arange(len(corpus)) + _REACH * corpus.document
    line = np.zeros(places[-1] + 1)
    line[places] = values
    return np.asarray(np.convolve(line, kernel)[places + _REACH], dtype=np.float64)


def _saturated_spread(corpus: Corpus, matches: Sparse, idf: Floats) -> Floats:
    """Σ idf · n / (n + 1), n being a term's count nearby: many terms beat one repeated."""
    total = np.zeros(len(corpus))
    for weight, column in zip(idf, matches.T.tocsr(), strict=True):
        near = _spread(corpus, column.toarray(), _DECAY)
        total += weight * near / (near + 1)
    return total


def _walk(vectors: Sparse, restart: Floats) -> Floats:
    """A random walk with restarts on the cosine graph X Xᵀ − I, which is never built."""
    own = (vectors * vectors).sum(axis=1)
    degree = np.maximum(vectors @ vectors.sum(axis=0) - own, 1e-3)
    rank = restart
    for _ in range(_WALK_STEPS):
        sent = rank / degree
        received = np.maximum(vectors @ (sent @ vectors) - sent * own, 0)
        rank = _RESTART * restart + (1 - _RESTART) * received
    return rank


def _shared(bigrams: Sparse, relevance: Floats) -> Floats:
    """Σ over a sentence's word pairs of √(relevance of the other sentences that have the pair)."""
    rows = entry_rows(bigrams)
    others = np.maximum((relevance @ bigrams)[bigrams.indices] - relevance[rows], 0)
    return sum_by(rows, np.sqrt(others), len(relevance))
