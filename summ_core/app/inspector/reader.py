"""A document's text, coloured, with each summary's picks marked."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby

import numpy as np
from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.templating import Macros
from summ_core.pipeline.result import SideResult
from summ_core.project.groups import THEME, TOPIC, Groups
from summ_core.project.results import ProjectResults
from summ_core.summarizing.selection.barriers import ruled_out
from summ_core.summarizing.settings.catalogue import Place

_HTML = Macros("inspector/reader")

SCORE = "score"
COLOURINGS = {TOPIC: "Topic", THEME: "Theme", SCORE: "Score"}


def reader(
    results: ProjectResults,
    summary: SideResult,
    rows: range,
    current: int,
    colouring: str,
    labels: Mapping[Place, int] | None = None,
) -> Markup:
    corpus, scores = results.corpus, summary.run.scores
    groups = None if colouring == SCORE else results.groups(summary, colouring)
    ranks = np.searchsorted(np.sort(scores), scores[rows]) / len(scores)
    rejected = ruled_out(corpus, summary.request.settings.changed(without=[]))
    labelled = {corpus.row_at(*place): value for place, value in (labels or {}).items()}
    sides = list(zip(results.project.sides, results.summaries, strict=True))

    def sentence(row: int) -> Markup:
        pickers = tuple(dict.fromkeys(side.title for side, found in sides if row in found.rows))
        if groups is None:
            chip, colour = _HTML.score(f"{scores[row]:.2f}"), ""
            tint = f"{0.4 * ranks[row - rows.start] ** 4:.0%}"
        else:
            chip, tint = _chip_at_change(groups, row), ""
            colour = parts.colour(int(groups.of[row]), groups.kind)
        label = parts.signed(labelled[row]) if row in labelled else ""
        text, is_rejected, is_current = corpus.texts[row], bool(rejected[row]), row == current
        return _sentence(row, text, chip, label, pickers, is_rejected, is_current, colour, tint)

    paragraphs = groupby(rows, key=lambda row: corpus.paragraph[row])
    return _HTML.reader([_paragraph(tuple(map(sentence, inside))) for _, inside in paragraphs])


# A moving slider changes few of the sentences.
_sentence = lru_cache(maxsize=1024)(lambda *given: _HTML.sentence(*given))
_paragraph = lru_cache(maxsize=512)(lambda sentences: parts.still(_HTML.paragraph(sentences)))


def _chip_at_change(groups: Groups, row: int) -> Markup:
    opens_paragraph = row == 0 or groups.corpus.paragraph[row] != groups.corpus.paragraph[row - 1]
    changes = opens_paragraph or groups.of[row] != groups.of[row - 1]
    return parts.chip(groups, int(groups.of[row])) if changes else Markup()
