"""A score as one setting moves."""

from collections.abc import Sequence

from summ_core.evaluation.scoring import Scores, Scoring, score
from summ_core.pipeline.result import SideResult
from summ_core.pipeline.running import summarize
from summ_core.summarizing.settings.catalogue import SETTINGS
from summ_core.support.errors import InputError
from summ_core.support.progress import Progress

GRIDS: dict[str, Sequence[float]] = {
    "topics": (2, 4, 8, 12, 20, 30, 45, 60, 80, 120),
    "th_sem": tuple(step / 10 for step in range(1, 11)),
    "themes": (1, 2, 3, 4, 6, 8, 10, 12),
    "words": (25, 50, 100, 150, 250, 400, 600),
}


def curve(
    summary: SideResult,
    setting: str,
    references: Sequence[str],
    scoring: Scoring,
    progress: Progress,
) -> dict[float, Scores]:
    """The scores at each value that came into force; a K too large for the text is lowered."""
    points, request = {}, summary.request.on_scratch()
    for done, value in enumerate(GRIDS[setting]):
        progress(done, len(GRIDS[setting]))
        try:
            varied = summarize(request.changed(**{setting: value}), summary.runnable)
        except InputError:  # no sentence is as short as this length
            continue
        points[varied.run.tuning.resolved.get(SETTINGS[setting], value)] = score(
            varied, references, scoring
        )
    return points
