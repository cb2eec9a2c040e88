"""A summary from outside, each sentence with its marks and its sources."""

from itertools import groupby

from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.templating import Macros, joined
from summ_core.explaining.tracing.result import TracedResult
from summ_core.explaining.tracing.sources import TracedSentence
from summ_core.pipeline.quotation import as_lines

_HTML = Macros("html/tracing")


def sentences(summary: TracedResult, current: int | None = None) -> Markup:
    """The sentences that draw on the row `current` are marked."""
    cards = (_card(summary, number, current) for number in range(len(summary.trace.sentences)))
    return joined(cards) + _HTML.key()


def _card(summary: TracedResult, number: int, current: int | None) -> Markup:
    traced, rows = summary.trace.sentences[number], summary.trace.source_rows[number]
    sources = [
        (row, f"{source.likeness:.2f}", parts.source(quoted), as_lines([quoted]))
        for row, source in zip(rows, traced.sources, strict=True)
        for quoted in [summary.quotation(row)]
    ]
    return _HTML.sentence(number + 1, traced, _stretches(traced), sources, current in rows)


def _stretches(traced: TracedSentence) -> list[tuple[str, str]]:
    """The text in pieces, each "lacking", "differing", "copied" or ""."""
    marks = [""] * len(traced.text)
    differing = tuple(each.span for each in traced._differences if each.span)
    kinds = {"copied": traced.copied, "differing": differing, "lacking": traced._lacking}
    for mark, spans in kinds.items():
        for start, end in spans:
            marks[start:end] = [mark] * (end - start)
    runs = groupby(zip(marks, traced.text, strict=True), key=lambda pair: pair[0])
    return [(mark, "".join(char for _, char in run)) for mark, run in runs]
