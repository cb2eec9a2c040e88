"""A document's text, coloured, with each summary's picks marked."""

from collections.abc import Mapping
from itertools import groupby

import numpy as np
from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.templating import Macros
from summ_core.pipeline.result import Result
from summ_core.project.groups import Groups
from summ_core.project.results import Results
from summ_core.summarizing.selection.barriers import ruled_out
from summ_core.summarizing.settings.catalogue import Place

_HTML = Macros("inspector/reader")

COLOURINGS = ("Topic", "Theme", "Score")


def reader(
    results: Results,
    summary: Result,
    rows: range,
    current: int,
    colouring: str,
    labels: Mapping[Place, int] | None = None,
) -> Markup:
    corpus, scores = results.corpus, summary.run.scores
    groups = None if colouring == "Score" else results.groups(summary, colouring.lower())
    ranks = np.searchsorted(np.sort(scores), scores[rows]) / len(scores)
    rejected = ruled_out(corpus, summary.request.settings.changed(without=[]))
    labelled = {corpus.row_at(*place): value for place, value in (labels or {}).items()}
    sides = list(zip(results.project.sides, results.summaries, strict=True))

    def sentence(row: int) -> Markup:
        pickers = dict.fromkeys(side.title for side, found in sides if row in found.rows)
        if groups is None:
            chip, colour = _HTML.score(f"{scores[row]:.2f}"), ""
            tint = f"{0.4 * ranks[row - rows.start] ** 4:.0%}"
        else:
            chip, colour, tint = _chip_at_change(groups, row), parts.colour(int(groups.of[row])), ""
        label = parts.signed(labelled[row]) if row in labelled else ""
        text, is_rejected, is_current = corpus.texts[row], bool(rejected[row]), row == current
        return _HTML.sentence(
            row, text, chip, label, pickers, is_rejected, is_current, colour, tint
        )

    paragraphs = groupby(rows, key=lambda row: corpus.paragraph[row])
    return _HTML.reader([[sentence(row) for row in inside] for _, inside in paragraphs])


def _chip_at_change(groups: Groups, row: int) -> Markup:
    opens_paragraph = row == 0 or groups.corpus.paragraph[row] != groups.corpus.paragraph[row - 1]
    changes = opens_paragraph or groups.of[row] != groups.of[row - 1]
    return parts.chip(groups, int(groups.of[row])) if changes else Markup()
