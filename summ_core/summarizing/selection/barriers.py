"""What keeps a sentence from being the next one chosen, and when those rules give way."""

from enum import IntEnum

import numpy as np

from summ_core.summarizing.selection.budget import keeps_fill_in_reach
from summ_core.summarizing.selection.draft import REPEAT, Draft
from summ_core.summarizing.settings.catalogue import KEEP, REJECT, WITHOUT
from summ_core.summarizing.settings.switches import FILTERS
from summ_core.summarizing.settings.values import Settings
from summ_core.support.arrays import Bools, Ints
from summ_core.text.corpus import Corpus
from summ_core.text.differences import wording

SHORTEST = 5  # words; shorter sentences seldom state a fact
NEAR_REPEAT = 0.6  # tf-idf cosine, unless the method has a measure of its own
_RELAX_STEP = 0.05  # of Th_sem


class Barrier(IntEnum):
    """Where several apply, the first is the one recorded."""

    NONE = 0
    REJECTED = 1
    INELIGIBLE = 2
    REPEAT = 3
    TOO_LONG = 4
    SIMILAR = 5
    LEAVES_GAP = 6


def eligible(corpus: Corpus) -> Bools:
    return (corpus.lengths >= SHORTEST) & (corpus.term_totals > 0)


def copies(corpus: Corpus, row: int) -> list[int]:
    """The sentence itself, and every other of the same words and signs."""
    others = [r for r in np.flatnonzero(corpus.cosines(row) > REPEAT).tolist() if r != row]
    said = wording(corpus.statement(row)) if others else None
    return sorted([row, *(r for r in others if wording(corpus.statement(r)) == said)])


def ruled_out(corpus: Corpus, settings: Settings) -> Bools:
    """What the user said of a sentence itself outranks what they said of a copy or its document."""
    kept, rejected = ([corpus.row_at(*at) for at in settings[each]] for each in (KEEP, REJECT))
    barred = np.isin(corpus.document, [*map(corpus.number_of, settings[WITHOUT])])
    barred[[copy for row in rejected for copy in copies(corpus, row)]] = True
    barred[kept], barred[rejected] = False, True
    return barred


class Rules:
    """The rules of one selection. They give way only if the summary would stay short."""

    def __init__(self, corpus: Corpus, settings: Settings, th_sem: float, highest: float) -> None:
        self.filters = settings.is_on(FILTERS)
        self.rejected = ruled_out(corpus, settings)
        self.th_sem = th_sem  # as asked for
        self.threshold = th_sem  # as it stands
        self.highest = highest  # to which it may be raised
        self.filters_gave_way = False

    def barriers(self, draft: Draft) -> Ints:
        """What bars each sentence now."""
        must_go_on = not draft.rows or (self.filters and draft.is_short)
        barriers = self._basic(draft, self.filters)
        if must_go_on and self.filters and barriers.all():
            barriers = self._without_filters(draft, barriers)
        free, likeness = barriers == Barrier.NONE, draft.by_th_sem.value
        if must_go_on and free.any():
            self._raise_threshold_to(likeness[free].min())
        barriers[free & (likeness > self.threshold)] = Barrier.SIMILAR
        if self.filters and draft.rows:  # the best of all never gives way to a fuller summary
            free = barriers == Barrier.NONE
            fillable = keeps_fill_in_reach(draft.corpus.lengths, free, draft.left, draft.spare)
            barriers[free & ~fillable] = Barrier.LEAVES_GAP
        return barriers

    def _basic(self, draft: Draft, filters: bool) -> Ints:
        corpus = draft.corpus
        rules = {
            Barrier.REJECTED: self.rejected,
            Barrier.INELIGIBLE: ~eligible(corpus) if filters else corpus.term_totals == 0,
            Barrier.REPEAT: draft.by_repeats.value
            > (draft.repeats.limit if filters else draft.repeats.utmost),
            Barrier.TOO_LONG: corpus.lengths > draft.left,
        }
        barriers = np.zeros(len(corpus), dtype=np.int64)
        for barrier, barred in reversed(rules.items()):
            barriers[barred] = barrier
        return barriers

    def _without_filters(self, draft: Draft, filtered: Ints) -> Ints:
        """The barriers with the filters lifted, if that lets any sentence in."""
        unfiltered = self._basic(draft, filters=False)
        if unfiltered.all():
            return filtered
        self.filters_gave_way = True
        return unfiltered

    def _raise_threshold_to(self, likeness: float) -> None:
        while self.threshold < likeness <= self.highest:
            self.threshold = min(self.threshold + _RELAX_STEP, self.highest)
