"""Sentences to go on to: the hits of a search, and more on a topic or theme."""

from collections.abc import Sequence

from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.summaries import counted
from summ_core.app.html.templating import joined
from summ_core.explaining.browsing import more_like
from summ_core.pipeline.quotation import as_lines
from summ_core.pipeline.result import Result
from summ_core.project.results import Results

_MOST_QUOTED = 5
_MOST_HITS = 50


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
    quotes = joined(parts.quote(summary.quotation(each), row=each) for each in rows)
    return quotes or parts.quiet(f"This {groups.kind} has no other sentence.")
