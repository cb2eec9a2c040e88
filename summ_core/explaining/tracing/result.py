"""A summary from outside as a result, so that every view of a side can show it."""

from dataclasses import dataclass

import numpy as np

from summ_core.explaining.tracing.sources import Trace, TracedSentence, trace_summary
from summ_core.pipeline.quotation import citation, quote
from summ_core.pipeline.result import SideResult, SummaryLine
from summ_core.pipeline.side import Side
from summ_core.summarizing.method import QUERY, Author, MethodRun, Tuning
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.record import NearMisses, Selection
from summ_core.summarizing.settings.catalogue import MATCH, WORDS
from summ_core.summarizing.space import match_of
from summ_core.support.arrays import Floats
from summ_core.text.differences import wording
from summ_core.text.scripts import count_words

_WRITTEN = "It was written elsewhere, so nothing here changes it."


@dataclass(frozen=True, eq=False)
class TracedResult(SideResult):
    """Its `rows` and `sentences` are the sources of all that has a near one."""

    trace: Trace

    @property
    def text(self) -> str:
        return "\n".join(sentence.text for sentence in self.trace.sentences)

    @property
    def words(self) -> int:
        return count_words(self.text)

    def has(self, row: int) -> bool:
        """Whether a sentence with no mark draws on this one, or on a copy of it."""
        pairs = zip(self.trace.sentences, self.trace.source_rows, strict=True)
        drawn = {own for sentence, rows in pairs if not sentence.is_marked for own in rows}
        return any(
            wording(self.corpus.texts[own]) == wording(self.corpus.texts[row]) for own in drawn
        )

    def lines(self) -> list[SummaryLine]:
        return [*map(self._line, self.trace.sentences, self.trace.source_rows)]

    def _line(self, sentence: TracedSentence, rows: tuple[int, ...]) -> SummaryLine:
        row = rows[0] if sentence.has_near_source else None
        source = "no near source" if row is None else f"nearest: {citation(self.quotation(row))}"
        if sentence.unsupported:
            source += f"; not in its sources: {', '.join(sentence.unsupported)}"
        if sentence.differs:
            source += f"; differs: {sentence.differs}"
        return SummaryLine(sentence.text, row, source)


def traced(request: Request, side: Side) -> TracedResult:
    trace, corpus = trace_summary(request.work, side.text, request.space), request.corpus
    pairs = zip(trace.sentences, trace.source_rows, strict=True)
    rows = tuple(dict.fromkeys(row for s, own in pairs if s.has_near_source for row in own))
    sources = tuple(quote(corpus, row, trace.likeness[row]) for row in rows)
    match = match_of(request.work, request.settings)
    tuning = Tuning({MATCH: match.name}, idle=dict.fromkeys((QUERY, WORDS.name), _WRITTEN))
    run, stated = _unselected(tuning, trace.likeness), {MATCH.name: match.name}
    return TracedResult(
        side.summarizer, request, run, rows, sources, match.notes, stated, False, trace
    )


def failed(request: Request, method: Author, reason: str) -> SideResult:
    """A side that has no summary, beside one that has."""
    run = _unselected(Tuning(idle={QUERY: reason}), np.zeros(len(request.corpus)))
    return SideResult(method, request, run, (), (), (reason,), {}, weak_match=False)


def _unselected(tuning: Tuning, scores: Floats) -> MethodRun:
    none, zeros = np.zeros(len(scores), dtype=np.int64), np.zeros(len(scores))
    misses = NearMisses(none, zeros, none, none, zeros)
    return MethodRun(tuning, scores, Selection((), misses, (), repeat_limit=1.0, similarity=None))
