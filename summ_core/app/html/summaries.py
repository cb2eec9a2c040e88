"""A summary, and what can be said of it as a whole."""

from collections.abc import Sequence

from markupsafe import Markup

from summ_core.app.html import parts, tracing
from summ_core.app.html.templating import joined
from summ_core.explaining.tracing.result import TracedResult
from summ_core.explaining.whole import differences
from summ_core.pipeline.quotation import Quotation, citations, place_of
from summ_core.pipeline.result import SideResult, says_otherwise
from summ_core.project.results import ProjectResults
from summ_core.summarizing.settings.catalogue import BY_TIME, ORDER, WORDS
from summ_core.support.errors import SettingsError


def side_by_side(
    results: ProjectResults,
    index: int,
    current: int | None = None,
    others: Sequence[SideResult] = (),
) -> Markup:
    """One side's sentences, marked where the other side has them too or the pinned run did not."""
    summary, pinned = results.summaries[index], results.project.pinned[index : index + 1]
    if isinstance(summary, TracedResult):
        return tracing.sentences(summary, current)
    others = others or [other for at, other in enumerate(results.summaries) if at != index]
    entered, left = differences(pinned[0].sentences, summary.sentences) if pinned else ((), ())
    kept = {step.row for step in summary.run.selection.steps if step.kept}

    def sentence(row: int, quoted: Quotation) -> tuple[int, str, tuple[str, ...], bool]:
        both = bool(others) and all(other.has(row) for other in others)
        marks = {"+ entered": quoted in entered, "kept": row in kept, "= both": both}
        return row, parts.in_full(quoted), tuple(parts.tags(marks)), row == current

    html = Markup()
    for number, (opened, rows, quotations) in enumerate(summary.passages(), 1):
        date = summary.corpus.documents[summary.corpus.document[rows[0]]].date
        if opened is not None:
            html += parts.heading(results.groups(summary), opened)
        html += parts.remembered(
            "passage",
            number,
            tuple(map(sentence, rows, quotations)),
            parts.source(quotations[0]),
            date if summary.request.settings[ORDER] == BY_TIME else "",
            summary.context(rows[0]),
            citations([*map(summary.quotation, summary.passage_also_in(rows))]),
            tuple(map(says_otherwise, summary.conflicts(rows))),
        )
    return html + joined(
        parts.quote(gone, _row_of(results, gone), ["− left"], "gone") for gone in left
    )


def quoted_rows(summary: SideResult) -> list[Sequence[int]]:
    """The sentences of each numbered quotation, or the sources of each sentence from outside."""
    if isinstance(summary, TracedResult):
        traced = zip(summary.trace.sentences, summary.trace.source_rows, strict=True)
        return [rows if sentence.has_near_source else () for sentence, rows in traced]
    return [passage.rows for passage in summary.passages()]


def _row_of(results: ProjectResults, sentence: Quotation) -> int | None:
    """None if its document has gone since it was pinned."""
    try:
        return results.corpus.row_at(*place_of(sentence))
    except SettingsError:
        return None


def facts(results: ProjectResults, index: int) -> str:
    summary = results.summaries[index]
    documents = len({sentence.document for sentence in summary.sentences})
    sentences = counted(len(summary.text.splitlines()), "sentence")
    budget = "" if isinstance(summary, TracedResult) else f" of {summary.request.settings[WORDS]}"
    return f"{summary.words}{budget} words · {sentences} · {counted(documents, 'source')}"


def shared_notes(summaries: Sequence[SideResult]) -> list[str]:
    return [note for note in summaries[0].notes if all(note in other.notes for other in summaries)]


def own_notes(summaries: Sequence[SideResult], index: int) -> list[str]:
    return [note for note in summaries[index].notes if note not in shared_notes(summaries)]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
