"""A summary, and what can be said of it as a whole."""

from collections.abc import Mapping, Sequence
from html import escape

from summ_core.explaining.whole import QueryEffect, coverage, differences
from summ_core.project.groups import Groups
from summ_core.project.results import Results
from summ_core.summary import Quotation, Summary, place_of
from summ_core.views import parts

_MOST_LISTED = 24


def side_by_side(results: Results, index: int) -> str:
    """One side's sentences, marked where the other side has them too or the pinned run did not."""
    summary, pinned = results.summaries[index], results.project.pinned[index : index + 1]
    others = [other for at, other in enumerate(results.summaries) if at != index]
    entered, left = differences(pinned[0].sentences, summary.sentences) if pinned else ((), ())
    kept = {step.row for step in summary._run.selection.steps if step.kept}
    groups = results.groups(summary)
    html = ""
    for sentence, row in zip(summary.sentences, summary._rows, strict=True):
        marks = {
            "+ entered": sentence in entered,
            "kept": row in kept,
            "= both": bool(others) and all(row in other._rows for other in others),
        }
        html += parts.quote(sentence, groups, row, [mark for mark, on in marks.items() if on])
    return html + "".join(parts.quote(gone, tags=["− left"], style="gone") for gone in left)


def facts(results: Results, index: int) -> str:
    summary = results.summaries[index]
    documents = len({sentence.document for sentence in summary.sentences})
    return (
        f"{summary.words} of {summary.settings['words']} words · "
        f"{counted(len(summary.sentences), 'sentence')} · {counted(documents, 'source')}"
    )


def shared_notes(summaries: Sequence[Summary]) -> list[str]:
    return [note for note in summaries[0].notes if all(note in other.notes for other in summaries)]


def own_notes(summaries: Sequence[Summary], index: int) -> list[str]:
    return [note for note in summaries[index].notes if note not in shared_notes(summaries)]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def query_words(effect: QueryEffect) -> str:
    found = [f"{word} ({counted(n, 'sentence')})" for word, n in effect.matched.items()]
    html = parts.paragraph("Matched: " + (", ".join(found) or "nothing") + ".")
    if effect.unknown:
        html += parts.paragraph("Not in the documents: " + ", ".join(effect.unknown) + ".")
    return html


def query_changes(results: Results, summary: Summary, effect: QueryEffect) -> str:
    if not effect.entered and not effect.left:
        return parts.paragraph("The summary is the same with no query.")
    groups = results.groups(summary)
    changes = [(s, "+ brought in", "") for s in effect.entered]
    changes += [(s, "− pushed out", "gone") for s in effect.left]
    return "".join(
        parts.quote(sentence, groups, results.corpus.row_at(*place_of(sentence)), [mark], style)
        for sentence, mark, style in changes
    )


def covered(results: Results, summary: Summary) -> str:
    found = coverage(summary)
    used = [f"{escape(name)} ×{n}" for name, n in found.documents.items() if n]
    unused = [escape(name) for name, n in found.documents.items() if not n]
    rows = [["Documents", _some(used, "<br>"), _some(unused, ", ")]]
    for kind, counts in (("topic", found.topics), ("theme", found.themes)):
        rows.append(_covered_groups(results.groups(summary, kind), counts))
    return parts.table(["", "Covered", "Never used"], rows)


def _covered_groups(groups: Groups, counts: Sequence[int]) -> list[str]:
    used = [f"{parts.named_chip(groups, g)} ×{counts[g]}" for g in groups.used if counts[g]]
    unused = [parts.chip(groups, group) for group in groups.used if not counts[group]]
    return [f"{groups.kind.capitalize()}s", _some(used, "<br>"), _some(unused, " ")]


def _some(items: Sequence[str], separator: str) -> str:
    more = f" and {len(items) - _MOST_LISTED} more" if items[_MOST_LISTED:] else ""
    return separator.join(items[:_MOST_LISTED]) + more or "none"


def steadiness(results: Results, summary: Summary, shares: Mapping[Quotation, float]) -> str:
    html, groups = "", results.groups(summary)
    for sentence, share in shares.items():
        row = results.corpus.row_at(*place_of(sentence))
        marks = [f"{share:.0%} of runs", *["in this summary"] * (row in summary._rows)]
        html += parts.quote(sentence, groups, row, marks)
    return html
