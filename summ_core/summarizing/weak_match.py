"""Whether the documents address the query at all. A summary is made either way.

A question that names no subject, such as "What went wrong?", can be put to any documents. The
limits were chosen on the train splits, by also putting each question to another set.
"""

import numpy as np

from summ_core.meaning.vectors import vectors_of
from summ_core.summarizing.query.reading import QUERIES_REMEMBERED, Query
from summ_core.summarizing.request import Request
from summ_core.summarizing.space import MeaningSpace
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Floats, unit
from summ_core.text.corpus import Corpus
from summ_core.text.terms import stems_of

# The encoder tells which of these two kinds any other word is nearer to.
_ABOUT_ANYTHING = """summary details outcome explanation opinion purpose recommendation issues
findings importance causes conclusion"""
_SUBJECTS = (
    "animal vehicle disease building weather sport food machine city profession disaster country"
)
_CONCRETE = 0.02  # how much nearer to the second a word must be to name a subject
_CONCRETE_MULTILINGUAL = -0.03  # by that encoder; its limit for the question came out the same
_MAIN = 0.52  # the cosine with the question, from which a subject is its main one
_LEAST_FOR_A_WORD = 0.37  # the cosine of an absent subject with its nearest sentence
_LEAST_COSINE = 0.3  # of the question: the mean of the three nearest sentences
_ALONE = 0.1  # how much nearer one sentence must be to count alone, as it must in a tiny set
_SMALL_AND_LARGE, _CHANCE = (200, 4000), 0.06  # sentences, and what the limits rise by between
_LEAST_KNOWN = 0.35  # by words: the share of the query's idf that the documents have


def is_weak_match(request: Request) -> bool:
    query, space = request.query, request.query_space
    if not query.matched and not query.unknown:
        return False
    if isinstance(space, MeaningSpace):
        return _is_weak_by_meaning(request.work, space, query)
    return _is_weak_by_words(request.corpus, query)


@remembered(QUERIES_REMEMBERED)
def _is_weak_by_meaning(work: Workspace, space: MeaningSpace, query: Query) -> bool:
    """If the documents have nothing like its main subject, or nothing like the whole of it."""
    words = [*query.matched, *query.unknown]
    vectors, asked = vectors_of(space.encoder, words), vectors_of(space.encoder, [query.text])[0]
    abstract, concrete = (
        unit(vectors_of(space.encoder, each.split()).mean(axis=0))
        for each in (_ABOUT_ANYTHING, _SUBJECTS)
    )
    least = _CONCRETE_MULTILINGUAL if space.multilingual else _CONCRETE
    subjects, chance = vectors @ (concrete - abstract) > least, _by_chance(len(work.corpus))
    unknown = () if space.multilingual else query.unknown  # in another language all would be
    absent = vectors[subjects & (vectors @ asked > _MAIN) & np.isin(words, unknown)]
    if any(space.cosines(vector).max() < _LEAST_FOR_A_WORD + chance for vector in absent):
        return True
    return bool(subjects.any()) and _nearness(space.cosines(asked)) < _LEAST_COSINE + chance


def _nearness(cosines: Floats) -> float:
    nearest = np.sort(cosines)[-3:]
    return float(max(nearest.mean(), nearest[-1] - _ALONE))


def _by_chance(sentences: int) -> float:
    """The more sentences there are, the nearer the nearest is to any question at all."""
    return float(np.interp(np.log(sentences), np.log(_SMALL_AND_LARGE), (0, _CHANCE)))


def _is_weak_by_words(corpus: Corpus, query: Query) -> bool:
    abstract = stems_of(_ABOUT_ANYTHING.split())
    absent = sum(stem not in abstract for stem in stems_of(list(query.unknown)))
    known = corpus.idf[query.terms].sum()
    return bool(known < _LEAST_KNOWN * (known + absent * np.log(len(corpus) + 1)))
