"""A summary, and what can be said of it as a whole."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from summ_core.app.html import parts, tracing
from summ_core.app.html.templating import Macros, joined
from summ_core.explaining.tracing.result import TracedResult
from summ_core.explaining.whole import QueryEffect, coverage_of, differences
from summ_core.pipeline.quotation import Quotation, place_of
from summ_core.pipeline.result import Result, says_otherwise
from summ_core.project.groups import Groups
from summ_core.project.results import Results
from summ_core.summarizing.settings.catalogue import BY_TIME, ORDER, WORDS
from summ_core.support.errors import SettingsError

_HTML = Macros("html/summaries")
_MOST_LISTED = 24


def side_by_side(results: Results, index: int) -> Markup:
    """One side's sentences, marked where the other side has them too or the pinned run did not."""
    summary, pinned = results.summaries[index], results.project.pinned[index : index + 1]
    if isinstance(summary, TracedResult):
        return tracing.sentences(summary, results.groups(summary))
    others = [other for at, other in enumerate(results.summaries) if at != index]
    entered, left = differences(pinned[0].sentences, summary.sentences) if pinned else ((), ())
    kept = {step.row for step in summary.run.selection.steps if step.kept}
    groups = results.groups(summary)
    quoted = dict(zip(summary.rows, summary.sentences, strict=True))

    def tags(row: int) -> list[str]:
        both = bool(others) and all(other.has(row) for other in others)
        return parts.tags(
            {"+ entered": quoted[row] in entered, "kept": row in kept, "= both": both}
        )

    html = Markup()
    for opened, rows in summary.passages():
        date = summary.corpus.documents[summary.corpus.document[rows[0]]].date
        html += Markup() if opened is None else parts.heading(groups, opened)
        html += parts.passage(
            [(row, quoted[row], tags(row)) for row in rows],
            groups,
            named=summary.run.headings is None,
            date=date if summary.request.settings[ORDER] == BY_TIME else "",
            context=summary.context(rows[0]),
            also_in=[*map(summary.quotation, summary.passage_also_in(rows))],
            otherwise=[*map(says_otherwise, summary.conflicts(rows))],
        )
    return html + joined(
        parts.quote(gone, groups, _row_of(results, gone), ["− left"], "gone") for gone in left
    )


def _row_of(results: Results, sentence: Quotation) -> int | None:
    """None if its document has gone since it was pinned."""
    try:
        return results.corpus.row_at(*place_of(sentence))
    except SettingsError:
        return None


def facts(results: Results, index: int) -> str:
    summary = results.summaries[index]
    documents = len({sentence.document for sentence in summary.sentences})
    sentences = counted(len(summary.text.splitlines()), "sentence")
    budget = "" if isinstance(summary, TracedResult) else f" of {summary.request.settings[WORDS]}"
    return f"{summary.words}{budget} words · {sentences} · {counted(documents, 'source')}"


def shared_notes(summaries: Sequence[Result]) -> list[str]:
    return [note for note in summaries[0].notes if all(note in other.notes for other in summaries)]


def own_notes(summaries: Sequence[Result], index: int) -> list[str]:
    return [note for note in summaries[index].notes if note not in shared_notes(summaries)]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def query_words(effect: QueryEffect) -> Markup:
    found = [f"{word} ({counted(n, 'sentence')})" for word, n in effect.matched.items()]
    html = parts.paragraph("Matched: " + (", ".join(found) or "nothing") + ".")
    if effect.unknown:
        html += parts.paragraph("Not in the documents: " + ", ".join(effect.unknown) + ".")
    return html


def query_changes(results: Results, summary: Result, effect: QueryEffect) -> Markup:
    if not effect.entered and not effect.left:
        return parts.paragraph("The summary is the same with no query.")
    groups = results.groups(summary)
    changes = [(s, "+ brought in", "") for s in effect.entered]
    changes += [(s, "− pushed out", "gone") for s in effect.left]
    return joined(
        parts.quote(sentence, groups, results.corpus.row_at(*place_of(sentence)), [mark], style)
        for sentence, mark, style in changes
    )


def covered(results: Results, summary: Result) -> Markup:
    found = coverage_of(summary)
    used = [(name, n) for name, n in found.documents.items() if n]
    unused = [name for name, n in found.documents.items() if not n]
    rows = [["Documents", _HTML.used(*_some(used)), _HTML.unused(*_some(unused), ", ")]]
    for kind, counts in (("topic", found.topics), ("theme", found.themes)):
        rows.append(_covered_groups(results.groups(summary, kind), counts))
    return parts.table(["", "Covered", "Never used"], rows, style="covered")


def _covered_groups(groups: Groups, counts: Sequence[int]) -> list[str]:
    used = [(parts.named_chip(groups, g), counts[g]) for g in groups.used if counts[g]]
    unused = [parts.chip(groups, group) for group in groups.used if not counts[group]]
    return [
        f"{groups.kind.capitalize()}s",
        _HTML.used(*_some(used)),
        _HTML.unused(*_some(unused), " "),
    ]


def _some(items: Sequence[object]) -> tuple[Sequence[object], int]:
    """Those to list, and the number of the others."""
    return items[:_MOST_LISTED], len(items[_MOST_LISTED:])


def steadiness(results: Results, summary: Result, shares: Mapping[Quotation, float]) -> Markup:
    html, groups = Markup(), results.groups(summary)
    for sentence, share in shares.items():
        row = results.corpus.row_at(*place_of(sentence))
        marks = parts.tags({f"{share:.0%} of runs": True, "in this summary": row in summary.rows})
        html += parts.quote(sentence, groups, row, marks)
    return html
