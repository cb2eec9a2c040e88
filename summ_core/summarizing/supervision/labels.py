"""Sentence labels from −2 to +2: the user's own, or derived from facts or references."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from summ_core.reading.clusters import Fact, Label, Stretch
from summ_core.summarizing.selection.barriers import eligible
from summ_core.support.arrays import Bools, Floats, Ints
from summ_core.support.errors import InputError
from summ_core.text.corpus import Corpus
from summ_core.text.terms import stems_of, words_of

_BAND = 2  # sentences labelled +2, and as many again +1 and 0
_LENGTH_OFFSET = 8  # words; without it the shortest sentences win by luck
_ALSO_WORTH = 0.2  # against 1 for each key fact that a sentence tells
_TEMPTING_SHARE = 0.5
_MOST_OF_A_LABEL = 40  # Eq. 10 is a mean, which a sample estimates well


class Labels(NamedTuple):
    rows: Ints
    values: Ints
    worth: Floats | None = None
    """Of every sentence, where the labels judge them all: how much a summary should want it."""


def labels_as_given(corpus: Corpus, given: Sequence[Label]) -> Labels:
    """Each label goes to the sentences that its text overlaps, white space aside."""
    names = [document.name for document in corpus.documents]
    values: dict[int, int] = {}
    for label in given:
        if label.document not in names:
            raise InputError(f'a label names the unknown document "{label.document}"')
        rows = np.flatnonzero(corpus.document == names.index(label.document))
        squeezed = ["".join(corpus.texts[row].split()) for row in rows]
        wanted = "".join(label.text.split())
        start = "".join(squeezed).find(wanted) if wanted else -1
        if start < 0:
            raise InputError(f'a labelled text is not in "{label.document}": {label.text[:60]}')
        ends = np.cumsum([len(text) for text in squeezed])
        first, last = np.searchsorted(ends, [start, start + len(wanted) - 1], side="right")
        values |= dict.fromkeys(rows[first : last + 1].tolist(), label.value)
    return Labels(np.array(list(values)), np.array(list(values.values())))


def labels_from_references(corpus: Corpus, references: Sequence[str], relevance: Floats) -> Labels:
    """Rank sentences by reference bigrams per word: the best are +2, then +1, then 0."""
    rows = np.flatnonzero(eligible(corpus))
    wanted = [_bigrams(reference) for reference in references]
    found = (_bigrams(corpus.texts[row]) for row in rows)
    hits = np.array([sum((pairs & each).total() for each in wanted) for pairs in found])
    if len(rows) < 4 or not hits.any():
        raise InputError("too few sentences share a word pair with the references")
    density = np.zeros(len(corpus))
    density[rows] = hits / (corpus.lengths[rows] + _LENGTH_OFFSET)
    ranked = rows[np.argsort(-density[rows], kind="stable")]
    band = max(1, min(_BAND, len(rows) // 10))
    density[ranked[3 * band :]] = 0
    return _with_the_rest(np.split(ranked[: 3 * band], 3), ranked[3 * band :], relevance, density)


def labels_from_facts(
    corpus: Corpus, facts: Sequence[Fact], also: Sequence[Stretch], relevance: Floats
) -> Labels:
    """A sentence that tells a key fact is +2, and another on the question +1."""
    telling = np.array([_rows_at(corpus, fact.places) for fact in facts])
    key = telling.any(axis=0)
    if not key.any():
        raise InputError("no sentence holds a place of its facts")
    related = _rows_at(corpus, also) & ~key
    worth = np.where(related, _ALSO_WORTH, telling.sum(axis=0))
    best = [np.flatnonzero(key), np.flatnonzero(related), np.zeros(0, dtype=np.int64)]
    return _with_the_rest(best, np.flatnonzero(eligible(corpus) & (worth == 0)), relevance, worth)


def _rows_at(corpus: Corpus, places: Sequence[Stretch]) -> Bools:
    """The sentences that hold most of a place, or lie mostly inside one."""
    found = np.zeros(len(corpus), dtype=bool)
    starts, ends = corpus.spans.T
    for name, start, end in places:
        shared = np.minimum(ends, end) - np.maximum(starts, start)
        most = 2 * shared > np.minimum(ends - starts, end - start)
        found |= most & (corpus.document == corpus.number_of(name))
    return found


def _with_the_rest(best: Sequence[Ints], rest: Ints, relevance: Floats, worth: Floats) -> Labels:
    """`best` are the rows for +2, +1 and 0. The rest are −1, except those that look most relevant.

    They are the mistakes that a summarizer is tempted to make, and get −2.
    """
    rest = rest[np.argsort(-relevance[rest], kind="stable")]
    tempting = max(1, int(_TEMPTING_SHARE * len(rest)))
    groups = [*best, _thinned(rest[tempting:]), _thinned(rest[:tempting])]
    values = np.repeat([2, 1, 0, -1, -2], [len(group) for group in groups])
    return Labels(np.concatenate(groups), values, worth)


def _bigrams(text: str) -> Counter[tuple[str, str]]:
    return Counter(pairwise(stems_of(words_of(text))))


def _thinned(rows: Ints) -> Ints:
    return rows[:: len(rows) // _MOST_OF_A_LABEL + 1]
