"""Whether the documents address the query at all. A summary is made either way.

The limits were chosen on the train and dev splits, by also putting each question to another set.
"""

import re

import numpy as np

from summ_core.features.meaning import query_cosines
from summ_core.query.reading import Query
from summ_core.request import Request
from summ_core.text.corpus import Corpus
from summ_core.text.terms import words_of

_LEAST_COSINE = 0.3  # the mean of the three nearest sentences
_LEAST_FOR_A_STRANGER = 0.42  # the same, if the query names someone whom no document names
_ALONE = 0.1  # how much nearer one sentence must be to count alone, as it must in a tiny set
_SMALL_AND_LARGE, _CHANCE = (200, 4000), 0.06  # sentences, and what the limits rise by between
_LEAST_KNOWN = 0.35  # by words: the share of the query's idf that the documents have
_NAME = re.compile(r"(?<=[\w,] )[A-Z]\w+")


def is_weak_match(request: Request) -> bool:
    query = request.query
    if (asked := query_cosines(request)) is not None:
        least = _LEAST_FOR_A_STRANGER if _has_stranger(query) else _LEAST_COSINE
        return _nearness(asked) < least + _by_chance(len(request.corpus))
    return bool(query.unknown) and _known_share(request.corpus, query) < _LEAST_KNOWN


def _nearness(asked) -> float:
    nearest = np.sort(asked)[-3:]
    return float(max(nearest.mean(), nearest[-1] - _ALONE))


def _by_chance(sentences: int) -> float:
    """The more sentences there are, the nearer the nearest is to any question at all."""
    return float(np.interp(np.log(sentences), np.log(_SMALL_AND_LARGE), (0, _CHANCE)))


def _has_stranger(query: Query) -> bool:
    names = words_of(" ".join(_NAME.findall(query.text)))
    return any(word.removesuffix("'s") in names for word in query.unknown)


def _known_share(corpus: Corpus, query: Query) -> float:
    known = corpus.idf[query.terms].sum()
    return float(known / (known + len(query.unknown) * np.log(len(corpus) + 1)))
