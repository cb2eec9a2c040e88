"""The greedy rule that all methods share: add the best sentence that fits, until none is left."""

from collections.abc import Callable, Sequence

import numpy as np

from summ_core.arrays import Bools, Floats
from summ_core.request import Request
from summ_core.selection.barriers import REPEAT, Barrier, Rules
from summ_core.selection.draft import Draft, Similarity
from summ_core.selection.record import Recorder, Selection
from summ_core.settings.catalogue import KEEP, WORDS

_PADDING_RANK = 10  # times the number chosen; a sentence ranked lower than this is padding

Merit = Callable[[Sequence[int], Bools], Floats]
"""Given the rows chosen and the rows allowed, how good each sentence is as the next one."""


def fixed(scores: Floats) -> Merit:
    """For scores that do not depend on what has been chosen."""
    return lambda chosen, allowed: scores


def select(
    request: Request,
    merit: Merit,
    *,
    similarity: Similarity | None = None,
    th_sem: float = 1.0,
    document_cost: float = 0.0,
    scores: Floats | None = None,
) -> Selection:
    """`th_sem` bounds the `similarity` to any chosen sentence.

    A sentence's merit falls by `document_cost` for each word chosen from its document. Given
    `scores`, a summary that is full ends rather than take a weak sentence for being short.
    """
    draft = Draft(request.corpus, request.settings[WORDS], similarity)
    rules = Rules(request.corpus, request.settings, th_sem)
    record = Recorder(draft, rules)
    _add_kept(request, draft, rules, record)
    while True:
        barriers = rules.barriers(draft)
        allowed = draft.unchosen & (barriers == Barrier.NONE)
        if not allowed.any():
            break
        merits = merit(draft.rows, allowed) - document_cost * draft.quoted_words()
        best = int(np.flatnonzero(allowed)[merits[allowed].argmax()])
        if scores is not None and rules.filters and _is_padding(draft, scores, best):
            break
        record.won(best, merits, allowed, barriers)
        draft.add(best)
    return record.finish(barriers, document_cost)


def _add_kept(request: Request, draft: Draft, rules: Rules, record: Recorder) -> None:
    corpus = request.corpus
    for row in dict.fromkeys(corpus.row_at(*place) for place in request.settings[KEEP]):
        if corpus.lengths[row] > draft.left:
            record.too_long_to_keep(row)
        elif not rules.rejected[row] and draft.by_wording.value[row] <= REPEAT:
            record.kept(row)
            draft.add(row)


def _is_padding(draft: Draft, scores: Floats, row: int) -> bool:
    if draft.is_short:
        return False
    return bool(np.sum(scores > scores[row]) > _PADDING_RANK * len(draft.rows))
