"""One step of the lesson: the findings, and the two runs side by side."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from summ_core.project.results import Results
from summ_core.teaching.lesson import Step
from summ_core.views import parts, summaries, themes, topics
from summ_core.views.templating import joined

_DOCUMENTS, _TOPICS = 5, 3  # on show


def brief(step: Step, claims: Mapping[str, Sequence[str]]) -> Markup:
    text = parts.paragraph(step.look) + parts.notes([step.question])
    rows = [[label, *figures] for label, figures in claims.items()]
    return parts.halves(text, parts.table(["In this run", "Left", "Right"], rows, style="claims"))


def side(step: Step, results: Results, other: Results) -> Markup:
    summary, groups = results.summaries[0], results.groups(results.summaries[0])
    html = parts.notes(summaries.own_notes([summary, other.summaries[0]], 0))
    if step.figure == "segments":
        documents = range(len(results.corpus.documents))[:_DOCUMENTS]
        return html + themes.document_bands(results, documents)
    if step.figure == "topics":
        html += topics.nearest_query(results, _TOPICS)
    return html + joined(
        parts.quote(sentence, groups, row, ["= both"] if row in other.summaries[0].rows else [])
        for sentence, row in zip(summary.sentences, summary.rows, strict=True)
    )
