"""How documents of any number and length are cut into a few strips of blocks."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from summ_core.pipeline.quotation import quote, where_in_it
from summ_core.summarizing.features.meaning import query_cosines
from summ_core.summarizing.request import Request
from summ_core.support.arrays import Floats, Ints, scale_to_one
from summ_core.text.corpus import Corpus

BLOCKS = 60  # the most in a strip, so that one can still be clicked
_STRIPS, _MOST_STRIPS = 11, 30  # the second when the summaries quote from so many documents


class Strip(NamedTuple):
    label: str
    rows: Ints  # in order
    is_rest: bool = False  # all the documents that have no strip of their own

    def blocks(self, nearness: Floats) -> Ints:
        """The sentence that stands for each block: of those in it, the nearest the question."""
        if len(self.rows) <= BLOCKS:
            return self.rows
        block = np.arange(len(self.rows)) * BLOCKS // len(self.rows)
        near, starts = nearness[self.rows], np.searchsorted(block, np.arange(BLOCKS))
        best = np.flatnonzero(near == np.maximum.reduceat(near, starts)[block])
        return self.rows[best[np.searchsorted(best, starts)]]


def nearness_of(request: Request) -> Floats:
    """From 0, for the farther half of the sentences, to 1. It is all 0 with no question."""
    cosines = query_cosines(request)
    if cosines is None:
        cosines = request.query.cosine
    return scale_to_one(np.maximum(cosines - np.median(cosines), 0))


def strips_of(corpus: Corpus, quoted: Sequence[int], nearness: Floats) -> list[Strip]:
    """A few long documents take several strips each. Of many, the rest share the last strip."""
    held = np.flatnonzero(corpus.document_sizes)
    if len(held) <= _STRIPS + 1:
        size = max(BLOCKS, -(-len(corpus) // max(_STRIPS - len(held), 1)))
        return [strip for number in held.tolist() for strip in _of_document(corpus, number, size)]
    first = [*dict.fromkeys(corpus.document[list(quoted)].tolist())][:_MOST_STRIPS]
    best = np.maximum.reduceat(nearness, np.searchsorted(corpus.document, held))
    nearest = held[np.argsort(-best, kind="stable")[:_STRIPS]].tolist()
    shown = sorted([*dict.fromkeys([*first, *nearest])][: max(len(first), _STRIPS)])
    strips = [strip for number in shown for strip in _of_document(corpus, number, len(corpus))]
    if others := len(held) - len(shown):
        label = f"{others:,} other document{'s' * (others > 1)}"
        strips.append(Strip(label, np.flatnonzero(~np.isin(corpus.document, shown)), True))
    return strips


def _of_document(corpus: Corpus, number: int, size: int) -> list[Strip]:
    document, whole = corpus.documents[number], corpus.rows_of(number)
    first, *later = np.array_split(np.arange(whole.start, whole.stop), -(-len(whole) // size))

    def label(row: int) -> str:
        place = where_in_it(quote(corpus, row, 0)) or f"sentence {corpus.position[row] + 1:,}"
        return f"… from {place}"

    return [Strip(document.title or document.name, first), *(Strip(label(r[0]), r) for r in later)]
