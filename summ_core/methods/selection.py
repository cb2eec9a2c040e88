"""Greedy selection within a word budget, shared by all methods."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from summ_core.arrays import Bools, Floats, Ints
from summ_core.settings import Settings, is_on
from summ_core.text.corpus import Corpus

SHORTEST = 5  # words
FILL = 0.85  # of the budget
NEAR_REPEAT = 0.6  # tf-idf cosine
_REPEAT = 1 - 1e-9
_RELAX_STEP = 0.05

Merit = Callable[[Sequence[int], Bools], Floats]
"""Given the rows chosen and the rows allowed, how good each sentence is as the next one."""


@dataclass(frozen=True)
class Step:
    row: int
    merit: float
    runner_up: int | None


@dataclass(frozen=True)
class Selection:
    steps: tuple[Step, ...]
    notes: tuple[str, ...]  # any rule that was relaxed, and why a short summary is short

    @property
    def rows(self) -> list[int]:
        return [step.row for step in self.steps]


def eligible(corpus: Corpus) -> Bools:
    return (corpus.lengths >= SHORTEST) & (corpus.term_totals > 0)


def select(
    corpus: Corpus,
    settings: Settings,
    merit: Merit,
    similarity: Callable[[int], Floats] | None = None,
    th_sem: float = 1.0,
) -> Selection:
    """Add the best sentence that fits until none is left. `th_sem` bounds `similarity`."""
    fill, strict = is_on("fill_budget", settings), is_on("filters", settings)
    left, spare = settings.words, settings.words - math.ceil(FILL * settings.words)
    wording, meaning = np.zeros(len(corpus)), np.zeros(len(corpus))  # nearest chosen sentence
    steps: list[Step] = []
    notes: list[str] = []
    threshold = th_sem
    while True:
        unsaid = (corpus.term_totals > 0) & (wording < _REPEAT)
        fitting = unsaid & (corpus.lengths <= left)
        pool = fitting & eligible(corpus) & (wording <= NEAR_REPEAT) if strict else fitting
        must_go_on = not steps or (fill and left > spare)
        if must_go_on and not pool.any() and fitting.any():
            pool = fitting
            notes.append("Short or similar sentences were let in, as no others fitted.")
        if fill:
            pool = pool & _keeps_fill_in_reach(corpus.lengths, pool, left, spare)
        while must_go_on and pool.any() and meaning[pool].min() > threshold:
            threshold = min(threshold + _RELAX_STEP, 1.0)
        allowed = pool & (meaning <= threshold)
        if not allowed.any():
            break
        steps.append(_best(merit([step.row for step in steps], allowed), allowed))
        row = steps[-1].row
        left -= int(corpus.lengths[row])
        wording = np.maximum(wording, corpus.cosines(row))
        if similarity is not None:
            meaning = np.maximum(meaning, np.minimum(similarity(row), 1))

    if threshold > th_sem:
        notes.append(
            f"Too few sentences passed Th_sem = {th_sem:g}, "
            f"so it was raised step by step to {threshold:.2f} to fill the summary."
        )
    if left > spare:
        reason = _why_short(unsaid, fitting, pool, th_sem)
        notes.append(f"Stopped at {settings.words - left} of {settings.words} words: {reason}.")
    return Selection(tuple(steps), tuple(dict.fromkeys(notes)))


def _best(merits: Floats, allowed: Bools) -> Step:
    rows = np.flatnonzero(allowed)
    best = int(rows[merits[rows].argmax()])
    others = rows[rows != best]
    runner_up = int(others[merits[others].argmax()]) if len(others) else None
    return Step(best, float(merits[best]), runner_up)


def _why_short(unsaid: Bools, fitting: Bools, pool: Bools, th_sem: float) -> str:
    if pool.any():
        return f"every sentence that still fits is too like a chosen one for Th_sem = {th_sem:g}"
    if fitting.any():
        return "only very short sentences and near-repeats still fit"
    if unsaid.any():
        return "every other sentence is too long for what is left"
    return "the documents have no other sentence with something new"


def _keeps_fill_in_reach(lengths: Ints, pool: Bools, left: int, spare: int) -> Bools:
    """Which sentences leave a gap that others can close; all of them, if none does."""
    stock = np.bincount(lengths[pool], minlength=1)
    if left <= spare or spare >= len(stock) - 1:  # then no gap is too small to matter
        return pool
    good = [size for size in np.flatnonzero(stock) if _can_fill(stock, int(size), left, spare)]
    return np.isin(lengths, good) if good else pool


def _can_fill(stock: Ints, taken: int, left: int, spare: int) -> bool:
    """Subset sum over sentence lengths: bit n of `sums` says that n words can be made."""
    sums, within, enough = 1 << taken, (2 << left) - 1, left - spare
    for size in np.flatnonzero(stock[: left - taken + 1]).tolist():
        for _ in range(min(stock[size] - (size == taken), left // size)):
            sums = (sums | sums << size) & within
        if sums >> enough:
            break
    return bool(sums >> enough)
