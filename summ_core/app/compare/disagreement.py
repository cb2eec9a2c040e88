"""Why two summaries differ: what each covers, and each one's reason for passing a sentence over."""

from collections.abc import Sequence

import numpy as np
from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.summaries import counted
from summ_core.app.html.templating import Macros, joined
from summ_core.app.topics import topics
from summ_core.explaining.sentence import explain_row
from summ_core.explaining.tracing.result import TracedResult
from summ_core.pipeline.catalogue import SSLDA
from summ_core.pipeline.result import Result
from summ_core.project.groups import TOPIC, letter
from summ_core.project.results import Results

_HTML = Macros("compare/disagreement")
_MOST_REASONS = 12  # on each side


def _marks(sides: Sequence[Result]) -> dict[int, str]:
    """A letter for each sentence that only one side chose."""
    left, right = sides
    alone = [row for row in (*left.rows, *right.rows) if left.has(row) != right.has(row)]
    return {row: letter(number) for number, row in enumerate(alone)}


def coverage_of_both(results: Results) -> Markup:
    """Each side's sentences as blocks, either side of the topic that they are in."""
    sides, groups, corpus = results.summaries, results.topics, results.corpus
    marks, closeness = _marks(sides), np.exp(results.inferred.log_query)
    shown = {*topics.near_query(results), *groups.of[[*sides[0].rows, *sides[1].rows]].tolist()}
    most = max(np.bincount(groups.of[[*s.rows]], corpus.lengths[[*s.rows]]).max() for s in sides)

    def blocks(index: int, topic: int) -> Markup:
        rows = sorted(
            (r for r in sides[index].rows if groups.of[r] == topic), key=marks.__contains__
        )
        sized = [
            (r, marks.get(r), f"{corpus.lengths[r] / most:.1%}", corpus.texts[r]) for r in rows
        ]
        return _HTML.blocks(index, parts.colour(topic), sized)

    lines = [
        [blocks(0, k), parts.named_chip(groups, k), f"{closeness[k]:.0%}", blocks(1, k)]
        for k in sorted(shown, key=lambda topic: -closeness[topic])
    ]
    left, right = (side.title for side in results.project.sides)
    whose = results.project.side_for(SSLDA).title
    differ = any(
        results.groups(side, TOPIC).of is not groups.of for side in sides if side.method is SSLDA
    )
    header = [
        left,
        f"Topic, as {whose} has them" if differ else "Topic",
        topics.share_heading(results),
        right,
    ]
    shared = sum(map(sides[1].has, sides[0].rows))
    key = (
        f"They share {counted(shared, 'sentence')} (=). A letter is a sentence that only one side "
        "chose. A block is as wide as its sentence is long."
    )
    return parts.table(header, lines, (25, 35, 15, 25), "butterfly") + parts.quiet(key)


def reasons(results: Results, index: int) -> Markup:
    """The sentences that only this side chose, each with the other side's reason."""
    own, other = results.summaries[index], results.summaries[1 - index]
    title, other_title = (results.project.sides[at].title for at in (index, 1 - index))
    marks = _marks(results.summaries)
    alone = [row for row in own.rows if row in marks]
    if not alone:
        return parts.paragraph(f"{other_title} has every sentence that {title} chose.")
    verb = "draws on" if isinstance(own, TracedResult) else "chose"
    groups, more = results.topics, len(alone) - _MOST_REASONS  # as in the chart above them
    html = parts.paragraph(f"Only {title} {verb}", "lead") + joined(
        parts.quote(own.quotation(row), groups, row, [marks[row]])
        + _reason(other, other_title, row)
        for row in alone[:_MOST_REASONS]
    )
    if more > 0:
        html += parts.quiet(f"And {more} more: click their blocks above.")
    return html


def _reason(other: Result, title: str, row: int) -> Markup:
    if isinstance(other, TracedResult):
        likeness = f"Its nearest sentence has a likeness of {other.run.scores[row]:.2f} to this."
        verdict = "drawn on, with a mark" if row in other.rows else "not a source"
        return _HTML.reason(title, likeness, verdict, None)
    found = explain_row(other, row)
    return _HTML.reason(title, found.reason, found.verdict, found.rival and found.rival.text)
