"""Questions that a program can ask about a summary."""

from dataclasses import dataclass

from summ_core.api.summary import Summary
from summ_core.explaining import flip, whole
from summ_core.explaining.flip import Flip
from summ_core.explaining.sentence import Explanation as _Account
from summ_core.explaining.sentence import explain_row
from summ_core.explaining.whole import Coverage, QueryEffect
from summ_core.pipeline.quotation import Quotation, place_of
from summ_core.summarizing.settings.catalogue import Place
from summ_core.support.progress import Progress


@dataclass(frozen=True)
class Explanation(_Account):
    """Why a sentence was chosen, or why not."""

    def _repr_html_(self) -> str:
        from summ_core.api.notebook import html

        return html.explanation(self)


def explain(summary: Summary, sentence: Quotation | Place) -> Explanation:
    """Account for any sentence: one of `summary.candidates`, or (document, offset)."""
    return Explanation(**vars(explain_row(summary._result, _row_of(summary, sentence))))


def what_would_flip(
    summary: Summary, sentence: Quotation | Place, progress: Progress | None = None
) -> Flip | None:
    """The smallest change of one control found to bring a sentence in, or take it out."""
    return flip.smallest_flip(summary._result, _row_of(summary, sentence), progress)


def explain_query(summary: Summary) -> QueryEffect:
    """Which of the query's words matched, and what it changed against no query."""
    return whole.query_effect(summary._result)


def coverage(summary: Summary) -> Coverage:
    """The documents, topics and themes that a summary draws on, under its own settings."""
    return whole.coverage_of(summary._result)


def stability(summary: Summary, progress: Progress | None = None) -> dict[Quotation, float]:
    """How often each sentence is chosen under nearby settings, the steadiest first."""
    return whole.stability_of(summary._result, progress)


def _row_of(summary: Summary, sentence: Quotation | Place) -> int:
    return summary._result.corpus.row_at(*place_of(sentence))
