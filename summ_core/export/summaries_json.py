"""The JSON that `summlens summarize --json` prints and the JSON report holds."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from summ_core.result import Result, all_notes, any_weak_match


def summaries_json(query: str, found: Sequence[Result], problems: list[str]) -> dict[str, Any]:
    listed = [
        {
            "method": s.method.name,
            "settings": s.stated_settings,
            "sentences": [*map(asdict, s.sentences)],
        }
        for s in found
    ]
    return {
        "query": query,
        "warnings": problems + all_notes(found),
        "weak_match": any_weak_match(found),
        "summaries": listed,
    }
