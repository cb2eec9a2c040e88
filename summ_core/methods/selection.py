"""Greedy selection within a word budget, shared by all methods, with its reasons recorded."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from summ_core.arrays import Bools, Floats, Ints, sum_by
from summ_core.methods.budget import keeps_fill_in_reach
from summ_core.settings import Settings, is_on
from summ_core.text.corpus import Corpus

SHORTEST = 5  # words
FILL = 0.85  # of the budget
NEAR_REPEAT = 0.6  # tf-idf cosine
_REPEAT = 1 - 1e-9
_RELAX_STEP = 0.05
_PADDING_RANK = 10  # times the number chosen; a sentence ranked lower than this is padding

Merit = Callable[[Sequence[int], Bools], Floats]
"""Given the rows chosen and the rows allowed, how good each sentence is as the next one."""


class Bar(IntEnum):
    """What kept a sentence from being a candidate."""

    NONE = 0
    REJECTED = 1
    INELIGIBLE = 2
    REPEAT = 3
    SIMILAR = 4
    TOO_LONG = 5
    LEAVES_GAP = 6


@dataclass(frozen=True)
class Step:
    row: int
    merit: float
    words_left: int  # before this step
    threshold: float  # Th_sem in force
    kept: bool = False  # by the user
    runner_up: int | None = None
    runner_up_merit: float = -math.inf


@dataclass(frozen=True, eq=False)
class Chances:
    """For each sentence, the first step it would have won but for a bar, or else its closest."""

    step: Ints
    margin: Floats  # the winner's merit less its own; infinite if it never had a turn
    bar: Ints
    rival: Ints  # the chosen sentence that it was too like
    likeness: Floats


@dataclass(frozen=True, eq=False)
class Selection:
    steps: tuple[Step, ...]
    chances: Chances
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
    *,
    similarity: Callable[[int], Floats] | None = None,
    th_sem: float = 1.0,
    breadth: float = 0.0,
    scores: Floats | None = None,
) -> Selection:
    """Add the best sentence that fits until none is left.

    `th_sem` bounds `similarity` to any chosen sentence. A sentence's merit falls by `breadth`
    for each word chosen from its document. Given `scores`, a summary that is nearly full
    ends rather than take a weak sentence only because it is short.
    """
    draft = _Draft(corpus, settings, similarity, th_sem)
    breadth *= is_on("breadth", settings)
    for row in dict.fromkeys(corpus.row_at(*place) for place in settings.keep):
        draft.keep(row)
    while True:
        bars = draft.bars()
        allowed = draft.unchosen & (bars == Bar.NONE)
        if not allowed.any():
            return draft.finish(bars)
        chosen = [step.row for step in draft.steps]
        quoted = sum_by(corpus.document[chosen], corpus.lengths[chosen], len(corpus.documents))
        merits = merit(chosen, allowed) - breadth * quoted[corpus.document]
        if scores is not None and draft.would_be_padding(scores, merits, allowed):
            return draft.finish(bars)
        draft.add_best(merits, allowed, bars)


class _Nearest:
    """Each sentence's most similar chosen sentence."""

    def __init__(self, sentences: int, similarity: Callable[[int], Floats] | None) -> None:
        self.value, self.row = np.zeros(sentences), np.zeros(sentences, dtype=np.int64)
        self._similarity = similarity

    def add(self, row: int) -> None:
        if self._similarity is not None:
            values = np.minimum(self._similarity(row), 1)
            self.row[values > self.value] = row
            self.value = np.maximum(self.value, values)


