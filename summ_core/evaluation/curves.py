"""A score as one setting moves."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from summ_core.errors import InputError
from summ_core.evaluation.scoring import Scores, Scoring, score
from summ_core.pipeline import rerun
from summ_core.summary import Summary

GRIDS: dict[str, Sequence[float]] = {
    "topics": (2, 4, 8, 12, 20, 30, 45, 60, 80, 120),
    "th_sem": tuple(step / 10 for step in range(1, 11)),
    "themes": (1, 2, 3, 4, 6, 8, 10, 12),
    "words": (25, 50, 100, 150, 250, 400, 600),
}


def curve(
    summary: Summary,
    setting: str,
    references: Sequence[str],
    scoring: Scoring,
    progress: Callable[[float], object],
) -> dict[float, Scores]:
    """The scores at each value that came into force; a K too large for the text is lowered."""
    points = {}
    for done, value in enumerate(GRIDS[setting]):
        progress(done / len(GRIDS[setting]))
        change: dict[str, Any] = {setting: value}
        try:
            varied = rerun(summary, replace(summary._asked, **change))
        except InputError:  # no sentence is as short as this length
            continue
        points[varied.settings[setting]] = score(varied, references, scoring)
    return points
