"""Ways into many documents beside the summary: their best passages, a search, and a topic."""

import unicodedata

import numpy as np

from summ_core.pipeline.result import Result
from summ_core.support.arrays import Ints, run_starts
from summ_core.text.corpus import Corpus


def best_of_each_document(summary: Result) -> list[int]:
    """Each document's best sentence that the user has not rejected, the best of them first."""
    corpus, scores = summary.corpus, summary.run.scores
    order = np.lexsort((-scores, summary.ruled_out, corpus.document))
    best = order[run_starts(corpus.document[order])]
    return [int(row) for row in best[np.argsort(-scores[best], kind="stable")]]


def rows_with(corpus: Corpus, phrase: str) -> list[int]:
    """The sentences that hold a phrase, capitals, accents and white space aside."""
    wanted = _plain(phrase)
    return [row for row, text in enumerate(corpus.texts) if wanted and wanted in _plain(text)]


def more_like(summary: Result, groups: Ints, row: int, most: int) -> list[int]:
    """The best sentences of one's topic or theme that the summary does not have."""
    rows = np.setdiff1d(
        np.flatnonzero((groups == groups[row]) & ~summary.ruled_out), [row, *summary.rows]
    )
    return [int(each) for each in rows[np.argsort(-summary.run.scores[rows], kind="stable")][:most]]


def _plain(text: str) -> str:
    text = " ".join(text.casefold().split())
    if text.isascii():
        return text
    spelled_out = unicodedata.normalize("NFKD", text.replace("’", "'"))
    return "".join(char for char in spelled_out if not unicodedata.combining(char))