class _Draft:
    """A summary in the making."""

    def __init__(
        self,
        corpus: Corpus,
        settings: Settings,
        similarity: Callable[[int], Floats] | None,
        th_sem: float,
    ) -> None:
        self.corpus, self.settings, size = corpus, settings, len(corpus)
        self.steps: list[Step] = []
        self.notes: list[str] = []
        self.unchosen = np.ones(size, dtype=bool)
        self.competed = np.zeros(size, dtype=bool)
        self.left = settings.words
        self.spare = settings.words - math.ceil(FILL * settings.words)
        self.th_sem = self.threshold = th_sem
        self.wording, self.meaning = _Nearest(size, corpus.cosines), _Nearest(size, similarity)
        self.rejected = np.isin(corpus.document, [*map(corpus.number_of, settings.without)])
        self.rejected[[corpus.row_at(*place) for place in settings.reject]] = True
        step, bar, rival = np.zeros((3, size), dtype=np.int64)
        self.chances = Chances(step, np.full(size, np.inf), bar, rival, np.zeros(size))

    def bars(self) -> Ints:
        """What bars each sentence now. Rules give way only if the summary would stay short."""
        fill, strict = is_on("fill_budget", self.settings), is_on("filters", self.settings)
        must_go_on = not self.steps or (fill and self.left > self.spare)
        bars = self._fixed_bars(strict)
        if strict and must_go_on and bars.all() and not self._fixed_bars(False).all():
            bars = self._fixed_bars(False)
            self.notes.append("Short or similar sentences were let in, as no others fitted.")
        if fill:
            reach = keeps_fill_in_reach(self.corpus.lengths, bars == 0, self.left, self.spare)
            bars[(bars == 0) & ~reach] = Bar.LEAVES_GAP
        least = self.meaning.value.min(where=bars == 0, initial=np.inf)
        while must_go_on and self.threshold < least <= 1:
            self.threshold = min(self.threshold + _RELAX_STEP, 1.0)
        bars[(bars == 0) & (self.meaning.value > self.threshold)] = Bar.SIMILAR
        return bars

    def _fixed_bars(self, strict: bool) -> Ints:
        corpus = self.corpus
        rules = {
            Bar.REJECTED: self.rejected,
            Bar.INELIGIBLE: ~eligible(corpus) if strict else corpus.term_totals == 0,
            Bar.REPEAT: self.wording.value > (NEAR_REPEAT if strict else _REPEAT),
            Bar.TOO_LONG: corpus.lengths > self.left,
        }
        bars = np.zeros(len(corpus), dtype=np.int64)
        for bar, barred in reversed(rules.items()):  # the first rule that applies has the last word
            bars[barred] = bar
        return bars

    def keep(self, row: int) -> None:
        if self.corpus.lengths[row] > self.left:
            opening = " ".join(self.corpus.texts[row].split()[:6])
            self.notes.append(f"A kept sentence does not fit in the length: {opening}…")
        elif not self.rejected[row] and self.wording.value[row] <= _REPEAT:
            self._add(Step(row, math.inf, self.left, self.threshold, kept=True))

    def would_be_padding(self, scores: Floats, merits: Floats, allowed: Bools) -> bool:
        if self.left > self.spare or not is_on("filters", self.settings):
            return False
        best = np.where(allowed, merits, -np.inf).argmax()
        return bool(np.sum(scores > scores[best]) > _PADDING_RANK * len(self.steps))

    def add_best(self, merits: Floats, allowed: Bools, bars: Ints) -> None:
        rows = np.flatnonzero(allowed)
        best = int(rows[merits[rows].argmax()])
        margins = merits[best] - merits
        self.competed |= allowed
        self._record(np.where(allowed, margins <= self.chances.margin, margins < 0), margins, bars)
        others = rows[(rows != best) & np.isfinite(merits[rows])]
        second = int(others[merits[others].argmax()]) if len(others) else None
        runner_up = (second, -math.inf if second is None else float(merits[second]))
        self._add(Step(best, float(merits[best]), self.left, self.threshold, False, *runner_up))

    def _record(self, closer: Bools, margins: Floats, bars: Ints) -> None:
        chances, wording, meaning = self.chances, self.wording, self.meaning
        rows = np.flatnonzero(closer & (chances.bar == Bar.NONE))
        chances.step[rows], chances.margin[rows] = len(self.steps), margins[rows]
        chances.bar[rows] = bars[rows]
        by_words = bars[rows] == Bar.REPEAT
        chances.rival[rows] = np.where(by_words, wording.row[rows], meaning.row[rows])
        chances.likeness[rows] = np.where(by_words, wording.value[rows], meaning.value[rows])

    def _add(self, step: Step) -> None:
        self.steps.append(step)
        self.unchosen[step.row] = False
        self.left -= int(self.corpus.lengths[step.row])
        self.wording.add(step.row)
        self.meaning.add(step.row)

    def finish(self, bars: Ints) -> Selection:
        self._record(~self.competed, self.chances.margin, bars)
        if self.threshold > self.th_sem:
            self.notes.append(
                f"Too few sentences passed Th_sem = {self.th_sem:g}, "
                f"so it was raised step by step to {self.threshold:.2f} to fill the summary."
            )
        if self.left > self.spare:
            words = self.settings.words
            self.notes.append(
                f"Stopped at {words - self.left} of {words} words: {self._why(bars)}."
            )
        return Selection(tuple(self.steps), self.chances, tuple(dict.fromkeys(self.notes)))

    def _why(self, bars: Ints) -> str:
        if Bar.SIMILAR in bars:
            return f"every sentence that fits is too like a chosen one for Th_sem = {self.th_sem:g}"
        if Bar.TOO_LONG in bars:
            return "every other candidate is too long for what is left"
        if Bar.REJECTED in bars:
            return "the other candidates were rejected or left out"
        return "the documents have no other sentence with something new"
