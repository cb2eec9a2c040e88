"""A document's text, coloured, with each summary's picks marked."""

from collections.abc import Mapping
from html import escape
from itertools import groupby

import numpy as np

from summ_core.project.groups import Groups
from summ_core.project.results import Results, title_of
from summ_core.settings import Place
from summ_core.summary import Summary
from summ_core.views import parts

COLOURINGS = ("Topic", "Theme", "Score")


def reader(
    results: Results,
    summary: Summary,
    rows: range,
    current: int,
    colouring: str,
    labels: Mapping[Place, int] | None = None,
) -> str:
    corpus, scores = results.corpus, summary._run.scores
    groups = None if colouring == "Score" else results.groups(summary, colouring.lower())
    ranks = np.searchsorted(np.sort(scores), scores[rows]) / len(scores)
    rejected = {corpus.row_at(*place) for place in summary._asked.reject}
    labelled = {corpus.row_at(*place): value for place, value in (labels or {}).items()}
    sides = list(zip(results.project.sides, results.summaries, strict=True))

    def sentence(row: int) -> str:
        pickers = dict.fromkeys(title_of(side) for side, found in sides if row in found._rows)
        if groups is None:
            look = f'style="--c:var(--accent);--tint:{0.4 * ranks[row - rows.start] ** 4:.0%}"'
            label, style = f'<span class="chip none">{scores[row]:.2f}</span>', ""
        else:
            look, label, style = "", _chip_at_change(groups, row), parts.colour(int(groups.of[row]))
        if row in labelled:
            label += f'<span class="tag given">label {parts.signed(labelled[row])}</span>'
        style += " picked" * bool(pickers) + " gone" * (row in rejected)
        focus = 'tabindex="0" aria-current="true"' if row == current else 'tabindex="-1"'
        return (
            f'<span class="sentence {style}" {look} data-pick="{row}" role="button" {focus}>'
            f"{label}{''.join(parts.tag(f'★ {name}') for name in pickers)}"
            f"{escape(corpus.texts[row])}</span>"
        )

    paragraphs = groupby(rows, key=lambda row: corpus.paragraph[row])
    body = "".join(f"<p>{' '.join(map(sentence, inside))}</p>" for _, inside in paragraphs)
    return f'<div class="reader">{body}</div>'


def _chip_at_change(groups: Groups, row: int) -> str:
    opens_paragraph = row == 0 or groups.corpus.paragraph[row] != groups.corpus.paragraph[row - 1]
    changes = opens_paragraph or groups.of[row] != groups.of[row - 1]
    return parts.chip(groups, int(groups.of[row])) if changes else ""
