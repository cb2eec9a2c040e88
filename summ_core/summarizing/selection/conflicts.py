"""Sentences that look like repeats and are not: they differ in a negation, a number or a date."""

import numpy as np

from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.text.corpus import Corpus
from summ_core.text.differences import are_alike, differ

_LEAST_COSINE, _MOST_READ = 0.3, 20  # of the sentences that are looked at, the nearest first


@remembered(64)
def conflicts_with(work: Workspace, row: int) -> list[int]:
    """The nearest first."""
    corpus = work.corpus
    cosines, own = corpus.cosines(row), _terms(corpus, row)
    near = np.flatnonzero(cosines > _LEAST_COSINE)
    distinct: dict[str, list[int]] = {}  # so that many copies cannot crowd a conflict out
    for other in near[np.argsort(-cosines[near], kind="stable")].tolist():
        if len(distinct) < _MOST_READ or corpus.statement(other) in distinct:
            distinct.setdefault(corpus.statement(other), []).append(other)
    found, said = [], corpus.statement(row)
    for text, rows in distinct.items():
        is_alike = text != said and are_alike(own, _terms(corpus, rows[0]))
        if is_alike and differ(said, text, corpus.languages[corpus.document[row]]):
            found += rows
    return found


def disputing(work: Workspace, row: int) -> list[int]:
    """Those of its conflicts that are worth a reader's notice.

    Writers seldom dispute themselves. Within one document, a like sentence with another number is
    nearly always about another thing, unless its words are all the same.
    """
    corpus = work.corpus
    return [
        other
        for other in conflicts_with(work, row)
        if corpus.document[other] != corpus.document[row]
        or _terms(corpus, other) == _terms(corpus, row)
    ]


def _terms(corpus: Corpus, row: int) -> set[int]:
    terms = corpus.counts.indices[slice(*corpus.counts.indptr[row : row + 2])].tolist()
    return {term for term in terms if not corpus.spellings[term][0].isdigit()}
