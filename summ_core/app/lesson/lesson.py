"""One step of the lesson: the findings, and the two runs side by side."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from markupsafe import Markup

from summ_core.app.html import parts, summaries
from summ_core.app.inspector import explanation, reader
from summ_core.app.themes import themes
from summ_core.app.topics import topics
from summ_core.explaining.sentence import explain_row
from summ_core.pipeline.quotation import citation
from summ_core.pipeline.running import UNKNOWN_WORDS
from summ_core.project.results import ProjectResults
from summ_core.project.teaching import progress
from summ_core.project.teaching.lesson import SEGMENTS, SUMMARY, TOPICS, LessonStep

_DOCUMENTS, _FEW_DOCUMENTS, _TOPICS, _AROUND = 12, 3, 3, 40  # on show


def brief_view(results: ProjectResults) -> Markup:
    project, both = results.project, _both(results)
    return brief(progress.step_of(project), progress.claims(project, both)) + warnings(both)


def runs_view(results: ProjectResults) -> Markup:
    step, both = progress.step_of(results.project), _both(results)
    left, right = (
        parts.of_side(
            at, parts.paragraph(setup.title, "title") + side(step, both[at], both[1 - at])
        )
        for at, setup in enumerate((step.fixed, step.live))
    )
    if step.shows == (SUMMARY,):
        return parts.halves(left, right)
    return parts.figure(step.title, parts.halves(left, right), results.project.query)


_both = lru_cache(maxsize=1)(progress.both)  # for the two views of one page


def brief(step: LessonStep, claims: Mapping[str, Sequence[str]]) -> Markup:
    text = parts.paragraph(step.look) + parts.notes([step.question])
    rows = [[label, *figures] for label, figures in claims.items()]
    return parts.halves(text, parts.table(["In this run", "Left", "Right"], rows, style="claims"))


def warnings(runs: Sequence[ProjectResults]) -> Markup:
    """What holds for both runs, such as a question that the documents do not address."""
    shared = summaries.shared_notes([run.summaries[0] for run in runs])
    return parts.notes((note for note in shared if not note.startswith(UNKNOWN_WORDS)), "warning")


def side(step: LessonStep, results: ProjectResults, other: ProjectResults) -> Markup:
    summary = results.summaries[0]
    html = parts.notes(summaries.own_notes([summary, other.summaries[0]], 0))
    if SEGMENTS in step.shows:
        html += _segments(results, _FEW_DOCUMENTS if SUMMARY in step.shows else _DOCUMENTS)
    if TOPICS in step.shows:
        html += topics.query_against_summary(results, _TOPICS)
    if SUMMARY in step.shows:
        html += summaries.side_by_side(results, 0, others=other.summaries[:1])
    return html


def _segments(results: ProjectResults, most: int) -> Markup:
    documents = len(results.corpus.documents)
    html = themes.document_bands(results, range(min(documents, most)), marked=False)
    if documents > most:
        html += parts.quiet(f"The first {most} of {documents:,} documents.")
    return html + parts.notes(themes.unsettled(results))


def account(results: ProjectResults, row: int) -> Markup:
    """Why one run chose a sentence or did not, beside the text around it."""
    summary, corpus = results.summaries[0], results.corpus
    found, whole = explain_row(summary, row), corpus.rows_of(int(corpus.document[row]))
    around = range(max(whole.start, row - _AROUND), min(whole.stop, row + _AROUND))
    text = reader.reader(results, summary, around, row, results.groups(summary).kind)
    why = explanation.verdict(
        summary, explanation.verdict_on(summary, row)
    ) + explanation.score_parts(summary, found)
    return parts.halves(why, parts.quiet(citation(found.sentence)) + text)
