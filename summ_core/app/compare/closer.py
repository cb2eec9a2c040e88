"""What Compare tells of a side on request. A click on a sentence opens its account."""

from collections.abc import Mapping

from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.summaries import counted
from summ_core.app.html.templating import Macros, joined
from summ_core.app.inspector.explanation import verdict_on
from summ_core.explaining import whole
from summ_core.explaining.tracing.gaps import left_out
from summ_core.explaining.tracing.sources import trace_summary
from summ_core.pipeline.quotation import Quotation, place_of
from summ_core.pipeline.result import Result
from summ_core.project.results import Results
from summ_core.summarizing.method import QUERY

_HTML = Macros("compare/board")
_MOST_REASONS, _MOST_MISSING = 12, 5


def reasons(results: Results, index: int) -> Markup:
    """The sentences that only this side chose, each with the other side's reason."""
    if len(results.summaries) != 2 or not all(summary.rows for summary in results.summaries):
        return parts.notes(["This needs two summaries that draw on the documents."])
    own, other = results.summaries[index], results.summaries[1 - index]
    title = results.project.sides[1 - index].title
    alone = [row for row in own.rows if own.has(row) and not other.has(row)]
    if not alone:
        return parts.paragraph(f"{title} has every sentence that this has.")
    html = joined(
        parts.quote(own.quotation(row), row=row)
        + _HTML.reason(title, verdict_on(other, row).reason)
        for row in alone[:_MOST_REASONS]
    )
    more = len(alone) - _MOST_REASONS
    return html + (parts.quiet(f"And {more} more.") if more > 0 else "")


def query_effect(results: Results, index: int) -> Markup:
    summary = results.summaries[index]
    if QUERY in summary.run.tuning.idle or not summary.request.query.text.strip():
        return parts.notes([summary.run.tuning.idle.get(QUERY, "There is no question.")])
    effect = whole.query_effect(summary)
    found = [f"{word} ({counted(n, 'sentence')})" for word, n in effect.matched.items()]
    html = parts.paragraph("Matched: " + (", ".join(found) or "nothing") + ".")
    if effect.unknown:
        html += parts.paragraph("Not in the documents: " + ", ".join(effect.unknown) + ".")
    changes = [_quote(summary, each, ["+ brought in"]) for each in effect.entered]
    changes += [_quote(summary, each, ["− pushed out"], "gone") for each in effect.left]
    return html + (joined(changes) or parts.paragraph("It is the same with no question."))


def missing(results: Results, index: int) -> Markup:
    summary, guide = results.summaries[index], results.sslda
    if not summary.text:
        return parts.notes(summary.notes)
    rows = left_out(trace_summary(results.work, summary.text, guide.request.space), guide)
    best = f"{guide.method.label} ranks best"
    if not rows:
        return parts.paragraph(f"It has the gist of every sentence that {best}.")
    quotes = (parts.quote(summary.quotation(row), row=row) for row in rows[:_MOST_MISSING])
    return parts.paragraph(f"Of the sentences that {best}, it lacks these:") + joined(quotes)


def steadiness(summary: Result, shares: Mapping[Quotation, float]) -> Markup:
    def tags(sentence: Quotation) -> list[str]:
        here = place_of(sentence) in map(place_of, summary.sentences)
        return parts.tags({f"{shares[sentence]:.0%} of runs": True, "in this summary": here})

    return joined(_quote(summary, sentence, tags(sentence)) for sentence in shares)


def _quote(summary: Result, sentence: Quotation, tags: list[str], style: str = "") -> Markup:
    return parts.quote(sentence, None, summary.corpus.row_at(*place_of(sentence)), tags, style)
