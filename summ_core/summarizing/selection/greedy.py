"""The greedy rule that all methods share: add the best sentence that fits, until none is left."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.barriers import NEAR_REPEAT, Barrier, Rules
from summ_core.summarizing.selection.draft import REPEAT, Draft, Repeats, Similarity
from summ_core.summarizing.selection.record import Recorder, Selection
from summ_core.summarizing.settings.catalogue import KEEP, WORDS
from summ_core.support.arrays import Bools, Floats
from summ_core.text.corpus import Corpus

CLEAR_LEAD = 1.5  # in log odds: a sentence over four times as likely to be wanted
_PADDING_RANK = 8  # times the number chosen; a sentence ranked lower than this is padding

Merit = Callable[[Sequence[int], Bools], Floats]
"""Given the rows chosen and the rows allowed, how good each sentence is as the next one."""


def fixed(scores: Floats) -> Merit:
    """For scores that do not depend on what has been chosen."""
    return lambda chosen, allowed: scores


def near_repeats(corpus: Corpus) -> Repeats:
    return Repeats(corpus.cosines, NEAR_REPEAT)


def select(
    request: Request,
    merit: Merit,
    *,
    repeats: Repeats | None = None,
    similarity: Similarity | None = None,
    th_sem: float = 1.0,
    highest_th_sem: float = 1.0,
    scores: Floats | None = None,
    clear_lead: float = math.inf,
) -> Selection:
    """`th_sem` bounds the `similarity` to any chosen sentence, and is raised at need.

    Given `scores`, a summary that is full ends rather than take a weak sentence for being short.
    A sentence that scores `clear_lead` above the best that would fill the length is chosen even
    though it leaves a gap.
    """
    repeats = repeats or near_repeats(request.corpus)
    draft = Draft(request.work, request.settings[WORDS], repeats, similarity)
    rules = Rules(request.corpus, request.settings, th_sem, highest_th_sem)
    record = Recorder(draft, rules)
    _add_kept(request, draft, rules, record)
    while True:
        barriers = rules.barriers(draft)
        allowed = draft.unchosen & (barriers == Barrier.NONE)
        if not allowed.any():
            break
        merits = merit(draft.rows, allowed)
        best = _best(merits, allowed)
        if scores is not None:
            answers = (barriers == Barrier.LEAVES_GAP) & (scores > scores[best] + clear_lead)
            if answers.any():
                barriers[answers], allowed = Barrier.NONE, allowed | answers
                merits = merit(draft.rows, allowed)
                best = _best(merits, allowed)
        if scores is not None and rules.filters and _is_padding(draft, scores, best):
            break
        record.won(best, merits, allowed, barriers)
        draft.add(best)
    return record.finish(barriers)


def _best(merits: Floats, allowed: Bools) -> int:
    return int(np.flatnonzero(allowed)[merits[allowed].argmax()])


def _add_kept(request: Request, draft: Draft, rules: Rules, record: Recorder) -> None:
    corpus = request.corpus
    for row in dict.fromkeys(corpus.row_at(*place) for place in request.settings[KEEP]):
        if corpus.lengths[row] > draft.left:
            record.too_long_to_keep(row)
        elif not rules.rejected[row] and draft.by_repeats.value[row] <= REPEAT:
            record.kept(row)
            draft.add(row)


def _is_padding(draft: Draft, scores: Floats, row: int) -> bool:
    if draft.is_short:
        return False
    return bool(np.sum(scores > scores[row]) > _PADDING_RANK * len(draft.rows))
