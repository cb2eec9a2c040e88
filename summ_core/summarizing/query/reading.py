"""The query as stems of the corpus, and how well each sentence matches them."""

from dataclasses import dataclass

import numpy as np

from summ_core.summarizing.query.documents import document_match
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import (
    Floats,
    Ints,
    Sparse,
    column_sums,
    dense_row,
    scale_to_one,
    shares,
    sum_by,
    unit,
)
from summ_core.text.corpus import Corpus
from summ_core.text.terms import stems_of

# These frame a request ("Describe the discussion of…") and do not name its subject.
_FRAMING = "describe discuss discussion explain happen please summarise summarize summary talk tell"
_FRAMING_STEMS = frozenset(stems_of([*_FRAMING.split(), "think"]))
# With no other word, these ask for a general summary: "Give me the main points".
_GIST = "give main key important point idea overview gist document text article"
_GIST_STEMS = frozenset(stems_of(_GIST.split()))

REACH = 24  # sentences over which a match is felt: beyond it the decay is under 0.3%
OFFSETS = np.arange(-REACH, REACH + 1)
DECAY = np.exp(-np.abs(OFFSETS) / 4)
QUERIES_REMEMBERED = 4  # the one on screen, the empty one, and a step or two back


@dataclass(frozen=True, eq=False)
class Query:
    """Each array has a value from 0 to 1 for every sentence."""

    text: str
    terms: Ints  # columns of the stems that the corpus has
    matched: dict[str, int]  # each word that the corpus has, and in how many sentences
    unknown: tuple[str, ...]  # words that no sentence has
    barely_addressed: bool  # no document has half of the words
    cosine: Floats  # of tf-idf vectors
    overlap: Floats  # the idf of the query's words that the sentence has
    nearby: Floats  # the same over its neighbours
    on_topic: Floats  # its document's match
    relevance: Floats  # all of these, summing to 1; uniform when no word matches


@remembered(QUERIES_REMEMBERED)
def read_query(work: Workspace, text: str) -> Query:
    corpus = work.corpus
    stems = corpus.stems_in(text)
    stems = {word: stem for word, stem in stems.items() if stem not in _FRAMING_STEMS}
    if _GIST_STEMS.issuperset(stems.values()):
        stems = {}
    known = {corpus.vocabulary[stem] for stem in stems.values() if stem in corpus.vocabulary}
    terms = np.array(sorted(known), dtype=np.int64)

    idf = corpus.idf[terms]
    matches = corpus.counts[:, terms].sign()
    overlap = scale_to_one(matches @ idf)
    nearby = scale_to_one(_saturated_spread(corpus, matches, idf))
    on_topic = document_match(corpus, terms)[corpus.document]
    cosine = scale_to_one(corpus.vectors @ sum_by(terms, unit(idf), len(corpus.vocabulary)))
    relevance = shares(on_topic**2 * (overlap + nearby + on_topic / 2) ** 4 + 1e-9)
    unknown = tuple(word for word, stem in stems.items() if stem not in corpus.vocabulary)
    holders = dict(zip(terms.tolist(), column_sums(matches).astype(int).tolist(), strict=True))
    matched = {w: holders[corpus.vocabulary[stem]] for w, stem in stems.items() if w not in unknown}
    most_in_one = np.diff(corpus.document_counts[:, terms].indptr).max()
    barely = bool(2 * most_in_one < len(set(stems.values())))
    return Query(
        text, terms, matched, unknown, barely, cosine, overlap, nearby, on_topic, relevance
    )


def spread(corpus: Corpus, values: Floats, kernel: Floats) -> Floats:
    """Each value spread over its neighbours; gaps keep it inside its own document."""
    places = np.arange(len(corpus)) + REACH * corpus.document
    line = np.zeros(places[-1] + 1)
    line[places] = values
    return np.asarray(np.convolve(line, kernel)[places + REACH], dtype=np.float64)


def _saturated_spread(corpus: Corpus, matches: Sparse, idf: Floats) -> Floats:
    """Σ idf · n / (n + 1), n being a term's count nearby: many terms beat one repeated."""
    total = np.zeros(len(corpus))
    by_term = matches.T.tocsr()
    for term, weight in enumerate(idf):
        near = spread(corpus, dense_row(by_term, term), DECAY)
        total += weight * near / (near + 1)
    return total
