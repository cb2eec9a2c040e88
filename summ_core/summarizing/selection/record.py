"""The record of a selection, from which every explanation is read."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from summ_core.summarizing.selection.barriers import Barrier, Rules
from summ_core.summarizing.selection.draft import Draft, Similarity
from summ_core.support.arrays import Bools, Floats, Ints


class Pick(NamedTuple):
    row: int
    merit: float
    words_left: int  # before this step
    threshold: float  # Th_sem in force
    kept: bool = False  # by the user
    runner_up: int | None = None
    runner_up_merit: float = -math.inf


class NearMisses(NamedTuple):
    """For each sentence, the first step that it would have won but for a barrier, or its closest.

    For one that never competed, it is the first step at which a barrier kept it from doing so.
    """

    step: Ints
    margin: Floats  # the winner's merit less its own; infinite if it never competed
    barrier: Ints
    rival: Ints  # the chosen sentence that it was too like
    likeness: Floats


@dataclass(frozen=True, eq=False)
class Selection:
    steps: tuple[Pick, ...]
    misses: NearMisses
    notes: tuple[str, ...]  # any rule that was relaxed, and why a short summary is short
    repeat_limit: float  # of the likeness in a `Barrier.REPEAT`
    similarity: Similarity | None  # the measure that Th_sem bounds

    @property
    def rows(self) -> list[int]:
        """In the order of choosing."""
        return [step.row for step in self.steps]


class Recorder:
    """Told of each choice just before it joins the draft. It decides nothing."""

    def __init__(self, draft: Draft, rules: Rules) -> None:
        self._draft, self._rules, size = draft, rules, len(draft.corpus)
        self._steps: list[Pick] = []
        self._notes: list[str] = []
        self._was_allowed = np.zeros(size, dtype=bool)
        step, barrier, rival = np.zeros((3, size), dtype=np.int64)
        self._misses = NearMisses(step, np.full(size, np.inf), barrier, rival, np.zeros(size))

    def kept(self, row: int) -> None:
        self._steps.append(Pick(row, math.inf, self._draft.left, self._rules.threshold, kept=True))

    def too_long_to_keep(self, row: int) -> None:
        opening = " ".join(self._draft.corpus.texts[row].split()[:6])
        self._notes.append(f"A kept sentence does not fit in the length: {opening}…")

    def won(self, row: int, merits: Floats, allowed: Bools, barriers: Ints) -> None:
        misses, margins, in_turn = self._misses, merits[row] - merits, np.isfinite(merits)
        self._was_allowed |= allowed
        closer = np.where(allowed, in_turn & (margins <= misses.margin), margins < 0)
        # Of those that were ahead and did not fit, one would have won. The rest were behind it.
        unfit = (barriers == Barrier.TOO_LONG) | (barriers == Barrier.LEAVES_GAP)
        unfit &= self._draft.unchosen
        closer &= ~unfit | (merits == merits.max(where=unfit, initial=merits.min()))
        self._note_misses(closer & (misses.margin >= 0), margins, barriers)
        self._note_misses(in_turn & ~allowed & self._unaccounted, misses.margin, barriers)

        others = np.where(allowed, merits, -np.inf)
        others[row] = -np.inf
        second = int(others.argmax())
        self._steps.append(
            Pick(
                row,
                float(merits[row]),
                self._draft.left,
                self._rules.threshold,
                runner_up=second if np.isfinite(others[second]) else None,
                runner_up_merit=float(others[second]),
            )
        )

    def finish(self, barriers: Ints) -> Selection:
        draft, rules, notes = self._draft, self._rules, self._notes
        self._note_misses(self._unaccounted & ~self._was_allowed, self._misses.margin, barriers)
        if rules.filters_gave_way:
            notes.append("Short or similar sentences were let in, as no others fitted.")
        if rules.threshold > rules.th_sem:
            notes.append(
                f"Too few sentences passed Th_sem = {rules.th_sem:g}, "
                f"so it was raised step by step to {rules.threshold:.2f} to fill the summary."
            )
        if draft.is_short:
            reason = _why_short(barriers, rules.th_sem)
            notes.append(f"Stopped at {draft.words - draft.left} of {draft.words} words: {reason}.")
        distinct = tuple(dict.fromkeys(notes))
        return Selection(
            tuple(self._steps), self._misses, distinct, draft.repeats.limit, draft.similarity
        )

    @property
    def _unaccounted(self) -> Bools:
        return np.asarray(np.isinf(self._misses.margin) & (self._misses.barrier == Barrier.NONE))

    def _note_misses(self, noted: Bools, margins: Floats, barriers: Ints) -> None:
        misses, wording, topics = self._misses, self._draft.by_repeats, self._draft.by_th_sem
        rows = np.flatnonzero(noted)
        misses.step[rows], misses.margin[rows] = len(self._steps), margins[rows]
        misses.barrier[rows] = barriers[rows]
        repeats = barriers[rows] == Barrier.REPEAT
        misses.rival[rows] = np.where(repeats, wording.row[rows], topics.row[rows])
        misses.likeness[rows] = np.where(repeats, wording.value[rows], topics.value[rows])


def _why_short(barriers: Ints, th_sem: float) -> str:
    if Barrier.SIMILAR in barriers:
        return f"every sentence that fits is too like a chosen one for Th_sem = {th_sem:g}"
    if Barrier.TOO_LONG in barriers:
        return "every other candidate is too long for what is left"
    if Barrier.REJECTED in barriers:
        return "the other candidates were rejected or left out"
    return "the documents have no other sentence with something new"
