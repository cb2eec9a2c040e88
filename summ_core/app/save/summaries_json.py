"""The JSON that `summarize` and `trace` print, and that the JSON report holds."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from summ_core.explaining.tracing.result import TracedResult
from summ_core.explaining.tracing.sources import TracedSentence
from summ_core.pipeline.result import SideResult, all_notes, any_weak_match


def summaries_json(query: str, found: Sequence[SideResult], problems: list[str]) -> dict[str, Any]:
    listed = [
        {"method": s.method.name, "settings": s.stated_settings, "sentences": _sentences(s)}
        for s in found
    ]
    return {
        "query": query,
        "warnings": problems + all_notes(found),
        "weak_match": any_weak_match(found),
        "summaries": listed,
    }


def traced_json(sentence: TracedSentence) -> dict[str, Any]:
    return {
        "text": sentence.text,
        "unsupported": sentence.unsupported,
        "differs": sentence.differs,
        "has_near_source": sentence.has_near_source,
        "copied": [sentence.text[start:end] for start, end in sentence.copied],
        "sources": [*map(asdict, sentence.sources)],
    }


def _sentences(summary: SideResult) -> list[dict[str, Any]]:
    if isinstance(summary, TracedResult):
        return [*map(traced_json, summary.trace.sentences)]
    return [
        asdict(sentence)
        | {
            "context": summary.context(row),
            "also_in": [asdict(summary.quotation(other)) for other in summary.also_in(row)],
            "otherwise": [*map(asdict, summary.conflicts([row]))],
        }
        for sentence, row in zip(summary.sentences, summary.rows, strict=True)
    ]
