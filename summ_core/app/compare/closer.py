"""What Compare tells of a side on request. A click on a sentence opens its account."""

from collections.abc import Mapping

from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.summaries import counted
from summ_core.app.html.templating import joined
from summ_core.explaining import whole
from summ_core.explaining.tracing.gaps import left_out
from summ_core.explaining.tracing.sources import trace_summary
from summ_core.pipeline.quotation import Quotation, place_of
from summ_core.pipeline.result import SideResult
from summ_core.project.results import ProjectResults
from summ_core.summarizing.method import QUERY

_MOST_MISSING = 5
_UNSEARCHED = "Text that is set aside, such as a heading or a table, is not matched."


def query_effect(results: ProjectResults, index: int) -> Markup:
    summary = results.summaries[index]
    if QUERY in summary.run.tuning.idle or not summary.request.query.text.strip():
        return parts.notes([summary.run.tuning.idle.get(QUERY, "There is no question.")])
    effect = whole.query_effect(summary)
    found = [f"{word} ({counted(n, 'sentence')})" for word, n in effect.matched.items()]
    html = parts.paragraph("Matched: " + (", ".join(found) or "nothing") + ".")
    if effect.unknown:
        html += parts.paragraph(f"Not in any sentence: {', '.join(effect.unknown)}. {_UNSEARCHED}")
    changes = [_quote(summary, each, ["+ brought in"]) for each in effect.entered]
    changes += [_quote(summary, each, ["− pushed out"], "gone") for each in effect.left]
    return html + (joined(changes) or parts.paragraph("It is the same with no question."))


def missing(results: ProjectResults, index: int) -> Markup:
    summary, guide = results.summaries[index], results.sslda
    if not summary.text:
        return parts.notes(summary.notes)
    rows = left_out(trace_summary(results.work, summary.text, guide.request.space), guide)
    best = f"{guide.method.label} ranks best"
    if not rows:
        return parts.paragraph(f"It has the gist of every sentence that {best}.")
    quotes = (parts.quote(summary.quotation(row), row=row) for row in rows[:_MOST_MISSING])
    return parts.paragraph(f"Of the sentences that {best}, it lacks these:") + joined(quotes)


def steadiness(summary: SideResult, shares: Mapping[Quotation, float]) -> Markup:
    def tags(sentence: Quotation) -> list[str]:
        here = place_of(sentence) in map(place_of, summary.sentences)
        return parts.tags({f"{shares[sentence]:.0%} of runs": True, "in this summary": here})

    return joined(_quote(summary, sentence, tags(sentence)) for sentence in shares)


def _quote(summary: SideResult, sentence: Quotation, tags: list[str], style: str = "") -> Markup:
    return parts.quote(sentence, summary.corpus.row_at(*place_of(sentence)), tags, style)
