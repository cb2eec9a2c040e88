"""Lists of sentences beside the summary: what it lacks, and search hits."""

from collections.abc import Sequence

import numpy as np
from markupsafe import Markup

from summ_core.app.html import bands, parts
from summ_core.app.html.summaries import counted
from summ_core.app.html.templating import joined
from summ_core.explaining.browsing import more_like
from summ_core.explaining.tracing.gaps import left_out
from summ_core.explaining.tracing.sources import trace_summary
from summ_core.pipeline.quotation import as_lines
from summ_core.pipeline.result import Result
from summ_core.project.results import Results

_MOST_QUOTED = 5
_MOST_HITS = 50
_MOST_BANDS = 20


def drawn_from(results: Results, summary: Result) -> Markup:
    """Each document that it uses as a band of topics, with a mark at each sentence used."""
    corpus, groups = results.corpus, results.groups(summary)
    used = sorted(set(corpus.document[list(summary.rows)].tolist()))
    lines = [
        [
            parts.titled(corpus.documents[number].name),
            bands.in_order(groups, groups.of, rows) + bands.marks(rows, summary.rows, "▲", "Used"),
        ]
        for number in used[:_MOST_BANDS]
        for rows in [corpus.rows_of(number)]
    ]
    said = f"It draws on {len(used):,} of {counted(len(corpus.documents), 'document')}, at each ▲."
    drawn = np.unique(groups.of[np.isin(corpus.document, used[:_MOST_BANDS])]).tolist()
    return parts.paragraph(said) + parts.legend(groups, drawn) + parts.table([], lines, (30, 70))


def missing(results: Results, summary: Result) -> Markup:
    guide = results.sslda
    rows = left_out(trace_summary(results.work, summary.text, guide.request.space), guide)
    if not rows:
        return parts.paragraph(
            f"It has the gist of every sentence that {guide.method.label} ranks best."
        )
    said = f"{guide.method.label} ranks these best for the question, and it does not say them:"
    return parts.paragraph(said) + _quotes(results, summary, rows[:_MOST_QUOTED])


def hits(summary: Result, rows: Sequence[int]) -> Markup:
    more = f" The first {_MOST_HITS} are listed." if rows[_MOST_HITS:] else ""
    said = parts.quiet(f"Found in {counted(len(rows), 'sentence')}.{more}")
    listed = {
        row: [parts.source(quoted), parts.titled(as_lines([quoted]))]
        for row in rows[:_MOST_HITS]
        for quoted in [summary.quotation(row)]
    }
    return said + parts.scrolling(parts.pickable_table([], listed, (30, 70), "hits"))


def more_on_group(results: Results, summary: Result, row: int) -> Markup:
    groups = results.groups(summary)
    rows = more_like(summary, groups.of, row, _MOST_QUOTED)
    return _quotes(results, summary, rows) or parts.quiet(
        f"This {groups.kind} has no other sentence."
    )


def _quotes(results: Results, summary: Result, rows: Sequence[int]) -> Markup:
    groups = results.groups(summary)
    return joined(parts.quote(summary.quotation(row), groups, row) for row in rows)
